package ai

import (
	"math"
	"slices"

	"triumph/game/internal/english"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	// insurgentCV is the strength of the militia that a pair in the vault raises (P11.6).
	insurgentCV = 2
	// militiaHits is what a CV of militia scores on ground units.
	militiaHits = 2.0 / 6
)

// guerrilla is a mind that weighs partisans, its own or a rival's.
type guerrilla struct{ *mind }

func (m *mind) asGuerrilla() guerrilla { return guerrilla{m} }

func (m guerrilla) partisansIn(a board.AreaID) int { return m.v.Area(a).Partisans }

// latentPoints is the victory points that a faction's partisans are likely to win by rising.
func (m guerrilla) latentPoints(f board.FactionID) (points float64) {
	if !m.proxy(f).Partisans {
		return 0
	}
	for a := range m.restive.Without(m.land[f]).All() {
		area := m.b.Area(a)
		points += float64(m.asSponsor().pointsFor(f, area)) * 0.7 * falls(float64(m.partisansIn(a))/(m.garrison(area)+0.4))
	}
	return points
}

// partisanKeep is the worth of a partisan that stays one, and can rise when it suits.
func (m guerrilla) partisanKeep() float64 { return 0.35 * m.style.Partisans * m.timeLeft() }

// risingCost is what a partisan gives up by becoming militia: its safety, and its choice of moment.
func (m guerrilla) risingCost() float64 { return 0.4 * m.partisanKeep() }

// recruitingDice returns the most dice that the thinker could roll for partisans this season (P17.3).
func (m guerrilla) recruitingDice() int {
	if !m.proxy(m.me).Partisans || m.date.Phase == rules.WinterPhase {
		return 0
	}
	return m.restive.Len()
}

// dieWorth is the worth of rolling one.
func (m guerrilla) dieWorth() float64 {
	needed := 6
	for t := range (m.own.Revealed & m.b.TechsWith(board.BetterRecruiting)).All() {
		needed = m.b.Tech(t).Value
	}
	return 1.5 * m.partisanKeep() * float64(7-needed) / 6
}

// cellWorth is the worth of a province's having any partisan, and so a die in each season to come.
func (m guerrilla) cellWorth() float64 {
	return m.dieWorth() * 1.5 * float64(min(m.yearsLeft, 3)) / (1 + math.Pow(float64(m.restive.Len())/7, 4))
}

// risingWorth is what one more militia in waiting adds to the chance of a province, times its worth.
func (m guerrilla) risingWorth(a board.AreaID) float64 {
	area, holder := m.b.Area(a), m.control(a)
	if holder == m.me {
		return 0.6 * m.partisanKeep()
	}
	prize := m.asSponsor().scoring(area) + m.own.yieldOf(wealthOf(area))
	if n := m.b.Nation(area.Nation); n.Capital == a && n.Areas.Len() > 1 {
		prize = 1.5*prize + capitalWorth*(1+2*float64(m.own.capitals))
	}
	// The chance with n is taken to be n*n/(n*n + needed*needed), whose steepest part lies at needed/2.
	needed, n := 1.5+1.5*m.garrison(area), float64(m.partisansIn(a))
	n = max(n, needed/2)
	squares := n*n + needed*needed
	slope := 2 * n * needed * needed / (squares * squares)
	return 0.8 * m.style.Partisans * prize * slope
}

// partisanWorth is the worth of one more partisan in a province. Among a rival's troops it may be suppressed.
func (m guerrilla) partisanWorth(a board.AreaID) float64 {
	id := m.geo.province[a]
	if m.rising[id] == 0 {
		worth := m.risingWorth(a)
		if !m.restive.Has(a) {
			worth += m.cellWorth()
		}
		if holder := m.control(a); holder != m.me {
			worth /= 1 + 0.25*min(4, m.stackAt(holder, a).Troops())
		}
		m.rising[id] = float32(worth * m.whim(m.moment(), 2000+int(a)))
	}
	return float64(m.rising[id])
}

// partisanCardWorth is the most that an action card could do as a partisan.
func (m guerrilla) partisanCardWorth(card *board.Card) (worth float64) {
	for _, a := range card.Provinces {
		if a != 0 && m.proxy(m.me).Partisans && !m.promises.spared.Has(m.b.Area(a).Nation) {
			worth = max(worth, m.partisanWorth(a))
		}
	}
	return worth
}

