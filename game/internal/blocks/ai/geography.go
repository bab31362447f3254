package ai

import (
	"sync"

	"triumph/rules/board"
)

// maxCapitals is more than any board has of main capitals and sub-capitals.
const maxCapitals = 16

// maxNations and maxProvinces likewise.
const maxNations, maxProvinces = 64, 24

// capitalID is a place in geography.capitals.
type capitalID int

// byCapital is a number for each capital.
type byCapital [maxCapitals]float64

// geography is what the board alone says of armies and capitals.
type geography struct {
	capitals []board.AreaID
	// bears is the part of an area's troops that could attack each capital within a year or so,
	// and shields the part that could come to its defence in time.
	bears, shields [board.MaxAreas + 1]byCapital
	strikes        [board.MaxAreas + 1]byCapital // the part that could attack it in the very next turn
	yards          [board.Neutral]byCapital      // bears, for a faction's new troops
	naming         [board.MaxAreas + 1]int       // by nation: the action cards that name it

	wealth [maxNations]wealth
	fought [board.Neutral][armEnd]board.Set[uint8] // the capitals that each arm can fight for

	// pacific is set on a board with a civil war, and the islets and empire that go with it. The rest is only for that.
	pacific                      bool
	china, scored, overseas, oil board.AreaSet
	province                     [board.MaxAreas + 1]uint8 // each one's place among them
}

var geographies sync.Map // by board

func geographyOf(b *board.Board) *geography {
	if g, ok := geographies.Load(b); ok {
		return g.(*geography)
	}
	g := new(geography)
	for capital := range b.Regions().Capitals.All() {
		g.measure(b, capital)
	}
	for c := range b.Deck(board.ActionDeck).All() {
		for _, n := range b.Card(c).Nations {
			g.naming[n]++
		}
	}
	g.measurePrizes(b)
	g.measureWealth(b)
	g.measureArms(b)
	geographies.Store(b, g)
	return g
}

func (g *geography) measure(b *board.Board, capital board.AreaID) {
	k, owner := len(g.capitals), b.Area(capital).CapitalOf
	g.capitals = append(g.capitals, capital)
	ocean, landing := 3.0, 5.0
	if r := b.Regions(); !r.Bases.Empty() && !r.China.Has(capital) { // there are bases on the way, and marines
		ocean, landing = 2, 3
	}
	attack := waysTo(b, capital, func(from, to *board.Area, border *board.Border) float64 {
		switch {
		case to.Kind == board.Ocean:
			return ocean
		case to.IsSea():
			return 0.5 + 0.5*float64(btoi(!from.IsSea()))
		case from.IsSea() && (b.Nation(to.Nation).Faction == owner || to.Nation == b.Area(capital).Nation): // one block a turn may land (11.221)
			return landing
		case from.IsSea() || border.Limit == 1:
			return 1.5
		}
		return 1
	})
	relief := waysTo(b, capital, func(from, to *board.Area, _ *board.Border) float64 {
		return 1 + 0.25*float64(btoi(from.IsSea() != to.IsSea()))
	})
	yearsMarch := 5.0
	if b.Regions().China.Has(capital) { // no war need be declared, and the sea runs beside every road
		yearsMarch = 8
	}
	for _, area := range b.Areas() {
		far, late := attack.cost[area.ID]/yearsMarch, relief.cost[area.ID]/2.5
		g.bears[area.ID][k] = 1 / (1 + far*far*far)
		g.strikes[area.ID][k] = [...]float64{1, 0.7, 0.45, 0}[min(b.Distance(area.ID, capital), 3)]
		g.shields[area.ID][k] = 1 / (1 + late*late)
	}
	for _, f := range b.Factions() {
		for a := range b.Nation(b.Area(f.MainCapital).Nation).Areas.All() {
			g.yards[f.ID][k] = max(g.yards[f.ID][k], 0.85*g.bears[a][k])
		}
	}
}

// ways is the cheapest way from every area to one goal.
type ways struct {
	cost byArea
	next [board.MaxAreas + 1]board.AreaID
}

// waysTo finds the ways to a goal, given what each step costs.
func waysTo(b *board.Board, goal board.AreaID, step func(from, to *board.Area, border *board.Border) float64) *ways {
	w := new(ways)
	for edge := board.Areas(goal); !edge.Empty(); {
		var next board.AreaSet
		for a := range edge.All() {
			to := b.Area(a)
			for _, link := range to.Links {
				known := w.cost[link.To]
				if link.To == goal || known != 0 && known <= w.cost[a] {
					continue
				}
				if cost := w.cost[a] + step(b.Area(link.To), to, b.Border(link.Border)); known == 0 || cost < known {
					w.cost[link.To], w.next[link.To] = cost, a
					next.Add(link.To)
				}
			}
		}
		edge = next
	}
	return w
}
