package raider

import (
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// overwhelming is the odds beyond which an attack gets no more blocks.
const overwhelming = 5

func (r *raid) move() bool {
	r.count()
	free := r.free()
	return r.declare(free) || r.attack(free) || r.rise() || r.march(free) || r.sail(free) ||
		r.try(rules.Action{Verb: rules.Recruit}) || r.try(rules.Action{Verb: rules.Done})
}

// free returns the blocks that may be given orders. The weakest in each conquest stays, for supply, and so do the guards.
func (r *raid) free() (free []rules.Block) {
	army := r.army()
	var posted board.AreaSet
	guards := map[board.AreaID]int{}
	for _, a := range r.walled() {
		guards[a] = r.Guard
	}
	for _, b := range slices.Backward(army) {
		home := r.b.Nation(r.b.Area(b.Area).Nation).Faction
		switch {
		case isTroop(b) && !r.b.Area(b.Area).IsSea() && r.foes[b.Area] > 0, b.Moved:
		case isTroop(b) && home != 0 && home != r.me && !posted.Has(b.Area):
			posted.Add(b.Area)
		case isTroop(b) && guards[b.Area] > 0:
			guards[b.Area]--
		case b.CV >= r.Least:
			free = append(free, b)
		}
	}
	slices.Reverse(free)
	return free
}

// declare opens the next stretch of the road, when its date has come and the army stands before it.
func (r *raid) declare(free []rules.Block) bool {
	for _, a := range r.road {
		holder, nation := r.keeper(a)
		if holder == r.me || holder != 0 && (r.v.AtWar(r.me, holder) || r.needsNoWar(a, holder)) {
			continue
		}
		near := r.risers(a)
		for _, b := range free {
			if isTroop(b) && r.b.Distance(b.Area, a) <= 2 {
				near += b.CV
			}
		}
		switch {
		case near == 0 || r.now < r.March:
			return false
		case holder == 0:
			return r.try(rules.Action{Verb: rules.Violate, Nation: nation})
		}
		ready := r.now >= r.Strike && (2*near >= r.Odds*r.foes[r.prize()] || r.now >= r.Strike+2*seasonsPerYear)
		return ready && (r.try(rules.Action{Verb: rules.SneakAttack, Faction: holder}) ||
			r.try(rules.Action{Verb: rules.DeclareWar, Faction: holder}))
	}
	return false
}

// attack sends everything in reach against the strangers on the road, the first of them first.
func (r *raid) attack(free []rules.Block) bool {
	for _, target := range r.road {
		there := 0
		for _, b := range r.blocks {
			if b.Area == target && isTroop(b) {
				there += b.CV
			}
		}
		if r.foes[target] == 0 || r.tooSoon(target) || there > overwhelming*r.foes[target] {
			continue
		}
		for _, troops := range [...]bool{true, false} {
			for _, b := range free {
				if isTroop(b) == troops && (troops || there > 0) && r.send(b, target) {
					return true
				}
			}
		}
	}
	return false
}

// march takes each block as far down the road as it can go without a fight.
func (r *raid) march(free []rules.Block) bool {
	last := slices.Index(r.road, r.prize())
	if r.foes[r.prize()] == 0 {
		last = len(r.road) - 1
	}
	for _, b := range free {
		for _, stop := range slices.Backward(r.road[:last+1]) {
			if stop == b.Area {
				break
			}
			if r.foes[stop] == 0 && !r.tooSoon(stop) && (isTroop(b) || r.v.Area(stop).Control == r.me) && r.send(b, stop) {
				return true
			}
		}
	}
	return false
}

// send moves a block by any route that the rules allow, by land if it can.
func (r *raid) send(b rules.Block, to board.AreaID) bool {
	const farthest = 6
	if r.b.Distance(b.Area, to) > farthest || b.Area == to || r.full(to) {
		return false
	}
	if _, ok := r.moves[b.ID]; !ok {
		r.moves[b.ID] = r.v.Moves(b.ID, nil)
	}
	found := false
	for _, a := range r.moves[b.ID] {
		if a.Route.End() == to && (!found || a.Mode == board.ByLand && r.chosen.Mode != board.ByLand) {
			r.chosen, found = a, true
		}
	}
	return found
}
