package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"

	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/rules"
	"triumph/rules/board"
)

// example is a position of a game, and who went on to win it.
type example struct {
	signs   ai.Signs
	winners board.FactionSet
}

// fit fits the win probability by maximum likelihood. Every fifth game is held out to test it.
func fit(b *board.Board, m *arena.Match, out io.Writer) error {
	var train, test []example
	players := newCompany(b, m)
	for i := range m.Games {
		examples, err := collect(&players, i)
		if err != nil {
			return err
		}
		if i%5 == 4 {
			test = append(test, examples...)
		} else {
			train = append(train, examples...)
		}
	}
	w := descend(train)
	fmt.Fprintf(os.Stderr, "log loss %.3f on %d positions, %.3f on %d held out; guessing gives %.3f\n",
		loss(&w, train), len(train), loss(&w, test), len(test), loss(new(ai.Weights), test))
	enc := json.NewEncoder(out)
	enc.SetIndent("", "\t")
	return enc.Encode(w.Named())
}

// collect plays a game and notes the position as each season's command phase or each production begins.
func collect(players *company, i int) ([]example, error) {
	var examples []example
	var date rules.Date
	g, lone := players.match.Game(players.b, i)
	players.seat(&g, lone)
	g.Watch = func(s *rules.State, _ ai.Choice, _ []rules.Event) {
		if kind := s.Pending().Kind; kind != rules.CommitCommand && kind != rules.Produce {
			return
		}
		if v := s.View(rules.Referee); v.Date() != date {
			date = v.Date()
			examples = append(examples, example{signs: ai.SignsOf(&v)})
		}
	}
	r, err := g.Play(players.b)
	for i := range examples {
		examples[i].winners = r.Winners
	}
	return examples, err
}

func loss(w *ai.Weights, examples []example) float64 {
	total := 0.0
	for i := range examples {
		e := &examples[i]
		chances := w.Chances(&e.signs)
		for f := range e.winners.All() {
			total -= math.Log(chances[f]) / float64(e.winners.Len())
		}
	}
	return total / float64(max(len(examples), 1))
}

// descend runs Adam over all the examples, with a little weight decay.
func descend(examples []example) (w ai.Weights) {
	const steps, decay = 200, 1e-3
	var mean, square ai.Weights
	for step := range steps {
		slope := gradient(&w, examples)
		rate := 0.08 * (1 - float64(step)/steps)
		for j := range w {
			g := slope[j] + decay*w[j]
			mean[j], square[j] = 0.9*mean[j]+0.1*g, 0.99*square[j]+0.01*g*g
			w[j] -= rate * mean[j] / (math.Sqrt(square[j]) + 1e-9)
		}
		w.Bound()
	}
	return w
}

func gradient(w *ai.Weights, examples []example) (slope ai.Weights) {
	for i := range examples {
		e := &examples[i]
		for f, miss := range w.Chances(&e.signs) {
			if e.winners.Has(board.FactionID(f)) {
				miss -= 1 / float64(e.winners.Len())
			}
			for j, sign := range &e.signs[f] {
				slope[j] += miss * sign / float64(len(examples))
			}
		}
	}
	return slope
}
