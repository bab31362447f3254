package rules_test

import (
	"math/rand/v2"
	"testing"

	"triumph/rules"
)

// warlikeGame plays one game to its end, calling each, if given, with every action.
func warlikeGame(tb testing.TB, on *theatre, seed uint64, log *rules.Events, each func(*rules.State, rules.Action)) {
	tb.Helper()
	s, err := rules.New(on.board(), rules.Options{Seed: seed}, log)
	policy, rng, legal := rules.Policies()[0], rand.New(rand.NewPCG(seed, 1)), make([]rules.Action, 0, 512)
	for err == nil && s.Result().Victory == 0 {
		legal = s.Legal(legal[:0])
		a := policy.Choose(&s, legal, rng)
		if each != nil {
			each(&s, a)
		}
		err = s.Apply(a, log)
	}
	if err != nil {
		tb.Fatal(err)
	}
}

const benchSeeds = 40

// BenchmarkWarlikeGames includes the policy's own time.
func BenchmarkWarlikeGames(b *testing.B) {
	var log rules.Events
	battles := 0
	for seed := range uint64(benchSeeds) {
		warlikeGame(b, europe, seed, &log, nil)
		for _, e := range log.List {
			if e.Kind == rules.BattleBegan {
				battles++
			}
		}
		log.List = log.List[:0]
	}
	games := 0
	for b.Loop() {
		warlikeGame(b, europe, uint64(games%benchSeeds), nil, nil)
		games++
	}
	b.ReportMetric(float64(games)/b.Elapsed().Seconds(), "games/s")
	b.ReportMetric(float64(battles)/benchSeeds, "battles/game")
}

// recording is a game's first state and its actions.
type recording struct {
	start   rules.State
	actions []rules.Action
}

func recordGames(tb testing.TB, on *theatre, n int) []recording {
	tb.Helper()
	games := make([]recording, n)
	for i := range games {
		warlikeGame(tb, on, uint64(i), nil, func(s *rules.State, a rules.Action) {
			if games[i].actions == nil {
				games[i].start = *s
			}
			games[i].actions = append(games[i].actions, a)
		})
	}
	return games
}

func (r *recording) replay(tb testing.TB, s *rules.State, legal []rules.Action) {
	tb.Helper()
	*s = r.start
	for _, a := range r.actions {
		legal = s.Legal(legal[:0])
		if err := s.Apply(a, nil); err != nil {
			tb.Fatal(err)
		}
	}
}

// BenchmarkDecisions is Legal and Apply, without events, at every decision of the warlike games.
func BenchmarkDecisions(b *testing.B) { benchDecisions(b, europe) }

func BenchmarkPacificDecisions(b *testing.B) { benchDecisions(b, pacific) }

func benchDecisions(b *testing.B, on *theatre) {
	b.Helper()
	games, legal := recordGames(b, on, benchSeeds), make([]rules.Action, 0, 1024)
	var s rules.State
	played, decisions := 0, 0
	b.ReportAllocs()
	for b.Loop() {
		game := &games[played%len(games)]
		game.replay(b, &s, legal)
		played, decisions = played+1, decisions+len(game.actions)
	}
	b.ReportMetric(float64(decisions)/b.Elapsed().Seconds(), "decisions/s")
}

func TestLegalAndApplyDoNotAllocate(t *testing.T) { //nolint:paralleltest // it counts the whole process's allocations
	games, legal := append(recordGames(t, europe, 5), recordGames(t, pacific, 5)...), make([]rules.Action, 0, 1024)
	var s rules.State
	for i := range games {
		if n := testing.AllocsPerRun(1, func() { games[i].replay(t, &s, legal) }); n != 0 {
			t.Errorf("game %d allocates %v times", i, n)
		}
	}
}

func lateState(b *testing.B) (late rules.State) {
	b.Helper()
	warlikeGame(b, europe, 1, nil, func(s *rules.State, _ rules.Action) { late = *s })
	return late
}

func BenchmarkCopy(b *testing.B) {
	states := [2]rules.State{lateState(b)}
	for i := 0; b.Loop(); i++ {
		states[1-i&1] = states[i&1]
	}
}

func BenchmarkView(b *testing.B) {
	s := lateState(b)
	for b.Loop() {
		s.View(s.Pending().Seat)
	}
}

func BenchmarkSample(b *testing.B) {
	s, rng := lateState(b), rand.New(rand.NewPCG(1, 1))
	v := s.View(s.Pending().Seat)
	for b.Loop() {
		v.Sample(rng)
	}
}
