package cataclysm

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/match"
)

type state struct{ s rules.State }

func (st *state) Decider() match.Seat { return SeatOf(st.s.Decider()) }

// parse reads an action, or refuses it.
func parse(s *rules.State, text string) (rules.Action, error) {
	a, err := s.Parse(text)
	if err != nil {
		r := rules.Malformed
		return a, &match.Refusal{Code: r.Code(), Rule: r.Rule(), Text: "Cannot read that: " + err.Error() + ".", Cause: err}
	}
	return a, nil
}

// refuse turns the rules' refusal into the match's.
func refuse(s *rules.State, a rules.Action, r rules.Refusal) error {
	return &match.Refusal{Code: r.Code(), Rule: r.Rule(), Text: words.New(s.Board).Refusal(s, a, r)}
}

func (st *state) Apply(action string) ([]match.Event, bool, error) {
	a, err := parse(&st.s, action)
	if err != nil {
		return nil, false, err
	}
	var log rules.Log
	year := st.s.Year
	undoable, r := st.s.Apply(a, &log)
	if r != rules.Allowed {
		return nil, false, refuse(&st.s, a, r)
	}
	return wrapEvents(log, year), undoable, nil
}

func (st *state) View(seat match.Seat) match.View { return st.ViewInto(seat, nil) }

func (st *state) ViewInto(seat match.Seat, spare match.View) match.View {
	v, reusable := spare.(*view)
	if !reusable {
		v = new(view)
	}
	v.s, v.seat = st.s, seat
	v.s.Reseed(0) // the dice and draws to come are the only secret (1.4)
	return v
}

func (st *state) Standings([]match.Event) []match.Standing {
	standings := make([]match.Standing, len(rules.Ideologies))
	for i, ideology := range rules.Ideologies {
		standings[i].VP = st.s.Score(ideology)
		for p := range (ideology.Powers() & st.s.Active()).All() {
			standings[i].Production += st.s.Income(p)
		}
	}
	return standings
}

func (st *state) Clone() match.State      { return &state{st.s} }
func (st *state) Reseed(seed uint64)      { st.s.Reseed(seed) }
func (st *state) Validate() error         { return st.s.Validate() }
func (st *state) Record() ([]byte, error) { return json.Marshal(st.s.Record()) }

func (st *state) Hash() string {
	record, _ := st.Record() // a record is plain data, which always encodes
	sum := sha256.Sum256(record)
	return hex.EncodeToString(sum[:8])
}
