package rules

// Interests returns the areas where a power has them (5.1).
func (s *State) Interests(p Power) AreaSet {
	friends := s.Friends(p) & s.active
	controlled := s.ControlledBy(friends)
	areas := controlled.Or(s.Board.Adjacent.From(controlled))
	for q := range friends.All() {
		areas = areas.Or(s.distantInterests(q))
	}
	return areas
}

// distantInterests returns those that a power has of its own, other than in and around what it controls.
func (s *State) distantInterests(p Power) AreaSet {
	areas := s.Board.Powers[p].across.Or(s.forces[p].bases)
	if p == UK {
		areas = areas.Or(s.specialBases)
	}
	for _, aid := range s.Powers[p].Aid {
		areas = areas.With(aid.Area)
	}
	return areas.Without(NoArea)
}

// Interested returns the powers that have interests in an area.
func (s *State) Interested(a Area) (powers PowerSet) {
	near := s.Board.Adjacent[a].With(a)
	for p := range s.active.All() {
		if s.forces[p].controlled.Meets(near) || s.distantInterests(p).Has(a) {
			powers |= s.Friends(p)
		}
	}
	return powers & s.active
}

// provokable returns the powers that oppose the actor, but are not at war with it (5.2.3).
func (s *State) provokable(actor Power) PowerSet {
	return actor.Opposing() & s.active &^ s.Powers[actor].Enemies
}

func (s *State) provokedIn(actor Power, a Area) PowerSet {
	return s.provokable(actor) & s.Interested(a)
}

func (s *State) provoke(powers PowerSet, actor Power, a Area) {
	for p := range (powers & s.provokable(actor)).All() {
		s.gain(Event{Power: p, Counter: Flag, Cause: ByProvocation, Other: actor, Area: a})
	}
}

// Effectiveness returns the dice of a power's checks (5.3).
func (s *State) Effectiveness(p Power) int {
	card := &s.Powers[p]
	if card.Reduced {
		return s.Board.Powers[p].Effectiveness[card.Commitment] - 1
	}
	return s.Board.Powers[p].Effectiveness[card.Commitment]
}

// throwOf returns an effectiveness check with no modifier of its own.
func throwOf(effectiveness int) Throw {
	if effectiveness == 0 {
		return Throw{BaseDice: 1, FromParalysis: -1}
	}
	return Throw{BaseDice: int8(effectiveness)}
}

// CheckThrow returns a power's plain effectiveness check.
func (s *State) CheckThrow(p Power) Throw { return throwOf(s.Effectiveness(p)) }

// check rolls an effectiveness check, and completes its event.
func (s *State) check(t Throw, e Event) bool {
	e.Rolls[0] = s.roll(t)
	e.OK = e.Rolls[0].Score >= Needed
	s.emit(e)
	return e.OK
}

// foremost returns the first of some powers in decreasing effectiveness order (3.1).
func (s *State) foremost(powers PowerSet) Power {
	best := powers.First()
	for p := range powers.All() {
		if s.Effectiveness(p) > s.Effectiveness(best) {
			best = p
		}
	}
	return best
}

// Order returns some powers in decreasing effectiveness order, and then [Nobody].
func (s *State) Order(powers PowerSet) (order [powerCount - 1]Power) {
	for i := range powers.Len() {
		order[i] = s.foremost(powers)
		powers &^= Only(order[i])
	}
	return order
}

// inIncreasingOrder has each of some powers do a task.
func (s *State) inIncreasingOrder(powers PowerSet, t Task) {
	order := s.Order(powers)
	for _, t.Power = range order[:powers.Len()] {
		s.push(t)
	}
}

func (s *State) inDecreasingOrder(powers PowerSet, t Task) {
	order := s.Order(powers)
	for i := powers.Len() - 1; i >= 0; i-- {
		t.Power = order[i]
		s.push(t)
	}
}

// offerOpportunity begins a diplomatic opportunity, or passes it on to the next of those eligible (5.7).
func (s *State) offerOpportunity(a Area, eligible PowerSet) {
	eligible &= s.active
	if eligible != 0 && s.Controller(a) == Nobody && !s.IsInCivilWar(a) {
		p := s.foremost(eligible)
		s.push(Task{Step: Opportunity, Power: p, Area: a, Set: eligible &^ Only(p)})
	}
}

func (s *State) answerOpportunity(t Task, rolls bool) {
	if rolls && s.check(s.CheckThrow(t.Power), Event{Kind: OpportunityTried, Power: t.Power, Area: t.Area}) {
		s.takeOver(t.Power, t.Area, ByOpportunity)
		return
	}
	s.offerOpportunity(t.Area, t.Set)
}

// takeOver gains control of a country without an operation.
func (s *State) takeOver(p Power, a Area, cause Cause) {
	s.push(Task{Step: displace})
	s.gainControl(p, a, cause)
}

// nextOpening offers the first of State.Openings: to the task's set, or if it has none to all with interests.
func (s *State) nextOpening(t Task) {
	a := s.Openings.First()
	if a == NoArea {
		return
	}
	s.Openings = s.Openings.Without(a)
	s.push(t)
	if t.Set == 0 {
		t.Set = s.Interested(a)
	}
	s.offerOpportunity(a, t.Set)
}
