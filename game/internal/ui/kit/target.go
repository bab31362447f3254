package kit

import (
	"slices"

	"triumph/render"
)

// Target is a part of the screen that answers the pointer. The one added last
// is on top.
type Target struct {
	Name  string // unique on the screen, and the same from one build to the next
	Label string
	Rect  render.Rect
	// Shape, if set, narrows Rect to the points for which it is true. Spot is
	// then a point inside, for tests to click.
	Shape func(render.Point) bool
	Spot  render.Point
	Tip   string // shown after a short hover, even when Disabled
	Data  any    // the screen's own; tests can read it
	// Lit lets the keyboard's focus come to a thing that has no Data. One that has needs no more.
	Lit bool
	// Guarded makes it ignore, as a button does, the rest of a double click that began on something else.
	Guarded bool

	Disabled     bool
	OnClick      func()
	OnRefused    func() // a click while Disabled
	OnRightClick func() // without one, a right click acts as Escape
	OnDrag       func(Drag)
	OnWheel      func(notches render.Point)

	// The wheel reaches the first target down that wants it, and so does a drag
	// that starts on a DragThrough target. Neither passes a Solid one.
	DragThrough, Solid bool

	clip    render.Rect
	scroll  string // the scroll area that holds it
	instant bool   // its drag starts with the press
	control bool   // the focus comes to it after the lit things
	scrolls bool
	onNudge func(way float64) // the left and right arrows, while it has the focus
	meaning string            // of a button: what pressing it would do
}

// Visible is the part of Rect that is not clipped away.
func (t Target) Visible() render.Rect { return t.Rect.Intersect(t.clip) }

// ScrollArea names the scroll area that the target lies in, if any.
func (t Target) ScrollArea() string { return t.scroll }

func (t Target) contains(p render.Point) bool {
	return t.Rect.Contains(p) && t.clip.Contains(p) && (t.Shape == nil || t.Shape(p))
}

// Layout is a built screen: what shows, and what answers.
type Layout struct {
	Frame   render.Frame
	Targets []Target // from bottom to top, without those under a modal layer

	keys    map[Key]binding
	main    mainButton
	fields  []fieldBinding
	onInput func() bool

	stops       []Stop // worked out when first needed
	modal       bool
	holdsArrows bool // the screen asks whether they are down, as a map that pans does
}

type binding struct {
	do      func()
	repeats bool
}

// mainButton is what Enter presses.
type mainButton struct {
	name   string
	prompt string
	press  func()
}

// Find returns the target with a name.
func (l *Layout) Find(name string) (Target, bool) {
	return l.topmost(func(t *Target) bool { return t.Name == name })
}

// At returns the topmost target at a point.
func (l *Layout) At(p render.Point) (Target, bool) {
	return l.topmost(func(t *Target) bool { return t.contains(p) })
}

func (l *Layout) topmost(wanted func(*Target) bool) (Target, bool) {
	for i := range slices.Backward(l.Targets) {
		if wanted(&l.Targets[i]) {
			return l.Targets[i], true
		}
	}
	return Target{}, false
}

// Texts returns every line of text that shows, in drawing order.
func (l *Layout) Texts() []string {
	var lines []string
	l.Frame.Walk(func(item render.Item, clip render.Rect) {
		if t, ok := render.TextOf(item); ok && t.Bounds().Overlaps(clip) {
			lines = append(lines, t.Text)
		}
	})
	return lines
}
