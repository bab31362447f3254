package table

import (
	"fmt"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	deckRow     = 46
	spendingRow = 26
	fewCards    = 3 // bought with one click
)

func (h *hand) buying() bool { return h.deciding() && produces(h.view.Pending().Kind) }

// purse is the production that is left for cards.
func (h *hand) purse() int { return h.view.Spending().Left - h.view.Spending().Free }

// button returns the button that raises the hand, unless that is up already or has no room.
func (h *hand) button() (button kit.Button, offered bool) {
	return kit.Button{
		Name: "hand", Label: fmt.Sprintf("Hand (%d)", h.view.Faction(h.own()).HandSize), Icon: render.SymbolCards,
		Key: "C", Tip: "Show or hide your cards (C)", Selected: h.open(), OnClick: h.toggle,
	}, h.view.Seat() != rules.Public && !h.needed() && h.stage.battle.area == 0
}

func (h *hand) toggle() {
	if h.open() {
		h.raised = rules.Date{}
	} else {
		h.raised = h.view.Date()
	}
}

// buildDecks cuts room off the bottom of a column for the decks to buy from, during production.
func (h *hand) buildDecks(column *render.Rect) {
	if !h.buying() {
		return
	}
	r := kit.CutBottom(column, spendingRow+2*deckRow+splitRow+4)
	h.b.Panel(r, render.Leather)
	r = render.R(r.X+6, r.Y, r.W-12, r.H-4)
	spent, quota := h.view.Spending(), ""
	if h.view.Faction(h.own()).Passive { // its three kinds of spending must stay level (18.21)
		quota = " of " + words.Range(rules.Range{Min: spent.Total / 3, Max: (spent.Total + 2) / 3})
	}
	head := kit.CutTop(&r, spendingRow).Inset(3)
	h.b.Label(head, fmt.Sprintf("%d production left", h.purse()), render.Bold, render.InkGold)
	if spent.Free > 0 {
		h.b.Aligned(head, fmt.Sprintf("+%d free in China", spent.Free), render.SmallBold, render.InkGood, render.Right)
	} else {
		h.b.Aligned(head, fmt.Sprintf("%d%s on units", spent.Units, quota), render.Small, render.InkMuted, render.Right)
	}
	h.buildDeck(kit.CutTop(&r, deckRow), board.ActionDeck, spent.ActionCards, quota)
	h.buildDeck(kit.CutTop(&r, deckRow), board.InvestmentDeck, spent.InvestmentCards, quota)
	h.buildSplit(r)
}

func (h *hand) buildDeck(r render.Rect, deck board.Deck, bought int, quota string) {
	b, name := h.b, words.Capital(deck.String())
	r.H -= 4
	b.Add(render.Panel{Rect: r, Surface: render.Plate})
	more := kit.Centered(kit.CutRight(&r, 124), 116, 26)
	whyNot := func() words.Sentence { return h.why.action(rules.Action{Verb: rules.Buy, Deck: deck}) }
	target := kit.Target{Name: "deck/" + deck.String(), Rect: r}
	glow := h.choice.offer(&target, whyNot, pick.Deck(deck))
	h.tips.offer(b, target.Name, func() tip {
		left := words.Count(h.view.DeckSize(deck), "card") + " left. Each costs 1, and stays face down until production ends."
		return tip{Tip: words.Tip{Title: name + " deck", Lines: []string{left}, Rule: "7.24"}, whyNot: whyNot()}
	})
	b.Row(target, false)
	if glow != render.NoGlow {
		b.Add(render.Halo{Rect: r.Inset(1), Glow: glow})
	}
	r = r.Inset(4)
	pile := kit.CutLeft(&r, 25)
	for i := range 1 + min(bought, 4) { // those bought fan out from the deck
		b.Add(render.Card{Rect: pile.Move(render.Pt(3*float64(i), 0)), Back: deck, Dull: target.Data == nil})
	}
	kit.CutLeft(&r, 16)
	b.Label(kit.CutTop(&r, r.H/2), name, render.SmallBold, render.InkPlain)
	if bought == 0 && quota == "" {
		b.Label(r, "buy one card", render.Small, render.InkMuted)
	} else {
		b.Label(r, fmt.Sprintf("%d%s bought", bought, quota), render.SmallBold, render.InkGold)
	}
	left, barred := h.purse(), target.Data == nil || h.note.Only
	b.Button(kit.CutLeft(&more, 52), kit.Button{
		Name: "buy-few/" + deck.String(), Label: fmt.Sprint("Buy ", fewCards), Tip: "Buy " + words.Count(fewCards, "card"),
		Disabled: barred || left < fewCards, OnClick: func() { h.buy(deck, fewCards) },
	})
	kit.CutLeft(&more, 4)
	b.Button(more, kit.Button{
		Name: "buy-rest/" + deck.String(), Label: either(left > 0, fmt.Sprint("Buy ", left), "Buy all"), Tip: "Spend all that is left on these",
		Disabled: barred, OnClick: func() { h.buy(deck, left) },
	})
}

// buy buys up to n cards, which one Undo takes back.
func (h *hand) buy(deck board.Deck, n int) {
	h.beginClick()
	h.buyMore(deck, n)
}

func (h *hand) buyMore(deck board.Deck, n int) {
	a := rules.Action{Verb: rules.Buy, Deck: deck}
	for ; n > 0 && h.buying() && h.view.Check(a).OK(); n-- {
		if !h.submitMore(a) {
			return
		}
	}
}
