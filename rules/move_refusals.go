package rules

import (
	"slices"

	"triumph/rules/board"
)

// follow checks a written route, and names its first obstacle.
func (m *march) follow(route Route) (trip, Refusal) {
	t := trip{route: route, steps: uint8(route.Len())}
	from := m.origin
	for i, to := range route[:t.steps] {
		if r := m.checkStep(from, to, route[:i]); !r.OK() {
			fill(&r.From, from)
			fill(&r.Area, to)
			return t, r
		}
		from, t.points = to, t.points+cost(m.g.s.b, to)
	}
	r := m.checkSpeed(&t)
	if r.OK() && !m.stopsAt(&t) {
		r = m.whyNoStop(t.end())
	}
	if r.OK() {
		r = m.checkBorders(&t)
	}
	return t, r
}

func (m *march) checkStep(from, to board.AreaID, before []board.AreaID) Refusal {
	b := m.g.s.b
	switch {
	case to == m.origin && len(before) == 0:
		return refuse(AlreadyThere)
	case to == m.origin || slices.Contains(before, to):
		return refuse(DoublesBack)
	case !b.Area(from).Adjacent.Has(to):
		return refuse(NotAdjacent)
	case !m.links.Of(from).Has(to):
		return m.whyNoLink(from, to)
	case len(before) > 0 && !m.pass.Has(from):
		return m.whyNoPassage(from).at(from)
	case !m.enter.Has(to):
		return m.whyNoEntry(to)
	}
	return unless(len(before) > 0 || m.first.Has(to), BadDisengagement)
}

func (m *march) whyNoLink(from, to board.AreaID) Refusal {
	switch {
	case m.mode == board.BySea:
		return refuse(NotBySea)
	case m.g.s.b.Area(from).ByLand.Has(to):
		return refuse(NotAlongShore)
	}
	return refuse(NotByLand)
}

func (m *march) whyNoEntry(a board.AreaID) Refusal {
	g, z := m.g, m.zones()
	switch r := g.whyArmCannotEnter(m.arm, a); {
	case !g.bounds.Has(a):
		return refuse(WinterAtHome)
	case !r.OK():
		return r
	case m.arm == proxyArm && m.mode == board.BySea:
		return refuse(ProxyConfined)
	case g.redeploys:
		return refuse(RedeployOnly)
	case m.ground && z.enemySeas.Has(a):
		return refuse(ConvoyIntoEnemySea)
	case z.open.Has(a) || g.s.b.Area(a).IsSea():
		return refuse(USAStaysHome)
	case m.mode != board.ByLand && g.s.closedStraits(g.who).Has(a) && !z.hostile.Has(a):
		return refuse(ClosedStraits)
	}
	return g.whyClosed(m.arm, a)
}

// whyClosed says what declaration, if any, land is waiting for (11.0).
func (g *front) whyClosed(by arm, a board.AreaID) Refusal {
	if r := g.whyArmCannotEnter(by, a); !r.OK() {
		return r
	}
	s := g.s
	n := s.b.Area(a).Nation
	peers := s.rivals(g.who) &^ g.enemies
	rival := s.areas[a].control
	present := s.occupants(a) & peers
	if s.china().Has(a) { // only foreign blocks and land call for a war, and only from foreigners (P15.21)
		if present, rival = 0, 0; by == mainArm {
			rival = s.foreignPeer(peers, a)
		}
	}
	if present != 0 && !peers.Has(rival) {
		rival = present.First()
	}
	switch {
	case s.allied(g.who, rival):
		return refuse(AllyPresent).by(rival).at(a)
	case rival != 0:
		return refuse(RivalLand).by(rival).at(a)
	case s.nations[n].status == ArmedMinor:
		return refuse(ArmedMinorLand).in(n).at(a)
	}
	return refuse(NeutralLand).in(n).at(a)
}

func (m *march) whyNoPassage(a board.AreaID) Refusal {
	g, z := m.g, m.zones()
	switch kind := g.s.b.Area(a).Kind; {
	case m.mode == board.ByAir && z.noFly.Has(a):
		return refuse(NoOverflight)
	case m.mode == board.BySea && kind == board.Land:
		return refuse(MustStopAshore)
	case m.mode == board.BySea && kind == board.Straits && z.hostile.Has(a):
		return refuse(EnemyStraits)
	case m.mode == board.BySea && kind == board.Straits && !z.straits.Has(a):
		return refuse(ClosedStraits)
	case z.foes.Has(a) || z.enemySeas.Has(a):
		return refuse(MustStopAtEnemy)
	}
	return g.s.peacefulTurn()
}

func (m *march) whyNoStop(a board.AreaID) Refusal {
	g, z := m.g, m.zones()
	switch sea := g.s.b.Area(a).IsSea(); {
	case !sea && !z.open.Has(a):
		return g.whyClosed(m.arm, a)
	case z.barred.Has(a):
		return g.whyBarred(m.arm, a)
	case m.kind.IslandFort && !g.s.room(g.who, m.kind.Type).Has(a):
		return refuse(SecondSNLF)
	case m.disengages && z.foes.Has(a):
		return refuse(CannotReEngage)
	case sea && m.ground && g.sneak != 0:
		return refuse(ConvoyIntoEnemySea)
	case g.redeploys:
		return refuse(RedeployOnly)
	case m.stop.Has(a):
		return refuse(BadDisengagement)
	case m.mode == board.ByAir && g.s.b.Area(m.origin).IsSea():
		return refuse(AirMustLand)
	case g.peaceful:
		return g.s.peacefulTurn()
	}
	return refuse(RaidOnEmptyLand)
}

