package rules

import "triumph/rules/board"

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
	s.agenda.next(ask(Produce, f))
	if f == s.b.USA().Faction {
		s.sendWave()
	}
}

// builder returns the nationality of a faction's new cadre, or 0 (7.23, 7.231).
func (s *State) builder(f board.FactionID, t board.UnitType, a board.AreaID) board.PowerID {
	n := s.b.Nation(s.b.Area(a).Nation)
	power := s.b.Power(n.Power)
	own := power.Faction == f && s.inPlay(power.Nation)
	switch {
	case own && (t == board.Fortress || n.Rank != board.Colony):
		return power.ID
	case t == board.Fortress && n.ID != 0:
		return s.b.Faction(f).GreatPower
	}
	return 0
}

// undisputed returns a faction's land that no other's blocks share.
func (s *State) undisputed(f board.FactionID) board.AreaSet {
	return s.index.land[f].Without(union(s.index.occupied[:], s.rivals(f)))
}

// site is where a faction may build.
type site struct {
	land     board.AreaSet // anything may be stepped, and a fortress built
	supplied board.AreaSet // the part of it where tanks and infantry may be
}

// siteFor traces supply only if troops are in question.
func (s *State) siteFor(t *step, troops bool) site {
	land := s.undisputed(t.who)
	if t.is(AddStrength) {
		land = land.And(s.homeland(t.who))
	}
	if troops && s.atWar(t.who) { // 14.12
		return site{land, land.And(s.supplied(t.who))}
	}
	return site{land, land}
}

func (x *site) takes(k *board.UnitKind) board.AreaSet {
	if k.NeedsSupply {
		return x.supplied
	}
	return x.land
}

func (s *State) checkSite(t *step, typ board.UnitType, a board.AreaID) Refusal {
	switch x := s.siteFor(t, s.b.Unit(typ).NeedsSupply); {
	case x.takes(s.b.Unit(typ)).Has(a):
		return Refusal{}
	case s.b.Area(a).IsSea():
		return refuse(BuildAtSea).at(a)
	case s.battles(t.who).Has(a):
		return refuse(BuildInBattle).at(a)
	case s.areas[a].control != t.who:
		return refuse(NotFriendlyLand).at(a).by(s.areas[a].control)
	case !x.land.Has(a):
		return refuse(NotHomeTerritory).at(a)
	}
	return refuse(BuildUnsupplied).at(a)
}

func (s *State) canGrow(t *step, u *unit) bool {
	return int(u.cv) < s.b.Power(u.power).MaxCV && (!u.is(built) || t.is(AddStrength))
}

func (s *State) checkGrowth(t *step, u *unit) Refusal {
	if most := s.b.Power(u.power).MaxCV; int(u.cv) >= most {
		return refuse(FullStrength).count(most, most)
	}
	return unless(s.canGrow(t, u), AlreadyBuilt)
}

func (s *State) checkBuy(f board.FactionID, d board.Deck) Refusal {
	if int(s.decks[d].draw.size)+s.decks[d].discards.Len() <= int(s.spending.spent[d]) {
		return refuse(DeckEmpty)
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
		if r := s.checkSite(t, u.typ, u.area); !r.OK() {
			return r
		}
		return s.checkGrowth(t, u)
	}
	if r := s.checkSite(t, a.Type, a.Area); !r.OK() {
		return r
	}
	power := s.builder(t.who, a.Type, a.Area)
	if power == 0 {
		return refuse(NotHomeTerritory)
	}
	return s.checkNewUnit(power, a.Type, a.Area)
}

// steppable returns the blocks that could gain a step.
func (s *State) steppable(t *step, x *site) (set blockSet) {
	for id := range s.index.blocks[t.who].all() {
		if u := &s.units[id]; s.canGrow(t, u) && x.takes(s.kind(u)).Has(u.area) {
			set.add(id)
		}
	}
	return set
}

// cadreSites returns where a cadre of a type could be built.
func (s *State) cadreSites(f board.FactionID, typ board.UnitType, x *site) board.AreaSet {
	return x.takes(s.b.Unit(typ)).And(s.room(f, typ)).And(s.withBlockLeft(f, typ))
}

// withBlockLeft returns the areas whose builder has a block of a type left.
func (s *State) withBlockLeft(f board.FactionID, t board.UnitType) (areas board.AreaSet) {
	if t == board.Fortress && s.inBox(s.b.Faction(f).GreatPower, t) > 0 {
		areas = s.b.Regions().Land
	}
	for i := range s.b.Powers() {
		p := &s.b.Powers()[i]
		if p.Faction != f || !s.inPlay(p.Nation) {
			continue
		}
		land := s.b.Nation(p.Nation).Areas
		if t == board.Fortress {
			land = p.Empire
		}
		if areas = areas.Without(land); s.inBox(p.ID, t) > 0 {
			areas = areas.Or(land)
		}
	}
	return areas
}

func (s *State) canSpendOn(t *step, d board.Deck) (can bool) {
	switch {
	case s.spending.left == 0:
	case d != 0:
		can = t.is(Produce) && s.checkBuy(t.who, d).OK()
	case s.checkQuota(t.who, 0).OK():
		x := s.siteFor(t, true)
		can = !s.steppable(t, &x).empty()
		for typ := range anyType.All() {
			can = can || !s.cadreSites(t.who, typ, &x).Empty()
		}
	}
	return can
}

func (s *State) listPurchases(t *step, buf []Action) []Action {
	if s.spending.left > 0 && s.checkQuota(t.who, 0).OK() {
		x := s.siteFor(t, true)
		buf = listBlocks(buf, Step, s.steppable(t, &x))
		for typ := range anyType.All() {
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
		s.tellBlock(log, a.Block, Event{Kind: StepBuilt})
	case Build:
		may := anyType
		if !s.homeland(t.who).Has(a.Area) {
			may = 1 << board.Fortress // nothing else can be built abroad
		}
		id := s.place(board.Placement{Area: a.Area, Power: s.builder(t.who, a.Type, a.Area), Type: a.Type, CV: 1}, may)
		s.units[id].flags |= built
		s.tellBlock(log, id, Event{Kind: CadreBuilt})
	default:
		panic(unhandled(a.Verb))
	}
}

// endProduction deals the cards bought, which the buyer sees only now (7.24).
func (s *State) endProduction(t step, log *Events) {
	bought := s.spending
	s.spending = spending{}
	for id := range s.index.blocks[t.who].all() {
		s.units[id].flags &^= built
	}
	s.tell(log, Event{Kind: ProductionEnded, Faction: t.who, Count: int(bought.left)})
	for d := board.ActionDeck; d <= board.InvestmentDeck; d++ {
		s.deal(CardDrawn, t.who, d, int(bought.spent[d]), t.who == s.passive, log)
	}
}
