// Package seat is what every game's table has round it: the curtain and the
// public replay, the pace of the computers, undo, hints, a guide's notes, the
// prompt, the log and the game's menu. It knows no game.
//
// A table stays the screen, and lays itself out. Its Build calls [Seat.Update]
// first, and then gives rectangles to [Seat.BuildPrompt], [Seat.BuildDock],
// [Seat.BuildHeadline] and, while [Seat.CurtainDown], [Seat.BuildCurtain].
package seat

import (
	"slices"

	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// Seat is the place of those at the screen, in one match.
type Seat struct {
	// Folded says that the dock is put away, so the table should give it no room.
	Folded bool

	match   Match
	table   Table
	options Options
	b       *kit.Builder // of the latest build

	view     match.View
	revision int // of view
	memories map[match.Seat]*memory

	curtain    curtain
	pace       pace
	clicks     []int // how many actions each Undo takes back, the latest last
	guide      Guide
	note       Note
	hint       hint
	refusal    refusal
	dialog     func()
	dock       dock
	menu       gameMenu
	promptLine promptLine
	headlines  headlines
	chatter    chatter
}

// memory is what is kept for one seat. Nothing in it is shown to another.
type memory struct {
	known  int // events, as of the revision on show
	caught int // the events that came before the seat last acted or put the news away
	log    logBook
}

// New returns the seat for a table, which is first shown something by Update.
func New(m Match, t Table, o Options) *Seat {
	s := &Seat{match: m, table: t, options: o, memories: map[match.Seat]*memory{}}
	s.dock.Seat, s.menu.Seat, s.promptLine.Seat = s, s, s
	s.dock.log.scroll.Follow, s.dock.log.brief = true, true
	for _, seat := range append(m.Seats(), match.Public) {
		s.memories[seat] = &memory{known: len(m.Events(seat, 0))}
		s.memories[seat].caught = s.caughtUpTo(seat)
	}
	s.curtain.markPublic(m)
	s.curtain.openHands = m.Game().Info().NoSecrets
	s.chatter = chatter{Seat: s, told: len(m.Ledger().Entries), read: len(m.Ledger().Entries)}
	return s
}

// Update moves the game on as far as it goes without a person. It begins every build.
func (s *Seat) Update(b *kit.Builder) {
	s.b = b
	s.fitDock()
	s.proceed()
	s.readHint()
	b.Key("?", s.options.Keys)
	b.Key("Ctrl+S", s.options.SaveAs)
	b.Later(func() {
		s.buildHalos()
		if s.dialog != nil {
			b.Later(s.dialog) // so that it comes after whatever the table leaves until later
		}
	})
}

// View returns the view on show.
func (s *Seat) View() match.View { return s.view }

// Events returns all that the seat on show has seen happen.
func (s *Seat) Events() []match.Event { return s.match.Events(s.view.Seat(), 0) }

func (s *Seat) pending() match.Decision { return s.match.Status().Pending }

// Human reports whether a person plays a seat.
func (s *Seat) Human(seat match.Seat) bool {
	return seat != match.Public && s.match.Player(seat).Kind == match.Human
}

// Humans lists the seats that people play.
func (s *Seat) Humans() []match.Seat {
	return slices.DeleteFunc(s.match.Seats(), func(seat match.Seat) bool { return !s.Human(seat) })
}

// HotSeat reports whether several people share the screen and keep secrets from each other.
func (s *Seat) HotSeat() bool { return len(s.Humans()) > 1 && !s.curtain.openHands }

// Deciding reports whether the seat on show has the decision.
func (s *Seat) Deciding() bool {
	return s.view.Seat() != match.Public && s.view.Seat() == s.pending().Seat && !s.Visiting()
}

// Pupil names the person whose secrets are on show, for keeping track of what
// each has been taught. It is empty for somebody who plays alone with no name.
func (s *Seat) Pupil() string {
	seat := s.view.Seat()
	if name := s.match.Player(seat).Name; name != "" || len(s.Humans()) < 2 {
		return name
	}
	return s.match.Game().Info().SeatName(seat)
}

func (s *Seat) sideName(seat match.Seat) string {
	if s.options.Name != nil {
		return s.options.Name(seat)
	}
	return s.match.Game().Info().SeatName(seat)
}

// Name names a seat's player, as a sentence would: "Anna (the West)".
func (s *Seat) Name(seat match.Seat) string {
	if player := s.match.Player(seat).Name; player != "" {
		return render.Heading.Shorten(player, 140) + " (" + s.sideName(seat) + ")"
	}
	return s.sideName(seat)
}

// refresh brings the table up to date. Showing it one view may make it ask for another.
func (s *Seat) refresh() {
	for s.show(Showing{}) {
	}
}

// show gives the table the view that may show now, and reports whether that was a new one.
func (s *Seat) show(to Showing) bool {
	if s.revision != s.match.Revision() {
		s.noteSecrets()
	}
	seat, last := s.viewer(), s.view
	if last != nil && last.Seat() == seat && s.revision == s.match.Revision() {
		return false
	}
	s.view, s.revision = s.match.View(seat), s.match.Revision()
	events, known := s.Events(), s.memories[seat].known
	to.View, to.Before, to.Fresh = s.view, last, events[min(known, len(events)):]
	to.Undone = s.remember() || to.Undone
	s.chatter.rewind(len(s.match.Ledger().Entries))
	if last == nil || to.Undone || last.Seat() != seat && !s.curtain.openHands {
		s.cut(&to)
	}
	if s.curtain.trusted == match.Public || to.Undone && len(s.match.Events(match.Public, 0)) <= s.curtain.watched {
		s.curtain.markPublic(s.match)
	}
	s.refusal, s.pace.arrived = refusal{}, false
	s.PutHintAway()
	clear(s.dock.scrolls)
	s.table.Show(to)
	return true
}

// remember brings every seat's memory up to date, and reports whether the game has gone backwards.
func (s *Seat) remember() (undone bool) {
	for seat, m := range s.memories {
		n := len(s.match.Events(seat, 0))
		if n < m.known {
			m.log.rewind(n)
			undone = true
		}
		m.known, m.caught = n, min(m.caught, n)
	}
	return undone
}

// cut starts afresh: nothing that the last viewer was shown may outlast them. If
// that viewer's turn was private, everybody is now shown what was public of it.
func (s *Seat) cut(to *Showing) {
	c, last := &s.curtain, to.Before
	to.Cut, to.Before, to.Fresh = true, to.View, nil
	if last != nil && !to.Undone && c.trusted == match.Public {
		to.Before, to.Fresh = c.public, s.match.Events(match.Public, c.watched)
		to.Replay = len(to.Fresh) > 0
	}
	c.gathering, s.dialog, s.headlines = false, nil, headlines{}
	if last != nil && last.Seat() != to.View.Seat() {
		s.dock.log.search = kit.Entry{}
		s.b.CloseMenu()
		s.b.Blur()
	}
}

func call(do func()) {
	if do != nil {
		do()
	}
}
