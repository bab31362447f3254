package ai

import (
	"context"
	"testing"

	"triumph/game/internal/domination/rules"
)

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for text, least := range map[string]int{"easy-random": 18, "normal-easy": 14} {
		if c := playMatch(t, text, 20); c.won[0]+c.won[1] < least {
			t.Errorf("%s: %v", text, c)
		}
	}
}

func TestEveryLevelFinishesEveryMode(t *testing.T) {
	for i, mode := range board().Modes {
		open := !mode.Solo
		set := rules.Settings{
			Scenario: "total-war", Mode: mode.ID, Seed: uint64(i),
			Options: rules.Options{Advanced: open, Arctic: true, FreeSetup: open},
		}
		end := playGame(t, set, [2]*style{&styles[Easy+Level(i%2)], &styles[Hard-Level(i/2%2)]}, new(habits))
		if err := end.Validate(); err != nil {
			t.Error(err)
		}
	}
}

func TestHardStopsWhenCancelled(t *testing.T) {
	s, _ := board().New(rules.Settings{Scenario: "total-war", Mode: "four"}, nil)
	for s.Step != rules.Playing {
		s.Play(s.Legal(nil)[0], nil)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	v := s.View(rules.Only(s.Actor))
	if _, err := Choose(ctx, Hard, &v, 1); err == nil {
		t.Error("it gave an answer")
	}
}

func BenchmarkGame(b *testing.B) {
	for _, level := range []string{"normal", "hard"} {
		b.Run(level, func(b *testing.B) { playMatch(b, level+"-"+level, b.N) })
	}
}
