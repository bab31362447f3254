package domination

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"triumph/game/internal/domination/rules"
	"triumph/game/internal/match"
)

type state struct{ s rules.State }

func decider(s *rules.State) match.Seat {
	for _, seat := range s.Mode.Seats {
		if seat.Has(s.Actor) {
			return SeatOf(seat)
		}
	}
	return match.Public
}

func (st *state) Decider() match.Seat { return decider(&st.s) }

func (st *state) Apply(action string) ([]match.Event, bool, error) {
	a, err := parse(action)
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
	v.v, v.seat = st.s.View(PowersOf(seat)), seat
	return v
}

func (st *state) Standings([]match.Event) []match.Standing {
	standings := make([]match.Standing, rules.Powers)
	for p := range rules.Nobody {
		standings[p] = match.Standing{
			Production: st.s.OnBoard(p, rules.Army) + st.s.OnBoard(p, rules.Fleet), VP: st.s.Score(p).Total(),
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
