package game

import (
	"errors"
	"time"

	"triumph/game/internal/blocks"
	"triumph/game/internal/match"
	"triumph/rules"
	"triumph/rules/board"
)

// Library is the player's data folder: saves, autosaves, the log file and crash
// reports. It is safe for several goroutines, and for several copies of the program.
// It offers only Europe's saves.
type Library match.Library

func (l *Library) inner() *match.Library { return (*match.Library)(l) }

// OpenLibrary uses a folder, which is made when it is first written to.
func OpenLibrary(dir string) *Library {
	return (*Library)(match.OpenLibrary(dir, match.Games{blocks.Europe()}))
}

// Saved describes a save without opening it.
type Saved struct {
	Path string
	Name string // as the player typed it; empty for an autosave
	Auto bool
	Time time.Time
	// Err says why the file cannot be opened. The fields below are then empty.
	Err error

	Title     string
	TwoPlayer bool
	Players   map[board.FactionID]Player
	Year      int
	Phase     rules.Phase
	Season    board.Season // 0 outside the seasons
	Over      bool
	Control   map[board.AreaID]board.FactionID
}

func savedOf(in match.Saved) Saved {
	s := Saved{Path: in.Path, Name: in.Name, Auto: in.Auto, Time: in.Time, Err: errorOf(in.Err)}
	if s.Err != nil {
		return s
	}
	s.Title, s.TwoPlayer, s.Over = in.Title, in.Mode == match.TwoPlayer, in.Over
	s.Year, s.Phase = in.Date.Year, blocks.PhaseID(in.Date.Phase)
	s.Season = s.Phase.Season()
	s.Players, s.Control = map[board.FactionID]Player{}, map[board.AreaID]board.FactionID{}
	for _, f := range Europe().Factions() {
		s.Players[f.ID] = playerOf(in.Players[f.Key])
		for _, key := range in.Control[f.Key] {
			if a := Europe().AreaID(key); a != 0 {
				s.Control[a] = f.ID
			}
		}
	}
	return s
}

// List returns the named saves and each game's latest autosave, newest first.
func (l *Library) List() []Saved {
	var list []Saved
	for _, s := range l.inner().List() {
		if s.Game == blocks.Europe().Key() {
			list = append(list, savedOf(s))
		}
	}
	return list
}

// Continue returns the newest save of an unfinished game. It may be a damaged
// autosave, for which Load then offers an earlier one.
func (l *Library) Continue() (Saved, bool) {
	s, ok := l.inner().Continue()
	if !ok {
		return Saved{}, false
	}
	return savedOf(s), true
}

// DamagedError says that a file is no usable save. The file is left as it is.
type DamagedError struct {
	Path string
	// Fallback is the newest earlier autosave of the same game that opens, if there is one.
	Fallback string
	cause    error
}

// Error names the file and the damage.
func (e *DamagedError) Error() string {
	return (&match.DamagedError{Path: e.Path, Cause: e.cause}).Error()
}

// Unwrap returns the damage.
func (e *DamagedError) Unwrap() error { return e.cause }

func errorOf(err error) error {
	if damaged, ok := errors.AsType[*match.DamagedError](err); ok {
		return &DamagedError{damaged.Path, damaged.Fallback, damaged.Cause}
	}
	return err
}

// Load opens any save file of Europe. The error for a damaged one is a [*DamagedError].
func (l *Library) Load(path string) (*Match, error) {
	m, err := l.inner().Load(path)
	return (*Match)(m), errorOf(err)
}

// Save adds a named save to the library. It replaces none, even of the same name.
func (l *Library) Save(m *Match, name string) error { return l.inner().Save(m.inner(), name) }

// Saving is Save in two parts: it notes the match as it stands, and the function
// that it returns does the writing, on any goroutine.
func (l *Library) Saving(m *Match, name string) func() error {
	return l.inner().Saving(m.inner(), name)
}

// WriteFile saves the match to a file of the caller's choosing, replacing it.
func (m *Match) WriteFile(path string) error { return m.inner().WriteFile(path) }

// Delete removes a save from the library, with its earlier generations.
func (l *Library) Delete(s Saved) error { return l.inner().Delete(s.Path) }

// Autosave makes the match save itself after each human decision and each
// season, on another goroutine. Call [Match.Close] when leaving it.
func (l *Library) Autosave(m *Match) { l.inner().Autosave(m.inner()) }

// Warning returns why the latest autosave failed, or nil. Play goes on regardless.
func (m *Match) Warning() error { return m.inner().Warning() }

// Close brings the autosave up to date, waits for it, and returns Warning.
func (m *Match) Close() error { return m.inner().Close() }

// ExportLog writes a game's log to a new text file, and returns its path.
func (l *Library) ExportLog(text string) (string, error) { return l.inner().ExportLog(text) }

// Logf adds a line to triumph.log in the library. A log that cannot be written
// is no reason to stop, so failures are dropped.
func (l *Library) Logf(format string, args ...any) { l.inner().Logf(format, args...) }

// Crash saves a match, which may be nil, and a report of a recovered panic. It
// returns what to tell the player. If the library cannot be written, it uses
// the system's temporary folder.
func (l *Library) Crash(m *Match, recovered any, stack []byte) string {
	return l.inner().Crash(m.inner(), recovered, stack)
}
