package rules

// administer begins the Administrative Phase (4.3).
func (s *State) administer(log *Log) {
	log.add(Event{Kind: Counted, Power: Nobody, Number: s.Total(Axis), Second: s.Total(Allies)})
	s.Result = s.Verdict()
	if s.Result.Victory != Undecided {
		winner := Power(s.Result.Winner)
		if s.Result.Victory == Draw {
			winner = Nobody
		}
		s.ask(Nobody, Over, 0)
		log.add(Event{Kind: Ended, Power: winner, Number: int(s.Result.Victory)})
		return
	}
	s.switchPartners(log)
	s.askRelocating(log)
}

// Verdict returns what the check for victory would find if the year ended now (4.3 A, 5.2, 12.1, 13.0).
func (s *State) Verdict() Result {
	axis, allies, last := s.Total(Axis), s.Total(Allies), s.Year == s.Scenario.LastYear
	if s.Scenario.ByPoints {
		switch {
		case !last:
			return Result{}
		case axis > allies:
			return Result{Points, Axis}
		case allies > axis:
			return Result{Points, Allies}
		}
		return Result{Victory: Draw}
	}
	switch {
	case axis >= s.Threshold(Axis):
		return Result{Threshold, Axis}
	case s.Mode.Solo && s.homelandFallen():
		return Result{Conquest, Allies}
	case !s.Mode.Solo && allies >= s.Threshold(Allies):
		return Result{Threshold, Allies}
	case last:
		return Result{Endurance, Axis}
	}
	return Result{}
}

// repair removes damage from Home areas that are free of invaders (4.3 C).
func (s *State) repair(log *Log) {
	free := s.inactive &^ s.OccupiedBy(Axis)
	for p := range Nobody {
		free |= s.homes[p] & s.Control(p)
	}
	for a := range (s.Damaged & free).All() {
		log.add(Event{Kind: Repaired, Power: Nobody, Area: a})
	}
	s.Damaged &^= free
}

// endYear takes steps E to G.
func (s *State) endYear(log *Log) {
	for a := range (s.OccupiedBy(Axis) | s.OccupiedBy(Allies)).All() {
		for _, u := range s.Stacks[a].Units {
			if u.Used() {
				s.lift(u, a)
				s.put(u&^usedFlag, a)
			}
		}
	}
	for i := range Powers {
		p := s.ThisYear().First.After(i)
		s.Sides[p].Launched, s.Sides[p].RadarUsed = false, false
		if s.Automatic(p) {
			s.soloResearch(p, log)
		}
	}
	for i := range Powers {
		p := s.ThisYear().First.After(i)
		for c := range s.Sides[p].Research.take().All() {
			s.reveal(p, c, log)
		}
	}
	s.Year++
	s.beginYear(log)
}
