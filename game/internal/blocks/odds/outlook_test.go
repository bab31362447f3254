package odds_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"triumph/game/internal/blocks/odds"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/rulestest"
	"triumph/rules/scenario"
)

func position(t testing.TB, text string) *rules.State {
	t.Helper()
	sc, err := scenario.Parse(europe(t), "test.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	s, err := rules.NewAt(europe(t), sc.Position, nil)
	if err != nil {
		t.Fatal(err)
	}
	return &s
}

func TestRoundsByHand(t *testing.T) {
	cadre := side(unit(board.Infantry, 1))
	// Each round the defender kills one time in two, and the attacker one in two of the rest.
	for field, takes := range map[odds.Field][]float64{
		odds.Land:     {1.0 / 4, 1.0/4 + 1.0/16, 1.0/4 + 1.0/16 + 1.0/64},
		odds.Invasion: {0, 1.0 / 8, 1.0/8 + 1.0/32},
	} {
		battle := odds.Battle{Field: field, Attacker: cadre, Defender: cadre}
		rounds := odds.Rounds(europe(t), battle, 3)
		if rounds[0] != odds.Of(europe(t), battle) {
			t.Errorf("on field %d the first round is %+v", field, rounds[0])
		}
		for i, r := range rounds {
			if !near(r.Take, takes[i], 1e-9) || !near(r.DefenderLoss, takes[i], 1e-9) {
				t.Errorf("on field %d round %d is %+v, and should take %v", field, i+1, r, takes[i])
			}
		}
	}
}

const lorraine = `year = 1940
season = "spring"
turns = [{ faction = "axis", moves = 5 }]
units = ["germany tank 4 lorraine", "germany infantry 4 lorraine", "germany infantry 4 lorraine",
  "france infantry 3 lorraine", "france tank 1 lorraine"]
[axis]
declared_on = ["west"]
dividends = [2, 2, 2, 2]
[west]
ind = 20
dividends = [1, 0]
vault = ["sonar"]
`

func TestOutlooksAndScoresTellNoSecret(t *testing.T) {
	s := position(t, lorraine)
	b, axis := s.Board(), s.Board().FactionID("axis")
	seat := s.SeatOf(axis)
	tell := func(s *rules.State) []any {
		v := s.View(seat)
		outlook, _ := odds.Foresee(&v, axis, b.AreaID("lorraine"))
		if outlook.Hidden != 2 || outlook.Low >= outlook.High || outlook.Rounds[2].Take <= outlook.Rounds[0].Take {
			t.Fatalf("the outlook is %+v", outlook)
		}
		return []any{outlook, odds.LikelyScore(&v, b.FactionID("west"))}
	}
	for seed := range uint64(5) {
		twin, err := rulestest.Scramble(s, seat, rand.New(rand.NewPCG(seed, 2)))
		if err != nil || twin == *s {
			t.Fatalf("no twin: %v", err)
		}
		if !reflect.DeepEqual(tell(s), tell(&twin)) {
			t.Errorf("a twin is told %+v, not %+v", tell(&twin), tell(s))
		}
	}
}

func TestTheChanceOfTwentyFiveAgreesWithDealingChits(t *testing.T) {
	const deals = 40_000
	s := position(t, `year = 1944
phase = "government"
[nations]
usa = { faction = "west", status = "satellite" }
spain = { faction = "west", status = "satellite" }
turkey = { faction = "west", status = "satellite" }
[axis]
dividends = [2, 2, 2]
[west]
ind = 20
dividends = [0, 0, 0, 0, 0, 0, 0, 1]
`)
	west := s.Board().FactionID("west")
	v := s.View(s.SeatOf(s.Board().FactionID("axis")))
	pool := append(make([]int, 16), 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2) // the Axis holds three 2s
	rng, wins := rand.New(rand.NewPCG(1, 2)), 0.0
	for range deals {
		points := v.Score(west).Production
		for _, i := range rng.Perm(len(pool))[:8] {
			points += pool[i]
		}
		if points >= 25 {
			wins++
		}
	}
	got := odds.LikelyScore(&v, west)
	if wins == 0 || !near(got.Winning, wins/deals, 0.008) || got.Likely != v.Score(west).Production+4 || got.Certain {
		t.Errorf("the score is %+v; dealt, it wins %v of the time", got, wins/deals)
	}
}

func BenchmarkForesee(b *testing.B) {
	s := position(b, lorraine)
	axis := s.Board().FactionID("axis")
	v := s.View(s.SeatOf(axis))
	for b.Loop() {
		odds.Foresee(&v, axis, s.Board().AreaID("lorraine"))
	}
}
