package ai

import (
	"slices"

	"triumph/game/internal/talk"
	"triumph/rules"
	"triumph/rules/board"
)

// strategist is a mind that chooses its campaign.
type strategist struct{ searcher }

func (m *mind) asStrategist() strategist { return strategist{searcher{marshal{m}}} }

// turmoil changes whenever a war begins, a capital changes hands, or a deal is made or ends.
func (m strategist) turmoil() int {
	n := 0
	for i := range m.talk.Deals {
		n += btoi(m.talk.Deals[i].State == talk.InForce)
	}
	for i := range m.b.Factions() {
		f := &m.b.Factions()[i]
		lost := f.Capitals.Without(m.v.Territory(f.ID)).Without(m.v.Territory(0))
		n = n*8 + lost.Len()
		for other := range f.ID {
			n = n*2 + btoi(m.v.AtWar(f.ID, other))
		}
	}
	return n
}

// review looks at the campaign again: once a year, before production, and whenever the thinker is surprised.
func (m strategist) review() {
	old, turmoil := m.plan.campaignOf(m.b.Faction(m.me)), m.turmoil()
	due := m.date.Year >= old.Review || old.Review > m.date.Year+campaignYears || m.achieved(&old)
	if midTurn := m.d.Kind == rules.MoveBlocks &&
		m.v.Turn().Moved+btoi(m.v.Turn().Surprise) > 0; midTurn ||
		!due && turmoil == old.Turmoil {
		if old.Noted != m.date.Year && m.nature.Leanings != nil {
			m.note(&old)
			m.plan.adopt(old)
		}
		m.lean(&old)
		return
	}
	m.survey()
	m.takeReadings()
	var now Campaign
	if m.nature.Leanings != nil {
		m.note(&now)
		m.lean(&now)
		m.survey()
	}
	options := m.proposals(&old)
	c := options[0].Campaign
	if m.style.Campaigning > 0 {
		c = m.raceCampaigns(options, &old)
	}
	c.Review, c.Turmoil, c.Cues, c.Noted = m.date.Year+1, turmoil, now.Cues, now.Noted
	m.plan.adopt(c)
	m.outlook = nil
	m.lean(&c)
}

// lean bends the thinker's style to a campaign and its cues.
func (m strategist) lean(c *Campaign) {
	if m.nature.Leanings != nil || c.Aim != Points && c.Aim != Conquest {
		style := *m.nature
		style.Leanings.bend(&style.Traits, &c.Cues)
		c.Aim.bend(&style)
		m.style = &style
	}
}

// proposal is a campaign and what the clocks make of it, against 0 for playing for points.
type proposal struct {
	Campaign
	merit float64
}

// longestLead is the most years of arming that a conquest is planned with.
const longestLead = 2

// proposals returns playing for points, and the best conquest for each first prize and date, best first.
func (m strategist) proposals(old *Campaign) []proposal {
	m.spend(60)
	key := m.b.Faction(m.me).Key
	options := []proposal{{Campaign: Campaign{Faction: key}}}
	for first := range capitalID(len(m.geo.capitals)) {
		if !m.hostile(m.me, first) {
			continue
		}
		for lead := range min(longestLead, m.yearsLeft) + 1 {
			p := m.propose(first, lead)
			switch victim := m.clocks.holder[first]; {
			case m.promises.peace.Has(victim) && p.Strike < m.peaceEnds(victim):
				continue
			case m.promises.war.Has(victim) && lead == 0:
				p.merit += 0.2
			}
			if old.Aim == Conquest && slices.Contains(old.Prizes[:], p.Prizes[0]) && p.Strike <= max(old.Strike, m.date.Year) {
				p.merit += 0.06 * m.style.Persistence
			}
			options = append(options, p)
		}
	}
	if p, ok := m.proposeExpedition(old); ok {
		options = append(options, p)
	}
	slices.SortStableFunc(options, func(x, y proposal) int { return cmpDown(x.merit, y.merit) })
	return options
}

