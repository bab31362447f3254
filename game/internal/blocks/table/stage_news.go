package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"triumph/game/internal/blocks/odds"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// newsFade is how long a headline or a front page takes to appear, and to go.
const newsFade = 180 * time.Millisecond

// SubjectOf returns the picture that goes with a story.
func SubjectOf(story words.Story) render.Subject {
	if story.Naval {
		return render.Battlefleet
	}
	return map[words.Topic]render.Subject{
		words.Alignment: render.Treaty, words.Invention: render.Laboratory, words.BigBattle: render.Offensive,
		words.Aggression: render.Offensive, words.Conquest: render.WhiteFlag, words.AtomicStage: render.Laboratory,
		words.Liberation: render.Laurels, words.USAEntry: render.Convoys, words.CapitalFalls: render.BurningCity,
		words.Surrender: render.WhiteFlag, words.Declaration: render.Offensive, words.Victory: render.Laurels,
		words.Uprising: render.Uprising, words.BaseFalls: render.Landing, words.Incursion: render.BurningCity,
		words.AirRaid: render.AirRaid,
	}[story.Topic]
}

// buildNews shows the beat's headline or front page. A click ends it, and a pointer moving on it keeps it.
func (s *stage) buildNews(room render.Rect) {
	b, e := s.b, s.beat()
	shown := b.Now() - s.since
	fade := max(0, 1-float64(min(shown, s.duration(e)-shown))/float64(newsFade))
	b.Add(render.Dim{Rect: room, Fade: 0.3 + 0.7*fade})
	var sheet render.Rect
	if story, ok := s.words.Story(e); ok {
		sheet = b.Headline(room, kit.Headline{
			Kicker: "Extra · " + words.When(story.Date), Title: story.Title, Text: story.Text,
			Subject: SubjectOf(story), Ink: render.FactionInk(story.Faction),
		}, fade)
	} else {
		sheet = s.buildFrontPage(room, e.Date.Year, fade)
	}
	dismiss := func() { s.since, s.part = b.Now()-s.duration(e), 1 }
	b.Target(kit.Target{Name: "headline", Rect: room.Union(sheet), Solid: true, OnClick: dismiss})
	if b.Pointer() != s.pointer && sheet.Contains(b.Pointer()) && shown > newsFade {
		s.since = b.Now() - newsFade
	}
	s.pointer = b.Pointer()
}

// reopenFrontPage shows this year's front page until the next click.
func (s *stage) reopenFrontPage() {
	shut := s.seat.Shut
	s.seat.Open(func() {
		s.b.Add(render.Dim{Rect: s.b.Bounds()})
		s.b.Modal(shut)
		s.b.Key(kit.Escape, shut)
		s.b.Key(kit.Enter, shut)
		s.buildFrontPage(s.b.Bounds(), s.shown().Date().Year, 0)
	})
}

// page sets type on paper that may be fading.
type page struct {
	b    *kit.Builder
	fade float64
}

func (p page) text(r *render.Rect, text string, style render.Style, ink render.Ink, align render.Align) {
	t := render.Text{Box: *r, Text: text, Style: style, Ink: ink, Align: align, OnPaper: true, Fade: p.fade}
	lines, height := t.Lines()
	p.b.Add(lines...)
	kit.CutTop(r, height)
}

func (p page) rule(r render.Rect) { p.b.Add(render.Box{Rect: r, OnPaper: true, Fade: p.fade}) }

