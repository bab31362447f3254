package ai

import (
	"triumph/game/internal/blocks/odds"
	"triumph/rules"
	"triumph/rules/board"
)

// A capital's clock sets the CV that can arrive there within two years against the CV that can defend it.
// It sees a war coming while there is still time to build for it.
type clocks struct {
	holder  [maxCapitals]board.FactionID
	attack  [board.Neutral]byCapital // by the troops that each faction has now
	strike  [board.Neutral]byCapital // by those that could attack next turn, before any help comes
	defence byCapital
}

const (
	// lastDitch is the CV that any capital can be expected to scrape together.
	lastDitch = 2.5
	// evenOdds is the ratio of attack to defence at which a capital falls half the time.
	evenOdds = 1.9
)

// punch is what a CV of each type adds to an attack on a capital.
var punch = unitMix{
	board.Tank: 0.9, board.Infantry: 1, board.AirForce: 0.4, board.Marine: 0.7, board.SNLF: 0.7, board.Militia: 0.7,
}

// watchman is a mind that keeps the clocks on the capitals.
type watchman struct{ *mind }

func (m *mind) asWatchman() watchman { return watchman{m} }

// windClocks sums the forces that bear on each capital.
func (m watchman) windClocks() {
	c := &m.clocks
	for k, capital := range m.geo.capitals {
		c.holder[k] = m.control(capital)
	}
	for i := range m.stacks {
		s := &m.stacks[i]
		if s.faction == 0 || s.faction == board.Neutral {
			continue
		}
		all, free := 0.0, 1.0
		for t, cv := range &s.Force {
			all += cv * punch[t]
		}
		if m.engaged(s) {
			free = 0.5
		}
		for k := range m.geo.fought[s.faction][s.arm].All() {
			field, capital := all, m.geo.capitals[k]
			if capital != s.area {
				field *= free
			}
			if c.holder[k] != s.faction {
				c.attack[s.faction][k] += field * m.geo.bears[s.area][k]
				c.strike[s.faction][k] += field * m.geo.strikes[s.area][k]
				continue
			}
			c.defence[k] += field*m.geo.shields[s.area][k] +
				s.Force[board.Fortress]*m.shield(s.area, board.Fortress, capitalID(k)) +
				s.Force[board.Fleet]*m.shield(s.area, board.Fleet, capitalID(k))
		}
	}
	if !m.restive.Empty() {
		m.asGuerrilla().windRisings()
	}
}

// engaged reports whether a stack is in a battle, which it can leave only slowly (11.52).
func (m watchman) engaged(s *stack) bool {
	for other := board.FactionID(1); other < board.Neutral; other++ {
		if other != s.faction && m.occupied[other].Has(s.area) && m.fights(s.faction, other, s.area) {
			return true
		}
	}
	return false
}

// shield is what a CV of a type in an area adds to a capital's defence.
func (m watchman) shield(a board.AreaID, t board.UnitType, k capitalID) float64 {
	capital := m.geo.capitals[k]
	switch {
	case t == board.Fortress && a == capital:
		return 1.4
	case t == board.Fortress && m.b.Area(capital).ByLand.Has(a):
		return 0.4
	case t == board.Fleet && m.b.Nation(m.b.Area(capital).Nation).Frontier.Empty():
		return 0.5 * m.geo.shields[a][k]
	}
	return punch[t] * m.geo.shields[a][k]
}

// falls is the chance that a capital falls to an attack at these odds.
func falls(ratio float64) float64 {
	cube := ratio * ratio * ratio
	return cube / (cube + evenOdds*evenOdds*evenOdds)
}

// hostile reports whether a capital is held against a faction.
func (m *mind) hostile(f board.FactionID, k capitalID) bool {
	holder := m.clocks.holder[k]
	return holder != 0 && holder != board.Neutral && !m.v.SeatOf(f).Plays(holder)
}

// onset is the CV that a faction could bring against a capital, with what it will probably build first.
func (m watchman) onset(f board.FactionID, k capitalID) float64 {
	s := &m.of[f]
	builds := float64(btoi(s.nextBuild == m.date.Year)) + 0.5*m.style.Foreboding*float64(btoi(m.yearsLeft > 0))
	cv := m.clocks.attack[f][k] + builds*s.zeal*float64(s.Production)*m.geo.yards[f][k]
	switch {
	case s.Enemies.Has(m.clocks.holder[k]):
		return cv * m.style.Dread
	case s.atWar():
		return cv * 0.6 * m.style.Distraction
	}
	return cv * (0.75 + 0.35*s.zeal + (m.style.Sabres-1)*max(0, s.zeal-2*usualZeal))
}

// odds returns the ratio of a faction's attack on a capital to its defence.
func (m watchman) odds(f board.FactionID, k capitalID) float64 {
	return m.onset(f, k) / (m.clocks.defence[k] + lastDitch)
}

// conquest returns a faction's chances of holding its likeliest rival capital and its next likeliest.
func (m *mind) conquest(f board.FactionID) (first, second float64) {
	for k, capital := range m.geo.capitals {
		chance := 0.0
		switch {
		case m.v.SeatOf(f).Plays(m.b.Area(capital).CapitalOf):
		case m.clocks.holder[k] == f:
			chance = 1
		case m.hostile(f, capitalID(k)):
			garrison := m.stackAt(m.clocks.holder[k], capital).Ground()
			chance = falls(max(m.asWatchman().odds(f, capitalID(k)), evenOdds*m.clocks.strike[f][k]/(1.15*garrison+0.7)))
		}
		first, second = max(first, chance), max(second, min(first, chance))
	}
	return first, second
}

// worry is how badly a capital needs more defence, from 0 to 1, at these odds.
func (m *mind) worry(ratio float64) float64 {
	return odds.Chance((ratio - 1.3*m.style.Calm) / (0.4 * m.style.Gradualness))
}

// watchCapitals finds the greatest threat to each of the thinker's capitals, and how much it fears each rival.
func (m surveyor) watchCapitals() {
	for k := range capitalID(len(m.geo.capitals)) {
		if m.clocks.holder[k] != m.me {
			continue
		}
		for _, r := range m.rivals {
			cv := m.asWatchman().onset(r, k)
			if cv > m.onsets[k] {
				m.onsets[k], m.besieger[k] = cv, r
			}
			s := &m.of[r]
			s.threat = max(s.threat, m.worry(cv/(m.clocks.defence[k]+lastDitch)))
			m.threat = max(m.threat, s.threat)
		}
	}
}

// stake is how much a capital matters to its defender, 1 for an ordinary sub-capital.
func (m watchman) stake(k capitalID) float64 {
	stake := 1.0
	if m.b.Area(m.geo.capitals[k]).City == board.MainCapital {
		stake = 1.3
	}
	if m.of[m.besieger[k]].capitals+1 >= rules.CapitalsToWin {
		stake *= 2
	}
	return stake
}

// need is the worth of one more CV in a capital's defence, when it has so many besides today's.
func (m *mind) need(k capitalID, besides float64) float64 {
	if m.onsets[k] == 0 {
		return 0
	}
	ratio := m.onsets[k] / (m.clocks.defence[k] + besides + lastDitch)
	dire := 1 + (m.style.Desperation-1)*m.of[m.besieger[k]].zeal*falls(ratio)
	return 2.5 * m.style.Vigilance * m.asWatchman().stake(k) * m.worry(ratio) * dire
}
