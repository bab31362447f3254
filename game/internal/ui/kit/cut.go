package kit

import (
	"math"

	"triumph/render"
)

// The usual measures, in logical pixels.
const (
	Gap           = 8
	Pad           = 16
	ControlHeight = 32
)

// CutTop takes a strip h high off the top of r and returns it.
func CutTop(r *render.Rect, h float64) render.Rect {
	strip := render.R(r.X, r.Y, r.W, h)
	r.Y, r.H = r.Y+h, r.H-h
	return strip
}

// CutBottom takes a strip h high off the bottom of r and returns it.
func CutBottom(r *render.Rect, h float64) render.Rect {
	r.H -= h
	return render.R(r.X, r.Bottom(), r.W, h)
}

// CutLeft takes a strip w wide off the left of r and returns it.
func CutLeft(r *render.Rect, w float64) render.Rect {
	strip := render.R(r.X, r.Y, w, r.H)
	r.X, r.W = r.X+w, r.W-w
	return strip
}

// CutRight takes a strip w wide off the right of r and returns it.
func CutRight(r *render.Rect, w float64) render.Rect {
	r.W -= w
	return render.R(r.Right(), r.Y, w, r.H)
}

// Columns divides r into n equal columns with gaps between.
func Columns(r render.Rect, n int, gap float64) []render.Rect {
	columns := make([]render.Rect, n)
	step := (r.W + gap) / float64(n)
	for i := range columns {
		from, to := math.Round(step*float64(i)), math.Round(step*float64(i+1))
		columns[i] = render.R(r.X+from, r.Y, to-from-gap, r.H)
	}
	return columns
}

// Centered returns a rectangle w by h in the middle of r, on whole pixels.
func Centered(r render.Rect, w, h float64) render.Rect {
	return render.R(math.Round(r.X+(r.W-w)/2), math.Round(r.Y+(r.H-h)/2), w, h)
}

// Within moves r the least that brings it inside room.
func Within(r, room render.Rect) render.Rect {
	r.X = max(room.X, min(r.X, room.Right()-r.W))
	r.Y = max(room.Y, min(r.Y, room.Bottom()-r.H))
	return r
}
