package table

import (
	"fmt"
	"math"
	"strconv"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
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
		Tip: "The tracks, the cards in play and the technologies (G)", OnClick: func() { g.open = !g.open },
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
	const widest, margin, techWidth = 1180, 14, 330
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
	g.write(&head, "A pale marker shows what diplomacy will bring.", render.Small, render.InkPlain, 0)
	// A taller table has taller rows.
	roomy := max(0, min(1, (r.H-380)/200))
	b.Scroll("government", r, &g.scroll, func(r render.Rect) float64 {
		top := r.Y
		g.buildTracks(&r, math.Round(34+14*roomy))
		kit.CutTop(&r, math.Round(6+14*roomy))
		techs := kit.CutRight(&r, techWidth)
		kit.CutRight(&r, margin)
		g.buildTechs(&techs, math.Round(19+9*roomy))
		for _, f := range g.board.Factions() {
			g.buildPlayed(&r, f.ID, math.Round(3+18*roomy))
		}
		return max(r.Y, techs.Y) - top
	})
}

// promised returns where a faction's IND, POP and RES will stand if diplomacy is resolved as it lies.
func promised(v *rules.View, f board.FactionID) [3]int {
	own := v.Faction(f)
	levels := [...]int{own.IND, own.POP, own.RES}
	for _, n := range v.Board().Nations() {
		if v.Nation(n.ID).Status > rules.Protectorate || n.Faction != 0 {
			continue
		}
		patron := v.Outlook(n.ID).Faction
		for id := range n.Areas.All() {
			area := v.Board().Area(id)
			if v.Area(id).Yields == f {
				levels[1], levels[2] = levels[1]-area.POP, levels[2]-area.RES
			}
			if patron == f {
				levels[1], levels[2] = levels[1]+area.POP, levels[2]+area.RES
			}
		}
	}
	return levels
}

// buildTracks draws IND, POP and RES as the box has them: a row of numbered spaces, with a marker for each faction.
func (g *government) buildTracks(r *render.Rect, rowHeight float64) {
	const label = 40
	b, v := g.b, g.shown()
	var soon [board.Neutral][3]int
	last := rules.PointsToWin
	for _, f := range g.board.Factions() {
		soon[f.ID] = promised(v, f.ID)
		for i, t := range tracksOf(v.Faction(f.ID)) {
			last = max(last, t.total, soon[f.ID][i])
		}
	}
	scale := kit.CutTop(r, panelLine)
	kit.CutLeft(&scale, label)
	spaces := kit.Columns(scale, last+1, 1)
	for n, cell := range spaces {
		b.Aligned(cell, strconv.Itoa(n), render.Small, render.InkPlain, render.Center)
	}
	for i, named := range tracksOf(rules.Faction{}) {
		row := kit.CutTop(r, rowHeight)
		g.explain("track/"+named.key, kit.CutLeft(new(row), label), term(named.key))
		b.Label(row, named.name, render.Bold, render.InkGold)
		for n, cell := range spaces {
			shade := render.Box{Rect: render.R(cell.X, row.Y, cell.W, row.H-2), Ink: render.InkShadow, Radius: 2, Fade: 0.68}
			if n%5 == 0 {
				shade.Fade = 0.45
			}
			b.Add(shade)
		}
		for _, f := range g.board.Factions() {
			g.buildMarker(f.ID, i, &soon, func(n int) render.Rect { return render.R(spaces[n].X, row.Y, spaces[n].W, row.H-2) })
		}
	}
}

// buildMarker puts a faction on one track. Markers that share a space lie side by side.
func (g *government) buildMarker(f board.FactionID, i int, soon *[board.Neutral][3]int, space func(int) render.Rect) {
	v := g.shown()
	place := func(n int) render.Marker {
		cell, before, sharing := space(n), 0.0, 0.0
		for _, other := range g.board.Factions() {
			if tracksOf(v.Faction(other.ID))[i].total == n || soon[other.ID][i] == n {
				if other.ID < f {
					before++
				}
				sharing++
			}
		}
		size := min(26, cell.H-11)
		across := (before - (sharing-1)/2) * min(size, (cell.W-size+10)/max(1, sharing-1))
		down := (float64(f) - float64(len(g.board.Factions())+1)/2) * (cell.H - size) / 2 // so that their lines lie apart
		at := cell.Center().Add(render.Pt(across, down))
		return render.Marker{At: whole(at), Size: size, Kind: render.MarkerEmblem, Faction: f}
	}
	now := tracksOf(v.Faction(f))[i]
	marker, name := place(now.total), "track/"+now.key+"/"+g.board.Faction(f).Key
	if then := soon[f][i]; then != now.total {
		ghost := place(then)
		ghost.Fade = 0.55
		g.b.Add(render.Line{Points: []render.Point{marker.At, ghost.At}, Width: 1.5, Ink: render.FactionInk(f),
			Dashed: true}, ghost)
		g.b.Tip(name+"/soon", ghost.Bounds(),
			fmt.Sprintf("%s %s will be %d if diplomacy ends as it lies.", g.words.FactionAdjective(f), now.name, then))
	}
	g.b.Add(marker)
	g.explain(name, marker.Bounds(), func() words.Tip { return words.AboutTrack(g.view, f, now.key) })
}

