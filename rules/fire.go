package rules

import "triumph/rules/board"

// victims returns the factions that one may fire at: defenders fire only at the attacker (12.1).
func (s *State) victims(f board.FactionID) (set board.FactionSet) {
	if f != s.turn.who {
		return 1 << s.turn.who
	}
	for _, g := range s.battle.defenders() {
		if !s.fighters(g).empty() {
			set.Add(g)
		}
	}
	return set
}

func (s *State) classOf(u *unit) board.Class { return s.b.Unit(s.fightsAs(u.typ, u.area)).Class }

// classes returns what a faction has in the battle to be fired at (12.41).
func (s *State) classes(f board.FactionID) (set board.Set[board.Class]) {
	for id := range s.fighters(f).all() {
		set.Add(s.classOf(&s.units[id]))
	}
	return set
}

func (s *State) checkActor(u *unit) Refusal {
	switch b := &s.battle; {
	case u.area != b.area || !u.is(fighting):
		return refuse(NotInBattle).at(b.area)
	case s.fightsAs(u.typ, u.area) == board.Convoy:
		return refuse(ConvoyCannotAct)
	case s.disrupted(u):
		return refuse(InvaderCannotAct)
	case u.is(acted):
		return refuse(AlreadyActed)
	case s.stepOf(u) != b.firing || s.armOf(u) == proxyArm && s.proxyMustWait(u.side):
		return Refusal{Code: NotItsTurn, Type: b.firing}
	}
	return Refusal{}
}

// proxyMustWait reports whether a faction's other units of the present step have first fire, and have
// yet to act (P12.3).
func (s *State) proxyMustWait(f board.FactionID) bool {
	r := s.ranks()
	return s.advantages(&r, f, board.Neutral) > 0
}

// canBomb reports whether a unit is over an enemy's main capital, and is fighting that enemy if it is
// there (12.62, 12.1).
func (s *State) canBomb(u *unit) bool {
	owner := s.areas[u.area].control
	opposed := owner == s.turn.who || u.side == s.turn.who && !s.untargeted().Has(owner)
	return opposed && s.bombable(u.side, u.typ, s.sides[u.side].enemies).Has(u.area)
}

// bomberReady reports whether an attacker that could bomb has yet to act. It may, though the defenders
// are gone (12.62).
func (s *State) bomberReady() bool {
	for id := range s.fighters(s.turn.who).all() {
		if u := &s.units[id]; !u.is(acted) && s.canBomb(u) {
			return true
		}
	}
	return false
}

// canHurt reports whether a unit has anything to fire at with effect; if not, it may hold (12.3).
func (s *State) canHurt(u *unit) bool {
	for f := range s.victims(u.side).All() {
		for class := range s.classes(f).All() {
			if s.shotBy(u, class).Firepower > 0 {
				return true
			}
		}
	}
	return s.canBomb(u)
}

func (s *State) listCombatActions(f board.FactionID, buf []Action) []Action {
	var ready blockSet
	for id := range s.fighters(f).all() {
		if s.checkActor(&s.units[id]).OK() {
			ready.add(id)
		}
	}
	for victim := range s.victims(f).All() {
		classes := s.classes(victim)
		for id := range ready.all() {
			buf = s.listStrikes(id, victim, classes, s.listShots(id, victim, classes, buf))
		}
	}
	for id := range ready.all() {
		if u := &s.units[id]; s.canBomb(u) {
			buf = append(buf, Action{Verb: Bomb, Block: id})
		} else if !s.canHurt(u) {
			buf = append(buf, Action{Verb: Hold, Block: id})
		}
	}
	return s.listExits(ready, true, buf)
}

// ships are the classes that strikes and kamikaze are aimed at (12.74, P12.75).
const ships board.Set[board.Class] = 1<<board.NavalClass | 1<<board.ConvoyClass

func (s *State) canKamikaze(u *unit) bool { return s.b.Power(u.power).Kamikaze > 0 && s.flies(u) }

func (s *State) listShots(id BlockID, victim board.FactionID, classes board.Set[board.Class], buf []Action) []Action {
	for class := range classes.All() {
		buf = append(buf, Action{Verb: Fire, Block: id, Class: class, Faction: victim})
		if ships.Has(class) && s.canKamikaze(&s.units[id]) {
			buf = append(buf, Action{Verb: Kamikaze, Block: id, Class: class, Faction: victim})
		}
	}
	return buf
}

func (s *State) listStrikes(id BlockID, victim board.FactionID, classes board.Set[board.Class], buf []Action) []Action {
	if s.kind(&s.units[id]).Strike == 0 || classes&ships == 0 || !s.canExit(id) {
		return buf
	}
	if classes.Has(board.NavalClass) {
		buf = append(buf, Action{Verb: Strike, Block: id, Faction: victim})
	}
	if classes.Has(board.ConvoyClass) {
		buf = append(buf, Action{Verb: Strike, Block: id, Class: board.ConvoyClass, Faction: victim})
	}
	return buf
}

// checkFire checks Fire and Kamikaze for a block that may act.
func (s *State) checkFire(u *unit, a *Action) Refusal {
	if a.Verb == Kamikaze && (!s.canKamikaze(u) || !ships.Has(a.Class)) {
		return refuse(NoKamikaze)
	}
	return s.checkShot(u, a, a.Class)
}

