package ai

import (
	"math"
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// cabinet weighs the uses of the cards in hand.
type cabinet struct {
	*mind
	kept      reserves
	over      int     // cards beyond the hand limit
	factory   float64 // the worth of one factory point
	factories int     // in hand
}

func (m *mind) newCabinet() *cabinet {
	m.survey()
	c := &cabinet{mind: m, kept: m.reserves(board.Spring), over: m.own.HandSize - m.own.HandLimit}
	for card := range m.own.Hand.All() {
		c.factories += m.b.Card(card).Factory
	}
	c.factory = m.riseWorth(0) / float64(m.own.FactoryCost)
	if c.factories < m.own.FactoryCost || m.own.Raised == rules.RisesPerYear {
		c.factory = 0.7 * min(c.factory, 0.3/meanFactories) * float64(min(m.yearsLeft, 1))
	}
	if loyalty := m.asSponsor().loyaltyRise(0); loyalty.verb != 0 && c.factories >= loyalty.cost {
		c.factory = max(c.factory, loyalty.rate())
	}
	return c
}

// cardCost is what is given up by spending a card.
func (c *cabinet) cardCost(id board.CardID) float64 {
	card := c.b.Card(id)
	if card.Deck == board.InvestmentDeck {
		return c.asScientist().keepWorth(id) + c.factory*float64(card.Factory)
	}
	spare := 0.02
	if c.over <= 0 && c.yearsLeft > 0 {
		spare = 0.7 * cardWorth * c.style.Thrift * (1 - c.dangerBesides(0)) // there may be no next year
	}
	return max(spare, c.kept.worth(id))
}

// govern makes one play: research, spies and industry first, and diplomacy last, when most is known.
func (m *mind) govern() pick {
	actions := m.legal()
	if len(actions) == 1 && actions[0].Verb == rules.Pass {
		return pick{action: actions[0], reason: "There is nothing to play"}
	}
	c := m.newCabinet()
	if m.d.Kind != rules.Govern {
		return c.explain(best(actions, c.gain))
	}
	if !m.own.Picked.Empty() {
		p, _ := c.industry(actions)
		return p
	}
	envoys := slices.DeleteFunc(slices.Clone(actions), func(a rules.Action) bool { return !spendsActionCard(a) })
	others := slices.DeleteFunc(slices.Clone(actions), spendsActionCard)
	if top := best(others, c.gain); top.worth > 0 {
		return c.explain(top)
	}
	if p, ok := c.industry(actions); ok {
		return p
	}
	if top := best(envoys, c.gain); top.worth > 0 {
		if c.canWait() {
			return pick{
				action: rules.Action{Verb: rules.Pass},
				reason: "A rival has cards to spare, and can show its aims first",
			}
		}
		return c.explain(top)
	}
	if p, ok := c.makeRoom(); ok {
		return p
	}
	return pick{action: rules.Action{Verb: rules.Pass}, reason: "The cards left are worth more in hand"}
}

func spendsActionCard(a rules.Action) bool {
	return a.Verb == rules.Diplomacy || a.Verb == rules.Partisan || a.Verb == rules.Insurgents
}

// gain is what a play is worth beyond the cards that it spends.
func (c *cabinet) gain(a rules.Action) float64 {
	switch a.Verb {
	case rules.Diplomacy:
		gain := c.asDiplomat().diplomacyWorth(a.Card, a.Nation) - c.cardCost(a.Card)
		if c.b.Card(a.Card).Wildcard != nil && gain > 0 {
			return 0.6 * gain // it suits many nations, so it can wait
		}
		if c.d.Kind == rules.OpenDiplomacy {
			return gain + 10
		}
		return gain
	case rules.Research, rules.Vault:
		cost := c.cardCost(a.Card) + c.cardCost(a.Card2)
		if c.b.Tech(a.Tech).Effect == board.Atomic {
			cost = 0.6 * c.factory * float64(c.b.Card(a.Card).Factory+c.b.Card(a.Card2).Factory)
			cost += 0.05 * (c.asScientist().keepWorth(a.Card) + c.asScientist().keepWorth(a.Card2))
		}
		gain := c.techWorth(a.Tech) - cost
		if (a.Verb == rules.Vault) != (c.secret(a.Tech) && c.roomInVault()) {
			return min(0.9*gain, gain)
		}
		return gain
	case rules.Partisan, rules.Insurgents:
		return c.irregularGain(a)
	case rules.Spy:
		if !c.style.Wily && c.d.Kind == rules.Govern {
			return -1
		}
		return c.spyWorth(a) - c.cardCost(a.Card)
	}
	return 0
}

// roomInVault reports whether the hand will probably be small enough to spare the vault a place (9.3).
func (c *cabinet) roomInVault() bool {
	envoys := c.own.Hand.And(c.b.Deck(board.ActionDeck)).Len()
	return c.over-1-envoys/2-2*(rules.RisesPerYear-c.own.Raised) <= 0
}

func (c *cabinet) explain(p pick) pick {
	switch a := p.action; a.Verb {
	case rules.Diplomacy:
		return p.because(c.asDiplomat().whyCourt(a.Nation))
	case rules.Partisan:
		return p.because(c.asGuerrilla().whyPartisan(a.Area))
	case rules.Insurgents:
		return p.because(c.say("Insurgents for %s cannot be seen or suppressed until they rise", c.name(a.Area)))
	case rules.Spy:
		return p.because(c.whySpy(a))
	case rules.Research, rules.Vault:
		tech := c.b.Tech(a.Tech)
		if tech.Effect == board.Atomic {
			return p.because(c.say("Atomic stage %d is a victory point and a step to the bomb", tech.Value))
		}
		return p.because(c.say("%s is worth more than the factories on its cards", tech.Name))
	}
	return p.because("No card is worth playing")
}

// canWait reports whether passing is safe, because a rival who has yet to pass would lose too many cards by it.
func (c *cabinet) canWait() bool {
	order := c.v.TurnOrder()
	at := slices.Index(order, c.me)
	for next := 1; c.style.Wily && next < len(order)-c.d.Count; next++ {
		s := &c.of[order[(at+next)%len(order)]]
		margin := 2.5 - 6*math.Log(c.style.Reticence) - 4*c.own.alarm*math.Log(c.style.Stealth)
		if float64(s.HandSize-s.HandLimit) > float64(max(c.over, 0))+margin {
			return true
		}
	}
	return false
}

// makeRoom reveals a technology if the vault would otherwise cost a card.
func (c *cabinet) makeRoom() (pick, bool) {
	if c.over <= 0 || c.own.VaultSize == 0 {
		return pick{}, false
	}
	top := best(c.v.Free(nil), func(a rules.Action) float64 {
		if a.Verb != rules.Reveal {
			return 0
		}
		return 10 - float64(c.b.Tech(a.Tech).Value)
	})
	return top.because("Revealing a technology makes room for one more card in hand"), top.worth > 0
}

// industry plays the next card of the cheapest set that raises IND or loyalty, and reports whether that is worth doing.
func (c *cabinet) industry(actions []rules.Action) (pick, bool) {
	why := "IND will be ready for when the other tracks grow"
	if c.own.IND < c.ceiling() {
		why = c.say("IND, at %d, is what limits your production", c.own.IND)
	}
	goal := c.investment()
	if goal.verb == rules.Loyalty {
		why = c.whyLoyalty()
	}
	need := goal.cost
	for card := range c.own.Picked.All() {
		need -= c.b.Card(card).Factory
	}
	if need <= 0 {
		return pick{action: rules.Action{Verb: goal.verb}, reason: why}, true
	}
	// sets[n] is the cheapest way to n factories or more.
	type set struct {
		cost  float64
		first board.CardID
	}
	sets := make([]set, need+1)
	for n := 1; n <= need; n++ {
		sets[n].cost = math.Inf(1)
	}
	const waste = 0.04 // for each factory spent, so that none is spent in vain
	for _, a := range actions {
		if a.Verb != rules.Factory {
			continue
		}
		value := c.b.Card(a.Card).Factory
		cost := c.asScientist().keepWorth(a.Card) + waste*float64(value) - 0.005
		for n := need; n > 0; n-- {
			if total := sets[max(0, n-value)].cost + cost; total < sets[n].cost {
				sets[n] = set{total, a.Card}
			}
		}
	}
	worth := goal.worth
	if worth > 0 && (c.over > 0 || c.yearsLeft == 0) {
		worth += waste * float64(need+2)
	}
	return pick{action: rules.Action{Verb: rules.Factory, Card: sets[need].first}, reason: why}, sets[need].cost < worth
}

// discard gives up the card of least use.
func (m *mind) discard() pick {
	c := m.newCabinet()
	top := best(m.legal(), func(a rules.Action) float64 {
		use := c.cardCost(a.Card) + 0.4*c.asDiplomat().envoyWorth(a.Card) + 0.02*float64(m.b.Card(a.Card).Command)
		return -use - 10*float64(btoi(c.kept.worth(a.Card) > 0))
	})
	return top.because("This is the card of least use to you")
}
