package rules

import (
	"iter"
	"math/bits"

	"triumph/rules/board"
)

// dutySet is what declarations oblige the mover to do (15.21, 15.4, 15.42): bit n
// for a nation to enter, and bit firstFactionDuty+f for a faction to attack.
type dutySet uint64

const firstFactionDuty = maxNations + 1

func dutyIn(n board.NationID) dutySet  { return 1 << n &^ 1 }
func dutyTo(f board.FactionID) dutySet { return 1 << (firstFactionDuty + f) }

func (d dutySet) factions() board.FactionSet { return board.FactionSet(d >> firstFactionDuty) }
func (d dutySet) nations() board.NationSet   { return board.NationSet(d & (1<<firstFactionDuty - 1)) }
func (d dutySet) len() int                   { return bits.OnesCount64(uint64(d)) }

// all yields each duty as a set of one.
func (d dutySet) all() iter.Seq[dutySet] {
	return func(yield func(dutySet) bool) {
		for rest := d; rest != 0 && yield(rest&-rest); {
			rest &= rest - 1
		}
	}
}

// refusal names the first duty, and allows the action if there is none.
func (d dutySet) refusal(c Code) Refusal {
	switch {
	case d == 0:
		return Refusal{}
	case d.nations() != 0:
		return refuse(c).in(d.nations().First())
	}
	return refuse(c).by(d.factions().First())
}

// duties returns what the mover must still see to. An intervention stays among
// them, since the unit that makes it must still be there when movement ends.
func (s *State) duties() dutySet { return s.turn.owed | dutySet(s.turn.intervening) }

// openDuties returns those that would be unmet if movement ended now.
func (s *State) openDuties() dutySet {
	open := s.duties()
	if open == 0 {
		return 0
	}
	g := s.moverFront(s.stanceOf(s.turn.who))
	for id := range s.index.blocks[s.turn.who].all() {
		open &^= g.standing(&s.units[id], open)
	}
	return open
}

// target returns where one duty can be met.
func (g *front) target(d dutySet) board.AreaSet {
	s := g.s
	if n := d.nations().First(); n != 0 {
		if n == s.b.Empire().Nation {
			return s.empireLand().Or(s.b.Power(s.b.Empire().Power).HomeSeas)
		}
		if s.nations[n].status == Satellite {
			return s.b.Nation(n).Areas
		}
		return s.minorLand(n)
	}
	victim := d.factions().First()
	areas := s.mainHoldings(victim)
	if g.empireJoins && victim == s.b.Empire().Faction {
		areas = areas.Or(s.empireLand()).Or(s.empireAreas())
	}
	if g.armed == s.index.armed[g.who] {
		return areas
	}
	// A protectorate, or the USA, supposed violated is as good as its satellite.
	for n := range s.nationsOf(g.armed).All() {
		if usa := s.b.USA(); s.warringProtector(n, g.who) == victim || n == usa.Nation && victim == usa.Faction {
			areas = areas.Or(s.b.Nation(n).Areas)
		}
	}
	return areas
}

// farTarget returns where a strategic move can meet one of some duties: only in the Empire's home seas,
// since they alone are a target and yet friendly (P15.4).
func (g *front) farTarget(need dutySet) board.AreaSet {
	if e := g.s.b.Empire(); need&dutyIn(e.Nation) != 0 {
		return g.s.b.Power(e.Power).HomeSeas
	}
	return board.AreaSet{}
}

// standing returns the duties that a block meets by staying where it is: in a
// sea shared with the victim of a war (15.22), or as an intervention (15.423).
func (g *front) standing(u *unit, need dutySet) (met dutySet) {
	s := g.s
	if a := s.b.Area(u.area); !a.IsSea() {
		if g.intervening.Has(a.Nation) && s.areas[u.area].control == 0 && s.isGround(u) {
			met = dutyIn(a.Nation)
		}
	} else if !u.is(escaped) && g.bounds.Has(u.area) && s.armOf(u) == mainArm {
		met = dutySet(s.occupants(u.area)) << firstFactionDuty
	}
	return met & need
}

