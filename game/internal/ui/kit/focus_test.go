package kit_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// row adds a button, and then things from left to right, of which those with Data are lit.
func row(b *kit.Builder, chosen *[]string, data ...any) {
	b.Button(render.R(100, 300, 100, 32), kit.Button{Name: "button", OnClick: func() { *chosen = append(*chosen, "button") }})
	for i, d := range data {
		name := strconv.Itoa(i)
		b.Target(kit.Target{
			Name: name, Rect: render.R(100*float64(i+1), 100, 50, 50), Data: d, Tip: "About " + name,
			OnClick:      func() { *chosen = append(*chosen, name) },
			OnRightClick: func() { *chosen = append(*chosen, "menu "+name) },
		})
	}
}

func TestTabVisitsEachLitThingOnceAndThenTheControls(t *testing.T) {
	var chosen []string
	d := show(t, func(b *kit.Builder) { row(b, &chosen, "a", nil, "b", "a") })
	for range 4 {
		d.Key(kit.Tab, kit.Enter)
	}
	d.SetShift(true)
	d.Key(kit.Tab, kit.Enter)
	if want := []string{"0", "2", "button", "0", "button"}; !slices.Equal(chosen, want) {
		t.Errorf("chose %q, want %q", chosen, want)
	}
}

func TestArrowsMoveTheFocusAndWithShiftReachWhatIsNotLit(t *testing.T) {
	var chosen []string
	d := show(t, func(b *kit.Builder) { row(b, &chosen, "a", nil, "b") })
	d.Key(kit.Tab, kit.Right, kit.Enter, kit.Down, kit.Enter, kit.Up)
	d.SetShift(true)
	d.Key(kit.Right, kit.MenuKey)
	if want := []string{"2", "button", "menu 1"}; !slices.Equal(chosen, want) {
		t.Errorf("chose %q, want %q", chosen, want)
	}
	d.SetShift(false)
	d.Key(kit.Right)
	d.Advance(time.Second)
	d.Says("About 2")
}

func TestTheFocusShowsUntilTheMouseMoves(t *testing.T) {
	d := show(t, func(b *kit.Builder) { row(b, new([]string), "a") })
	plain := len(d.Frame().Items)
	d.Key(kit.Tab)
	if ring := d.Frame().Items[len(d.Frame().Items)-1]; !ring.Bounds().Covers(d.Find("0").Rect) {
		t.Errorf("the last thing drawn is %+v", ring)
	}
	d.MoveTo(render.Pt(5, 5))
	if d.Host.Focused() != "" || len(d.Frame().Items) != plain {
		t.Error("the focus stayed")
	}
}

func TestTheFocusGoesOnToWhatAChoiceOffersAndASecondEnterMissesIt(t *testing.T) {
	var chosen []string
	d := show(t, func(b *kit.Builder) {
		row(b, &chosen, "a")
		if len(chosen) > 0 {
			b.Button(render.R(600, 600, 100, 32), kit.Button{
				Name: "confirm", Kind: render.ButtonMain, OnClick: func() { chosen = append(chosen, "confirm") },
			})
		}
	})
	d.Key(kit.Tab, kit.Enter, kit.Enter)
	if d.Host.Focused() != "confirm" || len(chosen) != 1 {
		t.Fatalf("the focus is on %q after %q", d.Host.Focused(), chosen)
	}
	d.Advance(kit.EnterGuard)
	d.Key(kit.Enter)
	if !slices.Contains(chosen, "confirm") {
		t.Errorf("chose %q", chosen)
	}
}

func TestKeysWorkAListASliderAndAMenu(t *testing.T) {
	var scroll kit.Scroll
	value, chosen := 0.5, ""
	d := show(t, func(b *kit.Builder) {
		b.Slider(render.R(400, 0, 200, 30), kit.Slider{Name: "slider", Value: value, OnChange: func(v float64) { value = v }})
		b.Scroll("list", render.R(0, 0, 200, 100), &scroll, func(r render.Rect) float64 {
			for i := range 20 {
				b.Row(kit.Target{Name: "row/" + strconv.Itoa(i), Rect: kit.CutTop(&r, 30), OnClick: func() {
					b.OpenMenu(b.Pointer(), kit.MenuItem{Label: "One"}, kit.MenuItem{Label: "Two", OnClick: func() { chosen = "two" }})
				}}, false)
			}
			return 600
		})
	})
	d.Key(kit.Tab, kit.Right)
	if value != 0.6 {
		t.Errorf("the slider is at %v", value)
	}
	d.Choose("row/15")
	d.Advance(kit.EnterGuard)
	d.Key(kit.Down, kit.Enter)
	if d.Find("row/15").Visible().H != 30 || chosen != "two" {
		t.Errorf("scrolled to %v, and chose %q", scroll.Offset, chosen)
	}
	before := scroll.Offset
	d.Key(kit.PageUp)
	if scroll.Offset >= before {
		t.Error("Page Up did not scroll")
	}
}

func TestAButtonThatChangesUnderThePointerIgnoresADoubleClickAndKeepsItsTip(t *testing.T) {
	for name, label := range map[string]func(int) string{"changing": strconv.Itoa, "steady": func(int) string { return "+" }} {
		presses := 0
		d := show(t, func(b *kit.Builder) {
			b.Button(render.R(100, 100, 100, 32), kit.Button{Label: label(presses), Tip: "A tip", OnClick: func() { presses++ }})
		})
		d.DoubleClick(label(0))
		if want := map[string]int{"changing": 1, "steady": 2}[name]; presses != want {
			t.Errorf("a %s button was pressed %d times", name, presses)
		}
		d.Advance(time.Second)
		if strings.Contains(d.Text(), "A tip") {
			t.Errorf("a %s button shows its tip to a pointer that lies still", name)
		}
		d.MoveTo(render.Pt(152, 118))
		d.Advance(time.Second)
		if name == "changing" {
			d.Says("A tip")
		}
	}
}

func TestASlowFrameDoesNotSplitADoubleClick(t *testing.T) {
	var seconds []bool
	host := show(t, func(b *kit.Builder) {
		b.Target(kit.Target{Name: "all", Rect: b.Bounds(), OnClick: func() { seconds = append(seconds, b.DoubleClick()) }})
	}).Host
	in := kit.Input{Size: render.Pt(kit.MinWidth, kit.MinHeight), Scale: 1, Pointer: render.Pt(9, 9)}
	// The second click waits for a frame of 600 ms. Before the third, the window has been idle.
	for _, step := range []struct {
		ms     int
		clicks kit.Buttons
	}{{1000, kit.LeftButton}, {1600, kit.LeftButton}, {2200, 0}, {2216, kit.LeftButton}} {
		in.Now, in.Press, in.Release = time.Duration(step.ms)*time.Millisecond, step.clicks, step.clicks
		host.Step(in)
	}
	if !slices.Equal(seconds, []bool{false, true, false}) {
		t.Errorf("the clicks were second: %v", seconds)
	}
}

func TestAWarningCoversNoButton(t *testing.T) {
	button := render.R(560, 660, 200, 44)
	d := show(t, func(b *kit.Builder) { b.Button(button, kit.Button{Name: "curtain"}) })
	d.Warn("The game is not being saved.")
	d.Refresh()
	if notice := d.Find("notice/The game is not being saved."); notice.Rect.Overlaps(button) {
		t.Errorf("the warning lies at %v", notice.Rect)
	}
}
