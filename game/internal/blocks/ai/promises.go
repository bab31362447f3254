package ai

import (
	"slices"

	"triumph/game/internal/blocks/deals"
	"triumph/game/internal/talk"
	"triumph/rules"
	"triumph/rules/board"
)

// What it takes for a promise to be broken: the partner is this near to winning, or the thinker by conquest.
const (
	unbearable = 0.6
	decisive   = 0.6
)

// honour is what it is worth to have kept a promise, even one that there is an excuse for breaking.
const honour = 4

// promises is what the thinker has given its word on, and still means to keep.
type promises struct {
	kept    []talk.Deal
	peace   board.FactionSet // not to attack
	war     board.FactionSet // to be at war with
	spared  board.NationSet
	vacated board.AreaSet
	// forsaken is those with whom it has a truce that no longer seems worth keeping.
	forsaken board.FactionSet
}

// speaker returns the key by which a faction's seat talks.
func (m *mind) speaker(f board.FactionID) string {
	return m.b.Faction(m.v.SeatOf(f).Factions().First()).Key
}

// spokenFor returns the factions that talk by a key.
func (m *mind) spokenFor(key string) board.FactionSet {
	return deals.SpokenFor(m.v, key)
}

// recall works out the promises. A rival's are never counted on: its blocks say more.
func (m surveyor) recall() {
	if len(m.talk.Deals) == 0 {
		return
	}
	me, p := m.speaker(m.me), &m.promises
	for _, d := range m.talk.Binding(me) {
		partner := m.spokenFor(d.Partner(me))
		if d.Last().Year < m.date.Year { // as it may be in a playout
			continue
		}
		if m.excuse(partner, d.Offer.Kind) != noExcuse {
			if d.Offer.Kind == talk.Truce {
				p.forsaken |= partner
			}
			continue
		}
		p.kept = append(p.kept, d)
		switch d.Offer.Kind {
		case talk.Truce:
			p.peace |= partner
		case talk.Alliance:
			p.peace, p.war = p.peace|partner, p.war|m.spokenFor(d.Offer.Third)&^m.own.Enemies
		case talk.Sphere:
			p.spared.Add(m.b.NationID(d.Spares(me)))
		case talk.Withdraw:
			if d.Offer.To == me {
				p.vacated.Add(m.b.AreaID(d.Offer.Area))
			}
		case talk.Warn, talk.Accept, talk.Refuse:
		}
	}
}

// excuse is why a promise need not be kept.
type excuse uint8

const (
	noExcuse excuse = iota
	faithless
	aboutToWin
	victoryAtHand
)

func (m *mind) excuse(partner board.FactionSet, kind talk.Kind) excuse {
	if m.wronged(partner.First()) {
		return faithless
	}
	for f := range partner.All() {
		if m.of[f].danger > unbearable {
			return aboutToWin
		}
	}
	if first, second := m.conquest(m.me); kind == talk.Truce && first*second > decisive {
		return victoryAtHand
	}
	return noExcuse
}

// wronged reports whether a faction has broken a deal with the thinker.
func (m *mind) wronged(by board.FactionID) bool {
	me, them := m.speaker(m.me), m.speaker(by)
	return slices.ContainsFunc(m.talk.Deals, func(d talk.Deal) bool { return d.Breaker == them && d.Involves(me) })
}

// peaceEnds returns the first year in which the thinker's promises let it attack a rival.
func (m *mind) peaceEnds(r board.FactionID) (year int) {
	for _, d := range m.promises.kept {
		if d.Involves(m.speaker(r)) && (d.Offer.Kind == talk.Truce || d.Offer.Kind == talk.Alliance) {
			year = max(year, d.Last().Year+1)
		}
	}
	return year
}

// forbidden reports whether an action would break a promise that the thinker means to keep.
func (m *mind) forbidden(a rules.Action) bool {
	if len(m.talk.Deals) == 0 {
		return false
	}
	m.survey()
	return slices.ContainsFunc(m.promises.kept, func(d talk.Deal) bool { return deals.Breaks(m.v, a, &d) })
}

// offLimits returns where its promises bar the thinker from going.
func (m *mind) offLimits() board.AreaSet {
	areas := m.promises.vacated
	for f := range m.promises.peace.All() {
		if m.own.Enemies.Has(f) {
			areas = areas.Or(m.aggressionOn(f))
		}
		areas = areas.Or(m.aggressionOn(f).And(m.geo.china))
	}
	for n := range m.promises.spared.All() {
		areas = areas.Or(m.b.Nation(n).Areas.And(m.v.Territory(0)))
	}
	return areas
}

// owning prefixes a reason with why the action breaks a deal, if it does.
func (m *mind) owning(p pick) pick {
	me := m.speaker(m.me)
	for _, d := range m.talk.Binding(me) {
		if !deals.Breaks(m.v, p.action, &d) {
			continue
		}
		m.survey()
		partner := m.spokenFor(d.Partner(me))
		them := m.side(partner.First())
		return p.because([...]string{
			noExcuse:      m.say("The rules leave no way to keep your word to %s", them),
			faithless:     m.say("You owe nothing to %s, which has broken its word to you", them),
			aboutToWin:    m.say("Keeping your word would hand the game to %s", them),
			victoryAtHand: m.say("A victory is worth more than your word to %s", them),
		}[m.excuse(partner, d.Offer.Kind)] + ". " + p.reason)
	}
	return p
}
