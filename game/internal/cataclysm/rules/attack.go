package rules

import "slices"

// A raid is what decides which operations a power may make: its footing, as if any victim were an enemy (9.8).
type raid struct {
	footing
	power   Power
	victims PowerSet // an alliance, or a power that has none; empty unless it is a surprise attack
}

func (s *State) raid(p, victim Power) raid {
	victims := s.Friends(victim)
	return raid{s.footing(s.Friends(p), s.Powers[p].Enemies|victims), p, victims}
}

// commanded returns the powers whose units may be activated (9.1, 9.8).
func (r *raid) commanded() PowerSet {
	if r.victims != 0 {
		return Only(r.power)
	}
	return r.friends
}

// surprisable returns the powers that one could attack by surprise (9.8).
func (s *State) surprisable(p Power) PowerSet {
	if p.Ideology() != Fascism || !s.Powers[p].Commitment.Mobilized() || s.Command.Against != 0 {
		return 0
	}
	return s.provokable(p) &^ s.Powers[p].Truces
}

// targets returns what a kind of operation may attack, whether or not any unit can reach it (9.3 to 9.7).
func (s *State) targets(r *raid, kind OpKind) (areas AreaSet) {
	b, p := s.Board, r.power
	restrained := p.Ideology() == Democracy && r.enemies == 0
	switch kind {
	case LandOp, Invasion:
		areas = s.ControlledBy(r.enemies)
		if !restrained && !s.posture(p).Peaceful {
			areas = areas.Or(s.ungarrisoned().Minus(s.ControlledBy(p.Ideology().Powers())))
		}
	case NavalOp:
		areas = r.blocked.And(b.Seas.Or(b.Coastal))
	case BaseCapture:
		areas = s.Bases(r.enemies)
		if !restrained {
			areas = areas.Or(s.forces[Nobody].bases)
		}
		areas = areas.Minus(s.Occupied(p.Opposing()&^r.enemies, NoClass))
	case AirOp:
		areas = s.Occupied(r.enemies, Air)
	case Bombing:
		for a := range s.ControlledBy(r.enemies).All() {
			if facts := &b.Areas[a]; facts.Industrial+facts.Natural > 0 || s.Areas[a].Factory || s.Areas[a].Limited {
				areas = areas.With(a)
			}
		}
	}
	if against := s.Command.Against | r.victims; against != 0 {
		areas = areas.And(s.ControlledBy(against).Or(s.Bases(against)).Or(s.Occupied(against, NoClass)))
	}
	return areas.Minus(b.Remote)
}

// Targets returns the areas that the deciding power has a legal operation of some kind against.
// For a surprise attack, the victim stands for its whole alliance.
func (s *State) Targets(kind OpKind, victim Power) (areas AreaSet) {
	for _, a := range s.Legal(nil) {
		if a.Verb == Attack && a.Op == kind && s.Friends(a.Power) == s.Friends(victim) {
			areas = areas.With(a.Area)
		}
	}
	return areas
}

// primaries returns the powers that could be the primary defender: none for a country or an unowned base (9.1.1).
func (s *State) primaries(r *raid, kind OpKind, a Area) PowerSet {
	powers := s.owners(a, kind.Class()) & r.enemies
	if powers == 0 && (kind.Class() != Land || !s.IsCountry(a)) {
		powers = (Only(s.Controller(a)) | Only(s.Areas[a].Base)) & r.enemies
		if powers == 0 {
			powers = s.owners(a, Air) & r.enemies
		}
	}
	if r.victims != 0 {
		return powers & r.victims
	}
	return powers
}

// battleLimit returns how many units of a class one side may have in an operation's target (7.1, 9.2).
func (s *State) battleLimit(f *footing, class Class, a Area) int {
	if s.Board.Seas.Has(a) {
		return 2
	}
	return s.limit(f, class, a)
}

func (s *State) battleRoom(f *footing, class Class, a Area) int {
	return s.battleLimit(f, class, a) - s.Count(a, f.friends, class)
}

