package menus

import (
	"cmp"
	"slices"

	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/game/internal/ui/seat"
	"triumph/render"
)

func (s *newGameScreen) buildPlayers(b *kit.Builder, r *render.Rect) {
	page.Caption(b, r, "Players")
	mode := s.chosenMode()
	if len(s.info.Modes) > 2 { // Of two, the second is an option to tick.
		var labels []string
		for _, m := range s.info.Modes {
			labels = append(labels, m.Name)
		}
		row := kit.CutTop(r, modeHeight)
		kit.CutTop(r, kit.Gap)
		b.Choice("mode", row, labels, slices.Index(labels, mode.Name), func(i int) { s.mode = s.info.Modes[i].Key })
	}
	for i, column := range kit.Columns(kit.CutTop(r, placeHeight), len(mode.Seats), 12) {
		s.buildPlace(b, column, mode.Seats[i])
	}
}

// piecesRoom is the least width beside a side's emblem for its name and its pieces too.
const piecesRoom = 170

func (s *newGameScreen) buildPlace(b *kit.Builder, r render.Rect, at match.Seat) {
	p, name := &s.places[at.First()], s.info.SeatName(at)
	b.Add(render.Panel{Rect: r, Surface: render.Plate})
	r = r.Inset(12)
	head := kit.CutTop(&r, 48)
	for side := range at.Sides() {
		page.Emblem(b, &head, side, 44)
	}
	if s.game.Pieces != nil && head.W > piecesRoom {
		s.game.Pieces(b, &head, at)
	}
	style := render.Title
	if style.Width(name) > head.W {
		style = render.Heading
	}
	b.Label(head, name, style, page.Ink(at.First()))
	kit.CutTop(&r, 6)

	last := kit.CutBottom(&r, kit.ControlHeight)
	kit.CutBottom(&r, kit.Gap)
	kindChoice(b, kit.CutBottom(&r, kit.ControlHeight), name, p.kind, func(k match.Kind) { p.kind = k })
	switch {
	case p.kind == match.Human:
		b.Field(last, &p.name, kit.Field{
			Name: name + "/name", Placeholder: "Your name, if you like", Max: seat.MaxName,
		})
	case p.kind.HasPersonality() && len(s.info.Personalities) > 0:
		kit.CutBottom(&r, 4)
		b.Label(kit.CutBottom(&r, 20), kindNotes[p.kind], render.Italic, render.InkMuted)
		s.buildPersonality(b, last, name, p)
	default:
		icon := kit.Centered(kit.CutLeft(&last, 30), 18, 18)
		b.Add(render.Icon{Rect: icon, Symbol: render.SymbolComputer, Ink: render.InkMuted})
		b.Label(last, kindNotes[p.kind], render.Italic, render.InkMuted)
	}
	fitted(b, r, cmp.Or(s.info.SeatNotes[at], s.info.Side(at.First()).About), render.InkPlain)
}

func (s *newGameScreen) buildPersonality(b *kit.Builder, r render.Rect, name string, p *place) {
	byChance := match.Item{Name: "By chance", About: "You will not know until you see how it plays."}
	items := append(match.Items{byChance}, s.info.Personalities...)
	b.Label(kit.CutLeft(&r, 88), "Personality", render.Body, render.InkPlain)
	page.DropDown(b, r, name+"/personality", items, slices.Index(items.Keys(), p.personality), func(i int) {
		p.personality = items[i].Key
	})
}

// options returns what builds each cell of the options.
func (s *newGameScreen) options(b *kit.Builder) []func(render.Rect) {
	var cells []func(render.Rect)
	tick := func(item match.Item, box kit.Checkbox, fixed bool) {
		cells = append(cells, func(r render.Rect) { s.buildTick(b, r, item, box, fixed) })
	}
	if len(s.info.Modes) == 2 {
		mode := s.info.Modes[1]
		tick(mode.Item, kit.Checkbox{On: s.chosenMode().Key == mode.Key, OnChange: func(on bool) {
			s.mode = ""
			if on {
				s.mode = mode.Key
			}
		}}, s.fixed.Mode != "")
	}
	for _, v := range s.info.Variants {
		tick(v, kit.Checkbox{Name: "variant/" + v.Key, On: slices.Contains(s.variants, v.Key), OnChange: func(on bool) {
			s.variants = slices.DeleteFunc(s.variants, func(key string) bool { return key == v.Key })
			if on {
				s.variants = append(s.variants, v.Key)
			}
		}}, slices.Contains(s.fixed.Variants, v.Key))
	}
	if s.hasTalk {
		talk := match.Item{Name: "Table talk", About: "Offer truces and alliances. Nothing binds."}
		tick(talk, kit.Checkbox{On: s.talk, OnChange: func(on bool) { s.talk = on }}, false)
	}
	return append(cells, func(r render.Rect) { s.buildSeed(b, r) })
}

func (s *newGameScreen) buildTick(b *kit.Builder, r render.Rect, item match.Item, box kit.Checkbox, fixed bool) {
	box.Label = item.Name
	if passage := b.Book.Passage(item.Rule); item.Rule != "" && passage != nil {
		box.Tip = passage.Text()
	}
	if fixed {
		box.On, box.Disabled, box.Tip = true, true, "The scenario file turns this on."
	}
	b.Checkbox(kit.CutTop(&r, 28), box)
	kit.CutLeft(&r, 26)
	b.Rich("options/"+item.Key, &r,
		kit.Span{Text: item.About + " ", Style: render.Small, Ink: render.InkMuted},
		kit.Span{Text: item.Rule, Style: render.Small, OnClick: func() { s.showBook(item.Rule) }})
}

func (s *newGameScreen) buildSeed(b *kit.Builder, r render.Rect) {
	r = kit.CutTop(&r, 30)
	label := kit.CutLeft(&r, 44)
	b.Label(label, "Seed", render.Body, render.InkPlain)
	b.Tip("about seed", label, "The same seed and the same choices give the same cards and dice.")
	unset := "By chance"
	if s.fixed.Seed != 0 {
		unset = "The scenario's"
	}
	b.Field(r, &s.seed, kit.Field{Name: "seed", Placeholder: unset, Max: 20})
}
