package ai

import (
	"triumph/rules"
	"triumph/rules/board"
)

// cardWorth is about what an action card is worth, kept for another year.
const cardWorth = 0.3

// errand is what a few moves in peacetime must gain besides, to be worth a card out of its season.
const errand = 0.5

// commit decides whether this season is worth a command card, and which.
func (m *mind) commit() pick {
	pass := pick{action: rules.Action{Verb: rules.Pass}}
	actions := m.legal()
	if len(actions) == 1 {
		return pick{action: actions[0], reason: "There is no card to commit"}
	}
	m.survey()
	challenged := m.challenged()
	if m.resume() && !challenged {
		return pass.because("Nothing this season is worth a command card")
	}
	kept := m.reserves(m.date.Phase.Season() + 1)
	haste := 0.01 * m.style.Initiative * m.warlike
	alert := m.style.Search > 0 && m.urgency() > crisis
	if alert && m.date.Phase == rules.FallPhase { // the last word before the count is best
		haste = -0.06
	}
	top := best(actions, func(a rules.Action) float64 {
		if a.Verb != rules.Commit {
			return -50
		}
		c := m.v.CommandFor(m.me, a.Card, a.Card2)
		if c.Kind == 0 {
			return -100
		}
		worth := 0.1*float64(c.Moves) - haste*float64(m.b.Card(c.Card).Priority-'A')
		if c.Kind == rules.FullTurn {
			worth += 1 + 2*m.warlike
		}
		return worth - m.spendCost(a.Card, &kept) - m.spendCost(a.Card2, &kept)
	})
	if top.action.Verb != rules.Commit {
		return pass.because("No card in hand gives any commands")
	}
	c := m.v.CommandFor(m.me, top.action.Card, top.action.Card2)
	if challenged && c.Kind == rules.FullTurn {
		return top.because(m.say("An enemy will move this season, and this card gives %d commands to meet it", c.Moves))
	}
	if alert && c.Kind == rules.FullTurn && kept.worth(top.action.Card)+kept.worth(top.action.Card2) == 0 {
		return top.because("The game may be decided this year, so be ready to act")
	}
	m.foresee()
	b := brief{commands: c.Moves, offensive: c.Kind == rules.FullTurn}
	if b.offensive && m.date.Phase != rules.WinterPhase && m.canPayForWar(top.action) {
		b.victims = board.SetOf(m.rivals...) &^ m.own.Enemies
	}
	plan := m.bestCampaign(b)
	cost := m.spendCost(top.action.Card, &kept) + m.spendCost(top.action.Card2, &kept)
	if c.Kind == rules.EmergencyTurn && !m.own.atWar() {
		cost += errand
	}
	if plan.gain+m.battlesWaiting(c) < cost {
		return pass.because("Nothing this season is worth a command card")
	}
	if len(plan.orders) == 0 {
		return top.because("There is a battle to finish")
	}
	return top.because(m.say("This card gives %d commands. %s", c.Moves, plan.orders[0].Reason))
}

// challenged reports whether an enemy has committed a card for a season in which all may move.
func (m *mind) challenged() bool {
	for e := range m.own.Enemies.All() {
		if m.of[e].CommittedSize > 0 && m.date.Phase != rules.WinterPhase {
			return true
		}
	}
	return false
}

// battlesWaiting is the gain from fighting on where the armies already meet.
func (m *mind) battlesWaiting(c rules.Command) float64 {
	gain := 0.0
	var p *planner
	for a := range m.occupied[m.me].And(m.theatre()).And(m.b.Regions().Land).All() {
		if c.Kind != rules.FullTurn || !m.v.Area(a).Battle {
			continue
		}
		if p == nil {
			p = m.newPlanner(0, true)
		}
		gain += max(0, p.battleGain(a))
	}
	return gain
}

// theatre returns where the thinker may move and fight this season: in Winter, only at home (10.4).
func (m *mind) theatre() board.AreaSet {
	if m.date.Phase == rules.WinterPhase {
		return m.b.Nation(m.b.Area(m.b.Faction(m.me).MainCapital).Nation).Areas
	}
	return m.b.Regions().Land.Or(m.b.Regions().Seas)
}

// canPayForWar reports whether a declaration could follow this commitment: an Ally needs a further card (18.3).
func (m *mind) canPayForWar(commit rules.Action) bool {
	if m.v.Seat().Factions().Len() == 1 {
		return true
	}
	for c := range m.own.Hand.All() {
		if c != commit.Card && c != commit.Card2 && m.b.Card(c).Season == m.date.Phase.Season() {
			return true
		}
	}
	return false
}

func (m *mind) spendCost(c board.CardID, kept *reserves) float64 {
	switch {
	case c == 0:
		return 0
	case m.yearsLeft == 0:
		return 0.01 + kept.worth(c)
	}
	return max(kept.worth(c), cardWorth*m.style.Thrift+0.15*m.envoyWorth(c))
}

// reserves is the card kept for each season's command, and what keeping it is worth.
type reserves [board.Winter + 1]struct {
	card  board.CardID
	worth float64
}

func (r *reserves) worth(c board.CardID) float64 {
	for _, kept := range r {
		if kept.card == c {
			return kept.worth
		}
	}
	return 0
}

// commandNeed is the worth of having a command card for a season.
func (m *mind) commandNeed(s board.Season) float64 {
	switch {
	case s == board.Winter && m.own.atWar() && m.b.Faction(m.me).WinterTurn:
		return 0.8
	case s == board.Winter:
		return 0
	case m.own.atWar():
		return m.alert * m.style.Command * [...]float64{board.Spring: 2.2, board.Summer: 3, board.Fall: 3}[s]
	}
	errands := [...]float64{board.Spring: 0.25, board.Summer: 0.7, board.Fall: 0.45}[s]
	need := m.style.Readiness*(errands+0.8*m.warlike) + m.alert - 1
	if m.style.Wily && s > board.Spring {
		need += 1.5 * m.urgency()
	}
	return need
}

// reserves picks the card to keep for each season from this one on: strong, and of little use to diplomacy.
func (m *mind) reserves(from board.Season) (kept reserves) {
	hand := m.own.Hand.And(m.b.Deck(board.ActionDeck))
	for s := from; s <= board.Winter; s++ {
		need, top := m.commandNeed(s), -100.0
		for c := range hand.All() {
			card := m.b.Card(c)
			if card.Season != s && s != board.Winter {
				continue
			}
			if rank := 0.08*need*float64(card.Command) - m.envoyWorth(c); rank > top {
				kept[s].card, kept[s].worth, top = c, need, rank
			}
		}
		hand.Remove(kept[s].card)
	}
	return kept
}

// breakTie moves first if it can, and otherwise lets the less dangerous rival go.
func (m *mind) breakTie() pick {
	top := best(m.legal(), func(a rules.Action) float64 {
		return float64(2*btoi(m.v.Seat().Plays(a.Faction)) - btoi(m.v.AtWar(m.me, a.Faction)))
	})
	return top.because("The side that moves first strikes first")
}
