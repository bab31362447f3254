package ai

import (
	"testing"

	"triumph/rules"
	"triumph/rules/board"
)

// The planner forecasts supply and trade for itself, so it must agree with the rules on the position that there is.
func TestForecastLinesAreTheRules(t *testing.T) {
	b := loadBoard(t)
	var closed, defeated, armed int
	for seed := range uint64(12) {
		s, err := rules.New(b, rules.Options{Seed: seed, Variants: []string{"territorial-straits"}[:seed%2]}, nil)
		if err != nil {
			t.Fatal(err)
		}
		style := Plain()
		style.Daring, style.Appetite, style.Vigilance = 4, 2, 0.1
		var plans [board.Neutral]Plan
		for d := s.Pending(); d.Kind != 0; d = s.Pending() {
			v := s.View(d.Seat)
			if d.Kind == rules.CommitCommand {
				m := compareLines(t, &v)
				closed, armed = closed+m.closedStraits.Len(), armed+m.armedMinors.Len()
				defeated += btoi(
					v.Nation(b.NationID("france")).Status == rules.Conquered ||
						v.Nation(b.NationID("italy")).Status == rules.Conquered,
				)
			}
			c, err := style.Choose(t.Context(), Question{View: &v, Seed: seed, Plan: plans[d.Faction]})
			if err != nil || s.Apply(c.Action, nil) != nil {
				t.Fatal(err)
			}
			plans[d.Faction] = c.Plan
		}
	}
	if closed == 0 || defeated == 0 || armed == 0 {
		t.Errorf("closed straits came up %d times, a defeated power %d and an armed minor %d", closed, defeated, armed)
	}
}

func compareLines(t *testing.T, v *rules.View) *mind {
	t.Helper()
	style, b := Plain(), v.Board()
	m := newMind(&style, v, 0, Plan{}, newBudget(t.Context(), workBudget))
	m.survey()
	l, land := m.linesOf(m.me, m.own.Enemies), b.Regions().Land
	open, direct := v.Trade(m.me)
	for what, pair := range map[string][2]board.AreaSet{
		"supply":       {l.fed(l.supply), v.Supplied(m.me)},
		"trade":        {l.traded(l.lanes, &b.Graphs().BySea).And(land), open},
		"direct trade": {l.traded(l.lanes, &b.Graphs().ShortSea).And(land), direct},
	} {
		if wrong := pair[0].Without(pair[1]).Or(pair[1].Without(pair[0])); !wrong.Empty() {
			t.Fatalf(
				"%v: the forecast of %s for %s is wrong in %s",
				v.Date(),
				what,
				b.Faction(m.me).Key,
				b.Area(wrong.First()).Key,
			)
		}
	}
	return m
}
