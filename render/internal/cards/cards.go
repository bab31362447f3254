// Package cards draws the faces and backs of the playing cards.
package cards

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/chart"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/render/internal/typeset"
	"triumph/rules/board"
)

// Edges are where a card's top, band and bottom begin and end, as fractions of its height.
var Edges = [...]float64{0, 0.38, 0.62, 1}

// Radius is the radius of the corners of a card of this width.
func Radius(width float64) float64 { return math.Round(3 + width/36) }

// largeWidth is the least width of a card that explains itself.
const largeWidth = 150

// Face is the front of a card, as a drawing.
type Face struct {
	Chart   *chart.Chart
	ID      board.CardID
	Showing float64 // the width that is not covered; 0 is all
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
	seasonSymbols = [...]art.Symbol{board.Spring: art.Sprout, board.Summer: art.Sun, board.Fall: art.Leaf, board.Winter: {}}
	blueprint     = scheme{hex(0x28445f), hex(0xdbe4e6), hex(0x1f3a55)}
	laboratory    = scheme{hex(0x28445f), hex(0xd6e8d8), hex(0x1d5548)}
	dossier       = scheme{hex(0x28445f), hex(0xe8d5a8), hex(0x5e1c16)}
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
	return r.Inset(math.Round(r.W / 34))
}

// layout is a face being drawn.
type layout struct {
	Face
	scheme
	c     canvas.Canvas
	card  *board.Card
	large bool
	room  float64 // the width of the printed part that shows
}

// Draw implements art.Drawing.
func (f Face) Draw(c canvas.Canvas, r geo.Rect) {
	in := stock(c, r)
	if f.ID == 0 {
		return
	}
	l := layout{Face: f, c: c, card: f.Chart.Board.Card(f.ID), large: r.W >= largeWidth, room: in.W}
	l.scheme = schemeOf(l.card)
	if f.Showing > 0 && f.Showing < in.Right() {
		l.room, l.large = f.Showing-in.X-1, false
	}
	top, bottom := math.Round(r.H*Edges[1]), math.Round(r.H*Edges[2])
	both := ends(f.Chart.Board, l.card)
	l.end(both[0], geo.R(in.X, in.Y, in.W, top-in.Y))
	l.end(both[1], geo.R(in.X, bottom, in.W, in.Bottom()-bottom))
	l.drawBand(geo.R(in.X, top, in.W, bottom-top))
	c.Stroke(l.ink.Alpha(0.7), 1, in.Inset(0.5).Rounded(1.5))
}

func (l *layout) end(e end, r geo.Rect) {
	l.c.Fill(canvas.Down(r, l.ground.Mix(canvas.White, 0.4), l.ground), r.Ring())
	shown := geo.R(r.X, r.Y, l.room, r.H)
	if len(e.names) == 0 {
		l.particulars(e, shown)
		return
	}
	face, lines := l.title(e.names)
	lead := math.Round(face.Size * 0.98)
	head := lead*float64(len(lines)) + math.Round(face.Size*0.42)
	body := geo.R(r.X, r.Y+head, l.room, r.H-head)
	switch {
	case e.nation != 0:
		focus := body.Inset(body.H * 0.1)
		if l.large {
			focus.W -= 56
		}
		l.Chart.Locator(l.c, geo.R(r.X, body.Y, r.W, body.H), focus, e.nation, l.band.Light(1.2))
		l.c.Fill(l.ink.Alpha(0.5), geo.R(r.X, body.Y, r.W, 0.7).Ring())
		if l.large {
			l.worth(e.text, geo.R(r.Right()-54, body.Center().Y-20, 48, 40))
		}
	case l.large && e.text != "":
		e.picture.Paint(l.c, geo.R(body.X+7, body.Y+2, 54, body.H-10), l.ink)
		l.paragraph(e.text, geo.R(body.X+67, body.Y, body.W-71, body.H-6))
	default:
		e.picture.Paint(l.c, geo.Around(body.Center().Sub(geo.Pt(0, 1)), body.W-4, body.H*0.92-2), l.ink)
	}
	for i, line := range lines {
		art.Centre(l.c, theme.Night, face, line, geo.Pt(shown.Center().X, r.Y+face.Size*0.74+lead*float64(i)))
	}
}

