package ai

import (
	"context"
	"slices"

	"triumph/game/internal/cataclysm/rules"
)

// The search's size, which bounds its time without a clock.
const (
	breadth  = 5 // answers looked into
	playouts = 8 // of each that rolls dice
)

// search plays out each of the best few answers, with sampled dice and every seat's replies, and corrects its
// value by what it leads to: the attacks that it opens or leaves open, and the end of the game.
func (m *mind) search(ctx context.Context, choices []Choice, random rules.Random) (Choice, error) {
	slices.SortStableFunc(choices, func(a, b Choice) int { return b.value - a.value })
	if len(choices) == 1 || choices[0].value >= decisive || !m.searches() {
		return choices[0], nil
	}
	choices = choices[:min(len(choices), breadth)]
	plain, before := choices[0].Action, m.outlook()
	for i := range choices {
		if err := ctx.Err(); err != nil {
			return Choice{}, err
		}
		if c := &choices[i]; c.value > -point {
			c.value += m.sequel(c.Action, before, random) // the same dice for each, so that luck cancels out
		}
	}
	choice := best(choices)
	choice.foreseen = choice.Action != plain
	return choice, nil
}

func (m *mind) searches() bool {
	switch m.s.Pending().Step {
	case rules.Commanding, rules.Deploying, rules.Arriving, rules.Regrouping, rules.Retreating:
		return true
	case rules.Holding:
		return m.s.Drawn.Counter.IsFlag()
	}
	return false
}

// sequel returns how much an action changes the outlook, on average.
func (m *mind) sequel(a rules.Action, before int, random rules.Random) int {
	games, sum := 1, 0
	switch a.Verb {
	case rules.Attack, rules.Attempt:
		games = playouts
	case rules.Move, rules.Deploy:
	default:
		return 0
	}
	for range games {
		next := *m.s
		next.Reseed(random.Next())
		if a.Verb == rules.Move {
			next.Relocate(a.Unit, a.Area)
		} else {
			next.Rehearse(a, func(s *rules.State) rules.Action {
				return best(newMind(s, s.Pending().Power, Normal).weigh()).Action
			})
		}
		sum += m.at(&next).outlook() - before
	}
	return scale(sum/games, 70)
}

// outlook values the attacks that every power could make next, from where its armies stand.
func (m *mind) outlook() (value int) {
	s := m.s
	if s.Ending != rules.NotOver {
		expected := clamp(m.lead()*point*2/(m.turns+1), -15*point, 15*point)
		return 20*point*(2*oneIf(s.Winner() == m.p.Ideology())-1) - expected
	}
	for q := range s.Active().All() {
		value += m.prospects(q)
	}
	return value
}

// prospects values, for this mind, the best attacks that a power could make with the armies in place.
func (m *mind) prospects(q rules.Power) int {
	s, card := m.s, &m.s.Powers[q]
	armies := s.Occupied(rules.Only(q), rules.Land)
	readiness := min(20+20*int(card.Cup[rules.Offensive])+30*oneIf(card.Reserve == rules.Offensive), 80)
	if m.turns == 0 && s.Waiting(q, rules.Offensive) == 0 {
		readiness = 10
	}
	open := openCountries(s, q).Or(s.ControlledBy(card.Enemies))
	var surprise rules.AreaSet
	if q.Ideology() == rules.Fascism && card.Commitment.Mobilized() {
		surprise = s.ControlledBy(q.Opposing()).Minus(open)
	}
	var gains ranking
	sign := 2*oneIf(m.stake(q) > 0) - 1
	for a := range s.Board.ByLand.From(armies).And(open.Or(surprise)).Minus(s.Board.Remote).All() {
		with := m.arsenalBeside(q, a)
		gain := scale(sign*m.transfer(a, q), m.chance(&with, a))
		if surprise.Has(a) {
			gain /= 3
		}
		gains.add(gain)
	}
	return scale(sign*gains.sum(30+10*s.Level(q).Actions), readiness)
}

// arsenalBeside counts an alliance's armies that are next to an area.
func (m *mind) arsenalBeside(q rules.Power, a rules.Area) (with arsenal) {
	s, friends := m.s, m.s.Friends(q)
	for from := range s.Board.ByLand[a].And(s.Occupied(friends, rules.Land)).All() {
		for u := range s.At(from) {
			if piece := s.Units[u]; piece.Type == rules.Army {
				with.armies, with.tanks = with.armies+1, with.tanks+oneIf(piece.Upgraded)
			}
		}
	}
	return with
}
