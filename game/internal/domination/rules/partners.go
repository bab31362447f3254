package rules

// NextHolder returns the power that would hold a partner after step B, as control stands (4.3 B).
func (s *State) NextHolder(n Nation) Power {
	facts, holder := &s.Board.Nations[n], s.Owner[n]
	captor := s.Controller(facts.Homes.First())
	switch {
	case captor == Nobody || captor.Team() == holder.Team():
		return holder
	case captor.Team() == facts.Power.Team():
		return facts.Power
	}
	return captor
}

// switchPartners judges all the partners, and only then lets them change hands.
func (s *State) switchPartners(log *Log) {
	next := s.Owner
	for n := range Nation(len(s.Board.Nations)) {
		if s.Board.Nations[n].Role == Partner {
			next[n] = s.NextHolder(n)
		}
	}
	if next == s.Owner {
		return
	}
	for n := range Nation(len(s.Board.Nations)) {
		if next[n] != s.Owner[n] {
			log.add(Event{Kind: ChangedSides, Power: next[n], Other: s.Owner[n], Nation: n})
			s.withdraw(n, log)
		}
	}
	s.Owner = next
	s.derive()
	for a := range (s.inPlay &^ s.misplaced()).All() {
		s.strandAir(a, log)
	}
}

func (s *State) withdraw(n Nation, log *Log) {
	for a := range s.occupied[s.Owner[n]].All() {
		for _, u := range s.Stacks[a].Units {
			if u != 0 && u.Nation() == n {
				log.add(Event{Kind: Withdrawn, Power: s.Owner[n], Unit: u, Area: a})
				s.lift(u, a)
			}
		}
	}
}

// misplaced returns the areas where liberators stand in what has become their teammate's Home area.
func (s *State) misplaced() AreaSet {
	var areas AreaSet
	for p := range Nobody {
		areas |= s.occupied[p] & s.homes[p.Mate()]
	}
	return areas
}

// refuges returns the nearest supplied areas of a power that suit a unit and have room.
func (s *State) refuges(p Power, u Unit, from Area) AreaSet {
	suitable := s.Network(p) & s.Board.Types[u.Type()].StandsIn &^ s.full
	for reached, before := Only(from), AreaSet(0); reached != before; {
		if reached&suitable != 0 {
			return reached & suitable
		}
		before = reached
		reached |= s.Board.Next(reached) & s.inPlay
	}
	return 0
}

func (s *State) relocations(list []Action) []Action {
	p := s.Actor
	for from := range (s.misplaced() & s.occupied[p]).All() {
		for _, u := range s.Stacks[from].Kinds() {
			if u != 0 {
				list = withAreas(list, Action{Verb: Relocate, Unit: u, From: from}, s.refuges(p, u, from))
			}
		}
	}
	return list
}

func (s *State) checkRelocate(a Action) Refusal {
	if r := s.checkOwn(s.Actor, a.Unit, a.From); r != Allowed {
		return r
	}
	return NotNearest.unless(s.misplaced().Has(a.From) && s.refuges(s.Actor, a.Unit, a.From).Has(a.To))
}

func (s *State) relocate(a Action, log *Log) {
	log.add(Event{Kind: Relocated, Power: s.Actor, Unit: a.Unit, Area: a.From, To: a.To})
	s.lift(a.Unit, a.From)
	s.arrive(s.Actor, a.Unit, a.To, log)
}

// askRelocating moves liberators out, asking only where there is a choice, and then goes on to step C.
func (s *State) askRelocating(log *Log) {
	for s.misplaced() != 0 {
		from := s.misplaced().First()
		u := s.Stacks[from].Units[0]
		if p := s.Commander(u); s.Step != Relocating || s.Actor != p {
			s.ask(p, Relocating, 0)
		}
		var room [maxAreas]Action
		switch choices := s.relocations(room[:0]); {
		case len(choices) == 0:
			log.add(Event{Kind: Withdrawn, Power: s.Actor, Unit: u, Area: from})
			s.lift(u, from)
		case s.Automatic(s.Actor):
			s.relocate(s.soloRefuge(choices), log)
		case len(choices) == 1, s.orderIsIdle(choices):
			s.relocate(choices[0], log)
		default:
			return
		}
	}
	s.repair(log)
	s.askBombarding(0, log)
}

// orderIsIdle reports whether the liberators end up the same whichever goes first: each has one refuge,
// and there is room for all.
func (s *State) orderIsIdle(choices []Action) bool {
	for i, a := range choices {
		bound := 0
		for j, other := range choices {
			if i != j && other.Unit == a.Unit {
				return false
			}
			if other.To == a.To {
				bound += s.Stacks[other.From].Count(other.Unit)
			}
		}
		if s.Stacks[a.To].Len()+bound > s.Board.StackLimit(a.To) {
			return false
		}
	}
	return true
}
