package rules

import "math/bits"

func (c *Card) pile(p Pile) *ByCounter[uint8] {
	switch p {
	case InBox:
		return &c.Box
	case OnTrack:
		return &c.Track
	}
	return &c.Cup
}

// arrivalPile returns where a new or withdrawn counter waits (4.6, 8.3, 8.4).
func (s *State) arrivalPile(c Counter) Pile {
	switch {
	case s.Board.Counters[c].Delayed:
		return OnTrack
	case s.Phase == ActionPhase:
		return InCup
	}
	return InBox
}

// Waiting returns how many counters of a kind a power has in play, but off the map.
func (s *State) Waiting(p Power, c Counter) int {
	card := &s.Powers[p]
	n := int(card.Cup[c]) + int(card.Box[c]) + int(card.Track[c])
	if card.Reserve == c {
		n++
	}
	if s.Drawn.Power == p && s.Drawn.Counter == c {
		n++
	}
	return n
}

// Available returns how many counters of a kind are on a power's status card (2.4).
// Offensives and resources are the same markers.
func (s *State) Available(p Power, c Counter) int {
	facts, card, duce := &s.Board.Powers[p], &s.Powers[p], 0
	if p == Italy && s.InForce.IlDuce {
		duce = 1
	}
	switch c {
	case IlDuce:
		return duce - s.Waiting(p, IlDuce)
	case Flag:
		return facts.Flags - duce - s.Waiting(p, Flag) - int(card.Flags)
	case Offensive, Resource:
		return facts.Offensives - s.Waiting(p, Offensive) - s.Waiting(p, Resource) - int(card.Offensives)
	}
	n := facts.Pool[c] - s.Waiting(p, c)
	for u := range s.UnitsOf(p) {
		if s.Units[u].Type == c {
			n--
		}
	}
	return n
}

// InPlay counts a power's units and upgrades, wherever they are (4.1.2).
func (s *State) InPlay(p Power) int {
	n := bits.OnesCount32(s.forces[p].used)
	for c := Army; c <= StrategicUpgrade; c++ {
		n += s.Waiting(p, c)
	}
	return n
}

// Limit returns a power's force pool limit.
func (s *State) Limit(p Power) int { return s.Board.Powers[p].Limit[s.Powers[p].Commitment] }

// gain gives the event's power a flag or an offensive, if it has one available (5.2).
func (s *State) gain(e Event) {
	if !s.active.Has(e.Power) {
		return
	}
	card := &s.Powers[e.Power]
	e.Kind = Gained
	switch {
	case s.Available(e.Power, e.Counter) <= 0:
		e.Kind = Forfeited
	case s.Phase != ActionPhase:
		card.Box[e.Counter]++
	case e.Counter == Flag:
		card.Flags, s.gaining = card.Flags+1, s.gaining|Only(e.Power)
	default:
		card.Offensives, s.gaining = card.Offensives+1, s.gaining|Only(e.Power)
	}
	s.emit(e)
}

// askStowing puts the question of a counter just gained before all else (5.2.2).
func (s *State) askStowing() {
	if s.gaining == 0 || s.Pending().Step == Stowing {
		return
	}
	t := Task{Step: Stowing, Power: s.foremost(s.gaining), N: uint8(Flag)}
	if s.Powers[t.Power].Flags == 0 {
		t.N = uint8(Offensive)
	}
	s.push(t)
}

func (s *State) stow(t Task, a Action) {
	card, c := &s.Powers[t.Power], Counter(t.N)
	if c == Flag {
		card.Flags--
	} else {
		card.Offensives--
	}
	if card.Flags+card.Offensives == 0 {
		s.gaining &^= Only(t.Power)
	}
	if a.Verb == Reserve {
		s.reserve(t.Power, c)
		return
	}
	card.Cup[c]++
	s.emit(Event{Kind: Cupped, Power: t.Power, Counter: c})
}

// reserve is 3.4.
func (s *State) reserve(p Power, c Counter) {
	s.rejectReserve(p)
	s.Powers[p].Reserve = c
	s.emit(Event{Kind: Reserved, Power: p, Counter: c})
}

func (s *State) rejectReserve(p Power) {
	if card := &s.Powers[p]; card.Reserve != NoCounter {
		s.emit(Event{Kind: Rejected, Power: p, Counter: card.Reserve})
		card.Reserve = NoCounter
	}
}

// Playable reports whether a power's reserve could be resolved (3.5).
func (s *State) Playable(p Power) bool { return s.resolvable(p, s.Powers[p].Reserve) }

func (s *State) resolvable(p Power, c Counter) bool {
	switch {
	case c.IsUnit():
		return !s.Placements(p, c).Empty()
	case c.IsUpgrade():
		l := lister{most: 1}
		s.listUpgrades(p, c, &l)
		return l.full()
	}
	return c.IsFlag() || c == Offensive
}

// MayInterrupt reports whether a power could play its reserve before the next draw.
func (s *State) MayInterrupt(p Power) bool { return p.Ideology() != s.Barred && s.Playable(p) }

// offerInterrupt asks the first of some powers that can interrupt. If none can, a counter is drawn.
func (s *State) offerInterrupt(powers PowerSet) {
	for powers &^= s.Barred.Powers(); powers != 0; {
		p := s.foremost(powers)
		if powers &^= Only(p); s.Playable(p) {
			s.push(Task{Step: Interrupting, Power: p, Set: powers})
			return
		}
	}
	s.draw()
}

