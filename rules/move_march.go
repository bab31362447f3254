package rules

import "triumph/rules/board"

// march is what one block may do by one kind of movement. Its sets are the one
// source of legality: listing routes and checking them both read nothing else.
type march struct {
	g      *front
	kind   *board.UnitKind
	links  *board.Graph // where the mode can step, whoever holds the areas
	ground bool
	origin board.AreaID
	mode   board.Mode
	speed  int

	enter, pass, stop board.AreaSet
	first             board.AreaSet // the first step of a disengagement (11.51)
	free              board.AreaSet // where it may go at double speed (11.4)
	listed            board.AreaSet // ends to which no more routes are wanted
	disengages        bool
}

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
	g, s, r := m.g, m.g.s, m.g.s.b.Regions()
	m.kind, m.origin, m.mode = s.kind(u), u.area, mode
	if m.kind.Speed(mode) == 0 || mode == board.ByLand && r.Seas.Has(u.area) {
		return false
	}
	m.speed, m.free, m.disengages = s.speed(g.who, u.typ, mode), board.AreaSet{}, false
	m.ground = m.kind.Class == board.GroundClass
	switch graphs := s.b.Graphs(); mode {
	case board.ByLand: // 11.1
		m.links, m.enter, m.pass = &graphs.ByLand, g.open, g.open
		if m.kind.Ship {
			m.links = &graphs.Shore
		}
	case board.BySea: // 11.2
		m.links, m.pass = &graphs.BySea, r.Seas.Or(g.straits.Without(g.hostile))
		m.enter = m.pass.Or(g.open)
		if m.ground { // 11.22
			m.enter = m.enter.Without(g.enemySeas)
		}
	default: // 11.3
		m.links, m.enter = &graphs.Adjacent, r.Seas.Or(g.open).Or(g.straits)
		m.pass = m.enter
	}
	if !m.kind.PassesEnemies { // 11.0
		m.pass = m.pass.Without(g.foes).Without(g.enemySeas)
	}
	m.first = m.enter
	return true
}

// disengage limits the first step to friendly areas; aircraft and subs may also slip through enemy ones (11.51).
func (m *march) disengage(friendly board.AreaSet) {
	g := m.g
	m.disengages = true
	m.first = friendly.Or(g.s.b.Regions().Seas.Without(g.enemySeas))
	if m.kind.PassesEnemies {
		m.first = m.first.Or(m.pass.And(g.hostile.Or(g.foes).Or(g.enemySeas)))
	}
	m.first = m.first.And(m.enter)
}

// plan sets up a move of the movement phase, and reports whether the block can use the mode.
func (m *march) plan(u *unit, mode board.Mode) bool {
	if !m.ways(u, mode) {
		return false
	}
	g, s, r := m.g, m.g.s, m.g.s.b.Regions()
	m.enter = m.enter.And(g.bounds)
	if s.keptHome(u.power, g.enemies) {
		m.enter = m.enter.And(s.b.Nation(s.b.Power(u.power).Nation).Areas)
	}
	m.first, m.stop = m.enter, m.enter.And(r.Seas.Or(g.open)).Without(g.allied)
	if !m.ground {
		m.stop = m.stop.Without(g.unraidable(u.typ))
	}
	if g.peaceful {
		m.stop = m.stop.Without(g.foes.Or(g.hostile).Without(g.mine))
		if m.ground {
			m.pass = m.pass.Without(g.hostile)
		}
	}
	switch {
	case g.foes.Has(u.area) && !u.is(escaped):
		m.disengage(g.safe)
		m.stop = m.stop.Without(g.foes)
	case mode == board.ByLand && m.kind.Ship, r.Land.Without(g.safe).Has(u.area):
	case mode != board.ByAir || !r.Seas.Has(u.area):
		m.free = m.enter.And(g.safe.Or(r.Seas.Without(g.enemySeas).Without(g.enemySubs)))
	}
	if mode == board.ByAir && r.Seas.Has(u.area) { // 11.3
		m.stop = m.stop.And(g.safe)
	}
	return true
}

// aim keeps only the routes that could be aggression in a target (see touched), and reports whether there may be any.
func (m *march) aim(target board.AreaSet) bool {
	if m.ground && m.mode == board.ByLand {
		return m.enter.Meets(target)
	}
	m.stop = m.stop.And(target)
	return m.stop.Meets(m.g.s.b.Range(m.mode, m.origin, m.speed))
}

// unraidable returns the empty enemy land where air and naval units of a type may not stop (11.55).
func (g *front) unraidable(t board.UnitType) board.AreaSet {
	empty := g.hostile.Without(g.foes)
	if empty.Empty() {
		return empty
	}
	for a := range empty.And(g.mine).All() {
		if g.s.hasGround(g.who, a) {
			empty.Remove(a)
		}
	}
	return empty.Without(g.s.bombable(g.who, t, g.enemies))
}

// finish counts a trip's borders, and returns the one that is full, or 0 (11.52, 11.221).
func (m *march) finish(t *trip) board.BorderID {
	t.exit, t.entry, t.invades = 0, 0, false
	if !m.ground {
		return 0
	}
	g, b, end := m.g, m.g.s.b, t.end()
	if m.disengages && !b.Area(m.origin).IsSea() {
		if t.exit = b.Between(m.origin, t.route[0]); g.crossed(t.exit) >= g.limit(t.exit, false) {
			return t.exit
		}
	}
	t.invades = m.mode == board.BySea && g.hostile.Has(end)
	if t.invades || g.foes.Has(end) {
		if t.entry = b.Between(t.route.lastFrom(m.origin), end); g.crossed(t.entry) >= g.limit(t.entry, t.invades) {
			return t.entry
		}
	}
	return 0
}

// stopsAt reports whether a trip may end where it now is. A disengaging block
// may pass through enemy land with its first step, but not stay there (11.51).
func (m *march) stopsAt(t *trip) bool {
	return m.stop.Has(t.end()) && (!m.disengages || t.steps > 1 || !m.g.hostile.Has(t.end()))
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
		return m.stop.And(m.g.safe)
	}
	return m.stop.And(m.free)
}

// walkStrategic yields the shortest strategic route to each area not in skip, and
// reports whether it got through them all. No two routes to one area differ in outcome.
func (m *march) walkStrategic(skip board.AreaSet, yield func(trip) bool) bool {
	if m.free.Empty() {
		return true
	}
	b, stops := m.g.s.b, m.strategicStops().Without(skip)
	var came [board.MaxAreas + 1]board.AreaID
	var at [len(Route{}) + 3]board.AreaSet // by the points that it takes to get there
	at[0] = board.Areas(m.origin)
	unseen := m.free.Without(at[0])
	for points := 0; points <= 2*m.speed; points++ {
		for from := range at[points].All() {
			if points > 0 && stops.Has(from) {
				if t := retrace(&came, m.origin, from, points); !yield(t) {
					return false
				}
			}
			if points > 0 && !m.pass.Has(from) {
				continue
			}
			next := m.links.Of(from).And(unseen)
			unseen = unseen.Without(next)
			for to := range next.All() {
				came[to] = from
				at[points+int(cost(b, to))].Add(to)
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
	g := m.g
	fresh := g.foes.Or(g.hostile).Without(g.mine)
	return m.touched(t).Meets(fresh)
}

// touched returns the areas where a trip counts as aggression: its end and, on foot, all that it crosses.
func (m *march) touched(t *trip) board.AreaSet {
	if m.ground && m.mode == board.ByLand {
		return board.Areas(t.route[:t.steps]...)
	}
	return board.Areas(t.end())
}
