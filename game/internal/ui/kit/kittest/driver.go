// Package kittest works screens as a player would, with no display, and checks
// their layout.
package kittest

import (
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"triumph/assets"
	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/lessons"
	"triumph/game/internal/book"
	"triumph/game/internal/config/configtest"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// Tick is the time that one step of input takes.
const Tick = time.Second / 60

// Driver is a player's mouse, keyboard and clock. Everything goes through the
// same Input as in the window. What cannot be done fails the test.
type Driver struct {
	*kit.Env
	Host *kit.Host
	Cues []kit.Cue // every sound so far

	tb testing.TB
	in kit.Input
}

// NewEnv returns default settings, an empty data folder, and Europe's board, map and rule book.
func NewEnv(tb testing.TB) *kit.Env {
	tb.Helper()
	env := &kit.Env{Config: configtest.Open(tb), DataDir: tb.TempDir(), Log: slog.New(slog.DiscardHandler)}
	var atlasErr, bookErr error
	env.Board = blocks.Europe().Board()
	env.Atlas, atlasErr = europeAtlas()
	env.Book, bookErr = europeBook()
	if err := errors.Join(atlasErr, bookErr); err != nil {
		tb.Fatal(err)
	}
	return env
}

var (
	europeAtlas = sync.OnceValues(func() (*render.Atlas, error) {
		return render.LoadAtlas(assets.Europe(), blocks.Europe().Board())
	})
	europeBook = sync.OnceValues(func() (*book.Book, error) { return lessons.Book(assets.Book(), blocks.Europe().Board()) })
)

// New shows a screen at the smallest size. The screens are closed with the test.
func New(tb testing.TB, env *kit.Env, s kit.Screen) *Driver {
	d := &Driver{Env: env, Host: kit.NewHost(env), tb: tb}
	d.in.Pointer = render.Pt(-1, -1)
	env.Sound = func(c kit.Cue) { d.Cues = append(d.Cues, c) }
	env.Push(s)
	tb.Cleanup(func() { env.PopTo(0) })
	d.Resize(kit.MinWidth, kit.MinHeight, 1)
	return d
}

// Now is the time since the program started.
func (d *Driver) Now() time.Duration { return d.in.Now }

// Layout is the screen as it stands.
func (d *Driver) Layout() *kit.Layout { return d.Host.Layout() }

// Frame is the picture as it stands.
func (d *Driver) Frame() *render.Frame { return &d.Layout().Frame }

// Step sends the presses, wheel and keys of in, one tick later, and reports
// whether the picture changed.
func (d *Driver) Step(in kit.Input) bool {
	d.in.Now += Tick
	in.Now, in.Size, in.Scale = d.in.Now, d.in.Size, d.in.Scale
	in.Pointer, in.Held, in.Shift = d.in.Pointer, d.in.Held, d.in.Shift
	return d.Host.Step(in)
}

// Resize sets the logical size and the scale.
func (d *Driver) Resize(w, h, scale float64) {
	d.in.Size, d.in.Scale = render.Pt(w, h), scale
	d.Step(kit.Input{})
}

// Advance lets time pass in one jump.
func (d *Driver) Advance(by time.Duration) bool {
	d.in.Now += max(0, by-Tick)
	return d.Step(kit.Input{})
}

// Refresh builds again, after the test has changed something behind the screen's back.
func (d *Driver) Refresh() {
	d.Wake()
	d.Step(kit.Input{})
}

// Await lets time pass until done, for work that goes on in the background.
func (d *Driver) Await(what string, done func() bool) {
	d.tb.Helper()
	for start := time.Now(); !done(); time.Sleep(200 * time.Microsecond) {
		if time.Since(start) > time.Minute {
			d.tb.Fatalf("gave up waiting for %s; the screen says %q", what, d.Text())
		}
		d.Advance(250 * time.Millisecond)
	}
}

// Has reports whether a target is there and enabled.
func (d *Driver) Has(name string) bool {
	t, ok := d.Layout().Find(name)
	return ok && !t.Disabled
}

// Names lists the enabled targets whose names start with prefix.
func (d *Driver) Names(prefix string) []string {
	var names []string
	for _, t := range d.Layout().Targets {
		if t.Name != "" && !t.Disabled && strings.HasPrefix(t.Name, prefix) {
			names = append(names, t.Name)
		}
	}
	return names
}

// Text is all the text that shows, joined by spaces.
func (d *Driver) Text() string { return strings.Join(d.Layout().Texts(), " ") }

// Says fails the test unless the screen shows the text.
func (d *Driver) Says(text string) {
	d.tb.Helper()
	if !strings.Contains(d.Text(), text) {
		d.tb.Fatalf("the screen does not say %q; it says %q", text, d.Text())
	}
}

// Find returns a target that must be there.
func (d *Driver) Find(name string) kit.Target {
	d.tb.Helper()
	t, ok := d.Layout().Find(name)
	if !ok {
		d.tb.Fatalf("no target %q among %q", name, d.Names(""))
	}
	return t
}

// Reach returns a point at which t is the topmost target.
func Reach(l *kit.Layout, t kit.Target) (render.Point, bool) { return l.Reach(t) }

// Hover puts the pointer on a target, scrolling to it if need be.
func (d *Driver) Hover(name string) {
	d.tb.Helper()
	if t := d.Find(name); t.ScrollArea() != "" && t.Visible().H < min(t.Rect.H, 16) {
		area := d.Find(t.ScrollArea()).Visible()
		d.MoveTo(render.Pt(area.Right()-2, area.Center().Y))
		d.Wheel(0, (area.Center().Y-t.Rect.Center().Y)/kit.NotchHeight)
	}
	for range 3 { // things may move under the pointer, as a card rises
		p, ok := Reach(d.Layout(), d.Find(name))
		if !ok {
			break
		}
		d.MoveTo(p)
		if top, _ := d.Layout().At(p); top.Name == name {
			return
		}
	}
	d.tb.Fatalf("the pointer cannot reach %q at %v", name, d.Find(name).Rect)
}

// MoveTo moves the pointer.
func (d *Driver) MoveTo(p render.Point) {
	d.in.Pointer = p
	d.Step(kit.Input{})
}

// Click clicks each named target in turn, slowly enough that no two count as a double click on a changing button.
func (d *Driver) Click(names ...string) {
	d.tb.Helper()
	for _, name := range names {
		d.Hover(name)
		if d.Host.Misfires() {
			d.Advance(kit.DoubleClickTime)
			d.Hover(name)
		}
		d.Step(kit.Input{Press: kit.LeftButton, Release: kit.LeftButton})
	}
}

// DoubleClick clicks twice, quickly, where a target is at first.
func (d *Driver) DoubleClick(name string) {
	d.tb.Helper()
	d.Click(name)
	d.Advance(150 * time.Millisecond)
	d.Step(kit.Input{Press: kit.LeftButton, Release: kit.LeftButton})
}

// TabTo presses Tab until the focus is on a wanted target, and reports whether there is one.
func (d *Driver) TabTo(wanted func(kit.Target) bool) bool {
	// Tabbing through a list scrolls it, which changes the stops on the way; so it may take another go.
	for range 4 {
		stops := d.Layout().Stops()
		to := slices.IndexFunc(stops, func(s kit.Stop) bool { return wanted(s.Target) })
		if to < 0 {
			return false
		}
		presses := to - slices.IndexFunc(stops, func(s kit.Stop) bool { return s.Name == d.Host.Focused() })
		if presses < 0 {
			presses += len(stops)
		}
		d.Step(kit.Input{Strokes: slices.Repeat([]kit.Stroke{{Key: kit.Tab}}, presses)})
		if d.Host.Focused() == stops[to].Name {
			return true
		}
	}
	return false
}

// Choose tabs to each named target in turn, and presses Enter.
func (d *Driver) Choose(names ...string) {
	d.tb.Helper()
	for _, name := range names {
		d.Advance(kit.EnterGuard)
		if !d.TabTo(func(t kit.Target) bool { return t.Name == name }) {
			d.tb.Fatalf("Tab does not come to %q; the focus is on %q", name, d.Host.Focused())
		}
		d.Key(kit.Enter)
	}
}

// ClickAt clicks a point.
func (d *Driver) ClickAt(p render.Point) {
	d.MoveTo(p)
	d.Step(kit.Input{Press: kit.LeftButton})
	d.Step(kit.Input{Release: kit.LeftButton})
}

// RightClick clicks a target with the right button.
func (d *Driver) RightClick(name string) {
	d.tb.Helper()
	d.Hover(name)
	d.Step(kit.Input{Press: kit.RightButton, Release: kit.RightButton})
}

// Drag drags from one point to another.
func (d *Driver) Drag(from, to render.Point) {
	d.MoveTo(from)
	d.Step(kit.Input{Press: kit.LeftButton})
	d.MoveTo(from.Lerp(to, 0.5))
	d.MoveTo(to)
	d.Step(kit.Input{Release: kit.LeftButton})
}

// DragOnto drags one target onto another, which may appear only once the drag has begun.
func (d *Driver) DragOnto(from, onto string) {
	d.tb.Helper()
	d.Hover(from)
	d.Step(kit.Input{Press: kit.LeftButton})
	d.MoveTo(d.in.Pointer.Add(render.Pt(8, 8)))
	d.Hover(onto)
	d.Step(kit.Input{Release: kit.LeftButton})
}

// Wheel turns the wheel by notches; y is positive away from the player.
func (d *Driver) Wheel(x, y float64) { d.Step(kit.Input{Wheel: render.Pt(x, y)}) }

// Key presses each key in turn.
func (d *Driver) Key(keys ...kit.Key) {
	for _, k := range keys {
		d.Step(kit.Input{Strokes: []kit.Stroke{{Key: k}}})
	}
}

// Type types text.
func (d *Driver) Type(text string) { d.Step(kit.Input{Text: text}) }

// Hold keeps these keys down, and lets go of any others.
func (d *Driver) Hold(keys ...kit.Key) {
	d.in.Held = keys
	d.Step(kit.Input{})
}

// SetShift holds or lets go of the shift key.
func (d *Driver) SetShift(down bool) {
	d.in.Shift = down
	d.Step(kit.Input{})
}

// CheckLayout fails the test for each fault that Faults finds.
func (d *Driver) CheckLayout() {
	d.tb.Helper()
	for _, fault := range Faults(d.Frame()) {
		d.tb.Errorf("at %v: %s", d.in.Size, fault)
	}
}