// worth sets two short lines on a plate.
func (l *layout) worth(text string, r geo.Rect) {
	l.c.Fill(theme.Cream.Alpha(0.94), r.Rounded(3))
	l.c.Stroke(l.ink.Alpha(0.6), 1, r.Inset(0.5).Rounded(3))
	for i, line := range strings.Split(text, "\n") {
		art.Centre(l.c, theme.Sepia, typeset.Face{Font: typeset.SerifBold, Size: 13}, line, geo.Pt(r.Center().X, r.Y+12+16*float64(i)))
	}
}

// title picks the fullest form of a name that can be read in the room.
func (l *layout) title(names []string) (face typeset.Face, lines []string) {
	sizes, most := []float64{14, 13, 12}, 2
	if l.large {
		sizes, most = []float64{21, 19, 17, 15}, 1
	}
	room := l.room - 2
	if l.large {
		room -= 12
	}
	for _, name := range names {
		for _, squeeze := range [...]float64{0, 0.08, 0.16, 0.24} {
			for rows := 1; rows <= most; rows++ {
				tried := sizes
				if rows > 1 || squeeze > 0 {
					tried = sizes[len(sizes)-1:]
				}
				for _, size := range tried {
					face = typeset.Face{Font: typeset.SerifSemibold, Size: size, Squeeze: squeeze}
					if lines = face.Wrap(name, room); len(lines) <= rows && strings.Join(lines, " ") == name {
						return face, lines
					}
				}
			}
		}
	}
	return face, []string{face.Shorten(names[len(names)-1], room)}
}

// particulars is the bottom of a card that is one thing.
func (l *layout) particulars(e end, r geo.Rect) {
	if l.large {
		l.paragraph(e.text, geo.R(r.X+7, r.Y+2, r.W-12, r.H-4))
		return
	}
	kind := "WILD"
	switch {
	case l.card.Intel != nil:
		kind = "SPY"
	case l.card.Science != nil:
		kind = "ANY OF " + strconv.Itoa(l.card.Science.Techs.Len())
	}
	face := typeset.Face{Font: typeset.SerifBold, Size: 12, Tracking: 0.1}
	if face.Width(kind) > r.W-10 {
		e.picture.Paint(l.c, r.Inset(min(r.W, r.H)*0.18), l.ink.Alpha(0.6))
		return
	}
	stamp := l.c.At(r.Center(), 1).Turned(-0.14)
	stamp.Stroke(l.ink.Alpha(0.85), 1.4, geo.Around(geo.Point{}, face.Width(kind)+10, 18).Rounded(2))
	art.Write(stamp, l.ink, face.Centred(kind, geo.Point{}))
}

// paragraph sets text in the middle of r's height, smaller only if it must be.
func (l *layout) paragraph(text string, r geo.Rect) {
	face := typeset.Face{Font: typeset.Serif, Size: 14}
	lines := face.Wrap(text, r.W)
	for ; float64(len(lines))*math.Floor(face.Size*1.08) > r.H && face.Size > 8; lines = face.Wrap(text, r.W) {
		face.Size -= 0.5
	}
	lead := min(math.Round(face.Size*1.2), math.Floor(r.H/float64(len(lines))))
	y := math.Round(r.Center().Y - lead*float64(len(lines)-1)/2 + face.CapHeight()/2)
	for _, line := range lines {
		x := r.X
		if who, rest, ok := strings.Cut(line, ":"); ok && slices.ContainsFunc(l.Chart.Board.Factions(), func(f board.Faction) bool { return f.Name == who }) {
			bold := typeset.Face{Font: typeset.SerifBold, Size: face.Size}
			art.Write(l.c, l.ink, bold.Outline(who, geo.Pt(x, y)))
			x, line = x+bold.Width(who), rest
		}
		art.Write(l.c, theme.Night, face.Outline(line, geo.Pt(x, y)))
		y += lead
	}
}

