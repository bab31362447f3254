package cataclysm

import (
	"fmt"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/match"
)

type view struct {
	s    rules.State
	seat match.Seat
}

// Unwrap returns a view of this game in the engine's own terms: the state, without the chance to come.
// It must not be modified.
func Unwrap(v match.View) *rules.State { return &v.(*view).s }

func (v *view) Seat() match.Seat { return v.seat }

// turnName is like "1939-40".
func turnName(year int) string { return fmt.Sprintf("%d-%02d", year, (year+1)%100) }

func (v *view) deciding() bool { return v.seat&SeatOf(v.s.Decider()) != 0 }

func (v *view) Status() match.Status {
	s, mode := &v.s, &info().Modes[0]
	t := s.Pending()
	status := match.Status{
		Mode: mode.Key, Seats: mode.Seats, Date: match.Date{Year: s.Year, Phase: s.Phase.String(), Text: turnName(s.Year)},
	}
	if t.Step == rules.Over {
		result := &status.Result
		result.Victory, result.Winners = s.Ending.String(), SeatOf(s.Winner())
		result.Title, result.Lines, result.Rule = words.New(s.Board).Result(s)
		return status
	}
	opens := t.Step == rules.Interrupting || t.Step == rules.Holding && !s.Drawn.Played
	status.Turn = match.Turn{Mover: SideOf(s.Barred), Opens: opens && v.deciding()}
	status.Pending = match.Decision{
		Seat: SeatOf(s.Decider()), Side: SideOf(s.Decider()), Kind: t.Step.String(), Rule: t.Step.Rule(),
	}
	return status
}

func (v *view) Prompt() match.Line {
	return match.Line{Text: words.New(v.s.Board).Prompt(&v.s), Rule: v.s.Pending().Step.Rule()}
}

func (v *view) Legal() []string {
	if !v.deciding() {
		return nil
	}
	var texts []string
	for _, a := range v.s.Legal(nil) {
		texts = append(texts, v.s.Format(a))
	}
	return texts
}

// Open is Legal, since nobody needs a curtain.
func (v *view) Open() []string { return v.Legal() }

func (v *view) Check(action string) (string, error) {
	a, err := parse(&v.s, action)
	if err != nil {
		return "", err
	}
	if r := v.s.Check(a); r != rules.Allowed {
		return "", refuse(&v.s, a, r)
	}
	return v.s.Format(a), nil
}

func (v *view) Control(side match.Side) []string {
	if int(side) > len(rules.Ideologies) {
		return nil
	}
	return v.areaKeys(v.s.ControlledBy(rules.Ideology(side).Powers()))
}

func (v *view) areaKeys(areas rules.AreaSet) []string {
	keys := []string{}
	for a := range areas.All() {
		keys = append(keys, v.s.Board.Areas[a].ID)
	}
	return keys
}

// Describe gives the state's record, and what follows from it.
func (v *view) Describe() any {
	type standing struct {
		VP            int      `json:"vp"`
		Effectiveness int      `json:"effectiveness"`
		Control       []string `json:"control"`
		Interests     []string `json:"interests"`
		Supplied      []string `json:"supplied"`
		Units         []string `json:"units"`
	}
	s, standings := &v.s, map[string]standing{}
	for p := range rules.Everyone.All() {
		units := []string{}
		for u := range s.UnitsOf(p) {
			units = append(units, s.UnitID(u))
		}
		standings[p.String()] = standing{
			s.Points(p), s.Effectiveness(p), v.areaKeys(s.Controlled(p)), v.areaKeys(s.Interests(p)),
			v.areaKeys(s.Supply(p)), units,
		}
	}
	described := s.Record()
	described["standings"] = standings
	return described
}
