package table

import (
	"math"
	"slices"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	commandMargin = 20
	commandHead   = 28
	commandFoot   = 46
)

// buildCommands turns the season's command cards over, side by side.
func (s *stage) buildCommands(room render.Rect) {
	const title = 40
	b, shown := s.b, s.beats[:s.together]
	cards := 0.0
	for _, e := range shown {
		cards += float64(len(commandCards(e)))
	}
	size := render.Pt(render.LargeCardWidth, render.LargeCardHeight)
	if cards > 4 || room.H < size.Y+150 {
		size = render.Pt(148, 206)
	}
	fade := max(0, 1-14*s.part, 14*s.part-13)
	across := cards*(size.X+kit.Gap) + float64(len(shown))*commandMargin + commandMargin - kit.Gap
	r := kit.Centered(room, max(300, across), title+commandHead+size.Y+commandFoot+commandMargin)
	r = kit.Within(r, b.Bounds())
	b.Add(render.Panel{Rect: r, Surface: render.Dialog, Fade: fade})
	kit.CutTop(&r, kit.Gap)
	s.say(kit.CutTop(&r, title-kit.Gap), "Commands for "+words.When(shown[0].Date), render.Heading, render.InkGold, fade)
	r = kit.Centered(r, across-2*commandMargin, r.H)
	for i, e := range shown {
		place := kit.CutLeft(&r, float64(len(commandCards(e)))*(size.X+kit.Gap)-kit.Gap)
		kit.CutLeft(&r, commandMargin+kit.Gap)
		s.buildCommand(place, e, size.Y, ease((s.part-0.1-0.08*float64(i))/0.12), fade)
	}
}

func (s *stage) say(r render.Rect, text string, style render.Style, ink render.Ink, fade float64) {
	s.b.Add(render.Text{Box: r, Text: style.Shorten(text, r.W), Style: style, Ink: ink, Align: render.Center, Fade: fade})
}

// buildCommand shows one side's cards, turned from 0 to 1. A card that is not a full command is grey.
func (s *stage) buildCommand(r render.Rect, e rules.Event, height, turned, fade float64) {
	head := kit.CutTop(&r, commandHead)
	s.b.Add(render.Marker{
		At: whole(kit.CutLeft(&head, 22).Center()), Size: 20, Kind: render.MarkerEmblem, Faction: e.Faction, Fade: fade,
	})
	kit.CutRight(&head, 22)
	s.say(head, s.sideAndPlayer(e.Faction), render.Bold, render.FactionInk(e.Faction), fade)
	ids := commandCards(e)
	for i, cell := range kit.Columns(kit.CutTop(&r, height), len(ids), kit.Gap) {
		card := render.Card{Rect: cell, ID: ids[i], Flip: 1 - math.Abs(2*turned-1), Fade: fade, Holder: e.Faction}
		idle := e.Turn == 0 || e.Turn == rules.EmergencyTurn
		card.Idle = [3]bool{idle, idle, idle}
		if turned < 0.5 {
			card.ID, card.Back = 0, s.board.Card(card.ID).Deck
		}
		s.b.Add(card)
	}
	if turned < 1 {
		return
	}
	r = render.R(r.X-commandMargin/2, r.Y+4, r.W+commandMargin, r.H)
	s.say(kit.CutTop(&r, 24), words.Capital(words.CommandWorth(e.Turn, e.Count)), render.Bold, render.InkGold, fade)
	s.say(kit.CutTop(&r, 18), s.placing(e), render.Body, render.InkPlain, fade)
}

// placing says when a command will move, and why it is worth less than it reads.
func (s *stage) placing(e rules.Event) string {
	order := slices.DeleteFunc(slices.Clone(s.view.CommandOrder()), func(c rules.Command) bool { return c.Kind == 0 })
	i := slices.IndexFunc(order, func(c rules.Command) bool { return c.Faction == e.Faction })
	if e.Turn == 0 || i < 0 || s.view.Date() != e.Date || s.view.Pending().Kind == rules.BreakTie {
		return ""
	}
	place := [...]string{"first", "second", "third"}[i]
	if e.Turn == rules.EmergencyTurn {
		return "Wrong season; goes " + place
	}
	return "Goes " + place
}

func commandCards(e rules.Event) []board.CardID {
	if e.Card2 != 0 {
		return []board.CardID{e.Card, e.Card2}
	}
	return []board.CardID{e.Card}
}
