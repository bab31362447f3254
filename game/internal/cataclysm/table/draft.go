package table

import (
	"cmp"
	"slices"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
)

// A draft is an action that is adjusted before the main button plays it: an attack, whose
// units are ticked off, or a conversion. It is always one of the legal ways.
type draft struct {
	ways    []way // that it may be; none if the decision has no draft
	chosen  way
	pointed bool // it is what a hint or a guide asks for
}

func (d *draft) verb() rules.Verb { return d.chosen.Action.Verb }

// spot is the main button's.
func (d *draft) spot() spot { return d.chosen.Clicks[len(d.chosen.Clicks)-1] }

// update starts a draft when the clicks have led to one, and makes it follow a hint.
func (d *draft) update(t *Table) {
	c := &t.choice
	ways := c.After(c.Made...)
	if !t.asked() || len(ways) == 0 || !slices.Contains([]string{"attack", "convert"}, ways[0].Clicks[len(c.Made)].Kind()) {
		*d = draft{}
		return
	}
	if len(d.ways) == 0 || !slices.Equal(d.chosen.Clicks[:len(c.Made)], c.Made) {
		*d = draft{ways: ways, chosen: t.best(ways)}
	}
	if len(c.Pointed) > 0 && (!d.pointed || t.seat.Note().Only) {
		d.chosen = c.After(append(slices.Clone(c.Made), c.Pointed[0])...)[0]
	}
	d.pointed = len(c.Pointed) > 0
}

// best returns the likeliest to be wanted of some ways: the best chance, and then the most units.
func (t *Table) best(ways []way) way {
	if ways[0].Action.Verb == rules.Convert {
		return t.plainConversion(ways)
	}
	return slices.MaxFunc(ways, func(x, y way) int {
		return cmp.Or(cmp.Compare(t.chance(x.Action), t.chance(y.Action)),
			cmp.Compare(len(unitsOf(x.Action)), len(unitsOf(y.Action))))
	})
}

// plainConversion makes as many builds as the force pool has room for, and wastes no resource on rounding.
// A power that could attack, and has no offensive coming, spends at least a third on them.
func (t *Table) plainConversion(ways []way) way {
	p := t.s.Pending().Power
	room := t.s.Limit(p) - t.s.InPlay(p)
	box, least := &t.s.Powers[p].Box, uint8(0)
	if p.Ideology() != rules.Democracy && t.s.Pending().N+box[rules.Offensive] == 0 {
		least = box[rules.Resource] / 3
	}
	worth := func(w way) int {
		builds := words.Builds(t.s, w.Action)
		if builds > room || w.Action.N < least {
			return -1 - builds
		}
		return builds
	}
	return slices.MaxFunc(ways, func(x, y way) int {
		return cmp.Or(cmp.Compare(worth(x), worth(y)), cmp.Compare(x.Action.N, y.Action.N))
	})
}

// chance returns an action's odds in hundredths: of passing its check, and for an attack of gaining its end.
func (t *Table) chance(a rules.Action) int {
	p, odds := t.preview(a), rules.Odds{Ways: 1, Of: 1}
	if a.Verb == rules.Attack {
		odds = success(a.Op, p.Supported)
	}
	if check := p.Check.Odds(); p.Checked {
		odds = rules.Odds{Ways: odds.Ways * check.Ways, Of: odds.Of * check.Of}
	}
	return odds.Percent()
}

// takes reports whether an operation is for an area or a base, and not only to do harm.
func takes(op rules.OpKind) bool { return op.Class() == rules.Land || op == rules.BaseCapture }

// success returns the chance that an operation takes what it is for, or else that it wins.
func success(op rules.OpKind, b rules.Battle) rules.Odds {
	if takes(op) {
		return b.Holds()
	}
	outlook := rules.Compare(b.Main)
	return outlook.Wins(rules.Attacker)
}

// purpose follows the chance of an operation's success.
func purpose(op rules.OpKind) string {
	if takes(op) {
		return "to take it"
	}
	return "to win"
}

func unitsOf(a rules.Action) []rules.Unit {
	return slices.DeleteFunc(a.Units[:], func(u rules.Unit) bool { return u == rules.NoUnit })
}

// force counts an attack's units by group.
func force(s *rules.State, a rules.Action) map[group]int {
	counts := map[group]int{}
	for _, u := range unitsOf(a) {
		counts[groupOf(s, u)]++
	}
	return counts
}

// candidates lists the groups that could take part, once for each unit that could.
func (d *draft) candidates(s *rules.State) (groups []group) {
	listed := map[group]int{}
	for _, w := range d.ways {
		counts := force(s, w.Action)
		for _, u := range unitsOf(w.Action) {
			if g := groupOf(s, u); listed[g] < counts[g] {
				listed[g]++
				groups = slices.Insert(groups, cmp.Or(slices.Index(groups, g)+1, len(groups)), g)
			}
		}
	}
	return groups
}

// send changes the attack as little as it can to have n units of a group, and reports whether any such is legal.
func (d *draft) send(s *rules.State, g group, n int) bool {
	now := force(s, d.chosen.Action)
	ways := slices.DeleteFunc(slices.Clone(d.ways), func(w way) bool { return force(s, w.Action)[g] != n })
	changes := func(w way) int {
		kept := 0
		for other, count := range force(s, w.Action) {
			kept += min(count, now[other])
		}
		return len(unitsOf(w.Action)) - 2*kept
	}
	if len(ways) > 0 {
		d.chosen = slices.MinFunc(ways, func(x, y way) int { return cmp.Compare(changes(x), changes(y)) })
	}
	return len(ways) > 0
}

// conversion finds the way with so many offensives, and a resource kept or not.
func (d *draft) conversion(offensives int, keep bool) (way, bool) {
	i := slices.IndexFunc(d.ways, func(w way) bool { return int(w.Action.N) == offensives && w.Action.Keep == keep })
	return d.ways[max(i, 0)], i >= 0
}
