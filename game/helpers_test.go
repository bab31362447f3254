package game

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/match"
	"triumph/rules"
	"triumph/rules/board"
)

var full = flag.Bool("full", false, "run the kill and damage tests at full size")

func sized(quick, whole int) int {
	if *full {
		return whole
	}
	return quick
}

// must returns a value from a call that has no reason to fail.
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

func players(axis, west, ussr Kind) map[board.FactionID]Player {
	b := Europe()
	return map[board.FactionID]Player{b.FactionID("axis"): {Kind: axis}, b.FactionID("west"): {Kind: west}, b.FactionID("ussr"): {Kind: ussr}}
}

func newLibrary(t testing.TB) *Library {
	return OpenLibrary(filepath.Join(t.TempDir(), "mes données 游戏"))
}

func fromScenario(t testing.TB, text string, seats map[board.FactionID]Player) *Match {
	t.Helper()
	path := filepath.Join(t.TempDir(), "test.toml")
	check(t, os.WriteFile(path, []byte(text), 0o600))
	m, err := New(Setup{Scenario: path, Seed: 1, Players: seats})
	check(t, err)
	return m
}

func act(t testing.TB, m *Match, actions ...string) {
	t.Helper()
	for _, text := range actions {
		if err := m.Apply(must(rules.ParseAction(m.Board(), text))); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
}

// warlike picks a legal action for any seat, from the number of actions played
// alone. It likes whatever leads to fighting, and needs no opponent.
func warlike(m *Match) rules.Action {
	rng := rand.New(rand.NewPCG(m.Setup().Seed, uint64(m.Actions())))
	v := m.View(m.Pending().Seat)
	legal := v.Legal(nil)
	keen := slices.DeleteFunc(slices.Clone(legal), func(a rules.Action) bool {
		switch a.Verb {
		case rules.DeclareWar, rules.Commit, rules.Attack, rules.Fire, rules.Step, rules.Vault, rules.DoubleAgent:
			return false
		case rules.Move:
			return len(slices.Collect(v.BlocksIn(a.Route.End()))) == 0 || v.Area(a.Route.End()).Occupants.Has(v.Pending().Faction)
		}
		return true
	})
	if len(keen) > 0 && rng.IntN(5) > 0 {
		legal = keen
	}
	return legal[rng.IntN(len(legal))]
}

// advance plays up to n actions, whoever is to decide.
func advance(t testing.TB, m *Match, n int) {
	t.Helper()
	for ; n > 0 && !m.Over(); n-- {
		check(t, m.Apply(warlike(m)))
	}
}

func playOut(t testing.TB, m *Match) {
	t.Helper()
	if advance(t, m, 50_000); !m.Over() {
		t.Fatal("the game does not end")
	}
}

// finishedSave is one whole game among three humans.
var finishedSave = sync.OnceValue(func() []byte {
	m := must(New(Setup{Seed: 7, Scenario: "1939"}))
	for !m.Over() {
		_ = m.Apply(warlike(m))
	}
	return encode(m)
})

func encode(m *Match) []byte { return must(m.inner().Encode()) }

func decode(data []byte) (*Match, error) {
	m, err := match.Games{blocks.Europe()}.Decode(data)
	return (*Match)(m), err
}

// sameGame compares two matches by their saves: the state, years, actions, events and seasons.
func sameGame(t testing.TB, got, want *Match) {
	t.Helper()
	a, b := bytes.Split(encode(got), []byte("\n")), bytes.Split(encode(want), []byte("\n"))
	for i := range min(len(a), len(b)) {
		if !bytes.Equal(a[i], b[i]) && !bytes.HasPrefix(a[i], []byte(`"about"`)) && !bytes.HasPrefix(a[i], []byte(`"plans"`)) {
			t.Fatalf("the games differ at line %d:\n%s\n%s", i+1, a[i], b[i])
		}
	}
}
