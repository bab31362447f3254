package book_test

import (
	"flag"
	"slices"
	"testing"

	"triumph/game"
	"triumph/rules"
	"triumph/rules/board"
)

var (
	games = flag.Int("games", 0, "check the strategy chapter against this many games between normal opponents")
	first = flag.Uint64("seed", 1, "with -games, the seed of the first")
)

// A claim is a piece of advice, as something to count when a year's production begins.
type claim struct {
	advice  string
	faction string // empty for all
	year    int
	measure func(v *rules.View, f board.FactionID) int
}

func flagged(b bool) int {
	if b {
		return 1
	}
	return 0
}

func holds(nation string, least rules.Status) func(*rules.View, board.FactionID) int {
	return func(v *rules.View, f board.FactionID) int {
		n := v.Nation(v.Board().NationID(nation))
		return flagged(n.Faction == f && n.Status >= least)
	}
}

func armyCV(v *rules.View, f board.FactionID) (cv int) {
	for b := range v.Blocks() {
		cv += b.CV * flagged(b.Faction == f)
	}
	return cv
}

var claims = []claim{
	{"more IND", "", 1940, func(v *rules.View, f board.FactionID) int { return v.Faction(f).IND }},
	{"more POP", "", 1940, func(v *rules.View, f board.FactionID) int { return v.Faction(f).POP }},
	{"more RES", "", 1940, func(v *rules.View, f board.FactionID) int { return v.Faction(f).RES }},
	{"more CV", "", 1940, armyCV},
	{"at peace", "", 1942, func(v *rules.View, f board.FactionID) int { return flagged(v.Faction(f).Enemies == 0) }},
	{"the USA", "west", 1940, holds("usa", rules.Associate)},
	{"Persia", "ussr", 1942, holds("persia", rules.Associate)},
}

// sample is one faction's measure in one game, and whether it went on to win.
type sample struct {
	value int
	won   bool
}

func sampleGame(t *testing.T, seed uint64, samples map[[2]string][]sample) {
	t.Helper()
	b, players := game.Europe(), map[board.FactionID]game.Player{}
	for _, f := range b.Factions() {
		players[f.ID] = game.Player{Kind: game.Normal}
	}
	m, err := game.New(game.Setup{Seed: seed, Players: players})
	yearStart := map[int]int{}
	for err == nil && !m.Over() {
		if m.Pending().Kind == rules.Produce && yearStart[m.View(rules.Public).Date().Year] == 0 {
			yearStart[m.View(rules.Public).Date().Year] = m.Actions()
		}
		err = m.Step()
	}
	if err != nil {
		t.Fatal(err)
	}
	timeline, winners := m.Timeline(), m.View(rules.Public).Result().Winners
	for _, c := range claims {
		if yearStart[c.year] == 0 {
			continue
		}
		v := timeline.At(yearStart[c.year], rules.Referee).View
		for _, f := range b.Factions() {
			key := [2]string{c.advice, f.Key}
			samples[key] = append(samples[key], sample{c.measure(v, f.ID), winners.Has(f.ID)})
		}
	}
}

// winRates splits the samples at their mean, and returns the percentage won above it and below.
func winRates(samples []sample) (above, below int) {
	sum := 0
	for _, s := range samples {
		sum += s.value
	}
	var played, won [2]int
	for _, s := range samples {
		half := flagged(s.value*len(samples) > sum)
		played[half]++
		won[half] += flagged(s.won)
	}
	return 100 * won[1] / max(1, played[1]), 100 * won[0] / max(1, played[0])
}

func TestTheStrategyChapterAdvisesWhatWins(t *testing.T) {
	if *games == 0 {
		t.Skip("this is slow: give -games 200")
	}
	samples := map[[2]string][]sample{}
	for seed := range uint64(*games) {
		sampleGame(t, *first+seed, samples)
	}
	for _, c := range claims {
		gain := 0
		for _, f := range game.Europe().Factions() {
			if slices.Contains([]string{"", f.Key}, c.faction) {
				above, below := winRates(samples[[2]string{c.advice, f.Key}])
				t.Logf("%s in %d: the %s wins %d%% with it, %d%% without", c.advice, c.year, f.Name, above, below)
				gain += above - below
			}
		}
		if gain <= 0 {
			t.Errorf("%s in %d does not go with winning", c.advice, c.year)
		}
	}
}