// irregularGain is gain for a partisan or a pair of insurgents. Insurgents cannot be seen or suppressed, but
// take a card's place in the hand (P7.35).
func (c *cabinet) irregularGain(a rules.Action) float64 {
	if a.Verb == rules.Partisan {
		return c.asGuerrilla().partisanWorth(a.Area) - c.cardCost(a.Card)
	}
	if !c.style.Wily || c.v.CivilWar(c.me).Insurgents.Len() >= 2 || c.own.VaultSize >= 3 || c.control(a.Area) == c.me {
		return -1
	}
	return 0.45*insurgentCV*c.asGuerrilla().risingWorth(a.Area) - (c.cardCost(a.Card)+c.cardCost(a.Card2))/2
}

func (m guerrilla) whyPartisan(a board.AreaID) string {
	switch {
	case !m.restive.Has(a) && m.yearsLeft > 0:
		return m.say("A first partisan in %s gives one more recruiting die each season", m.name(a))
	case m.control(a) == m.me:
		return m.say("A partisan in %s can become militia when it is needed", m.name(a))
	}
	return m.say("Partisans that gather in %s can rise together and take it", m.name(a))
}

// placeRecruit puts a new partisan where it does most.
func (m guerrilla) placeRecruit() pick {
	m.survey()
	top := best(m.legal(), func(a rules.Action) float64 { return m.partisanWorth(a.Area) })
	return top.because(m.whyPartisan(top.action.Area))
}

// enlistRisings adds the militia that could appear this turn as pieces, and returns where (P11.6, P17.2, P19.7).
func (s *sketch) enlistRisings(barred board.AreaSet) (sites board.AreaSet) {
	if s.date.Phase == rules.WinterPhase || !s.hasProxy(s.me) {
		return sites
	}
	open := s.groundFor(proxyArm).enter.Without(barred)
	add := func(rising rules.Action, areas board.AreaSet, cv, keep float64) {
		if areas = areas.And(open); !areas.Empty() {
			s.pieces = append(s.pieces, piece{
				typ: board.Militia, arm: proxyArm, cv: cv, reach: reach{all: areas}, rising: rising.Verb, card: rising.Card, keep: keep,
			})
			sites = sites.Or(areas)
		}
	}
	s.militia = s.v.InBox(s.proxy(s.me).Power, board.Militia)
	if s.setup.Start(s.me).United {
		kept := s.reserves(s.date.Phase.Season() + 1)
		for c := range s.own.Hand.And(s.b.Deck(board.ActionDeck)).All() {
			keep := commander{marshal{s.mind}}.spendCost(c, &kept)
			add(rules.Action{Verb: rules.Raise, Card: c}, board.Areas(s.b.Card(c).Provinces[:]...), 1, keep)
		}
		return sites
	}
	if !s.proxy(s.me).Partisans {
		return sites
	}
	for a := range s.v.CivilWar(s.me).Insurgents.All() {
		add(rules.Action{Verb: rules.Raise}, board.Areas(a), insurgentCV, s.asGuerrilla().risingCost())
	}
	for a := range s.restive.All() {
		for i := range min(s.asGuerrilla().partisansIn(a), s.commands) {
			last := float64(btoi(i == s.asGuerrilla().partisansIn(a)-1))
			add(rules.Action{Verb: rules.Militarize}, board.Areas(a), 1, s.asGuerrilla().risingCost()+last*s.asGuerrilla().cellWorth())
		}
	}
	return sites
}

func (s *sketch) whyRise(pc *piece, a board.AreaID) string {
	if pc.rising == rules.Militarize {
		return s.say("%s, so a partisan there takes up arms", s.whyDefend(a))
	}
	return s.say("%s, so militia rises there", s.whyDefend(a))
}

// spareCommand is what the next command would gain as a recruiting die.
func (s *sketch) spareCommand() float64 {
	if !s.geo.pacific || s.commands > s.asGuerrilla().recruitingDice() {
		return 0
	}
	return s.asGuerrilla().dieWorth()
}

// militarize makes a partisan a step of a militia that has nothing else to do, which saves a block, or else a cadre.
func (m marshal) militarize(cadre rules.Action) rules.Action {
	for b := range m.v.BlocksIn(cadre.Area) {
		step := rules.Action{Verb: rules.Militarize, Block: b.ID}
		ordered := slices.ContainsFunc(m.plan.Orders, func(o Order) bool { return o.Block == b.ID })
		if b.Faction == m.me && b.Type == board.Militia && !ordered && m.v.Check(step).OK() {
			return step
		}
	}
	return cadre
}

// recruit ends the movement with a roll for partisans, if it can.
func (m marshal) recruit() (pick, bool) {
	roll := rules.Action{Verb: rules.Recruit}
	if !m.proxy(m.me).Partisans || !m.v.Check(roll).OK() {
		return pick{}, false
	}
	return pick{action: roll, reason: "The commands that are left can roll for more partisans"}, true
}

