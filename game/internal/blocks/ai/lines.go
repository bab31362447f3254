package ai

import (
	"triumph/rules"
	"triumph/rules/board"
)

// lines forecasts one faction's supply and trade if some areas changed hands. A test holds it to the rules.
type lines struct {
	*mind
	f       board.FactionID
	depots  board.AreaSet // where a supply line may start
	supply  board.AreaSet // what a supply line may pass
	roads   board.AreaSet // land that trade may pass
	lanes   board.AreaSet // seas and straits that it may pass
	sources board.AreaSet // of POP and RES
	// foraging is where its troops mostly need no supply: militia in China, and SNLFs on islets (P3.244, P3.245).
	foraging board.AreaSet
}

func (m *mind) linesOf(f board.FactionID, enemies board.FactionSet) *lines {
	regions := m.b.Regions()
	l := &lines{mind: m, f: f, depots: m.b.Faction(f).Capitals.And(m.land[f])}
	for a := range l.depots.All() { // a defeated power's capital supplies nothing (2.21)
		if n := m.b.Area(a).Nation; m.b.Nation(n).Rank == board.MajorPower && m.v.Nation(n).Status == rules.Conquered {
			l.depots.Remove(a)
		}
	}
	neutral, barred := m.v.Territory(0), m.hostileMinors(f)
	var lurking, fleets board.AreaSet
	for e := range enemies.All() {
		barred, fleets, lurking = barred.Or(m.land[e]), fleets.Or(m.occupied[e]), lurking.Or(m.lurking[e])
	}
	seas, straits := regions.Seas.Without(fleets), regions.Straits.Without(barred)
	l.supply = m.land[f].Or(seas).Or(straits.Without(m.closedStraits.Without(m.land[f])))
	l.roads = m.land[f].Or(neutral.Without(m.armedMinors)).Or(straits)
	l.lanes = seas.Without(lurking).Or(straits)
	if m.geo.pacific {
		l.allowForChina()
	}
	for a := range regions.Economy.All() {
		if m.v.Area(a).Yields == f {
			l.sources.Add(a)
		}
	}
	return l
}

// allowForChina closes the conquered provinces that a great power has left empty (P16.34).
func (l *lines) allowForChina() {
	if l.hasProxy(l.f) {
		l.foraging = l.geo.china.Or(l.empire)
		return
	}
	l.foraging = l.b.Regions().Islets.And(l.land[l.f])
	l.supply = l.supply.Without(l.posts().Without(l.occupied[l.f]))
}

// posts returns the faction's conquered provinces.
func (l *lines) posts() (provinces board.AreaSet) {
	for a := range l.land[l.f].And(l.geo.china).Without(l.b.Regions().Straits).All() {
		if n := l.b.Nation(l.b.Area(a).Nation); n.Faction != l.f && l.v.Nation(n.ID).Status != rules.Satellite {
			provinces.Add(a)
		}
	}
	return provinces
}

// hostileMinors returns the land of the armed minors that fight a faction.
func (m *mind) hostileMinors(f board.FactionID) (land board.AreaSet) {
	for a := range m.armedMinors.All() {
		if m.v.Nation(m.b.Area(a).Nation).Enemies.Has(f) {
			land.Add(a)
		}
	}
	return land
}

// fed returns where units would be in supply if lines could pass these areas (14.11).
func (l *lines) fed(open board.AreaSet) board.AreaSet {
	l.spend(6)
	return l.b.Graphs().Adjacent.Spread(l.depots.And(open), open)
}

// starving returns how many of the faction's tanks and infantry would be out of supply.
func (l *lines) starving(open board.AreaSet) float64 {
	blocks := 0.0
	for a := range l.occupied[l.f].Without(l.fed(open)).Without(l.foraging).All() {
		blocks += l.stackAt(l.f, a).troops
	}
	return blocks
}

// traded returns where trade could come from, by one land and one sea segment (14.21).
func (l *lines) traded(lanes board.AreaSet, sea *board.Graph) board.AreaSet {
	l.spend(15)
	capital := board.Areas(l.b.Faction(l.f).MainCapital).And(l.land[l.f])
	land := &l.b.Graphs().ByLand
	overland, oversea := land.Spread(capital, l.roads), sea.Spread(capital, lanes)
	return sea.Spread(overland.And(l.roads), lanes).Or(land.Spread(oversea.And(l.roads), l.roads)).And(l.roads)
}

// blockadeLoss returns what the faction would lose if only these lanes were open.
// After Summer only the marked areas can be lost (14.23).
func (l *lines) blockadeLoss(lanes board.AreaSet) float64 {
	s := &l.of[l.f]
	pop, res := s.POP, s.RES
	indirect := l.sources.Without(l.traded(lanes, &l.b.Graphs().ShortSea))
	if indirect.Empty() {
		return 0
	}
	open := l.traded(lanes, &l.b.Graphs().BySea)
	for a := range indirect.All() {
		area := l.b.Area(a)
		switch {
		case l.date.Phase > rules.SummerPhase && l.v.Area(a).Blockade == rules.NoBlockade:
		case open.Has(a):
			res -= area.RES - area.RedRES
		default:
			pop, res = pop-area.POP, res-s.resOf(wealthOf(area))
		}
	}
	slack := 0.1 * float64(s.POP-pop+s.RES-res)
	return slack + float64(min(s.IND+1, s.POP, s.RES)-min(s.IND+1, pop, res))
}
