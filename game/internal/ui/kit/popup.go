package kit

import (
	"cmp"
	"math"
	"slices"
	"time"

	"triumph/render"
)

const (
	tipWidth    = 340
	tipLift     = 60 // the furthest that a tooltip rises to clear its target
	noticeWidth = 560
	maxNotices  = 3
	menuRow     = 30
)

// Tooltip shows text beside the pointer at once, on top of everything.
func (b *Builder) Tooltip(spans ...Span) { b.Later(func() { b.tooltip(spans...) }) }

func (b *Builder) tooltip(spans ...Span) {
	text := Wrap(tipWidth, spans...)
	at, room := b.Pointer(), b.Bounds().Inset(4)
	r := render.R(at.X+14, at.Y+22, math.Ceil(text.Width)+20, text.Height+16)
	if r.Bottom() > room.Bottom() {
		r.Y = at.Y - r.H - 10
		if t, ok := b.layout.Find(b.Hovered()); ok && at.Y-t.Rect.Y < tipLift {
			r.Y = t.Rect.Y - r.H - 4
		}
	}
	r = b.InTheClear(r)
	b.Add(render.Panel{Rect: r, Surface: render.Tooltip})
	inside := render.R(r.X+10, r.Y+8, text.Width+1, text.Height)
	b.Wrapped("tooltip", &inside, text)
}

func (b *Builder) buildTip() {
	h := b.host
	t, ok := b.layout.Find(h.hover)
	if !ok || t.Tip == "" || h.press.button != 0 || h.tipUsed || h.tipWaits && !h.ring.on {
		return
	}
	if wait := h.hoverAt + TipDelay - b.Now(); wait > 0 {
		b.WakeIn(wait)
		return
	}
	b.tooltip(Span{Text: t.Tip})
}

// MenuItem is a line of a menu, whose target is named menu/Label. One with no
// Label is a dividing line.
type MenuItem struct {
	Label    string
	Icon     render.Symbol
	Note     string // at the right, such as its key
	Tip      string
	Data     any
	Disabled bool
	OnClick  func()
}

type menu struct {
	at    render.Point
	items []MenuItem
}

// OpenMenu opens a menu with its corner at a point. It closes on any click or Escape.
func (b *Builder) OpenMenu(at render.Point, items ...MenuItem) { b.host.menu = &menu{at, items} }

// CloseMenu closes the menu, if one is open.
func (b *Builder) CloseMenu() { b.host.menu = nil }

func (m MenuItem) height() float64 {
	if m.Label == "" {
		return 9
	}
	return menuRow
}

func (b *Builder) buildMenu() {
	m := b.host.menu
	if m == nil {
		return
	}
	r := render.R(m.at.X, m.at.Y, 160, 12)
	for _, item := range m.items {
		r.W = max(r.W, math.Ceil(render.Body.Width(item.Label)+render.Small.Width(item.Note))+76)
		r.H += item.height()
	}
	r = Within(r, b.Bounds().Inset(4))
	b.Modal(b.CloseMenu)
	b.Key(Escape, b.CloseMenu)
	b.Panel(r, render.Tooltip)
	r = r.Inset(6)
	for _, item := range m.items {
		b.menuItem(CutTop(&r, item.height()), item)
	}
}

func (b *Builder) menuItem(row render.Rect, item MenuItem) {
	if item.Label == "" {
		b.Add(render.Box{Rect: Centered(row, row.W-8, 1), Ink: render.InkGold, Fade: 0.7})
		return
	}
	state := b.Target(Target{
		Name: "menu/" + item.Label, Label: item.Label, Rect: row, Tip: item.Tip, Data: item.Data, Disabled: item.Disabled,
		control: true, OnClick: func() { b.CloseMenu(); b.clicking(item.OnClick)() },
	})
	ink := render.InkPlain
	if item.Disabled {
		ink = render.InkMuted
	} else if state&render.Hovered != 0 {
		b.Add(render.Box{Rect: row, Ink: render.InkGold, Radius: 3, Fade: 0.8})
	}
	b.Add(render.Icon{Rect: Centered(CutLeft(&row, 32), 16, 16), Symbol: item.Icon, Ink: render.InkGold})
	CutRight(&row, Gap)
	b.Label(row, item.Label, render.Body, ink)
	b.Aligned(row, item.Note, render.Small, render.InkMuted, render.Right)
}

