package rules

import "math/bits"

// A convoy is the fleets that could cover an invasion's route (9.3.2). Its masks have a bit for each of the muster.
type convoy struct {
	muster
	own     uint64  // those of the acting power
	spare   uint64  // those that have another friendly fleet beside them
	covered AreaSet // where a friendly fleet already is
	lanes   AreaSet // what a route may cross
}

func (s *State) convoy(r *raid, c *convoy) {
	b := s.Board
	c.lanes = b.Seas.Or(r.ground.And(b.Water)).Minus(s.Occupied(Everyone&^r.friends, NoClass)).Minus(r.foreign)
	var doubled AreaSet
	for u := range s.unitsOfAll(r.friends) {
		piece := s.Units[u]
		if piece.Type != Fleet {
			continue
		}
		doubled, c.covered = doubled.Or(c.covered.And(Just(piece.Area))), c.covered.With(piece.Area)
		if s.mayActivate(r, NavalOp, u) == Allowed {
			reach, _ := s.striking(&r.footing, u)
			c.add(u, reach)
		}
	}
	for i, u := range c.units[:c.n] {
		if u.Power() == r.power {
			c.own |= 1 << i
		}
		if doubled.Has(s.Units[u].Area) {
			c.spare |= 1 << i
		}
	}
}

// fleetsFor returns the fleets that could go to each part of a route. A part that needs none gets a bit of its own.
func (s *State) fleetsFor(c *convoy, via [2]Area) (masks [2]uint64) {
	for part, sea := range via {
		if sea == NoArea || c.covered.Has(sea) {
			masks[part] = 1 << (mostMustered + part)
			continue
		}
		for i, u := range c.units[:c.n] {
			if c.reach[i].Has(sea) && (s.Units[u].Area != via[1-part] || c.spare>>i&1 != 0) {
				masks[part] |= 1 << i
			}
		}
	}
	return masks
}

// canCover reports whether different fleets can be found for the two parts. Unless an army is the acting
// power's, one of them must be (9.1).
func (c *convoy) canCover(masks [2]uint64, ownArmy bool) bool {
	distinct := func(a, b uint64) bool { return a != 0 && b != 0 && bits.OnesCount64(a|b) > 1 }
	if ownArmy {
		return distinct(masks[0], masks[1])
	}
	return distinct(masks[0]&c.own, masks[1]) || distinct(masks[0], masks[1]&c.own)
}

func (s *State) checkRoute(r *raid, a Action) Refusal {
	var c convoy
	s.convoy(r, &c)
	at := s.Units[a.Units[0]].Area
	if a.Via[0] == NoArea || a.Via[1] == at || a.Units[1] != NoUnit && s.Units[a.Units[1]].Area != at {
		return BadRoute
	}
	for _, sea := range a.Via {
		if sea == NoArea {
			break
		}
		if !s.Board.BySea[at].And(c.lanes).Has(sea) {
			return BadRoute
		}
		at = sea
	}
	masks := s.fleetsFor(&c, a.Via)
	switch {
	case !s.Board.BySea[at].Has(a.Area):
		return BadRoute
	case !c.canCover(masks, true):
		return NoFleet
	}
	return unless(c.canCover(masks, includesOwn(r.power, a.Units)), NeedsOwnUnit)
}

func (s *State) listInvasions(r *raid, l *lister) {
	b := s.Board
	targets := s.targets(r, Invasion).And(b.Coastal)
	if targets.Empty() {
		return
	}
	var c convoy
	s.convoy(r, &c)
	for port := range s.Occupied(r.friends, Land).And(b.Coastal).All() {
		var armies muster
		for u := range s.At(port) {
			if s.mayActivate(r, Invasion, u) == Allowed {
				armies.add(u, targets)
			}
		}
		s.listRoutes(r, &c, &armies, port, l)
	}
}

func (s *State) listRoutes(r *raid, c *convoy, armies *muster, port Area, l *lister) {
	bySea, lanes := &s.Board.BySea, c.lanes.And(c.covered.Or(c.any)).Without(port)
	for first := range bySea[port].And(lanes).All() {
		s.listLandings(r, c, armies, [2]Area{first}, bySea[first].And(armies.any), l)
		for second := range bySea[first].And(lanes).All() {
			s.listLandings(r, c, armies, [2]Area{first, second}, bySea[second].And(armies.any), l)
		}
	}
}

func (s *State) listLandings(r *raid, c *convoy, armies *muster, via [2]Area, beaches AreaSet, l *lister) {
	if beaches.Empty() {
		return
	}
	var groups [mostGroups][2]Unit
	masks := s.fleetsFor(c, via)
	for beach := range beaches.All() {
		for _, units := range s.groups(armies, beach, s.battleRoom(&r.footing, Land, beach), groups[:0]) {
			a := Action{Verb: Attack, Op: Invasion, Area: beach, Via: via, Units: [4]Unit{units[0], units[1]}}
			if c.canCover(masks, includesOwn(r.power, a.Units)) {
				l.add(a)
			}
		}
	}
}

// listEscorts lists the fleets that can go to one part of the route, and leave the rest of it possible.
func (s *State) listEscorts(t Task, l *lister) {
	op := &s.Operation
	r := s.raid(t.Power, Nobody)
	var c convoy
	s.convoy(&r, &c)
	masks, ownArmy := s.fleetsFor(&c, op.Via), false
	for u := range s.UnitsOf(t.Power) {
		ownArmy = ownArmy || s.Units[u].Marks&Activated != 0
	}
	for i, u := range c.units[:c.n] {
		if u == op.Escorts[0] {
			masks[0] = 1 << i
		}
	}
	for i, u := range c.units[:c.n] {
		tried := masks
		tried[t.N] &= 1 << i
		if !c.canCover(tried, ownArmy) {
			continue
		}
		if a := (Action{Verb: Commit, Unit: u}); s.twinBefore(u) == op.Escorts[0] {
			l.add(a)
		} else {
			l.addUnit(s, a)
		}
	}
}
