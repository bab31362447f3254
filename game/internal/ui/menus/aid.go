package menus

import (
	"triumph/game/internal/ui/bookview"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/render"
)

const aidChapter = "player aid"

// aidScreen is the rule book's player aid, on one sheet.
type aidScreen struct {
	sheet  bookview.Sheet
	scroll kit.Scroll
}

// ToggleAid shows the player aid over any screen, or puts it away.
func (m *Menus) ToggleAid() {
	screens := m.env.Screens()
	if _, showing := screens[len(screens)-1].(*aidScreen); showing {
		m.env.Pop()
		return
	}
	if m.env.Book.Passage(aidChapter) != nil {
		m.env.Push(&aidScreen{sheet: bookview.Sheet{Chapter: aidChapter, Open: m.showBook}})
	}
}

func (s *aidScreen) Build(b *kit.Builder) {
	r := page.Titled(b, "Player aid", 1232, 688)
	height := r.H
	if b.Bounds().H < kit.MinHeight { // With large text it is narrower too, and so longer.
		height = 720
	}
	page.Fit(b, r, height, &s.scroll, func(r render.Rect) { s.sheet.Build(b, r) })
}
