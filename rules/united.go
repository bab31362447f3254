package rules

import "triumph/rules/board"

// united reports whether a faction's proxy stands for all China, in the game for two (P19.3).
func (s *State) united(f board.FactionID) bool { return s.start().Start(f).United }

// drawActivism ends the enlistment, and turns up the cards. Each that cannot influence a province is a free CV (P19.5).
func (s *State) drawActivism(f board.FactionID, log *Events) {
	s.spending.addFree(-int(s.spending.free))
	unsold := s.cardsLeft(board.ActionDeck) - int(s.spending.spent[board.ActionDeck])
	for range min(int(s.sides[f].proxy.loyalty), unsold) {
		c := s.draw(board.ActionDeck, log)
		e := Event{Kind: ActivismDrawn, Faction: f, Card: c}
		if s.expose(c); s.activismTargets(f, c) == 0 {
			e.Count = 1
			s.spending.addFree(1)
		}
		s.activism.Add(c)
		s.tell(log, e)
	}
	for c := range s.activism.All() { // only now, lest a reshuffle turn one up twice
		if s.activismTargets(f, c) == 0 {
			s.activism.Remove(c)
			s.discard(c)
		}
	}
	s.agenda.next(ask(PlayActivism, f), ask(Produce, f))
}

func (s *State) activismTargets(f board.FactionID, c board.CardID) board.NationSet {
	return s.diplomacyTargets(f, c) & s.nationsOf(s.china())
}

func (s *State) listActivism(f board.FactionID, buf []Action) []Action {
	for c := range s.activism.All() {
		for n := range s.activismTargets(f, c).All() {
			buf = append(buf, Action{Verb: Diplomacy, Card: c, Nation: n})
		}
	}
	return buf
}

func (s *State) checkActivism(f board.FactionID, a *Action) Refusal {
	switch {
	case !s.activism.Has(a.Card):
		return refuse(NotThatCard)
	case !s.china().Has(s.b.Nation(a.Nation).Capital):
		return refuse(NotAProvince)
	}
	return s.checkCourting(f, a.Card, a.Nation)
}

// playActivism changes the markers at once. The province's status waits for the resolution.
func (s *State) playActivism(f board.FactionID, a *Action, log *Events) {
	s.activism.Remove(a.Card)
	s.discard(a.Card)
	s.tell(log, Event{Kind: ActivismPlayed, Faction: f, Card: a.Card, Nation: a.Nation})
	for range s.markersFor(f, a.Card, a.Nation) {
		s.influence(f, a.Nation, log)
	}
}

// offeredToUnited reports whether a wildcard names a nation for a united China, by the absent faction's right (P19.6).
func (s *State) offeredToUnited(w *board.Wildcard, n *board.Nation) bool {
	if w.Target == board.NextToFriendly {
		return s.china().Has(n.Capital) && n.Frontier.Meets(s.index.outOfPlay)
	}
	return w.Target == board.OwnList && w.List(s.start().Absent).Has(n.ID)
}
