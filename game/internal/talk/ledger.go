package talk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"
)

const (
	// MostInYear is how many messages, answers apart, a side may say in a year.
	MostInYear  = 30
	sphereYears = 2
)

// Time is a point in a game's calendar.
type Time struct {
	Year   int `json:"year"`
	Season int `json:"season,omitempty"` // how many of the year's seasons have begun
}

// After reports whether t is later than u.
func (t Time) After(u Time) bool { return cmp.Or(t.Year-u.Year, t.Season-u.Season) > 0 }

// Plus returns the same season some years on.
func (t Time) Plus(years int) Time { return Time{t.Year + years, t.Season} }

// State is how a deal stands.
type State string

// An offer is Open until it is answered, replaced or a year old. An accepted one is InForce until it ends.
const (
	Open    State = "open"
	Refused State = "refused"
	Ignored State = "ignored" // it was never answered
	InForce State = "in-force"
	Kept    State = "kept"
	Broken  State = "broken"
	Lapsed  State = "lapsed" // neither kept nor broken: both failed, or the game ended first
)

// Deal is an offer, and what has come of it.
type Deal struct {
	ID      int // counting from 1, in the order offered
	Offer   Message
	State   State
	Offered Time
	Made    Time   // when it was accepted, if it was
	When    string // likewise, as the log heads it
	Ended   Time   // when it took a state other than Open and InForce
	Breaker string // the side that broke it
}

// Involves reports whether a side is one of the two.
func (d *Deal) Involves(side string) bool { return d.Offer.From == side || d.Offer.To == side }

// Partner returns the other of the two sides.
func (d *Deal) Partner(side string) string {
	if side == d.Offer.From {
		return d.Offer.To
	}
	return d.Offer.From
}

// Spares returns the neutral that a side has promised to leave alone, if any.
func (d *Deal) Spares(side string) string {
	if side == d.Offer.From {
		return d.Offer.Yours
	}
	return d.Offer.Mine
}

// Last returns the last time at which an open offer can be answered, or a deal in force still holds.
func (d *Deal) Last() Time {
	const yearsEnd = 99
	switch {
	case d.State == Open:
		return d.Offered.Plus(1)
	case d.Offer.Kind == Truce:
		return Time{d.Offer.Year - 1, yearsEnd}
	case d.Offer.Kind == Sphere:
		return d.Made.Plus(sphereYears)
	}
	return d.Made.Plus(1)
}

// Entry is one line of the ledger: a message, or else the end of an offer or a deal.
type Entry struct {
	After int `json:"after"` // how many actions had been played
	Time
	When string `json:"when"` // the date, as the log heads it

	Said    *Message `json:"said,omitempty"`
	Deal    int      `json:"deal,omitempty"` // the ID of the deal that it opens, answers or ends
	End     State    `json:"end,omitempty"`
	Breaker string   `json:"breaker,omitempty"`
}

// Ledger is all that has been said, and what came of it. It is a value: its
// methods leave it as it is, and its lists must not be modified. The zero value is silence.
type Ledger struct {
	Entries []Entry
	Deals   []Deal // every offer ever made, by ID-1
}

// Replay returns the ledger of some entries, leaving out and reporting those that do not follow.
func Replay(entries []Entry) (Ledger, error) {
	var (
		l     Ledger
		first error
	)
	for i, e := range entries {
		if err := l.add(e); err != nil && first == nil {
			first = fmt.Errorf("item %d: %w", i+1, err)
		}
	}
	return l, first
}

// With returns the ledger with one more entry, whose Deal it fills in for a message.
func (l Ledger) With(e Entry) (Ledger, error) {
	next := Ledger{slices.Clip(l.Entries), slices.Clone(l.Deals)}
	if err := next.add(e); err != nil {
		return l, err
	}
	return next, nil
}

func (l *Ledger) add(e Entry) (err error) {
	if e.Said != nil {
		e.End, e.Breaker = "", ""
		e.Deal, err = l.say(*e.Said, e.Time, e.When)
	} else {
		err = l.end(e)
	}
	if err == nil {
		l.Entries = append(l.Entries, e)
	}
	return err
}

func (l *Ledger) say(m Message, now Time, when string) (deal int, err error) {
	if err := l.Check(m, now); err != nil {
		return 0, err
	}
	switch {
	case m.Kind.IsOffer():
		if old, ok := l.Offer(m.From, m.To); ok {
			l.Deals[old.ID-1].State, l.Deals[old.ID-1].Ended = Ignored, now
		}
		l.Deals = append(l.Deals, Deal{ID: len(l.Deals) + 1, Offer: m, State: Open, Offered: now})
		return len(l.Deals), nil
	case m.Kind.IsAnswer():
		d, _ := l.Offer(m.To, m.From)
		if m.Kind == Accept {
			d.State, d.Made, d.When = InForce, now, when
		} else {
			d.State, d.Ended = Refused, now
		}
		l.Deals[d.ID-1] = d
		return d.ID, nil
	}
	return 0, nil
}

