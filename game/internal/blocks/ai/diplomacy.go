package ai

import (
	"math"

	"triumph/rules"
	"triumph/rules/board"
)

// satelliteAt is the influence that makes a satellite (8.2).
const satelliteAt = 3

// diplomat is a mind that weighs the neutrals.
type diplomat struct{ *mind }

func (m *mind) asDiplomat() diplomat { return diplomat{m} }

// hold is the part of a neutral's worth that so many markers can be trusted to keep.
func (m diplomat) hold(markers int) float64 {
	now, lasting := [...]float64{0, 0.85, 0.97, 1}[min(markers, satelliteAt)], [...]float64{0, 0.55, 0.78, 1}[min(markers, satelliteAt)]
	if m.yearsLeft == 0 {
		return now
	}
	lasting = math.Pow(lasting, m.style.Doubt)
	return lasting + (now-lasting)*max(m.own.alarm, m.rivalsAlarm()) // the next count may be the last
}

// courtship is the worth to the thinker of a faction's having so many markers in a neutral.
func (m diplomat) courtship(n *board.Nation, suitor board.FactionID, markers int) float64 {
	if markers <= 0 {
		return 0
	}
	gainer, part := suitor, m.hold(markers)
	usa := m.b.USA()
	if n.ID == usa.Nation && suitor != usa.Faction { // it only keeps the USA out (8.41)
		gainer, part = usa.Faction, -0.25*m.style.Isolation*float64(min(markers, usa.RivalLimit, m.yearsLeft))
	}
	if e := m.b.Empire(); n.ID == e.Nation && suitor != e.Faction { // likewise (P8.42)
		gainer, part = e.Faction, -0.25*m.style.Isolation*float64(min(markers, satelliteAt, m.yearsLeft))
	}
	worth := part*m.of[gainer].yieldOf(m.geo.wealth[n.ID]) + m.asSponsor().satellitePoints(n, gainer, markers)
	if gainer == suitor && markers >= satelliteAt && m.yearsLeft > 0 {
		worth += m.style.Vassals * (0.2 + 0.22*float64(m.b.Area(n.Capital).Muster+n.Areas.Len()-1))
		if n.ID == usa.Nation || n.ID == m.b.Empire().Nation {
			worth += 1.5
		}
	}
	if gainer == m.me {
		return worth
	}
	s := &m.of[gainer]
	if s.weight < 0 { // an Ally's gain
		return -m.style.Rivalry * s.weight * worth
	}
	return -max(m.style.Rivalry*s.weight, 7*m.style.Envy*s.alarm*s.alarm) * worth // one POP may be what wins it the game
}

// suit returns who will lead in a neutral once the cards in play resolve, and by how much.
func (m diplomat) suit(n board.NationID) (suitor board.FactionID, markers int, open bool) {
	if m.v.Nation(n).Status > rules.Protectorate {
		return 0, 0, false
	}
	o := m.v.Outlook(n)
	if o.Status == rules.Satellite {
		return o.Faction, max(o.Influence, satelliteAt), true
	}
	return o.Suitor, o.Influence, true
}

// swayWorth is the worth of one step towards the thinker in a neutral, allowing for the further cards that it holds.
func (m diplomat) swayWorth(id board.NationID) float64 {
	if m.swayed.Has(id) {
		return m.sway[id]
	}
	m.swayed.Add(id)
	suitor, markers, open := m.suit(id)
	if !open || m.promises.spared.Has(id) {
		return 0
	}
	n, cards := m.b.Nation(id), 0
	for c := range m.own.Hand.All() {
		cards += btoi(m.b.Card(c).Nations[0] == id || m.b.Card(c).Nations[1] == id)
	}
	before, top := m.courtship(n, suitor, markers), -10.0
	for step := 1; step <= max(cards, 1); step++ {
		if markers == 0 || suitor == m.me {
			suitor, markers = m.me, markers+1
		} else {
			markers--
		}
		top = max(top, (m.courtship(n, suitor, markers)-before)/float64(step)*(1.05-0.05*float64(step)))
	}
	keen := m.style.Diplomacy + 0.7*m.style.Earnest*max(m.own.alarm, m.rivalsAlarm())
	if e := m.b.Empire(); id == e.Nation && m.me == e.Faction { // no level is too lazy for it, once POP runs short
		keen = max(keen, 0.6*m.pinch(m.own.POP))
	}
	m.sway[id] = top * keen * m.allure(n) * m.whim(m.moment(), 1000+int(id))
	return m.sway[id]
}

