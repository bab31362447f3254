package table

import (
	"cmp"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules/board"
)

// A layer is something about a power that the map can outline.
type layer struct {
	name, tip string
	key       kit.Key
	// areas returns those to outline as good, and those to outline as bad or doubtful.
	areas func(*rules.State, rules.Power) (good, bad rules.AreaSet)
}

var layers = []layer{
	{"Interests", "Where it may try diplomacy, and where others' deeds provoke it.", "I", interests},
	{"Supply", "Where its lines of communication reach. Its land and units that are cut off are crossed.", "O", supply},
	{"Range", "Where its ships and aircraft can strike. Extended range is crossed.", "G", reach},
}

func interests(s *rules.State, p rules.Power) (good, bad rules.AreaSet) { return s.Interests(p), bad }

func supply(s *rules.State, p rules.Power) (good, bad rules.AreaSet) {
	good, bad = s.Supply(p), s.Controlled(p)
	for u := range s.UnitsOf(p) {
		bad = bad.With(s.Units[u].Area)
	}
	return good, bad.Minus(good)
}

func reach(s *rules.State, p rules.Power) (good, bad rules.AreaSet) {
	for u := range s.UnitsOf(p) {
		if kind := s.Units[u].Type; kind == rules.Fleet || kind == rules.AirForce {
			normal, extended := s.Range(u)
			good, bad = good.Or(normal), bad.Or(extended)
		}
	}
	return good, bad.Minus(good)
}

// overlay is the layer on show, and whose it is.
type overlay struct {
	layer *layer // nil for none
	power rules.Power
}

func (o *overlay) glows(s *rules.State) (glows []render.AreaGlow) {
	if o.layer == nil {
		return nil
	}
	good, bad := o.layer.areas(s, o.power)
	for a := range good.All() {
		glows = append(glows, render.AreaGlow{Area: board.AreaID(a), Glow: render.GlowGood})
	}
	for a := range bad.All() {
		glows = append(glows, render.AreaGlow{Area: board.AreaID(a), Glow: render.GlowBad})
	}
	return glows
}

// toggle shows a layer for the power that is acting, or puts it away.
func (o *overlay) toggle(l *layer, s *rules.State) {
	if o.layer == nil {
		o.power = cmp.Or(s.Pending().Power, s.Active().First())
	}
	if o.layer == l {
		l = nil
	}
	o.layer = l
}

func (o *overlay) buttons(b *kit.Builder, s *rules.State) []kit.Button {
	var items []kit.MenuItem
	for i := range layers {
		l := &layers[i]
		toggle := func() { o.toggle(l, s) }
		items = append(items, kit.MenuItem{Label: l.name, Tip: l.tip, Note: string(l.key), OnClick: toggle})
		b.Key(l.key, toggle)
	}
	items = append(items, kit.MenuItem{}, kit.MenuItem{Label: "No overlay", OnClick: func() { o.layer = nil }})
	button := kit.Button{
		Name: "overlay", Icon: render.SymbolLayers, Tip: "Show a power's interests, supply or range",
		OnClick: func() { b.OpenMenu(b.Pointer(), items...) },
	}
	if o.layer != nil {
		button.Label, button.Selected = o.layer.name+": "+words.Short(o.power), true
		button.Tip = o.layer.tip + "\nClick a power's card to see its own."
	}
	return []kit.Button{button}
}
