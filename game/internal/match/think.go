package match

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"
)

// patience is how long Think waits. Opponents count their work and stop long
// before this; it only keeps a faulty one from hanging the game.
const patience = 2 * time.Minute

// mind is the computer that last played or advised a seat. The zero value has no plan.
type mind struct {
	opponent Opponent // nil until it is needed
	player   Player   // whom the opponent was made for
	saved    []byte   // the plan, until then
}

func (n mind) plan() []byte {
	if n.opponent == nil {
		return n.saved
	}
	return n.opponent.Plan()
}

// mindFor returns a seat's computer at a level. Another level's hands over its plan.
func (m *Match) mindFor(seat Seat, level Kind) (mind, error) {
	n, player := m.minds[seat.First()], Player{Kind: level, Personality: m.Player(seat).Personality}
	if n.opponent != nil && n.player == player {
		return n, nil
	}
	o, err := m.game.Opponent(Recipe{level, player.Personality, m.SeatSeed(seat), n.plan()})
	return mind{opponent: o, player: player}, err
}

// SeatSeed returns the seed of a seat's opponent. It is a digest, and says nothing about the dice.
func (m *Match) SeatSeed(seat Seat) uint64 {
	sum := sha256.Sum256(binary.LittleEndian.AppendUint64([]byte{byte(seat)}, m.seed))
	return binary.LittleEndian.Uint64(sum[:])
}

// SetOpponent puts a computer of the caller's own in a computer's seat. A save keeps only its plan.
func (m *Match) SetOpponent(seat Seat, o Opponent) {
	p := m.Player(seat)
	m.minds[seat.First()] = mind{opponent: o, player: Player{Kind: p.Kind, Personality: p.Personality}}
}

// Thought is a computer's work on one decision. Its methods, other than Done,
// Ready and Cancel, wait until the work is over.
type Thought struct {
	match    *Match
	revision int
	heard    int  // entries of the ledger
	advice   bool // for a player to follow, not a seat's own computer
	cancel   context.CancelFunc
	done     chan struct{}
	answer
}

type answer struct {
	choice Choice
	next   mind
	err    error
}

// inquiry is a question and whom to ask. It holds nothing that play changes.
type inquiry struct {
	Question
	mind mind
	info *Info
	err  error // why there is nobody to ask
}

func (m *Match) question(v View) Question { return Question{View: v, Talk: m.ledger} }

func (m *Match) inquire(level Kind) inquiry {
	n, err := m.mindFor(m.Decider(), level)
	return inquiry{m.question(m.View(m.Decider())), n, m.Info(), err}
}

// ask always gives a legal action: if the opponent fails, a fallback and the cause.
func (q inquiry) ask(ctx context.Context) (a answer) {
	defer func() {
		if p := recover(); p != nil {
			a = q.fallback(fmt.Errorf("panic: %v\n%s", p, debug.Stack()))
		}
	}()
	if q.err != nil {
		return q.fallback(q.err)
	}
	choice, next, err := q.mind.opponent.Choose(ctx, q.Question)
	if err != nil {
		return q.fallback(err)
	}
	action, err := q.View.Check(choice.Action)
	if err != nil {
		return q.fallback(fmt.Errorf("it chose %q: %w", choice.Action, err))
	}
	choice.Action = action
	return answer{choice: choice, next: mind{opponent: next, player: q.mind.player}}
}

// fallback prefers to do nothing. It drops the plan, which may be the cause.
func (q inquiry) fallback(cause error) (a answer) {
	a.err = cause
	// If the fault lies in the rules, the view panics too; Play then reports it.
	defer func() { _ = recover() }()
	a.err = q.blame(cause)
	legal := q.View.Legal()
	i := slices.IndexFunc(legal, func(action string) bool { return action == "done" || action == "pass" })
	a.choice = Choice{Action: legal[max(i, 0)], Reason: "It is a legal choice."}
	return a
}

func (q inquiry) blame(cause error) error {
	d := q.View.Status().Pending
	return fmt.Errorf("the %s opponent failed at the %s decision of %s: %w",
		q.mind.player.Kind, d.Kind, q.info.Side(d.Side).Key, cause)
}

