package bookview

import (
	"math"
	"strings"

	"triumph/game/internal/book"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

const cellPad = 5

func (p *page) cell(text string, bold bool) []kit.Span {
	if bold {
		return p.spans(book.Spans(text), p.format.cellBold, p.format.cellBold)
	}
	return p.spans(book.Spans(text), p.format.cell, p.format.cellBold)
}

func (p *page) table(rows [][]string) {
	widths, fits := p.columnWidths(rows)
	if !fits {
		p.records(rows)
		return
	}
	p.height += 2
	for i, row := range rows {
		top, x, tallest := p.height, 0.0, 0.0
		p.height += 3
		for j, text := range row {
			tallest = max(tallest, p.put(x+cellPad, widths[j]-2*cellPad, p.cell(text, i == 0 || j == 0)...))
			x += widths[j]
		}
		p.height += tallest + 3
		switch {
		case i == 0:
			p.box(render.R(0, top, p.key.width, p.height-top), render.InkGold, 0.82)
		case i%2 == 0:
			p.box(render.R(0, top, p.key.width, p.height-top), render.InkShadow, 0.95)
		}
	}
	p.box(render.R(0, p.height, p.key.width, 1), render.InkGold, 0.5)
	p.height += 4
}

// columnWidths gives each column room for its longest word, and shares out the
// rest by how much more it could use.
func (p *page) columnWidths(rows [][]string) (widths []float64, fits bool) {
	widths = make([]float64, len(rows[0]))
	full := make([]float64, len(widths))
	for _, row := range rows {
		for j, text := range row {
			text = book.Block{Spans: book.Spans(text)}.Text()
			full[j] = max(full[j], p.format.cellBold.Width(text)+2*cellPad+2)
			for word := range strings.FieldsSeq(text) {
				widths[j] = max(widths[j], p.format.cellBold.Width(word)+2*cellPad+2)
			}
		}
	}
	spare, wanted := p.key.width, 0.0
	for j := range widths {
		spare -= widths[j]
		wanted += full[j] - widths[j]
	}
	const worstSqueeze = 8 // beyond this the cells are ribbons of single words
	if spare < 0 || wanted > worstSqueeze*spare {
		return nil, false
	}
	for j := range widths {
		if more := full[j] - widths[j]; wanted > spare {
			widths[j] += spare * more / wanted
		} else {
			widths[j] += more + (spare-wanted)/float64(len(widths))
		}
		widths[j] = math.Floor(widths[j])
	}
	return widths, true
}

// records sets a table that is too wide as a short paragraph for each row.
func (p *page) records(rows [][]string) {
	for i, row := range rows[1:] {
		top, spans := p.height, p.cell(row[0], true)
		joint := "\n"
		for j := 1; j < len(row); j++ {
			if row[j] != "" {
				spans = append(spans, kit.Span{Text: joint + rows[0][j] + ": ", Style: p.format.cell, Ink: render.InkMuted})
				spans, joint = append(spans, p.cell(row[j], false)...), " · "
			}
		}
		p.height += 3
		p.height += p.put(cellPad, p.key.width-2*cellPad, spans...) + 3
		if i%2 == 0 {
			p.box(render.R(0, top, p.key.width, p.height-top), render.InkShadow, 0.95)
		}
	}
}
