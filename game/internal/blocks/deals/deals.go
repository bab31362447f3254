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
		return meddles(b, a, b.NationID(d.Spares(me)))
	case talk.Withdraw, talk.Warn, talk.Accept, talk.Refuse:
	}
	return false
}

// attacks is true of starting a war or a battle with the victims, and of marching into their land.
// Standing, firing and reinforcing in a battle that is already under way are no attack.
// A deal binds a faction's Chinese proxy too, and protects the other's.
func attacks(v *rules.View, a rules.Action, victims board.FactionSet) bool {
	switch a.Verb {
	case rules.DeclareWar, rules.SneakAttack, rules.Hunt:
		return victims.Has(a.Faction)
	case rules.Violate, rules.ForeignViolate, rules.Partition:
		n, empire := v.Nation(a.Nation), v.Board().Empire()
		if a.Nation == empire.Nation {
			return victims.Has(empire.Faction)
		}
		return n.Status == rules.Protectorate && victims.Has(n.Faction)
	case rules.Attack:
		return v.Area(a.Area).Occupants&enemies(v, victims, a.Area) != 0
	case rules.Surface:
		area := v.Block(a.Block).Area
		return v.Area(area).Occupants&enemies(v, victims, area) != 0
	case rules.Move:
		return invades(v, a, victims)
	case rules.Militarize, rules.Raise:
		return invades(v, rules.Action{Route: rules.RouteOf(a.Area)}, victims)
	}
	return false
}

// enemies returns those of some factions that the decider can fight in an area. In China that takes no war (P16.1).
func enemies(v *rules.View, among board.FactionSet, area board.AreaID) board.FactionSet {
	if v.Board().Regions().China.Has(area) {
		return among
	}
	return v.Faction(v.Pending().Faction).Enemies & among
}

func invades(v *rules.View, a rules.Action, victims board.FactionSet) bool {
	route := a.Route[:a.Route.Len()]
	for i, id := range route {
		area := v.Area(id)
		if area.Occupants.Has(v.Pending().Faction) {
			continue
		}
		// Aircraft and submarines pass by, so on the way only taking land counts.
		stops, foes := i == len(route)-1, enemies(v, victims, id)
		if stops && area.Occupants&foes != 0 || (stops || a.Mode == board.ByLand) && foes.Has(area.Control) {
			return true
		}
	}
	return false
}

// meddles is true of courting a neutral, of a coup or a partisan there, and of entering it by force.
func meddles(b *board.Board, a rules.Action, neutral board.NationID) bool {
	switch a.Verb {
	case rules.Diplomacy, rules.Spy, rules.Violate, rules.ForeignViolate, rules.Partition, rules.Intervene:
		return a.Nation == neutral
	case rules.Partisan:
		return b.Area(a.Area).Nation == neutral
	}
	return false
}
