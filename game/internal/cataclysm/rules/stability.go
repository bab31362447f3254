package rules

// TestThrow returns a power's stability test (5.5.1).
func (s *State) TestThrow(p Power) Throw {
	t := s.CheckThrow(p)
	t[FromPosture] = int8(s.posture(p).Stability)
	return t
}

// HomeFrontThrow returns the test that a power's Home Front causes, unless it is civilian (3.7.6).
func (s *State) HomeFrontThrow(p Power) Throw {
	t := s.TestThrow(p)
	t[FromHomeFront] = int8(s.Level(p).HomeFront)
	return t
}

// test rolls a stability test at once. A collapse that results waits for the next settle.
func (s *State) test(p Power, cause Cause) {
	card := &s.Powers[p]
	if !s.active.Has(p) || card.Stability == Collapsing {
		return
	}
	throw := s.TestThrow(p)
	if cause == ByHomeFront {
		throw = s.HomeFrontThrow(p)
	}
	roll := s.roll(throw)
	if roll.Score < Needed {
		card.Stability++
	}
	s.emit(Event{Kind: Tested, Power: p, Cause: cause, Rolls: [2]Roll{roll}, OK: roll.Score >= Needed,
		N: int(card.Stability)})
}

func (s *State) testAll(powers PowerSet, cause Cause) {
	for _, p := range s.Order(powers) {
		s.test(p, cause)
	}
}

func (s *State) queueTest(p Power, cause Cause) {
	for i, waiting := range s.Tests {
		if waiting.Power == Nobody {
			s.Tests[i] = Test{p, cause}
			return
		}
	}
}

func (s *State) cancelTests(p Power) {
	waiting := s.Tests
	s.Tests = [maxTests]Test{}
	for _, t := range waiting {
		if t.Power != p && t.Power != Nobody {
			s.queueTest(t.Power, t.Cause)
		}
	}
}

func (s *State) steady(p Power) {
	if card := &s.Powers[p]; card.Stability > Steady {
		card.Stability--
		s.emit(Event{Kind: Steadied, Power: p, N: int(card.Stability)})
	}
}

func (s *State) weaken(p Power) {
	if card := &s.Powers[p]; !card.Reduced {
		card.Reduced = true
		s.emit(Event{Kind: Weakened, Power: p})
	}
}

// settle resolves collapses, and the tests that wait, until there are none of either (5.5.1).
func (s *State) settle() {
	var collapsing PowerSet
	for p := range s.active.All() {
		if s.Powers[p].Stability == Collapsing {
			collapsing |= Only(p)
		}
	}
	next := s.Tests[0]
	if collapsing == 0 && next.Power == Nobody {
		return
	}
	s.push(Task{Step: settle})
	if collapsing != 0 {
		s.collapse(s.foremost(collapsing))
		return
	}
	copy(s.Tests[:], s.Tests[1:])
	s.Tests[maxTests-1] = Test{}
	s.test(next.Power, next.Cause)
}

// Threshold returns the highest die at which a collapsing power surrenders (5.5.2).
func (s *State) Threshold(p Power) int {
	n := s.foreignCubes(p, s.Board.Powers[p].Vital)
	if s.Points(p) <= 0 {
		n++
	}
	if s.Powers[p].Commitment == Exhaustion {
		n++
	}
	return n
}

// collapse is 5.5.2 and 5.5.3.
func (s *State) collapse(p Power) {
	roll, threshold := s.roll(Throw{BaseDice: 1}), s.Threshold(p)
	if roll.Score <= threshold {
		s.surrender(p, roll, threshold)
		return
	}
	card := &s.Powers[p]
	s.emit(Event{Kind: Collapsed, Power: p, Rolls: [2]Roll{roll}, N: threshold})
	s.cheerEnemies(p, ByCollapse)
	s.cancelTests(p)
	card.Stability = Wavering
	s.rejectReserve(p)
	card.Failed, card.Failures = NoPolicy, 0
	s.weaken(p)
	s.testAll(s.Allies(p), ByCollapse)
	switch p {
	case Germany:
		s.endRule(&s.InForce.LongKnives, LongKnivesRule)
	case Italy:
		s.retireDuce()
	case UK:
		s.endRule(&s.InForce.StatusQuo, StatusQuoRule)
	}
	if card.Commitment == Exhaustion {
		s.offerArmistice(Only(p), NoIdeology)
		s.breakAlliance(p)
	} else if card.Commitment.Mobilized() {
		s.push(Task{Step: exhaust, Power: p})
	}
}

func (s *State) cheerEnemies(p Power, cause Cause) {
	for enemy := range s.Powers[p].Enemies.All() {
		s.gain(Event{Power: enemy, Counter: Flag, Cause: cause, Other: p})
	}
}

// exhaust may cost a logistics unit, and so leave other units, an ally's too, over a limit.
func (s *State) exhaust(p Power) {
	s.Powers[p].Commitment = Exhaustion
	s.emit(Event{Kind: Exhausted, Power: p})
	s.inDecreasingOrder(s.Friends(p), Task{Step: Culling})
	s.push(Task{Step: Disbanding, Power: p})
}
