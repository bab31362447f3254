package seat

import (
	"slices"
	"strconv"

	"triumph/game/internal/ui/bookview"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

const (
	logTab   = "Log"
	rulesTab = "Rules"

	tabsHeight = 28
	// leastTab is the room without which a tab's page is not worth showing.
	leastTab = 90
)

// dock is the column beside the map: notes above, and tabs below.
type dock struct {
	*Seat
	tab     string
	log     logView
	book    bookview.View
	scrolls map[string]*kit.Scroll // of the notes, by name
	small   bool                   // the screen is too small to have it open all the time
}

// Tab is a page of the dock that a game adds to Log and Rules.
type Tab struct {
	Name  string
	Build func(render.Rect)
}

// OpenTab turns to the tab with a name.
func (s *Seat) OpenTab(name string) { s.dock.tab, s.Folded = name, false }

// OpenRule shows a passage of the rule book in the dock.
func (s *Seat) OpenRule(id string) {
	if id != "" {
		s.OpenTab(rulesTab)
		s.dock.book.Open(id)
	}
}

// fitDock folds the dock away when larger text leaves too little room, and brings it back afterwards.
func (s *Seat) fitDock() {
	if small := s.b.Bounds().W < kit.MinWidth; small != s.dock.small {
		s.dock.small, s.Folded = small, small
	}
}

// BuildDock adds the notes, with the table's own boxes after them, and the tabs.
// Call it while the dock is Folded too, for its keys.
func (s *Seat) BuildDock(r render.Rect, boxes []Box, tabs ...Tab) {
	b, d := s.b, &s.dock
	tabs = append([]Tab{{logTab, s.dock.buildLog}, {rulesTab, func(r render.Rect) { d.book.Build(b, r) }}}, tabs...)
	names := make([]string, len(tabs))
	for i, tab := range tabs {
		names[i] = tab.Name
		b.Key(kit.Key(strconv.Itoa(i+1)), func() { s.OpenTab(tab.Name) })
	}
	b.Key("L", func() { s.Folded = !s.Folded })
	d.book.Follow(s.view.Prompt().Rule)
	if s.Folded || r.Empty() {
		return
	}
	b.Panel(r, render.Leather)
	r = r.Inset(6)
	s.dock.buildBoxes(&r, slices.Concat(s.dock.ownBoxes(), s.chatter.boxes(), boxes))
	current := max(0, slices.Index(names, d.tab))
	b.Tabs("side", kit.CutTop(&r, tabsHeight), names, current, func(i int) { s.OpenTab(names[i]) })
	kit.CutTop(&r, 6)
	if r.H >= leastTab {
		tabs[current].Build(r)
	}
}
