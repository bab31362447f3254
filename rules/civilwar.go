package rules

import "triumph/rules/board"

// proxySide is a faction's standing in the Chinese civil war (P16.0).
type proxySide struct {
	loyalty   uint8
	raised    uint8            // loyalty rises bought this year
	intruded  bool             // its own units have entered China (P16.31)
	enemies   board.FactionSet // whose great powers are its proxy's enemies. The proxies always are each other's
	violators board.FactionSet // (P16.33)
}

// chinaControl returns a proxy's control track (P16.21, P16.22).
func (s *State) chinaControl(f board.FactionID) (n int) {
	for a := range s.index.land[f].And(s.proxyLand(f)).All() {
		if s.b.Faction(f).Proxy.ByMuster {
			n += s.b.Area(a).Muster
		} else {
			n += s.b.Area(a).POP
		}
	}
	return n
}

// support returns the lesser of a proxy's two tracks, which is its production (P7.21).
func (s *State) support(f board.FactionID) int {
	return min(s.chinaControl(f), int(s.sides[f].proxy.loyalty))
}

// civilWarPoints returns a faction's VP for China (P16.23, P16.31).
func (s *State) civilWarPoints(f board.FactionID) int {
	if s.sides[f].proxy.intruded {
		return s.support(f)
	}
	return s.chinaControl(f)
}

// freeCards returns the action cards that a faction's proxy adds to its production (P7.212).
func (s *State) freeCards(f board.FactionID) int {
	if !s.b.Faction(f).Proxy.DrawsCards {
		return 0
	}
	return s.support(f)
}

// beginProxyProduction adds a proxy's free CV to the production, where rivals cannot tell them from the rest (P7.211).
func (s *State) beginProxyProduction(f board.FactionID, log *Events) {
	if !s.hasProxy(f) {
		return
	}
	e := Event{Kind: ProxyProduced, Faction: f, Count: s.support(f)}
	if s.b.Faction(f).Proxy.DrawsCards {
		e.Deck = board.ActionDeck
	} else {
		s.spending.addFree(e.Count)
	}
	s.tell(log, e)
}

func (p *spending) addFree(n int) {
	p.free, p.left, p.total = uint8(int(p.free)+n), uint8(int(p.left)+n), uint8(int(p.total)+n)
}

// provincial reports whether a nationality's type is one that free CV can buy (P16.121).
func (s *State) provincial(p board.PowerID, t board.UnitType) bool {
	return s.index.arms[p] == proxyArm && s.b.Faction(s.b.Power(p).Faction).Proxy.Provincial.Has(t)
}

// countProxyBuild notes a CV built, if it is a proxy's: one to a province, and free if it can be (P7.22).
func (s *State) countProxyBuild(u *unit) {
	if s.armOf(u) != proxyArm {
		return
	}
	s.spending.provinces.Add(u.area)
	if s.spending.free > 0 && s.provincial(u.power, u.typ) {
		s.spending.free--
	}
}

func (s *State) loyaltyCost(f board.FactionID) int {
	if tech := s.tech(f, board.CheaperLoyalty, 0); tech != nil {
		return tech.Value
	}
	return s.b.Faction(f).Proxy.LoyaltyCost
}

// checkLoyalty says whether some cards could raise a proxy's loyalty (P7.33).
func (s *State) checkLoyalty(f board.FactionID, cards board.CardSet) Refusal {
	switch {
	case !s.hasProxy(f):
		return refuse(NoProxy)
	case s.sides[f].proxy.raised >= RisesPerYear:
		return refuse(LoyaltyTwice).count(RisesPerYear, RisesPerYear)
	case s.factories(cards) < s.loyaltyCost(f):
		return refuse(TooFewFactories).count(s.factories(cards), s.loyaltyCost(f))
	}
	return Refusal{}
}

func (s *State) raiseLoyalty(f board.FactionID, log *Events) {
	p := &s.sides[f].proxy
	p.loyalty++
	s.tell(log, Event{Kind: LoyaltyRaised, Faction: f, Count: int(p.loyalty)})
}

// entry is what follows from a block's entering provinces. Its sets are of factions.
type entry struct {
	violates uint8 // their proxies (P16.33)
	attacks  uint8 // a proxy becomes the enemy of their great powers (P16.11)
	intrudes bool  // (P16.31)
}

