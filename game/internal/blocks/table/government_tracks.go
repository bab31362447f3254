package table

import (
	"fmt"
	"strconv"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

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
				levels[1], levels[2] = levels[1]-area.POP, levels[2]-words.Resources(v.Board(), f, area)
			}
			if patron == f {
				levels[1], levels[2] = levels[1]+area.POP, levels[2]+words.Resources(v.Board(), f, area)
			}
		}
	}
	return levels
}

// buildTracks draws IND, POP and RES side by side, each with a lane for each faction.
func (g *government) buildTracks(r *render.Rect, laneHeight float64) {
	const figures, every = 58, 5
	b, v, factions := g.b, g.shown(), g.factions
	var soon [board.Neutral][3]int
	last := rules.PointsToWin
	for _, f := range factions {
		soon[f.ID] = promised(v, f.ID)
		for i, t := range tracksOf(v.Faction(f.ID)) {
			last = max(last, t.total, soon[f.ID][i])
		}
	}
	height := 24 + float64(len(factions))*laneHeight + 4
	for i, box := range kit.Columns(kit.CutTop(r, height), len(soon[0]), kit.Gap) {
		named := tracksOf(rules.Faction{})[i]
		b.Add(render.Box{Rect: box, Ink: render.InkShadow, Radius: 4, Fade: 0.68})
		box = render.R(box.X+kit.Gap, box.Y, box.W-kit.Gap, box.H-4)
		head := kit.CutTop(&box, 24)
		x := func(n int) float64 {
			return box.X + figures + 12 + (box.W-figures-26)*float64(n)/float64(last)
		}
		g.explain("track/"+named.key, kit.CutLeft(&head, figures), g.term(named.key))
		b.Label(render.R(box.X, head.Y, figures, head.H), named.name, render.Bold, render.InkGold)
		for n := range last + 1 {
			line := render.Box{Rect: render.R(x(n), box.Y, 1, box.H), Fade: 0.93}
			if n%every == 0 {
				line.Fade = 0.72
				b.Aligned(render.R(x(n)-12, head.Y+6, 24, 16), strconv.Itoa(n), render.Small, render.InkMuted, render.Center)
			}
			b.Add(line)
		}
		for _, f := range factions {
			g.buildLane(kit.CutTop(&box, laneHeight), f.ID, tracksOf(v.Faction(f.ID))[i], soon[f.ID][i], x)
		}
	}
}

// buildLane puts a faction's marker on a track, and a ring where diplomacy is taking it.
func (g *government) buildLane(r render.Rect, f board.FactionID, now track, then int, x func(int) float64) {
	b, ink, size := g.b, render.FactionInk(f), min(24, r.H-4)
	at := func(n int) render.Point { return whole(render.Pt(x(n), r.Center().Y)) }
	name, text := "track/"+now.key+"/"+g.board.Faction(f).Key, strconv.Itoa(now.total)
	g.explain(name, r, func() words.Tip { return words.AboutTrack(g.view, f, now.key) })
	b.Add(render.Box{Rect: render.R(x(0), r.Center().Y-2, x(now.total)-x(0), 4), Ink: ink, Fade: 0.45})
	if then != now.total {
		text += " → " + strconv.Itoa(then)
		ring := render.Around(at(then), size, size)
		b.Add(render.Line{Points: []render.Point{at(now.total), at(then)}, Ink: ink, Dashed: true},
			render.Box{Rect: ring, Ink: ink, Radius: size, Stroke: 2})
		b.Tip(name+"/soon", ring,
			fmt.Sprintf("%s %s will be %d if diplomacy ends as it lies.", g.words.FactionAdjective(f), now.name, then))
	}
	b.Label(r, text, render.SmallBold, ink)
	b.Add(render.Marker{At: at(now.total), Size: size, Kind: render.MarkerEmblem, Faction: f})
}

