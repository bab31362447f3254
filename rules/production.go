package rules

import (
	"cmp"

	"triumph/rules/board"
)

// level returns a faction's production, given its usable POP and RES (7.21, 2.11).
func (s *State) level(f board.FactionID, pop, res int) int {
	switch {
	case s.areas[s.b.Faction(f).MainCapital].control != f:
		return 0
	case s.atWar(f):
		return min(s.sides[f].ind, pop, res)
	}
	return min(s.sides[f].ind, pop)
}

// production returns a faction's level as things stand, blockades included.
func (s *State) production(f board.FactionID) int {
	pop, res := s.tracks(f)
	lostPOP, lostRES := s.blockadeLosses(f)
	return s.level(f, pop-lostPOP, res-lostRES)
}

// beginProduction opens a faction's production or, at set-up, its extra strength (17.0).
func (s *State) beginProduction(f board.FactionID, log *Events) {
	if s.phase == SetupPhase {
		n := uint8(s.start().Start(f).ExtraCV)
		s.spending = spending{left: n, total: n}
		s.agenda.next(ask(AddStrength, f))
		return
	}
	s.confirmBlockades(f, log)
	n := s.production(f)
	s.spending = spending{left: uint8(n), total: uint8(n)}
	s.tell(log, Event{Kind: ProductionBegan, Faction: f, Count: n})
	if s.beginProxyProduction(f, log); s.united(f) {
		s.agenda.next(ask(Enlist, f))
		return
	}
	s.agenda.next(ask(Produce, f))
	if f == s.b.USA().Faction {
		s.sendWave()
	}
}

// builder returns the nationality of a faction's new cadre, or 0 (7.23, 7.231).
func (s *State) builder(f board.FactionID, t board.UnitType, a board.AreaID) board.PowerID {
	n := s.b.Nation(s.b.Area(a).Nation)
	power := s.b.Power(n.Power)
	own, anywhere := power.Faction == f && s.inPlay(power.Nation), s.likeFortress(t, a)
	switch local := s.localPower(f, a); {
	case local != 0 && (anywhere || s.index.arms[local] == proxyArm || n.ID == s.b.Power(local).Nation):
		return local
	case local != 0:
		return 0
	case own && (anywhere || n.Rank != board.Colony):
		return power.ID
	case anywhere && n.ID != 0:
		return s.b.Faction(f).GreatPower
	}
	return 0
}

// undisputed returns a faction's land that no other's blocks share.
func (s *State) undisputed(f board.FactionID) board.AreaSet {
	return s.index.land[f].Without(union(s.index.occupied[:], s.rivals(f)))
}

func (s *State) canGrow(t *step, u *unit) bool {
	return int(u.cv) < s.b.Power(u.power).Max(u.typ) && (!u.is(built) || t.is(AddStrength))
}

func (s *State) checkGrowth(t *step, u *unit) Refusal {
	if most := s.b.Power(u.power).Max(u.typ); int(u.cv) >= most {
		return refuse(FullStrength).count(most, most)
	}
	return unless(s.canGrow(t, u), AlreadyBuilt)
}

// cardsDue returns how many cards of a deck a faction's production has earned so far.
func (s *State) cardsDue(f board.FactionID, d board.Deck) int {
	if d == board.ActionDeck {
		return int(s.spending.spent[d]) + s.freeCards(f)
	}
	return int(s.spending.spent[d])
}

func (s *State) checkBuy(f board.FactionID, d board.Deck) Refusal {
	switch {
	case s.cardsLeft(d) <= s.cardsDue(f, d):
		return refuse(DeckEmpty)
	case !s.affords(0, 0):
		return refuse(ProvincialOnly)
	}
	return s.checkQuota(f, d)
}

func (s *State) checkPurchase(t *step, a *Action) Refusal {
	switch {
	case a.Verb == Done:
		return s.checkEvenSpending(t)
	case s.spending.left == 0:
		return refuse(NoProduction)
	case a.Verb == Buy:
		return s.checkBuy(t.who, a.Deck)
	}
	if r := s.checkBuild(t, a); !r.OK() {
		return r
	}
	return s.checkQuota(t.who, 0)
}

