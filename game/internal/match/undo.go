package match

import "errors"

// keptTurns is how many turns in a row can be taken back.
const keptTurns = 20

// turnStart is the match as a human came to a turn.
type turnStart struct {
	moment
	seat  Seat
	date  Date
	mover Side
}

// remember notes the way back from the action about to be made.
func (m *Match) remember(undoable bool) {
	if m.due() == Human {
		m.markTurn(m.View(m.Decider()).Status())
	}
	if undoable {
		m.undo = append(m.undo, m.moment)
	} else {
		m.undo = nil
	}
}

func (m *Match) markTurn(now Status) {
	if n := len(m.turns); n > 0 && !now.Turn.Opens {
		if last := &m.turns[n-1]; last.seat == now.Pending.Seat && last.date == now.Date &&
			last.mover == now.Turn.Mover {
			return
		}
	}
	m.turns = append(m.turns[max(0, len(m.turns)+1-keptTurns):], turnStart{
		m.moment, now.Pending.Seat, now.Date, now.Turn.Mover,
	})
}

// CanUndo reports whether the last action was a human's, and led to no die,
// draw or reveal and to no other seat's decision.
func (m *Match) CanUndo() bool { return len(m.undo) > 0 }

// Undo takes back the last action, but nothing that was said.
func (m *Match) Undo() error {
	if !m.CanUndo() {
		return errors.New("nothing can be undone: undo stops at a die, a draw, a reveal or another seat's decision")
	}
	said := m.ledger
	m.rewind(m.undo[len(m.undo)-1])
	m.sayAgain(said)
	m.autosave()
	return nil
}

// LastTurn returns the human whose turn TakeBack would return to, or Public if there is none.
// Among several humans, it is for the caller to see that they agree.
func (m *Match) LastTurn() Seat {
	if len(m.turns) == 0 {
		return Public
	}
	return m.turns[len(m.turns)-1].seat
}

// CanTakeBack reports whether a lone human has a turn to take back.
func (m *Match) CanTakeBack() bool { return len(m.turns) > 0 && len(m.Humans()) == 1 }

// TakeBack returns to the start of the latest turn of a human, past dice and
// the computer's play. It counts in [Match.TakeBacks] unless Undo could have done the same.
func (m *Match) TakeBack() error {
	if m.LastTurn() == Public {
		return errors.New("there is no turn to take back")
	}
	to := m.turns[len(m.turns)-1].moment
	if m.Actions()-len(to.history.actions) > len(m.undo) {
		m.takeBacks++
	}
	m.rewind(to)
	m.autosave()
	return nil
}

// TakeBacks counts the turns taken back.
func (m *Match) TakeBacks() int { return m.takeBacks }

func (m *Match) rewind(to moment) {
	m.moment = to
	m.history = to.history.until(m.Actions())
	for n := len(m.undo); n > 0 && len(m.undo[n-1].history.actions) >= m.Actions(); n-- {
		m.undo = m.undo[:n-1]
	}
	for n := len(m.turns); n > 0 && len(m.turns[n-1].history.actions) >= m.Actions(); n-- {
		m.turns = m.turns[:n-1]
	}
	m.feeds, m.ledger = nil, ledgerAt(m.ledger, m.Actions())
	m.forgetHeard()
	m.changed()
}

// recoverUndo replays the present season of a match just opened, so that undo
// and take-back carry on across a save. If it no longer replays, they start afresh.
func (m *Match) recoverUndo() {
	season := m.history.seasons[len(m.history.seasons)-1]
	state, err := season.start(m.game)
	if err != nil {
		return
	}
	again := &Match{identity: m.identity, moment: moment{state, m.minds, m.history.until(season.action)}}
	for _, action := range m.history.actions[season.action:] {
		if again.play(action, again.due() == Human) != nil {
			return
		}
	}
	if again.Hash() == m.Hash() {
		m.undo, m.turns = again.undo, again.turns
	}
}
