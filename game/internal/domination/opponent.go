package domination

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"triumph/game/internal/domination/ai"
	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/match"
)

// An opponent plans a whole turn at once, and follows the plan for as long as the game does.
type opponent struct {
	level ai.Level
	seed  uint64
	plan  []planned
}

// planned is an action, and the mark of the position that it is meant for.
type planned struct {
	Mark   uint64 `json:"mark,string"`
	Action string `json:"action"`
}

// Opponent makes a computer player.
func (Game) Opponent(r match.Recipe) (match.Opponent, error) {
	if r.Level < match.Random || r.Level > match.Hard {
		return nil, fmt.Errorf("%s is not a computer's level", r.Level)
	}
	o := opponent{level: ai.Level(r.Level - match.Random), seed: r.Seed}
	if json.Unmarshal(r.Plan, &o.plan) != nil {
		o.plan = nil
	}
	return o, nil
}

// mark tells apart the decisions of one game, by what is public.
func mark(s *rules.State) uint64 {
	var sum rules.Random
	add := func(n uint64) { sum = rules.Random(sum.Next() ^ n) }
	add(uint64(s.Turns)<<32 | uint64(s.Step)<<24 | uint64(s.Left)<<16 | uint64(s.Turn.Points)<<8 | uint64(s.Turn.Card))
	add(uint64(s.Damaged))
	for _, n := range s.Turn.Icons {
		add(uint64(n))
	}
	for i := range s.Stacks {
		packed := uint64(s.Stacks[i].UBoats)<<8 | uint64(s.Stacks[i].Resistance)
		for _, u := range s.Stacks[i].Units {
			packed = packed<<8 | uint64(u)
		}
		add(packed)
	}
	return uint64(sum)
}

func (o opponent) Choose(ctx context.Context, q match.Question) (match.Choice, match.Opponent, error) {
	if err := ctx.Err(); err != nil {
		return match.Choice{}, nil, err
	}
	v := Unwrap(q.View)
	if !v.Deciding() {
		return match.Choice{}, nil, errors.New("the decision is not this seat's")
	}
	actions := o.remembered(v)
	if len(actions) == 0 {
		var err error
		if actions, err = ai.Choose(ctx, o.level, v, o.seed^mark(&v.State)); err != nil {
			return match.Choice{}, nil, err
		}
		o.plan = marked(v, actions)
	}
	choice := match.Choice{Action: o.plan[0].Action, Reason: o.reason(v, actions)}
	o.plan = o.plan[1:]
	return choice, o, nil
}

func (o opponent) reason(v *rules.View, actions []rules.Action) string {
	if o.level == ai.Random {
		return "Chosen at random."
	}
	s, use := v.Sample(0), rules.Operate
	if actions[0].Verb == rules.Keep {
		use = ai.UseOf(v, actions[0].Card)
	}
	return words.New(v.Board).Advice(&s, actions, use)
}

// remembered returns the rest of the plan, if the game has kept to it.
func (o opponent) remembered(v *rules.View) (actions []rules.Action) {
	if len(o.plan) == 0 || o.plan[0].Mark != mark(&v.State) {
		return nil
	}
	for i, step := range o.plan {
		a, err := v.Board.Parse(step.Action)
		if err != nil || i == 0 && v.Check(a) != rules.Allowed {
			return nil
		}
		actions = append(actions, a)
	}
	return actions
}

// marked plays some actions through, to find the position that each is meant for.
func marked(v *rules.View, actions []rules.Action) []planned {
	plan := []planned{{mark(&v.State), v.Board.Format(actions[0])}}
	if len(actions) > 1 {
		s := v.Sample(0)
		for i, a := range actions[1:] {
			s.Play(actions[i], nil)
			plan = append(plan, planned{mark(&s), v.Board.Format(a)})
		}
	}
	return plan
}

func (o opponent) Plan() []byte {
	if len(o.plan) == 0 {
		return nil
	}
	plan, _ := json.Marshal(o.plan) // plain data always encodes
	return plan
}
