package app

import (
	"math/rand/v2"
	"slices"

	"triumph/game"
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/kit/kittest"
	"triumph/render"
	"triumph/rules"
)

// clicksPerPhase is how long the probe's player toys with a phase before ending it.
const clicksPerPhase = 8

var toys = []pick.Kind{pick.AreaSpot, pick.NationSpot, pick.BlockSpot, pick.CardSpot, pick.PartSpot, pick.TypeSpot, pick.DeckSpot}

// next names a target that gets on with the game, or nothing if it is time to
// wait. It gives the same answer until there has been a click.
func (p *probe) next(l *kit.Layout) string {
	if _, ok := l.Find("dialog/yes"); ok {
		return "dialog/yes"
	}
	m := inPlay(p.menus)
	if _, choosing := l.Find("choosing"); choosing || m == nil || m.Over() || m.Player(m.Pending().Seat).Kind != game.Human {
		return ""
	}
	if date := m.View(rules.Public).Date(); date != p.date {
		p.date, p.phaseBegan = date, p.releases
	}
	var lit []string
	for _, t := range l.Targets {
		spot, ok := t.Data.(pick.Spot)
		if !ok || t.Disabled {
			continue
		}
		if _, ok := kittest.Reach(l, t); !ok {
			continue
		}
		switch verb := spot.Action.Verb; {
		case spot.Kind == pick.ButtonSpot && verb != rules.Pass && verb != rules.Done:
			return t.Name
		case slices.Contains(toys, spot.Kind):
			lit = append(lit, t.Name)
		}
	}
	if main := mainButton(l); lit == nil || main != "" && p.releases-p.phaseBegan >= clicksPerPhase {
		return main
	}
	return lit[rand.New(rand.NewPCG(1, uint64(p.releases))).IntN(len(lit))]
}

func mainButton(l *kit.Layout) (name string) {
	l.Frame.Walk(func(item render.Item, _ render.Rect) {
		if b, ok := item.(render.Button); ok && b.Kind == render.ButtonMain && b.State&render.Disabled == 0 {
			t, _ := l.At(b.Rect.Center())
			name = t.Name
		}
	})
	return name
}
