package ai

import "triumph/game/internal/domination/rules"

// whole values a position with its cards and technologies.
func (j *judge) whole(s *rules.State) int {
	value := j.position(s)
	for p := range rules.Nobody {
		if p.Team() == j.team {
			value += j.holdings(s, p)
		} else {
			value -= j.holdings(s, p)
		}
	}
	return value
}

// holdings values what a power has off the map. A shared hand is counted with its first power.
func (j *judge) holdings(s *rules.State, p rules.Power) int {
	side := &s.Sides[p]
	value := j.hand(s, p, s.Hands[p].Held.Cards) + j.carried()*(side.Lent.Len()+s.Hands[p].Reserve.Len())
	for c := range side.Research.Cards.All() {
		value += j.tech(s, p, s.Board.Cards[c].Tech)
	}
	if side.Saved != rules.NoCard && s.Hand(p).Held.Cards != 0 {
		value += j.saved
	}
	if s.Automatic(p) {
		value += j.operation * 3 * s.Solo.Dealt.Len()
	}
	return value
}

// carried values a card that is kept for next year's draft.
func (j *judge) carried() int { return j.carry * min(j.years, 1) * j.lasts / 1000 }

// hand values cards in a power's hand: each at its plain use, and the one best for a technology at that.
func (j *judge) hand(s *rules.State, p rules.Power, cards rules.CardSet) int {
	value := 0
	var research [rules.Powers]int
	for c := range cards.All() {
		plain := j.card(s, p, c)
		value += plain
		for q := range s.Sharers(p).All() {
			if s.Sides[q].Research.Len() == 0 && !s.Sides[q].Passed {
				research[q] = max(research[q], j.tech(s, q, s.Board.Cards[c].Tech)-plain)
			}
		}
	}
	// A use still to come counts for less than one made, so that it is not put off for ever.
	return value + (research[p]+research[p.Mate()])*3/4
}

// card values a card, apart from its technology, to whichever power of a hand has more use for it.
func (j *judge) card(s *rules.State, p rules.Power, c rules.Card) int {
	value := 0
	for q := range s.Sharers(p).All() {
		value = max(value, j.operation*s.Worth(q, c))
		if s.CheckColour(q, c) == rules.Allowed {
			value = max(value, j.event(s, q, c))
		}
	}
	return value
}

// event is a rough value of a card's event, without planning it.
func (j *judge) event(s *rules.State, p rules.Power, c rules.Card) int {
	card := &s.Board.Cards[c]
	switch card.Effect {
	case rules.Logistics:
		icons := s.IconsOf(c)
		deploy, move := s.Cost(p, rules.Deploying, rules.Army, 0), s.Cost(p, rules.Moving, rules.Army, 0)
		points := deploy*int(icons[rules.ArmyIcon]+icons[rules.FleetIcon]) + move*int(icons[rules.MoveIcon])
		points += 2*int(icons[rules.AirIcon]) + 3*int(icons[rules.PuppetsIcon]+icons[rules.ResistanceIcon])
		return j.operation * points * 3 / 4
	case rules.Influence:
		return j.point * card.Value * 4 / 5
	case rules.Peace:
		return j.operation * (usualOps + card.Value + s.Modifier(p))
	case rules.Science:
		return j.operation * usualOps * min(j.years, 4) * j.research / 300
	}
	return 0
}

// usualOps is about what the average card is worth.
const usualOps = 4

// tech values developing a technology now: its point, what it saves, and a share of what it leads to.
func (j *judge) tech(s *rules.State, p rules.Power, t rules.Tech) int {
	b, known := s.Board, s.Sides[p].Techs
	if j.years == 0 || b.CheckTech(known, t) != rules.Allowed {
		return 0
	}
	value := j.worth[p.Team()] * (s.TechPoints(known.With(t)) - s.TechPoints(known))
	if known == 0 && !s.Mode.Solo {
		value += j.point * 3 / 4
	}
	saved := j.savings(s, p, known, t) * min(j.years, 4)
	for next := range rules.Tech(len(b.Techs)) {
		if needs := b.Techs[next].Requires; needs.Has(t) && (needs&^known).Len() < j.years {
			saved += j.savings(s, p, known|needs, next) * min(j.years-1, 3) / (2 * (needs &^ known).Len())
		}
	}
	return (value + saved*j.operation*j.research/1000) * j.lasts / 1000
}

// yearly is how often, in tenths, a power with nothing but one type of unit does each operation in a year.
var yearly = [...]int{rules.Deploying: 20, rules.Moving: 26, rules.Destroying: 28}

// savings returns the tenths of an operation point that a technology saves a power in a year.
func (j *judge) savings(s *rules.State, p rules.Power, known rules.TechSet, t rules.Tech) int {
	b, facts := s.Board, &s.Board.Techs[t]
	switch {
	case facts.Discards > 0:
		return 35 * (facts.Discards - 1)
	case facts.Shields > 0 && (s.Sides[p.After(1)].Techs|s.Sides[p.After(3)].Techs)&b.Rockets != 0:
		return 15
	case t == b.Espionage, t == b.Enigma:
		return 9
	}
	own, saved := &b.Nations[p].Units, 0
	for kind := rules.Army; kind <= rules.Fleet; kind++ {
		for op, often := range yearly {
			share, of := own[kind], own[rules.Army]+own[rules.Fleet]
			if rules.Operation(op) == rules.Destroying {
				// What it meets is half of its own kind, and otherwise mostly Armies.
				share, of = 4*share+of*(5-2*int(kind)), 8*of
			}
			for _, coastal := range [...]bool{false, true} {
				less := b.Cost(known, rules.Operation(op), kind, coastal)
				less -= b.Cost(known.With(t), rules.Operation(op), kind, coastal)
				saved += less * often * share / (2 * of)
			}
		}
	}
	return saved
}

// UseOf returns what the deciding power values a card for, beside the rest of its hand:
// [rules.Operate], [rules.PlayEvent] or [rules.Develop].
func UseOf(v *rules.View, c rules.Card) rules.Verb {
	p := player{style: styleFor(Normal, v.Mode)}
	s := v.Sample(0)
	p.lasts = p.lasting(&s)
	j, hand := p.judgeOf(&s, s.Actor.Team()), s.Hand(s.Actor)
	plain := j.card(&s, s.Actor, c)
	if j.adds(&s, s.Actor, hand.Held.Cards|hand.Picked.Cards, c) > plain {
		return rules.Develop
	}
	for q := range s.Sharers(s.Actor).All() {
		if plain == j.operation*s.Worth(q, c) {
			return rules.Operate
		}
	}
	return rules.PlayEvent
}