func (l *layout) drawBand(r geo.Rect) {
	l.c.Fill(canvas.Down(r, l.band.Light(1.12), l.band.Light(0.85)), r.Ring())
	l.c.Fill(theme.BrassLit.Alpha(0.8), geo.R(r.X, r.Y+1.5, r.W, 0.8).Ring(), geo.R(r.X, r.Bottom()-2.3, r.W, 0.8).Ring())
	r.W = l.room
	symbol, value, letter, word, caption := art.Factory, l.card.Factory, "", "Factory", "raises IND"
	if l.card.Deck == board.ActionDeck {
		season := l.card.Season.String()
		symbol, value, letter = seasonSymbols[l.card.Season], l.card.Command, string(rune(l.card.Priority))
		word, caption = strings.ToUpper(season[:1])+season[1:], "command"
	}
	number, y := strconv.Itoa(value), r.Center().Y
	bold := func(size float64) typeset.Face { return typeset.Face{Font: typeset.SerifBold, Size: size} }
	switch {
	case l.large:
		l.seal(geo.Pt(r.Right()-28, y), 20, number)
		if letter == "" {
			symbol.Paint(l.c, geo.Around(geo.Pt(r.X+28, y), 32, 32), theme.Cream)
		} else {
			art.Centre(l.c, theme.BrassLit, bold(38), letter, geo.Pt(r.X+28, y))
		}
		art.Centre(l.c, canvas.White, bold(21), word, geo.Pt(r.Center().X, y-8))
		art.Centre(l.c, theme.Cream, typeset.Face{Font: typeset.SerifItalic, Size: 14}, caption, geo.Pt(r.Center().X, y+11))
	case r.W >= 78 && letter != "":
		art.Centre(l.c, theme.BrassLit, bold(16), letter, geo.Pt(r.X+9, y))
		art.Centre(l.c, canvas.White, typeset.Face{Font: typeset.SerifSemibold, Size: 12}.Shrink(word, r.W-42), word, geo.Pt(r.Center().X-2, y))
		l.seal(geo.Pt(r.Right()-12, y), 9.5, number)
	case r.W >= 52:
		centre := r.Center().X
		if letter == "" {
			centre -= 7
		}
		art.Centre(l.c, theme.BrassLit, bold(15), letter, geo.Pt(centre-19, y))
		symbol.Paint(l.c, geo.Around(geo.Pt(centre-3, y), 16, 16), theme.Cream)
		l.seal(geo.Pt(centre+17, y), 9.5, number)
	default:
		symbol.Paint(l.c, geo.Around(geo.Pt(r.Center().X, y-6), 11, 11), theme.Cream)
		art.Centre(l.c, canvas.White, bold(13), letter+number, geo.Pt(r.Center().X, y+6))
	}
}

// seal is a number on a pale disc.
func (l *layout) seal(at geo.Point, radius float64, number string) {
	l.c.Shadow(canvas.Black.Alpha(0.4), 2, 1, geo.Circle(at, radius))
	l.c.Fill(theme.Cream, geo.Circle(at, radius))
	art.Centre(l.c, theme.Night, typeset.Face{Font: typeset.SerifBold, Size: radius * 1.6}.Shrink(number, radius*1.55), number, at)
}

// Back is the back of a card, as a drawing.
type Back struct{ Deck board.Deck }

// Draw implements art.Drawing.
func (b Back) Draw(c canvas.Canvas, r geo.Rect) {
	in, ground, word := stock(c, r), hex(0x7c231c), "ACTION"
	if b.Deck == board.InvestmentDeck {
		ground, word = hex(0x203a56), "INVESTMENT"
	}
	c.Fill(canvas.Down(in, ground.Light(1.15), ground.Light(0.8)), in.Rounded(2))
	// The ornament is laid out on a card 100 wide.
	k := in.W / 100
	h := in.H / k
	c = c.At(in.Center(), k)
	frame := geo.Around(geo.Point{}, 88, h-12)
	var rays []geo.Line
	for i := range 36 {
		a := float64(i) * math.Pi / 18
		rays = append(rays, geo.Line{{}, geo.Polar(h, a-0.04), geo.Polar(h, a+0.04)})
	}
	c.Within(frame.Ring()).Fill(theme.Brass.Alpha(0.17), rays...)
	c.Stroke(theme.Brass, max(1.2, 0.8/k), frame.Ring())
	c.Fill(ground.Light(0.7), geo.Circle(geo.Point{}, 30))
	if b.Deck == board.InvestmentDeck {
		c.Stroke(theme.Brass, 2, geo.Circle(geo.Point{}, 30))
		art.Factory.Paint(c, geo.Around(geo.Pt(0, -1), 36, 36), theme.BrassLit)
	} else {
		chart.Compass(c.At(geo.Point{}, 0.41), theme.Brass, theme.BrassLit)
	}
	if r.W >= 70 {
		face := typeset.Face{Font: typeset.SerifBold, Size: 12, Tracking: 0.1}.Shrink(word, 78)
		art.Write(c, theme.BrassLit, face.Centred(word, geo.Pt(0, h/2-18)))
		art.Write(c.Turned(math.Pi), theme.BrassLit, face.Centred(word, geo.Pt(0, h/2-18)))
	}
}
