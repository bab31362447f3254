package blocks

import (
	"triumph/assets"
)

var pacific = newGame(edition{
	key: "pacific", name: "Pacific", data: assets.Pacific,
})

// Pacific returns the game of Conquest & Consequence.
func Pacific() *Game { return pacific }
