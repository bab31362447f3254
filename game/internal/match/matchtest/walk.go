package matchtest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"triumph/game/internal/match"
)

const (
	mostDecisions = 100_000
	mostTried     = 200 // of the actions listed at one decision
)

// walker plays a game's state directly, with random actions.
type walker struct {
	Subject
	state match.State
	rng   *rand.Rand
	met   map[string]bool // kinds of decision
	stale []string        // actions that were once legal
	last  match.Event
	// scrambled says that Scramble has changed a state, and so can show something.
	scrambled bool
}

func (s Subject) walk(o match.Options) error {
	start, err := s.Game.New(o)
	if err != nil {
		return err
	}
	w := &walker{Subject: s, state: start.State, rng: rand.New(rand.NewPCG(o.Seed, 1)), met: map[string]bool{}}
	if err := w.checkEvents(start.Events); err != nil {
		return err
	}
	for n := 0; w.state.Decider() != match.Public; n++ {
		if n == mostDecisions {
			return errors.New("a random game does not end")
		}
		if err := w.step(n%s.Every == 0); err != nil {
			return fmt.Errorf("decision %d: %w", n+1, err)
		}
	}
	status := w.state.View(match.Public).Status()
	if !slices.Contains(s.Game.Info().Victories, status.Result.Victory) || status.Pending != (match.Decision{}) {
		return fmt.Errorf("the game is over, but its status is %+v", status)
	}
	if !w.scrambled {
		return errors.New("the scrambler never changes anything")
	}
	return w.checkRecord()
}

func (w *walker) step(slow bool) error {
	seat := w.state.Decider()
	v := w.state.View(seat)
	status, legal := v.Status(), v.Legal()
	if len(legal) == 0 || status.Pending.Seat != seat || !slices.Contains(status.Seats, seat) {
		return fmt.Errorf("seat %b is to decide, with %d actions and the status %+v", seat, len(legal), status)
	}
	slow = slow || !w.met[status.Pending.Kind]
	w.met[status.Pending.Kind] = true
	action, shown := legal[w.rng.IntN(len(legal))], ""
	if slow {
		shown = seen(v)
		err := w.checkListed(v)
		if err == nil {
			err = errors.Join(w.checkRefused(v), w.checkRecord(), w.checkSecrets(action))
		}
		if err != nil {
			return fmt.Errorf("%s: %w", status.Pending.Kind, err)
		}
		w.stale = append(w.stale, action)
	}
	events, undoable, err := w.state.Apply(action)
	switch {
	case err != nil:
		return fmt.Errorf("%q is listed, but refused: %w", action, err)
	case undoable && w.state.Decider() != seat:
		return fmt.Errorf("%q can be undone, though another seat decides next", action)
	case slow && seen(v) != shown:
		return fmt.Errorf("%q changed a view that had been handed out", action)
	}
	return errors.Join(w.state.Validate(), w.checkEvents(events))
}

func (w *walker) checkListed(v match.View) error {
	listed, hash := slices.Clone(v.Legal()), w.state.Hash()
	w.rng.Shuffle(len(listed), func(i, j int) { listed[i], listed[j] = listed[j], listed[i] })
	open := v.Open()
	var err error
	for _, action := range slices.Concat(listed[:min(len(listed), mostTried)], open[:min(len(open), mostTried)]) {
		if written, err := v.Check(action); err != nil || written != action {
			return errors.Join(fmt.Errorf("%q is listed, but Check gives %q", action, written), err)
		}
		if _, _, err = w.state.Clone().Apply(action); err != nil {
			err = fmt.Errorf("%q is listed, but refused: %w", action, err)
			break
		}
	}
	if w.state.Hash() != hash {
		return errors.New("playing a clone changes the original")
	}
	return err
}

func (w *walker) checkRefused(v match.View) error {
	hash := w.state.Hash()
	for _, action := range append([]string{"", "no such action", v.Legal()[0] + " and more"}, w.stale...) {
		_, foreseen := v.Check(action)
		next := w.state.Clone()
		_, _, err := next.Apply(action)
		refusal, refused := errors.AsType[*match.Refusal](err)
		switch {
		case (err == nil) != (foreseen == nil):
			return fmt.Errorf("for %q, Check and Apply disagree: %w", action, errors.Join(foreseen, err))
		case err == nil:
		case !refused || refusal.Code == "" || refusal.Text == "":
			return fmt.Errorf("%q is refused without a code and a sentence: %w", action, err)
		case next.Hash() != hash:
			return fmt.Errorf("%q is refused, but changes the game", action)
		}
	}
	return nil
}

