package rules

// deciders returns how many places of the order of play take steps B and C: with shared hands, the first
// two speak for their teams (10.1).
func (s *State) deciders() int {
	if s.Mode.SharedHand {
		return 2
	}
	return Powers
}

// copies counts the powers playing from a power's hand that have a technology.
func (s *State) copies(p Power, t Tech) int {
	n := 0
	for q := range s.Sharers(p).All() {
		if s.Sides[q].Techs.Has(t) {
			n++
		}
	}
	return n
}

// askSwapping goes on with step B from a place in the order of play (4.1 B).
func (s *State) askSwapping(from int, log *Log) {
	for i := from; i < s.deciders(); i++ {
		p := s.ThisYear().First.After(i)
		if !s.Automatic(p) && s.HandSize(p) > 0 {
			s.ask(p, Swapping, 1)
			return
		}
	}
	s.askSpying(0, log)
}

func (s *State) swap(a Action, log *Log) {
	p, hand := s.Actor, s.Hand(s.Actor)
	if a.Verb == Discard {
		s.discardHeld(p, a.Card, log)
		enigmas := s.copies(p, s.Board.Enigma)
		drawn, kept := s.draw(1+enigmas, log), max(enigmas, 1) // 8.1 D2, 10.1 B
		s.secret(Drew, p, drawn, log)
		if drawn.Len() > kept {
			hand.Pack.Cards = drawn
			s.Step, s.Left = Decoding, uint8(kept)
			return
		}
		hand.Held.Cards |= drawn
	}
	s.askSwapping(s.place(p)+1, log)
}

func (s *State) decode(c Card, log *Log) {
	hand := s.Hand(s.Actor)
	hand.Pack.Cards = hand.Pack.Cards.Without(c)
	hand.Held.Cards = hand.Held.Cards.With(c)
	s.Left--
	if s.Left == 0 {
		s.discardFor(s.Actor, hand.Pack.take(), log)
		s.askSwapping(s.place(s.Actor)+1, log)
	}
}

// askSpying goes on with step C from a place in the order of play (4.1 C).
func (s *State) askSpying(from int, log *Log) {
	for i := from; i < s.deciders(); i++ {
		p := s.ThisYear().First.After(i)
		if s.copies(p, s.Board.Espionage) > 0 && s.HandSize(p.After(1))+s.HandSize(p.After(3)) > 0 {
			s.ask(p, Spying, 0)
			return
		}
	}
	s.beginActions(log)
}

// checkVictim checks the target of a spy or a rocket.
func (s *State) checkVictim(victim Power) Refusal {
	if victim.Team() == s.Actor.Team() {
		return NotOpponent
	}
	return NoCardsToLose.unless(s.HandSize(victim) > 0)
}

// heldBy returns the pile that a power plays from.
func (s *State) heldBy(p Power) *Pile {
	if s.Automatic(p) {
		return &s.Solo.Dealt
	}
	return &s.Hand(p).Held
}

func (s *State) spy(a Action, log *Log) {
	p := s.Actor
	if a.Verb == Done {
		s.askSpying(s.place(p)+1, log)
		return
	}
	spies := s.copies(p, s.Board.Espionage)
	seen := s.random.Choose(s.heldBy(a.Target).Cards, s.Board.Limits.EspionageCards[spies-1])
	memory := &s.Hand(p).Memory
	memory.Spied, memory.Victim = seen, a.Target
	log.add(Event{
		Kind: Spied, Power: p, Other: a.Target, Cards: seen, Number: seen.Len(), Solo: s.Mode.Solo,
		Secret: s.Sharers(p) | s.Sharers(a.Target),
	})
	allowed := min(spies, seen.Len())
	if s.Mode.Solo {
		allowed = min(allowed, s.Solo.Undealt.Len())
	}
	s.Step, s.Left = Sabotaging, uint8(allowed)
	if allowed == 0 {
		s.askSpying(s.place(p)+1, log)
	}
}

// Exposed returns the cards that the acting spy has seen and not yet discarded.
func (s *State) Exposed() CardSet { return s.Hand(s.Actor).Memory.Spied }

// sabotage discards what the spy chooses. The victim draws when the spy has finished (8.1 D1, 10.1 A).
func (s *State) sabotage(a Action, log *Log) {
	p, memory := s.Actor, &s.Hand(s.Actor).Memory
	held := s.heldBy(memory.Victim)
	if a.Verb != Done {
		card := Only(a.Card)
		held.Cards &^= card
		memory.Spied &^= card
		s.lose(memory.Victim, card)
		log.add(Event{Kind: Sabotaged, Power: p, Other: memory.Victim, Cards: card, Solo: s.Mode.Solo})
		s.Round++
		s.Left--
		if s.Left > 0 {
			return
		}
	}
	if s.Mode.Solo {
		held.Cards |= s.random.drawFrom(&s.Solo.Undealt, int(s.Round))
	} else if s.Round > 0 {
		drawn := s.draw(int(s.Round), log)
		held.Cards |= drawn
		s.secret(Drew, memory.Victim, drawn, log)
	}
	s.Round = 0
	s.askSpying(s.place(p)+1, log)
}

// lose puts cards that were taken from a power on its kind of discard pile.
func (s *State) lose(p Power, cards CardSet) {
	if s.Automatic(p) {
		s.Solo.Played |= cards
	} else {
		s.discard(cards)
	}
}
