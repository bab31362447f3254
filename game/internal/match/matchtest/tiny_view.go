package matchtest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"triumph/game/internal/match"
)

type tinyView struct {
	s    tinyState // with other seats' secrets blanked
	seat match.Seat
}

func (v *tinyView) Seat() match.Seat { return v.seat }

func (v *tinyView) Status() match.Status {
	s := match.Status{
		Mode: v.s.mode().Key, Seats: v.s.mode().Seats, Turn: match.Turn{Mover: v.s.Mover},
		Date: match.Date{Year: v.s.year(), Phase: "bidding", Text: strconv.Itoa(v.s.year())},
	}
	if v.s.Calm {
		s.Variants = []string{"calm"}
	}
	if v.s.Mover != 0 {
		s.Pending = match.Decision{Seat: v.s.Decider(), Side: v.s.Mover, Kind: "bid", Rule: "1"}
		return s
	}
	best := 0
	for side := range tinyInfo.All().Sides() {
		if towns := len(v.Control(side)); towns > best {
			best, s.Result.Winners = towns, match.SeatOf(side)
		} else if towns == best {
			s.Result.Winners |= match.SeatOf(side)
		}
	}
	s.Result.Victory, s.Result.Title = "towns", "Victory for "+tinyInfo.SeatName(s.Result.Winners)
	s.Result.Lines = []string{"Nobody has more towns."}
	return s
}

func (v *tinyView) Prompt() match.Line {
	switch side := v.s.Mover; {
	case side == 0:
		return match.Line{Text: "The game is over."}
	case v.seat.Plays(side):
		return match.Line{
			Text: fmt.Sprintf("You have staked %d of %d coins.", v.s.Stake[side], v.s.Purse[side]), Rule: "1",
		}
	}
	return match.Line{Text: tinyInfo.Side(v.s.Mover).Name + " is bidding.", Rule: "1"}
}

func (v *tinyView) Legal() []string {
	if !v.seat.Plays(v.s.Mover) {
		return nil
	}
	return v.s.legal()
}

func (v *tinyView) Open() []string {
	return slices.DeleteFunc(v.Legal(), func(action string) bool { return action == stake })
}

func (v *tinyView) Check(action string) (string, error) {
	if !slices.Contains(v.Legal(), action) {
		return "", refuse(action)
	}
	return action, nil
}

func (v *tinyView) Control(side match.Side) []string {
	var towns []string
	for i, owner := range v.s.Towns {
		if owner == side {
			towns = append(towns, tinyTowns[i])
		}
	}
	return towns
}

func (v *tinyView) Describe() any {
	return map[string]any{
		"year": v.s.year(), "purses": v.s.Purse[1:], "stakes": v.s.Stake[1:], "seat": tinyInfo.Keys(v.seat),
	}
}

type tinyEvent struct {
	Kind string     `json:"kind"`
	Year int        `json:"year"`
	Side match.Side `json:"side,omitempty"`
	N    int        `json:"n,omitempty"`
}

func (e tinyEvent) text() string {
	name := tinyInfo.Side(e.Side).Name
	switch e.Kind {
	case "year":
		return "A year begins."
	case "drew":
		if e.N == 0 {
			return name + " draws a purse."
		}
		return fmt.Sprintf("%s draws a purse of %d.", name, e.N)
	case "staked":
		return fmt.Sprintf("%s stakes coin number %d.", name, e.N)
	case "finished":
		return name + " has bid."
	case "took":
		return fmt.Sprintf("%s takes the town with %d.", name, e.N)
	}
	return ""
}

func (e tinyEvent) SeenBy(seat match.Seat) (match.Event, bool) {
	if e.Kind == "drew" && !seat.Plays(e.Side) {
		e.N = 0
	}
	return e, e.Kind != "staked" || seat.Plays(e.Side)
}

func (e tinyEvent) Mark() match.Mark {
	return map[string]match.Mark{"year": match.YearMark, "finished": match.TurnMark}[e.Kind]
}

func (e tinyEvent) Words() []string { return []string{e.Kind, tinyInfo.Side(e.Side).Key} }

func (e tinyEvent) Record(match.Event) ([]byte, error) { return json.Marshal(e) }

func (e tinyEvent) Describe() any {
	return map[string]any{"kind": e.Kind, "rule": "1", "text": e.text()}
}
