package match

import (
	"slices"

	"triumph/game/internal/save"
	"triumph/game/internal/talk"
)

// Match is one game in play. It is for one goroutine; what it returns may be
// shared with others, and must not be modified.
type Match struct {
	identity
	moment
	undo  []moment // before each action that can still be undone
	turns []turnStart

	ledger    talk.Ledger
	heard     [MaxSides + 1]heard // by a seat's first side
	epoch     int                 // counts the times that the match has gone back, or changed players
	names     *talk.Names
	attitudes map[regard]attitude

	revision int
	views    map[Seat]View
	status   *Status
	feeds    map[Seat]*feed
	audited  map[string]bool // the kinds of decision that Validate has tested in depth

	library *Library
	saver   *save.Autosaver
	origin  save.Lineage // the autosaves that it was opened from
	saved   int          // the revision last handed to the saver
}

// identity is what going back leaves alone.
type identity struct {
	game            Game
	title, scenario string
	seed            uint64
	seats           []Seat
	players         [MaxSides + 1]Player // by a seat's first side
	takeBacks       int
	talking         bool
}

// moment is all that going back restores. Play replaces the state and only
// lengthens the history, so a copy costs little and stays true.
type moment struct {
	state   State
	minds   [MaxSides + 1]mind // by a seat's first side
	history history
}

// feed is the events that one seat has seen, out of the first few of the game.
type feed struct {
	seen []Event
	read int
}

func (m *Match) changed() {
	m.revision++
	m.status = nil
	clear(m.views)
	clear(m.attitudes)
}

// Game returns the game that is being played.
func (m *Match) Game() Game { return m.game }

// Info is the game's.
func (m *Match) Info() *Info { return m.game.Info() }

// Title returns the scenario's name, like "Europe 1936".
func (m *Match) Title() string { return m.title }

// Seats lists the seats in the order of their first sides.
func (m *Match) Seats() []Seat { return slices.Clone(m.seats) }

// SeatOf returns the seat that runs a side, or Public if none does.
func (m *Match) SeatOf(side Side) Seat {
	for _, seat := range m.seats {
		if seat.Plays(side) {
			return seat
		}
	}
	return Public
}

// Humans lists the seats that people play.
func (m *Match) Humans() []Seat {
	return slices.DeleteFunc(m.Seats(), func(s Seat) bool { return m.Player(s).Kind != Human })
}

// Player returns who sits in a seat.
func (m *Match) Player(seat Seat) Player { return m.players[m.SeatOf(seat.First()).First()] }

// SetPlayer gives a seat to somebody else. It ignores a seat or a player that the match cannot have.
func (m *Match) SetPlayer(seat Seat, p Player) {
	p, err := m.Info().ResolvePlayer(p)
	if err != nil || !slices.Contains(m.seats, seat) || p == m.Player(seat) {
		return
	}
	if p.Kind != m.Player(seat).Kind {
		m.minds[seat.First()] = mind{}
		m.undo, m.turns = nil, nil
		m.forgetHeard()
	}
	m.players[seat.First()] = p
	m.changed()
	m.autosave()
}

// Status returns where the game stands, as everybody sees it.
func (m *Match) Status() Status {
	if m.status == nil {
		m.status = new(m.View(Public).Status())
	}
	return *m.status
}

// Pending returns the decision that the match waits for; zero once it is over.
func (m *Match) Pending() Decision { return m.Status().Pending }

// Decider returns the seat that must decide, or Public once the game is over.
func (m *Match) Decider() Seat { return m.state.Decider() }

// Over reports whether the game has ended.
func (m *Match) Over() bool { return m.Decider() == Public }

// Revision returns a number that changes whenever the match does.
func (m *Match) Revision() int { return m.revision }

// admit turns a request for anything but one seat's secrets into one for the
// public view, unless the game is over or only computers play.
func (m *Match) admit(seat Seat) Seat {
	if seat == Public || slices.Contains(m.seats, seat) || m.Over() || len(m.Humans()) == 0 {
		return seat & m.Info().All()
	}
	return Public
}

// View returns what a seat may know now. [Referee] sees no more than
// [Public] until the game is over, unless only computers play.
func (m *Match) View(seat Seat) View {
	seat = m.admit(seat)
	if m.views == nil {
		m.views = map[Seat]View{}
	}
	if m.views[seat] == nil {
		m.views[seat] = m.state.View(seat)
	}
	return m.views[seat]
}

// Events returns what a seat has seen happen, leaving out its first since events.
func (m *Match) Events(seat Seat, since int) []Event {
	seat = m.admit(seat)
	if m.feeds == nil {
		m.feeds = map[Seat]*feed{}
	}
	if m.feeds[seat] == nil {
		m.feeds[seat] = &feed{}
	}
	f, all := m.feeds[seat], m.history.events
	f.seen, f.read = appendSeen(f.seen, all[f.read:], seat), len(all)
	return slices.Clip(f.seen[min(max(since, 0), len(f.seen)):])
}

func appendSeen(seen, events []Event, seat Seat) []Event {
	for _, e := range events {
		if e, ok := e.SeenBy(seat); ok {
			seen = append(seen, e)
		}
	}
	return seen
}

// Apply plays an action for whichever seat must decide, so a lesson may script a
// computer's. If the rules refuse it, the error is a [*Refusal] and nothing changes.
func (m *Match) Apply(action string) error {
	action, err := m.View(m.Decider()).Check(action)
	if err != nil {
		return err
	}
	if err := m.play(action, true); err != nil {
		return err
	}
	m.autosave()
	return nil
}

// play applies an action; only one made by hand can be undone. It works on a
// copy, so that a panic leaves a match that can still be saved.
func (m *Match) play(action string, byHand bool) error {
	next := m.state.Clone()
	events, undoable, err := next.Apply(action)
	if err != nil {
		return err
	}
	mover, broken := m.Decider(), m.WouldBreak(action)
	m.remember(byHand && undoable)
	m.state = next
	m.history.add(action, next, events)
	m.changed()
	m.settle(mover, broken)
	return nil
}

// Years returns the standing in each year so far. Victory points are 0 until the game is over.
func (m *Match) Years() []Year {
	var years []Year
	for _, y := range m.history.years {
		if n := len(years); n > 0 && years[n-1].Year == y.Year {
			years = years[:n-1]
		}
		for i := range y.Sides {
			if !m.Over() {
				y.Sides[i].VP = 0
			}
		}
		years = append(years, y)
	}
	return years
}

// Actions counts the decisions made so far.
func (m *Match) Actions() int { return len(m.history.actions) }

// Hash digests the true state. Equal games have equal hashes.
func (m *Match) Hash() string { return m.state.Hash() }
