package rules

import (
	"slices"

	"triumph/rules/board"
)

// option is one way for one block to meet some duties.
type option struct {
	meets       dutySet
	exit, entry board.BorderID
	block       BlockID
	commands    uint8 // 0 if it only stays where it is
	invades     bool
}

// plan counts a move's borders as crossed, and returns the mark to go back to.
func (g *front) plan(borders ...board.BorderID) int {
	before := g.nPlanned
	for _, b := range borders {
		if b != 0 {
			g.planned[g.nPlanned] = b
			g.nPlanned++
		}
	}
	return before
}

// canMeet reports whether the blocks not used could meet every duty in need,
// within so many commands and the border limits.
func (g *front) canMeet(need dutySet, commands int, used blockSet) bool {
	if need&dutySet(g.byProxy|g.intervening) != 0 && g.s.hasRisings(g.who) {
		return g.meetWithRisings(need.nations(), need, commands, used, risings{})
	}
	return g.meetByMoves(need, commands, used)
}

func (g *front) meetByMoves(need dutySet, commands int, used blockSet) bool {
	before := g.nPlanned
	stuck := g.meetInTurn(need, commands, used)
	g.nPlanned = before
	switch {
	case stuck == 0:
		return true
	case stuck == need&-need || g.firstOption(stuck, need, commands, used).block == 0: // it cannot be met even alone
		return false
	}
	return g.searchPlans(need, commands, used)
}

func (g *front) firstOption(duty, need dutySet, commands int, used blockSet) (first option) {
	g.options(duty, need, commands > 0, used, func(o option) bool { first = o; return false })
	return first
}

// meetInTurn gives each duty the first block that can meet it, which nearly
// always works. It returns the duty at which it got stuck, or 0.
func (g *front) meetInTurn(need dutySet, commands int, used blockSet) dutySet {
	for need != 0 {
		first := g.firstOption(need&-need, need, commands, used)
		if first.block == 0 {
			return need & -need
		}
		need, commands = need&^first.meets, commands-int(first.commands)
		used.add(first.block)
		g.plan(first.exit, first.entry)
	}
	g.witness = used
	return 0
}

// options yields the ways to meet one duty, each with all of need that it meets, until yield returns false.
func (g *front) options(duty, need dutySet, mayMove bool, used blockSet, yield func(option) bool) {
	s, target := g.s, g.target(duty)
	blocks := s.index.blocks[g.who].without(used)
	if target.Meets(g.mine) {
		for id := range blocks.all() {
			if met := g.standing(&s.units[id], need); met&duty != 0 && !yield(option{meets: met, block: id}) {
				return
			}
		}
	}
	if !mayMove {
		return
	}
	m, far := march{g: g}, g.farTarget(duty)
	for id := range blocks.all() {
		u := &s.units[id]
		if u.leg != 0 || u.typ == board.Fortress || far.Empty() && !s.b.Within(u.area, topSpeed).Meets(target) ||
			g.dutiesOf(s.armOf(u), duty) == 0 {
			continue
		}
		offer := func(t trip) bool {
			met := m.meets(&t, need)
			return met&duty == 0 || yield(option{met, t.exit, t.entry, id, 1, t.invades})
		}
		for mode := board.ByLand; mode <= board.ByAir; mode++ {
			if g.inRange(u, mode, target) && m.plan(u, mode) && m.aim(target) && g.checkMover(u).OK() &&
				!m.walk(target, offer) {
				return
			}
		}
		if !far.Empty() && g.checkMover(u).OK() && m.plan(u, board.BySea) &&
			!m.walkStrategic(g.bounds.Without(far), offer) {
			return
		}
	}
}

// covers reports whether one option of a block makes another pointless.
func (o option) covers(p option) bool {
	return o.block == p.block && p.meets&^o.meets == 0 && o.commands <= p.commands &&
		(o.exit == 0 || o.exit == p.exit) && (o.entry == 0 || o.entry == p.entry && o.invades == p.invades)
}

// searchPlans tries every way of sharing the duties out.
func (g *front) searchPlans(need dutySet, commands int, used blockSet) bool {
	var room [256]option
	options := room[:0]
	for d := range need.all() {
		found := false
		g.options(d, need, commands > 0, used, func(o option) bool {
			found = true
			if !slices.ContainsFunc(options, func(p option) bool { return p.covers(o) }) {
				options = append(slices.DeleteFunc(options, o.covers), o)
			}
			return true
		})
		if !found {
			return false
		}
	}
	return g.share(options, need, commands, used)
}

func (g *front) fits(o option, commands int, used blockSet) bool {
	return !used.has(o.block) && int(o.commands) <= commands &&
		(o.exit == 0 || g.crossed(o.exit) < g.limit(o.exit, false)) &&
		(o.entry == 0 || g.crossed(o.entry) < g.limit(o.entry, o.invades))
}

// share tries each option for the duty that has fewest.
func (g *front) share(options []option, need dutySet, commands int, used blockSet) bool {
	if need == 0 {
		g.witness = used
		return true
	}
	hardest, hopeful := g.survey(options, need, commands, used)
	if !hopeful {
		return false
	}
	for i, o := range options {
		if o.meets&hardest == 0 || !g.fits(o, commands, used) || g.hasTwin(options[:i], o, used) {
			continue
		}
		rest, before := used, g.plan(o.exit, o.entry)
		rest.add(o.block)
		ok := g.share(options, need&^o.meets, commands-int(o.commands), rest)
		if g.nPlanned = before; ok {
			return true
		}
	}
	return false
}

// hasTwin reports whether an unused block just like the option's has been tried in the same way.
func (g *front) hasTwin(tried []option, o option, used blockSet) bool {
	u := g.s.units[o.block]
	return slices.ContainsFunc(tried, func(p option) bool {
		v, other := g.s.units[p.block], p.block
		p.block, v.cv = o.block, u.cv
		return p == o && v == u && !used.has(other)
	})
}

// survey returns the duty with fewest options, and whether the commands and blocks
// could be enough: a duty takes at least its share of the widest move that meets it.
func (g *front) survey(options []option, need dutySet, commands int, used blockSet) (hardest dutySet, hopeful bool) {
	const whole = 840 // divides evenly by the duties that one move can meet
	var blocks blockSet
	fewest, moves := len(options)+1, 0
	for d := range need.all() {
		count, least := 0, whole
		for _, o := range options {
			if o.meets&d != 0 && g.fits(o, commands, used) {
				count++
				least = min(least, whole*int(o.commands)/(o.meets&need).len())
				blocks.add(o.block)
			}
		}
		if moves += least; count < fewest {
			hardest, fewest = d, count
		}
	}
	return hardest, fewest > 0 && moves <= whole*min(commands, blocks.len())
}
