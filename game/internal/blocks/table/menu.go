package table

import (
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

func (t *Table) gameMenu(under render.Rect) {
	link := func(label string, icon render.Symbol, do func()) kit.MenuItem {
		return kit.MenuItem{Label: label, Icon: icon, Disabled: do == nil, OnClick: do}
	}
	l := t.links
	items := []kit.MenuItem{link("Save as…", render.SymbolSave, l.SaveAs), link("Load…", render.SymbolPlay, l.Load), {}}
	if len(t.humans()) == 1 {
		items = append(items, link("Take back my turn", render.SymbolUndo, either(t.match.CanTakeBack(), t.takeBack, nil)))
	}
	t.b.OpenMenu(render.Pt(under.X, under.Bottom()+2), append(items,
		link("History", render.SymbolHourglass, either(l.History != nil, func() { l.History(t.view.Seat()) }, nil)),
		link("Rule book", render.SymbolBook, either(l.RuleBook != nil, func() { l.RuleBook(t.prompt().Rule) }, nil)),
		link("Battle calculator", render.SymbolTarget, l.Calculator), link("Dice", render.SymbolDie, l.Dice), kit.MenuItem{},
		link("Settings", render.SymbolSettings, l.Settings), link("Keys", render.SymbolHelp, l.Keys), kit.MenuItem{},
		link("Leave the game", render.SymbolCross, l.Leave))...)
}
