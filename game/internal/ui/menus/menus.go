// Package menus holds every screen but the playing table, and the ways between them.
package menus

import (
	"errors"
	"path/filepath"
	"strings"
	"time"

	"triumph/game"
	"triumph/game/internal/blocks/table"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/rules"
)

// Menus leads from screen to screen, and looks after the match in play.
type Menus struct {
	env     *kit.Env
	library *game.Library
	title   *titleScreen
	match   *game.Match // nil unless a table is on the stack
	school  *school     // nil until it is needed
}

// New returns the menus. Push their Title first.
func New(env *kit.Env, library *game.Library) *Menus {
	m := &Menus{env: env, library: library}
	m.title = &titleScreen{Menus: m}
	return m
}

// Title returns the first screen.
func (m *Menus) Title() kit.Screen { return m.title }

// Match returns the match in play, or nil.
func (m *Menus) Match() *game.Match { return m.match }

// Play leaves whatever is showing, and sits down to a match, which autosaves.
func (m *Menus) Play(played *game.Match) {
	if inner := (*match.Match)(played); !m.resumeGuide(inner) {
		m.sit(played, m.coached(table.NewTable(inner, m.links())))
	}
}

func (m *Menus) sit(match *game.Match, table seat.Screen) {
	m.unlessUnsaved(func() {
		m.leave()
		m.library.Autosave(match)
		m.match = match
		m.env.Push(&playScreen{Menus: m, table: table})
	})
}

func (m *Menus) links() table.Links {
	return table.Links{Calculator: m.showCalculator, Dice: m.showDice, Links: seat.Links{
		SaveAs: m.showSave, Load: m.showLoad, Settings: m.showSettings, Keys: m.showKeys, RuleBook: m.showBook,
		History: func(s match.Seat) { m.showHistory(rules.Seat(s)) }, Result: m.showResult, Leave: func() { m.unlessUnsaved(m.leave) },
	}}
}

// Open opens a file that the player chose or dropped: a save, or a scenario to
// start a game from. If it cannot, it says why, and nothing is lost.
func (m *Menus) Open(path string) {
	if strings.EqualFold(filepath.Ext(path), scenarioExtension) {
		s := m.newGameScreen()
		s.choose(path)
		m.env.Push(s)
		return
	}
	if match := m.load(path); match != nil {
		m.Play(match)
	}
}

// load reads a save, or shows why it cannot and returns nil.
func (m *Menus) load(path string) *game.Match {
	if m.match != nil {
		_ = m.match.Close() // path may be its own autosave; a failure has been shown already
	}
	match, err := m.library.Load(path)
	if err != nil {
		m.env.Log.Warn(err.Error())
		m.env.Push(faultScreen{m, path, err})
	}
	return match
}

// Rescue saves the match and a report after a panic, and goes back to the title
// screen. It returns what it tells the player.
func (m *Menus) Rescue(cause any, stack []byte) string {
	where := m.library.Crash(m.match, cause, stack)
	m.env.Log.Error(where)
	for len(m.env.Screens()) > 1 {
		func() {
			defer func() { _ = recover() }() // a broken screen may fail to close, too
			m.env.Pop()
		}()
	}
	m.title.tell("Something went wrong", where)
	return where
}

func (m *Menus) leave()          { m.env.PopTo(1) }
func (m *Menus) showNewGame()    { m.env.Push(m.newGameScreen()) }
func (m *Menus) showLoad()       { m.env.Push(m.loadScreen()) }
func (m *Menus) showSave()       { m.env.Push(m.saveScreen()) }
func (m *Menus) showSettings()   { m.env.Push(&settingsScreen{Menus: m}) }
func (m *Menus) showKeys()       { m.env.Push(keysScreen{}) }
func (m *Menus) showCalculator() { m.env.Push(newCalculator()) }
func (m *Menus) showDice()       { m.env.Push(diceScreen{countDice(m.match.Events(rules.Public, 0))}) }
func (m *Menus) showResult()     { m.env.Push(m.resultScreen()) }

func (m *Menus) showHistory(seat rules.Seat) { m.env.Push(m.historyScreen(seat)) }

func (m *Menus) showBook(id string) {
	s := &bookScreen{}
	if id != "" {
		s.view.Open(id)
	}
	m.env.Push(s)
}

// playScreen is the table, with the care of its match.
type playScreen struct {
	*Menus
	table     seat.Screen
	warned    bool // that the autosave is failing
	revision  int
	writtenBy time.Duration // when the latest autosave should have succeeded or failed
}

func (s *playScreen) Build(b *kit.Builder) {
	s.table.Build(b)
	if s.match != nil {
		s.watchAutosave(b)
	}
}

func (s *playScreen) watchAutosave(b *kit.Builder) {
	if s.revision != s.match.Revision() {
		s.revision, s.writtenBy = s.match.Revision(), b.Now()+time.Second
	}
	if b.Now() < s.writtenBy {
		b.WakeIn(s.writtenBy - b.Now())
	}
	err := s.match.Warning()
	if err != nil && !s.warned {
		b.Warn("The game is not being saved: " + err.Error() + ". You can play on, and it will keep trying.")
	}
	s.warned = err != nil
}

// Close waits for the last autosave.
func (s *playScreen) Close() error {
	match := s.match
	s.match, s.title.current = nil, false
	err := match.Close()
	if err != nil {
		err = errors.New("The game could not be saved: " + err.Error())
	}
	s.table.Seat().Close()
	return err
}

// sentence makes a sentence of an error, leaving alone a file's name at its start.
func sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".") + "."
	if first, _, _ := strings.Cut(text, " "); strings.ContainsAny(first, `./\`) {
		return text
	}
	return words.Capital(text)
}
