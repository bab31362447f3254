package rules

import (
	"slices"

	"triumph/rules/board"
)

func (t *turn) commandsLeft() int { return int(t.commands) - int(t.moved) }

func (s *State) legOf(u *unit) leg {
	if u.leg == 0 {
		return leg{}
	}
	return s.turn.legs[u.leg-1]
}

// checkMover says whether a block may move at all, wherever to.
func (g *front) checkMover(u *unit) Refusal {
	s := g.s
	switch {
	case u.leg != 0:
		return refuse(AlreadyMoved)
	case u.typ == board.Fortress:
		return refuse(Immobile)
	case s.turn.commandsLeft() == 0:
		return refuse(NoCommands).count(int(s.turn.commands), int(s.turn.commands))
	case !g.bounds.Has(u.area):
		return refuse(WinterAtHome).at(u.area)
	case g.trapsConvoy(u):
		return refuse(ConvoyEngaged).at(u.area)
	}
	return Refusal{}
}

// trapsConvoy reports whether a block is a convoy in a sea battle, which it cannot leave (11.22, 12.72).
func (g *front) trapsConvoy(u *unit) bool {
	return g.enemySeas.And(g.foes).Has(u.area) && g.s.isGround(u) && !g.s.standoffs.Has(u.area)
}

// outcome is all that can tell two routes of one block apart afterwards.
type outcome struct {
	duties    dutySet
	route     Route // only the part that matters
	exit      board.BorderID
	aggresses bool
	provokes  bool
}

func (m *march) outcomeOf(t *trip, owed dutySet) outcome {
	g, end := m.g, t.end()
	o := outcome{route: Route{end}, exit: t.exit, aggresses: m.aggresses(t), duties: m.meets(t, owed)}
	o.provokes = g.s.provokesUSA(g.who, t.route)
	switch {
	case !m.ground() && g.enemySeas.Or(g.lurkers).Has(end): // its BattleGroup (11.53)
		o.route = t.route
	case t.entry != 0 || g.foes.Has(end): // its border, and the retreats that it opens and closes (12.5)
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
	offer := func(t trip) bool { return !m.keepsFaith(id, &t, spare) || yield(m.mode, t) }
	offerOnce := func(t trip) bool {
		fresh := seen.add(m.outcomeOf(&t, owed))
		if endsDecide {
			m.listed = seen.plain
		}
		return !fresh || offer(t)
	}
	for mode := board.ByLand; mode <= board.ByAir; mode++ {
		if !m.plan(u, mode) {
			continue
		}
		seen.plain, seen.n, m.listed, endsDecide = board.AreaSet{}, 0, board.AreaSet{}, m.endsDecide()
		if !m.walk(board.AreaSet{}, offerOnce) || spare && !m.hasten(seen.plain, offer) {
			return
		}
	}
}

// endsDecide reports whether all routes to a quiet area have one outcome, so that the first is enough.
func (m *march) endsDecide() bool {
	s, near := m.g.s, m.g.s.b.Within(m.origin, m.speed)
	return !near.Meets(s.b.Nation(s.b.USA().Neighbour).Areas) &&
		(!m.ground() || !m.disengages && (m.mode != board.ByLand || !near.And(m.pass).Meets(m.g.hostile)))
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
		if !g.s.b.Within(u.area, g.s.topSpeed(u)).Meets(goals) {
			return false
		}
	}
	m := march{g: g}
	refused := func(t trip) bool { return !m.keepsFaith(id, &t, spare) }
	for mode := board.ByLand; mode <= board.ByAir; mode++ {
		if m.plan(u, mode) && (!m.walk(goals, refused) || spare && !m.hasten(board.AreaSet{}, refused)) {
			return true
		}
	}
	return false
}

