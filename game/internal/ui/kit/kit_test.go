package kit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/kit/kittest"
	"triumph/render"
)

func show(t *testing.T, build func(*kit.Builder)) *kittest.Driver {
	t.Helper()
	return kittest.New(t, kittest.NewEnv(t), kit.ScreenFunc(build))
}

// diary records what was called.
type diary []string

func (d *diary) note(s string) func() { return func() { *d = append(*d, s) } }

func (d *diary) expect(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(*d, want) {
		t.Fatalf("got %q, want %q", *d, want)
	}
	*d = nil
}

func TestTheTopmostVisibleTargetTakesAClick(t *testing.T) {
	var calls diary
	d := show(t, func(b *kit.Builder) {
		b.Target(kit.Target{Name: "under", Rect: render.R(0, 0, 300, 100), OnClick: calls.note("under")})
		b.Clip(render.R(0, 0, 100, 100), func() {
			b.Target(kit.Target{Name: "over", Rect: render.R(0, 0, 300, 100), OnClick: calls.note("over")})
		})
		b.Target(kit.Target{Name: "off", Rect: render.R(200, 0, 50, 100), Disabled: true, OnClick: calls.note("off"), OnRefused: calls.note("refused")})
	})
	for _, x := range []float64{50, 150, 220} {
		d.ClickAt(render.Pt(x, 50))
	}
	calls.expect(t, "over", "under", "refused")
	d.Drag(render.Pt(50, 50), render.Pt(150, 50))
	calls.expect(t)
}

func TestADialogShutsOffWhatIsBeneath(t *testing.T) {
	var calls diary
	d := show(t, func(b *kit.Builder) {
		b.Button(render.R(0, 0, 100, 32), kit.Button{Label: "Go", Kind: render.ButtonMain, Key: "G", OnClick: calls.note("go")})
		b.Dialog(kit.Dialog{Title: "Sure?", Text: "Think.", OnCancel: calls.note("cancel"), Buttons: []kit.Button{{Label: "Yes", OnClick: calls.note("yes")}}})
	})
	d.Advance(time.Second)
	d.ClickAt(render.Pt(10, 10))
	d.Key("G", kit.Enter, kit.Escape)
	d.Click("Yes")
	d.RightClick("Yes")
	calls.expect(t, "cancel", "yes", "cancel")
	d.CheckLayout()
}

func TestEnterWaitsForEachNewPrompt(t *testing.T) {
	presses, skipping := 0, false
	d := show(t, func(b *kit.Builder) {
		b.Button(render.R(0, 0, 100, 32), kit.Button{Label: "Pass", Kind: render.ButtonMain, Prompt: fmt.Sprint(presses), OnClick: func() { presses++ }})
		b.Intercept(func() bool { was := skipping; skipping = false; return was })
	})
	d.Key(kit.Enter)
	d.Advance(kit.EnterGuard)
	d.Key(kit.Enter, kit.Enter)
	d.Advance(time.Second)
	d.Step(kit.Input{Strokes: []kit.Stroke{{Key: kit.Enter, Repeat: true}}})
	skipping = true
	d.Key(kit.Enter, kit.Enter)
	if presses != 1 {
		t.Fatalf("pressed %d times, want once", presses)
	}
}

func TestAScreenLeftAloneIsNotBuilt(t *testing.T) {
	builds := 0
	d := show(t, func(b *kit.Builder) {
		builds++
		if left := 5*time.Second - b.Now(); left > 0 {
			b.WakeIn(left)
			b.Label(render.R(0, 0, 100, 20), "waiting", render.Body, render.InkPlain)
		}
	})
	builds = 0
	if d.Advance(time.Second) || builds != 0 {
		t.Fatalf("built %d times with no input", builds)
	}
	if !d.Advance(5*time.Second) || d.Text() != "" {
		t.Fatal("did not wake")
	}
	d.Wake()
	if d.Advance(time.Second) || builds != 2 {
		t.Fatalf("a wake that changes nothing should build once and report no change; %d builds", builds)
	}
}

func TestADragPassesThroughAreasButNotPanels(t *testing.T) {
	var moved render.Point
	var calls diary
	d := show(t, func(b *kit.Builder) {
		b.Target(kit.Target{Name: "map", Rect: b.Bounds(), OnDrag: func(g kit.Drag) {
			moved = moved.Add(g.By)
			if g.Done {
				calls.note(fmt.Sprint("cancelled ", g.Cancelled))()
			}
		}})
		b.Target(kit.Target{Name: "area", Rect: render.R(0, 0, 200, 200), DragThrough: true, OnClick: calls.note("area")})
		b.Panel(render.R(500, 0, 200, 200), render.Leather)
	})
	d.Drag(render.Pt(10, 10), render.Pt(12, 12))
	d.Drag(render.Pt(10, 10), render.Pt(50, 30))
	d.Drag(render.Pt(510, 10), render.Pt(550, 30))
	if moved != render.Pt(40, 20) {
		t.Fatalf("moved %v", moved)
	}
	d.MoveTo(render.Pt(10, 10))
	d.Step(kit.Input{Press: kit.LeftButton})
	d.MoveTo(render.Pt(90, 90))
	d.Key(kit.Escape)
	d.Step(kit.Input{Release: kit.LeftButton})
	calls.expect(t, "area", "cancelled false", "cancelled true")
}

