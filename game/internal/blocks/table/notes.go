package table

import (
	"cmp"
	"slices"
	"strings"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// notes are the guide's words, the hint and the news.
type notes struct {
	*Table
	scrolls map[string]*kit.Scroll // by the note's name
}

const (
	noteWidth = 330
	lineGap   = 3 // between sentences that each start a line
	// maxArrows is how many of the rivals' latest moves are drawn.
	maxArrows = 30
)

// news is what has happened since the seat on show last acted.
type news struct {
	reports []words.Tip
	moves   []rules.Event
}

func finds(e rules.Event, seat rules.Seat) bool {
	return seat.Plays(e.Faction) && (e.Kind >= rules.SpySawBlock && e.Kind <= rules.CardStolen)
}

func (ns *notes) gatherNews() *news {
	seat, events := ns.view.Seat(), ns.events()
	m, n := ns.memory(seat), &news{}
	for _, e := range events[min(m.searched, len(events)):] {
		if finds(e, seat) {
			m.found = append(m.found, e)
		}
	}
	m.searched = len(events)
	if ns.stage.battle.area != 0 { // the battle board tells its own story
		return n
	}
	missed := slices.DeleteFunc(slices.Clone(events[m.caught:]), func(e rules.Event) bool { return finds(e, seat) })
	n.reports = ns.words.Reports(missed)
	// A declaration comes before the battles that it began.
	war := slices.IndexFunc(n.reports, func(r words.Tip) bool { return r.Rule == words.WarRule })
	n.reports = slices.Insert(n.reports, war+1, ns.battleReport(events, m.caught)...)
	theirs := func(line string) float64 { return count(!strings.Contains(line, ns.words.Faction(ns.own()))) }
	for _, report := range n.reports {
		if report.Rule == rules.DiplomacyResolved.Rule() {
			slices.SortStableFunc(report.Lines, func(a, b string) int { return cmp.Compare(theirs(a), theirs(b)) })
		}
	}
	untold := slices.DeleteFunc(slices.Clone(missed), func(e rules.Event) bool {
		return e.Kind == rules.BattleBegan || e.Kind == rules.BattleEnded || len(ns.words.Reports([]rules.Event{e})) > 0
	})
	if lines := ns.words.Summary(untold, seat); len(lines) > 0 && seat != rules.Public {
		n.reports = append(n.reports, words.Tip{Title: "Since you last acted", Lines: lines})
	}
	n.moves = slices.DeleteFunc(missed, func(e rules.Event) bool { return shows[e.Kind].motion != sliding || seat.Plays(e.Faction) })
	n.moves = n.moves[max(0, len(n.moves)-maxArrows):]
	return n
}

// battleReport tells how the battles ended that did so from some event on.
func (ns *notes) battleReport(events []rules.Event, from int) []words.Tip {
	var lines []string
	for i := from; i < len(events); i++ {
		if events[i].Kind == rules.BattleEnded {
			lines = append(lines, ns.words.Event(events[i]).Text+" "+ns.battleBoard.losses(events[:i]))
		}
	}
	if lines == nil {
		return nil
	}
	return []words.Tip{{Title: words.Plural(len(lines), "Battle"), Lines: lines}}
}

// build cuts a refusal, a guide's note, the hint, a spy's findings and the news off the top of the dock.
func (ns *notes) build(room *render.Rect) {
	if r := ns.refusal; r.until > ns.b.Now() {
		ns.b.WakeIn(r.until - ns.b.Now())
		ns.buildNote("refusal", room, ns.cited(r.Sentence, render.Body, render.InkWarning), func() { ns.refusal = refusal{} })
	}
	if n := ns.note; n.Text != "" && (n.Only || !ns.stage.watching) {
		spans := append([]kit.Span{{Text: n.Title + "\n", Style: render.Heading, Ink: render.InkGold}}, ns.cited(words.Sentence{Text: n.Text, Rule: n.Rule}, render.Body, render.InkPlain)...)
		ns.buildNote("guide", room, spans[int(count(n.Title == "")):], nil, n.Buttons...)
	}
	ns.buildHint(room)
	ns.buildNews(room)
}

func (ns *notes) buildNews(room *render.Rect) {
	n := ns.choice.news
	if n == nil {
		return
	}
	m := ns.memory(ns.view.Seat())
	if len(m.found) > m.spied {
		fresh := ns.words.Reports(m.found[m.spied:])
		ns.buildNote("findings", room, ns.reportSpans(fresh), func() { m.spied = len(m.found) })
	}
	if len(n.reports) > 0 && !ns.choice.selecting() && ns.hint.thought == nil {
		ns.buildNote("news", room, ns.reportSpans(n.reports), func() { n.reports, n.moves, m.caught = nil, nil, m.staged }, ns.showMovesButton(n.moves)...)
	}
}

// showMovesButton returns a button that brings the rivals' moves into view, unless they all are.
func (ns *notes) showMovesButton(moves []rules.Event) []kit.Button {
	var areas []board.AreaID
	for _, e := range moves {
		areas = append(areas, e.Area)
	}
	if c := ns.boardView.aim(); !slices.ContainsFunc(areas, func(id board.AreaID) bool { return !c.View.Contains(c.ToScreen(ns.b.Atlas.Place(id).Blocks)) }) {
		return nil
	}
	return []kit.Button{{Name: "news/show", Label: "Show the moves", Icon: render.SymbolEye, OnClick: func() { ns.boardView.framing = framing{areas: areas} }}}
}

func (ns *notes) reportSpans(reports []words.Tip) (spans []kit.Span) {
	for i, report := range reports {
		title := ns.cited(words.Sentence{Text: either(i > 0, "\n", "") + report.Title, Rule: report.Rule}, render.SmallBold, render.InkGold)
		title[0].Above = kit.Gap
		spans = append(spans, title...)
		for _, line := range report.Lines {
			spans = append(spans, kit.Span{Text: "\n" + line, Style: render.Small, Above: lineGap})
		}
	}
	return spans
}

func (ns *notes) buildHint(room *render.Rect) {
	h := ns.hint
	if h.thought == nil {
		return
	}
	shut := func() { ns.hint = hint{} }
	if h.action.Verb == 0 {
		ns.buildNote("hint", room, []kit.Span{{Text: "Thinking…", Style: render.Italic}}, shut)
		return
	}
	ns.buildNote("hint", room, []kit.Span{
		{Text: words.Action(ns.view, h.action), Style: render.Bold, Ink: render.InkGold}, {Text: "\n" + h.thought.Reason()},
	}, shut, kit.Button{Name: "hint/do", Label: "Do it", Icon: render.SymbolCheck, OnClick: func() { ns.submit(h.action) }})
}

// buildNote cuts a box off the top of room. Its text scrolls if it must.
func (ns *notes) buildNote(name string, room *render.Rect, spans []kit.Span, shut func(), buttons ...kit.Button) {
	const pad, buttonHeight = 12, 28
	b := ns.b
	text := kit.Wrap(room.W-2*pad-kit.ScrollbarRoom-8*count(shut != nil), spans...)
	foot := (buttonHeight + kit.Gap) * count(len(buttons) > 0)
	if room.H < 2*pad+foot+min(text.Height, 40) {
		return
	}
	r := kit.CutTop(room, min(room.H, text.Height+2*pad+foot))
	kit.CutTop(room, kit.Gap)
	b.Panel(r, either(name == "guide", render.Dialog, render.Tooltip))
	b.Target(kit.Target{Name: name, Label: spans[0].Text, Rect: r, OnClick: shut})
	if shut != nil {
		b.Button(render.R(r.Right()-25, r.Y+3, 22, 22), kit.Button{Name: name + "/close", Icon: render.SymbolCross, Kind: render.ButtonQuiet, Tip: "Put this away", OnClick: shut})
	}
	r = r.Inset(pad)
	b.ButtonsRight(new(kit.CutBottom(new(r), buttonHeight)), buttons...)
	r.H, r.W = r.H-foot, r.W-8*count(shut != nil)
	if ns.scrolls[name] == nil {
		ns.scrolls[name] = &kit.Scroll{}
	}
	b.Scroll("note/"+name, r, ns.scrolls[name], func(r render.Rect) float64 {
		b.Wrapped(name, &r, text)
		return text.Height
	})
}
