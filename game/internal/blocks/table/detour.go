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
func (t *Table) detourTo(group []rules.BlockID, area board.AreaID) []pick.Spot {
	for _, id := range group {
		switch r := t.view.Check(rules.Action{Verb: rules.Move, Block: id, Route: rules.RouteOf(area)}); r.Code {
		case rules.NeutralLand, rules.ArmedMinorLand:
			return []pick.Spot{pick.Declare(), pick.Nation(r.Nation)}
		case rules.RivalLand:
			return []pick.Spot{pick.Declare(), pick.Faction(r.Faction)}
		}
	}
	return nil
}

// offerDetour stages the declaration that a move needs, and reports whether it needs one.
func (t *Table) offerDetour(group []rules.BlockID, area board.AreaID) bool {
	path := t.detourTo(group, area)
	if path == nil {
		return false
	}
	d := &detour{faction: t.own(), group: group, to: area}
	if t.beginDetour(d, path) {
		return true
	}
	r := t.view.Check(t.declaration(path[1]))
	if moved := t.view.Turn().Moved; r.Code == rules.DeclareBeforeMoving && t.match.CanUndo() {
		text := words.Refusal(t.view, r).Text + " The game can undo " + words.Count(moved, "move") + ", declare, and then redo those that are still legal."
		costs := append(words.Effect(t.view, t.declaration(path[1])), t.oddsLines(area, t.imagined(group, area))...)
		t.ask(words.Action(t.view, t.declaration(path[1]))+"?", strings.Join(costs, "\n")+"\n\n"+text, "Undo and declare", func() { t.undoForDetour(d, path) })
		return true
	}
	if !r.OK() {
		t.refuse(words.Refusal(t.view, r))
	}
	return !r.OK()
}

// declaration returns the action that a nation or a faction stands for after "Declare".
func (t *Table) declaration(s pick.Spot) rules.Action {
	switch {
	case s.Kind == pick.FactionSpot:
		return rules.Action{Verb: rules.DeclareWar, Faction: s.Faction}
	case t.view.Nation(s.Nation).Status == rules.ArmedMinor:
		return rules.Action{Verb: rules.Partition, Nation: s.Nation}
	}
	return rules.Action{Verb: rules.Violate, Nation: s.Nation}
}

func (t *Table) beginDetour(d *detour, path []pick.Spot) bool {
	if t.choice.tree.At(path...) == nil {
		return false
	}
	d.actions = t.match.Actions()
	t.setPath(path)
	t.tips.rest(t.b)
	t.detour = d
	return true
}

// undoForDetour takes back this turn's moves, and declares; or stages that, if a card must pay for it.
func (t *Table) undoForDetour(d *detour, path []pick.Spot) {
	before := slices.Clone(t.events())
	for t.match.View(t.view.Seat()).Turn().Moved > 0 {
		if t.match.Undo() != nil {
			break
		}
	}
	t.steps = nil
	t.rewound()
	d.redo = slices.DeleteFunc(before[len(t.events()):], func(e rules.Event) bool { return e.Kind != rules.BlockMoved })
	if !t.beginDetour(d, path) {
		why := words.Refusal(t.view, t.view.Check(t.declaration(path[1])))
		t.redo(d.redo)
		t.refuse(why)
	} else if next := t.here().Spots(); len(next) == 1 && next[0].Kind == pick.ButtonSpot {
		t.submit(next[0].Action)
	}
}

// abandonDetour puts back the moves that were undone for it.
func (t *Table) abandonDetour() {
	d := t.detour
	t.detour = nil
	t.redo(d.redo)
}

// followDetour makes the waiting move once the way is open, and reports whether it did anything.
func (t *Table) followDetour() bool {
	d, pending := t.detour, t.view.Pending()
	switch {
	case d == nil:
		return false
	case t.view.Turn().Faction != d.faction || t.view.Stage() != rules.MovementStage:
		t.detour = nil
		return false
	case d.actions == t.match.Actions():
		if len(t.choice.path) > 1 {
			return false
		}
		t.setPath(nil)
		t.abandonDetour()
		return true
	case pending.Kind != rules.MoveBlocks:
		return false
	}
	t.detour = nil
	t.steps = append(t.steps, 0)
	// The attack goes first: it meets the duty that the declaration made.
	t.march(d.group, d.to)
	refused := t.refusal
	if lost := t.redo(d.redo); lost > 0 {
		t.refuse(words.Sentence{Text: words.Count(lost, "earlier move") + " could not be made again.", Rule: "15.21"})
	} else {
		t.refusal = refused
	}
	return true
}

// redo makes undone moves again, and returns how many are no longer legal.
func (t *Table) redo(moves []rules.Event) (lost int) {
	for _, e := range moves {
		legal := t.view.Moves(e.Block, nil)
		i := slices.IndexFunc(legal, func(a rules.Action) bool { return a.Route == e.Route })
		if i < 0 {
			i = slices.IndexFunc(legal, func(a rules.Action) bool { return a.Route.End() == e.Area })
		}
		t.steps = append(t.steps, 0)
		if i < 0 || !t.apply(legal[i]) {
			lost++
		}
	}
	return lost
}
