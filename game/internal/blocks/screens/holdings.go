package screens

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// holdings shows what a view knows of a faction's forces, technologies, dividends and hand.
func holdings(b *kit.Builder, r render.Rect, v *rules.View, f board.FactionID) {
	faction, w := v.Faction(f), words.New(b.Board)
	forces(b, kit.CutTop(&r, 78), v, f)
	line := func(name, value string) {
		b.Rich("holdings", &r, kit.Span{Text: name + ": ", Ink: render.InkGold}, kit.Span{Text: cmp.Or(value, "none")})
		kit.CutTop(&r, 3)
	}
	vault := faction.Vault | faction.SeenVault
	var secrets []string
	for t := range vault.All() {
		secrets = append(secrets, w.Tech(t))
	}
	if unseen := faction.VaultSize - vault.Len(); unseen > 0 {
		secrets = append(secrets, fmt.Sprint(unseen, " unknown"))
	}
	line("Secret vault", words.List(secrets))
	line("Revealed", w.Techs(faction.Revealed))
	line("Peace dividends", fmt.Sprintf("%s, worth %s VP", words.Count(faction.Dividends, "chit"), words.Range(v.Score(f).Dividends)))
	line("Hand", words.Count(faction.HandSize, "card"))
	kit.CutTop(&r, 4)
	spread(b, r, faction.Hand.Or(faction.Committed).Or(faction.SeenCards))
}

// forces counts a faction's blocks by type, with those that the view cannot see last.
func forces(b *kit.Builder, r render.Rect, v *rules.View, f board.FactionID) {
	var blocks, cv [board.Convoy]int
	for u := range v.Blocks() {
		if u.Faction == f {
			blocks[u.Type]++
			cv[u.Type] += u.CV
		}
	}
	for i, cell := range kit.Columns(r, len(blocks), 0) {
		t := board.UnitType((i + 1) % len(blocks))
		block := render.Block{At: kit.CutTop(&cell, 36).Center(), Size: 32, Power: b.Board.Faction(f).GreatPower, Type: t, Dull: blocks[t] == 0}
		if t == 0 {
			block.Facing = render.Hidden
		}
		if t != 0 || blocks[t] > 0 {
			b.Add(block)
		}
		if blocks[t] == 0 {
			continue
		}
		tip := words.Count(blocks[t], "hidden block")
		b.Aligned(kit.CutTop(&cell, 17), strconv.Itoa(blocks[t]), render.Bold, render.InkPlain, render.Center)
		if t != 0 {
			tip = words.Units(t, blocks[t])
			b.Aligned(kit.CutTop(&cell, 15), fmt.Sprint(cv[t], " CV"), render.Small, render.InkMuted, render.Center)
		}
		b.Tip(fmt.Sprint("forces/", f, "/", t), block.Bounds(), tip)
	}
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
