package game

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"triumph/rules"
)

// auditEvery is how many decisions pass between the checks that are too slow for each.
const auditEvery = 200

// Validate tests the rules' invariants on the true state. At one decision in
// 200, and when it first meets a kind of decision, it also tests the lists of
// actions, saving and loading, and each seat's view.
func (m *Match) Validate() error {
	err := m.state.Validate()
	if kind := m.Pending().Kind; err == nil && (m.Actions()%auditEvery == 0 || !m.audited.Has(kind)) {
		m.audited.Add(kind)
		err = errors.Join(auditActions(&m.state), auditRecord(&m.state), m.auditViews())
	}
	if n := m.Actions(); err != nil && n > 0 {
		return fmt.Errorf("after %q: %w", m.history.Actions[n-1], err)
	}
	return err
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
func (m *Match) auditViews() error {
	rng := rand.New(rand.NewPCG(m.setup.Seed, uint64(m.Actions())))
	for _, seat := range m.Seats() {
		v := m.View(seat)
		other := v.Sample(rng)
		if other.View(seat) != *v || seat == m.Pending().Seat && !slices.Equal(v.Legal(nil), m.state.Legal(nil)) {
			return fmt.Errorf("what %s sees or may do depends on a secret", m.Board().Faction(leader(seat)).Key)
		}
	}
	return nil
}
