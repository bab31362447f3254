package blocks

import (
	"math/rand/v2"
	"testing"

	"triumph/game/internal/match"
	"triumph/game/internal/match/matchtest"
	"triumph/rules"
	"triumph/rules/rulestest"
)

func scramble(s match.State, seat match.Seat, rng *rand.Rand) (match.State, error) {
	other, err := rulestest.Scramble(&s.(*state).rules, rules.Seat(seat), rng)
	return &state{rules: other}, err
}

func TestPacificPassesTheSuite(t *testing.T) {
	matchtest.Run(t, matchtest.Subject{
		Game: Pacific(), Scramble: scramble, Every: 400,
		Options: []match.Options{{Scenario: "1936", Seed: 1}, {Scenario: "rising-sun", Mode: match.TwoPlayer, Seed: 2}},
	})
}

func TestEuropePassesTheSuite(t *testing.T) {
	matchtest.Run(t, matchtest.Subject{Game: Europe(), Scramble: scramble, Every: 250, Options: []match.Options{
		{Scenario: "1936", Seed: 1}, {Scenario: "1939", Mode: match.TwoPlayer, Variants: []string{"britannia"}, Seed: 4},
	}})
}