// buildTechs draws the atomic track, and under it a tile for each technology with the emblems of those who have it.
func (g *government) buildTechs(r *render.Rect, tileHeight float64) {
	g.buildAtomicTrack(kit.CutTop(r, tileHeight+18))
	kit.CutTop(r, 4)
	var tiles []render.Rect
	for _, tech := range g.board.Techs() {
		if tech.Effect == board.Atomic || tech.Effect == board.CopyRevealed || tech.Red && !g.plays(partisanSide(g.board)) {
			continue
		}
		if len(tiles) == 0 {
			row := kit.CutTop(r, tileHeight)
			row.H -= 3
			tiles = kit.Columns(row, 2, 3)
		}
		g.buildTech(tiles[0], &tech)
		tiles = tiles[1:]
	}
}

func (g *government) buildTech(r render.Rect, tech *board.Tech) {
	b := g.b
	b.Add(render.Box{Rect: r, Ink: render.InkShadow, Radius: 4, Fade: 0.68})
	g.explain("government/"+tech.Key, r, func() words.Tip { return g.words.AboutTech(tech.ID) })
	if picture := kit.Centered(kit.CutLeft(&r, 44), 36, 26); tech.Unit != 0 {
		b.Add(render.UnitIcon{Rect: picture, Type: tech.Unit, Ink: render.InkMuted})
	} else if tech.Red {
		b.Add(render.UnitIcon{Rect: picture, Type: board.Militia, Ink: render.InkDanger})
	} else {
		b.Add(render.Icon{Rect: picture.Inset(3), Symbol: render.SymbolAnchor, Ink: render.InkMuted})
	}
	r = kit.Centered(r, r.W, 32)
	b.Label(kit.CutTop(&r, 15), tech.Name, render.Small, render.InkPlain)
	for _, f := range g.factions {
		if tech.Red && !f.Proxy.Partisans {
			continue
		}
		own, place := g.shown().Faction(f.ID), kit.CutLeft(&r, 34)
		secret := (own.Vault | own.SeenVault).Has(tech.ID)
		if !secret && !own.Revealed.Has(tech.ID) {
			socket := whole(kit.CutLeft(&place, 16).Center())
			b.Add(render.Marker{At: socket, Size: 12, Kind: render.MarkerEmblem, Faction: f.ID, Fade: 0.75})
			continue
		}
		b.Add(render.Marker{At: whole(kit.CutLeft(&place, 16).Center()), Size: 16, Kind: render.MarkerEmblem, Faction: f.ID})
		if secret {
			b.Add(render.Icon{Rect: kit.Centered(kit.CutLeft(&place, 14), 12, 12), Symbol: render.SymbolLock,
				Ink: render.InkGold})
		}
	}
}

// buildAtomicTrack puts each faction on the stage of the bomb that it is known to have reached.
func (g *government) buildAtomicTrack(r render.Rect) {
	b := g.b
	g.explain("government/atomic", r, g.term("atomic"))
	for stage, cell := range kit.Columns(r, rules.AtomicStages+1, 2) {
		b.Add(render.Box{Rect: cell, Ink: render.InkShadow, Radius: 4, Fade: 0.68})
		name, ink := "Stage "+strconv.Itoa(stage), render.InkPlain
		switch stage {
		case 0:
			name, ink = "Atomic", render.InkGold
		case rules.AtomicStages:
			name, ink = "The bomb", render.InkDanger
		}
		b.Aligned(kit.CutTop(&cell, 22), name, render.SmallBold, ink, render.Center)
		for i, place := range kit.Columns(cell.Inset(2), len(g.factions), 0) {
			f := g.factions[i].ID
			switch stages := g.shown().Score(f).Atomic; {
			case stage == stages.Min:
				b.Add(render.Marker{At: whole(place.Center()), Size: 20, Kind: render.MarkerEmblem, Faction: f})
			case stage > stages.Min && stage <= stages.Max: // its vault may hide this one
				b.Aligned(place, "?", render.Bold, render.FactionInk(f), render.Center)
			}
		}
	}
}
