package ai

import (
	"triumph/game/internal/blocks/odds"
	"triumph/rules"
	"triumph/rules/board"
)

// arm is one of the belligerents that a faction plays. In Europe it has only its main arm.
type arm uint8

const (
	mainArm   arm = iota
	proxyArm      // its side in the Chinese civil war (P2.3)
	empireArm     // an empire that has yet to join it (P2.2)
	armEnd
)

func (m *mind) proxy(f board.FactionID) *board.Proxy { return &m.b.Faction(f).Proxy }

func (m *mind) hasProxy(f board.FactionID) bool { return m.proxy(f).Power != 0 }

// byProxy reports whether what the thinker does in an area is its proxy's doing.
func (m *mind) byProxy(a board.AreaID) bool { return m.geo.china.Has(a) && m.hasProxy(m.me) }

// fights reports whether two factions' blocks would fight in an area. In China that takes no war (P16.1).
func (m *mind) fights(f, other board.FactionID, a board.AreaID) bool {
	return m.v.AtWar(f, other) || f != other && other != 0 && m.geo.china.Has(a)
}

// armOf returns the arm that a nationality belongs to.
func (m *mind) armOf(p board.PowerID) arm {
	switch {
	case !m.geo.pacific:
		return mainArm
	case odds.IsProxy(m.b, p):
		return proxyArm
	case p == m.b.Empire().Power && m.empireNeutral():
		return empireArm
	}
	return mainArm
}

// armIn returns the arm that the thinker builds for in an area.
func (m *mind) armIn(a board.AreaID) arm {
	switch {
	case m.byProxy(a):
		return proxyArm
	case m.empire.Has(a):
		return empireArm
	}
	return mainArm
}

// noteArm counts a block, just added to its stack, with its arm. A mixed stack is the main arm's.
func (m *mind) noteArm(s *stack, b *rules.Block) {
	by := m.armOf(b.Power)
	if s.blocks == 1 || by == mainArm {
		s.arm = by
	}
	if by == mainArm && m.geo.china.Has(b.Area) {
		m.foreign[b.Faction].Add(b.Area)
	}
}

// lookEast adds the partisans, a neutral empire and any land that is out of play to the picture.
func (m *mind) lookEast() {
	for a := range m.geo.china.All() {
		if m.asGuerrilla().partisansIn(a) > 0 {
			m.restive.Add(a)
		}
	}
	m.closedStraits = m.closedStraits.Or(m.b.Power(m.b.Faction(m.setup.Absent).GreatPower).Empire)
	m.lookAtEmpire()
}

// usualMix is how common each type is among hidden blocks, ashore and afloat, where their nationality has any.
var usualMix = [2][board.Militia + 1]float64{
	{
		board.Fortress: 0.2, board.AirForce: 0.1, board.Carrier: 0.04, board.Submarine: 0.02, board.Fleet: 0.08,
		board.Tank: 0.02, board.Infantry: 0.42, board.Marine: 0.08, board.SNLF: 0.08, board.Militia: 1.5,
	},
	{
		board.AirForce: 0.02, board.Carrier: 0.2, board.Submarine: 0.13, board.Fleet: 0.35,
		board.Tank: 0.01, board.Infantry: 0.17, board.Marine: 0.12, board.SNLF: 0.12,
	},
}

// guessByPower returns the chance that a hidden block is of each type, on a board whose nationalities differ in them.
func (m *mind) guessByPower(b *rules.Block) (kinds odds.Force) {
	power, total := m.b.Power(b.Power), 0.0
	for t, usual := range &usualMix[btoi(m.b.Area(b.Area).IsSea())] {
		if t := board.UnitType(t); power.Blocks(t) > 0 && (b.Seen.May == 0 || b.Seen.May.Has(t)) {
			kinds[odds.Slot(t)] += usual
			total += usual
		}
	}
	if total == 0 {
		return guessAshore
	}
	for t := range kinds {
		kinds[t] /= total
	}
	return kinds
}

// scout is a mind that works out where each arm may go.
type scout struct{ *mind }

func (m *mind) asScout() scout { return scout{m} }

// groundOf is ground for one of a faction's arms.
func (m scout) groundOf(f board.FactionID, by arm, enemies board.FactionSet, prey board.AreaSet) ground {
	switch g := m.ground(f, enemies, prey); {
	case !m.geo.pacific:
		return g
	case by == proxyArm:
		return m.proxyGround(f, prey)
	case by == empireArm:
		return ground{b: m.b, home: m.empire, through: m.empire, enter: m.empire, water: g.water, sky: g.sky,
			barred: m.b.Regions().Land.Or(m.b.Regions().Seas).Without(m.empire)}
	default:
		m.meetProxies(&g, f, enemies, prey)
		return g
	}
}

