package match

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"triumph/game/internal/disk"
	"triumph/game/internal/save"
)

// Library is the player's data folder: saves, autosaves, the log file and crash
// reports. It is safe for several goroutines, and for several copies of the program.
type Library struct {
	dir   string
	shelf save.Shelf
	games *Games // a pointer, since the released game.Library can be compared
}

// OpenLibrary uses a folder, which is made when it is first written to, for the saves of some games.
func OpenLibrary(dir string, games Games) *Library {
	if abs, err := filepath.Abs(dir); err == nil {
		dir = abs
	}
	return &Library{dir, save.Shelf{Dir: dir}, &games}
}

// Dir returns the folder.
func (l *Library) Dir() string { return l.dir }

// Saved describes a save without opening it, or loading its game's data.
type Saved struct {
	Path string
	Name string // as the player typed it; empty for an autosave
	Auto bool
	Time time.Time
	Game string // its key; [FirstGame] if the file does not say
	// Err says why the file cannot be opened. The fields below are then empty.
	Err error

	Title    string
	Mode     string // empty for the default
	Variants []string
	Seed     uint64
	Players  map[string]Player // by side
	Date     Date
	Over     bool
	Control  map[string][]string // areas, by side
}

// List returns the named saves and each game's latest autosave, newest first.
func (l *Library) List() []Saved {
	var list []Saved
	for _, e := range l.shelf.List() {
		s := Saved{Path: e.Path, Name: e.Name, Auto: e.Auto, Time: e.Saved, Game: cmp.Or(e.Game, FirstGame)}
		err := e.Err
		if err == nil {
			err = s.describe(e.About, *l.games)
		}
		if err != nil {
			s.Err = l.explain(e.Path, err)
		}
		list = append(list, s)
	}
	return list
}

func (s *Saved) describe(about save.About, games Games) error {
	if _, err := games.ofSave(about); err != nil {
		return err
	}
	players := map[string]Player{}
	for _, side := range slices.Sorted(maps.Keys(about.Seats)) {
		p, err := playerOf(side, about.Seats[side])
		if err != nil {
			return save.Damage(err)
		}
		players[side] = p
	}
	s.Title, s.Mode, s.Variants, s.Seed = about.Title, about.Mode, about.Variants, about.Seed
	s.Players, s.Over, s.Control = players, about.Over, about.Control
	// The first release's saves have no "when".
	plain := fmt.Sprint(strings.ReplaceAll(about.Phase, "-", " "), " ", about.Year)
	s.Date = Date{about.Year, about.Phase, cmp.Or(about.When, plain)}
	return nil
}

// Continue returns the newest save of an unfinished game that the library has.
// It may be a damaged autosave, for which Load then offers an earlier one.
func (l *Library) Continue() (Saved, bool) {
	var finished []Saved
	for _, s := range l.List() {
		_, unknown := l.games.Find(s.Game)
		switch {
		case s.Over:
			finished = append(finished, s)
		case unknown != nil, s.Err != nil && !s.Auto, slices.ContainsFunc(finished, s.sameGame):
		default:
			return s, true
		}
	}
	return Saved{}, false
}

// sameGame reports whether two saves began alike, and so are moments of one game.
func (s Saved) sameGame(other Saved) bool {
	return s.Game == other.Game && s.Title == other.Title && s.Seed == other.Seed &&
		(s.Mode == other.Mode || s.Mode == "" && other.Mode != TwoPlayer) && slices.Equal(s.Variants, other.Variants)
}

// DamagedError says that a file is no usable save. The file is left as it is.
type DamagedError struct {
	Path string
	// Fallback is the newest earlier autosave of the same game that opens, if there is one.
	Fallback string
	Cause    error
}

// Error names the file and the damage.
func (e *DamagedError) Error() string {
	return fmt.Sprintf("%s is damaged or is not a saved game: %v", e.Path, e.Cause)
}

// Unwrap returns the damage.
func (e *DamagedError) Unwrap() error { return e.Cause }

// Fallback returns the earlier autosave that an error from Load offers, if any.
func Fallback(err error) string {
	if damaged, ok := errors.AsType[*DamagedError](err); ok {
		return damaged.Fallback
	}
	return ""
}

// explain adds the file, and for damage a way on, to an error in a save's contents.
func (l *Library) explain(path string, err error) error {
	if !save.IsDamage(err) {
		return fmt.Errorf("%s: %w", path, err)
	}
	damaged := &DamagedError{Path: path, Cause: err}
	for _, older := range l.shelf.Older(path) {
		data, _ := disk.Read(older, save.MaxSize) // What cannot be read does not decode.
		if _, err := l.games.Decode(data); err == nil {
			damaged.Fallback = older
			break
		}
	}
	return damaged
}

// Load opens any save file. The error for a damaged one is a [*DamagedError].
func (l *Library) Load(path string) (*Match, error) {
	data, err := disk.Read(path, save.MaxSize)
	if err != nil {
		return nil, err
	}
	m, about, err := l.games.decode(data)
	if err != nil {
		return nil, l.explain(path, err)
	}
	m.origin = l.shelf.LineageOf(path, about)
	return m, nil
}

// Save adds a named save to the library. It replaces none, even of the same name.
func (l *Library) Save(m *Match, name string) error { return l.Saving(m, name)() }

// Saving is Save in two parts: it notes the match as it stands, and the function
// that it returns does the writing, on any goroutine.
func (l *Library) Saving(m *Match, name string) func() error {
	s := m.snapshot(name)
	return func() error { return save.Guard(func() error { return s.write(l.shelf.NewPath()) }) }
}

// Delete removes a save from the library, with its earlier generations.
func (l *Library) Delete(path string) error { return l.shelf.Delete(path) }

// ExportLog writes a game's log to a new text file, and returns its path.
func (l *Library) ExportLog(text string) (string, error) {
	path := filepath.Join(l.dir, "logs", save.UniqueName()+".txt")
	return path, disk.Write(path, []byte(text))
}
