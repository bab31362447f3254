package chart

import (
	"math"
	"strings"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/render/internal/typeset"
	"triumph/rules/board"
)

func (p *page) lettering() {
	for _, f := range p.nations {
		if p.Lettered && f.Size >= legible*p.px {
			for _, l := range spell(f.Text, f.Lines[0], f.Size) {
				l.Letter.Draw(p.c, l.Square())
			}
		}
	}
	for _, f := range p.Impassable {
		face := typeset.Face{Font: typeset.SerifItalic, Size: 17, Tracking: 0.05}
		name := f.Name
		if f.Bounds.W > 400 {
			face.Size, face.Tracking, name = 36, 0.45, strings.ToUpper(name)
		}
		if f.Label != nil && face.Size >= 9*p.px {
			letters := face.Centred(name, *f.Label)
			p.c.Paint(wasteTint(f.Terrain).Alpha(0.9), art.Spread(p.c.Mask(letters...), 3*p.Scale))
			art.Write(p.c, ink.Alpha(0.72), letters)
		}
	}
}

func (p *page) cities() {
	for _, a := range p.Board.Areas() {
		if at := p.Areas[a.ID].City; at != nil && p.seen.Contains(*at) {
			drawCity(p.c.At(*at, p.pen), a.City)
		}
	}
}

// cityRadius is the size of each symbol, in pens.
var cityRadius = [...]float64{board.Town: 2.5, board.PlainCity: 3.6, board.CapitalCity: 4.6, board.SubCapital: 6, board.MainCapital: 7.6}

func drawCity(c canvas.Canvas, city board.City) {
	var o geo.Point
	r, red := cityRadius[city], canvas.Hex(0xb3201a)
	c.Shadow(ink.Alpha(0.4), 1.5, 0.7, geo.Circle(o, r))
	c.Fill(ink, geo.Circle(o, r))
	c.Fill(theme.Cream, geo.Circle(o, r-1))
	switch city {
	case board.PlainCity:
		c.Fill(ink, geo.Circle(o, 1.6))
	case board.CapitalCity:
		c.Fill(ink, geo.Star(o, 3.7, 1.6, 5))
	case board.SubCapital:
		c.Fill(red, geo.Star(o, 5, 2.1, 5))
	case board.MainCapital:
		c.Fill(red, geo.Circle(o, r-1.8))
		c.Fill(canvas.Hex(0xffe08a), geo.Star(o, 5.6, 2.3, 5))
	}
}

// ornaments are the neat line, the cartouche, the compass and the way round Africa.
func (p *page) ornaments() {
	edge := geo.R(0, 0, p.Size.X, p.Size.Y)
	p.c.Stroke(ink, 22, edge.Ring())
	p.c.Stroke(parched, 4.5, dashed([]geo.Line{edge.Inset(5.5).Ring()}, 100, 100)...)
	// The cartouche hangs below the table's buttons, even with the whole board in the smallest window.
	if box := geo.R(p.Size.X-500, 290, 420, 190); box.Inset(-20).Overlaps(p.seen) {
		p.cartouche(box)
	}
	if at := geo.Pt(1210, 130); geo.Around(at, 260, 260).Overlaps(p.seen) {
		Compass(p.c.At(at, 0.92), seaInk.Alpha(0.62), parched.Alpha(0.7))
	}
	for _, l := range p.Link.Lines {
		for i, at := range l {
			c := p.c.At(at.Sub(geo.Pt(0, 8)), 1)
			c.Fill(seaInk, geo.Circle(geo.Point{}, 21))
			c.Turned(math.Pi*float64(i)).Stroke(parched, 4.5, geo.Path("M -11 0 L 11 0 M 3 -8 L 11 0 3 8")...)
			if face := (typeset.Face{Font: typeset.SerifItalic, Size: 26}); face.Size >= 9*p.px {
				art.Write(c, seaInk, face.Outline("round Africa", geo.Pt(30, 8)))
			}
		}
	}
}

func (p *page) cartouche(box geo.Rect) {
	c, m := p.c, box.Center()
	c.Shadow(ink.Alpha(0.4), min(10, 8*p.px), 4, box.Ring())
	c.Fill(theme.Cream, box.Ring())
	c.Stroke(ink, 4, box.Ring())
	c.Stroke(ink, 1.5, box.Inset(11).Ring(), geo.XY(m.X-130, m.Y+18, m.X-16, m.Y+18), geo.XY(m.X+16, m.Y+18, m.X+130, m.Y+18))
	c.Fill(theme.Oxblood, geo.Star(geo.Pt(m.X, m.Y+18), 10, 5, 4))
	art.Write(c, ink, typeset.Face{Font: typeset.SerifBold, Size: 72, Tracking: 0.14}.Centred("EUROPE", geo.Pt(m.X, m.Y-28)))
	art.Write(c, ink, typeset.Face{Font: typeset.SerifItalic, Size: 40, Tracking: 0.06}.Centred("1936 – 1945", geo.Pt(m.X, m.Y+51)))
}

// Compass draws a compass rose of radius 100 about the origin.
func Compass(c canvas.Canvas, dark, light canvas.Color) {
	var o geo.Point
	c.Stroke(dark, 1.6, geo.Circle(o, 62), geo.Circle(o, 70))
	for i := range 32 {
		c.Turned(float64(i)*math.Pi/16).Stroke(dark, 1.4, geo.XY(0, 62, 0, 70))
	}
	for _, i := range [...]int{1, 3, 5, 7, 0, 2, 4, 6} {
		turned, length := c.Turned(float64(i)*math.Pi/4), [...]float64{100, 58}[i%2]
		turned.Fill(light, geo.XY(0, 0, -11, -11, 0, -length))
		turned.Fill(dark, geo.XY(0, 0, 0, -length, 11, -11))
		turned.Stroke(dark, 1.2, geo.XY(-11, -11, 0, -length))
	}
}
