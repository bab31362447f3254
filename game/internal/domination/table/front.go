package table

import (
	"fmt"
	"slices"
	"strconv"
	"sync"

	"triumph/game/internal/domination"
	"triumph/game/internal/domination/lessons"
	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/front"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/mapview"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules/board"
)

var keys = append(slices.Clone(mapview.Keys),
	seat.Shortcut{Keys: "E", Does: "Show Europe close up, or go back"}, seat.Shortcut{Keys: "F", Does: "Show the whole world"})

// Front returns the game as the window knows it.
func Front() *front.Front {
	return &front.Front{
		Game: domination.Game{}, Name: "Total Domination", Tagline: "The whole world war in half an hour",
		Credit: "Total Domination, by Wei-Cheng Cheng and PHALANX: their rules, with our reconstructed board and cards",
		Load:   sync.OnceValues(load),
	}
}

func load() (*front.Parts, error) {
	book, err := lessons.Book()
	if err != nil {
		return nil, err
	}
	facts := domination.Board()
	return &front.Parts{
		Atlas: Atlas(false), Book: book, Keys: keys, Lessons: lessons.Course, Pieces: pieces, Means: "Armies and Fleets",
		Area:      func(key string) board.AreaID { return board.AreaID(rules.Find(facts.Areas, key) + 1) },
		NewTable:  func(_ *kit.Env, m *match.Match, links seat.Links) seat.Screen { return New(m, links) },
		NewViewer: func() front.Viewer { return new(viewer) },
	}, nil
}

// pieces shows an Army and a Fleet of each of a seat's powers.
func pieces(b *kit.Builder, r *render.Rect, s match.Seat) {
	for p := range domination.PowersOf(s).All() {
		for t := rules.Fleet; t >= rules.Army; t-- {
			b.Add(piece(rules.UnitOf(rules.Nation(p), t), kit.CutRight(r, 38).Center(), 36))
		}
	}
}

// viewer shows a game's past and its end.
type viewer struct {
	world world
	view  *rules.View
}

func (v *viewer) Show(view match.View, _ []match.Event) { v.view = domination.Unwrap(view) }
func (v *viewer) Look(area string)                      { v.world.Show(area) }

func (v *viewer) BuildMap(b *kit.Builder, r render.Rect) {
	v.world.build(b, r, &scene{s: &v.view.State, units: unitsOf(&v.view.State)})
}

func (v *viewer) BuildHoldings(b *kit.Builder, r render.Rect, side match.Side) {
	p, w := rules.Power(side-1), words.New(v.view.Board)
	section := func(caption, text string) {
		if text != "" {
			b.Label(kit.CutTop(&r, 22), caption, render.SmallBold, render.InkGold)
			b.Paragraph(&r, text, render.Small, render.InkPlain)
		}
	}
	hand := v.view.Hand(p)
	section("Standing", w.AboutPower(&v.view.State, p))
	section("Technologies", w.Techs(v.view.Sides[p].Techs, "and"))
	section("Hand", words.Capital(w.Cards(hand.Held.Cards, v.view.HandSize(p), false)))
}

func (v *viewer) Score(side match.Side) front.Score {
	s, p := &v.view.State, rules.Power(side-1)
	score := s.Score(p)
	return front.Score{
		VP: strconv.Itoa(score.Total()), Tip: words.New(s.Board).AboutPower(s, p),
		Figures: fmt.Sprintf("%s: %d in all", s.Board.Teams[p.Team()].Name, s.Total(p.Team())),
		Parts: []front.Points{
			{Symbol: render.SymbolStar, Name: "Areas", N: score.Stars - score.Lost},
			{Symbol: render.SymbolFlag, Name: "Influence", N: score.Influence},
			{Symbol: render.SymbolFlask, Name: "Technology", N: score.Technology},
			{Symbol: render.SymbolHourglass, Name: "Idle cards", N: score.Spare},
		}[:3+min(score.Spare, 1)],
	}
}

func (v *viewer) Milestone(e match.Event) bool {
	return words.New(domination.Board()).Event(domination.Event(e)).Weight == match.Headline
}
