package art

import (
	"math"
	"strconv"

	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/render/internal/typeset"
)

// MarkerKind is a kind of counter, in the order of render's constants.
type MarkerKind uint8

// The markers.
const (
	Emblem MarkerKind = iota
	Influence
	Control
	Blockade
	MedBlockade
	Battle
	Dividend
	DividendBack
	NoSupply
)

// Marker is a counter.
type Marker struct {
	Kind  MarkerKind
	Side  int // which faction's emblem
	Color canvas.Color
	Value int
}

// emblems are by faction id: a lozenge, a roundel, a star, and a shield for armed minors.
var emblems = [...]Symbol{
	{},
	{Fill: "M 12 0 L 23.5 12 12 24 0.5 12 M 12 8.3 L 15.5 12 12 15.7 8.5 12", Holes: "M 12 5 L 18.7 12 12 19 5.3 12"},
	{Lines: "O 12 12 8.6", Fill: "O 12 12 3.7", Width: 3.6},
	{Fill: StarPath},
	{Fill: "M 4 3 L 20 3 20 12 Q 20 19 12 23 Q 4 19 4 12"},
}

var (
	origin  geo.Point
	disc    = geo.Circle(origin, 50)
	chit    = geo.R(-47, -47, 94, 94).Rounded(12)
	numeral = typeset.Face{Font: typeset.SansBold}
)

// Draw implements Drawing.
func (m Marker) Draw(c canvas.Canvas, r geo.Rect) {
	c = c.At(r.Center(), r.W/100)
	switch m.Kind {
	case Emblem:
		token(c, disc, theme.Brass)
		c.Fill(brass(geo.R(-50, -50, 100, 100)), disc)
		c.Fill(canvas.Down(geo.R(-42, -42, 84, 84), m.Color.Light(1.25), m.Color.Light(0.8)), geo.Circle(origin, 42))
		emblems[m.Side].Paint(c, geo.Around(origin, 62, 62), theme.Cream)
	case Influence:
		m.influence(c, r.W)
	case Control:
		token(c, chit, m.Color)
		emblems[m.Side].Paint(c, geo.Around(origin, 68, 68), theme.Cream)
	case Blockade, MedBlockade:
		m.blockade(c)
	case Battle:
		c.Shadow(black.Alpha(0.5), 8, 5, disc)
		c.Stroke(theme.Night, 5, geo.Star(origin, 56, 41, 12))
		c.Fill(hex(0xffc53d), geo.Star(origin, 56, 41, 12))
		c.Fill(hex(0xb81d12), geo.Circle(origin, 38))
		Swords.Paint(c, geo.Around(origin, 56, 56), white)
	case Dividend:
		token(c, chit, theme.Paper)
		Dove.Paint(c, geo.Around(origin, 80, 80), hex(0x3f7d78).Alpha(0.22))
		Centre(c, theme.Sepia, typeset.Face{Font: typeset.SerifBold, Size: 84}, strconv.Itoa(m.Value), origin)
	case DividendBack:
		token(c, chit, hex(0x3f7d78))
		Dove.Paint(c, geo.Around(origin, 70, 70), theme.Cream)
	case NoSupply:
		token(c, disc, theme.Cream)
		Symbol{Fill: "M 5 8 L 9 3 19 3 19 21 5 21", Holes: "R 11 5 6 2"}.Paint(c, geo.Around(origin, 58, 58), theme.Sepia)
		c.Stroke(hex(0xc4221a), 11, geo.Circle(origin, 43), geo.XY(-30, -30, 30, 30))
	}
}

// token is a piece of thick card.
func token(c canvas.Canvas, shape geo.Line, col canvas.Color) {
	c.Shadow(black.Alpha(0.5), 8, 8, shape)
	c.At(pt(2, 5), 1).Fill(col.Light(0.45), shape)
	c.Fill(canvas.Down(geo.R(-50, -50, 100, 100), col.Light(1.15), col.Light(0.88)), shape)
	c.Stroke(black.Alpha(0.5), 0.8/c.Scale(), shape)
}

func (m Marker) influence(c canvas.Canvas, size float64) {
	for i := min(m.Value, 3) - 1; i >= 0; i-- {
		token(c.At(pt(0, 11*float64(i)), 1), disc, theme.Cream)
	}
	c.Fill(m.Color, geo.Circle(origin, 41))
	if m.Value <= 1 {
		emblems[m.Side].Paint(c, geo.Around(origin, 62, 62), theme.Cream)
		return
	}
	emblems[m.Side].Paint(c, geo.Around(pt(-12, -2), 52, 52), theme.Cream)
	face := numeral
	face.Size = max(52, math.Min(1200/size, 66))
	c.Fill(theme.Night, geo.Circle(pt(34, 20), face.Size*0.56))
	c.Fill(theme.Cream, geo.Circle(pt(34, 20), face.Size*0.56-4))
	Centre(c, theme.Night, face, strconv.Itoa(m.Value), pt(34, 20))
}

func (m Marker) blockade(c canvas.Canvas) {
	ground, ink := hex(0x8f1d16), theme.Cream
	if m.Kind == MedBlockade {
		ground, ink = hex(0xe9a23b), theme.Night
	}
	token(c, chit, ground)
	Anchor.Paint(c, geo.Around(origin, 72, 72), ink)
	if m.Kind == MedBlockade {
		c.Stroke(ground, 18, geo.XY(-36, 6, 36, 6))
		c.Stroke(ink, 9, geo.XY(-36, 6, 36, 6))
		return
	}
	c.Stroke(ground, 18, geo.XY(-33, 33, 33, -33))
	c.Stroke(ink, 9, geo.XY(-33, 33, 33, -33))
}
