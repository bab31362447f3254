package words

import (
	"fmt"
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// AboutTrack explains a faction's "ind", "pop" or "res": where it comes from, and whether it limits production.
func AboutTrack(v *rules.View, id board.FactionID, key string) Tip {
	w, f := New(v.Board()), v.Faction(id)
	term := w.AboutTerm(key)
	t := Tip{Rule: term.Rule}
	total, usable := f.IND, f.IND
	switch key {
	case "pop":
		total, usable = f.POP, f.UsablePOP
		t.add("from %s.", w.sources(v, id, func(a *board.Area) int { return a.POP }))
	case "res":
		total, usable = f.RES, f.UsableRES
		t.add("from %s.", w.sources(v, id, w.resourcesOf(id)))
	default:
		t.add("the next costs %d in factories. It has risen %d of %d times this year.", f.FactoryCost, f.Raised,
			rules.RisesPerYear)
	}
	t.Title = fmt.Sprintf("%s %s: %d", w.FactionAdjective(id), lower(term.Title), total)
	if usable < total {
		t.add("blockades leave only %d.", usable)
	}
	if usable == f.Production && (key != "res" || f.Enemies != 0) {
		t.add("this is what holds production at %d.", usable)
	}
	t.Lines = append(t.Lines, term.Lines...)
	return t
}

// LikelyScore is [Score], with what is to be expected of the part that is secret.
func LikelyScore(v *rules.View, id board.FactionID, likely int, winning float64) Tip {
	t := Score(v, id)
	if total := v.Score(id).Total; total.Min != total.Max {
		t.Title = fmt.Sprintf("%s victory points: about %d", New(v.Board()).FactionAdjective(id), likely)
		chance := fmt.Sprintf("The chance that it has %d is %s.", rules.PointsToWin, Percent(winning))
		t.Lines = slices.Insert(t.Lines, 0, when(winning == 0, fmt.Sprintf("It cannot have %d.", rules.PointsToWin), chance))
	}
	return t
}

// CommandWorth says what a command allows: "8 moves", "a bluff".
func CommandWorth(kind rules.TurnKind, moves int) string {
	return lower(facts{count: moves}.say(Words{}.turn(rules.Event{Turn: kind})))
}
