package table

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"triumph/game/internal/blocks/odds"
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/rules"
	"triumph/rules/board"
)

// forecaster works out the odds of attacks. It keeps them until the game moves on, since they can take a while.
type forecaster struct {
	*Table
	of    *rules.View
	known map[string]odds.Outlook
	plans map[string][]rules.Action
}

// renew forgets what was worked out for an earlier view.
func (fc *forecaster) renew() {
	if fc.of != fc.view {
		fc.of, fc.known, fc.plans = fc.view, map[string]odds.Outlook{}, map[string][]rules.Action{}
	}
}

// forecast is for an attack on an area by the blocks there and those that some moves would bring.
func (fc *forecaster) forecast(area board.AreaID, moves []rules.Action) (odds.Outlook, bool) {
	fc.renew()
	key := fmt.Sprint(area, moves)
	outlook, known := fc.known[key]
	if !known {
		outlook, _ = odds.Foresee(fc.view, fc.own(), area, moves...)
		fc.known[key] = outlook
	}
	return outlook, outlook.Rounds != nil
}

// slim is a chance too small to give a line to.
const slim = 0.05

// chance writes an outlook's chance for this turn: "about 60%".
func chance(o odds.Outlook) string {
	text := words.Percent(o.Rounds[0].Take)
	if o.Hidden > 0 && o.High > 0 && !strings.Contains(text, " ") {
		return "about " + text
	}
	return text
}

func (fc *forecaster) lines(area board.AreaID, moves []rules.Action) []string {
	o, ok := fc.forecast(area, moves)
	if !ok {
		return nil
	}
	verb, now := "take", o.Rounds[0]
	if fc.board.Area(area).IsSea() || fc.view.Area(area).Control == fc.own() {
		verb = "clear"
	}
	lines := []string{fmt.Sprintf("Chance to %s %s this turn: %s.", verb, fc.words.Area(area), chance(o))}
	if o.Hidden > 0 && o.High >= slim {
		lines = append(lines, words.ChanceRange(o.Hidden, o.Low, o.High))
	}
	if last := o.Rounds[len(o.Rounds)-1]; last.Take-now.Take >= slim {
		lines = append(lines, fmt.Sprintf("In two rounds %s, in three %s.", words.Percent(o.Rounds[1].Take),
			words.Percent(last.Take)))
	}
	return append(lines, fmt.Sprintf("You would lose about %.1f CV, and they %.1f.", now.AttackerLoss, now.DefenderLoss))
}

// imagined returns the moves that would take blocks to an area if it were open to them.
func (fc *forecaster) imagined(group []rules.BlockID, area board.AreaID) []rules.Action {
	fc.renew()
	key := fmt.Sprintf("%d %d", area, group)
	if _, known := fc.plans[key]; !known {
		if fc.plans[key] = fc.rehearsed(group, area); fc.plans[key] == nil {
			fc.plans[key] = fc.straight(group, area)
		}
	}
	return fc.plans[key]
}

// rehearsed declares what a group needs and marches it, as a click would, in a game guessed from the view.
// It returns nil if no such declaration can be made now.
func (fc *forecaster) rehearsed(group []rules.BlockID, area board.AreaID) (moves []rules.Action) {
	path := fc.mover.detourTo(group, area)
	if path == nil {
		return nil
	}
	state := fc.view.Sample(rand.New(rand.NewPCG(1, 1)))
	declarations := fc.choice.tree.At(path...).Of(pick.ButtonSpot)
	if declarations == nil || state.Apply(declarations[0].Action, nil) != nil {
		return nil
	}
	for _, id := range fc.mover.marchingOrder(group) {
		v := new(state.View(fc.view.Seat()))
		if to := pick.Tree(v, v.Moves(id, nil)).At(pick.Block(id), pick.Area(area)); to != nil && state.Apply(to.Action, nil) == nil {
			moves = append(moves, rules.Action{Verb: rules.Move, Block: id, Route: rules.RouteOf(area), Mode: v.Journey(to.Action).Mode})
		}
	}
	return moves
}

// straight takes blocks to an area by the shortest way. Troops that could not march there go by sea,
// and a full border stops the rest.
func (fc *forecaster) straight(group []rules.BlockID, area board.AreaID) []rules.Action {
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
