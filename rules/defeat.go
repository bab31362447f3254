package rules

import "triumph/rules/board"

// settleDefeats ends a combat phase: each major power or armed minor whose
// capital is captured falls (2.21, 15.421).
func (s *State) settleDefeats(log *Events) {
	s.settleLand(log)
	var fallen board.NationSet // all are found first, since one defeat may remove another's captor
	for i := range s.b.Nations() {
		n := &s.b.Nations()[i]
		if s.nations[n.ID].status == ArmedMinor && s.captured(n, board.Neutral) ||
			n.Rank == board.MajorPower && s.inPlay(n.ID) && s.captured(n, s.b.Power(n.Power).Faction) {
			fallen.Add(n.ID)
		}
	}
	for id := range fallen.All() {
		if n := s.b.Nation(id); n.Rank == board.MajorPower {
			s.defeatPower(n, log)
		} else {
			s.defeatMinor(n, log)
		}
	}
	s.settle(log)
	s.scheduleIslets()
	s.agenda.next(step{kind: withdrawalsStep}) // a defeat may have taken somebody's ground support
}

// captured reports whether an enemy's ground unit holds a capital, and no defender is left (1.121).
func (s *State) captured(n *board.Nation, defender board.FactionID) bool {
	f := s.areas[n.Capital].control
	return f != 0 && f != defender && !s.index.occupied[defender].Has(n.Capital) && s.hasGround(f, n.Capital)
}

func (s *State) defeatMinor(n *board.Nation, log *Events) {
	conqueror := s.areas[n.Capital].control
	s.nations[n.ID] = nation{marker: conqueror, status: Conquered}
	s.indexArmedMinors()
	s.tell(log, Event{Kind: MinorDefeated, Nation: n.ID, Faction: conqueror})
	for id := range s.index.blocks[board.Neutral].all() {
		if n.Areas.Has(s.units[id].area) {
			s.surrender(id, log)
		}
	}
}

func (s *State) defeatPower(n *board.Nation, log *Events) {
	loser := s.b.Power(n.Power).Faction
	s.nations[n.ID].status = Conquered
	s.tell(log, Event{Kind: PowerDefeated, Nation: n.ID, Faction: s.areas[n.Capital].control, Other: loser})
	for id := range s.index.blocks[loser].all() {
		if s.units[id].power == n.Power {
			s.surrender(id, log)
		}
	}
	for i := range s.b.Nations() {
		if colony := &s.b.Nations()[i]; colony.Parent == n.ID {
			s.orphanColony(colony, loser, log)
		}
	}
}

func (s *State) surrender(id BlockID, log *Events) {
	s.tellBlock(log, id, Event{Kind: BlockSurrendered})
	s.remove(id)
}

// orphanColony arms a defeated power's colony, unless another power holds its capital (2.31).
func (s *State) orphanColony(colony *board.Nation, loser board.FactionID, log *Events) {
	n := &s.nations[colony.ID]
	if n.marker != loser || s.occupants(colony.Capital) != 0 {
		n.status = Conquered
		return
	}
	*n = nation{status: Orphaned}
	s.tell(log, Event{Kind: ColonyOrphaned, Nation: colony.ID})
	empty := colony.Areas.Without(union(s.index.occupied[:], s.factions()))
	s.transfer(empty, 0, log)
	s.raiseFortresses(empty, log)
}

// raiseFortresses raises neutral fortresses at their muster values (15.42).
func (s *State) raiseFortresses(areas board.AreaSet, log *Events) {
	for a := range areas.And(s.b.Regions().Settled).All() {
		facts := s.b.Area(a)
		fort := board.Placement{
			Area: a, Power: s.b.Faction(board.Neutral).GreatPower, Type: board.Fortress, CV: facts.Muster,
		}
		s.tellBlock(log, s.place(fort, 1<<board.Fortress), Event{Kind: MinorArmed, Nation: facts.Nation})
	}
}
