package rules

import "triumph/rules/board"

// suppressible returns the undisputed provinces where the attacker has blocks among partisans (P17.4).
func (s *State) suppressible() board.AreaSet {
	f := s.turn.who
	if s.index.restive.Empty() || s.hasPartisans(f) {
		return board.AreaSet{}
	}
	return s.index.restive.And(s.index.occupied[f]).Without(s.foes(f)).And(s.theatre())
}

func (s *State) canSuppress(u *unit) bool {
	return u.typ != board.Fortress && !u.is(suppressing) && !s.disrupted(u) &&
		s.kind(u).Firepower(board.GroundClass) > 0 && s.suppressible().Has(u.area)
}

func (s *State) listSuppressors(buf []Action) []Action {
	for a := range s.suppressible().All() {
		for id := range s.blocksOf(s.turn.who, a).all() {
			if s.canSuppress(&s.units[id]) {
				buf = append(buf, Action{Verb: Suppress, Block: id})
			}
		}
	}
	return buf
}

func (s *State) commitSuppressor(id BlockID, log *Events) {
	s.units[id].flags |= suppressing
	s.turn.suppress.Add(s.units[id].area)
	s.show(id, log)
}

// partisanFaction returns the faction in play that has partisans, or 0.
func (s *State) partisanFaction() board.FactionID {
	for f := range s.factions().All() {
		if s.hasPartisans(f) {
			return f
		}
	}
	return 0
}

func (s *State) beginSuppression(a board.AreaID, log *Events) {
	f := s.turn.who
	s.turn.suppress.Remove(a)
	committed := s.flagged(f, a, suppressing)
	if committed.empty() { // they were disbanded
		return
	}
	for id := range committed.all() {
		s.units[id].flags |= fighting
	}
	s.battle = battle{area: a, suppression: true}
	s.tell(log, Event{Kind: SuppressionBegan, Faction: f, Area: a, Count: int(s.areas[a].partisans)})
	s.agenda.next(step{kind: ambushStep}, ask(FireOnPartisans, f).at(a), step{kind: endBattleStep})
}

// ambush lets the partisans fire first if they have the technology, which any vault is asked to reveal (P17.5).
func (s *State) ambush(log *Events) {
	b, f, red := &s.battle, s.turn.who, s.partisanFaction()
	tech := s.tech(red, board.Ambush, 0)
	if tech == nil {
		if s.sides[red].vaultSize > 0 && !b.asked.Has(red) {
			s.agenda.next(step{kind: stepKind(RevealTech), who: red, other: f, area: b.area}, step{kind: ambushStep})
		}
		return
	}
	e := Event{Kind: Ambushed, Faction: red, Other: f, Area: b.area, Class: tech.Against, Value: tech.Value}
	s.inflict(s.rollMany(int(s.areas[b.area].partisans), 1, tech.Value, e, log), tech.Against, red, f)
}

// nextSuppressors returns the committed blocks of the earliest step that have yet to fire.
func (s *State) nextSuppressors() (next blockSet) {
	earliest := board.Convoy
	for id := range s.fighters(s.turn.who).all() {
		u := &s.units[id]
		step := s.kind(u).ActsWith
		if u.is(acted) || step > earliest {
			continue
		}
		if step < earliest {
			earliest, next = step, blockSet{}
		}
		next.add(id)
	}
	return next
}

func (s *State) waitsForSuppressor(log *Events) bool {
	next := s.nextSuppressors()
	if next.len() == 1 {
		s.suppress(next.first(), log)
		return false
	}
	return s.keepIf(!next.empty())
}

// suppress fires one block. Its hits remove partisans, and then each six makes one (P17.4).
func (s *State) suppress(id BlockID, log *Events) {
	u := &s.units[id]
	e := s.rollHits(id, s.shotBy(u, board.GroundClass), Event{Kind: Suppressed, Other: s.partisanFaction()}, log)
	s.addPartisans(u.area, -e.Count)
	for _, die := range e.Dice {
		if die == dieFaces {
			s.addPartisans(u.area, 1)
		}
	}
}

func (s *State) endSuppression(log *Events) {
	a, f := s.battle.area, s.turn.who
	s.battle = battle{}
	s.tell(log, Event{Kind: SuppressionEnded, Faction: f, Area: a, Count: int(s.areas[a].partisans)})
	s.hide(s.flagged(f, a, faceUp), log)
}
