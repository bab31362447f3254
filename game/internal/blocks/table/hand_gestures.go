package table

import (
	"math"
	"strings"
	"time"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// draggedCard is the card on its way from the hand to the map.
type draggedCard struct {
	card board.CardID
	part render.CardPart // that it was picked up by
}

// addGestures lets a part of a card be double-clicked, or dragged to the map, in place of confirming it.
func (h *hand) addGestures(target *kit.Target, id board.CardID, part render.CardPart) {
	click := target.OnClick
	target.OnClick = func() {
		h.held.putDown(h.b)
		switch {
		case !h.b.DoubleClick():
			click()
		case h.chosen(id): // or else the first click has played it, and the second must not take it back
			h.playStaged()
		}
	}
	if target.Data == nil {
		return
	}
	target.OnDrag = func(d kit.Drag) {
		switch {
		case d.Start && !d.Done:
			h.pickUp(id, part)
		case d.Done:
			h.dragged = draggedCard{}
			h.drop(id, part, d)
		}
	}
}

// playStaged commits the play that lies ready, unless there is a choice to make or a warning to read.
func (h *hand) playStaged() {
	buttons := h.choice.here().Of(pick.ButtonSpot)
	if len(buttons) == 1 && words.Caution(h.view, buttons[0].Action) == "" {
		h.choice.choose(nil, buttons[0])
	}
}

// pickUp starts a drag. A card that needs a place on the map lights the places.
func (h *hand) pickUp(id board.CardID, part render.CardPart) {
	h.dragged = draggedCard{id, part}
	h.held.putDown(h.b)
	h.choice.setPath(nil)
	spot := pick.Part(h.board, id, part)
	if next := h.choice.tree.At(spot); next.Of(pick.NationSpot) != nil || next.Of(pick.AreaSpot) != nil {
		h.choice.setPath([]pick.Spot{spot})
	}
}

// drop plays a card that is let go on a place that it names. Elsewhere on the map, it is as if clicked.
func (h *hand) drop(id board.CardID, part render.CardPart, d kit.Drag) {
	if d.Cancelled || !h.boardView.camera.View.Contains(d.At) || h.government.open {
		h.choice.setPath(nil)
		return
	}
	area := h.areaUnderPointer()
	if h.chosen(id) {
		h.choice.choose(func() words.Sentence { return h.why.area(area) }, h.choice.areaSpots(area)...)
		h.playStaged()
		return
	}
	c := h.board.Card(id)
	aimed := h.choice.tree.At(pick.Card(id)) != nil // a command or a discard has no place
	for _, end := range []render.CardPart{render.CardTop, render.CardBottom} {
		if n := nationAt(c, end); n != 0 && n == h.board.Area(area).Nation {
			part, aimed = end, true
		}
	}
	spots := []pick.Spot{pick.Part(h.board, id, part), pick.Card(id)}
	path := h.choice.tree.Extend(nil, spots...)
	if aimed && path != nil && h.choice.tree.At(path...).Of(pick.ButtonSpot) != nil {
		h.choice.setPath(path)
		h.playStaged()
		return
	}
	h.choice.choose(func() words.Sentence { return h.why.card(id, part) }, spots...)
	raise := pick.Button(rules.Action{Verb: rules.Industry})
	if part == render.CardBand && h.choice.tree.At(raise) != nil { // it was the last card that the factory needed
		h.choice.choose(nil, raise)
	}
}

// areaUnderPointer counts a signpost as the area that it leads to.
func (t *Table) areaUnderPointer() board.AreaID {
	if key, ok := strings.CutPrefix(t.b.Hovered(), "signpost/"); ok {
		return t.board.AreaID(key)
	}
	return t.b.Atlas.AreaAt(t.boardView.camera.ToBoard(t.b.Pointer()))
}

// buildDragged draws the dragged card beside the pointer, and lights the neutral that it would court.
func (h *hand) buildDragged() {
	if !h.view.Faction(h.own()).Hand.Or(h.loose()).Has(h.dragged.card) {
		return
	}
	c, at := h.board.Card(h.dragged.card), h.b.Pointer()
	card := render.Card{Rect: render.R(at.X+10, at.Y+10, render.CardWidth, render.CardHeight), ID: c.ID}
	card.Red = h.civilWar.rises(h.own())
	part, under := h.dragged.part, h.board.Area(h.areaUnderPointer()).Nation
	for _, end := range []render.CardPart{render.CardTop, render.CardBottom} {
		if n := nationAt(c, end); n != 0 && n == under {
			part, card.Parts[end] = end, render.GlowSelected
		}
	}
	h.pointed.next = nationAt(c, part)
	h.tips.rest(h.b)
	h.b.Add(card)
}

// The size of a card that is held up to be read.
const (
	heldWidth  = 230
	heldHeight = 322
	holdDelay  = 220 * time.Millisecond
)

// heldCard is the card under the pointer, which is held up at full size once the pointer has rested.
type heldCard struct {
	card  board.CardID // in this build
	from  render.Rect
	lit   [3]render.Glow // by part
	about func() tip     // may be nil
	due   time.Duration
	over  bool // the pointer was on some card in the last build
}

func (c *heldCard) offer(id board.CardID, from render.Rect, about func() tip) {
	c.card, c.from, c.about = id, from, about
}

func (c *heldCard) putDown(b *kit.Builder) { c.due = b.Now() + 4*holdDelay }

// buildHeld comes after everything that may offer a card. It keeps within room where it can.
func (h *hand) buildHeld(room render.Rect) {
	b, held := h.b, h.held
	h.held = heldCard{due: held.due, over: held.card != 0}
	h.buildDragged()
	if held.card == 0 || h.dragged.card != 0 || h.choice.staged() || h.chosen(held.card) {
		return
	}
	if !held.over {
		h.held.due = max(held.due, b.Now()+holdDelay)
	}
	if wait := h.held.due - b.Now(); wait > 0 {
		b.WakeIn(wait)
		return
	}
	var about tip
	if held.about != nil {
		about = held.about()
	}
	if h.note.Only {
		about.whyNot = words.Sentence{}
	}
	text, height := kit.Wrap(heldWidth-20, about.spans(h.board)...), float64(heldHeight)
	if text.Height > 0 {
		height += text.Height + 18
	}
	r, free := h.placeHeld(held, room, height)
	if !free && h.choice.selecting() {
		return
	}
	h.holdUp(render.Card{Rect: kit.CutTop(&r, heldHeight), ID: held.card, Parts: held.lit})
	if text.Height > 0 {
		kit.CutTop(&r, 4)
		b.Add(render.Panel{Rect: r, Surface: render.Tooltip})
		b.Wrapped("tooltip", new(render.R(r.X+10, r.Y+7, text.Width+1, text.Height)), text)
	}
}

// holdUp draws a card at full size, with the influence markers that its neutrals have.
func (h *hand) holdUp(card render.Card) {
	h.b.Add(card)
	for part := render.CardTop; part <= render.CardBottom; part++ {
		n := nationAt(h.board.Card(card.ID), part)
		if standing := h.shown().Nation(n); n != 0 && standing.Influence > 0 {
			end := card.Part(part)
			h.b.Add(render.Marker{
				At: whole(render.Pt(end.X+30, end.Bottom()-30)), Size: 30,
				Kind: render.MarkerInfluence, Faction: standing.Suitor, Value: standing.Influence,
			})
		}
	}
}

// sighted returns where an area is in room or, if it is out of view, about where its signpost is.
func (h *hand) sighted(area board.AreaID, room render.Rect) render.Rect {
	at := h.boardView.anchor(h.b, area)
	if room.Contains(at) {
		return render.Around(at, 72, 72)
	}
	sign, _ := h.b.Find("signpost/" + h.board.Area(area).Key)
	return sign.Rect
}

// placeHeld finds the place nearest to a card that hides least of what it names and of what is lit.
func (h *hand) placeHeld(held heldCard, room render.Rect, height float64) (best render.Rect, free bool) {
	const step, hiding = 10, 1e4
	var places []board.AreaID
	for _, n := range h.board.Card(held.card).Nations {
		places = append(places, h.board.Nation(n).Capital)
	}
	for _, s := range h.choice.here().Spots() {
		places = append(places, s.Area, h.board.Nation(s.Nation).Capital)
	}
	top := room.Bottom() - height - kit.Gap
	if held.from.Y < room.Center().Y {
		top = room.Y + kit.Gap
	}
	least := math.Inf(1)
	for x := room.X + kit.Gap; x+heldWidth < room.Right(); x += step {
		r := kit.Within(render.R(x, math.Round(top), heldWidth, height), h.b.Bounds())
		cost := math.Abs(r.Center().X - held.from.Center().X)
		if r.Overlaps(held.from) {
			cost += hiding
		}
		for _, area := range places {
			if area != 0 && r.Overlaps(h.sighted(area, room)) {
				cost += hiding
			}
		}
		if cost < least {
			best, least = r, cost
		}
	}
	return best, least < hiding
}
