package table

import (
	"fmt"
	"math"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	stripRow    = 26
	passesWidth = 150
)

// slip is one thing in the strip of played cards: a faction's emblem, a card, or a few words.
type slip struct {
	faction board.FactionID
	card    board.CardID
	text    string
	rect    render.Rect
}

// playing reports whether cards are being played for all to see, or committed face down.
func (g *government) playing() bool {
	v := g.shown()
	if beat := g.stage.beat(); g.stage.watching && (beat.Date != v.Date() || beat.Kind == rules.CommandShown) {
		return false
	}
	return v.Date().Phase == rules.GovernmentPhase || v.Stage() == rules.CommandStage ||
		v.Pending().Kind == rules.OpenDiplomacy
}

// slipsOf lists what a faction has played. Cards for one neutral share a slip.
func (g *government) slipsOf(id board.FactionID) []slip {
	v := g.shown()
	f := v.Faction(id)
	slips := []slip{{faction: id}}
	if f.CommittedSize > 0 {
		return append(slips, slip{text: "has committed a command"})
	}
	if v.Stage() == rules.CommandStage {
		return append(slips, slip{text: "no command yet"})
	}
	cards, places := map[string]int{}, map[string]int{}
	for card := range f.InPlay.All() {
		name := g.words.CardTitle(card)
		if n := v.Courting(card); n != 0 {
			name = g.board.Nation(n).Name
		}
		if cards[name]++; cards[name] > 1 {
			slips[places[name]].text = fmt.Sprintf("%s ×%d", name, cards[name])
			continue
		}
		places[name], slips = len(slips), append(slips, slip{card: card, text: name})
	}
	if len(slips) == 1 {
		slips = append(slips, slip{text: "no cards in play"})
	}
	return slips
}

// flow lays every faction's slips out in rows of a width, from the origin.
func (g *government) flow(width float64) (slips []slip) {
	var at render.Point
	for _, f := range g.factions {
		for _, s := range g.slipsOf(f.ID) {
			w := math.Ceil(render.SmallBold.Width(s.text)) + 14
			needs := w
			if s.faction != 0 {
				w, needs = 20, 130 // it stays with its first card
			}
			if at.X > 0 && at.X+needs > width {
				at = render.Pt(0, at.Y+stripRow)
			}
			s.rect = render.R(at.X, at.Y, w, stripRow-6)
			slips, at.X = append(slips, s), at.X+w+cardGap
		}
		at.X += kit.Pad
	}
	return slips
}

func (g *government) stripWidth() float64 { return g.b.Bounds().W - passesWidth - 2*kit.Pad }

// stripHeight is the room for the played cards above the map; 0 when none can be.
func (g *government) stripHeight() float64 {
	if !g.playing() {
		return 0
	}
	slips := g.flow(g.stripWidth())
	return slips[len(slips)-1].rect.Y + stripRow + 4
}

// buildStrip shows each side's played cards in a row, and how near the phase is to its end.
func (g *government) buildStrip(r render.Rect) {
	if r.H == 0 {
		return
	}
	b := g.b
	b.Panel(r, render.Baize)
	for _, s := range g.flow(g.stripWidth()) {
		s.rect = s.rect.Move(render.Pt(r.X+12, r.Y+5))
		switch {
		case s.faction != 0:
			b.Tip("played/"+g.board.Faction(s.faction).Key, s.rect,
				words.Capital(g.seat.Name(match.Seat(g.view.SeatOf(s.faction)))))
			g.emblem(&s.rect, s.faction, 20, false)
		case s.card == 0:
			b.Label(s.rect.Move(render.Pt(3, 0)), s.text, render.Small, render.InkMuted)
		default:
			g.offerPlayed("played/", s.card, s.rect)
			b.Add(render.Box{Rect: s.rect, Radius: 3},
				render.Text{Box: s.rect, Text: s.text, Style: render.SmallBold, Align: render.Center, OnPaper: true})
		}
	}
	if d := g.shown().Pending(); d.Kind == rules.Govern || d.Kind == rules.CommitCommand {
		passes := fmt.Sprintf("Passes in a row: %d of %d", d.Count, len(g.view.TurnOrder()))
		b.Aligned(render.R(r.Right()-passesWidth-12, r.Y+2, passesWidth, stripRow), passes, render.Small, render.InkPlain,
			render.Right)
	}
}
