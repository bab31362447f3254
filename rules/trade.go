package rules

import "triumph/rules/board"

// tradeWays returns the areas that a trade route may pass (14.21).
func (s *State) tradeWays(f board.FactionID) board.AreaSet {
	r := s.b.Regions()
	neutral := s.index.land[0].Without(union(s.index.armed[:], s.factions())).Without(s.index.outOfPlay)
	seas := r.Seas.Without(s.enemySeas(f)).Without(union(s.index.escapedSubs[:], s.sides[f].enemies))
	return s.index.land[f].Or(neutral).Or(seas).Or(r.Straits.Without(s.enemyLand(f)).Without(s.index.outOfPlay))
}

// trade returns the land that can trace a route to a faction's main capital, with one
// land and one sea segment in either order: at all, and without rounding Africa (14.21, 14.24).
func (s *State) trade(f board.FactionID) (open, direct board.AreaSet) {
	return s.tradeThrough(f, s.tradeWays(f))
}

func (s *State) tradeThrough(f board.FactionID, ways board.AreaSet) (open, direct board.AreaSet) {
	r := s.b.Regions()
	capital := board.Areas(s.b.Faction(f).MainCapital).And(s.index.land[f])
	land, water := ways.And(r.Land), ways.And(r.Seas.Or(r.Straits))
	graphs := s.b.Graphs()
	hinterland := graphs.ByLand.Spread(capital, land).And(land)
	routes := func(sea *board.Graph) board.AreaSet {
		ports := sea.Spread(capital, water).And(land)
		return sea.Spread(hinterland, water).Or(graphs.ByLand.Spread(ports, land)).And(land)
	}
	return routes(&graphs.BySea), routes(&graphs.ShortSea)
}

func (s *State) blockade(a board.AreaID) Blockade {
	switch {
	case s.blockades.Has(a):
		return FullBlockade
	case s.medBlockades.Has(a):
		return MedBlockade
	}
	return NoBlockade
}

func (s *State) liftBlockades(areas board.AreaSet) {
	s.blockades, s.medBlockades = s.blockades.Without(areas), s.medBlockades.Without(areas)
}

// cutOff returns those of some areas that have no trade route, and those that lose black RES by rounding Africa.
func (s *State) cutOff(f board.FactionID, areas board.AreaSet) (full, med board.AreaSet) {
	if areas.Empty() || !s.atWar(f) {
		return full, med
	}
	open, direct := s.trade(f)
	for a := range areas.Without(direct).All() {
		if facts := s.b.Area(a); facts.RES > facts.RedRES {
			med.Add(a)
		}
	}
	return areas.Without(open), med
}

// markBlockades is Summer's check (14.22).
func (s *State) markBlockades(log *Events) {
	s.settle(log)
	for _, f := range s.turnOrder() {
		full, med := s.cutOff(f, s.economy(f))
		med = med.Without(full)
		s.blockades, s.medBlockades = s.blockades.Or(full), s.medBlockades.Or(med).Without(full)
		for a := range full.All() {
			s.tell(log, Event{Kind: Blockaded, Faction: f, Area: a})
		}
		for a := range med.All() {
			s.tell(log, Event{Kind: MedBlockaded, Faction: f, Area: a})
		}
	}
}

// stillBlockaded returns a faction's marked areas that are still cut off. Of the two checks the lesser
// applies (14.23, 14.24).
func (s *State) stillBlockaded(f board.FactionID) (full, med board.AreaSet) {
	marked := s.blockades.Or(s.medBlockades)
	if marked.Empty() {
		return full, med
	}
	full, med = s.cutOff(f, marked.And(s.economy(f)))
	full = full.And(s.blockades)
	return full, med.Without(full)
}

func (s *State) lostTo(f board.FactionID, a board.AreaID, full bool) (pop, res int) {
	facts := s.b.Area(a)
	if full {
		return facts.POP, s.resources(f, a)
	}
	return 0, facts.RES - facts.RedRES
}

func (s *State) blockadeLosses(f board.FactionID) (pop, res int) {
	full, med := s.stillBlockaded(f)
	for a := range full.Or(med).All() {
		p, r := s.lostTo(f, a, full.Has(a))
		pop, res = pop+p, res+r
	}
	return pop, res
}

// confirmBlockades rechecks a faction's markers at its production (14.23).
func (s *State) confirmBlockades(f board.FactionID, log *Events) {
	full, med := s.stillBlockaded(f)
	marked := s.blockades.Or(s.medBlockades).And(s.economy(f))
	s.liftBlockades(marked)
	s.blockades, s.medBlockades = s.blockades.Or(full), s.medBlockades.Or(med)
	for a := range marked.All() {
		e := Event{Kind: BlockadeLifted, Faction: f, Area: a}
		if s.blockade(a) != NoBlockade {
			e.Kind = BlockadeHeld
			e.Count, e.Value = s.lostTo(f, a, full.Has(a))
		}
		s.tell(log, e)
	}
}
