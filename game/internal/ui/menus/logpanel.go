package menus

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/render"
	"triumph/rules/textfile"
)

const (
	ruleWidth     = 40
	dateRowHeight = 28
)

// logPanel is a whole game's log, to filter and search. Lines that are still to
// come are faint.
type logPanel struct {
	lines           []match.Line
	sides, subjects match.Items // to filter by
	seen            int         // how many events have happened
	reveal          bool        // scroll to the latest of them

	search kit.Entry
	filter logFilter
	laid   logFilter // what rows is for
	rows   []logRow
	scroll kit.Scroll
}

type logFilter struct {
	query    string
	category string     // empty is all
	side     match.Side // 0 is all
	width    float64
}

type logRow struct {
	line        match.Line
	dated       bool // the date stands above it
	text        []string
	top, bottom float64
}

func (p *logPanel) setLines(lines []match.Line) {
	p.lines, p.laid = lines, logFilter{}
	if p.subjects == nil {
		p.subjects = match.Items{{Name: "All subjects"}}
	}
	for _, line := range lines {
		if subject := (match.Item{Key: line.Category, Name: line.Category}); subject.Key != "" &&
			!slices.Contains(p.subjects, subject) {
			p.subjects = append(p.subjects, subject)
		}
	}
}

func (p *logPanel) setSeen(events int) { p.seen, p.reveal = events, true }

func (f logFilter) admits(line match.Line) bool {
	if strings.EqualFold(strings.TrimSuffix(line.Text, "."), line.When) {
		return false // the dates say as much
	}
	if f.category != "" && f.category != line.Category || f.side != 0 && f.side != line.Side {
		return false
	}
	for term := range strings.FieldsSeq(f.query) {
		if !strings.Contains(textfile.Fold(line.Text+" "+line.When), textfile.Fold(term)) {
			return false
		}
	}
	return true
}

func lineStyle(line match.Line) render.Style {
	if line.Weight == match.Headline {
		return render.SmallBold
	}
	return render.Small
}

func (p *logPanel) layOut() {
	p.rows, p.laid, p.reveal = nil, p.filter, true
	var last logRow
	for _, line := range p.lines {
		if !p.filter.admits(line) {
			continue
		}
		row := logRow{line: line, dated: line.When != last.line.When, top: last.bottom}
		row.text = lineStyle(line).Wrap(line.Text, p.filter.width-ruleWidth-14)
		row.bottom = row.top + float64(len(row.text))*render.Small.LineHeight() + 6
		if row.dated {
			row.bottom += dateRowHeight
		}
		p.rows, last = append(p.rows, row), row
	}
}

// text is the listed lines as plain text.
func (p *logPanel) text() string {
	var out strings.Builder
	if p.filter != p.laid { // the viewpoint changed while the log was out of sight
		p.layOut()
	}
	for _, row := range p.rows {
		if row.dated {
			fmt.Fprintf(&out, "\n%s\n", english.Capital(row.line.When))
		}
		fmt.Fprintf(&out, "  %s\n", row.line.Text)
	}
	return out.String()
}

func (p *logPanel) build(b *kit.Builder, r render.Rect, show func(match.Line), showRule func(string)) {
	b.Field(kit.CutTop(&r, 30), &p.search, kit.Field{Name: "log/search", Placeholder: "Search the log", Max: 60})
	kit.CutTop(&r, 6)
	p.filters(b, kit.CutTop(&r, 26))
	kit.CutTop(&r, 6)
	b.Panel(r, render.Well)
	r = r.Inset(4)
	if p.filter.query, p.filter.width = p.search.Text, r.W-kit.ScrollbarRoom; p.filter != p.laid {
		p.layOut()
	}
	if len(p.rows) == 0 {
		page.NothingHere(b, r, render.SymbolSearch, "No line of the log fits.")
		return
	}
	latest := sort.Search(len(p.rows), func(i int) bool { return p.rows[i].line.Index >= p.seen }) - 1
	if row := p.rows[max(0, latest)]; p.reveal && (row.top < p.scroll.Offset || row.bottom > p.scroll.Offset+r.H) {
		p.scroll.Offset = max(0, row.bottom-r.H*0.6)
	}
	p.reveal = false
	b.Scroll("log", r, &p.scroll, func(r render.Rect) float64 {
		first := sort.Search(len(p.rows), func(i int) bool { return p.rows[i].bottom > p.scroll.Offset })
		for i := first; i < len(p.rows) && p.rows[i].top < p.scroll.Offset+r.H; i++ {
			row := p.rows[i]
			row.build(b, render.R(r.X, r.Y+row.top, r.W, row.bottom-row.top), i, latest, show, showRule)
		}
		return p.rows[len(p.rows)-1].bottom
	})
}

func (row logRow) build(b *kit.Builder, r render.Rect, i, latest int, show func(match.Line), showRule func(string)) {
	if row.dated {
		head := kit.CutTop(&r, dateRowHeight).Move(render.Pt(0, 8))
		page.Caption(b, &head, row.line.When)
	}
	name := fmt.Sprint("log/", i)
	b.Row(kit.Target{Name: name, Label: row.line.Text, Rect: r, OnClick: func() { show(row.line) }}, i == latest)
	if row.line.Side != 0 {
		b.Add(render.Box{Rect: render.R(r.X+2, r.Y+4, 3, r.H-8), Ink: page.Ink(row.line.Side), Radius: 1})
	}
	kit.CutLeft(&r, 10)
	kit.CutTop(&r, 3)
	rule := kit.CutRight(&r, ruleWidth)
	b.Rich(name, &rule, kit.Span{Text: row.line.Rule, Style: render.Small, OnClick: func() { showRule(row.line.Rule) }})
	ink := render.InkPlain
	if i > latest {
		ink = render.InkMuted
	}
	for _, text := range row.text {
		b.Label(kit.CutTop(&r, render.Small.LineHeight()), text, lineStyle(row.line), ink)
	}
}

func (p *logPanel) filters(b *kit.Builder, r render.Rect) {
	halves := kit.Columns(r, 2, 6)
	subject := slices.Index(p.subjects.Keys(), p.filter.category)
	page.DropDown(b, halves[0], "log/subject", p.subjects, subject, func(i int) {
		p.filter.category = p.subjects[i].Key
	})
	sides := match.Items{{Name: "All sides"}}
	for _, side := range p.sides {
		sides = append(sides, match.Item{Name: side.Name})
	}
	page.DropDown(b, halves[1], "log/side", sides, int(p.filter.side), func(i int) { p.filter.side = match.Side(i) })
}
