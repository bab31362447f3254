package rules

import "triumph/rules/board"

// hostile reports whether g's blocks in an area are f's enemies. An armed minor
// is the enemy only of those that have attacked it (15.42). In China, whoever meets is an enemy (P16.1).
func (s *State) hostile(f, g board.FactionID, a board.AreaID) bool {
	if g == board.Neutral {
		return s.index.armed[f].Has(a)
	}
	return s.sides[f].enemies.Has(g) || f != g && s.china().Has(a)
}

func (s *State) atWar(f board.FactionID) bool { return s.sides[f].enemies != 0 }

// union joins the sets of some factions.
func union(sets []board.AreaSet, of board.FactionSet) (all board.AreaSet) {
	for f := range of.All() {
		all = all.Or(sets[f])
	}
	return all
}

// foes returns the areas that hold blocks hostile to a faction, escaped subs apart.
func (s *State) foes(f board.FactionID) board.AreaSet {
	foes := union(s.index.occupied[:], s.sides[f].enemies).Or(s.index.occupied[board.Neutral].And(s.index.armed[f]))
	if s.index.proxies != 0 {
		foes = foes.Or(union(s.index.occupied[:], s.rivals(f)).And(s.china()))
	}
	return foes
}

// battles returns the areas that a faction shares with an enemy (12.0).
func (s *State) battles(f board.FactionID) board.AreaSet { return s.foes(f).And(s.index.occupied[f]) }

func (s *State) allBattles() (all board.AreaSet) {
	for _, f := range s.turnOrder() {
		all = all.Or(s.battles(f))
	}
	return all
}

func (s *State) isBattle(a board.AreaID) bool {
	return s.occupants(a).Len() > 1 && s.allBattles().Has(a)
}

func (s *State) occupants(a board.AreaID) (set board.FactionSet) {
	for f, n := range s.index.count[a] {
		if n > 0 {
			set.Add(board.FactionID(f))
		}
	}
	return set
}

func (s *State) factions() board.FactionSet { return s.index.factions }

// rivals returns the other factions, allies included (18.0).
func (s *State) rivals(f board.FactionID) board.FactionSet { return s.factions() &^ (1 << f) }

// yields returns the faction that gets an area's POP and RES (1.14, 8.12).
func (s *State) yields(a board.AreaID) board.FactionID {
	if f := s.areas[a].control; f != 0 {
		return f
	}
	return s.nations[s.b.Area(a).Nation].patron
}

// economy returns the areas whose POP and RES a faction gets.
func (s *State) economy(f board.FactionID) board.AreaSet {
	areas := s.index.land[f]
	for i := range s.b.Nations() {
		if s.nations[i+1].patron == f {
			areas = areas.Or(s.b.Nations()[i].Areas)
		}
	}
	return areas.And(s.b.Regions().Economy)
}

// tracks returns a faction's POP and RES (1.4). They are always summed from the board.
func (s *State) tracks(f board.FactionID) (pop, res int) {
	for a := range s.economy(f).All() {
		pop += s.b.Area(a).POP
		res += s.resources(f, a)
	}
	return pop, res
}

// resources returns what an area's RES are worth to a faction (P1.13).
func (s *State) resources(f board.FactionID, a board.AreaID) int {
	facts := s.b.Area(a)
	return facts.RES + facts.Oil*(s.b.Faction(f).OilValue-1)
}

// settle evaluates control between two phases (1.14, 1.21), and all that follows from it.
func (s *State) settle(log *Events) {
	s.settleLand(log)
	seas := s.b.Regions().Seas
	var once, shared, battles board.AreaSet
	for f := board.FactionID(1); f <= board.Neutral; f++ {
		shared = shared.Or(once.And(s.index.occupied[f]))
		once = once.Or(s.index.occupied[f])
	}
	for _, f := range s.turnOrder() {
		s.seasHeld[f] = s.index.occupied[f].And(seas)
		if own := s.battles(f); !own.Empty() {
			// In China only a great power that is the aggressor loses its dividend by standing there (7.13, P7.14).
			excused := s.china().Without(s.index.foreign[f].Without(s.index.land[f]))
			s.sides[f].unpeaceful = s.sides[f].unpeaceful || !own.Without(excused).Empty()
			battles = battles.Or(own)
		}
	}
	s.standoffs = s.standoffs.And(battles)
	faces := shared.Without(seas)
	for id := range s.index.faceUp.all() {
		faces.Add(s.units[id].area)
	}
	for a := range faces.All() {
		s.settleFaces(a, log)
	}
	s.checkMilitaryVictory(log)
}

