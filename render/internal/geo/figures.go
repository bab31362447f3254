package geo

import "math"

// Arc returns part of a circle, between two angles clockwise from east.
func Arc(c Point, r, from, to float64) Line {
	n := int(math.Abs(to-from)/(2*math.Pi)*48) + 2
	l := make(Line, n+1)
	for i := range l {
		l[i] = c.Add(Polar(r, from+(to-from)*float64(i)/float64(n)))
	}
	return l
}

// Circle returns a clockwise ring whose ends meet.
func Circle(c Point, r float64) Line { return Arc(c, r, 0, 2*math.Pi) }

// Ellipse returns a clockwise ring whose ends meet.
func Ellipse(c Point, rx, ry float64) Line {
	return Circle(Point{}, 1).Map(func(p Point) Point { return Pt(c.X+p.X*rx, c.Y+p.Y*ry) })
}

// Ring returns the outline of r, clockwise, with ends that meet.
func (r Rect) Ring() Line {
	return XY(r.X, r.Y, r.Right(), r.Y, r.Right(), r.Bottom(), r.X, r.Bottom(), r.X, r.Y)
}

// Rounded returns the outline of r with rounded corners.
func (r Rect) Rounded(radius float64) Line {
	if radius = min(radius, r.W/2, r.H/2); radius <= 0 {
		return r.Ring()
	}
	var l Line
	for i, c := range r.Inset(radius).Ring()[:4] {
		from := math.Pi * (1 + float64(i)/2)
		l = append(l, Arc(c, radius, from, from+math.Pi/2)...)
	}
	return l.Closed()
}

// Star returns a star of n points with one pointing up.
func Star(c Point, outer, inner float64, n int) Line {
	l := make(Line, 2*n)
	for i := range l {
		l[i] = c.Add(Polar([2]float64{outer, inner}[i%2], math.Pi*(float64(i)/float64(n)-0.5)))
	}
	return l.Closed()
}

// Outline returns rings that together cover a stroke of the line with round
// ends and joins. They all run the same way, so they never cancel.
func (l Line) Outline(width float64, rings []Line) []Line {
	r := width / 2
	var last Point
	for i := 1; i < len(l); i++ {
		a, b := l[i-1], l[i]
		if a == b {
			continue
		}
		n := b.Sub(a).Unit().Perp().Mul(r)
		rings = append(rings, Line{a.Sub(n), b.Sub(n), b.Add(n), a.Add(n)})
		switch {
		case last.X*n.X+last.Y*n.Y < 0.8*r*r:
			rings = append(rings, dot(a, r))
		case last.X*n.Y-last.Y*n.X > 0:
			rings = append(rings, Line{a, a.Sub(last), a.Sub(n)})
		default:
			rings = append(rings, Line{a, a.Add(n), a.Add(last)})
		}
		last = n
	}
	if len(l) > 0 {
		rings = append(rings, dot(l[len(l)-1], r))
	}
	return rings
}

// dot is a circle with no more corners than its size in pixels calls for.
func dot(c Point, r float64) Line {
	l := make(Line, min(32, 5+int(r*2.5)))
	for i := range l {
		l[i] = c.Add(Polar(r, 2*math.Pi*float64(i)/float64(len(l))))
	}
	return l
}
