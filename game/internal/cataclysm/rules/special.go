package rules

func (s *State) endRule(inForce *bool, rule Special) {
	if *inForce {
		*inForce = false
		s.emit(Event{Kind: RuleChanged, Rule: rule})
	}
}

func (s *State) beginRule(inForce *bool, rule Special) {
	*inForce = true
	s.emit(Event{Kind: RuleChanged, Rule: rule, OK: true})
}

// remilitarize flips the Rhineland marker (12.1.2).
func (s *State) remilitarize(provoked PowerSet) {
	s.endRule(&s.InForce.Demilitarized, RhinelandRule)
	s.Areas[s.Board.Special.Rhineland].Limited = true
	s.provoke(provoked, Germany, s.Board.Special.Rhineland)
}

// retireDuce makes Il Duce an ordinary flag, wherever it is (5.5.3).
func (s *State) retireDuce() {
	s.endRule(&s.InForce.IlDuce, IlDuceRule)
	for pile := InCup; pile <= InBox; pile++ {
		counters := s.Powers[Italy].pile(pile)
		counters[Flag], counters[IlDuce] = counters[Flag]+counters[IlDuce], 0
	}
}

// adventure is 12.1.4.
func (s *State) adventure() {
	special := &s.Board.Special
	s.InForce.Adventured = true
	s.provoke(special.AbyssiniaProvokes, Italy, NoArea)
	e := Event{Kind: AbyssiniaFought, Power: Italy}
	for side, dice := range special.AbyssiniaDice {
		e.Rolls[side] = s.roll(Throw{BaseDice: int8(dice)})
	}
	e.OK = e.Rolls[Attacker].Score >= e.Rolls[Defender].Score
	s.emit(e)
	if s.InForce.Abyssinia = e.OK; e.OK {
		s.steady(Italy)
		return
	}
	s.push(Task{Step: settle})
	s.test(Italy, ByAbyssinia)
}

// removeSpecialBase is 12.2.2. The caller derives the areas.
func (s *State) removeSpecialBase(a Area) {
	if s.Areas[a].SpecialBase {
		s.Areas[a].SpecialBase = false
		s.emit(Event{Kind: RuleChanged, Rule: SpecialBaseRule, Area: a})
	}
}

// lent counts the resources that Lend Lease sends this turn.
func (s *State) lent() (n int) {
	for p := range Everyone.All() {
		n += int(s.Powers[p].Lent)
	}
	return n
}

// listLending is 12.2.4.
func (s *State) listLending(l *lister) {
	if !s.InForce.LendLease || !s.active.Has(USA) || s.lent() >= s.Board.Special.LendLeaseResources {
		return
	}
	l.add(Action{Verb: Done})
	for p := range (s.Belligerents() &^ Fascism.Powers() &^ s.Powers[USA].Enemies &^ Only(USA)).All() {
		l.add(Action{Verb: Lend, Power: p})
	}
}

func (s *State) lend(t Task, a Action) {
	if a.Verb == Lend {
		s.push(t)
		s.Powers[a.Power].Lent++
		s.emit(Event{Kind: Lent, Power: USA, Other: a.Power})
	}
}

// gainBomb is 12.2.5.
func (s *State) gainBomb() {
	if s.Year >= s.Board.Special.BombYear && s.Belligerent(USA) && s.Powers[USA].Commitment == TotalWar {
		s.Bombs++
		s.emit(Event{Kind: BombGained, Power: USA})
	}
}

// placeFactory is 12.3.1.
func (s *State) placeFactory(a Area) {
	s.Areas[a].Factory = true
	s.deriveAreas()
	s.emit(Event{Kind: RuleChanged, Rule: FactoryRule, Area: a, OK: true})
}

// removeFactory destroys a special resource, and the damage that it bore. The caller derives the areas.
func (s *State) removeFactory(a Area) {
	if status := &s.Areas[a]; status.Factory {
		status.Factory, status.Damage = false, max(status.Damage, 1)-1
		s.emit(Event{Kind: RuleChanged, Rule: FactoryRule, Area: a})
	}
}

// posture returns a power's modifiers and bans (12.3.2). Only the Soviet Union has any.
func (s *State) posture(p Power) *PostureFacts {
	if p == USSR {
		return &s.Board.Postures[s.Posture]
	}
	return &s.Board.Postures[NoPosture]
}
