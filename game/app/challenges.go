package app

import (
	"triumph/game/internal/challenge"
	"triumph/game/internal/match"
)

func challengesOf(g match.Game) *challenge.Source {
	for _, f := range fronts() {
		if f.Game.Key() == g.Key() {
			return f.Challenges
		}
	}
	return nil
}
