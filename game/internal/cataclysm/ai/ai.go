// Package ai holds the computer players of Cataclysm.
package ai

import (
	"context"

	"triumph/game/internal/cataclysm/rules"
)

// Level is how well a computer plays.
type Level uint8

// The levels, weakest first.
const (
	Random Level = iota
	Easy
	Normal
	Hard
)

// A Choice is an answer to the pending decision.
type Choice struct{ Action rules.Action }

// Reason says why the choice was made.
func (Choice) Reason(*rules.State) string { return "Chosen at random." }

// Choose answers the pending decision.
func Choose(ctx context.Context, _ Level, s *rules.State, seed uint64) (Choice, error) {
	random := rules.Random(seed ^ mark(s))
	legal := s.Legal(nil)
	return Choice{legal[random.Below(len(legal))]}, ctx.Err()
}

// mark tells apart the decisions of one game.
func mark(s *rules.State) uint64 {
	t := s.Pending()
	sum := uint64(s.Year)<<40 | uint64(t.Step)<<32 | uint64(t.Power)<<24 | uint64(t.Area)<<16 | uint64(s.Command.Left)<<8
	for p := range rules.Everyone.All() {
		card := &s.Powers[p]
		sum = sum*1_000_003 + uint64(s.CupCount(p))<<24 + uint64(card.Failures)<<16 + uint64(card.Reserve)<<8 + uint64(s.InPlay(p))
		for u := range s.UnitsOf(p) {
			sum = sum*1_000_003 + uint64(s.Units[u].Area)
		}
	}
	return sum
}
