package menus

import (
	"strings"

	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules/board"
)

const (
	pageMargin   = 24
	mainHeight   = 42
	captionSpace = 26
)

// sheet builds a framed panel, no larger than width by height, over the game
// or the backdrop, and returns the room inside it.
func sheet(b *kit.Builder, width, height float64) render.Rect {
	screen := b.Bounds()
	if b.Beneath() {
		b.Add(render.Dim{Rect: screen})
	} else {
		b.Add(render.Backdrop{Rect: screen}, render.Dim{Rect: screen, Fade: 0.45})
	}
	r := kit.Centered(screen, min(width, screen.W-2*pageMargin), min(height, screen.H-2*kit.Pad))
	b.Panel(r, render.Dialog)
	return render.R(r.X+pageMargin, r.Y+kit.Pad, r.W-2*pageMargin, r.H-kit.Pad-pageMargin+4)
}

// page is a sheet with a title and a way back.
func page(b *kit.Builder, title string, width, height float64) render.Rect {
	r := sheet(b, width, height)
	head := kit.CutTop(&r, 58)
	line := kit.CutTop(&head, 36)
	b.Aligned(line, title, render.Title, render.InkGold, render.Center)
	b.Add(render.Rule{Rect: kit.Centered(kit.CutTop(&head, 12), 300, 10)})
	b.ButtonsLeft(&line, kit.Button{Label: "Back", Icon: render.SymbolLeft, Kind: render.ButtonQuiet, Key: kit.Escape, OnClick: b.Pop})
	return r
}

// caption cuts a small heading, with a line after it, off the top of r.
func caption(b *kit.Builder, r *render.Rect, text string) {
	row := kit.CutTop(r, captionSpace)
	row.H = 18
	text = strings.ToUpper(text)
	b.Label(kit.CutLeft(&row, render.Caption.Width(text)+10), text, render.Caption, render.InkGold)
	b.Add(render.Box{Rect: kit.Centered(row, row.W, 1), Ink: render.InkGold, Fade: 0.75})
}

// emblem cuts a faction's roundel off the left of r.
func emblem(b *kit.Builder, r *render.Rect, f board.FactionID, size float64) {
	b.Add(render.Marker{At: kit.CutLeft(r, size).Center(), Size: size, Kind: render.MarkerEmblem, Faction: f})
	kit.CutLeft(r, size/4+2)
}

// centredText wraps text down the middle of r, and cuts off the height that it took.
func centredText(b *kit.Builder, r *render.Rect, text string, style render.Style, ink render.Ink) {
	for _, line := range style.Wrap(text, r.W) {
		b.Aligned(kit.CutTop(r, style.LineHeight()), line, style, ink, render.Center)
	}
}

// nothingHere says why a part of a page is empty.
func nothingHere(b *kit.Builder, r render.Rect, symbol render.Symbol, text string) {
	r = kit.Centered(r, min(420, r.W-2*kit.Pad), 110)
	b.Add(render.Icon{Rect: kit.Centered(kit.CutTop(&r, 56), 40, 40), Symbol: symbol, Ink: render.InkGold, Fade: 0.4})
	centredText(b, &r, text, render.Body, render.InkMuted)
}

// mainButton cuts the page's one large button off the right of r.
func mainButton(b *kit.Builder, r *render.Rect, t kit.Button) {
	t.Kind = render.ButtonMain
	b.Button(kit.CutRight(r, max(180, t.Width(mainHeight))), t)
	kit.CutRight(r, 12)
}

// middle is the band of r, h high, at its centre.
func middle(r render.Rect, h float64) render.Rect { return kit.Centered(r, r.W, h) }

// question is a dialog that a screen may have open.
type question struct{ dialog *kit.Dialog }

func (q *question) close() { q.dialog = nil }

// ask opens a dialog with Cancel and one other button.
func (q *question) ask(title, text string, yes kit.Button) {
	do := yes.OnClick
	yes.OnClick = func() { q.close(); do() }
	q.dialog = &kit.Dialog{Title: title, Text: text, OnCancel: q.close, Buttons: []kit.Button{{Label: "Cancel", OnClick: q.close}, yes}}
}

// tell opens a dialog with nothing to decide.
func (q *question) tell(title, text string) {
	q.dialog = &kit.Dialog{Title: title, Text: text, Width: 600, OnCancel: q.close, Buttons: []kit.Button{{Label: "OK", Kind: render.ButtonMain, OnClick: q.close}}}
}

func (q *question) build(b *kit.Builder) {
	if q.dialog != nil {
		b.Dialog(*q.dialog)
	}
}
