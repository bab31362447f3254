package match

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"triumph/game/internal/talk"
)

// Arbiter is a [Game] that has table talk. It says what the words of a deal come to in its rules.
type Arbiter interface {
	// Names returns what messages may name in a game like this view's.
	Names(public View) *talk.Names
	// CheckMessage says why an offer or a warning makes no sense as the game stands.
	// To ask about one neutral alone, a sphere may name it twice.
	CheckMessage(public View, m talk.Message) error
	// Breaks reports whether an action breaks a deal in force of the deciding seat, whose view
	// this is. Since the answer is public, it must be true only of an action that everybody sees.
	Breaks(v View, action string, d *talk.Deal) bool
	// Done reports whether a side has done what an alliance or a withdrawal asks of it.
	Done(public View, d *talk.Deal, side string) bool
}

// SetTalk turns table talk on or off; it starts off. Deals already made are judged either way.
func (m *Match) SetTalk(on bool) { m.talking = on }

// Talks reports whether anything can be said: talk is on, the game has it, and it is not over.
func (m *Match) Talks() bool { return m.talking && m.arbiter() != nil && !m.Over() }

func (m *Match) arbiter() Arbiter {
	arbiter, _ := m.game.(Arbiter)
	return arbiter
}

// Ledger returns all that has been said, and what came of it.
func (m *Match) Ledger() talk.Ledger { return m.ledger }

// Names returns what messages may name, or nil if the game has no talk.
func (m *Match) Names() *talk.Names {
	if m.names == nil && m.arbiter() != nil {
		m.names = m.arbiter().Names(m.View(Public))
	}
	return m.names
}

// Speaker returns the key by which a seat talks.
func (m *Match) Speaker(seat Seat) string { return m.Info().Side(m.SeatOf(seat.First()).First()).Key }

// SeatNamed returns the seat of the side with a key, or Public.
func (m *Match) SeatNamed(key string) Seat {
	i := slices.IndexFunc(m.Info().Sides, func(side Item) bool { return side.Key == key })
	return m.SeatOf(Side(i + 1))
}

// Now returns the time, as deals reckon it.
func (m *Match) Now() talk.Time { return m.history.now }

// ParseMessage reads what a seat says. It need not be sayable.
func (m *Match) ParseMessage(from Seat, text string) (talk.Message, error) {
	if m.Names() == nil {
		return talk.Message{}, fmt.Errorf("%s has no table talk", m.Info().Name)
	}
	return talk.Parse(m.Names(), m.Speaker(from), text)
}

