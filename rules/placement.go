package rules

import (
	"cmp"

	"triumph/rules/board"
)

// due returns what the pending decision may place in an area.
func (s *State) due(a board.AreaID) Due {
	t := s.agenda.top()
	if !s.dueAreas(t).Has(a) {
		return Due{}
	}
	switch t.kind.decision() {
	case PlaceCadres:
		i, c := s.cadreList(t.who, a)
		return Due{Power: c.Power, Count: int(s.cadres[i]), CV: 1}
	case PlaceArrivals:
		return Due{Power: s.b.Nation(s.b.USA().Nation).Power, Count: s.usa.due.Len(), CV: int(t.n)}
	case Reinforce:
		return Due{Power: s.wave().Power, Count: s.reinforcing.due.Len(), CV: int(t.n)}
	case Muster:
		cv := s.b.Area(a).Muster
		if fort := s.blocksOf(board.Neutral, a).first(); fort != 0 { // 15.423
			cv = int(s.units[fort].cv)
		}
		return Due{Power: cmp.Or(s.localPower(t.who, a), s.b.Faction(t.who).GreatPower), Count: 1, CV: cv}
	default:
		panic(unhandled(t.kind))
	}
}

func (s *State) cadreList(f board.FactionID, a board.AreaID) (int, board.Cadres) {
	for i, c := range s.cadreLists() {
		if c.Area == a && s.cadres[i] > 0 && s.b.Power(c.Power).Faction == f {
			return i, c
		}
	}
	return 0, board.Cadres{}
}

func (s *State) dueAreas(t *step) (areas board.AreaSet) {
	switch t.kind.decision() {
	case PlaceCadres:
		for i, c := range s.cadreLists() {
			if s.cadres[i] > 0 && s.b.Power(c.Power).Faction == t.who {
				areas.Add(c.Area)
			}
		}
	case PlaceArrivals: // 8.45
		areas = s.b.Nation(s.b.USA().Nation).Areas.And(s.index.land[t.who].Or(s.index.occupied[t.who]))
	case Reinforce: // P7.13
		areas = s.wave().Areas.And(s.undisputed(t.who))
	case Muster:
		areas = s.mustering.And(s.b.Nation(t.nation).Areas)
	}
	return areas
}

func (s *State) dueTypes(t *step, a board.AreaID) board.TypeSet {
	switch {
	case t.is(PlaceArrivals):
		return s.usa.due
	case t.is(Reinforce):
		return s.waveTypes()
	case t.is(Muster) && s.proxyLand(t.who).Has(a): // P8.211
		return s.b.Faction(t.who).Proxy.Provincial
	}
	return s.index.types
}

// placeable returns the types that can be put in one of the areas that are due.
func (s *State) placeable(t *step, a board.AreaID) (types board.TypeSet) {
	power := s.due(a).Power
	for typ := range (s.dueTypes(t, a) & s.typesIn(a)).All() {
		if s.inBox(power, typ) > 0 && (!s.likeFortress(typ, a) || s.room(t.who, typ).Has(a)) {
			types.Add(typ)
		}
	}
	return types
}

func (s *State) listPlacements(t *step, buf []Action) []Action {
	n := len(buf)
	for a := range s.dueAreas(t).All() {
		for typ := range s.placeable(t, a).All() {
			buf = append(buf, Action{Verb: Place, Type: typ, Area: a})
		}
	}
	return orDone(buf, n)
}

