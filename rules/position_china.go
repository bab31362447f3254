package rules

import (
	"fmt"

	"triumph/rules/board"
)

// maxLoyalty is far above what a game can reach.
const maxLoyalty = 40

func (s *State) setProxies(p *Position) error {
	for i, x := range p.Factions {
		d, name := &s.sides[x.Faction], s.b.Faction(x.Faction).Name
		d.sneaked = x.Sneaked
		d.proxy.intruded, d.proxy.violators = x.Intruded, board.SetOf(x.ViolatedBy...)
		d.proxy.enemies = d.proxy.violators | board.SetOf(x.ProxyEnemies...)
		switch {
		case x.Sneaked && !s.b.Faction(x.Faction).SneakAttack:
			return fault("Factions", i, "P15.24", "%s has no sneak attack", name)
		case !s.hasProxy(x.Faction) && (x.Loyalty != nil || d.proxy != proxySide{}):
			return fault("Factions", i, "P2.3", "%s has no proxy", name)
		case d.proxy.enemies&^s.rivals(x.Faction) != 0:
			return fault("Factions", i, "P16.1", "a proxy's enemies are its faction's rivals")
		case x.Loyalty != nil && (*x.Loyalty < 0 || *x.Loyalty > maxLoyalty):
			return fault("Factions", i, "P16.2", "loyalty must be from 0 to %d", maxLoyalty)
		case x.Loyalty != nil:
			d.proxy.loyalty = uint8(*x.Loyalty)
		}
	}
	for i, a := range p.Partisans {
		if !s.china().Has(a) || s.partisanFaction() == 0 {
			return fault("Partisans", i, "P17.0", "partisans stand only in China, and need their faction in play")
		}
		s.addPartisans(a, 1)
	}
	return nil
}

func (s *State) setFirstWaves(p *Position) error {
	schedules := s.b.Reinforcements()
	for i, year := range p.FirstWaves {
		if year == 0 {
			continue
		}
		if i >= len(schedules) {
			return fault("FirstWaves", i, "P7.13", "the board has only %d schedules", len(schedules))
		}
		r := &schedules[i]
		earliest, latest := s.start().FirstYear+1, s.year+1
		if r.FirstYear != 0 {
			latest = min(latest, r.FirstYear)
		}
		switch victim := &s.sides[s.b.Power(r.Power).Faction]; {
		case victim.enemies&^victim.declaredOn&r.DeclaredBy == 0:
			return fault("FirstWaves", i, "P7.13", "nobody has declared a war that would call the %s", r.Name)
		case year < earliest || year > latest:
			return fault("FirstWaves", i, "P7.13", "the %s can begin from %d to %d", r.Name, earliest, latest)
		}
		s.reinforcing.called[i] = year
	}
	return nil
}

// setIslets marks the captured islets, once the nations' standings have said whose they would be (P1.143).
func (s *State) setIslets(p *Position) error {
	var marked board.AreaSet
	for i, x := range p.Factions {
		for _, a := range x.Islets {
			if !s.b.Regions().Islets.Without(marked).Has(a) || s.areas[a].control == 0 {
				return fault("Factions", i, "P1.143", "a marker needs an islet that is not neutral, and has no other")
			}
			marked.Add(a)
			s.own(a, x.Faction)
		}
	}
	s.reindex()
	return nil
}

// pacificFault returns the rule and the cause if a nation is given a proxy's violation, or queued
// influence, that it cannot have.
func (s *State) pacificFault(x NationPosition) (rule, cause string) {
	armedProvince := x.Status == ArmedMinor && s.china().Has(s.b.Nation(x.Nation).Capital)
	most := 0
	if e := s.b.Empire(); x.Nation == e.Nation && s.empireNeutral() {
		most = e.Provoking.Len()
	}
	switch {
	case x.ByProxy && (!armedProvince || x.violators()&s.index.proxies == 0):
		return "P16.11", "is no armed province with a proxy among its enemies"
	case x.Queued < 0 || x.Queued > most:
		return "P15.35", fmt.Sprintf("can have at most %d influence queued", most)
	}
	return "", ""
}

// empireMayStand reports whether a standing is one that the Empire can have: some influence, or its faction's ally.
func (s *State) empireMayStand(x NationPosition) bool {
	if x.Status == Satellite {
		return x.Faction == s.b.Empire().Faction
	}
	return x.Status <= Protectorate && x.Influence >= 0 && x.Influence <= mostMarkers &&
		(x.Influence == 0 || s.factions().Has(x.Faction))
}

// setEmpire comes before the other nations, since its colonies go with it.
func (s *State) setEmpire(p *Position) {
	id := s.b.Empire().Nation
	for _, x := range p.Nations {
		if x.Nation != id || id == 0 || !s.empireMayStand(x) {
			continue
		}
		for range x.Influence {
			s.shiftMarker(&s.nations[id], id, x.Faction)
		}
		s.nations[id], s.queued = s.judged(s.nations[id], id), uint8(x.Queued)
		if s.shareStanding(id); x.Status == Satellite || !s.empireNeutral() {
			s.markEmpireJoined()
		}
	}
}

// byOrAgainstProxy reports whether a nationality needs no war to stand in a faction's province.
func (s *State) byOrAgainstProxy(p board.PowerID, holder board.FactionID, a board.AreaID) bool {
	return s.index.arms[p] == proxyArm || s.proxyLand(holder).Has(a)
}

// barringRule returns the rule that keeps a unit out of its area.
func (s *State) barringRule(x UnitPosition) string {
	switch {
	case s.index.outOfPlay.Has(x.Area):
		return "P19.1"
	case s.index.arms[x.Power] == proxyArm:
		return "P16.12"
	case s.china().Has(x.Area):
		return "P16.3"
	}
	return "P2.2"
}

// setEnmities makes enemies of the proxies and great powers that share a province, and finds the permanent fortresses.
func (s *State) setEnmities() {
	for f := range s.factions().All() {
		for rival := range s.rivals(f).All() {
			if s.index.proxy[f].Meets(s.index.foreign[rival]) {
				s.sides[f].proxy.enemies.Add(rival)
			}
		}
		s.permanentForts = s.permanentForts.Or(s.areasWith(f, board.Fortress).And(s.start().PermanentForts))
	}
}

func (s *State) setInsurgents(p *Position) error {
	for i, x := range p.Factions {
		d := &s.sides[x.Faction]
		for _, province := range x.Insurgents {
			var naming board.CardSet
			for c := range s.decks[board.ActionDeck].draw.cards.All() {
				if s.names(c, province) {
					naming.Add(c)
				}
			}
			if naming.Len() < 2 || !s.hasPartisans(x.Faction) {
				return fault("Factions", i, "P7.352",
					"insurgents need a faction with partisans, and two cards for a province")
			}
			d.vault[d.vaultSize] = pair{cards: [2]board.CardID{naming.Nth(0), naming.Nth(1)}, province: province}
			d.vaultSize++
			s.takeFromDeck(naming.Nth(0))
			s.takeFromDeck(naming.Nth(1))
		}
	}
	return nil
}
