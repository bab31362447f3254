package table

import (
	"math"
	"slices"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// standingPass passes for the rest of a phase, or of the year's seasons. Only
// public events stop it, so that its stopping tells rivals nothing.
type standingPass struct {
	phase   rules.Date
	allYear bool
	read    int // public events looked at so far
	left    int // passes

	ifCourted, ifAnyCourted, ifAny bool
}

// keepsPassing reports whether a standing pass will answer a faction's next turn.
func (o *orders) keepsPassing(f board.FactionID) bool {
	p, public := &o.sides[f].pass, o.viewOf(rules.Public)
	if now := public.Date(); p.left == 0 || now != p.phase && (!p.allYear || now.Year != p.phase.Year) {
		return false
	}
	for _, wrapped := range o.match.Events(match.Public, p.read) {
		p.read++
		if e := *blocks.Event(wrapped); !public.SeatOf(f).Plays(e.Faction) && p.stopsAt(public, e, f) {
			p.left = 0
		}
	}
	if public.Pending().Faction == f && o.b.Settings().Confirm && words.ForcedDiscards(public) > 0 {
		p.left = 0 // that pass is asked about first
	}
	return p.left > 0
}

func (p *standingPass) stopsAt(public *rules.View, e rules.Event, f board.FactionID) bool {
	return e.Kind == rules.CommandCommitted || playsCard(e) && (p.ifAny || p.ifAnyCourted && e.Nation != 0) ||
		p.ifCourted && courts(public, e, f)
}

func playsCard(e rules.Event) bool {
	return slices.Contains([]rules.EventKind{
		rules.DiplomacyPlayed, rules.DiplomacyCancelled, rules.WildcardPlayed, rules.IndustryRaised,
		rules.TechAchieved, rules.TechVaulted, rules.SpyPlayed, rules.LoyaltyRaised, rules.PartisanPlaced,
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

// beginPassing passes now, and leaves an order to go on doing so.
func (o *orders) beginPassing(order standingPass) {
	f, pass := o.view.Pending().Faction, rules.Action{Verb: rules.Pass}
	order.phase, order.read = o.view.Date(), len(o.match.Events(match.Public, 0))
	o.warnings.check(pass, func() {
		if o.submit(pass) {
			o.sides[f].pass = order
			o.seat.Hide()
		}
	})
}

// passButtons returns the buttons that save passing again and again.
func (o *orders) passButtons() []kit.Button {
	year := kit.Button{
		Name: "pass-year", Label: "Pass to next year", Icon: render.SymbolSkip,
		Tip:     "Pass for the rest of the year, unless somebody commits a command or courts one of my neutrals.",
		OnClick: func() { o.beginPassing(standingPass{allYear: true, left: math.MaxInt, ifCourted: true}) },
	}
	if o.view.Pending().Kind != rules.Govern {
		return []kit.Button{year}
	}
	return []kit.Button{
		{
			Name: "standing-pass", Label: "Pass until…", Icon: render.SymbolHourglass, OnClick: o.askStandingPass,
			Tip: "Keep passing in this phase, and choose what stops that.",
		},
		year,
	}
}

// askStandingPass opens the dialog for a standing pass in the government phase.
func (o *orders) askStandingPass() {
	const rowHeight, leastTimes, mostTimes = 30, 2, 20
	order := standingPass{left: math.MaxInt, ifCourted: true, ifAnyCourted: true}
	limited, times := false, 3
	body := func(r render.Rect) {
		tick := func(r render.Rect, name, label string, on *bool) {
			o.b.Checkbox(r, kit.Checkbox{Name: "pass/" + name, Label: label, On: *on, OnChange: func(to bool) { *on = to }})
		}
		tick(kit.CutTop(&r, rowHeight), "any", "a rival plays a card", &order.ifAny)
		tick(kit.CutTop(&r, rowHeight), "neutral", "a rival courts any neutral", &order.ifAnyCourted)
		tick(kit.CutTop(&r, rowHeight), "courted", "a rival courts one of my neutrals", &order.ifCourted)
		tick(kit.CutLeft(&r, 210), "times", "I have passed "+words.Count(times, "time"), &limited)
		change := func(by int) func() { return func() { times, limited = times+by, true } }
		o.b.ButtonsLeft(new(kit.Centered(r, r.W, 26)),
			kit.Button{Name: "pass/fewer", Icon: render.SymbolMinus, Disabled: times <= leastTimes, OnClick: change(-1)},
			kit.Button{Name: "pass/more", Icon: render.SymbolPlus, Disabled: times >= mostTimes, OnClick: change(1)})
	}
	begin := func() {
		if limited {
			order.left = times - 1
		}
		o.beginPassing(order)
	}
	o.seat.Open(func() {
		o.b.Dialog(kit.Dialog{
			Title: "Keep passing", Text: "Pass each time that my turn comes in this phase, but stop and ask me once:",
			Body: body, Height: 4 * rowHeight, OnCancel: o.seat.Shut, Buttons: o.seat.Answers("Keep passing", begin),
		})
	})
}

// passingBox says who has left a standing pass, which is no secret, and lets them take it back.
func (o *orders) passingBox() seat.Box {
	box := seat.Box{Name: "passing", Urgent: true}
	var names []string
	for _, f := range o.factions {
		spent := !o.sides[f.ID].pass.allYear && o.view.Pending().Kind == rules.DiscardDown
		if !o.keepsPassing(f.ID) || spent {
			continue
		}
		names = append(names, o.words.Faction(f.ID))
		box.Buttons = append(box.Buttons, kit.Button{
			Name: "passing/stop/" + f.Key, Icon: render.SymbolPause,
			Label:   either(o.hotSeat() || o.view.Seat().Factions().Len() > 1, "Ask "+o.words.Faction(f.ID)+" again", "Stop passing"),
			OnClick: func() { o.sides[f.ID].pass = standingPass{} },
		})
	}
	if names != nil {
		box.Spans = []kit.Span{{Text: "The game is passing for " + words.List(names) + ".", Style: render.Small}}
	}
	return box
}
