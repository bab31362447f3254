package table

import (
	"cmp"

	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// The heights and widths of the table's parts, in logical pixels.
const (
	promptHeight  = 44
	curtainHeight = 104
	dockWidth     = 280 // which leaves the map two thirds of the smallest window
	tallScreen    = 900 // from this height the battle board and the cards are larger
)

// Build implements kit.Screen.
func (t *Table) Build(b *kit.Builder) {
	t.b = b
	t.proceed()
	t.findPointed()

	r := b.Bounds()
	top := kit.CutTop(&r, topHeight+promptHeight)
	played := kit.CutTop(&r, t.government.stripHeight())
	side, bottom := t.cutPanels(&r)
	b.Key(kit.Escape, t.choice.cancel)
	t.mapPart.build(r)
	b.Key(calculatorKey, t.odds.openAtPointer)
	t.dock.build(side)
	if t.seat.Folded {
		t.hand.buildDecks(new(kit.CutRight(new(r), dockWidth)))
	}
	t.government.buildStrip(played)
	b.Panel(top, render.Wood)
	t.panels.build(kit.CutTop(&top, topHeight))
	t.promptBar.build(top)
	switch {
	case t.stage.battle.area != 0:
		if t.battleBoard.build(bottom); t.seat.CurtainDown() {
			t.seat.BuildCurtain(kit.CutBottom(&r, curtainHeight))
		}
	case t.seat.CurtainDown():
		t.seat.BuildCurtain(bottom)
	case t.oldBattles.height() > 0:
		t.oldBattles.build(bottom)
	case bottom.H > 0:
		t.hand.build(bottom)
	}
	t.mapPart.buildSignposts(r)
	t.mapPart.buildTray(r)
	t.government.build(r)
	t.staging.build(r)
	t.hand.buildHeld(r)
	t.stage.buildMotion(r)
	t.seat.BuildHeadline(r)
	if t.choice.staged() && r.Contains(b.Pointer()) { // it would cover the question
		t.tips.write = nil
	}
	if area := t.pointed.area; area != 0 && r.Contains(b.Pointer()) {
		t.boardView.inSight = append(t.boardView.inSight, t.boardView.armyIn(b, area))
	}
	t.tips.gentle = t.note.Only
	t.tips.build(b, &t.boardView)
}

// cutPanels cuts the dock and the strip along the bottom off r. The dock runs down beside a small hand.
func (t *Table) cutPanels(r *render.Rect) (side, bottom render.Rect) {
	height := t.bottomHeight()
	if t.stage.battle.area == 0 && height == t.hand.height() && t.hand.leavesRoom() {
		side = kit.CutRight(r, t.dock.width())
		return side, kit.CutBottom(r, height)
	}
	bottom = kit.CutBottom(r, height)
	return kit.CutRight(r, t.dock.width()), bottom
}

func (t *Table) bottomHeight() float64 {
	if t.stage.battle.area != 0 {
		return t.battleBoard.height()
	}
	if len(t.humans()) == 0 {
		return 0
	}
	if t.seat.Trusted() == match.Public && t.hotSeat() {
		return curtainHeight
	}
	return cmp.Or(t.oldBattles.height(), t.hand.height())
}
