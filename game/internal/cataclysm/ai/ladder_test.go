package ai

import (
	"flag"
	"fmt"
	"os"
	"sync"
	"testing"

	"triumph/game/internal/cataclysm/rules"
)

var (
	games = flag.Int("games", 0, "how many games the ladder and the balance play; they are skipped without it")
	first = flag.Uint64("first", 1, "the first of their seeds")
)

var testBoard = sync.OnceValue(func() *rules.Board {
	b, err := rules.Load(os.DirFS("../../../../assets/cataclysm"))
	if err != nil {
		panic(err)
	}
	return b
})

// play runs a game among computers, which never see the dice to come, and returns its end and its events.
func play(t testing.TB, seed uint64, levels rules.ByIdeology[Level]) (rules.State, rules.Log) {
	var log rules.Log
	s := testBoard().New(seed, &log)
	for s.Ending == rules.NotOver {
		view := s
		view.Reseed(0)
		c, err := Choose(t.Context(), levels[s.Decider()], &view, seed<<8)
		if err != nil {
			t.Fatal(err)
		}
		if _, r := s.Apply(c.Action, &log); r != rules.Allowed {
			t.Fatalf("seed %d: %s is refused: %s", seed, s.Format(c.Action), r.Code())
		}
	}
	return s, log
}

// duel seats one level against two of another, in each ideology by turns, and returns its wins in each.
func duel(t testing.TB, one, two Level, games int) (wins rules.ByIdeology[int]) {
	for i := range games {
		seat := rules.Ideologies[i%3]
		levels := rules.ByIdeology[Level]{two, two, two, two}
		levels[seat] = one
		if end, _ := play(t, *first+uint64(i), levels); end.Winner() == seat {
			wins[seat]++
		}
	}
	return wins
}

func TestLadder(t *testing.T) {
	if *games == 0 {
		t.Skip("it needs -games")
	}
	for _, rung := range []struct {
		name     string
		one, two Level
		percent  int
	}{{"easy", Easy, Random, 80}, {"normal", Normal, Easy, 55}, {"hard", Hard, Normal, 45}} {
		t.Run(rung.name, func(t *testing.T) {
			wins := duel(t, rung.one, rung.two, *games)
			total := wins[rules.Fascism] + wins[rules.Communism] + wins[rules.Democracy]
			t.Logf("%d of %d; as Fascism, Communism and Democracy %v", total, *games, wins[1:])
			if 100*total < rung.percent**games {
				t.Errorf("it should win %d%%", rung.percent)
			}
		})
	}
}

func TestBalance(t *testing.T) {
	if *games == 0 {
		t.Skip("it needs -games")
	}
	var wins, points rules.ByIdeology[int]
	firstWars, tally := map[int]int{}, map[string]int{}
	for i := range *games {
		end, log := play(t, *first+uint64(i), rules.ByIdeology[Level]{Normal, Normal, Normal, Normal})
		wins[end.Winner()]++
		for _, ideology := range rules.Ideologies {
			points[ideology] += end.Score(ideology)
		}
		firstWars[tell(log, tally)]++
		tally["ending "+end.Ending.String()]++
		tally[fmt.Sprint("ended in ", end.Year)]++
	}
	t.Logf("wins of Fascism, Communism and Democracy %v, points %v\nfirst wars %v\n%v", wins[1:], points[1:], firstWars, tally)
	if 5*min(wins[rules.Fascism], wins[rules.Communism], wins[rules.Democracy]) < *games {
		t.Error("each ideology should win a fifth")
	}
	if 2*(firstWars[1937]+firstWars[1939]+firstWars[1941]) <= *games {
		t.Error("most first wars should come between 1937 and 1942")
	}
}

// tell counts what kind of game it was, and returns the turn of its first war.
func tell(log rules.Log, tally map[string]int) (firstWar int) {
	year := 0
	for _, e := range log {
		switch e.Kind {
		case rules.TurnBegan:
			year = e.N
		case rules.WarBegan:
			if firstWar == 0 {
				firstWar = year
				tally[fmt.Sprint("first ", e.Power, " on ", e.Other)]++
			}
			tally["wars"]++
		case rules.Attacked:
			tally[e.Op.String()]++
		case rules.Surrendered, rules.Collapsed, rules.Allied:
			tally[fmt.Sprint(e.Kind, " ", e.Power)]++
		case rules.PeaceMade:
			tally["armistices"]++
		}
	}
	return firstWar
}
