package menus

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/front"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/render"
)

// resultScreen ends a game: who won and why, with everything revealed.
type resultScreen struct {
	*Menus
	info   *match.Info
	result match.Result
	years  []match.Year
	viewer front.Viewer
	wars   []page.Mark
	tabs   []front.Tab
	tab    int
}

func (m *Menus) resultScreen() *resultScreen {
	s := &resultScreen{
		Menus: m, info: m.match.Info(), result: m.match.Status().Result, years: m.match.Years(), viewer: m.game.NewViewer(),
	}
	s.viewer.Show(m.match.View(match.Referee), nil)
	s.tabs = []front.Tab{
		{Label: "Result", Build: s.buildSummary}, {Label: "The board", Build: s.viewer.BuildMap},
		{Label: "Secrets", Build: s.buildSecrets},
	}
	if s.info.NoSecrets {
		s.tabs[2].Label = "The powers"
	}
	if m.game.Wars != nil {
		s.wars = m.game.Wars(m.match)
	}
	if m.game.Tabs != nil {
		s.tabs = append(s.tabs, m.game.Tabs(m.match)...)
	}
	return s
}

func (s *resultScreen) Build(b *kit.Builder) {
	r := page.Sheet(b, 1400, 900)
	s.buildBanner(b, &r)
	foot := kit.CutBottom(&r, page.MainHeight)
	kit.CutBottom(&r, 12)
	var labels []string
	for _, tab := range s.tabs {
		labels = append(labels, tab.Label)
	}
	row := kit.Centered(kit.CutTop(&r, 32), min(r.W, 140*float64(len(labels))), 32)
	b.Tabs("result", row, labels, s.tab, func(i int) { s.tab = i })
	kit.CutTop(&r, 12)
	s.tabs[s.tab].Build(b, r)

	page.MainButton(b, &foot, kit.Button{Label: "Main menu", OnClick: s.leave})
	foot = page.Middle(foot, kit.ControlHeight)
	b.ButtonsRight(&foot,
		kit.Button{Label: "Back to the table", Key: kit.Escape, OnClick: b.Pop},
		kit.Button{Label: "New game", OnClick: func() { s.leave(); s.showNewGame() }},
		kit.Button{Label: "Look back over the game", Icon: render.SymbolHourglass, OnClick: func() { s.showHistory(match.Referee) }})
	if s.game.Debrief != nil {
		b.ButtonsRight(&foot, kit.Button{
			Label: "Debrief", Icon: render.SymbolHint, OnClick: s.showDebrief,
			Tip: "How the chances went, and the decisions that cost you most.",
		})
	}
	takeBacks := "no take-backs"
	if n := s.match.TakeBacks(); n > 0 {
		takeBacks = english.Count(n, "take-back")
	}
	about := fmt.Sprintf("%s · seed %d · %s", s.match.Title(), s.match.Setup().Seed, takeBacks)
	fitted(b, page.Middle(foot, 20), about, render.InkMuted)
}

const lost = "You lose"

// people returns the sides that people played.
func (s *resultScreen) people() (sides match.Seat) {
	for _, at := range s.match.Seats() {
		if s.match.Player(at).Kind == match.Human {
			sides |= at
		}
	}
	return sides
}

// verdict tells the people at the screen how they fared. With none, it is empty.
func (s *resultScreen) verdict() string {
	var people, winners []string
	for _, at := range s.match.Seats() {
		if player := s.match.Player(at); player.Kind == match.Human {
			name := cmp.Or(player.Name, s.info.SeatName(at))
			if people = append(people, name); at&s.result.Winners != 0 {
				winners = append(winners, name)
			}
		}
	}
	switch {
	case people == nil || s.result.Winners == match.Public:
		return ""
	case winners == nil:
		return lost
	case len(winners) == len(people):
		return "You win"
	}
	return "You win, " + english.List(winners)
}

func (s *resultScreen) buildBanner(b *kit.Builder, r *render.Rect) {
	title, spans := s.result.Title, []kit.Span{}
	if verdict := s.verdict(); verdict != "" {
		title, spans = verdict, append(spans, kit.Span{Text: title + ". ", Style: render.Heading, Ink: render.InkGold})
	}
	height, style := 58.0, render.Display
	if r.H < 600 {
		height, style = 36, render.Title
	}
	line, emblem := kit.CutTop(r, height), height-2
	sides := s.result.Winners
	if title == lost {
		sides = s.people()
	}
	emblems := float64(sides.Len()) * (emblem*5/4 + 2)
	if style.Width(title)+emblems > line.W {
		style = render.Title
	}
	whole := line
	line = kit.Centered(line, min(line.W, math.Ceil(style.Width(title))+emblems), line.H)
	if width := min(280, line.X-whole.X-2*kit.Pad); width > 2*height {
		subject := render.Laurels
		if title == lost {
			subject = render.WhiteFlag
		}
		b.Add(render.Picture{Rect: kit.CutLeft(&whole, width), Subject: subject},
			render.Picture{Rect: kit.CutRight(&whole, width), Subject: subject})
	}
	for side := range sides.Sides() {
		page.Emblem(b, &line, side, emblem)
	}
	b.Label(line, title, style, render.InkGold)
	if len(s.result.Lines) > 0 {
		spans = append(spans, kit.Span{Text: english.Capital(s.result.Lines[0]) + "  ", Style: render.Flourish})
	}
	if rule := s.result.Rule; rule != "" {
		spans = append(spans, kit.Span{Text: "Rule " + rule, Style: render.Small, OnClick: func() { s.showBook(rule) }})
	}
	why := kit.Wrap(r.W, spans...)
	room := kit.Centered(kit.CutTop(r, why.Height+height/4), why.Width, why.Height)
	b.Wrapped("why", &room, why)
}

