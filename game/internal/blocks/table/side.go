package table

import (
	"strconv"

	"triumph/game/internal/ui/bookview"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

const (
	logTab = iota
	rulesTab
	powersTab
	neutralsTab
)

var tabNames = []string{"Log", "Rules", "Powers", "Neutrals"}

// side is the panel beside the map.
type side struct {
	tab              int
	folded           bool
	log              logView
	book             bookview.View
	powers, neutrals kit.Scroll
}

func (s *side) open(tab int) { s.tab, s.folded = tab, false }

func (t *Table) openRule(id string) {
	if id != "" {
		t.side.open(rulesTab)
		t.side.book.Open(id)
	}
}

func (t *Table) buildSide(r render.Rect) {
	b, s := t.b, &t.side
	for tab := range tabNames {
		b.Key(kit.Key(strconv.Itoa(tab+1)), func() { s.open(tab) })
	}
	s.book.Follow(t.prompt().Rule)
	if s.folded {
		return
	}
	b.Panel(r, render.Leather)
	r = r.Inset(6)
	b.Tabs("side", kit.CutTop(&r, 28), tabNames, s.tab, s.open)
	kit.CutTop(&r, 6)
	switch s.tab {
	case logTab:
		t.buildLog(r)
	case rulesTab:
		s.book.Build(b, r)
	case powersTab:
		t.scrolled("powers", r, &s.powers, t.buildPowers)
	case neutralsTab:
		t.scrolled("neutrals", r, &s.neutrals, t.buildNeutrals)
	}
}

// scrolled adds a list that cuts its lines off the top of the room that it is given.
func (t *Table) scrolled(name string, r render.Rect, s *kit.Scroll, content func(*render.Rect)) {
	t.b.Scroll(name, r, s, func(r render.Rect) float64 {
		top := r.Y
		r.X, r.W = r.X+4, r.W-4
		content(&r)
		return r.Y - top
	})
}
