package debrief_test

import (
	"context"
	"errors"
	"flag"
	"slices"
	"testing"

	"triumph/game"
	"triumph/game/internal/blocks/debrief"
	"triumph/game/internal/match"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/scenario"
)

var (
	games = flag.Int("games", 0, "plant a blunder in this many whole games")
	seed  = flag.Int("seed", 100, "with -games, the seed of the first")
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func normals() map[board.FactionID]game.Player {
	players := map[board.FactionID]game.Player{}
	for _, f := range game.Europe().Factions() {
		players[f.ID] = game.Player{Kind: game.Normal}
	}
	return players
}

func finish(m *game.Match) {
	for !m.Over() {
		must(0, m.Step())
	}
}

func reportOn(t *testing.T, m *game.Match, f board.FactionID) *debrief.Report {
	t.Helper()
	done := 0.0
	report := must(debrief.Make(t.Context(), (*match.Match)(m).Timeline(), match.SeatOf(match.Side(f)), 0, func(part float64) {
		if part < done || part > 1 {
			t.Errorf("progress went from %v to %v", done, part)
		}
		done = part
	}))
	return report
}

const lastYear = `year = 1945
turns = [{ faction = "west", moves = 1 }, { faction = "axis", moves = 4 }]
units = [
  "britain infantry 4 london", "britain fortress 1 delhi", "ussr fortress 3 moscow",
  "germany infantry 3 ruhr", "germany infantry 3 paris", "germany infantry 4 berlin", "italy infantry 3 rome",
]
west.ind = 12
west.dividends = [2, 2, 2, 1, 1]
axis.ind = 5
axis.declared_on = "west"
nations.france = { status = "conquered", faction = "axis" }
`

// lastYearWith plays a game in which the West leads, and needs only to keep London.
func lastYearWith(actions ...string) *game.Match {
	sc := must(scenario.Parse(game.Europe(), "test", []byte(lastYear)))
	m := must(game.New(game.Setup{Position: &sc.Position, Seed: 1, Players: normals()}))
	for _, action := range actions {
		must(0, m.Apply(must(rules.ParseAction(m.Board(), action))))
	}
	return m
}

func TestAnEmptiedCapitalIsTheMistakeEvenIfItWentUnpunished(t *testing.T) {
	west := game.Europe().FactionID("west")
	m := lastYearWith("move u1 glasgow")
	for !m.Over() { // Nobody does anything more.
		legal := m.View(m.Pending().Seat).Legal(nil)
		at := slices.IndexFunc(legal, func(a rules.Action) bool { return a.Verb == rules.Done || a.Verb == rules.Pass })
		must(0, m.Apply(legal[max(at, 0)]))
	}
	report := reportOn(t, m, west)
	if len(report.Mistakes) == 0 || report.Mistakes[0].Pos != 0 || report.Mistakes[0].Cost < 0.3 {
		t.Fatalf("the mistakes are %+v", report.Mistakes)
	}
	if last := report.Chances[len(report.Chances)-1]; last.Chances[west] != 1 {
		t.Errorf("the West won, and the chart ends at %v", last.Chances)
	}
	led := must(debrief.Make(t.Context(), (*match.Match)(m).Timeline(), match.SeatOf(match.Side(west)), 1, func(float64) {}))
	if slices.ContainsFunc(led.Mistakes, func(m debrief.Mistake) bool { return m.Pos == 0 }) {
		t.Errorf("a move that a guide chose is among %+v", led.Mistakes)
	}
}

func TestBadDiceAreLuck(t *testing.T) {
	text := "year = 1945\nseason = 'fall'\nturns = 'axis'\ndice = [1, 1, 6]\naxis.declared_on = 'west'\n" +
		"units = ['germany infantry 3 munich', 'france infantry 2 lorraine']"
	sc := must(scenario.Parse(game.Europe(), "test", []byte(text)))
	m := must(game.New(game.Setup{Position: &sc.Position, Seed: 1, Players: normals()}))
	for _, action := range []string{"move u1 lorraine", "done", "fire u2 ground", "fire u1 ground"} {
		for m.Apply(must(rules.ParseAction(m.Board(), action))) != nil {
			must(0, m.Step())
		}
	}
	finish(m)
	// It took 2 hits where 1 is average, and scored none where a half is.
	luck := reportOn(t, m, m.Board().FactionID("axis")).Luck
	if luck.Dice != 3 || luck.Hits != -1.5 || luck.Worst.Area != m.Board().AreaID("lorraine") {
		t.Errorf("got %+v", luck)
	}
}

func TestItStopsWhenCancelled(t *testing.T) {
	m := lastYearWith()
	finish(m)
	ctx, cancel := context.WithCancel(t.Context())
	_, err := debrief.Make(ctx, (*match.Match)(m).Timeline(), match.SeatOf(2), 0, func(float64) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// A blunder returns what to play instead at a decision of its kind, or nothing once it is complete.
type blunder struct {
	name string
	kind rules.DecisionKind
	play func(v *rules.View) rules.Action
}

func first(actions []rules.Action, verbs ...rules.Verb) rules.Action {
	for _, verb := range verbs {
		if at := slices.IndexFunc(actions, func(a rules.Action) bool { return a.Verb == verb }); at >= 0 {
			return actions[at]
		}
	}
	return actions[0]
}

var blunders = []blunder{
	{"nothing produced", rules.Produce, func(v *rules.View) rules.Action { return first(v.Legal(nil), rules.Done) }},
	{"no card played", rules.Govern, func(v *rules.View) rules.Action { return first(v.Legal(nil), rules.Pass) }},
	{"the army disbanded", rules.Produce, func(v *rules.View) rules.Action {
		return first(v.Free(v.Legal(nil)), rules.Disband, rules.Done)
	}},
	{"the neutrals given up", rules.Govern, func(v *rules.View) rules.Action {
		return first(v.Free(v.Legal(nil)), rules.Repudiate, rules.Pass)
	}},
}

func TestAPlantedBlunderIsFoundInFourGamesOfFive(t *testing.T) {
	if *games == 0 {
		t.Skip("this takes minutes: give -games 20")
	}
	found := 0
	for i := *seed; i < *seed+*games; i++ {
		b, f, year := blunders[i%len(blunders)], board.FactionID(1+i%3), 1939+i%5/2
		m := must(game.New(game.Setup{Scenario: "1939", Seed: uint64(i), Players: normals()}))
		for !m.Over() {
			if v := m.View(m.Pending().Seat); v.Pending().Faction == f && v.Pending().Kind == b.kind && v.Date().Year == year {
				must(0, m.Apply(b.play(v)))
			} else {
				must(0, m.Step())
			}
		}
		mistakes := reportOn(t, m, f).Mistakes
		at := slices.IndexFunc(mistakes, func(m debrief.Mistake) bool { return m.Kind == b.kind && m.Date.Year == year })
		if at >= 0 {
			found++
		}
		t.Logf("%s by the %s in %d: place %d", b.name, m.Board().Faction(f).Name, year, at+1)
		for _, m := range mistakes {
			t.Logf("  %v %v: %.2f, and could have been %.2f more", m.Date, m.Kind, m.Chance, m.Cost)
		}
	}
	t.Logf("found %d of %d", found, *games)
	if 5*found < 4**games {
		t.Fail()
	}
}
