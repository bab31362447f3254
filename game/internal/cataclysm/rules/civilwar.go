package rules

// backers returns the powers that have aid on a faction in an area.
func (s *State) backers(a Area, f Faction) (powers PowerSet) {
	for p := range Everyone.All() {
		if s.AidOn(a, f, p) > 0 {
			powers |= Only(p)
		}
	}
	return powers
}

// TotalAid counts every power's aid on a faction in an area.
func (s *State) TotalAid(a Area, f Faction) (n int) {
	for p := range Everyone.All() {
		n += s.AidOn(a, f, p)
	}
	return n
}

// dropAid makes all the aid on a faction in an area available again.
func (s *State) dropAid(a Area, f Faction) {
	for p := range Everyone.All() {
		for i, aid := range s.Powers[p].Aid {
			if aid == (Aid{a, f}) {
				s.Powers[p].Aid[i] = Aid{}
			}
		}
	}
}

// clearStrife removes a Civil War or Influence marker, and its aid.
func (s *State) clearStrife(a Area) {
	if status := &s.Areas[a]; status.CivilWar || status.Influence {
		status.CivilWar, status.Influence = false, false
		s.dropAid(a, Left)
		s.dropAid(a, Right)
	}
}

// outbreak is 11.2.
func (s *State) outbreak(a Area) {
	s.clearStrife(a)
	s.Areas[a].CivilWar = true
	s.emit(Event{Kind: CivilWarBegan, Area: a})
	s.push(Task{Step: displace})
	s.loseControl(a)
}

// clash rolls for two factions, each with the aid in its own area, and completes the event (11.3).
// The factions that did not win lose their aid. It reports whether the loser had any.
func (s *State) clash(areas ByFaction[Area], e *Event) (hadAid bool) {
	aid := ByFaction[int]{Left: s.TotalAid(areas[Left], Left), Right: s.TotalAid(areas[Right], Right)}
	for i, f := range [...]Faction{Left, Right} {
		e.Rolls[i] = s.roll(Throw{BaseDice: 2, AidDie: oneIf(aid[f] > aid[f.Other()])})
	}
	left, right := e.Rolls[0].Score, e.Rolls[1].Score
	if left > right {
		e.Faction = Left
	} else if right > left {
		e.Faction = Right
	}
	e.OK = max(left, right) >= 2*min(left, right)
	s.emit(*e)
	for _, f := range [...]Faction{Left, Right} {
		if f != e.Faction {
			s.dropAid(areas[f], f)
			hadAid = aid[f] > 0
		}
	}
	return hadAid
}

// nextCivilWar resolves the first one after an area, or after the last of them China's (3.7.7).
func (s *State) nextCivilWar(after Area) {
	for a := after + 1; a < areaCount; a++ {
		if s.Areas[a].CivilWar {
			s.push(Task{Step: civilWars, Area: a})
			s.resolveCivilWar(a)
			return
		}
	}
	s.push(Task{Step: chinaWar})
}

// resolveCivilWar is 11.3.
func (s *State) resolveCivilWar(a Area) {
	e := Event{Kind: CivilWarFought, Area: a}
	hadAid := s.clash(ByFaction[Area]{Left: a, Right: a}, &e)
	winner, decisive := e.Faction, e.OK
	if winner == NoFaction || hadAid && !decisive {
		return
	}
	patrons := s.backers(a, winner)
	influence := !decisive && patrons != 0
	s.emit(Event{Kind: CivilWarEnded, Area: a, Faction: winner, OK: influence})
	if influence {
		s.Areas[a].CivilWar, s.Areas[a].Influence = false, true
		return
	}
	if patrons.Len() != 1 {
		s.clearStrife(a)
		s.offerOpportunity(a, patrons)
		return
	}
	p := patrons.First()
	s.push(Task{Step: Regrouping, Power: p, Area: a, Set: s.Friends(p), N: uint8(Land)})
	s.takeOver(p, a, ByCivilWar)
}
