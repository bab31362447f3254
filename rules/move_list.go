package rules

import (
	"slices"

	"triumph/rules/board"
)

// outcome is all that can tell two routes of one block apart afterwards.
type outcome struct {
	duties    dutySet
	route     Route // only the part that matters
	exit      board.BorderID
	aggresses bool
	provokes  bool
	entry     entry
	grouped   bool // so that a route of one step is not taken for a mere end
}

func (m *march) outcomeOf(t *trip, owed dutySet) outcome {
	g, z, end := m.g, m.zones(), t.end()
	o := outcome{route: Route{end}, exit: t.exit, aggresses: m.aggresses(t), duties: m.meets(t, owed)}
	o.provokes = g.s.provokesUSA(g.who, t.route)
	if g.s.index.proxies != 0 {
		o.entry = m.entry(t)
	}
	switch {
	case !m.ground && z.enemySeas.Or(g.enemySubs).Or(z.foes.And(z.seas)).Has(end): // its BattleGroup (11.53)
		o.route, o.grouped = t.route, true
	case t.entry != 0 || z.foes.Has(end): // its border, and the retreats that it opens and closes (12.5)
		o.route[1] = t.route.lastFrom(m.origin)
	}
	return o
}

// moves yields a block's legal moves, one route for each outcome, until yield returns false.
func (g *front) moves(id BlockID, yield func(board.Mode, trip) bool) {
	u, owed := &g.s.units[id], g.s.duties()
	if !g.checkMover(u).OK() {
		return
	}
	m, spare := march{g: g}, g.canSpare(id)
	var seen outcomes
	var endsDecide bool
	var eventful board.AreaSet // ends of ordinary moves that may be more than an end
	busy, far := g.busy(g.s.armOf(u)), spare || !g.farTarget(owed).Empty()
	offer := func(t trip) bool { return !m.keepsDuties(id, &t, spare) || yield(m.mode, t) }
	offerOnce := func(t trip) bool {
		if endsDecide && !busy.Has(t.end()) { // its outcome is its end, which is not offered again
			seen.plain.Add(t.end())
			m.listed = seen.plain
			return offer(t)
		}
		o := m.outcomeOf(&t, owed)
		eventful.Add(t.end())
		fresh := seen.add(o)
		if endsDecide {
			m.listed = seen.plain
		}
		return !fresh || offer(t)
	}
	offerFar := func(t trip) bool { // a route at normal speed has been judged already
		return int(t.points) <= m.speed || eventful.Has(t.end()) && !seen.add(m.outcomeOf(&t, owed)) || offer(t)
	}
	for mode := board.ByLand; mode <= board.ByAir; mode++ {
		if !m.plan(u, mode) {
			continue
		}
		eventful = board.AreaSet{}
		seen.plain, seen.n, m.listed, endsDecide = board.AreaSet{}, 0, board.AreaSet{}, m.endsDecide()
		if !m.walk(board.AreaSet{}, offerOnce) || far && !m.walkRoundChina(seen.plain, offerFar) {
			return
		}
	}
}

// endsDecide reports whether all routes to a quiet area have one outcome, so that the first is enough.
func (m *march) endsDecide() bool {
	s, near := m.g.s, m.g.s.b.Range(m.mode, m.origin, m.speed)
	return !near.Meets(s.b.Nation(s.b.USA().Neighbour).Areas) && !m.couldIntrude(near) &&
		(!m.ground || !m.disengages && (m.mode != board.ByLand || !near.And(m.pass).Meets(m.zones().hostile)))
}

// outcomes is those already listed for one block and mode.
type outcomes struct {
	plain  board.AreaSet // the ends of those that are nothing more than an end
	others [32]outcome
	n      int
}

// add reports whether an outcome is new. Past its room it may call one new twice, which does no harm.
func (x *outcomes) add(o outcome) bool {
	switch end := o.route[0]; {
	case o == outcome{route: Route{end}}:
		fresh := !x.plain.Has(end)
		x.plain.Add(end)
		return fresh
	case slices.Contains(x.others[:x.n], o):
		return false
	case x.n < len(x.others):
		x.others[x.n] = o
		x.n++
	}
	return true
}

