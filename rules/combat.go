package rules

import (
	"cmp"

	"triumph/rules/board"
)

// beginCombat ends the movement phase and, in a full turn, opens the combat phase (12.0).
func (s *State) beginCombat(log *Events) {
	t := &s.turn
	clear(t.crossings[:]) // 11.52
	if s.settle(log); t.kind != FullTurn || s.over() {
		return
	}
	s.stage = CombatStage
	// An aggressor still in enemy land after that is in a battle, or is bombing an empty capital (12.62).
	raids := s.index.occupied[t.who].And(s.bombable(t.who, board.AirForce, s.sides[t.who].enemies))
	t.active = t.aggressed.And(s.battles(t.who).Or(raids))
	s.joinClashes()
	s.noteBattles()
	s.standoffs = s.standoffs.Without(t.active)
	s.agenda.next(ask(ChooseBattles, t.who), step{kind: showBattlesStep}, ask(NextBattle, t.who),
		step{kind: withdrawalsStep}, step{kind: defeatsStep})
}

// noteBattles closes the present battles, raids apart, to this turn's retreats (12.5b).
func (s *State) noteBattles() {
	for a := range s.allBattles().Without(s.turn.battled).All() {
		if !s.isRaid(a) {
			s.turn.battled.Add(a)
		}
	}
}

// isRaid reports whether those who dispute a land area have no ground unit there (12.63).
// They lie face up; blocks that stand upright in another's land have already won it.
func (s *State) isRaid(a board.AreaID) bool {
	for f := range (s.occupants(a) & s.rivals(s.areas[a].control)).All() {
		if s.flagged(f, a, faceUp).empty() || s.hasGround(f, a) {
			return false
		}
	}
	return !s.b.Area(a).IsSea()
}

// theatre returns where the attacker may fight: in Winter, only at home (10.4).
func (s *State) theatre() board.AreaSet {
	if s.phase == WinterPhase {
		return s.winterLand()
	}
	return s.b.Regions().Land.Or(s.b.Regions().Seas)
}

func (s *State) optionalBattles() board.AreaSet {
	return s.battles(s.turn.who).Without(s.turn.active).And(s.theatre())
}

func (s *State) mayChooseBattles() bool {
	f := s.turn.who
	hunts := union(s.index.escapedSubs[:], s.sides[f].enemies).And(s.index.occupied[f])
	return !s.optionalBattles().Or(s.suppressible()).Empty() ||
		hunts.Or(s.index.escapedSubs[f].And(s.foes(f))).Meets(s.theatre())
}

func (s *State) listBattleChoices(buf []Action) []Action {
	f := s.turn.who
	buf = listAreas(buf, Action{Verb: Attack}, s.optionalBattles())
	for enemy := range s.sides[f].enemies.All() {
		for area := range s.index.escapedSubs[enemy].All() {
			if a := (Action{Verb: Hunt, Area: area, Faction: enemy}); s.checkBattleChoice(&a).OK() {
				buf = append(buf, a)
			}
		}
	}
	for area := range s.index.escapedSubs[f].And(s.foes(f)).And(s.theatre()).All() {
		buf = listBlocks(buf, Surface, s.flagged(f, area, escaped))
	}
	return s.listSuppressors(buf)
}

func (s *State) checkBattleChoice(a *Action) Refusal {
	f, area := s.turn.who, max(a.Area, s.units[a.Block].area)
	switch {
	case a.Verb == Done:
		return Refusal{}
	case a.Verb == Suppress:
		return unless(s.canSuppress(&s.units[a.Block]), CannotSuppress)
	case a.Verb == Attack && s.turn.active.Has(area):
		return refuse(BattleChosen)
	case a.Verb == Attack && !s.battles(f).Has(area):
		return refuse(NoBattleThere)
	case a.Verb == Hunt && !s.canHunt(a.Faction, area):
		return refuse(NoEscapedSubs)
	case a.Verb == Surface && (!s.units[a.Block].is(escaped) || !s.foes(f).Has(area)):
		return refuse(NothingToSurfaceAt)
	}
	return within(area, unless(s.theatre().Has(area), WinterAtHome))
}

// canHunt reports whether the attacker has more than convoys with an enemy's escaped subs (12.73).
func (s *State) canHunt(enemy board.FactionID, a board.AreaID) bool {
	if !s.sides[s.turn.who].enemies.Has(enemy) || !s.index.escapedSubs[enemy].Has(a) {
		return false
	}
	for id := range s.blocksOf(s.turn.who, a).all() {
		if u := &s.units[id]; !s.isGround(u) && !u.is(escaped) && s.armOf(u) != neutralArm {
			return true
		}
	}
	return false
}

