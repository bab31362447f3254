package app

import (
	"slices"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/screens"
	"triumph/game/internal/cataclysm"
	cataclysmtable "triumph/game/internal/cataclysm/table"
	"triumph/game/internal/domination"
	"triumph/game/internal/domination/table"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/front"
)

// catalog is the one list of games. The first is the default. A game with no
// front plays in sim and the protocol, and stays out of the menus.
var catalog = []struct {
	game  match.Game
	front *front.Front
}{
	{blocks.Europe(), screens.Europe()},
	{blocks.Pacific(), screens.Pacific()},
	{domination.Game{}, table.Front()},
	{cataclysm.Game{}, cataclysmtable.Front()},
}

func games() match.Games {
	var list match.Games
	for _, entry := range catalog {
		list = append(list, entry.game)
	}
	return list
}

func fronts() []*front.Front {
	var list []*front.Front
	for _, entry := range catalog {
		if entry.front != nil {
			list = append(list, entry.front)
		}
	}
	return list
}

func hasTable(game string) bool {
	return slices.ContainsFunc(fronts(), func(f *front.Front) bool { return f.Game.Key() == game })
}
