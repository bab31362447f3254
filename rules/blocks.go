package rules

import (
	"slices"

	"triumph/rules/board"
)

// blocksOf returns a faction's blocks in an area.
func (s *State) blocksOf(f board.FactionID, a board.AreaID) blockSet {
	return s.index.here[a].and(s.index.blocks[f])
}

// blocksIn returns every block in an area; for area 0, on the map.
func (s *State) blocksIn(a board.AreaID) (set blockSet) {
	if a != 0 {
		return s.index.here[a]
	}
	for _, blocks := range s.index.blocks {
		set = set.or(blocks)
	}
	return set
}

// flagged returns a faction's blocks in an area that have one of the flags.
func (s *State) flagged(f board.FactionID, a board.AreaID, flags unitFlags) (set blockSet) {
	for id := range s.blocksOf(f, a).all() {
		if s.units[id].is(flags) {
			set.add(id)
		}
	}
	return set
}

func (s *State) kind(u *unit) *board.UnitKind { return s.b.Unit(u.typ) }

func (s *State) isGround(u *unit) bool { return s.kind(u).Class == board.GroundClass }

// hasGround reports whether a faction has ground support in an area (11.551).
func (s *State) hasGround(f board.FactionID, a board.AreaID) bool {
	for id := range s.blocksOf(f, a).all() {
		if s.isGround(&s.units[id]) {
			return true
		}
	}
	return false
}

// areasWith returns the areas that hold a faction's blocks of one type.
func (s *State) areasWith(f board.FactionID, t board.UnitType) (set board.AreaSet) {
	for id := range s.index.blocks[f].all() {
		if u := &s.units[id]; u.typ == t {
			set.Add(u.area)
		}
	}
	return set
}

func (s *State) inBox(p board.PowerID, t board.UnitType) int {
	return s.b.Power(p).Blocks(t) - int(s.index.onMap[p][t])
}

// room returns where a type may be put down at all: ships not inland, and fortresses
// on land that has none of this faction's (7.231), as SNLFs on islands (P3.244).
func (s *State) room(f board.FactionID, t board.UnitType) board.AreaSet {
	r := s.b.Regions()
	switch {
	case t == board.Fortress:
		return r.Land.Without(s.areasWith(f, t))
	case s.b.Unit(t).IslandFort:
		return r.Land.Or(r.Seas).Without(s.areasWith(f, t).And(r.Islands))
	case s.b.Unit(t).Ship:
		return r.Coastal.Or(r.Seas)
	}
	return r.Land.Or(r.Seas)
}

// checkNewUnit says whether a block can be taken from the box and put in an area.
func (s *State) checkNewUnit(p board.PowerID, t board.UnitType, a board.AreaID) Refusal {
	power := s.b.Power(p)
	switch fits := s.room(power.Faction, t).Has(a); {
	case t == board.Convoy:
		return refuse(NotABlock)
	case !fits && s.b.Unit(t).IslandFort:
		return refuse(SecondSNLF)
	case !fits && t != board.Fortress:
		return refuse(ShipInland)
	case !fits && s.b.Area(a).IsSea():
		return refuse(FortressAtSea)
	case !fits:
		return refuse(SecondFortress)
	case power.Faction != board.Neutral && s.inBox(p, t) <= 0: // neutral fortresses never run out (3.0)
		return Refusal{Code: NoBlockLeft, Power: p, Limit: int16(power.Blocks(t))}
	}
	return Refusal{}
}

// place puts a new block on the map, under the next unused id. Everybody learns
// its strength, and that it is one of the types in may.
func (s *State) place(p board.Placement, may board.TypeSet) BlockID {
	id := s.lastBlock + 1
	for id == 0 || s.units[id].area != 0 {
		id++
	}
	s.lastBlock = id
	s.units[id] = unit{area: p.Area, side: s.b.Power(p.Power).Faction, power: p.Power, typ: p.Type, cv: uint8(p.CV)}
	s.addToIndex(id)
	s.arrive(&s.units[id])
	s.indexProvince(p.Area, s.units[id].side)
	seen := sighting{may: uint16(may & s.typesIn(p.Area) & s.index.boxed[p.Power]), cv: uint8(p.CV)}
	if may.Len() == 1 {
		seen.typ, seen.when = p.Type, s.stamp()
	}
	s.allSee(id, seen)
	return id
}

