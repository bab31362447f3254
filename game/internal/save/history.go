package save

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"triumph/rules"
	"triumph/rules/board"
)

// History is how a game came to its state. It only grows, so a copy stays true
// while the original plays on.
type History struct {
	// Actions are kept as text, since a later version may no longer parse them.
	Actions []string
	Events  []rules.Event
	// Ends[n] counts the events once n actions were played.
	Ends []int
	// Seasons are in order of Action, and the first is at 0.
	Seasons []*Season
	Years   []Year
	// yearEnds[i] counts the actions played when Years[i] was noted.
	yearEnds []int
}

// Year is the factions' standing at the start of a year, or at the end of the game.
type Year struct {
	Year           int
	Production, VP [board.MaxFactions + 1]int
}

// Begin starts a history.
func (h *History) Begin(s *rules.State, events []rules.Event) {
	*h = History{Events: events, Ends: []int{len(events)}}
	h.addSeason(s, false)
	h.addYear(s, events)
}

// Add records an action, the state that it led to and its events.
func (h *History) Add(action string, s *rules.State, events []rules.Event) {
	h.Actions = append(h.Actions, action)
	h.Events = append(h.Events, events...)
	h.Ends = append(h.Ends, len(h.Events))
	var year, season bool
	for _, e := range events {
		if e.Kind == rules.PhaseBegan {
			year = year || e.Date.Phase == rules.NewYearPhase
			season = season || e.Date.Phase.Season() != 0
		}
	}
	if year || season {
		h.addSeason(s, false)
	}
	if year || s.Result().Victory != 0 {
		h.addYear(s, events)
	}
}

// Reseeded records that the game goes on from here with other dice.
func (h *History) Reseeded(s *rules.State) {
	if n := len(h.Seasons) - 1; h.Seasons[n].Action == len(h.Actions) {
		h.Seasons = h.Seasons[:n:n]
	}
	h.addSeason(s, true)
}

func (h *History) addSeason(s *rules.State, freshDice bool) {
	h.Seasons = append(h.Seasons, &Season{Action: len(h.Actions), FreshDice: freshDice, state: new(*s)})
}

// addYear notes the standing. It leaves out the dividends just drawn, which came after the count (7.11).
func (h *History) addYear(s *rules.State, events []rules.Event) {
	v := s.View(rules.Public)
	y := Year{Year: v.Date().Year}
	for _, f := range s.Board().Factions() {
		y.Production[f.ID], y.VP[f.ID] = v.Faction(f.ID).Production, s.VictoryPoints(f.ID)
	}
	for _, e := range events {
		if e.Kind == rules.DividendDrawn && e.Date.Phase == rules.NewYearPhase && s.Result().Victory == 0 {
			y.VP[e.Faction] -= e.Value
		}
	}
	h.Years, h.yearEnds = append(h.Years, y), append(h.yearEnds, len(h.Actions))
}

// Caused returns the events of the nth action, counting from 1.
func (h *History) Caused(n int) []rules.Event { return h.Events[h.Ends[n-1]:h.Ends[n]] }

// Until returns the history of the first n actions. Adding to it leaves h alone.
func (h History) Until(n int) History {
	seasons, _ := slices.BinarySearchFunc(h.Seasons, n+1, func(s *Season, n int) int { return s.Action - n })
	years, _ := slices.BinarySearch(h.yearEnds, n+1)
	return History{
		Actions: slices.Clip(h.Actions[:n]), Events: slices.Clip(h.Events[:h.Ends[n]]), Ends: slices.Clip(h.Ends[:n+1]),
		Seasons: slices.Clip(h.Seasons[:seasons]), Years: slices.Clip(h.Years[:years]), yearEnds: slices.Clip(h.yearEnds[:years]),
	}
}

// Season is the state as a season or a year began. It turns into its record, or
// back, only when asked and only once, which keeps saving and opening quick.
type Season struct {
	Action    int  // how many had been played
	FreshDice bool // the game was played on from here with other dice

	mu     sync.Mutex
	state  *rules.State
	record json.RawMessage
}

// State returns the state, which must not be modified.
func (s *Season) State(b *board.Board) (*rules.State, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.state == nil {
		state, err := rules.Restore(b, s.record)
		if err != nil {
			return nil, fmt.Errorf("the state after action %d: %w", s.Action, err)
		}
		s.state = &state
	}
	return s.state, nil
}

func (s *Season) encoded() (record json.RawMessage, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.record == nil {
		s.record, err = s.state.MarshalJSON()
	}
	return s.record, err
}
