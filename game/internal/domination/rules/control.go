package rules

// InPlay returns the areas of this game (11.4).
func (s *State) InPlay() AreaSet { return s.inPlay }

// Homes returns a power's Home areas, with those of its partners and of an ally at war.
func (s *State) Homes(p Power) AreaSet { return s.homes[p] }

// Inactive returns the areas of the nations that have yet to join the war (9.0).
func (s *State) Inactive() AreaSet { return s.inactive }

// Occupied returns where a power has Armies, Fleets or Air Fleets. [Nobody] has the neutral and inactive ones.
func (s *State) Occupied(p Power) AreaSet { return s.occupied[p] }

// OccupiedBy is [State.Occupied] for a team.
func (s *State) OccupiedBy(t Team) AreaSet { return s.occupied[t] | s.occupied[Power(t).Mate()] }

// Holding returns the areas with a unit of a type. Used Air Fleets are left out.
func (s *State) Holding(t UnitType) AreaSet { return s.typed[t] }

// Troops returns the areas with an Army or a Fleet.
func (s *State) Troops() AreaSet { return s.typed[Army] | s.typed[Fleet] }

// Doubled returns the areas with two or more Armies and Fleets.
func (s *State) Doubled() AreaSet { return s.doubled }

// Control returns the areas that a power controls (3.8).
func (s *State) Control(p Power) AreaSet {
	free := s.homes[p] &^ s.OccupiedBy(p.Team().Other())
	// A liberator waiting to leave its teammate's partner holds nothing there (4.3 B).
	taken := s.occupied[p] & s.Troops() &^ s.homes[p.Mate()]
	return free | taken&^(s.Board.Capitals&^s.doubled)
}

// Controller returns the power that controls an area, or [Nobody].
func (s *State) Controller(a Area) Power {
	for p := range Nobody {
		if s.Control(p).Has(a) {
			return p
		}
	}
	return Nobody
}

// ControlBy is [State.Control] for a team.
func (s *State) ControlBy(t Team) AreaSet { return s.Control(Power(t)) | s.Control(Power(t).Mate()) }

// Network returns the areas that a power controls and can supply (3.9).
func (s *State) Network(p Power) AreaSet { return s.Board.Spread(s.homes[p], s.Control(p)) }

// Supplied returns where a power's units are in supply: its network, and enemy Capitals next to it
// that it has entered but does not control (3.9).
func (s *State) Supplied(p Power) AreaSet { return s.suppliedBy(p, s.Network(p)) }

func (s *State) suppliedBy(p Power, network AreaSet) AreaSet {
	supplied := network
	for a := range (s.occupied[p] & s.Board.Capitals &^ network).All() {
		if s.Board.links[a]&network != 0 {
			supplied = supplied.With(a)
		}
	}
	return supplied
}

// A Score is a power's victory points, by where they come from (5.1).
type Score struct {
	Stars, Influence, Technology, Spare int
	Lost                                int // to Resistance or U-Boats
}

// Total adds the score up.
func (sc Score) Total() int { return sc.Stars + sc.Influence + sc.Technology + sc.Spare - sc.Lost }

// Score works out a power's victory points.
func (s *State) Score(p Power) Score {
	b, side, control := s.Board, &s.Sides[p], s.Control(p)
	score := Score{Stars: b.Stars(control), Technology: s.TechPoints(side.Techs), Spare: int(side.Spare)}
	for c := range side.Influence.All() {
		score.Influence += b.Cards[c].Value
	}
	if p.Team() == Allies {
		score.Lost = b.Stars(control & s.typed[UBoat]) // 11.2
		return score
	}
	for a := range (control & s.typed[Resistance]).All() {
		score.Lost += min(b.Areas[a].Stars, int(s.Stacks[a].Resistance)) // 7.2 D
	}
	return score
}

// Total returns a team's victory points.
func (s *State) Total(t Team) int {
	return s.Score(Power(t)).Total() + s.Score(Power(t).Mate()).Total()
}

// Threshold returns the points that a team needs (4.3 A).
func (s *State) Threshold(t Team) int {
	if s.Mode.Solo && t == Axis {
		return s.Board.solo.threshold
	}
	needed := s.Board.Teams[t].Threshold
	for n := range s.Board.Nations {
		if s.Owner[n] != Nobody && s.Owner[n].Team() == t {
			needed += s.Board.Nations[n].ThresholdRaise
		}
	}
	return needed
}

// Within returns the areas at most some links from an area, through any that are in play (11.1).
func (s *State) Within(a Area, links int) AreaSet {
	reached := Only(a)
	for range links {
		reached |= s.Board.Next(reached) & s.inPlay
	}
	return reached
}
