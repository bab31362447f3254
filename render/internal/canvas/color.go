package canvas

import (
	"math"

	"triumph/render/internal/geo"
)

// Color is an sRGB colour with straight alpha, each part from 0 to 1.
type Color struct{ R, G, B, A float32 }

// Black and White are opaque.
var (
	Black = Color{A: 1}
	White = Color{1, 1, 1, 1}
)

// Hex returns the opaque colour 0xRRGGBB.
func Hex(v uint32) Color {
	return Color{float32(v>>16&255) / 255, float32(v>>8&255) / 255, float32(v&255) / 255, 1}
}

// Alpha returns c with its opacity multiplied by a.
func (c Color) Alpha(a float64) Color {
	c.A *= float32(a)
	return c
}

// Mix returns the colour a fraction t of the way to d.
func (c Color) Mix(d Color, t float64) Color {
	k := float32(t)
	return Color{c.R + (d.R-c.R)*k, c.G + (d.G-c.G)*k, c.B + (d.B-c.B)*k, c.A + (d.A-c.A)*k}
}

// Light returns c with its brightness multiplied by k.
func (c Color) Light(k float64) Color {
	f := float32(k)
	return Color{min(c.R*f, 1), min(c.G*f, 1), min(c.B*f, 1), c.A}
}

// Contrast is the WCAG contrast ratio of two opaque colours.
func Contrast(a, b Color) float64 {
	x, y := a.luminance()+0.05, b.luminance()+0.05
	return max(x, y) / min(x, y)
}

func (c Color) luminance() float64 {
	linear := func(v float32) float64 {
		if v <= 0.04045 {
			return float64(v) / 12.92
		}
		return math.Pow((float64(v)+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// Paint gives the colour at each point of a drawing.
type Paint interface{ At(geo.Point) Color }

// At makes a Color a flat Paint.
func (c Color) At(geo.Point) Color { return c }

// Shader is a Paint made of a function.
type Shader func(geo.Point) Color

// At calls the function.
func (s Shader) At(p geo.Point) Color { return s(p) }

// Gradient runs through evenly spaced colours from one point to another.
func Gradient(from, to geo.Point, stops ...Color) Shader {
	d := to.Sub(from)
	d = d.Mul(1 / (d.X*d.X + d.Y*d.Y))
	return func(p geo.Point) Color {
		t := Clamp((p.X-from.X)*d.X+(p.Y-from.Y)*d.Y) * float64(len(stops)-1)
		i := min(int(t), len(stops)-2)
		return stops[i].Mix(stops[i+1], t-float64(i))
	}
}

// Down is a gradient from the top of r to its bottom.
func Down(r geo.Rect, stops ...Color) Shader {
	return Gradient(geo.Pt(0, r.Y), geo.Pt(0, r.Bottom()), stops...)
}

// Clamp limits v to the range 0 to 1.
func Clamp(v float64) float64 {
	switch {
	case v > 1:
		return 1
	case v > 0:
		return v
	}
	return 0
}

// Hash is a repeatable random number from -1 to 1 for each pair of integers.
func Hash(x, y int) float64 {
	h := uint32(x)*0x85ebca6b ^ uint32(y)*0xc2b2ae35 + 0x9e3779b9
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64(int32(h^h>>15)) / (1 << 31)
}

// Noise varies smoothly from -1 to 1, with features about one unit across.
func Noise(x, y float64) float64 {
	fx, fy := math.Floor(x), math.Floor(y)
	i, j, u, v := int(fx), int(fy), x-fx, y-fy
	u, v = u*u*(3-2*u), v*v*(3-2*v)
	top := Hash(i, j)*(1-u) + Hash(i+1, j)*u
	return top + (Hash(i, j+1)*(1-u)+Hash(i+1, j+1)*u-top)*v
}

// Repeating is noise that repeats every unit, with nx by ny features in each.
// Neither coordinate may be below -1.
func Repeating(x, y float64, nx, ny int) float64 {
	x, y = (x+1)*float64(nx), (y+1)*float64(ny)
	i, j := int(x), int(y)
	u, v := x-float64(i), y-float64(j)
	u, v = u*u*(3-2*u), v*v*(3-2*v)
	at := func(a, b int) float64 { return Hash(a%nx+ny, b%ny) }
	return (at(i, j)*(1-u)+at(i+1, j)*u)*(1-v) + (at(i, j+1)*(1-u)+at(i+1, j+1)*u)*v
}

// Cloud is Noise with two finer layers on top.
func Cloud(x, y float64) float64 {
	return 0.57*Noise(x, y) + 0.29*Noise(x*2.1+17, y*2.1) + 0.14*Noise(x*4.3, y*4.3+31)
}
