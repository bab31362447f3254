package rules

// attackerHolds reports whether the attacker holds the field after a land or naval operation (10.9).
func (s *State) attackerHolds() bool {
	op := &s.Operation
	class := op.Kind.Class()
	loser, decided := op.Combat.Loser()
	return op.Combat.Class == class && (!decided || loser == Defender) && s.activatedRemain() &&
		s.Force(Defender, class).Units == 0
}

// aftermath is 10.9.
func (s *State) aftermath() {
	op := &s.Operation
	p, class := op.Primary[Attacker], op.Kind.Class()
	e := Event{Kind: AttackEnded, Power: p, Other: op.Primary[Defender], Op: op.Kind, Area: op.Target, OK: true}
	if class == Air {
		s.bomb()
		s.emit(e)
		s.push(Task{Step: finishOperation})
		s.offerRegrouping(Defender)
		s.offerRegrouping(Attacker)
		return
	}
	holder := Defender
	if e.OK = s.attackerHolds(); e.OK {
		holder = Attacker
	}
	s.emit(e)
	s.push(Task{Step: finishOperation, N: uint8(holder)})
	if op.Escorts != [2]Unit{} {
		s.push(Task{Step: Returning, Power: p})
	}
	s.push(Task{Step: driveOut, N: uint8(holder)})
	switch {
	case holder == Defender:
	case class == Land:
		s.gainControl(p, op.Target, ByConquest)
	case op.Kind == BaseCapture:
		s.takeBase(p, op.Target)
	}
}

// bomb damages resources (9.5.2), and calls for an A-Bomb's tests (12.2.5).
func (s *State) bomb() {
	op := &s.Operation
	c := &op.Combat
	if op.Atomic {
		for range c.Losses[Defender] {
			s.queueTest(op.Primary[Defender], ByBomb)
		}
	}
	if op.Kind != Bombing || c.Scores[Attacker] <= c.Scores[Defender] || s.Force(Defender, Air).Units > 0 {
		return
	}
	industrial, natural := s.Resources(op.Target)
	damage := min(max(int(c.Losses[Defender])-int(c.Steps[Defender]), 1), industrial+natural)
	s.Areas[op.Target].Damage += uint8(damage)
	s.emit(Event{Kind: Bombed, Power: op.Primary[Attacker], Area: op.Target, N: damage})
}

// driveOut makes the side that does not hold the field retreat, and then lets the other regroup.
func (s *State) driveOut(holder Side) {
	op := &s.Operation
	class := op.Kind.Class()
	s.offerRegrouping(holder)
	if holder == Defender {
		s.retreat(op.Sides[Attacker], Air)
		s.retreat(op.Sides[Attacker], class)
		return
	}
	defenders := op.Sides[Defender]
	if class == Land {
		defenders |= s.Powers[op.Primary[Attacker]].Enemies // a ship at a special base (9.7)
	}
	onStation := s.Board.Seas.Minus(s.Bases(defenders).And(s.Board.AirBases)).Has(op.Target)
	if op.Kind != NavalOp {
		s.retreat(defenders, Depot)
		s.retreat(defenders, Naval)
	}
	if op.Kind != NavalOp || onStation {
		s.retreat(defenders, Air)
		return
	}
	for u := range s.At(op.Target) {
		if defenders.Has(u.Power()) && s.Units[u].From != NoArea {
			s.goBack(u)
		}
	}
}

// offerRegrouping is 10.11.
func (s *State) offerRegrouping(side Side) {
	op := &s.Operation
	if p := s.leader(side); p != Nobody {
		s.push(Task{Step: Regrouping, Power: p, Area: op.Target, Set: s.Friends(p), N: uint8(op.Kind.Class())})
	}
}

// finishOperation determines triumph and disaster (10.7.1), and lays out all that waited for the operation's end.
func (s *State) finishOperation(holder Side) {
	op := s.Operation
	s.closeOperation()
	p, c := op.Primary[Attacker], &op.Combat
	if loser, decided := c.Loser(); decided && c.Class != Air && c.Steps[loser] > 0 && c.Losses[loser] > c.Steps[loser] {
		winner, beaten := op.Primary[loser.Other()], op.Primary[loser]
		s.emit(Event{Kind: Triumphed, Power: winner, Other: beaten, Area: op.Target})
		s.gain(Event{Power: winner, Counter: Flag, Cause: ByTriumph, Other: beaten, Area: op.Target})
		if s.active.Has(beaten) {
			s.queueTest(beaten, ByTriumph)
		}
	}
	s.push(Task{Step: checkChina}, Task{Step: settle})
	if op.Kind.Class() == Land && holder == Defender {
		s.offerOpportunity(op.Target, s.Interested(op.Target)&p.Opposing()) // 9.7
	}
	s.push(Task{Step: displace, Set: op.Sides[Attacker]})
}
