package ai

import (
	"triumph/rules/board"
)

// ground is the map as one faction would find it in a war that may not have begun.
// Plans are sketched on it; the rules have the last word on every move.
type ground struct {
	b       *board.Board
	home    board.AreaSet // undisputed friendly land
	through board.AreaSet // land that troops can cross
	enter   board.AreaSet // land that they can at least enter
	water   board.AreaSet // seas and straits that ships can pass
	sky     board.AreaSet // what aircraft can overfly
	hostile board.AreaSet // areas with enemy blocks
	barred  board.AreaSet // where this arm may not stop, whatever the rest say
	ashore  bool          // it cannot sail
}

// ground returns the map for a faction with these enemies, on which it may also
// enter, but not cross, the land in prey.
func (m *mind) ground(f board.FactionID, enemies board.FactionSet, prey board.AreaSet) ground {
	regions := m.b.Regions()
	g := ground{b: m.b}
	var theirs, closed board.AreaSet
	for other := board.FactionID(1); other < board.Neutral; other++ {
		if enemies.Has(other) {
			theirs, g.hostile = theirs.Or(m.land[other]), g.hostile.Or(m.occupied[other])
		} else if other != f {
			closed = closed.Or(m.occupied[other])
		}
	}
	straits := regions.Straits.Without(m.closedStraits.Without(m.land[f]))
	g.hostile = g.hostile.Or(m.occupied[board.Neutral].And(prey))
	g.home = m.land[f].Without(g.hostile)
	g.enter = m.land[f].Or(theirs.Or(prey).Without(closed))
	g.through = g.enter.Without(g.hostile).Without(prey)
	g.water = regions.Seas.Without(g.hostile).Or(straits.Without(theirs).Without(g.hostile))
	g.sky = regions.Seas.Or(straits).Or(m.land[f]).Or(theirs)
	return g
}

// reach is where a block could go.
type reach struct {
	all   board.AreaSet
	stand board.AreaSet // land from which it could march one area more
	sail  board.AreaSet // seas and straits from which it could land
}

// march returns the land within speed steps over the given land, and where the last step may start.
func (g *ground) march(from board.AreaID, speed int, through board.AreaSet) (all, stand board.AreaSet) {
	for edge := board.Areas(from); speed > 0 && !edge.Empty(); speed-- {
		stand = stand.Or(edge)
		next := g.b.Graphs().ByLand.Around(edge)
		all, edge = all.Or(next), next.And(through).Without(stand)
	}
	return all, stand
}

// voyage is march for the sea, where entering an ocean takes two steps.
func (g *ground) voyage(from board.AreaID, speed int, through board.AreaSet) (all, sail board.AreaSet) {
	edge, late := board.Areas(from), board.AreaSet{}
	for ; speed > 0; speed-- {
		sail = sail.Or(edge)
		next := g.b.Graphs().BySea.Around(edge)
		oceans := next.And(g.b.Regions().Oceans)
		next = next.Without(oceans).Or(late)
		all, edge, late = all.Or(next), next.And(through).Without(sail), oceans
	}
	return all, sail
}

// flight is march for aircraft.
func (g *ground) flight(from board.AreaID, speed int, through board.AreaSet) (all board.AreaSet) {
	for edge := board.Areas(from); speed > 0; speed-- {
		next := g.b.Graphs().Adjacent.Around(edge).Without(all).Without(g.b.Regions().Oceans)
		all, edge = all.Or(next), next.And(through)
	}
	return all
}

// reachOf returns where a faction's block of a type could end its move.
func (m *mind) reachOf(g *ground, f board.FactionID, t board.UnitType, from board.AreaID) reach {
	var r reach
	regions := m.b.Regions()
	seas := regions.Seas.Without(g.hostile)
	friendly := seas.Or(g.home.And(regions.Straits))
	engaged := g.hostile.Has(from)
	switch speed := m.v.Speed(f, t, board.BySea); {
	case t == board.Fortress:
	case t == board.AirForce:
		speed = m.v.Speed(f, t, board.ByAir)
		r.all = g.flight(from, speed, g.sky).And(g.home.Or(g.hostile).Or(g.enter))
		if m.b.Area(from).IsSea() {
			r.all = r.all.And(g.home)
		} else if g.home.Has(from) {
			r.all = r.all.Or(g.flight(from, 2*speed, seas.Or(g.home)).And(g.home))
		}
	case isTroop(t):
		r = g.troopReach(from, m.v.Speed(f, t, board.ByLand), speed, friendly)
	default:
		water := g.water
		if m.b.Unit(t).PassesEnemies {
			water = water.Or(regions.Seas)
		}
		near, _ := g.voyage(from, speed, water)
		far, _ := g.voyage(from, 2*speed, friendly)
		r.all = near.And(regions.Seas.Or(g.home).Or(g.hostile)).Or(far.And(seas.Or(g.home)))
	}
	if engaged {
		r.all = r.all.And(g.home.Or(seas))
	}
	r.all = r.all.Without(g.barred)
	r.all.Remove(from)
	return r
}

func (g *ground) troopReach(from board.AreaID, byLand, bySea int, friendlyWater board.AreaSet) reach {
	var r reach
	seas := g.b.Regions().Seas.Without(g.hostile)
	if g.ashore {
		bySea = 0
	}
	if g.hostile.Has(from) {
		r.all, _ = g.march(from, byLand, g.home)
		return r
	}
	var sailed board.AreaSet
	r.all, r.stand = g.march(from, byLand, g.through)
	sailed, r.sail = g.voyage(from, bySea, g.water)
	r.all = r.all.Or(sailed).And(g.enter.Or(seas))
	far, _ := g.march(from, 2*byLand, g.home)
	shipped, _ := g.voyage(from, 2*bySea, friendlyWater)
	r.all = r.all.Or(far.Or(shipped).And(g.home.Or(seas)))
	return r
}
