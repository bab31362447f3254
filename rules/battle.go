package rules

import (
	"math"
	"slices"

	"triumph/rules/board"
)

func (b *battle) defenders() []board.FactionID {
	if n := slices.Index(b.targets[:], 0); n >= 0 {
		return b.targets[:n]
	}
	return b.targets[:]
}

func (s *State) beginBattle(a board.AreaID, log *Events) {
	if s.turn.suppress.Has(a) {
		s.beginSuppression(a, log)
		return
	}
	attacker := s.turn.who
	s.turn.active.Remove(a)
	if s.index.foreign[attacker].Has(a) {
		s.sides[attacker].unpeaceful = true // P7.14
	}
	s.battle = battle{area: a}
	s.battle.bombing = s.untargeted() == 0 && s.bombable(attacker, board.AirForce, s.sides[attacker].enemies).Has(a)
	s.tell(log, Event{Kind: BattleBegan, Faction: attacker, Area: a})
	s.agenda.next(ask(ChooseTargets, attacker).at(a), step{kind: openBattleStep}, step{kind: roundStep},
		ask(RebaseUnits, attacker).at(a), step{kind: endBattleStep})
}

// takesPart reports whether a block can be in the battle in its area. Late arrivals to a raid
// cannot (12.63), nor can a neutral empire's ships (P2.2).
func (s *State) takesPart(u *unit) bool { return !u.is(escaped|bystander) && s.armOf(u) != neutralArm }

// untargeted returns the attacker's enemies in the battle that it has not named.
func (s *State) untargeted() (set board.FactionSet) {
	a := s.battle.area
	for id := range s.blocksIn(a).all() {
		u := &s.units[id]
		if s.takesPart(u) && s.hostile(s.turn.who, u.side, a) && !slices.Contains(s.battle.targets[:], u.side) {
			set.Add(u.side)
		}
	}
	return set
}

func (s *State) waitsForTargets() bool {
	if left := s.untargeted(); left.Len() == 1 && s.battle.targets[0] == 0 {
		s.battle.targets[0] = left.First()
	}
	return s.keepIf(s.untargeted() != 0)
}

func (s *State) target(f board.FactionID, log *Events) {
	s.battle.targets[len(s.battle.defenders())] = f
	s.tell(log, Event{Kind: EnemyTargeted, Faction: s.turn.who, Other: f, Area: s.battle.area})
}

func (s *State) openBattle() {
	for id := range s.blocksIn(s.battle.area).all() {
		u := &s.units[id]
		if s.takesPart(u) && !u.is(waiting) && (u.side == s.turn.who || slices.Contains(s.battle.targets[:], u.side)) {
			u.flags |= fighting
		}
	}
}

func (s *State) fighters(f board.FactionID) blockSet { return s.flagged(f, s.battle.area, fighting) }

// battleOver reports whether one side is gone (12.24). Waiting BattleGroups keep it alive (12.71).
func (s *State) battleOver() bool {
	if s.flagged(s.turn.who, s.battle.area, fighting|waiting).empty() {
		return true
	}
	for _, f := range s.battle.defenders() {
		if !s.fighters(f).empty() {
			return false
		}
	}
	return !s.battle.bombing && !s.bomberReady()
}

// onlyConvoys reports whether nobody is left at sea who could ever fire (12.72).
func (s *State) onlyConvoys() bool {
	for id := range s.blocksIn(s.battle.area).all() {
		if u := &s.units[id]; u.is(fighting|waiting) && s.fightsAs(u.typ, u.area) != board.Convoy {
			return false
		}
	}
	return true
}

// decided reports whether the attacker and its targets have no more to fight about.
func (s *State) decided() bool { return s.battleOver() || s.onlyConvoys() }

// turnOnNextEnemy has an attacker that is still at sea take on the enemy that it did not name (12.1, 12.23).
func (s *State) turnOnNextEnemy(log *Events) {
	a, next := s.battle.area, s.untargeted().First()
	if next != 0 && s.b.Area(a).IsSea() && !s.flagged(s.turn.who, a, fighting|waiting).empty() {
		s.target(next, log)
		s.openBattle()
	}
}

func (s *State) beginRound(log *Events) {
	if s.decided() {
		if s.turnOnNextEnemy(log); s.decided() {
			if s.turn.sneak != 0 { // raiders whose sneak fire won the battle leave while they have their way home
				s.withdrawUnsupported(s.turn.who, s.battle.area)
			}
			return
		}
	}
	b, attacker := &s.battle, s.turn.who
	if b.round < math.MaxUint8 {
		b.round++
	}
	b.firing, b.opened, b.asked = board.Fortress, false, 0
	for id := range s.blocksIn(b.area).all() {
		s.units[id].flags &^= acted
	}
	s.tell(log, Event{Kind: RoundBegan, Area: b.area, Count: int(b.round)})
	s.agenda.next(ask(JoinBattle, attacker).at(b.area), ask(CombatAction, attacker).at(b.area),
		step{kind: roundEndStep})
}