// entryOf returns what follows if an arm's block stops in or marches through some areas, and crosses others.
func (s *State) entryOf(f board.FactionID, by arm, touched, crossed board.AreaSet) (x entry) {
	if touched, crossed = touched.And(s.china()), crossed.Or(touched).And(s.china()); crossed.Empty() {
		return x
	}
	own := &s.sides[f].proxy
	for rival := range s.rivals(f).All() {
		land := s.index.land[rival].And(s.proxyLand(rival)).Without(s.index.foreign[rival])
		switch {
		case by == proxyArm && !own.enemies.Has(rival) && touched.Meets(s.mainHoldings(rival)):
			x.attacks |= 1 << rival
		case by == mainArm && !s.sides[rival].proxy.violators.Has(f) && touched.Meets(land.Or(s.index.proxy[rival])):
			x.violates |= 1 << rival
		}
	}
	crossed = crossed.Without(s.b.Faction(f).Proxy.NoIntrusion)
	x.intrudes = by == mainArm && s.hasProxy(f) && !own.intruded && !crossed.Empty()
	return x
}

// entryAlong is entryOf for a block that sails, flies or retreats. Passing a straits is no entry.
func (s *State) entryAlong(u *unit, route Route) entry {
	if s.index.proxies == 0 {
		return entry{}
	}
	crossed := board.Areas(route[:route.Len()]...).Without(s.b.Regions().Straits)
	return s.entryOf(u.side, s.armOf(u), board.Areas(route.End()), crossed)
}

func (m *march) entry(t *trip) entry {
	s := m.g.s
	if s.index.proxies == 0 {
		return entry{}
	}
	crossed := board.Areas(t.route[:t.steps]...).Without(s.b.Regions().Straits)
	return s.entryOf(m.g.who, m.arm, m.touched(t), crossed)
}

// couldIntrude reports whether routes among some areas might differ in being an intrusion.
func (m *march) couldIntrude(near board.AreaSet) bool {
	s, f := m.g.s, m.g.who
	return s.hasProxy(f) && m.arm == mainArm && m.g.enemies != 0 && !s.sides[f].proxy.intruded && near.Meets(s.china())
}

// violationCards is what a proxy's faction draws when it is violated (P16.33).
const violationCards = 2

func (s *State) proxyNation(f board.FactionID) board.NationID {
	return s.b.Power(s.b.Faction(f).Proxy.Power).Nation
}

func (s *State) enterChina(f board.FactionID, x entry, log *Events) {
	if x == (entry{}) {
		return
	}
	if x.intrudes {
		s.sides[f].proxy.intruded = true
		s.tell(log, Event{Kind: Intruded, Faction: f})
	}
	for rival := range board.FactionSet(x.attacks).All() {
		s.sides[f].proxy.enemies.Add(rival)
		s.tell(log, Event{Kind: ProxyAttacked, Faction: f, Other: rival, Nation: s.proxyNation(f)})
	}
	for victim := range board.FactionSet(x.violates).All() {
		s.sides[victim].proxy.enemies.Add(f)
		s.sides[victim].proxy.violators.Add(f)
		s.tell(log, Event{Kind: ProxyViolated, Faction: f, Other: victim, Nation: s.proxyNation(victim)})
		s.deal(ReactionDrawn, victim, board.ActionDeck, violationCards, false, log)
		s.raiseLoyalty(victim, log)
	}
	if s.agenda.top().is(MoveBlocks) { // a new enemy may close a straits that a plan relied on
		s.agenda.next(step{kind: lapseStep})
	}
}

// foreignPeer returns the rival at peace whose own blocks or land close a province to a great power, or 0.
func (s *State) foreignPeer(peers board.FactionSet, a board.AreaID) board.FactionID {
	for rival := range peers.All() {
		if s.mainHoldings(rival).Has(a) {
			return rival
		}
	}
	return 0
}

// ungarrisoned returns the conquered provinces that hold none of a faction's foreign blocks (P16.34).
func (s *State) ungarrisoned(f board.FactionID) (set board.AreaSet) {
	for a := range s.index.land[f].And(s.china()).Without(s.index.foreign[f]).All() {
		facts := s.b.Nation(s.b.Area(a).Nation)
		if n := &s.nations[facts.ID]; s.firstHolder(facts) != f && (n.status != Satellite || n.marker != f) {
			set.Add(a)
		}
	}
	return set
}
