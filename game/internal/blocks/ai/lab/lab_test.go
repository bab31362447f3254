package main

import (
	"bytes"
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/ai"
)

func output(t *testing.T, args string) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := run(strings.Fields(args), &out); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestHuntPrintsAPoolThatCanBePlayed(t *testing.T) {
	pool := filepath.Join(t.TempDir(), "pool.jsonl")
	if err := os.WriteFile(pool, output(t, "hunt -as ussr -games 9 easy easy"), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := output(t, "match -games 2 -pool "+pool+" script:1 easy"); !bytes.Contains(got, []byte("of 2: ussr")) {
		t.Errorf("got %s", got)
	}
}

func TestTunePrintsTraitsThatHaveMoved(t *testing.T) {
	var traits map[string]ai.Traits
	if err := json.Unmarshal(output(t, "tune -games 24 -pace 50 easy easy"), &traits); err != nil {
		t.Fatal(err)
	}
	if len(traits) != 3 || traits["west"] == ai.Tuned("west") {
		t.Errorf("got %+v", traits)
	}
}

func TestLeanPrintsTheSameNewStylesOnAnyNumberOfCores(t *testing.T) {
	one := output(t, "lean -games 40 -pace 5 -as west easy easy")
	var styles map[string]ai.Schooling
	if err := json.Unmarshal(one, &styles); err != nil {
		t.Fatal(err)
	}
	if start := ai.Schooled("west"); len(styles) != 3 || styles["west"].Traits == start.For(blocks.Europe().Board()) {
		t.Errorf("got %+v", styles)
	}
	if two := output(t, "lean -games 40 -pace 5 -as west -jobs 2 easy easy"); !bytes.Equal(one, two) {
		t.Error("two jobs gave other styles")
	}
}

// In these made-up years the first trait always pays, the second pays at war and costs in peace, and the rest is luck.
func TestSlopesFindWhatPaysAndWhen(t *testing.T) {
	dice, war := rand.New(rand.NewPCG(1, 2)), slices.Index(ai.CueNames[:], "at-war")
	var s slopes
	for range 5000 {
		var jogs []float64
		for range new(ai.Traits).All() {
			jogs = append(jogs, float64(2*dice.IntN(2)-1))
		}
		var cues ai.Cues
		for j := range cues {
			cues[j] = float32(dice.IntN(2))
		}
		s.see(&cues)
		s.add(1, jogs, &cues, 0.1*jogs[0]+0.2*jogs[1]*(float64(cues[war])-0.5)+dice.NormFloat64())
	}
	got := s.climb(1, ai.Plain(), 1)
	if got.Industry < 3 || math.Abs(math.Log(got.Hope)) > 0.5 {
		t.Errorf("the traits are %v and %v", got.Industry, got.Hope)
	}
	for _, l := range got.Leanings {
		if (l.Trait == 1) != (l.Weights[war] > 1) {
			t.Errorf("trait %d leans by %v at war", l.Trait, l.Weights[war])
		}
	}
	if !slices.ContainsFunc(got.Leanings, func(l ai.Leaning) bool { return l.Trait == 1 }) || len(got.Leanings) > 50 {
		t.Errorf("%d traits lean, and the second must be one of few", len(got.Leanings))
	}
}

// The winner of these made-up games is whoever is furthest from the middle in one sign, which no linear fit can learn.
func TestTheNetworkLearnsWhatALinearFitCannot(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	games := make([][]example, 6000)
	for i := range games {
		var x example
		winner := 1
		for f := 1; f < len(x.signs.Of); f++ {
			x.signs.Of[f][0] = float32(2 * dice.NormFloat64())
			if sign, best := x.signs.Of[f][0], x.signs.Of[winner][0]; sign*sign > best*best {
				winner = f
			}
		}
		x.target[winner] = 1
		games[i] = []example{x}
	}
	linear := new(ai.Evaluation)
	descend(linear, games[500:], dice)
	network := withHiddenUnits(*linear, dice)
	descend(network, games[500:], dice)
	if flat, bent := loss(linear, games[:500]), loss(network, games[:500]); flat < 1 || bent > 0.7 {
		t.Errorf("log loss held out: linear %.2f, network %.2f", flat, bent)
	}
}
