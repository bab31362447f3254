package match

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"triumph/game/internal/talk"
)

// history is how a game came to its state. It only grows, so a copy stays true
// while the original plays on.
type history struct {
	actions []string
	events  []Event
	ends    []int     // ends[n] counts the events once n actions were played
	seasons []*season // in order, and the first is at action 0
	years   []Year
	now     talk.Time
	// sparing says that a new season need keep no state, since the last is known to replay.
	sparing bool
}

// Year is the sides' standing as a year began; for the last year of a finished game, as it ended.
type Year struct {
	Year  int
	Sides [MaxSides + 1]Standing

	action int // how many had been played
}

func newHistory(s State, events []Event) history {
	h := history{events: events, ends: []int{len(events)}}
	h.addSeason(s, false)
	h.addYear(s, events)
	h.now = h.time()
	return h
}

// add records an action, the state that it led to and its events.
func (h *history) add(action string, s State, events []Event) {
	h.actions = append(h.actions, action)
	h.events = append(h.events, events...)
	h.ends = append(h.ends, len(h.events))
	mark := markOf(events)
	if mark >= SeasonMark {
		h.addSeason(s, false)
	}
	if mark == YearMark || s.Decider() == Public {
		h.addYear(s, events)
	}
	if mark >= SeasonMark {
		h.now = h.time()
	}
}

// time works out the latest year, and how many of its seasons have begun.
func (h *history) time() talk.Time {
	var now talk.Time
	if n := len(h.years); n > 0 {
		now.Year = h.years[n-1].Year
	}
	for _, e := range slices.Backward(h.events) {
		if e.Mark() == YearMark {
			break
		}
		if e.Mark() == SeasonMark {
			now.Season++
		}
	}
	return now
}

// markOf returns the greatest thing that some events begin.
func markOf(events []Event) Mark {
	mark := NoMark
	for _, e := range events {
		mark = max(mark, e.Mark())
	}
	return mark
}

// reseeded records that the game goes on from here with other dice.
func (h *history) reseeded(s State) {
	if n := len(h.seasons) - 1; h.seasons[n].action == len(h.actions) {
		h.seasons = h.seasons[:n:n]
	}
	h.addSeason(s, true)
}

func (h *history) addSeason(s State, freshDice bool) {
	next := &season{action: len(h.actions), freshDice: freshDice}
	if h.sparing {
		next.before = h.seasons[len(h.seasons)-1]
		next.between = slices.Clip(h.actions[next.before.action:])
	} else {
		next.state = s.Clone()
	}
	h.seasons = append(h.seasons, next)
}

func (h *history) addYear(s State, events []Event) {
	y := Year{Year: s.View(Public).Status().Date.Year, action: len(h.actions)}
	copy(y.Sides[1:], s.Standings(events))
	h.years = append(h.years, y)
}

// caused returns the events of the nth action, counting from 1.
func (h *history) caused(n int) []Event { return h.events[h.ends[n-1]:h.ends[n]] }

// until returns the history of the first n actions. Adding to it leaves h alone.
func (h history) until(n int) history {
	seasons, _ := slices.BinarySearchFunc(h.seasons, n+1, func(s *season, n int) int { return s.action - n })
	years, _ := slices.BinarySearchFunc(h.years, n+1, func(y Year, n int) int { return y.action - n })
	h = history{
		actions: slices.Clip(h.actions[:n]), events: slices.Clip(h.events[:h.ends[n]]), ends: slices.Clip(h.ends[:n+1]),
		seasons: slices.Clip(h.seasons[:seasons]), years: slices.Clip(h.years[:years]),
	}
	h.now = h.time()
	return h
}

// season is the state as a season or a year began. It turns into its record, or
// back, only when asked and only once, which keeps saving and opening quick.
type season struct {
	action    int  // how many had been played
	freshDice bool // the game was played on from here with other dice

	mu     sync.Mutex
	state  State
	record []byte
	// If it has neither, as after [Match.Run], it is played again from the season before.
	before  *season
	between []string
}

// start returns a copy of the state.
func (s *season) start(g Game) (State, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.restore(g); err != nil {
		return nil, err
	}
	return s.state.Clone(), nil
}

func (s *season) restore(g Game) (err error) {
	switch {
	case s.state != nil:
	case s.before != nil:
		s.state, err = s.before.replay(g, s.between)
	case string(s.record) == noState:
		err = errors.New("the state at the start is missing")
	default:
		state, err := g.ReadState(s.record)
		if err != nil {
			return fmt.Errorf("the state after action %d: %w", s.action, err)
		}
		s.state = state
	}
	return err
}

// replay returns the state after the season's first actions.
func (s *season) replay(g Game, actions []string) (State, error) {
	state, err := s.start(g)
	if err != nil {
		return nil, err
	}
	for i, action := range actions {
		if _, _, err := state.Apply(action); err != nil {
			return nil, fmt.Errorf("action %d, %.80q: %w", s.action+i+1, action, err)
		}
	}
	return state, nil
}

// noState is the record of the first season of a save that has lost them all.
const noState = "null"

func (s *season) encoded(g Game) (record []byte, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.record != nil {
		return s.record, nil
	}
	if err := s.restore(g); err != nil {
		return nil, err
	}
	s.record, err = s.state.Record()
	return s.record, err
}
