package table

import (
	"fmt"
	"math"

	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules/board"
)

const splitRow = 42

// buildSplit adds a bar that spends all that is left on cards with one click:
// action cards to the left of the pointer, and investment cards to its right.
func (h *hand) buildSplit(r render.Rect) {
	b, left := h.b, h.purse()
	if left < 2 || h.note.Only || h.view.Faction(h.own()).Passive {
		return
	}
	caption, bar := kit.CutTop(&r, 18), kit.CutTop(&r, 20)
	step, chosen := bar.W/float64(left), -1
	for actions := range left + 1 { // each is centred on the line between two cards
		cell := render.R(bar.X+step*(float64(actions)-0.5), bar.Y, step, bar.H).Intersect(bar)
		target := kit.Target{Name: fmt.Sprint("buy-split/", actions), Rect: cell, OnClick: func() {
			h.buy(board.ActionDeck, actions)
			h.buyMore(board.InvestmentDeck, left-actions)
		}}
		if b.Target(target)&render.Hovered != 0 {
			chosen = actions
		}
	}
	for i := range left {
		card := render.Box{Rect: render.R(math.Round(bar.X+step*float64(i)), bar.Y, math.Floor(step)-2, bar.H), Radius: 2}
		switch {
		case chosen < 0:
			card.Ink, card.Fade = render.InkMuted, 0.7
		case i < chosen:
			card.Ink = render.InkGold
		default:
			card.Ink, card.Stroke = render.InkLink, 2
		}
		b.Add(card)
	}
	if chosen < 0 {
		b.Aligned(caption, "Or divide the rest between the two:", render.Small, render.InkMuted, render.Center)
		return
	}
	b.Label(caption, fmt.Sprint(chosen, " action"), render.SmallBold, render.InkGold)
	b.Aligned(caption, fmt.Sprint(left-chosen, " investment"), render.SmallBold, render.InkLink, render.Right)
}
