package bookview

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"triumph/game/internal/book"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// format is how the page is set.
type format struct {
	chapter, section, text, strong, cell, cellBold render.Style
	margin, measure                                float64
}

var (
	wide   = format{render.Title, render.Heading, render.Prose, render.ProseBold, render.Body, render.Bold, 28, 780}
	narrow = format{render.Heading, render.Heading, render.Body, render.Bold, render.Small, render.SmallBold, 10, 780}
)

// page is a chapter, laid out for one width and one search.
type page struct {
	key      pageKey
	format   format
	open     func(id string)
	finds    *regexp.Regexp
	sections []section
	height   float64
	links    int
}

type pageKey struct {
	chapter *book.Chapter
	width   float64
	query   string
}

// section is a passage's part of the page. Its rectangles are measured from the page's corner.
type section struct {
	passage     *book.Passage
	top, bottom float64
	boxes       []render.Box
	texts       []placedText
	pictures    []placedPicture
}

type placedText struct {
	at   render.Point
	text kit.RichText
}

func (v *View) buildPage(b *kit.Builder, r render.Rect, f format) {
	here := v.passage(b.Book)
	// The scrollbar stands beside the paper, where it shows better.
	b.Panel(render.R(r.X, r.Y, r.W-kit.ScrollbarRoom+2, r.H), render.Paper)
	r = render.R(r.X+2, r.Y+3, r.W-2, r.H-6)
	width := math.Floor(min(f.measure, r.W-kit.ScrollbarRoom-2*f.margin))
	if key := (pageKey{here.Chapter, width, v.query}); key != v.page.key {
		v.page = layOut(key, f, v.Open)
	}
	if v.jump {
		i := slices.Index(here.Chapter.Passages, here)
		v.jump, v.scroll.Offset = false, (v.page.sections[i].top+f.margin/2-4)*float64(min(i, 1))
	}
	b.Scroll("book/page", r, &v.scroll, func(r render.Rect) float64 {
		b.OnPaper = true
		corner := render.Pt(math.Floor(r.X+(r.W-width)/2), r.Y+f.margin/2)
		for i := range v.page.sections {
			v.buildSection(b, &v.page.sections[i], corner, here)
		}
		b.OnPaper = false
		v.turnButtons(b, render.R(corner.X, corner.Y+v.page.height+kit.Pad, width, 26), here.Chapter)
		return v.page.height + 60 + f.margin
	})
}

func (v *View) buildSection(b *kit.Builder, s *section, corner render.Point, here *book.Passage) {
	bleed := v.page.format.margin/2 + 2
	whole := render.R(-bleed, s.top, v.page.key.width+2*bleed, s.bottom-s.top).Move(corner)
	if !b.Shows(whole) {
		return
	}
	stripe := render.Box{Rect: render.R(whole.X, whole.Y, 3, whole.H), OnPaper: true}
	switch {
	case s.passage == b.Book.Passage(v.inForce):
		stripe.Ink = render.InkGold
		b.Add(render.Box{Rect: whole, Ink: render.InkGold, Radius: 3, Fade: 0.62}, stripe)
	case s.passage == here && here.Depth > 0:
		stripe.Ink = render.InkLink
		b.Add(render.Box{Rect: whole, Ink: render.InkLink, Radius: 3, Fade: 0.8}, stripe)
	}
	s.build(b, corner)
}

func (s *section) build(b *kit.Builder, corner render.Point) {
	for _, p := range s.pictures {
		p.build(b, corner)
	}
	for _, box := range s.boxes {
		box.Rect, box.OnPaper = box.Rect.Move(corner), true
		b.Add(box)
	}
	for _, t := range s.texts {
		r := render.R(t.at.X, t.at.Y, t.text.Width+1, t.text.Height).Move(corner)
		b.Wrapped("book", &r, t.text)
	}
}

func (v *View) turnButtons(b *kit.Builder, r render.Rect, c *book.Chapter) {
	chapters := b.Book.Chapters()
	at, halves := slices.Index(chapters, c), kit.Columns(r, 2, kit.Gap)
	for side, i := range []int{at - 1, at + 1} {
		if i < 0 || i >= len(chapters) {
			continue
		}
		b.Button(halves[side], kit.Button{
			Name:    [...]string{"book/previous", "book/next"}[side],
			Icon:    [...]render.Symbol{render.SymbolLeft, render.SymbolRight}[side],
			Label:   render.SmallBold.Shorten(chapters[i].Title, halves[side].W-40),
			OnClick: func() { v.Open(chapters[i].Passages[0].ID) },
		})
	}
}

