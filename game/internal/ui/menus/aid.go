package menus

import (
	"triumph/game/internal/ui/bookview"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
)

// aidScreen is the rule book's player aid, on one sheet.
type aidScreen struct{ sheet bookview.Sheet }

// ToggleAid shows the player aid over any screen, or puts it away.
func (m *Menus) ToggleAid() {
	screens := m.env.Screens()
	if _, showing := screens[len(screens)-1].(*aidScreen); showing {
		m.env.Pop()
		return
	}
	m.env.Push(&aidScreen{bookview.Sheet{Chapter: "player aid", Open: m.showBook}})
}

func (s *aidScreen) Build(b *kit.Builder) { s.sheet.Build(b, page.Titled(b, "Player aid", 1232, 688)) }
