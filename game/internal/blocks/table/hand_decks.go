package table

import (
	"fmt"
	"math"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// buildDecks shows the decks to buy from, and what has been bought.
func (h *hand) buildDecks(r render.Rect) {
	b, spent := h.b, h.view.Spending()
	r = kit.Centered(r, r.W, handPeek-10)
	units := kit.CutLeft(&r, 104)
	quota := ""
	if h.view.Faction(h.own()).Passive { // its three kinds of spending must stay level (18.21)
		quota = " of " + words.Range(rules.Range{Min: spent.Total / 3, Max: (spent.Total + 2) / 3})
	}
	b.Label(kit.CutTop(&units, units.H/2), fmt.Sprintf("%d left", spent.Left), render.Bold, render.InkGold)
	b.Label(units, fmt.Sprintf("%d%s on units", spent.Units, quota), render.Small, render.InkMuted)
	for i, cell := range kit.Columns(r, 2, kit.Gap) {
		deck := board.ActionDeck + board.Deck(i)
		whyNot := func() words.Sentence { return h.why.action(rules.Action{Verb: rules.Buy, Deck: deck}) }
		target := kit.Target{Name: "deck/" + deck.String(), Rect: cell}
		glow := h.choice.offer(&target, whyNot, pick.Deck(deck))
		h.tips.offer(b, target.Name, func() tip {
			lines := []string{words.Count(h.view.DeckSize(deck), "card") + " left. Each costs 1, and stays face down until production ends."}
			return tip{Tip: words.Tip{Title: words.Capital(deck.String()) + " deck", Lines: lines, Rule: "7.24"}, whyNot: whyNot()}
		})
		b.Add(render.Panel{Rect: cell, Surface: render.Plate})
		b.Row(target, false)
		if glow != render.NoGlow {
			b.Add(render.Halo{Rect: cell, Glow: glow})
		}
		cell = cell.Inset(4)
		b.Add(render.Card{Rect: kit.CutLeft(&cell, 29), Back: deck, Dull: target.Data == nil})
		kit.CutLeft(&cell, kit.Gap)
		b.Label(kit.CutTop(&cell, cell.H/2), words.Capital(deck.String())+" card", render.SmallBold, render.InkPlain)
		bought := either(deck == board.ActionDeck, spent.ActionCards, spent.InvestmentCards)
		b.Label(cell, either(bought == 0 && quota == "", "click to buy", fmt.Sprintf("%d%s bought", bought, quota)), render.Small, either(bought > 0, render.InkGold, render.InkMuted))
	}
}

// buildVault lays one's secret technologies in the corner of the map, and returns the room that they take.
func (h *hand) buildVault(room render.Rect) (taken render.Rect) {
	room = room.Inset(kit.Gap)
	for f := range h.view.Seat().Factions().All() {
		for id := range h.view.Faction(f).Vault.All() {
			tech := h.board.Tech(id)
			r := kit.CutRight(new(kit.CutBottom(&room, 26)), math.Ceil(render.SmallBold.Width(tech.Name))+42)
			kit.CutBottom(&room, 4)
			taken = taken.Union(r)
			whyNot := func() words.Sentence {
				return h.why.action(rules.Action{Verb: rules.Reveal, Tech: id, Card: h.view.VaultCards(f, id)[0]})
			}
			target := kit.Target{Name: "vault/" + h.board.Faction(f).Key + "/" + tech.Key, Label: tech.Name, Rect: r}
			glow := h.choice.offer(&target, whyNot, pick.Vault(either(f == h.own(), id, 0)))
			target.OnRightClick = target.OnClick
			h.tips.offer(h.b, target.Name, func() tip {
				return tip{Tip: h.words.AboutTech(id), does: []string{"In your vault. Click to reveal it, at any of your decisions."}}
			})
			h.b.Add(render.Panel{Rect: r, Surface: render.Tooltip, Accent: render.FactionInk(f)})
			h.b.Row(target, false)
			if glow != render.NoGlow && (glow != render.GlowTarget || h.view.Pending().Kind == rules.RevealTech) {
				h.b.Add(render.Halo{Rect: r, Glow: glow})
			}
			h.b.Add(render.Icon{Rect: kit.Centered(kit.CutLeft(&r, 32), 14, 14), Symbol: render.SymbolLock, Ink: render.InkGold})
			h.b.Label(r, tech.Name, render.SmallBold, render.InkPlain)
		}
	}
	return taken
}
