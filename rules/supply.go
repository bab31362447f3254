package rules

import "triumph/rules/board"

// enemyLand returns the land that a faction's enemies control, hostile armed minors included.
func (s *State) enemyLand(f board.FactionID) board.AreaSet {
	land := union(s.index.land[:], s.sides[f].enemies).Or(s.index.land[0].And(s.index.armed[f]))
	for rival := range (s.index.proxies & s.rivals(f)).All() { // a proxy has its own enemies (P16.1)
		provinces := s.index.land[rival].And(s.china())
		if land = land.Without(provinces); s.sides[rival].proxy.enemies.Has(f) {
			land = land.Or(provinces)
		}
	}
	if s.empireNeutral() && f != s.b.Empire().Faction {
		land = land.Without(s.empireLand())
	}
	return land
}

// enemySeas returns the seas that hold an enemy's blocks, or did when the phase began (1.21).
func (s *State) enemySeas(f board.FactionID) board.AreaSet {
	enemies := s.sides[f].enemies
	return union(s.seasHeld[:], enemies).Or(union(s.index.occupied[:], enemies).And(s.b.Regions().Seas))
}

// closedStraits returns the straits that are ordinary land to a faction (19.1), or out of play.
func (s *State) closedStraits(f board.FactionID) board.AreaSet {
	closed := s.index.outOfPlay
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
	straits := r.Straits.Without(s.enemyLand(f)).Without(s.closedStraits(f))
	return s.index.land[f].Or(r.Seas.Without(s.enemySeas(f))).Or(straits)
}

// garrisonedWays returns those that the line of a foreign unit in China may pass (P16.34).
func (s *State) garrisonedWays(f board.FactionID) board.AreaSet {
	return s.supplyWays(f).Without(s.ungarrisoned(f).Without(s.b.Regions().Straits))
}

// supplied returns where the units of a faction's arm are in supply. Their own area need not be friendly.
func (s *State) supplied(f board.FactionID, by arm) board.AreaSet {
	links, sources := &s.b.Graphs().Adjacent, s.supplySources(f)
	areas := links.Spread(sources, s.supplyWays(f))
	if by == mainArm && !s.china().Empty() && !s.ungarrisoned(f).Empty() {
		areas = areas.Without(s.china().Without(links.Spread(sources, s.garrisonedWays(f))))
	}
	return areas
}

// usualArm returns the arm whose line a faction is shown for an area: in China, its proxy's if it has one.
func (s *State) usualArm(f board.FactionID) arm {
	if s.hasProxy(f) {
		return proxyArm
	}
	return mainArm
}

// winterLand returns the board's Winter region, or the home territory of the factions that have a Winter turn (10.4).
func (s *State) winterLand() (land board.AreaSet) {
	if land = s.b.Regions().Winter; !land.Empty() {
		return land
	}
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
			s.reduceUnsupplied(f, mainArm, s.index.occupied[f].Without(s.china()).Or(s.index.foreign[f]), log)
		}
		if !s.index.proxy[f].Empty() { // at peace too (P16.122)
			s.reduceUnsupplied(f, proxyArm, s.index.proxy[f], log)
		}
	}
	s.settle(log)
	if s.phase == SummerPhase {
		s.agenda.next(step{kind: blockadeStep})
	}
	s.scheduleIslets()
	s.agenda.next(step{kind: withdrawalsStep})
}

func (s *State) typesNeedingSupply(a board.AreaID) (types board.TypeSet) {
	for t := range s.index.types.All() {
		if s.b.Unit(t).NeedsSupply && !s.likeFortress(t, a) {
			types.Add(t)
		}
	}
	return types
}

// likeFortress reports whether a type is built and supplied as a fortress in an area (7.231, P3.244).
func (s *State) likeFortress(t board.UnitType, a board.AreaID) bool {
	return t == board.Fortress || s.b.Unit(t).IslandFort && s.b.Regions().Islands.Has(a)
}

// reduceUnsupplied takes a step from each of an arm's units in some areas that needs a supply line and has none (14.1).
func (s *State) reduceUnsupplied(f board.FactionID, by arm, areas board.AreaSet, log *Events) {
	cut := areas.Without(s.supplied(f, by))
	if s.phase == WinterPhase {
		cut = cut.And(s.winterLand())
	}
	if !cut.Empty() {
		log.final() // a block that loses nothing has shown something too
	}
	for id := range s.index.blocks[f].all() {
		u := &s.units[id]
		if !cut.Has(u.area) || s.armOf(u) != by || !s.typesNeedingSupply(u.area).Has(u.typ) {
			continue
		}
		s.turnBlock(id, -1)
		s.narrow(id, s.typesNeedingSupply(u.area))
		if u.cv > 0 {
			s.tellBlock(log, id, Event{Kind: SupplyLost})
			continue
		}
		s.tellBlock(log, id, Event{Kind: SupplyLost, Count: 1})
		s.remove(id)
	}
}
