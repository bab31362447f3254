package blocks

import (
	"context"
	"errors"
	"math/rand/v2"
	"strconv"

	"triumph/game/internal/match"
)

// randomOpponent plays any legal action, on a board that package ai does not know.
type randomOpponent struct{ seed, choices uint64 }

func newRandomOpponent(r match.Recipe) randomOpponent {
	choices, _ := strconv.ParseUint(string(r.Plan), 10, 32) // Any count will do.
	return randomOpponent{r.Seed, choices}
}

func (o randomOpponent) Choose(ctx context.Context, q match.Question) (match.Choice, match.Opponent, error) {
	if err := ctx.Err(); err != nil {
		return match.Choice{}, o, err
	}
	v := Unwrap(q.View)
	legal := v.Legal(nil)
	if len(legal) == 0 {
		return match.Choice{}, o, errors.New("this seat has nothing to decide")
	}
	a := legal[rand.New(rand.NewPCG(o.seed, o.choices)).IntN(len(legal))]
	o.choices++
	return match.Choice{Action: a.Text(v.Board()), Reason: "Chosen at random."}, o, nil
}

func (o randomOpponent) Plan() []byte { return strconv.AppendUint(nil, o.choices, 10) }
