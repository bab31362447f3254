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
	Partisan
)

// Marker is a counter.
type Marker struct {
	Kind   MarkerKind
	Emblem string
	Color  canvas.Color
	Value  int
}

// emblems are the sides' plain signs, by their names in map.toml.
var emblems = map[string]Symbol{
	"": {},
	"lozenge": {
		Fill:  "M 12 0 L 23.5 12 12 24 0.5 12 M 12 8.3 L 15.5 12 12 15.7 8.5 12",
		Holes: "M 12 5 L 18.7 12 12 19 5.3 12",
	},
	"roundel":  {Lines: "O 12 12 8.6", Fill: "O 12 12 3.7", Width: 3.6},
	"star":     {Fill: StarPath},
	"shield":   {Fill: "M 4 3 L 20 3 20 12 Q 20 19 12 23 Q 4 19 4 12"},
	"sun":      Sun,
	"disc":     {Fill: "O 12 12 8.5"},
	"chevrons": {Lines: "M 4 11 L 12 4.5 20 11 M 4 19 L 12 12.5 20 19", Width: 3.4},
	"triangle": {Fill: "M 12 1.5 L 22.5 19.5 1.5 19.5", Holes: "M 12 9 L 16 16 8 16"},
	"bars":     {Fill: "R 3.5 4 4.4 16 R 9.8 4 4.4 16 R 16.1 4 4.4 16"},
	"hexagon":  {Lines: "M 12 2.5 L 20.2 7.2 20.2 16.8 12 21.5 3.8 16.8 3.8 7.2 Z", Width: 3.4},
	"wings":    {Fill: "M 0 7 L 9 7 12 10 15 7 24 7 21 11 18 14.5 14 14.5 12 19 10 14.5 6 14.5 3 11"},
}

// KnownEmblem reports whether there is an emblem of that name.
func KnownEmblem(name string) bool {
	_, ok := emblems[name]
	return ok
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
		emblems[m.Emblem].Paint(c, geo.Around(origin, 62, 62), legibleOn(m.Color))
	case Influence:
		m.influence(c, r.W)
	case Control:
		token(c, chit, m.Color)
		emblems[m.Emblem].Paint(c, geo.Around(origin, 68, 68), theme.Cream)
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
	case Partisan:
		c.Fill(theme.Cream, geo.Circle(origin, 55))
		token(c, disc, m.Color)
		Rifles.Paint(c, geo.Around(origin, 80, 80), theme.Cream)
		count(c, m.Value, pt(38, 34), r.W)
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

// influence is a pennant on a staff, so that it cannot be taken for a capital's round sign.
func (m Marker) influence(c canvas.Canvas, size float64) {
	flag := geo.XY(-42, -50, 54, -50, 36, -14, 54, 22, -42, 22).Closed()
	c.Shadow(black.Alpha(0.5), 8, 8, flag)
	c.Fill(black.Alpha(0.4), geo.Ellipse(pt(-38, 52), 18, 6))
	c.Stroke(theme.Cream, 9, flag)
	c.Fill(canvas.Down(geo.R(-50, -50, 100, 72), m.Color.Light(1.25), m.Color.Light(0.85)), flag)
	c.Stroke(theme.Night, 11, geo.XY(-44, -54, -44, 50))
	c.Stroke(theme.Brass, 5, geo.XY(-44, -54, -44, 50))
	emblems[m.Emblem].Paint(c, geo.Around(pt(-1, -14), 56, 56), theme.Cream)
	count(c, max(1, m.Value), pt(26, 36), size)
}

// count pins a number, unless it is 0, to a marker of some size.
func count(c canvas.Canvas, n int, at geo.Point, size float64) {
	if n == 0 {
		return
	}
	face := numeral
	face.Size = max(44, math.Min(1200/size, 66))
	c.Fill(theme.Night, geo.Circle(at, face.Size*0.56))
	c.Fill(theme.Cream, geo.Circle(at, face.Size*0.56-4))
	Centre(c, theme.Night, face, strconv.Itoa(n), at)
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
