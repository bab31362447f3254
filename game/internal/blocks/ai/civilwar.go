package ai

import (
	"math"
	"slices"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/english"
	"triumph/rules"
	"triumph/rules/board"
)

// sponsor is a mind that weighs its stake in China's civil war.
type sponsor struct{ *mind }

func (m *mind) asSponsor() sponsor { return sponsor{m} }

// pointsFor returns the victory points that holding a province or a rival's base gives a faction (P16.23, P18.1).
func (m sponsor) pointsFor(f board.FactionID, area *board.Area) int {
	switch proxy := m.proxy(f); {
	case f == 0:
		return 0
	case !m.geo.china.Has(area.ID):
		return btoi(m.b.Regions().Bases.Without(m.b.Faction(f).Bases).Has(area.ID))
	case proxy.Power == 0:
		return 0
	case proxy.ByMuster:
		return area.Muster
	}
	return area.POP
}

// pointWorth is the worth of one such point.
func (m sponsor) pointWorth(a board.AreaID) float64 {
	keen := m.style.Bases
	if m.geo.china.Has(a) {
		keen = m.style.CivilWar
	}
	return keen * m.future * (1 + 2*m.style.Clinch*m.clinch())
}

// scoring is what an area's victory points are worth: having them, and denying them.
func (m sponsor) scoring(area *board.Area) float64 {
	if !m.geo.scored.Has(area.ID) {
		return 0
	}
	denied := 0.0
	for _, r := range m.rivals {
		if holder := m.control(area.ID); holder == r || holder == m.me {
			denied = max(denied, m.of[r].weight*float64(m.pointsFor(r, area)))
		}
	}
	return m.pointWorth(area.ID) * (float64(m.pointsFor(m.me, area)) + denied)
}

// satellitePoints is the worth of the victory points that so many markers in a province are a step to.
func (m sponsor) satellitePoints(n *board.Nation, f board.FactionID, markers int) float64 {
	if !m.geo.china.Has(n.Capital) {
		return 0
	}
	part := [...]float64{0, 0.2, 0.5, 1}[min(markers, satelliteAt)]
	if m.yearsLeft == 0 && markers < satelliteAt {
		part = 0
	}
	return part * m.pointWorth(n.Capital) * float64(m.pointsFor(f, m.b.Area(n.Capital)))
}

func (m *mind) economyOf(w wealth) string { return words.Economy(w.pop, m.own.resOf(w)) }

// whyScore says what taking a province or a base does for the score, or returns "".
func (m sponsor) whyScore(area *board.Area) string {
	own, holder := m.pointsFor(m.me, area), m.control(area.ID)
	switch theirs := m.pointsFor(holder, area); {
	case !m.geo.scored.Has(area.ID):
		return ""
	case own > 0 && m.geo.china.Has(area.ID):
		return "adds " + english.Count(own, "point") + " to " + m.proxy(m.me).ControlName
	case own > 0:
		return "gains a base, which counts towards a victory point"
	case theirs > 0 && m.geo.china.Has(area.ID):
		return "takes " + english.Count(theirs, "point") + " from " + m.proxy(holder).ControlName
	case theirs > 0:
		return "wins back a base of yours"
	}
	return ""
}

// investment is something that factories can buy.
type investment struct {
	verb  rules.Verb
	cost  int
	worth float64
}

func (i investment) rate() float64 { return i.worth / float64(i.cost) }

// loyaltyRise returns one rise of loyalty beyond so many others. It pays a CV or a card in each year to come,
// as long as control keeps up (P7.21).
func (m sponsor) loyaltyRise(after int) investment {
	war := m.v.CivilWar(m.me)
	if !m.hasProxy(m.me) || war.Raised+after >= rules.RisesPerYear || m.style.Dawdles && war.Raised+after > 0 {
		return investment{cost: 1}
	}
	worth := m.style.Industry * (0.11*m.style.Loyalty*float64(min(m.yearsLeft, 7)) + float64(btoi(war.Intruded)))
	if room := war.Control - war.Loyalty - after; room <= 0 && !m.setup.Start(m.me).United {
		worth *= math.Pow(0.5, float64(1-room))
	}
	return investment{rules.Loyalty, war.LoyaltyCost, worth}
}

// investment returns what the factories in hand should go to. Picking cards for it does not change the answer.
func (c *cabinet) investment() investment {
	industry := investment{rules.Industry, c.own.FactoryCost, c.riseWorth(0)}
	loyalty := c.asSponsor().loyaltyRise(0)
	switch {
	case loyalty.verb == 0 || c.factories < loyalty.cost:
		return industry
	case c.own.Raised == rules.RisesPerYear:
		return loyalty
	case loyalty.rate() > industry.rate(), c.factories < industry.cost && (c.over > 0 || 1.5*loyalty.rate() > industry.rate()):
		return loyalty
	}
	return industry
}

