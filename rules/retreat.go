package rules

import (
	"cmp"

	"triumph/rules/board"
)

// havens returns the land that an arm may retreat or rebase to: its own, undisputed or only raided (12.63, 13.0).
func (g *front) havens(by arm) board.AreaSet {
	z := g.zonesOf(by)
	land := z.safe
	for a := range z.own.And(z.foes).All() {
		if g.s.isRaid(a) {
			land.Add(a)
		}
	}
	return land
}

// checkRetreat applies 12.5 to one step out of a battle.
func (g *front) checkRetreat(u *unit, to board.AreaID, havens board.AreaSet) Refusal {
	s := g.s
	if r := s.checkRetreatStep(u, to); !r.OK() {
		return r
	}
	sea, came, z := s.b.Area(to).IsSea(), s.legOf(u), g.zonesOf(s.armOf(u))
	if s.index.armsDiffer {
		if r := g.whyArmCannotEnter(s.armOf(u), to); !r.OK() {
			return r
		}
	}
	switch {
	case came.engaged && came.origin == 0:
		return refuse(AppearedHere)
	case z.enemySeas.Has(to) || !sea && !z.own.And(z.open).Has(to):
		return refuse(RetreatNotFriendly)
	case z.barred.Has(to):
		return g.whyBarred(s.armOf(u), to)
	case s.kind(u).IslandFort && !s.room(u.side, u.typ).Has(to):
		return refuse(SecondSNLF)
	case s.turn.battled.Has(to) || !sea && !havens.Has(to):
		return refuse(RetreatIntoBattle)
	case s.approaches(u).Has(to):
		return refuse(RetreatTowardsAttack)
	case came.engaged && came.route.lastFrom(came.origin) != to:
		return Refusal{Code: RetreatTheWayItCame, From: came.route.lastFrom(came.origin)}
	case !s.isGround(u):
		return Refusal{}
	case sea && !g.mine.Has(to):
		return refuse(RetreatToEmptySea)
	}
	if border := s.b.Between(u.area, to); g.crossed(border) >= g.limit(border, false) {
		return Refusal{Code: BorderFull, From: u.area}.count(g.crossed(border), g.limit(border, false))
	}
	return Refusal{}
}

func (s *State) checkRetreatStep(u *unit, to board.AreaID) Refusal {
	switch from := s.b.Area(u.area); {
	case u.typ == board.Fortress:
		return refuse(Immobile)
	case u.typ == board.AirForce:
		return refuse(AirMustRebase)
	case to == u.area:
		return refuse(AlreadyThere)
	case !from.Adjacent.Has(to):
		return Refusal{Code: NotAdjacent, From: u.area}
	case s.kind(u).Ship && !from.BySea.Or(from.Shore).Has(to):
		return Refusal{Code: NotAlongShore, From: u.area}
	}
	return Refusal{}
}

// rebases yields a block's routes home, a disengaging move at normal speed (13.0), until yield returns false.
func (g *front) rebases(u *unit, havens board.AreaSet, yield func(board.Mode, trip) bool) {
	if !g.s.kind(u).Rebases {
		return
	}
	m := march{g: g}
	for mode := board.ByLand; mode <= board.ByAir; mode++ {
		if !m.ways(u, mode) {
			continue
		}
		if m.rebase(u, havens); !m.stop.Empty() && !m.walk(m.stop, func(t trip) bool { return yield(mode, t) }) {
			return
		}
	}
	if mode, t := g.s.sneakHome(u); mode != 0 && havens.Has(t.end()) {
		yield(mode, t)
	}
}

// rebase sets up a march as a rebase. Where the board says so, one out of a battle that goes on is a
// retreat too (P13.0).
func (m *march) rebase(u *unit, havens board.AreaSet) {
	s := m.g.s
	m.disengage(havens)
	if m.stop = havens; !s.b.Switches().RebaseAsRetreat || !m.zones().foes.Has(u.area) {
		return
	}
	approaches := s.approaches(u)
	m.stop = m.stop.Without(s.turn.battled).Without(approaches)
	if m.first = m.first.Without(approaches); !m.kind.PassesEnemies {
		m.first = m.first.Without(s.turn.battled)
	}
	if came := s.legOf(u); came.engaged {
		m.first = m.first.And(board.Areas(came.route.lastFrom(came.origin)))
	}
}

