package rules

import (
	"iter"
	"math/bits"
)

// derived holds what follows from the rest of a state, so that the rules need not search for it.
type derived struct {
	forces  ByPower[forces]
	first   ByArea[Unit] // each area's units are a list, lowest first
	next    [int(powerCount) * unitsEach]Unit
	active  PowerSet
	gaining PowerSet // those with flags or offensives to stow
	depth   uint8    // of the agenda

	countries, neutral, specialBases, factories AreaSet
	chinese                                     ByFaction[AreaSet]

	log *Log // only while an action is being played
}

// forces says where a power's things are.
type forces struct {
	used                     uint32              // its places in State.Units
	units                    [classCount]AreaSet // NoClass has them all
	strategic                AreaSet
	cubes, controlled, bases AreaSet
}

// Derive brings a state up to date after its fields have been set by hand.
func (s *State) Derive() {
	s.derived = derived{log: s.log}
	for i, piece := range s.Units {
		if u := Unit(i); piece.Type != NoCounter {
			s.forces[u.Power()].used |= 1 << (u % unitsEach)
			s.link(u)
		}
	}
	for p := range Everyone.All() {
		if s.Powers[p].Flags+s.Powers[p].Offensives > 0 {
			s.gaining |= Only(p)
		}
	}
	for int(s.depth) < maxTasks && s.Agenda[s.depth].Step != noStep {
		s.depth++
	}
	s.deriveAreas()
}

// At yields the units in an area. The one just yielded may be moved or destroyed.
func (s *State) At(a Area) iter.Seq[Unit] {
	return func(yield func(Unit) bool) {
		for u := s.first[a]; u != NoUnit; {
			next := s.next[u]
			if !yield(u) {
				return
			}
			u = next
		}
	}
}

// UnitsOf yields a power's units on the map.
func (s *State) UnitsOf(p Power) iter.Seq[Unit] { return s.unitsOfAll(Only(p)) }

func (s *State) unitsOfAll(powers PowerSet) iter.Seq[Unit] {
	return func(yield func(Unit) bool) {
		for left := powers; left != 0; left &= left - 1 { // a range here would make the loop's body escape
			p := left.First()
			for rest := s.forces[p].used; rest != 0; rest &= rest - 1 {
				if !yield(Unit(p)*unitsEach + Unit(bits.TrailingZeros32(rest))) {
					return
				}
			}
		}
	}
}

// Occupied returns the areas where some powers have a unit of a class, or for [NoClass] any unit.
func (s *State) Occupied(powers PowerSet, class Class) (areas AreaSet) {
	for p := range powers.All() {
		areas = areas.Or(s.forces[p].units[class])
	}
	return areas
}

func (s *State) strategicAir(powers PowerSet) (areas AreaSet) {
	for p := range powers.All() {
		areas = areas.Or(s.forces[p].strategic)
	}
	return areas
}

// owners returns the powers that have a unit of a class in an area.
func (s *State) owners(a Area, class Class) (powers PowerSet) {
	for u := range s.At(a) {
		if s.Units[u].Type.Class() == class {
			powers |= Only(u.Power())
		}
	}
	return powers
}

// Count returns how many units of a class some powers have in an area.
func (s *State) Count(a Area, powers PowerSet, class Class) (n int) {
	for u := range s.At(a) {
		if powers.Has(u.Power()) && s.Units[u].Type.Class() == class {
			n++
		}
	}
	return n
}

// Strategic reports whether the unit is a strategic air force.
func (p Piece) Strategic() bool { return p.Type == AirForce && p.Upgraded }

func (p Piece) immobile() bool { return p.Type == Fortress || p.Type == Logistics }

// twinBefore returns the nearest earlier unit that differs in nothing from u, or NoUnit.
func (s *State) twinBefore(u Unit) (twin Unit) {
	for v := s.first[s.Units[u].Area]; v != u; v = s.next[v] {
		if v.Power() == u.Power() && s.Units[v] == s.Units[u] {
			twin = v
		}
	}
	return twin
}

// Put adds a unit to the map, whatever the rules say. It is for setting up a position.
func (s *State) Put(p Power, piece Piece) Unit {
	slot := bits.TrailingZeros32(^s.forces[p].used)
	s.forces[p].used |= 1 << slot
	u := Unit(p)*unitsEach + Unit(slot)
	s.Units[u] = piece
	s.link(u)
	return u
}

func (s *State) link(u Unit) {
	a := s.Units[u].Area
	place := &s.first[a]
	for *place != NoUnit && *place < u {
		place = &s.next[*place]
	}
	s.next[u], *place = *place, u
	s.note(u)
}

// note adds a unit to its power's sets.
func (s *State) note(u Unit) {
	piece, f := s.Units[u], &s.forces[u.Power()]
	class := piece.Type.Class()
	f.units[NoClass], f.units[class] = f.units[NoClass].With(piece.Area), f.units[class].With(piece.Area)
	if piece.Strategic() {
		f.strategic = f.strategic.With(piece.Area)
	}
}

func (s *State) unlink(u Unit) {
	a, f := s.Units[u].Area, &s.forces[u.Power()]
	place := &s.first[a]
	for *place != u {
		place = &s.next[*place]
	}
	*place, s.next[u] = s.next[u], NoUnit
	for class := range f.units {
		f.units[class] = f.units[class].Without(a)
	}
	f.strategic = f.strategic.Without(a)
	for v := range s.At(a) {
		s.note(v)
	}
}

func (s *State) move(u Unit, to Area, cause Cause) {
	from := s.Units[u].Area
	s.unlink(u)
	s.Units[u].Area = to
	s.link(u)
	s.emitUnit(u, Event{Kind: UnitMoved, From: from, Cause: cause})
}

func (s *State) turnOver(u Unit) {
	s.unlink(u)
	s.Units[u].Upgraded = !s.Units[u].Upgraded
	s.link(u)
}

// lift returns a unit to the force pool.
func (s *State) lift(u Unit) {
	s.unlink(u)
	s.forces[u.Power()].used &^= 1 << (u % unitsEach)
	s.Units[u] = Piece{}
}

func (s *State) destroy(u Unit, cause Cause) {
	s.emitUnit(u, Event{Kind: Destroyed, Cause: cause})
	s.lift(u)
}

func (s *State) clearMarks(marks Marks) {
	for u := range s.unitsOfAll(Everyone) {
		s.Units[u].Marks &^= marks
	}
}

// Relocate moves a unit, whatever the rules say. It is for setting up a position.
func (s *State) Relocate(u Unit, to Area) { s.move(u, to, NoCause) }
