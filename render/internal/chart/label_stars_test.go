package chart

import (
	"io/fs"
	"slices"
	"testing"

	"github.com/BurntSushi/toml"

	"triumph/assets"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/rules/board"
)

func TestACrowdedRegionKeepsItsStarsAndNoNameTakesANeighboursPlace(t *testing.T) {
	const zoom = 0.188 // the whole world, in the smallest window
	var file struct {
		Area []struct {
			ID, Name, Kind string
			Stars          int
		}
	}
	must(toml.DecodeFS(assets.Domination(), "areas.toml", &file))
	var regions []Region
	for _, a := range file.Area {
		kind := map[string]board.AreaKind{"land": board.Land, "coastal": board.Straits, "island": board.Sea}[a.Kind]
		regions = append(regions, Region{Key: a.ID, Name: a.Name, Kind: kind, Stars: a.Stars})
	}
	look := must(theme.ReadStyle(string(must(fs.ReadFile(assets.Domination(), "map.toml")))))
	ch := must(FromShapes(must(fs.ReadFile(assets.Domination(), "shapes.geojson")), look, regions))
	var pieces []geo.Rect
	for _, a := range ch.areas {
		pieces = append(pieces, geo.Around(ch.Areas[a.ID].Blocks.Mul(zoom), 30, 24))
	}
	placed, _ := ch.Labeller(zoom).Place(pieces)
	for _, a := range ch.areas {
		if !slices.ContainsFunc(placed, func(p Placed) bool { return p.Area == a.ID }) {
			t.Errorf("%s shows no stars", a.Name)
		}
	}
	for _, p := range placed {
		from := func(a board.AreaID) float64 { return p.Rect.Center().Sub(ch.Areas[a].Label.Mul(zoom)).Len() }
		for _, other := range ch.areas {
			if p.Label.Text != "" && from(other.ID) < from(p.Area)-0.01 {
				t.Errorf("%q stands in the place of %s", p.Label.Text, other.Name)
			}
		}
	}
}
