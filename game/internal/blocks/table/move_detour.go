package table

import (
	"slices"
	"strings"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/rules"
	"triumph/rules/board"
)

// detour is a move that waits for the declaration or violation that allows it.
type detour struct {
	faction board.FactionID
	group   []rules.BlockID
	to      board.AreaID
	// redo is the moves that were undone to make way for a declaration.
	redo []rules.Event
	// actions is how many the match had when the declaration was offered.
	actions int
}

// detourTo returns the clicks that stage what would open an area to some
// blocks, or nil if something else is in their way.
func (mv *mover) detourTo(group []rules.BlockID, area board.AreaID) []pick.Spot {
	for _, id := range group {
		switch r := mv.view.Check(rules.Action{Verb: rules.Move, Block: id, Route: rules.RouteOf(area)}); r.Code {
		case rules.NeutralLand, rules.ArmedMinorLand, rules.EmpireNeutral:
			return []pick.Spot{pick.Declare(), pick.Nation(r.Nation)}
		case rules.RivalLand, rules.HomeSea:
			return []pick.Spot{pick.Declare(), pick.Faction(r.Faction)}
		}
	}
	return nil
}

// offerDetour stages the declaration that a move needs, and reports whether it needs one.
func (mv *mover) offerDetour(group []rules.BlockID, area board.AreaID) bool {
	path := mv.detourTo(group, area)
	if path == nil {
		return false
	}
	d := &detour{faction: mv.own(), group: group, to: area}
	if mv.beginDetour(d, path) {
		return true
	}
	r := mv.view.Check(mv.declaration(path[1]))
	if moved := mv.view.Turn().Moved; r.Code == rules.DeclareBeforeMoving && mv.match.CanUndo() {
		text := words.Refusal(mv.view, r).Text + " The game can undo " + words.Count(moved, "move") + ", declare, and then redo those that are still legal."
		costs := append(words.Effect(mv.view, mv.declaration(path[1])), mv.odds.lines(area, mv.odds.imagined(group, area))...)
		mv.ask(words.Action(mv.view, mv.declaration(path[1]))+"?", strings.Join(costs, "\n")+"\n\n"+text, "Undo and declare", func() { mv.undoForDetour(d, path) })
		return true
	}
	if !r.OK() {
		mv.refuse(words.Refusal(mv.view, r))
	}
	return !r.OK()
}

// declaration returns the action that a nation or a faction stands for after "Declare".
func (mv *mover) declaration(s pick.Spot) rules.Action {
	switch {
	case s.Kind == pick.FactionSpot:
		return rules.Action{Verb: rules.DeclareWar, Faction: s.Faction}
	case mv.view.Nation(s.Nation).Status == rules.ArmedMinor &&
		mv.view.Check(rules.Action{Verb: rules.Partition, Nation: s.Nation}).Code != rules.OneAreaOnly:
		return rules.Action{Verb: rules.Partition, Nation: s.Nation}
	}
	return rules.Action{Verb: rules.Violate, Nation: s.Nation}
}

func (mv *mover) beginDetour(d *detour, path []pick.Spot) bool {
	if mv.choice.tree.At(path...) == nil {
		return false
	}
	d.actions = mv.match.Actions()
	mv.choice.setPath(path)
	mv.tips.rest(mv.b)
	mv.detour = d
	return true
}

// undoForDetour takes back this turn's moves, and declares; or stages that, if a card must pay for it.
func (mv *mover) undoForDetour(d *detour, path []pick.Spot) {
	before := slices.Clone(mv.events())
	mv.undoWhile(func(v *rules.View) bool { return v.Turn().Moved > 0 })
	d.redo = slices.DeleteFunc(before[len(mv.events()):], func(e rules.Event) bool { return e.Kind != rules.BlockMoved })
	if !mv.beginDetour(d, path) {
		why := words.Refusal(mv.view, mv.view.Check(mv.declaration(path[1])))
		mv.redo(d.redo)
		mv.refuse(why)
	} else if next := mv.staging.spots(); len(next) == 1 {
		mv.submit(next[0].Action)
	}
}

// abandonDetour puts back the moves that were undone for it.
func (mv *mover) abandonDetour() {
	d := mv.detour
	mv.detour = nil
	mv.redo(d.redo)
}

// followDetour makes the waiting move once the way is open, and reports whether it did anything.
func (mv *mover) followDetour() bool {
	d, pending := mv.detour, mv.view.Pending()
	switch {
	case d == nil:
		return false
	case mv.view.Turn().Faction != d.faction || mv.view.Stage() != rules.MovementStage:
		mv.detour = nil
		return false
	case d.actions == mv.match.Actions():
		if len(mv.choice.path) > 1 {
			return false
		}
		mv.choice.setPath(nil)
		mv.abandonDetour()
		return true
	case pending.Kind != rules.MoveBlocks:
		return false
	}
	mv.detour = nil
	mv.seat.BeginRun()
	// The attack goes first: it meets the duty that the declaration made.
	mv.march(d.group, d.to)
	refused := mv.seat.Refusal()
	if lost := mv.redo(d.redo); lost > 0 {
		mv.refuse(words.Sentence{Text: words.Count(lost, "earlier move") + " could not be made again.", Rule: "15.21"})
	} else {
		mv.seat.Refuse(refused)
	}
	return true
}

// redo makes undone moves again, and returns how many are no longer legal.
func (mv *mover) redo(moves []rules.Event) (lost int) {
	for _, e := range moves {
		legal := mv.view.Moves(e.Block, nil)
		i := slices.IndexFunc(legal, func(a rules.Action) bool { return a.Route == e.Route })
		if i < 0 {
			i = slices.IndexFunc(legal, func(a rules.Action) bool { return a.Route.End() == e.Area })
		}
		mv.seat.BeginRun()
		if i < 0 || !mv.apply(legal[i]) {
			lost++
		}
	}
	return lost
}
