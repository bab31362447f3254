package kit

import (
	"slices"

	"triumph/render"
)

// still is a screen's latest picture, without its tooltips, menus and notices.
type still struct {
	size  render.Point
	items []render.Item // nil if the screen was itself drawn over another
}

// Beneath draws the screen that this one was opened over, as it last looked. It
// reports false if that is the first screen, or was last built at another size.
func (b *Builder) Beneath() bool {
	b.overlay = true
	for _, s := range slices.Backward(b.stills[1:max(1, len(b.stills)-1)]) {
		if s.items == nil {
			continue
		}
		if s.size == b.host.in.Size {
			b.Add(s.items...)
		}
		return s.size == b.host.in.Size
	}
	return false
}

// buildTop builds the screen that shows, and keeps its picture.
func (b *Builder) buildTop() {
	top := len(b.stack) - 1
	if top < 0 {
		return
	}
	b.stack[top].Build(b)
	// A screen that left the stack as it was built has no place any more.
	if top == len(b.stack)-1 && !b.overlay {
		b.stills[top] = still{b.host.in.Size, slices.Clip(b.layout.Frame.Items)}
	}
}
