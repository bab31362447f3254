package rules

import "triumph/rules/board"

// doubleAgent returns the Double Agent card if a faction holds it, or 0.
func (s *State) doubleAgent(f board.FactionID) board.CardID {
	for c := range s.held(f, board.InvestmentDeck).All() {
		if intel := s.b.Card(c).Intel; intel != nil && intel.Effect == board.Reverse {
			return c
		}
	}
	return 0
}

// presence returns the areas that hold any of a faction's blocks.
func (s *State) presence(f board.FactionID) board.AreaSet {
	areas := s.index.occupied[f].Or(s.index.escapedSubs[f])
	if f == s.b.Empire().Faction {
		areas = areas.Or(s.empireAreas())
	}
	return areas
}

// coupTargets returns the nations where a coup could clear a faction's markers.
func (s *State) coupTargets(intel *board.Intel, victim board.FactionID) (nations board.NationSet) {
	for n := range s.nations {
		if s.nations[n].suitor == victim {
			nations.Add(board.NationID(n))
		}
	}
	return nations &^ intel.Excludes
}

func (s *State) hasSpyTarget(c board.CardID, victim board.FactionID) bool {
	intel := s.b.Card(c).Intel
	switch intel.Effect {
	case board.SeeUnits:
		return !s.presence(victim).Empty()
	case board.SeizeDiplomacy:
		return !s.sides[victim].inPlay.Empty()
	}
	return s.coupTargets(intel, victim) != 0
}

func (s *State) listSpies(f board.FactionID, buf []Action) []Action {
	for c := range s.held(f, board.InvestmentDeck).All() {
		if intel := s.b.Card(c).Intel; intel != nil && intel.Effect != board.Reverse {
			for victim := range s.opponents(f).All() {
				buf = s.listSpyTargets(c, victim, buf)
			}
		}
	}
	return buf
}

func (s *State) listSpyTargets(c board.CardID, victim board.FactionID, buf []Action) []Action {
	a := Action{Verb: Spy, Card: c, Faction: victim}
	switch intel := s.b.Card(c).Intel; intel.Effect {
	case board.SeeUnits:
		return listAreas(buf, a, s.presence(victim))
	case board.SeizeDiplomacy:
		for a.Card2 = range s.sides[victim].inPlay.All() {
			buf = append(buf, a)
		}
		return buf
	case board.ClearInfluence:
		for n := range s.coupTargets(intel, victim).All() {
			a.Nation = n
			buf = append(buf, a)
		}
		return buf
	default:
		return append(buf, a)
	}
}

func (s *State) checkSpy(f board.FactionID, a *Action) Refusal {
	if r := s.checkHeld(f, a.Card, board.InvestmentDeck); !r.OK() {
		return r
	}
	switch intel := s.b.Card(a.Card).Intel; {
	case intel == nil:
		return refuse(NotIntelligence)
	case intel.Effect == board.Reverse:
		return refuse(OnlyInReply)
	case s.allied(f, a.Faction):
		return refuse(SpyOnAlly)
	case !s.rivals(f).Has(a.Faction):
		return refuse(NotARival)
	}
	return s.checkSpyTarget(a)
}

func (s *State) checkSpyTarget(a *Action) Refusal {
	intel := s.b.Card(a.Card).Intel
	switch {
	case (a.Area != 0) != (intel.Effect == board.SeeUnits), (a.Nation != 0) != (intel.Effect == board.ClearInfluence),
		(a.Card2 != 0) != (intel.Effect == board.SeizeDiplomacy):
		return refuse(WrongSpyTarget)
	case a.Card2 != 0:
		return unless(s.sides[a.Faction].inPlay.Has(a.Card2), NoCardInPlay)
	case a.Area != 0:
		return unless(s.presence(a.Faction).Has(a.Area), NoBlocksThere)
	case a.Nation != 0:
		return unless(s.coupTargets(intel, a.Faction).Has(a.Nation), NoCoupThere)
	}
	return Refusal{}
}

func (s *State) checkSpyReply(t *step, a *Action) Refusal {
	switch a.Verb {
	case Pass:
		return Refusal{}
	case DoubleAgent:
		return unless(s.doubleAgent(t.who) != 0, NoDoubleAgent)
	case Spy:
		if a.Card != t.card || a.Faction != t.other {
			return refuse(WrongSpyTarget).with(t.card).by(t.other)
		}
		return s.checkSpyTarget(a)
	case Research, Vault:
		return s.checkPair(t, a)
	default:
		panic(unhandled(a.Verb))
	}
}

func (s *State) playSpy(f board.FactionID, a *Action, log *Events) {
	s.spend(f, a.Card)
	s.tell(log, Event{
		Kind: SpyPlayed, Faction: f, Card: a.Card, Other: a.Faction, Area: a.Area, Nation: a.Nation, Card2: a.Card2,
	})
	s.agenda.next(step{
		kind: stepKind(AnswerSpy), who: a.Faction, other: f, card: a.Card, area: a.Area, nation: a.Nation,
		card2: a.Card2,
	})
}

// waitsForDoubleAgent asks every victim that holds any card, so that asking gives nothing away.
func (s *State) waitsForDoubleAgent(t *step, log *Events) bool {
	if s.sides[t.who].hand.size > 0 {
		return true
	}
	s.playSpyReply(s.agenda.pop(), &Action{Verb: Pass}, log)
	return false
}

