package match

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"triumph/game/internal/talk"
)

// mostUnprompted is how many offers and warnings a computer may make in a year, whatever it wants.
const mostUnprompted = 3

// Talker is an [Opponent] that talks. Neither method changes it: all that it
// need remember is in the ledger. One that is no Talker refuses every offer.
type Talker interface {
	// Talk returns what it says now, each with a reason that all will hear. It is asked as each year
	// and season begins, and when something is said to it or a deal of its own ends, whoever is to
	// decide. It may be asked twice at one point. An offer to it that it does not answer is refused.
	Talk(context.Context, Question) ([]talk.Message, error)
	// Attitude says how it regards a side. It is called while drawing, and must be quick.
	Attitude(q Question, to string) talk.Attitude
}

// heard is how far a computer had followed the talk when it was last asked to speak.
type heard struct {
	time    talk.Time
	entries int
}

// forgetHeard drops the speeches under way, and has every computer asked afresh.
func (m *Match) forgetHeard() {
	m.epoch++
	clear(m.heard[:])
}

// dueToSpeak returns a computer that has had no chance to speak since it had cause to, or Public.
func (m *Match) dueToSpeak() Seat {
	if !m.Talks() {
		return Public
	}
	for _, seat := range m.seats {
		last := m.heard[seat.First()]
		if m.players[seat.First()].Kind == Human {
			continue
		}
		concerns := func(e talk.Entry) bool {
			if e.Said != nil {
				return e.Said.To == m.Speaker(seat)
			}
			return m.ledger.Deals[e.Deal-1].Involves(m.Speaker(seat))
		}
		if last.time != m.Now() || slices.ContainsFunc(m.ledger.Entries[last.entries:], concerns) {
			return seat
		}
	}
	return Public
}

// Speech is a computer's work on what to say. Messages and Err wait until it is over.
type Speech struct {
	match  *Match
	seat   Seat
	heard  heard
	epoch  int
	cancel context.CancelFunc
	done   chan struct{}

	messages []talk.Message
	err      error
}

// speech returns a speech, and the work that fills it in, which may run on any goroutine.
func (m *Match) speech(ctx context.Context, seat Seat, level Kind) (*Speech, func()) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	s := &Speech{
		match: m, seat: seat, heard: heard{m.Now(), len(m.ledger.Entries)}, epoch: m.epoch,
		cancel: cancel, done: make(chan struct{}),
	}
	n, err := m.mindFor(seat, level)
	q, speaker := m.question(m.View(seat)), m.Speaker(seat)
	return s, func() {
		defer close(s.done)
		defer cancel()
		if s.err = err; err == nil {
			s.messages, s.err = speak(ctx, n.opponent, q)
		}
		s.messages = answerAll(s.messages, speaker, q.Talk)
	}
}

func speak(ctx context.Context, o Opponent, q Question) (messages []talk.Message, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	if talker, ok := o.(Talker); ok {
		return talker.Talk(ctx, q)
	}
	return nil, nil
}

// answerAll signs a computer's messages, and adds a refusal of each offer that they leave open.
func answerAll(messages []talk.Message, speaker string, l talk.Ledger) []talk.Message {
	messages = slices.Clone(messages)
	for _, d := range l.OffersTo(speaker) {
		if !slices.ContainsFunc(messages,
			func(m talk.Message) bool { return m.Kind.IsAnswer() && m.To == d.Offer.From }) {
			messages = append(messages, talk.Message{Kind: talk.Refuse, To: d.Offer.From, Reason: "We make no deals."})
		}
	}
	for i := range messages {
		messages[i].From = speaker
	}
	return messages
}

// Ponder sets the next computer that may have something to say to work on
// another goroutine. It returns nil if there is none. Let every computer speak
// before one decides, and a seed repeats its game.
func (m *Match) Ponder() *Speech {
	seat := m.dueToSpeak()
	if seat == Public {
		return nil
	}
	s, work := m.speech(context.Background(), seat, m.Player(seat).Kind)
	go work()
	return s
}