func TestAFieldEditsAnyScriptAndKeepsItsKeys(t *testing.T) {
	var entry kit.Entry
	var calls diary
	d := show(t, func(b *kit.Builder) {
		b.Key("?", calls.note("help"))
		b.Field(render.R(0, 0, 200, 32), &entry, kit.Field{Name: "name", Max: 5})
	})
	d.Click("name")
	d.Type("日本\x00語?")
	d.Key(kit.Left, kit.Backspace)
	d.Type("äöüß")
	if entry.Text != "日本äö?" {
		t.Fatalf("got %q", entry.Text)
	}
	d.Key(kit.Escape)
	d.Type("?")
	calls.expect(t, "help")
}

func TestScrolling(t *testing.T) {
	rows, scroll := 50, kit.Scroll{Follow: true}
	var calls diary
	d := show(t, func(b *kit.Builder) {
		b.Scroll("list", render.R(0, 0, 200, 100), &scroll, func(r render.Rect) float64 {
			for i := range rows {
				b.Button(kit.CutTop(&r, 30), kit.Button{Label: fmt.Sprint("row ", i), OnClick: calls.note(fmt.Sprint(i))})
			}
			return float64(30 * rows)
		})
	})
	d.Says("row 49")
	rows++
	d.Wake()
	d.Advance(0)
	d.Says("row 50")
	d.Click("row 3")
	calls.expect(t, "3")
	d.Drag(d.Find("list/bar").Rect.Center(), render.Pt(195, -50))
	d.MoveTo(render.Pt(50, 50))
	d.Wheel(0, -0.25)
	if scroll.Offset != kit.NotchHeight/4 {
		t.Fatalf("offset %v", scroll.Offset)
	}
	d.CheckLayout()
}

func TestRichTextKeepsEveryWordWithinItsWidth(t *testing.T) {
	var calls diary
	spans := []kit.Span{{Text: "Only two "}, {Text: "ground units", Style: render.Bold}, {Text: " may attack across a river ("}, {Text: "11.52", OnClick: calls.note("link")}, {Text: ").\nTwo have."}}
	width := 0.0
	d := show(t, func(b *kit.Builder) {
		r := render.R(0, 0, width, 400)
		b.Clip(r, func() { b.Rich("why", &r, spans...) })
	})
	for width = 70; width < 400; width += 7 {
		d.Wake()
		d.Advance(0)
		d.CheckLayout()
		if got := strings.ReplaceAll(d.Text(), " ", ""); got != "Onlytwogroundunitsmayattackacrossariver(11.52).Twohave." {
			t.Fatalf("at %v: %q", width, got)
		}
		d.Click("why/11.52")
		calls.expect(t, "link")
	}
}

func TestTooltipsMenusAndNotices(t *testing.T) {
	d := show(t, func(b *kit.Builder) {
		b.Button(render.R(1170, 680, 100, 32), kit.Button{Label: "More", Tip: "Other things", OnClick: func() {
			b.OpenMenu(b.Pointer(), kit.MenuItem{Label: "Save", OnClick: func() { b.Notify("Saved.") }})
		}})
	})
	d.Hover("More")
	if strings.Contains(d.Text(), "Other") {
		t.Fatal("the tooltip did not wait")
	}
	d.Advance(kit.TipDelay)
	d.Says("Other things")
	d.CheckLayout()
	d.Click("More")
	d.CheckLayout()
	d.Click("menu/Save")
	d.Says("Saved.")
	if d.Advance(time.Minute); strings.Contains(d.Text(), "Save") {
		t.Fatalf("still shows %q", d.Text())
	}
}

func TestFaultsFindsEachKind(t *testing.T) {
	text := func(x, y, w float64) render.Item { return render.Text{Box: render.R(x, y, w, 20), Text: "Königsberg"} }
	button := render.Button{Rect: render.R(0, 0, 40, 32)}
	for want, items := range map[string][]render.Item{
		"needs":          {text(0, 0, 20)},
		"cut off":        {text(1260, 0, 200)},
		"overlaps text":  {text(0, 0, 200), text(10, 5, 200)},
		"over the edge":  {render.Panel{Rect: render.R(0, 0, 40, 40)}, text(0, 0, 200)},
		"off the screen": {render.Button{Rect: render.R(0, 700, 40, 32)}},
		"overlaps rend":  {button, button},
		"":               {text(0, 0, 200), render.Panel{Rect: render.R(0, 0, 300, 40)}, text(10, 5, 200)},
	} {
		got := strings.Join(kittest.Faults(&render.Frame{Size: render.Pt(1280, 720), Items: items}), "; ")
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAKeptSpanIsNeverAloneOnItsLine(t *testing.T) {
	sentence, rule := kit.Span{Text: "A block gains a step."}, kit.Span{Text: "  7.23", Kept: true}
	width := render.Body.Width(sentence.Text) + 2
	if text := kit.Wrap(width, sentence, rule); text.Width > render.Body.Width("A block gains a")+1 {
		t.Errorf("the last word stayed behind: the text is %v wide", text.Width)
	}
}
