package ai

import (
	"math"

	"triumph/rules"
	"triumph/rules/board"
)

// scientist is a mind that weighs technologies and spies.
type scientist struct{ *mind }

func (m *mind) asScientist() scientist { return scientist{m} }

// stageWorth is the worth of an atomic stage: its point and, while there is time to finish, the bomb.
func (m scientist) stageWorth(stage int) float64 {
	if stage > rules.AtomicStages {
		return 0
	}
	worth := 1.0
	if rules.AtomicStages-int(m.own.atomic)-1 <= m.yearsLeft {
		worth += [...]float64{0, 0.3, 1, 3, 14}[stage]
	}
	return worth * m.style.Bomb * math.Pow(m.style.Commitment, float64(stage-1)/2)
}

// techWorth is the worth of achieving a technology.
func (c *cabinet) techWorth(t board.TechID) float64 {
	tech := c.b.Tech(t)
	if tech.Effect == board.Atomic {
		return c.asScientist().stageWorth(tech.Value)
	}
	if tech.Red {
		return c.redTechWorth(tech)
	}
	c.look()
	use := c.style.Science * (0.5*c.style.PeaceScience + c.warlike) * min(1, float64(c.yearsLeft+1)/3)
	cv := c.army[c.me][tech.Unit] + 3
	switch tech.Effect {
	case board.FirstFire:
		return use * min(0.05*cv, 1.4)
	case board.InvasionAction:
		return use * (0.2 + 0.5*float64(btoi(c.drive.overseas)))
	case board.MoreFirepower:
		if tech.Against != board.SubmarineClass {
			return use * min(0.04*cv, 0.06*c.army[c.foe].Ships())
		}
		return use * min(0.04*cv, 0.1*c.army[c.foe][board.Submarine]+0.2)
	case board.FasterMove:
		if tech.Unit == board.AirForce && c.own.atomic >= rules.AtomicStages-2 {
			return c.style.Bomb * c.own.atomic / 2
		}
		return use * min(0.025*cv, 0.7)
	case board.MoreInvaders:
		return use * (0.2 + 0.3*float64(btoi(c.islander(c.me) || c.islander(c.foe))))
	}
	return use * min(0.035*cv, 0.7)
}

// keepWorth is the worth of keeping an investment card for what it may do later, factories apart.
func (m scientist) keepWorth(c board.CardID) float64 {
	card := m.b.Card(c)
	if card.Deck != board.InvestmentDeck {
		return 0
	}
	if card.Intel != nil {
		if card.Intel.Effect != board.Reverse || !m.style.Wily {
			return 0
		}
		return 0.05 + 0.2*m.vetoWorth() // it guards that card from a spy ring
	}
	techs, part := board.SetOf(card.Techs[0], card.Techs[1]), 1.0
	if card.Science != nil {
		techs, part = card.Science.Techs, 0.7
	}
	top := 0.0
	for t := range techs.All() {
		if tech := m.b.Tech(t); tech.Effect == board.Atomic {
			top = max(top, part*m.stageCardWorth(c, tech))
		}
	}
	return top
}

// stageCardWorth is the worth of holding a card for an atomic stage: to use, or to deny a rival.
func (m scientist) stageCardWorth(c board.CardID, stage *board.Tech) float64 {
	worth := 0.0
	for _, r := range m.rivals {
		ahead := float64(stage.Value) - m.of[r].atomic
		if stage.Value > 2 && ahead > 0 && ahead < 2 && m.yearsLeft > 0 && stage.Cards.Has(c) {
			worth = m.style.Envy * m.style.Denial * 0.5 * m.of[r].atomic
		}
	}
	if stage.Value == rules.AtomicStages && stage.Cards.Has(c) {
		worth = max(worth, m.vetoWorth())
	}
	ahead, earlier := stage.Value-int(m.own.atomic), 0
	for other := range m.own.Hand.And(stage.Cards).All() {
		earlier += btoi(other < c)
	}
	if ahead < 1 || float64(ahead) > m.risesLeft() || earlier >= 2 {
		return worth
	}
	pair := 1 + 0.6*float64(btoi(m.own.Hand.And(stage.Cards).Len() > 1))
	return max(worth, pair*0.3*min(m.stageWorth(stage.Value), 8*m.style.Bomb)/float64(ahead*ahead))
}

