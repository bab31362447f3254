package kit

import (
	"slices"
	"time"

	"triumph/render"
)

// Screen is one page of the program. Build may run several times for one
// picture, so it should move things on by Builder.Now and not by counting calls.
// A screen that is also an io.Closer is closed when it leaves the stack.
type Screen interface {
	Build(b *Builder)
}

// ScreenFunc makes a Screen of a function.
type ScreenFunc func(b *Builder)

// Build implements Screen.
func (f ScreenFunc) Build(b *Builder) { f(b) }

// Builder collects a screen's picture and targets, from back to front. Its
// questions (Now, Pointer, Shift) stay current, so callbacks may ask them too.
type Builder struct {
	*Env
	// OnPaper makes the builder's own text dark, for a Paper panel.
	OnPaper bool

	host   *Host
	layout *Layout
	items  *[]render.Item
	clip   render.Rect
	scroll string
	later  []func()

	overlay bool // the screen is drawn over another
}

// Bounds is the whole screen.
func (b *Builder) Bounds() render.Rect { return render.R(0, 0, b.host.in.Size.X, b.host.in.Size.Y) }

// Now is the time since the program started.
func (b *Builder) Now() time.Duration { return b.host.in.Now }

// Pointer is where the pointer is, or the keyboard's focus while that shows.
func (b *Builder) Pointer() render.Point { return b.host.point() }

// Shift reports whether a shift key is down.
func (b *Builder) Shift() bool { return b.host.in.Shift }

// DoubleClick reports, to an OnClick, whether it is the second of a quick pair on its target.
func (b *Builder) DoubleClick() bool { return b.host.clicked.second }

// Held reports whether a key is down, and is not being typed into a field or moving the focus.
func (b *Builder) Held(k Key) bool {
	if _, arrow := arrows[k]; arrow {
		b.layout.holdsArrows = true
		if b.host.ring.name != "" {
			return false
		}
	}
	return b.host.focus == "" && slices.Contains(b.host.in.Held, k)
}

// Hovered names the target under the pointer; during a drag, what it is over.
func (b *Builder) Hovered() string { return b.host.hover }

// WakeIn asks to be built again within d. An animation asks for 0 on every build.
func (b *Builder) WakeIn(d time.Duration) { b.host.wakeAt = min(b.host.wakeAt, b.Now()+d) }

// Again asks to be built once more before anything is drawn, because this build
// learned something, such as a height, that it needed earlier.
func (b *Builder) Again() { b.host.again = true }

// Add draws items.
func (b *Builder) Add(items ...render.Item) { *b.items = append(*b.items, items...) }

// Shows reports whether any of r is within the current clip.
func (b *Builder) Shows(r render.Rect) bool { return r.Overlaps(b.clip) }

// Target adds a target, and returns how it stands, to draw it by.
func (b *Builder) Target(t Target) render.State {
	t.clip, t.scroll = b.clip, b.scroll
	if t.Guarded {
		t.meaning = t.Name
	}
	b.layout.Targets = append(b.layout.Targets, t)
	h := b.host
	switch {
	case t.Disabled:
		return render.Disabled
	case t.Name == "":
		return 0
	case h.press.name == t.Name && (h.hover == t.Name || h.press.dragging):
		return render.Hovered | render.Pressed
	case h.hover == t.Name && !h.press.dragging:
		return render.Hovered
	}
	return 0
}

// Panel draws a surface that keeps the pointer from what lies beneath.
func (b *Builder) Panel(r render.Rect, s render.Surface) {
	b.Add(render.Panel{Rect: r, Surface: s})
	b.Target(Target{Rect: r, Solid: b.scroll == ""})
}

// Tip gives a rectangle a tooltip.
func (b *Builder) Tip(name string, r render.Rect, tip string) {
	b.Target(Target{Name: name, Rect: r, Tip: tip, DragThrough: true})
}

// Clip confines what build adds, pictures and targets alike, to r.
func (b *Builder) Clip(r render.Rect, build func()) {
	outer, outerClip := b.items, b.clip
	clip := render.Clip{Rect: r}
	b.items, b.clip = &clip.Items, r.Intersect(outerClip)
	build()
	b.items, b.clip = outer, outerClip
	b.Add(clip)
}

// Later builds something after the rest of the screen: on top, and unclipped.
func (b *Builder) Later(build func()) { b.later = append(b.later, build) }

// Modal shuts off every target and key added so far. A click that misses what
// is added next calls outside, which may be nil.
func (b *Builder) Modal(outside func()) {
	*b.layout = Layout{Frame: b.layout.Frame, modal: true}
	b.Target(Target{Name: "outside", Rect: b.Bounds(), Solid: true, OnClick: outside})
}

// Key makes a key do something. The last binding wins. A right click that
// nothing wants counts as Escape.
func (b *Builder) Key(k Key, do func()) { b.bind(k, binding{do: do}) }

// RepeatKey is Key for something that goes on while the key is held.
func (b *Builder) RepeatKey(k Key, do func()) { b.bind(k, binding{do: do, repeats: true}) }

func (b *Builder) bind(k Key, to binding) {
	if b.layout.keys == nil {
		b.layout.keys = map[Key]binding{}
	}
	b.layout.keys[k] = to
}

// Intercept shows every click and every Enter, Space or Escape to first before
// anything else has it. If first returns true, that is the end of it.
func (b *Builder) Intercept(first func() bool) { b.layout.onInput = first }

// GuardEnter makes the main button ignore Enter for a moment, as a new one does.
func (b *Builder) GuardEnter() { b.host.promptAt = b.Now() }

// Find returns a target that has been added so far.
func (b *Builder) Find(name string) (Target, bool) { return b.layout.Find(name) }

// At returns the topmost target so far at a point.
func (b *Builder) At(p render.Point) (Target, bool) { return b.layout.At(p) }

// FindFunc returns the topmost target so far that is wanted.
func (b *Builder) FindFunc(wanted func(*Target) bool) (Target, bool) { return b.layout.topmost(wanted) }