func (s *State) answerInterrupt(t Task, a Action) {
	if a.Verb == Pass {
		s.offerInterrupt(t.Set)
		return
	}
	p, c := t.Power, s.Powers[t.Power].Reserve
	s.Powers[p].Reserve, s.Barred = NoCounter, p.Ideology()
	s.emit(Event{Kind: Interrupted, Power: p, Counter: c})
	if c == Offensive {
		s.beginOffensive(p, true)
		return
	}
	s.Drawn = Chit{p, c, true}
	s.push(Task{Step: Holding, Power: p})
}

// arrivals returns where a unit is placed, whether or not it could then stay anywhere (3.7.2).
func (s *State) arrivals(p Power, c Counter) AreaSet {
	sites, coast := s.Sites(p), s.Board.Coastal
	switch {
	case c.Class() != Naval:
		return sites
	case sites.Meets(coast):
		return sites.And(coast)
	}
	return s.Board.Powers[p].Home.And(coast).And(s.Controlled(p)).And(s.Lines(p))
}

// Placements returns the areas where a power may place a unit.
func (s *State) Placements(p Power, c Counter) AreaSet {
	m := mover{footing: s.footingOf(p)}
	areas := s.arrivals(p, c)
	for a := range areas.Minus(s.withRoom(&m.footing, p, Piece{Type: c}, NoUnit, areas)).All() {
		if s.withRoom(&m.footing, p, Piece{Type: c}, NoUnit, s.deployment(&m, p, c, a)).Empty() {
			areas = areas.Without(a)
		}
	}
	return areas
}

// mayUpgrade is 3.7.3.
func (s *State) mayUpgrade(p Power, c Counter, u Unit, lines AreaSet) Refusal {
	switch piece := s.Units[u]; {
	case u.Power() != p:
		return NotYours
	case piece.Type != c.Flips() || piece.Upgraded:
		return WrongUnit
	default:
		return unless(lines.Has(piece.Area), NoLine)
	}
}

func (s *State) listUpgrades(p Power, c Counter, l *lister) {
	lines := s.Lines(p)
	for u := range s.UnitsOf(p) {
		if s.mayUpgrade(p, c, u, lines) == Allowed {
			l.addUnit(s, Action{Verb: Upgrade, Unit: u})
		}
	}
}

func (s *State) listHolding(l *lister) {
	p, c := s.Drawn.Power, s.Drawn.Counter
	if !s.Drawn.Played {
		l.add(Action{Verb: Reserve})
		l.add(Action{Verb: Reject})
	}
	before := l.n
	switch {
	case l.full():
		return
	case c == Offensive:
		l.add(Action{Verb: Resolve})
	case c.IsFlag():
		for policy := Alliance; policy < policyCount && !l.full(); policy++ {
			s.listPolicy(p, policy, l)
		}
	case c.IsUpgrade():
		s.listUpgrades(p, c, l)
	default:
		for a := range s.Placements(p, c).All() {
			l.add(Action{Verb: Place, Area: a})
		}
	}
	if l.n == before {
		l.add(Action{Verb: Postpone})
	}
	s.listOffers(p.Ideology(), l)
}

func (s *State) checkHolding(a Action) Refusal {
	p, c := s.Drawn.Power, s.Drawn.Counter
	switch {
	case a.Verb == Offer:
		return s.checkOffer(p.Ideology(), a)
	case a.Verb == Reserve && a.Counter == NoCounter || a.Verb == Reject:
		return unless(!s.Drawn.Played, MustResolve)
	case a.Verb == Postpone:
		return unless(!s.resolvable(p, c), CanBePlayed)
	case a.Verb == Resolve && c == Offensive:
		return Allowed
	case a.Verb == Attempt && c.IsFlag():
		return s.CheckAttempt(p, a)
	case a.Verb == Upgrade && c.IsUpgrade():
		return s.mayUpgrade(p, c, a.Unit, s.Lines(p))
	case a.Verb != Place || !c.IsUnit():
		return NotNow
	case !s.arrivals(p, c).Has(a.Area):
		return NotASite
	}
	return unless(s.Placements(p, c).Has(a.Area), NoRoom)
}

// playCounter answers for the counter in hand (3.3, 3.7).
func (s *State) playCounter(t Task, a Action) {
	p, c := s.Drawn.Power, s.Drawn.Counter
	switch a.Verb {
	case Offer:
		s.push(t)
		s.offer(a)
		return
	case Attempt:
		s.attempt(p, a)
	case Reserve:
		s.reserve(p, c)
	case Reject:
		s.emit(Event{Kind: Rejected, Power: p, Counter: c})
	case Postpone:
		s.Powers[p].Track[c]++
		s.emit(Event{Kind: Postponed, Power: p, Counter: c})
	case Resolve:
		s.beginOffensive(p, false)
	case Place:
		u := s.Put(p, Piece{Type: c, Area: a.Area})
		s.emitUnit(u, Event{Kind: Placed})
		s.push(Task{Step: Arriving, Power: p, N: uint8(u)})
	case Upgrade:
		s.turnOver(a.Unit)
		s.emitUnit(a.Unit, Event{Kind: Upgraded})
	}
	s.Drawn = Chit{}
}
