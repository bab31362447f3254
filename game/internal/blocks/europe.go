package blocks

import (
	"triumph/assets"
	"triumph/game/internal/match"
)

var europe = newGame(edition{
	key: match.FirstGame, name: "Europe", data: assets.Europe,
	notes: map[string]string{
		"1936": "Ten years, from an uneasy peace. War may never come.",
		"1939": "Armies are built and the lines are drawn. War is near.",

		"axis": "Germany and Italy start strongest, but are short of resources and have rivals on both sides.",
		"west": "Britain and France have a rich empire and weak armies. The USA may join them, in time.",
		"ussr": "The Soviet Union has room, resources and winter on its side, and industry to build.",

		alliesKey:       "The West and the USSR are one side. Each year one of them is active and the other holds back.",
		match.TwoPlayer: "The West and the USSR are one side.",

		"territorial-straits": "Only their owner may pass Suez and Istanbul.",
		"britannia":           "The West starts with two more British units.",
	},
})

// Europe returns the game of Triumph & Tragedy.
func Europe() *Game { return europe }
