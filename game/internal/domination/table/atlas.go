package table

import (
	"sync"

	"triumph/assets"
	"triumph/game/internal/domination"
	"triumph/game/internal/domination/rules"
	"triumph/render"
	"triumph/rules/board"
)

var (
	plainAtlas  = sync.OnceValue(func() *render.Atlas { return loadAtlas(domination.Board().Arctic) })
	arcticAtlas = sync.OnceValue(func() *render.Atlas { return loadAtlas(0) })
)

// Atlas returns the world's map, with the Arctic open or closed.
func Atlas(arctic bool) *render.Atlas {
	if arctic {
		return arcticAtlas()
	}
	return plainAtlas()
}

var kinds = map[string]board.AreaKind{"land": board.Land, "coastal": board.Straits, "island": board.Sea}

func loadAtlas(closed rules.AreaSet) *render.Atlas {
	b := domination.Board()
	regions := make([]render.Region, len(b.Areas))
	for i, facts := range b.Areas {
		a, r := rules.Area(i), &regions[i]
		*r = render.Region{
			Key: facts.ID, Name: facts.Name, Kind: kinds[facts.Kind], Stars: facts.Stars, Closed: closed.Has(a),
		}
		if facts.Home != rules.NoNation {
			r.Nation = b.Nations[facts.Home].ID
		}
		if facts.Factory {
			r.Signs = append(r.Signs, render.SymbolIndustry)
		}
		if facts.Shipyard {
			r.Signs = append(r.Signs, render.SymbolAnchor)
		}
		if b.UBoatAreas.Has(a) {
			r.Signs = append(r.Signs, render.SymbolTarget)
		}
	}
	atlas, err := render.LoadShapes(assets.Domination(), regions)
	if err != nil {
		panic(err) // the shapes are built in, and every test of the table loads them
	}
	return atlas
}

// idOf returns the map's number for an area.
func idOf(a rules.Area) board.AreaID { return board.AreaID(a + 1) }