// propose weighs an attack on one capital after so many more years of arming, and finds the best to take next.
func (m strategist) propose(first capitalID, lead int) proposal {
	victim, goal := m.clocks.holder[first], m.geo.capitals[first]
	builds := float64(lead + btoi(m.own.nextBuild == m.date.Year))
	army := m.clocks.attack[m.me][first] + 0.75*builds*float64(m.own.Production)*m.geo.yards[m.me][first]
	guard := m.expectedDefence(first, lead)
	take, follow := falls(army/guard), 0.0
	p := proposal{Campaign: Campaign{Faction: m.b.Faction(m.me).Key, Aim: Conquest, Strike: m.date.Year + lead}}
	p.Prizes[0] = m.b.Area(goal).Key
	left := max(0, army-0.35*guard) + 0.4*float64(m.own.Production)
	for next, capital := range m.geo.capitals {
		k := capitalID(next)
		if k == first || !m.hostile(m.me, k) || m.v.SeatOf(m.me).Plays(m.b.Area(capital).CapitalOf) {
			continue
		}
		chance := falls(left * m.geo.bears[goal][k] / m.expectedDefence(k, lead))
		if holder := m.clocks.holder[k]; holder != victim && !m.own.Enemies.Has(holder) {
			chance *= 0.7
		}
		if chance > follow {
			follow, p.Prizes[1] = chance, m.b.Area(capital).Key
		}
	}
	switch {
	case m.v.SeatOf(m.me).Plays(m.b.Area(goal).CapitalOf): // to win back its own is as good as a victory
		follow = 0.8
	case m.own.capitals+1 >= rules.CapitalsToWin:
		follow = 1
	}
	them := &m.of[victim]
	haste := 1 / (1 + 0.2*m.style.Urgency*float64(lead)*(1+6*them.danger))
	stop := m.style.Envy * m.style.Balance * (them.danger + 0.3*max(0, them.share-0.4))
	p.merit = haste*take*(m.style.Daring*(1+m.style.Opportunism*them.neglect)*follow+stop) - m.campaignCost(victim)
	if m.geo.china.Has(goal) {
		p.merit = m.provinceMerit(goal, haste*take, p.merit+m.campaignCost(victim))
	}
	return p
}

// expectedDefence is what a capital will be defended by in so many years, if its holder arms as it has so far.
func (m *mind) expectedDefence(k capitalID, lead int) float64 {
	s := &m.of[m.clocks.holder[k]]
	builds := float64(lead + btoi(s.nextBuild == m.date.Year))
	zeal := max(s.zeal, 0.6*m.style.Respect*(1-s.neglect))
	production := float64(s.Production)
	if m.geo.china.Has(m.geo.capitals[k]) && m.hasProxy(m.clocks.holder[k]) { // one step to a province (P7.22)
		production = min(production, 3)
	}
	return m.clocks.defence[k] + lastDitch + 0.7*builds*production*zeal
}

// campaignCost is the chance of winning that the thinker would give up by a campaign against a rival.
func (m strategist) campaignCost(victim board.FactionID) float64 {
	if m.own.Enemies.Has(victim) {
		return 0.05*m.style.Weariness*(m.own.share+m.threat) - 0.02
	}
	cost := 0.08*m.style.Modesty + 0.5*m.style.Comfort*m.own.share + 0.2*m.style.Prudence*m.threatBesides(victim)
	if third := m.third(victim); third != 0 && !m.of[third].atWar() { // whoever stays out of a long war tends to win it
		cost += 0.2 * m.style.Bystander * m.of[third].share
	}
	if m.own.atWar() {
		cost += 0.1 * m.style.SecondFront
	}
	return cost*(1-m.of[victim].danger) - m.style.Temper/4 // peace is worth little if it loses the game
}

// threatBesides is the worst threat to the thinker's capitals from any other rival.
func (m strategist) threatBesides(r board.FactionID) (threat float64) {
	for _, other := range m.rivals {
		if other != r {
			threat = max(threat, m.of[other].threat)
		}
	}
	return threat
}

// dangerBesides is the best chance that any other rival has of winning soon.
func (m *mind) dangerBesides(r board.FactionID) (danger float64) {
	for _, other := range m.rivals {
		if other != r {
			danger = max(danger, m.of[other].danger)
		}
	}
	return danger
}
