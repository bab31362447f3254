package rules

import "triumph/rules/board"

// allied reports whether two different factions are run by one player (18.0).
func (s *State) allied(f, g board.FactionID) bool {
	return f != g && s.allies.Has(f) && s.allies.Has(g)
}

// opponents returns the factions of the other seats.
func (s *State) opponents(f board.FactionID) board.FactionSet {
	return s.factions() &^ s.SeatOf(f).Factions()
}

// activate names the Active Ally (18.1). Only in the first year are there cards
// in the stacks now, of which the Passive Ally gets half (18.21).
func (s *State) activate(f board.FactionID, log *Events) {
	s.passive = (s.allies &^ (1 << f)).First()
	s.tell(log, Event{Kind: AllyActivated, Faction: f, Other: s.passive})
	s.takeStack(f, int(s.sides[f].stack.size), log)
	s.takeStack(s.passive, int(s.sides[s.passive].stack.size)/2, log)
}

func (s *State) takeStack(f board.FactionID, n int, log *Events) {
	d := &s.sides[f]
	for range n {
		d.hand.add(s.drawBlind(&d.stack, log))
	}
	if n > 0 {
		s.tell(log, Event{Kind: StackTaken, Faction: f, Count: n})
	}
}

// checkQuota keeps the Passive Ally able to end with its three kinds of
// spending within one of each other (18.21). Deck 0 stands for units.
func (s *State) checkQuota(f board.FactionID, d board.Deck) Refusal {
	if f != s.passive {
		return Refusal{}
	}
	p := &s.spending
	kinds := uint8(len(p.spent))
	limit, odd := p.total/kinds, p.total%kinds
	for other, n := range p.spent {
		if board.Deck(other) != d && n > p.total/kinds {
			odd--
		}
	}
	if odd > 0 {
		limit++
	}
	if p.spent[d] >= limit {
		return Refusal{Code: UnevenSpending, Deck: d, Limit: int16(limit)}
	}
	return Refusal{}
}

// checkEvenSpending stops the Passive Ally from ending while it can still even out its spending (18.21).
func (s *State) checkEvenSpending(t *step) Refusal {
	if t.who != s.passive {
		return Refusal{}
	}
	spent := s.spending.spent
	most := max(spent[0], spent[board.ActionDeck], spent[board.InvestmentDeck])
	for d, n := range spent {
		if n+1 < most && s.canSpendOn(t, board.Deck(d)) {
			return Refusal{Code: MustSpendEvenly, Deck: board.Deck(d), Count: int16(n), Limit: int16(most)}
		}
	}
	return Refusal{}
}

// reactionCards returns a faction's share of the cards that a violation gives each rival (15.41, 18.0).
func (s *State) reactionCards(f, violator board.FactionID, cards int) int {
	switch {
	case f == violator || s.allied(f, violator):
		return 0
	case !s.allies.Has(f):
		return cards
	case f == s.b.TwoPlayer().Allies[0]:
		return (cards + 1) / 2
	}
	return cards / 2
}

// warCards returns the cards with which the moving Ally could pay for a declaration of war (18.3).
func (s *State) warCards() (cards board.CardSet) {
	for c := range s.held(s.turn.who, board.ActionDeck).All() {
		if s.inSeason(c) {
			cards.Add(c)
		}
	}
	return cards
}

func (s *State) checkWarCard(c board.CardID) Refusal {
	if !s.allies.Has(s.turn.who) {
		return unless(c == 0, WarNeedsNoCard)
	}
	return unless(s.warCards().Has(c), WarNeedsCard)
}

// listWarCards lists the ways to declare one war.
func (s *State) listWarCards(on board.FactionID, buf []Action) []Action {
	if !s.allies.Has(s.turn.who) {
		return append(buf, Action{Verb: DeclareWar, Faction: on})
	}
	for c := range s.warCards().All() {
		buf = append(buf, Action{Verb: DeclareWar, Faction: on, Card: c})
	}
	return buf
}
