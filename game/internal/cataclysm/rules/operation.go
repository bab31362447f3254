package rules

// beginOperation is step 1 of 9.2.
func (s *State) beginOperation(p Power, a Action) {
	s.push(Task{Step: checkDemocracy})
	for part := len(a.Via) - 1; part >= 0; part-- {
		if a.Via[part] != NoArea {
			s.push(Task{Step: Escorting, Power: p, Area: a.Via[part], N: uint8(part)})
		}
	}
	if candidates := s.activate(p, a); candidates.Len() > 1 {
		s.push(Task{Step: NamingPrimary, Power: s.foremost(candidates), Set: candidates})
	}
}

// activate records an operation and marks its units. It returns those who could be the primary defender.
func (s *State) activate(p Power, a Action) PowerSet {
	r := s.raid(p, a.Power)
	candidates := s.primaries(&r, a.Op, a.Area)
	s.Operation = Operation{
		Kind: a.Op, Target: a.Area, Via: a.Via, Primary: [2]Power{p, candidates.First()}, Victim: a.Power,
		Atomic: a.Atomic, Strait: a.Op == LandOp,
	}
	for _, u := range a.Units {
		if u == NoUnit {
			break
		}
		piece := &s.Units[u]
		piece.Marks |= Activated
		if normal, _ := s.striking(&r.footing, u); piece.Type != Army && !normal.Has(a.Area) {
			piece.Marks |= Extended
		}
		s.Operation.Strait = s.Operation.Strait && s.Board.Straits[piece.Area].Has(a.Area)
	}
	return candidates
}

// hesitates reports whether a power must pass a check before it makes an operation (9.2).
func (s *State) hesitates(p Power, kind OpKind, a Area) bool {
	if kind == BaseCapture {
		return p.Ideology() == Democracy && s.Areas[a].Base == Nobody
	}
	return p.Ideology() == Democracy && kind.Class() == Land && !s.Powers[p].Enemies.Has(s.Controller(a))
}

// checkDemocracy is step 2. If the operation goes ahead, it lays out the rest.
func (s *State) checkDemocracy() {
	op := &s.Operation
	p := op.Primary[Attacker]
	if s.hesitates(p, op.Kind, op.Target) && !s.check(s.CheckThrow(p), Event{Kind: AttackChecked, Power: p, Area: op.Target}) {
		s.closeOperation()
		return
	}
	s.push(Task{Step: Augmenting, Power: p}, Task{Step: declareOperation}, Task{Step: enter},
		Task{Step: airCombat}, Task{Step: mainCombat}, Task{Step: aftermath})
}

// declareOperation is step 4.
func (s *State) declareOperation() {
	op := &s.Operation
	p, defender := op.Primary[Attacker], op.Primary[Defender]
	e := Event{Kind: Attacked, Power: p, Other: defender, Op: op.Kind, Area: op.Target, N: int(op.Augment)}
	if op.Atomic {
		s.Bombs, e.M = s.Bombs-1, 1
	}
	e.OK = op.Victim != Nobody
	s.emit(e)
	s.provoke(s.Interested(op.Target), p, op.Target)
	if op.Victim != Nobody {
		op.Victim = defender
		s.gain(Event{Power: defender, Counter: Flag, Cause: BySurprise, Other: p, Area: op.Target})
		s.goToWar(p, Only(defender))
	}
}

// enter is steps 5 and 6.
func (s *State) enter() {
	op := &s.Operation
	p, defender := op.Primary[Attacker], op.Primary[Defender]
	if controller := s.Controller(op.Target); defender == Nobody && s.Powers[p].Enemies.Has(controller) {
		defender = controller // 9.7
	}
	op.Sides, op.Entered = [2]PowerSet{s.Friends(p), s.Friends(defender)}, true
	if s.Occupied(op.Sides[Defender], NoClass).Has(op.Target) {
		supply := s.Supply(defender)
		for u := range s.At(op.Target) {
			if op.Sides[Defender].Has(u.Power()) && !supply.Has(op.Target) {
				s.Units[u].Marks |= Unsupplied
			}
		}
	}
	supply := s.Supply(p)
	for part, u := range op.Escorts {
		if u != NoUnit {
			s.Units[u].Marks |= Escort
			s.advance(u, op.Via[part], supply, ByAttack)
		}
	}
	for u := range s.unitsOfAll(op.Sides[Attacker]) {
		if piece := &s.Units[u]; piece.Marks&Activated != 0 {
			s.advance(u, op.Target, supply, ByAttack)
		} else if piece.Area == op.Target && !supply.Has(op.Target) {
			piece.Marks |= Unsupplied
		}
	}
}

// advance brings a unit into the operation, and marks it if it came from beyond supply (9.6).
func (s *State) advance(u Unit, to Area, supply AreaSet, cause Cause) {
	piece := &s.Units[u]
	if piece.From = piece.Area; !supply.Has(piece.Area) {
		piece.Marks |= Unsupplied
	}
	s.move(u, to, cause)
}

// leader returns the power that speaks for a side, or Nobody if a country or base stands alone.
func (s *State) leader(side Side) Power {
	if p := s.Operation.Primary[side]; s.active.Has(p) {
		return p
	}
	return s.foremost(s.Operation.Sides[side] & s.active)
}

// offerSupport is step 1 of 10.1.
func (s *State) offerSupport() {
	for _, side := range [...]Side{Defender, Attacker} {
		if p := s.leader(side); p != Nobody && s.activatedRemain() {
			s.push(Task{Step: Supporting, Power: p, N: uint8(side)})
		}
	}
}

// maySupport is 10.2.
func (s *State) maySupport(f *footing, side Side, u Unit) Refusal {
	b, op, piece := s.Board, &s.Operation, s.Units[u]
	class := piece.Type.Class()
	switch {
	case !op.Sides[side].Has(u.Power()):
		return NotYours
	case class != Air && (class != Naval || op.Kind.Class() != Naval):
		return WrongUnit
	case piece.Area == op.Target:
		return AlreadyMoved
	case class == Air:
		if reach, _ := s.flying(f, u.Power(), piece); !reach.Has(op.Target) {
			return OutOfRange
		}
	case !b.BySea[piece.Area].Has(op.Target):
		return OutOfRange
	case b.Water.Has(op.Target) && !f.ports.Or(f.near).Meets(b.BySea[op.Target].With(op.Target)):
		return OutOfRange // it must stay within range of a port (7.2.2)
	}
	return unless(s.battleRoom(f, class, op.Target) > 0, NoRoom)
}

func (s *State) listSupport(side Side, l *lister) {
	l.add(Action{Verb: Done})
	f := s.footingOf(s.leader(side))
	for u := range s.unitsOfAll(s.Operation.Sides[side]) {
		if s.maySupport(&f, side, u) == Allowed {
			l.addUnit(s, Action{Verb: Commit, Unit: u})
		}
	}
}

func (s *State) support(u Unit) { s.advance(u, s.Operation.Target, s.Supply(u.Power()), BySupport) }

// activatedRemain reports whether any activated unit is in the target.
func (s *State) activatedRemain() bool {
	for u := range s.At(s.Operation.Target) {
		if s.Units[u].Marks&Activated != 0 {
			return true
		}
	}
	return false
}

// closeOperation forgets the operation, and what it marked.
func (s *State) closeOperation() {
	for u := range s.unitsOfAll(Everyone) {
		s.Units[u].From = NoArea
		s.Units[u].Marks &= Deployed
	}
	s.Operation = Operation{}
}
