package ai

import "triumph/rules/board"

// cutLines adds what taking each area in reach would do to supply and trade, both
// sides', and what giving up a conquest would undo.
func (p *planner) cutLines(inReach board.AreaSet) {
	if p.enemies == 0 {
		return
	}
	stakes := inReach.Without(p.land[p.me]).Or(p.occupied[p.me].And(p.b.Regions().Seas))
	for e := range p.enemies.All() {
		l := p.linesOf(e, p.of[e].Enemies|board.SetOf(p.me))
		p.keepRing(l, p.cutTheirs(l, stakes))
	}
	p.keepOurs(stakes)
	for a := range stakes.Or(p.conquests()).All() {
		p.worth[a] += p.cuts[a] + p.chokes[a] + p.opens[a]
	}
	p.screen()
}

// conquests returns the land that would be lost by leaving it.
func (p *planner) conquests() board.AreaSet { return p.garrisoned.And(p.land[p.me]) }

// starvation is the worth of one block's being out of supply, and so losing a step a season.
func (p *planner) starvation() float64 { return 3.5 * p.blood * p.style.Pockets }

// strangling is the worth of a point of production blockaded this season (14.22, 14.23).
func (p *planner) strangling() float64 {
	return p.future * [...]float64{0, 0.4, 0.7, 0.9, 0}[p.date.Phase.Season()]
}

// cutTheirs values the areas at stake for cutting an enemy's lines, and returns the one that would starve most.
func (p *planner) cutTheirs(l *lines, stakes board.AreaSet) (neck board.AreaSet) {
	seas := p.b.Regions().Seas
	hungry, lost, most := l.starving(l.supply), l.blockadeLoss(l.lanes), 0.0
	for a := range stakes.And(seas.Or(p.land[l.f])).All() {
		only := board.Areas(a)
		supply, lanes, sign := l.supply.Without(only), l.lanes.Without(only), 1.0
		if !l.lanes.Has(a) && seas.Has(a) && p.stackAt(p.me, a).blocks > 0 { // it is cut already: what if it were not?
			supply, lanes, sign = l.supply.Or(only), l.lanes.Or(only), -1
		}
		more := l.starving(supply) - hungry
		if more > most {
			neck, most = only, more
		}
		p.cuts[a] += sign * p.starvation() * more
		if lanes != l.lanes && p.strangling() > 0 {
			p.chokes[a] += sign * p.style.Blockade * p.strangling() * (0.3 + p.of[l.f].weight) * (l.blockadeLoss(lanes) - lost)
		}
	}
	return neck
}

// keepRing values the conquests and seas that, with the neck cut too, keep an enemy out of supply.
func (p *planner) keepRing(l *lines, neck board.AreaSet) {
	supply := l.supply.Without(neck)
	hungry := l.starving(supply)
	if hungry == 0 {
		return
	}
	for a := range p.conquests().Or(p.occupied[p.me].And(p.b.Regions().Seas)).Without(neck).All() {
		p.cuts[a] = max(p.cuts[a], p.starvation()*(hungry-l.starving(supply.Or(board.Areas(a)))))
	}
}

// keepOurs values the areas that would reopen the thinker's own lines, and the conquests that carry them.
func (p *planner) keepOurs(stakes board.AreaSet) {
	regions, l := p.b.Regions(), p.linesOf(p.me, p.enemies)
	p.fed = l.fed(l.supply).Or(l.foraging)
	p.frail = p.g.enter.Without(p.land[p.me]).Without(l.fed(l.supply.Without(p.conquests()))).Without(l.foraging)
	hungry, lost := l.starving(l.supply), l.blockadeLoss(l.lanes)
	for a := range stakes.All() {
		only := board.Areas(a)
		if hungry > 0 && !l.supply.Has(a) {
			p.opens[a] += p.starvation() * (hungry - l.starving(l.supply.Or(only)))
		}
		if lost > 0 && !l.lanes.Has(a) && regions.Seas.Or(regions.Straits).Has(a) {
			p.opens[a] += 1.3 * p.style.Want * p.strangling() * (lost - l.blockadeLoss(l.lanes.Or(only)))
		}
	}
	if p.geo.pacific {
		p.keepPosts(l)
	}
	for a := range p.conquests().All() {
		p.opens[a] += p.starvation() * (l.starving(l.supply.Without(board.Areas(a))) - hungry)
	}
}

// supplied reports whether troops in an area would be in supply, with the forces as planned.
func (p *planner) supplied(a board.AreaID) bool {
	if !p.frail.Has(a) {
		return p.fed.Has(a)
	}
	for base := range p.b.Area(a).Adjacent.And(p.fed).And(p.g.through).All() {
		if p.force[base].Ground() > 0 || p.land[p.me].Without(p.garrisoned).Has(base) {
			return true
		}
	}
	return false
}

// screen values the seas that invaders must cross: no convoy may enter an enemy's sea (11.22).
func (p *planner) screen() {
	for a := range p.b.Faction(p.me).Capitals.And(p.land[p.me]).All() {
		for i, r := range p.rivals {
			if t := &p.menaces[a][i]; p.enemies.Has(r) && t.bySea {
				risk, _ := p.peril(a, &p.force[a], nil)
				for sea := range p.b.Area(a).BySea.And(p.b.Area(t.from).BySea).And(p.b.Regions().Seas).All() {
					p.worth[sea] += 0.5 * risk * p.worth[a]
				}
			}
		}
	}
}
