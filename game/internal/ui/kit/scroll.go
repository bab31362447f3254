package kit

import (
	"math"

	"triumph/render"
)

const (
	// NotchHeight is how far one notch of the wheel scrolls.
	NotchHeight = 56
	// ScrollbarRoom is the width that a scroll area keeps for its bar.
	ScrollbarRoom = 14
)

// Scroll is how far a scroll area is scrolled. The screen keeps it.
type Scroll struct {
	Offset float64
	// Follow keeps the end in view as the content grows, unless the player has scrolled away.
	Follow bool

	limit float64
}

// ToEnd scrolls as far down as there is.
func (s *Scroll) ToEnd() { s.Offset = math.MaxFloat32 }

// By scrolls down by d, or up if it is negative.
func (s *Scroll) By(d float64) { s.Offset = max(0, min(s.Offset+d, s.limit)) }

// Scroll adds an area that scrolls up and down. content lays itself out from
// the top of the rectangle that it is given, and returns its height. Long lists
// should skip what Shows says is hidden.
func (b *Builder) Scroll(name string, r render.Rect, s *Scroll, content func(render.Rect) float64) {
	b.Target(Target{
		Name: name, Rect: r, scrolls: true,
		OnWheel: func(notches render.Point) { s.By(-notches.Y * NotchHeight) },
	})
	var total float64
	outer := b.scroll
	b.scroll = name
	b.Clip(r, func() { total = content(render.R(r.X, r.Y-math.Round(s.Offset), r.W-ScrollbarRoom, r.H)) })
	b.scroll = outer

	limit := max(0, total-r.H)
	offset := max(0, min(s.Offset, limit))
	if s.Follow && s.Offset >= s.limit-1 {
		offset = limit
	}
	if offset != s.Offset {
		b.Again()
	}
	s.Offset, s.limit = offset, limit
	if limit > 0 {
		b.scrollbar(name+"/bar", render.Scrollbar{Rect: render.R(r.Right()-9, r.Y+2, 8, r.H-4), Offset: offset, Shown: r.H, Total: total}, s)
	}
}

func (b *Builder) scrollbar(name string, bar render.Scrollbar, s *Scroll) {
	thumb := bar.Thumb()
	perPixel := s.limit / max(1, bar.Rect.H-thumb.H)
	grip := render.R(bar.Rect.X-4, bar.Rect.Y, bar.Rect.W+5, bar.Rect.H)
	bar.State = b.Target(Target{Name: name, Rect: grip, instant: true, OnDrag: func(d Drag) {
		if d.Start && (d.At.Y < thumb.Y || d.At.Y > thumb.Bottom()) {
			s.By((d.At.Y - thumb.Center().Y) * perPixel)
		}
		s.By(d.By.Y * perPixel)
	}})
	b.Add(bar)
}