// remove takes a block off the map.
func (s *State) remove(id BlockID) {
	u := &s.units[id]
	s.depart(u)
	s.index.blocks[u.side].remove(id)
	s.index.here[u.area].remove(id)
	s.index.faceUp.remove(id)
	s.index.onMap[u.power][u.typ]--
	s.indexProvince(u.area, u.side)
	if u.typ == board.Fortress {
		s.permanentForts.Remove(u.area)
	}
	*u = unit{}
	s.allSee(id, sighting{})
}

// relocate moves a block, which arrives upright and surfaced (12.5, 12.73).
func (s *State) relocate(id BlockID, to board.AreaID) {
	u := &s.units[id]
	if u.is(faceUp) {
		s.allSee(id, s.plainSight(u))
	}
	s.depart(u)
	s.index.here[u.area].remove(id)
	s.index.here[to].add(id)
	s.indexProvince(u.area, u.side)
	s.indexProvince(to, u.side)
	u.area, u.flags, u.leg = to, 0, 0
	s.index.faceUp.remove(id)
	s.arrive(u)
	s.narrow(id, s.typesIn(to)&^(1<<board.Fortress))
}

func (s *State) setEscaped(id BlockID, down bool) {
	u := &s.units[id]
	s.depart(u)
	u.flags &^= escaped
	if down {
		u.flags |= escaped
	}
	s.arrive(u)
}

// addToIndex enters a block in the index, apart from what it does to its area.
func (s *State) addToIndex(id BlockID) {
	u := &s.units[id]
	s.index.blocks[u.side].add(id)
	s.index.here[u.area].add(id)
	s.index.onMap[u.power][u.typ]++
	if u.is(faceUp) {
		s.index.faceUp.add(id)
	}
}

// locate enters in the index that a block occupies its area, or has escaped there.
// A neutral empire's blocks do neither: they hold, dispute and block nothing (P2.2).
func (s *State) locate(u *unit) {
	if s.armOf(u) == neutralArm {
		return
	}
	if u.is(escaped) {
		s.index.escapedSubs[u.side].Add(u.area)
		return
	}
	s.index.count[u.area][u.side]++
	s.index.occupied[u.side].Add(u.area)
}

func (s *State) arrive(u *unit) {
	s.locate(u)
	if s.index.count[u.area][u.side] == 1 && s.armOf(u) != neutralArm && !s.b.Area(u.area).IsSea() {
		order := &s.areas[u.area].arrivals
		order[slices.Index(order[:], 0)] = u.side
	}
}

func (s *State) depart(u *unit) {
	if s.armOf(u) == neutralArm {
		return
	}
	if u.is(escaped) {
		if s.flagged(u.side, u.area, escaped).len() == 1 {
			s.index.escapedSubs[u.side].Remove(u.area)
		}
		return
	}
	if s.index.count[u.area][u.side]--; s.index.count[u.area][u.side] > 0 {
		return
	}
	s.index.occupied[u.side].Remove(u.area)
	order := &s.areas[u.area].arrivals
	if i := slices.Index(order[:], u.side); i >= 0 {
		_ = slices.Delete(order[:], i, i+1) // in place, zeroing the last
	}
}

// reindex works the index out afresh from the units, areas and nations.
func (s *State) reindex() {
	s.index = index{lineUp: s.lineUp()}
	for id := range s.units {
		if u := &s.units[id]; u.area != 0 {
			s.addToIndex(BlockID(id))
			s.locate(u)
		}
	}
	for a := range s.b.Regions().Land.All() {
		s.index.land[s.areas[a].control].Add(a)
	}
	for a := range s.china().All() {
		s.setPartisans(a, int(s.areas[a].partisans))
		for f := range s.factions().All() {
			s.indexProvince(a, f)
		}
	}
	s.indexArmedMinors()
}

func (s *State) indexArmedMinors() {
	clear(s.index.armed[:])
	for i := range s.b.Nations() {
		n := &s.b.Nations()[i]
		for f := range s.nations[n.ID].enemies.All() {
			s.index.armed[f] = s.index.armed[f].Or(n.Areas)
		}
	}
}
