package kit

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"time"

	"triumph/render"
)

// MenuKey opens the menu of what has the focus, as a right click would.
const MenuKey Key = "M"

// ring is the keyboard's focus. While it shows it stands in for the pointer, so
// that whatever answers hovering answers it too. Using the mouse puts it away.
type ring struct {
	on    bool
	name  string // empty while there is nothing for it to be on
	at    render.Point
	since time.Duration // when it last moved by itself
	// before holds the names of the stops as they were when one was chosen.
	before map[string]bool
}

var arrows = map[Key]render.Point{Left: {X: -1}, Right: {X: 1}, Up: {Y: -1}, Down: {Y: 1}}

// Stop is a target that the focus can go to, and the point at which it stands there.
type Stop struct {
	Target
	At render.Point
}

// Blur puts the focus away, so that the next Enter cannot choose what it was on.
func (b *Builder) Blur() { b.host.ring = ring{} }

// Focused names the target that the keyboard's focus is on, if any.
func (h *Host) Focused() string { return h.ring.name }

func (h *Host) point() render.Point {
	if h.ring.name != "" {
		return h.ring.at
	}
	return h.in.Pointer
}

// lit reports whether a target is one of the screen's own things that is on offer.
func (t *Target) lit() bool { return !t.control && (t.Lit || t.Data != nil) }

func (t *Target) answers() bool {
	return t.Name != "" && !t.Disabled && !t.Solid && (t.OnClick != nil || t.onNudge != nil)
}

// Reach returns a point at which t is the topmost target.
func (l *Layout) Reach(t Target) (render.Point, bool) {
	reaches := func(p render.Point) bool {
		if !t.contains(p) {
			return false
		}
		top, _ := l.At(p)
		return top.Name == t.Name
	}
	if t.Spot != (render.Point{}) && reaches(t.Spot) {
		return t.Spot, true
	}
	r := t.Visible()
	for _, n := range []int{1, 5, 41} {
		for i := range n * n {
			p := render.Pt(r.X+r.W*(float64(i%n)+0.5)/float64(n), r.Y+r.H*(float64(i/n)+0.5)/float64(n))
			if reaches(p) {
				return p, true
			}
		}
	}
	return render.Point{}, false
}

// Stops lists where Tab goes, in order: the lit things, and then the controls.
// Of the things that have the same Data, only the first is listed.
func (l *Layout) Stops() []Stop {
	if l.stops != nil {
		return l.stops
	}
	listed := map[any]bool{}
	for _, t := range l.Targets {
		once := t.Data != nil && reflect.ValueOf(t.Data).Comparable()
		if !t.lit() || once && listed[t.Data] {
			continue
		}
		stop, ok := l.stop(t)
		if !ok {
			continue
		}
		l.stops = append(l.stops, stop)
		if once {
			listed[t.Data] = true
		}
	}
	l.stops = append(l.stops, l.stopsWhere(func(t *Target) bool { return t.control })...)
	return l.stops
}

func (l *Layout) stopsWhere(wanted func(*Target) bool) (stops []Stop) {
	for _, t := range l.Targets {
		if !wanted(&t) {
			continue
		}
		if stop, ok := l.stop(t); ok {
			stops = append(stops, stop)
		}
	}
	return stops
}

func (l *Layout) stop(t Target) (Stop, bool) {
	if !t.answers() {
		return Stop{}, false
	}
	if t.scroll != "" && t.Visible().Empty() { // it can be scrolled to
		return Stop{t, t.Rect.Center()}, true
	}
	at, ok := l.Reach(t)
	return Stop{t, at}, ok
}

// ringStroke reports whether the focus took the key.
func (h *Host) ringStroke(s Stroke) bool {
	target, placed := h.layout.Find(h.ring.name)
	placed = placed && h.ring.name != ""
	_, bound := h.layout.keys[s.Key]
	way, arrow := arrows[s.Key]
	switch {
	case s.Key == Tab:
		h.tab()
	case arrow && placed && target.onNudge != nil && way.X != 0:
		h.run(func() { target.onNudge(way.X) })
	case arrow && placed:
		h.moveRing(way)
	case arrow && !bound && !h.layout.holdsArrows:
		h.tab()
	case (s.Key == PageUp || s.Key == PageDown) && !bound:
		h.turnPage(s.Key)
	case !placed:
		return false
	case s.Key == MenuKey && target.OnRightClick != nil:
		h.choose(s, target.OnRightClick)
	case s.Key == Enter && h.focus == "", s.Key == Space && !bound:
		h.choose(s, target.OnClick)
	default:
		return false
	}
	return true
}