func (m *Match) think(q inquiry, advice bool, limit time.Duration) *Thought {
	ctx, cancel := context.WithTimeoutCause(context.Background(), limit, fmt.Errorf("no answer after %s", limit))
	t := &Thought{match: m, revision: m.revision, heard: len(m.ledger.Entries), advice: advice}
	t.cancel, t.done = cancel, make(chan struct{})
	answers := make(chan answer, 1)
	go func() { answers <- q.ask(ctx) }()
	go func() {
		defer close(t.done)
		defer cancel()
		select {
		case t.answer = <-answers:
		case <-ctx.Done():
			t.answer = q.fallback(context.Cause(ctx))
		}
	}()
	return t
}

// due returns the kind of computer that must decide, or Human.
func (m *Match) due() Kind { return m.players[m.Decider().First()].Kind }

// Think sets the deciding computer to work on another goroutine. It returns nil
// if a human must decide, or the game is over.
func (m *Match) Think() *Thought {
	if m.due() == Human {
		return nil
	}
	return m.think(m.inquire(m.due()), false, patience)
}

// Hint is [Match.Suggest] by the Normal opponent.
func (m *Match) Hint() *Thought { return m.Suggest(Normal) }

// Suggest asks what a computer would do in the deciding seat, seeing only what
// that seat sees. It returns nil if the game is over or the kind is no computer.
func (m *Match) Suggest(kind Kind) *Thought {
	if m.Over() || kind == Human || !kind.Valid() {
		return nil
	}
	return m.think(m.inquire(kind), true, patience)
}

// Cancel stops work that is no longer wanted. It may be called on nil, and at any time.
func (t *Thought) Cancel() {
	if t != nil {
		t.cancel()
	}
}

// Done is closed when the work is over.
func (t *Thought) Done() <-chan struct{} { return t.done }

// Ready reports whether the work is over.
func (t *Thought) Ready() bool { return closed(t.done) }

func closed(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	default:
		return false
	}
}

// Action returns the action chosen.
func (t *Thought) Action() string { <-t.done; return t.choice.Action }

// Reason says why, in the game's words. It may give away the seat's secrets.
func (t *Thought) Reason() string { <-t.done; return t.choice.Reason }

// Err returns how the opponent failed, if it did. Action is then a fallback.
func (t *Thought) Err() error { <-t.done; return t.err }

// Stale reports whether its match has changed, or something has been said, since it began. It does not wait.
func (t *Thought) Stale() bool {
	return t.revision != t.match.revision || t.heard != len(t.match.ledger.Entries)
}

// Game returns the game that it is about. It does not wait.
func (t *Thought) Game() Game { return t.match.game }

// Play makes a thought's action, a hint's included. It does nothing if the
// thought is Stale, or was cut short by Cancel. An opponent's
// failure only goes to the log file; an error means that the rules took no action at all.
func (m *Match) Play(t *Thought) error {
	if t == nil || t.match != m || t.Stale() || errors.Is(t.Err(), context.Canceled) {
		return nil
	}
	return m.follow(t.answer, t.advice)
}

// Step lets the computers talk, and the deciding one think, on this goroutine, and plays its action.
// If the opponent fails, it plays the fallback and returns the failure.
func (m *Match) Step() error {
	if m.due() == Human {
		return errors.New("no computer is to decide")
	}
	unsaid := m.converse(context.Background())
	a := m.inquire(m.due()).ask(context.Background())
	if err := m.follow(a, false); err != nil {
		return err
	}
	return errors.Join(unsaid, a.err)
}

func (m *Match) follow(a answer, byHand bool) error {
	if a.err != nil && m.library != nil {
		m.library.Logf("%s, seed %d, action %d: %v", m.title, m.seed, m.Actions()+1, a.err)
	}
	seat, seasons := m.Decider(), len(m.history.seasons)
	if err := m.play(a.choice.Action, byHand); err != nil {
		return errors.Join(a.err, fmt.Errorf("the rules refuse %q: %w", a.choice.Action, err))
	}
	m.minds[seat.First()] = a.next
	if byHand || m.Over() || len(m.history.seasons) > seasons {
		m.autosave()
	}
	return nil
}
