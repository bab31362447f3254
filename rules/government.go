package rules

import "triumph/rules/board"

// waitsForCard passes for those who plainly have no card to play, and ends the
// round when everybody has passed in a row (7.35, 10.1).
func (s *State) waitsForCard(t *step, log *Events) bool {
	d := &s.sides[t.who]
	switch {
	case int(s.passes) >= len(s.turnOrder()):
		s.passes = 0
		s.agenda.pop()
	case d.committed.size > 0 || s.phase == WinterPhase && !s.movesInWinter(t.who):
		s.pass(t, nil)
	case d.hand.size == 0:
		s.pass(t, log)
	default:
		return true
	}
	return false
}

func (s *State) pass(t *step, log *Events) {
	s.passes++
	kind := GovernmentPassed
	if t.is(CommitCommand) {
		kind = CommandPassed
	}
	s.tell(log, Event{Kind: kind, Faction: t.who, Count: int(s.passes)})
	t.who = s.after(t.who)
}

// played hands the turn on after a play, which breaks the run of passes.
func (s *State) played(t *step) {
	s.passes = 0
	t.who = s.after(t.who)
}

func (s *State) listGovernment(f board.FactionID, buf []Action) []Action {
	picked := s.sides[f].picked
	if s.checkCanInvest(f).OK() {
		buf = listCards(buf, Factory, s.held(f, board.InvestmentDeck).Without(picked))
	}
	if !picked.Empty() {
		if s.checkInvestment(f, picked).OK() {
			buf = append(buf, Action{Verb: Industry})
		}
		if s.checkLoyalty(f, picked).OK() {
			buf = append(buf, Action{Verb: Loyalty})
		}
		return buf
	}
	buf = s.listDiplomacy(f, buf)
	if s.hasPartisans(f) {
		buf = s.listIrregulars(f, buf)
	}
	buf = s.listPairs(s.agenda.top(), buf)
	return append(s.listSpies(f, buf), Action{Verb: Pass})
}

func (s *State) checkGovernment(t *step, a *Action) Refusal {
	picked := s.sides[t.who].picked
	switch {
	case a.Verb == Factory:
		return s.checkFactory(t.who, a.Card)
	case a.Verb == Industry:
		return s.checkInvestment(t.who, picked)
	case a.Verb == Loyalty:
		return s.checkLoyalty(t.who, picked)
	case !picked.Empty():
		return refuse(FinishIndustry).count(s.factories(picked), s.factoryCost(t.who))
	case a.Verb == Diplomacy:
		return s.checkDiplomacy(t.who, a.Card, a.Nation)
	case a.Verb == Spy:
		return s.checkSpy(t.who, a)
	case a.Verb == Partisan || a.Verb == Insurgents:
		return s.checkIrregulars(t.who, a)
	case a.Verb == Research || a.Verb == Vault:
		return s.checkPair(t, a)
	case a.Verb == Pass:
		return Refusal{}
	}
	panic(unhandled(a.Verb))
}

func (s *State) playGovernment(t *step, a *Action, log *Events) {
	f, asked := t.who, *t
	switch a.Verb {
	case Pass:
		s.pass(t, log)
		return
	case Factory:
		s.sides[f].picked.Add(a.Card)
		return
	}
	s.played(t)
	switch a.Verb {
	case Industry:
		s.spendPicked(f, FactorySpent, log)
		s.sides[f].ind++
		s.sides[f].raised++
		s.tell(log, Event{Kind: IndustryRaised, Faction: f, Count: s.sides[f].ind})
	case Loyalty:
		s.spendPicked(f, FactorySpent, log)
		s.sides[f].proxy.raised++
		s.raiseLoyalty(f, log)
	case Partisan:
		s.spend(f, a.Card)
		s.placePartisan(f, a, log)
	case Insurgents:
		s.hideInsurgents(f, a, log)
	case Diplomacy:
		s.playDiplomacy(f, a.Card, a.Nation, log)
	case Spy:
		s.playSpy(f, a, log)
	case Research, Vault:
		s.achieve(&asked, a, log)
	default:
		panic(unhandled(a.Verb))
	}
}

// factoryCost drops a level for each war declared on a faction, and when the USA joins it (7.32).
func (s *State) factoryCost(f board.FactionID) int {
	level := (s.sides[f].enemies &^ s.sides[f].declaredOn).Len()
	if f == s.b.USA().Faction && s.usaJoined() {
		level++
	}
	costs := s.b.Faction(f).FactoryCosts
	return costs[min(level, len(costs)-1)]
}

func (s *State) factories(cards board.CardSet) (total int) {
	for c := range cards.All() {
		total += s.b.Card(c).Factory
	}
	return total
}

// checkCanInvest says whether the whole hand could raise IND or loyalty.
func (s *State) checkCanInvest(f board.FactionID) Refusal {
	hand := s.held(f, board.InvestmentDeck)
	if s.hasProxy(f) && s.checkLoyalty(f, hand).OK() {
		return Refusal{}
	}
	return s.checkInvestment(f, hand)
}

func (s *State) checkInvestment(f board.FactionID, cards board.CardSet) Refusal {
	if s.sides[f].raised >= RisesPerYear {
		return refuse(IndustryTwice).count(RisesPerYear, RisesPerYear)
	}
	if have, cost := s.factories(cards), s.factoryCost(f); have < cost {
		return refuse(TooFewFactories).count(have, cost)
	}
	return Refusal{}
}

// checkFactory refuses a first card unless the hand could pay the whole cost, so there is no dead end.
func (s *State) checkFactory(f board.FactionID, c board.CardID) Refusal {
	if r := s.checkHeld(f, c, board.InvestmentDeck); !r.OK() {
		return r
	}
	if r := s.checkPick(f, c); !r.OK() {
		return r
	}
	return s.checkCanInvest(f)
}