// mayActivate says whether a unit is ready for a kind of operation, wherever its target.
func (s *State) mayActivate(r *raid, kind OpKind, u Unit) Refusal {
	piece := s.Units[u]
	var suited bool
	switch kind.Class() {
	case Land:
		suited = piece.Type == Army
	case Naval:
		suited = piece.Type == Fleet || piece.Strategic()
	case Air:
		suited = piece.Type == AirForce
	}
	switch {
	case !r.commanded().Has(u.Power()):
		return NotYours
	case !suited:
		return WrongUnit
	case piece.Marks&Deployed != 0:
		return HasDeployed
	case piece.Type == Fleet:
		return unless(r.ports.Has(piece.Area), NotInPort)
	}
	return unless(r.airfields(s.Board).Has(piece.Area), NotInPort)
}

func (s *State) checkAttack(p Power, a Action) Refusal {
	switch {
	case a.Op == NoOp || a.Units[0] == NoUnit || a.Op != Invasion && a.Via != [2]Area{}:
		return Malformed
	case a.Op.Cost() > int(s.Command.Left):
		return TooCostly
	case s.Powers[p].Truces.Has(a.Power):
		return TruceHolds
	case a.Power != Nobody && (a.Op == Invasion || !s.surprisable(p).Has(a.Power)):
		return NoSurprise
	case a.Atomic && (a.Op != Bombing || p != USA || s.Bombs == 0):
		return NoBomb
	}
	r := s.raid(p, a.Power)
	if !s.targets(&r, a.Op).Has(a.Area) || a.Power != Nobody && !s.primaries(&r, a.Op, a.Area).Has(a.Power) {
		return s.whyNoTarget(p, a)
	}
	if refusal := s.checkActivated(&r, a); refusal != Allowed {
		return refusal
	}
	if a.Op == Invasion {
		return s.checkRoute(&r, a)
	}
	return s.checkForce(p, a)
}

func (s *State) whyNoTarget(p Power, a Action) Refusal {
	country := a.Op.Class() == Land && s.IsCountry(a.Area) && a.Power == Nobody
	switch {
	case s.Board.Remote.Has(a.Area):
		return RemoteArea
	case s.Command.Against != 0:
		return MustAttack
	case s.Controller(a.Area).Ideology() == p.Ideology():
		return OwnIdeology
	case country && s.IsGarrisoned(a.Area):
		return Garrisoned
	case country && s.posture(p).Peaceful:
		return PostureForbids
	case country:
		return NotBelligerent
	}
	return BadTarget
}

// checkActivated says whether each unit may take part, and fits in the target.
func (s *State) checkActivated(r *raid, a Action) Refusal {
	var count [classCount]int
	for i, u := range a.Units {
		if u == NoUnit {
			continue
		}
		if slices.Contains(a.Units[:i], u) || slices.Contains(a.Units[:i], NoUnit) {
			return Malformed
		}
		if refusal := s.mayActivate(r, a.Op, u); refusal != Allowed {
			return refusal
		}
		if _, reach := s.striking(&r.footing, u); a.Op != Invasion && !reach.Without(s.Units[u].Area).Has(a.Area) {
			return OutOfRange
		}
		class := s.Units[u].Type.Class()
		if count[class]++; count[class] > s.battleRoom(&r.footing, class, a.Area) {
			return NoRoom
		}
	}
	return Allowed
}

// checkForce says whether the units are enough for the operation (9.1, 9.5.2).
func (s *State) checkForce(p Power, a Action) Refusal {
	strategic := s.Units[a.Units[0]].Strategic() || s.Units[a.Units[1]].Strategic()
	if a.Op == Bombing && !strategic {
		return NeedsStrategic
	}
	return unless(includesOwn(p, a.Units), NeedsOwnUnit)
}

func includesOwn(p Power, units [4]Unit) bool {
	return units[0].Power() == p || units[1].Power() == p || units[2].Power() == p || units[3].Power() == p
}

// mostMustered is more than an alliance has of any one kind of unit.
const mostMustered = 32

// A muster is some units of one kind, and the areas that each can reach.
type muster struct {
	n     int
	units [mostMustered]Unit
	reach [mostMustered]AreaSet
	any   AreaSet
}

