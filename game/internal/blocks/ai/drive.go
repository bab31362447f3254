package ai

import (
	"slices"

	"triumph/rules/board"
)

// drive is where the army is bound.
type drive struct {
	prize  capitalID // the next capital to take
	goal   board.AreaID
	victim board.FactionID
	keen   float64 // from 0, without a conquest, to 1
	// The army may cross neutrals from the year before the strike, and attack when it is strong enough as well.
	marching, ready bool
	relief          bool // the goal is its own, and beset
	// The goal is in China, and needs no war; or it is an expedition's, and no capital.
	inChina, overseas bool
	sweeping          bool // the goal is a province, and no capital
	embarked          bool // the expedition has troops within a turn or two of it
}

// warlike is how far the drive wants a war with its victim.
func (d *drive) warlike() float64 {
	if d.inChina || d.victim == 0 {
		return 0
	}
	return d.keen
}

// aimsAt reports whether the drive is a campaign against a faction.
func (d *drive) aimsAt(f board.FactionID) bool { return d.victim == f && !d.relief && !d.sweeping }

// steer works out the drive of the thinker's campaign or, failing that, to relieve a capital.
func (m surveyor) steer() {
	if c := m.plan.campaignOf(m.b.Faction(m.me)); c.Aim == Conquest {
		m.steerConquest(&c)
	} else if c.Aim == Expedition {
		m.steerExpedition(&c)
	}
	if m.geo.pacific && m.drive.keen == 0 {
		m.steerSweep()
	}
	if m.drive.keen > 0 && (!m.drive.overseas && !m.drive.sweeping && m.asWatchman().odds(m.me, m.drive.prize) > 1 || !m.besieged()) {
		return
	}
	m.drive = drive{}
	for k, capital := range m.geo.capitals {
		r := m.besieger[k]
		if !m.fights(m.me, r, capital) || !m.b.Area(capital).ByLand.Or(board.Areas(capital)).Meets(m.occupied[r]) {
			continue
		}
		keen := min(1, m.style.Relief*m.need(capitalID(k), 0)/(4*m.style.Vigilance))
		if keen > max(m.drive.keen, 0.3) {
			m.drive = drive{prize: capitalID(k), goal: capital, victim: r, keen: keen, marching: true, relief: true}
			m.drive.inChina = m.geo.china.Has(capital)
		}
	}
}

// besieged reports whether an enemy stands in a capital that the thinker still holds.
func (m surveyor) besieged() bool {
	for e := range m.own.Enemies.All() {
		if m.occupied[e].And(m.land[m.me]).Meets(m.b.Regions().Capitals) {
			return true
		}
	}
	return false
}

func (m surveyor) steerConquest(c *Campaign) {
	for _, key := range c.Prizes {
		k := capitalID(slices.Index(m.geo.capitals, m.b.AreaID(key)))
		if k < 0 || !m.hostile(m.me, k) || m.promises.peace.Has(m.clocks.holder[k]) && c.Strike <= m.date.Year {
			continue
		}
		ratio := m.clocks.attack[m.me][k] / (m.clocks.defence[k] + lastDitch)
		m.drive = drive{
			prize: k, goal: m.geo.capitals[k], victim: m.clocks.holder[k], keen: 1, marching: m.date.Year >= c.Strike-1,
			ready: m.date.Year >= c.Strike && ratio >= m.style.Ripeness*(1-m.of[m.clocks.holder[k]].danger),
		}
		if m.geo.china.Has(m.drive.goal) {
			m.drive.inChina, m.drive.ready = true, false
		}
		if m.own.Enemies.Has(m.drive.victim) {
			m.drive.keen = clamp(0.25*m.style.Resolve+2*falls(ratio), 0, 1)
		}
		return
	}
}

// levy is the worth of one more CV for the drive, when it has so many besides today's.
func (m *mind) levy(besides float64) float64 {
	if m.drive.keen == 0 || m.drive.relief || m.drive.overseas || m.drive.sweeping {
		return 0
	}
	k := m.drive.prize
	lead := clamp(float64(m.plan.campaignOf(m.b.Faction(m.me)).Strike-m.date.Year), 0, 1)
	ratio := (m.clocks.attack[m.me][k] + besides) / m.expectedDefence(k, int(lead))
	return 3 * m.style.Levy * m.drive.keen * (1 - falls(ratio/(1.5*m.style.Mass)))
}
