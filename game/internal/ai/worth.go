package ai

import (
	"math"

	"triumph/rules"
	"triumph/rules/board"
)

// What capitals are worth beyond their POP and RES.
const (
	capitalWorth = 5  // two points, and half a military victory
	mainWorth    = 7  // more for a main capital, without which nothing is produced
	winWorth     = 50 // for the capital that ends the game
	quarryWorth  = 15
)

// appraise sets what each land area is worth holding, against not holding it.
func (p *planner) appraise() {
	harvest := 1.0
	if season := p.date.Phase.Season(); season != 0 {
		harvest = math.Pow(p.style.Harvest, float64(min(season, board.Fall))-float64(board.Summer))
	}
	for a := range p.b.Regions().Land.All() {
		area := p.b.Area(a)
		nation := p.b.Nation(area.Nation)
		seat := p.v.Area(nation.Capital).Control
		worth := p.economy(area)
		switch {
		case nation.Rank == board.GreatPower:
			if nation.Faction != p.me {
				p.garrisoned.Add(a)
			}
		case a == nation.Capital:
			worth += p.dominion(nation, seat)
		case seat != p.me:
			p.garrisoned.Add(a)
			worth *= 0.7
		}
		worth = worth*harvest + 0.12 + p.crown(area)
		switch own := p.land[p.me].Has(a); {
		case own && p.garrisoned.Has(a): // what was worth taking is worth keeping, or blocks would come and go
			worth *= 1.2 * max(1, p.style.Appetite, p.style.Plunder)
		case own:
			worth *= p.style.Guard
		case p.v.Area(a).Control == 0:
			worth *= p.style.Appetite
		}
		p.worth[a] = worth * p.whim(p.seed, int(a))
	}
	for a := range p.b.Faction(p.me).Capitals.And(p.land[p.me]).All() {
		for outwork := range p.b.Area(a).ByLand.All() {
			p.worth[outwork] += 0.04 * min(p.worth[a], 15)
		}
	}
	for _, key := range p.style.Quarry {
		if a := p.b.AreaID(key); !p.land[p.me].Has(a) {
			p.worth[a] += quarryWorth
		}
	}
}

// economy is what an area's POP and RES are worth: having them, and denying them.
func (p *planner) economy(area *board.Area) float64 {
	if area.POP+area.RES == 0 {
		return 0
	}
	gain := p.own.yield(area.POP, area.RES)
	switch state := p.v.Area(area.ID); {
	case state.Control == p.me:
		return gain + p.of[p.foe].weight*p.of[p.foe].yield(area.POP, area.RES)
	case state.Yields == p.me: // it would only be made safe from diplomacy
		return gain * (1 - p.hold(p.v.Nation(area.Nation).Influence))
	case state.Yields == 0:
		return gain
	default:
		other := &p.of[state.Yields]
		return p.style.Plunder * (gain + other.weight*other.yield(area.POP, area.RES))
	}
}

// dominion is what goes with a nation's capital: its other areas and, for a major power, its army (2.21).
func (p *planner) dominion(nation *board.Nation, seat board.FactionID) float64 {
	worth := 0.0
	for a := range nation.Areas.All() {
		if a != nation.Capital {
			worth += 0.85 * p.economy(p.b.Area(a))
		}
	}
	if nation.Rank == board.MajorPower && seat != 0 && p.v.Nation(nation.ID).Status != rules.Conquered {
		worth += 0.08 * p.army[seat].Total()
	}
	return worth
}

// crown is what an area is worth as a main capital or sub-capital (16.3).
func (p *planner) crown(area *board.Area) float64 {
	if area.CapitalOf == 0 {
		return 0
	}
	holder := p.v.Area(area.ID).Control
	worth := float64(capitalWorth)
	if area.City == board.MainCapital {
		worth += mainWorth
	}
	if holder == p.me {
		worth *= p.style.Throne
		grip := 0.0
		for i, r := range p.rivals {
			if area.CapitalOf != r && p.menaces[area.ID][i].from != 0 {
				grip = max(grip, p.grip(r, area.ID))
			}
		}
		return worth + 0.6*winWorth*grip
	}
	if area.CapitalOf == p.me {
		return 1.5 * worth
	}
	if p.own.capitals+1 >= rules.CapitalsToWin {
		p.decisive.Add(area.ID)
		return winWorth
	}
	return worth * p.style.Glory
}