// approaches returns the areas from which the attacker engaged a defending block (12.5c).
func (s *State) approaches(u *unit) (from board.AreaSet) {
	for _, l := range s.turn.legs[:s.turn.moved] {
		if u.side != s.turn.who && l.engaged && l.origin != 0 && l.route.End() == u.area {
			from.Add(l.route.lastFrom(l.origin))
		}
	}
	return from
}

func (g *front) bases(u *unit, havens board.AreaSet) (bases board.AreaSet) {
	g.rebases(u, havens, func(_ board.Mode, t trip) bool { bases.Add(t.end()); return true })
	return bases
}

// rebaseRoute returns the shortest way to a base, keeping out of China if entering would be
// an intrusion (P16.31). Its mode is 0 if there is none.
func (s *State) rebaseRoute(u *unit, to board.AreaID) (by board.Mode, way trip) {
	g := s.frontOf(u.side, s.stanceOf(u.side))
	g.rebases(u, g.havens(s.armOf(u)), func(mode board.Mode, t trip) bool {
		if t.end() != to {
			return true
		}
		intrudes := s.entryAlong(u, t.route).intrudes
		if by == 0 || !intrudes {
			by, way = mode, t
		}
		return intrudes
	})
	return by, way
}

// listExits lists where some blocks of one faction and area may rebase and, if asked, retreat.
func (s *State) listExits(blocks blockSet, retreats bool, buf []Action) []Action {
	if blocks.empty() {
		return buf
	}
	f := s.units[blocks.first()].side
	g := s.frontOf(f, s.stanceOf(f))
	havens, alike := g.havens(mainArm), !s.b.Switches().RebaseAsRetreat && !s.index.armsDiffer
	var bases [typeEnd]board.AreaSet
	var known board.TypeSet
	for id := range blocks.all() {
		u := &s.units[id]
		if !alike {
			havens, known = g.havens(s.armOf(u)), 0
		}
		for to := range s.b.Area(u.area).Adjacent.And(havens.Or(s.b.Regions().Seas)).All() {
			if retreats && g.checkRetreat(u, to, havens).OK() {
				buf = append(buf, Action{Verb: Retreat, Block: id, Area: to})
			}
		}
		if !known.Has(u.typ) {
			known.Add(u.typ)
			bases[u.typ] = g.bases(u, havens)
		}
		buf = listAreas(buf, Action{Verb: Rebase, Block: id}, bases[u.typ])
	}
	return buf
}

func (s *State) canExit(id BlockID) bool {
	u := &s.units[id]
	g := s.frontOf(u.side, s.stanceOf(u.side))
	havens, found := g.havens(s.armOf(u)), false
	g.rebases(u, havens, func(board.Mode, trip) bool { found = true; return false })
	for to := range s.b.Area(u.area).Adjacent.All() {
		found = found || g.checkRetreat(u, to, havens).OK()
	}
	return found
}

func (s *State) checkExit(a *Action) Refusal {
	u := &s.units[a.Block]
	if a.Verb == Rebase {
		if mode, _ := s.rebaseRoute(u, a.Area); mode != 0 {
			return Refusal{}
		}
	}
	g := s.frontOf(u.side, s.stanceOf(u.side))
	switch havens := g.havens(s.armOf(u)); {
	case a.Verb == Retreat:
		return g.checkRetreat(u, a.Area, havens)
	case !s.kind(u).Rebases:
		return refuse(CannotRebase)
	case a.Area == u.area:
		return refuse(AlreadyThere)
	case !havens.Has(a.Area):
		return cmp.Or(g.whyArmCannotEnter(s.armOf(u), a.Area), refuse(RebaseNotFriendly))
	default:
		return g.rebaseObstacle(u, a.Area, havens)
	}
}

