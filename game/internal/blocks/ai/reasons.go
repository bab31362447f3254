package ai

import (
	"strings"

	"triumph/rules/board"
)

// whyMove explains a move that is no attack, before it is planned.
func (s *sketch) whyMove(pc *piece, to board.AreaID) string {
	if pc.rising != 0 {
		return s.whyRise(pc, to)
	}
	leave, arrive, drift := s.change(pc.area, pc.typ, -pc.cv), s.change(to, pc.typ, pc.cv), s.drift(pc, to)
	switch {
	case leave > max(arrive, drift):
		return s.whyLeave(pc.area, to, pc.typ)
	case drift > arrive && pc.cv*pc.punch*s.headway(pc.area, to) > drift/2:
		return s.whyRoad(to)
	case drift > arrive:
		l := s.lureFor(pc.arm)
		if s.b.Unit(pc.typ).Ship {
			l = &s.ships
		}
		if goal := l.goal[to]; goal != to && goal != 0 {
			return s.say("%s is on the way to %s", s.name(to), s.name(goal))
		}
	}
	if pc.typ == board.AirForce && s.launch.Has(to) {
		return s.say("From %s an air force can carry the bomb to a rival's main capital", s.name(to))
	}
	if s.b.Area(to).IsSea() {
		if why := s.whyLines(to); why != "" {
			return s.say("Holding %s %s", s.name(to), why)
		}
		if isTroop(pc.typ) {
			return s.say("The convoy is better placed in %s", s.name(to))
		}
		if s.geo.pacific && s.highway.Has(to) {
			return s.say("Ships in %s guard the way to %s", s.name(to), s.name(s.drive.goal))
		}
		return s.say("Ships in %s bar it to enemy convoys", s.name(to))
	}
	return s.whyDefend(to)
}

func (m *mind) whyRoad(to board.AreaID) string {
	switch goal := m.name(m.drive.goal); {
	case to == m.drive.goal:
		return m.say("%s needs every block that can reach it", goal)
	case m.drive.relief:
		return m.say("%s is on the way to %s, which is beset", m.name(to), goal)
	default:
		return m.say("%s is on the road to %s, which your campaign aims at", m.name(to), goal)
	}
}

func (p *planner) whyLeave(a, to board.AreaID, t board.UnitType) string {
	switch {
	case p.promises.vacated.Has(a):
		return p.say("You have promised to leave %s", p.name(a))
	case isTroop(t) && !p.fed.Has(a):
		return p.say("%s is out of supply", p.name(a))
	case p.holder[a] != 0:
		return p.say("The battle in %s is going badly", p.name(a))
	case p.geo.pacific && p.b.Unit(t).Ship && p.harbourLoss(a, &p.force[a]) > 0 && !p.b.Area(a).IsSea():
		return p.say("Ships in %s lie open to a raid", p.name(a))
	case p.b.Area(a).IsSea() && !p.b.Area(to).IsSea():
		return p.say("Blocks in %s cannot be built up, and are safer ashore", p.name(a))
	}
	return p.say("%s is too exposed to hold", p.name(a))
}

// whyShield gives a capital's clock, when it has so many CV besides today's.
func (m *mind) whyShield(k capitalID, besides float64) string {
	return m.say("Within two years %s could bring about %.0f CV against %s, and about %.0f could defend it",
		m.side(m.besieger[k]), m.onsets[k], m.name(m.geo.capitals[k]), m.clocks.defence[k]+besides)
}

