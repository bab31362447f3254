package blocks

import (
	"context"
	"encoding/json"
	"fmt"

	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/match"
)

func personalities() match.Items { return nil }

type opponent struct {
	level ai.Level
	seed  uint64
	plan  ai.Plan
}

// Opponent makes a computer player.
func (g *Game) Opponent(r match.Recipe) (match.Opponent, error) {
	level, err := ai.ParseLevel(r.Level.String())
	if err != nil {
		return nil, fmt.Errorf("there is no such computer: %w", err)
	}
	o := &opponent{level: level, seed: r.Seed}
	// A plan is only advice: one that this version cannot read is made afresh.
	if json.Unmarshal(r.Plan, &o.plan) != nil {
		o.plan = ai.Plan{}
	}
	return o, nil
}

func (o *opponent) Choose(ctx context.Context, q match.Question) (match.Choice, match.Opponent, error) {
	if err := ctx.Err(); err != nil {
		return match.Choice{}, o, err
	}
	v := Unwrap(q.View)
	c, err := ai.Choose(o.level, v, o.seed, o.plan)
	if err != nil {
		return match.Choice{}, o, err
	}
	next := *o
	next.plan = c.Plan
	return match.Choice{Action: c.Action.Text(v.Board()), Reason: c.Reason}, &next, nil
}

func (o *opponent) Plan() []byte {
	plan, _ := json.Marshal(o.plan) // A plan that cannot be written is made afresh.
	return plan
}
