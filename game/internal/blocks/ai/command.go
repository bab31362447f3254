package ai

import (
	"math"

	"triumph/rules"
	"triumph/rules/board"
)

// commander is a mind that chooses a command card.
type commander struct{ marshal }

// cardWorth is about what an action card is worth, kept for another year.
const cardWorth = 0.3

// errand is what a few moves in peacetime must gain besides, to be worth a card out of its season.
const errand = 0.5

// commit decides whether this season is worth a command card, and which.
func (m commander) commit() pick {
	pass := pick{action: rules.Action{Verb: rules.Pass}, reason: "Nothing this season is worth a command card"}
	actions := m.legal()
	if len(actions) == 1 {
		return pick{action: actions[0], reason: "There is no card to commit"}
	}
	m.survey()
	challenged := m.challenged()
	if m.resume() && !challenged {
		return pass
	}
	kept := m.reserves(m.date.Phase.Season() + 1)
	top := best(actions, func(a rules.Action) float64 { return m.commandWorth(a, &kept) })
	if top.action.Verb != rules.Commit {
		return pass.because("No card in hand gives any moves")
	}
	c := m.v.CommandFor(m.me, top.action.Card, top.action.Card2)
	full := c.Kind == rules.FullTurn
	switch {
	case m.quiet && m.own.atWar() && full: // in a playout, not worth planning twice
		return top
	case full && (m.watchful() && !m.own.atWar() || m.wantsLastWord()) && kept.spares(top.action):
		return top.because("The game may be decided this year, so be ready to act")
	case m.atEase() && (!full || m.date.Phase == rules.WinterPhase):
		return pass.because("Nothing is pressing enough to spend a card out of its season")
	}
	plan := m.bestTurn(m.briefFor(top.action))
	answer := 0.0
	if challenged && full {
		_, exposed := m.newPlanner(0, false).perils()
		answer = m.style.Answer * (min(1.5, 0.5*exposed) + 4.5*m.threat + 2*float64(btoi(!m.own.atWar())))
	}
	moves := plan.moves() + 2*btoi(challenged)
	top.action = m.leastSufficient(actions, top.action, moves, &kept)
	c = m.v.CommandFor(m.me, top.action.Card, top.action.Card2)
	net := plan.gain*(1+float64(btoi(m.watchful()))) + 3*m.battlesWaiting(c) + answer - m.turnCost(top.action, moves, &kept)
	if full && m.style.Frugal && m.own.atWar() && moves < c.Moves {
		if makeshift := m.makeshift(actions, &kept, answer); makeshift.worth > max(net, 0) {
			return makeshift
		}
	}
	switch {
	case net < 0:
		return pass
	case answer > plan.gain:
		return top.because(m.say("A rival will move this season, and this card gives %d moves to meet it", c.Moves))
	case len(plan.orders) == 0:
		return top.because(m.whyIdleTurn(&plan, c))
	}
	return top.because(m.say("This card gives %d moves. %s", c.Moves, plan.orders[0].Reason))
}

// makeshift returns the cheapest card out of its season, whose few moves cannot attack (10.11), and what they would
// gain beyond its cost. Of the answer to a rival's turn they are worth a part.
func (m commander) makeshift(actions []rules.Action, kept *reserves, answer float64) pick {
	top := best(actions, func(a rules.Action) float64 {
		if a.Verb != rules.Commit || m.v.CommandFor(m.me, a.Card, a.Card2).Kind != rules.EmergencyTurn {
			return math.Inf(-1)
		}
		return -m.turnCost(a, m.b.Faction(m.me).EmergencyCommand, kept)
	})
	if math.IsInf(top.worth, -1) {
		return top
	}
	plan := m.bestTurn(m.briefFor(top.action))
	if top.worth += m.style.Makeshift * (plan.gain + 0.6*answer); len(plan.orders) == 0 {
		return top.because("A rival will move this season, and a few moves will do to meet it")
	}
	return top.because(m.say("A few moves will do, so this season's card can be kept. %s", plan.orders[0].Reason))
}

// watchful reports whether the thinker searches, and the game may be decided this year.
func (m commander) watchful() bool { return m.style.Search > 0 && m.urgency() > crisis }

