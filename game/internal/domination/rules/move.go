package rules

// A road is one connected part of a power's network, and the areas one link beyond it.
type road struct{ through, byLand, bySea AreaSet }

// roadFrom returns the road open to a unit. One in an enemy Capital that it does not control
// starts next door (3.9).
func (s *State) roadFrom(a Area, network AreaSet) road {
	start := Only(a)
	if !network.Has(a) && s.Board.Capitals.Has(a) {
		start = s.Board.links[a]
	}
	r := road{through: s.Board.Spread(start, network)}
	for rest := r.through; rest != 0; rest &= rest - 1 {
		facts := &s.Board.Areas[rest.First()]
		r.byLand |= facts.Land
		r.bySea |= facts.Sea
	}
	return r
}

// Closed returns the areas that a power may never enter as things stand, even when empty (3.8, 9.0, 12.1).
func (s *State) Closed(p Power) AreaSet {
	closed := s.homes[p.Mate()] | ^s.inPlay
	if p.Team() == Allies || !s.Scenario.Joining {
		closed |= s.inactive
	}
	return closed
}

// ends returns where a unit of a type may end a move along a road (6.2).
func (s *State) ends(p Power, t UnitType, r road) AreaSet {
	b, next := s.Board, r.byLand|r.bySea
	ends := (r.through | next&s.occupied[p]) &^ s.full
	if t != Air {
		suitable := r.byLand
		if t == Fleet {
			suitable = r.bySea
		}
		// Enemy Air Fleets alone do not bar the way, and a teammate's are alone only in a closed area.
		vacant := ^(s.Troops() | s.occupied[p] | s.Closed(p))
		ends |= (suitable | next&^b.Coastal) & vacant
	}
	return ends & b.Types[t].StandsIn
}

// Destinations returns where a power's unit in an area may move, whatever pays.
func (s *State) Destinations(p Power, u Unit, from Area) AreaSet {
	switch {
	case u.Used(), u == Partisan:
		return 0
	case u.Type() == UBoat:
		return s.uBoatBerths().Without(from)
	}
	return s.ends(p, u.Type(), s.roadFrom(from, s.Network(p))).Without(from)
}

func (s *State) uBoatBerths() AreaSet {
	var berths AreaSet
	for a := range s.Board.UBoatAreas.All() {
		if s.checkRoom(UBoat, a) == Allowed {
			berths = berths.With(a)
		}
	}
	return berths
}

func (s *State) checkMove(p Power, u Unit, from, to Area) Refusal {
	if u == Partisan {
		return Immobile
	}
	if r := s.checkOwn(p, u, from); r != Allowed {
		return r
	}
	if s.Destinations(p, u, from).Has(to) {
		return Allowed
	}
	return s.whyNotMove(p, u, from, to)
}

// whyNotMove finds the reason for a move that [State.Destinations] leaves out.
func (s *State) whyNotMove(p Power, u Unit, from, to Area) Refusal {
	room, r := s.checkRoom(u.Type(), to), s.roadFrom(from, s.Network(p))
	switch {
	case from == to:
		return AlreadyThere
	case u.Used():
		return AirUsed
	case u.Type() == UBoat:
		return room
	case r.through == 0:
		return OutOfSupply
	case room != Allowed && room != Full:
		return room
	case s.homes[p.Mate()].Has(to):
		return MatesHome
	case s.Closed(p).Has(to) && !s.Scenario.Joining:
		return Untouchable
	case s.Closed(p).Has(to):
		return NotAtWar
	case (s.Troops() &^ s.occupied[p]).Has(to):
		return Blocked
	case !(r.through | r.byLand | r.bySea).Has(to):
		return NoRoute
	case s.occupied[p].Has(to):
		return Full
	case u.Type() == Air:
		return AirCannotLead
	case u.Type() == Army:
		return NeedsFleet
	}
	return NeedsArmy
}

// moves appends the acting power's moves with units of some types.
func (s *State) moves(list []Action, network AreaSet, types Set[UnitType]) []Action {
	p := s.Actor
	if types == 0 {
		return list
	}
	for rest := s.occupied[p]; rest != 0; {
		first := rest.First()
		r, origins := s.roadFrom(first, network), Only(first)
		if network.Has(first) {
			origins = r.through & rest
		}
		rest &^= origins
		ends := [...]AreaSet{Army: s.ends(p, Army, r), Fleet: s.ends(p, Fleet, r), Air: s.ends(p, Air, r)}
		for ; origins != 0; origins &= origins - 1 {
			from := origins.First()
			for _, u := range s.Stacks[from].Kinds() {
				if types.Has(u.Type()) && !u.Used() {
					list = withAreas(list, Action{Verb: Move, Unit: u, From: from}, ends[u.Type()].Without(from))
				}
			}
		}
	}
	if u := s.Board.UBoat; types.Has(UBoat) && s.Commander(u) == p {
		for from := range s.typed[UBoat].All() {
			list = withAreas(list, Action{Verb: Move, Unit: u, From: from}, s.Destinations(p, u, from))
		}
	}
	return list
}

func (s *State) move(p Power, u Unit, from, to Area, log *Log) {
	log.add(Event{Kind: Moved, Power: p, Unit: u, Area: from, To: to})
	if u.Type() == UBoat {
		s.lift(u, from)
		s.put(u, to)
		return
	}
	held := s.Control(p).Has(to)
	for s.OccupiedBy(p.Team().Other()).Has(to) {
		air := s.Stacks[to].Units[0]
		log.add(Event{Kind: Overrun, Power: p, Unit: air, Area: to})
		s.lift(air, to)
	}
	s.remove(u, from, log)
	s.arrive(p, u, to, log)
	home := s.Board.Areas[to].Home
	if home == NoNation {
		return
	}
	if !held && s.Control(p).Has(to) {
		log.add(Event{Kind: Captured, Power: p, Area: to})
		s.wreck(p, to, log)
	}
	s.provoke(p, home, log)
}

// wreck damages a captured area's buildings (6.1).
func (s *State) wreck(p Power, a Area, log *Log) {
	if (s.Board.Buildings &^ s.Damaged).Has(a) {
		s.Damaged = s.Damaged.With(a)
		log.add(Event{Kind: Wrecked, Power: p, Area: a})
	}
}
