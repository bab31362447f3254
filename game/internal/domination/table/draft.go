package table

import (
	"fmt"
	"time"

	"triumph/game/internal/domination/rules"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// dealTime is how long a pack takes to be spread, at the usual speed.
const dealTime = 320 * time.Millisecond

// A deal is the pack on show, and when it came.
type deal struct {
	pack rules.CardSet
	at   time.Duration
}

func (t *Table) packCaption() string {
	s := &t.view.State
	if s.Round == 0 {
		return "Your first pack"
	}
	return "The pack from " + t.words.Holder(s, s.Neighbour(s.Actor, -1))
}

// buildPackCard adds a card of the draft, which fans out from the first place as its pack arrives.
func (t *Table) buildPackCard(r render.Rect, c rules.Card, g *group) {
	b := t.b
	if t.dealt.pack != g.cards {
		t.dealt = deal{g.cards, b.Now()}
	}
	speed := b.Settings().AnimationSpeed
	part := float64(b.Now()-t.dealt.at) * speed / float64(dealTime)
	switch {
	case speed > 0 && part < 1:
		// It cannot be clicked yet, so the second half of a double click takes no card unseen.
		r.X -= (r.X - trayMargin) * (1 - part) * (1 - part)
		t.drawCard(r, c, g.holder)
		b.WakeIn(0)
	case g.kept.Has(c):
		t.drawCard(r, c, g.holder)
		t.peek("kept/"+t.board.Cards[c].ID, r, c, g.holder)
		b.Add(render.Halo{Rect: r, Glow: render.GlowSelected},
			render.Tag{At: render.Pt(r.Right()-26, r.Y+nameHeight+14), Text: "Kept", Ink: render.InkGood})
	default:
		t.buildCard(r, c, g)
	}
}

// buildPassing shows the way that the packs go round, if the cards leave room.
func (t *Table) buildPassing(r render.Rect) {
	const width, radius = 150, 36
	b, s := t.b, &t.view.State
	if r.W < width || s.Mode.SharedHand {
		return
	}
	r = kit.Centered(kit.CutRight(&r, width), width, 2*radius+56)
	title := fmt.Sprintf("Pick %d of %d", s.Round+1, int(s.Round+s.PassOn))
	b.Aligned(kit.CutTop(&r, 24), title, render.SmallBold, render.InkGold, render.Center)
	b.Tip("passing", r, "The packs go round this way in "+fmt.Sprint(s.Year)+", and the other way next year.")
	seats := [rules.Powers]render.Point{{Y: radius}, {X: -1.4 * radius}, {Y: -radius}, {X: 1.4 * radius}}
	place := func(p rules.Power) render.Point { return r.Center().Add(seats[(p-s.Actor)%rules.Powers]) }
	for p := range rules.Nobody {
		from, to := place(p), place(s.Neighbour(p, 1))
		token, arrow := emblem(rules.Nation(p), from, 26), render.Route{Ink: render.InkMuted, Width: 2}
		if p == s.Actor {
			token.Glow, arrow.Ink = render.GlowSelected, render.InkGold
		}
		arrow.Points = []render.Point{from.Lerp(to, 0.28), from.Lerp(to, 0.74)}
		b.Add(arrow, token)
	}
}