// settleLand gives occupied land to its owner, and the rest to whoever holds its capital (1.14).
func (s *State) settleLand(log *Events) {
	var land [board.Neutral]board.AreaSet
	land[0] = s.index.land[0].And(s.index.occupied[board.Neutral])
	held, occupied := land[0], board.AreaSet{}
	for _, f := range s.turnOrder() {
		land[f] = s.index.land[f].And(s.index.occupied[f])
		held, occupied = held.Or(land[f]), occupied.Or(s.index.occupied[f])
	}
	for a := range occupied.And(s.b.Regions().Land).Without(held).All() {
		if f := s.nextOwner(a); f != 0 {
			land[f].Add(a)
			held.Add(a)
			s.markCapital(a, f)
			s.markIslet(a, f)
		}
	}
	held = held.Or(s.keepIslets(&land, held))
	for i := range s.b.Nations() {
		facts := &s.b.Nations()[i]
		if facts.Rank == board.Colony && !facts.Areas.Has(facts.Capital) {
			s.followCapital(facts, &land)
		}
		marker := s.nations[i+1].marker
		land[marker] = land[marker].Or(facts.Areas.Without(held))
	}
	for f := range land {
		s.transfer(land[f], board.FactionID(f), log)
	}
}

// followCapital gives a colony whose capital lies in its parent's land to whoever holds that (P1.142).
func (s *State) followCapital(colony *board.Nation, land *[board.Neutral]board.AreaSet) {
	holder := s.nations[s.b.Area(colony.Capital).Nation].marker
	for f := range s.factions().All() {
		if land[f].Has(colony.Capital) {
			holder = f
		}
	}
	if holder != s.nations[colony.ID].marker {
		s.moveMarker(colony, holder)
	}
}

// nextOwner returns the faction that has been longest in an area, of those with a ground unit there.
func (s *State) nextOwner(a board.AreaID) board.FactionID {
	for _, f := range s.areas[a].arrivals {
		if f != 0 && f != board.Neutral && s.hasGround(f, a) {
			return f
		}
	}
	return 0
}

// markCapital moves the control marker when a capital is taken. Great powers have none.
func (s *State) markCapital(a board.AreaID, f board.FactionID) {
	facts := s.b.Nation(s.b.Area(a).Nation)
	if facts.Capital == a && facts.Rank != board.GreatPower {
		s.moveMarker(facts, f)
	}
}

func (s *State) moveMarker(facts *board.Nation, f board.FactionID) {
	n := &s.nations[facts.ID]
	n.marker = f
	switch {
	case facts.Rank == board.MajorPower || n.status == ArmedMinor: // these fall only when combat ends (2.21)
	case facts.Rank == board.ProxyPower: // and these never do (P2.31)
	case facts.Rank == board.Colony && s.b.Power(facts.Power).Faction == f && s.inPlay(facts.Parent):
		n.status = Member
	default:
		n.status = Conquered
	}
}

// transfer puts areas under a faction's control, or for 0 under nobody's.
func (s *State) transfer(areas board.AreaSet, to board.FactionID, log *Events) {
	for a := range areas.Without(s.index.land[to]).All() {
		from := s.areas[a].control
		s.index.land[from].Remove(a)
		s.index.land[to].Add(a)
		s.areas[a].control = to
		s.liftBlockades(board.Areas(a))
		s.tell(log, Event{Kind: ControlChanged, Area: a, Faction: to, Other: from})
	}
}

// inPlay reports whether a great or major power fights for its faction.
func (s *State) inPlay(n board.NationID) bool {
	return s.nations[n].status == Member || s.nations[n].status == Satellite
}

// homeland returns the home territory of a faction's powers (2.3).
func (s *State) homeland(f board.FactionID) (home board.AreaSet) {
	for i := range s.b.Powers() {
		if p := &s.b.Powers()[i]; p.Faction == f && (s.inPlay(p.Nation) || s.index.arms[p.ID] == neutralArm) {
			home = home.Or(s.b.Nation(p.Nation).Areas)
		}
	}
	return home.Or(s.proxyLand(f).And(s.index.land[f])) // P2.4
}
