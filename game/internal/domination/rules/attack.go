package rules

// Enemies returns the areas with Armies, Fleets or Air Fleets that a power may destroy (3.2, 9.0, 12.1).
func (s *State) Enemies(p Power) AreaSet {
	idle := s.occupied[Nobody]
	if p.Team() == Allies || !s.Scenario.Joining {
		idle &^= s.inactive
	}
	return s.OccupiedBy(p.Team().Other()) | idle
}

// Reach returns the areas that a power can attack from its network: those next to its supplied units,
// and its own Capitals (3.5, 6.3).
func (s *State) Reach(p Power, network AreaSet) AreaSet {
	attackers := s.occupied[p] & (s.Troops() | s.typed[Air]) & s.suppliedBy(p, network)
	return s.Board.Next(attackers) | s.homes[p]&s.Board.Capitals
}

// prey returns the type of token that a power hunts in its own areas, and the areas where it can (6.3).
func (s *State) prey(p Power, network AreaSet) (Unit, AreaSet) {
	present := s.occupied[p] & s.suppliedBy(p, network)
	if p.Team() == Axis {
		return Partisan, present & s.typed[Army] & s.typed[Resistance]
	}
	return s.Board.UBoat, present & s.typed[Fleet] & s.typed[UBoat]
}

// checkTarget says whether a power may destroy an Army, Fleet or Air Fleet, if it can reach it.
func (s *State) checkTarget(p Power, u Unit, a Area) Refusal {
	enemy := s.Enemies(p).Has(a)
	switch {
	case s.Stacks[a].Count(u) == 0:
		return NoSuchUnit
	case !enemy && p.Team() == Axis && s.Commander(u) == Nobody:
		return Untouchable
	case !enemy:
		return NotEnemy
	case u.Type() == Air && s.Troops().Has(a):
		return AirScreened
	}
	return Allowed
}

func (s *State) checkAttack(p Power, u Unit, a Area) Refusal {
	if u.Type() <= Air {
		if r := s.checkTarget(p, u, a); r != Allowed {
			return r
		}
		return NoAttacker.unless(s.Reach(p, s.Network(p)).Has(a))
	}
	token, hunted := s.prey(p, s.Network(p))
	switch {
	case s.Stacks[a].Count(u) == 0:
		return NoSuchUnit
	case u != token:
		return NotEnemy
	}
	return NeedsHunter.unless(hunted.Has(a))
}

// attacks appends the acting power's attacks that some points pay for.
func (s *State) attacks(list []Action, network AreaSet, points int) []Action {
	p := s.Actor
	for a := range (s.Reach(p, network) & s.Enemies(p)).All() {
		list = s.victims(list, a, points)
	}
	token, hunted := s.prey(p, network)
	if s.Cost(p, Destroying, token.Type(), NoArea) <= points {
		list = withAreas(list, Action{Verb: Attack, Unit: token}, hunted)
	}
	return list
}

// victims appends the acting power's attacks, that some points pay for, on an area within its reach.
func (s *State) victims(list []Action, a Area, points int) []Action {
	p := s.Actor
	for _, u := range s.Stacks[a].Kinds() {
		if u != 0 && s.checkTarget(p, u, a) == Allowed && s.Cost(p, Destroying, u.Type(), a) <= points {
			list = append(list, Action{Verb: Attack, Unit: u, To: a})
		}
	}
	return list
}

func (s *State) destroy(p Power, u Unit, a Area, log *Log) {
	log.add(Event{Kind: Destroyed, Power: p, Unit: u, Area: a})
	s.remove(u, a, log)
	if u != Partisan {
		s.provoke(p, u.Nation(), log)
	}
}
