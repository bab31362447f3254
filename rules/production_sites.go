package rules

import "triumph/rules/board"

// site is where each of a faction's arms may build.
type site struct {
	land     [armEnd]board.AreaSet // anything may be stepped, and a fortress built
	supplied [armEnd]board.AreaSet // the part of it where units that need supply may be
}

// siteFor traces supply only if it is in question.
func (s *State) siteFor(t *step, supply bool) (x site) {
	f := t.who
	land := s.undisputed(f)
	if t.is(AddStrength) {
		land = land.And(s.homeland(f))
	}
	x.land[mainArm], x.supplied[mainArm] = land, land
	if supply && s.atWar(f) { // 14.12
		x.supplied[mainArm] = land.And(s.supplied(f, mainArm))
	}
	if s.hasProxy(f) { // P7.22
		x.land[proxyArm] = land.And(s.china()).Without(s.spending.provinces)
	}
	if supply && !x.land[proxyArm].Empty() { // regulars come from the production centre, at peace too (P16.122)
		centre := board.Areas(s.b.Faction(f).MainCapital).And(s.index.land[f])
		x.supplied[proxyArm] = x.land[proxyArm].And(s.b.Graphs().Adjacent.Spread(centre, s.supplyWays(f)))
	}
	if s.empireNeutral() && f == s.b.Empire().Faction { // P2.2
		x.land[neutralArm], x.supplied[neutralArm] = s.empireLand(), s.empireLand()
	}
	return x
}

func (s *State) buildNeedsSupply(k *board.UnitKind) bool {
	return k.NeedsSupply || s.b.Switches().BuildsNeedSupply && !k.BuildsUnsupplied
}

// takes returns where an arm may build a type. On an islet that is no base, only fortresses and their like (P1.41).
func (s *State) takes(x *site, by arm, k *board.UnitKind) board.AreaSet {
	r, areas := s.b.Regions(), x.land[by]
	if s.buildNeedsSupply(k) {
		areas = x.supplied[by]
	}
	switch {
	case k.IslandFort:
		return areas.Or(x.land[by].And(r.Islands))
	case k.Type == board.Fortress:
		return areas
	}
	return areas.Without(r.Islets.Without(r.Bases))
}

func (s *State) checkSite(t *step, p board.PowerID, typ board.UnitType, a board.AreaID) Refusal {
	by, k, r := s.index.arms[p], s.b.Unit(typ), s.b.Regions()
	if p == 0 && s.localPower(t.who, a) != 0 {
		by = s.index.arms[s.localPower(t.who, a)]
	}
	switch x := s.siteFor(t, s.buildNeedsSupply(k)); {
	case s.takes(&x, by, k).Has(a):
		return Refusal{}
	case s.b.Area(a).IsSea():
		return refuse(BuildAtSea).at(a)
	case s.battles(t.who).Has(a):
		return refuse(BuildInBattle).at(a)
	case s.areas[a].control != t.who && !x.land[by].Has(a):
		return refuse(NotFriendlyLand).at(a).by(s.areas[a].control)
	case by == proxyArm && s.spending.provinces.Has(a):
		return refuse(ProvinceBuilt).at(a)
	case !x.land[by].Has(a):
		return refuse(NotHomeTerritory).at(a)
	case r.Islets.Without(r.Bases).Has(a):
		return refuse(IsletTooSmall).at(a)
	}
	return refuse(BuildUnsupplied).at(a)
}

// affords reports whether what is left of the production could pay for a CV of a nationality's type (P7.211).
func (s *State) affords(p board.PowerID, t board.UnitType) bool {
	return s.spending.left > s.spending.free || s.provincial(p, t)
}

// steppable returns the blocks that could gain a step.
func (s *State) steppable(t *step, x *site) (set blockSet) {
	anyType := x.land[mainArm].And(x.supplied[mainArm]).Without(s.b.Regions().Islets)
	for id := range s.index.blocks[t.who].all() {
		u := &s.units[id]
		if !s.canGrow(t, u) || !s.affords(u.power, u.typ) {
			continue
		}
		if by := s.armOf(u); by == mainArm && anyType.Has(u.area) || s.takes(x, by, s.kind(u)).Has(u.area) {
			set.add(id)
		}
	}
	return set
}

// cadreSites returns where a cadre of a type could be built.
func (s *State) cadreSites(f board.FactionID, typ board.UnitType, x *site) (areas board.AreaSet) {
	k := s.b.Unit(typ)
	if s.affords(0, typ) {
		areas = s.takes(x, mainArm, k).And(s.withBlockLeft(f, typ))
	}
	if s.index.armsDiffer {
		areas = areas.Without(s.proxyLand(f)).Without(s.empireZone(f)).Or(s.localSites(f, k, x))
	}
	if areas.Empty() {
		return areas
	}
	if areas.Meets(s.b.Regions().SingleIslets) {
		areas = areas.Without(s.fullIslets(f))
	}
	return areas.And(s.room(f, typ))
}

// localSites is cadreSites for the regions whose builder is the proxy or the Empire (P7.243).
func (s *State) localSites(f board.FactionID, k *board.UnitKind, x *site) (areas board.AreaSet) {
	stocked := func(p board.PowerID) bool { return s.inBox(p, k.Type) > 0 && s.affords(p, k.Type) }
	if stocked(s.b.Faction(f).Proxy.Power) {
		areas = s.takes(x, proxyArm, k)
	}
	if e := s.b.Empire(); f == e.Faction && stocked(e.Power) {
		zone := s.b.Nation(e.Nation).Areas
		if k.Type == board.Fortress {
			zone = s.empireZone(f)
		}
		areas = areas.Or(s.takes(x, s.index.arms[e.Power], k).And(zone))
	}
	return areas
}

// withBlockLeft returns the areas whose builder has a block of a type left.
func (s *State) withBlockLeft(f board.FactionID, t board.UnitType) (areas board.AreaSet) {
	if s.inBox(s.b.Faction(f).GreatPower, t) > 0 {
		switch {
		case t == board.Fortress:
			areas = s.b.Regions().Land
		case s.b.Unit(t).IslandFort:
			areas = s.b.Regions().Islands
		}
	}
	for i := range s.b.Powers() {
		p := &s.b.Powers()[i]
		if p.Faction != f || !s.inPlay(p.Nation) {
			continue
		}
		land := s.b.Nation(p.Nation).Areas
		if t == board.Fortress {
			land = p.Empire
		}
		if areas = areas.Without(land); s.inBox(p.ID, t) > 0 {
			areas = areas.Or(land)
		}
	}
	return areas
}
