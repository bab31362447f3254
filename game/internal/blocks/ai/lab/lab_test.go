package main

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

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
