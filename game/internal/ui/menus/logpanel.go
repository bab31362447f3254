package menus

import (
	"fmt"
	"sort"
	"strings"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/textfile"
)

const (
	ruleWidth     = 40
	dateRowHeight = 28
)

// logPanel is a whole game's log, to filter and search. Lines that are still to
// come are faint.
type logPanel struct {
	lines  []words.Line
	seen   int  // how many events have happened
	reveal bool // scroll to the latest of them

	search kit.Entry
	filter logFilter
	laid   logFilter // what rows is for
	rows   []logRow
	scroll kit.Scroll
}

type logFilter struct {
	query    string
	category words.Category  // 0 is all
	faction  board.FactionID // 0 is all
	width    float64
}

type logRow struct {
	line        words.Line
	dated       bool // the date stands above it
	text        []string
	top, bottom float64
}

func (p *logPanel) setLines(lines []words.Line) { p.lines, p.laid = lines, logFilter{} }

func (p *logPanel) setSeen(events int) { p.seen, p.reveal = events, true }

func (f logFilter) admits(line words.Line) bool {
	if line.Category == words.Calendar && line.Rule == rules.PhaseBegan.Rule() {
		return false // the dates say as much
	}
	if f.category != 0 && f.category != line.Category || f.faction != 0 && f.faction != line.Faction {
		return false
	}
	for term := range strings.FieldsSeq(f.query) {
		if !strings.Contains(textfile.Fold(line.Text+" "+words.When(line.Date)), textfile.Fold(term)) {
			return false
		}
	}
	return true
}

func lineStyle(line words.Line) render.Style {
	if line.Weight == words.Headline {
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
		row := logRow{line: line, dated: line.Date != last.line.Date, top: last.bottom}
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
			fmt.Fprintf(&out, "\n%s\n", words.Capital(words.When(row.line.Date)))
		}
		fmt.Fprintf(&out, "  %s\n", row.line.Text)
	}
	return out.String()
}

func (p *logPanel) build(b *kit.Builder, r render.Rect, show func(words.Line), showRule func(string)) {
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
		nothingHere(b, r, render.SymbolSearch, "No line of the log fits.")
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

func (row logRow) build(b *kit.Builder, r render.Rect, i, latest int, show func(words.Line), showRule func(string)) {
	if row.dated {
		head := kit.CutTop(&r, dateRowHeight).Move(render.Pt(0, 8))
		caption(b, &head, words.When(row.line.Date))
	}
	name := fmt.Sprint("log/", i)
	b.Row(kit.Target{Name: name, Label: row.line.Text, Rect: r, OnClick: func() { show(row.line) }}, i == latest)
	if row.line.Faction != 0 {
		b.Add(render.Box{Rect: render.R(r.X+2, r.Y+4, 3, r.H-8), Ink: render.FactionInk(row.line.Faction), Radius: 1})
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
	subjects := []string{"All subjects"}
	for _, c := range words.Categories() {
		subjects = append(subjects, c.String())
	}
	dropDown(b, halves[0], "log/subject", subjects, int(p.filter.category), func(i int) { p.filter.category = words.Category(i) })
	dropDown(b, halves[1], "log/side", factionLabels(b.Board, "All sides"), int(p.filter.faction), func(i int) { p.filter.faction = board.FactionID(i) })
}

// factionLabels names the factions by their ids, with a label for 0.
func factionLabels(b *board.Board, none string) []string {
	labels := []string{none}
	for _, f := range b.Factions() {
		labels = append(labels, f.Name)
	}
	return labels
}

// dropDown is a button that opens a menu of labels, of which the first is the usual one.
func dropDown(b *kit.Builder, r render.Rect, name string, labels []string, current int, choose func(int)) {
	b.Button(r, kit.Button{Name: name, Label: labels[current], Icon: render.SymbolDown, Selected: current != 0, OnClick: func() {
		items := make([]kit.MenuItem, len(labels))
		for i, label := range labels {
			items[i] = kit.MenuItem{Label: label, OnClick: func() { choose(i) }}
		}
		items[current].Icon = render.SymbolCheck
		b.OpenMenu(render.Pt(r.X, r.Bottom()+2), items...)
	}})
}
