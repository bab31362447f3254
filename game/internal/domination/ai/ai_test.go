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

func TestFreeStarsAreTakenEarly(t *testing.T) {
	const atTheStart = 34
	if c := playMatch(t, "normal-normal", 10); c.settled < (atTheStart+10)*c.games {
		t.Error(c)
	}
}

func TestNoCardIsReservedWhenTheYearIsAllButLost(t *testing.T) {
	reserved, lost := 0, 0
	for seed := range uint64(20) {
		s, _ := board().New(rules.Settings{Scenario: "total-war", Mode: "four", Seed: seed}, nil)
		for s.Step != rules.Over {
			v, rival := s.View(rules.Only(s.Actor)), s.Actor.Team().Other()
			actions, _ := Choose(t.Context(), Normal, &v, seed)
			if s.Step == rules.Playing && s.HandSize(s.Actor) == 1 && s.Total(rival) > s.Threshold(rival) {
				lost++
				if actions[0].Verb == rules.Pass {
					reserved++
				}
			}
			for _, a := range actions {
				s.Play(a, nil)
			}
		}
	}
	if lost < 10 || reserved > lost/10 {
		t.Errorf("it passed in %d of %d such turns", reserved, lost)
	}
}

func TestEveryLevelFinishesEveryMode(t *testing.T) {
	for i, mode := range board().Modes {
		open := !mode.Solo
		set := rules.Settings{
			Scenario: "total-war", Mode: mode.ID, Seed: uint64(i),
			Options: rules.Options{Advanced: open, Arctic: true, FreeSetup: open},
		}
		teams := [2]*entrant{{style: styles[Easy+Level(i%2)]}, {style: styles[Hard-Level(i/2%2)]}}
		end := playGame(t, set, teams, new(habits))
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
