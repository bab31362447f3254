package blocks

import (
	"context"
	"encoding/json"
	"fmt"

	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/game/internal/talk"
)

func personalities() match.Items {
	about := map[string]string{
		"builder":   "Puts industry and fortresses first, and is slow to start a war.",
		"diplomat":  "Courts the neutrals, and likes a deal.",
		"conqueror": "Builds an army early, and looks for a use for it.",
		"scientist": "Spends on technology, and has an eye on the bomb.",
	}
	var items match.Items
	for _, key := range ai.Personalities {
		items = append(items, match.Item{Key: key, Name: words.Capital(key), About: about[key]})
	}
	return items
}

// Player answers a seat's decisions, as [ai.Choose] does.
type Player func(context.Context, ai.Question) (ai.Choice, error)

// opponent is a player and the question that it was last left with.
type opponent struct {
	play Player
	last ai.Question
}

// NewOpponent seats any player. It talks as the question's level does.
func NewOpponent(play Player, first ai.Question) match.Opponent { return &opponent{play, first} }

// Opponent makes a computer player.
func (g *Game) Opponent(r match.Recipe) (match.Opponent, error) {
	level, err := ai.ParseLevel(r.Level.String())
	if err != nil {
		return nil, fmt.Errorf("there is no such computer: %w", err)
	}
	q := ai.Question{Level: level, Personality: r.Personality, Seed: r.Seed}
	// A plan is only advice: one that this version cannot read is made afresh.
	if json.Unmarshal(r.Plan, &q.Plan) != nil {
		q.Plan = ai.Plan{}
	}
	return NewOpponent(ai.Choose, q), nil
}

func (o *opponent) question(q match.Question) ai.Question {
	asked := o.last
	asked.View, asked.Talk = Unwrap(q.View), q.Talk
	return asked
}

func (o *opponent) Choose(ctx context.Context, q match.Question) (match.Choice, match.Opponent, error) {
	if err := ctx.Err(); err != nil {
		return match.Choice{}, o, err
	}
	asked := o.question(q)
	c, err := o.play(ctx, asked)
	if err != nil {
		return match.Choice{}, o, err
	}
	next := *o
	next.last.Plan = c.Plan
	return match.Choice{Action: c.Action.Text(asked.View.Board()), Reason: c.Reason}, &next, nil
}

func (o *opponent) Talk(ctx context.Context, q match.Question) ([]talk.Message, error) {
	return ai.Talk(ctx, o.question(q))
}

func (o *opponent) Attitude(q match.Question, to string) talk.Attitude {
	return ai.Attitude(o.question(q), to)
}

func (o *opponent) Plan() []byte {
	plan, _ := json.Marshal(o.last.Plan) // A plan that cannot be written is made afresh.
	return plan
}
