package rules

import (
	"slices"

	"triumph/rules/board"
)

// empireNeutral reports whether the board has an empire that has yet to join its faction (P2.2).
func (s *State) empireNeutral() bool {
	e := s.b.Empire()
	return e.Power != 0 && s.nations[e.Nation].neutral()
}

// empireZone returns where a faction's new units are the Empire's (P7.243, P8.211).
func (s *State) empireZone(f board.FactionID) board.AreaSet {
	if e := s.b.Empire(); f == e.Faction {
		return s.b.Power(e.Power).Empire.Or(s.b.Regions().IndoChina)
	}
	return board.AreaSet{}
}

// empireLand returns the Empire's own land, and its faction's in IndoChina: where its
// blocks may go while it is neutral, and what a rival cannot enter without violating it (P2.2, P15.4).
func (s *State) empireLand() board.AreaSet {
	e := s.b.Empire()
	return s.b.Power(e.Power).Empire.Or(s.b.Regions().IndoChina.And(s.index.land[e.Faction]))
}

// empireBlocks returns the blocks of an empire that is still neutral.
func (s *State) empireBlocks() (set blockSet) {
	for id := range s.index.blocks[s.b.Empire().Faction].all() {
		if s.armOf(&s.units[id]) == neutralArm {
			set.add(id)
		}
	}
	return set
}

func (s *State) empireAreas() (areas board.AreaSet) {
	for id := range s.empireBlocks().all() {
		areas.Add(s.units[id].area)
	}
	return areas
}

// bringsInEmpire reports whether the mover's violation of a nation would be one of the Empire (P15.4).
func (s *State) bringsInEmpire(n board.NationID) bool {
	e := s.b.Empire()
	return s.empireNeutral() && (n == e.Nation ||
		s.protector(n, s.turn.who) == e.Faction && s.b.Regions().IndoChina.Has(s.b.Nation(n).Capital))
}

// checkEmpireViolation allows a rival at war to violate the Empire, which stands for its colonies too (P15.4).
func (s *State) checkEmpireViolation(n board.NationID) Refusal {
	switch e := s.b.Empire(); {
	case s.turn.who == e.Faction:
		return refuse(EmpireApart).in(e.Nation).at(s.b.Nation(n).Capital)
	case !s.sides[s.turn.who].enemies.Has(e.Faction):
		return refuse(EmpireNeedsWar).by(e.Faction).in(e.Nation)
	case n != e.Nation:
		return refuse(EmpireNeutral).in(e.Nation).at(s.b.Nation(n).Capital)
	}
	return Refusal{}
}

// shareStanding gives a nation's colonies its standing, while it is neutral (P8.41).
func (s *State) shareStanding(parent board.NationID) {
	for i := range s.b.Nations() {
		if colony := &s.b.Nations()[i]; colony.Parent == parent {
			s.nations[colony.ID] = nation{status: s.nations[parent].status, patron: s.nations[parent].patron}
		}
	}
}

// markEmpireJoined gives the Empire and its colonies the standing of an ally.
func (s *State) markEmpireJoined() {
	e := s.b.Empire()
	for i := range s.b.Nations() {
		if colony := &s.b.Nations()[i]; colony.Parent == e.Nation {
			s.nations[colony.ID] = nation{marker: e.Faction, status: Member}
		}
	}
	s.nations[e.Nation], s.queued = nation{marker: e.Faction, status: Satellite}, 0
}

// allyEmpire makes the Empire's land and blocks its faction's like any others (P8.43).
func (s *State) allyEmpire(log *Events) {
	e, blocks := s.b.Empire(), s.empireBlocks()
	s.tell(log, Event{Kind: EmpireJoined, Nation: e.Nation, Faction: e.Faction})
	s.markEmpireJoined()
	before := s.battles(e.Faction)
	s.index.lineUp = s.lineUp()
	for id := range blocks.all() {
		s.arrive(&s.units[id])
	}
	marked, medMarked := s.blockades, s.medBlockades // its trade was its faction's already
	s.transfer(s.b.Power(e.Power).Empire, e.Faction, log)
	s.blockades, s.medBlockades = marked, medMarked
	s.clashes = s.battles(e.Faction).Without(before)
	s.standoffs = s.standoffs.Or(s.clashes) // so that convoys may leave
}

// joinClashes makes the mover the aggressor in the seas that the alliance left disputed, if it has stayed (P8.43).
func (s *State) joinClashes() {
	if s.clashes.Empty() {
		return
	}
	t := &s.turn
	own := s.clashes.And(s.battles(t.who)).And(s.theatre())
	t.active, s.clashes = t.active.Or(own), s.clashes.And(s.allBattles()).Without(own)
}

// shiftEmpireOpinion gives the Empire's faction its free influence (P7.131).
func (s *State) shiftEmpireOpinion(log *Events) {
	if e := s.b.Empire(); s.empireNeutral() && slices.Contains(e.InfluenceYears, s.year) {
		s.tell(log, Event{Kind: EmpireOpinion, Faction: e.Faction, Nation: e.Nation})
		s.influence(e.Faction, e.Nation, log)
		s.judge(e.Nation, log)
	}
}

// alarmEmpire queues influence for a violation on its doorstep (P15.35).
func (s *State) alarmEmpire(n board.NationID, log *Events) {
	if e := s.b.Empire(); s.empireNeutral() && s.turn.who == e.Provoker && e.Provoking.Has(n) {
		s.queued++
		s.tell(log, Event{Kind: InfluenceQueued, Faction: e.Faction, Nation: e.Nation, Other: e.Provoker})
	}
}

// resolveQueued applies that influence along with its faction's cards.
func (s *State) resolveQueued(f board.FactionID, log *Events) {
	for e := s.b.Empire(); f == e.Faction && s.queued > 0; s.queued-- {
		s.tell(log, Event{Kind: EmpireOpinion, Faction: f, Nation: e.Nation})
		s.influence(f, e.Nation, log)
	}
}
