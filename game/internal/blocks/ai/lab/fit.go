package main

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/game/internal/match"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	hiddenUnits = 16
	epochs      = 6
	// hindsight is how far a position's target is the later course of its game, against the
	// linear fit's estimate of the next position. Less than 1 lessens the noise of the dice.
	hindsight = 0.88
)

// example is a position of a game, and the chances that it should be given.
type example struct {
	signs  ai.Signs
	target [board.Neutral]float64
}

// fit fits the win probability by maximum likelihood: first a linear one, and from that one with
// hidden units. Every fifth game is held out to test them, and the better is printed.
func fit(l *lab) error {
	var train, test [][]example
	games := newLeague(l)
	for i := range l.Games {
		examples, err := collect(&games, i)
		if err != nil {
			return err
		}
		if i%5 == 4 {
			test = append(test, examples)
		} else {
			train = append(train, examples)
		}
	}
	best := &ai.Evaluation{Centre: centre(train)}
	fmt.Fprintf(os.Stderr, "log loss held out: guessing %.3f", loss(best, test))
	descend(best, train, games.dice)
	fmt.Fprintf(os.Stderr, ", linear %.3f", loss(best, test))
	network := withHiddenUnits(*best, games.dice)
	for range 2 {
		descend(network, smoothed(train, best), games.dice)
		fmt.Fprintf(os.Stderr, ", network %.3f", loss(network, test))
		if loss(network, test) < loss(best, test) {
			best, network = network, withHiddenUnits(*network, games.dice)
		}
	}
	fmt.Fprintln(os.Stderr)
	for _, w := range weights(best) {
		*w = float32(math.Round(float64(*w)*1000) / 1000)
	}
	return json.NewEncoder(l.out).Encode(best)
}

// collect plays a game and notes the position as each season's command phase or each production begins.
// The pupils' tastes vary widely, so that the fit sees what armies do for winners and losers alike.
func collect(games *league, i int) ([]example, error) {
	var examples []example
	x := games.draw(i)
	x.Watch = func(move arena.Move) {
		if !beginsPhase(&move) {
			return
		}
		v := move.After()
		if kind := v.Pending().Kind; kind == rules.Produce ||
			kind == rules.CommitCommand && v.Date().Phase != rules.WinterPhase {
			examples = append(examples, example{signs: ai.SignsOf(v)})
		}
	}
	var styles [board.Neutral]ai.Style
	for f := range x.pupils.All() {
		s := &styles[f]
		*s = ai.Style{Traits: ai.Tuned(games.b.Faction(f).Key), Wily: true}
		for _, trait := range []*float64{&s.Daring, &s.Arms, &s.Patience, &s.Envoys, &s.Appetite, &s.Levy} {
			*trait *= math.Exp(0.45 * games.dice.NormFloat64())
		}
	}
	r, err := games.play(&x, func(faction string, _ uint64) ai.Style { return styles[games.b.FactionID(faction)] })
	if x.Options.TwoPlayer { // its winners are not rivals
		return nil, err
	}
	for i := range examples {
		for f := range r.Winners.All() {
			examples[i].target[f] = 1 / float64(r.Winners.Len())
		}
	}
	return examples, err
}

func beginsPhase(move *arena.Move) bool {
	return slices.ContainsFunc(move.Events, func(e match.Event) bool { return blocks.Event(e).Kind == rules.PhaseBegan })
}

// smoothed returns the games with each target blended from an evaluation of the positions that followed.
func smoothed(games [][]example, e *ai.Evaluation) (out [][]example) {
	for _, game := range games {
		game = append([]example(nil), game...)
		for i := len(game) - 2; i >= 0; i-- {
			for f, next := range e.Chances(&game[i+1].signs) {
				game[i].target[f] = hindsight*game[i+1].target[f] + (1-hindsight)*next
			}
		}
		out = append(out, game)
	}
	return out
}

func centre(games [][]example) (mean [len(ai.SignNames)]float32) {
	n := float32(0)
	for _, game := range games {
		for i := range game {
			for _, signs := range game[i].signs.Of[1:] {
				n++
				for j, sign := range signs {
					mean[j] += (sign - mean[j]) / n
				}
			}
		}
	}
	return mean
}

func loss(e *ai.Evaluation, games [][]example) float64 {
	total, n := 0.0, 0.0
	for _, game := range games {
		for i := range game {
			chances := e.Chances(&game[i].signs)
			for f := board.FactionID(1); f < board.Neutral; f++ {
				total -= game[i].target[f] * math.Log(chances[f])
			}
			n++
		}
	}
	return total / max(n, 1)
}

// withHiddenUnits returns a copy of an evaluation, with new hidden units if it had none.
func withHiddenUnits(e ai.Evaluation, dice *rand.Rand) *ai.Evaluation {
	e.Hidden = append([]ai.Unit(nil), e.Hidden...)
	for len(e.Hidden) < hiddenUnits {
		u := ai.Unit{Out: float32(0.05 * dice.NormFloat64())}
		for i := range u.In {
			u.In[i] = float32(0.15 * dice.NormFloat64())
		}
		e.Hidden = append(e.Hidden, u)
	}
	return &e
}
