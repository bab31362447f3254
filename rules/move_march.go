package rules

import "triumph/rules/board"

// march is what one block may do by one kind of movement. Its sets are the one
// source of legality: listing routes and checking them both read nothing else.
type march struct {
	g      *front
	kind   *board.UnitKind
	links  *board.Graph // where the mode can step, whoever holds the areas
	ground bool
	arm    arm
	origin board.AreaID
	mode   board.Mode
	speed  int

	enter, pass, stop board.AreaSet
	first             board.AreaSet // the first step of a disengagement (11.51)
	free              board.AreaSet // where it may go at double speed (11.4)
	listed            board.AreaSet // ends to which no more routes are wanted
	disengages        bool
}

func (m *march) zones() *zones { return m.g.zonesOf(m.arm) }

// topSpeed is the most points of any move at normal speed. Routes at that speed have no more steps.
const topSpeed = 3

// trip is one route of a march.
type trip struct {
	route         Route
	steps, points uint8
	exit, entry   board.BorderID // the borders that count against a limit (11.52)
	invades       bool
}

func (t *trip) end() board.AreaID { return t.route[t.steps-1] }

// lastFrom returns the area from which a route enters its destination.
func (r Route) lastFrom(origin board.AreaID) board.AreaID {
	if n := r.Len(); n > 1 {
		return r[n-2]
	}
	return origin
}

// ways sets up where a block could travel at all, and reports whether it can use the mode.
func (m *march) ways(u *unit, mode board.Mode) bool {
	s, r := m.g.s, m.g.s.b.Regions()
	m.kind, m.arm, m.origin, m.mode = s.kind(u), s.armOf(u), u.area, mode
	if m.kind.Speed(mode) == 0 || mode == board.ByLand && r.Seas.Has(u.area) {
		return false
	}
	z := m.zones()
	m.speed, m.free, m.disengages = m.g.speed(u, mode), board.AreaSet{}, false
	m.ground = m.kind.Class == board.GroundClass
	switch graphs := s.b.Graphs(); mode {
	case board.ByLand: // 11.1
		m.links, m.enter, m.pass = &graphs.ByLand, z.open, z.open
		if m.kind.Ship {
			m.links = &graphs.Shore
		}
	case board.BySea: // 11.2
		m.links, m.pass = &graphs.BySea, z.seas.Or(z.straits.Without(z.hostile))
		if !m.kind.PassesEnemies { // 11.0
			m.pass = m.pass.Without(z.foes).Without(z.enemySeas)
		}
		m.pass = m.pass.Or(z.slip)
		m.enter = z.seas.Or(z.straits.Without(z.hostile)).Or(z.slip).Or(z.open)
		if m.ground { // 11.22
			m.enter = m.enter.Without(z.enemySeas)
		}
		if m.arm == proxyArm { // not even over a straits (P16.12)
			m.enter = board.AreaSet{}
		}
	case board.ByAir: // 11.3
		m.links, m.enter = &graphs.Adjacent, z.seas.Or(z.open).Or(z.straits)
		m.pass = m.enter.Without(z.noFly.Without(z.straits))
	}
	if !m.kind.PassesEnemies && mode != board.BySea { // 11.0
		m.pass = m.pass.Without(z.foes).Without(z.enemySeas)
	}
	m.first = m.enter
	return true
}

// speed returns a block's normal movement points. A proxy has no technology (P9.0).
func (g *front) speed(u *unit, mode board.Mode) int {
	if g.s.armOf(u) == proxyArm {
		return g.s.kind(u).Speed(mode)
	}
	return g.s.speed(g.who, u.typ, mode)
}

// disengage limits the first step to friendly areas; aircraft and subs may also slip through enemy ones (11.51).
func (m *march) disengage(friendly board.AreaSet) {
	z := m.zones()
	m.disengages = true
	m.first = friendly.Or(z.seas.Without(z.enemySeas))
	if m.kind.PassesEnemies {
		through := z.hostile.Or(z.foes).Or(z.enemySeas)
		if m.g.s.b.Switches().LeaveByStraits { // P11.51
			through = through.Or(z.straits)
		}
		m.first = m.first.Or(m.pass.And(through))
	}
	m.first = m.first.And(m.enter)
}

