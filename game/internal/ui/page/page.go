// Package page is the furniture of the screens that lie over a game or the title: sheets, captions and dialogs.
package page

import (
	"strings"

	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules/board"
)

// The usual measures, in logical pixels.
const (
	Margin       = 24
	MainHeight   = 42 // of the main button
	CaptionSpace = 26
)

// Sheet builds a framed panel, no larger than width by height, over the game
// or the backdrop, and returns the room inside it.
func Sheet(b *kit.Builder, width, height float64) render.Rect {
	if !b.Beneath() {
		return sheetAlone(b, width, height)
	}
	b.Add(render.Dim{Rect: b.Bounds()})
	return frame(b, width, height)
}

func sheetAlone(b *kit.Builder, width, height float64) render.Rect {
	b.Add(render.Backdrop{Rect: b.Bounds()}, render.Dim{Rect: b.Bounds(), Fade: 0.45})
	return frame(b, width, height)
}

func frame(b *kit.Builder, width, height float64) render.Rect {
	screen := b.Bounds()
	r := kit.Centered(screen, min(width, screen.W-2*Margin), min(height, screen.H-2*kit.Pad))
	b.Panel(r, render.Dialog)
	return render.R(r.X+Margin, r.Y+kit.Pad, r.W-2*Margin, r.H-kit.Pad-Margin+4)
}

// Titled is a Sheet with a title and a way back.
func Titled(b *kit.Builder, title string, width, height float64) render.Rect {
	return head(b, Sheet(b, width, height), title)
}

// Alone is Titled without the game beneath, for a page that draws with another game's map and colours.
func Alone(b *kit.Builder, title string, width, height float64) render.Rect {
	return head(b, sheetAlone(b, width, height), title)
}

func head(b *kit.Builder, r render.Rect, title string) render.Rect {
	head := kit.CutTop(&r, 58)
	line := kit.CutTop(&head, 36)
	b.Aligned(line, title, render.Title, render.InkGold, render.Center)
	b.Add(render.Rule{Rect: kit.Centered(kit.CutTop(&head, 12), 300, 10)})
	b.ButtonsLeft(&line, kit.Button{
		Label: "Back", Icon: render.SymbolLeft, Kind: render.ButtonQuiet, Key: kit.Escape, OnClick: b.Pop,
	})
	return r
}

// Fit builds a body of a known height in r, and lets it scroll if r is too low.
func Fit(b *kit.Builder, r render.Rect, height float64, scroll *kit.Scroll, body func(render.Rect)) {
	if height <= r.H {
		body(r)
		return
	}
	b.Scroll("page", r, scroll, func(r render.Rect) float64 {
		r.H = height
		body(r)
		return height
	})
}

// Caption cuts a small heading, with a line after it, off the top of r.
func Caption(b *kit.Builder, r *render.Rect, text string) {
	row := kit.CutTop(r, CaptionSpace)
	row.H = 18
	text = strings.ToUpper(text)
	b.Label(kit.CutLeft(&row, render.Caption.Width(text)+10), text, render.Caption, render.InkGold)
	b.Add(render.Box{Rect: kit.Centered(row, row.W, 1), Ink: render.InkGold, Fade: 0.75})
}

// Ink returns a side's.
func Ink(side match.Side) render.Ink { return render.SideInk(board.FactionID(side)) }

// Roundel returns a side's emblem.
func Roundel(side match.Side, at render.Point, size float64) render.Marker {
	return render.Marker{At: at, Size: size, Kind: render.MarkerEmblem, Faction: board.FactionID(side)}
}

// Emblem cuts a side's roundel off the left of r.
func Emblem(b *kit.Builder, r *render.Rect, side match.Side, size float64) {
	b.Add(Roundel(side, kit.CutLeft(r, size).Center(), size))
	kit.CutLeft(r, size/4+2)
}

// CentredText wraps text down the middle of r, and cuts off the height that it took.
func CentredText(b *kit.Builder, r *render.Rect, text string, style render.Style, ink render.Ink) {
	for _, line := range style.Wrap(text, r.W) {
		b.Aligned(kit.CutTop(r, style.LineHeight()), line, style, ink, render.Center)
	}
}

// NothingHere says why a part of a page is empty.
func NothingHere(b *kit.Builder, r render.Rect, symbol render.Symbol, text string) {
	r = kit.Centered(r, min(420, r.W-2*kit.Pad), 110)
	b.Add(render.Icon{Rect: kit.Centered(kit.CutTop(&r, 56), 40, 40), Symbol: symbol, Ink: render.InkGold, Fade: 0.4})
	CentredText(b, &r, text, render.Body, render.InkMuted)
}

// MainButton cuts the page's one large button off the right of r.
func MainButton(b *kit.Builder, r *render.Rect, t kit.Button) {
	t.Kind = render.ButtonMain
	b.Button(kit.CutRight(r, max(180, t.Width(MainHeight))), t)
	kit.CutRight(r, 12)
}

// Middle is the band of r, h high, at its centre.
func Middle(r render.Rect, h float64) render.Rect { return kit.Centered(r, r.W, h) }

// DropDown is a button that opens a menu of items, of which the first is the usual one.
func DropDown(b *kit.Builder, r render.Rect, name string, items match.Items, current int, choose func(int)) {
	open := func() {
		menu := make([]kit.MenuItem, len(items))
		for i, item := range items {
			menu[i] = kit.MenuItem{Label: item.Name, Tip: item.About, OnClick: func() { choose(i) }}
		}
		menu[current].Icon = render.SymbolCheck
		b.OpenMenu(render.Pt(r.X, r.Bottom()+2), menu...)
	}
	b.Button(r, kit.Button{
		Name: name, Label: items[current].Name, Tip: items[current].About, Icon: render.SymbolDown,
		Selected: current != 0, OnClick: open,
	})
}

// Question is a dialog that a screen may have open.
type Question struct{ dialog *kit.Dialog }

func (q *Question) shut() { q.dialog = nil }

// Ask opens a dialog with Cancel and one other button.
func (q *Question) Ask(title, text string, yes kit.Button) {
	do := yes.OnClick
	yes.OnClick = func() { q.shut(); do() }
	q.dialog = &kit.Dialog{
		Title: title, Text: text, OnCancel: q.shut, Buttons: []kit.Button{{Label: "Cancel", OnClick: q.shut}, yes},
	}
}

// Tell opens a dialog with nothing to decide.
func (q *Question) Tell(title, text string) {
	q.dialog = &kit.Dialog{
		Title: title, Text: text, Width: 600, OnCancel: q.shut,
		Buttons: []kit.Button{{Label: "OK", Kind: render.ButtonMain, OnClick: q.shut}},
	}
}

// BuildDialog adds the dialog, if one is open. It comes last on its screen.
func (q *Question) BuildDialog(b *kit.Builder) {
	if q.dialog != nil {
		b.Dialog(*q.dialog)
	}
}
