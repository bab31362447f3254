package match

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// mostDecisions is many times the longest real game; one that reaches it is going round in circles.
const mostDecisions = 100_000

// Played is one decision of a game among computers.
type Played struct {
	Seat   Seat
	View   View // what the seat saw as it chose; it is overwritten at the next decision
	Choice Choice
	Events []Event // secrets included
}

// ErrStop is what a watcher returns to end [Match.Run] early, without an error.
var ErrStop = errors.New("stop")

// Run plays a match among computers to its end, on this goroutine and as fast as can be:
// it copies no state and allocates no view for a decision. It plays the same game as
// [Match.Step], but stops at an opponent's failure. If watch is not nil, it is called after
// each action, and may look at the match, but not play it or keep a [Timeline] of it.
func (m *Match) Run(ctx context.Context, watch func(Played) error) error {
	if len(m.Humans()) > 0 {
		return errors.New("only computers play in a run")
	}
	// From here on the state changes in place, so nothing else may hold it.
	m.state, m.undo, m.turns = m.state.Clone(), nil, nil
	seasons := len(m.history.seasons)
	defer func() {
		m.history.sparing = false
		m.autosave()
	}()
	var (
		p   Played
		err error
	)
	for !m.Over() && err == nil {
		if m.Actions() >= mostDecisions {
			return errors.New("the game does not end")
		}
		m.history.sparing = len(m.history.seasons) > seasons // An earlier one may be from older rules.
		if err = m.runOne(ctx, &p); err == nil && watch != nil {
			err = watch(p)
		}
	}
	if errors.Is(err, ErrStop) {
		return nil
	}
	return err
}

func (m *Match) runOne(ctx context.Context, p *Played) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := m.converse(ctx); err != nil {
		return err
	}
	p.Seat = m.Decider()
	if reuser, ok := m.state.(ViewReuser); ok {
		p.View = reuser.ViewInto(p.Seat, p.View)
	} else {
		p.View = m.state.View(p.Seat)
	}
	n, err := m.mindFor(p.Seat, m.players[p.Seat.First()].Kind)
	if err != nil {
		return err
	}
	q := inquiry{Question: m.question(p.View), mind: n, info: m.Info()}
	if p.Choice, n.opponent, err = n.opponent.Choose(ctx, q.Question); err != nil {
		return q.blame(err)
	}
	events, _, err := m.state.Apply(p.Choice.Action)
	if err != nil {
		return q.blame(fmt.Errorf("it chose %q: %w", p.Choice.Action, err))
	}
	m.minds[p.Seat.First()], p.Events = n, slices.Clip(events)
	m.history.add(p.Choice.Action, m.state, events)
	m.changed()
	m.settle(p.Seat, m.brokenBy(p.View, p.Choice.Action))
	return nil
}