// vetoWorth is the worth of holding one of the two cards of the last stage, without which no rival can finish the bomb
// until science stands in for it (9.1). It must be kept from the time that it is drawn: by the time that a rival
// is seen to be close, the rival has it.
func (m scientist) vetoWorth() float64 {
	furthest := -1.0
	for _, r := range m.rivals {
		if s := &m.of[r]; rules.AtomicStages-s.atomic <= m.risesLeft()+1 && s.atomic < rules.AtomicStages {
			furthest = max(furthest, s.atomic)
		}
	}
	return max(0, m.style.Veto-1) * (1 + furthest)
}

// secret reports whether a technology is better kept in the vault: atomic stages
// hide points, and first fire can be sprung in battle (9.3).
func (c *cabinet) secret(t board.TechID) bool {
	effect := c.b.Tech(t).Effect
	return c.style.Wily && (effect == board.Atomic || effect == board.FirstFire && !c.own.atWar())
}

// sabotageWorth is the worth of a rival's losing one IND.
func (m scientist) sabotageWorth(r board.FactionID) float64 {
	s := &m.of[r]
	if s.IND > s.Production {
		return 0.35 * s.weight
	}
	return s.weight*m.future + 8*m.style.Envy*s.alarm // one point may be what wins it the game
}

// spyWorth is the worth of an intelligence card played this way.
func (c *cabinet) spyWorth(a rules.Action) float64 {
	them := &c.of[a.Faction]
	switch c.b.Card(a.Card).Intel.Effect {
	case board.ReduceIND:
		return c.style.Sabotage * c.asScientist().sabotageWorth(a.Faction)
	case board.ClearInfluence:
		n := c.b.Nation(a.Nation)
		suitor, markers, _ := c.asDiplomat().suit(a.Nation)
		if suitor != a.Faction {
			return 0.1
		}
		d := c.asDiplomat()
		return c.style.Coups * (d.courtship(n, suitor, markers-c.v.Nation(a.Nation).Influence) - d.courtship(n, suitor, markers))
	case board.SeizeDiplomacy:
		return c.blackmailWorth(a)
	case board.StealCard:
		return 0.4 * c.style.Theft * (1 + them.weight) * float64(min(them.HandSize, 1))
	case board.SeeVault:
		return 0.15 * float64(them.VaultSize-them.SeenVault.Len())
	case board.SeeUnits:
		c.look()
		near := 1 + float64(c.b.Distance(a.Area, c.b.Faction(c.me).MainCapital))
		return (0.3 + c.warlike) * 0.08 * float64(c.stackAt(a.Faction, a.Area).blocks) / near
	}
	return 0.02 * them.weight
}

func (c *cabinet) whySpy(a rules.Action) string {
	them := c.side(a.Faction)
	switch c.b.Card(a.Card).Intel.Effect {
	case board.ReduceIND:
		return c.say("Sabotage costs %s one IND", them)
	case board.ClearInfluence:
		return c.say("A coup clears %s out of %s", them, c.country(a.Nation))
	case board.SeizeDiplomacy:
		return c.say("Blackmail takes the card that %s has played for %s", them, c.country(c.v.Courting(a.Card2)))
	case board.StealCard:
		return c.say("A spy ring takes a card from %s", them)
	case board.SeeVault:
		return c.say("The vault of %s may hide atomic research", them)
	case board.SeeUnits:
		return c.say("It is worth knowing what %s has in %s", them, c.name(a.Area))
	}
	return c.say("It is worth knowing what cards %s holds", them)
}

// answerSpy turns the cards that do real harm back on their player.
func (m scientist) answerSpy() pick {
	turn := rules.Action{Verb: rules.DoubleAgent}
	switch m.b.Card(m.d.Card).Intel.Effect {
	case board.ReduceIND, board.ClearInfluence, board.StealCard, board.SeizeDiplomacy:
		if m.v.Check(turn).OK() {
			return pick{action: turn, reason: m.say("Double Agent turns this card on %s", m.side(m.d.Other))}
		}
	}
	if m.v.Check(turn).OK() {
		return pick{action: rules.Action{Verb: rules.Pass}, reason: "This card only looks, so Double Agent can wait"}
	}
	return pick{action: rules.Action{Verb: rules.Pass}, reason: "You cannot turn this card"}
}
