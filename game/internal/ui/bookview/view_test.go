package bookview

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"triumph/assets"
	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/lessons"
	"triumph/game/internal/book"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/kit/kittest"
	"triumph/render"
)

func show(t *testing.T, width, height float64) (*View, *kittest.Driver) {
	t.Helper()
	v := &View{}
	d := kittest.New(t, kittest.NewEnv(t), kit.ScreenFunc(func(b *kit.Builder) { v.Build(b, render.R(8, 8, width, height)) }))
	d.Resize(kit.MinWidth, height+16, 1)
	return v, d
}

func TestEveryChapterFitsWithNoWordCutShort(t *testing.T) {
	for _, width := range []float64{290, 1100} {
		v, d := show(t, width, 30000)
		for _, c := range d.Book.Chapters() {
			v.Open(c.Passages[0].ID)
			d.Refresh()
			d.CheckLayout()
			for _, s := range v.page.sections {
				for _, text := range s.texts {
					if text.text.Cut {
						t.Errorf("at width %v a word of %q is cut short", width, s.passage.Heading())
					}
				}
			}
		}
	}
}

func TestEveryPictureIsInTheBookWithACalloutForEachPin(t *testing.T) {
	unused := maps.Clone(pictures)
	files, _ := fs.Sub(assets.Pacific(), "book") // it fails only on a malformed name
	pacific, err := lessons.Book(files, blocks.Pacific().Board())
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range slices.Concat(kittest.NewEnv(t).Book.Chapters(), pacific.Chapters()) {
		for _, p := range c.Passages {
			for _, block := range p.Blocks {
				pins := len(pictures[block.Picture].pins)
				if block.Kind == book.Picture && (pins == 0 || pins != len(block.Callouts)) {
					t.Errorf("%s: %q has %d pins and %d callouts", p.Heading(), block.Picture, pins, len(block.Callouts))
				}
				delete(unused, block.Picture)
			}
		}
	}
	for name := range unused {
		t.Errorf("the book lacks %q", name)
	}
}

func TestALinkOpensItsRuleAndBackReturns(t *testing.T) {
	v, d := show(t, 1100, 700)
	v.Open("glossary")
	d.Refresh()
	link := d.Names("book/link/")[0]
	d.Click(link)
	if want := strings.Split(link, "/")[2]; v.At() != want {
		t.Fatalf("at %q, want %q", v.At(), want)
	}
	d.Says(d.Book.Passage(v.At()).Title)
	d.Click("book/back")
	d.Find(link)
}

func TestSearch(t *testing.T) {
	v, d := show(t, 290, 600)
	d.Click("book/search")
	d.Type("(zzz")
	d.Says("No rule has")
	d.Click("book/clear", "book/search")
	d.Type("river")
	d.CheckLayout()
	d.Key(kit.Enter)
	if !strings.Contains(strings.ToLower(d.Book.Passage(v.At()).Text()), "river") {
		t.Fatalf("opened %q", v.At())
	}
	d.CheckLayout()
}

func TestItFollowsTheGameButLetsAReaderFinish(t *testing.T) {
	v, d := show(t, 290, 600)
	expect := func(id string) {
		t.Helper()
		if d.Refresh(); v.At() != id {
			t.Fatalf("at %q, want %q", v.At(), id)
		}
	}
	v.Follow("1.1")
	expect("1.1")
	v.Open("2.1")
	v.Follow("1.1")
	v.Follow("1.2")
	expect("2.1")
	d.Click("book/in force")
	expect("1.2")
	v.Follow("1.3")
	expect("1.3")
}
