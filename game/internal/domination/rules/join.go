package rules

// AllyOf returns the nation that joins a power, or [NoNation] (9.0).
func (b *Board) AllyOf(p Power) Nation {
	for n := range b.Nations {
		if b.Nations[n].Role == Additional && b.Nations[n].Power == p {
			return Nation(n)
		}
	}
	return NoNation
}

// LendLeaseNeeds returns the least that a card must be worth for a nation's Lend-Lease (11.2).
func (s *State) LendLeaseNeeds(n Nation) int {
	needs, uBoats := s.Board.Limits.LendLeaseOps, 0
	if s.Board.Nations[n].Convoys {
		uBoats = int(s.onBoard[s.Board.UBoat.Nation()][UBoat])
	}
	return needs[min(uBoats, len(needs)-1)]
}

func (s *State) checkLend(p Power, c Card) Refusal {
	n := s.Board.AllyOf(p)
	switch {
	case n == NoNation:
		return NoLendLease
	case !s.Scenario.Joining:
		return Untouchable
	case s.Owner[n] != Nobody:
		return AtWarAlready
	case s.Sides[p].LendLease:
		return LentAlready
	}
	return ConvoySunk.unless(s.Worth(p, c) >= s.LendLeaseNeeds(n))
}

// lend spends the card in play on Lend-Lease (9.1).
func (s *State) lend(log *Log) {
	p, n, side := s.Actor, s.Board.AllyOf(s.Actor), &s.Sides[s.Actor]
	side.LendLease = true
	side.Lent.Cards = s.random.drawFrom(&s.NationDecks[p], 1)
	s.Track[n]++
	log.add(Event{Kind: Lent, Power: p, Nation: n, Cards: Only(s.Turn.Card)})
	log.add(Event{Kind: Advanced, Power: p, Nation: n, Number: int(s.Track[n])})
	s.secret(Drew, p, side.Lent.Cards, log)
	s.joinIfDue(n, log)
	s.endTurn(log)
}

// provoke moves an inactive nation a step towards war, after an attack on it or a move into it (9.2).
func (s *State) provoke(p Power, n Nation, log *Log) {
	facts := &s.Board.Nations[n]
	if facts.Role != Additional || s.Owner[n] != Nobody {
		return
	}
	s.Track[n]++
	s.Deck.Cards |= s.random.drawFrom(&s.NationDecks[facts.Power], 1)
	log.add(Event{Kind: Invaded, Power: p, Nation: n, Number: int(s.Track[n])})
	s.joinIfDue(n, log)
}

func (s *State) joinIfDue(n Nation, log *Log) {
	facts := &s.Board.Nations[n]
	if int(s.Track[n]) >= facts.JoinSteps {
		s.Owner[n] = facts.Power
		s.derive()
		log.add(Event{Kind: Joined, Power: facts.Power, Nation: n})
	}
}
