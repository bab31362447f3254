// Package canvas draws antialiased shapes into an image, on the processor.
package canvas

import (
	"image"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/vector"

	"triumph/render/internal/geo"
)

// Canvas is an image seen through a transform. Copies share the image.
type Canvas struct {
	Image  *image.RGBA
	origin geo.Point // where the drawing's origin falls, in pixels
	axis   geo.Point // the drawing's unit x vector, in pixels
	clip   *Mask
}

// New returns a clear canvas whose units are pixels.
func New(w, h int) Canvas {
	return Canvas{Image: image.NewRGBA(image.Rect(0, 0, max(w, 1), max(h, 1))), axis: geo.Pt(1, 0)}
}

// At returns the canvas with its origin moved to p and its units scaled by k.
func (c Canvas) At(p geo.Point, k float64) Canvas {
	c.origin, c.axis = c.Pixel(p), c.axis.Mul(k)
	return c
}

// Turned returns the canvas turned clockwise about its origin.
func (c Canvas) Turned(angle float64) Canvas {
	c.axis = c.axis.Mul(math.Cos(angle)).Add(c.axis.Perp().Mul(math.Sin(angle)))
	return c
}

// Within returns the canvas with drawing confined to the rings.
func (c Canvas) Within(rings ...geo.Line) Canvas { return c.Through(c.Mask(rings...)) }

// Through returns the canvas with drawing confined to the mask.
func (c Canvas) Through(m *Mask) Canvas {
	c.clip = m
	return c
}

// Scale is the number of pixels to a unit.
func (c Canvas) Scale() float64 { return c.axis.Len() }

// Pixel is where a point of the drawing falls in the image.
func (c Canvas) Pixel(p geo.Point) geo.Point {
	return geo.Pt(c.origin.X+p.X*c.axis.X-p.Y*c.axis.Y, c.origin.Y+p.X*c.axis.Y+p.Y*c.axis.X)
}

// Fill paints the inside of the rings. A hole runs against its outer ring.
func (c Canvas) Fill(p Paint, rings ...geo.Line) { c.Paint(p, c.Mask(rings...)) }

// Stroke paints the lines, with round ends and joins.
func (c Canvas) Stroke(p Paint, width float64, lines ...geo.Line) {
	c.Paint(p, c.StrokeMask(width, lines...))
}

// Shadow paints the rings blurred by about blur, and lowered by drop.
func (c Canvas) Shadow(col Color, blur, drop float64, rings ...geo.Line) {
	c.origin = c.origin.Add(geo.Pt(drop*0.4, drop).Mul(c.Scale()))
	c.Paint(col, c.Mask(rings...).Blurred(blur*c.Scale()))
}

// Mask returns the coverage of the rings.
func (c Canvas) Mask(rings ...geo.Line) *Mask {
	pixels := make([]geo.Line, len(rings))
	for i, ring := range rings {
		pixels[i] = ring.Map(c.Pixel)
	}
	return rasterize(pixels, c.Image.Rect)
}

// StrokeMask returns the coverage of the lines.
func (c Canvas) StrokeMask(width float64, lines ...geo.Line) *Mask {
	var rings []geo.Line
	// A hairline on a canvas that has shrunk to nothing is infinity times zero wide.
	if width *= c.Scale(); !(width > 0 && width < farthest) {
		return NewMask(image.Rectangle{})
	}
	for _, l := range lines {
		rings = l.Map(c.Pixel).Thin(0.7).Outline(width, rings)
	}
	return rasterize(rings, c.Image.Rect)
}

// Paint lays p over the image wherever the mask covers it.
func (c Canvas) Paint(p Paint, m *Mask) {
	box := m.Rect.Intersect(c.Image.Rect)
	if c.clip != nil {
		box = box.Intersect(c.clip.Rect)
	}
	col, flat := p.(Color)
	back := c.axis.Mul(1 / (c.axis.X*c.axis.X + c.axis.Y*c.axis.Y))
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := c.Image.Pix[c.Image.PixOffset(box.Min.X, y):]
		for i, v := range m.Row(box.Min.X, y)[:box.Dx()] {
			if v == 0 {
				continue
			}
			cover := float32(v)
			if c.clip != nil {
				cover *= float32(c.clip.Row(box.Min.X, y)[i]) / 255
			}
			if !flat {
				dx, dy := float64(box.Min.X+i)+0.5-c.origin.X, float64(y)+0.5-c.origin.Y
				col = p.At(geo.Pt(dx*back.X+dy*back.Y, dy*back.X-dx*back.Y))
			}
			a := col.A * cover
			keep, d := 1-a/255, row[4*i:4*i+4:4*i+4]
			d[0] = uint8(col.R*a + float32(d[0])*keep + 0.49)
			d[1] = uint8(col.G*a + float32(d[1])*keep + 0.49)
			d[2] = uint8(col.B*a + float32(d[2])*keep + 0.49)
			d[3] = uint8(a + float32(d[3])*keep + 0.49)
		}
	}
}

// farthest is the most pixels that any length can mean. More, or not a number,
// comes of dividing by a size of nothing, and is not drawn.
const farthest = 1 << 24

// floatWidth is the least width at which x/image/vector uses floating point;
// its fixed point misplaces long edges.
const floatWidth = 513

type scratch struct {
	z   vector.Rasterizer
	pix []uint8
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// rasterize covers rings, given in pixels, as far as they lie within limit.
func rasterize(rings []geo.Line, limit image.Rectangle) *Mask {
	var box image.Rectangle
	seen := rings[:0]
	for _, ring := range rings {
		b := geo.Bounds(ring)
		if !(math.Abs(b.X)+math.Abs(b.Y)+b.W+b.H < farthest) {
			continue
		}
		r := image.Rect(int(math.Floor(b.X)), int(math.Floor(b.Y)), int(math.Ceil(b.Right())), int(math.Ceil(b.Bottom())))
		if r = r.Intersect(limit); !r.Empty() {
			box, seen = box.Union(r), append(seen, ring)
		}
	}
	m := NewMask(box)
	if box.Empty() {
		return m
	}
	s, _ := scratches.Get().(*scratch)
	defer scratches.Put(s)
	w, h := max(box.Dx()+1, floatWidth), box.Dy()
	s.z.Reset(w, h)
	s.z.DrawOp = draw.Src
	for _, ring := range seen {
		s.z.MoveTo(float32(ring[0].X-float64(box.Min.X)), float32(ring[0].Y-float64(box.Min.Y)))
		for _, p := range ring[1:] {
			s.z.LineTo(float32(p.X-float64(box.Min.X)), float32(p.Y-float64(box.Min.Y)))
		}
		s.z.ClosePath()
	}
	if cap(s.pix) < w*h {
		s.pix = make([]uint8, w*h)
	}
	wide := &image.Alpha{Pix: s.pix[:w*h], Stride: w, Rect: s.z.Bounds()}
	s.z.Draw(wide, wide.Rect, image.Opaque, image.Point{})
	for y := range h {
		copy(m.Row(box.Min.X, box.Min.Y+y), wide.Pix[y*w:])
	}
	return m
}