func (s *State) playSpyReply(t step, a *Action, log *Events) {
	switch {
	case a.Verb == Pass && t.is(AnswerSpy):
		spy := Action{Card: t.card, Faction: t.who, Area: t.area, Nation: t.nation, Card2: t.card2}
		s.resolveSpy(t.other, &spy, log)
	case a.Verb == DoubleAgent:
		c := s.doubleAgent(t.who)
		s.spend(t.who, c)
		s.tell(log, Event{Kind: SpyReversed, Faction: t.who, Other: t.other, Card: t.card, Card2: c})
		if t.area != 0 || t.nation != 0 || t.card2 != 0 {
			s.agenda.next(step{kind: stepKind(AimSpy), who: t.who, other: t.other, card: t.card})
			return
		}
		s.resolveSpy(t.who, &Action{Card: t.card, Faction: t.other}, log)
	case a.Verb == Spy:
		s.resolveSpy(t.who, a, log)
	case a.Verb != Pass:
		s.achieve(&t, a, log)
	}
}

// resolveSpy carries out an intelligence card for a faction (9.5).
func (s *State) resolveSpy(f board.FactionID, a *Action, log *Events) {
	log.final()
	victim := &s.sides[a.Faction]
	e := Event{Kind: SpyLooked, Faction: f, Other: a.Faction, Card: a.Card, Area: a.Area}
	switch s.b.Card(a.Card).Intel.Effect {
	case board.SeeUnits:
		e.Count = s.spyOnBlocks(f, a.Faction, a.Area, log)
	case board.SeeHand:
		e.Count = s.spyOnHand(f, a.Faction, log)
	case board.SeeVault:
		e.Count = s.spyOnVault(f, a.Faction, log)
		s.agenda.next(step{kind: stepKind(PairMole), who: f, other: a.Faction, card: a.Card})
	case board.StealCard:
		if victim.hand.size > 0 {
			s.steal(f, a.Faction, log)
			return
		}
	case board.ClearInfluence:
		n := &s.nations[a.Nation]
		e = Event{Kind: CoupStaged, Faction: f, Other: a.Faction, Nation: a.Nation, Count: int(n.influence)}
		n.suitor, n.influence = 0, 0
	case board.SeizeDiplomacy:
		s.seize(f, a.Faction, a.Card2, log)
		return
	case board.ReduceIND:
		victim.ind = max(0, victim.ind-1)
		e = Event{Kind: Sabotaged, Faction: f, Other: a.Faction, Count: victim.ind}
	}
	s.tell(log, e)
}

func (s *State) spyOnBlocks(f, victim board.FactionID, a board.AreaID, log *Events) int {
	blocks := s.blocksOf(victim, a)
	for id := range blocks.all() {
		u := &s.units[id]
		for own := range s.SeatOf(f).Factions().All() {
			s.sightings[id][own-1] = s.plainSight(u)
		}
		s.tellPrivately(log, Event{
			Kind: SpySawBlock, Faction: f, Other: victim, Block: id, Power: u.power, Type: u.typ, CV: int(u.cv),
			Area: a,
		})
	}
	return blocks.len()
}

func (s *State) spyOnHand(f, victim board.FactionID, log *Events) int {
	hand := s.sides[victim].hand
	s.forget(f, hand.cards)
	for own := range s.SeatOf(f).Factions().All() {
		s.sides[own].sawCards[victim] = hand.cards
	}
	for c := range hand.cards.All() {
		s.tellPrivately(log, Event{Kind: SpySawCard, Faction: f, Other: victim, Card: c})
	}
	return int(hand.size)
}

func (s *State) spyOnVault(f, victim board.FactionID, log *Events) int {
	d := &s.sides[victim]
	s.sides[f].sawTechs[victim] = d.secretTechs()
	for _, p := range d.vault[:d.vaultSize] {
		s.forget(f, cardsOf(p.cards[:]...))
		e := Event{Kind: SpySawTech, Faction: f, Other: victim, Tech: p.tech, Card: p.cards[0], Card2: p.cards[1]}
		if p.province != 0 {
			e.Kind, e.Area = SpySawInsurgents, p.province
		}
		s.tellPrivately(log, e)
	}
	if s.hasPartisans(victim) {
		s.sides[f].sawInsurgents = d.insurgents()
	}
	return int(d.vaultSize)
}

func (s *State) steal(thief, victim board.FactionID, log *Events) {
	c := s.drawBlind(&s.sides[victim].hand, log)
	s.sides[thief].hand.add(c)
	s.forget(thief, cardsOf(c))
	s.sides[victim].sawCards[thief].Add(c)
	s.tellHidingFaces(log, Event{Kind: CardStolen, Faction: thief, Other: victim, Card: c, Privy: s.SeatOf(victim)})
}

// forget has a seat stop thinking that cards, which it has now seen elsewhere, are where it saw them before.
func (s *State) forget(f board.FactionID, cards board.CardSet) {
	for own := range s.SeatOf(f).Factions().All() {
		for rival, seen := range s.sides[own].sawCards {
			s.sides[own].sawCards[rival] = seen.Without(cards)
		}
	}
}
