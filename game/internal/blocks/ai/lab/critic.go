package main

import (
	"math"

	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/rules/board"
)

// criticInputs returns what a critic sees: first the faction's chance of winning, then everybody's, then its signs.
// The cues are left out, since the year's jogs colour them.
func criticInputs(e *ai.Evaluation, signs *ai.Signs, f board.FactionID) []float64 {
	chances := e.Chances(signs)
	in := []float64{chances[f], 1, float64(signs.Late)}
	for _, chance := range chances[1:] {
		in = append(in, chance, math.Sqrt(chance), chance*float64(signs.Late))
	}
	for i, sign := range signs.Of[f] {
		in = append(in, 0.3*float64(sign-e.Centre[i]))
	}
	return in
}

// critic foretells a pupil's reward in one seating. The win probability takes every side to play alike,
// so the critic learns a linear correction to it.
type critic struct {
	weights []float64
	lessons int
	score   arena.Score // since the last report
}

// seasoned reports whether it has seen enough years to be believed.
func (c *critic) seasoned() bool { return c.lessons > 100 }

func (c *critic) expect(in []float64) float64 {
	expected := in[0]
	for i, w := range c.weights {
		expected += w * in[i]
	}
	return expected
}

// correct moves the weights towards a reward, by less and less.
func (c *critic) correct(in []float64, earned float64) {
	if c.weights == nil {
		c.weights = make([]float64, len(in))
	}
	c.lessons++
	step := (earned - c.expect(in)) * max(0.0008, 0.06/math.Sqrt(float64(c.lessons+10)))
	for i, x := range in {
		c.weights[i] += step * x
	}
}
