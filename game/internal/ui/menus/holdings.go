package menus

import (
	"fmt"
	"math"

	"triumph/game/internal/ui/kit"
	"triumph/game/internal/words"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// holdings shows what a view knows of a faction's technologies, dividends and hand.
func holdings(b *kit.Builder, r render.Rect, v *rules.View, f board.FactionID) {
	faction, w := v.Faction(f), words.New(b.Board)
	line := func(name, value string) {
		if value == "" {
			value = "none"
		}
		b.Rich("holdings", &r, kit.Span{Text: name + ": ", Ink: render.InkGold}, kit.Span{Text: value})
		kit.CutTop(&r, 4)
	}
	line("Secret vault", w.Techs(faction.Vault))
	line("Revealed", w.Techs(faction.Revealed))
	line("Peace dividends", fmt.Sprintf("%s, worth %s VP", words.Count(faction.Dividends, "chit"), words.Range(v.Score(f).Dividends)))
	line("Hand", words.Count(faction.HandSize, "card"))
	kit.CutTop(&r, 4)
	spread(b, r, faction.Hand.Or(faction.Committed))
}

// spread lays cards out in as many overlapping rows as there is room for, and
// holds up the one under the pointer.
func spread(b *kit.Builder, r render.Rect, cards board.CardSet) {
	rows := max(1, int(r.H/(render.CardHeight+4)))
	across := max(int(r.W/render.CardWidth), (cards.Len()+rows-1)/rows, 2)
	step := math.Floor(min(render.CardWidth+4, (r.W-render.CardWidth)/float64(across-1)))
	i := 0
	for id := range cards.All() {
		card := render.Card{ID: id, Rect: render.R(r.X+float64(i%across)*step, r.Y+float64(i/across)*(render.CardHeight+4), render.CardWidth, render.CardHeight)}
		if i++; step < render.CardWidth && i%across != 0 && i < cards.Len() {
			card.Showing = step
		}
		b.Add(card)
		if b.Target(kit.Target{Name: "card/" + b.Board.Card(id).Key, Rect: card.Rect})&render.Hovered != 0 {
			large := kit.Within(render.R(card.Rect.X-54, card.Rect.Y-render.LargeCardHeight-6, render.LargeCardWidth, render.LargeCardHeight), b.Bounds().Inset(4))
			b.Later(func() { b.Add(render.Card{ID: id, Rect: large}) })
		}
	}
}
