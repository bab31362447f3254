package ai_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/ai"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/rulestest"
)

// moment is a decision of a game in play, and what the decider makes of it.
type moment struct {
	state  *rules.State
	level  ai.Level
	plan   ai.Plan
	choice ai.Choice
}

const seatSeed = 7

func choose(t *testing.T, level ai.Level, s *rules.State, plan ai.Plan) ai.Choice {
	t.Helper()
	v := s.View(s.Pending().Seat)
	style := ai.StyleOf(level, "", v.Board().Faction(v.Pending().Faction).Key, seatSeed)
	style.Search, style.Campaigning = style.Search/40, style.Campaigning/40 // the same code, sooner
	c, err := style.Choose(t.Context(), ai.Question{View: &v, Seed: seatSeed, Plan: plan})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// eachMoment plays a game from each start, a level to a faction, and offers a sample of its decisions.
func eachMoment(t *testing.T, check func(moment)) {
	t.Helper()
	const oneIn = 15
	searches := 0
	for i, options := range slices.Concat(everyStart, pacificStarts) {
		b := europe(t)
		if options.Seed = uint64(i); i >= len(everyStart) {
			b = blocks.Pacific().Board()
		}
		s, err := rules.New(b, options, nil)
		if err != nil {
			t.Fatal(err)
		}
		var plans [board.Neutral]ai.Plan
		for n, d := 0, s.Pending(); d.Kind != 0; n, d = n+1, s.Pending() {
			m := moment{state: &s, level: ai.Easy + ai.Level((i+int(d.Faction))%3), plan: plans[d.Faction]}
			m.choice = choose(t, m.level, &s, m.plan)
			searched := m.level == ai.Hard && (d.Kind == rules.MoveBlocks || d.Kind == rules.Produce) &&
				m.choice.Plan.For != m.plan.For
			if searched {
				searches++
			}
			rare := d.Kind >= rules.Reinforce || m.choice.Action.Verb >= rules.Loyalty // only the Pacific has these
			if n%oneIn == 0 || rare && n%3 == 0 || searched && searches%3 == 0 {
				check(m)
			}
			if plans[d.Faction] = m.choice.Plan; s.Apply(m.choice.Action, nil) != nil {
				t.Fatalf("%s was refused", m.choice.Action.Text(s.Board()))
			}
		}
	}
	if searches < 9 {
		t.Errorf("hard planned only %d turns", searches)
	}
}

func TestWhatASeatCannotSeeNeverChangesItsChoice(t *testing.T) {
	dice, differing := rand.New(rand.NewPCG(1, 2)), 0
	eachMoment(t, func(m moment) {
		twin, err := rulestest.Scramble(m.state, m.state.Pending().Seat, dice)
		if err != nil {
			t.Fatal(err)
		}
		if twin.View(rules.Referee) != m.state.View(rules.Referee) {
			differing++
		}
		if got := choose(t, m.level, &twin, m.plan); !reflect.DeepEqual(got, m.choice) {
			t.Errorf("%v chose %+v, but with other secrets %+v", m.level, m.choice, got)
		}
	})
	if differing < 100 {
		t.Errorf("only %d positions had their secrets changed", differing)
	}
}

func TestSavingAndLoadingNeverChangesAChoice(t *testing.T) {
	eachMoment(t, func(m moment) {
		state, err := m.state.MarshalJSON()
		if err != nil {
			t.Fatal(err)
		}
		loaded, err := rules.Restore(m.state.Board(), state)
		if err != nil {
			t.Fatal(err)
		}
		var plan ai.Plan
		if saved, err := json.Marshal(m.plan); err != nil || json.Unmarshal(saved, &plan) != nil {
			t.Fatalf("the plan %+v cannot be saved", m.plan)
		}
		if got := choose(t, m.level, &loaded, plan); !reflect.DeepEqual(got, m.choice) {
			t.Errorf("%v chose %+v, but after loading %+v", m.level, m.choice, got)
		}
	})
}
