// Package ai holds the computer players of Total Domination. They are given a view, and think about
// games sampled from it, so they know no more than a person in their seat.
package ai

import (
	"context"
	"sync"

	"triumph/game/internal/domination/rules"
)

// A Level is how well a computer plays.
type Level uint8

// The levels.
const (
	Random Level = iota
	Easy
	Normal
	Hard
)

// A style is what a level weighs, and how far it looks.
type style struct {
	weights
	width      int // positions kept at each cost while a card is planned
	noise      int // the most that a judgement is off by
	candidates int // plays tried against replies; 0 for none
	worlds     int // sampled sets of hands that they are tried in
}

var styles = [...]style{
	Easy:   {weights: easyWeights, width: 1, noise: 110},
	Normal: {weights: fullWeights, width: 1, noise: 6},
	Hard:   {weights: fullWeights, width: 3, candidates: 8, worlds: 3},
}

// A player holds one decision's working memory.
type player struct {
	style
	random  rules.Random
	lasts   int // the chance in a thousand that there is a next year, as the decision begins
	legal   []rules.Action
	moves   []rules.Action
	planner planner
}

var players = sync.Pool{New: func() any { return new(player) }}

// Choose answers the view's decision. After the first action come those that it means to follow with
// in the same turn. The same view and seed give the same answer.
func Choose(ctx context.Context, level Level, v *rules.View, seed uint64) ([]rules.Action, error) {
	if level == Random {
		legal, r := v.Legal(nil), rules.Random(seed)
		return []rules.Action{legal[r.Below(len(legal))]}, ctx.Err()
	}
	return choose(ctx, styleFor(level, v.Mode), v, seed)
}

func styleFor(level Level, mode *rules.Mode) style {
	st := styles[level]
	if mode.Solo {
		st.weights = soloWeights
	}
	return st
}

func choose(ctx context.Context, st style, v *rules.View, seed uint64) ([]rules.Action, error) {
	p := players.Get().(*player)
	defer players.Put(p)
	p.style, p.random = st, rules.Random(seed)
	s := v.Sample(p.random.Next())
	p.lasts = p.lasting(&s)
	var chosen line
	switch {
	case s.Step == rules.Playing && p.candidates > 0:
		chosen = p.search(ctx, v, &s)
	case s.Step == rules.Playing:
		chosen = p.bestPlay(&s, p.width)
	default:
		chosen = p.answer(&s, p.width)
	}
	return append([]rules.Action(nil), chosen.list()...), ctx.Err()
}

// blur adds the level's noise to a judgement.
func (p *player) blur(value int) int {
	if p.noise == 0 {
		return value
	}
	return value + p.random.Below(2*p.noise+1) - p.noise
}

// A line is some actions of one turn.
type line struct {
	actions [14]rules.Action
	length  uint8
}

func lineOf(a rules.Action) line { return line{}.with(a) }

func (l *line) list() []rules.Action { return l.actions[:l.length] }

// with adds an action. A line that is full stays as it is, and its turn is planned again from there.
func (l line) with(a rules.Action) line {
	if int(l.length) < len(l.actions) {
		l.actions[l.length] = a
		l.length++
	}
	return l
}

func (l line) then(rest *line) line {
	for _, a := range rest.list() {
		l = l.with(a)
	}
	return l
}