// plan sets up a move of the movement phase, and reports whether the block can use the mode.
func (m *march) plan(u *unit, mode board.Mode) bool {
	if !m.ways(u, mode) {
		return false
	}
	g, z, s, r := m.g, m.zones(), m.g.s, m.g.s.b.Regions()
	m.enter = m.enter.And(g.bounds)
	if s.keptHome(u.power, g.enemies) {
		m.enter = m.enter.And(s.b.Nation(s.b.Power(u.power).Nation).Areas)
	}
	m.first, m.stop = m.enter, m.enter.And(r.Seas.Or(z.open)).Without(z.barred)
	switch {
	case !m.ground:
		m.stop = m.stop.Without(g.unraidable(u))
	case m.kind.IslandFort:
		m.stop = m.stop.And(s.room(g.who, u.typ))
	}
	if m.ground && g.sneak != 0 { // P15.24
		m.stop = m.stop.Without(z.foes.And(r.Seas))
	}
	if g.peaceful {
		m.stop = m.stop.Without(z.foes.Or(z.hostile).Without(g.mine))
		if m.ground {
			m.pass = m.pass.Without(m.aggressiveToCross())
		}
	}
	switch {
	case z.engages(u):
		m.disengage(z.safe)
		m.stop = m.stop.Without(z.foes)
	case mode == board.ByLand && m.kind.Ship, r.Land.Without(z.safe).Has(u.area):
	case mode != board.ByAir || !r.Seas.Has(u.area):
		m.free = m.enter.And(z.safe.Or(r.Seas.Without(z.enemySeas).Without(g.subScreen())))
	}
	if mode == board.ByAir && r.Seas.Has(u.area) { // 11.3
		m.stop = m.stop.And(z.safe)
	}
	if g.redeploys {
		m.redeploy()
	}
	return true
}

// aggressiveToCross returns the land that a ground unit cannot pass without aggression (11.54).
func (m *march) aggressiveToCross() board.AreaSet {
	if m.mode == board.BySea {
		return m.zones().hostile.Without(m.zones().slip)
	}
	return m.zones().hostile
}

// subScreen returns the seas that escaped submarines close to strategic moves (12.73).
func (g *front) subScreen() board.AreaSet {
	if g.s.b.Switches().StrategicPastSubs {
		return board.AreaSet{}
	}
	return g.enemySubs
}

// aim keeps only the routes that could be aggression in a target (see touched), and reports whether there may be any.
func (m *march) aim(target board.AreaSet) bool {
	if m.ground && m.mode == board.ByLand {
		return m.enter.Meets(target)
	}
	m.stop = m.stop.And(target)
	return m.stop.Meets(m.g.s.b.Range(m.mode, m.origin, m.speed))
}

// unraidable returns the empty enemy land where air and naval units like one may not stop (11.55).
func (g *front) unraidable(u *unit) board.AreaSet {
	z := g.zonesOf(g.s.armOf(u))
	empty := z.hostile.Without(z.foes)
	if empty.Empty() {
		return empty
	}
	for a := range empty.And(g.mine).All() {
		if g.s.hasGround(g.who, a) {
			empty.Remove(a)
		}
	}
	return empty.Without(g.s.bombable(g.who, u.typ, g.enemies))
}

// finish counts a trip's borders, and returns the one that is full, or 0 (11.52, 11.221).
func (m *march) finish(t *trip) board.BorderID {
	t.exit, t.entry, t.invades = 0, 0, false
	if !m.ground {
		return 0
	}
	g, z, b, end := m.g, m.zones(), m.g.s.b, t.end()
	if m.disengages && !b.Area(m.origin).IsSea() {
		if t.exit = b.Between(m.origin, t.route[0]); g.crossed(t.exit) >= g.limit(t.exit, false) {
			return t.exit
		}
	}
	t.invades = m.mode == board.BySea && z.hostile.Has(end)
	if t.invades || z.foes.Has(end) {
		if t.entry = b.Between(t.route.lastFrom(m.origin), end); g.crossed(t.entry) >= g.limit(t.entry, t.invades) {
			return t.entry
		}
	}
	return 0
}

// stopsAt reports whether a trip may end where it now is. A disengaging block
// may pass through enemy land with its first step, but not stay there (11.51).
func (m *march) stopsAt(t *trip) bool {
	return m.stop.Has(t.end()) && (!m.disengages || t.steps > 1 || !m.zones().hostile.Has(t.end()))
}

// walk yields the routes at normal speed that enter one of the goals, fewest
// steps first, and reports whether it got through them all.
func (m *march) walk(goals board.AreaSet, yield func(trip) bool) bool {
	var t trip
	for steps := 1; steps <= m.speed; steps++ {
		if !m.extend(&t, steps, goals, yield) {
			return false
		}
	}
	return true
}