func (c *cabinet) whyLoyalty() string {
	proxy, war := c.proxy(c.me), c.v.CivilWar(c.me)
	switch {
	case c.setup.Start(c.me).United:
		return c.say("Each level of %s turns up a card for China every year", proxy.LoyaltyName)
	case war.Loyalty >= war.Control:
		return c.say("%s will be ready for when %s grows", proxy.LoyaltyName, proxy.ControlName)
	case proxy.DrawsCards:
		return c.say("%s is below %s, so a rise brings a free card every year", proxy.LoyaltyName, proxy.ControlName)
	}
	return c.say("%s is below %s, so a rise brings a free CV every year", proxy.LoyaltyName, proxy.ControlName)
}

// loyaltyCardWorth is what an investment card is worth for loyalty, to a hand with so many factories.
func (q *quartermaster) loyaltyCardWorth(factories float64) float64 {
	first := q.asSponsor().loyaltyRise(0)
	if first.verb == 0 {
		return 0
	}
	for rise := range rules.RisesPerYear {
		if cost := float64(q.own.FactoryCost); q.riseWorth(rise)/cost > first.rate() {
			factories -= cost
		}
	}
	return 0.85 * meanFactories * q.asSponsor().loyaltyRise(max(0, int(factories))/first.cost).rate()
}

// enlist spends a united China's free CV, and leaves the rest until the activism cards are seen (P19.5).
func (m *mind) enlist() pick {
	provincial := slices.DeleteFunc(m.legal(), func(a rules.Action) bool {
		b := m.v.Block(a.Block)
		return a.Verb == rules.Done || a.Verb == rules.Buy ||
			!m.geo.china.Has(max(a.Area, b.Area)) || !m.proxy(m.me).Provincial.Has(max(a.Type, b.Type))
	})
	if m.v.Spending().Free == 0 || len(provincial) == 0 {
		return pick{action: rules.Action{Verb: rules.Done}, reason: "The rest is best spent once the activism cards are seen"}
	}
	q := m.newQuartermaster()
	top := best(provincial, q.worthOf)
	return top.because(q.why(top.action))
}

// playFreeCard plays an activism card, or one that Blackmail has taken, for all that it is worth.
func (m sponsor) playFreeCard() pick {
	c := m.newCabinet()
	return c.explain(best(m.legal(), func(a rules.Action) float64 {
		switch a.Verb {
		case rules.Diplomacy:
			return m.asDiplomat().diplomacyWorth(a.Card, a.Nation)
		case rules.Partisan:
			return m.asGuerrilla().partisanWorth(a.Area)
		}
		return -0.01
	}))
}

// blackmailWorth is the worth of taking a rival's diplomacy card out of play, and using it (P9.7).
func (c *cabinet) blackmailWorth(a rules.Action) float64 {
	return max(0, c.asDiplomat().swayWorth(c.v.Courting(a.Card2))) + c.asDiplomat().envoyWorth(a.Card2)
}

// feud is the chance that a rival at peace attacks in China where it can, which costs it little (P16.11, P16.33).
func (m sponsor) feud() float64 { return 1 - math.Pow(0.25, m.style.Fear*m.style.Feud) }

// provinceOutrage is outrage for a neutral province. A proxy loses no dividend, and gives away no card (P15.31, P16.11).
func (p *planner) provinceOutrage(n board.NationID) float64 {
	cost := 0.1
	if state := p.v.Nation(n); state.Status == rules.Protectorate && state.Faction != p.me {
		cost += p.of[state.Faction].weight // it becomes their satellite
	}
	if p.hasProxy(p.me) {
		return cost
	}
	return cost + 0.22 + chitWorth*float64(btoi(!p.tainted))
}

// trespass is what it costs a great power at peace to attack a proxy: its dividend and, the first time, two cards
// and a loyalty to the victim (P7.14, P16.33).
func (s *sketch) trespass(a board.AreaID) float64 {
	victim := max(s.control(a), s.holder[a])
	if !s.geo.china.Has(a) || s.hasProxy(s.me) || victim == s.me || victim == board.Neutral {
		return 0
	}
	cost := chitWorth * float64(btoi(!s.tainted && s.holder[a] != 0))
	if s.hasProxy(victim) && !s.v.CivilWar(victim).Violators.Has(s.me) && !s.violated.Has(victim) {
		cost += 1.5 * s.of[victim].weight * s.timeLeft()
	}
	return cost
}

