package challenges_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/challenges"
	"triumph/game/internal/challenge"
	"triumph/game/internal/match"
	"triumph/game/internal/record"
)

var (
	tries = flag.Int("tries", 0, "have hard try each challenge this many times")
	first = flag.Uint64("seed", 1, "with -tries, the seed of the first")
	keep  = flag.Bool("keep", false, "with -tries, keep the first line that earns gold")
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func each(t *testing.T, test func(*testing.T, *challenge.Challenge)) {
	t.Helper()
	all := must(challenges.Of(blocks.Europe()).List(t.TempDir()))
	if len(all) < 8 {
		t.Fatalf("there are only %d challenges", len(all))
	}
	pacific := must(challenges.Of(blocks.Pacific()).List(t.TempDir()))
	if len(pacific) < 3 {
		t.Fatalf("the Pacific has only %d challenges", len(pacific))
	}
	for _, c := range append(all, pacific...) {
		t.Run(c.ID, func(t *testing.T) { test(t, c) })
	}
}

// play takes each action from choose until there is a verdict.
func play(t *testing.T, c *challenge.Challenge, m *match.Match, choose func() error) *challenge.Verdict {
	t.Helper()
	judge := c.NewJudge(m)
	for judge.Verdict() == nil {
		if err := choose(); err != nil {
			t.Fatalf("after %d actions: %v", m.Actions(), err)
		}
	}
	return judge.Verdict()
}

// A line is a seed and then every side's actions, so it outlasts changes to the opponents.
func linePath(c *challenge.Challenge) string { return filepath.Join("testdata", c.ID+".line") }

func TestAKeptLineEarnsGold(t *testing.T) {
	each(t, func(t *testing.T, c *challenge.Challenge) {
		line := strings.Split(strings.TrimSpace(string(must(os.ReadFile(linePath(c))))), "\n")
		m := must(match.New(c.Game, c.Setup(match.Human, must(strconv.ParseUint(line[0], 10, 64)))))
		verdict := play(t, c, m, func() error {
			if m.Actions()+1 == len(line) {
				t.Fatal("the line ends with no verdict")
			}
			return m.Apply(line[m.Actions()+1])
		})
		if verdict.Grade != record.Gold {
			t.Errorf("it earns %v: %v", verdict.Grade, verdict.Goals)
		}
		for i := 0; i < 60 && !m.Over(); i++ {
			if err := m.Play(m.Suggest(match.Random)); err != nil {
				t.Fatal(err)
			}
		}
		if later := c.NewJudge(m).Verdict(); later.Grade != verdict.Grade || later.Pos != verdict.Pos {
			t.Errorf("after playing on, the verdict is %+v, not %+v", later, verdict)
		}
	})
}

// idle passes whenever it may, and otherwise takes the first action.
func idle(m *match.Match) error {
	if m.Player(m.Decider()).Kind != match.Human {
		return m.Step()
	}
	legal := m.View(m.Decider()).Legal()
	for _, a := range legal {
		if a == "pass" || a == "done" {
			return m.Apply(a)
		}
	}
	return m.Apply(legal[0])
}

func TestDoingNothingFails(t *testing.T) {
	each(t, func(t *testing.T, c *challenge.Challenge) {
		for seed := range uint64(max(2, *tries)) {
			m := must(match.New(c.Game, c.Setup(match.Human, seed+1)))
			if verdict := play(t, c, m, func() error { return idle(m) }); verdict.Grade != record.Failed {
				t.Errorf("with seed %d it earns %v: %v", seed+1, verdict.Grade, verdict.Goals)
			}
		}
	})
}

func TestHardPassesBetweenAFifthAndFourFifths(t *testing.T) {
	if *tries == 0 {
		t.Skip("this takes minutes: give -tries 30")
	}
	each(t, func(t *testing.T, c *challenge.Challenge) {
		var grades [record.Gold + 1]int
		decisions := 0
		for seed := *first; seed < *first+uint64(*tries); seed++ {
			m := must(match.New(c.Game, c.Setup(match.Hard, seed)))
			line := fmt.Sprintln(seed)
			verdict := play(t, c, m, func() error {
				if m.Pending().Side == c.Side {
					decisions++
				}
				thought := m.Think()
				line += thought.Action() + "\n"
				return m.Play(thought)
			})
			t.Logf("seed %d: %v in %v: %v", seed, verdict.Grade, verdict.When, verdict.Goals)
			if grades[verdict.Grade]++; *keep && verdict.Grade == record.Gold && grades[record.Gold] == 1 {
				must(0, os.WriteFile(linePath(c), []byte(line), 0o600))
			}
		}
		t.Logf("failed, bronze, silver, gold: %v; %d decisions a try", grades, decisions / *tries)
		if passed := *tries - grades[record.Failed]; 5*passed < *tries || 5*passed > 4**tries {
			t.Errorf("it passed %d of %d", passed, *tries)
		}
	})
}

const ownChallenge = `turns = "axis"
units = ["germany tank 2 konigsberg"]
axis.declared_on = "ussr"
nations.baltic-states = { status = "conquered", faction = "axis" }
[challenge]
faction = "axis"
deadline = "Fall 1936"
race = true
bronze.control = "Leningrad"
silver.by = "spring 1936"
gold.points = 30
`

func own(t *testing.T, text string) ([]*challenge.Challenge, error) {
	t.Helper()
	dir := t.TempDir()
	folder := filepath.Join(dir, "challenges", "europe")
	must(0, os.MkdirAll(folder, 0o755))
	must(0, os.WriteFile(filepath.Join(folder, "Mine.TOML"), []byte(text), 0o600))
	if _, err := challenges.Of(blocks.Pacific()).List(dir); err != nil {
		t.Errorf("another game reads it: %v", err)
	}
	return challenges.Of(blocks.Europe()).List(dir)
}

func TestAPlayersOwnRaceEndsWithTheSeasonInWhichItIsWon(t *testing.T) {
	all := must(own(t, ownChallenge))
	c := all[len(all)-1]
	m := must(match.New(c.Game, c.Setup(match.Human, 1)))
	must(0, m.Apply("move u1 leningrad"))
	verdict := play(t, c, m, func() error { return idle(m) })
	if c.Title != "Mine" || verdict.Grade != record.Silver || verdict.When != "Spring 1936" {
		t.Errorf("%q ends with %+v", c.Title, verdict)
	}
}

func TestAFaultyChallengeIsNamedAndTheRestAreListed(t *testing.T) {
	for _, c := range []struct{ good, bad, want string }{
		{`"Leningrad"`, `"Leningard"`, `Mine.TOML:9: challenge.bronze.control: unknown area "Leningard"; the nearest`},
		{`"Leningrad"`, `[]`, "names no area"},
		{"Fall 1936", "1936", `:7: challenge.deadline: write a season and a year`},
		{"Fall 1936", "fall 1950", "after the game ends"},
		{"gold.points", "gold.pionts", `did you mean "points"`},
		{"gold.points = 30", "gold.win = false", "a goal for each"},
		{ownChallenge, "year = 1940", "Mine.TOML: the scenario has no [challenge] table"},
	} {
		all, err := own(t, strings.Replace(ownChallenge, c.good, c.bad, 1))
		if err == nil || !strings.Contains(err.Error(), c.want) || len(all) < 8 {
			t.Errorf("%s: %d are listed, with %v; want %s", c.bad, len(all), err, c.want)
		}
	}
}
