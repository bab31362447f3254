package rules

import (
	"slices"

	"triumph/rules/board"
)

// A rising is a militia that appears in a province for one command: from a partisan
// (P17.2), from insurgents in the vault (P11.6), or by an insurrection (P19.7).

// insurgentCV is the strength of the militia that a pair in the vault raises.
const insurgentCV = 2

func (s *State) hasRisings(f board.FactionID) bool {
	return s.hasProxy(f) && s.phase != WinterPhase && (s.hasPartisans(f) || s.united(f))
}

// risingSources returns the provinces for which a faction has a partisan, insurgents or a card.
func (s *State) risingSources(f board.FactionID) (set board.AreaSet) {
	switch {
	case !s.hasRisings(f):
	case s.hasPartisans(f):
		set = s.index.restive.Or(s.sides[f].insurgents())
	default:
		for c := range s.held(f, board.ActionDeck).All() {
			set = set.Or(board.Areas(s.b.Card(c).Provinces[:]...))
		}
	}
	return set.And(s.china())
}

func (s *State) militiaLeft(f board.FactionID) int {
	return s.inBox(s.b.Faction(f).Proxy.Power, board.Militia)
}

// mayRiseIn returns the provinces that are open to a rising this turn.
func (g *front) mayRiseIn() board.AreaSet {
	z := g.zonesOf(proxyArm)
	if g.peaceful {
		return z.open.Without(z.foes.Or(z.hostile).Without(g.mine))
	}
	return z.open
}

// risings is what a plan being tried has used up.
type risings struct {
	militia int
	cards   board.CardSet
}

// meetWithRisings is canMeet where the duties in some nations might be met by risings.
func (g *front) meetWithRisings(open board.NationSet, need dutySet, commands int, used blockSet, spent risings) bool {
	s := g.s
	open &= g.dutiesOf(proxyArm, need).nations() & s.nationsOf(s.risingSources(g.who).And(g.mayRiseIn()))
	if open == 0 || commands <= 0 || spent.militia >= s.militiaLeft(g.who) {
		return g.meetByMoves(need, commands, used)
	}
	n := open.First()
	open.Remove(n)
	rest, more := need&^dutyIn(n), risings{spent.militia + 1, spent.cards}
	if s.hasPartisans(g.who) && g.meetWithRisings(open, rest, commands-1, used, more) {
		return true
	}
	for c := range s.held(g.who, board.ActionDeck).Without(spent.cards).All() {
		if more.cards = spent.cards.Or(cardsOf(c)); s.united(g.who) && s.names(c, s.b.Nation(n).Capital) &&
			g.meetWithRisings(open, rest, commands-1, used, more) {
			return true
		}
	}
	return g.meetWithRisings(open, need, commands, used, spent)
}

func (g *front) listRisings(buf []Action) []Action {
	s, f := g.s, g.who
	if s.turn.commandsLeft() == 0 {
		return buf
	}
	offer := func(a Action) {
		if g.checkRising(&a).OK() {
			buf = append(buf, a)
		}
	}
	open := g.mayRiseIn()
	if s.united(f) {
		for c := range s.held(f, board.ActionDeck).All() {
			for a := range board.Areas(s.b.Card(c).Provinces[:]...).And(open).All() {
				offer(Action{Verb: Raise, Area: a, Card: c})
			}
		}
		return buf
	}
	for a := range s.index.restive.And(open).All() {
		offer(Action{Verb: Militarize, Area: a})
	}
	for a := range s.index.restive.And(s.index.proxy[f]).All() {
		for id := range s.blocksOf(f, a).all() {
			if s.units[id].typ == board.Militia {
				offer(Action{Verb: Militarize, Block: id})
			}
		}
	}
	for a := range s.sides[f].insurgents().And(open).All() {
		offer(Action{Verb: Raise, Area: a})
	}
	return buf
}

// checkRisingSource says whether the mover has the partisan, the pair or the card that a rising takes.
func (s *State) checkRisingSource(a *Action, province board.AreaID) Refusal {
	f := s.turn.who
	switch {
	case a.Card != 0 && !s.united(f):
		return refuse(NoInsurrections)
	case a.Card != 0:
		return s.checkProvinceCard(f, a.Card, province)
	case !s.hasPartisans(f):
		return refuse(NoPartisans)
	case a.Verb == Raise:
		return unless(s.sides[f].insurgents().Has(province), NoInsurgents)
	}
	return within(province, unless(s.index.restive.Has(province), NoPartisanThere))
}

