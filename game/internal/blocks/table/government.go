package table

import (
	"fmt"
	"math"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules/board"
)

// government is the government table: the tracks, the cards in play and the technologies. It lies over the map.
type government struct {
	*Table
	open   bool
	scroll kit.Scroll
	battle board.AreaID // on the battle board in the last build
}

func (g *government) button() kit.Button {
	return kit.Button{
		Name: "government", Label: "Government", Icon: render.SymbolIndustry, Selected: g.open,
		Tip:     "The government table: tracks, cards in play and technologies (G)",
		OnClick: func() { g.open = !g.open },
	}
}

// mapWanted reports whether the player must see the map now.
func (g *government) mapWanted() bool {
	next := g.choice.here()
	choosing := g.choice.selecting() && (next.Of(pick.NationSpot) != nil || next.Of(pick.AreaSpot) != nil)
	battle := g.stage.battle.area
	opened := battle != 0 && battle != g.battle
	g.battle = battle
	return choosing || opened || g.hand.dragged.card != 0
}

func (g *government) build(room render.Rect) {
	const widest, margin, techWidth = 1180, 14, 350
	b := g.b
	b.Key("G", func() { g.open = !g.open })
	if g.open = !g.mapWanted() && g.open; !g.open {
		return
	}
	if !g.choice.selecting() {
		b.Key(kit.Escape, func() { g.open = false })
	}
	b.Panel(room, render.Baize)
	r := kit.Centered(room, min(widest, room.W-2*margin), room.H-kit.Gap)
	head := kit.CutTop(&r, 30)
	b.ButtonsRight(new(kit.Centered(head, head.W, 24)), kit.Button{
		Name: "government/close", Label: "Back to the map", OnClick: func() { g.open = false },
	})
	g.write(&head, "The government table", render.Heading, render.InkGold, kit.Pad)
	g.write(&head, "A ring shows what diplomacy will bring.", render.Small, render.InkPlain, 0)
	// A taller table has taller rows.
	roomy := max(0, min(1, (r.H-380)/200))
	b.Scroll("government", r, &g.scroll, func(r render.Rect) float64 {
		top := r.Y
		g.buildTracks(&r, math.Round(25+10*roomy))
		kit.CutTop(&r, math.Round(6+14*roomy))
		techs := kit.CutRight(&r, techWidth)
		kit.CutRight(&r, margin)
		g.buildTechs(&techs, math.Round(37+14*roomy))
		for _, f := range g.factions {
			g.buildPlayed(&r, f.ID, math.Round(3+18*roomy))
		}
		return max(r.Y, techs.Y) - top
	})
}

// buildPlayed lays out the cards that a faction has in play, beside what else it has to govern with.
func (g *government) buildPlayed(r *render.Rect, id board.FactionID, margin float64) {
	const label = 156
	b, v := g.b, g.shown()
	f := v.Faction(id)
	across := max(1, int((r.W-label-cardGap)/(render.SmallCardWidth+cardGap)))
	rows := max(1, (f.InPlay.Len()+across-1)/across)
	row := kit.CutTop(r, float64(rows)*(render.SmallCardHeight+cardGap)+2*margin)
	kit.CutTop(r, 4)
	b.Add(render.Box{Rect: row, Ink: render.InkShadow, Radius: 4, Fade: 0.68})
	row = render.R(row.X+kit.Gap, row.Y+margin+1, row.W-kit.Gap, row.H-2*margin)
	side := kit.CutLeft(&row, label-kit.Gap)
	name := kit.CutTop(&side, 20)
	g.emblem(&name, id, 18, false)
	g.writeSide(&name, id)
	vault := "Vault empty"
	if f.VaultSize > 0 {
		vault = "Vault holds " + words.Count(f.VaultSize, "secret")
	}
	for _, fact := range [][2]string{
		{"factory-cost", fmt.Sprintf("1 IND costs %d factories", f.FactoryCost)},
		{"vault", vault},
		{"dividends", words.Count(f.Dividends, "peace dividend")},
	} {
		line := kit.CutTop(&side, panelLine)
		b.Label(line, fact[1], render.Small, render.InkPlain)
		about := g.term(fact[0])
		if fact[0] == "dividends" {
			about = g.term(fact[0], g.chitLines(id)...)
		}
		g.explain("government/"+g.board.Faction(id).Key+"/"+fact[0], line, about)
	}
	if f.InPlay.Empty() {
		b.Label(row, "No cards in play.", render.Italic, render.InkMuted)
	}
	for i, played := range g.hand.sorted(f.InPlay) {
		at := render.Pt(float64(i%across)*(render.SmallCardWidth+cardGap), float64(i/across)*(render.SmallCardHeight+cardGap))
		card := render.Card{Rect: render.R(row.X+at.X, row.Y+at.Y, render.SmallCardWidth, render.SmallCardHeight), ID: played}
		if n := v.Courting(played); n != 0 {
			for part := render.CardTop; part <= render.CardBottom; part++ {
				if card.Idle[part] = nationAt(g.board.Card(played), part) != n; !card.Idle[part] {
					card.Parts[part] = render.GlowTarget
				}
			}
		}
		g.offerPlayed("government/card/", played, card.Rect)
		b.Add(card)
	}
}

// offerPlayed lets a card in play be held up, with what it will do.
func (g *government) offerPlayed(prefix string, id board.CardID, r render.Rect) {
	if g.b.Target(kit.Target{Name: prefix + g.board.Card(id).Key, Rect: r})&render.Hovered == 0 {
		return
	}
	n := g.shown().Courting(id)
	g.pointed.next = n
	g.hand.held.offer(id, r, func() (about tip) {
		if n != 0 {
			about.Lines = []string{"As the cards lie: " + words.Outlook(g.shown(), n) + "."}
		}
		return about
	})
}
