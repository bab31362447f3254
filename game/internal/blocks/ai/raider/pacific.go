package raider

import (
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// keeper returns the faction that an area must be taken from or, if that is 0, the nation to violate.
// A neutral empire takes a war with its faction first (P15.4).
func (r *raid) keeper(a board.AreaID) (board.FactionID, board.NationID) {
	holder, e := r.v.Area(a).Control, r.b.Empire()
	switch {
	case holder != 0 || !r.b.Power(e.Power).Empire.Has(a):
		return holder, r.b.Area(a).Nation
	case r.v.AtWar(r.me, e.Faction):
		return 0, e.Nation
	}
	return e.Faction, 0
}

// needsNoWar reports whether a province can be attacked at peace: by a proxy, or by a power that has none (P16.1).
func (r *raid) needsNoWar(a board.AreaID, holder board.FactionID) bool {
	china := r.b.Regions().China
	if r.b.Faction(r.me).Proxy.Power == 0 {
		return china.Has(a) && r.b.Faction(holder).Proxy.Power != 0
	}
	return china.Has(a) && china.Has(r.road[0])
}

// tooSoon reports whether an area is a rival's province that the script is not yet to enter.
func (r *raid) tooSoon(a board.AreaID) bool {
	holder := r.v.Area(a).Control
	return r.now < r.Strike && r.b.Regions().China.Has(a) && holder != 0 && holder != r.me
}

// full reports whether an area is an islet with no room for another block (P1.41).
func (r *raid) full(a board.AreaID) bool {
	return r.b.Regions().SingleIslets.Has(a) && r.v.Occupied(r.me).Has(a)
}

// risers returns the script's own partisans in an area.
func (r *raid) risers(a board.AreaID) int {
	if !r.b.Faction(r.me).Proxy.Partisans {
		return 0
	}
	return r.v.Area(a).Partisans
}

// infiltrate plays the cards that it can spare as partisans in the capitals on the road.
func (r *raid) infiltrate() bool {
	if !r.b.Faction(r.me).Proxy.Partisans {
		return false
	}
	return slices.ContainsFunc(r.v.Legal(nil), func(a rules.Action) bool {
		return a.Verb == rules.Partisan && slices.Contains(r.road, a.Area) && r.b.Area(a.Area).CapitalOf != 0 &&
			!r.kept().Has(a.Card) && r.try(a)
	})
}

// rise raises the insurgents and partisans on the road, once its date has come and they can match the garrison.
func (r *raid) rise() bool {
	return r.now >= r.Strike && slices.ContainsFunc(r.road, func(a board.AreaID) bool {
		begun := r.v.Occupied(r.me).Has(a)
		return r.v.Area(a).Control != r.me && r.risers(a) > 0 && (begun || 2*r.risers(a) >= r.Odds*r.foes[a]) &&
			(r.try(rules.Action{Verb: rules.Raise, Area: a}) || r.try(rules.Action{Verb: rules.Militarize, Area: a}))
	})
}

// sail puts troops to sea towards the next stretch of the road, on a board where one move cannot cross the water.
func (r *raid) sail(free []rules.Block) bool {
	next := slices.IndexFunc(r.road, func(a board.AreaID) bool { return r.v.Area(a).Control != r.me })
	if r.b.Regions().Bases.Empty() || next < 0 || r.now < r.March {
		return false
	}
	target := r.road[next]
	for _, b := range free {
		nearest, found := r.b.Distance(b.Area, target), false
		for _, a := range r.v.Moves(b.ID, nil) {
			if end := a.Route.End(); isTroop(b) && r.b.Area(end).IsSea() && r.b.Distance(end, target) < min(nearest, 9) &&
				(found || nearest > 2) {
				r.chosen, nearest, found = a, r.b.Distance(end, target), true
			}
		}
		if found {
			return true
		}
	}
	return false
}

// content reports whether the script has all that it wanted.
func (r *raid) content() bool {
	return r.Content && r.v.Score(r.me).Capitals.Meets(r.b.Regions().China)
}
