package table

import (
	"slices"
	"strconv"
	"strings"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
)

// logBook is one seat's log. Lines may join up as events arrive, so those of
// the phase in progress are written afresh.
type logBook struct {
	lines []logLine
	read  int // events
	fixed int // the events before this will not be told differently
}

type logLine struct {
	words.Line
	wrapped kit.RichText
	width   float64
}

// logView is how the log is being read.
type logView struct {
	scroll kit.Scroll
	search kit.Entry
	only   words.Category
	brief  bool
}

// rewind forgets what has been undone.
func (l *logBook) rewind(events int) {
	if events <= l.fixed {
		*l = logBook{}
	}
	l.read = -1
}

func (l *logBook) update(w words.Words, events []rules.Event) {
	if l.read == len(events) {
		return
	}
	kept := len(l.lines)
	for kept > 0 && l.lines[kept-1].Index >= l.fixed {
		kept--
	}
	old, from := slices.Clone(l.lines[kept:]), l.fixed
	l.lines, l.read = l.lines[:kept], len(events)
	for i, line := range w.Log(events[from:]) {
		line.Index += from
		if i < len(old) && old[i].Line == line {
			l.lines = append(l.lines, old[i])
		} else {
			l.lines = append(l.lines, logLine{Line: line})
		}
		if kind := events[line.Index].Kind; kind == rules.PhaseBegan || kind == rules.TurnBegan || kind == rules.ProductionBegan || kind == rules.BattleBegan {
			l.fixed = line.Index
		}
	}
}

func (v *logView) shows(line *words.Line) bool {
	switch {
	case v.search.Text != "":
		return (v.only == 0 || line.Category == v.only) && strings.Contains(strings.ToLower(line.Text), strings.ToLower(v.search.Text))
	case v.only != 0:
		return line.Category == v.only || line.Category == words.Calendar && line.Weight == words.Headline
	}
	return !v.brief || line.Weight > words.Detail
}

func (s *dock) buildLog(r render.Rect) {
	b, v, book := s.b, &s.log, &s.memory(s.view.Seat()).log
	// The log keeps pace with what is being shown, so that it does not give the dice away.
	events := s.events()
	book.update(s.words, events)
	told := len(events) - max(0, len(s.stage.beats)-int(count(shows[s.stage.beat().Kind].motion != rolling)))

	head := kit.CutTop(&r, 26)
	kit.CutTop(&r, 6)
	label := either(v.only != 0, v.only.String(), either(v.brief, "Brief", "All"))
	b.ButtonsRight(&head, kit.Button{Name: "log/filter", Label: label, Icon: render.SymbolDown, Tip: "Choose what the log shows", OnClick: s.logMenu})
	b.Field(head, &v.search, kit.Field{Name: "log/search", Placeholder: "Search the log", OnChange: v.scroll.ToEnd, OnEnter: func() { b.Focus("") }})
	s.scrolled("log", r, &v.scroll, func(r *render.Rect) {
		for i := range book.lines {
			if line := &book.lines[i]; line.Index < told && v.shows(&line.Line) {
				s.buildLogLine(r, line)
			}
		}
	})
}

func (s *dock) buildLogLine(r *render.Rect, line *logLine) {
	const indent = 8
	heading := line.Category == words.Calendar && line.Weight == words.Headline
	if line.width != r.W {
		style, ink := render.Small, either(line.Weight == words.Detail, render.InkMuted, render.InkPlain)
		if line.Weight == words.Headline {
			style, ink = render.SmallBold, either(heading, render.InkGold, render.InkPlain)
		}
		line.width, line.wrapped = r.W, kit.Wrap(r.W-indent, s.cited(words.Sentence{Text: line.Text, Rule: either(heading, "", line.Rule)}, style, ink)...)
	}
	kit.CutTop(r, 6*count(heading))
	row := kit.CutTop(r, line.wrapped.Height+4)
	if !s.b.Shows(row) {
		return
	}
	name := "log/" + strconv.Itoa(line.Index)
	if area := line.Area; area != 0 {
		s.b.Row(kit.Target{Name: name, Label: line.Text, Rect: row, OnClick: func() { s.boardView.Show(area) }}, false)
	}
	if heading {
		s.b.Add(render.Box{Rect: render.R(row.X, row.Bottom()-1, row.W, 1), Ink: render.InkGold, Fade: 0.6})
	} else if line.Faction != 0 {
		s.b.Add(render.Box{Rect: render.R(row.X, row.Y+3, 3, row.H-6), Ink: render.FactionInk(line.Faction), Radius: 1})
	}
	s.b.Wrapped(name, new(render.R(row.X+indent, row.Y+2, row.W-indent, row.H)), line.wrapped)
}

func (s *dock) logMenu() {
	v := &s.log
	item := func(label string, only words.Category, brief bool) kit.MenuItem {
		return kit.MenuItem{Label: label, Icon: either(v.only == only && v.brief == brief, render.SymbolCheck, render.NoSymbol), OnClick: func() {
			v.only, v.brief = only, brief
			v.scroll.ToEnd()
		}}
	}
	items := []kit.MenuItem{item("All", 0, false), item("Brief", 0, true), {}}
	for _, c := range words.Categories() {
		items = append(items, item(c.String(), c, false))
	}
	s.b.OpenMenu(s.b.Pointer(), items...)
}
