package rules

import "triumph/rules/board"

// typesIn returns the types that can be in an area.
func (s *State) typesIn(a board.AreaID) board.TypeSet {
	switch {
	case s.b.Area(a).IsSea():
		return s.index.afloat
	case s.b.Regions().Coastal.Has(a):
		return s.index.types
	}
	return s.index.inland
}

func (s *State) plainSight(u *unit) sighting {
	return sighting{may: 1 << u.typ, typ: u.typ, cv: u.cv, when: s.stamp()}
}

func (s *State) allSee(id BlockID, seen sighting) {
	for i := range s.sightings[id] {
		s.sightings[id][i] = seen
	}
}

// sightingBy returns what a seat knows of a block. Its factions all know the same.
func (s *State) sightingBy(seat Seat, id BlockID) sighting {
	if seat == Public {
		return sighting{may: uint16(s.typesIn(s.units[id].area))}
	}
	return s.sightings[id][seat.Factions().First()-1]
}

// narrow tells everybody that a block is one of these types.
func (s *State) narrow(id BlockID, types board.TypeSet) {
	for i := range s.sightings[id] {
		seen := &s.sightings[id][i]
		if seen.may &= uint16(types); !types.Has(seen.typ) {
			seen.typ = 0
		}
	}
}

// turnBlock changes a block's strength, which everybody sees happen.
func (s *State) turnBlock(id BlockID, by int) {
	u := &s.units[id]
	u.cv = uint8(max(0, int(u.cv)+by))
	for i := range s.sightings[id] {
		if seen := &s.sightings[id][i]; seen.cv != 0 {
			seen.cv = uint8(min(max(1, int(seen.cv)+by), s.b.Power(u.power).MaxCV))
		}
	}
}

// show turns a block face up.
func (s *State) show(id BlockID, log *Events) {
	if u := &s.units[id]; !u.is(faceUp) && u.side != board.Neutral {
		u.flags |= faceUp
		s.index.faceUp.add(id)
		s.allSee(id, s.plainSight(u))
		s.tellBlock(log, id, Event{Kind: BlockShown})
		log.final()
	}
}

// hide turns one faction's face-up blocks in one area upright together.
func (s *State) hide(blocks blockSet, log *Events) {
	if blocks.empty() {
		return
	}
	first := s.units[blocks.first()]
	s.tell(log, Event{Kind: BlocksHidden, Faction: first.side, Area: first.area, Count: blocks.len()})
	for !blocks.empty() {
		var alike [maxBlocks]BlockID
		n, power := 0, s.units[blocks.first()].power
		for id := range blocks.all() {
			if s.units[id].power == power {
				alike[n] = id
				n++
				blocks.remove(id)
			}
		}
		s.shuffleBlocks(alike[:n], log)
	}
}

// shuffleBlocks hides blocks of one colour and shuffles their ids, as their owner
// would shuffle the wood, so that rivals know only what the group holds.
func (s *State) shuffleBlocks(ids []BlockID, log *Events) {
	var types uint16
	same := true
	for _, id := range ids {
		u := &s.units[id]
		u.flags, u.leg = u.flags&escaped, 0
		s.index.faceUp.remove(id)
		types |= 1 << u.typ
		same = same && *u == s.units[ids[0]]
	}
	for _, id := range ids {
		seen := s.plainSight(&s.units[id])
		seen.may = types
		s.allSee(id, seen)
	}
	for i := len(ids) - 1; i > 0 && !same; i-- {
		if a, b := ids[i], ids[below(&s.ids, i+1)]; a != b {
			s.units[a], s.units[b] = s.units[b], s.units[a]
			s.tellPrivately(log, Event{Kind: BlocksSwapped, Faction: s.units[a].side, Block: a, Block2: b})
		}
	}
}

// settleFaces leaves face up just the blocks that dispute another's land (12.22).
func (s *State) settleFaces(a board.AreaID, log *Events) {
	disputed := !s.b.Area(a).IsSea() && s.occupants(a).Len() > 1
	for f := board.FactionID(1); f < board.Neutral; f++ {
		if !disputed || s.areas[a].control == f {
			s.hide(s.flagged(f, a, faceUp), log)
			continue
		}
		for id := range s.blocksOf(f, a).all() {
			s.show(id, log)
		}
	}
}
