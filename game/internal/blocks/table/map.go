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

// mapPart is the map in play: what glows on it, what its clicks mean, and its overlays.
type mapPart struct {
	*Table
	framed   board.AreaID // the battle that the camera has been turned to
	overlay  overlay
	side     board.FactionID // that the overlay is about; 0 for the player's own
	surveyed survey
	showKey  bool
	hinting  bool // the camera has been turned to a hint
	tray     trayPlace
}

func (mp *mapPart) build(r render.Rect) {
	b := mp.b
	if mp.boardView.camera.Zoom == 0 {
		home := cmp.Or(cmp.Or(mp.boardView.framing.areas...), mp.boardView.wanted, mp.board.Faction(mp.own()).MainCapital)
		at := b.Atlas.Place(home).Blocks
		if home == mp.board.Faction(mp.own()).MainCapital {
			at = mp.homeland(mp.own())
		}
		mp.boardView.camera = b.Atlas.Fit(r).LookAt(at, max(openingZoom, r.W/2200))
	}
	if area := mp.stage.battle.area; area != mp.framed {
		if mp.framed = area; area != 0 {
			mp.boardView.centre(area)
		}
	}
	mp.returnFromHint()
	mp.boardView.place(b, r)
	mp.pointed.area = mp.areaUnderPointer()
	s := &scene{
		view: mp.shown(), blocks: mp.stage.standing(), glows: mp.overlayGlows(), limits: mp.overlay == limitsOverlay,
		block: mp.dressBlock, partisans: mp.civilWar.dressPartisans,
		under: mp.mover.buildArrows,
		over: func() {
			mp.buildOverlayLine()
			mp.buildNoteLines()
			mp.buildOutlooks()
			mp.buildWorths()
			mp.buildDues()
			mp.civilWar.buildInsurgents()
			mp.mover.buildRoutes()
			mp.mover.buildSlide()
		},
	}
	s.area = func(id board.AreaID, target *kit.Target) {
		glow := mp.dressArea(id, target)
		if glow != render.NoGlow {
			s.glows = append(s.glows, render.AreaGlow{Area: id, Glow: glow})
		}
		// From afar a block may stand over a border, so the one under the pointer shows its area.
		hovered := id == mp.pointed.area && (glow != render.NoGlow || strings.HasPrefix(b.Hovered(), "block/"))
		if n := words.Polity(mp.view, mp.board.Area(id).Nation); hovered || n != 0 && n == mp.pointed.nation {
			s.glows = append(s.glows, render.AreaGlow{Area: id, Glow: render.GlowHover})
		}
	}
	mp.boardView.build(b, s)
	b.Key("O", func() { mp.lay((mp.overlay + 1) % overlay(len(overlayNames))) })
	mp.mover.buildDragged()
}

// areaUnderPointer returns the area that a click would be for, through any block that stands there.
func (mp *mapPart) areaUnderPointer() board.AreaID {
	kind, rest, _ := strings.Cut(mp.b.Hovered(), "/")
	key, _, _ := strings.Cut(rest, "/")
	switch kind {
	case "area", "routes", "partisans":
		return mp.board.AreaID(key)
	case "block":
		for _, u := range &mp.stage.blocks {
			if u.Area != 0 && u.ID.String() == key {
				return u.Area
			}
		}
	}
	return 0
}

func (mp *mapPart) dressArea(id board.AreaID, target *kit.Target) render.Glow {
	whyNot := func() words.Sentence { return mp.why.area(id) }
	target.OnRightClick = func() { mp.areaMenu(id) }
	if mp.mover.moving() {
		return mp.mover.dressDestination(id, target)
	}
	glow := mp.choice.offer(target, whyNot, mp.choice.areaSpots(id)...)
	if target.Data == nil && mp.mover.mayMove() {
		target.OnClick = func() { mp.mover.selectAll(slices.Collect(mp.view.BlocksIn(id)), whyNot) }
	}
	offered := target.Data != nil
	mp.tips.offer(mp.b, target.Name, func() tip { return mp.areaTip(id, offered) })
	switch kind := mp.view.Pending().Kind; {
	case glow != render.GlowTarget:
		if glow == render.NoGlow && id == mp.stage.battle.area {
			return render.GlowSelected
		}
	case kind == rules.ChooseBattles || kind == rules.NextBattle:
		return render.GlowAttack
	case mp.choice.began(pick.DeclareSpot):
		return render.GlowWarning
	case mp.choice.blockActs():
		return render.GlowMove
	}
	return glow
}

func (mp *mapPart) areaTip(id board.AreaID, offered bool) tip {
	if mp.choice.last() == pick.Area(id) { // its tray is open
		return tip{}
	}
	if about, ok := mp.overlayTip(id); ok {
		return tip{Tip: about}
	}
	about := aboutArea(mp.view, id)
	kind := mp.view.Pending().Kind
	toFight := kind == rules.MoveBlocks || kind == rules.ChooseBattles || kind == rules.NextBattle && mp.view.Turn().Battles.Has(id)
	if mp.view.Area(id).Battle && mp.deciding() && toFight {
		about.odds = mp.odds.lines(id, nil)
	}
	if border := mp.borderUnderPointer(id); border != 0 {
		near := words.AboutBorder(mp.view, border)
		about.Lines = append(about.Lines, near.Title+": "+strings.Join(near.Lines, " "))
	}
	switch movers := len(mp.mover.movers(slices.Collect(mp.view.BlocksIn(id)))); {
	case offered || !mp.deciding() || mp.stage.watching:
	case mp.mover.mayMove() && movers > 0:
		about.does = append(about.does, "Click to pick up "+either(movers > 1, "all ", "your ")+words.Count(movers, "block")+" here.")
	default:
		about.whyNot = mp.why.area(id)
	}
	return about
}

