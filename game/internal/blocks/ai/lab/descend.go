package main

import (
	"math"
	"math/rand/v2"

	"triumph/game/internal/blocks/ai"
	"triumph/rules/board"
)

// weights lists the places of everything that is fitted.
func weights(e *ai.Evaluation) (all []*float32) {
	for i := range e.Early {
		all = append(all, &e.Early[i], &e.Late[i])
	}
	for i := range e.Hidden {
		u := &e.Hidden[i]
		all = append(all, &u.Out)
		for j := range u.In {
			all = append(all, &u.In[j])
		}
	}
	return all
}

// descend runs Adam over batches of positions drawn at random, with a little weight decay.
func descend(e *ai.Evaluation, games [][]example, dice *rand.Rand) {
	const batch, decay = 128, 4e-4
	var examples []*example
	for _, game := range games {
		for i := range game {
			examples = append(examples, &game[i])
		}
	}
	slope := &ai.Evaluation{Hidden: make([]ai.Unit, len(e.Hidden))}
	places, slopes := weights(e), weights(slope)
	mean, square := make([]float64, len(places)), make([]float64, len(places))
	steps := epochs * len(examples) / batch
	for step := range steps {
		for range batch {
			addSlope(slope, e, examples[dice.IntN(len(examples))])
		}
		rate := 0.006 * min(float64(step+1)/100, 1-float64(step)/float64(steps))
		for j, w := range places {
			g := float64(*slopes[j])/batch + decay*float64(*w)
			mean[j], square[j], *slopes[j] = 0.9*mean[j]+0.1*g, 0.99*square[j]+0.01*g*g, 0
			*w -= float32(rate * mean[j] / (math.Sqrt(square[j]) + 1e-6))
		}
	}
}

// addSlope adds the gradient of one example's log loss.
func addSlope(slope, e *ai.Evaluation, x *example) {
	chances, late := e.Chances(&x.signs), x.signs.Late
	for f := board.FactionID(1); f < board.Neutral; f++ {
		in, miss := e.InputsOf(&x.signs, f), float32(chances[f]-x.target[f])
		for i := range e.Early {
			slope.Early[i] += miss * in[i] * (1 - late)
			slope.Late[i] += miss * in[i] * late
		}
		for h := range e.Hidden {
			activation := e.Hidden[h].Activation(&in)
			if activation == 0 {
				continue
			}
			slope.Hidden[h].Out += miss * activation
			for i, input := range &in {
				slope.Hidden[h].In[i] += miss * e.Hidden[h].Out * input
			}
		}
	}
}
