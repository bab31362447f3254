package table

import (
	"cmp"
	"slices"
	"strings"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

func (t *Table) buildMap(r render.Rect) {
	b := t.b
	if t.chart.camera.Zoom == 0 {
		home := cmp.Or(cmp.Or(t.chart.framing.areas...), t.chart.wanted, t.board.Faction(t.own()).MainCapital)
		at := b.Atlas.Place(home).Blocks
		if home == t.board.Faction(t.own()).MainCapital { // a little towards the middle of things
			at = at.Lerp(b.Atlas.Size().Mul(0.5), 0.2)
		}
		t.chart.camera = b.Atlas.Fit(r).LookAt(at, max(openingZoom, r.W/2200))
	}
	if area := t.stage.battle.area; area != t.framed {
		if t.framed = area; area != 0 {
			t.chart.centre(area)
		}
	}
	t.chart.place(b, r)
	t.pointed.area = t.areaUnderPointer()
	s := &scene{
		view: t.shown(), blocks: t.stage.standing(), glows: t.overlayGlows(), limits: t.overlay == limitsOverlay,
		block: t.dressBlock, stack: t.dressStack, noSpread: t.destinations(),
		under: func() {
			t.chart.taken = append(t.chart.taken, render.R(r.Right()-toolsWidth, r.Y, toolsWidth, toolsHeight))
			t.buildOverlayLine()
			t.buildArrows()
		},
		over: func() { t.buildOutlooks(); t.buildWorths(); t.buildDues(); t.buildRoutes(); t.buildSlide() },
	}
	s.area = func(id board.AreaID, target *kit.Target) {
		glow := t.dressArea(id, target)
		if glow != render.NoGlow {
			s.glows = append(s.glows, render.AreaGlow{Area: id, Glow: glow})
		}
		if n := t.board.Area(id).Nation; id == t.pointed.area && glow != render.NoGlow || n != 0 && n == t.pointed.nation {
			s.glows = append(s.glows, render.AreaGlow{Area: id, Glow: render.GlowHover})
		}
	}
	t.chart.build(b, s)
	t.buildTools(r)
	t.buildLegend(r)
	t.buildDragged()
}

// areaUnderPointer returns the area that a click would be for, through any block that stands there.
func (t *Table) areaUnderPointer() board.AreaID {
	kind, rest, _ := strings.Cut(t.b.Hovered(), "/")
	key, _, _ := strings.Cut(rest, "/")
	switch kind {
	case "area", "stack", "routes":
		return t.board.AreaID(key)
	case "block":
		for _, u := range &t.stage.blocks {
			if u.Area != 0 && u.ID.String() == key {
				return u.Area
			}
		}
	}
	return 0
}

func (t *Table) dressArea(id board.AreaID, target *kit.Target) render.Glow {
	whyNot := func() words.Sentence { return t.whyNotArea(id) }
	target.OnRightClick = func() { t.areaMenu(id) }
	if t.moving() {
		return t.dressDestination(id, target)
	}
	glow := t.offer(target, whyNot, t.areaSpots(id)...)
	if target.Data == nil && t.mayMove() {
		target.OnClick = func() { t.selectAll(slices.Collect(t.view.BlocksIn(id)), whyNot) }
	}
	offered := target.Data != nil
	t.tips.offer(t.b, target.Name, func() tip { return t.areaTip(id, offered) })
	switch kind := t.view.Pending().Kind; {
	case glow != render.GlowTarget:
		if glow == render.NoGlow && id == t.stage.battle.area {
			return render.GlowSelected
		}
	case kind == rules.ChooseBattles || kind == rules.NextBattle:
		return render.GlowAttack
	case kind == rules.MoveBlocks:
		return render.GlowWarning
	case t.blockActs():
		return render.GlowMove
	}
	return glow
}

func (t *Table) areaTip(id board.AreaID, offered bool) tip {
	if t.last() == pick.Area(id) { // its tray is open
		return tip{}
	}
	about := aboutArea(t.view, id)
	if lines := t.overlayLines(id); lines != nil {
		about.Lines = lines
		return about
	}
	kind := t.view.Pending().Kind
	toFight := kind == rules.MoveBlocks || kind == rules.ChooseBattles || kind == rules.NextBattle && t.view.Turn().Battles.Has(id)
	if t.view.Area(id).Battle && t.deciding() && toFight {
		about.odds = t.oddsLines(id, nil)
	}
	if border := t.borderUnderPointer(id); border != 0 {
		near := words.AboutBorder(t.view, border)
		about.Lines = append(about.Lines, near.Title+": "+strings.Join(near.Lines, " "))
	}
	switch movers := len(t.movers(slices.Collect(t.view.BlocksIn(id)))); {
	case offered || !t.deciding() || t.stage.watching:
	case t.mayMove() && movers > 0:
		about.does = append(about.does, "Click to pick up "+either(movers > 1, "all ", "your ")+words.Count(movers, "block")+" here.")
	default:
		about.whyNot = t.whyNotArea(id)
	}
	return about
}

// borderUnderPointer returns the border of an area that the pointer is on, or 0.
func (t *Table) borderUnderPointer(id board.AreaID) board.BorderID {
	const near = 7
	for _, by := range []render.Point{{X: near}, {X: -near}, {Y: near}, {Y: -near}} {
		if other := t.b.Atlas.AreaAt(t.chart.camera.ToBoard(t.b.Pointer().Add(by))); other != 0 && t.board.Between(id, other) != 0 {
			return t.board.Between(id, other)
		}
	}
	return 0
}

func (t *Table) areaMenu(id board.AreaID) {
	n := t.board.Area(id).Nation
	if n == 0 || !t.view.Seat().Plays(t.view.Nation(n).Suitor) || t.view.Nation(n).Influence == 0 {
		t.cancel()
		return
	}
	t.openMenu(pick.NationMenu(n), rules.Action{Verb: rules.Repudiate, Nation: n}, "Repudiate "+t.words.Nation(n))
}

// blockSpots lists what a click on a block on the map can stand for.
func (t *Table) blockSpots(u rules.Block) []pick.Spot {
	spots := []pick.Spot{pick.Block(u.ID)}
	switch kind := t.view.Pending().Kind; {
	case kind == rules.Produce || kind == rules.AddStrength:
		return spots // a block that cannot take a step says why
	case len(t.choice.path) > 0 && t.choice.path[0].Kind == pick.DeclareSpot:
		return append([]pick.Spot{pick.Faction(u.Faction)}, t.areaSpots(u.Area)...)
	}
	return append(spots, t.areaSpots(u.Area)...)
}

func (t *Table) dressBlock(u rules.Block, item *render.Block, target *kit.Target) {
	whyNot := func() words.Sentence { return t.whyNotBlock(u.ID) }
	glow := t.offer(target, whyNot, t.blockSpots(u)...)
	if target.Data == pick.Block(u.ID) || t.pointsAt(pick.Block(u.ID)) {
		item.Glow = glow
	}
	offered := target.Data != nil
	t.tips.offer(t.b, target.Name, func() tip { return t.blockTip(u, offered) })
	t.giveMenu(u, item, target)
	if t.mayMove() {
		t.dressMover([]rules.Block{u}, item, target)
	}
	t.stage.act(u.ID, item)
}

// giveMenu lets a right click open one's own block's menu.
func (t *Table) giveMenu(u rules.Block, item *render.Block, target *kit.Target) {
	if t.last() == pick.BlockMenu(u.ID) {
		item.Glow = render.GlowWarning
	}
	if !t.view.Seat().Plays(u.Faction) {
		target.OnRightClick = func() { t.areaMenu(u.Area) }
		return
	}
	target.OnRightClick = func() {
		t.openMenu(pick.BlockMenu(u.ID), rules.Action{Verb: rules.Disband, Block: u.ID}, "Disband")
	}
}

func (t *Table) blockTip(u rules.Block, offered bool) tip {
	about := aboutBlock(t.view, u.ID)
	if about.Title == "" || !t.deciding() || t.stage.watching {
		return about
	}
	switch kind := t.view.Pending().Kind; {
	case !offered && u.Faction == t.own() && (u.Built && kind == rules.Produce || u.Moved && kind == rules.MoveBlocks): // it says so already
	case !offered:
		about.whyNot = t.whyNotBlock(u.ID)
	case kind == rules.Produce || kind == rules.AddStrength:
		about.does = []string{"Click to add a step."}
	case kind == rules.MoveBlocks && u.Faction == t.own():
		about.does = []string{"Click or drag it to move it."}
	}
	if t.choice.tree.At(pick.BlockMenu(u.ID)) != nil {
		about.Lines = append(about.Lines, "Right-click to disband it.")
	}
	return about
}

// dressStack makes a stack glow for its blocks. A click pins it open, unless it means more.
func (t *Table) dressStack(pile []rules.Block, stack *render.Stack, target *kit.Target) {
	area, pin := pile[0].Area, target.OnClick
	for _, u := range pile {
		var own kit.Target
		if glow := t.offer(&own, nil, pick.Block(u.ID)); glow != render.NoGlow && stack.Top.Glow != render.GlowHint {
			stack.Top.Glow = glow
		}
		if t.stage.beat().Block == u.ID && shows[t.stage.beat().Kind].motion == landing {
			stack.Top.Lift = 1 - ease(t.stage.part)
		}
	}
	target.OnRightClick = func() { t.areaMenu(area) }
	if t.offer(target, nil, t.blockSpots(pile[0])[1:]...); target.Data == nil || stack.Top.Glow != render.NoGlow {
		target.OnClick, target.Data = pin, nil
	}
	if t.mayMove() {
		t.dressMover(pile, &stack.Top, target)
	}
}

// buildOutlooks tags each neutral that is being courted with its result so far.
func (t *Table) buildOutlooks() {
	var courted board.NationSet
	for _, f := range t.board.Factions() {
		for c := range t.view.Faction(f.ID).InPlay.All() {
			courted.Add(t.view.Courting(c))
		}
	}
	for n := range courted.All() {
		soon := t.view.Outlook(n)
		t.chart.addTag(t.b, render.Tag{At: t.chart.anchor(t.b, t.board.Nation(n).Capital), Text: words.Outlook(t.view, n), Ink: render.FactionInk(max(soon.Faction, soon.Suitor))})
	}
}

// The most room that the buttons in the map's corner take.
const toolsWidth, toolsHeight = 310, 46

// buildTools adds the buttons in the map's corner.
func (t *Table) buildTools(room render.Rect) {
	b := t.b
	row := kit.CutTop(new(room.Inset(kit.Gap)), 30)
	fold := kit.Button{Name: "fold", Icon: render.SymbolRight, Tip: "Fold the side panel away (Tab)", Key: kit.Tab, OnClick: func() { t.side.folded = !t.side.folded }}
	if t.side.folded {
		fold.Icon, fold.Tip = render.SymbolLeft, "Log, rules, powers and neutrals (Tab)"
	}
	b.ButtonsRight(&row,
		kit.Button{Name: "overlay", Label: either(t.overlay == noOverlay, "", overlayNames[t.overlay]), Icon: render.SymbolLayers, Tip: "Overlays (O)", OnClick: t.overlayMenu},
		kit.Button{Name: "key", Icon: render.SymbolHelp, Tip: "The key to the map (K)", Key: "K", Selected: t.showKey, OnClick: func() { t.showKey = !t.showKey }},
		kit.Button{Name: "fit", Icon: render.SymbolFit, Tip: "Fit the whole board (F)", OnClick: func() { t.chart.fit(b) }},
		fold)
	b.Key("O", func() { t.overlay = (t.overlay + 1) % overlay(len(overlayNames)) })
	if t.showKey {
		key := render.MapKey{At: render.Pt(room.Right()-render.MapKeyWidth-kit.Gap, row.Bottom()+kit.Gap)}
		b.Add(key)
		b.Target(kit.Target{Name: "map-key", Rect: key.Bounds(), OnClick: func() { t.showKey = false }})
	}
}