// wantsLastWord reports whether this is a Fall whose count of points may decide the game.
func (m commander) wantsLastWord() bool {
	return m.style.Search > 0 && m.date.Phase == rules.FallPhase && m.suspense() > crisis
}

// commandWorth ranks the cards that could be committed.
func (m commander) commandWorth(a rules.Action, kept *reserves) float64 {
	if a.Verb != rules.Commit {
		return -50
	}
	c := m.v.CommandFor(m.me, a.Card, a.Card2)
	if c.Kind == 0 {
		return -100
	}
	haste := 0.01 * m.style.Initiative * m.warlike
	if m.wantsLastWord() {
		haste = -0.06
	}
	worth := 0.1*float64(c.Moves) - haste*float64(m.b.Card(c.Card).Priority-'A')
	if c.Kind == rules.FullTurn {
		worth += 1 + 2*m.warlike
	}
	return worth - m.spendCost(a.Card, kept) - m.spendCost(a.Card2, kept)
}

// briefFor returns what a turn would have to work with, if a card were committed.
func (m commander) briefFor(commit rules.Action) brief {
	m.foresee()
	c := m.v.CommandFor(m.me, commit.Card, commit.Card2)
	b := brief{commands: c.Moves, offensive: c.Kind == rules.FullTurn, barred: m.offLimits()}
	if b.offensive && m.date.Phase != rules.WinterPhase && m.canPayForWar(commit) {
		b.victims = board.SetOf(m.rivals...) &^ m.own.Enemies &^ m.promises.peace
	}
	return b
}

// leastSufficient returns the weakest card that gives as good a turn of so many moves, so that the strong one is saved.
func (m commander) leastSufficient(
	actions []rules.Action,
	chosen rules.Action,
	moves int,
	kept *reserves,
) rules.Action {
	for _, a := range actions {
		c, old := m.v.CommandFor(m.me, a.Card, a.Card2), m.v.CommandFor(m.me, chosen.Card, chosen.Card2)
		if a.Verb == rules.Commit && c.Kind == old.Kind && c.Moves >= moves && c.Moves < old.Moves && kept.spares(a) {
			chosen = a
		}
	}
	return chosen
}

// turnCost is what a turn of so many moves must gain to be worth its card.
func (m commander) turnCost(commit rules.Action, moves int, kept *reserves) float64 {
	c := m.v.CommandFor(m.me, commit.Card, commit.Card2)
	cost := m.spendCost(commit.Card, kept) + m.spendCost(commit.Card2, kept)
	switch {
	case m.own.atWar(): // the card would be as good next year
		waste := 0.3 * m.style.Waste * clamp(float64(c.Moves-moves), 0, 8)
		return (cost + waste*float64(min(m.yearsLeft, 1))) * (1 - m.dangerBesides(0))
	case c.Kind == rules.EmergencyTurn:
		cost += errand
	}
	return cost + 0.2*m.style.Idleness
}

// atEase reports whether the thinker is at peace, and expects to stay so for a while.
func (m commander) atEase() bool {
	return !m.own.atWar() && !m.drive.marching && !m.hasErrand() && m.threat < 0.35 && m.urgency() < crisis
}

// hasErrand reports whether a promise calls for a turn.
func (m *mind) hasErrand() bool {
	return m.promises.war != 0 || m.promises.vacated.Meets(m.occupied[m.me])
}

// challenged reports whether an enemy, or a rival poised to attack, has committed a card for a season in which
// all may move.
func (m commander) challenged() bool {
	for _, r := range m.rivals {
		if m.of[r].CommittedSize > 0 && m.date.Phase != rules.WinterPhase && (m.own.Enemies.Has(r) || m.poised(r)) {
			return true
		}
	}
	return false
}

// poised reports whether a rival could strike one of the thinker's capitals this season with more than defends it.
func (m commander) poised(r board.FactionID) bool {
	for k, capital := range m.geo.capitals {
		garrison := m.stackAt(m.me, capital).Ground()
		blow := 0.5 * (1 + m.of[r].threat) * m.style.Nerves * m.clocks.strike[r][k]
		if m.clocks.holder[k] == m.me && blow > garrison+lastDitch {
			return true
		}
	}
	return false
}

