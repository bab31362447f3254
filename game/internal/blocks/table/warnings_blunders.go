package table

import (
	"fmt"

	"triumph/game/internal/blocks/words"
	"triumph/rules"
	"triumph/rules/board"
)

// blunders lists what is unwise about an action, worst first.
func blunders(v *rules.View, a rules.Action) []warning {
	d := v.Pending()
	own := v.Faction(d.Faction)
	switch {
	case d.Kind == rules.MoveBlocks && ends(a):
		return append(emptyCapitals(v, d.Faction), cutOff(v, d.Faction)...)
	case d.Kind == rules.CommitCommand && a.Verb == rules.Pass && own.CommittedSize == 0:
		return emptyCapitals(v, d.Faction)
	case d.Kind == rules.Produce && a.Verb == rules.Done:
		return append(emptyCapitals(v, d.Faction), noCommands(v, own)...)
	case a.Verb == rules.Diplomacy || a.Verb == rules.Discard:
		return lastCommand(v, own, a)
	case (a.Verb == rules.DeclareWar || a.Verb == rules.SneakAttack) && d.Kind == rules.MoveBlocks:
		return poorWar(own)
	}
	return nil
}

func emptyCapitals(v *rules.View, f board.FactionID) []warning {
	w := words.New(v.Board())
	empty := v.Board().Faction(f).Capitals.And(v.Territory(f)).Without(v.Occupied(f))
	var all []warning
	for b := range v.Blocks() {
		if empty.Empty() || b.Faction == board.Neutral || v.Seat().Plays(b.Faction) {
			continue
		}
		for capital := range groundReach(v, b).And(empty).All() {
			empty.Remove(capital)
			all = append(all, warning{
				title: words.Capital(w.Area(capital)) + " is empty", key: "empty " + w.Area(capital),
				text: fmt.Sprintf("%s has a block in %s that could reach it in one move%s. An empty capital falls to a "+
					"single cadre, and two capitals win the game.",
					words.Capital(w.Faction(b.Faction)), w.Area(b.Area), unlessAtWar(v, f, b)),
			})
		}
	}
	return all
}

func unlessAtWar(v *rules.View, f board.FactionID, b rules.Block) string {
	if v.AtWar(f, b.Faction) || v.Board().Regions().China.Has(b.Area) {
		return ""
	}
	return ", by declaring war"
}

// groundReach is where a block could go, if it is or may be one that takes land.
func groundReach(v *rules.View, b rules.Block) board.AreaSet {
	var reach board.AreaSet
	for _, t := range []board.UnitType{board.Tank, board.Infantry, board.Marine, board.SNLF, board.Militia} {
		if b.Type == t || b.Type == 0 && b.Seen.May.Has(t) {
			reach = reach.Or(v.Reach(b.ID, t, true))
		}
	}
	return reach
}

func cutOff(v *rules.View, f board.FactionID) []warning {
	// Empty enemy land that the mover now stands in is its own by the supply phase.
	supplied := v.Supplied(f)
	held := v.Occupied(f).And(v.Board().Regions().Land)
	for grown := true; grown; {
		grown = false
		for id := range held.And(supplied).All() {
			if area := v.Area(id); !area.Battle && area.Control != f {
				next := supplied.Or(v.Board().Area(id).Adjacent)
				grown, supplied = grown || next != supplied, next
			}
		}
	}
	var areas board.AreaSet
	for b := range v.Blocks() {
		if b.Faction == f && v.Unsupplied(b) && !supplied.Has(b.Area) {
			areas.Add(b.Area)
		}
	}
	if areas.Empty() {
		return nil
	}
	places := words.New(v.Board()).Areas(areas)
	return []warning{{
		title: "Out of supply", key: "supply " + places,
		text: "Your troops in " + places + " have no supply line. Unless one is opened, each loses a step when this " +
			"season ends.",
	}}
}

func noCommands(v *rules.View, own rules.Faction) []warning {
	if own.Enemies == 0 || own.Hand.And(v.Board().Deck(board.ActionDeck)).Len()+v.Spending().ActionCards > 0 {
		return nil
	}
	return []warning{{
		title: "No command cards", key: "no commands",
		text: "You are at war, and have no action card. Without one you cannot move or attack all year.",
	}}
}

func lastCommand(v *rules.View, own rules.Faction, a rules.Action) []warning {
	caution := words.Caution(v, a)
	if own.Enemies == 0 || caution == "" {
		return nil
	}
	return []warning{{
		title: "Keep a command", key: caution,
		text: caution + " You are at war, and without one you cannot attack in that season.",
	}}
}

func poorWar(own rules.Faction) []warning {
	// Losing a single point is no blunder.
	if own.Enemies != 0 || own.RES >= own.Production-1 {
		return nil
	}
	return []warning{{
		title: "Too few resources", key: "resources",
		text: fmt.Sprintf("At war your RES limits production, which would fall from %d to %d. Win more resources "+
			"first, unless this attack will take them.", own.Production, own.RES),
	}}
}
