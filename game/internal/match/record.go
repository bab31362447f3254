package match

import (
	"bytes"
	"encoding/json"
	"fmt"
	"sort"
	"time"

	"triumph/game/internal/save"
	"triumph/game/internal/talk"
)

// snapshot is a match as it stood, safe to write on another goroutine.
type snapshot struct {
	identity
	moment
	ledger talk.Ledger
	name   string
	time   time.Time
}

func (m *Match) snapshot(name string) *snapshot {
	return &snapshot{m.identity, m.moment, m.ledger, name, time.Now()}
}

// checked returns the save. It refuses a state that would not open, so that a
// fault in the rules never pushes out the last save that does.
func (s *snapshot) checked() (*save.Game, error) {
	if err := save.Guard(s.state.Validate); err != nil {
		return nil, fmt.Errorf("the game cannot be saved at this point, through a fault in Triumph: %w", err)
	}
	return s.unchecked()
}

// unchecked is for a crash report, where even a faulty state is worth having.
func (s *snapshot) unchecked() (*save.Game, error) {
	state, err := s.state.Record()
	if err != nil {
		return nil, err
	}
	g := &save.Game{About: s.about(), State: state, Plans: map[string]json.RawMessage{}, Actions: s.history.actions}
	g.Talk = s.ledger.Entries
	info := s.game.Info()
	for _, seat := range s.seats {
		if plan := s.minds[seat.First()].plan(); json.Valid(plan) {
			g.Plans[info.Side(seat.First()).Key] = plan
		}
	}
	for _, y := range s.history.years {
		record := save.Year{After: y.action, Year: y.Year, Production: map[string]int{}, VP: map[string]int{}}
		for i, side := range info.Sides {
			record.Production[side.Key], record.VP[side.Key] = y.Sides[i+1].Production, y.Sides[i+1].VP
		}
		g.Years = append(g.Years, record)
	}
	for _, season := range s.history.seasons {
		record, err := season.encoded(s.game)
		if err != nil {
			return nil, err
		}
		g.Seasons = append(g.Seasons, save.Season{After: season.action, FreshDice: season.freshDice, State: record})
	}
	g.Events, err = s.history.eventRecords()
	return g, err
}

func (s *snapshot) about() save.About {
	info, v := s.game.Info(), s.state.View(Public)
	status := v.Status()
	a := save.About{
		Game: s.game.Key(), Name: s.name, Saved: s.time, Title: s.title, Scenario: s.scenario, Seed: s.seed,
		TakeBacks: s.takeBacks, Seats: map[string]save.Seat{},
		Mode: status.Mode, TwoPlayer: status.Mode == TwoPlayer, Variants: status.Variants,
		Year: status.Date.Year, Phase: status.Date.Phase, When: status.Date.Text, Over: s.state.Decider() == Public,
		Control: map[string][]string{},
	}
	for _, seat := range s.seats {
		p := s.players[seat.First()]
		for _, key := range info.Keys(seat) {
			a.Seats[key] = save.Seat{Player: p.Kind.String(), Name: p.Name, Personality: p.Personality}
		}
	}
	for side := range info.All().Sides() {
		if areas := v.Control(side); len(areas) > 0 {
			a.Control[info.Side(side).Key] = areas
		}
	}
	return a
}

func (h *history) eventRecords() ([]save.Event, error) {
	records := make([]save.Event, len(h.events))
	var before Event
	after := 0
	for i, e := range h.events {
		for h.ends[after] <= i {
			after++
		}
		record, err := e.Record(before)
		if err != nil {
			return nil, err
		}
		records[i], before = save.Event{After: after, Record: record}, e
	}
	return records, nil
}

func (s *snapshot) write(path string) error {
	g, err := s.checked()
	if err != nil {
		return err
	}
	return save.Write(path, g)
}

// WriteFile saves the match to a file of the caller's choosing, replacing it.
func (m *Match) WriteFile(path string) error { return m.snapshot("").write(path) }

