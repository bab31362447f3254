package rules

import "triumph/rules/board"

// approach is where the main arm's unmoved blocks could step next if that land were open.
// It settles most declarations for all nations at once, which keeps Legal fast.
// Check never uses it, so the fuzzer compares it with the full look-ahead.
type approach struct {
	troops, ships, air board.AreaSet
	marched            board.AreaSet // by troops on foot, who need no straits
	engaged            board.AreaSet // by troops that would first have to disengage
	sky                board.AreaSet // all that is in the aircraft's range, since they could fly on over that land
}

// typeAreas is where the blocks of each type are.
type typeAreas [board.Convoy]board.AreaSet

// approach leaves out the blocks that are used, and those that can meet no duty:
// air and naval units that leave a battle (11.51), and aircraft at sea (11.3).
func (g *front) approach(used blockSet) (x approach) {
	s := g.s
	var free, engaged typeAreas
	for id := range s.index.blocks[g.who].without(used).all() {
		switch u := &s.units[id]; {
		case u.leg != 0 || s.keptHome(u.power, g.enemies) || s.armOf(u) != mainArm:
		case g.engages(u):
			engaged[s.kind(u).ActsWith].Add(u.area)
		default:
			free[s.kind(u).ActsWith].Add(u.area) // marines move as infantry do
		}
	}
	free[board.AirForce] = free[board.AirForce].And(s.b.Regions().Land)
	x.air = g.flood(board.ByAir, &free, board.AirForce)
	for a := range free[board.AirForce].All() {
		x.sky = x.sky.Or(s.b.Range(board.ByAir, a, s.speed(g.who, board.AirForce, board.ByAir)))
	}
	x.marched = g.flood(board.ByLand, &free, board.Tank, board.Infantry)
	x.troops = x.marched.Or(g.flood(board.BySea, &free, board.Tank, board.Infantry))
	for mode := board.ByLand; mode <= board.BySea; mode++ {
		x.ships = x.ships.Or(g.flood(mode, &free, board.Carrier, board.Fleet)).Or(g.flood(mode, &free, board.Submarine))
		x.engaged = x.engaged.Or(g.flood(mode, &engaged, board.Tank, board.Infantry))
	}
	return x
}

// flood returns the areas that blocks could step into from their origins, at normal speed.
// The types must differ in nothing but speed: the slower join the flood later.
func (g *front) flood(mode board.Mode, origins *typeAreas, types ...board.UnitType) (entered board.AreaSet) {
	var joining [topSpeed + 1]board.AreaSet
	fastest := 0
	for _, t := range types {
		if !origins[t].Empty() && g.s.b.Unit(t).Speed(mode) > 0 {
			speed := min(g.s.speed(g.who, t, mode), topSpeed)
			joining[speed], fastest = joining[speed].Or(origins[t]), max(fastest, speed)
		}
	}
	m := march{g: g}
	if fastest == 0 || !m.ways(&unit{typ: types[0]}, mode) {
		return entered
	}
	var from, seen, late board.AreaSet
	oceans := g.s.b.Regions().Oceans // these take a second point to enter
	for left := fastest; left > 0; left-- {
		from, seen = from.Or(joining[left]), seen.Or(joining[left])
		next := m.links.Around(from)
		entered, next, seen = entered.Or(next), next.And(m.pass).Without(seen), seen.Or(next)
		from, late = next.Without(oceans).Or(late), next.And(oceans)
	}
	return entered
}

// prospects is what a mover could still undertake.
type prospects struct {
	all   approach
	spare approach // by the blocks that its duties do not need
	peers board.AreaSet
	// unfinished is set while a war waits for the declaration that gives it a front.
	unfinished bool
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
	protector := s.warringProtector(a.Nation, g.who)
	switch {
	case p.unfinished || protector != 0 && !g.enemies.Has(protector) || s.bringsInEmpire(a.Nation):
		return s.canFollowUp(a) // a new war or ally, or a further declaration, changes every route
	case a.Verb != ForeignViolate && land.Meets(s.proxyLand(g.who)):
		return g.proxyAtHand(a) || s.canFollowUp(a)
	case a.Verb == Intervene && land.Meets(s.china()):
		return s.canFollowUp(a)
	case s.index.armsDiffer && land.Meets(g.forbidden()):
		return false
	}
	garrisons := land.And(s.index.occupied[board.Neutral].Or(g.foes))
	if s.nations[a.Nation].neutral() {
		garrisons = s.garrisons(a.Nation)
	}
	raided := land.Meets(p.all.air) && garrisons.Or(land.And(g.mine)).Meets(p.all.sky)
	if !raided && !land.Meets(p.all.troops.Or(p.all.engaged)) && !garrisons.Meets(p.all.ships) {
		return false
	}
	if s.duties() == 0 && land.Without(p.peers).Meets(p.spare.marched) {
		return true
	}
	// A route may have passed the nation's own straits, which the declaration closes.
	straits := land.And(s.b.Regions().Straits)
	if straits.Empty() || s.duties() == 0 && straits.Without(garrisons).Or(land.And(p.peers)).Empty() {
		land, garrisons = land.Without(p.peers), garrisons.Without(p.peers)
		if land.Meets(p.spare.troops) || a.Verb != Intervene && garrisons.Meets(p.spare.ships.Or(p.spare.air)) {
			return true
		}
	}
	return s.canFollowUp(a)
}

// proxyAtHand reports whether the mover has no duty, and a proxy's ground unit that could walk
// straight into a province.
func (g *front) proxyAtHand(a *Action) bool {
	s := g.s
	if a.Verb != Violate || s.duties() != 0 {
		return false
	}
	province := s.b.Area(s.b.Nation(a.Nation).Capital)
	for from := range province.ByLand.And(s.index.proxy[g.who]).Without(g.zonesOf(proxyArm).foes).All() {
		for id := range s.blocksOf(g.who, from).all() {
			if u := &s.units[id]; u.leg == 0 && s.armOf(u) == proxyArm && s.kind(u).Speed(board.ByLand) > 0 {
				return true
			}
		}
	}
	return false
}

// proxyReach returns the provinces that the mover's proxy might enter this turn, by a move or a rising.
func (g *front) proxyReach() board.AreaSet {
	s, z := g.s, g.zonesOf(proxyArm)
	near := s.risingSources(g.who)
	for id := range s.index.blocks[g.who].all() {
		u := &s.units[id]
		if u.leg != 0 || s.armOf(u) != proxyArm || u.typ == board.Fortress {
			continue
		}
		// A step counts if it starts from land that is open already; aircraft may pass a straits too.
		reached, k := board.Areas(u.area), s.kind(u)
		for range max(k.Speed(board.ByLand), k.Speed(board.ByAir)) {
			next := s.b.Graphs().ByLand.Around(reached)
			near, reached = near.Or(next), next.And(z.open.Or(z.straits))
		}
	}
	return near.And(s.china())
}
