package render

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/cards"
	"triumph/render/internal/theme"
)

// cardMargin leaves room for a card's shadow.
const cardMargin = 8

func (c Card) draw(p *painter) {
	p = p.faded(c.Fade)
	var look art.Drawing = cards.Back{Deck: c.Back}
	showing := c.Rect.W
	if c.Back == 0 {
		face := cards.Face{Chart: p.atlas.chart, ID: c.ID, Holder: c.Holder, Idle: c.Idle, Red: c.Red}
		if c.Dull { // grey, but no harder to read
			face.Idle = [3]bool{true, true, true}
		}
		if c.Showing > 0 && c.Showing < c.Rect.W {
			face.Showing = math.Floor(c.Showing/2) * 2
			showing = face.Showing
		}
		look = face
	}
	if c.Flip > 0 {
		c.onEdge(p, look)
		return
	}
	p.warped(look, c.Rect, cardMargin, 1-c.Shrink, 0, tint(c.Dull && c.Back != 0))
	if c.Shrink != 0 {
		return
	}
	p.halo(c.Rect, cards.Radius(c.Rect.W), c.Glow)
	for part, glow := range c.Parts {
		r := c.Part(CardPart(part))
		if glow != NoGlow {
			style := p.palette.Glows[glow]
			p.box(r.Inset(1), 4, 0, style.Color.Alpha(style.Fill*0.6))
			p.box(r.Inset(-1), 4, 3, theme.Night.Alpha(0.5))
			p.box(r.Inset(-1), 4, 2.2, style.Color)
		}
		if c.Paired[part] {
			c.pairBadge(p, CardPart(part), showing)
		}
	}
	c.note(p, showing)
}

// onEdge draws the card narrowed, as it turns about its upright axis.
func (c Card) onEdge(p *painter, look art.Drawing) {
	box := p.placed(c.Rect)
	if !p.shows(box, cardMargin) {
		return
	}
	s, op := p.bake(look, box.Size(), cardMargin), p.options(canvas.White.Light(1-0.3*c.Flip))
	op.Filter = ebiten.FilterLinear
	op.GeoM.Translate(-float64(s.image.Bounds().Dx())/2, -float64(s.image.Bounds().Dy())/2)
	op.GeoM.Scale(math.Cos(min(c.Flip, 1)*math.Pi/2), 1+0.06*c.Flip)
	op.GeoM.Translate(c.Rect.Center().X*p.scale, c.Rect.Center().Y*p.scale)
	p.dst.DrawImage(s.image, &op)
}

// pairBadge marks the corner of an end. A small card has the end ringed instead, and the badge on its band.
func (c Card) pairBadge(p *painter, part CardPart, showing float64) {
	end := c.Part(part)
	end.W = showing
	d := math.Round(10 + c.Rect.W/20)
	at := R(end.Right()-d-3, end.Bottom()-d-4, d, d)
	if c.Rect.H < CardHeight {
		at = Around(Pt(end.X+9.5, c.Part(CardBand).Center().Y), 15, 15)
		p.box(end, 3, 2, p.ink(InkGood, true))
	}
	p.put(art.Badge{Symbol: pairSymbol, Ink: canvas.White, Ground: p.ink(InkGood, true)}, at, 1)
}

var pairSymbol = art.Symbol{Lines: "O 8 12 5.5 O 16 12 5.5", Width: 2.6}

// note lays the card's note where it hides no name; on a covered card, just a mark.
func (c Card) note(p *painter, showing float64) {
	if c.Note == "" {
		return
	}
	tag := Tag{At: Pt(c.Rect.X+showing/2, c.Rect.Bottom()-12), Text: c.Note, Ink: InkWarning}
	if c.Rect.H < CardHeight { // it has no picture to spare
		tag.At = c.Part(CardBand).Center()
	}
	if tag.Bounds().W > showing+4 {
		tag.Text = "!"
	}
	tag.draw(p)
}
