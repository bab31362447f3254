package game

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/disk"
	"triumph/game/internal/save"
	"triumph/rules"
	"triumph/rules/board"
)

// Library is the player's data folder: saves, autosaves, the log file and crash
// reports. It is safe for several goroutines, and for several copies of the program.
type Library struct {
	dir   string
	shelf save.Shelf
}

// OpenLibrary uses a folder, which is made when it is first written to.
func OpenLibrary(dir string) *Library {
	if abs, err := filepath.Abs(dir); err == nil {
		dir = abs
	}
	return &Library{dir, save.Shelf{Dir: dir}}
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

// List returns the named saves and each game's latest autosave, newest first.
func (l *Library) List() []Saved {
	var list []Saved
	for _, e := range l.shelf.List() {
		s := Saved{Path: e.Path, Name: e.Name, Auto: e.Auto, Time: e.Saved}
		if e.Err != nil {
			s.Err = l.explain(e.Path, e.Err)
		} else {
			s.describe(e.About)
		}
		list = append(list, s)
	}
	return list
}

func (s *Saved) describe(about save.About) {
	b := Europe()
	s.Title, s.TwoPlayer, s.Over = about.Title, about.TwoPlayer, about.Over
	s.Year, s.Phase = about.Year, about.PhaseID()
	s.Season = s.Phase.Season()
	s.Players, _ = playersOf(b, about.Seats) // Load reports a bad seat.
	s.Control = map[board.AreaID]board.FactionID{}
	for _, f := range b.Factions() {
		for _, key := range about.Control[f.Key] {
			if a := b.AreaID(key); a != 0 {
				s.Control[a] = f.ID
			}
		}
	}
}

// Continue returns the newest save of an unfinished game. It may be a damaged
// autosave, for which Load then offers an earlier one.
func (l *Library) Continue() (Saved, bool) {
	list := slices.DeleteFunc(l.List(), func(s Saved) bool { return s.Over })
	if i := slices.IndexFunc(list, func(s Saved) bool { return s.Auto || s.Err == nil }); i >= 0 {
		return list[i], true
	}
	return Saved{}, false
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
	return fmt.Sprintf("%s is damaged or is not a saved game: %v", e.Path, e.cause)
}

// Unwrap returns the damage.
func (e *DamagedError) Unwrap() error { return e.cause }

// explain adds the file, and for damage a way on, to an error from reading a save.
func (l *Library) explain(path string, err error) error {
	if !save.IsDamage(err) {
		return err
	}
	damaged := &DamagedError{Path: path, cause: err}
	for _, older := range l.shelf.Older(path) {
		if _, err := l.open(older); err == nil {
			damaged.Fallback = older
			break
		}
	}
	return damaged
}

// Load opens any save file. The error for a damaged one is a [*DamagedError].
func (l *Library) Load(path string) (*Match, error) {
	m, err := l.open(path)
	if err != nil {
		return nil, l.explain(path, err)
	}
	return m, nil
}

func (l *Library) open(path string) (*Match, error) {
	g, err := save.Read(Europe(), path)
	if err != nil {
		return nil, err
	}
	m, err := resume(g)
	if err != nil {
		return nil, save.Damage(err)
	}
	m.origin = l.shelf.LineageOf(path, g.About)
	return m, nil
}

func resume(g *save.Game) (*Match, error) {
	b := g.State.Board()
	players, err := playersOf(b, g.About.Seats)
	if err != nil {
		return nil, err
	}
	m := &Match{title: g.About.Title, setup: Setup{Scenario: g.About.Scenario, Seed: g.About.Seed}, takeBacks: g.About.TakeBacks}
	m.state, m.history = g.State, g.History
	for _, f := range b.Factions() {
		// A plan is only advice: one that this version cannot read is made afresh.
		var plan ai.Plan
		if json.Unmarshal(g.Plans[f.Key], &plan) == nil {
			m.plans[f.ID] = plan
		}
	}
	if err := m.seat(players); err != nil {
		return nil, err
	}
	m.recoverUndo()
	return m, nil
}

func playersOf(b *board.Board, seats map[string]save.Seat) (map[board.FactionID]Player, error) {
	players := map[board.FactionID]Player{}
	for _, f := range b.Factions() {
		kind, err := ParseKind(seats[f.Key].Player)
		if err != nil {
			return players, fmt.Errorf("seats.%s: %w", f.Key, err)
		}
		players[f.ID] = Player{kind, seats[f.Key].Name}
	}
	return players, nil
}

// snapshot returns the match as it stands, safe to write on another goroutine.
func (m *Match) snapshot(name string) *save.Game {
	g := &save.Game{State: m.state, History: m.history, Plans: map[string]json.RawMessage{}}
	g.About = save.About{
		Name: name, Saved: time.Now(), Title: m.title, Scenario: m.setup.Scenario, Seed: m.setup.Seed,
		TakeBacks: m.takeBacks, Seats: map[string]save.Seat{},
	}
	for id, p := range m.setup.Players {
		key := m.Board().Faction(id).Key
		g.About.Seats[key] = save.Seat{Player: p.Kind.String(), Name: p.Name}
		if plan, err := json.Marshal(m.plans[id]); err == nil {
			g.Plans[key] = plan
		}
	}
	return g
}

// Save adds a named save to the library. It replaces none, even of the same name.
func (l *Library) Save(m *Match, name string) error { return l.Saving(m, name)() }

// Saving is Save in two parts: it notes the match as it stands, and the function
// that it returns does the writing, on any goroutine.
func (l *Library) Saving(m *Match, name string) func() error {
	g := m.snapshot(name)
	return func() error { return save.Guard(func() error { return save.Write(l.shelf.NewPath(), g) }) }
}

// WriteFile saves the match to a file of the caller's choosing, replacing it.
func (m *Match) WriteFile(path string) error { return save.Write(path, m.snapshot("")) }

// Delete removes a save from the library, with its earlier generations.
func (l *Library) Delete(s Saved) error { return l.shelf.Delete(s.Path) }

// Autosave makes the match save itself after each human decision and each
// season, on another goroutine. Call [Match.Close] when leaving it.
func (l *Library) Autosave(m *Match) {
	if m.saver != nil {
		return
	}
	m.library, m.saver = l, l.shelf.Autosaver(m.origin)
	m.autosave()
}

// autosave hands the match to the writer, unless it is as it was opened or last handed over.
func (m *Match) autosave() {
	if m.saver != nil && m.saved != m.revision {
		m.saved = m.revision
		m.saver.Request(m.snapshot(""))
	}
}

// Warning returns why the latest autosave failed, or nil. Play goes on regardless.
func (m *Match) Warning() error {
	if m.saver == nil {
		return nil
	}
	return m.saver.Err()
}

// Close brings the autosave up to date, waits for it, and returns Warning.
func (m *Match) Close() error {
	if m.saver == nil {
		return nil
	}
	if m.saver.Wait(); m.Warning() != nil {
		m.saved = -1 // The disk may have room by now.
	}
	m.autosave()
	m.saver.Wait()
	return m.Warning()
}

// ExportLog writes a game's log to a new text file, and returns its path.
func (l *Library) ExportLog(text string) (string, error) {
	path := filepath.Join(l.dir, "logs", save.UniqueName()+".txt")
	return path, disk.Write(path, []byte(text))
}