// buildFrontPage shows last year's news, and how the powers stand. All of it is public but one's own score.
func (s *stage) buildFrontPage(room render.Rect, year int, fade float64) render.Rect {
	const width, height, margin, briefs = 780, 430, 22, 250
	p := page{s.b, fade}
	sheet := kit.Within(kit.Centered(room, width, height), s.b.Bounds())
	s.b.Add(render.Panel{Rect: sheet, Surface: render.Paper, Fade: fade})
	s.b.ClickToGoOn(sheet, fade)
	r := render.R(sheet.X+margin, sheet.Y+12, sheet.W-2*margin, sheet.H-12-margin)
	p.text(&r, s.words.Newspaper(), render.Display, render.InkPlain, render.Center)
	p.rule(kit.CutTop(&r, 3))
	kit.CutTop(&r, 3)
	p.text(new(r), "NEW YEAR "+strconv.Itoa(year), render.Caption, render.InkPlain, render.Left)
	left := strings.ToUpper(words.Count(s.view.LastYear()-year+1, "year") + " to play")
	p.text(&r, left, render.Caption, render.InkPlain, render.Right)
	kit.CutTop(&r, 3)
	p.rule(kit.CutTop(&r, 1))
	kit.CutTop(&r, kit.Gap)

	atWar := slices.ContainsFunc(s.factions, func(f board.Faction) bool {
		return s.view.Faction(f.ID).Enemies != 0
	})
	stories := s.words.FrontPage(s.events(), year, atWar)
	column := kit.CutRight(&r, briefs)
	p.rule(kit.Centered(kit.CutRight(&r, 29), 1, r.H))
	p.lead(r, stories[0], atWar)
	s.buildStandings(p, kit.CutBottom(&column, 112))
	for _, story := range stories[1:] {
		if kit.ParagraphHeight(story.Title, render.ProseBold, column.W)+panelLine > column.H {
			break
		}
		p.text(&column, strings.ToUpper(words.When(story.Date)), render.Caption, render.FactionInk(story.Faction),
			render.Left)
		p.text(&column, story.Title, render.ProseBold, render.InkPlain, render.Left)
		kit.CutTop(&column, 10)
	}
	for _, brief := range [][2]string{{"THE YEAR AHEAD", s.yearAhead()}, {"PEACE DIVIDENDS", s.dividends(year)}} {
		if kit.ParagraphHeight(brief[1], render.Prose, column.W)+panelLine <= column.H {
			p.text(&column, brief[0], render.Caption, render.InkMuted, render.Left)
			p.text(&column, brief[1], render.Prose, render.InkPlain, render.Left)
			kit.CutTop(&column, 10)
		}
	}
	return sheet
}

func (s *stage) yearAhead() string {
	var order []string
	for _, f := range s.view.TurnOrder() {
		order = append(order, s.words.Faction(f))
	}
	return fmt.Sprintf("%s builds and governs first, then %s.", words.Capital(order[0]), words.List(order[1:]))
}

func (s *stage) dividends(year int) string {
	var drew board.FactionSet
	for _, e := range s.events() {
		if e.Kind == rules.DividendDrawn && e.Date.Year == year {
			drew.Add(e.Faction)
		}
	}
	switch drew.Len() {
	case 0:
		return "Nobody has earned one."
	case len(s.factions):
		return "Every power draws one."
	}
	return "Drawn by " + s.words.Factions(drew) + "."
}

func (p page) lead(r render.Rect, story words.Story, atWar bool) {
	subject := SubjectOf(story)
	if story.Topic == words.Quiet && atWar {
		subject = render.Offensive
	}
	p.text(&r, story.Title, render.Title, render.InkPlain, render.Left)
	kit.CutTop(&r, 4)
	text := kit.CutBottom(&r, kit.ParagraphHeight(story.Text, render.Prose, r.W))
	kit.CutBottom(&r, kit.Gap)
	p.b.Add(render.Picture{Rect: r, Subject: subject, Fade: p.fade})
	p.text(&text, story.Text, render.Prose, render.InkPlain, render.Left)
}

// buildStandings lists the powers in this year's turn order.
func (s *stage) buildStandings(p page, r render.Rect) {
	row := func(name, production, score string, style render.Style, ink render.Ink) {
		line := kit.CutTop(&r, style.LineHeight()+4)
		p.text(new(kit.CutRight(&line, 62)), score, style, render.InkPlain, render.Right)
		p.text(new(kit.CutRight(&line, 70)), production, style, render.InkPlain, render.Right)
		p.text(&line, style.Shorten(name, line.W), style, ink, render.Left)
	}
	p.rule(kit.CutTop(&r, 2))
	kit.CutTop(&r, kit.Gap)
	row("In turn order", "Production", "Likely VP", render.Small, render.InkPlain)
	for _, f := range s.view.TurnOrder() {
		production, score := s.view.Faction(f).Production, odds.LikelyScore(s.view, f).Likely
		row(s.sideAndPlayer(f), strconv.Itoa(production), strconv.Itoa(score), render.ProseBold, render.FactionInk(f))
	}
}
