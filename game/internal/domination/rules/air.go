package rules

// checkSortie says whether the acting power's Air Fleet can fly to an area (11.1).
func (s *State) checkSortie(a Action) Refusal {
	if r := s.checkOwn(s.Actor, a.Unit, a.From); r != Allowed {
		return r
	}
	switch {
	case a.Unit.Type() != Air:
		return NotAir
	case a.Unit.Used():
		return AirUsed
	case !s.Supplied(s.Actor).Has(a.From):
		return OutOfSupply
	}
	return OutOfRange.unless(s.Within(a.From, s.Board.Limits.AirRange).Has(a.To))
}

// sorties appends an action for each of a power's ready Air Fleets and each target in its range.
func (s *State) sorties(list []Action, p Power, a Action, targets AreaSet) []Action {
	for from := range (s.occupied[p] & s.typed[Air] & s.Supplied(p)).All() {
		for _, u := range s.Stacks[from].Kinds() {
			if u.Type() == Air && !u.Used() {
				a.Unit, a.From = u, from
				list = withAreas(list, a, targets&s.Within(from, s.Board.Limits.AirRange))
			}
		}
	}
	return list
}

func (s *State) fly(u Unit, a Area) {
	s.lift(u, a)
	s.put(u|usedFlag, a)
}

// hasVictim reports whether some points pay for destroying a unit in an area.
func (s *State) hasVictim(a Area, points int) bool {
	var room [maxStack]Action
	return len(s.victims(room[:0], a, points)) > 0
}

func (s *State) checkStrike(a Action, worth int) Refusal {
	if r := s.checkSortie(a); r != Allowed {
		return r
	}
	return NoVictim.unless(s.hasVictim(a.To, worth))
}

func (s *State) strikes(list []Action, c Card) []Action {
	p := s.Actor
	if s.occupied[p]&s.typed[Air] == 0 {
		return list
	}
	worth := s.Worth(p, c)
	if s.UnspentPeace() {
		worth = int(s.Turn.Worth)
	}
	first := len(list)
	list = s.sorties(list, p, Action{Verb: Strike, Card: c}, s.Enemies(p))
	kept := list[:first]
	for _, a := range list[first:] {
		if s.hasVictim(a.To, worth) {
			kept = append(kept, a)
		}
	}
	return kept
}

// strike begins an Air Strike (11.1 A). Its victims are chosen one by one.
func (s *State) strike(a Action, log *Log) {
	s.fly(a.Unit, a.From)
	s.Step, s.Turn.Points, s.Turn.Target = Striking, s.Turn.Worth, a.To
	log.add(Event{Kind: Struck, Power: s.Actor, Unit: a.Unit, Area: a.From, To: a.To, Cards: Only(a.Card)})
}

func (s *State) checkStrikeVictim(u Unit, a Area) Refusal {
	if a != s.Turn.Target || u.Type() > Air {
		return NotTheTarget
	}
	if r := s.checkTarget(s.Actor, u, a); r != Allowed {
		return r
	}
	return TooDear.unless(s.Cost(s.Actor, Destroying, u.Type(), a) <= int(s.Turn.Points))
}

// bombable returns the areas that a power's Air Fleets could damage (11.1 B).
func (s *State) bombable(p Power) AreaSet {
	return s.ControlBy(p.Team().Other()) & s.Board.Buildings &^ s.Damaged &^ s.inactive
}

func (s *State) checkBombard(a Action) Refusal {
	if r := s.checkSortie(a); r != Allowed {
		return r
	}
	return NothingToBomb.unless(s.bombable(s.Actor).Has(a.To))
}

func (s *State) bombardments(list []Action, p Power) []Action {
	return s.sorties(list, p, Action{Verb: Bombard}, s.bombable(p))
}

func (s *State) canBombard(p Power) bool {
	for from := range (s.occupied[p] & s.typed[Air]).All() {
		if s.Supplied(p).Has(from) && s.bombable(p)&s.Within(from, s.Board.Limits.AirRange) != 0 {
			return true
		}
	}
	return false
}

// askBombarding goes on with step D from a place in the order of play (4.3 D).
func (s *State) askBombarding(from int, log *Log) {
	for i := from; i < Powers; i++ {
		p := s.ThisYear().First.After(i)
		if s.canBombard(p) {
			s.ask(p, Bombarding, 0)
			return
		}
	}
	s.endYear(log)
}

func (s *State) bombard(a Action, log *Log) {
	p := s.Actor
	if a.Verb == Bombard {
		s.fly(a.Unit, a.From)
		s.Damaged = s.Damaged.With(a.To)
		log.add(Event{Kind: Bombarded, Power: p, Unit: a.Unit, Area: a.From, To: a.To})
		if s.canBombard(p) {
			return
		}
	}
	s.askBombarding(s.place(p)+1, log)
}
