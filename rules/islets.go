package rules

import "triumph/rules/board"

// keepIslets adds to each faction's land the empty islets that hold its marker, and returns them (P1.143).
func (s *State) keepIslets(land *[board.Neutral]board.AreaSet, held board.AreaSet) board.AreaSet {
	empty := s.keptIslets.Without(held)
	for a := range empty.All() {
		land[s.areas[a].control].Add(a)
	}
	return empty
}

// markIslet puts a captor's marker on an islet, or takes it off for the holder of its capital.
func (s *State) markIslet(a board.AreaID, f board.FactionID) {
	if s.keptIslets.Remove(a); s.b.Regions().Islets.Has(a) && s.nations[s.b.Area(a).Nation].marker != f {
		s.keptIslets.Add(a)
	}
}

func (s *State) scheduleIslets() {
	if !s.b.Regions().SingleIslets.Empty() {
		s.agenda.next(step{kind: isletsStep})
	}
}

// clearIslets ends a phase by asking for the losses on the next crowded islet, and then looks again (P1.41).
func (s *State) clearIslets() {
	for a := range s.b.Regions().SingleIslets.All() {
		for _, f := range s.turnOrder() {
			if s.blocksOf(f, a).len() < 2 {
				continue
			}
			if s.scheduleIslets(); s.stage != MovementStage { // the loss may be another's ground support
				s.agenda.next(step{kind: withdrawalsStep})
			}
			s.agenda.next(ask(ClearIslet, f).at(a))
			return
		}
	}
}

// checkIsletRoom says whether a faction may build a cadre on an islet, as far as its size goes.
func (s *State) checkIsletRoom(f board.FactionID, a board.AreaID) Refusal {
	return unless(!s.b.Regions().SingleIslets.Has(a) || s.blocksOf(f, a).empty(), IsletFull)
}

// fullIslets returns the single islets that hold one of a faction's blocks.
func (s *State) fullIslets(f board.FactionID) (set board.AreaSet) {
	for a := range s.b.Regions().SingleIslets.All() {
		if !s.blocksOf(f, a).empty() {
			set.Add(a)
		}
	}
	return set
}

// basePoints returns a faction's lead in captured bases, against each rival separately (P18.1).
func (s *State) basePoints(f board.FactionID) (points int) {
	if s.b.Regions().Bases.Empty() {
		return 0
	}
	for rival := range s.rivals(f).All() {
		taken, lost := s.index.land[f].And(s.b.Faction(rival).Bases), s.index.land[rival].And(s.b.Faction(f).Bases)
		points += max(0, taken.Len()-lost.Len())
	}
	return points
}
