package match

import "context"

// maxPlanned bounds a plan, in case a faulty opponent never ends its turn.
const maxPlanned = 200

// TurnPlan is a hint for the whole of a decision that takes several actions, such as
// a production or a move. It looks no further than Undo could return from, so it
// learns nothing from a die, a draw or another seat.
type TurnPlan struct {
	cancel context.CancelFunc
	done   chan struct{}
	steps  []Choice
}

// PlanTurn sets the Normal opponent to plan for the deciding seat, on another goroutine.
// It returns nil if the game is over.
func (m *Match) PlanTurn() *TurnPlan {
	if m.Over() {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	p := &TurnPlan{cancel: cancel, done: make(chan struct{})}
	q, state := m.inquire(Normal), m.state.Clone()
	go func() {
		defer close(p.done)
		defer cancel()
		defer func() { _ = recover() }() // The fault will be met, and reported, if the action is played.
		p.work(ctx, q, state)
	}()
	return p
}

func (p *TurnPlan) work(ctx context.Context, q inquiry, state State) {
	seat, began := state.Decider(), q.View.Status().Pending
	for len(p.steps) < maxPlanned {
		a := q.ask(ctx)
		if a.err != nil {
			return
		}
		p.steps = append(p.steps, a.choice)
		_, undoable, err := state.Apply(a.choice.Action)
		if err != nil || !undoable {
			return
		}
		q.View, q.mind = state.View(seat), a.next
		if now := q.View.Status().Pending; now.Kind != began.Kind || now.Side != began.Side {
			return
		}
	}
}

// Done is closed when the work is over.
func (p *TurnPlan) Done() <-chan struct{} { return p.done }

// Ready reports whether the work is over.
func (p *TurnPlan) Ready() bool { return closed(p.done) }

// Cancel stops work that is no longer wanted.
func (p *TurnPlan) Cancel() { p.cancel() }

// Steps waits for the plan. All but the last step can be undone; that one ends the decision, or cannot.
func (p *TurnPlan) Steps() []Choice {
	<-p.done
	return p.steps
}
