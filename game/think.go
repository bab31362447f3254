package game

import (
	"triumph/game/internal/match"
	"triumph/rules"
)

// Thought is a computer's work on one decision. Its methods, other than Done
// and Ready, wait until the work is over.
type Thought match.Thought

func (t *Thought) inner() *match.Thought { return (*match.Thought)(t) }

// Think sets the deciding computer to work on another goroutine. It returns nil
// if a human must decide, or the game is over.
func (m *Match) Think() *Thought { return (*Thought)(m.inner().Think()) }

// Hint is [Match.Suggest] by the Normal opponent.
func (m *Match) Hint() *Thought { return (*Thought)(m.inner().Hint()) }

// Suggest asks what a computer would do in the deciding seat, seeing only what
// that seat sees. It returns nil if the game is over or the kind is no computer.
func (m *Match) Suggest(kind Kind) *Thought { return (*Thought)(m.inner().Suggest(match.Kind(kind))) }

// Done is closed when the work is over.
func (t *Thought) Done() <-chan struct{} { return t.inner().Done() }

// Ready reports whether the work is over.
func (t *Thought) Ready() bool { return t.inner().Ready() }

// Action returns the action chosen.
func (t *Thought) Action() rules.Action {
	a, _ := rules.ParseAction(boardOf(t.inner().Game()), t.inner().Action()) // Err says why there is none.
	return a
}

// Reason says why, in the game's words. It may give away the seat's secrets.
func (t *Thought) Reason() string { return t.inner().Reason() }

// Err returns how the opponent failed, if it did. Action is then a fallback.
func (t *Thought) Err() error { return t.inner().Err() }

// Play makes a thought's action, a hint's included. It does nothing if the match
// has changed since the thought began. An opponent's failure only goes to the
// log file; an error means that the rules took no action at all.
func (m *Match) Play(t *Thought) error { return m.inner().Play(t.inner()) }

// Step lets the deciding computer think on this goroutine, and plays its action.
// If the opponent fails, it plays the fallback and returns the failure.
func (m *Match) Step() error { return m.inner().Step() }
