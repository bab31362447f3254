package ai

import (
	"math"

	"triumph/rules"
	"triumph/rules/board"
)

// marshal is a mind that plans whole turns, and gives their orders.
type marshal struct{ *mind }

// turnPlan is a whole player turn, planned.
type turnPlan struct {
	orders []Order
	gain   float64
	victim board.FactionID // of its declaration of war, if any
	dice   int             // that it leaves commands for, to recruit partisans
}

func (t *turnPlan) moves() (n int) {
	for i := range t.orders {
		switch t.orders[i].Verb {
		case rules.Move.String(), rules.Militarize.String(), rules.Raise.String():
			n++
		}
	}
	return n + t.dice
}

// brief is what a player turn has to work with.
type brief struct {
	commands  int
	offensive bool
	barred    board.AreaSet
	victims   board.FactionSet // the rivals that it may declare war on
}

// bestTurn plans the turn as things stand, and with each war that might be declared.
func (m marshal) bestTurn(b brief) turnPlan {
	top, safety := m.sketchTurn(b, 0)
	for r := range b.victims.All() {
		cost := m.warCost(r)
		if !m.tempting(r, cost) {
			continue
		}
		war, exposed := m.sketchTurn(b, r)
		if war.gain -= cost + 0.3*m.style.Exposure*(safety-exposed); war.gain > top.gain {
			top = war
		}
	}
	return top
}

// sketchTurn plans the turn with a declaration of war on victim, or with none if that is 0.
// It also returns the value of the thinker's own land before any move.
func (m marshal) sketchTurn(b brief, victim board.FactionID) (turnPlan, float64) {
	s := m.newPlanner(victim, b.offensive).newSketch(b.commands, b.barred)
	safety := 0.0
	for a := range m.land[m.me].All() {
		safety += s.now(a)
	}
	turn := m.v.Turn()
	if victim != 0 {
		s.orders = append(s.orders, Order{})
		if !s.obligeWar(victim) {
			return turnPlan{gain: math.Inf(-1)}, safety
		}
		why := m.say("War with %s is worth its cost. %s", m.side(victim), s.orders[1].Reason)
		if m.of[victim].share > 0.55 && m.style.Envy > 0 {
			why = m.say("Left in peace, %s will probably win. %s", m.side(victim), s.orders[1].Reason)
		}
		s.orders[0] = orderOf(m.b, rules.Action{Verb: rules.DeclareWar, Faction: victim}, 0, why)
	} else if turn.Faction == m.me {
		for f := range turn.OwesFactions.All() {
			s.obligeWar(f)
		}
		for n := range turn.OwesNations.All() {
			s.oblige(m.realm(n))
		}
	}
	s.fill()
	if victim != 0 && m.geo.pacific {
		s.makeSneakAttack()
	}
	dice := min(s.commands, m.asGuerrilla().recruitingDice())
	if dice > 0 {
		s.gain += float64(dice) * m.asGuerrilla().dieWorth()
	}
	return turnPlan{s.orders, s.gain, victim, dice}, safety
}

// obligeWar plans the attack that must follow a declaration of war. One on a proxy, or by one, will not do (P15.21).
func (s *sketch) obligeWar(victim board.FactionID) bool {
	areas := s.aggressionOn(victim)
	if s.hasProxy(victim) {
		areas = areas.Without(s.geo.china.Without(s.foreign[victim]))
	}
	s.declaring = true
	defer func() { s.declaring = false }()
	return s.oblige(areas)
}

// aggressionOn returns the areas whose entry would be aggression against a faction (11.54).
func (m *mind) aggressionOn(f board.FactionID) board.AreaSet {
	return m.land[f].Or(m.occupied[f]).Without(m.occupied[m.me])
}

// tempting reports whether a war might repay its cost, and so is worth planning.
func (m marshal) tempting(r board.FactionID, cost float64) bool {
	if cost < 4 {
		return true
	}
	if _, second := m.conquest(m.me); cost > 12+60*second {
		return false
	}
	for a := range m.b.Regions().Capitals.And(m.land[r]).All() {
		near := 0.0
		for from := range m.occupied[m.me].All() {
			if m.b.Distance(from, a) <= 3 {
				near += m.stackAt(m.me, from).Troops()
			}
		}
		if near > 2.2*m.stackAt(r, a).Ground() {
			return true
		}
	}
	return false
}

