package kit

import (
	"slices"
	"time"
	"unicode"

	"triumph/render"
)

// dragSlack is how far a press may wander and still be a click.
const dragSlack = 5

// DoubleClickTime is the longest between the clicks of a pair.
const DoubleClickTime = 450 * time.Millisecond

// click is the latest click on a target.
type click struct {
	name    string
	at      time.Duration
	on      render.Point
	meaning string // if the target was a button
	second  bool
}

// Misfires reports whether a click now would be the rest of a double click that
// began on something other than the button that is under the pointer.
func (h *Host) Misfires() bool {
	t, _ := h.layout.At(h.in.Pointer)
	first := h.clicked
	return t.meaning != "" && t.meaning != first.meaning && first.name != "" &&
		h.soonAfter(first) && h.in.Pointer.Dist(first.on) <= dragSlack
}

// soonAfter reports whether a click read now may have come quickly after another. It came at
// some time since the last step, and on a slow machine that was long ago.
func (h *Host) soonAfter(first click) bool { return h.lookedAt-first.at < DoubleClickTime }

// press is a mouse button that is down.
type press struct {
	button   Buttons
	name     string // the target that it went down on, or that has its drag
	from     render.Point
	onDrag   func(Drag)
	dragName string
	dragging bool
}

func (h *Host) pointer(moved render.Point) {
	in := h.in
	if moved != (render.Point{}) || in.Press != 0 {
		h.ring = ring{}
	}
	if moved != (render.Point{}) && h.tipWaits {
		h.tipWaits, h.hoverAt = false, in.Now
	}
	if in.Wheel != (render.Point{}) {
		t, _ := h.layout.topmost(func(t *Target) bool { return (t.OnWheel != nil || t.Solid) && t.contains(in.Pointer) })
		if t.OnWheel != nil {
			h.run(func() { t.OnWheel(in.Wheel) })
		}
	}
	h.move(moved)
	// A button that was down already must have gone up before it went down again.
	early := in.Release & h.press.button
	if early != 0 {
		h.release()
	}
	for _, button := range []Buttons{LeftButton, MiddleButton} {
		if in.Press&button != 0 {
			h.down(button)
		}
	}
	if in.Release&^early&h.press.button != 0 {
		h.release()
	}
	if in.Press&RightButton != 0 {
		h.rightClick()
	}
}

func (h *Host) down(button Buttons) {
	h.endDrag(true)
	at := h.in.Pointer
	t, _ := h.layout.At(at)
	if t.Name != h.focus {
		h.focus = ""
	}
	h.press = press{button: button, name: t.Name, from: at}
	dragged, _ := h.layout.topmost(func(t *Target) bool {
		wants := t.OnDrag != nil && !t.Disabled && (button == LeftButton || t.OnWheel != nil)
		return (wants || t.Solid || !t.DragThrough && button == LeftButton) && t.contains(at)
	})
	if !dragged.Disabled {
		h.press.onDrag, h.press.dragName = dragged.OnDrag, dragged.Name
	}
	if dragged.instant && h.press.onDrag != nil {
		h.press.dragging = true
		h.drag(Drag{Start: true})
	}
}

func (h *Host) move(by render.Point) {
	p := &h.press
	switch {
	case p.onDrag == nil || by == render.Point{}:
	case p.dragging:
		h.drag(Drag{By: by})
	case h.in.Pointer.Dist(p.from) > dragSlack:
		p.dragging, p.name = true, p.dragName
		h.drag(Drag{By: h.in.Pointer.Sub(p.from), Start: true})
	}
}

// drag prefers the target's newest callback, but a target that has gone, such
// as a block that was lifted off the map, keeps its drag.
func (h *Host) drag(d Drag) {
	if t, ok := h.layout.Find(h.press.dragName); ok && t.OnDrag != nil {
		h.press.onDrag = t.OnDrag
	}
	d.From, d.At = h.press.from, h.in.Pointer
	h.findHover()
	h.press.onDrag(d)
}

// endDrag lets go of the button and reports whether it was dragging.
func (h *Host) endDrag(cancelled bool) bool {
	dragging := h.press.dragging
	if dragging {
		h.run(func() { h.drag(Drag{Done: true, Cancelled: cancelled}) })
	}
	h.press = press{}
	return dragging
}

func (h *Host) release() {
	p := h.press
	if h.endDrag(false) || p.button != LeftButton || h.intercepted() {
		return
	}
	switch t, ok := h.layout.At(h.in.Pointer); {
	case !ok || t.Name != p.name || h.Misfires():
	case t.Disabled:
		h.run(t.OnRefused)
	default:
		second := t.Name == h.clicked.name && h.soonAfter(h.clicked)
		h.clicked = click{name: t.Name, at: h.in.Now, on: h.in.Pointer, meaning: t.meaning, second: second}
		h.tipUsed, h.tipWaits = t.OnClick != nil, t.OnClick != nil
		h.run(t.OnClick)
	}
}

func (h *Host) rightClick() {
	if h.endDrag(true) {
		return
	}
	if t, _ := h.layout.At(h.in.Pointer); t.OnRightClick != nil {
		h.run(t.OnRightClick)
		return
	}
	h.stroke(Stroke{Key: Escape})
}

func (h *Host) intercepted() bool {
	taken := false
	if first := h.layout.onInput; first != nil {
		taken = first()
	}
	return taken
}

func (h *Host) keyboard() {
	if f, ok := h.focused(); ok && h.in.Text != "" {
		h.run(func() { f.edited(func() { f.state.insert(h.in.Text, f.Max) }) })
	} else {
		for _, r := range h.in.Text {
			if !unicode.IsLetter(r) && r != ' ' { // those come as strokes
				h.stroke(Stroke{Key: Key(r)})
			}
		}
	}
	for _, s := range h.in.Strokes {
		if !h.fieldStroke(s) {
			h.stroke(s)
		}
	}
}

func (h *Host) stroke(s Stroke) {
	h.tipWaits = true
	if s.Key == Escape && h.endDrag(true) {
		return
	}
	if !s.Repeat && slices.Contains([]Key{Enter, Space, Escape}, s.Key) && h.intercepted() {
		h.promptAt = h.in.Now
		return
	}
	if h.ringStroke(s) {
		return
	}
	if main := h.layout.main; s.Key == Enter && main.press != nil {
		if !s.Repeat && h.in.Now-h.promptAt >= EnterGuard {
			h.run(main.press)
		}
		return
	}
	if bound := h.layout.keys[s.Key]; bound.repeats || !s.Repeat {
		h.run(bound.do)
	}
}
