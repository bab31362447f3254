package seat

import (
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
)

// Match is all that a [Seat] needs of its match, so that one on another computer could stand in.
type Match interface {
	Game() match.Game
	Seats() []match.Seat
	Player(match.Seat) match.Player
	SetPlayer(match.Seat, match.Player)
	Signed(text string) string

	Revision() int
	Status() match.Status
	View(match.Seat) match.View
	Events(seat match.Seat, since int) []match.Event
	SeenBefore(seat match.Seat, wanted func(match.Answer) bool) int

	Apply(action string) error
	CanUndo() bool
	Undo() error
	LastTurn() match.Seat
	TakeBack() error

	Think() *match.Thought
	Hint() *match.Thought
	PlanTurn() *match.TurnPlan
	Play(*match.Thought) error

	Talk
}

// Screen is a game's table, as the menus and the lessons know it.
type Screen interface {
	kit.Screen
	Seat() *Seat
}

// Table is what a [Seat] asks of a game's own screen. Embed [Still] for what the game does not need.
type Table interface {
	// Show hands over the view to draw, whenever that changes.
	Show(Showing)
	// Animate moves the acting out of events on, and reports whether any is left.
	Animate() bool
	// Watching reports whether what is being acted out is more than the echo of the player's own click.
	Watching() bool
	// Untold counts the latest events that the log must not yet give away.
	Untold() int
	// Arrive is called at each build in which all has been shown and a person must decide.
	Arrive()
	// Automatic plays something that a person need not be asked, and reports whether it did anything.
	Automatic() bool

	// InTheOpen reports whether everything about the pending decision is public.
	InTheOpen() bool
	// Away reports whether a person need not be at the screen for now, having left standing orders.
	Away(match.Seat) bool
	// Secrets names what a seat has just learnt and should see at once, like "the
	// cards that you bought". It is usually empty, and whether it is must be public.
	Secrets(seat match.Seat, fresh []match.Event) string

	// Label names an action of the view on show, as a button would.
	Label(action string) string
	// Look brings an area into view, given its key.
	Look(area string)
}

// Showing is what a table is to show. It holds only what the curtain allows.
type Showing struct {
	View match.View
	// Fresh is the events that have led to View, to be acted out. They end [Seat.Events].
	Fresh []match.Event
	// Cut says that View does not follow from the last. The table must drop all that
	// was selected or being acted out, and act Fresh out from Before.
	Cut    bool
	Before match.View
	// Replay says that Fresh is a private turn, now shown to everybody.
	Replay bool
	// Undone says that the game has gone backwards, and TakenBack that it went further than undo could.
	Undone, TakenBack bool
}

// Still is a [Table] that acts nothing out, has no standing orders and puts every decision behind the curtain.
type Still struct{}

// Animate implements [Table].
func (Still) Animate() bool { return false }

// Watching implements [Table].
func (Still) Watching() bool { return false }

// Untold implements [Table].
func (Still) Untold() int { return 0 }

// Arrive implements [Table].
func (Still) Arrive() {}

// Automatic implements [Table].
func (Still) Automatic() bool { return false }

// InTheOpen implements [Table].
func (Still) InTheOpen() bool { return false }

// Away implements [Table].
func (Still) Away(match.Seat) bool { return false }

// Secrets implements [Table].
func (Still) Secrets(match.Seat, []match.Event) string { return "" }

// Label implements [Table].
func (Still) Label(action string) string { return action }

// Look implements [Table].
func (Still) Look(string) {}

// Links leads from a table to the program's other screens. Any may be nil.
type Links struct {
	SaveAs, Load, Settings, Keys, Lessons, Leave func()
	// History is given the seat whose secrets are on show.
	History func(match.Seat)
	// RuleBook opens the full-page book at a rule.
	RuleBook func(id string)
	// Result is called when the game is over, and again whenever the player asks.
	Result func()
}

// Options fit a seat to its game. All may be left out.
type Options struct {
	Links
	// Name names a seat as a sentence would, like "the West".
	Name func(match.Seat) string
	// Log tells events in place of [match.Game.Log].
	Log func([]match.Event) []Line
	// Sequels lists the kinds of decision that follow from the news, and so leave it on show.
	Sequels []string
}
