package cards

import (
	"math"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/chart"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/render/internal/typeset"
	"triumph/rules/board"
)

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
