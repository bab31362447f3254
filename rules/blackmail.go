package rules

import "triumph/rules/board"

// seize takes a diplomacy card out of play for Blackmail. It lies among the discards until its taker uses it (P9.7).
func (s *State) seize(f, victim board.FactionID, c board.CardID, log *Events) {
	s.tell(log, Event{Kind: CardSeized, Faction: f, Other: victim, Card: c, Nation: s.courting[c]})
	s.withdrawCard(victim, c)
	s.agenda.next(step{kind: stepKind(UseSeizedCard), who: f, other: victim, card: c})
}

func (s *State) listSeizedCard(t *step, buf []Action) []Action {
	for n := range s.diplomacyTargets(t.who, t.card).All() {
		buf = append(buf, Action{Verb: Diplomacy, Card: t.card, Nation: n})
	}
	if s.hasPartisans(t.who) {
		buf = s.listPartisanCard(t.card, buf)
	}
	return append(buf, Action{Verb: Discard, Card: t.card})
}

func (s *State) checkSeizedCard(t *step, a *Action) Refusal {
	switch {
	case a.Card != t.card:
		return refuse(NotThatCard)
	case a.Verb == Diplomacy:
		return s.checkCourting(t.who, a.Card, a.Nation)
	case a.Verb == Discard:
		return Refusal{}
	case !s.hasPartisans(t.who):
		return refuse(NoPartisans)
	}
	return unless(s.names(a.Card, a.Area), ProvinceNotOnCard)
}

func (s *State) useSeizedCard(t step, a *Action, log *Events) {
	switch a.Verb {
	case Diplomacy:
		s.decks[board.ActionDeck].discards.Remove(t.card)
		s.sides[t.who].hand.add(t.card)
		s.playDiplomacy(t.who, t.card, a.Nation, log)
	case Partisan:
		s.placePartisan(t.who, a, log)
	case Discard:
		s.tell(log, Event{Kind: CardDiscarded, Faction: t.who, Card: t.card})
	default:
		panic(unhandled(a.Verb))
	}
}
