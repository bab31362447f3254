package ai_test

import (
	"sync"
	"testing"

	"triumph/assets"
	"triumph/game/internal/ai"
	"triumph/game/internal/ai/arena"
	"triumph/rules"
	"triumph/rules/board"
)

var loadEurope = sync.OnceValues(func() (*board.Board, error) { return board.Load(assets.Europe()) })

func europe(t testing.TB) *board.Board {
	t.Helper()
	b, err := loadEurope()
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// everyStart lists the ways to start a game.
var everyStart = []rules.Options{{Setup: "1936"}, {Setup: "1939"}, {Setup: "1936", TwoPlayer: true}, {Setup: "1939", TwoPlayer: true}}

func TestLevelsHaveKeys(t *testing.T) {
	for level := ai.Random; level <= ai.Hard; level++ {
		if got, err := ai.ParseLevel(level.String()); got != level || err != nil {
			t.Errorf("ParseLevel(%q) = %v, %v", level, got, err)
		}
	}
	if _, err := ai.ParseLevel("brutal"); err == nil {
		t.Error("an unknown level was accepted")
	}
}

func TestEveryGameEndsWithAReasonForEveryChoice(t *testing.T) {
	b := europe(t)
	for _, options := range everyStart {
		for _, levels := range [][2]ai.Level{{ai.Easy, ai.Easy}, {ai.Normal, ai.Normal}, {ai.Normal, ai.Random}} {
			m := arena.Match{Lone: arena.Level(levels[0]), Others: arena.Level(levels[1]), Options: options}
			for i := range 3 {
				g, _ := m.Game(b, i)
				g.Watch = func(_ *rules.State, c ai.Choice, _ []rules.Event) {
					if c.Reason == "" {
						t.Errorf("%s has no reason", c.Action.Text(b))
					}
				}
				if _, err := g.Play(b); err != nil {
					t.Errorf("%+v, %v: %v", options, levels, err)
				}
			}
		}
	}
}

func BenchmarkNormalGame(b *testing.B) {
	m := arena.Match{Lone: arena.Level(ai.Normal), Others: arena.Level(ai.Normal)}
	for i := 0; b.Loop(); i++ {
		g, _ := m.Game(europe(b), i)
		if _, err := g.Play(europe(b)); err != nil {
			b.Fatal(err)
		}
	}
}
