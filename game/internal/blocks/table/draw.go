package table

import (
	"math"

	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules/board"
)

// write puts text at the left of r, and cuts off the room that it took and a gap.
func (t *Table) write(r *render.Rect, text string, style render.Style, ink render.Ink, gap float64) render.Rect {
	box := kit.CutLeft(r, max(0, min(r.W, math.Ceil(style.Width(text)))))
	t.b.Label(box, text, style, ink)
	kit.CutLeft(r, gap)
	return box
}

func (t *Table) emblem(r *render.Rect, f board.FactionID, size float64, faded bool) {
	t.b.Add(render.Marker{At: whole(kit.CutLeft(r, size).Center()), Size: size, Kind: render.MarkerEmblem, Faction: f, Fade: 0.5 * count(faded)})
	kit.CutLeft(r, 4)
}

// scrolled adds a list that cuts its lines off the top of the room that it is given.
func (t *Table) scrolled(name string, r render.Rect, s *kit.Scroll, content func(*render.Rect)) {
	t.b.Scroll(name, r, s, func(r render.Rect) float64 {
		top := r.Y
		r.X, r.W = r.X+4, r.W-4
		content(&r)
		return r.Y - top
	})
}

func whole(p render.Point) render.Point { return render.Pt(math.Round(p.X), math.Round(p.Y)) }

// ease starts and ends a movement gently.
func ease(t float64) float64 {
	t = max(0, min(t, 1))
	return t * t * (3 - 2*t)
}

func count(is bool) float64 {
	if is {
		return 1
	}
	return 0
}

func call(do func()) {
	if do != nil {
		do()
	}
}

func either[T any](is bool, yes, no T) T {
	if is {
		return yes
	}
	return no
}
