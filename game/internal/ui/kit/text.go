package kit

import (
	"strconv"
	"strings"

	"triumph/render"
)

// Label draws one line at the left of r, shortened if it must be.
func (b *Builder) Label(r render.Rect, text string, style render.Style, ink render.Ink) {
	b.Aligned(r, text, style, ink, render.Left)
}

// Aligned is Label with a choice of alignment.
func (b *Builder) Aligned(r render.Rect, text string, style render.Style, ink render.Ink, align render.Align) {
	if text != "" && b.Shows(r) {
		b.Add(render.Text{Box: r, Text: style.Shorten(text, r.W), Style: style, Ink: ink, Align: align, OnPaper: b.OnPaper})
	}
}

// Paragraph wraps text at the top of r, and cuts off r the height that it took.
func (b *Builder) Paragraph(r *render.Rect, text string, style render.Style, ink render.Ink) {
	for _, line := range style.Wrap(text, r.W) {
		b.Label(CutTop(r, style.LineHeight()), line, style, ink)
	}
}

// ParagraphHeight is the height that Paragraph takes at a width.
func ParagraphHeight(text string, style render.Style, width float64) float64 {
	return float64(len(style.Wrap(text, width))) * style.LineHeight()
}

// Span is a run of text in one style. With OnClick it is a link.
type Span struct {
	Text    string
	Style   render.Style
	Ink     render.Ink // a link's is InkLink unless this is set
	Above   float64    // extra room before each line that it begins with a newline
	Kept    bool       // on one line with the word before it; Tab passes such a link by
	Marked  bool       // highlighted, as a search's find is
	Name    string     // of the link's target; if empty, the text's name, a slash and Text
	Tip     string
	OnClick func()
}

// RichText is spans wrapped to a width. It can be kept and drawn many times.
type RichText struct {
	Width, Height float64 // of what it really takes
	Cut           bool    // a word was wider than a whole line, and was shortened
	spans         []Span
	pieces        []piece
}

// piece is the part of a span that lies on one line.
type piece struct {
	span int
	text string
	box  render.Rect
}

// Wrap breaks spans into lines no wider than width. It keeps newlines.
func Wrap(width float64, spans ...Span) RichText {
	w := wrapper{RichText: RichText{spans: spans}, room: width}
	for _, s := range spans {
		w.line = max(w.line, s.Style.LineHeight())
	}
	for i, s := range spans {
		for n, line := range strings.Split(s.Text, "\n") {
			if n > 0 {
				w.newLine()
				w.at.Y += s.Above
			}
			w.words(i, line)
		}
	}
	for _, p := range w.pieces {
		w.Width, w.Height = max(w.Width, p.box.Right()), p.box.Bottom()
	}
	return w.RichText
}

type wrapper struct {
	RichText
	room, line float64
	at         render.Point
}

func (w *wrapper) newLine() { w.at = render.Pt(0, w.at.Y+w.line) }

// words places one line of a span, a word at a time.
func (w *wrapper) words(span int, text string) {
	style := w.spans[span].Style
	from := 0 // where the text that is not yet placed starts
	for at := 0; at < len(text); {
		end := at + len(style.Phrase(text[at:], w.room/2)) // which leaves room for what is glued to it
		need := style.Width(text[from:end])
		if end == len(text) {
			need += w.glued(span + 1)
		}
		if end > at && w.at.X+need > w.room && (w.at.X > 0 || at > from) {
			w.place(span, text[from:at])
			w.newLine()
			from = at
		}
		at = end + 1
	}
	w.place(span, text[from:])
}

// glued is the width of what must follow a span on its line, such as a full stop.
func (w *wrapper) glued(next int) (width float64) {
	for _, s := range w.spans[next:] {
		if i := strings.IndexAny(s.Text, " \n"); i >= 0 && !s.Kept {
			return width + s.Style.Width(s.Text[:i])
		}
		width += s.Style.Width(s.Text)
	}
	return width
}

func (w *wrapper) place(span int, text string) {
	style := w.spans[span].Style
	trimmed := strings.TrimLeft(text, " ")
	if w.at.X > 0 {
		w.at.X += style.Width(text[:len(text)-len(trimmed)])
	}
	if shown := style.Shorten(strings.TrimRight(trimmed, " "), w.room-w.at.X+0.5); trimmed != "" {
		w.Cut = w.Cut || !strings.HasPrefix(trimmed, shown)
		w.pieces = append(w.pieces, piece{span, shown, render.R(w.at.X, w.at.Y, style.Width(shown), w.line)})
	}
	w.at.X += style.Width(trimmed)
}

// Rich wraps spans at the top of r, and cuts off r the height that they took.
func (b *Builder) Rich(name string, r *render.Rect, spans ...Span) {
	b.Wrapped(name, r, Wrap(r.W, spans...))
}

// Wrapped is Rich for text that is wrapped already.
func (b *Builder) Wrapped(name string, r *render.Rect, t RichText) {
	room := CutTop(r, t.Height)
	if !b.Shows(room) {
		return
	}
	for i, p := range t.pieces {
		s := t.spans[p.span]
		text := render.Text{Box: p.box.Move(render.Pt(room.X, room.Y)), Text: p.text, Style: s.Style, Ink: s.Ink, OnPaper: b.OnPaper}
		if s.Marked {
			b.Add(render.Box{Rect: text.Box, Ink: render.InkGold, Radius: 3, Fade: 0.6})
		}
		if s.OnClick != nil || s.Tip != "" {
			target := s.target(name, text.Box)
			if i > 0 && t.pieces[i-1].span == p.span {
				target.Name += "/" + strconv.Itoa(i)
			}
			text.Underline = b.Target(target)&render.Hovered != 0
		}
		if s.OnClick != nil && s.Ink == render.InkPlain {
			text.Ink = render.InkLink
		}
		b.Add(text)
	}
}

func (s Span) target(within string, r render.Rect) Target {
	if s.Name == "" {
		s.Name = within + "/" + s.Text
	}
	return Target{Name: s.Name, Label: s.Text, Rect: r, Tip: s.Tip, OnClick: s.OnClick, control: !s.Kept}
}
