package rules

// beginYear starts the Strategic Phase by dealing (4.1 A).
func (s *State) beginYear(log *Log) {
	log.add(Event{Kind: YearBegan, Power: s.ThisYear().First, Number: s.Year})
	var carried [Powers]CardSet
	for h := range s.dealtTo().All() {
		carried[h] = s.Remembered(h) &^ s.Shown &^ s.faceUp() &^ s.Hands[h].Reserve.Cards
	}
	s.Round, s.Shown = 0, 0
	if s.Mode.Solo {
		s.dealSolo(log)
	}
	size := s.packSize()
	for h := range s.dealtTo().All() {
		hand := &s.Hands[h]
		hand.forget()
		hand.Memory.Carried = carried[h]
		// Only a [Position] has begun a pack already.
		pack := hand.Pack.Cards | s.draw(size+s.extraCards(h)-hand.Pack.Len(), log) | hand.Reserve.take()
		for p := range s.Sharers(h).All() {
			pack |= s.Sides[p].Lent.take()
		}
		hand.Pack.Cards, hand.Memory.Packs[0] = pack, pack
		s.secret(Dealt, h, pack, log)
	}
	if s.Mode.Solo {
		s.beginTrimming(log)
		return
	}
	s.PassOn = uint8(max(size-s.Mode.keep, 0))
	s.askDrafting(log)
}

// Remembered returns the cards that a hand's owner has seen go by, wherever they are now.
func (s *State) Remembered(h Power) CardSet {
	memory := &s.Hands[h].Memory
	cards := memory.Carried | Only(memory.Gave)
	for _, pack := range memory.Packs {
		cards |= pack
	}
	if !s.Mode.Solo {
		cards |= memory.Spied
	}
	return cards
}

// dealtTo returns the hands of this game.
func (s *State) dealtTo() PowerSet {
	var hands PowerSet
	for p := range Nobody {
		if !s.Automatic(p) {
			hands = hands.With(s.HandOf(p))
		}
	}
	return hands
}

func (s *State) extraCards(h Power) int {
	if s.Sharers(h).Has(s.ThisYear().Extra) {
		return 1
	}
	return 0
}

// packSize returns the cards dealt to each hand, lowering the draw until the cards cover it (4.1, 10.1).
func (s *State) packSize() int {
	draw := s.ThisYear().Draw
	if s.Year == s.Scenario.FirstYear && s.Scenario.setup.draw > 0 {
		draw = s.Scenario.setup.draw // 12.2
	}
	for ; draw > 0; draw-- {
		size, needed := draw, 0
		if s.Mode.SharedHand {
			size = 2*draw - 1
		}
		for h := range s.dealtTo().All() {
			needed += size + s.extraCards(h) - s.Hands[h].Pack.Len()
		}
		if needed <= s.Deck.Len()+s.Discards.Len() {
			return size
		}
	}
	return 0
}

// askDrafting finds who picks next. The picks are made at once at the table, so their order is free:
// going by seats lets a player with two hands pick for both behind one curtain.
func (s *State) askDrafting(log *Log) {
	for _, seat := range s.Mode.Seats {
		for h := range (seat & s.dealtTo()).All() {
			hand := &s.Hands[h]
			if s.PassOn == 0 {
				hand.Picked.Cards |= hand.Pack.take()
			}
			if due := hand.Pack.Len() - int(s.PassOn); due > 0 {
				s.ask(h, Drafting, due)
				return
			}
		}
	}
	s.endRound(log)
}

func (s *State) pick(c Card, log *Log) {
	hand := s.Hand(s.Actor)
	hand.Pack.Cards = hand.Pack.Cards.Without(c)
	hand.Picked.Cards = hand.Picked.Cards.With(c)
	s.Left--
	if s.Left == 0 {
		s.askDrafting(log)
	}
}

// endRound applies everybody's picks, then passes the packs on or discards their last cards.
func (s *State) endRound(log *Log) {
	var packs [Powers]CardSet
	for h := range s.dealtTo().All() {
		hand := &s.Hands[h]
		picked := hand.Picked.take()
		hand.Held.Cards |= picked
		packs[h] = hand.Pack.take()
		s.secret(Picked, h, picked, log)
	}
	if s.PassOn <= 1 {
		for h := range Nobody {
			s.discardFor(h, packs[h], log)
		}
		s.Round, s.PassOn = 0, 0
		s.askExchanging(log)
		return
	}
	s.Round++
	s.PassOn -= uint8(s.Mode.keep)
	log.add(Event{Kind: PacksPassed, Power: Nobody, Number: s.ThisYear().Pass})
	for h := range s.dealtTo().All() {
		hand := &s.Hands[s.Neighbour(h, 1)]
		hand.Pack.Cards, hand.Memory.Packs[s.Round] = packs[h], packs[h]
	}
	s.askDrafting(log)
}

// Neighbour returns the hand that a power's pack reaches after some passes this year.
func (s *State) Neighbour(p Power, passes int) Power {
	return s.HandOf(p.After(passes * s.ThisYear().Pass))
}

// beginTrimming gives the solo player the whole deal, to discard from (13.0).
func (s *State) beginTrimming(log *Log) {
	h := s.dealtTo().First()
	hand := &s.Hands[h]
	hand.Held.Cards = hand.Pack.take()
	if hand.Held.Len() > s.Board.solo.discard {
		s.ask(h, Trimming, s.Board.solo.discard)
		return
	}
	s.discardFor(h, hand.Held.take(), log)
	s.askSwapping(0, log)
}

func (s *State) trim(c Card, log *Log) {
	s.discardHeld(s.Actor, c, log)
	s.Left--
	if s.Left == 0 {
		s.askSwapping(0, log)
	}
}

func (s *State) discardHeld(p Power, c Card, log *Log) {
	held := &s.Hand(p).Held
	held.Cards = held.Cards.Without(c)
	s.discardFor(p, Only(c), log)
}

// exchanger returns the power that may exchange a card with its teammate, or [Nobody] (11.4).
func (s *State) exchanger() Power {
	for p := range Nobody {
		if !s.Mode.SharedHand && s.Control(p)&s.Board.Exchange != 0 {
			return p
		}
	}
	return Nobody
}

func (s *State) askExchanging(log *Log) {
	p := s.exchanger()
	if p == Nobody || s.HandSize(p) == 0 || s.HandSize(p.Mate()) == 0 {
		s.askSwapping(0, log)
		return
	}
	s.ask(p, Exchanging, 1)
}

// offer asks both teammates, whatever the first has said, so that neither learns the other's answer.
func (s *State) offer(a Action, log *Log) {
	if a.Verb == Offer {
		s.Hands[s.Actor].Offer = a.Card
	}
	p := s.exchanger()
	if s.Actor == p {
		s.ask(p.Mate(), Exchanging, 1)
		return
	}
	if s.Hands[p].Offer == NoCard || s.Hands[p.Mate()].Offer == NoCard {
		log.add(Event{Kind: NoExchange, Power: p})
	} else {
		s.give(p, log)
		s.give(p.Mate(), log)
	}
	s.Hands[p].Offer, s.Hands[p.Mate()].Offer = NoCard, NoCard
	s.askSwapping(0, log)
}

func (s *State) give(p Power, log *Log) {
	giver, taker := &s.Hands[p], &s.Hands[p.Mate()]
	card := Only(giver.Offer)
	giver.Held.Cards &^= card
	taker.Held.Cards |= card
	giver.Memory.Gave = giver.Offer
	log.add(Event{Kind: Exchanged, Power: p, Other: p.Mate(), Cards: card, Number: 1, Secret: p.Team().Powers()})
}