// allure is a factor for how easily a neutral could be kept, from rivals' cards and from their armies.
func (m diplomat) allure(n *board.Nation) float64 {
	if n.ID == m.b.USA().Nation || n.ID == m.b.Empire().Nation {
		return 1
	}
	cards, theirs := m.geo.naming[n.ID], math.MaxInt
	for _, r := range m.rivals {
		theirs = min(theirs, m.b.Distance(n.Capital, m.b.Faction(r).MainCapital))
	}
	nearer := float64(theirs - m.b.Distance(n.Capital, m.b.Faction(m.me).MainCapital))
	return math.Pow(m.style.Scarcity, float64(4-cards)/1.5) * math.Pow(m.style.Nearness, clamp(nearer/2, -1, 1))
}

// diplomacyWorth is the worth of playing a card on a neutral.
func (m diplomat) diplomacyWorth(c board.CardID, n board.NationID) float64 {
	worth := m.swayWorth(n)
	if m.b.Card(c).Wildcard != nil && m.byProxy(m.b.Nation(n).Capital) { // P8.31
		worth *= float64(m.proxy(m.me).Wildcard)
	}
	if w := m.b.Card(c).Wildcard; w != nil && w.INDCost > 0 {
		worth -= float64(w.INDCost) * min(m.riseWorth(-1), 1.2*m.future)
	}
	return worth
}

// envoyWorth is about the most that a card could do for diplomacy, or as a partisan.
func (m diplomat) envoyWorth(c board.CardID) float64 {
	card := m.b.Card(c)
	if m.geo.pacific {
		return max(m.courtingWorth(card), m.asGuerrilla().partisanCardWorth(card))
	}
	return m.courtingWorth(card)
}

func (m diplomat) courtingWorth(card *board.Card) float64 {
	switch {
	case card.Deck != board.ActionDeck:
		return 0
	case card.Wildcard == nil:
		return max(0, m.swayWorth(card.Nations[0]), m.swayWorth(card.Nations[1]))
	case card.Wildcard.RemoveOnly || card.Wildcard.Target != board.OwnList:
		return 0.45 * m.future * m.style.Diplomacy
	}
	top := 0.0
	for n := range card.Wildcard.List(m.me).All() {
		top = max(top, m.swayWorth(n))
	}
	return top
}

func (m diplomat) whyCourt(id board.NationID) string {
	n, name := m.b.Nation(id), m.country(id)
	switch suitor, markers, _ := m.suit(id); {
	case id == m.b.USA().Nation && m.me != m.b.USA().Faction:
		return m.say("This keeps the USA from %s", m.side(m.b.USA().Faction))
	case id == m.b.Empire().Nation:
		return m.whyCourtEmpire()
	case markers > 0 && suitor != m.me:
		return m.say("This loosens the hold of %s on %s", m.side(suitor), name)
	case markers == 0 && n.POP+n.RES == 0:
		return m.say("One marker in %s is the first step to a satellite", name)
	case markers == 0:
		return m.say("One marker in %s brings %s", name, m.economyOf(m.geo.wealth[id]))
	case markers == satelliteAt-1:
		return m.say("A third marker makes %s a satellite for good, with troops", name)
	}
	return m.say("Another marker makes %s harder to take from you", name)
}
