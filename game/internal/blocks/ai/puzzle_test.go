package ai_test

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/ai"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/scenario"
)

// attempt is one try at a puzzle: what the solver played, and where that led.
type attempt struct {
	solver board.FactionID
	played []string
	deeds  []deed
	moved  rules.View // as its movement ended
	ended  rules.View // as its turn or phase did
}

// deed is an action, and where its block stood or was placed.
type deed struct {
	rules.Action
	at board.AreaID
}

// A puzzle is a scenario whose comments name the solver and what it must bring about.
func TestPuzzles(t *testing.T) { setPuzzles(t, europe(t), "testdata/puzzles", 25) }

func TestPacificPuzzles(t *testing.T) {
	setPuzzles(t, blocks.Pacific().Board(), "testdata/puzzles/pacific", 10)
}

func setPuzzles(t *testing.T, b *board.Board, folder string, least int) {
	t.Helper()
	files, err := filepath.Glob(folder + "/*.toml")
	if err != nil || len(files) < least {
		t.Fatalf("found %d puzzles: %v", len(files), err)
	}
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".toml"), func(t *testing.T) {
			data, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			sc, err := scenario.Parse(b, file, data)
			if err != nil {
				t.Fatal(err)
			}
			solver, goals := b.FactionID(comments(data, "solver")[0]), comments(data, "expect")
			solvers := []ai.Question{{Level: ai.Hard, Seed: 1}}
			for seed, personality := range ai.Personalities {
				solvers = append(solvers, ai.Question{Level: ai.Normal, Personality: personality, Seed: uint64(seed)})
			}
			for _, q := range solvers {
				a := solve(t, b, sc.Position, solver, q)
				for _, goal := range goals {
					if !a.meets(t, strings.Fields(goal)) {
						t.Errorf("%v %s missed %q, playing %q", q.Level, q.Personality, goal, a.played)
					}
				}
			}
		})
	}
}

func comments(data []byte, word string) (found []string) {
	for line := range strings.Lines(string(data)) {
		if rest, ok := strings.CutPrefix(line, "# "+word+" "); ok {
			found = append(found, strings.TrimSpace(rest))
		}
	}
	return found
}

func solve(t *testing.T, b *board.Board, p rules.Position, solver board.FactionID, q ai.Question) *attempt {
	t.Helper()
	s, err := rules.NewAt(b, p, nil)
	if err != nil {
		t.Fatal(err)
	}
	a := &attempt{solver: solver, ended: s.View(rules.Referee)}
	date, mover := a.ended.Date(), a.ended.Turn().Faction
	var plans [board.Neutral]ai.Plan
	for d := s.Pending(); d.Kind != 0 && a.ended.Date() == date && a.ended.Turn().Faction == mover; d = s.Pending() {
		if d.Kind == rules.MoveBlocks {
			a.moved = a.ended
		}
		v := s.View(d.Seat)
		asked := ai.Question{Level: ai.Normal, View: &v, Seed: q.Seed, Plan: plans[d.Faction]}
		if d.Faction == solver {
			asked.Level, asked.Personality = q.Level, q.Personality
		}
		c := ask(t, asked)
		if err := s.Apply(c.Action, nil); err != nil {
			t.Fatal(err)
		}
		if plans[d.Faction] = c.Plan; d.Faction == solver {
			a.played = append(a.played, c.Action.Text(b))
			a.deeds = append(a.deeds, deed{c.Action, cmp.Or(v.Block(c.Action.Block).Area, c.Action.Area)})
		}
		a.ended = s.View(rules.Referee)
	}
	return a
}

func (a *attempt) meets(t *testing.T, goal []string) bool {
	t.Helper()
	b := a.ended.Board()
	least, _ := strconv.Atoi(goal[len(goal)-1])
	switch goal[0] {
	case "wins":
		return a.ended.Result().Winners.Has(a.solver)
	case "plays":
		return slices.Contains(a.played, strings.Join(goal[1:], " "))
	case "troops":
		return a.strength(b.AreaID(goal[1]), func(u *board.UnitKind) bool { return u.NeedsSupply }) >= least
	case "ground":
		return a.strength(b.AreaID(goal[1]), func(u *board.UnitKind) bool { return u.Class == board.GroundClass }) >= least
	case "sends":
		return a.count(func(d deed) bool { return d.Route.End() == b.AreaID(goal[1]) }) == least
	case "spares":
		return a.count(func(d deed) bool { return d.Verb == rules.Attack && d.at == b.AreaID(goal[1]) }) == 0
	case "uses":
		return a.count(func(d deed) bool { return d.Verb.String() == goal[1] }) > 0
	case "ships":
		return a.strength(b.AreaID(goal[1]), func(u *board.UnitKind) bool { return u.Ship }) >= least
	case "avoid":
		return a.strength(b.AreaID(goal[1]), func(*board.UnitKind) bool { return true }) == 0
	case "near":
		cv := 0
		for area := range b.Within(b.AreaID(goal[1]), 2).All() {
			cv += a.strength(area, func(u *board.UnitKind) bool { return u.NeedsSupply })
		}
		return cv >= least
	case "raises":
		return a.count(func(d deed) bool {
			return (d.Verb == rules.Build || d.Verb == rules.Step) && b.Distance(d.at, b.AreaID(goal[1])) <= 1
		}) >= least
	case "avoid-moving":
		return a.count(func(d deed) bool { return d.at == b.AreaID(goal[1]) && d.Route.End() == b.AreaID(goal[2]) }) == 0
	case "courts":
		return a.count(func(d deed) bool { return d.Verb == rules.Diplomacy }) >= least
	case "fed":
		return a.starving(a.solver) == 0
	case "starves":
		return a.starving(b.FactionID(goal[1])) >= least
	}
	t.Fatalf("unknown goal %q", goal)
	return false
}

func (a *attempt) count(counts func(deed) bool) (n int) {
	for _, d := range a.deeds {
		if counts(d) {
			n++
		}
	}
	return n
}

// strength sums the solver's CV of some types in an area, as its movement ended.
func (a *attempt) strength(area board.AreaID, counts func(*board.UnitKind) bool) (cv int) {
	for block := range a.moved.BlocksIn(area) {
		if block.Faction == a.solver && counts(a.moved.Board().Unit(block.Type)) {
			cv += block.CV
		}
	}
	return cv
}

func (a *attempt) starving(f board.FactionID) (blocks int) {
	fed := a.ended.Supplied(f)
	for block := range a.ended.Blocks() {
		if block.Faction == f && a.ended.Board().Unit(block.Type).NeedsSupply && !fed.Has(block.Area) {
			blocks++
		}
	}
	return blocks
}
