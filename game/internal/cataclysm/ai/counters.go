package ai

import "triumph/game/internal/cataclysm/rules"

// worthPlaying is the value below which a flag or an offensive is better kept in reserve.
const worthPlaying = 14

func (m *mind) weighHolding() []Choice {
	s, c := m.s, m.s.Drawn.Counter
	legal := s.Legal(make([]rules.Action, 0, 64))
	choices := m.offers(legal)
	for _, a := range legal {
		choice := Choice{value: -1, why: noUse}
		switch a.Verb {
		case rules.Offer:
			continue
		case rules.Attempt:
			choice = m.attempt(a)
		case rules.Resolve:
			choice = Choice{value: m.offensiveValue(), why: launches}
		case rules.Place:
			choice = Choice{value: 50 + m.placement(c, a.Area), why: places}
		case rules.Upgrade:
			piece := s.Units[a.Unit]
			choice = Choice{value: 50 + m.post(piece, piece.Area), why: upgrades}
		case rules.Postpone:
			choice = Choice{value: 2, why: waitsForRoom}
		case rules.Reserve:
			if s.Powers[m.p].Reserve == rules.NoCounter {
				choice = Choice{value: worthPlaying, why: bidesTime}
			}
		}
		choice.Action = a
		choices = append(choices, choice)
	}
	return choices
}

// offensiveValue is what an offensive is worth now. It is worth less while troops are still to come from the cup.
func (m *mind) offensiveValue() int {
	s, cup := m.s, &m.s.Powers[m.p].Cup
	first := m.commandValue(s.Level(m.p).Actions)
	if cup[rules.Army]+cup[rules.TankUpgrade] > 0 && cup[rules.Offensive] == 0 && !s.SuddenDeath() {
		return first.value / 3
	}
	return first.value
}

// placement is the worth of the best post that a new unit could reach from a production site.
func (m *mind) placement(kind rules.Counter, site rules.Area) int {
	trial := *m.s
	u := trial.Put(m.p, rules.Piece{Type: kind, Area: site})
	_, value := m.bestPost(rules.Piece{Type: kind}, trial.Reach(u))
	return value
}

// weighInterrupting plays a reserve as soon as it is of use, which also frees its place.
func (m *mind) weighInterrupting() []Choice {
	play := Choice{Action: rules.Action{Verb: rules.Interrupt}, value: 50, why: bringsOn}
	switch c := m.s.Powers[m.p].Reserve; {
	case c == rules.Offensive:
		play.value, play.why = m.offensiveValue(), strikesFirst
	case c.IsFlag():
		play.value, play.why = best(m.attempts()).value, actsFirst
	}
	return []Choice{{Action: rules.Action{Verb: rules.Pass}, value: worthPlaying, why: bidesTime}, play}
}

// reserving ranks the counters that could start the turn in reserve.
func (m *mind) reserving(c rules.Counter) Choice {
	switch {
	case c == rules.Offensive:
		return Choice{value: 10 + m.survey().prizes[0], why: readiesOffensive}
	case c == rules.Resource:
		return Choice{value: decisive, why: savesResource}
	case c.IsFlag():
		return Choice{value: 45, why: readiesCounter}
	case c == rules.Army && m.s.Belligerent(m.p):
		return Choice{value: 70, why: readiesCounter}
	case c == rules.NoCounter:
		return Choice{value: 1, why: nothingBetter}
	}
	return Choice{value: 20, why: readiesCounter}
}
