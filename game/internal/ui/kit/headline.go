package kit

import (
	"math"
	"strings"

	"triumph/render"
)

// Headline is a piece of news, set as a newspaper's extra.
type Headline struct {
	Kicker      string // a few words over the title, such as the date
	Title, Text string
	Subject     render.Subject
	Ink         render.Ink // of the side whose doing it is
}

// Headline draws the news on a sheet of paper in the middle of room, and returns where it lies.
// Its caller answers the click that it asks for.
func (b *Builder) Headline(room render.Rect, h Headline, fade float64) render.Rect {
	const margin, kicker, rule, tallest, lowest = 22, 26, 12, 150, 48
	width := min(700, room.W-2*Pad)
	inside := width - 2*margin
	style := render.Display
	if lines := len(style.Wrap(h.Title, inside)); lines > 2 || lines == 2 && room.H < 420 {
		style = render.Title
	}
	title, text := ParagraphHeight(h.Title, style, inside), ParagraphHeight(h.Text, render.Prose, inside)
	words := 2*margin + kicker + title + 2*rule + text
	picture := math.Floor(min(tallest, room.H-2*Gap-words))
	if picture < lowest {
		picture = 0
	}
	sheet := Within(Centered(room, width, words+picture), b.Bounds())
	b.Add(render.Panel{Rect: sheet, Surface: render.Paper, Fade: fade})
	r := sheet.Inset(margin)
	line := func(r *render.Rect, text string, style render.Style, ink render.Ink) {
		t := render.Text{Box: *r, Text: text, Style: style, Ink: ink, Align: render.Center, OnPaper: true, Fade: fade}
		lines, height := t.Lines()
		b.Add(lines...)
		CutTop(r, height)
	}
	head := CutTop(&r, kicker)
	b.Add(
		render.Box{Rect: render.R(head.X, head.Bottom()-7, head.W, 3), Ink: h.Ink, OnPaper: true, Fade: fade},
		render.Box{Rect: render.R(head.X, head.Bottom()-2, head.W, 1), Ink: h.Ink, OnPaper: true, Fade: fade})
	b.ClickToGoOn(sheet, fade)
	line(&head, strings.ToUpper(h.Kicker), render.Caption, h.Ink)
	CutTop(&r, rule/2)
	line(new(Centered(CutTop(&r, title), balanced(h.Title, style, inside), title)), h.Title, style, render.InkPlain)
	CutTop(&r, rule/2)
	b.Add(render.Picture{Rect: CutTop(&r, picture), Subject: h.Subject, Fade: fade})
	CutTop(&r, rule)
	line(&r, h.Text, render.Prose, render.InkPlain)
	return sheet
}

// ClickToGoOn says so, in the bottom margin of a sheet of paper.
func (b *Builder) ClickToGoOn(sheet render.Rect, fade float64) {
	b.Add(render.Text{
		Box: render.R(sheet.X, sheet.Bottom()-22, sheet.W-Gap, 20), Text: "Click to go on", Style: render.Small,
		Ink: render.InkMuted, Align: render.Right, OnPaper: true, Fade: fade,
	})
}

// balanced returns the least width at which text takes no more lines than it must, so that they are about as long.
func balanced(text string, style render.Style, width float64) float64 {
	const step = 10
	lines := len(style.Wrap(text, width))
	for lines > 1 && len(style.Wrap(text, width-step)) == lines {
		width -= step
	}
	return width
}
