package game

import (
	"errors"

	"triumph/game/internal/blocks"
	"triumph/game/internal/match"
	"triumph/rules"
	"triumph/rules/board"
)

// Match is one game in play. It is for one goroutine; what it returns may be
// shared with others, and must not be modified.
type Match match.Match

func (m *Match) inner() *match.Match { return (*match.Match)(m) }

func boardOf(g match.Game) *board.Board { return g.(*blocks.Game).Board() }

// Board returns the board that the match is played on.
func (m *Match) Board() *board.Board { return boardOf(m.inner().Game()) }

// Title returns the scenario's name, like "Europe 1936".
func (m *Match) Title() string { return m.inner().Title() }

// Seats lists the seats in the order of their factions.
func (m *Match) Seats() []rules.Seat {
	var seats []rules.Seat
	for _, seat := range m.inner().Seats() {
		seats = append(seats, rules.Seat(seat))
	}
	return seats
}

// Player returns who sits in a seat.
func (m *Match) Player(seat rules.Seat) Player { return playerOf(m.inner().Player(match.Seat(seat))) }

// SetPlayer gives a seat to somebody else. It ignores a seat that the match lacks.
func (m *Match) SetPlayer(seat rules.Seat, p Player) {
	player := m.inner().Player(match.Seat(seat))
	player.Kind, player.Name = match.Kind(p.Kind), p.Name
	m.inner().SetPlayer(match.Seat(seat), player)
}

// deciding returns the deciding seat's view.
func (m *Match) deciding() *rules.View { return blocks.Unwrap(m.inner().View(m.inner().Decider())) }

// Pending returns the decision that the match waits for; zero once it is over.
func (m *Match) Pending() rules.Decision { return m.deciding().Pending() }

// Over reports whether the game has ended.
func (m *Match) Over() bool { return m.inner().Over() }

// Revision returns a number that changes whenever the match does.
func (m *Match) Revision() int { return m.inner().Revision() }

// View returns what a seat may know now. [rules.Referee] sees no more than
// [rules.Public] until the game is over, unless only computers play.
func (m *Match) View(seat rules.Seat) *rules.View {
	return blocks.Unwrap(m.inner().View(match.Seat(seat)))
}

// Events returns what a seat has seen happen, leaving out its first since events.
func (m *Match) Events(seat rules.Seat, since int) []rules.Event {
	return blocks.Events(m.inner().Events(match.Seat(seat), since))
}

// Apply plays an action for whichever seat must decide, so a lesson may script a
// computer's. If the rules refuse it, the error is a [rules.Refusal] and nothing changes.
func (m *Match) Apply(a rules.Action) error {
	if refusal := m.deciding().Check(a); !refusal.OK() {
		return refusal
	}
	return m.inner().Apply(a.Text(m.Board()))
}

// Year is the factions' standing as a year began; for the last year of a
// finished game, as it ended. Both tables are indexed by faction.
type Year struct {
	Year       int
	Production [board.MaxFactions + 1]int
	VP         [board.MaxFactions + 1]int // secret, and so 0, until the game is over
}

// Years returns the standing in each year so far.
func (m *Match) Years() []Year {
	var years []Year
	for _, y := range m.inner().Years() {
		year := Year{Year: y.Year}
		for f := range year.VP {
			year.Production[f], year.VP[f] = y.Sides[f].Production, y.Sides[f].VP
		}
		years = append(years, year)
	}
	return years
}

// Actions counts the decisions made so far.
func (m *Match) Actions() int { return m.inner().Actions() }

// Hash digests the true state. Equal games have equal hashes.
func (m *Match) Hash() string { return m.inner().Hash() }

// Validate tests the rules' invariants on the true state. At one decision in
// 200, and when it first meets a kind of decision, it also tests the lists of
// actions, saving and loading, and each seat's view.
func (m *Match) Validate() error { return m.inner().Validate() }

// CanUndo reports whether the last action was a human's, and led to no die,
// draw or reveal and to no other seat's decision.
func (m *Match) CanUndo() bool { return m.inner().CanUndo() }

// Undo takes back the last action.
func (m *Match) Undo() error { return m.inner().Undo() }

// CanTakeBack reports whether a lone human has a turn to take back.
func (m *Match) CanTakeBack() bool { return m.inner().CanTakeBack() }

// TakeBack returns to the start of a lone human's latest turn, past dice and
// the computer's play. It counts in [Match.TakeBacks] unless Undo could have done the same.
func (m *Match) TakeBack() error {
	if !m.CanTakeBack() {
		return errors.New("there is no turn to take back")
	}
	return m.inner().TakeBack()
}

// TakeBacks counts the turns taken back.
func (m *Match) TakeBacks() int { return m.inner().TakeBacks() }