// movers returns the blocks that have a legal move.
func (g *front) movers() (set blockSet) {
	s := g.s
	if s.turn.commandsLeft() == 0 {
		return set
	}
	slack := g.canMeet(s.duties(), s.turn.commandsLeft()-1, blockSet{})
	needed := g.witness
	// Neighbours in id are often alike, and then one answer serves them all.
	var asked, able [board.Convoy]board.AreaSet
	for id := range s.index.blocks[g.who].all() {
		u := &s.units[id]
		spare := slack && (!needed.has(id) || g.canSpare(id))
		alike := s.duties() == 0 && u.leg == 0 && !u.is(escaped) && !s.keptHome(u.power, g.enemies)
		if alike && asked[u.typ].Has(u.area) {
			if able[u.typ].Has(u.area) {
				set.add(id)
			}
			continue
		}
		if g.canMove(id, spare) {
			set.add(id)
		}
		if alike {
			if asked[u.typ].Add(u.area); set.has(id) {
				able[u.typ].Add(u.area)
			}
		}
	}
	return set
}

// Moves appends the legal moves of one of the mover's blocks, a route for each
// different outcome. Outside a movement decision it adds nothing.
func (s *State) Moves(id BlockID, buf []Action) []Action {
	if !s.agenda.top().is(MoveBlocks) || s.units[id].side != s.turn.who || s.turn.selected != 0 && s.turn.selected != id {
		return buf
	}
	g := s.moverFront(s.stanceOf(s.turn.who))
	g.moves(id, func(mode board.Mode, t trip) bool {
		buf = append(buf, Action{Verb: Move, Block: id, Mode: mode, Route: t.route})
		return true
	})
	return buf
}

func (s *State) listMovement(buf []Action) []Action {
	if s.turn.selected != 0 {
		return s.Moves(s.turn.selected, buf)
	}
	g := s.moverFront(s.stanceOf(s.turn.who))
	if s.checkBomb().OK() {
		buf = append(buf, Action{Verb: ClaimBomb})
	}
	buf = g.listDeclarations(buf)
	buf = listBlocks(buf, Select, g.movers())
	if s.openDuties() == 0 {
		buf = append(buf, Action{Verb: Done})
	}
	return buf
}

func (s *State) checkMovement(a *Action) Refusal {
	if id := s.turn.selected; id != 0 && (a.Verb != Move || a.Block != id) {
		return Refusal{Code: OtherSelected, Block: id}
	}
	switch a.Verb {
	case Done:
		return s.openDuties().refusal(DutyUnmet)
	case ClaimBomb:
		return s.checkBomb()
	case Select, Move:
		g := s.moverFront(s.stanceOf(s.turn.who))
		if r := g.checkMover(&s.units[a.Block]); !r.OK() {
			return r
		}
		if a.Verb == Select {
			return g.checkSelect(a.Block)
		}
		return g.checkMove(a)
	default:
		return s.checkDeclaration(a)
	}
}

func (g *front) checkSelect(id BlockID) Refusal {
	if g.canMove(id, g.canSpare(id)) {
		return Refusal{}
	}
	u := &g.s.units[id]
	if g.s.duties() != 0 && !g.reach(u).Empty() {
		return g.s.duties().refusal(DutyForsaken)
	}
	if g.s.keptHome(u.power, g.enemies) {
		return refuse(USAStaysHome)
	}
	return refuse(Hemmed).at(u.area)
}

// checkMove checks a Move, and fills in the mode and route that it leaves out.
func (g *front) checkMove(a *Action) Refusal {
	u := &g.s.units[a.Block]
	if a.Mode == 0 && a.Route.Len() == 1 {
		return g.findRoute(a)
	}
	first := refuse(WrongMode)
	m := march{g: g}
	for mode := board.ByLand; mode <= board.ByAir; mode++ {
		if a.Mode != 0 && a.Mode != mode || !m.plan(u, mode) {
			continue
		}
		t, r := m.follow(a.Route)
		if r.OK() {
			r = g.forsakes(a.Block, &m, &t).refusal(DutyForsaken)
		}
		if r.OK() {
			a.Mode = mode
			return r
		}
		if first.Code == WrongMode || first.Code == NotByLand || first.Code == NotAlongShore {
			first = r
			first.Mode = mode
		}
	}
	return first
}

func (g *front) findRoute(a *Action) Refusal {
	u, goal := &g.s.units[a.Block], a.Route[0]
	g.moves(a.Block, func(mode board.Mode, t trip) bool {
		if t.end() == goal {
			a.Mode, a.Route = mode, t.route
		}
		return a.Mode == 0
	})
	switch {
	case a.Mode != 0:
		return Refusal{}
	case g.reach(u).Has(goal):
		return g.s.duties().refusal(DutyForsaken)
	}
	return g.obstacle(u, goal)
}