// canMove is moves for when only one is wanted. spare is whether the duties can spare the block and its command.
func (g *front) canMove(id BlockID, spare bool) bool {
	u := &g.s.units[id]
	if !g.checkMover(u).OK() {
		return false
	}
	var goals board.AreaSet
	if !spare {
		for d := range g.s.duties().all() {
			goals = goals.Or(g.target(d))
		}
	}
	m, far := march{g: g}, spare || !g.farTarget(g.s.duties()).Empty()
	refused := func(t trip) bool { return !m.keepsDuties(id, &t, spare) }
	for mode := board.ByLand; mode <= board.ByAir; mode++ {
		if !far && !g.inRange(u, mode, goals) || !m.plan(u, mode) {
			continue
		}
		if !m.walk(goals, refused) || far && !m.walkStrategic(board.AreaSet{}, refused) {
			return true
		}
	}
	return false
}

// inRange reports whether a block is near enough to enter one of the goals at normal speed.
func (g *front) inRange(u *unit, mode board.Mode, goals board.AreaSet) bool {
	return g.s.kind(u).Speed(mode) > 0 && g.s.b.Range(mode, u.area, g.speed(u, mode)).Meets(goals)
}

// movers returns the blocks that have a legal move.
func (g *front) movers() (set blockSet) {
	s := g.s
	if s.turn.commandsLeft() == 0 {
		return set
	}
	slack := g.canMeet(s.duties(), s.turn.commandsLeft()-1, blockSet{})
	needed := g.witness
	quiet := [armEnd]board.AreaSet{g.quiet(mainArm)}
	for other := proxyArm; other < armEnd && s.index.armsDiffer; other++ {
		quiet[other] = g.quiet(other)
	}
	for id := range s.index.blocks[g.who].all() {
		u := &s.units[id]
		if u.leg != 0 || u.typ == board.Fortress {
			continue
		}
		spare := slack && (!needed.has(id) || g.canSpare(id))
		if spare && g.hasQuietStep(u, quiet[s.armOf(u)]) || g.canMove(id, spare) {
			set.add(id)
		}
	}
	return set
}

// quiet returns the areas that any block of an arm may move through and stop in.
func (g *front) quiet(by arm) board.AreaSet {
	if g.redeploys {
		return board.AreaSet{}
	}
	z := g.zonesOf(by)
	return z.safe.Or(z.seas.Without(z.enemySeas).Without(z.foes)).Without(z.barred).And(g.bounds)
}

// hasQuietStep spares most blocks the search: from a quiet area, any can step to a quiet neighbour.
func (g *front) hasQuietStep(u *unit, quiet board.AreaSet) bool {
	b := g.s.b
	links := &b.Graphs().Adjacent
	switch afloat := b.Regions().Seas.Has(u.area); {
	case afloat && u.typ == board.AirForce: // it must land (11.3)
		return false
	case g.s.kind(u).IslandFort: // it may find no room on land (P3.244)
		quiet = quiet.Without(b.Regions().Islands.And(g.mine).Without(board.Areas(u.area)))
	case afloat || g.s.kind(u).Ship:
		links = &b.Graphs().BySea
	}
	return quiet.Has(u.area) && links.Of(u.area).Meets(quiet) && !g.s.keptHome(u.power, g.enemies)
}

// Moves appends the legal moves of one of the mover's blocks, a route for each
// different outcome. Outside a movement decision it adds nothing.
func (s *State) Moves(id BlockID, buf []Action) []Action {
	if !s.agenda.top().is(MoveBlocks) || s.units[id].side != s.turn.who ||
		s.turn.selected != 0 && s.turn.selected != id {
		return buf
	}
	g, move := s.moverFront(s.stanceOf(s.turn.who)), Action{Verb: Move, Block: id}
	g.moves(id, func(mode board.Mode, t trip) bool {
		buf = append(buf, move)
		buf[len(buf)-1].Mode, buf[len(buf)-1].Route = mode, t.route
		return true
	})
	return buf
}

// busy returns the areas where a move could do more than end.
func (g *front) busy(by arm) board.AreaSet {
	z := g.zonesOf(by)
	areas := z.foes.Or(z.hostile).Or(z.enemySeas).Or(g.enemySubs)
	for d := range g.s.duties().all() {
		areas = areas.Or(g.target(d))
	}
	return areas
}
