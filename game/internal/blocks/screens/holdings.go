package screens

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// holdings shows what a view knows of a faction's forces, technologies, dividends and hand, and returns its height.
func holdings(b *kit.Builder, r render.Rect, v *rules.View, f board.FactionID) float64 {
	faction, w, top := v.Faction(f), words.New(b.Board), r.Y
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
	for area := range v.CivilWar(f).Insurgents.All() {
		secrets = append(secrets, "insurgents for "+w.Area(area))
	}
	if unseen := faction.VaultSize - len(secrets); unseen > 0 {
		secrets = append(secrets, fmt.Sprint(unseen, " unknown"))
	}
	line("Secret vault", words.List(secrets))
	line("Revealed", w.Techs(faction.Revealed))
	line("Peace dividends", fmt.Sprintf("%s, worth %s VP", words.Count(faction.Dividends, "chit"), words.Range(v.Score(f).Dividends)))
	line("Hand", words.Count(faction.HandSize, "card"))
	kit.CutTop(&r, 4)
	return r.Y - top + spread(b, r, faction.Hand.Or(faction.Committed).Or(faction.SeenCards), f)
}

// typesOf lists the types of block that a faction's nationalities have, in firing order.
func typesOf(b *board.Board, f board.FactionID) (types []board.UnitType) {
	for _, u := range b.Units() {
		if slices.ContainsFunc(b.Powers(), func(p board.Power) bool { return p.Faction == f && p.Blocks(u.Type) > 0 }) {
			types = append(types, u.Type)
		}
	}
	return types
}

// forces counts a faction's blocks by type, with those that the view cannot see last.
func forces(b *kit.Builder, r render.Rect, v *rules.View, f board.FactionID) {
	var blocks, cv [board.Militia + 1]int
	for u := range v.Blocks() {
		if u.Faction == f {
			blocks[u.Type]++
			cv[u.Type] += u.CV
		}
	}
	types := append(typesOf(b.Board, f), 0)
	for i, cell := range kit.Columns(r, len(types), 0) {
		t := types[i]
		block := render.Block{At: kit.CutTop(&cell, 36).Center(), Size: min(32, math.Floor(cell.W-5)), Power: b.Board.Faction(f).GreatPower, Type: t, Dull: blocks[t] == 0}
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
			strength := fmt.Sprint(cv[t], " CV")
			if render.Small.Width(strength) > cell.W-4 {
				strength = fmt.Sprint("(", cv[t], ")")
			}
			b.Aligned(kit.CutTop(&cell, 15), strength, render.Small, render.InkMuted, render.Center)
			tip += fmt.Sprint(", with ", cv[t], " CV")
		}
		b.Tip(fmt.Sprint("forces/", f, "/", t), block.Bounds(), tip)
	}
}

// spread lays cards out side by side, holds up the one under the pointer, and returns the height that they take.
func spread(b *kit.Builder, r render.Rect, cards board.CardSet, holder board.FactionID) float64 {
	const gap = 3
	step := render.Pt(render.SmallCardWidth+gap, render.SmallCardHeight+gap)
	across, i := max(1, int((r.W+gap)/step.X)), 0
	for id := range cards.All() {
		at := render.Pt(r.X+float64(i%across)*step.X, r.Y+float64(i/across)*step.Y)
		card := render.Card{ID: id, Holder: holder, Rect: render.R(at.X, at.Y, render.SmallCardWidth, render.SmallCardHeight)}
		i++
		b.Add(card)
		if b.Target(kit.Target{Name: "card/" + b.Board.Card(id).Key, Rect: card.Rect})&render.Hovered != 0 {
			large := render.R(at.X-60, at.Y-render.LargeCardHeight-6, render.LargeCardWidth, render.LargeCardHeight)
			b.Later(func() { b.Add(render.Card{ID: id, Rect: kit.Within(large, b.Bounds().Inset(4))}) })
		}
	}
	return float64((i+across-1)/across) * step.Y
}
