// Package screens puts the block games in the window: it joins the table, the
// rule book and the lessons, and has their part of the menus.
package screens

import (
	"io/fs"
	"slices"
	"sync"

	"triumph/assets"
	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/challenges"
	"triumph/game/internal/blocks/lessons"
	"triumph/game/internal/blocks/table"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/game/internal/teach"
	"triumph/game/internal/ui/front"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

var europe = &front.Front{
	Game: blocks.Europe(), Name: "Europe", Tagline: "Three powers contend for Europe, 1936 to 1945",
	Credit:     "Triumph & Tragedy, designed by Craig Besinque and published by GMT Games",
	Challenges: challenges.Of(blocks.Europe()),
	Load: sync.OnceValues(func() (*front.Parts, error) {
		return load(blocks.Europe(), assets.Europe(), assets.Book(), assets.Lessons())
	}),
}

var pacific = &front.Front{
	Game: blocks.Pacific(), Name: "Pacific", Tagline: "Three powers contend for Asia, 1936 to 1945",
	Credit:     "Conquest & Consequence, designed by Craig Besinque and published by GMT Games",
	Challenges: challenges.Of(blocks.Pacific()),
	Load: sync.OnceValues(func() (*front.Parts, error) {
		// Sub fails only on a malformed name.
		book, _ := fs.Sub(assets.Pacific(), "book")
		course, _ := fs.Sub(assets.Pacific(), "lessons")
		return load(blocks.Pacific(), assets.Pacific(), book, course)
	}),
}

// Pacific returns the game of Conquest & Consequence.
func Pacific() *front.Front { return pacific }

// Europe returns the game of Triumph & Tragedy.
func Europe() *front.Front { return europe }

func load(g *blocks.Game, data, book, course fs.FS) (p *front.Parts, err error) {
	p = &front.Parts{
		Area: g.Board().AreaID, NewTable: newTable, NewViewer: func() front.Viewer { return &viewer{} },
		Keys: table.Keys, Tabs: tabs, Wars: wars, Pieces: pieces, Goal: rules.PointsToWin, Debrief: newDebrief,
		Lessons: func() (*teach.Course, error) { return teach.Load(course, lessons.Subject(g)) },
		Tools: []front.Tool{
			{Label: "Battle calculator", Icon: render.SymbolDie, Open: func() kit.Screen { return newCalculator() }},
		},
	}
	if p.Atlas, err = render.LoadAtlas(data, g.Board()); err != nil {
		return nil, err
	}
	p.Book, err = lessons.Book(book, g.Board())
	return p, err
}

func newTable(env *kit.Env, m *match.Match, links seat.Links) seat.Screen {
	own := table.Links{Links: links, Calculator: func() { env.Push(newCalculator()) }}
	own.Odds = func(study table.Study) { env.Push(calculatorFor(study)) }
	if links.History != nil {
		own.Dice = func() { env.Push(diceOf(m)) }
	}
	return table.NewTable(m, own)
}

func diceOf(m *match.Match) diceScreen {
	factions := blocks.Factions(blocks.Unwrap(m.View(match.Public)))
	return diceScreen{factions, countDice(blocks.Events(m.Events(match.Public, 0)))}
}

func tabs(m *match.Match) []front.Tab {
	story := sync.OnceValue(func() *chronicle { return newChronicle(m) })
	return []front.Tab{
		{Label: "Chronicle", Build: func(b *kit.Builder, r render.Rect) { story().build(b, r) }},
		{Label: "Dice", Build: diceOf(m).table},
	}
}

// wars places each declaration within its year, by its season.
func wars(m *match.Match) (marks []page.Mark) {
	w := words.New(blocks.Unwrap(m.View(match.Public)).Board())
	for _, e := range blocks.Events(m.Events(match.Public, 0)) {
		if story, _ := w.Story(e); story.Topic == words.Declaration {
			year := float64(e.Date.Year) + float64(e.Date.Phase.Season())/5
			marks = append(marks, page.Mark{Year: year, Side: match.Side(e.Faction), Text: words.When(e.Date) + "\n" + story.Title})
		}
	}
	return marks
}

// pieces shows an infantry block of each of a seat's nationalities.
func pieces(b *kit.Builder, r *render.Rect, s match.Seat) {
	for _, p := range slices.Backward(b.Board.Powers()) {
		if p.Faction != board.Neutral && s.Plays(match.Side(p.Faction)) {
			cell := kit.CutRight(r, 36)
			b.Add(render.Block{At: cell.Center(), Size: 30, Power: p.ID, Type: board.Infantry, CV: p.Max(board.Infantry)})
			b.Tip("blocks/"+p.Key, cell, words.New(b.Board).Adjective(p.ID)+" blocks")
		}
	}
}
