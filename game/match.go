package game

import (
	"fmt"
	"maps"
	"slices"

	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/save"
	"triumph/rules"
	"triumph/rules/board"
)

// Match is one game in play. It is for one goroutine; what it returns may be
// shared with others, and must not be modified.
type Match struct {
	title     string
	setup     Setup
	takeBacks int

	moment
	undo  []moment // before each action that can still be undone
	turns []turnStart

	revision int
	views    map[rules.Seat]*rules.View
	feeds    map[rules.Seat]*feed
	audited  board.Set[rules.DecisionKind] // the kinds that Validate has tested in depth

	library *Library
	saver   *save.Autosaver
	origin  save.Lineage // the autosaves that it was opened from
	saved   int          // the revision last handed to the saver
}

// moment is all that going back restores. Its history only ever grows, so a
// copy costs no more than the state.
type moment struct {
	state   rules.State
	plans   [board.MaxFactions + 1]ai.Plan // by a seat's first faction
	history save.History
}

// feed is the events that one seat has seen, out of the first few of the game.
type feed struct {
	seen []rules.Event
	read int
}

// New starts a match.
func New(setup Setup) (*Match, error) {
	var log rules.Events
	state, title, err := setup.start(Europe(), &log)
	if err != nil {
		return nil, err
	}
	m := &Match{title: title, setup: setup}
	m.state = state
	m.history.Begin(&state, log.List)
	m.changed()
	if err := m.seat(setup.Players); err != nil {
		return nil, err
	}
	return m, nil
}

// seat completes the set-up from the state, and gives every seat its player.
func (m *Match) seat(players map[board.FactionID]Player) error {
	options := m.View(rules.Public).Options()
	m.setup.Position, m.setup.TwoPlayer, m.setup.Variants = nil, options.TwoPlayer, options.Variants
	m.setup.Players = map[board.FactionID]Player{}
	for _, f := range m.Board().Factions() {
		p := players[leader(m.state.SeatOf(f.ID))]
		if p.Kind > Hard {
			return fmt.Errorf("%s has no valid kind of player", f.Name)
		}
		m.setup.Players[f.ID] = p
	}
	return nil
}

// leader is the faction under which a seat's player and plan are kept.
func leader(seat rules.Seat) board.FactionID { return seat.Factions().First() }

func (m *Match) changed() {
	m.revision++
	clear(m.views)
}

// Board returns the board that the match is played on.
func (m *Match) Board() *board.Board { return m.state.Board() }

// Title returns the scenario's name, like "Europe 1936".
func (m *Match) Title() string { return m.title }

// Setup returns how the match began, with its present players. Position is nil.
func (m *Match) Setup() Setup {
	s := m.setup
	s.Players = maps.Clone(s.Players)
	return s
}

// Seats lists the seats in the order of their factions.
func (m *Match) Seats() []rules.Seat {
	var seats []rules.Seat
	for _, f := range m.Board().Factions() {
		if seat := m.state.SeatOf(f.ID); leader(seat) == f.ID {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (m *Match) humans() []rules.Seat {
	return slices.DeleteFunc(m.Seats(), func(s rules.Seat) bool { return m.Player(s).Kind != Human })
}

// Player returns who sits in a seat.
func (m *Match) Player(seat rules.Seat) Player { return m.setup.Players[leader(seat)] }

// SetPlayer gives a seat to somebody else. It ignores a seat that the match lacks.
func (m *Match) SetPlayer(seat rules.Seat, p Player) {
	if !slices.Contains(m.Seats(), seat) || p.Kind > Hard || p == m.Player(seat) {
		return
	}
	if p.Kind != m.Player(seat).Kind {
		m.plans[leader(seat)] = ai.Plan{}
		m.undo, m.turns = nil, nil
	}
	for f := range seat.Factions().All() {
		m.setup.Players[f] = p
	}
	m.changed()
	m.autosave()
}

// Pending returns the decision that the match waits for; zero once it is over.
func (m *Match) Pending() rules.Decision { return m.state.Pending() }

// Over reports whether the game has ended.
func (m *Match) Over() bool { return m.state.Result().Victory != 0 }

// Revision returns a number that changes whenever the match does.
func (m *Match) Revision() int { return m.revision }

// admit turns a request for several seats' secrets into one for the public
// view, unless the game is over or only computers play.
func (m *Match) admit(seat rules.Seat) rules.Seat {
	if seat == m.state.SeatOf(leader(seat)) || m.Over() || len(m.humans()) == 0 {
		return seat & rules.Referee
	}
	return rules.Public
}

// View returns what a seat may know now. [rules.Referee] sees no more than
// [rules.Public] until the game is over, unless only computers play.
func (m *Match) View(seat rules.Seat) *rules.View {
	seat = m.admit(seat)
	if m.views == nil {
		m.views = map[rules.Seat]*rules.View{}
	}
	if m.views[seat] == nil {
		m.views[seat] = new(m.state.View(seat))
	}
	return m.views[seat]
}

// Events returns what a seat has seen happen, leaving out its first since events.
func (m *Match) Events(seat rules.Seat, since int) []rules.Event {
	seat = m.admit(seat)
	if m.feeds == nil {
		m.feeds = map[rules.Seat]*feed{}
	}
	if m.feeds[seat] == nil {
		m.feeds[seat] = &feed{}
	}
	f, all := m.feeds[seat], m.history.Events
	f.seen, f.read = appendSeen(f.seen, all[f.read:], seat), len(all)
	return slices.Clip(f.seen[min(max(since, 0), len(f.seen)):])
}

func appendSeen(seen, events []rules.Event, seat rules.Seat) []rules.Event {
	for _, e := range events {
		if e, ok := e.SeenBy(seat); ok {
			seen = append(seen, e)
		}
	}
	return seen
}

// Apply plays an action for whichever seat must decide, so a lesson may script a
// computer's. If the rules refuse it, the error is a [rules.Refusal] and nothing changes.
func (m *Match) Apply(a rules.Action) error {
	if err := m.play(a, true); err != nil {
		return err
	}
	m.autosave()
	return nil
}

// play applies an action; only one made by hand can be undone. It works on a
// copy, so that a panic leaves a match that can still be saved.
func (m *Match) play(a rules.Action, byHand bool) error {
	var log rules.Events
	next := m.state
	if err := next.Apply(a, &log); err != nil {
		return err
	}
	m.remember(byHand && log.Undoable)
	m.state = next
	m.history.Add(a.Text(m.Board()), &m.state, log.List)
	m.changed()
	return nil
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
	for _, y := range m.history.Years {
		if n := len(years); n > 0 && years[n-1].Year == y.Year {
			years = years[:n-1]
		}
		if !m.Over() {
			clear(y.VP[:])
		}
		years = append(years, Year(y))
	}
	return years
}

// Actions counts the decisions made so far.
func (m *Match) Actions() int { return len(m.history.Actions) }

// Hash digests the true state. Equal games have equal hashes.
func (m *Match) Hash() string { return m.state.Hash() }
