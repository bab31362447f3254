package ai

import (
	"context"
	"math"

	"triumph/rules"
	"triumph/rules/board"
)

// SignNames names what is measured of each faction.
var SignNames = [...]string{
	"points",
	"near-win",
	"ind",
	"pop",
	"res",
	"level",
	"war-level",
	"extras",
	"influence",
	"troops",
	"forts",
	"air",
	"ships",
	"cards",
	"capitals",
	"capitals-lost",
	"peril",
	"atomic",
	"bomb",
	"enemies",
	"outgunned",
	"exposed",
	"starving",
	"prospect",
	"faction-1",
	"faction-2",
	"first-prize",
	"second-prize",
	"both-prizes",
	"threat",
	"besieging",
	"besieged",
	"dividend",
	"factory-cost",
	"commands",
	"factories",
	"ind-level",
	"at-war",
}

// Signs is what the win probability sees of a position.
type Signs struct {
	Of   [board.Neutral][len(SignNames)]float32 // by faction, each scaled to about 1
	Late float32                                // from 0 in the first year to 1 in the last
	// Absent is the faction that takes no part, if any (P19.1).
	Absent board.FactionID
}

// SignsOf measures a position. Its view should be the referee's, of an imagined game or a finished one's past.
func SignsOf(v *rules.View) Signs {
	work := newBudget(context.Background(), workBudget)
	defer work.release()
	return signsOf(v, work)
}

func signsOf(v *rules.View, work *budget) (signs Signs) {
	style := Plain()
	signs.Absent = v.Board().Setup(v.Options().Setup).Absent
	for i := range v.Board().Factions() {
		m := newMind(&style, v, 0, Plan{}, work)
		if m.me = v.Board().Factions()[i].ID; m.me == signs.Absent {
			continue
		}
		for j, sign := range m.newPlanner(0, false).signs() {
			signs.Of[m.me][j] = float32(sign)
		}
		signs.Late = float32(clamp(1-(float64(m.yearsLeft)+m.yearAhead())/10, 0, 1))
	}
	return signs
}

// yearAhead is the part of this year that is still to come.
func (m *mind) yearAhead() float64 {
	return 1 - float64(m.date.Phase.Season())/float64(board.Winter)
}

// signs measures the planner's faction, in the order of SignNames.
func (p *planner) signs() [len(SignNames)]float64 {
	s, army, capitals := p.own, &p.army[p.me], p.b.Faction(p.me).Capitals
	starving, against := 0.0, 0.0
	if s.atWar() {
		l := p.linesOf(p.me, s.Enemies)
		starving = l.starving(l.supply)
	}
	for e := range s.Enemies.All() {
		against += p.army[e].Total() / float64(p.of[e].Enemies.Len())
	}
	peril, exposed := p.perils()
	first, second := p.conquest(p.me)
	besieging, besieged := p.sieges()
	commands, factories := p.cardsAtHand()
	pop, res, war := float64(s.UsablePOP), float64(s.UsableRES), float64(btoi(s.atWar()))
	return [...]float64{
		s.points / 3,
		s.alarm,
		float64(s.IND) / 3,
		float64(s.POP) / 3,
		min(res, pop+2) / 3,
		min(pop, float64(s.IND)+2*p.risesLeft()) / 3,
		war * max(0, pop-res) / 3,
		(s.points - float64(s.Production)) / 3,
		p.looseInfluence() / 2,
		(army.Troops() + p.asGuerrilla().irregulars()) / 15,
		army[board.Fortress] / 15,
		army[board.AirForce] / 15,
		army.Ships() / 15,
		float64(s.HandSize) / 4,
		float64(s.capitals),
		float64(capitals.Without(p.land[p.me]).Without(p.v.Territory(0)).Len()),
		peril,
		s.atomic / 2,
		max(0, s.atomic-2),
		float64(s.Enemies.Len()),
		war * math.Log((against+10)/(army.Total()+10)),
		exposed / 4,
		starving / 3,
		s.prospect / 3,
		float64(btoi(p.me == 1)),
		float64(btoi(p.me == 2)),
		2 * first,
		2 * second,
		3 * first * second,
		p.threat,
		besieging,
		besieged,
		float64(btoi(s.EarnsDividend)),
		float64(s.FactoryCost) / 2,
		commands,
		factories / 6,
		min(pop, float64(s.IND)+2)/3 + p.asSponsor().support()/3,
		war,
	}
}

// perils returns the chances of losing its capitals next turn, and the worth of the economy that it may lose.
func (p *planner) perils() (capitals, economy float64) {
	for a := range p.land[p.me].And(p.b.Regions().Economy.Or(p.b.Regions().Capitals)).All() {
		risk, _ := p.peril(a, &p.force[a], p.foesAt(a))
		capitals += risk * float64(btoi(p.b.Area(a).CapitalOf != 0))
		economy += risk * (p.economy(p.b.Area(a)) + p.asSponsor().scoring(p.b.Area(a)))
	}
	return capitals, economy
}

// sieges returns how the battles in capitals stand: those that it attacks, and those that it defends.
func (p *planner) sieges() (besieging, besieged float64) {
	for a := range p.b.Regions().Capitals.And(p.occupied[p.me]).All() {
		foes := p.foesAt(a)
		if foes == nil {
			continue
		}
		ours := p.force[a].Ground() / (p.force[a].Ground() + foes.Ground() + 0.1)
		if p.land[p.me].Has(a) {
			besieged += 2 * (1 - ours)
		} else {
			besieging += 2 * ours
		}
	}
	return besieging, besieged
}

// looseInfluence is the POP that it has by diplomacy, and could lose by it.
func (p *planner) looseInfluence() (pop float64) {
	for i := range p.b.Nations() {
		n := &p.b.Nations()[i]
		if state := p.v.Nation(n.ID); n.Faction == 0 && state.Faction == p.me && state.Status <= rules.Protectorate {
			pop += float64(p.geo.wealth[n.ID].pop) * (1 - p.asDiplomat().hold(state.Influence))
		}
	}
	return pop
}

// cardsAtHand returns the seasons to come that it has a command card for, if it is at war, and the factories in its hand.
func (p *planner) cardsAtHand() (commands, factories float64) {
	var seasons board.Set[board.Season]
	for c := range p.own.Hand.All() {
		card := p.b.Card(c)
		if factories += float64(card.Factory); card.Deck == board.ActionDeck && card.Season >= p.date.Phase.Season() {
			seasons.Add(card.Season)
		}
	}
	return float64(seasons.Len()*btoi(p.own.atWar())) / 2, factories
}