// mayRescue reports whether the thinker could intervene for an armed province against one of its attackers (P15.34).
func (m sponsor) mayRescue(state *rules.Nation) bool {
	for r := range state.Enemies.All() {
		switch own, theirs := m.hasProxy(m.me), m.hasProxy(r); {
		case own && theirs, own && m.v.CivilWar(m.me).Enemies.Has(r), theirs && m.v.CivilWar(r).Enemies.Has(m.me):
			return true
		}
	}
	return false
}

// provinceMerit is the merit of a campaign for a capital in China, which needs no war and pays by itself.
func (m strategist) provinceMerit(goal board.AreaID, take, conquest float64) float64 {
	nation, worth := m.b.Nation(m.b.Area(goal).Nation), float64(rules.PointsPerCapital)
	for a := range nation.Areas.All() {
		worth += m.asSponsor().scoring(m.b.Area(a))
	}
	worth += m.own.yieldOf(m.geo.wealth[nation.ID])
	return conquest + 0.04*m.style.Provinces*take*worth - 0.06*m.style.Modesty - 0.03
}

// steerSweep gives an army in China that has no campaign the best province to take next. Without a goal it
// keeps no command cards, and stands by while single militia take its provinces.
func (m surveyor) steerSweep() {
	if m.hasProxy(m.me) {
		return
	}
	top := 0.5
	for a := range m.geo.china.Without(m.land[m.me]).Without(m.b.Regions().Capitals).All() {
		area, holder := m.b.Area(a), m.control(a)
		barred := m.foreign[holder].Has(a) && !m.own.Enemies.Has(holder) || m.promises.spared.Has(area.Nation)
		if barred || m.v.Area(a).Yields == m.me || m.promises.peace.Has(holder) {
			continue
		}
		worth := 2*float64(area.POP) + 0.3*float64(area.RES) + m.of[holder].weight*float64(m.asSponsor().pointsFor(holder, area))
		if !area.ByLand.Meets(m.occupied[m.me]) {
			worth /= 2
		}
		if worth /= 1 + m.garrison(area)/5; worth > top {
			top, m.drive = worth, drive{goal: a, victim: holder, keen: 0.7, marching: true, inChina: true, sweeping: true}
		}
	}
}

// civilWarNeed is what the fighting in China adds to the worth of a command card in peacetime.
func (m sponsor) civilWarNeed() float64 {
	if !m.geo.pacific {
		return 0
	}
	need := 0.4*m.style.Feud + float64(min(m.asGuerrilla().recruitingDice(), 6))*m.asGuerrilla().dieWorth()
	for other := board.FactionID(1); other <= board.Neutral; other++ {
		if other != m.me && m.occupied[other].And(m.occupied[m.me]).Meets(m.geo.china) {
			return need + m.style.Feud
		}
	}
	return need
}

// brink is how near a faction's captured capitals bring the end of the game, from 0. One in China is
// commonly held for years, and counts only as far as a second is in danger.
func (m *mind) brink(captured board.AreaSet, second float64) float64 {
	return float64(captured.Without(m.geo.china).Len()) + float64(captured.And(m.geo.china).Len())*min(1, 3*second)
}

// civilWarProspect is what the years to come in China will do to a faction's standing. Partisans go on spreading;
// a power that fights there itself earns few dividends, and is not half-way to a conquest for holding a capital there.
func (m sponsor) civilWarProspect(f board.FactionID) float64 {
	switch s := &m.of[f]; {
	case m.proxy(f).Partisans:
		return 0.8 * float64(min(m.yearsLeft+1, 5))
	case m.hasProxy(f):
		return 0
	default:
		return 2*(s.brink-float64(s.capitals)) - 0.6*chitWorth*float64(min(m.yearsLeft, 4)*btoi(!s.atWar()))
	}
}

// redTechWorth is the worth of a technology that only the partisans' faction has (P9.5).
func (c *cabinet) redTechWorth(tech *board.Tech) float64 {
	years := float64(min(c.yearsLeft, 5))
	switch tech.Effect {
	case board.CheaperLoyalty:
		return 0.6 * years * float64(c.v.CivilWar(c.me).LoyaltyCost-tech.Value) * c.factory
	case board.BetterRecruiting:
		return 2 * (years + 1) * float64(c.restive.Len()+1) * c.asGuerrilla().dieWorth()
	}
	return 0.15 * years * c.style.Science
}

// support is what the thinker's proxy produces in a year (P7.21).
func (m sponsor) support() float64 {
	war := m.v.CivilWar(m.me)
	return float64(min(war.Loyalty, war.Control))
}