func (s *State) checkPlacement(t *step, a *Action) Refusal {
	areas := s.dueAreas(t)
	switch {
	case a.Verb == Done:
		for area := range areas.All() {
			if s.placeable(t, area) != 0 {
				return refuse(MustPlace).count(s.unplaced(t), 0)
			}
		}
		return Refusal{}
	case t.is(PlaceArrivals) && !s.usa.due.Has(a.Type), t.is(Reinforce) && !s.waveTypes().Has(a.Type):
		return refuse(NotArriving)
	case areas.Has(a.Area) && a.Type != board.Convoy && !s.dueTypes(t, a.Area).Has(a.Type):
		return refuse(ProvincialOnly)
	case areas.Has(a.Area):
		return s.checkNewUnit(s.due(a.Area).Power, a.Type, a.Area)
	case t.is(PlaceArrivals):
		return refuse(NoArrivalHere).by(t.who)
	case t.is(Reinforce):
		return Refusal{Code: NoReinforcementHere, Power: s.wave().Power}
	case t.is(Muster):
		return refuse(NoMusterHere).in(t.nation)
	}
	return refuse(NothingDue)
}

func (s *State) unplaced(t *step) int {
	switch {
	case t.is(PlaceArrivals):
		return s.usa.due.Len()
	case t.is(Reinforce):
		return s.reinforcing.due.Len()
	}
	return s.dueAreas(t).Len()
}

func (s *State) playPlacement(t *step, a *Action, log *Events) {
	if a.Verb == Done {
		s.giveUpUnits(t, log)
		return
	}
	due, may, kind := s.due(a.Area), s.dueTypes(t, a.Area), UnitPlaced
	switch t.kind.decision() {
	case PlaceCadres:
		i, _ := s.cadreList(t.who, a.Area)
		s.cadres[i]--
	case PlaceArrivals:
		s.usa.due.Remove(a.Type)
		may, kind = s.b.USA().ArrivalTypes, UnitArrived
	case Reinforce:
		s.takeFromWave(a.Type)
		may, kind = board.SetOf(s.wave().Types...), UnitArrived
	case Muster:
		s.endMuster(a.Area, log)
		if here := board.Areas(a.Area); s.index.arms[due.Power] == proxyArm { // it may be among foreigners (P15.34)
			s.enterChina(t.who, s.entryOf(t.who, proxyArm, here, here), log)
		}
		kind = UnitMustered
	default:
		panic(unhandled(t.kind))
	}
	id := s.place(board.Placement{Area: a.Area, Power: due.Power, Type: a.Type, CV: due.CV}, may)
	s.tellBlock(log, id, Event{Kind: kind})
	if t.is(PlaceArrivals) && s.areas[a.Area].control != t.who {
		s.show(id, log) // 12.22
	}
}

// giveUpUnits gives up the free units for which there is no block or place (3.0).
func (s *State) giveUpUnits(t *step, log *Events) {
	lost := Event{Kind: UnitsForgone, Faction: t.who, Nation: t.nation, Count: s.unplaced(t)}
	switch {
	case t.is(PlaceArrivals):
		lost.Nation, s.usa.due = s.b.USA().Nation, 0
	case t.is(Reinforce):
		lost.Nation, s.reinforcing.due = s.b.Power(s.wave().Power).Nation, 0
	default:
		for a := range s.dueAreas(t).All() {
			s.endMuster(a, log)
		}
	}
	s.tell(log, lost)
}

// endMuster ends an area's muster, taking off the neutral fortress that the new unit replaces (15.423).
func (s *State) endMuster(a board.AreaID, log *Events) {
	s.mustering.Remove(a)
	if fort := s.blocksOf(board.Neutral, a).first(); fort != 0 {
		s.tellBlock(log, fort, Event{Kind: FortressReplaced})
		s.remove(fort)
	}
}

// muster lets a faction choose its new satellite's units in these areas (8.2).
func (s *State) muster(f board.FactionID, n board.NationID, areas board.AreaSet) {
	s.mustering = s.mustering.Or(areas)
	if !s.agenda.has(stepKind(Muster), f) {
		s.agenda.next(step{kind: stepKind(Muster), who: f, nation: n})
	}
}

// waitsForMuster goes through a faction's new satellites one by one.
func (s *State) waitsForMuster(t *step) bool {
	if s.dueAreas(t).Empty() {
		t.nation = s.b.Area(s.mustering.And(s.index.land[t.who]).First()).Nation
	}
	return s.keepIf(t.nation != 0)
}
