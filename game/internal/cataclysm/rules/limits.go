package rules

// unlimited is the occupation limit of a remote area.
const unlimited = unitsEach

// enterable returns the friendly land and mixed areas that a power's units may enter (2.2.6, 7.2).
func (s *State) enterable(f *footing, p Power) AreaSet {
	return f.ground.Minus(s.Board.Remote.Minus(s.forces[p].controlled))
}

// places returns where a unit may stay if nothing else is there (7.1).
func (s *State) places(f *footing, p Power, piece Piece) AreaSet {
	b, ground := s.Board, s.enterable(f, p)
	var stations AreaSet
	switch piece.Type.Class() {
	case Depot:
		return ground.Or(f.bases)
	case Naval:
		ground, stations = ground.And(b.Coastal).Or(f.special).Or(f.bases.And(b.NavalBases)), f.near
		if piece.Type == Submarine {
			stations = stations.Or(f.far)
		}
	case Air:
		if piece.Upgraded {
			stations = b.Adjacent.From(f.airfields(b)).And(b.Seas)
		}
		ground = ground.Or(f.bases.And(b.AirBases))
	}
	if p == Germany && s.InForce.Demilitarized && piece.Type.Class() != Naval {
		ground = ground.Without(b.Special.Rhineland) // 12.1.2
	}
	if f.enemies == 0 {
		return ground
	}
	return ground.Or(stations.Minus(f.foreign))
}

// limit returns how many units of a class one of their places holds (7.1.1, 7.1.2).
func (s *State) limit(f *footing, class Class, a Area) int {
	b := s.Board
	switch {
	case b.Remote.Has(a):
		return unlimited
	case class == Depot:
		return 1
	case b.Seas.Has(a):
		served := class == Naval && b.NavalBases.Has(a) || class == Air && b.AirBases.Has(a)
		if served && f.depots.Has(a) {
			return 2
		}
		return 1
	case b.Restricted.Has(a) && !f.depots.Has(a):
		return 1
	}
	return 2
}

// room returns how many more units like one an area would hold, if the unit self were not there.
func (s *State) room(f *footing, p Power, kind Counter, a Area, self Unit) int {
	class := kind.Class()
	room := s.limit(f, class, a)
	if class == Land && s.Areas[a].MinorArmy {
		room--
	}
	sharing := p.Ideology().Powers()
	if s.Board.Seas.Has(a) {
		sharing = f.friends
	}
	ofOne := unlimited // fortresses, and ships at a special base, are limited to one
	for u := range s.At(a) {
		other := s.Units[u].Type
		if u == self || other.Class() != class || !sharing.Has(u.Power()) {
			continue
		}
		room--
		if kind == Fortress && other == Fortress && !s.Board.Remote.Has(a) || f.special.Has(a) && f.friends.Has(u.Power()) {
			ofOne = 0
		}
	}
	return min(room, ofOne)
}

// crowdable returns the areas where a power's units of a class may lack room: all others have some.
func (s *State) crowdable(p Power, class Class) AreaSet {
	areas := s.Occupied(p.Ideology().Powers(), class)
	if class == Land {
		areas = areas.Or(s.Board.Restricted) // a minor army fills one
	}
	return areas
}

// withRoom returns those of some areas where a unit may end a move.
func (s *State) withRoom(f *footing, p Power, piece Piece, self Unit, areas AreaSet) AreaSet {
	areas = areas.And(s.places(f, p, piece)).Minus(f.strangers)
	for a := range areas.And(s.crowdable(p, piece.Type.Class())).All() {
		if s.room(f, p, piece.Type, a, self) <= 0 {
			areas = areas.Without(a)
		}
	}
	return areas
}

// stranded reports whether a unit may not stay where it is. At a friendly base, it is the stranger that may not.
func (s *State) stranded(f *footing, u Unit) bool {
	piece := s.Units[u]
	return f.strangers.Minus(f.bases).Has(piece.Area) || !s.places(f, u.Power(), piece).Has(piece.Area) ||
		s.room(f, u.Power(), piece.Type, piece.Area, u) <= 0
}

// engaged reports whether the operation under way will settle where a unit ends.
func (s *State) engaged(u Unit) bool {
	return s.Operation.Entered && (s.Units[u].Area == s.Operation.Target || s.Units[u].Marks&Escort != 0)
}

// hasStranded reports whether a power has a unit to displace.
func (s *State) hasStranded(f *footing, p Power) bool {
	for u := range s.UnitsOf(p) {
		if !s.engaged(u) && s.stranded(f, u) {
			return true
		}
	}
	return false
}

// findDisplaced asks the owner of each stranded unit to move it (7.1.3). Of two that cannot share a sea,
// those of the task's set give way.
func (s *State) findDisplaced(t Task) {
	var stranded PowerSet
	var f footing
	for p := range s.active.All() {
		if !f.friends.Has(p) {
			f = s.footingOf(p)
		}
		if s.hasStranded(&f, p) {
			stranded |= Only(p)
		}
	}
	if stranded&t.Set != 0 {
		stranded &= t.Set
	}
	if stranded != 0 {
		s.push(Task{Step: Displacing, Power: s.foremost(stranded)}, t)
	}
}

// listCulling lists the units that are over a limit, which their owner must destroy (7.1).
func (s *State) listCulling(p Power, l *lister) {
	f := s.footingOf(p)
	for u := range s.UnitsOf(p) {
		if s.stranded(&f, u) {
			l.addUnit(s, Action{Verb: Remove, Unit: u})
		}
	}
}