func (h *Host) tab() {
	stops := h.layout.Stops()
	if len(stops) == 0 {
		return
	}
	from := cmp.Or(h.focus, h.ring.name)
	i := slices.IndexFunc(stops, func(s Stop) bool { return s.Name == from })
	if h.in.Shift {
		i = max(i, 0) + len(stops) - 1
	} else {
		i++
	}
	h.placeRing(stops[i%len(stops)])
}

// moveRing goes to the nearest stop one way. With Shift it goes to things that
// are not lit as well, to read their tooltips or open their menus.
func (h *Host) moveRing(way render.Point) {
	stops := h.layout.Stops()
	if h.in.Shift {
		stops = h.layout.stopsWhere(func(*Target) bool { return true })
	}
	best, least := -1, math.Inf(1)
	for i, s := range stops {
		by := s.At.Sub(h.ring.at)
		ahead, aside := by.X*way.X+by.Y*way.Y, math.Abs(by.X*way.Y-by.Y*way.X)
		cost := ahead + 3*aside
		if s.Name != h.ring.name && ahead > 2 && cost < least {
			best, least = i, cost
		}
	}
	if best >= 0 {
		h.placeRing(stops[best])
	}
}

func (h *Host) placeRing(s Stop) {
	h.ring.on, h.ring.name, h.ring.at, h.focus = true, s.Name, s.At, ""
	for _, f := range h.layout.fields {
		if f.Name == s.Name {
			h.focus = f.Name
			f.state.SelectAll()
		}
	}
	if area, ok := h.layout.Find(s.scroll); ok && s.scroll != "" && s.Visible().H < s.Rect.H {
		h.run(func() { area.OnWheel(render.Pt(0, (area.Rect.Center().Y-s.Rect.Center().Y)/NotchHeight)) })
	}
}

// turnPage scrolls the area that holds the focus, or else the topmost.
func (h *Host) turnPage(k Key) {
	focused, _ := h.layout.Find(h.ring.name)
	area, ok := h.layout.topmost(func(t *Target) bool {
		return t.scrolls && (focused.scroll == "" || t.Name == focused.scroll)
	})
	if !ok {
		return
	}
	notches := 0.8 * area.Rect.H / NotchHeight
	if k == PageDown {
		notches = -notches
	}
	h.run(func() { area.OnWheel(render.Pt(0, notches)) })
}

// choose acts on what has the focus, unless the focus has only just come there by itself.
func (h *Host) choose(s Stroke, do func()) {
	if s.Repeat || h.ring.since != 0 && h.in.Now-h.ring.since < EnterGuard {
		return
	}
	h.ring.before = map[string]bool{}
	for _, stop := range h.layout.Stops() {
		h.ring.before[stop.Name] = true
	}
	h.clicked, h.tipUsed = click{}, true
	h.run(do)
}

// followRing keeps the focus on its target as that moves. After a choice, or
// when its target goes, it finds what is to be chosen next. It reports whether it moved.
func (h *Host) followRing() bool {
	r := &h.ring
	if !r.on {
		return false
	}
	was, before := r.name, r.before
	r.before = nil
	if before != nil {
		if next, ok := h.nextStop(func(s Stop) bool { return !before[s.Name] }); ok {
			r.name, r.at, r.since = next.Name, next.At, h.in.Now
			return true
		}
	}
	if t, ok := h.layout.Find(r.name); ok && r.name != "" {
		if stop, ok := h.layout.stop(t); ok {
			r.at = stop.At
			return false
		}
	}
	r.name = ""
	if next, ok := h.nextStop(func(Stop) bool { return true }); ok {
		r.name, r.at, r.since = next.Name, next.At, h.in.Now
	}
	return r.name != was
}

// nextStop returns the main button, if it is among some stops, or else the nearest
// that is lit. Only in a menu or a dialog will any other control do.
func (h *Host) nextStop(among func(Stop) bool) (next Stop, ok bool) {
	for _, s := range h.layout.Stops() {
		switch {
		case !among(s):
		case s.Name == h.layout.main.name:
			return s, true
		case !s.lit() && !h.layout.modal:
		case !ok || s.At.Dist(h.ring.at) < next.At.Dist(h.ring.at):
			next, ok = s, true
		}
	}
	return next, ok
}

// buildRing draws the focus in light on dark, so that it shows on anything.
func (b *Builder) buildRing() {
	t, ok := b.layout.Find(b.host.ring.name)
	if !ok || t.Name == "" || t.Visible().Empty() {
		return
	}
	r, radius := t.Visible().Inset(-3), 6.0
	if t.Shape != nil {
		r, radius = render.Around(b.host.ring.at, 34, 34), 17
	}
	b.Add(
		render.Box{Rect: r.Inset(-2), Ink: render.InkShadow, Radius: radius + 2, Stroke: 6},
		render.Box{Rect: r, Ink: render.InkPlain, Radius: radius, Stroke: 2.5},
	)
}
