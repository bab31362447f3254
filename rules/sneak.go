package rules

import "triumph/rules/board"

func (s *State) checkSneakAttack(victim board.FactionID) Refusal {
	if f := s.turn.who; !s.b.Faction(f).SneakAttack || s.sides[f].sneaked {
		return refuse(NoSneakAttack)
	}
	return s.checkWarOn(victim)
}

// beginSneakAttack declares the war. Until movement ends, the mover's front keeps the peace at sea (P15.24).
func (s *State) beginSneakAttack(victim board.FactionID, log *Events) {
	s.sides[s.turn.who].sneaked, s.turn.sneak = true, victim
	s.tell(log, Event{Kind: SneakAttackBegan, Faction: s.turn.who, Other: victim})
	s.declareWar(victim, 0, log)
}

// fillInSneak lets the mover pass the victim's seas and straits, where no other enemy bars them.
func (g *front) fillInSneak() {
	s, r, rest := g.s, g.s.b.Regions(), g.enemies&^(1<<g.sneak)
	others := union(s.index.land[:], rest).Or(union(s.index.occupied[:], rest)).Or(union(s.seasHeld[:], rest))
	others = others.Or(g.armed.And(s.index.land[0])).Or(r.China)
	if g.empireJoins && g.sneak != s.b.Empire().Faction {
		others = others.Or(s.empireLand()).Or(s.empireAreas())
	}
	g.slip = g.slip.Or(g.foes.Or(g.hostile).And(r.Seas.Or(g.straits)).Without(others))
	g.enemySeas = g.enemySeas.And(others)
}

// sneakTargets returns the areas that hold the great power blocks of this turn's sneak attack's victim.
func (s *State) sneakTargets() board.AreaSet {
	victim := s.turn.sneak
	if victim == 0 {
		return board.AreaSet{}
	}
	return s.index.occupied[victim].Without(s.china()).Or(s.index.foreign[victim])
}

// flies reports whether a block is an air force or a carrier.
func (s *State) flies(u *unit) bool { return s.kind(u).Class == board.AirClass || s.kind(u).Strike > 0 }

// nextSneakFire opens the free shots in the next battle with the victim, before any battle is fought.
func (s *State) nextSneakFire(log *Events) {
	t := &s.turn
	a := t.sneakFires.First()
	if a == 0 {
		return
	}
	t.sneakFires.Remove(a)
	s.battle = battle{area: a, targets: [board.Neutral]board.FactionID{t.sneak}, sneakFire: true}
	s.openBattle()
	for id := range s.fighters(t.sneak).all() {
		if u := &s.units[id]; s.armOf(u) == proxyArm {
			u.flags &^= fighting
		}
	}
	s.tell(log, Event{Kind: SneakFireBegan, Faction: t.who, Other: t.sneak, Area: a})
	fire := step{kind: stepKind(SneakFire), who: t.who, other: t.sneak, area: a}
	s.agenda.next(ask(JoinBattle, t.who).at(a), fire, step{kind: endBattleStep}, step{kind: sneakStep})
}

// sneakers returns the blocks that may still take their free shot.
func (s *State) sneakers() (set blockSet) {
	for id := range s.fighters(s.turn.who).all() {
		if u := &s.units[id]; s.flies(u) && !u.is(acted) && s.victims(u.side) != 0 {
			set.add(id)
		}
	}
	return set
}

func (s *State) listSneakFire(buf []Action) []Action {
	classes := s.classes(s.turn.sneak)
	for id := range s.sneakers().all() {
		buf = s.listShots(id, s.turn.sneak, classes, buf)
	}
	return append(buf, Action{Verb: Done})
}

func (s *State) checkSneakFire(a *Action) Refusal {
	switch {
	case a.Verb == Done:
		return Refusal{}
	case !s.sneakers().has(a.Block):
		return refuse(CannotSneakFire)
	}
	return s.checkFire(&s.units[a.Block], a)
}

// sneakHome returns the way back to the land from which a block engaged the victim, whatever lies on it.
// Its mode is 0 if the block has no such right.
func (s *State) sneakHome(u *unit) (mode board.Mode, t trip) {
	came := s.legOf(u)
	if !came.sneaked || s.b.Area(came.origin).IsSea() {
		return 0, t
	}
	for i := came.route.Len() - 2; i >= 0; i-- {
		t.route[t.steps] = came.route[i]
		t.steps++
	}
	t.route[t.steps] = came.origin
	t.steps++
	for _, a := range t.route[:t.steps] {
		t.points += cost(s.b, a)
	}
	if s.kind(u).Class == board.AirClass {
		return board.ByAir, t
	}
	return board.BySea, t
}
