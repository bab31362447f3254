package match

import (
	"errors"
	"fmt"
	"sort"
)

// Timeline is a match's history as it stood when the timeline was made. A
// position on it counts the actions played, from 0 to Len.
type Timeline struct {
	end     *Match
	checked map[int]error // by season: why it no longer replays
}

// Timeline returns the history so far. Playing on does not change it.
func (m *Match) Timeline() *Timeline {
	return &Timeline{end: &Match{identity: m.identity, moment: m.moment, ledger: m.ledger}, checked: map[int]error{}}
}

// Len returns the last position.
func (t *Timeline) Len() int { return t.end.Actions() }

func (t *Timeline) clamp(pos int) int { return min(max(pos, 0), t.Len()) }

// Years lists where each year begins.
func (t *Timeline) Years() []YearStart {
	var starts []YearStart
	for _, y := range t.end.history.years {
		if n := len(starts); n == 0 || starts[n-1].Year != y.Year {
			starts = append(starts, YearStart{y.Year, y.action})
		}
	}
	return starts
}

// YearStart is the position at which a year begins.
type YearStart struct{ Year, Pos int }

// Stride is a size of step along a timeline.
type Stride uint8

// The strides.
const (
	ByAction Stride = iota + 1 // an action that something came of
	ByTurn                     // to a [TurnMark]
	ByYear
)

// Next returns the position one stride on, or Len.
func (t *Timeline) Next(pos int, by Stride) int { return t.seek(pos, 1, by) }

// Prev returns the position one stride back, or 0.
func (t *Timeline) Prev(pos int, by Stride) int { return t.seek(pos, -1, by) }

func (t *Timeline) seek(pos, step int, by Stride) int {
	pos = t.clamp(pos) + step
	for pos > 0 && pos < t.Len() && !by.stopsAt(t.end.history.caused(pos)) {
		pos += step
	}
	return t.clamp(pos)
}

func (by Stride) stopsAt(events []Event) bool {
	switch by {
	case ByTurn:
		return markOf(events) >= TurnMark
	case ByYear:
		return markOf(events) == YearMark
	}
	return len(events) > 0
}

// Moment is one position as a seat knew it then.
type Moment struct {
	Pos    int
	View   View
	Events []Event // all that the seat had seen by Pos
	// Diverged says that today's rules cannot replay the way to Pos. View then
	// shows the start of its season, or failing that the nearest state saved.
	Diverged bool
}

// At returns a position as a seat knew it. [Referee] is admitted as by [Match.View].
func (t *Timeline) At(pos int, seat Seat) Moment {
	pos, seat = t.clamp(pos), t.end.admit(seat)
	state, reached := t.stateAt(pos)
	seen := 0
	for _, e := range t.end.history.events[:t.end.history.ends[pos]] {
		if _, ok := e.SeenBy(seat); ok {
			seen++
		}
	}
	return Moment{pos, state.View(seat), t.end.Events(seat, 0)[:seen:seen], reached != pos}
}

// Find returns the position just after one of a seat's events, given its index in [Match.Events].
func (t *Timeline) Find(seat Seat, event int) int {
	seat = t.end.admit(seat)
	for i, e := range t.end.history.events {
		if _, ok := e.SeenBy(seat); ok {
			if event--; event < 0 {
				return sort.SearchInts(t.end.history.ends, i+1)
			}
		}
	}
	return t.Len()
}

// Action returns the action that led to a position, from 1 to Len. Since it may
// tell secrets, it is empty unless [Referee] is admitted.
func (t *Timeline) Action(pos int) string {
	if pos < 1 || pos > t.Len() || t.end.admit(Referee) == Public {
		return ""
	}
	return t.end.history.actions[pos-1]
}

// stateAt returns a copy of the state at a position, or of the nearest that can be had, and where that is.
func (t *Timeline) stateAt(pos int) (State, int) {
	seasons := t.end.history.seasons
	if pos == t.Len() {
		return t.end.state.Clone(), pos
	}
	i := sort.Search(len(seasons), func(i int) bool { return seasons[i].action > pos }) - 1
	if t.check(i) == nil {
		state, _ := t.replay(seasons[i], pos) // check has played all of it.
		return state, pos
	}
	for ; i >= 0; i-- {
		if state, err := seasons[i].start(t.end.game); err == nil {
			return state, seasons[i].action
		}
	}
	return t.end.state.Clone(), t.Len()
}

func (t *Timeline) replay(from *season, to int) (State, error) {
	return from.replay(t.end.game, t.end.history.actions[from.action:to])
}

// check replays one season, and compares where it ends with what was saved there.
func (t *Timeline) check(season int) error {
	err, done := t.checked[season]
	if !done {
		err = t.compare(t.end.history.seasons[season:])
		t.checked[season] = err
	}
	return err
}

func (t *Timeline) compare(seasons []*season) error {
	want, end, freshDice := t.end.state, t.Len(), false
	if len(seasons) > 1 {
		next, err := seasons[1].start(t.end.game)
		if err != nil {
			return err
		}
		want, end, freshDice = next, seasons[1].action, seasons[1].freshDice
	}
	got, err := t.replay(seasons[0], end)
	if err != nil {
		return err
	}
	if freshDice {
		got.Reseed(0)
		want.Reseed(0)
	}
	if got.Hash() != want.Hash() {
		return fmt.Errorf("actions %d to %d lead to another position than the one saved", seasons[0].action+1, end)
	}
	return nil
}

// Check replays the whole history, and returns the first place where today's rules part from it.
func (t *Timeline) Check() error {
	for i := range t.end.history.seasons {
		if err := t.check(i); err != nil {
			return err
		}
	}
	return nil
}

// PlayFrom starts a new match from a position, with the same players and past, and fresh dice.
func (t *Timeline) PlayFrom(pos int) (*Match, error) { return t.Branch(pos, NewSeed()) }

// Branch is [Timeline.PlayFrom] with the dice of a seed.
func (t *Timeline) Branch(pos int, seed uint64) (*Match, error) {
	state, pos := t.stateAt(t.clamp(pos))
	if state.Decider() == Public {
		return nil, errors.New("the game is over here; step back to play on")
	}
	state.Reseed(seed)
	m := &Match{identity: t.end.identity, moment: moment{state: state, history: t.end.history.until(pos)}}
	m.ledger = ledgerAt(t.end.ledger, pos)
	m.history.reseeded(state)
	m.changed()
	return m, nil
}
