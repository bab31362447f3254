package ai

import "triumph/game/internal/cataclysm/rules"

// answer values one answer to a decision that has only a few.
func (m *mind) answer(a rules.Action) Choice {
	s, t := m.s, m.s.Pending()
	switch t.Step {
	case rules.TakingFlag:
		return either(a, m.flagValue(m.p)+10-m.testCost(m.p), risksTest, sparesStability)
	case rules.Lending:
		return m.lending(a)
	case rules.Building:
		if a.Verb == rules.Done {
			return Choice{value: 1, why: nothingBetter}
		}
		return Choice{value: m.buildValue(a.Counter, m.holdings()), why: builds}
	case rules.Reserving:
		return m.reserving(a.Counter)
	case rules.Stowing:
		if free := s.Powers[m.p].Reserve == rules.NoCounter; a.Verb == rules.Reserve {
			return Choice{value: oneIf(free), why: readiesCounter}
		}
		return Choice{why: keepsReserve}
	case rules.FreeAction:
		if a.Verb == rules.Decline {
			return Choice{value: 1, why: nothingBetter}
		}
		return m.attempt(a)
	case rules.Disbanding, rules.Culling:
		return m.disbanding(a)
	case rules.NamingPrimary:
		return Choice{value: -m.testCost(a.Power), why: bearsRisk}
	case rules.Escorting:
		piece := s.Units[a.Unit]
		return Choice{value: -m.post(piece, piece.Area), why: escorts}
	case rules.Augmenting:
		return m.augment(int(a.N))
	case rules.JoiningWar:
		return either(a, m.warValue(s.Friends(t.Set.First()))+5*warCost, standsByAlly, staysOut)
	case rules.Supporting:
		return m.supporting(a, rules.Side(t.N))
	case rules.Yielding:
		return either(a, oneIf(!m.standsFast(rules.Side(t.N))), retreats, stands)
	case rules.Losing:
		return Choice{value: -lossValue(s.Units[a.Unit]), why: cheapestLoss}
	case rules.Opportunity:
		return either(a, 1, freeRoll, nothingBetter)
	case rules.Answering:
		c := m.peace(s.Truce.Offering & s.Powers[m.p].Enemies)
		return either(a, c.value, c.why, c.why)
	case rules.Claiming:
		return Choice{value: oneIf(a.Verb == rules.Name), why: claims}
	case rules.Founding:
		return Choice{value: -m.survey().guard[a.Area], why: safest}
	}
	return m.china(a, t)
}

func oneIf(so bool) int {
	if so {
		return 1
	}
	return 0
}

// either values Accept or Decline, so that the first wins if accepting is worth anything.
func either(a rules.Action, accepting int, yes, no motive) Choice {
	if a.Verb == rules.Accept {
		return Choice{value: 2*accepting - 1, why: yes}
	}
	return Choice{why: no}
}

// lending sends resources that can arrive to the other Democracies, and to the Soviet Union against a leading Fascism.
func (m *mind) lending(a rules.Action) Choice {
	if a.Verb == rules.Done {
		return Choice{value: 10 * m.s.BuildsFrom(m.p, 2), why: keepsResources}
	}
	trial := *m.s
	trial.Powers[a.Power].Lent++
	if trial.Income(a.Power) == m.income(a.Power) {
		return Choice{}
	}
	value := 13 * m.s.BuildsFrom(a.Power, 2)
	if m.stake(a.Power) < 0 {
		value = scale(value, 2*m.rivalry[rules.Fascism]-80)
	}
	return Choice{value: value - int(trial.Powers[a.Power].Lent), why: lendsTo}
}

func (m *mind) disbanding(a rules.Action) Choice {
	kind, value := a.Counter, 0
	if piece := m.s.Units[a.Unit]; a.Unit != rules.NoUnit {
		kind, value = piece.Type, 5+m.post(piece, piece.Area)+50*oneIf(piece.Upgraded)
	}
	have := m.holdings()
	have[kind]--
	return Choice{value: -value - m.want(kind, have), why: leastNeeded}
}

func lossValue(piece rules.Piece) int {
	if piece.Upgraded {
		return 45
	}
	return stepValues[piece.Type] // a minor army has no type, and costs nothing
}

// supporting commits a unit unless its side would still be outnumbered, or be put out of supply for little.
func (m *mind) supporting(a rules.Action, side rules.Side) Choice {
	s := m.s
	if a.Verb == rules.Done {
		return Choice{value: 1, why: holdsBack}
	}
	piece, all := s.Units[a.Unit], s.SupportedBattle()
	forces := all.Aircraft
	if piece.Type != rules.AirForce {
		forces = all.Forces
	}
	supplied := s.Supply(m.p).Has(piece.Area)
	alone := s.Force(side, piece.Type.Class()).Units == 0
	if !supplied && !alone && forces[side.Other()].Units > 0 || alone && forces[side].Steps()+1 < forces[side.Other()].Steps() {
		return Choice{}
	}
	return Choice{value: 10 + 10*oneIf(supplied) + 5*oneIf(piece.Upgraded), why: supports}
}

// standsFast reports whether a beaten side can keep what it defends by taking the full losses.
func (m *mind) standsFast(side rules.Side) bool {
	op := &m.s.Operation
	c := &op.Combat
	holding := c.Class == rules.Land || c.Class == rules.Naval && op.Kind == rules.BaseCapture && c.Losses[side] == 1
	return side == rules.Defender && holding && c.Losses[side] < c.Steps[side]
}

// china has a faction attack where its aid counts, and spread into the way of its patron's rivals.
func (m *mind) china(a rules.Action, t rules.Task) Choice {
	s, faction := m.s, rules.Faction(t.N)
	if t.Step == rules.Assaulting {
		value := 20*(s.TotalAid(a.From, faction)-s.TotalAid(a.Area, faction.Other())) - m.stake(s.Controller(a.Area)) +
			-m.stake(s.Controller(a.From))
		return Choice{value: value, why: assaults}
	}
	blocks := s.Board.ByLand[a.Area].Meets(s.ControlledBy(m.p.Opposing()))
	hinders := s.Board.ByLand[a.Area].Meets(s.ControlledBy(m.p.Ideology().Powers()))
	return Choice{value: oneIf(blocks) - oneIf(hinders), why: spreads}
}
