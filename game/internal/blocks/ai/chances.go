package ai

import (
	_ "embed" // for the fitted weights
	"encoding/json"
	"math"
	"sync"

	"triumph/rules/board"
)

// Inputs is how many numbers the hidden units see: a faction's signs, the mean of its rivals', the lateness and 1.
const Inputs = 2*len(SignNames) + 2

// Evaluation turns signs into chances of winning. Each faction gets a claim, by the same weights, and
// the chances are the claims' softmax. A claim is linear in the signs, plus a layer of hidden units.
type Evaluation struct {
	// Early and Late weigh the signs in the first and the last year.
	Early  [len(SignNames)]float32 `json:"early"`
	Late   [len(SignNames)]float32 `json:"late"`
	Hidden []Unit                  `json:"hidden"`
	Centre [len(SignNames)]float32 `json:"centre"` // the mean of each sign, which the hidden units take from it
}

// Unit is a rectified hidden unit.
type Unit struct {
	In  [Inputs]float32 `json:"in"`
	Out float32         `json:"out"`
}

//go:embed weights.json
var weightsJSON []byte

//go:embed pacific_weights.json
var pacificWeightsJSON []byte

var fitted, pacificFitted = readWeights(weightsJSON), readWeights(pacificWeightsJSON)

func readWeights(data []byte) func() *Evaluation {
	return sync.OnceValue(func() *Evaluation {
		e := new(Evaluation)
		if err := json.Unmarshal(data, e); err != nil {
			panic(err)
		}
		return e
	})
}

// EvaluationOf returns the one that "lab fit" found for a kind of board.
func EvaluationOf(b *board.Board) *Evaluation {
	if geographyOf(b).pacific {
		return pacificFitted()
	}
	return fitted()
}

// InputsOf returns what the hidden units see of a faction.
func (e *Evaluation) InputsOf(signs *Signs, f board.FactionID) (in [Inputs]float32) {
	const n = len(SignNames)
	for i := range n {
		in[i], in[n+i] = signs.Of[f][i]-e.Centre[i], -e.Centre[i]
		for other := board.FactionID(1); other < board.Neutral; other++ {
			if other != f {
				in[n+i] += signs.Of[other][i] / (board.MaxFactions - 1)
			}
		}
	}
	in[2*n], in[2*n+1] = 2*signs.Late-1, 1
	return in
}

// Activation returns a unit's output before its weight.
func (u *Unit) Activation(in *[Inputs]float32) (sum float32) {
	for i, x := range in {
		sum += u.In[i] * x
	}
	return max(sum, 0)
}

// Chances returns each faction's chance of winning.
func (e *Evaluation) Chances(signs *Signs) (chances [board.Neutral]float64) {
	total := 0.0
	for f := board.FactionID(1); f < board.Neutral; f++ {
		in, claim := e.InputsOf(signs, f), float32(0)
		for i := range SignNames {
			claim += in[i] * (e.Early[i]*(1-signs.Late) + e.Late[i]*signs.Late)
		}
		for i := range e.Hidden {
			claim += e.Hidden[i].Out * e.Hidden[i].Activation(&in)
		}
		if f == signs.Absent {
			claim = -50
		}
		chances[f] = math.Exp(clamp(float64(claim), -50, 50))
		total += chances[f]
	}
	for f := range chances {
		chances[f] /= total
	}
	return chances
}
