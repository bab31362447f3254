// Package matchtest holds the suite that every game must pass, and a tiny game
// that passes it. Only tests import it.
package matchtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"triumph/game/internal/match"
)

// Subject is a game to be tested.
type Subject struct {
	Game match.Game
	// Options are the games to play. If there are none, it is each scenario in each mode.
	Options []match.Options
	// Scramble returns a copy of a state with all that a seat cannot know dealt
	// afresh, the chance to come included. It must not be built on the game's views.
	Scramble func(s match.State, seat match.Seat, rng *rand.Rand) (match.State, error)
	// Levels are the opponents whose choices are tested for secrets and cancelling. The default is Random and Easy.
	Levels []match.Kind
	// Every is how many decisions pass between the slow checks, which each kind
	// of decision also gets when it is first met. The default is 100.
	Every int
}

// Run tests a game: random games end; every listed action is accepted; a refused one changes
// nothing; records, saves and undo restore; a seed repeats; and no view, event or choice depends on a secret.
func Run(t *testing.T, s Subject) {
	t.Helper()
	for _, o := range s.options() {
		t.Run(o.Scenario+"/"+o.Mode, func(t *testing.T) {
			if err := s.Check(o); err != nil {
				t.Fatal(err)
			}
		})
	}
}

func (s Subject) options() []match.Options {
	if len(s.Options) > 0 {
		return s.Options
	}
	var all []match.Options
	for _, scenario := range s.Game.Info().Scenarios {
		for _, mode := range s.Game.Info().Modes {
			all = append(all, match.Options{Scenario: scenario.Key, Mode: mode.Key, Seed: uint64(1 + len(all))})
		}
	}
	return all
}

// Check is [Run] for one game, and returns the first fault.
func (s Subject) Check(o match.Options) error {
	if s.Scramble == nil {
		return errors.New("the subject has no Scramble")
	}
	if s.Levels == nil {
		s.Levels = []match.Kind{match.Random, match.Easy}
	}
	s.Every = cmp.Or(s.Every, 100)
	o, err := s.Game.Info().Resolve(o)
	if err != nil {
		return err
	}
	for _, check := range []func(match.Options) error{s.walk, s.byHand, s.amongComputers} {
		if err := check(o); err != nil {
			return err
		}
	}
	return nil
}

// byHand plays a match of humans, undoing whatever can be undone, and then opens its save.
func (s Subject) byHand(o match.Options) error {
	m, err := match.New(s.Game, match.Setup{Options: o})
	if err != nil {
		return err
	}
	rng := rand.New(rand.NewPCG(o.Seed, 2))
	for !m.Over() && m.Actions() < 3*s.Every {
		legal := m.View(m.Decider()).Legal()
		if err := undoing(m, legal[rng.IntN(len(legal))]); err != nil {
			return err
		}
	}
	_, err = reopened(m)
	return err
}

func undoing(m *match.Match, action string) error {
	seat, hash := m.Decider(), m.Hash()
	seen := len(m.Events(seat, 0))
	if err := m.Apply(action); err != nil || !m.CanUndo() {
		return err
	}
	after := m.Hash()
	if err := m.Undo(); err != nil {
		return err
	}
	if m.Hash() != hash || len(m.Events(seat, 0)) != seen {
		return fmt.Errorf("undoing %q does not restore the game", action)
	}
	if err := m.Apply(action); err != nil || m.Hash() != after {
		return errors.Join(fmt.Errorf("%q does something else when it is played again", action), err)
	}
	return nil
}

// reopened saves and opens a match, which must change nothing.
func reopened(m *match.Match) (*match.Match, error) {
	data, err := m.Encode()
	if err != nil {
		return nil, err
	}
	again, err := match.Games{m.Game()}.Decode(data)
	if err != nil {
		return nil, err
	}
	if again.Hash() != m.Hash() {
		return nil, errors.New("saving and opening changes the state")
	}
	for _, seat := range append(m.Seats(), match.Public) {
		if told(m.Game(), again.Events(seat, 0)) != told(m.Game(), m.Events(seat, 0)) {
			return nil, errors.New("saving and opening changes the events")
		}
	}
	return again, again.Timeline().Check()
}

// amongComputers plays one seed twice: by the lean runner, and a step at a time with a save on the way.
func (s Subject) amongComputers(o match.Options) error {
	setup := match.Setup{Options: o, Players: map[match.Side]match.Player{}}
	for side := range s.Game.Info().All().Sides() {
		setup.Players[side] = match.Player{Kind: match.Random}
	}
	run, err := match.New(s.Game, setup)
	if err != nil {
		return err
	}
	if err := run.Run(context.Background(), nil); err != nil {
		return err
	}
	stepped, err := match.New(s.Game, setup)
	for err == nil && !stepped.Over() && stepped.Actions() < run.Actions() {
		if err = stepped.Step(); err == nil && stepped.Actions() == run.Actions()/2 {
			stepped, err = reopened(stepped)
		}
	}
	if err != nil {
		return err
	}
	if encoded(stepped.Outcome()) != encoded(run.Outcome()) {
		return fmt.Errorf("one seed gives two games:\n%s\n%s", encoded(run.Outcome()), encoded(stepped.Outcome()))
	}
	if _, err = reopened(run); err != nil {
		return err
	}
	return stepped.Timeline().Check()
}
