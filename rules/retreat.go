package rules

import (
	"slices"

	"triumph/rules/board"
)

// havens returns the land that a faction may retreat or rebase to: its own, undisputed or only raided (12.63, 13.0).
func (g *front) havens() board.AreaSet {
	land := g.safe
	for a := range g.own.And(g.foes).All() {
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
	sea, came := s.b.Area(to).IsSea(), s.legOf(u)
	switch {
	case g.enemySeas.Has(to) || !sea && !g.own.And(g.open).Has(to):
		return refuse(RetreatNotFriendly)
	case g.allied.Has(to):
		return refuse(AllyPresent).by((s.allies &^ (1 << g.who)).First())
	case s.turn.battled.Has(to) || !sea && !havens.Has(to):
		return refuse(RetreatIntoBattle)
	case u.side != s.turn.who && s.engagedFrom(u.area, to):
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

// engagedFrom reports whether the attacker entered a battle from an area this turn (12.5c).
func (s *State) engagedFrom(battle, from board.AreaID) bool {
	return slices.ContainsFunc(s.turn.legs[:s.turn.moved], func(l leg) bool {
		return l.engaged && l.route.End() == battle && l.route.lastFrom(l.origin) == from
	})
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
		m.disengage(havens)
		m.stop = havens
		if !m.walk(havens, func(t trip) bool { return yield(mode, t) }) {
			return
		}
	}
}

func (g *front) bases(u *unit, havens board.AreaSet) (bases board.AreaSet) {
	g.rebases(u, havens, func(_ board.Mode, t trip) bool { bases.Add(t.end()); return true })
	return bases
}

// rebaseRoute returns the shortest way to a base; its mode is 0 if there is none.
func (s *State) rebaseRoute(u *unit, to board.AreaID) (by board.Mode, way trip) {
	g := s.frontOf(u.side, s.stanceOf(u.side))
	g.rebases(u, g.havens(), func(mode board.Mode, t trip) bool {
		if t.end() == to {
			by, way = mode, t
		}
		return by == 0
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
	havens := g.havens()
	var bases [board.Convoy]board.AreaSet
	var known board.TypeSet
	for id := range blocks.all() {
		u := &s.units[id]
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
	havens, found := g.havens(), false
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
	switch havens := g.havens(); {
	case a.Verb == Retreat:
		return g.checkRetreat(u, a.Area, havens)
	case !s.kind(u).Rebases:
		return refuse(CannotRebase)
	case a.Area == u.area:
		return refuse(AlreadyThere)
	case !havens.Has(a.Area):
		return refuse(RebaseNotFriendly)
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

// rebasers returns the attacker's units that may leave once a battle is resolved (13.12).
func (s *State) rebasers(f board.FactionID, a board.AreaID) (set blockSet) {
	for id := range s.blocksOf(f, a).all() {
		if u := &s.units[id]; s.kind(u).Rebases && !u.is(escaped|bystander) {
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
	if a.Verb == Rebase && log != nil {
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
	s.relocate(a.Block, a.Area)
	if s.turn.active.Has(a.Area) { // 12.63
		u.flags |= bystander
	}
}
