package ai

import (
	"triumph/rules"
	"triumph/rules/board"
)

// lines forecasts one faction's supply and trade if some areas changed hands.
type lines struct {
	*mind
	g       ground
	f       board.FactionID
	supply  board.AreaSet // what a supply line may pass
	roads   board.AreaSet // land that trade may pass
	lanes   board.AreaSet // seas and straits that it may pass
	sources board.AreaSet // of POP and RES
}

func (m *mind) linesOf(f board.FactionID, enemies board.FactionSet) *lines {
	regions := m.b.Regions()
	l := &lines{mind: m, g: m.ground(f, enemies, board.AreaSet{}), f: f, roads: regions.Land}
	l.supply = l.g.water.Or(m.land[f])
	l.lanes = l.g.water.Or(regions.Straits.And(m.land[f]))
	for other := board.FactionID(1); other < board.Neutral; other++ {
		if other != f {
			l.roads = l.roads.Without(m.land[other])
		}
		if enemies.Has(other) {
			l.lanes = l.lanes.Without(m.lurking[other])
		}
	}
	for a := range regions.Economy.All() {
		if m.v.Area(a).Yields == f {
			l.sources.Add(a)
		}
	}
	return l
}

// fed returns where units would be in supply if lines could pass these areas (14.11).
func (l *lines) fed(open board.AreaSet) board.AreaSet {
	l.spend(6)
	return l.b.Graphs().Adjacent.Spread(l.b.Faction(l.f).Capitals.And(l.land[l.f]).And(open), open)
}

// starving returns how many of the faction's tanks and infantry would be out of supply.
func (l *lines) starving(open board.AreaSet) float64 {
	blocks := 0.0
	for a := range l.occupied[l.f].Without(l.fed(open)).All() {
		blocks += l.stackAt(l.f, a).troops
	}
	return blocks
}

// traded returns where trade could come from, by one land and one sea segment (14.21).
func (l *lines) traded(lanes board.AreaSet) board.AreaSet {
	l.spend(15)
	capital := board.Areas(l.b.Faction(l.f).MainCapital)
	land, sea := &l.b.Graphs().ByLand, &l.b.Graphs().BySea
	overland, oversea := land.Spread(capital, l.roads), sea.Spread(capital, lanes)
	return sea.Spread(overland.And(l.roads), lanes).Or(land.Spread(oversea.And(l.roads), l.roads))
}

// blockadeLoss returns what the faction would lose if only these lanes were open.
// After Summer only the marked areas can be lost (14.23).
func (l *lines) blockadeLoss(lanes board.AreaSet) float64 {
	s := &l.of[l.f]
	var cape board.AreaSet
	for a := range l.b.Regions().Oceans.All() {
		for _, link := range l.b.Area(a).Links {
			if l.b.Border(link.Border).RoundAfrica {
				cape = board.Areas(a)
			}
		}
	}
	pop, res := s.POP, s.RES
	indirect := l.sources.Without(l.traded(lanes.Without(cape)))
	if indirect.Empty() {
		return 0
	}
	open := l.traded(lanes)
	for a := range indirect.All() {
		area := l.b.Area(a)
		switch {
		case l.date.Phase > rules.SummerPhase && l.v.Area(a).Blockade == rules.NoBlockade:
		case open.Has(a):
			res -= area.RES - area.RedRES
		default:
			pop, res = pop-area.POP, res-area.RES
		}
	}
	slack := 0.1 * float64(s.POP-pop+s.RES-res)
	return slack + float64(min(s.IND+1, s.POP, s.RES)-min(s.IND+1, pop, res))
}
