package table

import (
	"math"
	"slices"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// standingPass passes for the rest of a phase. Only public events stop it, so
// that its stopping tells rivals nothing.
type standingPass struct {
	phase                          rules.Date
	read                           int // public events looked at so far
	left                           int // passes
	ifCourted, ifAnyCourted, ifAny bool
}

// keepsPassing reports whether a standing pass answers a decision.
func (o *orders) keepsPassing(d rules.Decision) bool {
	p, public := &o.sides[d.Faction].pass, o.match.View(rules.Public)
	if p.left == 0 || p.phase != public.Date() || d.Kind != rules.Govern && d.Kind != rules.CommitCommand {
		return false
	}
	for _, e := range o.match.Events(rules.Public, p.read) {
		if p.read++; !d.Seat.Plays(e.Faction) && (p.ifAny && playsCard(e) || p.ifAnyCourted && playsCard(e) && e.Nation != 0 || p.ifCourted && courts(public, e, d.Faction)) {
			p.left = 0
		}
	}
	return p.left > 0
}

func playsCard(e rules.Event) bool {
	return slices.Contains([]rules.EventKind{
		rules.DiplomacyPlayed, rules.DiplomacyCancelled, rules.WildcardPlayed, rules.IndustryRaised,
		rules.TechAchieved, rules.TechVaulted, rules.SpyPlayed, rules.CommandCommitted,
	}, e.Kind)
}

// courts reports whether an event is a move on a neutral in which a faction has a stake.
func courts(v *rules.View, e rules.Event, f board.FactionID) bool {
	switch e.Kind {
	case rules.DiplomacyCancelled, rules.InfluenceLost, rules.CoupStaged:
		return e.Other == f
	case rules.DiplomacyPlayed, rules.WildcardPlayed:
		return v.Nation(e.Nation).Suitor == f
	}
	return false
}

// askStandingPass opens the dialog for a standing pass.
func (o *orders) askStandingPass() {
	d := o.view.Pending()
	order := standingPass{phase: o.view.Date(), read: len(o.match.Events(rules.Public, 0)), ifCourted: true, ifAnyCourted: true, ifAny: d.Kind == rules.CommitCommand}
	limited, times := false, 3
	shut := func() { o.dialog = nil }
	begin := func() {
		shut()
		order.left = either(limited, times-1, math.MaxInt)
		if o.submit(rules.Action{Verb: rules.Pass}) {
			o.sides[d.Faction].pass = order
		}
	}
	body := func(r render.Rect) {
		b := o.b
		b.Checkbox(kit.CutTop(&r, 30), kit.Checkbox{Name: "pass/any", Label: "a rival plays a card", On: order.ifAny, OnChange: func(on bool) { order.ifAny = on }})
		b.Checkbox(kit.CutTop(&r, 30), kit.Checkbox{
			Name: "pass/neutral", Label: "a rival courts any neutral", On: order.ifAnyCourted && d.Kind == rules.Govern, Disabled: d.Kind != rules.Govern,
			OnChange: func(on bool) { order.ifAnyCourted = on },
		})
		b.Checkbox(kit.CutTop(&r, 30), kit.Checkbox{
			Name: "pass/courted", Label: "a rival courts one of my neutrals", On: order.ifCourted && d.Kind == rules.Govern, Disabled: d.Kind != rules.Govern,
			OnChange: func(on bool) { order.ifCourted = on },
		})
		b.Checkbox(kit.CutLeft(&r, 210), kit.Checkbox{Name: "pass/times", Label: "I have passed " + words.Count(times, "time"), On: limited, OnChange: func(on bool) { limited = on }})
		b.ButtonsLeft(new(kit.Centered(r, r.W, 26)),
			kit.Button{Name: "pass/fewer", Icon: render.SymbolMinus, Disabled: times <= 2, OnClick: func() { times, limited = times-1, true }},
			kit.Button{Name: "pass/more", Icon: render.SymbolPlus, Disabled: times >= 20, OnClick: func() { times, limited = times+1, true }})
	}
	o.dialog = func() {
		o.b.Dialog(kit.Dialog{
			Title: "Keep passing", Text: "Pass each time that my turn comes in this phase, but stop and ask me once:", Body: body, Height: 120, OnCancel: shut,
			Buttons: []kit.Button{
				{Name: "dialog/no", Label: "Go back", OnClick: shut},
				{Name: "dialog/yes", Label: "Keep passing", Kind: render.ButtonMain, OnClick: begin},
			},
		})
	}
}
