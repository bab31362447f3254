package rules

import "triumph/rules/board"

// pickBlocks gives each hidden block a face: first those that the seat remembers,
// or, with its memories set aside, those inland, which have the fewest to choose from.
func (x *sampler) pickBlocks(remember bool) bool {
	s := x.s
	s.reindex()
	for _, early := range [...]bool{true, false} {
		for id := range s.blocksIn(0).all() {
			u, seen := &s.units[id], s.sightingBy(x.seat, id)
			first := seen.typ != 0
			if !remember {
				seen.may, seen.typ = uint16(s.index.types), 0
				first = u.is(waiting|leaving) || !s.b.Area(u.area).IsSea() && !s.b.Regions().Coastal.Has(u.area)
				// One of those that intervene must be a ground unit.
				if s.turn.intervening.Has(s.b.Area(u.area).Nation) && x.rng.IntN(2) == 0 {
					seen.may, first = uint16(s.index.types&^s.rebasingTypes()&^(1<<board.Fortress)), true
				}
			}
			if u.cv == 0 && first == early && !x.pickFace(u, seen, !remember) {
				return false
			}
		}
	}
	for id := range s.blocksIn(0).all() {
		for f := range x.rivals.All() {
			s.sightings[id][f-1] = s.sightingBy(Public, id)
		}
	}
	s.reindex()
	return true
}

// pickFace draws a block from the box that fits a sighting. If the box is tight,
// it uses up the types that fewest places can take.
func (x *sampler) pickFace(u *unit, seen sighting, tight bool) bool {
	s := x.s
	if u.cv = seen.cv; u.cv == 0 {
		u.cv = uint8(1 + x.rng.IntN(s.b.Power(u.power).MaxCV))
	}
	if u.is(escaped) {
		u.cv = min(u.cv, uint8(s.b.Power(u.power).Max(u.typ)))
		return true
	}
	types := board.TypeSet(seen.may) & s.typesIn(u.area)
	if u.is(waiting | leaving) {
		types &= s.rebasingTypes()
	}
	if u.leg != 0 || !s.room(u.side, board.Fortress).Has(u.area) {
		types.Remove(board.Fortress)
	}
	types = x.fitting(u, types, seen.cv)
	if types.Has(seen.typ) && s.inBox(u.power, seen.typ) > 0 {
		types = 1 << seen.typ
	}
	total := 0
	for t := range types.All() {
		if tight && (t == board.Fortress || s.b.Unit(t).Ship) && s.inBox(u.power, t) > 0 && x.rng.IntN(16) > 0 {
			u.typ, total = t, 1
			break
		}
		if n := s.inBox(u.power, t) * s.likeliness(t, u.area); n > 0 {
			if total += n; x.rng.IntN(total) < n {
				u.typ = t
			}
		}
	}
	s.index.onMap[u.power][u.typ]++
	u.cv = min(u.cv, uint8(s.b.Power(u.power).Max(u.typ)))
	return total > 0
}

// likeliness weighs the blocks in the box: players build far more troops than the mix alone suggests.
func (s *State) likeliness(t board.UnitType, a board.AreaID) int {
	switch k := s.b.Unit(t); {
	case s.b.Area(a).IsSea():
		return 1
	case k.NeedsSupply:
		return 6
	case k.Ship:
		return 1
	}
	return 3
}

// fitting narrows a block's types to those with room on its island and, if there are any, to those
// that reach a strength.
func (x *sampler) fitting(u *unit, types board.TypeSet, cv uint8) board.TypeSet {
	s := x.s
	var strong board.TypeSet
	for t := range types.All() {
		switch {
		case s.b.Unit(t).IslandFort && !s.room(u.side, t).Has(u.area):
			types.Remove(t)
		case s.b.Power(u.power).Max(t) >= int(cv) && s.inBox(u.power, t) > 0:
			strong.Add(t)
		}
	}
	if strong == 0 {
		return types
	}
	return strong
}
