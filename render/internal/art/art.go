// Package art draws the pieces and widgets. Each drawing is a comparable value,
// so that it can be the key under which its picture is kept.
package art

import (
	"math"
	"slices"

	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/render/internal/typeset"
)

// Drawing paints itself in r, in logical pixels. Shadows and glows may go beyond r.
type Drawing interface {
	Draw(c canvas.Canvas, r geo.Rect)
}

// Picture is a silhouette that can be painted in any ink, as large as fits r.
type Picture interface {
	Paint(c canvas.Canvas, r geo.Rect, ink canvas.Color)
}

var (
	black = canvas.Black
	white = canvas.White
	hex   = canvas.Hex
	pt    = geo.Pt
)

// square returns the canvas with the largest square in r as 0 to n each way.
func square(c canvas.Canvas, r geo.Rect, n float64) canvas.Canvas {
	side := min(r.W, r.H)
	return c.At(r.Center().Sub(pt(side/2, side/2)), side/n)
}

// solid reads a path whose rings all add up, whichever way they were written.
func solid(path string) []geo.Line {
	rings := geo.Path(path)
	for _, ring := range rings {
		ring.Clockwise()
	}
	return rings
}

// holed is solid with the rings of a second path cut out of it.
func holed(path, holes string) []geo.Line {
	cut := solid(holes)
	for _, ring := range cut {
		slices.Reverse(ring)
	}
	return append(solid(path), cut...)
}

func brass(r geo.Rect) canvas.Shader {
	return canvas.Down(r, theme.BrassLit, theme.Brass, theme.Brass.Light(0.85), theme.BrassDark)
}

// bevel lights the top of an outline and shades its bottom.
func bevel(c canvas.Canvas, r geo.Rect, radius, width, strength float64) {
	light := canvas.Down(r, white.Alpha(strength), white.Alpha(strength/6), black.Alpha(0), black.Alpha(strength))
	c.Stroke(light, width, r.Inset(width/2).Rounded(radius-width/2))
}

// Letters is a line of text. Its baseline is the bottom of r.
type Letters struct {
	Text string
	Face typeset.Face
	Ink  canvas.Color
	Halo canvas.Color
}

// Draw implements Drawing.
func (l Letters) Draw(c canvas.Canvas, r geo.Rect) {
	rings := l.Face.Outline(l.Text, pt(r.X, r.Bottom()))
	if l.Halo.A > 0 {
		c.Paint(l.Halo, Spread(c.Mask(rings...), 1.6*c.Scale()))
	}
	Write(c, l.Ink, rings)
}

// Spread returns the mask grown by about the given pixels, with a soft edge.
func Spread(m *canvas.Mask, by float64) *canvas.Mask {
	return m.Blurred(by).Shape(func(v float64) float64 { return v * 5 })
}

// Write fills letters a little more heavily than their outlines, which makes up
// for thin strokes being washed out by antialiasing.
func Write(c canvas.Canvas, ink canvas.Paint, rings []geo.Line) {
	c.Paint(ink, c.Mask(rings...).Shape(func(v float64) float64 { return v * (1.3 - 0.3*v) }))
}

// Centre writes text with the middle of its capitals at p, on a whole pixel's baseline.
func Centre(c canvas.Canvas, ink canvas.Paint, f typeset.Face, text string, p geo.Point) {
	base := c.Pixel(pt(p.X, p.Y+f.CapHeight()/2)).Y
	p.Y += (math.Round(base) - base) / c.Scale()
	Write(c, ink, f.Centred(text, p))
}
