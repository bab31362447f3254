// Package ai is the computer opponents: a [rules.View] in, an action and its
// reason out. A choice depends only on the view, the seat's seed and its [Plan].
//
// Everything is weighed in one currency, roughly victory points. outlook.go says
// who is winning and what POP, RES and IND are worth; planner.go says what a force
// in an area is worth; and each decision takes whatever adds most.
package ai

import (
	"errors"
	"fmt"
	"strings"

	"triumph/rules"
)

// Level is an opponent's strength.
type Level uint8

// The levels.
const (
	Random Level = iota + 1
	Easy
	Normal
	Hard
)

var levelKeys = []string{Random: "random", Easy: "easy", Normal: "normal", Hard: "hard"}

// String returns the level's key.
func (l Level) String() string {
	if l < Random || l > Hard {
		return "?"
	}
	return levelKeys[l]
}

// ParseLevel returns the level with this key.
func ParseLevel(key string) (Level, error) {
	for l := Random; l <= Hard; l++ {
		if l.String() == key {
			return l, nil
		}
	}
	return 0, fmt.Errorf("no opponent is called %q; choose from %s", key, strings.Join(levelKeys[Random:], ", "))
}

// Choice is an opponent's answer to a decision.
type Choice struct {
	Action rules.Action
	Reason string // a sentence or two, addressed to the seat; it may tell the seat's secrets
	Plan   Plan   // to be handed back at the seat's next decision
}

// ErrOverrun is returned when thinking takes more work than its budget allows.
var ErrOverrun = errors.New("the opponent overran its work budget")

// Choose answers the pending decision, which must be the view's own.
func Choose(level Level, view *rules.View, seed uint64, plan Plan) (Choice, error) {
	if level < Random || level > Hard {
		return Choice{}, fmt.Errorf("there is no opponent of level %d", level)
	}
	style := StyleOf(level, view.Board().Faction(view.Pending().Faction).Key, seed)
	return style.Choose(view, seed, plan)
}

// Choose answers the pending decision in this style.
func (s *Style) Choose(view *rules.View, seed uint64, plan Plan) (Choice, error) {
	return s.choose(view, seed, plan, &budget{left: workBudget})
}

func (s *Style) choose(view *rules.View, seed uint64, plan Plan, work *budget) (choice Choice, err error) {
	defer func() {
		if r := recover(); r != nil {
			cause, ok := r.(error)
			if !ok {
				cause = fmt.Errorf("%v", r)
			}
			choice, err = Choice{}, fmt.Errorf("the opponent failed: %w", cause)
		}
	}()
	if d := view.Pending(); d.Kind == 0 || !view.Seat().Plays(d.Faction) {
		return Choice{}, errors.New("this seat has nothing to decide")
	}
	m := newMind(s, view, seed, plan, work)
	p := m.decide()
	if r := view.Check(p.action); !r.OK() {
		return Choice{}, fmt.Errorf("the opponent's answer to %v was refused: %w", m.d.Kind, r)
	}
	return Choice{p.action, p.reason + ".", m.plan}, nil
}