// rebaseObstacle explains why a friendly base is out of reach.
func (g *front) rebaseObstacle(u *unit, goal board.AreaID, havens board.AreaSet) Refusal {
	mode := board.BySea
	if u.typ == board.AirForce {
		mode = board.ByAir
	}
	m := march{g: g}
	m.ways(u, mode)
	m.disengage(havens)
	m.stop = havens
	if !m.walk(board.Areas(goal), func(t trip) bool { return t.end() != goal }) { // only the rules of retreat bar it
		return g.s.whyNoRebase(u, goal)
	}
	route, points := m.nearest(goal, false)
	if points == 0 {
		return Refusal{Code: NoWayThere, From: u.area}
	}
	if points <= m.speed {
		if _, r := m.follow(route); !r.OK() {
			return r
		}
	}
	return Refusal{Code: TooFar, Mode: mode}.count(points, m.speed)
}

// whyNoRebase names the rule of retreat that bars a rebase within range (P13.0).
func (s *State) whyNoRebase(u *unit, goal board.AreaID) Refusal {
	switch came := s.legOf(u); {
	case s.turn.battled.Has(goal):
		return refuse(RetreatIntoBattle)
	case came.engaged:
		return Refusal{Code: RetreatTheWayItCame, From: came.route.lastFrom(came.origin)}
	case !s.approaches(u).Empty():
		return refuse(RetreatTowardsAttack).at(s.approaches(u).First())
	}
	return refuse(RetreatIntoBattle).at(s.turn.battled.And(s.b.Area(u.area).Adjacent).First())
}

// rebasers returns the attacker's units that may leave once a battle is resolved (13.12).
func (s *State) rebasers(f board.FactionID, a board.AreaID) (set blockSet) {
	for id := range s.blocksOf(f, a).all() {
		if u := &s.units[id]; s.kind(u).Rebases && s.takesPart(u) {
			set.add(id)
		}
	}
	return set
}

func (s *State) checkOptionalRebase(t *step, a *Action) Refusal {
	switch {
	case a.Verb == Done:
		return Refusal{}
	case s.units[a.Block].area != t.area:
		return refuse(NotInBattle).at(t.area)
	case !s.rebasers(t.who, t.area).has(a.Block):
		return refuse(CannotRebase)
	}
	return s.checkExit(a)
}

// waitsForWithdrawal eliminates the units that must leave and cannot (12.52), and asks about the rest.
func (s *State) waitsForWithdrawal(t *step, log *Events) bool {
	if t.n == 0 && s.vaultMightSave(t.who, t.area) {
		t.n = 1 // it is asked once
		s.agenda.next(ask(RevealTech, t.who).at(t.area))
		return false
	}
	left := false
	for id := range s.flagged(t.who, t.area, leaving).all() {
		if s.canExit(id) {
			left = true
			continue
		}
		s.tellBlock(log, id, Event{Kind: BlockTrapped})
		s.remove(id)
	}
	return s.keepIf(left)
}

// vaultMightSave reports whether, for all that rivals know, a secret technology
// could bring a base within range of an air force that must leave and has none (9.3).
func (s *State) vaultMightSave(f board.FactionID, a board.AreaID) bool {
	if s.sides[f].vaultSize == 0 || s.tech(f, board.FasterMove, board.AirForce) != nil {
		return false
	}
	for id := range s.flagged(f, a, leaving).all() {
		if u := &s.units[id]; !u.is(faceUp) || u.typ == board.AirForce && !s.canExit(id) {
			return true
		}
	}
	return false
}

func (s *State) exit(a *Action, log *Events) {
	u := &s.units[a.Block]
	e := Event{
		Kind: Retreated, Faction: u.side, Block: a.Block, Power: u.power, Type: u.typ, CV: int(u.cv),
		From: u.area, Area: a.Area, Route: Route{a.Area},
	}
	if a.Verb == Rebase && (log != nil || s.hasProxy(u.side)) {
		_, way := s.rebaseRoute(u, a.Area)
		e.Kind, e.Route = Rebased, way.route
	} else if s.isGround(u) {
		s.turn.cross(u.side, s.b.Between(u.area, a.Area))
	}
	if u.is(faceUp) {
		s.tell(log, e)
	} else {
		s.tellHidingFaces(log, e)
	}
	entry := s.entryAlong(u, e.Route)
	s.relocate(a.Block, a.Area)
	s.enterChina(u.side, entry, log)
	if s.turn.active.Has(a.Area) { // 12.63
		u.flags |= bystander
	}
}
