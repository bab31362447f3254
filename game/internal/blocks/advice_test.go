package blocks

import (
	"math/rand/v2"
	"slices"
	"testing"

	"triumph/game/internal/match"
)

// resumed is Europe, with every new game starting from one state.
type resumed struct {
	match.Game
	state match.State
}

func (r resumed) New(match.Options) (match.Start, error) {
	return match.Start{State: r.state.Clone(), Seed: 1}, nil
}

func planFor(t *testing.T, s match.State) []match.Choice {
	t.Helper()
	m, err := match.New(resumed{Europe(), s}, match.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	return m.PlanTurn().Steps()
}

func TestAHintDependsOnNoSecret(t *testing.T) {
	start, err := Europe().New(match.Options{Scenario: "1939", Seed: 5})
	if err != nil {
		t.Fatal(err)
	}
	s, rng, longest := start.State, rand.New(rand.NewPCG(1, 2)), map[string]int{}
	for plans := 0; plans < 250 && s.Decider() != match.Public; plans++ {
		twin, err := scramble(s, s.Decider(), rng)
		if err != nil {
			t.Fatal(err)
		}
		plan, kind := planFor(t, s), s.View(match.Public).Status().Pending.Kind
		if other := planFor(t, twin); len(plan) == 0 || !slices.Equal(plan, other) {
			t.Fatalf("at %s the hint is %v, and with other secrets %v", kind, plan, other)
		}
		longest[kind] = max(longest[kind], len(plan))
		for _, step := range plan {
			if _, _, err := s.Apply(step.Action); err != nil {
				t.Fatal(err)
			}
		}
	}
	if longest["production"] < 8 || longest["movement"] < 4 {
		t.Errorf("the longest plans were %v", longest)
	}
}
