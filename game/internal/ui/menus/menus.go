// Package menus holds every screen but the playing table, and the ways between them.
package menus

import (
	"errors"
	"path/filepath"
	"strings"
	"time"

	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/teach"
	"triumph/game/internal/ui/front"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
)

// Menus leads from screen to screen, and looks after the match in play.
type Menus struct {
	env      *kit.Env
	library  *match.Library
	fronts   []*front.Front
	loaded   map[string]*shown // by key
	game     *shown            // the one in use: that of the match in play, or else the one chosen
	title    *titleScreen
	progress *teach.Progress // with every game's lessons; nil until it is needed
	match    *match.Match    // nil unless a table is on the stack
}

// New returns the menus for some games, and loads the first. Push their Title first.
func New(env *kit.Env, library *match.Library, fronts ...*front.Front) (*Menus, error) {
	m := &Menus{env: env, library: library, fronts: fronts, loaded: map[string]*shown{}}
	m.title = &titleScreen{Menus: m}
	return m, m.use(fronts[0].Game.Key())
}

// Title returns the first screen.
func (m *Menus) Title() kit.Screen { return m.title }

// Match returns the match in play, or nil.
func (m *Menus) Match() *match.Match { return m.match }

// Play leaves whatever is showing, and sits down to a match, which autosaves.
func (m *Menus) Play(played *match.Match) {
	if m.place(played.Game().Key()) < 0 {
		m.env.Warn(played.Info().Name + " cannot be played in the window.")
		return
	}
	m.unlessUnsaved(func() {
		m.leave()
		if m.turnTo(played.Game().Key()) && !m.resumeGuide(played) && !m.playChallenge(played) {
			m.sit(played, m.coached(m.game.NewTable(m.env, played, m.links())), true)
		}
	})
}

// sit shows the table of a match. No other may be in play.
func (m *Menus) sit(played *match.Match, table seat.Screen, talks bool) {
	m.leave()
	m.library.Autosave(played)
	m.match = played
	m.env.Push(&playScreen{Menus: m, table: table, talks: talks, recorded: played.Over()})
}

func (m *Menus) links() seat.Links {
	return seat.Links{
		SaveAs: m.showSave, Load: m.showLoad, Settings: m.showSettings, Keys: m.showKeys, RuleBook: m.showBook,
		History: m.showHistory, Lessons: m.showLessons, Result: m.showResult, Leave: func() { m.unlessUnsaved(m.leave) },
	}
}

// Open opens a file that the player chose or dropped: a save, or a scenario to
// start a game from. If it cannot, it says why, and nothing is lost.
func (m *Menus) Open(path string) {
	if strings.EqualFold(filepath.Ext(path), scenarioExtension) {
		if c := m.challengeOf(path); c != nil {
			m.showChallenges(c)
			return
		}
		s := m.newGameScreen()
		s.choose(path)
		m.env.Push(s)
		return
	}
	if opened := m.load(path); opened != nil {
		m.Play(opened)
	}
}

// load reads a save, or shows why it cannot and returns nil.
func (m *Menus) load(path string) *match.Match {
	if m.match != nil {
		_ = m.match.Close() // path may be its own autosave; a failure has been shown already
	}
	opened, err := m.library.Load(path)
	if err != nil {
		m.env.Log.Warn(err.Error())
		m.env.Push(faultScreen{m, path, err})
	}
	return opened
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
	m.title.Tell("Something went wrong", where)
	return where
}

func (m *Menus) leave()        { m.env.PopTo(1) }
func (m *Menus) showNewGame()  { m.env.Push(m.newGameScreen()) }
func (m *Menus) showLoad()     { m.env.Push(m.loadScreen()) }
func (m *Menus) showSave()     { m.env.Push(m.saveScreen()) }
func (m *Menus) showSettings() { m.env.Push(&settingsScreen{Menus: m}) }
func (m *Menus) showKeys()     { m.env.Push(&keysScreen{Menus: m}) }
func (m *Menus) showResult()   { m.env.Push(m.resultScreen()) }

func (m *Menus) showHistory(as match.Seat) { m.env.Push(m.historyScreen(as)) }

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
	talks     bool // it may have table talk, as a guided game does not
	recorded  bool // its result is in the record
	warned    bool // that the autosave is failing
	revision  int
	writtenBy time.Duration // when the latest autosave should have succeeded or failed
}

func (s *playScreen) Build(b *kit.Builder) {
	s.match.SetTalk(s.talks && b.Settings().Talk)
	s.table.Build(b)
	if s.match != nil {
		s.watchAutosave(b)
		s.watchEnd()
	}
}

func (s *playScreen) watchEnd() {
	if s.match.Over() && !s.recorded {
		s.recorded = true
		s.keepResult(s.match)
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
	played := s.match
	s.match, s.title.current = nil, false
	err := played.Close()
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
	return english.Capital(text)
}
