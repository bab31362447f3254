package ai

import (
	"triumph/rules"
	"triumph/rules/board"
)

// empireNeutral reports whether the board has an empire that has yet to join its faction (P2.2).
func (m *mind) empireNeutral() bool {
	e := m.b.Empire()
	return e.Power != 0 && m.v.Nation(e.Nation).Status <= rules.Protectorate
}

// lookAtEmpire counts a neutral empire's land and garrisons as its faction's, which they are once attacked (P15.4).
func (m *mind) lookAtEmpire() {
	if !m.empireNeutral() {
		return
	}
	e := m.b.Empire()
	m.empire = m.b.Power(e.Power).Empire.Or(m.land[e.Faction].And(m.b.Regions().IndoChina))
	m.land[e.Faction] = m.land[e.Faction].Or(m.empire)
	for a := range m.empire.All() {
		if m.stackAt(e.Faction, a).blocks > 0 {
			m.occupied[e.Faction].Add(a)
		}
	}
}

// realm returns where a violation of a nation can be carried out.
func (m *mind) realm(n board.NationID) board.AreaSet {
	if e := m.b.Empire(); n == e.Nation {
		return m.b.Power(e.Power).Empire
	}
	return m.b.Nation(n).Areas
}

// wealth is the POP and RES of an area or a nation, and the part of the RES that is oil (P1.13).
type wealth struct{ pop, res, oil int }

func wealthOf(area *board.Area) wealth { return wealth{area.POP, area.RES, area.Oil} }

// measureWealth sums each nation's wealth. An empire's colonies go with it (P8.41).
func (g *geography) measureWealth(b *board.Board) {
	for _, n := range b.Nations() {
		areas := n.Areas
		if e := b.Empire(); n.ID == e.Nation {
			areas = b.Power(e.Power).Empire
		}
		for a := range areas.All() {
			area, w := b.Area(a), &g.wealth[n.ID]
			w.pop, w.res, w.oil = w.pop+area.POP, w.res+area.RES, w.oil+area.Oil
		}
	}
}

// resOf returns the RES that some wealth gives the faction.
func (s *standing) resOf(w wealth) int { return w.res + w.oil*s.oilBonus }

// awaitedEmpire returns the POP and RES that a faction can expect from an empire in which it has no influence yet.
func (m *mind) awaitedEmpire(f board.FactionID) (pop, res float64) {
	e := m.b.Empire()
	if f != e.Faction || m.yearsLeft == 0 || !m.empireNeutral() || m.v.Nation(e.Nation).Faction == f {
		return 0, 0
	}
	w := m.geo.wealth[e.Nation]
	return 0.8 * float64(w.pop), 0.8 * float64(w.res)
}

// wakesEmpire reports whether entering an area would be the first violation of the empire.
func (s *sketch) wakesEmpire(a board.AreaID) bool {
	e := s.b.Empire()
	return s.empire.Has(a) && s.me != e.Faction && !s.opened.Has(e.Nation)
}

// empireCost is what it costs to drive a neutral empire into the war: its army and, unless it trades already, its wealth.
func (p *planner) empireCost() float64 {
	e := p.b.Empire()
	them := &p.of[e.Faction]
	pop, res := p.awaitedEmpire(e.Faction)
	return p.timeLeft() * (1 + 0.3*them.weight*(pop*them.popWorth+res*them.resWorth))
}

func (m diplomat) whyCourtEmpire() string {
	e := m.b.Empire()
	suitor, markers, _ := m.suit(e.Nation)
	switch name := m.country(e.Nation); {
	case m.me != e.Faction:
		return m.say("This keeps %s from %s", name, m.side(e.Faction))
	case markers > 0 && suitor != m.me:
		return m.say("This loosens the hold of %s on %s", m.side(suitor), name)
	case markers == 0:
		return m.say("One marker in %s brings %s, its colonies included", name, m.economyOf(m.geo.wealth[e.Nation]))
	case markers == satelliteAt-1:
		return m.say("A third marker makes %s your ally, with its army and fleet", name)
	default:
		return m.say("Another marker brings %s nearer to an alliance", name)
	}
}
