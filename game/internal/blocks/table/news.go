package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	lineGap = seat.LineGap
	// maxArrows is how many of the rivals' latest moves are drawn.
	maxArrows = 30
)

// news is what has happened since the seat on show last acted.
type news struct {
	reports []words.Tip
	moves   []rules.Event
}

func (t *Table) gatherNews() *news {
	viewer, events, from := t.view.Seat(), t.events(), t.seat.Caught()
	if t.stage.battle.area != 0 { // the battle board tells its own story
		events = events[:max(from, len(events)-len(sinceBattleBegan(events)))]
	}
	n := &news{reports: t.words.News(events, from, viewer)}
	for _, report := range n.reports {
		if report.Rule == rules.DiplomacyResolved.Rule() && viewer != rules.Public {
			ownFirst(report.Lines, t.words.Faction(t.own()))
		}
	}
	for _, e := range events[from:] {
		if shows[e.Kind].motion == sliding && !viewer.Plays(e.Faction) {
			n.moves = append(n.moves, e)
		}
	}
	n.moves = n.moves[max(0, len(n.moves)-maxArrows):]
	return n
}

// ownFirst brings the lines that name a faction to the front.
func ownFirst(lines []string, name string) {
	rank := func(line string) int {
		if strings.Contains(line, name) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(lines, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
}

func (t *Table) newsBox() seat.Box {
	n := t.choice.news
	if n == nil {
		return seat.Box{}
	}
	box := seat.Box{Name: "news", Spans: t.reportSpans(n.reports), Close: func() {
		*n = news{}
		t.seat.PutNewsAway()
	}}
	var areas []board.AreaID
	for _, e := range n.moves {
		areas = append(areas, e.Area)
	}
	camera := t.boardView.aim()
	unseen := func(id board.AreaID) bool { return !camera.View.Contains(camera.ToScreen(t.b.Atlas.Place(id).Blocks)) }
	if slices.ContainsFunc(areas, unseen) {
		box.Buttons = []kit.Button{{
			Name: "news/show", Label: "Show the moves", Icon: render.SymbolEye,
			OnClick: func() { t.boardView.framing = framing{areas: areas} },
		}}
	}
	return box
}

func (t *Table) reportSpans(reports []words.Tip) (spans []kit.Span) {
	for _, report := range reports {
		title := t.cited(words.Sentence{Text: report.Title, Rule: report.Rule}, render.SmallBold, render.InkGold)
		if spans != nil {
			title[0].Text, title[0].Above = "\n"+report.Title, kit.Gap
		}
		spans = append(spans, title...)
		for _, line := range report.Lines {
			spans = append(spans, kit.Span{Text: "\n" + t.match.Signed(line), Style: render.Small, Above: lineGap})
		}
	}
	return spans
}

// chitLines says what a faction's peace dividends are worth, if it is the viewer's and they were drawn in this game.
func (t *Table) chitLines(f board.FactionID) []string {
	var worth []string
	for _, e := range t.events() {
		if e.Kind == rules.DividendDrawn && e.Faction == f && t.view.Seat().Plays(f) {
			worth = append(worth, strconv.Itoa(e.Value))
		}
	}
	if worth == nil {
		return nil
	}
	return []string{"The dividends that you drew are worth " + words.List(worth) + " VP."}
}
