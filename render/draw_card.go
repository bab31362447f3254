package render

import (
	"math"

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
		face := cards.Face{Chart: p.atlas.chart, ID: c.ID}
		if c.Showing > 0 && c.Showing < c.Rect.W {
			face.Showing = math.Floor(c.Showing/2) * 2
			showing = face.Showing
		}
		look = face
	}
	p.warped(look, c.Rect, cardMargin, 1-c.Shrink, 0, tint(c.Dull))
	if c.Shrink != 0 {
		return
	}
	p.halo(c.Rect, cards.Radius(c.Rect.W), c.Glow)
	for part, glow := range c.Parts {
		r := c.Part(CardPart(part))
		if glow != NoGlow {
			style := p.palette.Glows[glow]
			p.box(r.Inset(1), 4, 0, style.Color.Alpha(style.Fill*0.6))
			if glow == GlowTarget { // most of a hand is lit at once
				p.box(r.Inset(0.5), 4, 2, style.Color.Light(0.92))
			} else {
				p.box(r.Inset(0.5), 4, 3.5, theme.Night.Alpha(0.5))
				p.box(r.Inset(0.5), 4, 2.5, style.Color)
			}
		}
		if d := math.Round(10 + c.Rect.W/20); c.Paired[part] {
			p.put(art.Badge{Symbol: pairSymbol, Ink: canvas.White, Ground: p.ink(InkGood, true)}, R(r.X+showing-d-3, r.Bottom()-d-4, d, d), 1)
		}
	}
	c.note(p, showing)
}

var pairSymbol = art.Symbol{Lines: "O 8 12 5.5 O 16 12 5.5", Width: 2.6}

// note hangs the card's note over its top edge; on a covered card, just a mark.
func (c Card) note(p *painter, showing float64) {
	if c.Note == "" {
		return
	}
	tag := Tag{At: Pt(c.Rect.X+showing/2, c.Rect.Y-4), Text: c.Note, Ink: InkWarning}
	if tag.Bounds().W > showing+4 {
		tag.Text = "!"
	}
	tag.draw(p)
}
