package rules

import "triumph/rules/board"

// forbidden returns the land that a faction's main arm may not enter, whoever holds it:
// China at peace (P16.3), and what is kept for an empire that has not yet joined (P8.4).
func (g *front) forbidden() (land board.AreaSet) {
	s := g.s
	if g.enemies == 0 {
		land = s.proxyLand(g.who)
	}
	if s.empireNeutral() {
		land = land.Or(s.empireZone(g.who))
	}
	return land
}

// fillInArms corrects the main arm's zones for China, home seas and the Empire, and works out the other arms'.
func (g *front) fillInArms() {
	s, f, index := g.s, g.who, &g.s.index
	if s.hasProxy(f) {
		g.fillInProxy()
	}
	peers := g.meetProxies()
	for rival := range (s.rivals(f) &^ g.enemies).All() {
		g.barred = g.barred.Or(index.homeSeas[rival])
	}
	if s.empireNeutral() {
		g.fillInEmpire()
	}
	g.barred = g.barred.Without(index.homeSeas[f])
	forbidden := g.forbidden()
	g.own = g.own.Without(forbidden)
	g.safe = g.own.Without(g.foes)
	g.open = g.own.Or(g.hostile).Or(g.rescued(mainArm)).Without(peers).Without(forbidden)
}

// meetProxies lets the main arm attack the rivals' proxies, which takes no declaration (P16.33).
// It returns the areas that are closed by the other blocks of rivals at peace.
func (g *front) meetProxies() (peers board.AreaSet) {
	s, f, index, china := g.s, g.who, &g.s.index, g.s.china()
	enemy := g.armed.And(index.land[0]).Or(g.garrisons) // held by those who are enemies already
	for rival := range s.rivals(f).All() {
		land := index.land[rival].And(s.proxyLand(rival))
		g.hostile, g.foes = g.hostile.Or(land), g.foes.Or(index.proxy[rival])
		if s.sides[rival].proxy.enemies.Has(f) {
			enemy = enemy.Or(land).Or(index.proxy[rival])
		} else {
			g.noFly = g.noFly.Or(land)
		}
		if g.enemies.Has(rival) {
			enemy = enemy.Or(s.mainHoldings(rival))
		} else {
			peers = peers.Or(index.occupied[rival].Without(china)).Or(index.foreign[rival])
		}
	}
	g.slip = g.straits.And(china).Without(enemy)
	return peers
}

// fillInProxy opens all China to a proxy, but for the neutrals, and nothing else (P16.11, P16.12).
func (g *front) fillInProxy() {
	s, f, china, z := g.s, g.who, g.s.china(), g.zonesOf(proxyArm)
	z.foes, z.hostile = g.foes.And(china), g.hostile.And(china)
	for rival := range s.rivals(f).All() {
		land := s.index.land[rival].And(china)
		z.foes, z.hostile = z.foes.Or(s.index.occupied[rival].And(china)), z.hostile.Or(land)
		if !s.hasProxy(rival) && !s.sides[f].proxy.enemies.Has(rival) {
			z.noFly = z.noFly.Or(land)
		}
	}
	z.own, z.straits = g.own.And(china), g.straits.And(china)
	z.safe, z.open = z.own.Without(z.foes), z.own.Or(z.hostile).Or(g.rescued(proxyArm))
}

// rescued returns the land that interventions open to one arm (P15.34).
func (g *front) rescued(by arm) (land board.AreaSet) {
	for n := range g.intervening.All() {
		if g.s.mayIntervene(by, n, g.enemies) {
			land = land.Or(g.s.minorLand(n))
		}
	}
	return land
}

// fillInEmpire keeps a neutral empire's blocks to friendly areas, and its rivals out until they
// violate it (P2.2, P15.4).
func (g *front) fillInEmpire() {
	s, e, r := g.s, g.s.b.Empire(), g.s.b.Regions()
	land := s.empireLand()
	switch {
	case g.who == e.Faction:
		z := g.zonesOf(neutralArm)
		z.own, z.safe, z.open = land, land, land
		z.seas, z.straits = r.Seas.Without(g.enemySeas), g.straits.Without(g.hostile.Or(g.foes).Without(g.slip))
		z.barred = union(s.index.homeSeas[:], s.rivals(g.who)).Without(s.index.homeSeas[g.who])
	case g.empireJoins:
		blocks := s.empireAreas()
		g.hostile, g.foes, g.enemySeas = g.hostile.Or(land), g.foes.Or(blocks), g.enemySeas.Or(blocks.And(r.Seas))
	default:
		g.hostile, g.barred = g.hostile.Without(land), g.barred.Or(s.b.Power(e.Power).HomeSeas)
	}
}

// redeploy limits a march to a strategic move that ends in a base or at home (P10.42).
func (m *march) redeploy() {
	z, r := m.zones(), m.g.s.b.Regions()
	friendly := z.safe.Or(z.seas.Without(z.enemySeas))
	if z.foes.Has(m.origin) && m.disengages || r.Land.Without(z.safe).Has(m.origin) ||
		m.mode == board.ByAir && r.Seas.Has(m.origin) {
		friendly = board.AreaSet{}
	}
	m.enter, m.first = m.enter.And(friendly), m.first.And(friendly)
	m.stop = m.stop.And(z.safe).And(r.Bases.Or(m.g.s.greatHomes(m.g.who)))
}

// greatHomes returns the home territory of a faction's great powers.
func (s *State) greatHomes(f board.FactionID) (home board.AreaSet) {
	for i := range s.b.Powers() {
		p := &s.b.Powers()[i]
		if n := s.b.Nation(p.Nation); p.Faction == f && n.Rank == board.GreatPower {
			home = home.Or(n.Areas)
		}
	}
	return home
}

// whyArmCannotEnter gives the reason, if an area is closed to an arm by what that arm is.
func (g *front) whyArmCannotEnter(by arm, a board.AreaID) Refusal {
	s, e := g.s, g.s.b.Empire()
	neutralEmpire := s.empireNeutral() && s.empireLand().Has(a)
	switch {
	case s.index.outOfPlay.Has(a):
		return refuse(LandOutOfPlay).at(a)
	case by == proxyArm:
		return within(a, unless(s.china().Has(a), ProxyConfined))
	case by == neutralArm && !g.zonesOf(by).open.Or(g.zonesOf(by).seas).Has(a):
		return refuse(EmpireApart).in(e.Nation).at(a)
	case by == mainArm && g.forbidden().And(s.china()).Has(a):
		return refuse(ChinaAtPeace).at(a)
	case by == mainArm && g.forbidden().Has(a):
		return refuse(EmpireApart).in(e.Nation).at(a)
	case neutralEmpire && g.who != e.Faction:
		return refuse(EmpireNeutral).in(e.Nation).at(a)
	}
	return Refusal{}
}

// whyBarred says why a block may not stop in a sea that it may pass.
func (g *front) whyBarred(by arm, a board.AreaID) Refusal {
	s := g.s
	if g.allied.Has(a) {
		return refuse(AllyPresent).by((s.allies &^ (1 << g.who)).First())
	}
	for rival := range s.rivals(g.who).All() {
		if s.index.homeSeas[rival].Has(a) && (by == neutralArm || !g.enemies.Has(rival)) {
			return refuse(HomeSea).by(rival).at(a)
		}
	}
	return refuse(EmpireNeutral).in(s.b.Empire().Nation).at(a)
}