// proxyGround opens all China to a proxy, and nothing else (P16.11, P16.12).
func (m scout) proxyGround(f board.FactionID, prey board.AreaSet) ground {
	china := m.geo.china
	g := ground{b: m.b, barred: m.b.Regions().Land.Or(m.b.Regions().Seas).Without(china), ashore: true}
	g.hostile = m.occupied[board.Neutral].And(prey)
	for other := board.FactionID(1); other < board.Neutral; other++ {
		if g.sky = g.sky.Or(m.land[other].And(china)); other != f {
			g.hostile = g.hostile.Or(m.occupied[other])
		}
	}
	g.hostile, g.enter = g.hostile.And(china), g.sky.Or(prey.And(china))
	g.home, g.through = m.land[f].And(china).Without(g.hostile), g.sky.Without(g.hostile)
	return g
}

// meetProxies lets a main arm attack its rivals' proxies (P16.33), and keeps it from where it may not stop.
func (m scout) meetProxies(g *ground, f board.FactionID, enemies board.FactionSet, prey board.AreaSet) {
	china := m.geo.china
	for other := board.FactionID(1); other < board.Neutral; other++ {
		if other == f || enemies.Has(other) || other == m.setup.Absent {
			continue
		}
		g.barred = g.barred.Or(m.homeSeas(other)).Or(m.foreign[other]) // P15.21
		if m.hasProxy(other) {
			g.enter, g.hostile = g.enter.Or(m.land[other].And(china)), g.hostile.Or(m.occupied[other].And(china))
		}
	}
	g.barred = g.barred.Or(m.keptFrom(f, enemies, prey)).Without(m.homeSeas(f))
	g.home, g.enter = g.home.Without(g.barred).Without(g.hostile), g.enter.Without(g.barred)
	g.through = g.enter.Without(g.hostile).Without(prey).Without(m.empire)
	g.sky = g.sky.Without(g.barred.And(m.b.Regions().Land).Without(m.b.Regions().Straits))
}

// keptFrom returns where a main arm cannot or had better not go: China, where it would cap the
// score of its proxy (P16.3, P16.31), and what is kept for a neutral empire (P8.4, P15.4).
func (m scout) keptFrom(f board.FactionID, enemies board.FactionSet, prey board.AreaSet) (areas board.AreaSet) {
	if m.hasProxy(f) {
		areas = m.geo.china
		if war := m.v.CivilWar(f); enemies != 0 && (war.Intruded || war.Loyalty >= war.Control+2) {
			areas = areas.And(prey)
		} else if enemies != 0 {
			areas = areas.Without(m.proxy(f).NoIntrusion)
		}
	}
	switch e := m.b.Empire(); {
	case m.empire.Empty():
		return areas
	case f == e.Faction:
		return areas.Or(m.empire).Or(m.b.Regions().IndoChina)
	default:
		return areas.Or(m.b.Power(e.Power).HomeSeas)
	}
}

// homeSeas returns where a faction's rivals may stop only at war (P2.41).
func (m scout) homeSeas(f board.FactionID) board.AreaSet {
	seas := m.b.Power(m.b.Faction(f).GreatPower).HomeSeas
	if e := m.b.Empire(); f == e.Faction {
		seas = seas.Or(m.b.Power(e.Power).HomeSeas)
	}
	return seas
}

// fronts is the part of a planner that only a board with several arms needs.
type fronts struct {
	grounds [armEnd]ground
	posts   [maxProvinces]float64 // see keepPosts
	lure    lure                  // for the proxy
	sneak   board.FactionID       // the victim of this turn's sneak attack
}

// divide works out the ground of each arm, and makes the planner's own their union.
func (p *planner) divide(victim board.FactionID) {
	if p.fronts == nil {
		p.fronts = new(fronts)
	}
	*p.fronts = fronts{sneak: p.sneakVictim(victim)}
	raised := p.g.hostile.And(p.prey)
	p.g.hostile, p.g.enter, p.g.through = board.AreaSet{}, board.AreaSet{}, board.AreaSet{}
	for by := range proxyArm + 1 {
		if by == proxyArm && !p.hasProxy(p.me) {
			continue
		}
		g := p.asScout().groundOf(p.me, by, p.enemies, p.prey)
		g.hostile = g.hostile.Or(raised)
		g.through = g.through.Or(g.enter.And(p.openLand())).Without(g.hostile)
		p.fronts.grounds[by] = g
		p.g.hostile, p.g.enter, p.g.through = p.g.hostile.Or(g.hostile), p.g.enter.Or(g.enter), p.g.through.Or(g.through)
	}
	if p.empire.Meets(p.land[p.me]) {
		p.fronts.grounds[empireArm] = p.asScout().groundOf(p.me, empireArm, p.enemies, p.prey)
	}
}

// groundFor returns the ground on which one of the thinker's arms moves.
func (p *planner) groundFor(by arm) *ground {
	if !p.geo.pacific {
		return &p.g
	}
	return &p.fronts.grounds[by]
}

