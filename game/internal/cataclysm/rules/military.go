package rules

// beginOffensive is 8.1.
func (s *State) beginOffensive(p Power, fresh bool) {
	actions := s.Level(p).Actions
	s.emit(Event{Kind: OffensiveBegan, Power: p, N: actions})
	s.beginCommand(p, Command{Left: uint8(actions), Fresh: fresh})
}

func (s *State) beginCommand(p Power, c Command) {
	s.Command = c
	s.push(Task{Step: Commanding, Power: p})
}

func (s *State) listCommands(p Power, l *lister) {
	c := &s.Command
	if c.Against != 0 && c.Left > 0 {
		if s.listAttacks(p, l); l.n > 0 {
			return
		}
	}
	l.add(Action{Verb: Done})
	if c.Left == 0 || c.Against != 0 || !s.active.Has(p) {
		return
	}
	if l.add(Action{Verb: Deploy}); l.full() {
		return
	}
	if p == Germany && s.InForce.Demilitarized {
		l.add(Action{Verb: Remilitarize})
	}
	if s.Belligerent(p) {
		s.listBuilds(p, int(c.Left), l)
	}
	s.listInterventions(p, l)
	s.listAttacks(p, l)
	if c.Fresh {
		s.listOffers(p.Ideology(), l)
	}
}

func (s *State) checkCommand(p Power, a Action) Refusal {
	if a.Verb == Attack {
		return s.checkAttack(p, a)
	}
	if s.Command.Against != 0 {
		return MustAttack // had no attack been legal, nobody would have been asked
	}
	switch a.Verb {
	case Offer:
		if !s.Command.Fresh {
			return NotNow
		}
		return s.checkOffer(p.Ideology(), a)
	case Build:
		if !s.Belligerent(p) {
			return NotBelligerent
		}
		return s.checkBuild(p, a.Counter, int(s.Command.Left))
	case Intervene:
		return s.checkIntervention(p, a, s.interventionReach(p))
	case Remilitarize:
		return s.CheckAttempt(p, Action{Policy: Rhineland})
	}
	return Allowed
}

func (s *State) command(t Task, a Action) {
	p, cost := t.Power, 1
	if a.Verb == Done {
		s.Command = Command{}
		s.clearMarks(Deployed)
		return
	}
	s.push(t)
	switch a.Verb {
	case Offer:
		s.offer(a)
		return
	case Deploy:
		s.push(Task{Step: Deploying, Power: p})
	case Build:
		cost = s.Board.Counters[a.Counter].Cost
		s.construct(p, a.Counter, NoCause)
	case Intervene:
		s.intervene(p, a)
	case Remilitarize:
		s.remilitarize(s.Board.Special.RhinelandProvokes)
	case Attack:
		cost = a.Op.Cost()
		s.beginOperation(p, a)
	}
	s.Command.Left, s.Command.Fresh = s.Command.Left-uint8(cost), false
}

// AvailableAid returns how many aid markers are on a power's status card.
func (s *State) AvailableAid(p Power) int {
	return s.AidOn(NoArea, NoFaction, p) - maxAid + s.Board.Powers[p].Aid
}

// AidOn counts a power's aid on a faction in an area, or under its Influence marker.
func (s *State) AidOn(a Area, f Faction, p Power) (n int) {
	for _, aid := range s.Powers[p].Aid {
		if aid == (Aid{a, f}) {
			n++
		}
	}
	return n
}

// aidPlaced returns the areas where a power has aid on a faction.
func (s *State) aidPlaced(p Power, f Faction) (areas AreaSet) {
	for _, aid := range s.Powers[p].Aid {
		if aid.Faction == f {
			areas = areas.With(aid.Area)
		}
	}
	return areas
}

// checkIntervention is 8.5.
func (s *State) checkIntervention(p Power, a Action, reach AreaSet) Refusal {
	status, war := &s.Areas[a.Area], Just(a.Area)
	if !status.CivilWar {
		war = s.chinese[Left].Or(s.chinese[Right])
	}
	switch {
	case a.Faction == NoFaction || !status.CivilWar && status.Chinese != a.Faction:
		return NoCivilWar
	case !reach.Has(a.Area):
		return NoLine
	case s.aidPlaced(p, a.Faction.Other()).Meets(war):
		return OtherFaction
	case s.AvailableAid(p) > 0:
		return unless(a.From == NoArea, NoMarker)
	}
	return unless(s.aidPlaced(p, Left).Or(s.aidPlaced(p, Right)).Without(a.Area).Has(a.From), NoMarker)
}

func (s *State) listInterventions(p Power, l *lister) {
	reach, sources := s.interventionReach(p), Just(NoArea)
	if s.AvailableAid(p) == 0 {
		sources = s.aidPlaced(p, Left).Or(s.aidPlaced(p, Right))
	}
	for area := range reach.And(s.countries).All() {
		if !s.Areas[area].CivilWar && s.Areas[area].Chinese == NoFaction {
			continue
		}
		for from := range sources.All() {
			for _, f := range [...]Faction{Left, Right} {
				a := Action{Verb: Intervene, Area: area, Faction: f, From: from}
				l.addIf(a, s.checkIntervention(p, a, reach))
			}
		}
	}
}

func (s *State) intervene(p Power, a Action) {
	provoked := s.provokedIn(p, a.Area)
	for i, aid := range s.Powers[p].Aid {
		if aid.Area == a.From {
			s.recallAid(p, i)
			s.Powers[p].Aid[i] = Aid{a.Area, a.Faction}
			break
		}
	}
	s.emit(Event{Kind: Intervened, Power: p, Area: a.Area, Faction: a.Faction, From: a.From})
	s.provoke(provoked, p, a.Area)
}

// recallAid makes one of a power's markers available. Influence goes with the last aid under it.
func (s *State) recallAid(p Power, marker int) {
	aid := s.Powers[p].Aid[marker]
	s.Powers[p].Aid[marker] = Aid{}
	if status := &s.Areas[aid.Area]; status.Influence {
		status.Influence = s.backers(aid.Area, aid.Faction) != 0
	}
}
