package rules

import (
	"slices"

	"triumph/rules/board"
)

func (s *State) usaJoined() bool { return !s.nations[s.b.USA().Nation].neutral() }

// mayWinOver reports whether a faction's markers give it any standing in a nation (8.41, P8.42).
func (s *State) mayWinOver(f board.FactionID, n board.NationID) bool {
	return (n != s.b.USA().Nation || f == s.b.USA().Faction) && (n != s.b.Empire().Nation || f == s.b.Empire().Faction)
}

// mostMarkers is more than any game puts in one nation, and the most that a record holds.
const mostMarkers = 99

func (s *State) influenceLimit(f board.FactionID, n board.NationID) int {
	if n != s.b.USA().Nation || s.mayWinOver(f, n) {
		return mostMarkers
	}
	return s.b.USA().RivalLimit
}

// shiftUSAOpinion gives the West its free influence (8.44).
func (s *State) shiftUSAOpinion(log *Events) {
	usa := s.b.USA()
	if !s.usaJoined() && slices.Contains(usa.InfluenceYears, s.year) {
		s.tell(log, Event{Kind: USAOpinion, Faction: usa.Faction, Nation: usa.Nation})
		s.influence(usa.Faction, usa.Nation, log)
		s.judge(usa.Nation, log)
	}
}

// garrisonUSA places the fortresses with which the USA joins (8.43).
func (s *State) garrisonUSA(log *Events) {
	usa := s.b.USA()
	s.tell(log, Event{Kind: USAJoined, Nation: usa.Nation, Faction: usa.Faction, Count: s.factoryCost(usa.Faction)})
	for _, p := range usa.Garrison {
		s.tellBlock(log, s.place(p, 1<<p.Type), Event{Kind: UnitMustered})
	}
}

// sendWave schedules the free units of this production, if any are due (8.45, 8.46).
func (s *State) sendWave() {
	usa := s.b.USA()
	if !s.inPlay(usa.Nation) {
		return
	}
	for i := int(s.usa.nextWave); i < len(usa.Waves); i++ {
		if wave := usa.Waves[i]; s.usa.rushed || wave.Year == s.year {
			s.usa.nextWave, s.usa.due = uint8(i+1), usa.ArrivalTypes
			s.agenda.next(step{kind: stepKind(PlaceArrivals), who: usa.Faction, n: uint8(wave.CV)})
			return
		}
	}
}

// provokeUSA brings a neutral USA in at once, with its first wave (8.46).
func (s *State) provokeUSA(log *Events) {
	s.formSatellite(s.b.USA().Nation, s.b.USA().Faction, log)
	s.usa.rushed = true
	s.sendWave()
}

// provokesUSA reports whether a faction's move along a route brings the USA in (8.46).
func (s *State) provokesUSA(f board.FactionID, route Route) bool {
	usa := s.b.USA()
	return !s.usaJoined() && s.sides[f].enemies.Has(usa.Faction) &&
		slices.ContainsFunc(route[:], s.b.Nation(usa.Neighbour).Areas.Has)
}

// checkUSAViolation allows only the Axis to violate the USA, and only at war with the West (8.46).
func (s *State) checkUSAViolation(f board.FactionID) Refusal {
	if usa := s.b.USA(); f != usa.Violator || !s.sides[f].enemies.Has(usa.Faction) {
		return refuse(USAUntouchable).by(usa.Violator)
	}
	return Refusal{}
}

// keptHome reports whether a nationality's units may not leave their country (8.43).
func (s *State) keptHome(p board.PowerID, enemies board.FactionSet) bool {
	return enemies == 0 && s.b.Power(p).Nation == s.b.USA().Nation
}
