package ai

import "triumph/game/internal/domination/rules"

// answer takes any decision but the choice of a card for a turn.
func (p *player) answer(s *rules.State, width int) line {
	j := p.judgeOf(s, s.Actor.Team())
	switch s.Step {
	case rules.Operating, rules.Supplying, rules.Striking:
		return p.spend(s, &j, width)
	}
	var room [64]rules.Action
	best, bestValue := done, -1<<30
	for _, a := range s.Choices(room[:0]) {
		if value := p.blur(j.choice(s, a)); value > bestValue {
			best, bestValue = a, value
		}
	}
	return lineOf(best)
}

// spend plans the rest of the card in play.
func (p *player) spend(s *rules.State, j *judge, width int) line {
	p.plan(s, j, width)
	budget, spare := mostCost, 0
	if s.Step == rules.Operating {
		budget, spare = int(s.Turn.Points), j.savedPoint(s)
	}
	n, _ := p.planner.best(budget, spare, 0)
	if n.line.length == 0 && s.Check(done) != rules.Allowed {
		return lineOf(p.promising(s)[0])
	}
	return n.line.with(done)
}

// choice values one answer to a small decision, against the others.
func (j *judge) choice(s *rules.State, a rules.Action) int {
	me := s.Actor
	held := s.Hand(me).Held.Cards
	switch {
	case a.Verb == rules.Done:
		return 0
	case s.Step == rules.Drafting:
		return j.pick(s, a.Card)
	case s.Step == rules.Decoding, s.Step == rules.Reserving:
		return j.adds(s, me, held, a.Card)
	case s.Step == rules.Swapping:
		// The card drawn may be of its own colour, or of use for a technology.
		return j.operation*(2*usualOps+1)/2 - j.adds(s, me, held, a.Card)
	case s.Step == rules.Trimming, s.Step == rules.Halving:
		return -j.adds(s, me, held, a.Card)
	case s.Step == rules.Exchanging:
		return j.card(s, me.Mate(), a.Card) - j.adds(s, me, held, a.Card) + j.operation/2
	case a.Verb == rules.Replace:
		return j.operation * (len(s.Board.SoloCards[a.Card].Orders[rules.Axis]) - 2)
	case s.Step == rules.Sabotaging:
		return j.card(s, s.Hand(me).Memory.Victim, a.Card) - j.operation*(2*usualOps+1)/2
	case s.Step == rules.Studying:
		return j.tech(s, me, s.Board.Cards[a.Card].Tech)
	case a.Verb == rules.Spy:
		return j.point + s.Score(a.Target).Total()
	case a.Verb == rules.Radar:
		return j.point
	case a.Verb == rules.Bombard:
		return j.point + j.bombing(s, a.To)
	}
	return j.placing(s, a)
}

// adds values a card beside the others of a hand.
func (j *judge) adds(s *rules.State, p rules.Power, hand rules.CardSet, c rules.Card) int {
	return j.hand(s, p, hand.With(c)) - j.hand(s, p, hand.Without(c))
}

// pick values a card of the draft, less a share of the best that it leaves to the next player, an opponent.
func (j *judge) pick(s *rules.State, c rules.Card) int {
	hand := s.Hand(s.Actor)
	value := j.adds(s, s.Actor, hand.Held.Cards|hand.Picked.Cards, c)
	if s.PassOn <= 1 {
		return value
	}
	next, left := s.Neighbour(s.Actor, 1), 0
	for other := range hand.Pack.Cards.Without(c).All() {
		left = max(left, j.adds(s, next, s.Hands[next].Held.Cards, other))
	}
	return value - left*j.denial/100
}

// bombing prefers the area whose loss leaves its nation the fewest places to build.
func (j *judge) bombing(s *rules.State, a rules.Area) int {
	facts := &s.Board.Areas[a]
	if facts.Home == rules.NoNation {
		return 0
	}
	nation := &s.Board.Nations[facts.Home]
	working := nation.Homes & s.Board.Buildings &^ s.Damaged
	return j.point*(nation.Units[rules.Army]+nation.Units[rules.Fleet])/max(working.Len(), 1) + facts.Stars
}

// placing values where a unit starts, or where a liberator goes: facing an enemy, or with room to advance.
func (j *judge) placing(s *rules.State, a rules.Action) int {
	facts, t := &s.Board.Areas[a.To], a.Unit.Type()
	if t == rules.Air {
		return -j.point
	}
	ahead := facts.Land
	if t == rules.Fleet {
		ahead = facts.Sea
	}
	ahead &= s.InPlay() &^ s.Homes(s.Actor) &^ s.Homes(s.Actor.Mate())
	threats := ahead & (s.Homes(s.Actor.After(1)) | s.Homes(s.Actor.After(3)))
	return j.point * (s.Board.Stars(ahead) + 2*threats.Len() + facts.Stars) / (1 + s.Stacks[a.To].Len())
}
