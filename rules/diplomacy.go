package rules

import (
	"slices"

	"triumph/rules/board"
)

// satelliteInfluence is the number of markers that make a satellite (8.2).
const satelliteInfluence = 3

// neutral reports whether a nation is open to diplomacy (8.1).
func (n *nation) neutral() bool { return n.status >= Unaligned && n.status <= Protectorate }

// offered reports whether a wildcard names a nation for a faction (8.3).
func (s *State) offered(f board.FactionID, w *board.Wildcard, n board.NationID) bool {
	if w.Excludes.Has(n) || s.b.Nation(n).Rank == board.Colony { // a neutral empire's colonies go with it
		return false
	}
	if s.united(f) && s.offeredToUnited(w, s.b.Nation(n)) {
		return true
	}
	switch w.Target {
	case board.OwnList, board.CommonList:
		return w.List(f).Has(n)
	case board.RivalList:
		rivals := s.rivals(f)
		if suitor := s.nations[n].suitor; rivals.Has(suitor) {
			rivals = 1 << suitor
		}
		for rival := range rivals.All() {
			if w.List(rival).Has(n) {
				return true
			}
		}
		return false
	case board.NextToFriendly:
		return s.b.Nation(n).Frontier.Meets(s.index.land[f])
	case board.NextToRival:
		return s.b.Nation(n).Frontier.Meets(union(s.index.land[:], s.rivals(f)))
	default:
		return true
	}
}

// whyNoDiplomacy returns why a card cannot be played for a nation, or 0.
func (s *State) whyNoDiplomacy(f board.FactionID, card *board.Card, n board.NationID) Code {
	w := card.Wildcard
	switch {
	case w == nil && !slices.Contains(card.Nations[:], n):
		return NationNotOnCard
	case !s.nations[n].neutral():
		return NotNeutral
	case w == nil:
		return 0
	case !s.offered(f, w, n):
		return WildcardOutOfReach
	case w.RemoveOnly && !s.rivals(f).Has(s.nations[n].suitor):
		return NoMarkerToRemove
	case s.sides[f].ind < w.INDCost:
		return NoIndustryToGive
	}
	return 0
}

// diplomacyTargets returns the nations for which a faction could play an action card.
func (s *State) diplomacyTargets(f board.FactionID, c board.CardID) (nations board.NationSet) {
	card := s.b.Card(c)
	named := board.SetOf(card.Nations[:]...)
	if card.Wildcard != nil {
		named = 1<<(len(s.b.Nations())+1) - 2
	}
	for n := range named.All() {
		if s.whyNoDiplomacy(f, card, n) == 0 {
			nations.Add(n)
		}
	}
	return nations
}

func (s *State) listDiplomacy(f board.FactionID, buf []Action) []Action {
	for c := range s.held(f, board.ActionDeck).All() {
		for n := range s.diplomacyTargets(f, c).All() {
			buf = append(buf, Action{Verb: Diplomacy, Card: c, Nation: n})
		}
	}
	return buf
}

func (s *State) checkDiplomacy(f board.FactionID, c board.CardID, n board.NationID) Refusal {
	if r := s.checkHeld(f, c, board.ActionDeck); !r.OK() {
		return r
	}
	return s.checkCourting(f, c, n)
}

// checkCourting says whether a card, wherever it is, can be played for a nation.
func (s *State) checkCourting(f board.FactionID, c board.CardID, n board.NationID) Refusal {
	switch code := s.whyNoDiplomacy(f, s.b.Card(c), n); code {
	case NotNeutral:
		return refuse(code).by(s.nations[n].marker)
	case NoIndustryToGive:
		return refuse(code).count(s.sides[f].ind, s.b.Card(c).Wildcard.INDCost)
	default:
		return refuse(code)
	}
}

// markersFor returns how many markers a card changes in a nation (P8.31).
func (s *State) markersFor(f board.FactionID, c board.CardID, n board.NationID) int {
	if s.b.Card(c).Wildcard != nil && s.proxyLand(f).Has(s.b.Nation(n).Capital) {
		return s.b.Faction(f).Proxy.Wildcard
	}
	return 1
}

func (s *State) playDiplomacy(f board.FactionID, c board.CardID, n board.NationID, log *Events) {
	if w := s.b.Card(c).Wildcard; w != nil {
		s.spend(f, c)
		s.tell(log, Event{Kind: WildcardPlayed, Faction: f, Card: c, Nation: n})
		if w.INDCost > 0 {
			s.sides[f].ind -= w.INDCost
			s.tell(log, Event{Kind: IndustrySpent, Faction: f, Count: s.sides[f].ind})
		}
		for range s.markersFor(f, c, n) {
			s.influence(f, n, log)
		}
		return
	}
	s.sides[f].hand.remove(c)
	s.expose(c)
	s.tell(log, Event{Kind: DiplomacyPlayed, Faction: f, Card: c, Nation: n})
	for rival := range s.rivals(f).All() {
		for other := range s.sides[rival].inPlay.All() {
			if s.courting[other] == n { // 8.0
				s.withdrawCard(rival, other)
				s.discard(c)
				s.tell(log, Event{Kind: DiplomacyCancelled, Faction: f, Card: c, Other: rival, Card2: other, Nation: n})
				return
			}
		}
	}
	s.sides[f].inPlay.Add(c)
	s.courting[c] = n
}

