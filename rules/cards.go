package rules

import "triumph/rules/board"

func (p *pile) add(c board.CardID) {
	p.cards.Add(c)
	p.size++
}

func (p *pile) remove(c board.CardID) {
	p.cards.Remove(c)
	p.size--
}

func (p *pile) addAll(cards board.CardSet) {
	p.cards = p.cards.Or(cards)
	p.size += uint8(cards.Len())
}

// draw takes a deck's top card, refilling it from its discards; 0 if both are empty (4.0).
func (s *State) draw(d board.Deck, log *Events) board.CardID {
	deck := &s.decks[d]
	if deck.draw.size == 0 {
		s.reshuffle(d, log)
	}
	if deck.draw.size == 0 {
		return 0
	}
	return s.drawBlind(&deck.draw, log)
}

// cardsLeft returns how many cards a deck could still give, its discards included.
func (s *State) cardsLeft(d board.Deck) int {
	return int(s.decks[d].draw.size) + s.decks[d].discards.Len()
}

func (s *State) reshuffle(d board.Deck, log *Events) {
	deck := &s.decks[d]
	if n := deck.discards.Len(); n > 0 {
		deck.draw.addAll(deck.discards)
		deck.discards = board.CardSet{}
		s.tell(log, Event{Kind: DeckShuffled, Deck: d, Count: n})
	}
}

// deal draws cards for a faction, into its hand or unseen into its Passive Stack.
func (s *State) deal(kind EventKind, f board.FactionID, d board.Deck, n int, unseen bool, log *Events) {
	for range n {
		c := s.draw(d, log)
		if c == 0 {
			return
		}
		e := Event{Kind: kind, Faction: f, Deck: d}
		if unseen {
			s.sides[f].stack.add(c)
		} else {
			s.sides[f].hand.add(c)
			e.Card = c
		}
		s.tellHidingFaces(log, e)
	}
}

// expose notes that a card is now in plain sight, so nobody thinks it in a hand.
func (s *State) expose(c board.CardID) {
	for i := 1; i < len(s.sides); i++ {
		for j := 1; j < len(s.sides); j++ {
			s.sides[i].sawCards[j].Remove(c)
		}
	}
}

func (s *State) discard(c board.CardID) {
	s.expose(c)
	s.decks[s.b.Card(c).Deck].discards.Add(c)
}

// spend discards a card from a faction's hand.
func (s *State) spend(f board.FactionID, c board.CardID) {
	s.sides[f].hand.remove(c)
	s.discard(c)
}

// held returns the cards of one deck in a faction's hand.
func (s *State) held(f board.FactionID, d board.Deck) board.CardSet {
	return s.sides[f].hand.cards.And(s.b.Deck(d))
}

// checkHeld requires a card of one deck in a faction's hand.
func (s *State) checkHeld(f board.FactionID, c board.CardID, d board.Deck) Refusal {
	switch {
	case !s.sides[f].hand.cards.Has(c):
		return refuse(NotInHand).with(c)
	case s.b.Card(c).Deck == d:
		return Refusal{}
	case d == board.ActionDeck:
		return refuse(NotActionCard).with(c)
	}
	return refuse(NotInvestmentCard).with(c)
}

// checkPick requires a card in hand that is not yet set aside.
func (s *State) checkPick(f board.FactionID, c board.CardID) Refusal {
	if !s.sides[f].hand.cards.Has(c) {
		return refuse(NotInHand)
	}
	return unless(!s.sides[f].picked.Has(c), AlreadyChosen)
}

// spendPicked discards the cards that a faction has set aside, telling of each.
func (s *State) spendPicked(f board.FactionID, kind EventKind, log *Events) {
	for c := range s.sides[f].picked.All() {
		s.spend(f, c)
		s.tell(log, Event{Kind: kind, Faction: f, Card: c})
	}
	s.sides[f].picked = board.CardSet{}
}

// handLimit allows for the vault (7.5, 9.3).
func (s *State) handLimit(f board.FactionID) int {
	return max(0, s.b.Faction(f).HandLimit-int(s.sides[f].vaultSize))
}

func (s *State) discardsDue(f board.FactionID) int {
	return int(s.sides[f].hand.size) - s.sides[f].picked.Len() - s.handLimit(f)
}

// showDiscards applies everybody's discards together (7.5).
func (s *State) showDiscards(log *Events) {
	for _, f := range s.turnOrder() {
		if !s.sides[f].picked.Empty() {
			log.final()
			s.spendPicked(f, CardDiscarded, log)
		}
	}
}

func cardsOf(ids ...board.CardID) (set board.CardSet) {
	for _, c := range ids {
		set.Add(c)
	}
	return set
}