// lureFor returns what draws the troops of one of the thinker's arms.
func (p *planner) lureFor(by arm) *lure {
	if by == proxyArm {
		return &p.fronts.lure
	}
	return &p.troops
}

// divideLures gives the proxy the objectives in China, and leaves the main arm those that it may enter.
func (p *planner) divideLures(goals board.AreaSet, fade *[board.MaxAreas + 1]float32) {
	if own := &p.fronts.lure; p.hasProxy(p.me) {
		var inChina [board.MaxAreas + 1]float32
		for a := range p.geo.china.All() {
			own.pull[a], own.goal[a], inChina[a] = p.troops.pull[a], p.troops.goal[a], fade[a]
		}
		own.spread(p.b, p.geo.china, false, &inChina)
	}
	closed := p.asScout().keptFrom(p.me, p.enemies|board.SetOf(p.foe), p.prey)
	for a := range goals.And(closed).All() {
		p.troops.pull[a], p.troops.goal[a], fade[a] = 0, 0, 0
	}
}

// following is what a CV of a block adds to the drive, which is for one arm alone.
func (p *planner) following(t board.UnitType, by arm) float64 {
	switch {
	case !p.geo.pacific:
	case by == empireArm || (by == proxyArm) != p.byProxy(p.drive.goal):
		return 0
	case p.drive.overseas && p.b.Unit(t).Ship:
		return 0.5 * float64(btoi(p.drive.embarked))
	case p.drive.overseas && p.b.Unit(t).InvasionAction:
		return 2.5
	}
	return punch[t]
}

// armToll is toll for the areas that are not open or closed to the drive as they would be in Europe.
func (m *mind) armToll(area *board.Area) (toll float64, differs bool) {
	const closed = 12
	a := area.ID
	inChina, holder := m.geo.china.Has(a), m.control(a)
	switch {
	case m.hasProxy(m.me) && inChina != m.geo.china.Has(m.drive.goal) && !m.proxy(m.me).NoIntrusion.Has(a),
		m.empire.Has(a) && holder == m.me:
		return closed, true
	case !inChina || holder == m.me:
		return 0, false
	case holder == 0:
		return 1.3 + 0.3*float64(area.Muster), true
	}
	return 1 + min(3, 0.2*m.style.Detours*m.stackAt(holder, a).Ground()), true
}

// measureArms notes which capitals each arm can fight for, and slows the proxies' yards to one step a province (P7.22).
func (g *geography) measureArms(b *board.Board) {
	for k, capital := range g.capitals {
		for _, f := range b.Factions() {
			forProxy := f.Proxy.Power != 0 && g.china.Has(capital)
			fights := [armEnd]bool{
				mainArm:   !forProxy || f.Proxy.NoIntrusion.Has(capital),
				proxyArm:  forProxy,
				empireArm: b.Power(b.Empire().Power).Empire.Has(capital),
			}
			for by := range armEnd {
				if fights[by] {
					g.fought[f.ID][by].Add(uint8(k))
				}
			}
			if forProxy {
				g.yards[f.ID][k] = 0.35
			}
		}
	}
}

// backing is the CV next to the drive's goal that will join a battle there. The borders let in so few at a time
// that no siege would begin without counting on them (P1.11).
func (p *planner) backing(a board.AreaID) (cv float64) {
	if !p.geo.pacific || a != p.drive.goal {
		return 0
	}
	for from := range p.b.Area(a).ByLand.And(p.land[p.me]).All() {
		cv += p.force[from].Troops()
	}
	return 0.5 * cv
}

// keepPosts values a garrison in each conquered province, without which it passes no supply (P16.34).
func (p *planner) keepPosts(l *lines) {
	if p.hasProxy(p.me) {
		return
	}
	for a := range l.posts().All() {
		only := board.Areas(a)
		p.fronts.posts[p.geo.province[a]] = p.starvation() * (l.starving(l.supply.Without(only)) - l.starving(l.supply.Or(only)))
	}
}

// stationValue is what a force does by being in an area that it holds: keep a supply line open, suppress
// partisans, guard oil, or lie open to a raid.
func (p *planner) stationValue(a board.AreaID, f *odds.Force) float64 {
	value := -p.blood * p.harbourLoss(a, f)
	if p.geo.china.Has(a) && f.Total() > 0.5 {
		value += p.fronts.posts[p.geo.province[a]]
	}
	if p.oilfields().And(p.land[p.me]).Has(a) {
		value += p.worth[a] * (p.oilRisk(0) - p.oilRisk(f.Ground()))
	}
	if p.offensive && p.restive.Has(a) && !p.proxy(p.me).Partisans {
		n := p.asGuerrilla().partisansIn(a)
		value += p.asGuerrilla().suppressionWorth(a) * killed(n, min(int(f.Troops()), 2*n), troopHits)
	}
	return value
}
