// Package app joins the parts of Triumph: the command line, the window, the
// screens and the sound.
package app

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"log/slog"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"triumph/game/internal/cli"
	"triumph/game/internal/config"
	"triumph/game/internal/logfile"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/menus"
	"triumph/render"
)

// gcPercent is low because the heap is mostly pixels, which are quick to collect
// and would otherwise take twice their room.
const gcPercent = 30

// Main runs the program with its arguments, less the program's name, and the
// text of its default settings. It returns the exit status. Call it once, from
// the main goroutine.
func Main(args []string, defaults []byte) int {
	return run(args, defaults, func(w *window) error { return runGame(w) })
}

func runGame(g ebiten.Game) error {
	return ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{X11ClassName: "Triumph", X11InstanceName: "triumph"})
}

func run(args []string, defaults []byte, loop func(*window) error) int {
	return cli.Run(cli.Env{
		Args: args, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Defaults: defaults,
		Games: games(), HasTable: hasTable, Challenges: challengesOf,
		Display: checkDisplay, Window: func(l cli.Launch) error { return openWindow(l, loop) },
	})
}

// checkDisplay comes first because Ebitengine, without a display, tries the framebuffer.
func checkDisplay() error {
	needsX := runtime.GOOS != "windows" && runtime.GOOS != "darwin"
	if needsX && os.Getenv("DISPLAY") == "" || ebiten.Monitor() == nil {
		return errors.New("there is no display to open a window on; 'triumph --help' lists the commands that need none")
	}
	return nil
}

func openWindow(l cli.Launch, loop func(*window) error) error {
	w, err := newWindow(l)
	if err != nil {
		return err
	}
	logfile.CatchCrashes(l.DataDir)
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	stop := w.quitOnSignal()
	defer stop()
	w.opened = describeWindow(w.env.Settings())
	if err = loop(w); err != nil && w.fatal == nil {
		w.unasked, err = true, fmt.Errorf("the window failed: %w", err)
	}
	return errors.Join(err, w.close())
}

func newWindow(l cli.Launch) (*window, error) {
	env := &kit.Env{Config: l.Settings, DataDir: l.DataDir, Log: newLogger(l.Library)}
	screens, err := menus.New(env, l.Library, fronts()...)
	if err != nil {
		return nil, err
	}
	w := &window{
		env: env, menus: screens, host: kit.NewHost(env), renderer: render.NewRenderer(env.Atlas),
		speaker: &speaker{env: env}, start: time.Now(), fullScreen: env.Settings().FullScreen,
	}
	env.Sound, env.Clipboard = w.speaker.play, clipboard.ReadAll
	w.renderer.OnFault = func(err error) { env.Log.Error(err.Error()) }
	env.Push(w.menus.Title())
	for _, notice := range l.Notices {
		env.Warn(notice)
	}
	if l.Fault != nil {
		w.menus.CannotOpen(l.Fault)
	}
	if l.Match != nil {
		env.Post(func() { w.menus.Play(l.Match) }) // where a panic is caught
	}
	return w, nil
}

// close returns once the game in play is saved, or cannot be.
func (w *window) close() error {
	err := w.saveGame()
	w.env.PopTo(0)
	w.speaker.close()
	w.renderer.Close()
	return err
}

func (w *window) saveGame() error {
	played := w.menus.Match()
	if played == nil {
		return nil
	}
	err := played.Close()
	if err == nil {
		return nil
	}
	err = fmt.Errorf("the game could not be saved: %w", err)
	if !w.unasked {
		return err
	}
	path, copyErr := w.menus.KeepCopy()
	if copyErr != nil {
		return errors.Join(err, copyErr)
	}
	return fmt.Errorf("%w\na copy is kept in %s", err, path)
}

// desktopMargin is the room for a window's frame, its title bar and a taskbar or dock.
var desktopMargin = image.Pt(32, 96)

// openingSize fits a window on a monitor; both are in the system's units. A monitor
// with no more pixels than the smallest layout has none to spare, and is filled.
func openingSize(wanted, monitor image.Point, scale float64) image.Point {
	if monitor.X <= 0 || monitor.Y <= 0 {
		return wanted
	}
	if float64(monitor.Y)*scale > kit.MinHeight {
		monitor = monitor.Sub(desktopMargin)
	}
	return image.Pt(min(wanted.X, monitor.X), min(wanted.Y, monitor.Y))
}

// describeWindow sets the window up, and returns its size.
func describeWindow(s config.Settings) image.Point {
	size := openingSize(image.Pt(s.Width, s.Height), image.Pt(ebiten.Monitor().Size()), deviceScale())
	ebiten.SetWindowTitle("Triumph")
	ebiten.SetWindowIcon(render.WindowIcon())
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(min(size.X, kit.MinWidth*3/4), min(size.Y, kit.MinHeight*3/4), -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetFullscreen(s.FullScreen)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	// The screens go by the clock, so one Update for each frame is all that they
	// need; a slow machine would otherwise build several pictures for each it shows.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return size
}

// quitOnSignal lets Ctrl+C and a shutdown save the game before the program ends.
func (w *window) quitOnSignal() (stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		if _, ok := <-signals; ok {
			signal.Stop(signals) // a second one ends the program at once
			w.env.Post(func() {
				w.unasked = true
				w.env.Quit()
			})
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}

// newLogger writes to the library's log file, which adds the time itself.
func newLogger(library *match.Library) *slog.Logger {
	return slog.New(slog.NewTextHandler(logFile{library}, &slog.HandlerOptions{ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if a.Key == slog.TimeKey {
			return slog.Attr{}
		}
		return a
	}}))
}

type logFile struct{ library *match.Library }

func (f logFile) Write(line []byte) (int, error) {
	f.library.Logf("%s", bytes.TrimSpace(line))
	return len(line), nil
}