// group returns the waiting blocks that came the same way as one (11.53).
func (s *State) group(id BlockID) (set blockSet) {
	way := s.legOf(&s.units[id])
	for other := range s.flagged(s.turn.who, s.battle.area, waiting).all() {
		if s.legOf(&s.units[other]) == way {
			set.add(other)
		}
	}
	return set
}

// groupLeaders returns one block of each waiting BattleGroup.
func (s *State) groupLeaders() (leaders blockSet) {
	left := s.flagged(s.turn.who, s.battle.area, waiting)
	for !left.empty() {
		leaders.add(left.first())
		left = left.without(s.group(left.first()))
	}
	return leaders
}

func (s *State) waitsForGroup(log *Events) bool {
	leaders := s.groupLeaders()
	if leaders.len() == 1 {
		s.joinGroup(leaders.first(), log)
		return false
	}
	return s.keepIf(!leaders.empty())
}

func (s *State) joinGroup(leader BlockID, log *Events) {
	s.agenda.pop()
	group := s.group(leader)
	from := s.legOf(&s.units[leader]).origin
	s.tell(log, Event{Kind: GroupJoined, Faction: s.turn.who, Area: s.battle.area, From: from, Count: group.len()})
	for id := range group.all() {
		s.units[id].flags ^= waiting | fighting
		s.show(id, log)
	}
}

// ranks is, for each faction in the battle, the steps of a round in which it has units.
type ranks struct {
	present, ready [board.Neutral + 1]board.TypeSet
	byProxy        [board.Neutral + 1]board.TypeSet // those where only its proxy's have yet to act
	landed         board.TypeSet                    // the attacker's invaders that get no action
}

func (s *State) ranks() (r ranks) {
	for id := range s.blocksIn(s.battle.area).all() {
		u := &s.units[id]
		if !u.is(fighting) {
			continue
		}
		t := s.stepOf(u)
		switch r.present[u.side].Add(t); {
		case u.is(acted):
		case s.disrupted(u):
			r.landed.Add(t)
		case s.armOf(u) != proxyArm:
			r.ready[u.side].Add(t)
			r.byProxy[u.side].Remove(t)
		case !r.ready[u.side].Has(t):
			r.ready[u.side].Add(t)
			r.byProxy[u.side].Add(t)
		}
	}
	return r
}

// stepOf returns the type in whose step of a round a block acts (P3.14).
func (s *State) stepOf(u *unit) board.UnitType { return s.b.Unit(s.fightsAs(u.typ, u.area)).ActsWith }

// disrupted reports whether a block has landed this turn, and so has no action (12.61).
func (s *State) disrupted(u *unit) bool {
	return u.is(invader) && s.tech(u.side, board.InvasionAction, u.typ) == nil
}

// boardHas reports whether any technology has an effect on a type.
func (s *State) boardHas(effect board.TechEffect, t board.UnitType) bool {
	return techFor(s.b, 1<<(len(s.b.Techs())+1)-2, effect, t) != nil
}

// waitsForAction goes down the unit types, and asks whoever acts next (12.3).
func (s *State) waitsForAction(t *step, log *Events) bool {
	if s.battleOver() {
		return s.keepIf(false)
	}
	b, r := &s.battle, s.ranks()
	for ; b.firing < board.Convoy; b.firing, b.opened, b.asked = b.firing+1, false, 0 {
		if f := s.revealer(&r); f != 0 {
			s.agenda.next(ask(RevealTech, f).at(b.area))
			return false
		}
		b.opened = true
		switch f := s.nextToAct(&r); f {
		case 0:
		case board.Neutral:
			s.fireFortress(log)
			return false
		default:
			t.who = f
			return true
		}
	}
	return s.keepIf(false)
}

// revealer returns who may next reveal a technology before a type acts, or 0.
// The window opens where first fire could matter: both sides have the type (9.3).
func (s *State) revealer(r *ranks) board.FactionID {
	b, attacker := &s.battle, s.turn.who
	if b.opened || !r.present[attacker].Has(b.firing) {
		return 0
	}
	var next board.FactionID
	contested := false
	for _, f := range slices.Backward(b.defenders()) {
		if r.present[f].Has(b.firing) && f != board.Neutral {
			if contested = true; s.sides[f].vaultSize > 0 && !b.asked.Has(f) {
				next = f
			}
		}
	}
	if s.sides[attacker].vaultSize > 0 && !b.asked.Has(attacker) {
		next = attacker
	}
	switch {
	case contested && s.boardHas(board.FirstFire, b.firing):
		return next
	case next == attacker && r.landed.Has(b.firing) && s.boardHas(board.InvasionAction, b.firing): // P12.61
		return attacker
	}
	return 0
}

// advantages counts a faction's first fire against another, in the present step. A proxy has none (12.3, P12.75).
func (s *State) advantages(r *ranks, f, against board.FactionID) (n int) {
	typ := s.battle.firing
	if r.byProxy[f].Has(typ) {
		return 0
	}
	return s.edge(typ, f, against, f == s.turn.who && s.turn.surprise)
}

