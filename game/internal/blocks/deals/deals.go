// Package deals says which actions of the block game go back on a promise. The
// match judges by it, and the opponents and the table ask it beforehand.
package deals

import (
	"triumph/game/internal/talk"
	"triumph/rules"
	"triumph/rules/board"
)

// SpokenFor returns the factions that talk by a key.
func SpokenFor(v *rules.View, key string) board.FactionSet {
	return v.SeatOf(v.Board().FactionID(key)).Factions()
}

// Breaks reports whether a legal action of the deciding seat breaks a deal to which it is party.
func Breaks(v *rules.View, a rules.Action, d *talk.Deal) bool {
	b, mine := v.Board(), v.Pending().Seat.Factions()
	me := b.Faction(mine.First()).Key
	partner := SpokenFor(v, d.Partner(me))
	switch d.Offer.Kind {
	case talk.Truce, talk.Alliance:
		return attacks(v, a, partner)
	case talk.Sphere:
		return meddles(a, b.NationID(d.Spares(me)))
	case talk.Withdraw, talk.Warn, talk.Accept, talk.Refuse:
	}
	return false
}

// attacks is true of starting a war or a battle with the victims, and of marching into their land.
// Standing, firing and reinforcing in a battle that is already under way are no attack.
func attacks(v *rules.View, a rules.Action, victims board.FactionSet) bool {
	switch a.Verb {
	case rules.DeclareWar, rules.Hunt:
		return victims.Has(a.Faction)
	case rules.Violate, rules.Partition:
		n := v.Nation(a.Nation)
		return n.Status == rules.Protectorate && victims.Has(n.Faction)
	case rules.Attack:
		return v.Area(a.Area).Occupants&enemies(v, victims) != 0
	case rules.Surface:
		return v.Area(v.Block(a.Block).Area).Occupants&enemies(v, victims) != 0
	case rules.Move:
		return invades(v, a, enemies(v, victims))
	}
	return false
}

// enemies returns those of some factions with which the decider is at war.
func enemies(v *rules.View, among board.FactionSet) board.FactionSet {
	return v.Faction(v.Pending().Faction).Enemies & among
}

func invades(v *rules.View, a rules.Action, enemies board.FactionSet) bool {
	route := a.Route[:a.Route.Len()]
	for i, id := range route {
		area := v.Area(id)
		if area.Occupants.Has(v.Pending().Faction) {
			continue
		}
		// Aircraft and submarines pass by, so on the way only taking land counts.
		stops := i == len(route)-1
		if stops && area.Occupants&enemies != 0 || (stops || a.Mode == board.ByLand) && enemies.Has(area.Control) {
			return true
		}
	}
	return false
}

// meddles is true of courting a neutral, of a coup there, and of entering it by force.
func meddles(a rules.Action, neutral board.NationID) bool {
	switch a.Verb {
	case rules.Diplomacy, rules.Spy, rules.Violate, rules.Partition, rules.Intervene:
		return a.Nation == neutral
	}
	return false
}
