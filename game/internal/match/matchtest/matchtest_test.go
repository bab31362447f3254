package matchtest

import (
	"math/rand/v2"
	"strings"
	"testing"

	"triumph/game/internal/match"
)

func TestTinyPasses(t *testing.T) { Run(t, Subject{Game: Tiny{}, Scramble: ScrambleTiny, Every: 2}) }

// faulty is Tiny with one fault.
type faulty struct {
	Tiny
	fault string
}

type faultyState struct {
	*tinyState
	fault string
}

func (g faulty) New(o match.Options) (match.Start, error) {
	start, err := g.Tiny.New(o)
	start.State = faultyState{start.State.(*tinyState), g.fault}
	return start, err
}

func (s faultyState) Clone() match.State {
	if s.fault == "a clone" {
		return s
	}
	return faultyState{new(*s.tinyState), s.fault}
}

func (s faultyState) View(seat match.Seat) match.View {
	if s.fault == "the view of seat" {
		return &tinyView{*s.tinyState, seat}
	}
	return s.tinyState.View(seat)
}

func (s faultyState) Record() ([]byte, error) {
	if s.fault == "does not restore the state" {
		return (&tinyState{Mover: 1}).Record()
	}
	return s.tinyState.Record()
}

func (s faultyState) Apply(action string) ([]match.Event, bool, error) {
	if s.fault == "is listed, but refused" && action == stake {
		return nil, false, refuse(action)
	}
	events, undoable, err := s.tinyState.Apply(action)
	switch {
	case s.fault == "refused, but changes" && err != nil:
		s.roll()
	case s.fault == "events depend on a secret" && undoable:
		events = append(events, s.event("took", s.Mover, s.Purse[s.Mover%tinySides+1]))
	case s.fault == "another seat decides":
		undoable = true
	}
	return events, undoable, err
}

func TestTheSuiteFindsEachKindOfFault(t *testing.T) {
	for _, fault := range []string{
		"a clone", "the view of seat", "does not restore the state", "is listed, but refused", "refused, but changes",
		"events depend on a secret", "another seat decides",
	} {
		s := Subject{Game: faulty{fault: fault}, Every: 1}
		s.Scramble = func(state match.State, seat match.Seat, rng *rand.Rand) (match.State, error) {
			other, err := ScrambleTiny(state.(faultyState).tinyState, seat, rng)
			return faultyState{other.(*tinyState), fault}, err
		}
		if err := s.Check(match.Options{Seed: 1}); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("%s: got %v", fault, err)
		}
	}
}
