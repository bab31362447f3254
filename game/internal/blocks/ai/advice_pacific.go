package ai

import "triumph/rules"

// marchInPacific describes the attacks that Europe has no words for, or returns "".
func (m adviser) marchInPacific() string {
	goal := m.name(m.drive.goal)
	switch {
	case m.drive.overseas:
		return m.describeExpedition()
	case m.drive.inChina && m.proxy(m.me).Partisans:
		return m.say("Go for %s: gather partisans there and next to it, and raise them all in one turn. "+
			"Keep a strong command card for that.", goal)
	case m.drive.inChina:
		return m.say("Go for %s, which needs no declaration of war: add steps to your troops, take the provinces next to it, "+
			"and attack across several borders at once. Keep a command card for each season.", goal)
	}
	return ""
}

// growthInPacific describes the ways to grow that Europe has no words for, or returns "".
func (m adviser) growthInPacific() string {
	switch {
	case !m.geo.pacific:
		return ""
	case m.proxy(m.me).Partisans:
		return m.say("Win China: spread partisans over many provinces, roll for more each season, and raise them together "+
			"where garrisons are thin. Spend factories on %s.", m.nextInvestments())
	case m.empire.Meets(m.land[m.me]) && m.v.Nation(m.b.Empire().Nation).Faction != m.me && m.pinch(m.own.POP) > 0:
		return m.say("Court %s: one marker there brings %s. Spend factories on %s.",
			m.country(m.b.Empire().Nation), m.economyOf(m.geo.wealth[m.b.Empire().Nation]), m.nextInvestments())
	case m.hasProxy(m.me) && m.own.IND < m.ceiling():
		return m.say("Grow: buy investment cards, and spend their factories on %s. Keep a garrison in each of your provinces.",
			m.nextInvestments())
	}
	return ""
}

func (m adviser) describeExpedition() string {
	goal := m.b.Area(m.drive.goal)
	prize := "its base"
	if !m.b.Regions().Bases.Has(goal.ID) {
		prize = "the oil of " + m.country(goal.Nation)
	}
	plan := m.say("Take %s, for %s: gather marines and warships in the nearest port, and land from several seas at once.",
		m.name(goal.ID), prize)
	if victim := m.drive.victim; victim != 0 && !m.own.Enemies.Has(victim) {
		return plan + " " + m.say("That means war with %s, so strike only when all is in place.", m.side(victim))
	}
	return plan
}

// nextInvestments names what factories can usefully buy.
func (m adviser) nextInvestments() string {
	proxy, war := m.proxy(m.me), m.v.CivilWar(m.me)
	switch industry := m.own.IND < m.ceiling(); {
	case war.Loyalty >= war.Control:
		return "IND"
	case !industry:
		return proxy.LoyaltyName
	case m.asSponsor().loyaltyRise(0).rate() > (investment{rules.Industry, m.own.FactoryCost, m.riseWorth(0)}).rate():
		return proxy.LoyaltyName + ", and then on IND"
	}
	return "IND, and then on " + proxy.LoyaltyName
}
