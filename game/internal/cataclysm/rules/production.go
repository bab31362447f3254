package rules

// Level returns what a power's commitment gives it.
func (s *State) Level(p Power) *CommitmentFacts { return &s.Board.Commitments[s.Powers[p].Commitment] }

// BuildsFrom returns the builds that some resources give a power (4.5).
func (s *State) BuildsFrom(p Power, resources int) int {
	rate := s.Level(p).Builds
	return resources * rate[0] / rate[1]
}

// A harvest is what a power could collect, given markers enough (4.4).
type harvest struct {
	industrial, natural int
	lost                int // transferred, but with no line to come by
	limited             AreaSet
}

func (s *State) harvest(p Power) (h harvest) {
	for a := range s.Controlled(p).And(s.Lines(p)).All() {
		industrial, natural := s.Resources(a)
		h.industrial, h.natural = h.industrial+industrial, h.natural+natural
		if s.Areas[a].Limited && s.Board.Areas[a].Limited.NotFor != p {
			h.limited = h.limited.With(a)
		}
	}
	traded := 0
	if s.InForce.Trade {
		traded = s.Board.Special.TradeResources
	}
	sent := int(s.Powers[p].Lent)
	switch p {
	case USA:
		h.industrial, h.natural = h.industrial-s.lent(), h.natural-traded
	case Japan:
		sent += traded
	}
	if sent > 0 && !s.canReceive(p) {
		h.lost, sent = sent, 0
	}
	h.natural += sent
	return h
}

// Income returns how many resources a power would collect now, if it had the markers.
func (s *State) Income(p Power) int {
	h := s.harvest(p)
	return h.industrial + h.natural + h.limited.Len()
}

// collect starts a power's production (4.2, 4.4.2).
func (s *State) collect(p Power) {
	h, markers := s.harvest(p), s.Available(p, Resource)
	if h.lost > 0 {
		s.emit(Event{Kind: TransferLost, Power: p, Other: USA, N: h.lost})
	}
	industrial, taken := min(h.industrial, markers), min(h.industrial+h.natural, markers)
	for a := range h.limited.All() {
		if taken == markers {
			break
		}
		taken, s.Areas[a].Limited = taken+1, false
		if s.Board.Areas[a].Limited.Industrial {
			industrial++
		}
		s.emit(Event{Kind: LimitedTaken, Power: p, Area: a})
	}
	s.Powers[p].Box[Resource] += uint8(taken)
	s.emit(Event{Kind: Collected, Power: p, N: taken})
	if !s.Belligerent(p) {
		industrial = 0
	}
	war := uint8(industrial)
	s.push(Task{Step: Converting, Power: p, N: war}, Task{Step: Building, Power: p},
		Task{Step: finishProduction, Power: p, N: war})
}

func (s *State) listConverting(p Power, l *lister) {
	resources := s.Powers[p].Box[Resource]
	for n := range resources + 1 {
		l.add(Action{Verb: Convert, N: n})
		if n < resources {
			l.add(Action{Verb: Convert, N: n, Keep: true})
		}
	}
}

// convert is 4.5.
func (s *State) convert(p Power, a Action) {
	box := &s.Powers[p].Box
	spent := int(box[Resource] - a.N)
	box[Offensive], box[Resource] = box[Offensive]+a.N, 0
	if a.Keep {
		spent, box[Resource] = spent-1, 1
	}
	s.Builds = uint8(s.BuildsFrom(p, spent))
	s.emit(Event{Kind: Converted, Power: p, N: int(a.N), M: int(s.Builds)})
}

// CanBuild says whether the pool, the limit and the special rules let a power construct a counter (4.1.2).
func (s *State) CanBuild(p Power, c Counter) Refusal {
	special := &s.Board.Special
	switch {
	case !c.IsUnit() && !c.IsUpgrade():
		return WrongUnit
	case s.InForce.NavalTreaty && special.Treaty.Has(p) && special.TreatyForbids[c]:
		return TreatyForbids
	case p == USSR && c.IsUpgrade() && !s.posture(p).Upgrades:
		return PostureForbids
	case s.Available(p, c) <= 0:
		return PoolEmpty
	}
	return unless(s.InPlay(p) < s.Limit(p), PoolLimit)
}

func (s *State) checkBuild(p Power, c Counter, builds int) Refusal {
	if s.Board.Counters[c].Cost > builds {
		return TooCostly
	}
	return s.CanBuild(p, c)
}

func (s *State) listBuilds(p Power, builds int, l *lister) {
	for c := Army; c <= StrategicUpgrade && !l.full(); c++ {
		l.addIf(Action{Verb: Build, Counter: c}, s.checkBuild(p, c, builds))
	}
}

func (s *State) spendBuilds(t Task, a Action) {
	if a.Verb == Done {
		s.Builds = 0
		return
	}
	s.push(t)
	s.Builds -= uint8(s.Board.Counters[a.Counter].Cost)
	s.construct(t.Power, a.Counter, NoCause)
}

// construct is 4.6.
func (s *State) construct(p Power, c Counter, cause Cause) {
	pile := s.arrivalPile(c)
	s.Powers[p].pile(pile)[c]++
	s.emit(Event{Kind: Built, Power: p, Counter: c, Pile: pile, Cause: cause})
}

// finishProduction is 4.7 and 4.8.
func (s *State) finishProduction(p Power, warOffensives int) {
	for range warOffensives {
		s.gain(Event{Power: p, Counter: Offensive, Cause: ByWar})
	}
	for a := range s.Controlled(p).All() {
		if s.Areas[a].Damage > 0 {
			s.Areas[a].Damage = 0
			s.emit(Event{Kind: Repaired, Power: p, Area: a})
		}
	}
}

// listDisbanding lists what a power over its force pool limit may remove (4.1.2). A collapse leaves it no reserve.
func (s *State) listDisbanding(p Power, l *lister) {
	if s.InPlay(p) <= s.Limit(p) {
		return
	}
	for pile := InCup; pile <= OnTrack; pile++ {
		for c := Army; c <= StrategicUpgrade; c++ {
			if s.Powers[p].pile(pile)[c] > 0 {
				l.add(Action{Verb: Remove, Counter: c, Pile: pile})
			}
		}
	}
	for u := range s.UnitsOf(p) {
		l.addUnit(s, Action{Verb: Remove, Unit: u})
	}
}

func (s *State) disband(t Task, a Action) {
	s.push(t)
	if a.Unit != NoUnit {
		s.destroy(a.Unit, ByLimit)
		return
	}
	s.Powers[t.Power].pile(a.Pile)[a.Counter]--
	s.emit(Event{Kind: Disbanded, Power: t.Power, Counter: a.Counter, Pile: a.Pile})
}
