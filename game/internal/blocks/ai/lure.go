package ai

import (
	"math"

	"triumph/rules/board"
)

// lure is how strongly each area draws blocks, and the objective that draws them.
type lure struct {
	pull [board.MaxAreas + 1]float32
	goal [board.MaxAreas + 1]board.AreaID
	// landing is the part of an area's pull that is felt over the water.
	landing [board.MaxAreas + 1]float32
}

func (l *lure) seed(a board.AreaID, worth float64) {
	if worth > 0.3 {
		l.pull[a], l.goal[a] = float32(math.Sqrt(worth)), a
	}
}

// spread lets each objective's pull fade outwards, by the factor of each area that it passes.
func (l *lure) spread(b *board.Board, edge board.AreaSet, afloat bool, fade *[board.MaxAreas + 1]float32) {
	for !edge.Empty() {
		var next board.AreaSet
		for a := range edge.All() {
			area := b.Area(a)
			pull := l.pull[a] * fade[a]
			for _, link := range area.Links {
				passed := pull
				if afloat && !area.BySea.Has(link.To) {
					continue
				} else if !afloat && !area.ByLand.Has(link.To) {
					passed *= l.landing[a]
				}
				if passed > l.pull[link.To] && passed > 0.03 {
					l.pull[link.To], l.goal[link.To] = passed, l.goal[a]
					next.Add(link.To)
				}
			}
		}
		edge = next
	}
}

// entice sets the lures for troops and for ships.
func (p *planner) entice() {
	p.spend(150)
	var fade, calm [board.MaxAreas + 1]float32
	var goals, stations board.AreaSet
	for i := range p.b.Areas() {
		area := &p.b.Areas()[i]
		a := area.ID
		p.troops.landing[a] = 0.65
		if area.IsSea() || p.land[p.me].Has(a) {
			p.troops.landing[a] = 0.9
		}
		if area.IsSea() {
			fade[a], calm[a] = 0.8, 0.85
			if p.g.hostile.Has(a) {
				fade[a] = 0.5
			}
			p.ships.seed(a, p.worth[a])
			stations.Add(a)
			continue
		}
		if area.Kind == board.Straits && p.g.water.Has(a) {
			calm[a] = 0.85
		}
		var worth float64
		worth, fade[a] = p.objective(area)
		p.troops.seed(a, worth)
		goals.Add(a)
	}
	for k, capital := range p.geo.capitals { // a capital that will be attacked next year calls from afar
		need := 8 * p.style.Homing * p.need(capitalID(k), 0) / p.style.Vigilance
		if need > float64(p.troops.pull[capital]*p.troops.pull[capital]) {
			p.troops.seed(capital, need)
		}
	}
	if p.geo.pacific {
		p.divideLures(goals, &fade)
	}
	p.troops.spread(p.b, goals, false, &fade)
	if p.enemies != 0 {
		p.ships.spread(p.b, stations, true, &calm)
	}
}

// openRoads adds to the worth of the land that leads nearer to an objective than any that is held.
func (p *planner) openRoads(inReach board.AreaSet) {
	var nearest [board.MaxAreas + 1]float32
	l := &p.troops
	for a := range p.land[p.me].All() {
		nearest[l.goal[a]] = max(nearest[l.goal[a]], l.pull[a])
	}
	for a := range inReach.And(p.g.enter).Without(p.land[p.me]).All() {
		if goal := l.goal[a]; goal != a && l.pull[a] > 0.99*nearest[goal] && p.b.Area(a).ByLand.Meets(p.land[p.me]) {
			p.worth[a] += 0.25 * p.style.Gateway * float64(l.pull[a]*l.pull[a])
		}
	}
}

// objective returns how much a land area wants more troops, and how well they can pass it.
func (p *planner) objective(area *board.Area) (worth float64, fade float32) {
	a := area.ID
	switch holder := p.control(a); {
	case holder == p.me:
		risk, _ := p.peril(a, &p.force[a], p.foesAt(a))
		if p.oilfields().Has(a) {
			risk = max(risk, p.oilRisk(p.force[a].Ground()))
		}
		return p.style.Rally * risk * p.worth[a], 0.8
	case holder == 0:
		if !p.prey.Has(a) {
			return 0, 0.3
		}
		return 0.7 * (p.worth[a] - p.outrage(area.Nation) - 0.25*float64(area.Muster)), 0.7
	case p.enemies.Has(holder) || p.geo.china.Has(a):
		return min(p.worth[a], 25) / (1 + 0.06*p.stackAt(holder, a).Ground()), 0.8
	case holder == p.foe:
		return p.warlike * p.warlike * min(p.worth[a], 25) / (1 + 0.06*p.stackAt(holder, a).Ground()), 0.75
	default:
		return 0, 0.2
	}
}