// battlesWaiting is the gain from fighting on where the armies already meet.
func (m commander) battlesWaiting(c rules.Command) float64 {
	gain := 0.0
	if c.Kind == rules.FullTurn {
		gain = m.asGuerrilla().policing()
	}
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
	if m.date.Phase == rules.WinterPhase && !m.b.Regions().Winter.Empty() {
		return m.b.Regions().Winter
	}
	if m.date.Phase == rules.WinterPhase {
		return m.b.Nation(m.b.Area(m.b.Faction(m.me).MainCapital).Nation).Areas
	}
	return m.b.Regions().Land.Or(m.b.Regions().Seas)
}

// canPayForWar reports whether a declaration could follow this commitment: an Ally needs a further card (18.3).
func (m commander) canPayForWar(commit rules.Action) bool {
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

func (m commander) spendCost(c board.CardID, kept *reserves) float64 {
	switch {
	case c == 0:
		return 0
	case m.yearsLeft == 0:
		return 0.01 + kept.worth(c)
	}
	return max(kept.worth(c), cardWorth*m.style.Thrift+0.15*m.asDiplomat().envoyWorth(c))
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

// spares reports whether a commitment uses no card that is kept.
func (r *reserves) spares(commit rules.Action) bool {
	return r.worth(commit.Card)+r.worth(commit.Card2) == 0
}

// commandNeed is the worth of having a command card for a season.
func (m *mind) commandNeed(s board.Season) float64 {
	switch {
	case s == board.Winter && m.own.atWar() && m.b.Faction(m.me).WinterTurn:
		return 0.8
	case s == board.Winter && m.b.Faction(m.me).Redeploys && m.drive.overseas:
		return 0.5
	case s == board.Winter:
		return 0
	case m.own.atWar():
		return m.alert * (m.style.Command + m.style.Orders*m.drive.keen + m.style.Preparedness*m.threat) * [...]float64{board.Spring: 2.2, board.Summer: 3, board.Fall: 3}[s]
	}
	errands := [...]float64{board.Spring: 0.25, board.Summer: 0.7, board.Fall: 0.45}[s]
	need := m.style.Readiness*(errands+0.8*m.warlike) + m.alert - 1 + 2.5*m.style.Preparedness*m.threat
	need += m.asSponsor().civilWarNeed()
	if m.hasErrand() {
		need += 3
	}
	if m.drive.marching { // no neutral is worth the turn that would stop a winner
		need += 4 * m.style.Orders * m.drive.keen * (1 + 3*m.of[m.drive.victim].danger*float64(btoi(m.drive.ready)))
	}
	if m.style.Wily && s > board.Spring {
		need += 1.5 * m.urgency()
	}
	return need
}

// fieldArmy is about how many blocks a season's turn could move: in a war, most of them stand guard.
func (m *mind) fieldArmy(s board.Season) float64 {
	switch {
	case !m.own.atWar():
		return math.Inf(1)
	case s == board.Winter && m.b.Faction(m.me).WinterTurn: // a turn for fighting on at home
		return 4
	}
	mobile := 0
	for i := range m.blocks {
		mobile += btoi(m.blocks[i].Type != board.Fortress)
	}
	return 1 + 0.33*m.style.Mobility*float64(mobile)
}

// reserves picks the card to keep for each season from this one on: strong enough for the field army, and of
// little use to diplomacy.
func (m *mind) reserves(from board.Season) (kept reserves) {
	hand := m.own.Hand.And(m.b.Deck(board.ActionDeck))
	for s := from; s <= board.Winter; s++ {
		need, army, top := m.commandNeed(s), m.fieldArmy(s), -100.0
		for c := range hand.All() {
			card := m.b.Card(c)
			if card.Season != s && s != board.Winter {
				continue
			}
			moves := float64(card.Command)
			fit := 0.08*need*min(moves, army) - 0.02*m.style.Measure*max(0, moves-army)
			if rank := fit - m.asDiplomat().envoyWorth(c); rank > top {
				kept[s].card, kept[s].worth, top = c, need, rank
			}
		}
		hand.Remove(kept[s].card)
	}
	return kept
}

// breakTie moves first if it can, and otherwise lets the less dangerous rival go.
func (m commander) breakTie() pick {
	top := best(m.legal(), func(a rules.Action) float64 {
		return float64(2*btoi(m.v.Seat().Plays(a.Faction)) - btoi(m.v.AtWar(m.me, a.Faction)))
	})
	return top.because("The side that moves first strikes first")
}