// whyDefend names the chief threat to an area.
func (p *planner) whyDefend(a board.AreaID) string {
	var worst menace
	var who board.FactionID
	for i, r := range p.rivals {
		if t := p.menaces[a][i]; t.from != 0 && t.most*p.fear[i] > worst.most {
			worst, who = t, r
			worst.most *= p.fear[i]
		}
	}
	guard := "is weakly held"
	if p.force[a].Ground() == 0 {
		guard = "has no garrison"
	} else if p.force[a].Ground() >= worst.troops {
		guard = "is worth making safer"
	}
	if p.geo.pacific {
		guard = strings.TrimPrefix(agree("%s "+guard, p.name(a)), "%s ")
	}
	switch {
	case p.garrisoned.Has(a) && p.force[a].Ground() == 0:
		return p.say("%s is yours only while you occupy it", p.name(a))
	case p.geo.china.Has(a) && p.force[a].Total() == 0 && p.fronts.posts[p.geo.province[a]] > 0:
		return p.say("%s passes your supply only while it has a garrison", p.name(a))
	case p.oilfields().Has(a) && !p.own.atWar():
		return p.say("In a war your production would hang on the oil, and %s %s", p.name(a), guard)
	case who != 0 && worst.from == a:
		return p.say("%s has partisans who could rise, and %s", p.name(a), guard)
	case who == 0 && p.b.Area(a).CapitalOf != 0:
		return p.say("%s is a capital and %s", p.name(a), guard)
	case who == 0 && p.geo.scored.Has(a) && p.force[a].Ground() == 0:
		return p.say("%s would score for a rival, and %s", p.name(a), guard)
	case who == 0:
		return p.say("The block is of most use in %s", p.name(a))
	case worst.bySea && p.b.Distance(worst.from, a) <= 2:
		return p.say("%s is one convoy move from %s and %s", p.name(a), p.name(worst.from), guard)
	case worst.remote:
		return p.say("%s is within two turns of %s in %s and %s", p.name(a), p.side(who), p.name(worst.from), guard)
	}
	return p.say("%s is in reach of %s from %s and %s", p.name(a), p.side(who), p.name(worst.from), guard)
}

// whyLines says what holding an area does to supply or trade, or returns "".
func (p *planner) whyLines(a board.AreaID) string {
	switch most := max(p.cuts[a], p.chokes[a], p.opens[a]); {
	case most < 0.3*p.worth[a] || most <= 0:
		return ""
	case most == p.opens[a]:
		return "opens a line for your supply or trade"
	case most == p.cuts[a]:
		return "cuts off enemy troops from supply"
	}
	return "blockades the enemy's trade"
}

// whyAttack explains an attack, once it is planned.
func (s *sketch) whyAttack(o *option) string {
	a, area := o.to, s.b.Area(o.to)
	nation := s.b.Nation(area.Nation)
	prize := s.whyLines(a)
	switch {
	case s.rescuable.Has(area.Nation):
		return s.say("%s will join you if your troops reach %s", s.country(nation.ID), s.name(a))
	case s.land[s.me].Has(a):
		return s.say("The battle for %s needs reinforcing", s.name(a))
	case !area.IsSea() && s.force[a].Ground() == 0:
		return s.say("A raid on %s costs no troops", s.name(a))
	case s.decisive.Has(a) && s.own.capitals > 0:
		prize = "wins the game"
	case s.decisive.Has(a):
		prize = "could give you a second capital, and the game"
	case area.CapitalOf == s.me:
		prize = "wins back a capital of yours"
	case area.CapitalOf != 0:
		prize = "is half of a military victory"
	case prize != "":
	case s.asSponsor().whyScore(area) != "":
		prize = s.asSponsor().whyScore(area)
	case area.IsSea():
		prize = "sinks or scatters the enemy there"
	case a == nation.Capital && nation.Rank != board.GreatPower && nation.POP+nation.RES > 0:
		prize = "brings control of " + s.country(nation.ID) + ", with " + s.economyOf(s.geo.wealth[nation.ID])
	case area.POP+area.RES > 0:
		prize = "gains " + s.economyOf(wealthOf(area))
	case s.drive.keen > 0 && s.worth[a] > 1:
		prize = "opens the way to " + s.name(s.drive.goal)
	case s.troops.goal[a] != a && s.troops.goal[a] != 0:
		prize = "opens the way to " + s.name(s.troops.goal[a])
	default:
		prize = "gains ground"
	}
	switch chance := s.chance(a); {
	case s.holder[a] == 0:
		return s.say("%s is undefended, and taking it %s", s.name(a), prize)
	case chance < 0.15:
		return s.say("Taking %s %s, though it will need more than one turn", s.name(a), prize)
	default:
		return s.say("Taking %s %s; the chance this turn is about %d%%", s.name(a), prize, percent(chance))
	}
}
