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

// dock is the panel beside the map.
type dock struct {
	*Table
	tab              int
	folded           bool
	log              logView
	book             bookview.View
	powers, neutrals kit.Scroll
}

func (s *dock) open(tab int) { s.tab, s.folded = tab, false }

func (s *dock) build(r render.Rect) {
	b := s.b
	for tab := range tabNames {
		b.Key(kit.Key(strconv.Itoa(tab+1)), func() { s.open(tab) })
	}
	s.book.Follow(s.prompt().Rule)
	if s.folded {
		return
	}
	b.Panel(r, render.Leather)
	r = r.Inset(6)
	s.notes.build(&r)
	if r.H < 100 {
		return
	}
	b.Tabs("side", kit.CutTop(&r, 28), tabNames, s.tab, s.open)
	kit.CutTop(&r, 6)
	switch s.tab {
	case logTab:
		s.buildLog(r)
	case rulesTab:
		s.book.Build(b, r)
	case powersTab:
		s.scrolled("powers", r, &s.powers, s.panels.buildPowers)
	case neutralsTab:
		s.scrolled("neutrals", r, &s.neutrals, s.panels.buildNeutrals)
	}
}
