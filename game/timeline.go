package game

import (
	"errors"
	"fmt"
	"slices"
	"sort"

	"triumph/game/internal/save"
	"triumph/rules"
)

// Timeline is a match's history as it stood when the timeline was made. A
// position on it counts the actions played, from 0 to Len.
type Timeline struct {
	end     *Match
	checked map[int]error // by season: why it no longer replays
}

// Timeline returns the history so far. Playing on does not change it.
func (m *Match) Timeline() *Timeline {
	return &Timeline{end: &Match{title: m.title, setup: m.Setup(), takeBacks: m.takeBacks, moment: m.moment}, checked: map[int]error{}}
}

// Len returns the last position.
func (t *Timeline) Len() int { return t.end.Actions() }

func (t *Timeline) clamp(pos int) int { return min(max(pos, 0), t.Len()) }

// Stride is a size of step along a timeline.
type Stride uint8

// The strides.
const (
	ByAction Stride = iota + 1 // an action that something came of
	ByTurn                     // a phase, a production or a player turn
	ByYear
)

// Next returns the position one stride on, or Len.
func (t *Timeline) Next(pos int, by Stride) int { return t.seek(pos, 1, by) }

// Prev returns the position one stride back, or 0.
func (t *Timeline) Prev(pos int, by Stride) int { return t.seek(pos, -1, by) }

func (t *Timeline) seek(pos, step int, by Stride) int {
	pos = t.clamp(pos) + step
	for pos > 0 && pos < t.Len() && !slices.ContainsFunc(t.end.history.Caused(pos), by.stopsAt) {
		pos += step
	}
	return t.clamp(pos)
}

func (by Stride) stopsAt(e rules.Event) bool {
	switch by {
	case ByTurn:
		return e.Kind == rules.PhaseBegan || e.Kind == rules.ProductionBegan || e.Kind == rules.TurnBegan
	case ByYear:
		return e.Kind == rules.PhaseBegan && e.Date.Phase == rules.NewYearPhase
	}
	return true
}

// Moment is one position as a seat knew it then.
type Moment struct {
	Pos    int
	View   *rules.View
	Events []rules.Event // all that the seat had seen by Pos
	// Diverged says that today's rules cannot replay the way to Pos. View then
	// shows the start of its season, or failing that the nearest state saved.
	Diverged bool
}

// At returns a position as a seat knew it. [rules.Referee] is admitted as by [Match.View].
func (t *Timeline) At(pos int, seat rules.Seat) Moment {
	pos, seat = t.clamp(pos), t.end.admit(seat)
	state, reached := t.stateAt(pos)
	seen := 0
	for _, e := range t.end.history.Events[:t.end.history.Ends[pos]] {
		if _, ok := e.SeenBy(seat); ok {
			seen++
		}
	}
	return Moment{Pos: pos, View: new(state.View(seat)), Events: t.end.Events(seat, 0)[:seen:seen], Diverged: reached != pos}
}

// Find returns the position just after one of a seat's events, given its index in [Match.Events].
func (t *Timeline) Find(seat rules.Seat, event int) int {
	seat = t.end.admit(seat)
	for i, e := range t.end.history.Events {
		if _, ok := e.SeenBy(seat); ok {
			if event--; event < 0 {
				return sort.SearchInts(t.end.history.Ends, i+1)
			}
		}
	}
	return t.Len()
}

// stateAt returns the state at a position, or the nearest that can be had, and where that is.
func (t *Timeline) stateAt(pos int) (rules.State, int) {
	seasons := t.end.history.Seasons
	if pos == t.Len() {
		return t.end.state, pos
	}
	i := sort.Search(len(seasons), func(i int) bool { return seasons[i].Action > pos }) - 1
	if t.check(i) == nil {
		state, _ := t.replay(seasons[i], pos) // check has played all of it.
		return state, pos
	}
	for ; i >= 0; i-- {
		if state, err := seasons[i].State(t.end.Board()); err == nil {
			return *state, seasons[i].Action
		}
	}
	return t.end.state, t.Len()
}

func (t *Timeline) replay(from *save.Season, to int) (rules.State, error) {
	start, err := from.State(t.end.Board())
	if err != nil {
		return rules.State{}, err
	}
	state := *start
	for i, text := range t.end.history.Actions[from.Action:to] {
		a, err := rules.ParseAction(state.Board(), text)
		if err == nil {
			err = state.Apply(a, nil)
		}
		if err != nil {
			return state, fmt.Errorf("action %d, %.80q: %w", from.Action+i+1, text, err)
		}
	}
	return state, nil
}

// check replays one season, and compares where it ends with what was saved there.
func (t *Timeline) check(season int) error {
	err, done := t.checked[season]
	if !done {
		err = t.compare(t.end.history.Seasons[season:])
		t.checked[season] = err
	}
	return err
}

func (t *Timeline) compare(seasons []*save.Season) error {
	want, end, freshDice := t.end.state, t.Len(), false
	if len(seasons) > 1 {
		next, err := seasons[1].State(t.end.Board())
		if err != nil {
			return err
		}
		want, end, freshDice = *next, seasons[1].Action, seasons[1].FreshDice
	}
	got, err := t.replay(seasons[0], end)
	if err != nil {
		return err
	}
	if freshDice {
		got.Reseed(0)
		want.Reseed(0)
	}
	if got != want && got.Hash() != want.Hash() {
		return fmt.Errorf("actions %d to %d lead to another position than the one saved", seasons[0].Action+1, end)
	}
	return nil
}

// Check replays the whole history, and returns the first place where today's rules part from it.
func (t *Timeline) Check() error {
	for i := range t.end.history.Seasons {
		if err := t.check(i); err != nil {
			return err
		}
	}
	return nil
}

// PlayFrom starts a new match from a position, with the same players and past, and fresh dice.
func (t *Timeline) PlayFrom(pos int) (*Match, error) {
	state, pos := t.stateAt(t.clamp(pos))
	if state.Result().Victory != 0 {
		return nil, errors.New("the game is over here; step back to play on")
	}
	m := &Match{title: t.end.title, setup: t.end.Setup(), takeBacks: t.end.takeBacks}
	m.state, m.history = state, t.end.history.Until(pos)
	m.state.Reseed(NewSeed())
	m.history.Reseeded(&m.state)
	m.changed()
	return m, nil
}
