package game

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"triumph/game/internal/blocks/ai"
	"triumph/rules"
)

// patience is how long Think waits. Opponents count their work and stop long
// before this; it only keeps a faulty one from hanging the game.
const patience = 2 * time.Minute

// Thought is a computer's work on one decision. Its methods, other than Done
// and Ready, wait until the work is over.
type Thought struct {
	match    *Match
	revision int
	advice   bool // for a player to follow, not a seat's own computer
	done     chan struct{}
	answer
}

type answer struct {
	choice ai.Choice
	err    error
}

// question is all that an opponent is given.
type question struct {
	level  ai.Level
	view   *rules.View
	seed   uint64
	plan   ai.Plan
	choose func(ai.Level, *rules.View, uint64, ai.Plan) (ai.Choice, error)
}

func (m *Match) question(kind Kind) question {
	seat := m.Pending().Seat
	// A digest, so that an opponent's seed says nothing about the dice.
	sum := sha256.Sum256(binary.LittleEndian.AppendUint64([]byte{byte(seat)}, m.setup.Seed))
	level := [...]ai.Level{Random: ai.Random, Easy: ai.Easy, Normal: ai.Normal, Hard: ai.Hard}[kind]
	return question{level, m.View(seat), binary.LittleEndian.Uint64(sum[:]), m.plans[leader(seat)], ai.Choose}
}

// ask always gives a legal action: if the opponent fails, a fallback and the cause.
func (q question) ask() (a answer) {
	defer func() {
		if p := recover(); p != nil {
			a = q.fallback(fmt.Errorf("panic: %v\n%s", p, debug.Stack()))
		}
	}()
	choice, err := q.choose(q.level, q.view, q.seed, q.plan)
	if err != nil {
		return q.fallback(err)
	}
	if refusal := q.view.Check(choice.Action); !refusal.OK() {
		return q.fallback(fmt.Errorf("it chose %q: %w", choice.Action.Text(q.view.Board()), refusal))
	}
	return answer{choice: choice}
}

// fallback prefers to do nothing. It drops the plan, which may be the cause.
func (q question) fallback(cause error) (a answer) {
	d := q.view.Pending()
	a.err = fmt.Errorf("the %s opponent failed at the %s decision of %s: %w", q.level, d.Kind, q.view.Board().Faction(d.Faction).Key, cause)
	// If the fault lies in the rules, Legal panics too; Play then reports it.
	defer func() { _ = recover() }()
	legal := q.view.Legal(nil)
	i := slices.IndexFunc(legal, func(a rules.Action) bool { return a.Verb == rules.Done || a.Verb == rules.Pass })
	a.choice = ai.Choice{Action: legal[max(i, 0)], Reason: "It is a legal choice."}
	return a
}

func (m *Match) think(q question, advice bool, limit time.Duration) *Thought {
	t := &Thought{match: m, revision: m.revision, advice: advice, done: make(chan struct{})}
	answers := make(chan answer, 1)
	go func() { answers <- q.ask() }()
	go func() {
		defer close(t.done)
		select {
		case t.answer = <-answers:
		case <-time.After(limit):
			t.answer = q.fallback(fmt.Errorf("no answer after %s", limit))
		}
	}()
	return t
}

// due returns the kind of computer that must decide, or Human.
func (m *Match) due() Kind { return m.Player(m.Pending().Seat).Kind }

// Think sets the deciding computer to work on another goroutine. It returns nil
// if a human must decide, or the game is over.
func (m *Match) Think() *Thought {
	if m.due() == Human {
		return nil
	}
	return m.think(m.question(m.due()), false, patience)
}

// Hint is [Match.Suggest] by the Normal opponent.
func (m *Match) Hint() *Thought { return m.Suggest(Normal) }

// Suggest asks what a computer would do in the deciding seat, seeing only what
// that seat sees. It returns nil if the game is over or the kind is no computer.
func (m *Match) Suggest(kind Kind) *Thought {
	if m.Over() || kind == Human || kind > Hard {
		return nil
	}
	return m.think(m.question(kind), true, patience)
}

// Done is closed when the work is over.
func (t *Thought) Done() <-chan struct{} { return t.done }

// Ready reports whether the work is over.
func (t *Thought) Ready() bool {
	select {
	case <-t.done:
		return true
	default:
		return false
	}
}

// Action returns the action chosen.
func (t *Thought) Action() rules.Action { <-t.done; return t.choice.Action }

// Reason says why, in the game's words. It may give away the seat's secrets.
func (t *Thought) Reason() string { <-t.done; return t.choice.Reason }

// Err returns how the opponent failed, if it did. Action is then a fallback.
func (t *Thought) Err() error { <-t.done; return t.err }

// Play makes a thought's action, a hint's included. It does nothing if the match
// has changed since the thought began. An opponent's failure only goes to the
// log file; an error means that the rules took no action at all.
func (m *Match) Play(t *Thought) error {
	if t == nil || t.match != m || t.revision != m.revision {
		return nil
	}
	<-t.done
	return m.follow(t.answer, t.advice)
}

// Step lets the deciding computer think on this goroutine, and plays its action.
// If the opponent fails, it plays the fallback and returns the failure.
func (m *Match) Step() error {
	if m.due() == Human {
		return errors.New("no computer is to decide")
	}
	a := m.question(m.due()).ask()
	if err := m.follow(a, false); err != nil {
		return err
	}
	return a.err
}

func (m *Match) follow(a answer, byHand bool) error {
	if a.err != nil && m.library != nil {
		m.library.Logf("%s, seed %d, action %d: %v", m.title, m.setup.Seed, m.Actions()+1, a.err)
	}
	seat, seasons := m.Pending().Seat, len(m.history.Seasons)
	if err := m.play(a.choice.Action, byHand); err != nil {
		return errors.Join(a.err, fmt.Errorf("the rules refuse %q: %w", a.choice.Action.Text(m.Board()), err))
	}
	m.plans[leader(seat)] = a.choice.Plan
	if byHand || m.Over() || len(m.history.Seasons) > seasons {
		m.autosave()
	}
	return nil
}
