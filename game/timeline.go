package game

import (
	"triumph/game/internal/blocks"
	"triumph/game/internal/match"
	"triumph/rules"
)

// Timeline is a match's history as it stood when the timeline was made. A
// position on it counts the actions played, from 0 to Len.
type Timeline match.Timeline

func (t *Timeline) inner() *match.Timeline { return (*match.Timeline)(t) }

// Timeline returns the history so far. Playing on does not change it.
func (m *Match) Timeline() *Timeline { return (*Timeline)(m.inner().Timeline()) }

// Len returns the last position.
func (t *Timeline) Len() int { return t.inner().Len() }

// Stride is a size of step along a timeline.
type Stride uint8

// The strides.
const (
	ByAction = Stride(match.ByAction) // an action that something came of
	ByTurn   = Stride(match.ByTurn)   // a phase, a production or a player turn
	ByYear   = Stride(match.ByYear)
)

// Next returns the position one stride on, or Len.
func (t *Timeline) Next(pos int, by Stride) int { return t.inner().Next(pos, match.Stride(by)) }

// Prev returns the position one stride back, or 0.
func (t *Timeline) Prev(pos int, by Stride) int { return t.inner().Prev(pos, match.Stride(by)) }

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
	m := t.inner().At(pos, match.Seat(seat))
	return Moment{m.Pos, blocks.Unwrap(m.View), blocks.Events(m.Events), m.Diverged}
}

// Find returns the position just after one of a seat's events, given its index in [Match.Events].
func (t *Timeline) Find(seat rules.Seat, event int) int {
	return t.inner().Find(match.Seat(seat), event)
}

// Check replays the whole history, and returns the first place where today's rules part from it.
func (t *Timeline) Check() error { return t.inner().Check() }

// PlayFrom starts a new match from a position, with the same players and past, and fresh dice.
func (t *Timeline) PlayFrom(pos int) (*Match, error) {
	m, err := t.inner().PlayFrom(pos)
	return (*Match)(m), err
}
