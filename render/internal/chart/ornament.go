package chart

import (
	"cmp"
	"math"
	"strings"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/render/internal/typeset"
)

// ornaments are the neat line, the cartouche, the compass and the links.
func (p *page) ornaments() {
	edge := geo.R(0, 0, p.Size.X, p.Size.Y)
	p.c.Stroke(ink, 22, edge.Ring())
	p.c.Stroke(parched, 4.5, dashed([]geo.Line{edge.Inset(5.5).Ring()}, 100, 100)...)
	if at := p.Style.Cartouche; at != nil {
		p.cartouche(geo.R(at[0], at[1], 420, 190))
	}
	if at := p.Style.Compass; at != nil && p.seen.Inset(-130).Contains(geo.Pt(at[0], at[1])) {
		Compass(p.c.At(geo.Pt(at[0], at[1]), 0.92), seaInk.Alpha(0.62), parched.Alpha(0.7))
	}
	for _, b := range p.borders {
		if p.IsLink(b.ID) && !p.closed(b.A) && !p.closed(b.B) {
			p.link(p.Borders[b.ID])
		}
	}
}

// longestBridge is the longest link that is drawn all the way, in board units.
const longestBridge = 600

func (p *page) link(f *geo.Feature) {
	a, b := f.Lines[0][0], f.Lines[0][1]
	if b.Sub(a).Len() > longestBridge {
		p.exit(a, b, f.B)
		p.exit(b, a, f.A)
		return
	}
	if f.Terrain == "air" {
		p.airLink(a, b)
		return
	}
	p.c.Stroke(seaInk, 1.6*p.pen, geo.Line{a, b}.Dashes(4*p.pen, 3*p.pen)...)
	for _, ends := range [...][2]geo.Point{{a, b}, {b, a}} {
		head := p.c.At(ends[0], p.pen).Turned(ends[0].Sub(ends[1]).Angle())
		head.Fill(seaInk, geo.XY(2, 0, -6, 4, -6, -4))
	}
}

// airLink is dotted between two rings, so that it differs from a crossing in more than colour.
func (p *page) airLink(a, b geo.Point) {
	blue := canvas.Hex(0x1356b8)
	p.c.Stroke(blue, 1.5*p.pen, geo.Line{a, b}.Dashes(0.2*p.pen, 3*p.pen)...)
	p.c.Stroke(blue, 1.1*p.pen, geo.Circle(a, 2.4*p.pen), geo.Circle(b, 2.4*p.pen))
}

// exit draws one end of a link that leaves the board, and says where it leads.
func (p *page) exit(at, far geo.Point, to string) {
	const nearEdge = 100
	atEdge := at.X < nearEdge || at.X > p.Size.X-nearEdge
	c, angle := p.c.At(at.Sub(geo.Pt(0, 8)), 1), 0.0
	if (far.X < at.X) != atEdge {
		angle = math.Pi
	}
	c.Fill(seaInk, geo.Circle(geo.Point{}, 21))
	c.Turned(angle).Stroke(parched, 4.5, geo.Path("M -11 0 L 11 0 M 3 -8 L 11 0 3 8")...)
	face := typeset.Face{Font: typeset.SerifItalic, Size: 26}
	caption, from := cmp.Or(p.Style.LinkCaption, "to "+p.area(p.AreaID(to)).Name), geo.Pt(30, 8)
	if at.X > p.Size.X-nearEdge {
		from.X = -30 - face.Width(caption)
	}
	if face.Size >= 9*p.px {
		art.Write(c, seaInk, face.Outline(caption, from))
	}
}

func (p *page) cartouche(box geo.Rect) {
	if !box.Inset(-20).Overlaps(p.seen) {
		return
	}
	c, m := p.c, box.Center()
	c.Shadow(ink.Alpha(0.4), min(10, 8*p.px), 4, box.Ring())
	c.Fill(theme.Cream, box.Ring())
	c.Stroke(ink, 4, box.Ring())
	c.Stroke(ink, 1.5, box.Inset(11).Ring(),
		geo.XY(m.X-130, m.Y+18, m.X-16, m.Y+18), geo.XY(m.X+16, m.Y+18, m.X+130, m.Y+18))
	c.Fill(theme.Oxblood, geo.Star(geo.Pt(m.X, m.Y+18), 10, 5, 4))
	title, room := strings.ToUpper(p.Style.Title), box.W-44
	large := typeset.Face{Font: typeset.SerifBold, Size: 72, Tracking: 0.14}.Shrink(title, room)
	small := typeset.Face{Font: typeset.SerifItalic, Size: 40, Tracking: 0.06}.Shrink(p.Style.Dates, room)
	art.Write(c, ink, large.Centred(title, geo.Pt(m.X, m.Y-28)))
	art.Write(c, ink, small.Centred(p.Style.Dates, geo.Pt(m.X, m.Y+51)))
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