// threatenByRising adds a rival's partisans, which cross no border, to the menaces at place i.
func (m guerrilla) threatenByRising(i int, r board.FactionID) {
	for a := range m.geo.china.All() {
		t := &m.menaces[a][i]
		if m.hasProxy(r) {
			t.hits *= militiaHits / troopHits
		}
		if !m.proxy(r).Partisans || !m.restive.Has(a) {
			continue
		}
		if t.remote {
			*t = menace{}
		}
		cv := float64(min(m.partisansIn(a), usualCommands))
		t.troops, t.hits = t.troops+cv, t.hits+cv*militiaHits
		if t.from == 0 || 100+cv > t.most {
			t.from, t.most = a, 100+cv
		}
	}
}

// windRisings adds the partisans to the clocks of the capitals in China.
func (m guerrilla) windRisings() {
	for _, f := range m.b.Factions() {
		for k, capital := range m.geo.capitals {
			if !f.Proxy.Partisans || !m.geo.china.Has(capital) || m.clocks.holder[k] == f.ID {
				continue
			}
			for a := range m.restive.All() {
				m.clocks.attack[f.ID][k] += 0.7 * punch[board.Militia] * float64(m.partisansIn(a)) * m.geo.shields[a][k]
			}
			m.clocks.strike[f.ID][k] += punch[board.Militia] * float64(m.partisansIn(capital))
		}
	}
}

// killed returns how many of some partisans a number of dice can be expected to remove, net of the sixes (P17.4).
func killed(partisans, dice int, hit float64) float64 {
	mean, chance := 0.0, math.Pow(1-hit, float64(dice))
	for hits := 1; hits <= dice; hits++ {
		chance *= hit / (1 - hit) * float64(dice-hits+1) / float64(hits)
		mean += chance * float64(min(hits, partisans))
	}
	return mean - float64(dice)/6
}

// suppressionGain is the worth of committing one more block against the partisans in its province.
func (m guerrilla) suppressionGain(b *rules.Block) float64 {
	dice := 0
	for other := range m.v.BlocksIn(b.Area) {
		if other.Faction == m.me && other.FaceUp {
			dice += other.CV
		}
	}
	n, hit := m.partisansIn(b.Area), float64(m.b.Unit(b.Type).Firepower(board.GroundClass))/6
	gain := killed(n, dice+b.CV, hit) - killed(n, dice, hit)
	for _, r := range m.rivals {
		if dice == 0 && m.of[r].Revealed&m.b.TechsWith(board.Ambush) != 0 {
			gain -= float64(min(n, b.CV*3)) / 6
		}
	}
	return gain * m.suppressionWorth(b.Area)
}

// suppressionWorth is the worth of removing one partisan from a province.
func (m guerrilla) suppressionWorth(a board.AreaID) float64 {
	return 0.3 * m.style.Policing * m.timeLeft() * (1 + 3*float64(btoi(m.b.Area(a).CapitalOf != 0)))
}

// policing is the gain from a turn in which the best block in each province suppresses its partisans.
func (m guerrilla) policing() (total float64) {
	if m.proxy(m.me).Partisans {
		return 0
	}
	for a := range m.restive.And(m.occupied[m.me]).And(m.theatre()).All() {
		top := 0.0
		for i := range m.blocks {
			if b := &m.blocks[i]; b.Area == a && isTroop(b.Type) && !m.v.Area(a).Battle {
				top = max(top, m.suppressionGain(b))
			}
		}
		total += top
	}
	return total
}

// whyIdleTurn explains a command card that is to move nothing.
func (m commander) whyIdleTurn(plan *turnPlan, c rules.Command) string {
	switch policing := m.asGuerrilla().policing(); {
	case plan.dice > 0:
		return m.say("This card rolls for partisans in %s", english.Count(plan.dice, "province"))
	case policing > 0 && policing >= m.battlesWaiting(c)/2:
		return "There are partisans to suppress"
	}
	return "There is a battle to finish"
}

// fireOnPartisans lets the weakest block fire first, so that the others may hit what its sixes make.
func (m fighter) fireOnPartisans(actions []rules.Action) pick {
	return best(actions, func(a rules.Action) float64 {
		b := m.v.Block(a.Block)
		return -float64(b.CV * m.b.Unit(b.Type).Firepower(board.GroundClass))
	}).because("The weaker block fires first, so that the stronger can deal with any new partisans")
}

// irregulars is the CV that the thinker's partisans and insurgents could raise.
func (m guerrilla) irregulars() (cv float64) {
	if !m.proxy(m.me).Partisans {
		return 0
	}
	for a := range m.restive.All() {
		cv += float64(m.partisansIn(a))
	}
	return cv + float64(insurgentCV*m.v.CivilWar(m.me).Insurgents.Len())
}