func layOut(key pageKey, f format, open func(string)) page {
	p := page{key: key, format: f, open: open}
	if terms := strings.Fields(strings.ToValidUTF8(key.query, "")); len(terms) > 0 {
		for i, term := range terms {
			terms[i] = regexp.QuoteMeta(term)
		}
		p.finds = regexp.MustCompile(`(?i)\b(` + strings.Join(terms, "|") + `)\w*`)
	}
	for _, passage := range key.chapter.Passages {
		p.sections = append(p.sections, section{passage: passage, top: p.height})
		p.height += 6
		p.heading(passage)
		for _, block := range passage.Blocks {
			p.block(block)
			p.height += 6
		}
		p.last().bottom = p.height
		p.height += 4
	}
	return p
}

func (p *page) last() *section { return &p.sections[len(p.sections)-1] }

// put sets text at the present height, and returns how high it is.
func (p *page) put(x, width float64, spans ...kit.Span) float64 {
	text := kit.Wrap(width, spans...)
	p.last().texts = append(p.last().texts, placedText{render.Pt(x, p.height), text})
	return text.Height
}

func (p *page) box(r render.Rect, ink render.Ink, fade float64) {
	p.last().boxes = append(p.last().boxes, render.Box{Rect: r, Ink: ink, Fade: fade})
}

func (p *page) heading(passage *book.Passage) {
	style := [...]render.Style{p.format.chapter, p.format.section, p.format.strong}[min(passage.Depth, 2)]
	spans := p.marked(kit.Span{Text: passage.Title, Style: style})
	if passage.Number != "" {
		spans = slices.Insert(spans, 0, kit.Span{Text: passage.Number + "  ", Style: style, Ink: render.InkGold})
	}
	p.height += p.put(0, p.key.width, spans...) + 2
	if passage.Depth == 0 {
		p.box(render.R(0, p.height, p.key.width, 1), render.InkGold, 0.3)
		p.height += 10
	}
}

func (p *page) block(block book.Block) {
	width, top := p.key.width, p.height
	spans := p.spans(block.Spans, p.format.text, p.format.strong)
	switch block.Kind {
	case book.Table:
		p.table(block.Rows)
	case book.Picture:
		p.picture(block)
	case book.Bullet:
		p.put(2, 12, kit.Span{Text: "•", Style: p.format.text, Ink: render.InkGold})
		p.height += p.put(16, width-16, spans...) - 3
	case book.Ruling, book.Example:
		label, ink := "RULING", render.InkDanger
		if block.Kind == book.Example {
			label, ink = "EXAMPLE", render.InkGood
		}
		p.height += 8
		p.height += p.put(12, width-18, kit.Span{Text: label, Style: render.Caption, Ink: ink})
		p.height += p.put(12, width-18, spans...) + 5
		p.box(render.R(0, top+3, width, p.height-top-3), render.InkShadow, 0.95)
		p.box(render.R(0, top+3, 2, p.height-top-3), ink, 0.2)
	default:
		p.height += p.put(0, width, spans...)
	}
}

func (p *page) spans(from []book.Span, plain, strong render.Style) []kit.Span {
	var spans []kit.Span
	for _, s := range from {
		span := kit.Span{Text: s.Text, Style: plain}
		if s.Strong {
			span.Style = strong
		}
		if s.Link == "" {
			spans = append(spans, p.marked(span)...)
			continue
		}
		p.links++
		open := p.open
		span.Name, span.OnClick = fmt.Sprintf("book/link/%s/%d", s.Link, p.links), func() { open(s.Link) }
		span.Marked = p.finds != nil && p.finds.MatchString(s.Text)
		spans = append(spans, span)
	}
	return spans
}

// marked splits a span round the words that were searched for.
func (p *page) marked(s kit.Span) []kit.Span {
	if p.finds == nil {
		return []kit.Span{s}
	}
	var spans []kit.Span
	text, from := s.Text, 0
	add := func(to int, marked bool) {
		s.Text, s.Marked, from = text[from:to], marked, to
		spans = append(spans, s)
	}
	for _, at := range p.finds.FindAllStringIndex(text, -1) {
		add(at[0], false)
		add(at[1], true)
	}
	add(len(text), false)
	return spans
}
