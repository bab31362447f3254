package kittest

import (
	"fmt"

	"triumph/render"
)

// placed is something drawn, and its place in the drawing order.
type placed struct {
	rect  render.Rect
	text  string
	order int
}

type checker struct {
	screen                  render.Rect
	order                   int
	texts, controls, covers []placed
	panels                  []placed
	faults                  []string
}

// Faults lists what is wrong with a frame: text that is clipped, runs over the
// edge of its panel or overlaps other text, and controls that overlap or are
// off the screen. What a later panel covers is not at fault, nor what has
// merely scrolled or panned out of view.
func Faults(f *render.Frame) []string {
	c := checker{screen: render.R(0, 0, f.Size.X, f.Size.Y)}
	f.Walk(func(item render.Item, clip render.Rect) {
		c.order++
		shown := placed{rect: item.Bounds().Intersect(clip), order: c.order}
		switch item.(type) {
		case render.Panel:
			c.panels = append(c.panels, shown)
			c.covers = append(c.covers, shown)
		case render.Dim, render.Card, render.MapKey, render.Backdrop:
			c.covers = append(c.covers, shown)
		case render.Button, render.Tab, render.Checkbox, render.Slider, render.Field:
			c.control(item, clip)
		}
		if t, ok := render.TextOf(item); ok && t.Fade < 1 {
			_, tag := item.(render.Tag)
			c.text(t, clip, tag || t.Halo)
		}
	})
	return c.faults
}

func (c *checker) fault(format string, args ...any) {
	c.faults = append(c.faults, fmt.Sprintf(format, args...))
}

// cut reports whether r is cut by the screen's edge, or by the side of a clip.
func (c *checker) cut(r, clip render.Rect) bool {
	if clip == c.screen {
		return !c.screen.Covers(r)
	}
	return !clip.Empty() && (r.X < clip.X-0.5 || r.Right() > clip.Right()+0.5)
}

func (c *checker) control(item render.Item, clip render.Rect) {
	t, _ := render.TextOf(item)
	p := placed{item.Bounds().Intersect(clip), fmt.Sprintf("%T %q", item, t.Text), c.order}
	if c.cut(item.Bounds(), clip) {
		c.fault("%s at %v is off the screen", p.text, item.Bounds())
	}
	c.controls = c.apart(c.controls, p)
}

func (c *checker) text(t render.Text, clip render.Rect, onMap bool) {
	bounds := t.Bounds()
	p := placed{bounds.Intersect(clip), fmt.Sprintf("text %q", t.Text), c.order}
	switch {
	case onMap:
	case !t.Box.Inset(-0.5).Covers(bounds):
		c.fault("%s needs %.0f by %.0f and has %.0f by %.0f", p.text, bounds.W, bounds.H, t.Box.W, t.Box.H)
	case c.cut(bounds, clip):
		c.fault("%s at %v is cut off", p.text, bounds)
	case c.spills(p.rect):
		c.fault("%s at %v runs over the edge of its panel", p.text, bounds)
	}
	c.texts = c.apart(c.texts, p)
}

func (c *checker) spills(r render.Rect) bool {
	for i := len(c.panels) - 1; i >= 0; i-- {
		if panel := c.panels[i].rect; panel.Overlaps(r.Inset(0.5)) {
			return !panel.Inset(-0.5).Covers(r)
		}
	}
	return false
}

// apart adds p to others, with a fault for each that it overlaps.
func (c *checker) apart(others []placed, p placed) []placed {
	for _, q := range others {
		if both := p.rect.Inset(0.5).Intersect(q.rect.Inset(0.5)); !both.Empty() && !c.covered(both, q.order) {
			c.fault("%s overlaps %s at %v", p.text, q.text, both)
		}
	}
	return append(others, p)
}

func (c *checker) covered(r render.Rect, after int) bool {
	for _, cover := range c.covers {
		if cover.order > after && cover.rect.Covers(r) {
			return true
		}
	}
	return false
}
