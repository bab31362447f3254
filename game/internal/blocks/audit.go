package blocks

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"triumph/rules"
)

// Audit tests the lists of actions, saving and loading, and each seat's view, in the engine's own terms.
func (s *state) Audit(seed uint64) error {
	return errors.Join(auditActions(&s.rules), auditRecord(&s.rules), auditViews(&s.rules, seed))
}

// auditActions tries each listed action, and the same action with another verb.
func auditActions(s *rules.State) error {
	listed := s.Free(s.Legal(nil))
	for i, a := range listed {
		if refusal := s.Check(a); !refusal.OK() {
			return fmt.Errorf("%q is listed, but refused: %w", a.Text(s.Board()), refusal)
		}
		a.Verb = listed[(i+len(listed)/2)%len(listed)].Verb
		if next := *s; !s.Check(a).OK() && (next.Apply(a, nil) == nil || next != *s) {
			return fmt.Errorf("%q is refused, but changes the game", a.Text(s.Board()))
		}
	}
	return nil
}

func auditRecord(s *rules.State) error {
	record, err := s.MarshalJSON()
	if err != nil {
		return err
	}
	again, err := rules.Restore(s.Board(), record)
	if err == nil && again != *s {
		return errors.New("saving and loading changes the state")
	}
	return err
}

// auditViews deals each seat's secrets afresh, which the seat must not be able to tell.
func auditViews(s *rules.State, seed uint64) error {
	rng := rand.New(rand.NewPCG(seed, 0))
	for _, f := range s.Board().Factions() {
		seat := s.SeatOf(f.ID)
		v := s.View(seat)
		other := v.Sample(rng)
		if other.View(seat) != v || seat == s.Pending().Seat && !slices.Equal(v.Legal(nil), s.Legal(nil)) {
			return fmt.Errorf("what %s sees or may do depends on a secret", f.Key)
		}
	}
	return nil
}
