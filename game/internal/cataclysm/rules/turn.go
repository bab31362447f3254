package rules

import "slices"

// beginTurn starts the Administration Phase (3.2).
func (s *State) beginTurn() {
	s.Phase = AdministrationPhase
	s.emit(Event{Kind: TurnBegan, N: s.Year})
	s.Powers[Nobody].Cup[CrisisMarker], s.Powers[Nobody].Cup[CivilWarMarker] = uint8(s.Board.Setup.CrisisMarkers), 1
	for p := range s.active.All() {
		card := &s.Powers[p]
		pour(&card.Track, &card.Box)
		card.Cup[HomeFront] = 1
	}
	s.gainBomb()
	s.push(Task{Step: Lending, Power: USA}, Task{Step: beginProduction}, Task{Step: beginReserving}, Task{Step: fillCup})
	s.inDecreasingOrder(s.active, Task{Step: gainFlags})
}

// pour moves every counter that a power plays from one pile to another.
func pour(from, to *ByCounter[uint8]) {
	for c := Army; c <= Offensive; c++ {
		to[c], from[c] = to[c]+from[c], 0
	}
}

// gainFlags is 3.2.2.
func (s *State) gainFlags(p Power) {
	flag := Event{Power: p, Counter: Flag, Cause: ByAdministration}
	restrained := s.InForce.StatusQuo && p.Ideology() == Democracy
	switch {
	case !s.active.Has(p) || restrained && p == USA:
	case restrained || s.posture(p).FlagTest:
		if s.Available(p, Flag) > 0 {
			s.push(Task{Step: TakingFlag, Power: p})
		}
	case p == Germany && s.InForce.LongKnives:
		for range s.Board.Special.LongKnivesFlags {
			s.gain(flag)
		}
	default:
		if s.Available(p, IlDuce) > 0 {
			flag.Counter = IlDuce
		}
		s.gain(flag)
	}
}

func (s *State) takeFlag(p Power, taken bool) {
	if taken {
		s.gain(Event{Power: p, Counter: Flag, Cause: ByAdministration})
		s.push(Task{Step: settle})
		s.test(p, ByAdministration)
	}
}

// beginReserving is 3.2.4.
func (s *State) beginReserving() {
	for p := range Everyone.All() {
		s.Powers[p].Lent = 0
	}
	s.inIncreasingOrder(s.active, Task{Step: Reserving})
}

func (s *State) listReserving(p Power, l *lister) {
	l.add(Action{Verb: Pass})
	for c, n := range s.Powers[p].Box {
		if n > 0 {
			l.add(Action{Verb: Reserve, Counter: Counter(c)})
		}
	}
}

func (s *State) dispose(p Power, reserved Counter) {
	card := &s.Powers[p]
	if reserved != NoCounter {
		card.Box[reserved]--
		s.reserve(p, reserved)
	}
	card.Box[Resource] = 0
	pour(&card.Box, &card.Cup)
}

// fillCup starts the Action Phase (3.3).
func (s *State) fillCup() {
	s.Phase, s.Barred = ActionPhase, NoIdeology
	s.emit(Event{Kind: ActionsBegan})
	s.push(Task{Step: nextCounter})
}

// CupCount returns how many counters of a power are in the cup.
func (s *State) CupCount(p Power) (n int) {
	for _, count := range &s.Powers[p].Cup {
		n += int(count)
	}
	return n
}

// draw takes a counter from the cup at random. The cup is never empty, since the last Crisis marker ends the turn.
func (s *State) draw() {
	total := 0
	for p := range powerCount {
		total += s.CupCount(p)
	}
	pick := s.chance.random.Below(total)
	for p := range powerCount {
		for c, n := range &s.Powers[p].Cup {
			if pick -= int(n); pick < 0 {
				s.take(p, Counter(c))
				return
			}
		}
	}
}

// take deals with a counter as it comes out of the cup (3.3).
func (s *State) take(p Power, c Counter) {
	s.Powers[p].Cup[c]--
	s.Barred = p.Ideology()
	s.emit(Event{Kind: Drew, Power: p, Counter: c})
	switch {
	case c == HomeFront:
		s.push(Task{Step: homeFront, Power: p})
	case c == CivilWarMarker:
		s.push(Task{Step: civilWars})
	case c != CrisisMarker:
		s.Drawn = Chit{Power: p, Counter: c}
		s.push(Task{Step: Holding, Power: p})
	case !s.SuddenDeath():
		s.rollCrisis()
	case s.Prolonging() != 0:
		s.Powers[Nobody].Cup[CrisisMarker]++
		s.emit(Event{Kind: TurnProlonged, Powers: s.Prolonging()})
	default:
		s.pop() // there is no next counter
		s.endActions()
	}
}

// Prolonging returns the powers that have enough counters in the cup to keep the turn going (3.7.5).
func (s *State) Prolonging() (powers PowerSet) {
	for p := range s.active.All() {
		if s.CupCount(p) >= s.Level(p).ToContinue {
			powers |= Only(p)
		}
	}
	return powers
}

// homeFront is 3.7.6.
func (s *State) homeFront(p Power) {
	s.push(Task{Step: settle}, Task{Step: Deploying, Power: p})
	if s.Level(p).Tests {
		s.test(p, ByHomeFront)
	}
}

// endActions starts the End Phase (3.8). Nothing in it looks at the cup, so its counters go to the boxes at once.
func (s *State) endActions() {
	s.Phase, s.Barred = EndPhase, NoIdeology
	s.emit(Event{Kind: ActionsEnded})
	if s.Powers[Italy].Enemies.Has(s.Controller(s.Board.Special.AbyssiniaLostWith)) {
		s.endRule(&s.InForce.Abyssinia, AbyssiniaRule)
	}
	if s.ends(s.lateEnding()) {
		return
	}
	for p := range s.active.All() {
		pour(&s.Powers[p].Cup, &s.Powers[p].Box)
	}
	s.push(Task{Step: endHomeFronts}, Task{Step: endTurn})
	if markers := &s.Powers[Nobody].Cup; markers[CivilWarMarker] > 0 {
		markers[CivilWarMarker] = 0
		s.push(Task{Step: civilWars})
	}
}

func (s *State) endHomeFronts() {
	var undrawn PowerSet
	for p := range s.active.All() {
		if s.Powers[p].Cup[HomeFront] > 0 {
			undrawn, s.Powers[p].Cup[HomeFront] = undrawn|Only(p), 0
		}
	}
	s.inIncreasingOrder(undrawn, Task{Step: homeFront})
}

func (s *State) endTurn() {
	for p := range s.active.All() {
		card := &s.Powers[p]
		if card.Reserve != NoCounter {
			card.Box[card.Reserve]++
		}
		card.Reserve, card.Reduced, card.Escalated, card.Truces = NoCounter, false, false, 0
	}
	years := s.Board.Setup.Years
	s.Year, s.Postured, s.Offered, s.Crises = years[slices.Index(years, s.Year)+1], false, ByIdeology[bool]{}, 0
	s.push(Task{Step: beginTurn})
}
