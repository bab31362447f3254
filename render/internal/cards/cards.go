// Package cards draws the faces and backs of the playing cards.
package cards

import (
	"math"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/chart"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/rules/board"
)

// Edges returns where the top, band and bottom of a card of this width begin and end, as fractions of its height.
func Edges(width float64) [4]float64 {
	if width >= roomyWidth {
		return [...]float64{0, 0.42, 0.58, 1}
	}
	return [...]float64{0, 0.38, 0.62, 1}
}

// Radius is the radius of the corners of a card of this width.
func Radius(width float64) float64 { return math.Round(3 + width/36) }

const (
	largeWidth  = 150 // the least width of a card that explains itself
	roomyWidth  = 190 // and of one that explains its band too
	smallHeight = 100 // a card lower than this has no room for pictures
	leastType   = 12
)

// Face is the front of a card, as a drawing.
type Face struct {
	Chart   *chart.Chart
	ID      board.CardID
	Holder  board.FactionID // if set, a wildcard in the hand names the neutrals that it offers them
	Showing float64         // the width that is not covered; 0 is all
	Idle    [3]bool         // the top, band and bottom: printed in grey, as of no use now
	Red     bool            // even a small card shows its uses in the civil war
}

// scheme is a kind of card's colours.
type scheme struct{ band, ground, ink canvas.Color }

var (
	hex     = canvas.Hex
	seasons = [...]scheme{
		board.Spring: {hex(0x38702f), hex(0xe6ead0), hex(0x2c5426)},
		board.Summer: {hex(0x93650a), hex(0xf5e8bf), hex(0x6e4a06)},
		board.Fall:   {hex(0x9c3a1c), hex(0xf3dcc6), hex(0x7a2c14)},
		board.Winter: {},
	}
	seasonSymbols = [...]art.Symbol{board.Spring: art.Sprout, board.Summer: art.Sun, board.Fall: art.Leaf,
		board.Winter: {}}
	blueprint  = scheme{hex(0x28445f), hex(0xdbe4e6), hex(0x1f3a55)}
	laboratory = scheme{hex(0x28445f), hex(0xd6e8d8), hex(0x1d5548)}
	grey       = scheme{hex(0x57544e), hex(0xa8a396), hex(0x2b2925)}
	dossier    = scheme{hex(0x28445f), hex(0xe8d5a8), hex(0x5e1c16)}
)

func schemeOf(c *board.Card) scheme {
	switch {
	case c.Deck == board.ActionDeck:
		return seasons[c.Season]
	case c.Intel != nil:
		return dossier
	case c.Science != nil:
		return laboratory
	}
	return blueprint
}

// stock draws the blank card, and returns its printed part.
func stock(c canvas.Canvas, r geo.Rect) geo.Rect {
	shape := r.Rounded(Radius(r.W))
	c.Shadow(canvas.Black.Alpha(0.6), 5, 1, r.Inset(-0.5).Rounded(Radius(r.W)))
	c.Fill(canvas.Down(r, theme.Cream, theme.Paper), shape)
	c.Stroke(theme.Sepia.Alpha(0.55), 0.8, r.Inset(0.4).Rounded(Radius(r.W)))
	return printed(r)
}

// printed is the part of a card within its margin.
func printed(r geo.Rect) geo.Rect {
	if r.H < smallHeight {
		return r.Inset(1.5)
	}
	return r.Inset(math.Round(r.W / 34))
}

// layout is a face being drawn.
type layout struct {
	Face
	scheme
	c            canvas.Canvas
	card         *board.Card
	large, small bool
	idle         bool    // the part being drawn
	room         float64 // the width of the printed part that shows
}

// plan lays a face out in r, whose printed part is in.
func (f Face) plan(r, in geo.Rect) layout {
	l := layout{Face: f, card: f.Chart.Board.Card(f.ID), room: in.W}
	l.scheme, l.small = schemeOf(l.card), r.H < smallHeight
	l.large = r.W >= largeWidth && !l.small
	if f.Showing > 0 && f.Showing < in.Right() {
		l.room, l.large = f.Showing-in.X-1, false
	}
	return l
}

// part returns the layout with the colours of the top, the band or the bottom.
func (l *layout) part(i int) *layout {
	part := *l
	if part.idle = l.Idle[i]; part.idle {
		part.scheme = grey
	}
	return &part
}

// Draw implements art.Drawing.
func (f Face) Draw(c canvas.Canvas, r geo.Rect) {
	in := stock(c, r)
	if f.ID == 0 || in.W < 1 || in.H < 1 {
		return
	}
	l := f.plan(r, in)
	l.c = c
	top, bottom := math.Round(r.H*Edges(r.W)[1]), math.Round(r.H*Edges(r.W)[2])
	both := ends(f.Chart.Board, l.card, f.Holder)
	l.part(0).end(both[0], geo.R(in.X, in.Y, in.W, top-in.Y))
	foot := l.part(2)
	foot.end(both[1], foot.redUse(geo.R(in.X, bottom, in.W, in.Bottom()-bottom)))
	l.part(1).drawBand(geo.R(in.X, top, in.W, bottom-top))
	if !l.small {
		c.Stroke(l.ink.Alpha(0.7), 1, in.Inset(0.5).Rounded(1.5))
	}
}
