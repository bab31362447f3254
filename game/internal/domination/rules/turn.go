package rules

func (s *State) beginActions(log *Log) {
	log.add(Event{Kind: ActionsBegan, Power: Nobody})
	s.nextTurn(s.ThisYear().First, log)
}

// nextTurn gives the turn to the first power, from p on, that has not passed (4.2).
func (s *State) nextTurn(p Power, log *Log) {
	s.Turn = noTurn
	for passed := 0; passed < Powers; p = p.After(1) {
		switch {
		case s.Sides[p].Passed:
			passed++
		case s.HandSize(p) == 0:
			s.Sides[p].Passed = true
			log.add(Event{Kind: Passed, Power: p})
			passed++
		case s.Automatic(p):
			s.soloTurn(p, log)
			passed = 0
		default:
			s.Turn.Power = p
			s.ask(p, Playing, 0)
			log.add(Event{Kind: TurnBegan, Power: p})
			return
		}
	}
	s.endActions(log)
}

// endTurn discards the card played, unless it has been kept on the table.
func (s *State) endTurn(log *Log) {
	s.discard(Only(s.Turn.Card))
	s.nextTurn(s.Turn.Power.After(1), log)
}

// endActions clears the table of saved points, bonuses and penalties (6.0, 7.1).
func (s *State) endActions(log *Log) {
	for p := range Nobody {
		side := &s.Sides[p]
		s.discard(side.Tactics | Only(side.Saved))
		side.Tactics, side.Saved, side.Passed, side.LendLease = 0, NoCard, false, false
	}
	s.administer(log)
}

// Uses appends the ways in which the acting power may play one of its cards (3.3).
func (s *State) Uses(list []Action, c Card) []Action {
	list = append(list, Action{Verb: Operate, Card: c})
	if effect := s.Board.Cards[c].Effect; effect == Bonus || effect == Penalty {
		for target := range Nobody {
			list = s.ifAllowed(list, Action{Verb: Tactic, Card: c, Target: target})
		}
	} else {
		list = s.ifAllowed(list, Action{Verb: PlayEvent, Card: c})
	}
	list = s.ifAllowed(list, Action{Verb: Develop, Card: c})
	list = s.ifAllowed(list, Action{Verb: Lend, Card: c})
	return s.strikes(s.launches(list, c), c)
}

func (s *State) checkPlay(a Action) Refusal {
	p := s.Actor
	if a.Verb == Pass {
		return Allowed
	}
	if !s.Hand(p).Held.Cards.Has(a.Card) {
		return NotInHand
	}
	switch a.Verb {
	case PlayEvent, Tactic:
		return s.checkEvent(a)
	case Develop:
		return s.CheckDevelop(p, s.Board.Cards[a.Card].Tech)
	case Lend:
		return s.checkLend(p, a.Card)
	case Launch:
		return s.checkLaunch(a, s.Worth(p, a.Card))
	case Strike:
		return s.checkStrike(a, s.Worth(p, a.Card))
	}
	return Allowed
}

func (s *State) playCard(a Action, log *Log) {
	p := s.Actor
	if a.Verb == Pass {
		s.pass(log)
		return
	}
	held := &s.Hand(p).Held
	held.Cards = held.Cards.Without(a.Card)
	if a.Verb == Develop {
		s.Sides[p].Research.Cards = Only(a.Card) // 8.0
		s.secret(Developed, p, Only(a.Card), log)
		s.endTurn(log)
		return
	}
	s.show(Only(a.Card))
	s.Turn.Card, s.Turn.Worth = a.Card, uint8(s.Worth(p, a.Card))
	switch a.Verb {
	case Operate:
		s.beginOperations()
		log.add(Event{Kind: Operated, Power: p, Cards: Only(a.Card), Number: int(s.Turn.Points)})
	case PlayEvent, Tactic:
		s.playEvent(a, log)
	case Lend:
		s.lend(log)
	case Launch:
		s.launch(a, log)
	case Strike:
		s.strike(a, log)
	}
}

// pass ends a power's year, and asks what becomes of its cards (4.2, 10.1).
func (s *State) pass(log *Log) {
	p, cards := s.Actor, s.HandSize(s.Actor)
	s.Sides[p].Passed = true
	log.add(Event{Kind: Passed, Power: p})
	switch {
	case s.Mode.SharedHand && !s.Sides[p.Mate()].Passed:
		s.Step, s.Left = Halving, uint8(cards/2)
		if s.Left == 0 {
			s.endTurn(log)
		}
	case !s.MayReserve(p):
		s.reserve(Action{Verb: Done}, log)
	case s.Mode.SharedHand:
		s.Step, s.Left = Reserving, uint8((cards+1)/2)
	default:
		s.Step, s.Left = Reserving, 1
	}
}

// MayReserve reports whether a power's hand has done without Lend-Lease this year (4.2).
func (s *State) MayReserve(p Power) bool {
	return !s.Sides[p].LendLease && (!s.Mode.SharedHand || !s.Sides[p.Mate()].LendLease)
}

func (s *State) halve(c Card, log *Log) {
	s.discardHeld(s.Actor, c, log)
	s.Left--
	if s.Left == 0 {
		s.endTurn(log)
	}
}

func (s *State) reserve(a Action, log *Log) {
	hand := s.Hand(s.Actor)
	if a.Verb == Keep {
		hand.Held.Cards = hand.Held.Cards.Without(a.Card)
		hand.Reserve.Cards = hand.Reserve.Cards.With(a.Card)
		s.Left--
		if s.Left > 0 {
			return
		}
	}
	if hand.Reserve.Cards != 0 {
		s.secret(Reserved, s.Actor, hand.Reserve.Cards, log)
	}
	s.discardFor(s.Actor, hand.Held.take(), log)
	s.endTurn(log)
}
