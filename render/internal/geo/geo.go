// Package geo is plane geometry, and the shapes of a board.
package geo

import (
	"math"
	"slices"
)

// Point is a position or an offset, with y down.
type Point struct{ X, Y float64 }

// Pt is short for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Polar returns the offset of length r at an angle clockwise from east.
func Polar(r, angle float64) Point { return Point{r * math.Cos(angle), r * math.Sin(angle)} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len is the distance from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Lerp returns the point a fraction t of the way to q.
func (p Point) Lerp(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Unit returns p scaled to length 1, or zero for zero.
func (p Point) Unit() Point {
	if l := p.Len(); l > 0 {
		return p.Mul(1 / l)
	}
	return p
}

// Perp returns p turned a quarter clockwise.
func (p Point) Perp() Point { return Point{-p.Y, p.X} }

// Angle is the direction of p, clockwise from east.
func (p Point) Angle() float64 { return math.Atan2(p.Y, p.X) }

// Rect is a rectangle by its top left corner and size.
type Rect struct{ X, Y, W, H float64 }

// R is short for Rect{x, y, w, h}.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle of the given size centred on p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Center is the middle of r.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset moves every edge inwards by d; a negative d grows r.
func (r Rect) Inset(d float64) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

// Contains reports whether p is in r, whose right and bottom edges are outside it.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Overlaps reports whether r and s share any area.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.X+s.W && s.X < r.X+r.W && r.Y < s.Y+s.H && s.Y < r.Y+r.H
}

// Line is a run of points: an open line, or a ring whose ends are taken to join.
type Line []Point

// XY makes a line of x, y pairs.
func XY(v ...float64) Line {
	l := make(Line, len(v)/2)
	for i := range l {
		l[i] = Point{v[2*i], v[2*i+1]}
	}
	return l
}

// Bounds returns the smallest rectangle round the lines.
func Bounds(lines ...Line) Rect {
	lo, hi := Pt(math.Inf(1), math.Inf(1)), Pt(math.Inf(-1), math.Inf(-1))
	for _, l := range lines {
		for _, p := range l {
			lo, hi = Pt(min(lo.X, p.X), min(lo.Y, p.Y)), Pt(max(hi.X, p.X), max(hi.Y, p.Y))
		}
	}
	if lo.X > hi.X {
		return Rect{}
	}
	return Rect{lo.X, lo.Y, hi.X - lo.X, hi.Y - lo.Y}
}

// Inside reports whether p is inside the rings, by the even-odd rule.
func Inside(rings []Line, p Point) bool {
	in := false
	for _, ring := range rings {
		for i, b := range ring {
			a := ring[(i+len(ring)-1)%len(ring)]
			if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)*(b.X-a.X)/(b.Y-a.Y) {
				in = !in
			}
		}
	}
	return in
}

// Area is the signed area of a ring: positive when it runs clockwise.
func (l Line) Area() float64 {
	sum := 0.0
	for i, a := range l {
		b := l[(i+1)%len(l)]
		sum += a.X*b.Y - b.X*a.Y
	}
	return sum / 2
}

// Clockwise reverses the ring in place if it runs the other way, and returns it.
func (l Line) Clockwise() Line {
	if l.Area() < 0 {
		slices.Reverse(l)
	}
	return l
}

// Length is the distance along the line.
func (l Line) Length() float64 {
	sum := 0.0
	for i := 1; i < len(l); i++ {
		sum += l[i].Sub(l[i-1]).Len()
	}
	return sum
}

// At returns the point a distance d along the line, and the direction there.
// Beyond either end the line runs straight on.
func (l Line) At(d float64) (at, dir Point) {
	if len(l) == 1 {
		return l[0], Pt(1, 0)
	}
	for i := 1; i < len(l); i++ {
		step := l[i].Sub(l[i-1])
		if n := step.Len(); d > n && i < len(l)-1 {
			d -= n
			continue
		}
		return l[i-1].Add(step.Unit().Mul(d)), step.Unit()
	}
	return Point{}, Pt(1, 0)
}

// Cut returns the part of the line between two distances along it.
func (l Line) Cut(from, to float64) Line {
	start, _ := l.At(from)
	out, d := Line{start}, 0.0
	for i := 1; i < len(l) && d < to; i++ {
		if d += l[i].Sub(l[i-1]).Len(); d > from && d < to {
			out = append(out, l[i])
		}
	}
	end, _ := l.At(to)
	return append(out, end)
}

// Dashes cuts the line into dashes of length on, with gaps of length off.
func (l Line) Dashes(on, off float64) []Line {
	var out []Line
	for d, n := off/2, l.Length(); d < n; d += on + off {
		out = append(out, l.Cut(d, min(n, d+on)))
	}
	return out
}

// Thin drops the points that lie nearer than gap to the last one kept.
func (l Line) Thin(gap float64) Line {
	out := make(Line, 0, len(l))
	for i, p := range l {
		if i == 0 || i == len(l)-1 || p.Sub(out[len(out)-1]).Len() >= gap {
			out = append(out, p)
		}
	}
	return out
}

// Spline returns a smooth curve through the points, in steps pieces between each pair.
func (l Line) Spline(steps int) Line {
	if len(l) < 3 {
		return l
	}
	out := Line{l[0]}
	for i := range len(l) - 1 {
		a, b := l[i], l[i+1]
		reach := b.Sub(a).Len() / 3
		c1 := a.Add(b.Sub(l[max(i-1, 0)]).Unit().Mul(reach))
		c2 := b.Sub(l[min(i+2, len(l)-1)].Sub(a).Unit().Mul(reach))
		out = out.Cubic(c1, c2, b, steps)
	}
	return out
}

// Cubic extends the line by a Bézier curve in the given number of pieces.
func (l Line) Cubic(c1, c2, to Point, steps int) Line {
	from := l[len(l)-1]
	for s := 1; s <= steps; s++ {
		t := float64(s) / float64(steps)
		mid := c1.Lerp(c2, t)
		l = append(l, from.Lerp(c1, t).Lerp(mid, t).Lerp(mid.Lerp(c2.Lerp(to, t), t), t))
	}
	return l
}

// Closed returns the ring with its first point repeated at the end.
func (l Line) Closed() Line {
	if len(l) == 0 {
		return l
	}
	return append(l[:len(l):len(l)], l[0])
}

// Map returns the line with f applied to every point.
func (l Line) Map(f func(Point) Point) Line {
	out := make(Line, len(l))
	for i, p := range l {
		out[i] = f(p)
	}
	return out
}