// Cancel stops work that is no longer wanted. It may be called on nil, and at any time.
func (s *Speech) Cancel() {
	if s != nil {
		s.cancel()
	}
}

// Done is closed when the work is over.
func (s *Speech) Done() <-chan struct{} { return s.done }

// Ready reports whether the work is over.
func (s *Speech) Ready() bool { return closed(s.done) }

// Speak says what a computer has pondered, unless more has been said or taken back meanwhile.
// An opponent's failure only goes to the log file.
func (m *Match) Speak(s *Speech) {
	if err := m.deliver(s); err != nil && m.library != nil {
		m.library.Logf("%s, seed %d, action %d: %v", m.title, m.seed, m.Actions()+1, err)
	}
	if len(m.ledger.Entries) > s.heard.entries {
		m.autosave()
	}
}

func (m *Match) deliver(s *Speech) error {
	<-s.done
	if s.match != m || s.epoch != m.epoch || s.heard.entries != len(m.ledger.Entries) ||
		errors.Is(s.err, context.Canceled) {
		return nil
	}
	m.sayAll(s.messages)
	m.heard[s.seat.First()] = heard{s.heard.time, len(m.ledger.Entries)}
	if s.err != nil {
		return fmt.Errorf("the %s opponent of %s failed to talk: %w", m.Player(s.seat).Kind, m.Speaker(s.seat), s.err)
	}
	return nil
}

// sayAll says what it can of a computer's messages. Play may have overtaken some.
func (m *Match) sayAll(messages []talk.Message) {
	for _, message := range messages {
		if !message.Kind.IsAnswer() && m.ledger.SaidIn(m.Now().Year, message.From) >= mostUnprompted {
			continue
		}
		if m.say(message) != nil && message.Kind.IsAnswer() {
			message.Kind, message.Reason = talk.Refuse, "That no longer fits how things stand."
			_ = m.say(message) // The offer itself may be gone.
		}
	}
}

// converse lets every computer have its say, on this goroutine.
func (m *Match) converse(ctx context.Context) error {
	for seat := m.dueToSpeak(); seat != Public; seat = m.dueToSpeak() {
		s, work := m.speech(ctx, seat, m.Player(seat).Kind)
		work()
		if err := errors.Join(m.deliver(s), ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

// SuggestTalk returns what a computer would say now in a seat. All of it can be said, in order.
func (m *Match) SuggestTalk(ctx context.Context, seat Seat, level Kind) ([]talk.Message, error) {
	if !m.Talks() {
		return nil, nil
	}
	s, work := m.speech(ctx, seat, level)
	work()
	trial := &Match{identity: m.identity, moment: m.moment, ledger: m.ledger}
	trial.sayAll(s.messages)
	var messages []talk.Message
	for _, e := range trial.ledger.Entries[len(m.ledger.Entries):] {
		messages = append(messages, *e.Said)
	}
	return messages, s.err
}

// Attitude returns how a computer of some level in one seat regards another seat, if it says.
func (m *Match) Attitude(of Seat, level Kind, to Seat) (a talk.Attitude, ok bool) {
	if !m.Talks() || level == Human || of == to {
		return a, false
	}
	key := regard{of, to, level}
	if known, asked := m.attitudes[key]; asked {
		return known.Attitude, known.told
	}
	if m.attitudes == nil {
		m.attitudes = map[regard]attitude{}
	}
	defer func() {
		if p := recover(); p != nil && m.library != nil {
			m.library.Logf("the attitude of %s: panic: %v\n%s", m.Speaker(of), p, debug.Stack())
		}
		m.attitudes[key] = attitude{a, ok}
	}()
	n, _ := m.mindFor(of, level) // Its next decision reports a failure.
	if talker, talks := n.opponent.(Talker); talks {
		return talker.Attitude(m.question(m.View(of)), m.Speaker(to)), true
	}
	return a, false
}

type regard struct {
	of, to Seat
	level  Kind
}

type attitude struct {
	talk.Attitude
	told bool
}
