package teach

import (
	"slices"

	"triumph/game/internal/talk"
)

var spokenKinds = []talk.Kind{talk.Truce, talk.Alliance, talk.Sphere, talk.Withdraw, talk.Warn}

func messageWords(m *talk.Message) []string { return []string{string(m.Kind), m.To} }

// spoken reports whether the player has said what a step asks for, since it began.
func (s *Session) spoken(step *Step) bool {
	entries := s.match.Ledger().Entries
	return step.Talk == "" || slices.ContainsFunc(entries[min(s.heard, len(entries)):], func(e talk.Entry) bool {
		return e.Said != nil && e.Said.From == s.match.Speaker(s.seat()) && step.Talk.matches(messageWords(e.Said))
	})
}

// Message returns something to say that the present step asks for, if it does.
func (s *Session) Message() (talk.Message, bool) {
	step, _ := s.Step()
	if step == nil || step.Talk == "" || s.failed {
		return talk.Message{}, false
	}
	for _, to := range s.match.Seats() {
		for _, kind := range spokenKinds {
			terms := s.match.Terms(s.seat(), to, kind)
			if len(terms) > 0 && step.Talk.matches(messageWords(&terms[0])) {
				return terms[0], true
			}
		}
	}
	return talk.Message{}, false
}
