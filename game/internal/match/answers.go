package match

import "slices"

// seasonsRecalled is how far back [Match.SeenBefore] looks: more than a year.
const seasonsRecalled = 6

// Answer is a decision that has been made.
type Answer struct {
	Decision
	First bool // the decision before it was another seat's
	Open  bool // the action was one that needs no curtain
}

// SeenBefore counts the events that a seat had seen when the latest wanted answer
// was given. If there is none in recent seasons, it counts up to the start of those.
func (m *Match) SeenBefore(seat Seat, wanted func(Answer) bool) int {
	h := &m.history
	until := len(h.actions)
	for _, season := range slices.Backward(h.seasons[max(0, len(h.seasons)-seasonsRecalled):]) {
		n, found := m.latestAnswer(season, until, wanted)
		until = n
		if found {
			break
		}
	}
	return len(appendSeen(nil, h.events[:h.ends[until]], m.admit(seat)))
}

// latestAnswer replays a season's actions before the one numbered until. It returns
// the number of the last that is wanted, or else of the first that it could replay.
func (m *Match) latestAnswer(s *season, until int, wanted func(Answer) bool) (latest int, found bool) {
	state, err := s.start(m.game)
	if err != nil {
		return until, false
	}
	latest, last := s.action, Public
	for n := s.action; n < until; n++ {
		action, v := m.history.actions[n], state.View(state.Decider())
		if wanted(Answer{v.Status().Pending, v.Seat() != last, slices.Contains(v.Open(), action)}) {
			latest, found = n, true
		}
		last = v.Seat()
		if _, _, err := state.Apply(action); err != nil { // the rules have been corrected since
			return until, true
		}
	}
	return latest, found
}
