package render

import "triumph/render/internal/geo"

// Point is a position or offset with y down: in logical pixels on the screen,
// or in board units where a name or comment says "board".
type Point struct{ X, Y float64 }

// Pt is short for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dist is the distance from p to q.
func (p Point) Dist(q Point) float64 { return geo.Point(p.Sub(q)).Len() }

// Lerp returns the point a fraction t of the way from p to q.
func (p Point) Lerp(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Rect is a rectangle, by its top left corner and its size.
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
func (r Rect) Center() Point { return Point(geo.Rect(r).Center()) }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return !(r.W > 0 && r.H > 0) }

// Inset moves every edge inwards by d; a negative d grows r.
func (r Rect) Inset(d float64) Rect { return Rect(geo.Rect(r).Inset(d)) }

// Move returns r moved by d.
func (r Rect) Move(d Point) Rect { return Rect{r.X + d.X, r.Y + d.Y, r.W, r.H} }

// Contains reports whether p is in r, whose right and bottom edges are outside it.
func (r Rect) Contains(p Point) bool { return geo.Rect(r).Contains(geo.Point(p)) }

// Covers reports whether all of s lies within r, give or take rounding.
func (r Rect) Covers(s Rect) bool {
	r = r.Inset(-0.01)
	return s.X >= r.X && s.Y >= r.Y && s.Right() <= r.Right() && s.Bottom() <= r.Bottom()
}

// Overlaps reports whether r and s share any area.
func (r Rect) Overlaps(s Rect) bool { return !r.Intersect(s).Empty() }

// Intersect returns what r and s share; the zero Rect if nothing.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	if both := R(x, y, min(r.Right(), s.Right())-x, min(r.Bottom(), s.Bottom())-y); !both.Empty() {
		return both
	}
	return Rect{}
}

// Union returns the smallest rectangle round r and s. An empty one adds nothing.
func (r Rect) Union(s Rect) Rect {
	switch {
	case r.Empty():
		return s
	case s.Empty():
		return r
	}
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return R(x, y, max(r.Right(), s.Right())-x, max(r.Bottom(), s.Bottom())-y)
}

func line(points []Point) geo.Line {
	l := make(geo.Line, len(points))
	for i, p := range points {
		l[i] = geo.Point(p)
	}
	return l
}

// span is the smallest rectangle round the points.
func span(points []Point) Rect { return Rect(geo.Bounds(line(points))) }