// Encode returns what WriteFile would write.
func (m *Match) Encode() ([]byte, error) {
	g, err := m.snapshot("").checked()
	if err != nil {
		return nil, err
	}
	return save.Encode(g)
}

// Decode opens the contents of a save of any of the games.
func (games Games) Decode(data []byte) (*Match, error) {
	m, _, err := games.decode(data)
	return m, err
}

func (games Games) decode(data []byte) (*Match, save.About, error) {
	about, err := save.Head(bytes.NewReader(data))
	if err != nil {
		return nil, about, err
	}
	game, err := games.ofSave(about)
	if err != nil {
		return nil, about, err
	}
	r := &records{game: game}
	g, err := save.Decode(data, about, r)
	if err != nil {
		return nil, about, err
	}
	m, err := r.resume(g)
	if err != nil {
		return nil, about, save.Damage(err)
	}
	return m, about, nil
}

func (games Games) ofSave(about save.About) (Game, error) {
	game, err := games.Find(about.Game)
	if err != nil {
		return nil, fmt.Errorf("it is a save of another game: %w", err)
	}
	return game, nil
}

// records has a game read its parts of a save.
type records struct {
	game   Game
	state  State
	events []Event
	afters []int // of each event
}

func (r *records) State(record []byte) (err error) {
	r.state, err = r.game.ReadState(record)
	return err
}

func (r *records) Event(record save.Event) error {
	var before Event
	if n := len(r.events); n > 0 {
		before = r.events[n-1]
	}
	e, err := r.game.ReadEvent(record.Record, before)
	r.events, r.afters = append(r.events, e), append(r.afters, record.After)
	return err
}

func (r *records) resume(g *save.Game) (*Match, error) {
	info, about := r.game.Info(), g.About
	m := &Match{
		identity: identity{game: r.game, title: about.Title, scenario: about.Scenario, seed: about.Seed},
		moment:   moment{state: r.state, history: r.history(g)},
	}
	m.takeBacks = about.TakeBacks
	players := map[Side]Player{}
	for _, seat := range m.Status().Seats {
		key := info.Side(seat.First()).Key
		p, err := playerOf(key, about.Seats[key])
		if err != nil {
			return nil, err
		}
		players[seat.First()], m.minds[seat.First()].saved = p, g.Plans[key]
	}
	if err := m.seat(players); err != nil {
		return nil, err
	}
	if err := m.readLedger(g.Talk); err != nil {
		return nil, fmt.Errorf("talk: %w", err)
	}
	m.recoverUndo()
	return m, nil
}

func playerOf(side string, seat save.Seat) (Player, error) {
	kind, err := ParseKind(seat.Player)
	if err != nil {
		return Player{}, fmt.Errorf("seats.%.40s: %w", side, err)
	}
	return Player{kind, seat.Name, seat.Personality}, nil
}

// history ties a save's lists together. If actions are missing, what followed
// them counts as following the last, so that the log is still whole.
func (r *records) history(g *save.Game) history {
	last := len(g.Actions)
	h := history{actions: g.Actions, events: r.events, ends: make([]int, last+1)}
	for n := range last {
		h.ends[n] = sort.SearchInts(r.afters, n+1)
	}
	h.ends[last] = len(h.events)
	for _, record := range g.Years {
		y := Year{Year: record.Year, action: min(record.After, last)}
		for i, side := range r.game.Info().Sides {
			y.Sides[i+1] = Standing{record.Production[side.Key], record.VP[side.Key]}
		}
		h.years = append(h.years, y)
	}
	for _, s := range g.Seasons {
		h.seasons = append(h.seasons, &season{action: s.After, freshDice: s.FreshDice, record: s.State})
	}
	if len(h.seasons) == 0 {
		h.seasons = []*season{{record: []byte(noState)}}
	}
	return h.until(last)
}
