package kit

import (
	"io"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"

	"triumph/game/internal/book"
	"triumph/game/internal/config"
	"triumph/render"
	"triumph/rules/board"
)

// Cue names a sound.
type Cue string

// The sounds.
const (
	CueClick   Cue = "click"
	CueRefuse  Cue = "refuse"
	CueBlock   Cue = "block"
	CueCard    Cue = "card"
	CueDice    Cue = "dice"
	CueHit     Cue = "hit"
	CueWar     Cue = "war"
	CueTurn    Cue = "turn"
	CueVictory Cue = "victory"
)

// Env is what the program gives every screen. Only Wake, Post and Log may be
// used off the drawing thread.
type Env struct {
	// These three belong to the game in use. Board is nil unless that is a block game.
	Board *board.Board
	Atlas *render.Atlas
	Book  *book.Book

	Config  *config.Store
	DataDir string
	Log     *slog.Logger
	Sound   func(Cue) // nil is silence
	// Clipboard, which may be nil, returns the text to paste. It may block.
	Clipboard func() (string, error)

	stack   []Screen
	stills  []still // one for each screen
	notices []notice
	quit    bool

	woken  atomic.Bool
	mu     sync.Mutex
	posted []func()
}

// Settings returns the settings in force.
func (e *Env) Settings() config.Settings { return e.Config.Settings() }

// Change changes settings and keeps them, with a warning if it cannot.
func (e *Env) Change(change func(*config.Settings)) {
	if err := e.Config.Update(change); err != nil {
		e.Warn(err.Error())
	}
}

// Play sounds a cue.
func (e *Env) Play(c Cue) {
	if e.Sound != nil {
		e.Sound(c)
	}
}

// Wake has the screen built again soon.
func (e *Env) Wake() { e.woken.Store(true) }

// Post runs do on the drawing thread soon, and then builds the screen again.
func (e *Env) Post(do func()) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.posted = append(e.posted, do)
	e.Wake()
}

func (e *Env) takePosted() []func() {
	e.mu.Lock()
	defer e.mu.Unlock()
	posted := e.posted
	e.posted = nil
	return posted
}

// Screens returns the stack of screens. Only the last shows.
func (e *Env) Screens() []Screen { return e.stack }

// Push shows a screen in front of the present one.
func (e *Env) Push(s Screen) {
	e.stack, e.stills = append(e.stack, s), append(e.stills, still{})
	e.Wake()
}

// Pop goes back to the screen before. The first screen stays.
func (e *Env) Pop() { e.PopTo(max(1, len(e.stack)-1)) }

// PopTo closes screens until only depth are left.
func (e *Env) PopTo(depth int) {
	for len(e.stack) > depth {
		last := len(e.stack) - 1
		closer, ok := e.stack[last].(io.Closer)
		e.stack, e.stills = slices.Delete(e.stack, last, last+1), slices.Delete(e.stills, last, last+1)
		if !ok {
			continue
		}
		if err := closer.Close(); err != nil {
			e.Warn(err.Error())
		}
	}
	e.Wake()
}

// Replace closes the present screen and shows s in its place.
func (e *Env) Replace(s Screen) {
	e.PopTo(max(0, len(e.stack)-1))
	e.Push(s)
}

// Quit asks the program to end.
func (e *Env) Quit() { e.quit = true }

// Quitting reports whether Quit was called.
func (e *Env) Quitting() bool { return e.quit }

// Notify shows a line over whatever screen is up, for a few seconds.
func (e *Env) Notify(text string) { e.show(notice{text: text, ink: render.InkGood}) }

// Warn logs a problem and shows it until it is clicked away or has had time to be read.
func (e *Env) Warn(text string) {
	e.Log.Warn(text)
	e.show(notice{text: text, ink: render.InkWarning})
}
