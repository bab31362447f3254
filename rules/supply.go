package rules

import "triumph/rules/board"

// enemyLand returns the land that a faction's enemies control, hostile armed minors included.
func (s *State) enemyLand(f board.FactionID) board.AreaSet {
	return union(s.index.land[:], s.sides[f].enemies).Or(s.index.land[0].And(s.index.armed[f]))
}

// enemySeas returns the seas that hold an enemy's blocks, or did when the phase began (1.21).
func (s *State) enemySeas(f board.FactionID) board.AreaSet {
	enemies := s.sides[f].enemies
	return union(s.seasHeld[:], enemies).Or(union(s.index.occupied[:], enemies).And(s.b.Regions().Seas))
}

// closedStraits returns the straits that are ordinary land to a faction (19.1).
func (s *State) closedStraits(f board.FactionID) (closed board.AreaSet) {
	for i := range s.variants.All() {
		closed = closed.Or(s.b.Variants()[i].ClosedStraits)
	}
	return closed.Without(s.index.land[f])
}

// supplySources returns a faction's own capitals that it controls, unless their power is defeated (14.11, 2.21).
func (s *State) supplySources(f board.FactionID) board.AreaSet {
	sources := s.b.Faction(f).Capitals.And(s.index.land[f])
	for a := range sources.All() {
		if n := s.b.Area(a).Nation; s.b.Nation(n).Rank == board.MajorPower && !s.inPlay(n) {
			sources.Remove(a)
		}
	}
	return sources
}

// supplyWays returns the areas that a supply line may pass (14.11).
func (s *State) supplyWays(f board.FactionID) board.AreaSet {
	r := s.b.Regions()
	return s.index.land[f].Or(r.Seas.Without(s.enemySeas(f))).Or(r.Straits.Without(s.enemyLand(f)).Without(s.closedStraits(f)))
}

// supplied returns where a faction's units are in supply. Their own area need not be friendly.
func (s *State) supplied(f board.FactionID) board.AreaSet {
	return s.b.Graphs().Adjacent.Spread(s.supplySources(f), s.supplyWays(f))
}

// winterLand returns the home territory of the factions that have a Winter turn (10.4).
func (s *State) winterLand() (land board.AreaSet) {
	for _, f := range s.turnOrder() {
		if s.b.Faction(f).WinterTurn {
			land = land.Or(s.homeland(f))
		}
	}
	return land
}

// checkSupply runs the supply phase (14.0).
func (s *State) checkSupply(log *Events) {
	s.stage = SupplyStage
	s.tell(log, Event{Kind: StageBegan, Stage: SupplyStage})
	if s.settle(log); s.over() {
		return
	}
	// Control and enemy seas stay as they are until the next settle, so the losses are simultaneous.
	for _, f := range s.turnOrder() {
		if s.atWar(f) {
			s.reduceUnsupplied(f, log)
		}
	}
	s.settle(log)
	if s.phase == SummerPhase {
		s.agenda.next(step{kind: blockadeStep})
	}
	s.agenda.next(step{kind: withdrawalsStep})
}

// reduceUnsupplied takes a step from each of a faction's tanks and infantry that has no supply line (14.1).
func (s *State) reduceUnsupplied(f board.FactionID, log *Events) {
	cut := s.index.occupied[f].Without(s.supplied(f))
	if s.phase == WinterPhase {
		cut = cut.And(s.winterLand())
	}
	if !cut.Empty() {
		log.final() // a block that loses nothing has shown something too
	}
	for id := range s.index.blocks[f].all() {
		u := &s.units[id]
		if !cut.Has(u.area) || !s.kind(u).NeedsSupply {
			continue
		}
		s.turnBlock(id, -1)
		s.narrow(id, board.SetOf(board.Tank, board.Infantry))
		if u.cv > 0 {
			s.tellBlock(log, id, Event{Kind: SupplyLost})
			continue
		}
		s.tellBlock(log, id, Event{Kind: SupplyLost, Count: 1})
		s.remove(id)
	}
}
