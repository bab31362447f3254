package rules

import "triumph/rules/board"

func (g *front) listDeclarations(buf []Action) []Action {
	s := g.s
	if s.turn.moved == 0 {
		buf = g.listWars(buf)
	}
	if s.turn.commandsLeft() == 0 || !g.bounds.Meets(s.index.land[0]) || g.redeploys ||
		g.peaceful && union(s.index.armed[:], s.rivals(g.who)).Empty() {
		return buf
	}
	p := g.prospects()
	near := p.all.troops.Or(p.all.engaged).Or(p.all.ships).Or(p.all.air)
	if s.hasProxy(g.who) {
		near = near.Or(g.proxyReach())
	}
	if p.unfinished = s.awaitsDeclaration(); p.unfinished {
		near = s.index.land[0]
	}
	for id := range g.within(near.And(s.index.land[0])).All() {
		armed := s.nations[id].status == ArmedMinor
		if armed {
			buf = g.offer(&p, Action{Verb: Partition, Nation: id}, buf)
			buf = g.offer(&p, Action{Verb: Intervene, Nation: id}, buf)
		}
		if !armed || s.indivisible(id) {
			buf = g.offer(&p, Action{Verb: Violate, Nation: id}, buf)
			if s.hasProxy(g.who) {
				buf = g.offer(&p, Action{Verb: ForeignViolate, Nation: id}, buf)
			}
		}
	}
	return buf
}

func (g *front) listWars(buf []Action) []Action {
	s := g.s
	for victim := range s.rivals(g.who).All() {
		a := Action{Verb: DeclareWar, Faction: victim}
		if !s.checkTerms(&a).OK() {
			continue
		}
		if s.canFollowUp(&a) {
			buf = s.listWarCards(victim, buf)
		}
		if a.Verb = SneakAttack; s.checkTerms(&a).OK() && s.canFollowUp(&a) {
			buf = append(buf, a)
		}
	}
	return buf
}

func (g *front) offer(p *prospects, a Action, buf []Action) []Action {
	if g.s.checkTerms(&a).OK() && g.canFollowUp(p, &a) {
		return append(buf, a)
	}
	return buf
}

// within returns the nations with some of these areas, the protectorates that
// a new war might bring in reach, and an empire that could be violated.
func (g *front) within(areas board.AreaSet) board.NationSet {
	s := g.s
	nations := s.nationsOf(areas)
	for i := 1; s.turn.moved == 0 && i <= len(s.b.Nations()); i++ {
		if s.protector(board.NationID(i), g.who) != 0 {
			nations.Add(board.NationID(i))
		}
	}
	if e := s.b.Empire(); g.enemies.Has(e.Faction) && s.empireNeutral() {
		nations.Add(e.Nation)
		nations |= s.nationsOf(s.b.Regions().IndoChina.And(s.index.land[0])) // its joining may open the way to them
	}
	return nations
}
