package table

import (
	"math"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// buildMotion draws the card or the announcement of the beat being shown.
func (s *stage) buildMotion(room render.Rect) {
	if !s.begun {
		return
	}
	e, part := s.beat(), s.part
	switch s.showOf(e).motion {
	case playing:
		s.playCard(e, part, room)
	case dealing:
		from, to := room.Center(), s.seatPoint(e.Faction, room)
		if e.Kind == rules.CommandCommitted || e.Kind == rules.TechVaulted {
			from, to = to, from
		}
		s.b.Add(render.Card{
			Rect: render.Around(whole(from.Lerp(to, ease(part))), render.CardWidth, render.CardHeight),
			Back: max(e.Deck, board.ActionDeck), Shrink: 0.3, Fade: max(0, 3*part-2),
		})
	case announcing:
		s.announce(e, part, room)
	case headlining:
		s.buildNews(room)
	case revealing:
		s.buildCommands(room)
	}
}

// caption tells the beat being shown, without giving away dice that roll or cards that are face down.
func (s *stage) caption() words.Sentence {
	e := s.beat()
	switch {
	case s.tumble() > 0 && e.Kind == rules.Ambushed:
		return words.Sentence{Text: "The partisans spring an ambush…"}
	case s.tumble() > 0 && (!s.begun || s.together > 1):
		return words.Sentence{Text: words.Capital(s.words.FactionAdjective(e.Faction)) + " " +
			words.Plural(2, words.Unit(e.Type)) + " open fire…"}
	case s.tumble() > 0:
		return words.Sentence{Text: "The " + s.words.Block(e.Power, e.Type, e.CV) + " fires…"}
	case e.Kind == rules.Fired && s.together > 1:
		return words.Sentence{Text: s.words.Volley(s.beats[:s.together]), Rule: e.Kind.Rule()}
	case e.Kind == rules.CommandShown:
		return words.Sentence{Text: "The commands are turned over. The earliest letter moves first.", Rule: e.Kind.Rule()}
	}
	line := s.words.Event(e)
	if line.Text == "" {
		return words.Sentence{}
	}
	return words.Sentence{Text: line.Text, Rule: line.Rule}
}

// seatPoint is where a faction's cards come from: its hand if that shows, or its panel.
func (s *stage) seatPoint(f board.FactionID, room render.Rect) render.Point {
	if s.view.Seat().Plays(f) {
		return render.Pt(room.Center().X, s.b.Bounds().H-render.CardHeight/2)
	}
	return s.panels.plates[f].Center()
}

// playCard brings a card from its player to where it acts, and lets it rest there.
func (s *stage) playCard(e rules.Event, part float64, room render.Rect) {
	if e.Card == 0 {
		return
	}
	to := room.Center()
	if area := s.placeOf(e); area != 0 {
		to = s.boardView.anchor(s.b, area).Sub(render.Pt(0, render.CardHeight/2+kit.Pad))
	}
	rest := kit.Within(render.Around(to, render.CardWidth, render.CardHeight), room.Inset(30))
	way := ease(part / 0.3)
	if s.echoes(e) {
		way = ease(part / 0.8)
	}
	at := whole(s.seatPoint(e.Faction, room).Lerp(rest.Center(), way))
	card := render.Card{Rect: render.Around(at, rest.W, rest.H), ID: e.Card, Shrink: 0.4 * (1 - way),
		Fade: max(0, 6*part-5), Red: e.Kind == rules.PartisanPlaced}
	s.b.Add(card)
	if text := s.words.Event(e).Text; way == 1 && !s.echoes(e) && text != "" {
		tag := render.Tag{At: render.Pt(at.X, rest.Y-14), Text: render.SmallBold.Shorten(text, 600),
			Ink: render.FactionInk(e.Faction), Fade: card.Fade}
		tag.At = kit.Within(tag.Bounds(), room).Center()
		s.b.Add(render.Panel{Rect: tag.Bounds().Inset(-2), Surface: render.Tooltip, Fade: card.Fade}, tag)
	}
}

func (s *stage) announce(e rules.Event, part float64, room render.Rect) {
	text, style, ink := s.words.Event(e).Text, render.Title, render.InkGold
	if style.Width(text) > room.W-120 {
		style = render.Heading
	}
	if s.showOf(e).cue == kit.CueWar {
		ink = render.InkDanger
	}
	text = style.Shorten(text, room.W-120)
	fade := max(0, 1-6*part, 6*part-5)
	r := kit.Centered(kit.CutTop(&room, room.H/2), math.Ceil(style.Width(text))+80, 64)
	s.b.Add(render.Panel{Rect: r, Surface: render.Dialog, Fade: fade}, render.Text{Box: r, Text: text, Style: style,
		Ink: ink, Align: render.Center, Fade: fade})
}
