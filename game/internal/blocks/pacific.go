package blocks

import (
	"triumph/assets"
	"triumph/game/internal/match"
)

var pacific = newGame(edition{
	key: "pacific", name: "Pacific", data: assets.Pacific, randomOnly: true,
	notes: map[string]string{
		"1936":       "Ten years, from a civil war in China and an uneasy peace at sea.",
		"rising-sun": "For two: Japan against the USA and a united China.",

		"japan":   "Japan has the finest navy and too little oil. What it needs lies in China and to the south.",
		"usa":     "The USA is rich, far away and unready. It backs the Nationalists, and may win over the British Empire.",
		"soviets": "Russia watches its border, while the Red Chinese and their partisans work for the provinces.",

		match.TwoPlayer: "The Rising Sun set-up, in which the Soviets take no part.",
	},
})

// Pacific returns the game of Conquest & Consequence.
func Pacific() *Game { return pacific }
