package blocks

import (
	"testing"

	"triumph/game/internal/match"
)

// BenchmarkRandomGame is what sim does with three random seats.
func BenchmarkRandomGame(b *testing.B) {
	random := match.Player{Kind: match.Random}
	setup := match.Setup{Players: map[match.Side]match.Player{1: random, 2: random, 3: random}}
	b.ReportAllocs()
	for b.Loop() {
		setup.Seed++
		m, err := match.New(Europe(), setup)
		if err == nil {
			err = m.Run(b.Context(), nil)
		}
		if err != nil {
			b.Fatal(err)
		}
		m.Outcome()
	}
}
