package art

import (
	"math"

	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
)

// Period is the distance after which a Surface's texture repeats.
const Period = 256

// Surface is a panel's material and frame, in the order of render's constants.
type Surface uint8

// The surfaces.
const (
	Leather Surface = iota
	Wood
	Well
	Plate
	Dialog
	Tooltip
	Paper
	Baize
	BlueBaize
)

// Color is the surface's mean colour.
func (s Surface) Color() canvas.Color {
	return [...]canvas.Color{
		theme.Leather, theme.Wood, theme.Well, theme.Plate, theme.Leather, theme.Well,
		theme.Paper, theme.Baize, theme.BlueBaize,
	}[s]
}

// repeating is noise with nx by ny features in each Period.
func repeating(p geo.Point, nx, ny int) float64 {
	return canvas.Repeating(p.X/Period, p.Y/Period, nx, ny)
}

// At makes the surface's texture a Paint.
func (s Surface) At(p geo.Point) canvas.Color {
	var k float64
	switch s {
	case Wood:
		p.Y += 3 * repeating(p, 2, 6)
		k = 0.1*repeating(p, 1, 22) + 0.11*repeating(p, 3, 110) + 0.06*repeating(p, 24, 220)
	case Paper:
		k = 0.008*repeating(p, 6, 6) + 0.012*repeating(p, 150, 190)
	case Baize, BlueBaize:
		k = 0.02*repeating(p, 8, 8) + 0.08*repeating(p, 230, 230)
	default:
		k = 0.02*repeating(p, 7, 7) + 0.06*(0.5-math.Abs(repeating(p, 110, 110)))
	}
	return s.Color().Light(1 + k)
}

// Draw implements Drawing.
func (s Surface) Draw(c canvas.Canvas, r geo.Rect) {
	switch s {
	case Leather, Wood:
		c.Fill(s, r.Ring())
		c.Stroke(black.Alpha(0.55), 1, r.Inset(0.5).Ring())
		c.Stroke(theme.Brass.Alpha(0.26), 1, r.Inset(1.5).Ring())
	case Well, Baize, BlueBaize:
		shape := c.Mask(r.Rounded(4))
		c.Paint(s, shape)
		c.Through(shape).Paint(black.Alpha(0.5), shape.Rim(5*c.Scale()))
		c.Stroke(theme.Brass.Alpha(0.18), 1, r.Inset(0.5).Rounded(4))
	case Plate:
		c.Shadow(black.Alpha(0.45), 2, 1, r.Rounded(4))
		c.Fill(s, r.Rounded(4))
		c.Stroke(theme.Cream.Alpha(0.1), 1, r.Inset(0.5).Rounded(4))
	case Tooltip:
		c.Shadow(black.Alpha(0.55), 6, 3, r.Rounded(5))
		c.Fill(s, r.Rounded(5))
		c.Stroke(theme.Brass.Alpha(0.8), 1, r.Inset(0.5).Rounded(5))
	case Paper:
		c.Shadow(black.Alpha(0.5), 4, 2, r.Rounded(2))
		shape := c.Mask(r.Rounded(2))
		c.Paint(s, shape)
		c.Through(shape).Paint(theme.BrassDark.Alpha(0.3), shape.Rim(8*c.Scale()))
	case Dialog:
		c.Shadow(black.Alpha(0.7), 14, 5, r.Rounded(6))
		c.Fill(s, r.Rounded(6))
		brassFrame(c, r)
	}
}

func brassFrame(c canvas.Canvas, r geo.Rect) {
	c.Stroke(theme.BrassDark, 3, r.Inset(1.5).Rounded(5))
	c.Stroke(theme.Brass, 1, r.Inset(1.5).Rounded(5))
	c.Stroke(theme.Brass.Alpha(0.3), 1, r.Inset(6.5).Ring())
	for i, corner := range r.Inset(6.5).Ring()[:4] {
		turned := c.At(corner, 1).Turned(float64(i) * math.Pi / 2)
		turned.Fill(theme.Brass, solid("M -0.5 -0.5 L 11 -0.5 11 1 5 1 1 5 1 11 -0.5 11")...)
	}
}

// Flat is a white rounded rectangle, or its outline, to be tinted.
type Flat struct{ Radius, Stroke float64 }

// Draw implements Drawing.
func (f Flat) Draw(c canvas.Canvas, r geo.Rect) {
	if f.Stroke > 0 {
		c.Stroke(white, f.Stroke, r.Inset(f.Stroke/2).Rounded(f.Radius-f.Stroke/2))
		return
	}
	c.Fill(white, r.Rounded(f.Radius))
}

// Halo is a glowing outline just outside r.
type Halo struct {
	Glow   theme.Glow
	Radius float64
}

// Draw implements Drawing.
func (h Halo) Draw(c canvas.Canvas, r geo.Rect) {
	width := max(2, h.Glow.Line)
	ring := []geo.Line{r.Inset(-width / 2).Rounded(h.Radius + width/2)}
	c.Paint(h.Glow.Color.Alpha(0.85), c.StrokeMask(width+1, r.Inset(-width).Rounded(h.Radius+width)).Blurred(4*c.Scale()))
	c.Stroke(black.Alpha(0.45), width+1.5, ring...)
	if h.Glow.Dashed {
		ring = ring[0].Dashes(5, 4+width/2)
	}
	c.Stroke(h.Glow.Color.Mix(white, 0.2), width, ring...)
}

// Rule is a brass line that tapers from a diamond in its middle.
type Rule struct{}

// Draw implements Drawing.
func (Rule) Draw(c canvas.Canvas, r geo.Rect) {
	m, faint := pt(r.Center().X, math.Floor(r.Center().Y)+0.5), theme.Brass.Alpha(0)
	c.Fill(canvas.Gradient(pt(r.X, 0), pt(r.Right(), 0), faint, theme.Brass, theme.Brass, theme.Brass, faint),
		geo.R(r.X, m.Y-0.5, r.W/2-9, 1).Ring(), geo.R(m.X+9, m.Y-0.5, r.W/2-9, 1).Ring())
	c.Fill(theme.BrassLit, geo.Star(m, 4.5, 2.6, 4))
}

// Mount is the brass edge and the shadow of the board where it lies on the table.
type Mount struct{}

// Draw implements Drawing.
func (Mount) Draw(c canvas.Canvas, r geo.Rect) {
	c.Shadow(black.Alpha(0.8), 14, 3, r.Inset(-3).Ring())
	c.Fill(theme.BrassDark, r.Inset(-3).Ring())
	c.Stroke(theme.Brass, 1, r.Inset(-1.5).Ring())
}
