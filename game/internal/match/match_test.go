package match_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"triumph/game/internal/match"
	"triumph/game/internal/match/matchtest"
)

var tiny = match.Games{matchtest.Tiny{}}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// start seats the first few sides; the rest are humans.
func start(seed uint64, kinds ...match.Kind) *match.Match {
	setup := match.Setup{Options: match.Options{Seed: seed}, Players: map[match.Side]match.Player{}}
	for i, kind := range kinds {
		setup.Players[match.Side(i+1)] = match.Player{Kind: kind}
	}
	return must(match.New(tiny[0], setup))
}

func act(t testing.TB, m *match.Match, actions ...string) {
	t.Helper()
	for _, action := range actions {
		check(t, m.Apply(action))
	}
}

// scripted is an opponent that does what a test says.
type scripted func(context.Context, match.Question) (string, error)

func (s scripted) Choose(ctx context.Context, q match.Question) (match.Choice, match.Opponent, error) {
	action, err := s(ctx, q)
	return match.Choice{Action: action}, s, err
}

func (scripted) Plan() []byte { return nil }

func TestAFailingOpponentYieldsALegalActionAndALogLine(t *testing.T) {
	hung := make(chan struct{})
	defer close(hung)
	for want, fail := range map[string]func() (string, error){
		"panic: boom": func() (string, error) { panic("boom") },
		"over budget": func() (string, error) { return "", errors.New("over budget") },
		`chose "fold`: func() (string, error) { return "fold", nil },
		"no answer":   func() (string, error) { <-hung; return "", nil },
	} {
		m, lib, limit := start(1, match.Easy), match.OpenLibrary(t.TempDir(), tiny), time.Hour
		if want == "no answer" {
			limit = time.Millisecond
		}
		lib.Autosave(m)
		m.SetOpponent(m.Decider(), scripted(func(context.Context, match.Question) (string, error) { return fail() }))
		check(t, m.Play(m.ThinkFor(limit)))
		check(t, m.Close())
		log := string(must(os.ReadFile(filepath.Join(lib.Dir(), "triumph.log"))))
		if !strings.Contains(log, want) || !strings.Contains(log, "bid decision of north") || m.Pending().Side != 2 {
			t.Errorf("%s: side %d is next, and the log is %q", want, m.Pending().Side, log)
		}
	}
}

func TestACancelledThoughtStopsAndIsNeverPlayed(t *testing.T) {
	m, stopped := start(1, match.Hard), make(chan struct{})
	m.SetOpponent(m.Decider(), scripted(func(ctx context.Context, _ match.Question) (string, error) {
		<-ctx.Done()
		close(stopped)
		return "", ctx.Err()
	}))
	thought := m.Think()
	thought.Cancel()
	<-stopped
	if check(t, m.Play(thought)); m.Actions() != 0 {
		t.Error("it was played")
	}
}

func TestAnOpponentGetsOnlyItsOwnViewAndSeed(t *testing.T) {
	m := start(1, match.Easy, match.Easy, match.Easy, match.Easy)
	seeds, asked := map[uint64]bool{1: true}, 0
	for _, seat := range m.Seats() {
		seeds[m.SeatSeed(seat)] = true
		m.SetOpponent(seat, scripted(func(_ context.Context, q match.Question) (string, error) {
			if asked++; q.View.Seat() != seat {
				t.Errorf("seat %b has the view of %b", seat, q.View.Seat())
			}
			return "done", nil
		}))
	}
	check(t, m.Step())
	if check(t, m.Run(t.Context(), nil)); len(seeds) != 5 || asked != 12 {
		t.Errorf("%d seeds, and %d questions", len(seeds), asked)
	}
}

func TestARunCanBeWatchedAndStoppedAndLeavesEarlierTimelinesAlone(t *testing.T) {
	m := start(3, match.Easy, match.Easy, match.Easy, match.Easy)
	before, events := m.Timeline(), len(m.Events(match.Referee, 0))
	check(t, m.Run(t.Context(), func(p match.Played) error {
		if events += len(p.Events); m.Actions() == 5 {
			return match.ErrStop
		}
		return nil
	}))
	if m.Actions() != 5 || events != len(m.Events(match.Referee, 0)) {
		t.Errorf("%d actions, and %d events watched", m.Actions(), events)
	}
	check(t, before.Check())
	if start(3, match.Easy).Run(t.Context(), nil) == nil {
		t.Error("a run showed its secrets while humans play")
	}
}

func TestAnyHumansTurnCanBeTakenBackByAgreement(t *testing.T) {
	m := start(1)
	act(t, m, "stake", "done", "stake", "done")
	if m.CanTakeBack() || m.LastTurn() != match.SeatOf(2) {
		t.Fatalf("the last turn is that of %b", m.LastTurn())
	}
	if check(t, m.TakeBack()); m.Actions() != 2 || m.LastTurn() != match.SeatOf(1) || m.TakeBacks() != 1 {
		t.Errorf("%d actions and %d take-backs", m.Actions(), m.TakeBacks())
	}
}

type invalid struct{ match.State }

func (s invalid) Validate() error    { return errors.New("broken") }
func (s invalid) Clone() match.State { return invalid{s.State.Clone()} }

func TestAFaultInTheRulesNeverPushesOutTheLastGoodAutosave(t *testing.T) {
	lib, m := match.OpenLibrary(t.TempDir(), tiny), start(1)
	lib.Autosave(m)
	check(t, m.Close())
	good := m.Hash()
	m.Spoil(func(s match.State) match.State { return invalid{s} })
	for range 5 {
		act(t, m, "done")
		m.Wait()
	}
	saved, _ := lib.Continue()
	if m.Warning() == nil || lib.Save(m, "x") == nil || must(lib.Load(saved.Path)).Hash() != good {
		t.Errorf("the warning is %v, or the good autosave is gone", m.Warning())
	}
}
