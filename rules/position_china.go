package rules

import "triumph/rules/board"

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
		s.nations[id] = s.judged(s.nations[id], id)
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
				return fault("Factions", i, "P7.352", "insurgents need a faction with partisans, and two cards for a province")
			}
			d.vault[d.vaultSize] = pair{cards: [2]board.CardID{naming.Nth(0), naming.Nth(1)}, province: province}
			d.vaultSize++
			s.takeFromDeck(naming.Nth(0))
			s.takeFromDeck(naming.Nth(1))
		}
	}
	return nil
}
