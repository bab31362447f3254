package ai

import (
	"triumph/rules/board"
)

// findRoad works out the ways to the drive's goal, once.
func (m *mind) findRoad() {
	if m.road != nil || m.drive.keen == 0 {
		return
	}
	m.spend(80)
	var toll byArea
	for a := range m.b.Regions().Land.Or(m.b.Regions().Seas).All() {
		toll[a] = m.toll(m.b.Area(a))
	}
	own := m.land[m.me]
	m.road = waysTo(m.b, m.drive.goal, func(from, to *board.Area, border *board.Border) float64 {
		switch {
		case to.IsSea() || own.Has(to.ID):
			return toll[to.ID]
		case from.IsSea():
			return toll[to.ID] + m.style.Beaches*min(4, 1.2+0.8*m.garrison(to))
		}
		return toll[to.ID] + [...]float64{0, 1, 0.25, 0}[min(border.Limit, 3)]
	})
}

// toll is what it costs the drive to enter an area, in about the time that a march of one area takes.
func (m *mind) toll(area *board.Area) float64 {
	const closed = 12
	if m.geo.pacific {
		if toll, differs := m.armToll(area); differs {
			return toll
		}
	}
	a := area.ID
	switch holder := m.control(a); {
	case area.IsSea() && m.v.Area(a).Occupants&m.own.Enemies != 0:
		return 3
	case area.IsSea():
		return 0.7 + 0.7*float64(btoi(area.Kind == board.Ocean))
	case holder == m.me:
		return 0.7
	case m.drive.relief && m.own.Enemies.Has(holder): // help must not stop to fight on the way
		return 3
	case holder == m.drive.victim || m.own.Enemies.Has(holder):
		return 1 + min(3, 0.2*m.style.Detours*m.stackAt(holder, a).Ground())
	case holder != 0 && holder != board.Neutral || area.Nation == m.b.USA().Nation:
		return closed
	}
	n := m.v.Nation(area.Nation)
	if n.Influence > 1 && n.Faction != m.me && n.Faction != m.drive.victim && !m.own.Enemies.Has(n.Faction) {
		return closed // to violate a protectorate is to declare war on its patron (8.13)
	}
	return 1.3 + 0.3*float64(area.Muster)
}

// garrison returns the ground CV that would meet a landing in another's area.
func (m *mind) garrison(area *board.Area) float64 {
	if holder := m.control(area.ID); holder != 0 {
		return m.stackAt(holder, area.ID).Ground()
	}
	return float64(area.Muster)
}

// camp returns the area that the drive's road starts from: where the most troops stand nearest the goal.
func (m *mind) camp() (camp board.AreaID) {
	most := 0.0
	for a := range m.occupied[m.me].All() {
		if weight := m.stackAt(m.me, a).Troops() / (2 + m.road.cost[a]); weight > most {
			camp, most = a, weight
		}
	}
	return camp
}

// paveRoad adds to the worth of the drive's goal, of the land on the way, and of the land that opens more borders on it.
func (p *planner) paveRoad() {
	if p.findRoad(); p.drive.keen == 0 {
		return
	}
	goal, keen := p.drive.goal, p.drive.keen
	if p.drive.overseas || p.drive.sweeping { // it is no capital
		keen *= 0.3
	}
	for a := range p.b.Regions().Land.Without(p.land[p.me]).Without(p.b.Regions().Capitals).All() {
		p.worth[a] *= 1 - keen*p.style.Focus/(1+p.style.Focus) // an army that stops for every prize never arrives
	}
	p.worth[goal] += 10 * p.style.Prize * keen
	if !p.drive.marching {
		return
	}
	for a := p.camp(); a != 0 && a != goal; a = p.road.next[a] {
		p.highway.Add(a)
		if p.b.Area(a).IsSea() {
			p.worth[a] += keen * p.style.Road * float64(btoi(p.enemies != 0 && p.drive.overseas == p.drive.embarked))
		} else if !p.land[p.me].Has(a) {
			p.worth[a] += 3.5 * p.style.Road * keen * p.hurry()
		}
	}
	p.highway = p.highway.Or(p.b.Area(goal).ByLand).Or(p.b.Regions().Capitals)
	for a := range p.b.Area(goal).ByLand.And(p.land[p.drive.victim]).All() {
		p.worth[a] += p.style.Flanks * keen
	}
}

// sidetrack is what the drive loses by a CV's fighting in an area off its road.
func (p *planner) sidetrack(from, to board.AreaID) float64 {
	if !p.drive.marching || p.highway.Has(to) {
		return 0
	}
	return max(0, 0.1*p.style.Focus*p.drive.keen*p.hurry()-0.5*p.headway(from, to))
}

// hurry is a factor on the drive, which grows as its victim nears a victory.
func (m *mind) hurry() float64 { return 1 + 2*m.style.Hurry*m.of[m.drive.victim].danger }

// headway is the gain of a CV's going from one area to another along the drive's road.
func (m *mind) headway(from, to board.AreaID) float64 {
	const most = 3 // a block from far away is no more use than one from the next province
	if m.drive.keen == 0 {
		return 0
	}
	nearer := m.road.cost[from] - m.road.cost[to]
	if port, sea := m.b.Area(from), m.b.Area(to); sea.IsSea() && !port.IsSea() {
		switch beach := m.road.next[to]; {
		case port.Adjacent.Has(to) || !m.drive.marching: // it can as well wait in port
			nearer = min(nearer, 0)
		case !m.b.Area(beach).IsSea() && !m.land[m.me].Has(beach): // nothing lands from farther out
			nearer += 1.5
		}
	}
	nearer = clamp(nearer, -most, most)
	goal := m.drive.goal
	if m.road.next[to] == goal && m.road.next[from] != goal && nearer > 0 && !m.drive.relief && !m.drive.sweeping &&
		m.garrison(m.b.Area(goal)) < 2 {
		nearer += most // an empty capital falls to the first block that can reach it
	}
	return 0.12 * m.style.March * m.drive.keen * m.hurry() * nearer
}
