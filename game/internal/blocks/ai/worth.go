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
)

// appraise sets what each land area is worth holding, against not holding it.
func (p *planner) appraise() {
	harvest, guard := 1.0, p.style.Guard*math.Pow(p.style.Abandon, p.drive.keen)
	if season := p.date.Phase.Season(); season != 0 {
		harvest = math.Pow(p.style.Harvest, float64(min(season, board.Fall))-float64(board.Summer))
	}
	for a := range p.b.Regions().Land.All() {
		area := p.b.Area(a)
		nation := p.b.Nation(area.Nation)
		seat := p.control(nation.Capital)
		worth := p.economy(area) + p.asSponsor().scoring(area)
		switch {
		case nation.Rank == board.GreatPower:
			if nation.Faction != p.me && (nation.ID != p.b.Empire().Nation || p.me != p.b.Empire().Faction) {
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
			worth *= 1.2 * max(1, p.appetite(area), p.style.Plunder)
		case own:
			worth *= guard
		case p.control(a) == 0:
			worth *= p.appetite(area)
		}
		p.worth[a] = worth * p.whim(p.seed, int(a))
	}
	for a := range p.b.Faction(p.me).Capitals.And(p.land[p.me]).All() {
		for outwork := range p.b.Area(a).ByLand.All() {
			p.worth[outwork] += 0.04 * min(p.worth[a], 15)
		}
	}
	p.paveRoad()
}

// appetite is the part of a neutral area's worth that would tempt the thinker to attack it.
func (p *planner) appetite(area *board.Area) float64 {
	nation := p.b.Nation(area.Nation)
	if p.byProxy(area.ID) { // it is all that a proxy can do
		return 1
	}
	if area.POP == 0 && (area.ID != nation.Capital || nation.POP == 0) {
		return p.style.Appetite
	}
	hungry := p.style.Appetite * math.Pow(p.style.Hunger, p.pinch(p.own.POP))
	return max(hungry, p.style.Grab*p.clinch(), float64(btoi(p.yearsLeft == 0 && p.style.Wily)))
}

// economy is what an area's POP and RES are worth: having them, and denying them.
func (p *planner) economy(area *board.Area) float64 {
	if area.POP+area.RES == 0 {
		return 0
	}
	gain := p.own.yieldOf(wealthOf(area))
	switch state := p.v.Area(area.ID); {
	case p.land[p.me].Has(area.ID):
		return gain + p.of[p.foe].weight*p.of[p.foe].yieldOf(wealthOf(area))
	case state.Yields == p.me && p.oilfields().Has(area.ID):
		return gain * p.oilRisk(0)
	case state.Yields == p.me: // it would only be made safe from diplomacy
		return gain * (1 - p.asDiplomat().hold(p.v.Nation(area.Nation).Influence))
	case state.Yields == 0:
		return gain
	default:
		other := &p.of[state.Yields]
		return p.style.Plunder * (gain + other.weight*other.yieldOf(wealthOf(area)))
	}
}

// dominion is what goes with a nation's capital: its other areas and, for a major power, its army (2.21).
func (p *planner) dominion(nation *board.Nation, seat board.FactionID) float64 {
	worth := 0.0
	for a := range nation.Areas.All() {
		if a != nation.Capital {
			worth += 0.85 * (p.economy(p.b.Area(a)) + p.asSponsor().scoring(p.b.Area(a)))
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
	holder := p.control(area.ID)
	worth := float64(capitalWorth)
	if area.ID == p.b.Faction(area.CapitalOf).MainCapital {
		worth += mainWorth
	}
	if holder == p.me {
		worth *= p.style.Throne * p.alert
		if p.geo.pacific && area.ID == p.b.Faction(p.me).MainCapital { // one landing there takes every point of production
			worth += float64(p.own.Production)
		}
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
		return 3 * winWorth // if it falls, nothing else that the blocks might have done matters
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