func (s *State) checkCombatAction(a *Action) Refusal {
	u := &s.units[a.Block]
	if r := s.checkActor(u); !r.OK() {
		return r
	}
	switch a.Verb {
	case Fire, Kamikaze:
		return s.checkFire(u, a)
	case Strike:
		if fill(&a.Class, board.NavalClass); s.kind(u).Strike == 0 || !ships.Has(a.Class) {
			return refuse(NoStrike)
		}
		if r := s.checkShot(u, a, a.Class); !r.OK() {
			return r
		}
		return within(u.area, unless(s.canExit(a.Block), Hemmed))
	case Bomb:
		return unless(s.canBomb(u), CannotBomb)
	case Hold:
		return unless(!s.canHurt(u), MustFire)
	case Retreat, Rebase:
		return s.checkExit(a)
	default:
		panic(unhandled(a.Verb))
	}
}

// checkShot checks a shot's target, and fills in the faction where there is only one.
func (s *State) checkShot(u *unit, a *Action, class board.Class) Refusal {
	victims := s.victims(u.side)
	if a.Faction == 0 {
		if victims.Len() > 1 {
			return refuse(NameAFaction)
		}
		a.Faction = victims.First()
	}
	if !victims.Has(a.Faction) || !s.classes(a.Faction).Has(class) {
		return Refusal{Code: NoSuchTarget, Class: class, Area: u.area}
	}
	return Refusal{}
}

// rollHits rolls a unit's dice and returns the event with them and the hits (12.42, 12.43).
func (s *State) rollHits(id BlockID, shot Shot, e Event, log *Events) Event {
	u := &s.units[id]
	u.flags |= acted
	for i := range int(u.cv) * shot.DicePerCV {
		if e.Dice[i] = s.roll(log); int(e.Dice[i]) <= shot.Firepower {
			e.Count++
		}
	}
	e.Value = shot.Firepower
	s.tellBlock(log, id, e)
	return e
}

func (s *State) fire(a *Action, log *Events) {
	u := &s.units[a.Block]
	shooter, shot := u.side, s.shotBy(u, a.Class)
	switch a.Verb {
	case Strike: // 12.74
		shot = Shot{Firepower: s.kind(u).Strike, DicePerCV: 1}
		var carrier blockSet
		carrier.add(a.Block)
		s.forceOut(u.side, u.area, carrier)
	case Kamikaze: // P12.75
		shot = Shot{Firepower: s.b.Power(u.power).Kamikaze, DicePerCV: 1}
	}
	e := s.rollHits(a.Block, shot, Event{Kind: Fired, Other: a.Faction, Class: a.Class}, log)
	if a.Verb == Kamikaze {
		s.tellBlock(log, a.Block, Event{Kind: KamikazeLost})
		s.remove(a.Block)
	}
	s.inflict(e.Count, a.Class, shooter, a.Faction)
}

// inflict has a faction take the hits of a roll.
func (s *State) inflict(hits int, class board.Class, shooter, struck board.FactionID) {
	if b := &s.battle; hits > 0 {
		b.hits, b.class, b.shooter, b.struck = uint8(hits), class, shooter, struck
		s.agenda.next(step{kind: stepKind(TakeHit), who: struck, other: shooter, area: b.area})
	}
}

// fireFortress fires for an armed minor, at the first of these classes that is there (15.42).
func (s *State) fireFortress(log *Events) {
	present := s.classes(s.turn.who)
	for _, class := range [...]board.Class{board.GroundClass, board.NavalClass, board.SubmarineClass, board.AirClass} {
		if present.Has(class) {
			fortress := s.fighters(board.Neutral).first()
			s.fire(&Action{Verb: Fire, Block: fortress, Class: class, Faction: s.turn.who}, log)
			return
		}
	}
}

func (s *State) bomb(id BlockID, log *Events) {
	u := &s.units[id]
	victim := s.areas[u.area].control
	shot := Shot{Firepower: s.tech(u.side, board.Bombing, u.typ).Value, DicePerCV: 1}
	hits := s.rollHits(id, shot, Event{Kind: Bombed, Other: victim}, log).Count
	s.sides[victim].ind = max(0, s.sides[victim].ind-hits)
}

// casualties returns the strongest units of the class that was hit (12.44).
func (s *State) casualties() (strongest blockSet) {
	var most uint8
	for id := range s.fighters(s.battle.struck).all() {
		u := &s.units[id]
		if s.classOf(u) != s.battle.class || u.cv < most {
			continue
		}
		if u.cv > most {
			most, strongest = u.cv, blockSet{}
		}
		strongest.add(id)
	}
	return strongest
}

// waitsForCasualty asks only where the choice matters: with a hit for each of the equals, it does not.
func (s *State) waitsForCasualty(log *Events) bool {
	b, equals := &s.battle, s.casualties()
	switch {
	case b.hits == 0 || equals.empty():
		b.hits, b.class, b.shooter, b.struck = 0, 0, 0, 0
		s.agenda.pop()
	case int(b.hits) >= equals.len():
		s.takeHit(equals.first(), log)
	default:
		return true
	}
	return false
}

func (s *State) checkCasualty(id BlockID) Refusal {
	if equals := s.casualties(); !equals.has(id) {
		return Refusal{Code: NotAmongStrongest, Class: s.battle.class, Limit: int16(s.units[equals.first()].cv)}
	}
	return Refusal{}
}

func (s *State) takeHit(id BlockID, log *Events) {
	u := &s.units[id]
	lost := min(int(u.cv), s.b.Unit(s.fightsAs(u.typ, u.area)).CVPerHit)
	s.battle.hits--
	s.turnBlock(id, -lost)
	s.tellBlock(log, id, Event{Kind: BlockHit, Other: s.battle.shooter, Count: lost})
	if u.cv == 0 {
		s.remove(id)
	}
}
