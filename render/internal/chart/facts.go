package chart

import (
	"fmt"
	"slices"

	"triumph/render/internal/art"
	"triumph/render/internal/geo"
	"triumph/rules/board"
)

// Region is an area of a map that has no board behind it.
type Region struct {
	Key, Name, Nation string
	Kind              board.AreaKind
	City              board.City
	Stars             int
	Signs             []art.Symbol
	Closed            bool
	Rough, Lesser     bool
}

// facts is what the map shows of a game. Ids count from 1.
type facts struct {
	areas   []board.Area
	borders []board.Border
	nations []board.Nation
	regions []Region // nil if there is a board
}

func (f *facts) area(id board.AreaID) *board.Area {
	if id == 0 {
		return &board.Area{}
	}
	return &f.areas[id-1]
}

func (f *facts) nation(id board.NationID) *board.Nation {
	if id == 0 {
		return &board.Nation{}
	}
	return &f.nations[id-1]
}

// AreaID returns the area with a key, or 0.
func (f *facts) AreaID(key string) board.AreaID {
	return board.AreaID(1 + slices.IndexFunc(f.areas, func(a board.Area) bool { return a.Key == key }))
}

// Between returns the border that two areas share, or 0.
func (f *facts) Between(from, to board.AreaID) board.BorderID {
	for _, link := range f.area(from).Links {
		if link.To == to {
			return link.Border
		}
	}
	// Nothing crosses a wilderness, so no area links to it.
	return board.BorderID(1 + slices.IndexFunc(f.borders, func(b board.Border) bool {
		return b.A == from && b.B == to || b.A == to && b.B == from
	}))
}

func (f *facts) closed(id board.AreaID) bool {
	return id != 0 && f.regions != nil && f.regions[id-1].Closed
}

// anyTerrain is the terrain of a border that is known only by its shape. It is
// drawn as a frontier on land and as a sea border on water.
const anyTerrain board.Terrain = 0

// factsOf makes up facts from regions, and from the borders among the shapes.
func factsOf(regions []Region, features []*geo.Feature) (facts, error) {
	if len(regions) > board.MaxAreas {
		return facts{}, fmt.Errorf("there are more than %d areas", board.MaxAreas)
	}
	f := facts{regions: regions}
	for _, r := range regions {
		f.addRegion(r)
	}
	for _, shape := range features {
		a, b := f.AreaID(shape.A), f.AreaID(shape.B)
		if a == 0 || b == 0 {
			continue
		}
		if len(f.borders) == board.MaxBorders {
			return facts{}, fmt.Errorf("there are more than %d borders", board.MaxBorders)
		}
		id := board.BorderID(len(f.borders) + 1)
		f.borders = append(f.borders, board.Border{ID: id, A: a, B: b, Terrain: anyTerrain})
		for _, ends := range [...][2]board.AreaID{{a, b}, {b, a}} {
			from := f.area(ends[0])
			from.Links = append(from.Links, board.Link{To: ends[1], Border: id})
			f.nation(from.Nation).Frontier.Add(ends[1])
		}
	}
	return f, nil
}

// addRegion adds an area, as a nation of its own unless it names one.
func (f *facts) addRegion(r Region) {
	id := board.AreaID(len(f.areas) + 1)
	n := slices.IndexFunc(f.nations, func(n board.Nation) bool { return r.Nation != "" && n.Key == r.Nation })
	if n < 0 {
		n = len(f.nations)
		f.nations = append(f.nations, board.Nation{ID: board.NationID(n + 1), Key: r.Nation})
	}
	f.nations[n].Areas.Add(id)
	f.areas = append(f.areas, board.Area{
		ID: id, Key: r.Key, Name: r.Name, Kind: r.Kind, City: r.City, Nation: f.nations[n].ID,
	})
}
