package table

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"triumph/game/internal/cataclysm"
	"triumph/game/internal/cataclysm/lessons"
	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/front"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/mapview"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules/board"
)

var keys = append(slices.Clone(mapview.Keys),
	seat.Shortcut{Keys: "E, R, F", Does: "Europe; the Pacific; the whole world"},
	seat.Shortcut{Keys: "I, O, G", Does: "Overlays: interests; supply; range"})

// Front returns the game as the window knows it.
func Front() *front.Front {
	return &front.Front{
		Game: cataclysm.Game{}, Name: "Cataclysm", Tagline: "Three ideologies, from 1933",
		Credit: "Cataclysm, by Scott Muldoon, William Terdoslavich and GMT Games: " +
			"their systems, with half the rules and nearly all figures ours",
		Load: sync.OnceValues(load),
	}
}

func load() (*front.Parts, error) {
	book, err := lessons.Book()
	if err != nil {
		return nil, err
	}
	return &front.Parts{
		Atlas: atlas(), Book: book, Keys: keys, Lessons: lessons.Course, Pieces: pieces, Means: "Resources",
		Tabs: endTabs, Wars: warMarks,
		Area:      func(key string) board.AreaID { return board.AreaID(cataclysm.Board().Area(key)) },
		NewTable:  func(_ *kit.Env, m *match.Match, links seat.Links) seat.Screen { return New(m, links) },
		NewViewer: func() front.Viewer { return &viewer{world: world{theater: wholeWorld}} },
	}, nil
}

// pieces shows a flag of each of a seat's powers.
func pieces(b *kit.Builder, r *render.Rect, s match.Seat) {
	for _, p := range slices.Backward(slices.Collect(rules.Ideology(s.First()).Powers().All())) {
		b.Add(emblem(p, kit.CutRight(r, 34).Center(), 30))
	}
}

// viewer shows a game's past and its end.
type viewer struct {
	world world
	shown position
}

func (v *viewer) Show(view match.View, _ []match.Event) { v.shown = positionOf(cataclysm.Unwrap(view)) }
func (v *viewer) Look(area string)                      { v.world.wanted = cataclysm.Board().Area(area) }

func (v *viewer) BuildMap(b *kit.Builder, r render.Rect) {
	v.world.build(b, r, &scene{position: &v.shown, units: v.shown.units})
	b.ButtonsLeft(new(toolsRow(r)), v.world.theaterButtons()...)
}

func (v *viewer) BuildHoldings(b *kit.Builder, r render.Rect, side match.Side) {
	s := &v.shown.State
	w := words.New(s.Board)
	for p := range rules.Ideology(side).Powers().All() {
		card, standing := &s.Powers[p], "Surrendered."
		if !card.Surrendered {
			standing = fmt.Sprintf("%s, %s, with %s.", words.Title(card.Commitment), card.Stability,
				english.Count(s.InPlay(p), "counter"))
		}
		if card.Enemies != 0 {
			standing += " At war with " + w.Powers(card.Enemies) + "."
		}
		head := kit.CutTop(&r, 22)
		b.Tip("holdings/"+p.String(), head, w.AboutPoints(s, p))
		b.Label(head, words.Short(p), render.SmallBold, inkOf(p))
		b.Paragraph(&r, standing, render.Small, render.InkPlain)
	}
}

func (v *viewer) Score(side match.Side) front.Score {
	s, i := &v.shown.State, rules.Ideology(side)
	score := front.Score{VP: words.Number(s.Score(i))}
	var figures, tips []string
	for p := range i.Powers().All() {
		figures = append(figures, words.Short(p)+" "+words.Number(s.Points(p)))
		tips = append(tips, words.New(s.Board).AboutPoints(s, p))
		score.Parts = append(score.Parts, front.Points{Symbol: render.SymbolFlag, Name: words.Short(p), N: s.Points(p)})
	}
	score.Figures, score.Tip = strings.Join(figures, "  "), strings.Join(tips, "\n")
	return score
}

func (v *viewer) Milestone(e match.Event) bool {
	return slices.Contains([]rules.Kind{rules.WarBegan, rules.Surrendered, rules.PeaceMade}, cataclysm.Event(e).Kind)
}
