// Package choice turns clicks into actions. A table says which clicks make each legal action; this
// keeps those made so far, and tells what should glow next. So only what the rules allow ever glows.
package choice

import (
	"slices"
	"strings"

	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// Spot is something to click, and the name of its target: a kind, and the ids of what it is.
type Spot string

// SpotOf joins a kind and its ids.
func SpotOf(parts ...string) Spot { return Spot(strings.Join(parts, "/")) }

// Parts is the reverse of [SpotOf].
func (s Spot) Parts() []string { return strings.Split(string(s), "/") }

// Kind returns the first part.
func (s Spot) Kind() string {
	kind, _, _ := strings.Cut(string(s), "/")
	return kind
}

// Way is an action, and the clicks that make it. No way's clicks may begin another's.
type Way[A any] struct {
	Action A
	Clicks []Spot
	// Quiet keeps its first click from glowing, for what is always possible and seldom wanted.
	Quiet bool
}

// Choice is the clicks made towards an action.
type Choice[A any] struct {
	Ways []Way[A] // every legal action
	Made []Spot
	Lit  map[Spot]A // the next clicks, each with the first action that it leads to
	// Pointed is the next clicks that a hint or a guide asks for.
	Pointed []Spot
}

// Cancel forgets the clicks made.
func (c *Choice[A]) Cancel() { c.Made = nil }

// After returns the ways that begin with some clicks.
func (c *Choice[A]) After(made ...Spot) []Way[A] {
	var ways []Way[A]
	for _, w := range c.Ways {
		if len(w.Clicks) >= len(made) && slices.Equal(w.Clicks[:len(made)], made) {
			ways = append(ways, w)
		}
	}
	return ways
}

// Light works out what glows in this build: nothing, unless somebody is asked. Pointed is
// the actions to point the way to, as format writes them.
func (c *Choice[A]) Light(asked bool, pointed []string, format func(A) string) {
	c.Lit, c.Pointed = map[Spot]A{}, nil
	if !asked {
		return
	}
	for _, w := range c.After(c.Made...) {
		next := w.Clicks[len(c.Made)]
		if !c.IsLit(next) && (!w.Quiet || len(c.Made) > 0) {
			c.Lit[next] = w.Action
		}
		if len(pointed) > 0 && slices.Contains(pointed, format(w.Action)) {
			c.Pointed = append(c.Pointed, next)
		}
	}
}

// IsLit reports whether a spot is one of the next clicks.
func (c *Choice[A]) IsLit(s Spot) bool {
	_, lit := c.Lit[s]
	return lit
}

// Offer makes a target stand for a spot. It returns its glow, which is usual if it is merely lit.
func (c *Choice[A]) Offer(target *kit.Target, s Spot, usual render.Glow, click func(Spot)) render.Glow {
	target.Name, target.OnClick = string(s), func() { click(s) }
	if c.IsLit(s) {
		target.Data = s
	}
	switch {
	case slices.Contains(c.Made, s):
		return render.GlowSelected
	case slices.Contains(c.Pointed, s):
		return render.GlowHint
	case c.IsLit(s):
		return usual
	}
	return render.NoGlow
}

// Click takes a spot back if it is among the clicks made, and otherwise adds it to them or begins again
// with it. It returns the ways that are left, unless it took one back; ok is false if the spot leads nowhere.
func (c *Choice[A]) Click(s Spot) (ways []Way[A], ok bool) {
	if i := slices.Index(c.Made, s); i >= 0 && !c.IsLit(s) {
		c.Made = c.Made[:i]
		return nil, true
	}
	for _, made := range [][]Spot{append(slices.Clone(c.Made), s), {s}} {
		if ways := c.After(made...); len(ways) > 0 {
			c.Made = made
			return ways, true
		}
	}
	return nil, false
}

// Settle makes for the player each next click that is the only one and that skip allows. If that
// leaves an action with all its clicks made, it returns it and begins afresh.
func (c *Choice[A]) Settle(skip func(Spot) bool) (action A, whole bool) {
	for {
		ways, n := c.After(c.Made...), len(c.Made)
		if len(ways[0].Clicks) == n {
			c.Made = nil
			return ways[0].Action, true
		}
		next := ways[0].Clicks[n]
		if !skip(next) || slices.ContainsFunc(ways, func(w Way[A]) bool { return w.Clicks[n] != next }) {
			return action, false
		}
		c.Made = append(c.Made, next)
	}
}

// BuildArrow points at the next click that is asked for. If the clicks
// so far lead elsewhere, that is the target named "cancel". Build it last.
func (c *Choice[A]) BuildArrow(b *kit.Builder) {
	name := "cancel"
	if len(c.Pointed) > 0 {
		name = string(c.Pointed[0])
	}
	target, shown := b.Find(name)
	if !shown {
		return
	}
	// It comes from outside, at a corner that leaves it on the screen, so that it covers none of its target.
	inside, tail := target.Rect.Inset(5), render.Pt(30, 30)
	tip := render.Pt(inside.Right(), inside.Bottom())
	if tip.X+tail.X > b.Bounds().W {
		tip.X, tail.X = inside.X, -tail.X
	}
	if tip.Y+tail.Y > b.Bounds().H {
		tip.Y, tail.Y = inside.Y, -tail.Y
	}
	if target.Shape != nil {
		tip = target.Spot
	}
	b.Add(render.Route{Points: []render.Point{tip.Add(tail), tip}, Glow: render.GlowHint})
}
