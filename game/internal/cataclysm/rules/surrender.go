package rules

// surrender is steps 1 to 3 of 5.5.4. The caller settles the allies' collapses.
func (s *State) surrender(p Power, roll Roll, threshold int) {
	card := &s.Powers[p]
	card.Surrendered, card.Flags, card.Offensives = true, 0, 0
	s.gaining &^= Only(p)
	s.emit(Event{Kind: Surrendered, Power: p, Rolls: [2]Roll{roll}, N: threshold})
	s.deriveAreas()
	s.cancelTests(p)
	s.cheerEnemies(p, BySurrender)
	s.testAll(s.Allies(p), BySurrender)
	s.push(Task{Step: dissolve, Power: p})
	s.offerClaim(p, NoArea)
}

// offerClaim offers a surrendering power's allies the next area or base, after one, that they have units in.
func (s *State) offerClaim(p Power, after Area) {
	for a := range s.Occupied(s.Allies(p), NoClass).All() {
		var claimants PowerSet
		switch {
		case a <= after:
		case s.Areas[a].Base == p:
			claimants = s.owners(a, Naval) | s.owners(a, Air)
		case s.holder(a) == p:
			claimants = s.owners(a, Land)
		}
		if claimants &= s.Allies(p); claimants != 0 {
			s.push(Task{Step: Claiming, Power: s.foremost(claimants), Area: a, Set: claimants, N: uint8(p)})
			return
		}
	}
}

func (s *State) claim(t Task, taker Power) {
	switch {
	case taker == Nobody:
	case s.Board.Seas.Has(t.Area):
		s.takeBase(taker, t.Area)
	default:
		s.gainControl(taker, t.Area, BySurrender)
	}
	s.offerClaim(Power(t.N), t.Area)
}

func (s *State) takeBase(p Power, a Area) {
	s.emit(Event{Kind: BaseTaken, Power: p, Other: s.Areas[a].Base, Area: a})
	s.Areas[a].Base = p
	s.deriveAreas()
}

// dissolve is steps 4 to 7.
func (s *State) dissolve(p Power) {
	s.leaveAlliance(p)
	for q := range Everyone.All() {
		s.Powers[q].Enemies &^= Only(p)
		s.Powers[q].Truces &^= Only(p)
	}
	for u := range s.UnitsOf(p) {
		s.lift(u)
	}
	for i := range maxAid {
		s.recallAid(p, i)
	}
	s.Powers[p] = Card{Surrendered: true, Commitment: s.Powers[p].Commitment, Stability: s.Powers[p].Stability}
	s.dissolveRules(p)
	for a := range s.Board.All.All() {
		s.abandon(p, a)
	}
	s.deriveAreas()
	s.push(Task{Step: openings}, Task{Step: awardSurrender, Power: p})
}

func (s *State) dissolveRules(p Power) {
	switch rules := &s.InForce; p {
	case Germany:
		rules.LongKnives, rules.Demilitarized = false, false
	case Italy:
		rules.IlDuce, rules.Abyssinia = false, false
	case Japan:
		s.endRule(&rules.Trade, TradeRule)
	case USA:
		s.endRule(&rules.Trade, TradeRule)
		rules.LendLease, s.Bombs = false, 0
	case UK:
		s.endRule(&rules.StatusQuo, StatusQuoRule)
		for a := range s.specialBases.All() {
			s.removeSpecialBase(a)
		}
	}
}

// abandon takes a surrendered power's cubes or base marker from an area, and leaves neutral cubes in their place.
func (s *State) abandon(p Power, a Area) {
	facts, status := &s.Board.Areas[a], &s.Areas[a]
	if status.Base == p {
		status.Base = (s.active & Only(facts.Base.Owner)).First()
	}
	if facts.Owner == p {
		s.removeFactory(a)
	}
	if status.Cube != p && (facts.Owner != p || status.Cube != Nobody) {
		return
	}
	status.Cube = Nobody
	if facts.Owner != Nobody && !s.active.Has(facts.Owner) {
		status.Neutral = true
		if facts.Home {
			s.Openings = s.Openings.With(a)
		}
	}
}

// awardSurrender is steps 9 and 10.
func (s *State) awardSurrender(p Power) {
	var cubes ByIdeology[int]
	for q := range p.Opposing().All() {
		cubes[q.Ideology()] += s.countCubes(s.forces[q].cubes.And(s.Board.Powers[p].Home))
	}
	most := max(cubes[Fascism], cubes[Communism], cubes[Democracy], 1)
	for _, i := range Ideologies {
		if cubes[i] == most {
			s.Surrenders[i]++
			s.emit(Event{Kind: MarkerTaken, Other: p, N: int(i)})
		}
	}
	s.afterWar(0)
}
