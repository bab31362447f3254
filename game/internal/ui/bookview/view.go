// Package bookview shows the rule book: a chapter at a time, with contents,
// search and links. It suits both a whole screen and a narrow side panel.
package bookview

import (
	"strings"

	"triumph/game/internal/book"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

const (
	wideFrom     = 760 // from this width the contents stand beside the page
	sidebarWidth = 290
)

// View is a reader's place in the book. The zero value opens at the start.
type View struct {
	at       string  // the passage that was last opened
	trail    []place // where Back goes
	inForce  string
	browsing bool // the reader has turned away from the rule in force
	jump     bool // scroll to at, once it is laid out

	listing bool // a narrow view shows the contents or the finds, not the page
	search  kit.Entry
	query   string
	hits    []book.Hit

	page         page
	scroll, list kit.Scroll
}

type place struct {
	at     string
	offset float64
}

// Open turns to a passage, by its rule number or id.
func (v *View) Open(id string) {
	if id != v.at {
		v.trail = append(v.trail, place{v.at, v.scroll.Offset})
	}
	v.at, v.jump, v.listing, v.browsing = id, true, false, id != v.inForce
}

// Follow marks the rule in force, and turns to it when it changes. A reader who
// is searching, or has just opened another rule, is left there once.
func (v *View) Follow(rule string) {
	if rule == v.inForce {
		return
	}
	first := v.inForce == ""
	v.inForce = rule
	if rule == "" || v.listing || v.browsing && first {
		return
	}
	if v.browsing {
		v.browsing = false
		return
	}
	v.at, v.jump = rule, true
}

// At returns the id of the passage that was last turned to.
func (v *View) At() string { return v.at }

func (v *View) back() {
	last := v.trail[len(v.trail)-1]
	v.trail = v.trail[:len(v.trail)-1]
	v.at, v.scroll.Offset, v.jump, v.listing = last.at, last.offset, false, false
}

func (v *View) passage(bk *book.Book) *book.Passage {
	if p := bk.Passage(v.at); p != nil {
		return p
	}
	return bk.Chapters()[0].Passages[0]
}

// Build adds the book in r, which should lie on a dark panel.
func (v *View) Build(b *kit.Builder, r render.Rect) {
	if q := strings.TrimSpace(v.search.Text); q != v.query {
		v.query, v.hits, v.list.Offset, v.listing = q, b.Book.Search(q), 0, q != ""
	}
	if r.W >= wideFrom {
		side := kit.CutLeft(&r, sidebarWidth)
		kit.CutLeft(&r, 12)
		v.toolbar(b, &side, false)
		v.forceButton(b, &side)
		v.buildList(b, side)
		v.buildPage(b, r, wide)
		b.RepeatKey(kit.Down, func() { v.scroll.By(kit.NotchHeight) })
		b.RepeatKey(kit.Up, func() { v.scroll.By(-kit.NotchHeight) })
		b.RepeatKey(kit.PageDown, func() { v.scroll.By(r.H - kit.NotchHeight) })
		b.RepeatKey(kit.PageUp, func() { v.scroll.By(kit.NotchHeight - r.H) })
		return
	}
	v.toolbar(b, &r, true)
	v.forceButton(b, &r)
	if v.listing {
		v.buildList(b, r)
	} else {
		v.buildPage(b, r, narrow)
	}
}

func (v *View) toolbar(b *kit.Builder, r *render.Rect, withContents bool) {
	bar := kit.CutTop(r, 30)
	kit.CutTop(r, 6)
	b.Button(kit.CutLeft(&bar, 30), kit.Button{Name: "book/back", Icon: render.SymbolLeft, Tip: "Back to where you were reading", Disabled: len(v.trail) == 0, OnClick: v.back})
	kit.CutLeft(&bar, 4)
	if withContents {
		b.Button(kit.CutLeft(&bar, 30), kit.Button{Name: "book/contents", Icon: render.SymbolBook, Tip: "Contents", Selected: v.listing && v.query == "", OnClick: func() {
			v.listing = !v.listing || v.query != ""
			v.search, v.query = kit.Entry{}, ""
		}})
		kit.CutLeft(&bar, 4)
	}
	if v.search.Text != "" {
		b.Button(kit.CutRight(&bar, 30), kit.Button{Name: "book/clear", Icon: render.SymbolCross, Tip: "Clear the search", OnClick: func() { v.search = kit.Entry{} }})
		kit.CutRight(&bar, 4)
	}
	b.Field(bar, &v.search, kit.Field{Name: "book/search", Placeholder: "Search the rules", Max: 60, OnEnter: func() {
		if len(v.hits) > 0 {
			v.Open(v.hits[0].Passage.ID)
			b.Focus("")
		}
	}})
	b.Key("Ctrl+F", func() { v.search.SelectAll(); b.Focus("book/search") })
}

// forceButton offers the way back to the rule in force.
func (v *View) forceButton(b *kit.Builder, r *render.Rect) {
	p := b.Book.Passage(v.inForce)
	if p == nil || v.at == v.inForce && !v.listing {
		return
	}
	label := render.SmallBold.Shorten("In force: "+p.Heading(), r.W-40)
	b.Button(kit.CutTop(r, 24), kit.Button{Name: "book/in force", Label: label, Icon: render.SymbolArrow, OnClick: func() { v.Open(v.inForce) }})
	kit.CutTop(r, 6)
}

func (v *View) buildList(b *kit.Builder, r render.Rect) {
	b.Panel(r, render.Well)
	b.Scroll("book/list", r.Inset(4), &v.list, func(r render.Rect) float64 {
		top := r.Y
		if v.query == "" {
			v.contents(b, &r)
		} else {
			v.finds(b, &r)
		}
		return r.Y - top
	})
}

// contents lists the chapters, and the sections of the one that is open.
func (v *View) contents(b *kit.Builder, r *render.Rect) {
	here := v.passage(b.Book)
	for _, c := range b.Book.Chapters() {
		row := v.row(b, r, 26, c.Passages[0], c == here.Chapter && here.Depth == 0)
		b.Aligned(kit.CutLeft(&row, 20), c.Number, render.Bold, render.InkGold, render.Right)
		kit.CutLeft(&row, 10)
		b.Label(row, c.Title, render.Bold, render.InkPlain)
		for _, p := range c.Passages[1:] {
			if c == here.Chapter && listed(p) {
				row := v.row(b, r, 22, p, p == here)
				kit.CutLeft(&row, 30)
				if p.Number != "" {
					b.Label(kit.CutLeft(&row, 36), p.Number, render.Small, render.InkMuted)
				}
				b.Label(row, p.Title, render.Body, render.InkPlain)
			}
		}
	}
}

func (v *View) finds(b *kit.Builder, r *render.Rect) {
	if len(v.hits) == 0 {
		note := r.Inset(8)
		b.Paragraph(&note, "No rule has all of those words. Try fewer, or a rule's number.", render.Body, render.InkMuted)
		r.Y = note.Y
	}
	for _, hit := range v.hits {
		lines := render.Small.Wrap(hit.Snippet, r.W-12)
		if len(lines) > 2 {
			lines = []string{lines[0], strings.Join(lines[1:], " ")}
		}
		row := v.row(b, r, 30+16*float64(len(lines)), hit.Passage, hit.Passage.ID == v.at)
		kit.CutTop(&row, 4)
		b.Label(kit.CutTop(&row, 20), hit.Passage.Heading(), render.Bold, render.InkGold)
		for _, line := range lines {
			b.Label(kit.CutTop(&row, 16), line, render.Small, render.InkPlain)
		}
	}
}

// row cuts a line of the list that opens p, and returns the room for its words.
func (v *View) row(b *kit.Builder, r *render.Rect, height float64, p *book.Passage, current bool) render.Rect {
	row := kit.CutTop(r, height)
	b.Row(kit.Target{Name: "book/open/" + p.ID, Label: p.Heading(), Rect: row, OnClick: func() { v.Open(p.ID) }}, current)
	return render.R(row.X+6, row.Y, row.W-12, row.H)
}
