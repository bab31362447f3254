package ai_test

import (
	"os"
	"testing"

	"triumph/game/internal/blocks/ai"
	"triumph/rules"
	"triumph/rules/board"
)

// yearOfEmptyBerlin plays 1940 from a game in which the Axis holds Paris, is fighting for London and has left
// Germany empty. The Axis takes no turn, so that the year lasts. It shows each choice of the other two.
func yearOfEmptyBerlin(t *testing.T, level ai.Level, seed uint64, see func(v *rules.View, a rules.Action)) rules.View {
	t.Helper()
	record, err := os.ReadFile("testdata/empty-berlin-1940.json")
	if err != nil {
		t.Fatal(err)
	}
	s, err := rules.Restore(europe(t), record)
	if err != nil {
		t.Fatal(err)
	}
	s.Reseed(seed)
	var plans [board.Neutral]ai.Plan
	for d := s.Pending(); d.Kind != 0; d = s.Pending() {
		v := s.View(d.Seat)
		if v.Date().Year > 1940 {
			break
		}
		c := ask(t, ai.Question{Level: level, View: &v, Seed: seed, Plan: plans[d.Faction]})
		if plans[d.Faction] = c.Plan; d.Faction != v.Board().FactionID("axis") {
			see(&v, c.Action)
		} else if d.Kind == rules.CommitCommand {
			c.Action = rules.Action{Verb: rules.Pass}
		}
		if err := s.Apply(c.Action, nil); err != nil {
			t.Fatal(err)
		}
	}
	return s.View(rules.Referee)
}

func TestWithBerlinEmptyTheUSSRGoesForGermanyAndTheWestFightsForBritain(t *testing.T) {
	b := europe(t)
	axis, west, ussr := b.FactionID("axis"), b.FactionID("west"), b.FactionID("ussr")
	berlin, london := b.AreaID("berlin"), b.AreaID("london")
	for seed, level := range []ai.Level{ai.Normal, ai.Normal, ai.Normal, ai.Hard} {
		var towards, away [board.Neutral]int
		end := yearOfEmptyBerlin(t, level, uint64(seed), func(v *rules.View, a rules.Action) {
			f := v.Pending().Faction
			goal := map[board.FactionID]board.AreaID{ussr: berlin, west: london}[f]
			switch from := v.Block(a.Block).Area; {
			case a.Verb == rules.Move && (b.Distance(a.Route.End(), goal) < b.Distance(from, goal) || b.Distance(a.Route.End(), goal) <= 1),
				a.Verb == rules.Attack && a.Area == goal:
				towards[f]++
			case a.Verb == rules.Move && b.Distance(a.Route.End(), goal) > b.Distance(from, goal),
				a.Verb == rules.Build && f == ussr && b.Distance(a.Area, goal) > 5:
				away[f]++
			}
		})
		if !end.AtWar(ussr, axis) || !end.Occupied(ussr).Or(end.Territory(ussr)).Meets(b.Faction(axis).Capitals) {
			t.Errorf("%v, seed %d: the USSR did not reach a capital of the Axis", level, seed)
		}
		for _, f := range []board.FactionID{west, ussr} {
			if towards[f] == 0 || towards[f] < 3*away[f] {
				t.Errorf(
					"%v, seed %d: %s made %d moves towards the decision, and %d away",
					level,
					seed,
					b.Faction(f).Key,
					towards[f],
					away[f],
				)
			}
		}
	}
}
