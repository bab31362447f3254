package table

import (
	"math"

	"triumph/game/internal/domination"
	"triumph/game/internal/domination/rules"
	"triumph/game/internal/ui/seat"
	"triumph/render"
)

const (
	captionHeight = 20
	cardGap       = 8
	trayMargin    = 10
	// tallScreen is the height from which the tray's cards are taller.
	tallScreen = 860
)

// A group is some cards of the tray, under a caption.
type group struct {
	caption string
	cards   rules.CardSet
	holder  rules.Power // for whom they are valued
	active  bool        // they are the acting power's
	solo    bool
	kept    rules.CardSet // of a pack
	pack    bool
}

// spending reports whether the tray shows the meter and the supply, in place of cards.
func (t *Table) spending() bool {
	step := t.view.Step
	return t.asked() && (step == rules.Placing || step >= rules.Operating && step <= rules.Striking)
}

// groups returns the cards that the tray shows: what is being chosen from, and the seat's hands.
func (t *Table) groups() (groups []group) {
	s, v := &t.view.State, t.view
	if t.spending() {
		return nil
	}
	me := v.Actor
	if !v.Deciding() {
		me = v.Seat.First()
	}
	if v.Deciding() && t.asked() {
		offer := group{holder: me, active: true}
		switch s.Step {
		case rules.Drafting:
			// A card that is kept stays in its place, so that none slides under the pointer.
			offer.kept, offer.pack = s.Hand(me).Picked.Cards, true
			offer.caption, offer.cards = t.packCaption(), s.Hand(me).Pack.Cards|offer.kept
		case rules.Decoding:
			offer.caption, offer.cards = "Drawn", s.Hand(me).Pack.Cards
		case rules.Studying:
			return []group{{caption: "Discards that you could develop", cards: s.Studies(me), holder: me}}
		case rules.Sabotaging:
			victim := s.Hand(me).Memory.Victim
			caption := "What the spy sees of the hand of " + t.seatName(domination.SeatOf(s.Sharers(victim)))
			return []group{{caption: caption, cards: s.Exposed(), holder: victim, solo: s.Mode.Solo}}
		}
		groups = append(groups, offer)
	}
	for _, p := range []rules.Power{me, me.Mate()} {
		if v.Seat.Has(p) && (p == me || !s.Mode.SharedHand) {
			caption := t.board.Nations[p].Adjective + " hand"
			if s.Mode.SharedHand || v.Seat.Len() == 1 {
				caption = "Your hand"
			}
			cards := s.Hand(p).Held.Cards | s.Hand(p).Picked.Cards
			if len(groups) > 0 {
				cards &^= groups[0].kept
			}
			groups = append(groups, group{caption: caption, cards: cards, holder: p, active: p == v.Actor})
		}
	}
	kept := groups[:0]
	for _, g := range groups {
		if g.cards != 0 {
			kept = append(kept, g)
		}
	}
	return kept
}

func (t *Table) cardHeight() float64 {
	if t.b.Bounds().H >= tallScreen {
		return largeCardHeight
	}
	return cardHeight
}

// trayWidth is the room that some groups take in one row.
func trayWidth(groups []group, cardWidth float64) float64 {
	width := 2.0 * trayMargin
	for _, g := range groups {
		width += float64(g.cards.Len())*(cardWidth+cardGap) + 2*cardGap
	}
	return width
}

// rowHeight is the room that one row of cards takes.
func (t *Table) rowHeight() float64 { return captionHeight + t.cardHeight() + cardGap }

// trayRoom returns the tray's height, and whether it needs the window's whole width.
// Beyond two rows of cards, or one on a low screen, it scrolls.
func (t *Table) trayRoom(groups []group, narrow, whole float64) (height float64, wide bool) {
	switch {
	case t.seat.CurtainDown():
		return seat.CurtainHeight, false
	case t.spending():
		return t.rowHeight(), false // as high as the hand, so that the map stays put
	case t.view.Seat == 0:
		return 0, false
	}
	needed := trayWidth(groups, cardWidth)
	height = t.rowHeight()
	if needed > whole+2*cardGap {
		height = min(2*height, math.Round(t.b.Bounds().H*0.42))
	}
	return height, needed > narrow
}

func (t *Table) buildTray(r render.Rect, groups []group) {
	switch {
	case r.H == 0:
	case t.seat.CurtainDown():
		t.seat.BuildCurtain(r)
	case t.spending():
		t.b.Panel(r, render.Wood)
		t.buildMeter(r)
	case len(groups) == 0:
		t.b.Panel(r, render.Wood)
		t.b.Aligned(r, "You hold no cards.", render.Italic, render.InkMuted, render.Center)
	default:
		t.b.Panel(r, render.Wood)
		t.b.Scroll("tray", r, &t.tray, func(room render.Rect) float64 { return t.buildGroups(room, groups) })
	}
}

// buildGroups lays cards out in rows, and returns their height.
func (t *Table) buildGroups(r render.Rect, groups []group) float64 {
	size := render.Pt(largeCardWidth, t.cardHeight())
	for size.X > cardWidth && trayWidth(groups, size.X) > r.W+2*cardGap {
		size.X -= 4
	}
	at, row := render.Pt(r.X+trayMargin, r.Y), t.rowHeight()
	for i := range groups {
		g := &groups[i]
		for c := range g.cards.All() {
			if at.X+size.X > r.Right() {
				at = render.Pt(r.X+trayMargin, at.Y+row)
			}
			if c == g.cards.First() {
				box := render.R(at.X, at.Y+1, 300, captionHeight-2)
				t.b.Add(render.Text{Box: box, Text: g.caption, Style: render.SmallBold, Ink: render.InkGold})
			}
			place := render.R(at.X, at.Y+captionHeight, size.X, size.Y)
			if g.pack {
				t.buildPackCard(place, c, g)
			} else {
				t.buildCard(place, c, g)
			}
			at.X += size.X + cardGap
		}
		at.X += 2 * cardGap
	}
	if groups[0].pack {
		t.buildPassing(render.R(at.X, at.Y, r.Right()-at.X, row))
	}
	return at.Y + row - r.Y
}
