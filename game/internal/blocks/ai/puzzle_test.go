package ai_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"triumph/game/internal/blocks/ai"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/scenario"
)

// attempt is one try at a puzzle: what the solver played, and where that led.
type attempt struct {
	solver board.FactionID
	played []string
	moved  rules.View // as its movement ended
	ended  rules.View // as its turn or phase did
}

// A puzzle is a scenario whose comments name the solver and what it must bring about.
func TestPuzzles(t *testing.T) {
	b := europe(t)
	files, err := filepath.Glob("testdata/puzzles/*.toml")
	if err != nil || len(files) < 25 {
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
			for level, seeds := range map[ai.Level][]uint64{ai.Normal: personalities(), ai.Hard: {1}} {
				for _, seed := range seeds {
					a := solve(t, b, sc.Position, solver, level, seed)
					for _, goal := range goals {
						if !a.meets(t, strings.Fields(goal)) {
							t.Errorf("%s missed %q, playing %q", ai.StyleOf(level, "", seed).Name, goal, a.played)
						}
					}
				}
			}
		})
	}
}

// personalities returns a seed for each of normal's personalities.
func personalities() (seeds []uint64) {
	var names []string
	for seed := range uint64(40) {
		if name := ai.StyleOf(ai.Normal, "", seed).Name; !slices.Contains(names, name) {
			names, seeds = append(names, name), append(seeds, seed)
		}
	}
	return seeds
}

func comments(data []byte, word string) (found []string) {
	for line := range strings.Lines(string(data)) {
		if rest, ok := strings.CutPrefix(line, "# "+word+" "); ok {
			found = append(found, strings.TrimSpace(rest))
		}
	}
	return found
}

func solve(t *testing.T, b *board.Board, p rules.Position, solver board.FactionID, level ai.Level, seed uint64) *attempt {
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
		c, err := ai.Choose(level, &v, seed, plans[d.Faction])
		if err == nil {
			err = s.Apply(c.Action, nil)
		}
		if err != nil {
			t.Fatal(err)
		}
		if plans[d.Faction] = c.Plan; d.Faction == solver {
			a.played = append(a.played, c.Action.Text(b))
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
	case "ships":
		return a.strength(b.AreaID(goal[1]), func(u *board.UnitKind) bool { return u.Ship }) >= least
	case "avoid":
		return a.strength(b.AreaID(goal[1]), func(*board.UnitKind) bool { return true }) == 0
	case "fed":
		return a.starving(a.solver) == 0
	case "starves":
		return a.starving(b.FactionID(goal[1])) >= least
	}
	t.Fatalf("unknown goal %q", goal)
	return false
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
