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
	"path/filepath"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/game"
	"triumph/game/internal/cli"
	"triumph/game/internal/config"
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
	logFatalErrors(l.DataDir)
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	stop := quitOnSignal(w.env)
	defer stop()
	w.opened = describeWindow(w.env.Settings())
	if err = loop(w); err != nil && w.fatal == nil {
		err = fmt.Errorf("the window failed: %w", err)
	}
	return errors.Join(err, w.close())
}

func newWindow(l cli.Launch) (*window, error) {
	env, err := kit.NewEnv(l.Settings, l.DataDir, newLogger(l.Library))
	if err != nil {
		return nil, err
	}
	w := &window{
		env: env, menus: menus.New(env, l.Library), host: kit.NewHost(env), renderer: render.NewRenderer(env.Atlas),
		speaker: &speaker{env: env}, start: time.Now(), fullScreen: env.Settings().FullScreen,
	}
	env.Sound = w.speaker.play
	env.Push(w.menus.Title())
	for _, notice := range l.Notices {
		env.Warn(notice)
	}
	if l.Match != nil {
		env.Post(func() { w.menus.Play(l.Match) }) // where a panic is caught
	}
	return w, nil
}

// close returns once the game in play is saved, or cannot be.
func (w *window) close() (err error) {
	if match := w.menus.Match(); match != nil {
		if err = match.Close(); err != nil {
			err = fmt.Errorf("the game could not be saved: %w", err)
		}
	}
	w.env.PopTo(0)
	w.speaker.close()
	w.renderer.Close()
	return err
}

// describeWindow sets the window up, no larger than the monitor, and returns its size.
func describeWindow(s config.Settings) image.Point {
	width, height := s.Width, s.Height
	if w, h := ebiten.Monitor().Size(); w > 0 && h > 0 {
		width, height = min(width, w), min(height, h)
	}
	ebiten.SetWindowTitle("Triumph")
	ebiten.SetWindowIcon(render.WindowIcon())
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowSizeLimits(min(width, kit.MinWidth*3/4), min(height, kit.MinHeight*3/4), -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetFullscreen(s.FullScreen)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	// The screens go by the clock, so one Update for each frame is all that they
	// need; a slow machine would otherwise build several pictures for each it shows.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return image.Pt(width, height)
}

// logFatalErrors copies to the log file what Go prints for a fault that cannot be
// recovered. A window often has no terminal, and the autosave has the game.
func logFatalErrors(dataDir string) {
	_ = os.MkdirAll(dataDir, 0o755) // a folder that cannot be written is reported by the first autosave
	if f, err := os.OpenFile(filepath.Join(dataDir, "triumph.log"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644); err == nil {
		defer f.Close()
		_ = debug.SetCrashOutput(f, debug.CrashOptions{})
	}
}

// quitOnSignal lets Ctrl+C and a shutdown save the game before the program ends.
func quitOnSignal(env *kit.Env) (stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		if _, ok := <-signals; ok {
			signal.Stop(signals) // a second one ends the program at once
			env.Post(env.Quit)
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}

// newLogger writes to the library's log file, which adds the time itself.
func newLogger(library *game.Library) *slog.Logger {
	return slog.New(slog.NewTextHandler(logFile{library}, &slog.HandlerOptions{ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if a.Key == slog.TimeKey {
			return slog.Attr{}
		}
		return a
	}}))
}

type logFile struct{ library *game.Library }

func (f logFile) Write(line []byte) (int, error) {
	f.library.Logf("%s", bytes.TrimSpace(line))
	return len(line), nil
}
