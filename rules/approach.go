package rules

import "triumph/rules/board"

// approach is where the unmoved blocks could step next if that land were open.
// It settles most declarations for all nations at once, which keeps Legal fast.
// Check never uses it, so the fuzzer compares it with the full look-ahead.
type approach struct {
	troops, ships, air board.AreaSet
	engaged            board.AreaSet // by troops that would first have to disengage
}

// approach leaves out the blocks that are used, and those that can meet no duty:
// air and naval units that leave a battle (11.51), and aircraft at sea (11.3).
func (g *front) approach(used blockSet) (x approach) {
	s := g.s
	var free, engaged [board.Convoy]board.AreaSet
	for id := range s.index.blocks[g.who].without(used).all() {
		switch u := &s.units[id]; {
		case u.leg != 0 || s.keptHome(u.power, g.enemies):
		case g.foes.Has(u.area) && !u.is(escaped):
			engaged[u.typ].Add(u.area)
		default:
			free[u.typ].Add(u.area)
		}
	}
	for t := board.AirForce; t < board.Convoy; t++ {
		switch kind := s.b.Unit(t); {
		case kind.Ship:
			x.ships = x.ships.Or(g.flood(t, free[t]))
		case kind.Rebases:
			x.air = g.flood(t, free[t].And(s.b.Regions().Land))
		default:
			x.troops, x.engaged = x.troops.Or(g.flood(t, free[t])), x.engaged.Or(g.flood(t, engaged[t]))
		}
	}
	return x
}

// flood returns the areas that blocks of a type could step into from some areas, at normal speed.
func (g *front) flood(t board.UnitType, origins board.AreaSet) (entered board.AreaSet) {
	r, m := g.s.b.Regions(), march{g: g}
	for mode := board.ByLand; mode <= board.ByAir && !origins.Empty(); mode++ {
		if !m.ways(&unit{typ: t}, mode) {
			continue
		}
		var oceans board.AreaSet // these take a second point to enter
		for left, from, seen := m.speed, origins, origins; left > 0; left-- {
			var next board.AreaSet
			for a := range from.All() {
				next = next.Or(m.links(a))
			}
			entered, next, seen = entered.Or(next), next.And(m.pass).Without(seen), seen.Or(next)
			from, oceans = next.Without(r.Oceans).Or(oceans), next.And(r.Oceans)
		}
	}
	return entered
}

// prospects is what a mover could still undertake.
type prospects struct {
	all   approach
	spare approach // by the blocks that its duties do not need
	peers board.AreaSet
}

func (g *front) prospects() prospects {
	s := g.s
	p := prospects{all: g.approach(blockSet{}), peers: union(s.index.occupied[:], s.rivals(g.who)&^g.enemies)}
	switch {
	case g.peaceful || s.phase == WinterPhase:
	case s.duties() == 0:
		p.spare = p.all
	case g.canMeet(s.duties(), s.turn.commandsLeft()-1, blockSet{}):
		p.spare = g.approach(g.witness)
	}
	return p
}

// canFollowUp is State.canFollowUp for a declaration against a nation.
func (g *front) canFollowUp(p *prospects, a *Action) bool {
	s, land := g.s, g.s.minorLand(a.Nation)
	if protector := s.protector(a.Nation, g.who); protector != 0 && !g.enemies.Has(protector) {
		return s.canFollowUp(a) // a new war changes every route
	}
	garrisons := land.And(s.index.occupied[board.Neutral].Or(g.foes))
	if s.nations[a.Nation].neutral() {
		garrisons = s.garrisons(a.Nation)
	}
	if !land.Meets(p.all.troops.Or(p.all.engaged).Or(p.all.air)) && !garrisons.Meets(p.all.ships) {
		return false
	}
	// A route may have passed the nation's own straits, which the declaration closes.
	if straits := land.And(s.b.Regions().Straits); straits.Empty() || s.duties() == 0 && straits.Without(garrisons).Or(land.And(p.peers)).Empty() {
		land, garrisons = land.Without(p.peers), garrisons.Without(p.peers)
		if land.Meets(p.spare.troops) || a.Verb != Intervene && garrisons.Meets(p.spare.ships.Or(p.spare.air)) {
			return true
		}
	}
	return s.canFollowUp(a)
}
