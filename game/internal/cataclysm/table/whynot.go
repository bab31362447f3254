package table

import (
	"cmp"
	"slices"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/english"
	"triumph/game/internal/match"
)

// whyNot says why a click on a spot leads to no action.
func (t *Table) whyNot(at spot) match.Line {
	s := t.s
	a := t.meant(at)
	switch r := s.Check(a); {
	case a.Policy == rules.Diplomacy && a.Area == rules.NoArea:
		who := english.Capital(t.words.Power(s.Pending().Power))
		return match.Line{Text: who + " has interests in no country that diplomacy could win.", Rule: a.Policy.Rule()}
	case a.Verb == rules.Intervene && a.Area == rules.NoArea:
		return match.Line{Text: "This power has a line of communication to no civil war that it may aid.", Rule: "8.5"}
	case a.Verb == rules.Attack && r == rules.BadTarget:
		return match.Line{Rule: "9.7", Text: "An attack needs an enemy or an ungarrisoned country, and only a " +
			"mobilized Fascist power may start a war by one. A Democracy at peace cannot attack at all."}
	case a.Verb == rules.Attack && a.Units[0] == rules.NoUnit:
		return match.Line{Text: "No unit of this power can attack " + t.words.Area(a.Area) + ".", Rule: "9.1"}
	case r != rules.Allowed && r != rules.Malformed && r != rules.NotNow:
		return match.Line{Text: t.words.Refusal(s, a, r), Rule: r.Rule()}
	}
	return match.Line{Text: t.words.Prompt(s), Rule: s.Pending().Step.Rule()}
}

// meant guesses the action that a click was meant to make.
func (t *Table) meant(at spot) rules.Action {
	for _, o := range t.desk.options() {
		if o.spot == at {
			return o.action
		}
	}
	area, step := areaOf(t.board, at), t.s.Pending().Step
	verb := map[rules.Step]rules.Verb{
		rules.Supporting: rules.Commit, rules.Escorting: rules.Commit, rules.Losing: rules.Lose,
		rules.Culling: rules.Remove, rules.Disbanding: rules.Remove,
	}[step]
	if step == rules.Holding && t.s.Drawn.Counter.IsUpgrade() {
		verb = rules.Upgrade
	}
	switch u := t.unitAt(at); {
	case area == rules.NoArea:
		return rules.Action{}
	case u != rules.NoUnit && verb != 0:
		return rules.Action{Verb: verb, Unit: u}
	case u != rules.NoUnit && t.mover() == rules.NoUnit && step != rules.Holding && step != rules.Commanding:
		return rules.Action{Verb: rules.Move, Unit: u, Area: t.board.Adjacent[area].First()}
	}
	return t.meantIn(area)
}

func (t *Table) meantIn(area rules.Area) rules.Action {
	s, step := t.s, t.s.Pending().Step
	switch mover := t.mover(); {
	case mover != rules.NoUnit:
		return rules.Action{Verb: rules.Move, Unit: mover, Area: area}
	case step == rules.FreeAction, step == rules.Holding && s.Drawn.Counter.IsFlag():
		return rules.Action{Verb: rules.Attempt, Policy: rules.Diplomacy, Area: area}
	case step == rules.Holding && s.Drawn.Counter.IsUnit():
		return rules.Action{Verb: rules.Place, Area: area}
	case slices.Contains(t.choice.Made, use(rules.Intervene)):
		return rules.Action{Verb: rules.Intervene, Area: area, Faction: cmp.Or(s.Areas[area].Chinese, rules.Left)}
	case step == rules.Commanding:
		return t.meantAttack(area)
	}
	return rules.Action{Verb: rules.Pick, Area: area}
}

// meantAttack sends an army against land and a fleet against a sea: one from next door, if there is one.
func (t *Table) meantAttack(area rules.Area) rules.Action {
	a, kind := rules.Action{Verb: rules.Attack, Op: rules.LandOp, Area: area}, rules.Army
	if t.board.Seas.Has(area) {
		a.Op, kind = rules.NavalOp, rules.Fleet
	}
	for u := range t.s.UnitsOf(t.s.Pending().Power) {
		piece := t.s.Units[u]
		if piece.Type == kind && (a.Units[0] == rules.NoUnit || t.board.Adjacent[area].Has(piece.Area)) {
			a.Units[0] = u
		}
	}
	return a
}

func (t *Table) unitAt(at spot) rules.Unit {
	for u := range t.s.At(areaOf(t.board, at)) {
		if groupOf(t.s, u).spot(t.board) == at {
			return u
		}
	}
	return rules.NoUnit
}

// mover returns the unit whose destination is to be clicked next, if there is one.
func (t *Table) mover() rules.Unit {
	made := t.choice.Made
	for _, w := range t.choice.After(made...) {
		if w.Action.Verb == rules.Move && len(w.Clicks) == len(made)+1 {
			return w.Action.Unit
		}
	}
	return rules.NoUnit
}
