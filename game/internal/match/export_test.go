package match

import "time"

// ThinkFor is Think with a patience of the test's own.
func (m *Match) ThinkFor(limit time.Duration) *Thought {
	return m.think(m.inquire(m.due()), false, limit)
}

// Spoil changes the true state, as a fault in the rules would.
func (m *Match) Spoil(change func(State) State) { m.state = change(m.state) }