func (s *State) withdrawCard(f board.FactionID, c board.CardID) {
	s.sides[f].inPlay.Remove(c)
	s.courting[c] = 0
	s.discard(c)
}

// shiftMarker takes a rival's marker off a nation or, if there is none, adds the faction's (7.4).
func (s *State) shiftMarker(n *nation, id board.NationID, f board.FactionID) {
	if n.suitor != 0 && n.suitor != f {
		n.dropMarker()
	} else if int(n.influence) < s.influenceLimit(f, id) {
		n.suitor = f
		n.influence++
	}
}

func (n *nation) dropMarker() {
	if n.influence--; n.influence == 0 {
		n.suitor = 0
	}
}

func (s *State) influence(f board.FactionID, id board.NationID, log *Events) {
	n := &s.nations[id]
	was := *n
	s.shiftMarker(n, id, f)
	if n.influence < was.influence {
		s.tell(log, Event{Kind: InfluenceLost, Faction: f, Other: was.suitor, Nation: id, Count: int(n.influence)})
	} else if n.influence > was.influence {
		s.tell(log, Event{Kind: InfluenceGained, Faction: f, Nation: id, Count: int(n.influence)})
	}
}

// judged returns a nation's standing once its status has followed its markers (8.1, 8.2).
func (s *State) judged(n nation, id board.NationID) nation {
	switch {
	case !n.neutral() || s.b.Nation(id).Rank == board.Colony:
	case n.suitor == 0 || !s.mayWinOver(n.suitor, id):
		n.patron, n.status = 0, Unaligned
	case n.influence >= satelliteInfluence:
		n = nation{marker: n.suitor, status: Satellite}
	default:
		n.patron, n.status = n.suitor, Unaligned+Status(n.influence)
	}
	return n
}

func (s *State) outlook(id board.NationID) nation {
	n := s.nations[id]
	if parent := s.b.Nation(id).Parent; parent != 0 && n.neutral() { // it goes with its empire
		n = s.outlook(parent)
		return nation{marker: n.marker, patron: n.patron, status: n.status}
	}
	for _, f := range s.turnOrder() {
		for i := 0; i < int(s.queued) && id == s.b.Empire().Nation && f == s.b.Empire().Faction; i++ {
			s.shiftMarker(&n, id, f)
		}
		for c := range s.sides[f].inPlay.All() {
			if s.courting[c] == id {
				s.shiftMarker(&n, id, f)
			}
		}
	}
	return s.judged(n, id)
}

// resolveDiplomacy turns the cards in play into markers, and only then judges each nation (7.4).
func (s *State) resolveDiplomacy(log *Events) {
	s.tell(log, Event{Kind: DiplomacyResolved})
	for _, f := range s.turnOrder() {
		for c := range s.sides[f].inPlay.All() {
			s.influence(f, s.courting[c], log)
			s.withdrawCard(f, c)
		}
		s.resolveQueued(f, log)
	}
	// Steps run last scheduled first, so this has the satellites muster in turn order.
	for _, f := range slices.Backward(s.turnOrder()) {
		for i := range s.b.Nations() {
			if id := board.NationID(i + 1); s.nations[id].suitor == f {
				s.judge(id, log)
			}
		}
	}
	for i := range s.b.Nations() {
		s.judge(board.NationID(i+1), log)
	}
}

func (s *State) judge(id board.NationID, log *Events) {
	was := s.nations[id]
	switch now := s.judged(was, id); {
	case now == was:
	case now.status == Satellite && id == s.b.Empire().Nation:
		s.allyEmpire(log)
	case now.status == Satellite:
		s.formSatellite(id, now.marker, log)
	default:
		s.nations[id] = now
		areas := s.b.Nation(id).Areas
		if e := s.b.Empire(); id == e.Nation {
			areas = s.b.Power(e.Power).Empire
			s.shareStanding(id)
		}
		if now.patron != was.patron {
			s.liftBlockades(areas)
		}
		s.tell(log, Event{Kind: StatusChanged, Nation: id, Status: now.status, Faction: now.patron, Other: was.patron})
	}
}

// formSatellite gives a faction a neutral nation, and its units to choose (8.2).
func (s *State) formSatellite(id board.NationID, f board.FactionID, log *Events) {
	s.tell(log, Event{Kind: SatelliteFormed, Nation: id, Faction: f, Other: s.nations[id].patron})
	s.nations[id] = nation{marker: f, status: Satellite}
	areas := s.b.Nation(id).Areas
	s.transfer(areas, f, log)
	if id == s.b.USA().Nation {
		s.garrisonUSA(log)
		return
	}
	s.muster(f, id, areas.And(s.b.Regions().Settled))
}

// repudiate removes one of a faction's own markers. Its status can drop at once, but not rise (8.0).
func (s *State) repudiate(id board.NationID, log *Events) {
	n := &s.nations[id]
	f := n.suitor
	n.dropMarker()
	s.tell(log, Event{Kind: Repudiated, Faction: f, Nation: id, Count: int(n.influence)})
	if n.patron == f && s.judged(*n, id).status < n.status {
		s.judge(id, log)
	}
}