// grip is how near a rival is to holding one capital besides this one, from 0 to 1.
func (p *planner) grip(r board.FactionID, besides board.AreaID) float64 {
	others := p.b.Regions().Capitals.Without(p.b.Faction(r).Capitals).Without(board.Areas(besides))
	switch {
	case others.Meets(p.land[r]):
		return 1
	case others.Meets(p.occupied[r]):
		return 0.5
	}
	return 0
}

// cutLines adds what taking each area in reach would do to supply and trade, both sides'.
func (p *planner) cutLines(inReach board.AreaSet) {
	if p.enemies == 0 {
		return
	}
	seas := p.b.Regions().Seas
	starved := 1.5 * p.blood * p.style.Pockets // for each block out of supply
	season := p.style.Blockade * p.future * [...]float64{0, 0.4, 0.7, 0.9, 0}[p.date.Phase.Season()]
	stakes := inReach.Without(p.land[p.me]).Or(p.occupied[p.me].And(seas))
	for e := range p.enemies.All() {
		l := p.linesOf(e, p.of[e].Enemies|board.SetOf(p.me))
		hungry, lost := l.starving(l.supply), l.blockadeLoss(l.lanes)
		for a := range stakes.And(seas.Or(p.land[e])).All() {
			only := board.Areas(a)
			supply, lanes, sign := l.supply.Without(only), l.lanes.Without(only), 1.0
			if !l.lanes.Has(a) && seas.Has(a) && p.stackAt(p.me, a).blocks > 0 { // it is cut already: what if it were not?
				supply, lanes, sign = l.supply.Or(only), l.lanes.Or(only), -1
			}
			p.cuts[a] += sign * starved * (l.starving(supply) - hungry)
			if lanes != l.lanes && season > 0 {
				p.chokes[a] += sign * season * (0.3 + p.of[e].weight) * (l.blockadeLoss(lanes) - lost)
			}
		}
	}
	l := p.linesOf(p.me, p.enemies)
	p.fed = l.fed(l.supply)
	hungry, lost := l.starving(l.supply), l.blockadeLoss(l.lanes)
	for a := range stakes.All() {
		if only := board.Areas(a); hungry > 0 && !l.supply.Has(a) {
			p.opens[a] += starved * (hungry - l.starving(l.supply.Or(only)))
		}
		if lost > 0 && !l.lanes.Has(a) && seas.Or(p.b.Regions().Straits).Has(a) {
			p.opens[a] += 1.3 * season * (lost - l.blockadeLoss(l.lanes.Or(board.Areas(a))))
		}
		p.worth[a] += p.cuts[a] + p.chokes[a] + p.opens[a]
	}
	p.screen()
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
	switch holder := p.v.Area(a).Control; {
	case holder == p.me:
		risk, _ := p.peril(a, &p.force[a], p.foesAt(a))
		return p.style.Rally * risk * p.worth[a], 0.8
	case holder == 0:
		if !p.prey.Has(a) {
			return 0, 0.3
		}
		return 0.7 * (p.worth[a] - p.outrage(area.Nation) - 0.25*float64(area.Muster)), 0.7
	case p.enemies.Has(holder):
		return min(p.worth[a], 25) / (1 + 0.06*p.stackAt(holder, a).Ground()), 0.8
	case holder == p.foe:
		return p.warlike * p.warlike * min(p.worth[a], 25) / (1 + 0.06*p.stackAt(holder, a).Ground()), 0.75
	default:
		return 0, 0.2
	}
}
