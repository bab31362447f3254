package chart

import (
	"math"

	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
)

// Glow is a lit area, as a drawing that fills the area's bounds.
type Glow struct {
	Area  *geo.Feature
	Style theme.Glow
	Inset float64 // how far inside the border its line runs, in logical pixels
	Pen   float64 // the drawing's units to a logical pixel of the screen
	// Lamp, if not 0, is how much it brightens the area. It is then a light, not a paint:
	// each pixel multiplies the map by 1 + colour - alpha, so dark inks stay dark.
	Lamp float32
}

// Dusk is how bright the map is around the areas that a player is to choose from.
const Dusk = 0.8

// illuminate turns what is painted into a lamp that shines on the mask.
func illuminate(c canvas.Canvas, m *canvas.Mask, lamp float32) {
	for i, cover := range m.Over(c.Image.Rect).Pix {
		pix := c.Image.Pix[4*i:][:4]
		gain := (lamp - 1) * float32(cover) * (1 - float32(pix[3])/255)
		for k, v := range pix[:3] {
			pix[k] = uint8(least(255, 1.6*float32(v)+gain))
		}
	}
}

// Draw implements art.Drawing.
func (g Glow) Draw(c canvas.Canvas, r geo.Rect) {
	b, s := g.Area.Bounds, g.Style
	var rings []geo.Line
	for _, l := range g.Area.Lines {
		l = l.Map(func(p geo.Point) geo.Point { return geo.Pt((p.X-b.X)*r.W/b.W, (p.Y-b.Y)*r.H/b.H).Mul(1 / g.Pen) })
		// An outline round every islet would be a rash of blots.
		if l.Area() > 0 || l.Area() < -120 {
			rings = append(rings, l.Thin(1))
		}
	}
	c = c.At(geo.Point{}, g.Pen)
	m := c.Mask(rings...)
	// Only the rim takes colour, so that the land keeps its owner's.
	if s.Color == canvas.White && g.Lamp == 0 {
		c.Paint(s.Color.Alpha(s.Fill), m)
	}
	if g.Lamp > 0 {
		defer illuminate(c, m, g.Lamp)
	}
	if s.Pattern != theme.Plain {
		band := m.Rim((8 + 3.4*g.Inset) * c.Scale()).Shape(func(v float64) float64 { return 5*v - 0.3 })
		c.Through(m).Paint(pattern(s.Pattern, s.Color.Alpha(0.55)), band)
	}
	// The line follows a contour of the blurred shape. That smooths it, and sets
	// it inside the border, whose terrain must stay in sight.
	reach := 2*math.Ceil(g.Inset/2+s.Line/4) + 2
	soft := m.Blurred(reach * c.Scale())
	past := func(v float64) float64 { return (reach+1)*(1-math.Sqrt(2*(1-v))) - g.Inset }
	contour := func(width float64) *canvas.Mask {
		return soft.Over(soft.Rect).Shape(func(v float64) float64 { return (width/2-math.Abs(past(v)))*c.Scale() + 0.5 })
	}
	c.Through(soft.Over(soft.Rect).Shape(past)).Paint(s.Color.Alpha(0.5), m.Rim((3+2*g.Inset)*c.Scale()))
	// What is too narrow for the line, such as an island, is lit all over.
	narrow := m.Over(soft.Rect).Times(soft.Over(soft.Rect).Shape(func(v float64) float64 { return (0.5 - v) * 8 }))
	c.Paint(s.Color.Alpha(0.6), narrow)
	var casing, line canvas.Paint = theme.Night.Alpha(0.5), s.Color.Mix(canvas.White, 0.15)
	if g.Lamp > 0 {
		casing, line = canvas.Color{}, s.Color.Mix(canvas.Black, 0.22).Alpha(0.95)
	}
	if s.Dashed {
		casing, line = broken(casing), broken(line)
	}
	c.Paint(casing, contour(s.Line+1.6))
	c.Paint(line, contour(s.Line-0.3))
}

// broken leaves gaps in a line, whichever way it runs.
func broken(paint canvas.Paint) canvas.Shader {
	return func(p geo.Point) canvas.Color {
		return paint.At(p).Alpha(canvas.Clamp(1 + 3*math.Sin(p.X/2.6)*math.Sin(p.Y/2.6)))
	}
}

func pattern(kind theme.Pattern, c canvas.Color) canvas.Shader {
	off := func(v, gap float64) float64 { return math.Abs(v - gap*math.Round(v/gap)) }
	return func(p geo.Point) canvas.Color {
		var d float64
		switch kind {
		case theme.Rising:
			d = off(p.X+p.Y, 11) * 0.6
		case theme.Falling:
			d = off(p.X-p.Y, 11) * 0.8
		case theme.Crossed:
			d = min(off(p.X+p.Y, 14), off(p.X-p.Y, 14))
		case theme.Dotted:
			d = math.Hypot(off(p.X+p.Y, 12), off(p.X-p.Y, 12))*0.7 - 0.7
		default:
			d = off(p.Y+2*math.Sin(p.X/2.4), 9)
		}
		return c.Alpha(canvas.Clamp(1.4 - d))
	}
}
