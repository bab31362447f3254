package table

import (
	"strconv"
	"sync"

	"triumph/game/internal/cataclysm"
	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/front"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/render"
)

// turningPoints is the most that a chronicle tells.
const turningPoints = 10

// A chronicle tells a finished game's turning points, each with the map as it then stood.
type chronicle struct {
	timeline *match.Timeline
	events   []rules.Event
	articles []article
	open     int
	past     viewer
}

func unwrapAll(wrapped []match.Event) []rules.Event {
	events := make([]rules.Event, len(wrapped))
	for i, e := range wrapped {
		events[i] = cataclysm.Event(e)
	}
	return events
}

func endTabs(m *match.Match) []front.Tab {
	story := sync.OnceValue(func() *chronicle {
		c := &chronicle{timeline: m.Timeline(), events: unwrapAll(m.Events(match.Public, 0))}
		if c.articles = weightiest(cataclysm.Board(), c.events, turningPoints); len(c.articles) > 0 {
			c.turnTo(0)
		}
		return c
	})
	return []front.Tab{{Label: "Chronicle", Build: func(b *kit.Builder, r render.Rect) { story().build(b, r) }}}
}

func (c *chronicle) turnTo(i int) {
	index := c.articles[i].index
	c.open = i
	c.past.Show(c.timeline.At(c.timeline.Find(match.Public, index), match.Public).View, nil)
	if e := &c.events[index]; e.Area != rules.NoArea {
		c.past.world.wanted = e.Area
	} else if e.Power != rules.USA {
		c.past.world.wanted = cataclysm.Board().Powers[e.Power].Capital
	}
}

func (c *chronicle) build(b *kit.Builder, r render.Rect) {
	if len(c.articles) == 0 {
		page.NothingHere(b, r, render.SymbolHourglass, "Nothing happened that history remembers.")
		return
	}
	c.buildArticles(b, kit.CutLeft(&r, 400))
	kit.CutLeft(&r, 12)
	c.past.BuildMap(b, r)
}

func (c *chronicle) buildArticles(b *kit.Builder, r render.Rect) {
	const rowHeight, lowestPicture = 23, 48
	b.Panel(r, render.Paper)
	r, b.OnPaper = r.Inset(12), true
	for i, a := range c.articles {
		row := kit.CutTop(&r, rowHeight)
		b.Row(kit.Target{Name: "story/" + strconv.Itoa(i), Label: a.Title, Rect: row, OnClick: func() { c.turnTo(i) }},
			i == c.open)
		kit.CutLeft(&row, 6)
		b.Label(kit.CutLeft(&row, 66), words.Years(a.year), render.Small, render.InkMuted)
		b.Label(row, a.Title, render.Bold, a.Ink)
	}
	open := c.articles[c.open]
	text := kit.CutBottom(&r, kit.ParagraphHeight(open.Text, render.Body, r.W))
	if picture := kit.Centered(r, r.W, min(r.H-2*kit.Gap, r.W/2)); picture.H >= lowestPicture {
		b.Add(render.Picture{Rect: picture, Subject: open.Subject})
	}
	b.Paragraph(&text, open.Text, render.Body, render.InkPlain)
	b.OnPaper = false
}

// warMarks places each war's start on the end screen's charts, by how far through its turn it came.
func warMarks(m *match.Match) (marks []page.Mark) {
	w, year, crises := words.New(cataclysm.Board()), cataclysm.Board().Setup.Years[0], 0
	for _, e := range unwrapAll(m.Events(match.Public, 0)) {
		switch e.Kind {
		case rules.TurnBegan:
			year, crises = e.N, 0
		case rules.CrisisRolled:
			crises++
		case rules.WarBegan:
			marks = append(marks, page.Mark{
				Year: float64(year) + float64(crises)/2, Side: cataclysm.SideOf(e.Power.Ideology()),
				Text: words.Years(year) + "\n" + w.Event(e).Text,
			})
		}
	}
	return marks
}
