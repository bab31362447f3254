package chart

import (
	"strings"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/render/internal/typeset"
	"triumph/rules/board"
)

func (p *page) lettering() {
	for _, f := range p.nationNames {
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
		if f.Label != nil && name != "" && face.Size >= 8*p.px {
			face.Size = max(face.Size, 12*p.px)
			letters := face.Centred(name, *f.Label)
			p.c.Paint(wasteTint(f.Terrain).Alpha(0.9), art.Spread(p.c.Mask(letters...), 3*p.Scale))
			art.Write(p.c, ink.Alpha(0.9), letters)
		}
	}
}

func (p *page) cities() {
	for _, a := range p.areas {
		if at := p.Areas[a.ID].City; at != nil && a.City != board.NoCity && p.seen.Contains(*at) {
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