// dutiesOf returns those of some duties that an arm can meet. A war, like a
// violation, is carried out by the arm that declared it (P15.21, P16.11).
func (g *front) dutiesOf(by arm, need dutySet) dutySet {
	switch by {
	case mainArm:
		return need &^ dutySet(g.byProxy)
	case proxyArm:
		return need & dutySet(g.byProxy|g.intervening)
	}
	return 0
}

// meets returns the duties that a trip fulfils.
func (m *march) meets(t *trip, need dutySet) (met dutySet) {
	if need == 0 {
		return 0
	}
	touched := m.touched(t)
	for d := range m.g.dutiesOf(m.arm, need).all() {
		where := touched
		if d.nations()&m.g.intervening != 0 {
			if where = board.Areas(t.end()); !m.ground {
				continue
			}
		}
		if where.Meets(m.g.target(d)) {
			met |= d
		}
	}
	return met
}

// dutiesLostBy returns the duties left, if they could not all be met after a trip; otherwise 0.
func (g *front) dutiesLostBy(id BlockID, m *march, t *trip) dutySet {
	need := g.s.duties()
	if need == 0 {
		return 0
	}
	need &^= m.meets(t, need)
	var used blockSet
	used.add(id)
	before := g.plan(t.exit, t.entry)
	ok := g.canMeet(need, g.s.turn.commandsLeft()-1, used)
	g.nPlanned = before
	if ok {
		return 0
	}
	return need
}

// canSpare reports whether the duties could all be met without a block and one command.
func (g *front) canSpare(id BlockID) bool {
	var used blockSet
	used.add(id)
	return g.canMeet(g.s.duties(), g.s.turn.commandsLeft()-1, used)
}

// keepsDuties is dutiesLostBy turned round, with no search for a trip that touches neither a duty nor a border limit.
func (m *march) keepsDuties(id BlockID, t *trip, spare bool) bool {
	if spare && t.exit == 0 && t.entry == 0 {
		return true
	}
	return (spare || m.meets(t, m.g.s.duties()) != 0) && m.g.dutiesLostBy(id, m, t) == 0
}

// unmetWithout returns the duties of a faction, if they could not all be met without one block; otherwise 0.
func (s *State) unmetWithout(t *step, id BlockID) dutySet {
	if s.units[id].side != s.turn.who {
		return 0
	}
	x, need := s.stanceOf(s.turn.who), s.duties()
	if t.is(Ultimatum) {
		x, need = s.suppose(&Action{Verb: ForeignViolate, Nation: t.nation})
	} else if !t.is(MoveBlocks) || need == 0 {
		return 0
	}
	var used blockSet
	used.add(id)
	if g := s.moverFront(x); g.canMeet(need, s.turn.commandsLeft(), used) {
		return 0
	}
	return need
}

// indispensable returns the blocks that may not be disbanded, since a duty needs them.
func (s *State) indispensable(t *step, f board.FactionID) (set blockSet) {
	for id := range s.index.blocks[f].all() {
		if s.unmetWithout(t, id) != 0 {
			set.add(id)
		}
	}
	return set
}

func (s *State) checkDisbandDuties(t *step, id BlockID) Refusal {
	return s.unmetWithout(t, id).refusal(DutyForsaken)
}

// lapseDuties frees the mover of the duties that an opponent's answer has put out of reach.
func (s *State) lapseDuties(log *Events) {
	g := s.moverFront(s.stanceOf(s.turn.who))
	all, commands := s.duties(), s.turn.commandsLeft()
	if g.canMeet(all, commands, blockSet{}) {
		return
	}
	var kept dutySet
	for d := range all.all() {
		if g.canMeet(kept|d, commands, blockSet{}) {
			kept |= d
			continue
		}
		s.turn.owed &^= d
		s.turn.intervening &^= d.nations()
		s.tellPrivately(log, Event{
			Kind: DutyLapsed, Faction: g.who, Other: d.factions().First(), Nation: d.nations().First(),
		})
		if d.nations()&g.intervening != 0 { // that land is closed again, which the other plans may have crossed
			s.lapseDuties(log)
			return
		}
	}
}