// peacefulTurn is the refusal of any aggression in the turn in progress.
func (s *State) peacefulTurn() Refusal {
	switch s.turn.kind {
	case DefensiveTurn:
		return refuse(DefensiveOnly)
	case RedeployTurn:
		return refuse(RedeployOnly)
	}
	return refuse(EmergencyOnly)
}

// checkSpeed allows normal speed anywhere, and double within friendly territory (11.4).
func (m *march) checkSpeed(t *trip) Refusal {
	points := int(t.points)
	if points <= m.speed {
		return Refusal{}
	}
	g, b := m.g, m.g.s.b
	why := func(c Code, a board.AreaID) Refusal { return refuse(c).at(a).count(points, m.speed) }
	switch {
	case points > m.furthest():
		return m.tooFar(t.end(), points)
	case m.mode == board.ByAir && b.Area(m.origin).IsSea():
		return why(StrategicAirAtSea, m.origin)
	case m.free.Empty():
		return why(StrategicFromBattle, m.origin)
	}
	for _, a := range t.route[:t.steps] {
		if !m.free.Has(a) && g.subScreen().Has(a) && !g.enemySeas.Has(a) {
			return why(StrategicPastSubs, a)
		} else if !m.free.Has(a) {
			return why(NotStrategic, a)
		}
	}
	if m.mode == board.ByAir && b.Area(t.end()).IsSea() {
		return why(StrategicAirAtSea, t.end())
	}
	if m.zones().foes.Has(t.end()) { // a sea that only a sneak attack passes (P15.24)
		return why(NotStrategic, t.end())
	}
	return Refusal{}
}

// furthest returns the most points that the mode ever allows. A ship's step along the shore is never doubled (11.1).
func (m *march) furthest() int {
	if m.mode == board.ByLand && m.kind.Ship {
		return m.speed
	}
	return 2 * m.speed
}

func (m *march) tooFar(a board.AreaID, points int) Refusal {
	return Refusal{Code: TooFar, Area: a, Mode: m.mode}.count(points, m.furthest())
}

func (m *march) checkBorders(t *trip) Refusal {
	switch full := m.finish(t); {
	case full == 0:
		return Refusal{}
	case t.entry == 0:
		r := Refusal{Code: BorderFull, From: m.origin, Area: t.route[0]}
		return r.count(m.g.crossed(full), m.g.limit(full, false))
	default:
		r := Refusal{Code: BorderFull, From: t.route.lastFrom(m.origin), Area: t.end()}
		if t.invades {
			r.Code = BeachFull
		}
		return r.count(m.g.crossed(full), m.g.limit(full, t.invades))
	}
}

// nearest returns the shortest route to an area if nobody stood in the way, and
// among equals the least obstructed; or, with open, the shortest that nobody
// obstructs. Its points are 0 if the mode has none.
func (m *march) nearest(goal board.AreaID, open bool) (route Route, points int) {
	const perPoint = 32 // outweighs any number of obstacles
	b := m.g.s.b
	var toll [board.MaxAreas + 1]int
	var came [board.MaxAreas + 1]board.AreaID
	for todo := board.Areas(m.origin); !todo.Empty(); {
		from := todo.First()
		todo.Remove(from)
		for to := range m.links.Of(from).All() {
			c := toll[from] + perPoint*int(cost(b, to))
			if !m.enter.Has(to) || to != goal && !m.pass.Has(to) {
				if open {
					continue
				}
				c++
			}
			if to != m.origin && (toll[to] == 0 || c < toll[to]) {
				toll[to], came[to] = c, from
				if m.mode != board.BySea || b.Area(to).Kind != board.Land {
					todo.Add(to)
				}
			}
		}
	}
	if points = toll[goal] / perPoint; points > 0 && points <= m.furthest() {
		route = retrace(&came, m.origin, goal, points).route
	}
	return route, points
}

// obstacle explains why a block has no route to an area, by what blocks the nearest one.
func (g *front) obstacle(u *unit, goal board.AreaID) Refusal {
	if goal == u.area {
		return refuse(AlreadyThere)
	}
	best, least := Refusal{Code: NoWayThere, From: u.area}, 0
	m := march{g: g}
	for mode := board.ByLand; mode <= board.ByAir; mode++ {
		if !m.plan(u, mode) {
			continue
		}
		// If only a border's limit shuts an open way, that is the cause, whatever blocks a shorter one.
		if route, _ := m.nearest(goal, true); route[0] != 0 {
			if _, r := m.follow(route); r.Code == BorderFull || r.Code == BeachFull {
				r.Mode = mode
				return r
			}
		}
		route, points := m.nearest(goal, false)
		r, rank := m.tooFar(goal, points), 2*len(route)+points
		if route[0] != 0 {
			_, r = m.follow(route)
			rank = (points-1)/m.speed + 1 // a route at normal speed is nearer than any at double
		}
		if points > 0 && !r.OK() && (least == 0 || rank < least) {
			best, least = r, rank
			best.Mode = mode
		}
	}
	return best
}
