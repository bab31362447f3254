package table

import (
	"slices"
	"strings"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// findings shows a seat the cards that it has just come to know, and keeps what its spies have found.
type findings struct {
	*Table
	searched map[rules.Seat]int // the events that have been looked through
	scroll   kit.Scroll
}

func isFinding(e rules.Event, who rules.Seat) bool {
	return who.Plays(e.Faction) &&
		(e.Kind >= rules.SpySawBlock && e.Kind <= rules.CardStolen || e.Kind == rules.SpySawInsurgents)
}

func isPurchase(e rules.Event, who rules.Seat) bool {
	return who.Plays(e.Faction) && e.Kind == rules.CardDrawn && e.Card != 0 && e.Date.Phase == rules.ProductionPhase
}

// begin counts all that happened before the table was laid as seen.
func (f *findings) begin() {
	f.searched = map[rules.Seat]int{}
	for _, s := range f.match.Seats() {
		f.searched[rules.Seat(s)] = len(f.match.Events(s, 0))
	}
}

// show holds up the cards that a spy has just seen or stolen, and in hot-seat those just bought.
func (f *findings) show() {
	viewer, events := f.view.Seat(), f.events()
	fresh := events[min(f.searched[viewer], len(events)):]
	f.searched[viewer] = len(events)
	var title string
	var cards []board.CardID
	var holder board.FactionID
	for _, e := range fresh {
		heading := f.heading(e)
		if heading == "" {
			continue
		}
		if heading != title {
			title, cards = heading, nil
		}
		cards, holder = append(cards, e.Card), either(e.Kind == rules.SpySawCard, e.Other, e.Faction)
	}
	if cards != nil {
		f.seat.Open(func() { f.buildCards(title, cards, holder) })
	}
}

// heading names the cards that an event is one of, if they are to be held up.
func (f *findings) heading(e rules.Event) string {
	found := isFinding(e, f.view.Seat())
	switch {
	case found && e.Kind == rules.SpySawCard:
		return "In the hand of " + f.words.Faction(e.Other)
	case found && e.Kind == rules.CardStolen:
		return "Stolen from " + f.words.Faction(e.Other)
	case f.hotSeat() && isPurchase(e, f.view.Seat()):
		return "The cards that you bought"
	}
	return ""
}

func (f *findings) buildCards(title string, cards []board.CardID, holder board.FactionID) {
	const widest, gap, margins = 10, 4, 48
	rows := (len(cards) + widest - 1) / widest
	across := (len(cards) + rows - 1) / rows
	size := render.Pt(render.CardWidth, render.CardHeight)
	switch {
	case float64(len(cards))*(render.LargeCardWidth+gap)+margins+2*kit.Pad <= f.b.Bounds().W && rows == 1:
		size = render.Pt(render.LargeCardWidth, render.LargeCardHeight)
	case rows > 2:
		size = render.Pt(render.SmallCardWidth, render.SmallCardHeight)
	}
	shut := func() {
		f.seat.Shut()
		f.seat.EndVisit()
	}
	body := func(r render.Rect) {
		for row := range slices.Chunk(cards, across) {
			line := kit.Centered(kit.CutTop(&r, size.Y+gap), float64(len(row))*(size.X+gap)-gap, size.Y)
			for _, id := range row {
				card := render.Card{Rect: kit.CutLeft(&line, size.X), ID: id, Holder: holder}
				kit.CutLeft(&line, gap)
				f.b.Add(card)
				f.b.Tip("shown/"+f.board.Card(id).Key, card.Rect, strings.Join(words.AboutCard(f.view, id).Lines, "\n"))
			}
		}
	}
	f.b.Dialog(kit.Dialog{
		Title: title, Body: body, OnCancel: shut,
		Width:   max(480, float64(across)*(size.X+gap)+margins),
		Height:  float64(rows) * (size.Y + gap),
		Buttons: []kit.Button{{Name: "cards/close", Label: "I have seen them", Kind: render.ButtonMain, OnClick: shut}},
	})
}

// buildButton cuts room for a button that lists all that the seat's spies have found, if they have found anything.
func (f *findings) buildButton(r *render.Rect) {
	if !slices.ContainsFunc(f.events(), func(e rules.Event) bool { return isFinding(e, f.view.Seat()) }) {
		return
	}
	f.b.Button(kit.CutTop(r, 26), kit.Button{Name: "findings", Label: "What my spies have found",
		Icon: render.SymbolEye, OnClick: f.openList})
	kit.CutTop(r, kit.Gap)
}

// openList shows the findings by year, the latest first: what a rival held then, it may hold no longer.
func (f *findings) openList() {
	found := slices.DeleteFunc(slices.Clone(f.events()), func(e rules.Event) bool { return !isFinding(e, f.view.Seat()) })
	var reports []words.Tip
	for len(found) > 0 {
		year := found[len(found)-1].Date
		first := slices.IndexFunc(found, func(e rules.Event) bool { return e.Date == year })
		reports, found = append(reports, f.words.Reports(found[first:])...), found[:first]
	}
	body := func(r render.Rect) {
		f.scrolled("findings/list", r, &f.scroll, func(r *render.Rect) { f.b.Rich("findings", r, f.reportSpans(reports)...) })
	}
	f.seat.Open(func() {
		f.b.Dialog(kit.Dialog{
			Title: "What my spies have found", Width: 620, Body: body, Height: 300, OnCancel: f.seat.Shut,
			Buttons: []kit.Button{{Name: "findings/close", Label: "Close", Kind: render.ButtonMain, OnClick: f.seat.Shut}},
		})
	})
}
