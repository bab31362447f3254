package table

import (
	"slices"
	"strings"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/render"
	"triumph/rules"
)

// showNote turns the camera to what a guide's note is about.
func (t *Table) showNote() {
	if t.note.WholeMap {
		t.boardView.framing = framing{whole: true}
		return
	}
	t.mapPart.showSpots(t.noteSpots(), t.note.Scene...)
}

// buildNoteLines draws the supply lines and trade routes that a note shows. On the
// whole map, where a lit border is too fine to see, it rings the note's areas.
func (mp *mapPart) buildNoteLines() {
	for _, thing := range mp.note.Things {
		kind, key, _ := strings.Cut(thing, " ")
		switch area := mp.board.AreaID(key); kind {
		case "area":
			if mp.note.WholeMap {
				ring := render.Around(mp.boardView.anchor(mp.b, area), 62, 62)
				mp.b.Add(render.Box{Rect: ring, Ink: render.InkShadow, Radius: 31, Stroke: 6, Fade: 0.3})
				mp.b.Add(render.Box{Rect: ring.Inset(1), Ink: render.InkGold, Radius: 30, Stroke: 4})
			}
		case "supply":
			mp.drawLine(mp.view.SupplyLine(mp.sideAt(area), area))
		case "trade":
			mp.drawLine(mp.view.TradeRoute(mp.sideAt(area), area))
		}
	}
}

// turnsDown refuses a click at once if a lesson would refuse all that it leads to, and reports whether it did.
func (c *choice) turnsDown(path []pick.Spot) bool {
	if !c.note.Only || c.note.Actions == nil {
		return false
	}
	node := c.tree.At(path...)
	if slices.ContainsFunc(c.note.Actions, func(a rules.Action) bool {
		// Dropping a block on a neutral or a rival is one way to declare.
		dropping := path[0].Kind == pick.BlockSpot &&
			slices.Contains([]rules.Verb{rules.Violate, rules.ForeignViolate, rules.DeclareWar, rules.SneakAttack}, a.Verb)
		return dropping || node.PathTo(a) != nil
	}) {
		return false
	}
	c.refuse(words.Sentence{Text: "Not that one, just now. Follow the note and the pink arrow."})
	return true
}
