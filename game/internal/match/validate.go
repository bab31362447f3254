package match

import (
	"errors"
	"fmt"
)

// auditEvery is how many decisions pass between the checks that are too slow for each.
const auditEvery = 200

// Validate tests the rules' invariants on the true state. At one decision in 200,
// and when it first meets a kind of decision, it also tests the list of actions,
// saving and loading, and whatever an [Auditor] adds.
func (m *Match) Validate() error {
	err := m.state.Validate()
	if err == nil && (m.Actions()%auditEvery == 0 || !m.audited[m.Pending().Kind]) {
		if m.audited == nil {
			m.audited = map[string]bool{}
		}
		m.audited[m.Pending().Kind] = true
		err = m.audit()
	}
	if n := m.Actions(); err != nil && n > 0 {
		return fmt.Errorf("after %q: %w", m.history.actions[n-1], err)
	}
	return err
}

func (m *Match) audit() error {
	v := m.View(m.Decider())
	for _, action := range v.Legal() {
		if _, err := v.Check(action); err != nil {
			return fmt.Errorf("%q is listed, but refused: %w", action, err)
		}
	}
	record, err := m.state.Record()
	if err != nil {
		return err
	}
	again, err := m.game.ReadState(record)
	if err != nil {
		return err
	}
	if again.Hash() != m.Hash() {
		return errors.New("saving and loading changes the state")
	}
	if auditor, ok := m.state.(Auditor); ok {
		return auditor.Audit(m.seed + uint64(m.Actions()))
	}
	return nil
}
