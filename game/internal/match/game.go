// Package match plays any game that has its interfaces: seats, undo, the
// timeline, thinking and the library of saves. It keeps the true state to
// itself, and hands out only what a seat may see. It knows no game.
package match

import (
	"context"

	"triumph/game/internal/talk"
)

// Game is a set of rules, with its words and its opponents. It is safe for several goroutines.
type Game interface {
	// Key names the game in flags and saves. It alone must not load the game's data.
	Key() string
	// Info returns the same value each time, which must not be modified.
	Info() *Info
	// New is given a scenario, and a mode and variants that Info lists. The mode may be empty.
	New(Options) (Start, error)
	// ReadState is the reverse of [State.Record]. It refuses whatever Validate would.
	ReadState(record []byte) (State, error)
	// ReadEvent is the reverse of [Event.Record].
	ReadEvent(record []byte, before Event) (Event, error)
	// Log tells events, which are already as their reader may see them.
	Log([]Event) []Line
	// Count sums up a whole game's events. It gives the same counts, in the same order, for any.
	Count([]Event) []Count
	// Opponent makes a computer player. It makes a plan that it cannot read afresh.
	Opponent(Recipe) (Opponent, error)
}

// Options choose a new game.
type Options struct {
	Scenario string // one that Info lists, or if the game takes them the path of a file
	Mode     string
	Variants []string
	Seed     uint64 // 0 keeps a scenario's own
	// Position is a start in the game's own terms, for lessons and tests. Scenario is then its title.
	Position any
}

// Start is a game as it begins.
type Start struct {
	State  State
	Events []Event
	Title  string // like "Europe 1936"
	Seed   uint64 // the one in use
}

// State is a whole game at one decision, secrets included. Only this package holds one.
type State interface {
	// Decider returns the seat that must decide, or Public once the game is over. It is cheap.
	Decider() Seat
	// Apply plays an action in place. If it fails, with a [*Refusal], nothing changes.
	// An action is undoable if it led to no die, draw or reveal, and to no other seat's decision.
	Apply(action string) (events []Event, undoable bool, err error)
	// View returns what a seat may know, which later play does not change.
	View(Seat) View
	// Standings returns each side's, in order, given the events that have just led here.
	Standings(fresh []Event) []Standing
	Clone() State
	// Reseed replaces all chance to come.
	Reseed(seed uint64)
	// Validate tests the rules' invariants.
	Validate() error
	// Record returns the state as one line of JSON.
	Record() ([]byte, error)
	// Hash is equal for equal games.
	Hash() string
}

// ViewReuser is a [State] whose views are large. [Run] uses it, to allocate none.
type ViewReuser interface {
	// ViewInto is View, and may overwrite spare, which is nil or an earlier result.
	ViewInto(seat Seat, spare View) View
}

// Auditor is a [State] with checks of its own that are too slow to make after every action.
type Auditor interface {
	Audit(seed uint64) error
}

// View is all that one seat may know. It is safe for several goroutines.
type View interface {
	Seat() Seat
	Status() Status
	// Prompt says what is asked of this seat, or who is being waited for.
	Prompt() Line
	// Legal lists answers to the decision, if it is this seat's. There is at least one.
	Legal() []string
	// Open lists the actions that may be played without lifting the curtain.
	Open() []string
	// Check returns an action as Legal would write it, or the [*Refusal] that Apply would give.
	Check(action string) (string, error)
	// Control returns the keys of the areas that a side holds, for the load screen's map.
	Control(Side) []string
	// Describe returns the protocol's "view".
	Describe() any
}

// FreeLister is a [View] of a game with actions that leave the decision unanswered.
type FreeLister interface {
	Free() []string
}

// Event is one thing that happened. It never changes.
type Event interface {
	// SeenBy returns the event less what the seat may not know, or false if it may know nothing.
	SeenBy(Seat) (Event, bool)
	Mark() Mark
	// Words returns what lessons match: the event's kind, and then the keys of what it names.
	Words() []string
	// Record returns one line of JSON: an object that has no key "after". It may
	// leave out what it shares with the event before, which is nil for the first.
	Record(before Event) ([]byte, error)
	// Describe returns the event for the protocol: an object with at least "kind", "rule" and "text".
	Describe() any
}

// Mark is what an event begins. Each implies those before it.
type Mark uint8

// The timeline stops at turns and years. The state is saved at each season, and the standings each year.
const (
	NoMark Mark = iota
	TurnMark
	SeasonMark
	YearMark
)

// Opponent is a computer player. It is a value: choosing leaves it as it was, so
// that undo can keep the earlier one.
type Opponent interface {
	// Choose answers the view's decision, and returns the opponent to ask next time.
	// It gives up, with the context's error, soon after that is cancelled.
	Choose(context.Context, Question) (c Choice, next Opponent, err error)
	// Plan returns what it has in mind as JSON, or nil.
	Plan() []byte
}

// Recipe says which opponent to make.
type Recipe struct {
	Level       Kind
	Personality string // one that Info lists; empty leaves it to the seed
	Seed        uint64
	Plan        []byte // from [Opponent.Plan], perhaps of another level or an older version; or nil
}

// Question is all that an opponent is given.
type Question struct {
	View View // not to be kept once Choose returns
	Talk talk.Ledger
}

// Choice is an opponent's answer.
type Choice struct {
	Action string // as [View.Check] would write it
	Reason string // a sentence or two, which may tell the seat's secrets
}