func (g *front) checkRising(a *Action) Refusal {
	s, u := g.s, &g.s.units[a.Block]
	province, commands := max(a.Area, u.area), s.turn.commandsLeft()
	switch r := s.checkRisingSource(a, province); {
	case !r.OK():
		return r
	case g.redeploys:
		return refuse(RedeployOnly)
	case s.phase == WinterPhase:
		return refuse(WinterAtHome).at(province)
	case commands == 0:
		return refuse(NoCommands).count(int(s.turn.commands), int(s.turn.commands))
	case a.Block != 0 && (u.typ != board.Militia || u.leg != 0 || int(u.cv) >= s.b.Power(u.power).Max(u.typ)):
		return refuse(NotAFreshMilitia)
	case a.Block != 0 && !g.canSpare(a.Block):
		return s.duties().refusal(DutyForsaken)
	case a.Block != 0:
		return Refusal{}
	case !g.zonesOf(proxyArm).open.Has(province):
		return g.whyClosed(proxyArm, province)
	case !g.mayRiseIn().Has(province):
		return s.peacefulTurn()
	case s.militiaLeft(g.who) <= 0:
		power := s.b.Power(s.b.Faction(g.who).Proxy.Power)
		return Refusal{
			Code: NoBlockLeft, Power: power.ID, Type: board.Militia, Limit: int16(power.Blocks(board.Militia)),
		}
	}
	need := s.duties() &^ g.dutyMetByRising(province)
	if need != 0 && !g.meetWithRisings(need.nations(), need, commands-1, blockSet{}, risings{1, cardsOf(a.Card)}) {
		return need.refusal(DutyForsaken)
	}
	return Refusal{}
}

func (g *front) dutyMetByRising(province board.AreaID) dutySet {
	return g.dutiesOf(proxyArm, dutyIn(g.s.b.Area(province).Nation))
}

func (s *State) rise(a *Action, log *Events) {
	f, turn := s.turn.who, &s.turn
	if a.Block != 0 {
		u := &s.units[a.Block]
		s.addPartisans(u.area, -1)
		u.cv++
		s.spendCommand(a.Block, leg{origin: u.area, route: Route{u.area}})
		s.announce(a.Block, Event{Kind: MilitiaGrew}, log)
		return
	}
	g := s.moverFront(s.stanceOf(f))
	z, here := g.zonesOf(proxyArm), board.Areas(a.Area)
	entry := s.entryOf(f, proxyArm, here, here)
	turn.owed &^= g.dutyMetByRising(a.Area)
	turn.aggressed = turn.aggressed.Or(here.And(z.foes.Or(z.hostile)).Without(g.mine))
	e, cv := s.spendRisingSource(a, log)
	militia := board.Placement{Area: a.Area, Power: s.b.Faction(f).Proxy.Power, Type: board.Militia, CV: cv}
	id := s.place(militia, 1<<board.Militia)
	s.spendCommand(id, leg{route: Route{a.Area}, engaged: z.foes.Has(a.Area)})
	s.announce(id, e, log)
	s.enterChina(f, entry, log)
}

// spendRisingSource uses up the partisan, pair or card, and returns the rising's event and strength.
func (s *State) spendRisingSource(a *Action, log *Events) (e Event, cv int) {
	f, d := s.turn.who, &s.sides[s.turn.who]
	switch {
	case a.Verb == Militarize:
		s.addPartisans(a.Area, -1)
		return Event{Kind: MilitiaRaised}, 1
	case a.Card != 0:
		s.spend(f, a.Card)
		return Event{Kind: MilitiaRaised, Card: a.Card}, 1
	}
	i := slices.IndexFunc(d.vault[:], func(p pair) bool { return p.province == a.Area })
	cards := d.vault[i].cards
	d.unvault(i)
	s.discard(cards[0])
	s.discard(cards[1])
	for rival := range s.sides {
		s.sides[rival].sawInsurgents.Remove(a.Area)
	}
	log.final()
	return Event{Kind: MilitiaRaised, Card: cards[0], Card2: cards[1]}, insurgentCV
}

func (s *State) spendCommand(id BlockID, l leg) {
	s.turn.legs[s.turn.moved] = l
	s.turn.moved++
	s.units[id].leg = s.turn.moved
}

// announce tells everybody of a block's face, though it stays upright.
func (s *State) announce(id BlockID, e Event, log *Events) {
	u := &s.units[id]
	s.allSee(id, s.plainSight(u))
	e.Faction, e.Block, e.Power, e.Type, e.CV, e.Area = u.side, id, u.power, u.typ, int(u.cv), u.area
	s.tell(log, e)
}
