package table

import (
	"fmt"

	"triumph/game/internal/blocks/odds"
	"triumph/game/internal/blocks/words"
	"triumph/rules"
	"triumph/rules/board"
)

// oddsCache keeps the last forecast, which can take a while to work out.
type oddsCache struct {
	key      string
	forecast odds.Forecast
	ok       bool
}

// forecast is for an attack on an area by the blocks there and those that some moves would bring.
func (t *Table) forecast(area board.AreaID, moves []rules.Action) (odds.Forecast, bool) {
	if key := fmt.Sprint(area, moves); t.odds.key != key {
		t.odds.key = key
		t.odds.forecast, t.odds.ok = odds.Attack(t.view, t.own(), area, moves...)
	}
	return t.odds.forecast, t.odds.ok
}

func percent(chance float64) string { return fmt.Sprintf("%.0f%%", 100*chance) }

func (t *Table) oddsLines(area board.AreaID, moves []rules.Action) []string {
	f, ok := t.forecast(area, moves)
	if !ok {
		return nil
	}
	chance := either(t.board.Area(area).IsSea(), "Chance to clear ", "Chance to take ") + t.words.Area(area) + " this turn: "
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
func (t *Table) imagined(group []rules.BlockID, area board.AreaID) []rules.Action {
	var moves []rules.Action
	crossing := map[board.BorderID]int{}
	for _, id := range t.marchingOrder(group) {
		u, a := t.view.Block(id), rules.Action{Verb: rules.Move, Block: id, Route: rules.RouteOf(area)}
		near := board.Areas(u.Area)
		for range t.view.Speed(u.Faction, u.Type, board.ByLand) {
			for id := range near.All() {
				near = near.Or(t.board.Area(id).ByLand)
			}
		}
		troops, border := t.board.Unit(u.Type).Class == board.GroundClass, t.board.Between(u.Area, area)
		if troops && !near.Has(area) {
			a.Mode = board.BySea
		}
		if limit := t.board.Border(border).Limit; troops && limit > 0 {
			if crossing[border]++; crossing[border] > limit {
				continue
			}
		}
		moves = append(moves, a)
	}
	return moves
}
