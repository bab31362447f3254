package bookview

import (
	"math"

	"triumph/game/internal/book"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// Sheet shows the sections of one short chapter side by side, with nothing to scroll.
type Sheet struct {
	Chapter string          // the id of its first passage
	Open    func(id string) // follows a link
	page    page
}

// Build fills r, in three columns.
func (s *Sheet) Build(b *kit.Builder, r render.Rect) {
	b.Panel(r, render.Paper)
	columns := kit.Columns(r.Inset(14), 3, 24)
	key := pageKey{chapter: b.Book.Passage(s.Chapter).Chapter, width: math.Floor(columns[0].W)}
	if key != s.page.key {
		s.page = layOut(key, narrow, s.Open)
	}
	b.OnPaper = true
	for _, section := range s.page.sections[1:] {
		height := section.bottom - section.top
		if height > columns[0].H && len(columns) > 1 {
			columns = columns[1:]
		}
		place := kit.CutTop(&columns[0], height)
		section.build(b, render.Pt(math.Floor(place.X), math.Floor(place.Y-section.top)))
	}
	b.OnPaper = false
}

// listed reports whether the contents name a section. They leave out the glossary's many entries.
func listed(p *book.Passage) bool {
	const most = 12
	return p.Depth == 1 && (p.Number != "" || len(p.Chapter.Passages) <= most)
}
