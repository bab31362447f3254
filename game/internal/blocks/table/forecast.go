package table

import (
	"fmt"

	"triumph/game/internal/blocks/odds"
	"triumph/game/internal/blocks/words"
	"triumph/rules"
	"triumph/rules/board"
)

// forecaster works out the odds of attacks. It keeps the last, which can take a while.
type forecaster struct {
	*Table
	key    string
	latest odds.Forecast
	ok     bool
}

// forecast is for an attack on an area by the blocks there and those that some moves would bring.
func (fc *forecaster) forecast(area board.AreaID, moves []rules.Action) (odds.Forecast, bool) {
	if key := fmt.Sprint(area, moves); fc.key != key {
		fc.key = key
		fc.latest, fc.ok = odds.Attack(fc.view, fc.own(), area, moves...)
	}
	return fc.latest, fc.ok
}

func percent(chance float64) string { return fmt.Sprintf("%.0f%%", 100*chance) }

func (fc *forecaster) lines(area board.AreaID, moves []rules.Action) []string {
	f, ok := fc.forecast(area, moves)
	if !ok {
		return nil
	}
	chance := either(fc.board.Area(area).IsSea(), "Chance to clear ", "Chance to take ") + fc.words.Area(area) + " this turn: "
	losses := fmt.Sprintf("You would lose about %.1f CV, and they %.1f.", f.Likely.AttackerLoss, f.Likely.DefenderLoss)
	if f.Hidden == 0 {
		return []string{chance + percent(f.Likely.Take) + ".", losses}
	}
	low, high := min(f.Worst.Take, f.Likely.Take), max(f.Best.Take, f.Likely.Take)
	return []string{
		chance + "about " + percent(f.Likely.Take) + ".", losses,
		fmt.Sprintf("%s hidden: the chance may be %.0f–%s.", words.Count(f.Hidden, "block"), 100*low, percent(high)),
	}
}

// imagined returns moves that take blocks straight to an area, as if it were open
// to them. Troops that could not march there go by sea, and a full border stops the rest.
func (fc *forecaster) imagined(group []rules.BlockID, area board.AreaID) []rules.Action {
	var moves []rules.Action
	crossing := map[board.BorderID]int{}
	for _, id := range fc.mover.marchingOrder(group) {
		u, a := fc.view.Block(id), rules.Action{Verb: rules.Move, Block: id, Route: rules.RouteOf(area)}
		near := board.Areas(u.Area)
		for range fc.view.Speed(u.Faction, u.Type, board.ByLand) {
			for id := range near.All() {
				near = near.Or(fc.board.Area(id).ByLand)
			}
		}
		troops, border := fc.board.Unit(u.Type).Class == board.GroundClass, fc.board.Between(u.Area, area)
		if troops && !near.Has(area) {
			a.Mode = board.BySea
		}
		if limit := fc.board.Border(border).Limit; troops && limit > 0 {
			if crossing[border]++; crossing[border] > limit {
				continue
			}
		}
		moves = append(moves, a)
	}
	return moves
}
