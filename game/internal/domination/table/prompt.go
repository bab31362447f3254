package table

import (
	"fmt"
	"slices"

	"triumph/game/internal/domination"
	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/choice"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
)

var doneLabels = map[rules.Step]string{
	rules.Exchanging: "Offer none", rules.Swapping: "Keep my hand", rules.Spying: "Do not spy",
	rules.Sabotaging: "Leave them", rules.Operating: "End turn", rules.Supplying: "End turn", rules.Striking: "End turn",
	rules.Shielding: "Save the Radar", rules.Reserving: "Discard the rest", rules.Bombarding: "Do not bombard",
}

func (t *Table) prompt() seat.Prompt {
	s := &t.view.State
	line := match.Line{Text: t.words.Prompt(t.view), Rule: words.StepRule(s.Step), Side: domination.SideOf(s.Actor)}
	if t.Watching() {
		return seat.Prompt{Line: t.words.Event(t.stage.Beats[0].Event)}
	}
	if !t.asked() {
		return seat.Prompt{Line: line}
	}
	line.Text = t.instruction()
	p := seat.Prompt{Line: line, Buttons: t.options()}
	switch {
	case s.Step == rules.Playing:
		p.Main = t.button("use/pass", "Pass")
	case s.Check(rules.Action{Verb: rules.Done}) == rules.Allowed:
		p.Main = t.button("use/done", doneLabels[s.Step])
		if t.nothingLeft() {
			p.Main.Kind = render.ButtonMain
		}
		if s.Step == rules.Operating && s.Turn.Points > 0 && s.HandSize(s.Actor) > 0 {
			p.Main.Label, p.Main.Tip = "End, saving 1 OP", "Of any OPs left over, one is added to your next card this year."
		}
	}
	return p
}

// nothingLeft reports whether ending the decision gives up nothing.
func (t *Table) nothingLeft() bool {
	useful := func(w way) bool { return w.Action.Verb != rules.Done && w.Action.Verb != rules.Disband }
	return t.view.Step == rules.Swapping || !slices.ContainsFunc(t.choice.Ways, useful)
}

// instruction says what to click next.
func (t *Table) instruction() string {
	s, made := &t.view.State, t.choice.Made
	who := ""
	if len(made) > 0 {
		who = t.board.Nations[s.Actor].Name + ": "
	}
	next := t.choice.After(made...)
	switch {
	case len(made) == 0 && s.Step == rules.Playing:
		return t.board.Nations[s.Actor].Name + ": click a card's OPs, its technology or its event."
	case len(made) == 0:
		return t.words.Task(s)
	}
	a := next[0].Action
	switch next[0].Clicks[len(made)].Kind() {
	case "card":
		return who + "choose the card that pays."
	case "power":
		return who + "choose the power."
	case "rocket":
		return who + "choose the rocket."
	case "unit":
		return who + "choose the Air Fleet."
	case "use":
		return who + "this " + t.words.Unit(a.Unit) + " can only be disbanded now."
	}
	switch {
	case a.Verb == rules.Strike, a.Verb == rules.Bombard:
		return who + "choose the target."
	case a.Verb == rules.Resist:
		return who + "choose where the Resistance rises."
	case s.Step == rules.Operating:
		return fmt.Sprintf("%schoose where the %s goes, for %s.", who, t.words.Unit(a.Unit), words.Count(s.Price(a), "OP"))
	}
	return who + "choose where the " + t.words.Unit(a.Unit) + " goes."
}

// button returns a button for a spot.
func (t *Table) button(s spot, label string) kit.Button {
	return kit.Button{Name: string(s), Label: label, OnClick: func() { t.click(s) }}
}

// options returns the buttons for what is chosen neither on the map nor on a card.
func (t *Table) options() (buttons []kit.Button) {
	s := &t.view.State
	add := func(s spot, label, tip string) {
		buttons = append(buttons, t.button(s, label))
		buttons[len(buttons)-1].Tip = tip
	}
	for p := range rules.Nobody {
		at := choice.SpotOf("power", t.board.Nations[p].ID)
		a := t.choice.Lit[at]
		switch {
		case !t.choice.IsLit(at):
		case a.Verb == rules.Tactic || !s.Mode.SharedHand:
			add(at, t.board.Nations[p].Name, "")
		case s.HandOf(p) == p:
			add(at, t.board.Teams[p.Team()].Name, "")
		}
	}
	for rocket := range t.board.Rockets.All() {
		if at := choice.SpotOf("rocket", t.board.Techs[rocket].ID); t.choice.IsLit(at) {
			add(at, t.board.Techs[rocket].Name, t.words.Tech(rocket))
		}
	}
	if t.choice.IsLit("use/disband") {
		add("use/disband", "Disband", "Take this unit off the board, free, so that it can be deployed again.")
	}
	if t.choice.IsLit("use/radar") {
		add("use/radar", "Use Radar", "Each Radar works once a year.")
	}
	if len(t.choice.Made) > 0 {
		return append(buttons, kit.Button{Name: "cancel", Label: "Cancel", Tip: "Esc", OnClick: t.choice.Cancel})
	}
	if n := t.board.AllyOf(s.Actor); s.Step == rules.Playing && s.Scenario.Joining && n != rules.NoNation &&
		s.Owner[n] == rules.Nobody && !s.Sides[s.Actor].LendLease {
		add("use/lend", "Lend-Lease", "Spend a card to bring "+t.words.Nation(n)+
			" a step nearer to war. You get one of its cards next year, as an extra pick.")
	}
	if s.Step != rules.Playing && !s.UnspentPeace() {
		return buttons
	}
	if s.Sides[s.Actor].Techs&t.board.Rockets != 0 && !s.Sides[s.Actor].Launched {
		add("use/launch", "Rocket", "Spend a card to make an opponent discard.")
	}
	if s.Occupied(s.Actor)&s.Holding(rules.Air) != 0 {
		add("use/strike", "Air Strike", "Spend a card to destroy units in one area, up to two links from your Air Fleet.")
	}
	return buttons
}
