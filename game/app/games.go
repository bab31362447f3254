package app

import (
	"triumph/game/internal/blocks"
	"triumph/game/internal/domination"
	"triumph/game/internal/match"
)

// games is the one list of games. The first is the default.
func games() match.Games { return match.Games{blocks.Europe(), domination.Game{}} }

func hasTable(game string) bool { return game == blocks.Europe().Key() }
