package rules

import "triumph/rules/board"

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
	case g.redeploys && s.armOf(u) == proxyArm:
		return refuse(RedeployOnly)
	case g.trapsConvoy(u):
		return refuse(ConvoyEngaged).at(u.area)
	}
	return Refusal{}
}

// trapsConvoy reports whether a block is a convoy in a sea battle, which it cannot leave (11.22, 12.72).
func (g *front) trapsConvoy(u *unit) bool {
	return g.enemySeas.And(g.foes).Has(u.area) && g.s.isGround(u) && g.s.armOf(u) == mainArm &&
		!g.s.standoffs.Has(u.area)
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
	if s.hasRisings(g.who) {
		buf = g.listRisings(buf)
	}
	if s.openDuties() == 0 {
		if s.checkRecruiting().OK() {
			buf = append(buf, Action{Verb: Recruit})
		}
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
	case Militarize, Raise:
		g := s.moverFront(s.stanceOf(s.turn.who))
		return g.checkRising(a)
	case Recruit:
		return s.checkRecruit(a)
	case DeclareWar, SneakAttack, Violate, ForeignViolate, Partition, Intervene:
		return s.checkDeclaration(a)
	default:
		panic(unhandled(a.Verb))
	}
}

func (g *front) checkSelect(id BlockID) Refusal {
	u, spare := &g.s.units[id], g.canSpare(id)
	if spare && g.hasQuietStep(u, g.quiet(g.s.armOf(u))) || g.canMove(id, spare) {
		return Refusal{}
	}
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
			r = g.dutiesLostBy(a.Block, &m, &t).refusal(DutyForsaken)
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
			m.walkStrategic(ends, note)
		}
	}
	return ends
}

func (s *State) reach(id BlockID, t board.UnitType, atWar bool) board.AreaSet {
	u := s.units[id]
	if u.area == 0 || u.side == board.Neutral || !s.index.types.Has(t) {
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
	_ = s.checkAndComplete(&a) // it is legal; this fills in a route left out
	u := &s.units[a.Block]
	if a.Verb == Rebase {
		mode, t := s.rebaseRoute(u, a.Area)
		return Journey{Mode: mode, Route: t.route, Points: int(t.points)}
	}
	if a.Verb != Move {
		return Journey{}
	}
	g := s.moverFront(s.stanceOf(s.turn.who))
	m := march{g: g}
	m.plan(u, a.Mode)
	t, _ := m.follow(a.Route)
	j := Journey{
		Mode: a.Mode, Route: a.Route, Points: int(t.points), Strategic: int(t.points) > m.speed,
		Aggresses: m.aggresses(&t), Engages: m.zones().foes.Has(t.end()), Invades: t.invades, Border: t.entry,
	}
	entry := m.entry(&t)
	j.Violates, j.Intrudes = board.FactionSet(entry.violates), entry.intrudes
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
		s.endMovement(log)
	case Recruit:
		s.recruit(log)
	case Militarize, Raise:
		s.rise(a, log)
	case ClaimBomb:
		s.win(AtomicVictory, 1<<s.turn.who, log)
	case Select:
		s.turn.selected = a.Block
	case Move:
		s.move(a, log)
	case DeclareWar, SneakAttack, Violate, ForeignViolate, Partition, Intervene:
		s.declare(a, log)
	default:
		panic(unhandled(a.Verb))
	}
}

func (s *State) endMovement(log *Events) {
	s.agenda.pop()
	s.tell(log, Event{Kind: MovementEnded, Faction: s.turn.who, Count: s.turn.commandsLeft()})
	s.completeInterventions(log)
}

func (s *State) move(a *Action, log *Events) {
	turn, u := &s.turn, &s.units[a.Block]
	g := s.moverFront(s.stanceOf(turn.who))
	m := march{g: g}
	m.plan(u, a.Mode)
	t := trip{route: a.Route, steps: uint8(a.Route.Len())}
	m.finish(&t)
	z, end, entry := m.zones(), t.end(), m.entry(&t)
	turn.cross(turn.who, t.exit)
	turn.cross(turn.who, t.entry)
	turn.owed &^= m.meets(&t, turn.owed)
	if z.foes.Or(z.hostile).Without(g.mine).Has(end) {
		turn.aggressed.Add(end)
	}
	turn.legs[turn.moved] = leg{
		origin: u.area, route: a.Route, engaged: z.foes.Has(end), sneaked: s.sneakTargets().Has(end),
	}
	if z.foes.Has(end) && m.arm == mainArm && s.china().Has(end) {
		s.sides[turn.who].unpeaceful = true // P7.14
	}
	turn.moved++
	turn.selected = 0
	s.relocate(a.Block, end)
	u.leg = turn.moved
	s.tellBlock(log, a.Block, Event{Kind: BlockMoved, From: m.origin, Route: a.Route})
	if t.invades {
		if !m.kind.InvasionAction { // P12.61
			u.flags |= invader
		}
		s.tellPrivately(log, Event{Kind: Invaded, Faction: turn.who, Block: a.Block, Area: end})
	}
	s.enterChina(turn.who, entry, log)
	if s.provokesUSA(turn.who, a.Route) {
		s.agenda.next(step{kind: lapseStep})
		s.provokeUSA(log)
	}
}
