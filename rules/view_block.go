package rules

import (
	"slices"

	"triumph/rules/board"
)

// ShotBy returns how a block whose face is known fires at a class, with its side's revealed technology.
func (v *View) ShotBy(b Block, at board.Class) Shot {
	return v.s.shotBy(&unit{area: b.Area, side: b.Faction, power: b.Power, typ: b.Type}, at)
}

// Unsupplied reports whether a block whose face is known needs a supply line and has none (14.1, P16.122).
func (v *View) Unsupplied(b Block) bool {
	s, by := &v.s, v.s.index.arms[b.Power]
	if b.Faction == board.Neutral || !s.typesNeedingSupply(b.Area).Has(b.Type) {
		return false
	}
	return (by == proxyArm || by == mainArm && s.atWar(b.Faction)) && !s.supplied(b.Faction, by).Has(b.Area)
}

// ActsFirst reports whether an attacker's blocks act before a defender's in the step of one type (12.3).
// Each side has at least one.
func (v *View) ActsFirst(t board.UnitType, attackers, defenders []Block, surprise bool) bool {
	edge := func(own, other []Block, surprise bool) int {
		if !slices.ContainsFunc(own, func(b Block) bool { return v.s.index.arms[b.Power] != proxyArm }) {
			return 0
		}
		return v.s.edge(t, own[0].Faction, other[0].Faction, surprise)
	}
	return edge(attackers, defenders, surprise) > edge(defenders, attackers, false)
}
