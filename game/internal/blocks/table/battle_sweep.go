package table

import (
	"triumph/game/internal/blocks/words"
	"triumph/render"
	"triumph/rules"
)

// A sweep is the suppression of partisans (P17.4). They take a side of the battle board, though they are no blocks.

// buildPartisans stands the partisans in their row, opposite those who hunt them.
func (bb *battleBoard) buildPartisans(field render.Rect) {
	const size, most = 44, 12
	red, n := partisanSide(bb.board), bb.stage.battle.partisans
	row := bb.row(field, red)
	bb.places[0] = row.Center() // an ambush has no block
	shown := min(n, most)
	for i := range shown {
		at := whole(row.Center().Add(render.Pt((float64(i)-float64(shown-1)/2)*(size+blockGap), 0)))
		bb.b.Add(render.Marker{At: at, Size: size, Kind: render.MarkerPartisan, Faction: red})
	}
}

func (bb *battleBoard) sweepVerdict() string {
	switch end := bb.stage.battle.end; {
	case end.Kind == 0:
		return ""
	case end.Count == 0:
		return "The partisans are wiped out"
	default:
		return words.Count(end.Count, "partisan") + " left"
	}
}

// title names what is on the board.
func (bb *battleBoard) title() string {
	switch scene := &bb.stage.battle; scene.opening {
	case rules.SuppressionBegan:
		return "Sweep of " + bb.words.Area(scene.area)
	case rules.SneakFireBegan:
		return "Surprise in " + bb.words.Area(scene.area)
	default:
		return bb.words.BattleName(scene.area)
	}
}