// peaceWorth is what a faction would lose by being at war: dividends, and production beyond its RES (15.3).
func (m marshal) peaceWorth(f board.FactionID) float64 {
	s := &m.of[f]
	if s.atWar() {
		return 0
	}
	level := min(float64(s.POP), float64(s.IND)+min(m.risesLeft(), 2))
	return chitWorth*float64(min(m.yearsLeft, 4)) + max(0, level-float64(s.RES))*m.future
}

// warCost is what declaring war on a rival costs, less what it costs the rival.
func (m marshal) warCost(r board.FactionID) float64 {
	them := &m.of[r]
	switch {
	case m.promises.war.Has(r):
		return -honour
	case m.promises.forsaken.Has(r):
		return honour + 2*m.style.Hesitation
	case r == m.drive.victim && m.drive.ready:
		return 2 * m.style.Hesitation
	}
	cost := float64(m.b.Faction(m.me).DeclarationCost) + 2*m.style.Patience*m.timeLeft() +
		0.6*m.style.Youth*float64(max(0, m.yearsLeft-5))
	cost += m.style.Peace*m.peaceWorth(m.me) + m.calledUp(r)
	cost *= 1 - min(0.8, m.style.Envy*them.danger)*(1-m.own.danger) // peace is worth little if it loses the game
	cost -= them.weight * m.peaceWorth(r)
	ours, theirs := m.army[m.me].Total(), m.army[r].Total()
	if m.own.atWar() {
		cost, ours = cost+3*m.style.SecondFront*m.timeLeft(), 0.6*ours
	}
	if them.atWar() {
		theirs *= 0.6
	}
	cost += m.style.Odds * clamp(0.1*(theirs-ours), -2, 4) * m.timeLeft()
	if m.geo.pacific { // its rivals are all that holds each other back in China
		cost += 12 * m.style.Envy * m.style.Bystander * max(0, m.dangerBesides(r)-them.danger)
	}
	// The favourite has most to lose by upheaval, and a war with the outsider only helps the third player.
	third := 1 - m.own.share - them.share
	return cost + m.style.Envy*m.style.Contentment*(24*max(0, m.own.share-0.3)+5*m.style.Bystander*(third-them.share))
}

// protect decides whether to stand by a protectorate, and so be declared war on (8.13).
func (m marshal) protect() pick {
	m.survey()
	m.look()
	nation := m.b.Nation(m.d.Nation)
	theirLoss := m.of[m.d.Other].weight * (1 + m.peaceWorth(m.d.Other))
	stand := m.own.yieldOf(m.geo.wealth[nation.ID]) + 1 + theirLoss - m.peaceWorth(m.me)
	stand += clamp(0.1*(m.army[m.me].Total()-m.army[m.d.Other].Total()), -3, 3)
	giveUp := rules.Action{Verb: rules.Repudiate, Nation: m.d.Nation}
	if stand < 0 && !m.fights(m.me, m.d.Other, nation.Capital) && m.v.Check(giveUp).OK() {
		return pick{action: giveUp, reason: m.say("%s is not worth a war with %s", m.country(nation.ID), m.side(m.d.Other))}
	}
	return pick{
		action: rules.Action{Verb: rules.Pass},
		reason: m.say("If you stand by %s, it joins you with its troops", m.country(nation.ID)),
	}
}

// nameActiveAlly frees the Ally that has more to do: the one at war, or else the one nearer to winning.
func (m marshal) nameActiveAlly() pick {
	m.survey()
	top := best(m.legal(), func(a rules.Action) float64 {
		s := &m.of[a.Faction]
		return 6*float64(btoi(s.atWar())) + 0.5*s.prospect + 0.6*float64(s.HandSize) + 0.4*float64(s.POP-s.IND)
	})
	return top.because(m.say("This year %s has more need of a free hand", m.side(top.action.Faction)))
}
