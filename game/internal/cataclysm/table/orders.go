package table

import (
	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// orders answers for people what their standing orders answer (14).
type orders struct {
	*Table
	given rules.ByIdeology[rules.Orders]
	// mustAsk says that the decision on show was come back to, by undo or from a save, so no order may take it away.
	mustAsk bool
	// hinted says that a hint is up, whose later steps may be for the seat's other powers.
	hinted bool
	// chosen is a power that was told to interrupt while another of its seat was being asked.
	chosen rules.Power
}

func (o *orders) of(p rules.Power) *rules.Orders { return &o.given[p.Ideology()] }

func (o *orders) observe(fresh []rules.Event, cut bool) {
	for _, i := range rules.Ideologies {
		o.given[i].Observe(o.s, fresh)
	}
	o.mustAsk = cut || o.hinted && len(fresh) == 0 && o.chosen == rules.Nobody && o.s.Pending().Step == rules.Interrupting
	if o.chosen != rules.Nobody && len(fresh) > 0 { // somebody else got in first
		o.of(o.chosen).Pressed |= rules.Only(o.chosen)
		o.chosen = rules.Nobody
	}
	if a, ordered := o.ordered(); ordered && a.Verb == rules.Pass && len(fresh) > 0 {
		o.story.pause()
	}
}

// ordered returns the answer that a person has left for the pending decision.
func (o *orders) ordered() (rules.Action, bool) {
	task := o.s.Pending()
	switch {
	case !o.plays(task.Power) || o.mustAsk:
		return rules.Action{}, false
	case task.Step == rules.Interrupting && task.Power == o.chosen:
		return rules.Action{Verb: rules.Interrupt}, true
	}
	return o.of(task.Power).Answer(o.s)
}

func (o *orders) answer() bool {
	a, ordered := o.ordered()
	if !ordered {
		return false
	}
	if a.Verb == rules.Interrupt {
		o.chosen = rules.Nobody
	}
	return o.seat.Apply(o.s.Format(a))
}

// ready lists the powers of the deciding seat that are yet to be offered this chance to interrupt.
func (o *orders) ready() (powers []rules.Power) {
	task, reached := o.s.Pending(), false
	for _, p := range o.s.Order(task.Power.Ideology().Powers() & o.s.Active()) {
		reached = reached || p == task.Power
		if reached && p != rules.Nobody && o.s.MayInterrupt(p) {
			powers = append(powers, p)
		}
	}
	return powers
}

// answered notes a person's own answer. One answer to an interrupt serves for all the seat's powers.
func (o *orders) answered(a rules.Action) {
	if o.s.Pending().Step == rules.Interrupting && a.Verb == rules.Pass {
		for _, p := range o.ready() {
			o.of(p).Asked(p)
		}
	}
}

// interrupt plays a ready power's reserve, passing for those of its seat that are asked before it.
func (o *orders) interrupt(p rules.Power) {
	if p == o.s.Pending().Power {
		o.click(use(rules.Interrupt))
		return
	}
	o.chosen = p
	if o.click(use(rules.Pass)); o.mustAsk || o.seat.Refusal().Text != "" {
		o.chosen = rules.Nobody
	}
}

// press is a power's Interrupt button.
func (o *orders) press(p rules.Power) {
	if o.asked() && o.s.Pending().Step == rules.Interrupting {
		for _, ready := range o.ready() {
			if ready == p {
				o.interrupt(p)
				return
			}
		}
	}
	o.of(p).Pressed ^= rules.Only(p)
}

var standingOrders = []struct {
	order     rules.Standing
	name, tip string
}{
	{rules.WakeMe, "Wake me", "Pass, but ask when something happens to this power."},
	{rules.PlayNext, "Play next", "Interrupt at the first chance."},
	{rules.Hold, "Hold", "Always pass."},
	{rules.AlwaysAsk, "Always ask", "Ask before every draw."},
}

func (o *orders) menu(p rules.Power) []kit.MenuItem {
	given := o.of(p)
	item := func(label, tip string, on bool, do func()) kit.MenuItem {
		item := kit.MenuItem{Label: label, Tip: tip, OnClick: do}
		if on {
			item.Icon = render.SymbolCheck
		}
		return item
	}
	var items []kit.MenuItem
	for _, s := range standingOrders {
		items = append(items, item(s.name, s.tip, given.Standing[p] == s.order, func() { given.Standing[p] = s.order }))
	}
	return append(items, kit.MenuItem{},
		item("Ask where gains go", "Otherwise a new flag or offensive fills an empty reserve, or else goes into the cup.",
			given.AskStowing, func() { given.AskStowing = !given.AskStowing }),
		item("Ask about opportunities", "Otherwise every diplomatic opportunity is tried.",
			given.AskOpportunity, func() { given.AskOpportunity = !given.AskOpportunity }))
}
