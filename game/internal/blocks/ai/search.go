package ai

import (
	"maps"
	"math"
	"slices"

	"triumph/rules/board"
)

// searcher is a mind that tries its plans on imagined worlds.
type searcher struct{ marshal }

// mood bends a style, to get a different plan from the same planner.
type mood func(*Style)

var (
	// turnMoods are tried on every player turn.
	turnMoods = []mood{
		func(*Style) {},
		func(s *Style) { s.Guard *= 2.2; s.Caution *= 2; s.Fear *= 3; s.March *= 0.3 },
		func(s *Style) { s.Guard *= 0.4; s.Caution *= 0.4; s.Plunder *= 1.5 },
		func(s *Style) { s.Blood *= 0.4; s.Siege *= 1.5 },
		func(s *Style) { s.Glory *= 3; s.March *= 2.5; s.Road *= 2; s.Focus *= 3 },
		func(s *Style) { s.Glory *= 0.2; s.Spite *= 3; s.Focus = 0; s.Prize = 0; s.March *= 0.3 },
		func(s *Style) { s.Blockade *= 4; s.Pockets *= 2 },
		func(s *Style) { s.Throne *= 4; s.Homing *= 2; s.March = 0; s.Appetite = 0 },
		func(s *Style) { s.Appetite *= 5 },
	}
	// crisisMoods are tried besides when the game may be decided: they spend everything on the next count.
	crisisMoods = []mood{
		func(s *Style) { reckless(s); s.Spite *= 0.2 },
		func(s *Style) { reckless(s); s.Spite *= 8; s.Envy *= 2 },
		func(s *Style) { reckless(s); s.Spite *= 2; s.Resources = 0 },
		func(s *Style) { s.Guard *= 4; s.Throne *= 0.3; s.Caution *= 4; s.Glory *= 0.1; s.Drive *= 0.2 },
	}
	// shopMoods are tried on production, when the game may be decided.
	shopMoods = []mood{
		func(s *Style) { s.Envoys *= 3 },
		func(s *Style) { s.Factories *= 2.5; s.Arms *= 0.5 },
		func(s *Style) { s.Arms *= 3; s.Forts *= 2 },
		func(s *Style) { s.Arms *= 0.1; s.Forts *= 0.3 },
	}
)

func reckless(s *Style) {
	s.Fear, s.Caution, s.Blood, s.Drive, s.Gateway, s.Glory, s.Siege = 0.15, 0.1, 0.2, 0.1, 0, 0.4, 0.2
	s.Appetite, s.Blockade, s.March, s.Focus, s.Road = 1, 1.5, 0.1, 0, 0
}

// crisis is the urgency from which a searcher gives all its thought to the next count.
const crisis = 0.6

// secondFront is the chance of winning that a second war must add. A playout often has that rival attack
// anyway, and so makes striking first look free.
const secondFront = 0.08

// fancies is how many plans are bred from the leader by misjudging areas at random.
const fancies = 6

// effort returns the work, in thousands of units, that a search is worth now. Most goes
// to the last year, whose playouts reach the end and so need no guess at the winner.
func (m searcher) effort() float64 {
	switch {
	case m.yearsLeft == 0:
		return m.style.Search
	case m.urgency() > crisis:
		return m.style.Search / 2.5
	}
	return m.style.Search / 10
}

// enter adds a plan to the field, unless it is there already.
func enter(field []entrant, e entrant) []entrant {
	if math.IsInf(e.gain, -1) ||
		slices.ContainsFunc(field, func(o entrant) bool { return sameOrders(o.orders, e.orders) }) {
		return field
	}
	return append(field, e)
}

// sameOrders reports whether two plans give the same orders, in whatever sequence.
func sameOrders(a, b []Order) bool {
	count := map[Order]int{}
	for sign, orders := range [...][]Order{a, b} {
		for _, o := range orders {
			count[Order{Verb: o.Verb, Block: o.Block, What: o.What, Area: o.Area}] += 2*sign - 1
		}
	}
	maps.DeleteFunc(count, func(_ Order, n int) bool { return n == 0 })
	return len(count) == 0
}

// bent returns the mind as it would be in a mood, and with a war on victim unless that is 0.
func (m searcher) bent(style Style, bend mood, victim board.FactionID) marshal {
	bend(&style)
	other := *m.mind
	other.style, other.outlook = &style, nil
	other.survey()
	if victim != 0 { // RES will count for both (15.3)
		for _, pair := range [...][2]board.FactionID{{m.me, victim}, {victim, m.me}} {
			s := &other.of[pair[0]]
			enemies := s.Enemies
			s.Enemies.Add(pair[1])
			surveyor{&other}.price(pair[0])
			s.Enemies = enemies
		}
	}
	return marshal{&other}
}

// search makes many plans for the turn and races them. Half-way it breeds more from the best.
func (m searcher) search(b brief) turnPlan {
	urgency := m.urgency()
	field := []entrant{{turnPlan: m.bestTurn(b), style: *m.style, favour: 0.06 * (1 + 2*m.drive.keen*m.worstConquest())}}
	for r := range b.victims.All() {
		if !m.tempting(r, m.warCost(r)-2-12*urgency) {
			b.victims.Remove(r)
		}
	}
	if b.victims == 0 && !m.own.atWar() && urgency < crisis/2 { // little is at stake
		return field[0].turnPlan
	}
	moods := turnMoods
	if urgency > crisis {
		moods = slices.Concat(turnMoods, crisisMoods)
	}
	return m.race(m.breed(field, *m.style, moods, b), m.effort(), m.tryOrders, func(field []entrant) []entrant {
		var moods []mood
		if field[0].favour == 0 {
			moods = slices.Clone(turnMoods)
		}
		for i := range uint64(fancies * btoi(urgency > crisis)) {
			moods = append(moods, func(s *Style) { s.Whim, s.Fancy = 0.9, i+1 })
		}
		b.victims &= board.SetOf(field[0].victim)
		return m.breed(field, field[0].style, moods, b)
	}).turnPlan
}

// breed adds the plans that each mood makes of a style, at peace and with each war in the brief.
func (m searcher) breed(field []entrant, parent Style, moods []mood, b brief) []entrant {
	for _, victim := range slices.AppendSeq([]board.FactionID{0}, b.victims.All()) {
		rash := 0.0
		if victim != 0 && m.yearsLeft > 0 && victim != field[0].victim {
			rash = 0.006*max(0, m.warCost(victim)) + secondFront*float64(btoi(m.own.atWar()))
		} else if victim != 0 {
			rash = field[0].rash
		}
		for _, bend := range moods {
			mark := m.mark()
			other := m.bent(parent, bend, victim)
			c, _ := other.sketchTurn(b, victim)
			field = enter(field, entrant{turnPlan: c, style: *other.style, rash: rash})
			m.rewind(mark)
		}
	}
	return field
}

// searchShop races a few ways of spending production.
func (m searcher) searchShop() []Order {
	field := []entrant{{turnPlan: turnPlan{orders: m.shop()}, favour: 0.08}}
	if m.urgency() > crisis {
		for _, bend := range shopMoods {
			field = enter(field, entrant{turnPlan: turnPlan{orders: m.bent(*m.style, bend, 0).shop()}})
		}
	}
	return m.race(field, m.effort()/2, m.tryOrders, nil).orders
}
