package chart

import (
	"math"

	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/rules/board"
)

// field is a quantity that varies smoothly over the board.
type field struct {
	w, h int
	step float32 // board units between samples
	v    []float32
}

func newField(size geo.Point, step float64) *field {
	w, h := int(size.X/step)+2, int(size.Y/step)+2
	return &field{w, h, float32(step), make([]float32, w*h)}
}

// line interpolates the field along a row of pixels, which start at board point
// p and lie dx apart.
func (f *field) line(out []float32, p geo.Point, dx float64) {
	y := min(max(float32(p.Y)/f.step-0.5, 0), float32(f.h)-1.01)
	j := int(y)
	top, bottom, v := f.v[j*f.w:(j+1)*f.w], f.v[(j+1)*f.w:(j+2)*f.w], y-float32(j)
	x0, step := p.X/float64(f.step)-0.5, dx/float64(f.step)
	for n := range out {
		x := x0 + float64(n)*step
		i := max(0, min(int(x), f.w-2))
		u := float32(canvas.Clamp(x - float64(i)))
		left := top[i] + (bottom[i]-top[i])*v
		out[n] = left + (top[i+1]+(bottom[i+1]-top[i+1])*v-left)*u
	}
}

// cover fills the field with the coverage, from 0 to 1, of a drawing of the board.
func (f *field) cover(draw func(canvas.Canvas) *canvas.Mask) *field {
	c := canvas.New(f.w, f.h)
	for i, v := range draw(c.At(geo.Point{}, 1/float64(f.step))).Over(c.Image.Rect).Pix {
		f.v[i] = float32(v) / 255
	}
	return f
}

// distance turns coverage into the distance from what is covered, in board units.
func (f *field) distance() *field {
	for i, v := range f.v {
		if f.v[i] = 1e4; v > 0.1 {
			f.v[i] = (1 - v) * f.step
		}
	}
	diagonal := f.step * math.Sqrt2
	for _, dir := range [...]int{1, -1} {
		for n := f.w + 1; n < len(f.v); n++ {
			i := n
			if dir < 0 {
				i = len(f.v) - 1 - n
			}
			up := i - dir*f.w
			d := f.v[up] + f.step
			if x := n % f.w; x > 0 && x < f.w-1 {
				d = least(least(d, f.v[i-dir]+f.step), least(f.v[up-1], f.v[up+1])+diagonal)
			}
			f.v[i] = least(f.v[i], d)
		}
	}
	return f.smooth(1).smooth(f.w).smooth(1).smooth(f.w)
}

// least is min without the care for NaN, which is slow.
func least(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

func (f *field) smooth(stride int) *field {
	out := append([]float32(nil), f.v...)
	for i := stride; i < len(out)-stride; i++ {
		if x := i % f.w; x > 0 && x < f.w-1 {
			out[i] = (f.v[i-stride] + f.v[i] + f.v[i+stride]) / 3
		}
	}
	f.v = out
	return f
}

// relief is what shades the page, whatever the zoom.
type relief struct {
	offshore *field // distance from land
	ocean    *field // 1 in an ocean
	light    *field // hill shading, about -1 to 1
	woods    *field // 1 along a forest border
	grain    []float32
	stain    *field // the unevenness of old paper, about -1 to 1
}

func (ch *Chart) survey() *relief {
	var oceans []geo.Line
	for _, a := range ch.areas {
		if a.Kind == board.Ocean {
			oceans = append(oceans, ch.Areas[a.ID].Lines...)
		}
	}
	r := &relief{grain: paperGrain(), stain: newField(ch.Size, 24)}
	land := newField(ch.Size, 4).cover(func(c canvas.Canvas) *canvas.Mask { return c.Mask(lines(ch.land)...) })
	r.light = ch.hills(land)
	r.offshore = land.distance()
	r.ocean = newField(ch.Size, 4).cover(func(c canvas.Canvas) *canvas.Mask { return c.Mask(oceans...) })
	r.woods = ch.along(board.Forest, 30, nil)
	for i := range r.stain.v {
		r.stain.v[i] = float32(canvas.Cloud(float64(i%r.stain.w)/11, float64(i/r.stain.w)/11))
	}
	return r
}

// along is a field that is high near the borders of one terrain, and in the given rings.
func (ch *Chart) along(t board.Terrain, width float64, rings []geo.Line) *field {
	for _, b := range ch.borders {
		for _, l := range ch.Borders[b.ID].Lines {
			if b.Terrain == t {
				rings = l.Thin(12).Outline(width, rings)
			}
		}
	}
	return newField(ch.Size, 8).cover(func(c canvas.Canvas) *canvas.Mask { return c.Mask(rings...).Blurred(width / 8) })
}

// hills invents a landscape, rugged along the mountain borders, and lights it
// from the north-west.
func (ch *Chart) hills(land *field) *field {
	var massifs []geo.Line
	for _, f := range ch.Impassable {
		if f.Terrain == "mountains" || f.Terrain == "mountain" {
			massifs = append(massifs, f.Lines...)
		}
	}
	ranges, f := ch.along(board.Mountain, 56, massifs), newField(ch.Size, 4)
	ranges.smooth(1).smooth(ranges.w)
	row := make([]float32, f.w)
	for j := range f.h {
		ranges.line(row, geo.Pt(2, float64(j)*4+2), 4)
		for i, high := range row {
			if land.v[j*f.w+i] == 0 {
				continue
			}
			x, y := float64(i), float64(j)
			h := 0.75*slopes(x, y, 19) + 0.24*slopes(y, x, 6)
			if high > 0.01 {
				h += float64(high) * (3.6 - 3.6*math.Abs(slopes(x, y, 10)) - 1.3*math.Abs(slopes(y, x, 4.3)))
			}
			f.v[j*f.w+i] = float32(h)
		}
	}
	for i := len(f.v) - 1; i >= 0; i-- {
		if behind := i - f.w - 1; behind >= 0 && land.v[i] > 0 && land.v[behind] > 0 {
			f.v[i] -= f.v[behind]
		} else {
			f.v[i] = 0
		}
	}
	return f
}

// slopes is gradient noise on a slanted grid: lit from the side, plainer noise
// shows its squares.
func slopes(x, y, size float64) float64 {
	x, y = (0.8*x+0.6*y)/size, (0.8*y-0.6*x)/size+500
	i, j := int(x), int(y)
	u, v := x-float64(i), y-float64(j)
	corner := func(a, b int) float64 {
		return canvas.Hash(i+a, j+b)*(u-float64(a)) + canvas.Hash(j+b, i+a+77)*(v-float64(b))
	}
	s, t := u*u*(3-2*u), v*v*(3-2*v)
	return 1.6 * ((corner(0, 0)*(1-s)+corner(1, 0)*s)*(1-t) + (corner(0, 1)*(1-s)+corner(1, 1)*s)*t)
}

// grainSize is the side of the paper's grain, which repeats.
const grainSize = 256

// paperGrain is specks, fibres and flecks, as changes of brightness.
func paperGrain() []float32 {
	grain := make([]float32, grainSize*grainSize)
	for i := range grain {
		x, y := i%grainSize, i/grainSize
		u, v := float64(x)/grainSize, float64(y)/grainSize
		grain[i] = float32(0.016*canvas.Hash(x, y) + 0.012*canvas.Repeating(u, v, 48, 150) +
			0.009*canvas.Repeating(u, v, 44, 37) + 0.007*canvas.Repeating(u, v, 13, 15))
	}
	return grain
}

func lines(features []*geo.Feature) []geo.Line {
	var all []geo.Line
	for _, f := range features {
		all = append(all, f.Lines...)
	}
	return all
}
