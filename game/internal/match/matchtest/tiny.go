package matchtest

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"triumph/game/internal/match"
)

// Tiny is a whole game for four, small enough to read in a few minutes. It shows
// what the interfaces ask, and lets the shell be tested with no real game.
//
// Each year every side draws a secret purse of 1 to 6 coins. In turn each stakes
// some, one at a time and in secret. Then each adds a die to its stake, and the
// highest total, or the first of equals, takes that year's town. After three
// years, the sides with the most towns win.
type Tiny struct{}

const (
	tinySides     = 4
	tinyFirstYear = 1901
	stake, done   = "stake", "done"
)

var tinyTowns = [...]string{"ash", "birch", "cedar"}

var tinyInfo = &match.Info{
	Name: "Tiny",
	Sides: match.Items{
		{Key: "north", Name: "North"}, {Key: "east", Name: "East"}, {Key: "south", Name: "South"},
		{Key: "west", Name: "West"},
	},
	Scenarios: match.Items{{Key: "1901", Name: "Three towns", About: "Three years, and a town to win in each."}},
	Modes: []match.Mode{
		{Item: match.Item{Key: "four", Name: "Four players"}, Seats: []match.Seat{
			match.SeatOf(1), match.SeatOf(2), match.SeatOf(3), match.SeatOf(4),
		}},
		{Item: match.Item{Key: "teams", Name: "Two teams"},
			Seats: []match.Seat{match.SeatOf(1, 3), match.SeatOf(2, 4)}},
	},
	Variants:      match.Items{{Key: "calm", Name: "Calm", About: "No dice are rolled."}},
	Personalities: match.Items{{Key: "miser", Name: "Miser", About: "Stakes nothing."}},
	Victories:     []string{"towns"},
}

// Key is "tiny".
func (Tiny) Key() string { return "tiny" }

// Info says what a player can choose.
func (Tiny) Info() *match.Info { return tinyInfo }

// New deals the first purses.
func (Tiny) New(o match.Options) (match.Start, error) {
	s := &tinyState{Teams: o.Mode == "teams", Calm: len(o.Variants) > 0, Dice: o.Seed}
	return match.Start{State: s, Events: s.beginYear(), Title: "Tiny " + o.Scenario, Seed: o.Seed}, nil
}

// ReadState restores a state.
func (Tiny) ReadState(record []byte) (match.State, error) {
	s := &tinyState{}
	if err := json.Unmarshal(record, s); err != nil {
		return nil, err
	}
	return s, s.Validate()
}

// ReadEvent restores an event.
func (Tiny) ReadEvent(record []byte, _ match.Event) (match.Event, error) {
	var e tinyEvent
	if err := json.Unmarshal(record, &e); err != nil {
		return nil, err
	}
	if e.text() == "" || e.Side > tinySides {
		return nil, errors.New("there is no such event")
	}
	return e, nil
}

// Log gives each event a line.
func (Tiny) Log(events []match.Event) []match.Line {
	var lines []match.Line
	for i, e := range events {
		e := e.(tinyEvent)
		lines = append(lines, match.Line{
			Text: e.text(), Rule: "1", Index: i, When: strconv.Itoa(e.Year), Side: e.Side, Category: "Play",
			Weight: match.Ordinary,
		})
	}
	return lines
}

// Count counts the coins staked.
func (Tiny) Count(events []match.Event) []match.Count {
	coins := match.Count{Key: "coins", Name: "coins staked"}
	for _, e := range events {
		if e.(tinyEvent).Kind == "staked" {
			coins.N++
		}
	}
	return []match.Count{coins}
}

type tinyState struct {
	Teams, Calm  bool
	Round        int
	Mover        match.Side // 0 at the end
	Purse, Stake [tinySides + 1]int
	Towns        [len(tinyTowns)]match.Side
	Dice         uint64
}

func (s *tinyState) roll() int {
	s.Dice = rand.NewPCG(s.Dice, 1).Uint64()
	return 1 + int(s.Dice%6)
}

func (s *tinyState) event(kind string, side match.Side, n int) tinyEvent {
	return tinyEvent{Kind: kind, Year: s.year(), Side: side, N: n}
}

func (s *tinyState) year() int { return tinyFirstYear + s.Round }

func (s *tinyState) beginYear() []match.Event {
	events := []match.Event{s.event("year", 0, 0)}
	for side := range tinyInfo.All().Sides() {
		s.Purse[side], s.Stake[side] = s.roll(), 0
		events = append(events, s.event("drew", side, s.Purse[side]))
	}
	s.Mover = 1
	return events
}

