package match

import "iter"

// Decisions yields each position at which a seat decided, with its view there.
// It leaves out the seasons that no longer replay.
func (t *Timeline) Decisions(seat Seat) iter.Seq2[int, View] {
	return func(yield func(int, View) bool) {
		seasons := t.end.history.seasons
		for i, s := range seasons {
			end := t.Len()
			if i+1 < len(seasons) {
				end = seasons[i+1].action
			}
			if t.check(i) != nil {
				continue
			}
			state, _ := s.start(t.end.game) // check has read it, and played all that follows.
			for pos := s.action; pos < end; pos++ {
				if state.Decider() == seat && !yield(pos, state.View(seat)) {
					return
				}
				_, _, _ = state.Apply(t.end.history.actions[pos])
			}
		}
	}
}
