package domination

import (
	"strconv"

	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/match"
)

type view struct {
	v    rules.View
	seat match.Seat
}

// Unwrap returns a view of this game in the engine's own terms. It must not be modified.
func Unwrap(v match.View) *rules.View { return &v.(*view).v }

func (v *view) Seat() match.Seat { return v.seat }

// Phase names the part of the year that a step belongs to (4.0).
func Phase(step rules.Step) string {
	switch {
	case step == rules.Placing:
		return "set-up"
	case step < rules.Playing:
		return "strategic"
	case step < rules.Relocating:
		return "action"
	}
	return "administrative"
}

func (v *view) Status() match.Status {
	s := &v.v.State
	status := match.Status{
		Mode: s.Mode.ID, Seats: seatsOf(s.Mode),
		Date: match.Date{Year: s.Year, Phase: Phase(s.Step), Text: strconv.Itoa(s.Year)},
		Turn: match.Turn{Mover: SideOf(s.Turn.Power), Opens: v.v.Deciding() && s.Step == rules.Playing},
	}
	for i, on := range [...]bool{!s.Advanced, s.Arctic, s.FreeSetup} {
		if on {
			status.Variants = append(status.Variants, info().Variants[i].Key)
		}
	}
	if s.Step != rules.Over {
		status.Pending = match.Decision{
			Seat: decider(s), Side: SideOf(s.Actor), Kind: s.Step.String(), Rule: words.StepRule(s.Step),
		}
		return status
	}
	result := &status.Result
	result.Victory, result.Winners = s.Result.Victory.String(), SeatOf(s.Result.Winners())
	result.Title, result.Lines, result.Rule = words.New(s.Board).Result(s)
	return status
}

func (v *view) Prompt() match.Line {
	return match.Line{Text: words.New(v.v.Board).Prompt(&v.v), Rule: words.StepRule(v.v.Step)}
}

func (v *view) format(actions []rules.Action) []string {
	var texts []string
	for _, a := range actions {
		texts = append(texts, v.v.Board.Format(a))
	}
	return texts
}

// Legal leaves disbanding to Free, since it answers nothing.
func (v *view) Legal() []string {
	if !v.v.Deciding() {
		return nil
	}
	return v.format(v.v.Choices(nil))
}

func (v *view) Free() []string {
	if !v.v.Deciding() || !v.v.Step.InTurn() {
		return nil
	}
	return v.format(v.v.Disbandments(nil))
}

func (v *view) Open() []string {
	if !v.v.Public() {
		return nil
	}
	return append(v.Legal(), v.Free()...)
}

func (v *view) Check(action string) (string, error) {
	a, err := parse(action)
	if err != nil {
		return "", err
	}
	if r := v.v.Check(a); r != rules.Allowed {
		return "", refuse(&v.v.State, a, r)
	}
	return v.v.Board.Format(a), nil
}

func (v *view) Control(side match.Side) []string {
	if side == 0 || side > rules.Powers {
		return nil
	}
	return v.areaKeys(v.v.Control(rules.Power(side - 1)))
}

func (v *view) areaKeys(areas rules.AreaSet) []string {
	keys := []string{}
	for a := range areas.All() {
		keys = append(keys, v.v.Board.Areas[a].ID)
	}
	return keys
}

// Describe gives the view's record, and what follows from it.
func (v *view) Describe() any {
	s := &v.v.State
	described := struct {
		rules.Record
		VP         map[string]int      `json:"vp"`
		Thresholds map[string]int      `json:"thresholds"`
		Control    map[string][]string `json:"control"`
		Supplied   map[string][]string `json:"supplied"`
	}{s.Record(), map[string]int{}, map[string]int{}, map[string][]string{}, map[string][]string{}}
	for p := range rules.Nobody {
		id := s.Board.Nations[p].ID
		described.VP[id] = s.Score(p).Total()
		described.Control[id], described.Supplied[id] = v.areaKeys(s.Control(p)), v.areaKeys(s.Supplied(p))
		described.Thresholds[s.Board.Teams[p.Team()].ID] = s.Threshold(p.Team())
	}
	return described
}
