package blocks

import (
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/rules"
	"triumph/rules/board"
)

type state struct {
	log   rules.Events // kept only so that its room is used again
	rules rules.State
}

func (s *state) Decider() match.Seat { return match.Seat(s.rules.Pending().Seat) }

func (s *state) Apply(text string) ([]match.Event, bool, error) {
	a, err := parse(s.rules.Board(), text)
	if err != nil {
		return nil, false, err
	}
	s.log.List = s.log.List[:0]
	if s.rules.Apply(a, &s.log) != nil {
		return nil, false, refusal(Unwrap(s.View(s.Decider())), s.rules.Check(a))
	}
	return WrapEvents(s.rules.Board(), s.log.List), s.log.Undoable, nil
}

func parse(b *board.Board, text string) (rules.Action, error) {
	a, err := rules.ParseAction(b, text)
	if err != nil {
		code := rules.Malformed
		return a, &match.Refusal{Code: code.String(), Rule: b.Cite(code.Rule()), Text: err.Error(), Cause: err}
	}
	return a, nil
}

func refusal(v *rules.View, r rules.Refusal) error {
	s := words.Refusal(v, r)
	return &match.Refusal{Code: r.Code.String(), Rule: v.Board().Cite(r.Code.Rule()), Text: s.Text, Cause: r}
}

func (s *state) View(seat match.Seat) match.View { return s.ViewInto(seat, nil) }

func (s *state) ViewInto(seat match.Seat, spare match.View) match.View {
	v, ok := spare.(*view)
	if !ok {
		v = new(view)
	}
	s.rules.ViewInto(v.rules(), rules.Seat(seat))
	return v
}

// Standings leaves out the dividends just drawn, which came after the count (7.11).
func (s *state) Standings(fresh []match.Event) []match.Standing {
	v := s.rules.View(rules.Public)
	var standings []match.Standing
	for _, f := range v.Board().Factions() {
		standings = append(standings, match.Standing{
			Production: v.Faction(f.ID).Production, VP: s.rules.VictoryPoints(f.ID),
		})
	}
	for _, wrapped := range fresh {
		e := Event(wrapped)
		if e.Kind == rules.DividendDrawn && e.Date.Phase == rules.NewYearPhase && v.Result().Victory == 0 {
			standings[e.Faction-1].VP -= e.Value
		}
	}
	return standings
}

func (s *state) Clone() match.State      { return &state{rules: s.rules} }
func (s *state) Reseed(seed uint64)      { s.rules.Reseed(seed) }
func (s *state) Validate() error         { return s.rules.Validate() }
func (s *state) Record() ([]byte, error) { return s.rules.MarshalJSON() }
func (s *state) Hash() string            { return s.rules.Hash() }
