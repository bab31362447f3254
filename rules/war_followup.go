package rules

import "triumph/rules/board"

// suppose returns the mover's stance and duties after a declaration. A protector is taken to stand firm.
func (s *State) suppose(a *Action) (stance, dutySet) {
	return s.supposeAfter(s.stanceOf(s.turn.who), s.duties(), a)
}

func (s *State) supposeAfter(x stance, need dutySet, a *Action) (stance, dutySet) {
	victim := a.Faction
	switch a.Verb {
	case SneakAttack:
		x.sneak = victim
	case Violate, ForeignViolate:
		if x.empireJoins = s.bringsInEmpire(a.Nation); a.Nation == s.b.Empire().Nation {
			break
		}
		x.armed = x.armed.Or(s.b.Nation(a.Nation).Areas)
		if s.nations[a.Nation].neutral() {
			x.garrisons = s.garrisons(a.Nation)
		}
		if s.byProxy(a) {
			x.byProxy.Add(a.Nation)
		} else {
			victim = s.warringProtector(a.Nation, s.turn.who)
		}
	case Partition:
		x.armed = x.armed.Or(s.b.Nation(a.Nation).Areas)
	case Intervene:
		x.intervening.Add(a.Nation)
	}
	if victim != 0 && !x.enemies.Has(victim) {
		x.enemies.Add(victim)
		need |= dutyTo(victim)
	}
	return x, need | dutyIn(a.Nation)
}

// canFollowUp reports whether all the duties could be met after a declaration (15.21).
// A war may have no front until further declarations open one; only those are then legal.
func (s *State) canFollowUp(a *Action) bool {
	x, need := s.suppose(a)
	if s.couldMeet(x, need) {
		return true
	}
	war := a.Verb == DeclareWar || a.Verb == SneakAttack
	if a.Verb == Violate || a.Verb == ForeignViolate || !war && !s.awaitsDeclaration() {
		return false
	}
	near := s.strikingRange()
	if s.minorOpensFront(x, need, near, minorsPerTurn) {
		return true
	}
	for other := range (s.rivals(s.turn.who) &^ x.enemies).All() {
		if !s.checkWarOn(other).OK() || !near.Meets(s.index.land[other].Or(s.index.occupied[other])) {
			continue
		}
		both, duties := s.supposeAfter(x, need, &Action{Verb: DeclareWar, Faction: other})
		if s.couldMeet(both, duties) || s.minorOpensFront(both, duties, near, minorsPerTurn) {
			return true
		}
	}
	return false
}

func (s *State) couldMeet(x stance, need dutySet) bool {
	g := s.moverFront(x)
	return g.canMeet(need, s.turn.commandsLeft(), blockSet{})
}

// awaitsDeclaration reports whether the mover has declared a war that has no front yet.
func (s *State) awaitsDeclaration() bool {
	return s.turn.moved == 0 && s.turn.owed.factions() != 0 && !s.couldMeet(s.stanceOf(s.turn.who), s.duties())
}

// strikingRange returns the areas that are near enough to the mover's blocks to be attacked this turn.
func (s *State) strikingRange() (near board.AreaSet) {
	for a := range s.presence(s.turn.who).All() {
		near = near.Or(s.b.Within(a, topSpeed))
	}
	return near
}

// minorsPerTurn is how many armed minors a look-ahead may enter to find its fronts: one for each war.
const minorsPerTurn = board.MaxFactions - 1

// minorOpensFront reports whether the duties could be met after declarations that may
// themselves have to wait for a war: on so many armed minors, and on a neutral power (15.422, 15.423, 8.46).
func (s *State) minorOpensFront(x stance, need dutySet, near board.AreaSet, minors int) bool {
	if s.phase == WinterPhase {
		near = near.And(s.winterLand())
	}
	opens := func(v Verb, n board.NationID) bool {
		after, duties := s.supposeAfter(x, need, &Action{Verb: v, Nation: n})
		return s.couldMeet(after, duties) || v != ForeignViolate && s.minorOpensFront(after, duties, near, minors-1)
	}
	armed := union(s.index.armed[:], s.factions()).Without(x.armed).And(s.index.land[0])
	for id := range s.nationsOf(armed.And(near)).All() {
		if minors == 0 || x.intervening.Has(id) {
			continue
		}
		join := Partition
		if s.indivisible(id) {
			join = ForeignViolate
		}
		if opens(join, id) || s.anyArmMayIntervene(id, x.enemies) && opens(Intervene, id) {
			return true
		}
	}
	if e := s.b.Empire(); x.enemies.Has(e.Faction) && s.empireNeutral() && s.phase != WinterPhase {
		return opens(ForeignViolate, e.Nation)
	}
	usa := s.b.USA()
	return s.turn.who == usa.Violator && x.enemies.Has(usa.Faction) && !s.usaJoined() &&
		near.Meets(s.b.Nation(usa.Nation).Areas) && opens(ForeignViolate, usa.Nation)
}

// nationsOf returns the nations to which some areas of land belong.
func (s *State) nationsOf(land board.AreaSet) (nations board.NationSet) {
	for a := range land.All() {
		nations.Add(s.b.Area(a).Nation)
	}
	return nations
}