func (s *tinyState) endYear() []match.Event {
	best, winner := -1, match.Side(0)
	for side := range tinyInfo.All().Sides() {
		total := s.Stake[side]
		if !s.Calm {
			total += s.roll()
		}
		if total > best {
			best, winner = total, side
		}
	}
	s.Towns[s.Round], s.Mover = winner, 0
	events := []match.Event{s.event("took", winner, best)}
	if s.Round == len(tinyTowns)-1 {
		return events
	}
	s.Round++
	return append(events, s.beginYear()...)
}

func (s *tinyState) mode() match.Mode {
	if s.Teams {
		return tinyInfo.Modes[1]
	}
	return tinyInfo.Modes[0]
}

func (s *tinyState) Decider() match.Seat {
	for _, seat := range s.mode().Seats {
		if seat.Plays(s.Mover) {
			return seat
		}
	}
	return match.Public
}

func (s *tinyState) legal() []string {
	switch {
	case s.Mover == 0:
		return nil
	case s.Stake[s.Mover] < s.Purse[s.Mover]:
		return []string{stake, done}
	}
	return []string{done}
}

func refuse(action string) error {
	return &match.Refusal{Code: "not-now", Rule: "1", Text: fmt.Sprintf("You cannot %.40q now.", action)}
}

func (s *tinyState) Apply(action string) ([]match.Event, bool, error) {
	if !slices.Contains(s.legal(), action) {
		return nil, false, refuse(action)
	}
	if action == stake {
		s.Stake[s.Mover]++
		return []match.Event{s.event("staked", s.Mover, s.Stake[s.Mover])}, true, nil
	}
	events := []match.Event{s.event("finished", s.Mover, 0)}
	if s.Mover++; s.Mover > tinySides {
		events = append(events, s.endYear()...)
	}
	return events, false, nil
}

func (s *tinyState) View(seat match.Seat) match.View {
	v := &tinyView{*s, seat}
	v.s.Dice = 0
	for side := range (tinyInfo.All() &^ seat).Sides() {
		v.s.Purse[side], v.s.Stake[side] = 0, 0
	}
	return v
}

func (s *tinyState) Standings([]match.Event) []match.Standing {
	standings := make([]match.Standing, tinySides)
	for _, side := range s.Towns {
		if side != 0 {
			standings[side-1].Production++
			standings[side-1].VP++
		}
	}
	return standings
}

func (s *tinyState) Validate() error {
	if s.Round < 0 || s.Round >= len(tinyTowns) || max(s.Mover, slices.Max(s.Towns[:])) > tinySides {
		return errors.New("the year or a side is out of range")
	}
	return nil
}

func (s *tinyState) Clone() match.State      { return new(*s) }
func (s *tinyState) Reseed(seed uint64)      { s.Dice = seed }
func (s *tinyState) Record() ([]byte, error) { return json.Marshal(s) }
func (s *tinyState) Hash() string            { return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, *s))) }

// ScrambleTiny is [Subject.Scramble] for [Tiny].
func ScrambleTiny(state match.State, seat match.Seat, rng *rand.Rand) (match.State, error) {
	s := *state.(*tinyState)
	s.Dice = rng.Uint64()
	for side := range (tinyInfo.All() &^ seat).Sides() {
		s.Purse[side] = 1 + rng.IntN(6)
		s.Stake[side] = rng.IntN(s.Purse[side])
	}
	return &s, nil
}

type tinyOpponent struct {
	match.Recipe `json:"-"`
	Choices      uint64
}

// Opponent makes a computer that tosses a coin, at any level.
func (Tiny) Opponent(r match.Recipe) (match.Opponent, error) {
	o := tinyOpponent{Recipe: r}
	_ = json.Unmarshal(r.Plan, &o) // A plan that cannot be read is made afresh.
	return o, nil
}

func (o tinyOpponent) Choose(ctx context.Context, q match.Question) (match.Choice, match.Opponent, error) {
	legal := q.View.Legal()
	o.Choices++
	if o.Personality == "miser" {
		return match.Choice{Action: done, Reason: "Coins are for keeping."}, o, ctx.Err()
	}
	action := legal[rand.New(rand.NewPCG(o.Seed, o.Choices)).IntN(len(legal))]
	return match.Choice{Action: action, Reason: "A coin said so."}, o, ctx.Err()
}

func (o tinyOpponent) Plan() []byte { return fmt.Appendf(nil, `{"Choices":%d}`, o.Choices) }
