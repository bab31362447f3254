package rules

// eligible reports whether a unit fights for a side in the present combat.
func (s *State) eligible(side Side, u Unit) bool {
	op, piece := &s.Operation, s.Units[u]
	return piece.Area == op.Target && piece.Type.Class() == op.Combat.Class && op.Sides[side].Has(u.Power())
}

// mayYield reports whether the loser may declare a retreat (10.10).
func (s *State) mayYield(side Side) bool {
	c := &s.Operation.Combat
	if c.Losses[side]-1 >= c.Steps[side] {
		return false
	}
	for u := range s.At(s.Operation.Target) {
		piece := s.Units[u]
		if !s.eligible(side, u) || piece.immobile() {
			continue
		}
		if piece.From != NoArea {
			return true
		}
		if f := s.footingOf(u.Power()); !s.withRoom(&f, u.Power(), piece, u, s.retreats(&f, u)).Empty() {
			return true
		}
	}
	return false
}

func (s *State) yield(t Task, retreats bool) {
	if op := &s.Operation; retreats {
		op.Combat.Retreat = true
		op.Combat.Losses[t.N]--
		s.emit(Event{Kind: RetreatDeclared, Power: t.Power, Class: op.Combat.Class, Area: op.Target})
	}
}

// takeLosses destroys a side that cannot survive its losses. Otherwise it works out what 10.8 requires of them.
func (s *State) takeLosses(side Side) {
	op := &s.Operation
	c := &op.Combat
	if c.Losses[side] >= c.Steps[side] {
		for u := range s.At(op.Target) {
			if s.eligible(side, u) {
				s.destroy(u, ByAttack)
			}
		}
		if s.minorFights(side, c.Class) {
			s.destroyMinorArmy(ByAttack)
		}
		return
	}
	c.Left = c.Losses[side]
	c.Flip = c.Left > 0 && s.Force(side, c.Class).Upgraded > 0
	steps, upgraded := s.primaryForce(side, NoUnit)
	c.Owed = min((c.Left+1)/2, uint8(steps))
	if c.Flip && !upgraded {
		c.Owed = min(c.Owed, c.Left-1) // the flip comes first
	}
	s.push(Task{Step: Losing, Power: s.leader(side), N: uint8(side)})
}

// primaryForce returns the losses that the primary power's units but one could take, and whether one could flip.
func (s *State) primaryForce(side Side, except Unit) (steps int, upgraded bool) {
	op := &s.Operation
	if s.minorFights(side, op.Combat.Class) && s.isPrimarys(side, NoUnit) {
		steps++
	}
	for u := range s.At(op.Target) {
		if u != except && s.eligible(side, u) && s.isPrimarys(side, u) {
			steps += 1 + int(oneIf(s.Units[u].Upgraded))
			upgraded = upgraded || s.Units[u].Upgraded
		}
	}
	return steps, upgraded
}

// isPrimarys reports whether a unit is the primary power's. A minor army counts as its controller's.
func (s *State) isPrimarys(side Side, u Unit) bool {
	if u == NoUnit {
		return s.Controller(s.Operation.Target) == s.Operation.Primary[side]
	}
	return u.Power() == s.Operation.Primary[side]
}

// mayLose says whether a unit can take the next loss, and leave enough for what is still required.
func (s *State) mayLose(side Side, u Unit) Refusal {
	c := &s.Operation.Combat
	if u == NoUnit && !s.minorFights(side, c.Class) || u != NoUnit && !s.eligible(side, u) {
		return NotOffered
	}
	left, owed, flip := int(c.Left)-1, int(c.Owed), c.Flip && !s.Units[u].Upgraded
	if owed > 0 && s.isPrimarys(side, u) {
		owed--
	}
	_, primaryCanFlip := s.primaryForce(side, u)
	switch {
	case flip && left == 0:
		return MustFlip
	case flip && !primaryCanFlip:
		return unless(owed < left, PrimaryFirst)
	}
	return unless(owed <= left, PrimaryFirst)
}

func (s *State) listLosses(side Side, l *lister) {
	if s.Operation.Combat.Left == 0 {
		return
	}
	l.addIf(Action{Verb: Lose}, s.mayLose(side, NoUnit))
	for u := range s.At(s.Operation.Target) {
		if s.mayLose(side, u) == Allowed {
			l.addUnit(s, Action{Verb: Lose, Unit: u})
		}
	}
}

func (s *State) takeLoss(side Side, u Unit) {
	c := &s.Operation.Combat
	c.Left--
	if c.Owed > 0 && s.isPrimarys(side, u) {
		c.Owed--
	}
	switch {
	case u == NoUnit:
		s.destroyMinorArmy(ByAttack)
	case s.Units[u].Upgraded:
		c.Flip = false
		s.emitUnit(u, Event{Kind: Flipped})
		s.turnOver(u)
	default:
		s.destroy(u, ByAttack)
	}
}

func (s *State) destroyMinorArmy(cause Cause) {
	a := s.Operation.Target
	s.emit(Event{Kind: Destroyed, Counter: Army, Area: a, Faction: s.Areas[a].Chinese, Cause: cause})
	s.removeMinorArmy(a)
}

// removeMinorArmy takes a Chinese army's aid with it (11.4).
func (s *State) removeMinorArmy(a Area) {
	status := &s.Areas[a]
	if status.MinorArmy = false; status.Chinese != NoFaction {
		s.dropAid(a, status.Chinese)
		status.Chinese = NoFaction
		s.deriveAreas()
	}
}

func (s *State) declaredRetreat(side Side) {
	op := &s.Operation
	if !op.Combat.Retreat {
		return
	}
	if s.minorFights(side, op.Combat.Class) {
		s.destroyMinorArmy(ByRetreat)
	}
	s.retreat(op.Sides[side], op.Combat.Class)
}

// retreat sends some powers' units of a class out of the target: back, if they came for the operation (10.10).
func (s *State) retreat(powers PowerSet, class Class) {
	var choosing PowerSet
	for u := range s.At(s.Operation.Target) {
		piece := &s.Units[u]
		switch {
		case !powers.Has(u.Power()) || piece.Type.Class() != class:
		case piece.immobile():
			s.destroy(u, ByRetreat)
		case piece.From != NoArea:
			s.goBack(u)
		default:
			piece.Marks |= Leaving
			choosing |= Only(u.Power())
		}
	}
	for choosing != 0 {
		p := choosing.First()
		s.push(Task{Step: Retreating, Power: p})
		choosing &^= s.Friends(p)
	}
}

func (s *State) goBack(u Unit) {
	s.Units[u].Marks |= Moved
	s.move(u, s.Units[u].From, ByRetreat)
}
