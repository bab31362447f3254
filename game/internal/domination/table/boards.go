package table

import (
	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// branches returns the technologies, a branch at a time.
func (t *Table) branches() (branches [][]rules.Tech) {
	for i, facts := range t.board.Techs {
		if i == 0 || facts.Branch != t.board.Techs[i-1].Branch {
			branches = append(branches, nil)
		}
		branches[len(branches)-1] = append(branches[len(branches)-1], rules.Tech(i))
	}
	return branches
}

// buildBoards lays out every technology, with each power's standing in it.
func (t *Table) buildBoards() {
	b, shut := t.b, func() { t.boards = false }
	body := func(r render.Rect) {
		b.Scroll("boards-page", r, &t.boardsPage, func(room render.Rect) (height float64) {
			room.H = 10000
			branches := t.branches()
			for i, column := range kit.Columns(room, len(branches), kit.Gap) {
				branch, title := t.board.Techs[branches[i][0]].Branch, kit.CutTop(&column, 26)
				icon := kit.Centered(kit.CutLeft(&title, 24), 18, 18)
				b.Add(render.Icon{Rect: icon, Symbol: branchSymbols[branch], Ink: render.InkGold})
				b.Label(title, words.Capital(branch), render.Bold, render.InkGold)
				for _, tech := range branches[i] {
					t.buildTile(&column, tech)
				}
				height = max(height, column.Y-room.Y)
			}
			return height
		})
	}
	b.Dialog(kit.Dialog{
		Title: "Technology", Text: techLegend, Width: min(1220, b.Bounds().W-2*kit.Gap), Body: body,
		Height: min(430, b.Bounds().H-240), OnCancel: shut,
		Buttons: []kit.Button{{Name: "boards/close", Label: "Close", Kind: render.ButtonMain, OnClick: shut}},
	})
}

// buildTile cuts one technology's tile off the top of a column.
func (t *Table) buildTile(column *render.Rect, tech rules.Tech) {
	const margin, row = 6, 22
	b, text := t.b, t.words.Tech(tech)
	r := kit.CutTop(column, 2*margin+2*row+kit.ParagraphHeight(text, render.Small, column.W-2*margin))
	kit.CutTop(column, margin)
	b.Add(render.Panel{Rect: r, Surface: render.Plate})
	r = r.Inset(margin)
	b.Label(kit.CutTop(&r, row), t.board.Techs[tech].Name, render.SmallBold, render.InkPlain)
	for i, slot := range kit.Columns(kit.CutBottom(&r, row), rules.Powers, 0) {
		p := rules.Power(i)
		token := emblem(rules.Nation(p), kit.CutLeft(&slot, 20).Center(), 18)
		token.Dull = !t.view.Sides[p].Techs.Has(tech)
		b.Add(token)
		t.drawTechMark(kit.Centered(kit.CutLeft(&slot, 18), 15, 15), p, tech)
	}
	b.Paragraph(&r, text, render.Small, render.InkMuted)
}
