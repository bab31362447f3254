package rules

// ChineseArmies returns the areas where a faction has one (11.4).
func (s *State) ChineseArmies(f Faction) AreaSet { return s.chinese[f] }

// vacantChina returns the Chinese countries that have neither a controller nor an army.
func (s *State) vacantChina() (areas AreaSet) {
	for a := range s.Board.China.All() {
		if !s.Areas[a].MinorArmy && s.Controller(a) == Nobody {
			areas = areas.With(a)
		}
	}
	return areas
}

// Patron returns the power that would decide for a Chinese faction now.
func (s *State) Patron(f Faction) Power {
	var cubes, aid, custom ByPower[int]
	for p := range s.active.All() {
		cubes[p] = s.forces[p].cubes.And(s.chinese[f]).Len()
		for a := range s.chinese[f].All() {
			aid[p] += s.AidOn(a, f, p)
		}
	}
	custom[ByFaction[Power]{Left: USSR, Right: USA}[f]] = 1
	return s.foremost(highest(highest(highest(s.active, &cubes), &aid), &custom))
}

// highest returns those of some powers that tie for the highest figure.
func highest(powers PowerSet, figures *ByPower[int]) (best PowerSet) {
	for p := range powers.All() {
		switch most := figures[best.First()]; {
		case figures[p] > most:
			best = Only(p)
		case figures[p] == most:
			best |= Only(p)
		}
	}
	return best
}

// chinaWar is one resolution of the Chinese Civil War.
func (s *State) chinaWar() {
	if s.China == ChinaOver {
		return
	}
	status := ChinaActive
	if s.Occupied(Everyone, Land).Meets(s.Board.China) {
		status = ChinaInactive
	}
	if status != s.China {
		s.China = status
		s.emit(Event{Kind: ChinaChanged, N: int(status)})
	}
	s.Patrons = ByFaction[Power]{Left: s.Patron(Left), Right: s.Patron(Right)}
	larger := Right
	if s.chinese[Left].Len() > s.chinese[Right].Len() {
		larger = Left
	}
	if status == ChinaActive && s.Board.Adjacent.From(s.chinese[Left]).Meets(s.chinese[Right]) {
		s.push(s.patronTask(Assaulting, larger, NoArea), Task{Step: checkChina}, Task{Step: displace})
		return
	}
	s.push(s.patronTask(Expanding, larger.Other(), NoArea), s.patronTask(Expanding, larger, NoArea))
}

func (s *State) patronTask(step Step, f Faction, a Area) Task {
	return Task{Step: step, Power: s.Patrons[f], Area: a, N: uint8(f)}
}

func (s *State) assault(attacker Faction, from, target Area) {
	var areas ByFaction[Area]
	areas[attacker], areas[attacker.Other()] = from, target
	e := Event{Kind: ChinaFought, Area: target, From: from, N: int(attacker)}
	hadAid := s.clash(areas, &e)
	winner, decisive := e.Faction, e.OK
	if winner == NoFaction || hadAid && !decisive {
		return
	}
	lost := areas[winner.Other()]
	if !decisive {
		s.push(s.patronTask(FallingBack, winner.Other(), lost))
		if !s.vacantChina().Meets(s.Board.Adjacent[lost]) {
			s.emit(Event{Kind: Destroyed, Counter: Army, Area: lost, Faction: winner.Other(), Cause: ByCivilWar})
		}
	}
	s.placeChinese(Event{Faction: winner, Area: lost, OK: decisive})
	s.loseControl(lost)
}

// placeChinese puts an army of the event's faction in its area.
func (s *State) placeChinese(e Event) {
	s.Areas[e.Area].MinorArmy, s.Areas[e.Area].Chinese = true, e.Faction
	s.deriveAreas()
	e.Kind = ChinaMoved
	s.emit(e)
}

// checkChina ends the war for good if only one faction has armies.
func (s *State) checkChina() {
	if s.China == ChinaOver || !s.chinese[Left].Empty() && !s.chinese[Right].Empty() {
		return
	}
	winner := Left
	if s.chinese[Left].Empty() {
		winner = Right
	}
	eligible := Only(s.Patron(winner))
	for a := range s.chinese[winner].All() {
		eligible |= s.backers(a, winner)
	}
	s.China, s.Patrons, s.Openings = ChinaOver, ByFaction[Power]{}, s.chinese[winner]
	s.emit(Event{Kind: ChinaChanged, N: int(ChinaOver), Faction: winner})
	s.push(Task{Step: openings, Set: eligible}, Task{Step: closeChina})
}

// closeChina turns the winner's aid into Influence, and its armies into ordinary minor ones.
func (s *State) closeChina() {
	for a := range s.chinese[Left].Or(s.chinese[Right]).All() {
		status := &s.Areas[a]
		status.Influence, status.Chinese = s.backers(a, status.Chinese) != 0, NoFaction
	}
	s.deriveAreas()
}
