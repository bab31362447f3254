package app

import (
	"math/rand/v2"
	"slices"
	"strings"

	"triumph/game"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/kit/kittest"
	"triumph/game/internal/ui/pick"
	"triumph/rules"
)

// next names the target to click to get on with the game, or nothing if it is time to wait.
func (p *probe) next(l *kit.Layout) string {
	if _, ok := l.Find("dialog/yes"); ok {
		return "dialog/yes"
	}
	m := p.menus.Match()
	if m == nil || m.Over() || m.Player(m.Pending().Seat).Kind != game.Human {
		return ""
	}
	v := m.View(m.Pending().Seat)
	if p.revision != m.Revision() {
		p.revision, p.path = m.Revision(), peacefulPlay(v, uint64(m.Actions()))
	}
	if len(p.path) == 0 {
		return ""
	}
	spot := p.path[0]
	for _, t := range l.Targets {
		if _, ok := t.Data.(pick.Spot); !ok || t.Data != spot {
			continue
		}
		if _, ok := kittest.Reach(l, t); ok {
			p.path = p.path[1:]
			return t.Name
		}
	}
	if spot.Kind == pick.BlockSpot {
		stack := "stack/" + v.Board().Area(v.Block(spot.Block).Area).Key
		if i := slices.IndexFunc(l.Targets, func(t kit.Target) bool { return strings.HasPrefix(t.Name, stack) }); i >= 0 {
			return l.Targets[i].Name
		}
	}
	return ""
}

// peacefulPlay returns the clicks for a legal action that starts no war.
func peacefulPlay(v *rules.View, seed uint64) []pick.Spot {
	rng := rand.New(rand.NewPCG(seed, 1))
	var paths [][]pick.Spot
	var walk func(n *pick.Node, path []pick.Spot)
	walk = func(n *pick.Node, path []pick.Spot) {
		if n.Action.Verb != 0 {
			paths = append(paths, slices.Clone(path))
		}
		for _, s := range n.Spots() {
			if !slices.Contains([]pick.Kind{pick.DeclareSpot, pick.MenuSpot, pick.RoutesSpot, pick.VaultSpot}, s.Kind) {
				walk(n.At(s), append(path, s))
			}
		}
	}
	walk(pick.Tree(v, pick.Actions(v)), nil)
	return paths[rng.IntN(len(paths))]
}