// Dialog is a question or a form in the middle of a dimmed screen.
type Dialog struct {
	Title string
	Text  string
	Width float64 // 480 if 0
	// Body, if set, is built under Text, in a rectangle Height high.
	Body     func(render.Rect)
	Height   float64
	Buttons  []Button // the last is rightmost
	OnCancel func()   // Escape or a right click; may be nil
}

// Dialog adds a dialog, which shuts off everything added before it.
func (b *Builder) Dialog(d Dialog) {
	const margin, titleHeight, buttonsHeight = 24, 56, ControlHeight + 20
	width := cmp.Or(d.Width, 480)
	height := 2*margin + titleHeight + d.Height + buttonsHeight
	if d.Text != "" {
		height += ParagraphHeight(d.Text, render.Body, width-2*margin)
	}
	if d.Text != "" && d.Body != nil {
		height += Pad
	}
	r := Centered(b.Bounds(), width, min(height, b.Bounds().H-2*Gap))
	b.Add(render.Dim{Rect: b.Bounds()})
	b.Modal(nil)
	b.Key(Escape, d.OnCancel)
	b.Panel(r, render.Dialog)
	r = r.Inset(margin)
	head := CutTop(&r, titleHeight)
	b.Aligned(CutTop(&head, 32), d.Title, render.Title, render.InkGold, render.Center)
	b.Add(render.Rule{Rect: Centered(CutTop(&head, 14), min(280, r.W), 10)})
	foot := CutBottom(&r, buttonsHeight)
	if d.Text != "" {
		b.Paragraph(&r, d.Text, render.Body, render.InkPlain)
		CutTop(&r, Pad)
	}
	if d.Body != nil {
		d.Body(r)
	}
	foot = CutBottom(&foot, ControlHeight)
	b.ButtonsRight(&foot, d.Buttons...)
}

// notice is a line shown over any screen.
type notice struct {
	text  string
	ink   render.Ink
	until time.Duration // 0 until it has shown
}

func (e *Env) show(n notice) {
	e.dismiss(n.text)
	e.notices = append(e.notices, n)
	e.Wake()
}

func (e *Env) dismiss(text string) {
	e.notices = slices.DeleteFunc(e.notices, func(n notice) bool { return n.text == text })
}

func (b *Builder) buildNotices() {
	b.notices = slices.DeleteFunc(b.notices, func(n notice) bool { return n.until != 0 && n.until <= b.Now() })
	room := b.Bounds().Inset(Pad)
	for i := range min(len(b.notices), maxNotices) {
		n := &b.notices[i]
		symbol, stay := render.SymbolCheck, 3*time.Second
		if n.ink == render.InkWarning {
			symbol, stay = render.SymbolWarning, 20*time.Second
		}
		n.until = cmp.Or(n.until, b.Now()+stay)
		b.WakeIn(n.until - b.Now())
		text, lines := n.text, render.Body.Wrap(n.text, noticeWidth)
		r := CutBottom(new(room), float64(len(lines))*render.Body.LineHeight()+24)
		r = b.clearOfControls(Centered(r, min(noticeWidth, math.Ceil(render.Body.Width(text)))+60, r.H))
		room.H = r.Y - Gap - room.Y
		b.Add(render.Panel{Rect: r, Surface: render.Tooltip, Accent: n.ink})
		b.Target(Target{Name: "notice/" + text, Label: text, Rect: r, OnClick: func() { b.dismiss(text) }})
		r = r.Inset(12)
		b.Add(render.Icon{Rect: Centered(CutLeft(&r, 30), 18, 18), Symbol: symbol, Ink: n.ink})
		for _, line := range lines {
			b.Label(CutTop(&r, render.Body.LineHeight()), line, render.Body, render.InkPlain)
		}
	}
}

// clearOfControls raises r until it covers no control and nothing lit that has a
// place of its own. On a screen that is full of them, it stays.
func (b *Builder) clearOfControls(r render.Rect) render.Rect {
	for raised := r; raised.Y >= 0; {
		t, covers := b.layout.topmost(func(t *Target) bool {
			return (t.control || t.lit() && !t.DragThrough) && t.Visible().Overlaps(raised)
		})
		if !covers {
			return raised
		}
		raised.Y = t.Visible().Y - Gap - r.H
	}
	return r
}
