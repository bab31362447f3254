package canvas

import "image"

// Mask is how much of each pixel in a rectangle is covered, from 0 to 255.
type Mask struct {
	Rect image.Rectangle
	Pix  []uint8
}

// NewMask returns a mask that covers nothing.
func NewMask(r image.Rectangle) *Mask { return &Mask{r, make([]uint8, r.Dx()*r.Dy())} }

// Row returns row y, from x to the right edge.
func (m *Mask) Row(x, y int) []uint8 {
	start := (y - m.Rect.Min.Y) * m.Rect.Dx()
	return m.Pix[start+x-m.Rect.Min.X : start+m.Rect.Dx()]
}

// Over returns a copy of the mask that spans r.
func (m *Mask) Over(r image.Rectangle) *Mask {
	out, both := NewMask(r), m.Rect.Intersect(r)
	for y := both.Min.Y; y < both.Max.Y; y++ {
		copy(out.Row(both.Min.X, y), m.Row(both.Min.X, y))
	}
	return out
}

// Shape replaces each coverage v, from 0 to 1, with f(v), and returns the mask.
func (m *Mask) Shape(f func(float64) float64) *Mask {
	var table [256]uint8
	for i := range table {
		table[i] = uint8(Clamp(f(float64(i)/255))*255 + 0.5)
	}
	for i, v := range m.Pix {
		m.Pix[i] = table[v]
	}
	return m
}

// Rim returns a mask that is full along the outside of m's edge and fades
// inwards over about depth pixels.
func (m *Mask) Rim(depth float64) *Mask {
	return m.Blurred(depth).Shape(func(v float64) float64 { return 2 * (1 - v) })
}

// Blurred returns a larger copy of the mask, softened over about radius pixels.
func (m *Mask) Blurred(radius float64) *Mask {
	if m.Rect.Empty() || !(radius < farthest) {
		return m
	}
	r := max(1, int(radius/2+0.5))
	out := m.Over(m.Rect.Inset(-2 * r))
	w, h := out.Rect.Dx(), out.Rect.Dy()
	turned := make([]uint8, len(out.Pix))
	for range 2 {
		boxBlur(turned, out.Pix, w, h, r)
		boxBlur(out.Pix, turned, h, w, r)
	}
	return out
}

// boxBlur averages along each row of src and writes it as a column of dst.
func boxBlur(dst, src []uint8, w, h, r int) {
	share := (1<<16 + 2*r) / (2*r + 1)
	for y := range h {
		row, sum := src[y*w:(y+1)*w], 0
		for _, v := range row[:r] {
			sum += int(v)
		}
		for x := range w {
			if x+r < w {
				sum += int(row[x+r])
			}
			dst[x*h+y] = uint8(min(sum*share>>16, 255))
			if x >= r {
				sum -= int(row[x-r])
			}
		}
	}
}

// Times keeps of the mask only what another, which must span it, also covers.
func (m *Mask) Times(other *Mask) *Mask {
	for y := m.Rect.Min.Y; y < m.Rect.Max.Y; y++ {
		row, by := m.Row(m.Rect.Min.X, y), other.Row(m.Rect.Min.X, y)
		for i, v := range row {
			row[i] = uint8(int(v) * int(by[i]) / 255)
		}
	}
	return m
}
