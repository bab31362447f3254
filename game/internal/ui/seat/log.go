package seat

import (
	"slices"
	"strconv"
	"strings"

	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// Line is a line of the log.
type Line struct {
	match.Line
	// Parts is how many of the lines after it this one sums up. The brief log
	// shows it in their place until it is opened, and the full log leaves it out.
	Parts int
}

// logBook is one seat's log. Lines may join up as events arrive, so those of
// the turn in progress are written afresh.
type logBook struct {
	lines []logLine
	talk  []logLine
	read  int // events
	fixed int // the events before this will not be told differently

	players []match.Player // whose names it has
}

type logLine struct {
	Line
	heading bool
	opened  bool
	wrapped kit.RichText
	width   float64
}

// logView is how the log is being read.
type logView struct {
	scroll kit.Scroll
	search kit.Entry
	only   string // a category
	brief  bool
}

// rewind forgets what has been undone.
func (l *logBook) rewind(events int) {
	if events <= l.fixed {
		*l = logBook{players: l.players}
	}
	l.read, l.talk = -1, nil
}

func (l *logBook) update(tell func([]match.Event) []Line, events []match.Event) {
	if len(events) < l.read {
		l.rewind(len(events))
	}
	if l.read == len(events) {
		return
	}
	kept := len(l.lines)
	for kept > 0 && l.lines[kept-1].Index >= l.fixed {
		kept--
	}
	old, from := slices.Clone(l.lines[kept:]), l.fixed
	l.lines, l.read = l.lines[:kept], len(events)
	for i, line := range tell(events[from:]) {
		line.Index += from
		begins := events[line.Index].Mark() != match.NoMark
		if i < len(old) && old[i].Line == line {
			l.lines = append(l.lines, old[i])
		} else {
			l.lines = append(l.lines, logLine{Line: line, heading: begins && line.Weight == match.Headline})
		}
		if begins {
			l.fixed = line.Index
		}
	}
}

func (dk *dock) tell(events []match.Event) (lines []Line) {
	if dk.options.Log != nil {
		lines = dk.options.Log(events)
	} else {
		for _, line := range dk.match.Game().Log(events) {
			lines = append(lines, Line{Line: line})
		}
	}
	for i := range lines {
		lines[i].Text = dk.match.Signed(lines[i].Text)
	}
	return lines
}

// writeLog returns the log of the seat on show. It keeps pace with what is being
// acted out, so that it does not give the dice away.
func (dk *dock) writeLog() *logBook {
	book, events := &dk.memories[dk.view.Seat()].log, dk.Events()
	var players []match.Player
	for _, seat := range dk.match.Seats() {
		players = append(players, dk.match.Player(seat))
	}
	if !slices.Equal(players, book.players) {
		*book = logBook{players: players}
	}
	book.update(dk.tell, events[:max(0, len(events)-dk.table.Untold())])
	return book
}

// endsInTalk reports whether the log is open, and its last line is table talk.
func (dk *dock) endsInTalk() bool {
	if dk.tab != "" && dk.tab != logTab {
		return false
	}
	for _, line := range slices.Backward(dk.chatter.withTalk(dk.writeLog())) {
		if dk.log.shows(line) {
			return line.Category == match.TalkCategory
		}
	}
	return false
}

// folds reports whether lines that sum others up stand in for them.
func (v *logView) folds() bool { return v.brief && v.only == "" && v.search.Text == "" }

func (v *logView) shows(line *logLine) bool {
	switch {
	case line.Parts > 0:
		return v.folds()
	case v.search.Text != "":
		found := strings.Contains(strings.ToLower(line.Text), strings.ToLower(v.search.Text))
		return found && (v.only == "" || line.Category == v.only)
	case v.only != "":
		return line.Category == v.only || line.heading
	}
	return !v.brief || line.Weight > match.Detail
}

// saysNothing reports whether another heading comes before any of some lines shows.
func (v *logView) saysNothing(lines []*logLine) bool {
	for i := range lines {
		if v.shows(lines[i]) {
			return lines[i].heading
		}
	}
	return false
}

func (v *logView) filter() string {
	switch {
	case v.only != "":
		return v.only
	case v.brief:
		return "Brief"
	}
	return "All"
}

func (dk *dock) buildLog(r render.Rect) {
	b, v, book := dk.b, &dk.log, dk.writeLog()
	head := kit.CutTop(&r, 26)
	kit.CutTop(&r, 6)
	b.ButtonsRight(&head, kit.Button{
		Name: "log/filter", Label: v.filter(), Icon: render.SymbolDown, Tip: "Choose what the log shows",
		OnClick: func() { dk.openLogMenu(book) },
	})
	b.Field(head, &v.search, kit.Field{
		Name: "log/search", Placeholder: "Search the log", OnChange: v.scroll.ToEnd, OnEnter: func() { b.Focus("") },
	})
	b.Scroll("log", r, &v.scroll, func(r render.Rect) float64 {
		top := r.Y
		kit.CutLeft(&r, 4)
		dk.buildLogLines(&r, dk.chatter.withTalk(book))
		return r.Y - top
	})
}

func (dk *dock) buildLogLines(r *render.Rect, lines []*logLine) {
	const partIndent = 12
	v := &dk.log
	for i := 0; i < len(lines); i++ {
		line := lines[i]
		if !v.shows(line) || line.heading && v.saysNothing(lines[i+1:]) {
			continue
		}
		dk.buildLogLine(r, line)
		if line.opened {
			r.X, r.W = r.X+partIndent, r.W-partIndent
			for part := range line.Parts {
				dk.buildLogLine(r, lines[i+1+part])
			}
			r.X, r.W = r.X-partIndent, r.W+partIndent
		}
		i += line.Parts
	}
}

func (dk *dock) wrap(line *logLine, width float64) kit.RichText {
	said, style, ink := line.Line.Line, render.Small, render.InkPlain
	switch {
	case line.heading:
		said.Rule, style, ink = "", render.SmallBold, render.InkGold
	case line.Weight == match.Headline:
		style = render.SmallBold
	case line.Weight == match.Detail:
		ink = render.InkMuted
	}
	return kit.Wrap(width, dk.Cited(said, style, ink)...)
}

func (dk *dock) buildLogLine(r *render.Rect, line *logLine) {
	const indent, handle = 8, 14
	b, width := dk.b, r.W-indent
	if line.Parts > 0 {
		width -= handle
	}
	if line.width != width {
		line.width, line.wrapped = width, dk.wrap(line, width)
	}
	if line.heading {
		kit.CutTop(r, 6)
	}
	row := kit.CutTop(r, line.wrapped.Height+4)
	if !b.Shows(row) {
		return
	}
	name, click := "log/"+strconv.Itoa(line.Index), func() { dk.table.Look(line.Area) }
	if line.Parts > 0 {
		name, click = name+"/open", func() { line.opened = !line.opened }
		icon := render.Icon{Rect: render.R(row.Right()-handle, row.Y+4, 12, 12), Symbol: render.SymbolDown,
			Ink: render.InkGold}
		if line.opened {
			icon.Symbol = render.SymbolUp
		}
		b.Add(icon)
	}
	if line.Area != "" || line.Parts > 0 {
		b.Row(kit.Target{Name: name, Label: line.Text, Rect: row, OnClick: click}, false)
	}
	if line.heading {
		b.Add(render.Box{Rect: render.R(row.X, row.Bottom()-1, row.W, 1), Ink: render.InkGold, Fade: 0.6})
	} else if line.Side != 0 {
		b.Add(render.Box{Rect: render.R(row.X, row.Y+3, 3, row.H-6), Ink: sideInk(line.Side), Radius: 1})
	}
	b.Wrapped(name, new(render.R(row.X+indent, row.Y+2, width, row.H)), line.wrapped)
}

func (dk *dock) openLogMenu(book *logBook) {
	v := &dk.log
	item := func(label, only string, brief bool) kit.MenuItem {
		item := kit.MenuItem{Label: label, OnClick: func() {
			v.only, v.brief = only, brief
			v.scroll.ToEnd()
		}}
		if label == v.filter() {
			item.Icon = render.SymbolCheck
		}
		return item
	}
	var categories []string
	for _, line := range dk.chatter.withTalk(book) {
		if line.Category != "" && !slices.Contains(categories, line.Category) {
			categories = append(categories, line.Category)
		}
	}
	slices.Sort(categories)
	items := []kit.MenuItem{item("All", "", false), item("Brief", "", true), {}}
	for _, c := range categories {
		items = append(items, item(c, c, false))
	}
	dk.b.OpenMenu(dk.b.Pointer(), items...)
}