// extend adds so many steps to a trip in every way. Once it has entered a goal, goals is empty.
func (m *march) extend(t *trip, steps int, goals board.AreaSet, yield func(trip) bool) bool {
	b, from, next := m.g.s.b, m.origin, m.first
	if t.steps > 0 {
		from, next = t.end(), m.enter
		next.Remove(m.origin)
		next.Remove(t.route[0]) // with at most three steps, no other could be entered twice
	}
	if next = next.And(m.links.Of(from)); steps > 1 {
		next = next.And(m.pass)
	} else if next = next.And(m.stop).Without(m.listed); !goals.Empty() {
		next = next.And(goals)
	}
	at, spent := t.steps, t.points
	for to := range next.All() {
		t.route[at], t.steps, t.points = to, at+1, spent+cost(b, to)
		more := true
		switch left := m.speed - int(t.points); {
		case left < steps-1:
		case steps == 1:
			more = !m.stopsAt(t) || m.finish(t) != 0 || yield(*t)
		case goals.Empty() || goals.Has(to):
			more = m.extend(t, steps-1, board.AreaSet{}, yield)
		case b.Range(m.mode, to, left).Meets(goals):
			more = m.extend(t, steps-1, goals, yield)
		}
		if !more {
			return false
		}
	}
	t.route[at], t.steps, t.points = 0, at, spent
	return true
}

// cost returns the movement points to enter an area (11.21).
func cost(b *board.Board, a board.AreaID) uint8 {
	if b.Regions().Oceans.Has(a) {
		return 2
	}
	return 1
}

// strategicStops returns where a move at double speed may end (11.4).
func (m *march) strategicStops() board.AreaSet {
	if m.mode == board.ByAir {
		return m.stop.And(m.zones().safe)
	}
	return m.stop.And(m.free).Without(m.zones().foes)
}

// walkRoundChina is walkStrategic, but takes a longer route where that avoids an intrusion (P16.31).
func (m *march) walkRoundChina(skip board.AreaSet, yield func(trip) bool) bool {
	s, free := m.g.s, m.free
	if !m.couldIntrude(free) {
		return m.walkStrategic(skip, yield)
	}
	provinces := s.china().Without(s.b.Faction(m.g.who).Proxy.NoIntrusion)
	if !m.ground || m.mode != board.ByLand {
		provinces = provinces.Without(s.b.Regions().Straits)
	}
	m.free = free.Without(provinces)
	more := m.walkStrategic(skip, func(t trip) bool { skip.Add(t.end()); return yield(t) })
	m.free = free
	return more && m.walkStrategic(skip, yield)
}

// walkStrategic yields the shortest strategic route to each area not in skip, and reports whether
// it got through them all. Intrusions apart, no two routes to one area differ in outcome.
func (m *march) walkStrategic(skip board.AreaSet, yield func(trip) bool) bool {
	if m.free.Empty() {
		return true
	}
	oceans, stops := m.g.s.b.Regions().Oceans, m.strategicStops().Without(skip)
	var came [board.MaxAreas + 1]board.AreaID
	var at [len(Route{}) + 3]board.AreaSet // by the points that it takes to get there
	at[0] = board.Areas(m.origin)
	unseen := m.free.Without(at[0])
	if stops = stops.And(unseen); stops.Empty() {
		return true
	}
	for points := 0; points <= 2*m.speed; points++ {
		for from := range at[points].All() {
			if points > 0 && stops.Has(from) {
				if t := retrace(&came, m.origin, from, points); !yield(t) {
					return false
				}
				if stops.Remove(from); stops.Empty() {
					return true
				}
			}
			if points == 2*m.speed || points > 0 && !m.pass.Has(from) {
				continue
			}
			next := m.links.Of(from).And(unseen)
			if next.Empty() {
				continue
			}
			unseen = unseen.Without(next)
			at[points+1], at[points+2] = at[points+1].Or(next.Without(oceans)), at[points+2].Or(next.And(oceans))
			for to := range next.All() {
				came[to] = from
			}
		}
	}
	return true
}

func retrace(came *[board.MaxAreas + 1]board.AreaID, origin, end board.AreaID, points int) trip {
	t := trip{points: uint8(points)}
	for a := end; a != origin; a = came[a] {
		t.steps++
	}
	for a, i := end, t.steps; a != origin; a, i = came[a], i-1 {
		t.route[i-1] = a
	}
	return t
}

// aggresses reports whether a trip enters enemy units or land where the mover has nothing (11.54).
func (m *march) aggresses(t *trip) bool {
	z := m.zones()
	fresh := z.foes.Or(z.hostile).Without(m.g.mine)
	return m.touched(t).Meets(fresh)
}

// touched returns the areas where a trip counts as aggression: its end and, on foot, all that it crosses.
func (m *march) touched(t *trip) board.AreaSet {
	if m.ground && m.mode == board.ByLand {
		return board.Areas(t.route[:t.steps]...)
	}
	return board.Areas(t.end())
}