func (s *State) checkBuild(t *step, a *Action) Refusal {
	if a.Verb == Step {
		u := &s.units[a.Block]
		if r := s.checkSite(t, u.power, u.typ, u.area); !r.OK() {
			return r
		}
		return cmp.Or(s.checkGrowth(t, u), unless(s.affords(u.power, u.typ), ProvincialOnly))
	}
	power := s.builder(t.who, a.Type, a.Area)
	if r := s.checkSite(t, power, a.Type, a.Area); !r.OK() {
		return r
	}
	if power == 0 {
		return refuse(NotHomeTerritory)
	}
	if r := s.checkNewUnit(power, a.Type, a.Area); !r.OK() {
		return r
	}
	return cmp.Or(s.checkIsletRoom(t.who, a.Area), unless(s.affords(power, a.Type), ProvincialOnly))
}

func (s *State) canSpendOn(t *step, d board.Deck) (can bool) {
	switch {
	case s.spending.left == 0:
	case d != 0:
		can = !t.is(AddStrength) && s.checkBuy(t.who, d).OK()
	case s.checkQuota(t.who, 0).OK():
		x := s.siteFor(t, true)
		can = !s.steppable(t, &x).empty()
		for typ := range s.index.types.All() {
			can = can || !s.cadreSites(t.who, typ, &x).Empty()
		}
	}
	return can
}

func (s *State) listPurchases(t *step, buf []Action) []Action {
	if s.spending.left > 0 && s.checkQuota(t.who, 0).OK() {
		x := s.siteFor(t, true)
		buf = listBlocks(buf, Step, s.steppable(t, &x))
		for typ := range s.index.types.All() {
			buf = listAreas(buf, Action{Verb: Build, Type: typ}, s.cadreSites(t.who, typ, &x))
		}
	}
	for d := board.ActionDeck; d <= board.InvestmentDeck; d++ {
		if s.canSpendOn(t, d) {
			buf = append(buf, Action{Verb: Buy, Deck: d})
		}
	}
	if s.checkEvenSpending(t).OK() {
		buf = append(buf, Action{Verb: Done})
	}
	return buf
}

func (s *State) playPurchase(t *step, a *Action, log *Events) {
	if a.Verb == Done && t.is(Enlist) {
		s.drawActivism(s.agenda.pop().who, log)
		return
	}
	if a.Verb == Done {
		s.endProduction(s.agenda.pop(), log)
		return
	}
	s.spending.left--
	s.spending.spent[a.Deck]++
	switch a.Verb {
	case Buy:
		s.tell(log, Event{Kind: CardBought, Faction: t.who, Deck: a.Deck})
	case Step:
		s.turnBlock(a.Block, 1)
		s.units[a.Block].flags |= built
		s.countProxyBuild(&s.units[a.Block])
		s.tellBlock(log, a.Block, Event{Kind: StepBuilt})
	case Build:
		may := s.index.types
		if !s.homeland(t.who).Has(a.Area) {
			may = s.typesBuiltAbroad(a.Area)
		}
		id := s.place(board.Placement{Area: a.Area, Power: s.builder(t.who, a.Type, a.Area), Type: a.Type, CV: 1}, may)
		s.units[id].flags |= built
		s.countProxyBuild(&s.units[id])
		s.tellBlock(log, id, Event{Kind: CadreBuilt})
	default:
		panic(unhandled(a.Verb))
	}
}

func (s *State) typesBuiltAbroad(a board.AreaID) (types board.TypeSet) {
	for t := range s.index.types.All() {
		if s.likeFortress(t, a) {
			types.Add(t)
		}
	}
	return types
}

// endProduction deals the cards bought, which the buyer sees only now (7.24).
func (s *State) endProduction(t step, log *Events) {
	left := s.spending.left
	due := [...]int{0, s.cardsDue(t.who, board.ActionDeck), s.cardsDue(t.who, board.InvestmentDeck)}
	s.spending = spending{}
	for id := range s.index.blocks[t.who].all() {
		s.units[id].flags &^= built
	}
	s.tell(log, Event{Kind: ProductionEnded, Faction: t.who, Count: int(left)})
	for d := board.ActionDeck; d <= board.InvestmentDeck; d++ {
		s.deal(CardDrawn, t.who, d, due[d], t.who == s.passive, log)
	}
}