// edge counts the advantages of a great power's units of a type.
func (s *State) edge(typ board.UnitType, f, against board.FactionID, surprise bool) (n int) {
	if surprise {
		n++
	}
	optics := typ == board.Fleet && s.b.Power(s.b.Faction(f).GreatPower).Optics
	if s.tech(f, board.FirstFire, typ) != nil || optics && s.tech(against, board.FirstFire, typ) == nil {
		n++
	}
	return n
}

// nextToAct returns the faction whose unit of the present type acts next, or 0 (12.3).
func (s *State) nextToAct(r *ranks) board.FactionID {
	typ, attacker := s.battle.firing, s.turn.who
	ready := r.ready[attacker].Has(typ)
	for _, f := range s.battle.defenders() {
		if r.ready[f].Has(typ) && (!ready || s.advantages(r, attacker, f) <= s.advantages(r, f, attacker)) {
			return f
		}
	}
	if ready {
		return attacker
	}
	return 0
}

// endRound schedules what follows a round. The attacker goes first at each step (12.22, 12.23).
func (s *State) endRound() {
	b := &s.battle
	b.firing, b.opened, b.asked = 0, false, 0
	var room [board.Neutral + 1]board.FactionID
	sides := append(append(room[:0], s.turn.who), b.defenders()...)
	sides = slices.DeleteFunc(sides, func(f board.FactionID) bool { return f == board.Neutral })
	if s.b.Area(b.area).IsSea() {
		s.agenda.next(step{kind: roundStep})
		s.agenda.inTurn(sides, ask(EscapeSubs, 0).at(b.area))
		s.agenda.inTurn(sides, step{kind: airHomeStep})
		return
	}
	if i := slices.Index(sides, s.areas[b.area].control); i >= 0 { // the owner leaves last (12.52)
		owner := sides[i]
		sides = append(slices.Delete(sides, i, i+1), owner)
	}
	s.agenda.inTurn(sides, step{kind: unsupportedStep, area: b.area})
}

// sendAirHome makes the air forces that have acted at sea rebase (13.2).
func (s *State) sendAirHome(f board.FactionID) {
	var air blockSet
	for id := range s.flagged(f, s.battle.area, acted).all() {
		if s.units[id].typ == board.AirForce {
			air.add(id)
		}
	}
	s.forceOut(f, s.battle.area, air)
}

func (s *State) escapers(f board.FactionID) (subs blockSet) {
	for id := range s.fighters(f).all() {
		if s.kind(&s.units[id]).Escapes {
			subs.add(id)
		}
	}
	return subs
}

// waitsForEscape asks for as long as the submarines have an enemy in their sea, in this battle or not (12.73).
func (s *State) waitsForEscape(t *step, log *Events) bool {
	if !s.escapers(t.who).empty() && s.foes(t.who).Has(t.area) {
		return true
	}
	s.submerge(s.agenda.pop().who, log)
	return false
}

func (s *State) escape(id BlockID, log *Events) {
	s.units[id].flags &^= fighting | acted
	s.setEscaped(id, true)
	s.tellBlock(log, id, Event{Kind: SubEscaped})
}

// submerge turns a faction's escaping subs face down together (12.73).
func (s *State) submerge(f board.FactionID, log *Events) {
	subs := s.flagged(f, s.battle.area, escaped)
	s.hide(subs.and(s.index.faceUp), log)
}

// diveFromOthers sends down the submarines that a battle leaves, with no other warship, among
// an enemy that is not attacking. Nobody could fight that out, and no sea stays disputed (12.1, 12.73).
func (s *State) diveFromOthers(a board.AreaID, log *Events) {
	for _, f := range s.turnOrder() {
		if !s.battles(f).Has(a) {
			continue
		}
		var subs, others blockSet
		for id := range s.blocksOf(f, a).all() {
			switch u := &s.units[id]; {
			case !s.takesPart(u) || s.isGround(u):
			case s.kind(u).Escapes:
				subs.add(id)
			default:
				others.add(id)
			}
		}
		if others.empty() {
			for id := range subs.all() {
				s.escape(id, log)
			}
			s.submerge(f, log)
		}
	}
}

func (s *State) endBattle(log *Events) {
	a, attacker := s.battle.area, s.turn.who
	switch {
	case s.battle.suppression:
		s.endSuppression(log)
		return
	case s.battle.sneakFire: // the blocks stay on show, and groups that have not joined go on waiting
		for id := range s.blocksIn(a).all() {
			s.units[id].flags &^= fighting | acted
		}
		s.battle = battle{}
		return
	case s.b.Area(a).IsSea():
		s.diveFromOthers(a, log)
	}
	for id := range s.blocksIn(a).all() {
		s.units[id].flags &^= fighting | waiting | acted | bystander
	}
	e := Event{Kind: BattleEnded, Faction: attacker, Area: a}
	left := s.occupants(a) & (1<<attacker | board.SetOf(s.battle.defenders()...))
	if left.Len() == 1 && !s.isBattle(a) {
		e.Other = left.First()
	}
	if s.b.Area(a).IsSea() && s.battles(attacker).Has(a) {
		s.standoffs.Add(a)
	}
	s.battle = battle{}
	s.tell(log, e)
	s.settleFaces(a, log)
}