func (s *State) chooseBattle(a *Action, log *Events) {
	area := a.Area
	var subs blockSet
	switch a.Verb {
	case Hunt:
		subs = s.flagged(a.Faction, area, escaped)
	case Surface:
		area = s.units[a.Block].area
		subs.add(a.Block)
	}
	for id := range subs.all() {
		s.setEscaped(id, false)
	}
	if !subs.empty() {
		s.turn.battled.Add(area)
		s.tell(log, Event{
			Kind: SubsReEngaged, Faction: s.turn.who, Other: s.units[subs.first()].side, Area: area, Count: subs.len(),
		})
	}
	s.turn.active.Add(area)
}

// showBattles turns the chosen battles face up, all but the BattleGroups that have yet to join (12.1, 12.71).
func (s *State) showBattles(log *Events) {
	attacker := s.turn.who
	for a := range s.turn.active.All() {
		for id := range s.blocksIn(a).all() {
			switch u := &s.units[id]; {
			case u.is(escaped) || s.armOf(u) == neutralArm || u.side != attacker && !s.hostile(attacker, u.side, a):
			case u.leg != 0 && s.b.Area(a).IsSea() && !s.isGround(u):
				u.flags |= waiting
				s.narrow(id, s.rebasingTypes())
			default:
				s.show(id, log)
			}
		}
	}
	if s.turn.sneakFires = s.turn.active.And(s.sneakTargets()); !s.turn.sneakFires.Empty() {
		s.agenda.next(step{kind: sneakStep})
	}
}

func (s *State) rebasingTypes() (types board.TypeSet) {
	for t := range s.index.types.All() {
		if s.b.Unit(t).Rebases {
			types.Add(t)
		}
	}
	return types
}

// nextBattles returns the battles and suppressions that may come next: the raids, where those come first (P12.2).
func (s *State) nextBattles() board.AreaSet {
	t := &s.turn
	var raids board.AreaSet
	if s.b.Switches().RaidsFirst {
		for a := range t.active.And(s.b.Regions().Land).Without(s.index.land[t.who]).All() {
			if s.index.occupied[t.who].Has(a) && !s.hasGround(t.who, a) {
				raids.Add(a)
			}
		}
	}
	return cmp.Or(raids, t.active.Or(t.suppress))
}

func (s *State) checkNextBattle(a board.AreaID) Refusal {
	switch next := s.nextBattles(); {
	case !s.turn.active.Or(s.turn.suppress).Has(a):
		return refuse(BattleNotChosen)
	case !next.Has(a):
		return Refusal{Code: RaidsFirst, From: next.First()}
	}
	return Refusal{}
}

func (s *State) waitsForNextBattle(log *Events) bool {
	next := s.nextBattles()
	if next.Len() == 1 {
		s.beginBattle(next.First(), log)
		return false
	}
	return s.keepIf(!next.Empty())
}

// unsupported reports whether a faction's blocks in an area are air and naval units that must leave it (12.52).
func (s *State) unsupported(f board.FactionID, a board.AreaID) bool {
	if s.b.Area(a).IsSea() || !s.index.occupied[f].Has(a) || s.hasGround(f, a) {
		return false
	}
	return s.areas[a].control != f || !s.isRaid(a)
}

func (s *State) withdrawUnsupported(f board.FactionID, a board.AreaID) {
	if s.unsupported(f, a) {
		s.forceOut(f, a, s.blocksOf(f, a))
	}
}

func (s *State) forceOut(f board.FactionID, a board.AreaID, blocks blockSet) {
	for id := range blocks.all() {
		s.units[id].flags |= leaving
		s.narrow(id, s.rebasingTypes())
	}
	s.agenda.next(ask(Withdraw, f).at(a))
}

// withdrawEverywhere sends away the next unsupported units, intruders before owners, and then looks again (12.52).
func (s *State) withdrawEverywhere() {
	for _, owners := range [...]bool{false, true} {
		for _, f := range s.turnOrder() {
			areas := s.index.occupied[f].And(s.b.Regions().Land).Without(s.index.land[f])
			if owners {
				areas = s.battles(f).And(s.index.land[f])
			}
			for a := range areas.All() {
				if s.unsupported(f, a) {
					s.agenda.next(step{kind: withdrawalsStep})
					s.withdrawUnsupported(f, a)
					return
				}
			}
		}
	}
}
