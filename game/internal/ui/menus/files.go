package menus

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/render"
)

// filePicker is a page for finding a file of one kind.
type filePicker struct {
	title, extension string
	picked           func(path string)

	dir     string
	typed   kit.Entry
	entries []fileEntry
	problem string
	scroll  kit.Scroll
}

type fileEntry struct {
	name   string
	folder bool
}

// newFilePicker starts in the program's working folder.
func newFilePicker(title, extension string, picked func(string)) *filePicker {
	p := &filePicker{title: title, extension: extension, picked: picked}
	p.enter(".")
	return p
}

func (p *filePicker) enter(dir string) {
	if abs, err := filepath.Abs(dir); err == nil {
		dir = abs
	}
	listed, err := os.ReadDir(dir)
	p.dir, p.typed, p.entries, p.problem, p.scroll = dir, kit.Entry{Text: dir}, nil, "", kit.Scroll{}
	if err != nil {
		p.problem = err.Error()
	}
	for _, e := range listed {
		folder := e.IsDir() || e.Type()&os.ModeSymlink != 0 && isFolder(filepath.Join(dir, e.Name()))
		if !strings.HasPrefix(e.Name(), ".") && (folder || strings.EqualFold(filepath.Ext(e.Name()), p.extension)) {
			p.entries = append(p.entries, fileEntry{e.Name(), folder})
		}
	}
	filesFirst := func(e fileEntry) string {
		if e.folder {
			return "2" + strings.ToLower(e.name)
		}
		return "1" + strings.ToLower(e.name)
	}
	slices.SortFunc(p.entries, func(a, b fileEntry) int { return cmp.Compare(filesFirst(a), filesFirst(b)) })
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (p *filePicker) open(b *kit.Builder, path string) {
	if isFolder(path) {
		p.enter(path)
		return
	}
	b.Pop()
	p.picked(path)
}

func (p *filePicker) Build(b *kit.Builder) {
	r := page.Titled(b, p.title, 760, 620)
	bar := kit.CutTop(&r, kit.ControlHeight)
	kit.CutTop(&r, kit.Gap)
	b.ButtonsLeft(&bar, kit.Button{Label: "Up", Icon: render.SymbolUp, Disabled: filepath.Dir(p.dir) == p.dir,
		OnClick: func() { p.enter(filepath.Dir(p.dir)) }})
	if home, err := os.UserHomeDir(); err == nil {
		b.ButtonsLeft(&bar, kit.Button{Label: "Home", OnClick: func() { p.enter(home) }})
	}
	b.Field(bar, &p.typed, kit.Field{Name: "path", Max: 1000, Placeholder: "Type a path and press Enter",
		OnEnter: func() { p.open(b, strings.TrimSpace(p.typed.Text)) }})
	b.Aligned(page.Middle(kit.CutBottom(&r, 28), 16), "You can also drop a "+p.extension+" file on the window.",
		render.Small, render.InkMuted, render.Center)
	b.Panel(r, render.Well)
	if len(p.entries) == 0 {
		page.NothingHere(b, r, render.SymbolSearch, cmp.Or(p.problem, "This folder has no "+p.extension+" files."))
	}
	b.Scroll("files", r.Inset(4), &p.scroll, func(r render.Rect) float64 {
		const rowHeight = 30
		for _, e := range p.entries {
			row := kit.CutTop(&r, rowHeight)
			b.Row(kit.Target{
				Name: "file/" + e.name, Rect: row, OnClick: func() { p.open(b, filepath.Join(p.dir, e.name)) },
			}, false)
			symbol, ink := render.SymbolFlag, render.InkGold
			if e.folder {
				symbol, ink = render.SymbolRight, render.InkPlain
			}
			b.Add(render.Icon{Rect: kit.Centered(kit.CutLeft(&row, 32), 14, 14), Symbol: symbol, Ink: ink})
			b.Label(row, e.name, render.Body, ink)
		}
		return float64(len(p.entries)) * rowHeight
	})
}
