// Package ai is the computer opponents: a [rules.View] in, an action and its
// reason out. A choice depends only on the view, the seat's seed and its [Plan].
//
// Everything is weighed in one currency, roughly victory points. outlook.go says
// who is winning and what POP, RES and IND are worth; planner.go says what a force
// in an area is worth; and each decision takes whatever adds most.
package ai

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"triumph/game/internal/talk"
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

// Question is all that an opponent is given.
type Question struct {
	Level       Level
	Personality string // one of Personalities, or "" to leave it to the seed
	View        *rules.View
	Seed        uint64
	Plan        Plan
	Talk        talk.Ledger
}

// Choose answers the pending decision, which must be the view's own. It stops soon after ctx is cancelled.
func Choose(ctx context.Context, q Question) (Choice, error) {
	if q.Level < Random || q.Level > Hard {
		return Choice{}, fmt.Errorf("there is no opponent of level %d", q.Level)
	}
	if q.Level == Random {
		return randomStyle().Choose(ctx, q)
	}
	style := StyleOf(q.Level, q.Personality, q.View.Board().Faction(q.View.Pending().Faction).Key, q.Seed)
	return style.Choose(ctx, q)
}

// randomStyle is the same for every faction and seed, and is not worth making for each decision.
var randomStyle = sync.OnceValue(func() *Style { return new(StyleOf(Random, "", "", 0)) })

// Choose answers the pending decision in this style.
func (s *Style) Choose(ctx context.Context, q Question) (Choice, error) {
	work := newBudget(ctx, workBudget)
	defer work.release()
	return s.choose(q, work)
}

func (s *Style) choose(q Question, work *budget) (choice Choice, err error) {
	view := q.View
	defer catch(&err)
	if d := view.Pending(); d.Kind == 0 || !view.Seat().Plays(d.Faction) {
		return Choice{}, errors.New("this seat has nothing to decide")
	}
	m := newMind(s, view, q.Seed, q.Plan, work)
	m.talk = q.Talk
	p := m.owning(m.decide())
	if s.Random { // It took a listed action.
		return Choice{p.action, p.reason + ".", m.plan}, nil
	}
	if r := view.Check(p.action); !r.OK() {
		return Choice{}, fmt.Errorf("the opponent's answer to %v was refused: %w", m.d.Kind, r)
	}
	return Choice{p.action, p.reason + ".", m.plan}, nil
}

// catch, deferred, turns a panic into an error: that is how an overrun or a cancellation ends a search.
func catch(err *error) {
	switch r := recover().(type) {
	case nil:
	case error:
		*err = fmt.Errorf("the opponent failed: %w", r)
	default:
		*err = fmt.Errorf("the opponent failed: %v", r)
	}
}
