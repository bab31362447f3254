package ai

import (
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// mostTries is how often one turn is planned, if the rules keep refusing orders.
const mostTries = 3

// move plays the next order of the turn, planning it first if need be.
func (m marshal) move() pick {
	if !m.resume() {
		if claim := (rules.Action{Verb: rules.ClaimBomb}); m.v.Check(claim).OK() {
			return pick{action: claim, reason: "The bomb is ready, and an air force is in range"}
		}
	}
	for {
		known := len(m.plan.Failed)
		if p, ok := m.obey(); ok {
			return p
		}
		wanted := m.plan.Tries < 1 || len(m.plan.Failed) > known || len(m.plan.Failed) >= m.plan.Tries
		if !wanted || m.plan.Tries >= mostTries || m.d.Count == 0 {
			return m.finish()
		}
		m.plan.Tries = max(m.plan.Tries, 0) + 1
		m.plan.Orders = m.planTurn().orders
	}
}

func (m marshal) planTurn() turnPlan {
	m.foresee()
	turn := m.v.Turn()
	b := brief{commands: m.d.Count, offensive: turn.Kind == rules.FullTurn, barred: m.offLimits()}
	for _, key := range m.plan.Failed {
		b.barred.Add(m.b.AreaID(key))
	}
	for _, r := range m.rivals {
		if _, ok := m.declaration(r); ok && m.plan.Tries == 1 && !m.promises.peace.Has(r) {
			b.victims.Add(r)
		}
	}
	if m.style.Search > 0 && m.plan.Tries == 1 {
		return searcher{m}.search(b)
	}
	return m.bestTurn(b)
}

// declaration returns the legal declaration of war on a faction, with the card that an Ally must pay (18.3).
func (m marshal) declaration(on board.FactionID) (rules.Action, bool) {
	a := rules.Action{Verb: rules.DeclareWar, Faction: on}
	if m.v.AtWar(m.me, on) {
		return a, false
	}
	if m.v.Seat().Factions().Len() == 1 {
		return a, m.v.Check(a).OK()
	}
	for a.Card = range m.v.Faction(m.me).Hand.All() {
		if m.v.Check(a).OK() {
			return a, true
		}
	}
	return a, false
}

// obey takes orders off the plan until the rules allow one.
func (m marshal) obey() (pick, bool) {
	for o, more := m.plan.next(); more; o, more = m.plan.next() {
		a := o.action(m.b)
		var ok bool
		switch a.Verb {
		case rules.Move:
			a, ok = m.route(a, m.b.AreaID(o.Via))
		case rules.DeclareWar:
			a, ok = m.declaration(a.Faction)
		case rules.Militarize:
			a = m.militarize(a)
			ok = m.v.Check(a).OK()
		default:
			ok = m.v.Check(a).OK()
		}
		if ok && !m.forbidden(a) {
			if a.Verb == rules.Move {
				m.plan.tread(a.Block, m.b.Area(m.v.Block(a.Block).Area))
			}
			return pick{action: a, reason: o.Reason}, true
		}
		if !slices.Contains(m.plan.Failed, o.Area) {
			m.plan.Failed = append(slices.Clip(m.plan.Failed), o.Area)
		}
		if a.Verb == rules.DeclareWar || a.Verb == rules.SneakAttack {
			m.plan.Orders = nil
		}
	}
	return pick{}, false
}

// route finds the legal way to make a planned move, across the planned border if it can.
func (m marshal) route(move rules.Action, via board.AreaID) (rules.Action, bool) {
	m.spend(100)
	block := m.v.Block(move.Block)
	if block.Faction != m.me {
		return move, false
	}
	top, rank := move, 0
	for _, a := range m.v.Moves(move.Block, make([]rules.Action, 0, 64)) {
		if a.Route.End() != move.Route.End() {
			continue
		}
		r := 1
		if via != 0 {
			r += btoi(a.Mode == board.ByLand) + 2*btoi(lastStep(block.Area, a.Route) == via)
		}
		if m.hasProxy(m.me) && m.armOf(block.Power) == mainArm && !m.v.Journey(a).Intrudes {
			r += 4
		}
		if r > rank {
			top, rank = a, r
		}
	}
	return top, rank > 0
}

// finish ends the movement or, if a declaration still wants its aggression, makes one.
func (m marshal) finish() pick {
	if p, ok := m.recruit(); ok {
		return p
	}
	done := rules.Action{Verb: rules.Done}
	if m.v.Check(done).OK() {
		if m.d.Count == 0 {
			return pick{action: done, reason: "Every command is spent"}
		}
		return pick{action: done, reason: "No other move would improve the position"}
	}
	m.look()
	turn := m.v.Turn()
	var owed board.AreaSet
	for f := range turn.OwesFactions.All() {
		owed = owed.Or(m.aggressionOn(f))
	}
	for n := range (turn.OwesNations | turn.Intervening).All() {
		owed = owed.Or(m.realm(n))
	}
	var moves []rules.Action
	for i := range m.blocks {
		moves = m.v.Moves(m.blocks[i].ID, moves)
	}
	if len(moves) == 0 {
		return m.only("Nothing else is allowed")
	}
	return best(moves, func(a rules.Action) float64 {
		return float64(10*btoi(owed.Has(a.Route.End())) + m.v.Block(a.Block).CV)
	}).because("What you have declared must be followed by an attack")
}
