package ai

import "triumph/game/internal/cataclysm/rules"

// An aim is all of an operation but its units and route.
type aim struct {
	op     rules.OpKind
	area   rules.Area
	victim rules.Power
}

// weighCommands values the military actions. Of the ways to make an operation, it looks only at the strongest.
func (m *mind) weighCommands() []Choice {
	s := m.s
	legal := s.Legal(make([]rules.Action, 0, 128))
	choices := m.offers(legal)
	var attacks []Choice
	places := map[aim]int{}
	for _, a := range legal {
		if a.Verb != rules.Attack {
			if c := m.command(a); a.Verb != rules.Offer {
				c.Action = a
				choices = append(choices, c)
			}
			continue
		}
		c, key := Choice{Action: a, value: m.punch(a)}, aim{a.Op, a.Area, a.Power}
		if i, seen := places[key]; !seen {
			places[key], attacks = len(attacks), append(attacks, c)
		} else if c.value > attacks[i].value {
			attacks[i] = c
		}
	}
	var wars rules.ByPower[int]
	for _, c := range attacks {
		victim := c.Action.Power
		if victim != rules.Nobody && wars[victim] == 0 {
			wars[victim] = m.newWarValue(victim) | 1
		}
		if wars[victim] >= 0 {
			choices = append(choices, m.attack(c.Action, wars[victim]/4))
		}
	}
	return choices
}

// punch ranks the ways to make one operation: by their strength, and then by what they leave unguarded.
func (m *mind) punch(a rules.Action) int {
	s, punch := m.s, -m.exposure(a)/4
	for _, u := range a.Units {
		if piece := s.Units[u]; u != rules.NoUnit {
			if punch += 100; piece.Upgraded {
				punch += 80
			}
			if !m.survey().supply.Has(piece.Area) {
				punch -= 120
			}
			if normal, _ := s.Range(u); piece.Type != rules.Army && !normal.Has(a.Area) {
				punch -= 120
			}
		}
	}
	if a.Via[1] != rules.NoArea {
		punch--
	}
	if a.Atomic {
		punch++
	}
	return punch
}

// exposure is the cost of taking an operation's armies from where they stand.
func (m *mind) exposure(a rules.Action) (cost int) {
	if a.Op.Class() != rules.Land {
		return 0
	}
	f := m.survey()
	first, second := m.s.Units[a.Units[0]].Area, m.s.Units[a.Units[1]].Area
	for _, from := range [...]rules.Area{first, second} {
		if m.s.Count(from, f.friends, rules.Land) == 1 {
			cost += scale(f.guard[from], 70)
		}
	}
	if a.Op == rules.Invasion && first == second {
		cost += f.guard[first] / 2 // neither can regroup back
	}
	return m.weighed(wariness, cost)
}

// attack values an operation, with a bonus for the war that it starts.
func (m *mind) attack(a rules.Action, bonus int) Choice {
	s := m.s
	preview := s.Preview(a)
	v := venture{op: a.Op, area: a.Area, defender: preview.Defender, atomic: a.Atomic, battle: preview.Supported}
	v.prize = m.prize(a.Op, a.Area) - m.provocation(preview.ThenProvokes) - m.exposure(a)
	value, odds := m.bestAugment(&v, int(s.Command.Left)-a.Op.Cost(), actionValue)
	value += bonus - m.provocation(preview.Provokes|rules.Only(a.Power)) - (a.Op.Cost()-1)*actionValue
	if preview.Checked {
		value, odds = scale(value, percent(preview.Check)), scale(odds, percent(preview.Check))
	}
	c := Choice{Action: a, value: value, odds: odds, why: strikes}
	switch {
	case a.Power != rules.Nobody:
		c.why = surprises
	case a.Op.Class() == rules.Land:
		c.why = conquers
	case a.Op == rules.BaseCapture:
		c.why = takesBase
	case a.Op == rules.Bombing:
		c.why = bombs
	}
	return c
}

// command values a military action other than an operation.
func (m *mind) command(a rules.Action) Choice {
	switch a.Verb {
	case rules.Deploy:
		value := m.weighed(deploying, scale(m.deploymentValue(), 55))
		if m.s.Command.Left > 1 {
			value /= 2 // units that deploy cannot attack with the actions that remain
		}
		return Choice{value: value, why: redeploys}
	case rules.Build:
		cost := m.s.Board.Counters[a.Counter].Cost
		if m.turns == 0 && m.s.Board.Counters[a.Counter].Delayed {
			return Choice{}
		}
		return Choice{value: scale(m.want(a.Counter, m.holdings()), 60) / cost, why: builds}
	case rules.Intervene:
		return m.intervention(a)
	case rules.Remilitarize:
		return Choice{value: m.rhineland(), why: freesRhineland}
	}
	return Choice{value: 1, why: nothingBetter}
}

func (m *mind) intervention(a rules.Action) Choice {
	s := m.s
	value := m.weighed(meddling, scale(m.transfer(a.Area, m.p), 30))
	switch own := s.AidOn(a.Area, a.Faction, m.p); {
	case !s.Areas[a.Area].CivilWar: // a Chinese army, which aid helps against a neighbor's attack
		value = 0
		if s.Board.ByLand[a.Area].Meets(s.Occupied(m.p.Opposing(), rules.Land)) && own == 0 {
			value = 22
		}
	case own > 0:
		value /= 4
	case s.TotalAid(a.Area, a.Faction) > 0:
		value /= 2
	}
	if a.From != rules.NoArea {
		value -= 15
	}
	return Choice{value: value - m.provocation(s.Preview(a).Provokes), why: intervenes}
}

// commandValue returns the best first action of so many, as if they were being spent now.
func (m *mind) commandValue(actions int) Choice {
	trial := m.s.Commanding(m.p, actions)
	other := m.at(&trial)
	other.front, other.incomes, other.testCosts = m.survey(), m.incomes, m.testCosts
	return best(other.weighCommands())
}

// augment values spending actions on the operation, against what else they could do.
func (m *mind) augment(n int) Choice {
	v, price := m.underWay(), actionValue
	if prizes := &m.survey().prizes; m.s.Belligerent(m.p) || prizes[1] > 0 {
		price = max(price, scale(prizes[2], 45))
	} else {
		price /= 2
	}
	value, odds := m.outcome(&v, n)
	c := Choice{value: value - n*m.weighed(thrift, price), odds: odds, why: augments}
	if n == 0 {
		c.why = savesActions
	}
	return c
}
