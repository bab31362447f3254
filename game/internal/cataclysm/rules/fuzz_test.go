package rules

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"
)

var games = flag.Int("games", 0, "how many games to fuzz; with 5000, they must reach every action, crisis and ending")

var testBoard = sync.OnceValue(func() *Board { return must(Load(os.DirFS("../../../../assets/cataclysm"))) })

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A hothead plays at random, but leans toward war. Left to pure chance, few powers would ever mobilize.
type hothead struct {
	random Random
	legal  []Action
	// calm is how often, in 16, it picks any answer at all.
	calm int
}

func (h *hothead) choose(s *State) Action {
	if s.Pending().Step == Deploying && h.random.Below(4) == 0 && s.Crowded == NoUnit {
		return Action{Verb: Done}
	}
	h.legal = s.Legal(h.legal[:0])
	best, most := h.legal[0], -1
	calm := h.random.Below(16) < h.calm
	for range 12 {
		a := h.legal[h.random.Below(len(h.legal))]
		if calm {
			return a
		}
		if n := appetite(s, a); n > most {
			best, most = a, n
		}
	}
	for _, a := range h.legal {
		if a.Verb == Attempt && appetite(s, a) > most {
			return a
		}
	}
	return best
}

func appetite(s *State, a Action) int {
	switch {
	case a.Policy == Propaganda && s.Powers[s.Pending().Power].Stability == Unstable:
		return 6
	case a.Policy == Escalation || a.Policy == Rhineland:
		return 5
	case a.Policy == Declaration && !s.Belligerent(s.Pending().Power) || a.Policy == Alliance || a.Policy == LendLease:
		return 4
	case a.Verb == Attack:
		return 3 + int(oneIf(a.Atomic))
	case a.Verb == Accept:
		return 2 * int(oneIf(s.Pending().Step != Answering))
	case a.Verb == Convert:
		return int(a.N) % 3
	case a.Verb == Reject || a.Verb == Done || a.Verb == Offer || a.Verb == Withdraw || a.Verb == Reserve:
		return 0
	}
	return 1
}

// coverage notes what the games have reached.
type coverage map[string]bool

func (c coverage) note(s *State, a Action, log Log) {
	for _, name := range []string{"verb " + a.Verb.String(), "step " + s.Pending().Step.String()} {
		c[name] = true
	}
	for _, e := range log {
		c["event "+e.Kind.String()] = true
		switch {
		case e.Kind == Attempted && e.OK:
			c["policy "+e.Policy.String()] = true
		case e.Kind == Attacked:
			c["operation "+e.Op.String()], c[fmt.Sprint("surprise ", e.OK)], c[fmt.Sprint("atomic ", e.M)] = true, true, true
		case e.Kind == CrisisRolled:
			c[fmt.Sprint("crisis ", e.N)] = true
		case e.Kind == GameEnded:
			c["ending "+Ending(e.N).String()] = true
		}
	}
}

func (c coverage) missing() (names []string) {
	names = []string{"surprise true", "atomic 1"}
	for prefix, ids := range map[string][]string{
		"verb": verbIDs, "step": stepIDs[:Over+1], "event": kindIDs, "policy": policyIDs, "operation": opKindIDs,
		"ending": endingIDs,
	} {
		for _, id := range ids[1:] {
			names = append(names, prefix+" "+id)
		}
	}
	for i := range testBoard().Crises {
		names = append(names, fmt.Sprint("crisis ", i))
	}
	return slices.DeleteFunc(names, func(name string) bool { return c[name] })
}

// 13-a: Validate refuses a decision with fewer than two answers.
func TestFuzzedGames(t *testing.T) {
	reached := coverage{}
	for seed := range uint64(max(*games, 24)) {
		if err := fuzz(seed, reached); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
	if missing := reached.missing(); *games >= 5000 && len(missing) > 0 {
		t.Errorf("no game reached %q", missing)
	} else {
		t.Logf("not reached: %q", missing)
	}
}

func fuzz(seed uint64, reached coverage) error {
	s := testBoard().New(seed, nil)
	h := hothead{random: Random(^seed), calm: []int{1, 2, 4, 16}[seed%4]}
	var log Log
	for n := 0; s.Ending == NotOver; n++ {
		if n == 50_000 {
			return fmt.Errorf("it does not end")
		}
		if h.random.Below(400) == 0 {
			if err := audit(&s, &h.random); err != nil {
				return err
			}
		}
		a := h.choose(&s)
		before := s
		log = log[:0]
		if _, r := s.Apply(a, &log); r != Allowed {
			return fmt.Errorf("%s is listed, but refused: %s", s.Format(a), r.Code())
		}
		if n%8 == 0 || s.Ending != NotOver || !slices.Contains(calmSteps, before.Pending().Step) {
			if err := s.Validate(); err != nil {
				return fmt.Errorf("after %s at %+v: %w", before.Format(a), before.Pending(), err)
			}
		}
		reached.note(&s, a, log)
	}
	return nil
}

// audit tests the record and every listed action's text, and that a changed action is refused or harmless.
func audit(s *State, random *Random) error {
	var record Record
	if err := json.Unmarshal(must(json.Marshal(s.Record())), &record); err != nil {
		return err
	}
	if again, err := s.Board.Read(record); err != nil || again != *s {
		return fmt.Errorf("the record does not restore the state: %w", err)
	}
	legal := s.Legal(nil)
	for range 30 {
		a := legal[random.Below(len(legal))]
		if parsed, err := s.Parse(s.Format(a)); parsed != a || s.Check(a) != Allowed {
			return fmt.Errorf("%s is listed, but is not read or allowed: %w", s.Format(a), err)
		}
		s.Preview(a)
		a.Area = Area(random.Below(areaCount))
		if s.Check(a) == Allowed && !slices.Contains(legal, a) {
			return fmt.Errorf("%s is allowed, but not listed", s.Format(a))
		}
	}
	return nil
}

// warlike plays a game, and returns its actions.
func warlike(seed uint64, h *hothead, actions []Action) []Action {
	h.random = Random(^seed)
	for s := testBoard().New(seed, nil); s.Ending == NotOver; {
		actions = append(actions, h.choose(&s))
		s.Apply(actions[len(actions)-1], nil)
	}
	return actions
}

func TestPlayingAllocatesNothing(t *testing.T) {
	h, actions := &hothead{legal: make([]Action, 0, 1<<14)}, make([]Action, 0, 1<<14)
	seed := uint64(0)
	if n := testing.AllocsPerRun(5, func() { seed++; warlike(seed, h, actions) }); n > 0 {
		t.Errorf("a game allocates %v times", n)
	}
}

// BenchmarkWarlikeGame lists the answers to every decision, and checks and plays one.
func BenchmarkWarlikeGame(b *testing.B) {
	h, actions, decisions := &hothead{calm: 1, legal: make([]Action, 0, 1<<14)}, make([]Action, 0, 1<<14), 0
	testBoard()
	b.ReportAllocs()
	for seed := uint64(0); b.Loop(); seed++ {
		actions = warlike(seed, h, actions[:0])
		decisions += len(actions)
	}
	b.ReportMetric(float64(decisions)/float64(b.N), "decisions/game")
}
