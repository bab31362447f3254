package table

import (
	"slices"
	"strings"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/rules"
	"triumph/rules/board"
)

// note is the guide's, with what it lights in the table's own terms.
type note struct {
	seat.Note
	Actions []rules.Action
	Spots   []pick.Spot
	Scene   []board.AreaID
}

// hint is the advice on show.
type hint struct {
	action rules.Action // zero if there is none
}

// pointed is what a hint, a guide or the pointer draws attention to.
type pointed struct {
	spots  []pick.Spot
	area   board.AreaID   // under the pointer
	nation board.NationID // named by a hint, or under the pointer on a card or in a list
	next   board.NationID // the same, for the next build

	nextAsked pick.Spot // the click that the camera was last turned to
}

func (t *Table) findPointed() {
	t.readHint()
	t.readNote()
	p := &t.pointed
	p.spots = slices.Concat(t.hintSpots(), t.noteSpots(), t.promptBar.raiseSpots())
	p.nation, p.next = p.next, t.hint.action.Nation
	t.b.Later(func() {
		if p.next != p.nation {
			t.b.Again()
		}
		t.mapPart.buildPointer()
	})
}

func (t *Table) readHint() {
	before := t.hint.action
	t.hint.action = t.parse(t.seat.Hinted())
	if t.hint.action != before && t.hint.action.Verb != 0 {
		t.choice.setPath(nil)
		t.mapPart.showSpots(t.hintSpots())
	}
}

func (t *Table) readNote() {
	before, n := t.note.Text, t.seat.Note()
	t.note = note{Note: n}
	for _, action := range n.Actions {
		t.note.Actions = append(t.note.Actions, t.parse(action))
	}
	for _, key := range n.Scene {
		t.note.Scene = append(t.note.Scene, t.board.AreaID(key))
	}
	for _, thing := range n.Things {
		// While an action is asked for, the part of the card to click is lit instead.
		if spot := t.spotOf(thing); spot.Kind != 0 && (spot.Kind != pick.CardSpot || n.Actions == nil) {
			t.note.Spots = append(t.note.Spots, spot)
		}
	}
	t.note.CloseUp = n.CloseUp && t.note.Spots != nil && t.note.Spots[0].Kind == pick.BlockSpot
	if n.Only && n.Text != before {
		t.choice.setPath(nil)
	}
	next := t.mapPart.nextAsked()
	if n.Text != "" && !t.Busy() && (n.Text != before || next != t.pointed.nextAsked) {
		t.pointed.nextAsked = next
		t.showNote()
	}
}

// spotOf returns the spot for one of a note's things, like "area berlin".
func (t *Table) spotOf(thing string) pick.Spot {
	switch kind, key, _ := strings.Cut(thing, " "); kind {
	case "area":
		return pick.Area(t.board.AreaID(key))
	case "card":
		return pick.Card(t.board.CardID(key))
	case "panel":
		return pick.Faction(t.board.FactionID(key))
	case "block":
		for u := range t.view.Blocks() {
			if u.ID.String() == key {
				return pick.Block(u.ID)
			}
		}
	}
	return pick.Spot{}
}

func (t *Table) noteSpots() []pick.Spot {
	spots := slices.Clip(t.note.Spots)
	for _, a := range t.note.Actions {
		spots = append(spots, t.choice.tree.PathTo(a)...)
	}
	return spots
}

func (t *Table) hintSpots() []pick.Spot {
	switch a := t.hint.action; a.Verb {
	case 0:
		return nil
	case rules.Move:
		return []pick.Spot{pick.Area(a.Route.End()), pick.Block(a.Block)}
	default:
		return t.choice.tree.PathTo(a)
	}
}

// pointsAt reports whether a hint or a guide lights any of the spots.
func (t *Table) pointsAt(spots ...pick.Spot) bool {
	return slices.ContainsFunc(t.pointed.spots, func(s pick.Spot) bool { return slices.Contains(spots, s) })
}

// unasked reports whether a button is for something that a guide would turn down.
func (t *Table) unasked(button kit.Button) bool {
	spot, ok := button.Data.(pick.Spot)
	return t.note.Only && (t.note.Hold || ok && !t.pointsAt(spot))
}

// turnBack drops the clicks that a guide has refused, and has the camera find the right one again.
func (t *Table) turnBack() {
	if t.note.Only {
		why := t.seat.Refusal()
		t.choice.setPath(nil)
		t.pointed.nextAsked = pick.Spot{}
		t.seat.Refuse(why)
	}
}
