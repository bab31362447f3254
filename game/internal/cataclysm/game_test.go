package cataclysm

import (
	"math/rand/v2"
	"testing"

	"triumph/game/internal/match"
	"triumph/game/internal/match/matchtest"
)

// scramble replaces the dice and draws to come, which are all that a seat cannot know.
func scramble(from match.State, _ match.Seat, rng *rand.Rand) (match.State, error) {
	other := from.Clone()
	other.Reseed(rng.Uint64())
	return other, nil
}

// It checks 1.4-a too: no view or choice depends on the next draw.
func TestTheSuiteThatEveryGamePasses(t *testing.T) {
	levels := []match.Kind{match.Random, match.Easy, match.Normal}
	matchtest.Run(t, matchtest.Subject{Game: Game{}, Scramble: scramble, Levels: levels, Every: 200})
}