// borderUnderPointer returns the border of an area that the pointer is on, or 0.
func (mp *mapPart) borderUnderPointer(id board.AreaID) board.BorderID {
	const near = 7
	for _, by := range []render.Point{{X: near}, {X: -near}, {Y: near}, {Y: -near}} {
		if other := mp.b.Atlas.AreaAt(mp.boardView.camera.ToBoard(mp.b.Pointer().Add(by))); other != 0 && mp.board.Between(id, other) != 0 {
			return mp.board.Between(id, other)
		}
	}
	return 0
}

func (mp *mapPart) areaMenu(id board.AreaID) {
	n := words.Polity(mp.view, mp.board.Area(id).Nation)
	if n == 0 || !mp.view.Seat().Plays(mp.view.Nation(n).Suitor) || mp.view.Nation(n).Influence == 0 {
		if mp.choice.selecting() || mp.stage.watching {
			mp.choice.cancel()
		} else {
			mp.b.OpenMenu(mp.b.Pointer(), mp.odds.calculatorItem(id))
		}
		return
	}
	mp.choice.openMenu(pick.NationMenu(n), rules.Action{Verb: rules.Repudiate, Nation: n}, "Repudiate "+mp.words.Nation(n),
		mp.odds.calculatorItem(id))
}

// blockSpots lists what a click on a block on the map can stand for.
func (mp *mapPart) blockSpots(u rules.Block) []pick.Spot {
	spots := []pick.Spot{pick.Block(u.ID)}
	switch kind := mp.view.Pending().Kind; {
	case mp.choice.began(pick.RisingSpot) && mp.choice.tree.At(pick.Rising(), spots[0]) == nil:
		return mp.choice.areaSpots(u.Area)
	case produces(kind) || kind == rules.AddStrength:
		return spots // a block that cannot take a step says why
	case len(mp.choice.path) > 0 && mp.choice.path[0].Kind == pick.DeclareSpot:
		return append([]pick.Spot{pick.Faction(u.Faction)}, mp.choice.areaSpots(u.Area)...)
	}
	return append(spots, mp.choice.areaSpots(u.Area)...)
}

func (mp *mapPart) dressBlock(u rules.Block, item *render.Block, target *kit.Target) {
	whyNot := func() words.Sentence { return mp.why.block(u.ID) }
	glow := mp.choice.offer(target, whyNot, mp.blockSpots(u)...)
	if target.Data == pick.Block(u.ID) || mp.pointsAt(pick.Block(u.ID)) {
		item.Glow = glow
	}
	offered := target.Data != nil
	mp.tips.offer(mp.b, target.Name, func() tip { return mp.blockTip(u, offered) })
	mp.giveMenu(u, item, target)
	if mp.mover.mayMove() {
		mp.mover.dressMover(u, item, target)
	}
	mp.stage.act(u.ID, item)
}

// giveMenu lets a right click open one's own block's menu.
func (mp *mapPart) giveMenu(u rules.Block, item *render.Block, target *kit.Target) {
	if mp.choice.last() == pick.BlockMenu(u.ID) {
		item.Glow = render.GlowWarning
	}
	if !mp.view.Seat().Plays(u.Faction) {
		target.OnRightClick = func() { mp.areaMenu(u.Area) }
		return
	}
	target.OnRightClick = func() {
		mp.choice.openMenu(pick.BlockMenu(u.ID), rules.Action{Verb: rules.Disband, Block: u.ID}, "Disband",
			mp.odds.calculatorItem(u.Area))
	}
}

func (mp *mapPart) blockTip(u rules.Block, offered bool) tip {
	about := aboutBlock(mp.view, u.ID)
	if about.Title == "" || !mp.deciding() || mp.stage.watching {
		return about
	}
	switch kind := mp.view.Pending().Kind; {
	case !offered && u.Faction == mp.own() && (u.Built && produces(kind) || u.Moved && kind == rules.MoveBlocks): // it says so already
	case !offered:
		about.whyNot = mp.why.block(u.ID)
	case mp.choice.began(pick.RisingSpot), kind == rules.ChooseBattles, kind == rules.ClearIslet:
		if a := mp.choice.here().At(pick.Block(u.ID)); a != nil && a.Action.Verb != 0 {
			about.does = []string{words.Action(mp.view, a.Action) + "."}
		}
	case produces(kind) || kind == rules.AddStrength:
		about.does = []string{"Click to add a step."}
	case kind == rules.MoveBlocks && u.Faction == mp.own():
		about.does = []string{"Click or drag it to move it."}
	}
	if mp.choice.tree.At(pick.BlockMenu(u.ID)) != nil {
		about.Lines = append(about.Lines, "Right-click to disband it.")
	}
	return about
}

// buildOutlooks tags each neutral that is being courted with its result so far.
func (mp *mapPart) buildOutlooks() {
	var courted board.NationSet
	for _, f := range mp.factions {
		for c := range mp.view.Faction(f.ID).InPlay.All() {
			courted.Add(mp.view.Courting(c))
		}
	}
	for n := range courted.All() {
		soon := mp.view.Outlook(n)
		mp.boardView.addTag(mp.b, render.Tag{At: mp.boardView.anchor(mp.b, mp.board.Nation(n).Capital), Text: words.Outlook(mp.view, n), Ink: render.FactionInk(max(soon.Faction, soon.Suitor))})
	}
}
