package rules

// Points returns a power's victory points (1.7.1).
func (s *State) Points(p Power) int {
	points := s.countCubes(s.forces[p].cubes) - s.foreignCubes(p, s.Board.Powers[p].Own)
	if p == Italy && s.InForce.Abyssinia {
		points++
	}
	return points
}

// countCubes counts those of areas that all hold some.
func (s *State) countCubes(areas AreaSet) int {
	n := areas.Len()
	for p := range Everyone.All() {
		if areas.Has(s.Board.Powers[p].Capital) {
			n++
		}
	}
	return n
}

// foreignCubes counts those in some areas that are neutral, or of a power that opposes p.
func (s *State) foreignCubes(p Power, areas AreaSet) int {
	foreign := s.neutral
	for q := range p.Opposing().All() {
		foreign = foreign.Or(s.forces[q].cubes)
	}
	return s.countCubes(foreign.And(areas))
}

// Score returns an ideology's victory points, those of its surrendered powers included.
func (s *State) Score(i Ideology) (score int) {
	for p := range i.Powers().All() {
		score += s.Points(p)
	}
	return score
}

// Winner returns the ideology that wins if the game ends now (1.7).
func (s *State) Winner() Ideology {
	winner := Communism
	for _, i := range [...]Ideology{Fascism, Democracy} {
		if s.Score(i) > s.Score(winner) {
			winner = i
		}
	}
	return winner
}

// suddenEnding returns what ends the game after a surrender or an armistice, if anything does (1.6).
func (s *State) suddenEnding() Ending {
	for _, i := range Ideologies {
		if s.active&i.Powers() == 0 {
			return Elimination
		}
	}
	for _, markers := range s.Surrenders {
		if markers >= 2 {
			return Surrenders
		}
	}
	if s.War == GlobalWar && s.Belligerents() == 0 {
		return WorldPeace
	}
	return NotOver
}

// lateEnding returns what ends the game in this End Phase, if anything does (1.6).
func (s *State) lateEnding() Ending {
	setup := &s.Board.Setup
	switch {
	case s.Year == setup.Years[len(setup.Years)-1]:
		return LastTurn
	case s.Year >= setup.PeaceEndsFrom && s.Belligerents() == 0:
		return LatePeace
	}
	return NotOver
}

// ends drops whatever was still to do if there is an ending, and reports whether there is.
func (s *State) ends(ending Ending) bool {
	if ending == NotOver {
		return false
	}
	s.closeOperation()
	s.clearMarks(Deployed)
	for p := range Everyone.All() {
		s.Powers[p].Flags, s.Powers[p].Offensives = 0, 0
	}
	s.Ending, s.Drawn, s.Command, s.Openings, s.Tests = ending, Chit{}, Command{}, AreaSet{}, [maxTests]Test{}
	s.Agenda, s.depth, s.gaining = [maxTasks]Task{{Step: Over}}, 1, 0
	s.emit(Event{Kind: GameEnded, N: int(ending), M: int(s.Winner())})
	return true
}
