package arena_test

import (
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
)

// BenchmarkGame plays whole games of one seat against two normal.
func BenchmarkGame(b *testing.B) {
	europe := blocks.Europe()
	for _, level := range []ai.Level{ai.Normal, ai.Hard} {
		b.Run(level.String(), func(b *testing.B) {
			m := arena.Match{Lone: arena.Level(level).Player(), Others: arena.Level(ai.Normal).Player()}
			for i := 0; b.Loop(); i++ {
				g, _ := m.Game(europe.Board(), i+1)
				if _, err := g.Play(europe); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
