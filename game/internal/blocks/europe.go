package blocks

import (
	"triumph/assets"
	"triumph/game/internal/match"
)

var europe = newGame(edition{
	key: match.FirstGame, name: "Europe", data: assets.Europe,
})

// Europe returns the game of Triumph & Tragedy.
func Europe() *Game { return europe }
