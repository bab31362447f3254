package ai

import (
	"cmp"
	"context"
	"slices"

	"triumph/game/internal/domination/rules"
)

// A play is a card, its use and what follows in the same turn, with the value of where it leads.
type play struct {
	line
	value int
}

var done = rules.Action{Verb: rules.Done}

// hold gives the acting power a card that is not real, so that the year does not end with an imagined turn.
func hold(s *rules.State) { s.Hand(s.Actor).Held.Hidden = 1 }

// plays lists the ways to take a turn, with several plans for a card if variety is above 1.
func (p *player) plays(list []play, start *rules.State, width, variety int) []play {
	s, me := *start, start.Actor
	hold(&s)
	if s.Mode.Solo {
		s.Sides[me.After(1)].Passed, s.Sides[me.After(3)].Passed = true, true
	}
	list = p.operations(list, &s, width, variety)
	var room [96]rules.Action
	for _, a := range s.Choices(room[:0]) {
		if a.Verb == rules.Pass || a.Verb == rules.Operate || isPeace(&s, a) {
			continue
		}
		after := s
		after.Play(a, nil)
		l := p.finish(&after, s.Turns, lineOf(a), width)
		j := p.judgeOf(&after, me.Team())
		list = append(list, play{l, j.whole(&after)})
	}
	if held := &s.Hand(me).Held; held.Cards.Len() == 1 && s.MayReserve(me) {
		s.Hand(me).Reserve.Cards, held.Cards = held.Cards, 0
		j := p.judgeOf(&s, me.Team())
		list = append(list, play{lineOf(rules.Action{Verb: rules.Pass}), j.whole(&s) - 1})
	}
	return list
}

func isPeace(s *rules.State, a rules.Action) bool {
	return a.Verb == rules.PlayEvent && s.Board.Cards[a.Card].Effect == rules.Peace
}

// operations lists each card's play for its points, and Peace at its usual worth, from one search.
func (p *player) operations(list []play, s *rules.State, width, variety int) []play {
	me, cards := s.Actor, s.Hand(s.Actor).Held.Cards
	saved, most := 0, 0
	if s.Sides[me].Saved != rules.NoCard {
		saved = 1
	}
	type budget struct {
		action rules.Action
		points int
	}
	var room [32]budget
	budgets := room[:0]
	for c := range cards.All() {
		budgets = append(budgets, budget{rules.Action{Verb: rules.Operate, Card: c}, s.Worth(me, c) + saved})
		if a := (rules.Action{Verb: rules.PlayEvent, Card: c}); isPeace(s, a) && s.Check(a) == rules.Allowed {
			budgets = append(budgets, budget{a, max(usualOps+s.Board.Cards[c].Value+s.Modifier(me), 0) + saved})
		}
	}
	for _, b := range budgets {
		most = max(most, b.points)
	}
	spending := *s
	spending.Play(budgets[0].action, nil)
	spending.Turn.Points = uint8(most)
	j := p.judgeOf(&spending, me.Team())
	p.plan(&spending, &j, width)
	for _, b := range budgets {
		rest := *s
		rest.Hand(me).Held.Cards, rest.Sides[me].Saved = cards.Without(b.action.Card), rules.NoCard
		offMap := j.whole(&rest) - p.planner.beams[0][0].value
		for skip := range variety {
			n, value := p.planner.best(b.points, j.savedPoint(&rest), skip)
			if b.action.Verb == rules.PlayEvent {
				list = append(list, play{lineOf(b.action), value + offMap})
				break
			}
			if n != nil {
				list = append(list, play{lineOf(b.action).then(&n.line).with(done), value + offMap})
			}
		}
	}
	return list
}

// savedPoint values leaving a point for the acting power's next card.
func (j *judge) savedPoint(s *rules.State) int {
	return j.saved * min(s.Hand(s.Actor).Held.Cards.Len(), 1)
}

// finish plays on to the end of a turn, adding to a line what its own power does.
func (p *player) finish(s *rules.State, turn uint16, l line, width int) line {
	for s.Turns == turn || s.Step == rules.Shielding {
		own := s.Turns == turn
		rest := p.answer(s, width)
		for _, a := range rest.list() {
			s.Play(a, nil)
		}
		if own {
			l = l.then(&rest)
		}
	}
	return l
}

// bestPlay chooses a turn without looking at replies.
func (p *player) bestPlay(s *rules.State, width int) line {
	var room [48]play
	best := play{value: -1 << 30}
	for _, candidate := range p.plays(room[:0], s, width, 1) {
		candidate.value = p.blur(candidate.value)
		if candidate.value > best.value {
			best = candidate
		}
	}
	return best.line
}

// search tries the best few plays in sampled games, in which everybody else then takes a turn.
func (p *player) search(ctx context.Context, v *rules.View, s *rules.State) line {
	plays := p.plays(nil, s, p.width, 3)
	slices.SortStableFunc(plays, func(a, b play) int { return cmp.Compare(b.value, a.value) })
	if plays[0].actions[0].Verb == rules.Pass {
		return plays[0].line
	}
	plays = varied(plays, p.candidates)
	for range p.worlds {
		world := v.Sample(p.random.Next())
		for i := range plays {
			if ctx.Err() != nil || len(plays) == 1 {
				return plays[0].line
			}
			plays[i].value += p.tryOut(world, &plays[i].line)
		}
	}
	return slices.MaxFunc(plays, func(a, b play) int { return cmp.Compare(a.value, b.value) }).line
}

// varied keeps the first few plays that do different things, whichever card pays for them.
func varied(plays []play, count int) []play {
	var kept []play
	for _, candidate := range plays {
		same := func(other play) bool {
			verb := other.actions[0].Verb
			return verb == candidate.actions[0].Verb && slices.Equal(other.list()[1:], candidate.list()[1:]) &&
				verb != rules.PlayEvent
		}
		if len(kept) < count && candidate.actions[0].Verb != rules.Pass && !slices.ContainsFunc(kept, same) {
			kept = append(kept, candidate)
		}
	}
	return kept
}

// tryOut plays a line, and then the turns before its power's next.
func (p *player) tryOut(s rules.State, l *line) int {
	me, turn := s.Actor, s.Turns
	hold(&s)
	for {
		for _, a := range l.list() {
			if s.Turns == turn && s.Check(a) == rules.Allowed {
				s.Play(a, nil)
			}
		}
		p.finish(&s, turn, line{}, 1)
		if s.Actor == me || s.Hand(s.Actor).Held.Cards == 0 {
			break
		}
		reply := p.bestPlay(&s, 1)
		l, turn = &reply, s.Turns
	}
	j := p.judgeOf(&s, me.Team())
	return j.whole(&s)
}
