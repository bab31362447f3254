package table

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// buildTray shows what is left in the box, beside the area where it is to go.
func (mp *mapPart) buildTray(room render.Rect) {
	if mp.choice.here().Of(pick.TypeSpot) == nil {
		mp.tray = trayPlace{}
		return
	}
	const cell, size, height = 58, 42, 120
	b, area := mp.b, mp.choice.last().Area
	due := mp.view.Due(area)
	builder := func(t board.UnitType) board.PowerID {
		return cmp.Or(due.Power, mp.view.Builder(mp.own(), t, area), mp.board.Faction(mp.own()).GreatPower)
	}
	kinds := slices.DeleteFunc(slices.Clone(mp.board.Units()), func(k board.UnitKind) bool {
		return mp.board.Power(builder(k.Type)).Blocks(k.Type) == 0 && mp.choice.here().At(pick.Type(k.Type)) == nil
	})
	r := mp.placeTray(area, render.Pt(float64(len(kinds))*cell+2*kit.Gap, height), room.Inset(4))
	b.Panel(r, render.Tooltip)
	r = r.Inset(kit.Gap)
	head := kit.CutTop(&r, 20)
	b.Label(head, " "+mp.board.Area(area).Name, render.SmallBold, render.InkGold)
	price := either(due.Count > 0, fmt.Sprintf("%d to place ", due.Count), "a cadre costs 1 ")
	if mp.view.Spending().Free > 0 && mp.board.Regions().China.Has(area) {
		price = "a militia or fortress is free "
	}
	b.Aligned(head, price, render.Small, render.InkMuted, render.Right)
	verb := either(due.Count > 0, rules.Place, rules.Build)
	for _, kind := range kinds {
		box := kit.CutLeft(&r, cell)
		power := builder(kind.Type)
		whyNot := func() words.Sentence { return mp.why.action(rules.Action{Verb: verb, Type: kind.Type, Area: area}) }
		target := kit.Target{Name: "type/" + kind.Key, Label: kind.Name, Rect: box}
		glow := mp.choice.offer(&target, whyNot, pick.Type(kind.Type))
		mp.tips.offer(b, target.Name, func() tip { return tip{Tip: mp.words.AboutUnit(kind.Type), whyNot: whyNot()} })
		b.Row(target, false)
		b.Add(render.Block{
			At: whole(kit.CutTop(&box, size+12).Center().Add(render.Pt(-2, 4))), Size: size, Power: power, Type: kind.Type, CV: max(1, due.CV),
			Glow: either(glow == render.GlowHint, glow, render.NoGlow), Dull: target.Data == nil,
		})
		ink := either(target.Data == nil, render.InkMuted, render.InkPlain)
		b.Aligned(kit.CutTop(&box, 15), shortName(kind.Type), render.Small, ink, render.Center)
		b.Aligned(kit.CutTop(&box, 15), strconv.Itoa(mp.view.InBox(power, kind.Type))+" left", render.Small, render.InkMuted, render.Center)
	}
}

// trayPlace keeps the tray still under the pointer while blocks are added to its area.
type trayPlace struct {
	area board.AreaID
	zoom float64
	from render.Point // the area's place for blocks, in pixels
}

// placeTray finds the place beside an area's army that hides the fewest of the player's own blocks.
func (mp *mapPart) placeTray(area board.AreaID, size render.Point, room render.Rect) render.Rect {
	const nudge, reach = 24, 10
	view := &mp.boardView
	home := whole(view.camera.ToScreen(mp.b.Atlas.Place(area).Blocks))
	at := func(centre render.Point) render.Rect {
		return kit.Within(render.Around(whole(centre), size.X, size.Y), room)
	}
	if mp.tray.area == area && mp.tray.zoom == view.camera.Zoom {
		return at(home.Add(mp.tray.from))
	}
	army := view.armyIn(mp.b, area).Inset(-view.blockSize()) // it will grow
	berth := render.Pt(army.W+size.X, army.H+size.Y).Mul(0.5)
	best, least := render.Rect{}, math.Inf(1)
	for step := -reach; step <= reach; step++ {
		along := float64(step * nudge)
		for _, by := range [...]render.Point{{X: along, Y: berth.Y}, {X: along, Y: -berth.Y}, {X: berth.X, Y: along}, {X: -berth.X, Y: along}} {
			r := at(army.Center().Add(by))
			own := r.Intersect(army)
			cost := r.Center().Dist(army.Center()) + own.W*own.H
			for _, a := range view.pieces.armies {
				if hidden := r.Intersect(a.rect); !hidden.Empty() {
					cost += hidden.W * hidden.H * either(a.blocks[len(a.blocks)-1].Faction == mp.own(), 1, 0.02)
				}
			}
			if cost < least {
				best, least = r, cost
			}
		}
	}
	mp.tray = trayPlace{area, view.camera.Zoom, best.Center().Sub(home)}
	return best
}

func shortName(t board.UnitType) string {
	return [...]string{
		"Hidden", "Fortress", "Air", "Carrier", "Sub", "Fleet", "Tank", "Infantry", "Convoy", "Marine", "SNLF", "Militia",
	}[t]
}