// CheckMessage returns a message as it would be noted, or why it cannot be said now.
func (m *Match) CheckMessage(said talk.Message) (talk.Message, error) {
	message, err := m.ParseMessage(m.SeatNamed(said.From), said.Text())
	switch {
	case err != nil:
		return message, err
	case m.Over():
		return message, errors.New("the game is over")
	case !m.talking:
		return message, errors.New("table talk is turned off")
	}
	message.Reason = strings.Join(strings.FieldsFunc(said.Reason, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
	for _, side := range []*string{&message.To, &message.Third} {
		if *side != "" && m.SeatNamed(*side) == Public {
			return message, fmt.Errorf("nobody plays %s", *side)
		}
		*side = m.Speaker(m.SeatNamed(*side))
	}
	if err := m.ledger.Check(message, m.Now()); err != nil || message.Kind == talk.Refuse {
		return message, err
	}
	terms := message
	if message.Kind == talk.Accept {
		offer, _ := m.ledger.Offer(message.To, message.From)
		terms = offer.Offer
	}
	return message, m.arbiter().CheckMessage(m.View(Public), terms)
}

// Say notes a message, from any seat and at any time. It is no decision, and leaves the
// revision alone, but a thought that began before it is no longer played.
func (m *Match) Say(message talk.Message) error {
	if err := m.say(message); err != nil {
		return err
	}
	m.autosave()
	return nil
}

func (m *Match) say(message talk.Message) error {
	message, err := m.CheckMessage(message)
	if err != nil {
		return err
	}
	m.note(talk.Entry{Said: &message})
	return nil
}

// note stamps an entry that is known to follow, and adds it to the ledger.
func (m *Match) note(e talk.Entry) {
	e.After, e.Time, e.When = m.Actions(), m.Now(), m.Status().Date.Text
	m.ledger, _ = m.ledger.With(e)
	m.saved = unsaved
	clear(m.attitudes)
}

// WouldBreak lists the deals that the deciding seat would break by an action, if that is legal.
func (m *Match) WouldBreak(action string) []talk.Deal {
	if len(m.ledger.Deals) == 0 {
		return nil
	}
	v := m.View(m.Decider())
	broken := m.brokenBy(v, action)
	if len(broken) > 0 {
		if _, err := v.Check(action); err != nil {
			return nil
		}
	}
	return broken
}

func (m *Match) brokenBy(v View, action string) []talk.Deal {
	return m.ledger.Where(func(d *talk.Deal) bool {
		return d.State == talk.InForce && d.Involves(m.Speaker(v.Seat())) && m.arbiter().Breaks(v, action, d)
	})
}

// settle ends the deals that a seat's action broke, and the offers and deals that have run their course.
func (m *Match) settle(mover Seat, broken []talk.Deal) {
	for _, d := range broken {
		m.note(talk.Entry{Deal: d.ID, End: talk.Broken, Breaker: m.Speaker(mover)})
	}
	for i := range m.ledger.Deals {
		d := &m.ledger.Deals[i]
		if d.State != talk.Open && d.State != talk.InForce {
			continue
		}
		if end, breaker := m.verdict(d); end != "" {
			m.note(talk.Entry{Deal: d.ID, End: end, Breaker: breaker})
		}
	}
}

// verdict says how an open offer or a deal in force has ended, if it has.
func (m *Match) verdict(d *talk.Deal) (end talk.State, breaker string) {
	late := m.Now().After(d.Last())
	switch {
	case d.State == talk.InForce && d.Offer.Kind.IsTask():
		return m.verdictOnTask(d, late)
	case d.State == talk.InForce && (late || m.Over()):
		return talk.Kept, ""
	case d.State == talk.Open && (late || m.Over() || d.Offer.Kind == talk.Truce && m.Now().Year >= d.Offer.Year):
		return talk.Ignored, ""
	}
	return "", ""
}

func (m *Match) verdictOnTask(d *talk.Deal, late bool) (end talk.State, breaker string) {
	failing := slices.DeleteFunc([]string{d.Offer.From, d.Offer.To}, func(side string) bool { return !m.owes(d, side) })
	switch {
	case len(failing) == 0:
		return talk.Kept, ""
	case late && len(failing) == 1:
		return talk.Broken, failing[0]
	case late || m.Over():
		return talk.Lapsed, ""
	}
	return "", ""
}

// ledgerAt returns the ledger as it stood before the next action after the first n.
func ledgerAt(l talk.Ledger, n int) talk.Ledger {
	later := slices.IndexFunc(l.Entries, func(e talk.Entry) bool { return e.After > n })
	if later >= 0 {
		l, _ = talk.Replay(l.Entries[:later]) // They followed once.
	}
	return l
}

// sayAgain repeats, after an undo, what was said since: that was heard, and cannot be unsaid.
func (m *Match) sayAgain(before talk.Ledger) {
	for _, e := range before.Entries[len(m.ledger.Entries):] {
		if e.Said != nil {
			m.note(talk.Entry{Said: e.Said})
		}
	}
}

// TalkCategory is the category of the log's lines of table talk.
const TalkCategory = "Talk"

// TalkLine tells an entry of the ledger. Its Index is not set.
func (m *Match) TalkLine(e talk.Entry) Line {
	line := Line{Text: m.Names().Line(m.ledger, e), When: e.When, Category: TalkCategory, Weight: Ordinary}
	switch {
	case e.Said != nil:
		line.Side = m.SeatNamed(e.Said.From).First()
	case e.End == talk.Broken:
		line.Side, line.Weight = m.SeatNamed(e.Breaker).First(), Headline
	case e.End == talk.Ignored:
		line.Weight = Detail
	}
	return line
}

// TalkLines tells the whole ledger. A line's Index is that of the last event that the seat had seen by then, or 0.
func (m *Match) TalkLines(seat Seat) []Line {
	var lines []Line
	seat = m.admit(seat)
	read, seen := 0, 0
	for _, e := range m.ledger.Entries {
		for ; read < m.history.ends[e.After]; read++ {
			if _, ok := m.history.events[read].SeenBy(seat); ok {
				seen++
			}
		}
		line := m.TalkLine(e)
		line.Index = max(seen-1, 0)
		lines = append(lines, line)
	}
	return lines
}

// Log tells all that a seat has seen and heard.
func (m *Match) Log(seat Seat) []Line {
	lines := append(m.game.Log(m.Events(seat, 0)), m.TalkLines(seat)...)
	slices.SortStableFunc(lines, func(a, b Line) int { return a.Index - b.Index })
	return lines
}

// TalkCounts sums up the ledger.
func (m *Match) TalkCounts() []Count {
	in := func(states ...talk.State) int {
		return len(m.ledger.Where(func(d *talk.Deal) bool { return slices.Contains(states, d.State) }))
	}
	return []Count{
		{"offers", "offers made", len(m.ledger.Deals)},
		{"deals", "deals made", in(talk.InForce, talk.Kept, talk.Broken, talk.Lapsed)},
		{"deals_kept", "deals kept", in(talk.Kept)},
		{"deals_broken", "deals broken", in(talk.Broken)},
	}
}

// readLedger checks and replays the entries of a save.
func (m *Match) readLedger(entries []talk.Entry) (err error) {
	after := 0
	for i := range entries {
		e := &entries[i]
		// As with events, what followed missing actions follows the last.
		after = min(max(e.After, after), m.Actions())
		if e.After = after; e.Said == nil {
			continue
		}
		message, err := m.ParseMessage(m.SeatNamed(e.Said.From), e.Said.Text())
		if err != nil {
			return fmt.Errorf("item %d: %w", i+1, err)
		}
		message.Reason = e.Said.Reason
		e.Said = &message
	}
	m.ledger, err = talk.Replay(entries)
	return err
}
