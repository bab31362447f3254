package rules

// deriveAreas follows any change of cubes, bases, special resources, Chinese armies or active powers.
func (s *State) deriveAreas() {
	b := s.Board
	var cubes, bases ByPower[AreaSet]
	s.neutral, s.specialBases, s.factories, s.chinese = AreaSet{}, AreaSet{}, AreaSet{}, ByFaction[AreaSet]{}
	for a := range b.Seas.And(b.NavalBases.Or(b.AirBases)).All() {
		bases[s.Areas[a].Base] = bases[s.Areas[a].Base].With(a)
	}
	for a := range b.Ground.All() {
		status := &s.Areas[a]
		cubes[status.Cube], s.chinese[status.Chinese] = cubes[status.Cube].With(a), s.chinese[status.Chinese].With(a)
		if status.Neutral {
			s.neutral = s.neutral.With(a)
		}
		if status.SpecialBase {
			s.specialBases = s.specialBases.With(a)
		}
		if status.Factory {
			s.factories = s.factories.With(a)
		}
	}
	s.active, s.countries, s.forces[Nobody].bases = 0, b.Ground, bases[Nobody]
	for p := range Everyone.All() {
		f, own := &s.forces[p], b.Powers[p].Own.Minus(s.neutral)
		f.cubes, f.bases, f.controlled = cubes[p], bases[p], AreaSet{}
		if !s.Powers[p].Surrendered {
			s.active |= Only(p)
			s.countries = s.countries.Minus(own)
			f.controlled = own.And(cubes[Nobody]).Or(f.cubes)
		}
	}
}

// Active returns the powers that have not surrendered.
func (s *State) Active() PowerSet { return s.active }

// Allies returns the other members of a power's alliance.
func (s *State) Allies(p Power) PowerSet { return s.Friends(p) &^ Only(p) }

// Friends returns a power and its allies (1.1).
func (s *State) Friends(p Power) PowerSet {
	if s.Allied.Has(p) {
		return s.Allied & p.Ideology().Powers()
	}
	return Only(p)
}

// Belligerent reports whether a power has an enemy.
func (s *State) Belligerent(p Power) bool { return s.Powers[p].Enemies != 0 }

// Belligerents returns the powers that have one.
func (s *State) Belligerents() (powers PowerSet) {
	for p := range s.active.All() {
		powers |= s.Powers[p].Enemies
	}
	return powers
}

// Controlled returns the areas that a power controls (2.2.3).
func (s *State) Controlled(p Power) AreaSet { return s.forces[p].controlled }

// ControlledBy returns the areas that any of some powers controls.
func (s *State) ControlledBy(powers PowerSet) (areas AreaSet) {
	for p := range powers.All() {
		areas = areas.Or(s.forces[p].controlled)
	}
	return areas
}

// Bases returns the seas whose bases some powers own.
func (s *State) Bases(powers PowerSet) (areas AreaSet) {
	for p := range powers.All() {
		areas = areas.Or(s.forces[p].bases)
	}
	return areas
}

// Controller returns the power that controls an area, if one does.
func (s *State) Controller(a Area) Power {
	if p := s.holder(a); s.active.Has(p) {
		return p
	}
	return Nobody
}

// holder is Controller, but counts a power that is in the middle of surrendering.
func (s *State) holder(a Area) Power {
	if status := &s.Areas[a]; status.Cube != Nobody || status.Neutral {
		return status.Cube
	}
	return s.Board.Areas[a].Owner
}

// Cubes returns how many an area holds, neutral ones included.
func (s *State) Cubes(a Area) int {
	if s.Areas[a].Cube == Nobody && !s.Areas[a].Neutral {
		return 0
	}
	return s.countCubes(Just(a))
}

// Countries returns the areas that are countries, or count as such (2.2.2, 2.2.4, 2.2.5).
func (s *State) Countries() AreaSet { return s.countries }

// IsCountry reports whether an area is one of them.
func (s *State) IsCountry(a Area) bool { return s.countries.Has(a) }

// IsGarrisoned reports whether a power has a land unit in an area (2.2.4).
func (s *State) IsGarrisoned(a Area) bool { return s.owners(a, Land) != 0 }

// ungarrisoned returns the countries that are not.
func (s *State) ungarrisoned() AreaSet { return s.countries.Minus(s.Occupied(Everyone, Land)) }

// IsInCivilWar reports whether an active civil war covers an area (11.2, 11.4).
func (s *State) IsInCivilWar(a Area) bool {
	return s.Areas[a].CivilWar || s.China == ChinaActive && s.Areas[a].Chinese != NoFaction
}

// Resistance returns a country's (2.3.6). That of a power's former area is 1.
func (s *State) Resistance(a Area) int {
	if s.Board.Areas[a].Owner != Nobody {
		return 1
	}
	return s.Board.Areas[a].Resistance
}

// Resources returns an area's permanent resources that are not damaged.
func (s *State) Resources(a Area) (industrial, natural int) {
	industrial = s.Board.Areas[a].Industrial - int(s.Areas[a].Damage)
	if s.Areas[a].Factory {
		industrial++
	}
	return max(industrial, 0), s.Board.Areas[a].Natural + min(industrial, 0)
}

// Sites returns a power's production sites (2.3.9).
func (s *State) Sites(p Power) AreaSet {
	return s.Board.Industrial.Or(s.factories).And(s.Board.Powers[p].Home).And(s.forces[p].controlled)
}

// gainControl is 2.2.5, but for the displacement, which is the caller's to order.
func (s *State) gainControl(p Power, a Area, cause Cause) {
	loser, owner, status := s.Controller(a), s.Board.Areas[a].Owner, &s.Areas[a]
	provoked := s.provokedIn(p, a)
	restored := (s.active & p.Ideology().Powers()).Has(owner)
	s.emit(Event{Kind: ControlGained, Power: p, Other: loser, Area: a, Cause: cause, OK: restored})
	s.provoke(provoked, p, a)
	s.clearStrife(a)
	status.Cube, status.Neutral = p, false
	if restored {
		status.Cube = Nobody
	}
	if p.Opposing().Has(UK) {
		s.removeSpecialBase(a)
	}
	s.lose(loser, a)
}

// loseControl removes an area's cubes, and leaves it to nobody (11.2, 11.4).
func (s *State) loseControl(a Area) {
	loser := s.Controller(a)
	if loser != Nobody {
		s.emit(Event{Kind: ControlLost, Power: loser, Area: a, Cause: ByCivilWar})
	}
	s.Areas[a].Cube, s.Areas[a].Neutral = Nobody, s.Board.Areas[a].Owner != Nobody
	s.lose(loser, a)
}

// lose follows the change of an area's cubes: its last controller may test (5.5.1), or surrender (5.5.4).
func (s *State) lose(p Power, a Area) {
	s.removeFactory(a)
	s.deriveAreas()
	if !s.Board.Powers[p].Vital.Has(a) {
		return
	}
	if s.Sites(p).Empty() {
		s.surrender(p, Roll{}, 0)
		return
	}
	s.queueTest(p, ByLostArea)
	if s.Board.Areas[a].Capital {
		s.queueTest(p, ByLostArea)
	}
}
