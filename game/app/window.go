package app

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math"
	"os"
	"runtime/debug"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/game/internal/config"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/menus"
	"triumph/render"
)

const (
	// repaintEvery limits repainting for a pointer that moves but changes nothing.
	repaintEvery = time.Second
	// A second panic this soon after the first means that the title screen fails too.
	relapse = 2 * time.Second
	// A window in which nothing has stirred for dozeAfter looks for input only every dozeTick.
	dozeAfter = time.Second
	dozeTick  = 50 * time.Millisecond
)

// window is the ebiten.Game: it passes input to the screens and paints them when they change.
type window struct {
	env      *kit.Env
	menus    *menus.Menus
	host     *kit.Host
	renderer *render.Renderer
	speaker  *speaker
	devices  devices
	start    time.Time

	opened     image.Point  // the window's first size
	pixels     render.Point // the size of the screen
	pointer    render.Point
	focused    bool
	fullScreen bool
	dirty      bool
	paintedAt  time.Time
	movedAt    time.Time // the pointer
	crashedAt  time.Time
	fatal      error
	unasked    bool // it is ending with no chance to ask about an unsaved game
}

// LayoutF makes the screen as large as the window is in device pixels.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	device := deviceScale()
	w.pixels = render.Pt(max(1, math.Ceil(width*device)), max(1, math.Ceil(height*device)))
	return w.pixels.X, w.pixels.Y
}

// Layout is never called, since there is LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }

func deviceScale() float64 {
	if m := ebiten.Monitor(); m != nil {
		return m.DeviceScaleFactor()
	}
	return 1
}

// roomyScale enlarges everything in a large window, given its size in the system's own units.
func roomyScale(size render.Point) float64 {
	for _, step := range []struct{ width, height, scale float64 }{{3200, 1800, 2}, {2400, 1300, 1.4}, {1800, 1000, 1.2}} {
		if size.X >= step.width && size.Y >= step.height {
			return step.scale
		}
	}
	return 1
}

// fitScale is the wanted scale, or the largest at which a layout still fits.
// It goes in steps, so that dragging the window's edge does not bake every sprite anew.
func fitScale(pixels, smallest render.Point, wanted float64) float64 {
	const steps = 32
	fits := min(pixels.X/smallest.X, pixels.Y/smallest.Y)
	return min(wanted, max(1, math.Floor(fits*steps))/steps)
}

func (w *window) scale() float64 {
	device := deviceScale()
	return fitScale(w.pixels, w.host.Smallest(), device*roomyScale(w.pixels.Mul(1/device))*w.env.Settings().Scale)
}

// Update runs one tick.
func (w *window) Update() error {
	if w.fatal != nil {
		return w.fatal
	}
	if w.env.Quitting() {
		w.rememberSize()
		return ebiten.Termination
	}
	defer w.rescue()
	if ebiten.IsWindowBeingClosed() {
		w.menus.Quit()
	}
	in := kit.Input{Now: time.Since(w.start), Scale: w.scale()}
	in.Size = w.pixels.Mul(1 / in.Scale)
	w.devices.read(&in)
	w.keysEverywhere(in.Strokes)
	if path := droppedFile(ebiten.DroppedFiles()); path != "" {
		w.menus.Open(path)
	}
	if w.host.Step(in) {
		w.dirty = true
		w.showCursor()
	}
	// Uncovering a window does not repaint it, but is soon followed by one of these.
	focused := ebiten.IsFocused()
	if focused != w.focused || in.Pointer != w.pointer && time.Since(w.paintedAt) > repaintEvery {
		w.dirty = true
	}
	if in.Pointer != w.pointer {
		w.movedAt = time.Now()
	}
	w.focused, w.pointer = focused, in.Pointer
	w.obeySettings()
	if !w.dirty && time.Since(w.paintedAt) > dozeAfter && time.Since(w.movedAt) > dozeAfter {
		time.Sleep(dozeTick)
	}
	return nil
}

func (w *window) keysEverywhere(strokes []kit.Stroke) {
	if slices.Contains(strokes, kit.Stroke{Key: "F1"}) {
		w.menus.ToggleKeys()
	}
	if slices.Contains(strokes, kit.Stroke{Key: "F2"}) {
		w.menus.ToggleAid()
	}
	if slices.Contains(strokes, kit.Stroke{Key: "F11"}) {
		w.env.Change(func(s *config.Settings) { s.FullScreen = !s.FullScreen })
	}
	if slices.Contains(strokes, kit.Stroke{Key: "F9"}) {
		w.env.Change(func(s *config.Settings) { s.Sound = !s.Sound })
		if w.env.Settings().Sound {
			w.env.Notify("Sound is on.")
		} else {
			w.env.Notify("Sound is off.")
		}
	}
	if slices.Contains(strokes, kit.Stroke{Key: "Ctrl+Q"}) {
		w.menus.Quit()
	}
}

// rememberSize has the window open next time at the size that the player dragged it to.
func (w *window) rememberSize() {
	size := image.Pt(ebiten.WindowSize())
	if size == w.opened || ebiten.IsFullscreen() || size.X == 0 {
		return
	}
	w.env.Change(func(s *config.Settings) {
		s.Width, s.Height = min(max(size.X, kit.MinWidth), config.MaxWidth), min(max(size.Y, kit.MinHeight), config.MaxHeight)
	})
}

func (w *window) showCursor() {
	shape := ebiten.CursorShapeDefault
	if w.host.Hand() {
		shape = ebiten.CursorShapePointer
	}
	ebiten.SetCursorShape(shape)
}

func (w *window) obeySettings() {
	s := w.env.Settings()
	if s.FullScreen != w.fullScreen {
		w.fullScreen = s.FullScreen
		ebiten.SetFullscreen(s.FullScreen)
	}
}

// droppedFile returns the path of the first file dropped on the window, if any.
func droppedFile(dropped fs.FS) string {
	if dropped == nil {
		return ""
	}
	entries, _ := fs.ReadDir(dropped, ".") // what cannot be listed was not dropped
	for _, entry := range entries {
		if file, ok := entry.(ebiten.AbsPather); ok {
			return file.AbsPath()
		}
	}
	return ""
}

// Draw leaves the screen alone unless something changed, which lets Ebitengine skip the frame.
func (w *window) Draw(screen *ebiten.Image) {
	if !w.dirty && !w.renderer.Fresh() {
		return
	}
	defer w.rescue()
	w.dirty, w.paintedAt = false, time.Now()
	w.renderer.Redraw(screen, &w.host.Layout().Frame)
}

// rescue turns a panic into a saved game, a report and the title screen.
func (w *window) rescue() {
	cause := recover()
	if cause == nil {
		return
	}
	where := w.menus.Rescue(cause, debug.Stack())
	if time.Since(w.crashedAt) < relapse {
		w.fatal = errors.New(where)
		return
	}
	fmt.Fprintln(os.Stderr, "triumph:", where)
	w.crashedAt, w.host = time.Now(), kit.NewHost(w.env)
}
