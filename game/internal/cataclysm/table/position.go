package table

import (
	"slices"

	"triumph/game/internal/cataclysm/rules"
)

// A position is what the table shows. While events are being acted out it lags behind the
// game, and follows them in what is plain to see, so that nothing gives the dice away.
type position struct {
	rules.State
	units   []group // one for each unit
	holders rules.ByArea[rules.Power]
	points  rules.ByPower[int]
}

func positionOf(s *rules.State) position {
	p := position{State: *s}
	for power := range rules.Everyone.All() {
		p.points[power] = s.Points(power)
		for u := range s.UnitsOf(power) {
			p.units = append(p.units, groupOf(s, u))
		}
	}
	for a := range s.Board.Ground.All() {
		p.holders[a] = s.Controller(a)
	}
	return p
}

func (p *position) score(i rules.Ideology) (sum int) {
	for power := range i.Powers().All() {
		sum += p.points[power]
	}
	return sum
}

func (p *position) inCup() (n int) {
	for _, card := range p.Powers {
		for _, count := range card.Cup {
			n += int(count)
		}
	}
	return n
}

func eventGroup(e *rules.Event, in rules.Area) group {
	return group{e.Power, e.Counter, e.Upgraded, in}
}

func without(units []group, g group) []group {
	if i := slices.Index(units, g); i >= 0 {
		return slices.Delete(slices.Clone(units), i, i+1)
	}
	return units
}

func (p *position) follow(e *rules.Event) {
	card, g := &p.Powers[e.Power], eventGroup(e, e.Area)
	switch e.Kind {
	case rules.TurnBegan:
		p.Year, p.Phase, p.Crises = e.N, rules.AdministrationPhase, 0
	case rules.ActionsEnded:
		p.Phase = rules.EndPhase
	case rules.Drew:
		card.Cup[e.Counter] -= min(card.Cup[e.Counter], 1)
	case rules.CrisisRolled:
		p.Crises++
	case rules.Reserved:
		card.Reserve = e.Counter
	case rules.Interrupted:
		card.Reserve = rules.NoCounter
	case rules.Tested, rules.Steadied:
		card.Stability = rules.Stability(e.N)
	case rules.Escalated:
		card.Commitment = rules.Commitment(e.N)
	case rules.Placed:
		p.units = append(p.units, g)
	case rules.UnitMoved:
		p.units = append(without(p.units, eventGroup(e, e.From)), g)
	case rules.Upgraded, rules.Flipped:
		g.upgraded = e.Kind == rules.Flipped
		p.units = without(p.units, g)
		g.upgraded = !g.upgraded
		p.units = append(p.units, g)
	case rules.Destroyed, rules.Withdrawn:
		p.units = without(p.units, g)
		p.Areas[e.Area].MinorArmy = p.Areas[e.Area].MinorArmy && e.Power != rules.Nobody
	case rules.ControlGained:
		p.holders[e.Area], p.Areas[e.Area].Cube, p.Areas[e.Area].Neutral = e.Power, e.Power, false
		if e.OK {
			p.holders[e.Area], p.Areas[e.Area].Cube = p.Board.Areas[e.Area].Owner, rules.Nobody
		}
	case rules.CivilWarBegan, rules.CivilWarEnded:
		p.Areas[e.Area].CivilWar = e.Kind == rules.CivilWarBegan
	}
}