// reach returns where a block could end a move, duties apart.
func (g *front) reach(u *unit) (ends board.AreaSet) {
	m := march{g: g}
	note := func(t trip) bool { ends.Add(t.end()); return true }
	for mode := board.ByLand; mode <= board.ByAir; mode++ {
		if m.plan(u, mode) {
			m.walk(board.AreaSet{}, note)
			m.hasten(ends, note)
		}
	}
	return ends
}

func (s *State) reach(id BlockID, t board.UnitType, atWar bool) board.AreaSet {
	u := s.units[id]
	if u.area == 0 || u.side == board.Neutral || t == 0 || t >= board.Convoy {
		return board.AreaSet{}
	}
	if s.turn.who != 0 {
		fresh := *s
		fresh.turn = turn{}
		return fresh.reach(id, t, atWar)
	}
	u.typ = t
	x := s.stanceOf(u.side)
	if atWar {
		x.enemies = s.opponents(u.side)
	}
	g := s.frontOf(u.side, x)
	if g.trapsConvoy(&u) {
		return board.AreaSet{}
	}
	return g.reach(&u)
}

func (s *State) journey(a Action) Journey {
	_ = s.vet(&a) // it is legal; this fills in a route left out
	u := &s.units[a.Block]
	if a.Verb == Rebase {
		mode, t := s.rebaseRoute(u, a.Area)
		return Journey{Mode: mode, Route: t.route, Points: int(t.points)}
	}
	if a.Verb != Move {
		return Journey{}
	}
	g := s.moverFront(s.stanceOf(s.turn.who))
	m := march{g: &g}
	m.plan(u, a.Mode)
	t, _ := m.follow(a.Route)
	j := Journey{
		Mode: a.Mode, Route: a.Route, Points: int(t.points), Strategic: int(t.points) > m.speed,
		Aggresses: m.aggresses(&t), Engages: g.foes.Has(t.end()), Invades: t.invades, Border: t.entry,
	}
	if j.Border == 0 {
		j.Border = t.exit
	}
	if j.Border != 0 {
		j.Crossed, j.Limit = g.crossed(j.Border), g.limit(j.Border, t.invades)
	}
	return j
}

func (s *State) playMovement(a *Action, log *Events) {
	switch a.Verb {
	case Done:
		s.agenda.pop()
		s.tell(log, Event{Kind: MovementEnded, Faction: s.turn.who, Count: s.turn.commandsLeft()})
		s.completeInterventions(log)
	case ClaimBomb:
		s.win(AtomicVictory, 1<<s.turn.who, log)
	case Select:
		s.turn.selected = a.Block
	case Move:
		s.move(a, log)
	default:
		s.declare(a, log)
	}
}

func (s *State) move(a *Action, log *Events) {
	turn, u := &s.turn, &s.units[a.Block]
	g := s.moverFront(s.stanceOf(turn.who))
	m := march{g: &g}
	m.plan(u, a.Mode)
	t := trip{route: a.Route, steps: uint8(a.Route.Len())}
	m.finish(&t)
	end := t.end()
	turn.cross(turn.who, t.exit)
	turn.cross(turn.who, t.entry)
	turn.owed &^= m.meets(&t, turn.owed)
	if g.foes.Or(g.hostile).Without(g.mine).Has(end) {
		turn.aggressed.Add(end)
	}
	turn.legs[turn.moved] = leg{origin: u.area, route: a.Route, engaged: g.foes.Has(end)}
	turn.moved++
	turn.selected = 0
	s.relocate(a.Block, end)
	u.leg = turn.moved
	s.tellBlock(log, a.Block, Event{Kind: BlockMoved, From: m.origin, Route: a.Route})
	if t.invades {
		u.flags |= invader
		s.whisper(log, Event{Kind: Invaded, Faction: turn.who, Block: a.Block, Area: end})
	}
	if s.provokesUSA(turn.who, a.Route) {
		s.agenda.next(step{kind: lapseStep})
		s.provokeUSA(log)
	}
}
