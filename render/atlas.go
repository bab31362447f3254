package render

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"triumph/assets"
	"triumph/render/internal/art"
	"triumph/render/internal/chart"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/rules/board"
)

// SlotSize is the side of the block that an area's slots are spaced for, in board units.
const SlotSize = 56

// Atlas is the board's geometry, in board units. It never changes, and is safe
// for concurrent use.
type Atlas struct {
	chart     *chart.Chart
	places    []Place // by area id
	midpoints []Point // by border id
}

// Place is where things go in an area, in board units.
type Place struct {
	Bounds Rect
	Label  Point
	City   Point   // the same as Label where there is no city
	Base   Point   // the same as Label where there is no base
	Blocks Point   // the middle of the room for blocks
	Slots  []Point // 4 to 12 centres for blocks, best first; do not modify
}

// Region is what a map shows of an area, for a game that has no board.Board.
type Region struct {
	Key, Name string
	Nation    string         // areas that share one share a tint; may be empty
	Kind      board.AreaKind // board.Straits is land with its own water round it
	City      board.City     // its symbol, if its shape has a city
	Stars     int            // drawn under its name
	Signs     []Symbol       // drawn after the stars
	Rough     bool           // strewn with peaks
	Lesser    bool           // from afar, it is named only if the name fits it
	Closed    bool           // out of play
}

// LoadAtlas reads shapes.geojson and map.toml, and checks them against the board.
// Without map.toml it looks like Europe. It takes about a tenth of a second, so load it once.
func LoadAtlas(fsys fs.FS, b *board.Board) (*Atlas, error) {
	return load(fsys, func(shapes []byte, style *theme.Style) (*chart.Chart, error) {
		return chart.New(shapes, style, b)
	})
}

// LoadShapes is LoadAtlas for a game that has no board.Board. Areas are numbered
// from 1 in the order given, and sides in the order of map.toml; the borders are
// those of the shapes. Blocks and cards need a board: use a Token instead.
func LoadShapes(fsys fs.FS, regions []Region) (*Atlas, error) {
	drawn := make([]chart.Region, len(regions))
	for i, r := range regions {
		drawn[i] = chart.Region{
			Key: r.Key, Name: r.Name, Nation: r.Nation, Kind: r.Kind, City: r.City, Stars: r.Stars, Closed: r.Closed,
			Rough: r.Rough, Lesser: r.Lesser,
		}
		for _, s := range r.Signs {
			drawn[i].Signs = append(drawn[i].Signs, symbols[s])
		}
	}
	return load(fsys, func(shapes []byte, style *theme.Style) (*chart.Chart, error) {
		return chart.FromShapes(shapes, style, drawn)
	})
}

func loadStyle(fsys fs.FS) (*theme.Style, error) {
	text, err := fs.ReadFile(fsys, "map.toml")
	borrowed := errors.Is(err, fs.ErrNotExist)
	if borrowed {
		text, err = fs.ReadFile(assets.Europe(), "map.toml")
	}
	if err != nil {
		return nil, err
	}
	style, err := theme.ReadStyle(string(text))
	if err != nil {
		return nil, err
	}
	if borrowed {
		style.Picture = theme.Picture{}
	}
	for i, key := range style.SideKeys {
		if emblem := style.Standard.Sides[i+1].Emblem; !art.KnownEmblem(emblem) {
			return nil, fmt.Errorf("side %q has the unknown emblem %q", key, emblem)
		}
	}
	return style, nil
}

func load(fsys fs.FS, read func([]byte, *theme.Style) (*chart.Chart, error)) (*Atlas, error) {
	shapes, err := fs.ReadFile(fsys, "shapes.geojson")
	if err != nil {
		return nil, err
	}
	style, err := loadStyle(fsys)
	if err != nil {
		return nil, fmt.Errorf("map.toml: %w", err)
	}
	ch, err := read(shapes, style)
	if err != nil {
		return nil, fmt.Errorf("shapes.geojson: %w", err)
	}
	a := &Atlas{chart: ch, places: make([]Place, 1, len(ch.Areas))}
	for _, f := range ch.Areas[1:] {
		a.places = append(a.places, placeOf(f))
	}
	for id := range ch.Borders {
		a.midpoints = append(a.midpoints, Point(ch.Midpoint(board.BorderID(id))))
	}
	return a, nil
}

func placeOf(f *geo.Feature) Place {
	p := Place{Bounds: Rect(f.Bounds), Label: Point(*f.Label), City: Point(*f.Label), Blocks: Point(f.Blocks)}
	p.Base = Point(*cmp.Or(f.Base, f.Label))
	if f.City != nil {
		p.City = Point(*f.City)
	}
	for _, slot := range f.Slots {
		// A block that stood over the border would seem to be next door.
		if geo.Inside(f.Lines, slot) {
			p.Slots = append(p.Slots, Point(slot))
		}
	}
	return p
}

// Board returns the facts that the atlas was loaded with, or nil after LoadShapes.
func (a *Atlas) Board() *board.Board { return a.chart.Board }

// Size is the size of the board.
func (a *Atlas) Size() Point { return Point(a.chart.Size) }

// Fit returns a camera that shows the whole board in view.
func (a *Atlas) Fit(view Rect) Camera { return Camera{View: view, Board: a.Size()}.Fit() }

// AreaAt returns the area at a board point, or 0 off the board or out of play.
func (a *Atlas) AreaAt(p Point) board.AreaID { return a.chart.AreaAt(geo.Point(p)) }

// Place returns where things go in an area.
func (a *Atlas) Place(id board.AreaID) Place { return a.places[id] }

// Landmark returns where an impassable region's name stands, given its id in the shapes.
func (a *Atlas) Landmark(id string) (at Point, found bool) {
	for _, f := range a.chart.Impassable {
		if f.ID == id && f.Label != nil {
			return Point(*f.Label), true
		}
	}
	return at, false
}

// Crossing returns where a route from one area to its neighbour leaves the
// first and enters the second. The points are the same, the middle of the
// border, except on a link between areas that do not touch.
func (a *Atlas) Crossing(from, to board.AreaID) (out, in Point) {
	id := a.chart.Between(from, to)
	switch link := a.chart.Borders[id]; {
	case id == 0:
		out = a.places[from].Blocks.Lerp(a.places[to].Blocks, 0.5)
	case !a.chart.IsLink(id):
		out = a.midpoints[id]
	case a.chart.Areas[from].ID == link.A:
		return Point(link.Lines[0][0]), Point(link.Lines[0][1])
	default:
		return Point(link.Lines[0][1]), Point(link.Lines[0][0])
	}
	return out, out
}

func (a *Atlas) palette(colorBlind bool) *theme.Palette {
	if colorBlind {
		return &a.chart.Style.ColorBlind
	}
	return &a.chart.Style.Standard
}