func (m *muster) add(u Unit, reach AreaSet) {
	m.units[m.n], m.reach[m.n], m.n, m.any = u, reach, m.n+1, m.any.Or(reach)
}

// muster gathers the units of one type that are ready for a kind of operation.
func (s *State) muster(r *raid, kind OpKind, unit Counter, m *muster) {
	for u := range s.unitsOfAll(r.commanded()) {
		if s.Units[u].Type == unit && s.mayActivate(r, kind, u) == Allowed {
			_, reach := s.striking(&r.footing, u)
			m.add(u, reach.Without(s.Units[u].Area))
		}
	}
}

// groups appends the distinct ways to send one or two of a muster's units to an area that has so much room.
func (s *State) groups(m *muster, a Area, room int, groups [][2]Unit) [][2]Unit {
	for i, u := range m.units[:m.n] {
		if room <= 0 || !m.reach[i].Has(a) || s.twinBefore(u) != NoUnit {
			continue
		}
		groups = append(groups, [2]Unit{u})
		for j := i + 1; j < m.n && room > 1; j++ {
			if v := m.units[j]; m.reach[j].Has(a) && (s.twinBefore(v) == NoUnit || s.twinBefore(v) == u) {
				groups = append(groups, [2]Unit{u, v})
			}
		}
	}
	return groups
}

// mostGroups is enough for eighteen units that all differ.
const mostGroups = 172

func (s *State) listAttacks(p Power, l *lister) {
	victims := s.surprisable(p)
	for victim := Nobody; !l.full(); victim = victims.First() {
		r := s.raid(p, victim)
		s.listOperations(&r, LandOp, LandOp, Army, l)
		s.listOperations(&r, NavalOp, BaseCapture, Fleet, l)
		s.listOperations(&r, AirOp, Bombing, AirForce, l)
		if victim == Nobody && int(s.Command.Left) >= Invasion.Cost() {
			s.listInvasions(&r, l)
		}
		if victims &^= r.victims; victims == 0 {
			return
		}
	}
}

// listOperations lists the kinds from first to last, which all activate one type of unit.
func (s *State) listOperations(r *raid, first, last OpKind, unit Counter, l *lister) {
	var main, bombers muster
	mustered := false
	for kind := first; kind <= last; kind++ {
		targets := s.targets(r, kind)
		if !mustered && !targets.Empty() {
			mustered = true
			if s.muster(r, kind, unit, &main); unit == Fleet {
				s.muster(r, kind, AirForce, &bombers)
			}
		}
		for area := range targets.And(main.any.Or(bombers.any)).All() {
			a := Action{Verb: Attack, Op: kind, Area: area}
			if r.victims != 0 {
				a.Power = (s.primaries(r, kind, area) & s.surprisable(r.power)).First()
			}
			if r.victims == 0 || a.Power != Nobody {
				s.listForces(r, a, &main, &bombers, l)
			}
		}
	}
}

// listForces lists an operation with each choice of units.
func (s *State) listForces(r *raid, a Action, main, bombers *muster, l *lister) {
	var mainGroups, airGroups [mostGroups][2]Unit // the first of each is empty
	escorts := s.groups(bombers, a.Area, s.battleRoom(&r.footing, Air, a.Area), airGroups[:1])
	for _, units := range s.groups(main, a.Area, s.battleRoom(&r.footing, a.Op.Class(), a.Area), mainGroups[:1]) {
		for _, air := range escorts {
			a.Units, a.Atomic = sortUnits([4]Unit{units[0], units[1], air[0], air[1]}), false
			if s.checkForce(r.power, a) != Allowed {
				continue
			}
			l.add(a)
			if a.Atomic = a.Op == Bombing && r.power == USA && s.Bombs > 0; a.Atomic {
				l.add(a)
			}
		}
	}
}

// sortUnits puts the lowest first, and the empty places last.
func sortUnits(units [4]Unit) [4]Unit {
	for i := 1; i < len(units); i++ {
		for j := i; j > 0 && units[j]-1 < units[j-1]-1; j-- {
			units[j], units[j-1] = units[j-1], units[j]
		}
	}
	return units
}
