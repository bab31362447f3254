package kit

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"triumph/render"
)

// litRects is what must stay in sight of the things that can be clicked: all of a
// block or a card, and the spot of an area, which is too large to be hidden.
func (l *Layout) litRects() (rects []render.Rect) {
	for i := range l.Targets {
		switch t := &l.Targets[i]; {
		case !t.lit() && t.Data == nil || t.Disabled:
		case t.Shape != nil:
			rects = append(rects, render.Around(t.Spot, 56, 24).Intersect(t.clip))
		default:
			rects = append(rects, t.Visible())
		}
	}
	return rects
}

// shifts are the ways that a tip may be moved, nearest first.
var shifts = sync.OnceValue(func() (all []render.Point) {
	const step, reach = 16, 40
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			all = append(all, render.Pt(float64(x), float64(y)).Mul(step))
		}
	}
	slices.SortStableFunc(all, func(p, q render.Point) int { return cmp.Compare(p.X*p.X+p.Y*p.Y, q.X*q.X+q.Y*q.Y) })
	return all
})

// InTheClear moves a tip or a tray from where it is wanted to the nearest place on the
// screen that hides no lit target, nor the pointer, nor any of keep. If there is none it hides the least.
func (b *Builder) InTheClear(want render.Rect, keep ...render.Rect) render.Rect {
	room := b.Bounds().Inset(4)
	want = Within(want, room)
	keep = slices.Concat(keep, b.layout.litRects(), []render.Rect{render.Around(b.Pointer(), 20, 20)})
	if !slices.ContainsFunc(keep, want.Overlaps) {
		return want
	}
	best, least := want, math.Inf(1)
	for _, by := range shifts() {
		// Being near the pointer matters more than being on the usual side of it.
		r, cost := want.Move(by), by.Dist(render.Point{})/4
		if cost >= least {
			break
		}
		if !room.Covers(r) {
			continue
		}
		cost += distance(b.Pointer(), r)
		for i := 0; i < len(keep) && cost < least; i++ {
			if hidden := r.Intersect(keep[i]); !hidden.Empty() {
				cost += room.W + hidden.W*hidden.H
			}
		}
		if cost < least {
			best, least = r, cost
		}
	}
	return best
}

func distance(p render.Point, r render.Rect) float64 {
	return p.Dist(render.Pt(max(r.X, min(p.X, r.Right())), max(r.Y, min(p.Y, r.Bottom()))))
}
