package rules

import "triumph/rules/board"

// setCards places the cards that a position names, then finds its technologies' pairs, and deals the rest.
func (s *State) setCards(p *Position) error {
	var next board.CardSet // to be drawn, so kept out of the random deals
	if err := s.setNamedCards(p, &next); err != nil {
		return err
	}
	if !s.setTechs(&techSearch{factions: p.Factions}, 0, 0) {
		return fault("Factions", s.techFault(p), "9.1",
			"a technology is named twice, is no technology, or has no cards left to make it")
	}
	if err := s.setInsurgents(p); err != nil {
		return err
	}
	for i, x := range p.Factions {
		d := &s.sides[x.Faction]
		if s.atomicStage(d.achieved()) != s.atomicCount(d.achieved()) {
			return fault("Factions", i, "9.4", "each stage of the bomb needs the one before it")
		}
		for deck, n := range [...]int{board.ActionDeck: x.DealAction, board.InvestmentDeck: x.DealInvestment} {
			if n < 0 || n > int(s.decks[deck].draw.size) {
				return fault("Factions", i, "4.0", "the %s deck has only %d cards left to deal",
					board.Deck(deck), s.decks[deck].draw.size)
			}
			s.deal(CardDrawn, x.Faction, board.Deck(deck), n, false, nil)
		}
	}
	for c := range next.All() {
		s.decks[s.b.Card(c).Deck].draw.add(c)
	}
	copy(s.script.draws[:], p.Draws)
	return nil
}

func (s *State) atomicCount(techs board.TechSet) (n int) {
	for id := range techs.All() {
		if s.b.Tech(id).Effect == board.Atomic {
			n++
		}
	}
	return n
}

// takeFromDeck takes a card out of its draw pile, and reports whether it was there.
func (s *State) takeFromDeck(c board.CardID) bool {
	if int(c) > len(s.b.Cards()) {
		return false
	}
	draw := &s.decks[s.b.Card(c).Deck].draw
	if !draw.cards.Has(c) {
		return false
	}
	draw.remove(c)
	return true
}

func (s *State) setNamedCards(p *Position, next *board.CardSet) error {
	twice := func(field string, i int, c board.CardID) error {
		if int(c) > len(s.b.Cards()) {
			c = 0
		}
		return fault(field, i, "4.0", "the card %q is already somewhere else", s.b.Card(c).Key)
	}
	for i, x := range p.Factions {
		for _, c := range x.Hand {
			if !s.takeFromDeck(c) {
				return twice("Factions", i, c)
			}
			s.sides[x.Faction].hand.add(c)
		}
	}
	for i, c := range p.Discards {
		if !s.takeFromDeck(c) {
			return twice("Discards", i, c)
		}
		s.discard(c)
	}
	if len(p.Draws) > len(s.script.draws) {
		return fault("Draws", len(s.script.draws), "", "at most %d draws can be fixed", len(s.script.draws))
	}
	for i, c := range p.Draws {
		// A card in a hand or the discards may still be drawn later: stolen, or after a reshuffle.
		if s.takeFromDeck(c) {
			next.Add(c)
		} else if c == 0 || int(c) > len(s.b.Cards()) {
			return twice("Draws", i, c)
		}
	}
	return nil
}

// techSearch is the search for cards to make a position's technologies.
type techSearch struct {
	factions []FactionPosition
	retries  int
}

// setTechs finds a true card for each technology from one on, going back on a choice that starves a later one.
// It then gives each secret one any second card, since a wildcard may have stood for it.
func (s *State) setTechs(p *techSearch, faction, n int) bool {
	if faction == len(p.factions) {
		return s.completePairs()
	}
	x := &p.factions[faction]
	if n == len(x.Revealed)+len(x.Vault) {
		return s.setTechs(p, faction+1, 0)
	}
	d, id := &s.sides[x.Faction], x.tech(n)
	if !s.mayHold(d, id) || s.b.Tech(id).Red && !s.hasPartisans(x.Faction) {
		return false
	}
	for c := range s.b.Tech(id).Cards.And(s.decks[board.InvestmentDeck].draw.cards).All() {
		side, deck := *d, s.decks[board.InvestmentDeck]
		if s.takeFromDeck(c); n < len(x.Revealed) {
			d.revealed.Add(id)
			d.shown.Add(c)
		} else {
			d.vault[d.vaultSize] = pair{tech: id, cards: [2]board.CardID{c}}
			d.vaultSize++
		}
		if s.setTechs(p, faction, n+1) {
			return true
		}
		if *d, s.decks[board.InvestmentDeck] = side, deck; p.spend() {
			break
		}
	}
	return false
}

func (x *FactionPosition) tech(n int) board.TechID {
	if n < len(x.Revealed) {
		return x.Revealed[n]
	}
	return x.Vault[n-len(x.Revealed)]
}

// spend counts one choice taken back, and reports whether the search has gone on long enough.
func (p *techSearch) spend() bool {
	p.retries++
	return p.retries > 1000
}

func (s *State) mayHold(d *side, id board.TechID) bool {
	return id != 0 && int(id) <= len(s.b.Techs()) && s.b.Tech(id).Effect != board.CopyRevealed && !d.achieved().Has(id)
}

func (s *State) completePairs() bool {
	draw := &s.decks[board.InvestmentDeck].draw
	for f := range s.factions().All() {
		for i := range s.sides[f].vaultSize {
			p := &s.sides[f].vault[i]
			second := s.b.Tech(p.tech).Cards.And(draw.cards).Nth(0)
			fill(&second, draw.cards.Nth(0))
			if second == 0 {
				return false
			}
			draw.remove(second)
			p.cards = [2]board.CardID{min(p.cards[0], second), max(p.cards[0], second)}
		}
	}
	return true
}

// techFault returns the first faction whose technologies cannot be set up along with those before it.
func (s *State) techFault(p *Position) int {
	for i := range p.Factions {
		trial, part := *s, techSearch{factions: p.Factions[:i+1]}
		if !trial.setTechs(&part, 0, 0) {
			return i
		}
	}
	return 0
}