func (w *walker) checkRecord() error {
	record, err := w.state.Record()
	if err != nil {
		return err
	}
	again, err := w.Game.ReadState(record)
	if err != nil {
		return err
	}
	if again.Hash() != w.state.Hash() || seen(again.View(match.Referee)) != seen(w.state.View(match.Referee)) {
		return errors.New("the record does not restore the state")
	}
	return nil
}

func (w *walker) checkEvents(events []match.Event) error {
	for _, e := range events {
		record, err := e.Record(w.last)
		if err != nil {
			return err
		}
		again, err := w.Game.ReadEvent(record, w.last)
		if err != nil {
			return fmt.Errorf("%s: %w", record, err)
		}
		if encoded(again.Describe()) != encoded(e.Describe()) || again.Mark() != e.Mark() {
			return fmt.Errorf("the record %s does not restore its event", record)
		}
		w.last = e
	}
	return nil
}

// checkSecrets deals afresh what each seat cannot know, which must change nothing that it is given.
func (w *walker) checkSecrets(action string) error {
	decider := w.state.Decider()
	for _, seat := range append(slices.Clone(w.state.View(match.Public).Status().Seats), match.Public) {
		other, err := w.Scramble(w.state, seat, w.rng)
		if err != nil {
			return err
		}
		w.scrambled = w.scrambled || other.Hash() != w.state.Hash()
		if got, want := seen(other.View(seat)), seen(w.state.View(seat)); got != want {
			return fmt.Errorf("the view of seat %b depends on a secret:\n%s\n%s", seat, want, got)
		}
		if seat == decider {
			if err := errors.Join(w.sameEvents(other, action), w.sameChoices(other)); err != nil {
				return err
			}
		}
	}
	return nil
}

// sameEvents holds for an undoable action, since that must have taught its player nothing.
func (w *walker) sameEvents(other match.State, action string) error {
	seat := other.Decider()
	want, undoable, _ := w.state.Clone().Apply(action) // checkListed reports a refusal
	got, _, err := other.Clone().Apply(action)
	if err != nil {
		return fmt.Errorf("whether %q is legal depends on a secret: %w", action, err)
	}
	if undoable && told(w.Game, seenBy(got, seat)) != told(w.Game, seenBy(want, seat)) {
		return fmt.Errorf("%q can be undone, but its events depend on a secret", action)
	}
	return nil
}

func (w *walker) sameChoices(other match.State) error {
	seat := other.Decider()
	stopped, stop := context.WithCancel(context.Background())
	stop()
	for _, level := range w.Levels {
		o, err := w.Game.Opponent(match.Recipe{Level: level, Seed: w.rng.Uint64(), Plan: []byte(`"no plan"`)})
		if err != nil {
			return err
		}
		q := match.Question{View: w.state.View(seat)}
		if _, _, err := o.Choose(stopped, q); !errors.Is(err, context.Canceled) {
			return fmt.Errorf("the %s opponent thinks on when it is cancelled", level)
		}
		want, _, err := o.Choose(context.Background(), q)
		if err != nil {
			return err
		}
		if written, err := q.View.Check(want.Action); written != want.Action || want.Reason == "" {
			return errors.Join(fmt.Errorf("the %s opponent gives the bad choice %+v", level, want), err)
		}
		if got, _, err := o.Choose(context.Background(), match.Question{View: other.View(seat)}); got != want {
			return errors.Join(fmt.Errorf("the %s opponent depends on a secret or on being asked before", level), err)
		}
	}
	return nil
}

func seenBy(events []match.Event, seat match.Seat) []match.Event {
	var list []match.Event
	for _, e := range events {
		if e, ok := e.SeenBy(seat); ok {
			list = append(list, e)
		}
	}
	return list
}

func encoded(v any) string {
	text, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// seen is all that a view tells.
func seen(v match.View) string {
	return encoded([]any{v.Status(), v.Prompt(), v.Legal(), v.Open(), v.Describe()})
}

// told is all that events tell.
func told(g match.Game, events []match.Event) string {
	all := []any{g.Log(events)}
	for _, e := range events {
		all = append(all, e.Describe(), e.Words(), e.Mark())
	}
	return encoded(all)
}
