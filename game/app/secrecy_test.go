package app

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/kit/kittest"
	"triumph/rules"
	"triumph/rules/rulestest"
)

// scramble deals afresh, in a match's save, all that a seat cannot know.
func scramble(t *testing.T, m *game.Match, path string, seat rules.Seat) {
	t.Helper()
	data := must(os.ReadFile(path))
	_, rest, _ := bytes.Cut(data, []byte("\n\"state\":"))
	record, _, _ := bytes.Cut(rest, []byte(",\n"))
	state := must(rules.Restore(m.Board(), record))
	state = must(rulestest.Scramble(&state, seat, rand.New(rand.NewPCG(uint64(m.Actions()), 1))))
	if err := os.WriteFile(path, bytes.Replace(data, record, must(state.MarshalJSON()), 1), 0o600); err != nil {
		t.Fatal(err)
	}
}

// twins seats three people at a match, and three at one that differs in all that a seat cannot know.
func twins(t *testing.T, m *game.Match, seat rules.Seat) (pair [2]*stage) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "twin.triumph")
	if err := m.WriteFile(path); err != nil {
		t.Fatal(err)
	}
	for i := range pair {
		if i == 1 {
			scramble(t, m, path, seat)
		}
		s := newStage(t, kit.MinWidth, kit.MinHeight, 1)
		twin := must(s.library.Load(path))
		if (twin.Hash() == m.Hash()) != (i == 0) {
			t.Fatal("the scrambler changed nothing")
		}
		for _, seat := range twin.Seats() {
			twin.SetPlayer(seat, game.Player{})
		}
		s.play(twin)
		if seat != rules.Public && !s.Has("curtain") {
			s.Click("secrets", "menu/The "+m.Board().Faction(seat.Factions().First()).Name)
		}
		if seat != rules.Public {
			s.Click("curtain")
		}
		s.settle()
		pair[i] = s
	}
	return pair
}

// pry does to both tables all that might show a secret, and compares them after each step.
func pry(t *testing.T, pair [2]*stage, same func() bool) {
	t.Helper()
	step := func(what string, do func(s *stage)) {
		t.Helper()
		for _, s := range pair {
			do(s)
			s.Advance(time.Second)
		}
		if !same() {
			t.Fatalf("at %+v the pictures differ after %s:\n%s\n%s", inPlay(pair[0].menus).Pending(), what, pair[0].Text(), pair[1].Text())
		}
	}
	step("nothing", func(*stage) {})
	for _, key := range []kit.Key{"3", "4", "O", "O", "O", "O", "O"} {
		step(string(key), keys(key))
	}
	for _, target := range pair[0].Layout().Targets {
		if !strings.HasPrefix(target.Name, "faction/") && !strings.HasPrefix(target.Name, "block/") && !strings.HasPrefix(target.Name, "battle/") {
			continue
		}
		if at, ok := kittest.Reach(pair[0].Layout(), target); ok {
			step(target.Name, func(s *stage) { s.MoveTo(at) })
		}
	}
}

func TestNoFrameDependsOnWhatItsViewerCannotKnow(t *testing.T) {
	m := atWar(t, players(game.Easy, game.Easy, game.Easy), warText(inProduction))
	compared := map[rules.DecisionKind]bool{}
	for !m.Over() && m.View(rules.Public).Date().Year < 1943 {
		d := m.Pending()
		for _, seat := range []rules.Seat{rules.Public, d.Seat} {
			if compared[d.Kind] {
				break
			}
			pair := twins(t, m, seat)
			forced := inPlay(pair[0].menus).Actions() > m.Actions()
			if forced != (inPlay(pair[1].menus).Actions() > m.Actions()) {
				t.Fatalf("whether %v passes by itself depends on secrets", d.Kind)
			}
			if !forced { // or else each has gone on to roll its own dice
				pry(t, pair, func() bool { return reflect.DeepEqual(pair[0].Frame(), pair[1].Frame()) })
				compared[d.Kind] = seat != rules.Public
			}
			pair[0].PopTo(0)
			pair[1].PopTo(0)
		}
		if err := m.Step(); err != nil {
			t.Fatal(err)
		}
	}
	for _, kind := range []rules.DecisionKind{rules.Produce, rules.Govern, rules.CommitCommand, rules.MoveBlocks, rules.CombatAction} {
		if !compared[kind] {
			t.Errorf("no %v decision was compared", kind)
		}
	}
}

func TestSecretsChangeNoPixel(t *testing.T) {
	m := atWar(t, hotSeat(), warText(inGovernment))
	same := func(pair [2]*stage) bool { return bytes.Equal(pair[0].paint().Pix, pair[1].paint().Pix) }
	if !same(twins(t, m, m.Pending().Seat)) {
		t.Error("a player's picture depends on the rivals' secrets")
	}
	pair := twins(t, m, rules.Public)
	if !same(pair) {
		t.Error("the curtain's picture depends on secrets")
	}
	pair[0].Click("curtain")
	if pair[1].Click("curtain"); same(pair) {
		t.Error("players cannot tell their own secrets apart, so the comparison is blind")
	}
}
