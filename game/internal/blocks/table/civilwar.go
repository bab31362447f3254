package table

import (
	"slices"
	"strconv"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// civilWar shows the two sides of the civil war in China, at the top of the dock.
type civilWar struct{ *Table }

const (
	proxyRow = 38
	// shortestTrack is the least that a track shows. It grows with the figures on it.
	shortestTrack = 8
)

// partisanSide returns the faction that has partisans, or 0.
func partisanSide(b *board.Board) board.FactionID {
	i := slices.IndexFunc(b.Factions(), func(f board.Faction) bool { return f.Proxy.Partisans })
	return board.FactionID(i + 1)
}

// rises reports whether a faction can use the provinces that its cards name.
func (cw *civilWar) rises(f board.FactionID) bool {
	return cw.board.Faction(f).Proxy.Partisans || cw.board.Setup(cw.view.Options().Setup).Start(f).United
}

func (cw *civilWar) sides() []board.Faction {
	return slices.DeleteFunc(slices.Clone(cw.factions), func(f board.Faction) bool { return f.Proxy.Power == 0 })
}

// build cuts its room off the top of the dock, on a board that has a civil war.
func (cw *civilWar) build(r *render.Rect) {
	const margin = 4
	sides := cw.sides()
	if len(sides) == 0 {
		return
	}
	room := kit.CutTop(r, float64(len(sides))*proxyRow+2*margin-2)
	cw.b.Panel(room, render.Leather)
	room = render.R(room.X+margin, room.Y+margin, room.W-2*margin, room.H)
	length := shortestTrack
	for _, f := range sides {
		war := cw.shown().CivilWar(f.ID)
		length = max(length, war.Loyalty, war.Control)
	}
	for _, f := range sides {
		cw.buildSide(kit.CutTop(new(kit.CutTop(&room, proxyRow)), proxyRow-2), &f, length)
	}
}

func (cw *civilWar) buildSide(r render.Rect, f *board.Faction, length int) {
	b, war, name := cw.b, cw.shown().CivilWar(f.ID), "china/"+f.Key
	b.Add(render.Panel{Rect: r, Surface: render.Plate, Accent: render.FactionInk(f.ID)})
	home := cw.proxyCapital(f.ID)
	b.Row(kit.Target{Name: name, Rect: r, OnClick: func() { cw.boardView.Show(home) }}, false)
	cw.tips.offer(b, name, func() tip {
		return tip{Tip: words.AboutCivilWar(cw.shown(), f.ID), does: []string{"Click to look at China."}}
	})
	r = render.R(r.X+8, r.Y+2, r.W-13, r.H-4)
	b.Add(render.Block{
		At: whole(kit.CutLeft(&r, 22).Center().Add(render.Pt(0, 2))), Size: 20, Power: f.Proxy.Power, Type: board.Militia,
	})
	kit.CutLeft(&r, 6)
	side := kit.CutLeft(&r, 88)
	b.Label(kit.CutTop(&side, panelLine), words.ProxyName(cw.view, f.ID), render.SmallBold, render.FactionInk(f.ID))
	b.Label(side, words.ProxyYield(cw.shown(), f.ID), render.Small, render.InkPlain)
	support := min(war.Loyalty, war.Control)
	cw.buildTrack(kit.CutTop(&r, panelLine), "loyalty", war.Loyalty, support, length)
	cw.buildTrack(r, "control", war.Control, support, length)
}

// buildTrack draws a row of steps. Those that both tracks have reached count, and are gold.
func (cw *civilWar) buildTrack(r render.Rect, name string, level, support, length int) {
	b := cw.b
	b.Label(kit.CutLeft(&r, 44), name, render.Small, render.InkMuted)
	b.Aligned(kit.CutRight(&r, 18), strconv.Itoa(level), render.SmallBold, render.InkPlain, render.Right)
	for i, cell := range kit.Columns(kit.Centered(r, r.W, 9), length, 1) {
		step := render.Box{Rect: cell, Ink: render.InkShadow, Fade: 0.45}
		switch {
		case i < support:
			step.Ink, step.Fade = render.InkGold, 0
		case i < level:
			step.Ink, step.Rect, step.Fade = render.InkMuted, kit.Centered(cell, cell.W, 5), 0
		}
		b.Add(step)
	}
}

func (t *Table) proxyCapital(f board.FactionID) board.AreaID {
	return t.board.Nation(t.board.Power(t.board.Faction(f).Proxy.Power).Nation).Capital
}

// risingButton returns the button that shows where militia can be raised, if any can.
func (cw *civilWar) risingButton() []kit.Button {
	if cw.choice.tree.At(pick.Rising()) == nil {
		return nil
	}
	button := cw.choice.button("rising", "Militia…", pick.Rising())
	button.Icon = render.SymbolFlag
	button.Tip = "For one move each: raise militia from partisans or insurgents, or add a partisan to a militia."
	if !cw.board.Faction(cw.own()).Proxy.Partisans {
		button.Tip = "For one move and a card that names the province: raise a militia there."
	}
	return []kit.Button{button}
}

// redTechButtons returns a button for each Red Tech that two cards in hand would make.
func (cw *civilWar) redTechButtons() (buttons []kit.Button) {
	for _, s := range cw.choice.tree.Of(pick.RedTechSpot) {
		tech := cw.board.Tech(s.Tech)
		button := cw.choice.button("red-tech/"+tech.Key, tech.Name, s)
		button.Icon, button.Tip = render.SymbolFlask, cw.words.TechEffect(s.Tech)+" Click, and then two lit cards."
		buttons = append(buttons, button)
	}
	return buttons
}

// dressPartisans lets a click on a province's partisans arm one, or else stand for the province.
func (cw *civilWar) dressPartisans(id board.AreaID, marker *render.Marker, target *kit.Target) {
	cw.mapPart.dressArea(id, target)
	if cw.mover.moving() {
		return
	}
	cw.tips.offer(cw.b, target.Name, func() tip { return tip{Tip: words.AboutPartisans(cw.view, id)} })
	path := []pick.Spot{pick.Rising(), pick.Area(id)}
	if cw.choice.tree.At(path...) == nil || !cw.mover.mayMove() {
		return
	}
	target.Lit = true
	target.OnClick = func() {
		if !cw.choice.turnsDown(path) {
			cw.choice.setPath(path)
		}
	}
	if !cw.note.Only {
		marker.Glow = render.GlowTarget
	}
}

// buildInsurgents tags the provinces for which the seat on show has a pair in its vault, or knows of one.
func (cw *civilWar) buildInsurgents() {
	red := partisanSide(cw.board)
	for id := range cw.view.CivilWar(red).Insurgents.All() {
		cw.boardView.addTag(cw.b, render.Tag{At: cw.boardView.anchor(cw.b, id), Text: "insurgents", Ink: render.FactionInk(red)})
	}
}

// buildSecret is the row of the vault that holds the insurgents for a province.
func (cw *civilWar) buildSecret(r render.Rect, f board.FactionID, id board.AreaID) {
	area, path := cw.board.Area(id), []pick.Spot{pick.Rising(), pick.Area(id)}
	target := kit.Target{Name: "insurgents/" + area.Key, Label: area.Name, Rect: r, OnClick: func() {
		cw.boardView.Show(id)
		if cw.choice.tree.At(path...) == nil {
			cw.refuse(cw.why.action(rules.Action{Verb: rules.Raise, Area: id}))
		} else if !cw.choice.turnsDown(path) {
			cw.choice.setPath(path)
		}
	}}
	target.Tip = "In your movement, one move raises them as a militia of 2 CV."
	cw.b.Add(render.Panel{Rect: r, Surface: render.Tooltip, Accent: render.FactionInk(f)})
	cw.b.Row(target, false)
	cw.dock.labelSecret(r, "Insurgents, "+area.Name)
}

// hostile reports whether the holders of two neighbouring areas are enemies there.
func hostile(v *rules.View, border *board.Border, x, y board.FactionID) bool {
	b := v.Board()
	byProxy := func(f board.FactionID, a board.AreaID) bool {
		return b.Faction(f).Proxy.Power != 0 && b.Regions().China.Has(a)
	}
	switch xProxy, yProxy := byProxy(x, border.A), byProxy(y, border.B); {
	case xProxy && yProxy:
		return true
	case xProxy:
		return v.CivilWar(x).Enemies.Has(y)
	case yProxy:
		return v.CivilWar(y).Enemies.Has(x)
	}
	return v.AtWar(x, y)
}
