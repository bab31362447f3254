package table

import (
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
)

// The heights and widths of the table's parts, in logical pixels.
const (
	yearHeight     = 30
	factionsHeight = 50
	promptHeight   = 44
	curtainHeight  = 104
	dockWidth      = 304
	// On a tall screen the battle board is larger, and on a taller one the whole hand always shows.
	tallScreen, tallerScreen = 900, 1050
)

// Build implements kit.Screen.
func (t *Table) Build(b *kit.Builder) {
	t.b = b
	t.proceed()
	t.findPointed()

	r := b.Bounds()
	top := kit.CutTop(&r, yearHeight+factionsHeight+promptHeight)
	bottom := kit.CutBottom(&r, t.bottomHeight())
	var side render.Rect
	if !t.dock.folded {
		side = kit.CutRight(&r, max(dockWidth, float64(int(r.W*0.2))))
	}
	b.Key(kit.Escape, t.choice.cancel)
	t.mapPart.build(r)
	t.dock.build(side)
	b.Panel(top, render.Wood)
	t.panels.buildYear(kit.CutTop(&top, yearHeight))
	t.panels.buildFactions(kit.CutTop(&top, factionsHeight))
	t.promptBar.build(top)
	switch {
	case t.stage.battle.area != 0:
		if t.battleBoard.build(bottom); t.curtainDown() {
			t.buildCurtain(kit.CutBottom(&r, curtainHeight))
		}
	case t.curtainDown():
		t.buildCurtain(bottom)
	case bottom.H > 0:
		t.hand.build(bottom)
	}
	notes, vault := render.Rect{}, t.hand.buildVault(r)
	t.mapPart.buildSignposts(r, notes, vault)
	t.mapPart.buildTray(r)
	t.staging.build(r)
	t.stage.buildMotion(r)
	if t.dialog != nil {
		b.Later(t.dialog)
	}
	if t.choice.staged() && r.Contains(b.Pointer()) { // it would cover the question
		t.tips.write = nil
	}
	t.tips.gentle = t.note.Only
	t.tips.build(b, r, notes, vault)
}

func (t *Table) bottomHeight() float64 {
	if t.stage.battle.area != 0 {
		return t.battleBoard.height()
	}
	if len(t.humans()) == 0 {
		return 0
	}
	if t.trusted == rules.Public && t.hotSeat() {
		return curtainHeight
	}
	return either(t.hand.open(), handHeight, handPeek)
}