// buildPlayed lays out the cards that a faction has in play, beside what else it has to govern with.
func (g *government) buildPlayed(r *render.Rect, id board.FactionID, margin float64) {
	const label = 136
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
	for _, fact := range [][2]string{
		{"factory-cost", fmt.Sprintf("1 IND costs %d", f.FactoryCost)},
		{"vault", fmt.Sprintf("%d in the vault", f.VaultSize)},
		{"dividends", words.Count(f.Dividends, "peace dividend")},
	} {
		line := kit.CutTop(&side, panelLine)
		b.Label(line, fact[1], render.Small, render.InkPlain)
		g.explain("government/"+g.board.Faction(id).Key+"/"+fact[0], line, term(fact[0]))
	}
	if f.InPlay.Empty() {
		b.Label(row, "No cards in play.", render.Italic, render.InkMuted)
	}
	for i, played := range g.hand.sorted(f.InPlay) {
		at := render.Pt(float64(i%across)*(render.SmallCardWidth+cardGap), float64(i/across)*(render.SmallCardHeight+cardGap))
		card := render.Card{Rect: render.R(row.X+at.X, row.Y+at.Y, render.SmallCardWidth, render.SmallCardHeight), ID: played}
		if n := v.Courting(played); n != 0 {
			for part := render.CardTop; part <= render.CardBottom; part++ {
				card.Idle[part] = nationAt(g.board.Card(played), part) != n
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

const techColumn = 56

// buildTechs draws the grid of who has which technology, and the atomic track.
func (g *government) buildTechs(r *render.Rect, rowHeight float64) {
	b, factions := g.b, g.board.Factions()
	columns := func(row *render.Rect) []render.Rect {
		return kit.Columns(kit.CutRight(row, techColumn*float64(len(factions))), len(factions), 0)
	}
	head := kit.CutTop(r, rowHeight+4)
	for i, cell := range columns(&head) {
		b.Aligned(cell, factions[i].Name, render.SmallBold, render.FactionInk(factions[i].ID), render.Center)
	}
	b.Label(head, "Technology", render.Bold, render.InkGold)
	line := func(name, text string, about func() words.Tip) []render.Rect {
		row := kit.CutTop(r, rowHeight)
		b.Add(render.Box{Rect: render.R(row.X, row.Y, row.W, row.H-1), Ink: render.InkShadow, Radius: 2, Fade: 0.68})
		g.explain("government/"+name, row, about)
		cells := columns(&row)
		kit.CutLeft(&row, kit.Gap)
		b.Label(row, text, render.Small, render.InkPlain)
		return cells
	}
	for _, tech := range g.board.Techs() {
		if tech.Effect == board.Atomic || tech.Effect == board.CopyRevealed {
			continue
		}
		for i, cell := range line(tech.Key, tech.Name, func() words.Tip { return g.words.AboutTech(tech.ID) }) {
			f := g.shown().Faction(factions[i].ID)
			sign := render.Icon{Rect: kit.Centered(cell, 15, 15), Symbol: render.SymbolCheck, Ink: render.InkGood}
			switch {
			case (f.Vault | f.SeenVault).Has(tech.ID):
				sign.Symbol, sign.Ink = render.SymbolLock, render.InkGold
			case !f.Revealed.Has(tech.ID):
				sign = render.Icon{Rect: kit.Centered(cell, 7, 7), Symbol: render.SymbolDot, Ink: render.InkMuted, Fade: 0.6}
			}
			b.Add(sign)
		}
	}
	for i, cell := range line("atomic", "Stages of the atomic bomb", term("atomic")) {
		stages := g.shown().Score(factions[i].ID).Atomic
		track := kit.Centered(cell, cell.W-12, cell.H)
		for _, step := range kit.Columns(kit.Centered(track, track.W, 8), rules.AtomicStages, 2) {
			b.Add(render.Box{Rect: step.Inset(-0.5), Ink: render.InkMuted, Radius: 2, Fade: 0.6})
		}
		g.buildSteps(track, stages, rules.AtomicStages, render.InkGood)
	}
}
