package ai

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"triumph/game/internal/cataclysm/rules"
)

// asked returns the set-up in 1939, after edit has changed it, with a decision to take.
func asked(t *testing.T, task rules.Task, edit func(*rules.State)) *rules.State {
	s := testBoard().New(1, nil)
	for s.Pending().Step != rules.Holding {
		s.Apply(s.Legal(nil)[0], nil)
	}
	s.Agenda[slices.Index(s.Agenda[:], s.Pending())] = task
	s.Year, s.Drawn, s.InForce.StatusQuo, s.InForce.Demilitarized = 1939, rules.Chit{}, false, false
	for p := range rules.Everyone.All() {
		s.Powers[p].Reserve, s.Powers[p].Stability = rules.NoCounter, rules.Steady
	}
	edit(&s)
	if s.Derive(); s.Validate() != nil {
		t.Fatal(s.Validate())
	}
	return &s
}

func war(s *rules.State, p, q rules.Power) {
	s.Powers[p].Enemies |= rules.Only(q)
	s.Powers[q].Enemies |= rules.Only(p)
	s.War = max(s.War, rules.LimitedWar)
}

// soberly returns the answer that Normal takes when it misjudges nothing.
func soberly(s *rules.State) rules.Action {
	return best(newMind(s, s.Pending().Power, Normal).weigh()).Action
}

func TestEveryLevelFinishesAGameAndGivesItsReasons(t *testing.T) {
	levels := rules.ByIdeology[Level]{rules.Fascism: Hard, rules.Communism: Easy, rules.Democracy: Normal}
	for s := testBoard().New(3, nil); s.Ending == rules.NotOver; {
		c, err := Choose(t.Context(), levels[s.Decider()], &s, 1)
		if again, _ := Choose(t.Context(), levels[s.Decider()], &s, 1); err != nil || again != c {
			t.Fatalf("it chose %s, and then %s: %v", s.Format(c.Action), s.Format(again.Action), err)
		}
		if reason := c.Reason(&s); strings.ContainsAny(reason, "{}") || !strings.HasSuffix(reason, ".") {
			t.Fatalf("%s: %q", s.Format(c.Action), reason)
		}
		if _, r := s.Apply(c.Action, nil); r != rules.Allowed {
			t.Fatalf("%s is refused: %s", s.Format(c.Action), r.Code())
		}
	}
}

func TestThinkingStopsWhenItIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := testBoard().New(1, nil)
	if _, err := Choose(ctx, Hard, &s, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("it returned %v", err)
	}
}

func TestOnlyTheLeaderAcceptsAPeaceThatEndsTheGame(t *testing.T) {
	for asking, want := range map[[2]rules.Power]rules.Verb{
		{rules.UK, rules.Germany}: rules.Accept, {rules.Germany, rules.UK}: rules.Decline,
	} {
		s := asked(t, rules.Task{Step: rules.Answering, Power: asking[0]}, func(s *rules.State) {
			war(s, rules.UK, rules.Germany)
			s.War, s.Truce.Offering = rules.GlobalWar, rules.Only(asking[1])
		})
		for level := Easy; level <= Hard; level++ {
			if c, _ := Choose(t.Context(), level, s, 1); c.Action.Verb != want {
				t.Errorf("at level %d, %s answers %s", level, asking[0], s.Format(c.Action))
			}
		}
	}
}

func TestNormalNeverOverlooksItsOnlyGoodAnswer(t *testing.T) {
	s := asked(t, rules.Task{Step: rules.Interrupting, Power: rules.Germany}, func(s *rules.State) {
		s.Powers[rules.Germany].Reserve, s.Barred = rules.Flag, rules.NoIdeology
	})
	for seed := range uint64(100) {
		if c, _ := Choose(t.Context(), Normal, s, seed); c.Action.Verb != rules.Interrupt {
			t.Fatalf("seed %d: %s", seed, c.Reason(s))
		}
	}
}

func TestJapanGuardsHonshuOnceAmericaHasMobilized(t *testing.T) {
	honshu := testBoard().Area("honshu")
	s := asked(t, rules.Task{Step: rules.Deploying, Power: rules.Japan}, func(s *rules.State) {
		s.Powers[rules.USA].Commitment = rules.Mobilization
		for u := range s.At(honshu) {
			if s.Units[u].Type == rules.Army {
				s.Relocate(u, s.Board.Area("formosa"))
			}
		}
	})
	for a := soberly(s); a.Verb != rules.Done; a = soberly(s) {
		s.Apply(a, nil)
	}
	if !s.IsGarrisoned(honshu) {
		t.Error("its only production site is left open to an invasion")
	}
}

func TestBritainAlliesWithFranceOnceGermanyHasMobilized(t *testing.T) {
	s := asked(t, rules.Task{Step: rules.Holding, Power: rules.UK}, func(s *rules.State) {
		s.Drawn = rules.Chit{Power: rules.UK, Counter: rules.Flag}
		for _, p := range []rules.Power{rules.Germany, rules.UK, rules.France} {
			s.Powers[p].Commitment = rules.Mobilization
		}
	})
	if a := soberly(s); a.Policy != rules.Alliance {
		t.Errorf("it chose %s", s.Format(a))
	}
}

// BenchmarkHardGame plays whole games among three Hard, and reports the longest that any one counter took.
func BenchmarkHardGame(b *testing.B) {
	var longest time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		began := time.Now()
		for s := testBoard().New(seed, nil); s.Ending == rules.NotOver; {
			if step := s.Pending().Step; step == rules.Holding || step == rules.Interrupting || s.Phase != rules.ActionPhase {
				longest, began = max(longest, time.Since(began)), time.Now()
			}
			c, _ := Choose(b.Context(), Hard, &s, seed)
			s.Play(c.Action, nil)
		}
	}
	b.ReportMetric(float64(longest.Milliseconds()), "ms/longest-counter")
}
