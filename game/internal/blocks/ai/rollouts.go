package ai

import (
	"math/rand/v2"
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

const (
	// campaignYears is how far a campaign is played forward.
	campaignYears = 2
	// longShot is the merit below which a conquest is not worth playing forward.
	longShot = -0.2
	// mostConquests is how many are raced, besides the campaign that the thinker has.
	mostConquests = 3
	// nearlyEqual is the chance of winning within which lots decide, so that no script works twice.
	nearlyEqual = 0.015
)

// raceCampaigns plays the likeliest campaigns forward on the same imagined worlds, and returns the best.
func (m strategist) raceCampaigns(options []proposal, old *Campaign) Campaign {
	effort := m.campaignEffort(options)
	if effort < m.style.Campaigning/3 { // too few worlds would only mislead
		return options[0].Campaign
	}
	field := m.campaignField(options, old)
	trial := func(w int, world *rules.State, e *entrant) float64 {
		actors := m.castCampaigns(m.dice(uint64(w) + mostWorlds))
		c := e.campaign
		c.Review, c.Turmoil = m.date.Year+campaignYears, m.turmoil()
		actors[m.me].plan.adopt(c)
		return m.playOut(*world, actors, func(now rules.Date) bool { return now.Year >= m.date.Year+campaignYears })
	}
	return m.race(field, effort, trial, nil).campaign
}

// campaignEffort returns the work, in thousands of units, that the choice is worth. A quiet year gets little.
func (m strategist) campaignEffort(options []proposal) float64 {
	doubt := m.threat
	if i := slices.IndexFunc(options, func(p proposal) bool { return p.Aim == Conquest }); i >= 0 {
		doubt = max(doubt, 1-options[i].merit/longShot)
	}
	return m.style.Campaigning * clamp(max(doubt, m.urgency()), 0, 1) * m.timeLeft()
}

// campaignField returns the campaigns to race. What the clocks prefer is the one to beat, and the old one is next.
func (m strategist) campaignField(options []proposal, old *Campaign) []entrant {
	var field []entrant
	lots := m.dice(0)
	add := func(c Campaign, favour float64) {
		if !slices.ContainsFunc(field, func(e entrant) bool { return e.campaign.sameAs(&c, m.date.Year) }) {
			field = append(field, entrant{campaign: c, favour: favour, rash: nearlyEqual * lots.Float64()})
		}
	}
	add(options[0].Campaign, 0.25*m.style.Conviction*(1+4*m.worstConquest()))
	if old.Aim != Conquest || m.drive.keen > 0 {
		add(*old, 0.1*m.style.Conviction)
	}
	conquests := 0
	for _, p := range options {
		if conquests += btoi(p.Aim == Conquest); p.Aim != Conquest || conquests <= mostConquests && p.merit > longShot {
			add(p.Campaign, 0)
		}
	}
	for _, aim := range m.otherAims() {
		add(Campaign{Faction: old.Faction, Aim: aim}, 0)
	}
	return field
}

// worstConquest is the best chance that a rival has of winning soon by conquest. Playouts of so
// sharp a position are mostly luck, and the clocks are the better guide.
func (m *mind) worstConquest() (chance float64) {
	for _, r := range m.rivals {
		chance = max(chance, m.of[r].conquest)
	}
	return chance
}

// otherAims returns the aims besides points and conquest that make sense now.
func (m strategist) otherAims() (aims []Aim) {
	if m.threat > 0.15 {
		aims = append(aims, Defence)
	}
	if m.own.atomic > 0 && rules.AtomicStages-int(m.own.atomic) <= m.yearsLeft {
		aims = append(aims, Bomb)
	}
	if m.pinch(m.own.POP) > 0.5 {
		aims = append(aims, Expansion)
	}
	if m.own.Enemies.Has(m.foe) && m.islander(m.foe) {
		aims = append(aims, Blockade)
	}
	return aims
}

// castCampaigns draws what each rival means to do from what it has been seen to do.
func (m strategist) castCampaigns(dice *rand.Rand) *cast {
	actors := m.cast()
	for _, r := range m.rivals {
		s, actor := &m.of[r], &actors[r]
		switch draw := dice.Float64(); {
		case draw < 0.1+0.8*s.zeal*s.threat:
			actor.plan.adopt(m.worstFrom(r))
		case draw > 1-s.neglect: // it has not cared for its defence so far, and may go on so
			actor.style.Daring, actor.style.Vigilance = 0, actor.style.Vigilance/10
		}
	}
	return actors
}

// worstFrom returns the campaign of a rival's that the thinker has most to fear: against its two weakest capitals.
func (m strategist) worstFrom(r board.FactionID) Campaign {
	c := Campaign{
		Faction: m.b.Faction(r).Key,
		Aim:     Conquest,
		Strike:  m.date.Year,
		Review:  m.date.Year + campaignYears,
		Turmoil: m.turmoil(),
	}
	var odds [len(c.Prizes)]float64
	for k, capital := range m.geo.capitals {
		switch ratio, key := m.asWatchman().odds(r, capitalID(k)), m.b.Area(capital).Key; {
		case m.clocks.holder[k] != m.me:
		case ratio > odds[0]:
			odds, c.Prizes = [...]float64{ratio, odds[0]}, [...]string{key, c.Prizes[0]}
		case ratio > odds[1]:
			odds[1], c.Prizes[1] = ratio, key
		}
	}
	return c
}
