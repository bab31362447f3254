package arena_test

import (
	"testing"

	"triumph/assets"
	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/rules/board"
)

// BenchmarkGame plays whole games of one seat against two normal.
func BenchmarkGame(b *testing.B) {
	europe, err := board.Load(assets.Europe())
	if err != nil {
		b.Fatal(err)
	}
	for _, level := range []ai.Level{ai.Normal, ai.Hard} {
		b.Run(level.String(), func(b *testing.B) {
			m := arena.Match{Lone: arena.Level(level), Others: arena.Level(ai.Normal)}
			for i := 0; b.Loop(); i++ {
				g, _ := m.Game(europe, i)
				if _, err := g.Play(europe); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
