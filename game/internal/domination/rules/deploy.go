package rules

// AirLimit returns how many Air Fleets a power may have on the board (6.1, 8.1 A4).
func (s *State) AirLimit(p Power) int {
	limit := s.Board.Limits.Air
	for t := range s.Sides[p].Techs.All() {
		limit = max(limit, s.Board.Techs[t].AirLimit)
	}
	return limit
}

// checkAvailable says whether one more such unit may come onto the board.
func (s *State) checkAvailable(p Power, u Unit) Refusal {
	switch t := u.Type(); {
	case s.Board.Types[t].Advanced && !s.Advanced:
		return NotAdvanced
	case s.InSupplyBox(u) == 0:
		return NoneLeft
	case t == Air && s.OnBoard(p, Air) >= s.AirLimit(p):
		return AirLimit
	case t == UBoat && s.OnBoard(p, UBoat) >= s.ThisYear().UBoats:
		return UBoatLimit
	}
	return Allowed
}

// checkRoom says whether a unit of a type may stop in an area (3.7).
func (s *State) checkRoom(t UnitType, a Area) Refusal {
	suits := s.Board.Types[t].StandsIn.Has(a)
	switch {
	case !s.inPlay.Has(a):
		return OutOfPlay
	case t == UBoat && !suits:
		return NoUBoatsThere
	case t == UBoat:
		return UBoatsFull.unless(int(s.Stacks[a].UBoats) < s.Board.Limits.UBoatsPerArea)
	case t == Air && !suits:
		return NoAirfield
	case !suits:
		return WrongKind
	}
	return Full.unless(!s.full.Has(a))
}

// checkCommand says whether a unit obeys a power.
func (s *State) checkCommand(p Power, u Unit) Refusal {
	switch {
	case s.Commander(u) == p:
		return Allowed
	case u != Partisan && s.Board.Nations[u.Nation()].Role == Additional && s.Board.Nations[u.Nation()].Power == p:
		return NotAtWar
	}
	return NotYourUnit
}

// checkOwn says whether a power has such a unit in an area.
func (s *State) checkOwn(p Power, u Unit, a Area) Refusal {
	if s.Stacks[a].Count(u) == 0 {
		return NoSuchUnit
	}
	return s.checkCommand(p, u)
}

// checkDeploy applies 6.1 and 11.2, whatever pays.
func (s *State) checkDeploy(p Power, u Unit, a Area) Refusal {
	if u == Partisan {
		return NotForSale
	}
	if u.Used() {
		return Malformed
	}
	if r := s.checkCommand(p, u); r != Allowed {
		return r
	}
	if r := s.checkAvailable(p, u); r != Allowed {
		return r
	}
	return s.checkSite(p, u, a)
}

func (s *State) checkSite(p Power, u Unit, a Area) Refusal {
	switch {
	case u.Type() == UBoat:
		// It needs no building, and shares its area with anybody.
	case s.Board.Areas[a].Home != u.Nation():
		return NotItsHome
	case !s.Board.Types[u.Type()].BuiltAt.Has(a):
		return NoBuilding
	case s.OccupiedBy(p.Team().Other()).Has(a):
		return EnemyThere
	case s.Damaged.Has(a):
		return IsDamaged
	}
	return s.checkRoom(u.Type(), a)
}

// deployments appends the acting power's deployments of some types.
func (s *State) deployments(list []Action, types Set[UnitType]) []Action {
	b, p := s.Board, s.Actor
	for n := range Nation(len(b.Nations)) {
		if s.Owner[n] != p {
			continue
		}
		for t := range types.All() {
			u, sites := UnitOf(n, t), b.Nations[n].Homes&b.Types[t].BuiltAt
			if t == UBoat {
				sites = b.UBoatAreas
			}
			if s.checkAvailable(p, u) != Allowed {
				continue
			}
			for ; sites != 0; sites &= sites - 1 {
				if s.checkSite(p, u, sites.First()) == Allowed {
					list = append(list, Action{Verb: Deploy, Unit: u, To: sites.First()})
				}
			}
		}
	}
	return list
}

func (s *State) deploy(p Power, u Unit, a Area, log *Log) {
	log.add(Event{Kind: Deployed, Power: p, Unit: u, Area: a})
	s.arrive(p, u, a, log)
}