func (l *Ledger) end(e Entry) error {
	if e.Deal < 1 || e.Deal > len(l.Deals) {
		return fmt.Errorf("there is no deal %d", e.Deal)
	}
	d := &l.Deals[e.Deal-1]
	ends := map[State][]State{Open: {Ignored}, InForce: {Kept, Broken, Lapsed}}[d.State]
	if !slices.Contains(ends, e.End) || (e.End == Broken) != d.Involves(e.Breaker) {
		return fmt.Errorf("deal %d is %s, and cannot end so", d.ID, d.State)
	}
	d.State, d.Ended, d.Breaker = e.End, e.Time, e.Breaker
	return nil
}

// Check says why a message cannot be said now, in any game.
func (l Ledger) Check(m Message, now Time) error {
	switch {
	case m.From == m.To:
		return errors.New("a side cannot talk to itself")
	case m.Third == m.From || m.Third == m.To:
		return errors.New("it must name a third side")
	case utf8.RuneCountInString(m.Reason) > MaxReason:
		return fmt.Errorf("the reason is over the limit of %d characters", MaxReason)
	case m.Kind.IsAnswer():
		return l.checkAnswer(m, now)
	case l.SaidIn(now.Year, m.From) >= MostInYear:
		return fmt.Errorf("a side may say %d things in a year, besides its answers", MostInYear)
	}
	return l.checkTerms(m, now)
}

func (l Ledger) checkAnswer(m Message, now Time) error {
	d, ok := l.Offer(m.To, m.From)
	if !ok {
		return fmt.Errorf("there is no open offer from %s", m.To)
	}
	if m.Kind == Refuse {
		return nil
	}
	return l.checkTerms(d.Offer, now)
}

func (l Ledger) checkTerms(m Message, now Time) error {
	switch {
	case m.Kind == Truce && m.Year <= now.Year:
		return fmt.Errorf("a truce must last until %d or later", now.Year+1)
	case m.Kind == Sphere && m.Mine == m.Yours:
		return errors.New("each side must have a different neutral")
	}
	// Otherwise one promise could be made, and kept, many times over.
	for _, d := range l.Between(m.From, m.To) {
		if d.covers(m) {
			return errors.New("a deal in force already covers that")
		}
	}
	return nil
}

func (d *Deal) covers(m Message) bool {
	o := d.Offer
	switch {
	case o.Kind != m.Kind:
		return false
	case m.Kind == Truce:
		return o.Year >= m.Year
	case m.Kind == Sphere:
		return d.Spares(m.From) == m.Yours && d.Spares(m.To) == m.Mine
	case m.Kind == Withdraw:
		return o.To == m.To && o.Area == m.Area
	}
	return o.Third == m.Third
}

// Where lists the deals that pass a test, oldest first.
func (l Ledger) Where(keep func(*Deal) bool) []Deal {
	var deals []Deal
	for i := range l.Deals {
		if keep(&l.Deals[i]) {
			deals = append(deals, l.Deals[i])
		}
	}
	return deals
}

// Offer returns the open offer from one side to another. There is at most one: a new one replaces it.
func (l Ledger) Offer(from, to string) (Deal, bool) {
	for _, d := range slices.Backward(l.Deals) {
		if d.Offer.From == from && d.Offer.To == to {
			return d, d.State == Open
		}
	}
	return Deal{}, false
}

// OffersTo lists the offers that wait for a side's answer.
func (l Ledger) OffersTo(side string) []Deal {
	return l.Where(func(d *Deal) bool { return d.State == Open && d.Offer.To == side })
}

// Binding lists a side's deals in force.
func (l Ledger) Binding(side string) []Deal {
	return l.Where(func(d *Deal) bool { return d.State == InForce && d.Involves(side) })
}

// Between lists two sides' deals in force.
func (l Ledger) Between(a, b string) []Deal {
	return l.Where(func(d *Deal) bool { return d.State == InForce && d.Involves(a) && d.Partner(a) == b })
}

// Record counts the deals of a side that were kept, and those that it broke.
func (l Ledger) Record(side string) (kept, broken int) {
	return len(l.Where(func(d *Deal) bool { return d.State == Kept && d.Involves(side) })),
		len(l.Where(func(d *Deal) bool { return d.Breaker == side }))
}

// SaidIn counts what a side has said in a year, answers apart.
func (l Ledger) SaidIn(year int, side string) int {
	n := 0
	for _, e := range slices.Backward(l.Entries) {
		if e.Year < year {
			break
		}
		if e.Year == year && e.Said != nil && e.Said.From == side && !e.Said.Kind.IsAnswer() {
			n++
		}
	}
	return n
}

// Mood is how a computer regards another side.
type Mood int8

// The moods, coldest first.
const (
	Hostile Mood = iota - 2
	Wary
	Civil
	Cordial
	Friendly
)

// String returns the mood's word.
func (m Mood) String() string {
	return [...]string{"hostile", "wary", "civil", "cordial", "friendly"}[min(max(m, Hostile), Friendly)-Hostile]
}

// Attitude is a mood and why. Everybody may read it.
type Attitude struct {
	Mood    Mood
	Reasons []string // a short sentence each
}
