package screens

import (
	"math"
	"slices"
	"strconv"
	"time"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/table"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
)

// lapseStep is how long the time-lapse rests on each season.
const lapseStep = 650 * time.Millisecond

// chronicle tells a finished game: its turning points, its losses, and a time-lapse of the map.
type chronicle struct {
	timeline *match.Timeline
	stories  []words.Story
	tolls    []words.Toll // for each faction
	stops    []int        // the events at which the time-lapse rests

	stop    int
	view    *rules.View // at that stop
	playing bool
	due     time.Duration
	board   table.BoardView
}

func newChronicle(m *match.Match) *chronicle {
	end, events := blocks.Unwrap(m.View(match.Referee)), blocks.Events(m.Events(match.Public, 0))
	c := &chronicle{timeline: m.Timeline(), stories: words.Chronicle(end, events), playing: true}
	for i, e := range events {
		if e.Kind == rules.PhaseBegan && e.Date.Phase >= rules.SpringPhase && e.Date.Phase != rules.WinterPhase {
			c.stops = append(c.stops, i)
		}
	}
	for _, story := range c.stories {
		c.stops = append(c.stops, story.Index)
	}
	slices.Sort(c.stops)
	c.stops = slices.Compact(c.stops)
	for _, f := range blocks.Factions(end) {
		c.tolls = append(c.tolls, words.TollOf(f.ID, events))
	}
	c.board.Bare = true
	c.goTo(0)
	return c
}

func (c *chronicle) goTo(stop int) {
	if c.view == nil || stop != c.stop {
		after := c.timeline.Find(match.Public, c.stops[stop])
		c.stop, c.view = stop, blocks.Unwrap(c.timeline.At(after, match.Referee).View)
	}
}

// run moves the time-lapse on. It lingers on a turning point, and stops at the end.
func (c *chronicle) run(b *kit.Builder) {
	if !c.playing {
		return
	}
	if b.Now() >= c.due {
		if c.due != 0 {
			c.goTo(min(c.stop+1, len(c.stops)-1))
		}
		c.due = b.Now() + lapseStep
		if c.stories[c.current()].Index == c.stops[c.stop] {
			c.due += 2 * lapseStep
		}
	}
	c.playing = c.stop < len(c.stops)-1
	b.WakeIn(c.due - b.Now())
}

// current returns the latest turning point that the time-lapse has reached, or the first.
func (c *chronicle) current() (latest int) {
	for i, story := range c.stories {
		if story.Index <= c.stops[c.stop] {
			latest = i
		}
	}
	return latest
}

func (c *chronicle) build(b *kit.Builder, r render.Rect) {
	c.run(b)
	const stories, tolls, leastTolls = 470, 44, 660
	narrow := r.W-stories < leastTolls
	if narrow {
		c.buildTolls(b, kit.CutBottom(&r, tolls))
		kit.CutBottom(&r, kit.Gap)
	}
	c.buildStories(b, kit.CutLeft(&r, stories))
	kit.CutLeft(&r, 12)
	if !narrow {
		c.buildTolls(b, kit.CutBottom(&r, tolls))
	}
	c.buildControls(b, kit.CutBottom(&r, 40))
	c.board.Build(b, r, c.view)
}

func (c *chronicle) buildStories(b *kit.Builder, r render.Rect) {
	const date, textLines, leastRow = 118, 3, 21
	b.Panel(r, render.Paper)
	b.OnPaper = true
	defer func() { b.OnPaper = false }()
	r = r.Inset(14)
	now := c.current()
	text := kit.CutBottom(&r, min(textLines*render.Prose.LineHeight(), r.H-leastRow*float64(len(c.stories))))
	height := math.Floor(max(leastRow, min(30, (r.H-110)/float64(len(c.stories)))))
	for i, story := range c.stories {
		row := kit.CutTop(&r, height)
		b.Row(kit.Target{Name: "story/" + strconv.Itoa(i), Label: story.Title, Rect: row, OnClick: func() {
			c.playing = false
			c.goTo(slices.Index(c.stops, story.Index))
		}}, i == now)
		kit.CutLeft(&row, 6)
		b.Label(kit.CutLeft(&row, date), words.When(story.Date), render.Small, render.InkMuted)
		style := render.ProseBold
		if style.Width(story.Title) > row.W {
			style = render.SmallBold
		}
		b.Label(row, story.Title, style, render.FactionInk(story.Faction))
	}
	picture := render.R(r.X, r.Y+kit.Gap, r.W, r.H-2*kit.Gap)
	if picture.H > 2*leastRow {
		b.Add(render.Picture{Rect: picture, Subject: table.SubjectOf(c.stories[now])})
	}
	style := render.Prose
	if kit.ParagraphHeight(c.stories[now].Text, style, text.W) > text.H {
		style = render.Small
	}
	b.Paragraph(&text, c.stories[now].Text, style, render.InkPlain)
}

func (c *chronicle) buildControls(b *kit.Builder, r render.Rect) {
	r = kit.Centered(r, r.W, 28)
	play := kit.Button{Name: "time-lapse", Icon: render.SymbolPlay, Key: kit.Space, Tip: "Play or pause the time-lapse",
		OnClick: func() {
			if c.playing, c.due = !c.playing, 0; c.stop == len(c.stops)-1 {
				c.goTo(0)
			}
		}}
	if c.playing {
		play.Icon = render.SymbolPause
	}
	b.Button(kit.CutLeft(&r, 36), play)
	kit.CutLeft(&r, 12)
	b.Label(kit.CutLeft(&r, 160), words.When(c.view.Date()), render.Heading, render.InkGold)
	last := float64(max(1, len(c.stops)-1))
	b.Slider(r, kit.Slider{Name: "time-lapse/date", Value: float64(c.stop) / last, OnChange: func(value float64) {
		c.playing = false
		c.goTo(min(len(c.stops)-1, int(math.Round(value*last))))
	}})
}

func (c *chronicle) buildTolls(b *kit.Builder, r render.Rect) {
	factions := blocks.Factions(c.view)
	for i, cell := range kit.Columns(r, len(factions), kit.Gap) {
		f := factions[i].ID
		b.Add(render.Panel{Rect: cell, Surface: render.Plate, Accent: render.FactionInk(f)})
		cell = cell.Inset(5)
		b.Add(render.Marker{At: kit.CutLeft(&cell, 40).Center(), Size: 26, Kind: render.MarkerEmblem, Faction: f})
		b.Label(kit.CutTop(&cell, cell.H/2), c.tolls[i].Record(), render.SmallBold, render.FactionInk(f))
		b.Label(cell, c.tolls[i].Losses(), render.Small, render.InkPlain)
	}
}