func (s *resultScreen) buildSummary(b *kit.Builder, r render.Rect) {
	height := 66 + 20*float64(max(5, len(s.viewer.Score(1).Parts)))
	for i, column := range kit.Columns(kit.CutTop(&r, height), len(sidesInPlay(s.match)), 12) {
		s.buildScore(b, column, match.Side(i+1))
	}
	kit.CutTop(&r, 12)
	chart := page.Chart{Sides: sidesInPlay(s.match), Wars: s.wars}
	for _, y := range s.years {
		chart.Years = append(chart.Years, y.Year)
	}
	halves := kit.Columns(r, 2, 12)
	chart.Title, chart.Goal = "Victory points", s.game.Goal
	chart.Value = func(i int, side match.Side) int { return s.years[i].Sides[side].VP }
	chart.Build(b, halves[0])
	chart.Title, chart.Goal = cmp.Or(s.game.Means, "Production"), 0
	chart.Value = func(i int, side match.Side) int { return s.years[i].Sides[side].Production }
	chart.Build(b, halves[1])
}

// buildPlate begins a side's column, and returns the room beside its name and under it.
func (s *resultScreen) buildPlate(b *kit.Builder, r render.Rect, side match.Side) (beside, under render.Rect) {
	b.Add(render.Panel{Rect: r, Surface: render.Plate})
	if s.result.Winners.Plays(side) {
		b.Add(render.Box{Rect: r, Ink: render.InkGold, Radius: 4, Stroke: 1.5})
	}
	r = render.R(r.X+14, r.Y+10, r.W-28, r.H-20)
	head := kit.CutTop(&r, 42)
	page.Emblem(b, &head, side, 38)
	name, player := s.info.Side(side).Name, ""
	if at := s.match.SeatOf(side); at != match.Public {
		player = playerName(s.match.Player(at))
	}
	beside = kit.CutTop(&head, 26)
	b.Label(kit.CutLeft(&beside, math.Ceil(render.Heading.Width(name))), name, render.Heading, page.Ink(side))
	b.Label(head, player, render.Small, render.InkMuted)
	kit.CutTop(&r, 6)
	return beside, r
}

func (s *resultScreen) buildScore(b *kit.Builder, r render.Rect, side match.Side) {
	score := s.viewer.Score(side)
	total, r := s.buildPlate(b, r, side)
	text, style, ink := score.VP+" VP", render.Title, render.InkPlain
	if style.Width(text)+kit.Gap > total.W {
		style = render.Heading
	}
	total = kit.Centered(total, total.W, style.LineHeight())
	if s.result.Winners.Plays(side) {
		ink = render.InkGold
		if room := total.W - style.Width(text); room >= 28 {
			b.Add(render.Icon{Rect: render.R(total.X+room-28, total.Center().Y-11, 22, 22), Symbol: render.SymbolStar, Ink: ink})
		}
	}
	b.Aligned(total, text, style, ink, render.Right)
	for _, part := range score.Parts {
		row, ink := kit.CutTop(&r, 20), render.InkPlain
		if part.N == 0 {
			ink = render.InkMuted
		}
		b.Add(render.Icon{Rect: kit.Centered(kit.CutLeft(&row, 38), 15, 15), Symbol: part.Symbol, Ink: render.InkMuted})
		kit.CutLeft(&row, 11)
		b.Aligned(kit.CutRight(&row, 32), strconv.Itoa(part.N), render.Bold, ink, render.Right)
		b.Label(row, part.Name, render.Body, ink)
	}
}

func (s *resultScreen) buildSecrets(b *kit.Builder, r render.Rect) {
	for i, column := range kit.Columns(r, len(sidesInPlay(s.match)), 12) {
		_, under := s.buildPlate(b, column, match.Side(i+1))
		s.viewer.BuildHoldings(b, under, match.Side(i+1))
	}
}

// sidesInPlay lists a match's sides, less any at the end of the list that nobody plays.
func sidesInPlay(m *match.Match) match.Items {
	sides := m.Info().Sides
	for len(sides) > 1 && m.SeatOf(match.Side(len(sides))) == match.Public {
		sides = sides[:len(sides)-1]
	}
	return sides
}

func (s *resultScreen) showDebrief() {
	led := 0
	if s.openSchool() {
		led = s.game.school.Guided.Led(s.match)
	}
	s.env.Push(s.game.Debrief(s.env, s.match, led, s.Play))
}
