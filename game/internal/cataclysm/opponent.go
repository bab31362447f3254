package cataclysm

import (
	"context"
	"errors"
	"fmt"

	"triumph/game/internal/cataclysm/ai"
	"triumph/game/internal/match"
)

// An opponent keeps no plan: its choice depends only on its seed and the position.
type opponent struct {
	level ai.Level
	seed  uint64
}

// Opponent makes a computer player.
func (Game) Opponent(r match.Recipe) (match.Opponent, error) {
	if r.Level < match.Random || r.Level > match.Hard {
		return nil, fmt.Errorf("%s is not a computer's level", r.Level)
	}
	return opponent{ai.Level(r.Level - match.Random), r.Seed}, nil
}

func (o opponent) Choose(ctx context.Context, q match.Question) (match.Choice, match.Opponent, error) {
	v := q.View.(*view)
	if !v.deciding() {
		return match.Choice{}, nil, errors.New("the decision is not this seat's")
	}
	choice, err := ai.Choose(ctx, o.level, &v.s, o.seed)
	if err != nil {
		return match.Choice{}, nil, err
	}
	return match.Choice{Action: v.s.Format(choice.Action), Reason: choice.Reason(&v.s)}, o, nil
}

func (opponent) Plan() []byte { return nil }
