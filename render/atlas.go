package render

import (
	"fmt"
	"io/fs"

	"triumph/render/internal/chart"
	"triumph/render/internal/geo"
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
	Blocks Point   // the middle of the room for blocks
	Slots  []Point // 4 to 12 centres for blocks, best first; do not modify
}

// LoadAtlas reads shapes.geojson and checks it against the board. It takes
// about a tenth of a second, so load it once.
func LoadAtlas(fsys fs.FS, b *board.Board) (*Atlas, error) {
	data, err := fs.ReadFile(fsys, "shapes.geojson")
	if err != nil {
		return nil, err
	}
	ch, err := chart.New(data, b)
	if err != nil {
		return nil, fmt.Errorf("shapes.geojson: %w", err)
	}
	a := &Atlas{chart: ch, places: make([]Place, 1, len(ch.Areas))}
	for _, f := range ch.Areas[1:] {
		p := Place{Bounds: Rect(f.Bounds), Label: Point(*f.Label), City: Point(*f.Label), Blocks: Point(f.Blocks)}
		if f.City != nil {
			p.City = Point(*f.City)
		}
		for _, slot := range f.Slots {
			// A block that stood over the border would seem to be next door.
			if geo.Inside(f.Lines, slot) {
				p.Slots = append(p.Slots, Point(slot))
			}
		}
		a.places = append(a.places, p)
	}
	for id := range ch.Borders {
		a.midpoints = append(a.midpoints, Point(ch.Midpoint(board.BorderID(id))))
	}
	return a, nil
}

// Board returns the facts that the atlas was loaded with.
func (a *Atlas) Board() *board.Board { return a.chart.Board }

// Size is the size of the board.
func (a *Atlas) Size() Point { return Point(a.chart.Size) }

// Fit returns a camera that shows the whole board in view.
func (a *Atlas) Fit(view Rect) Camera { return Camera{View: view, Board: a.Size()}.Fit() }

// AreaAt returns the area at a board point, or 0 off the board or out of play.
func (a *Atlas) AreaAt(p Point) board.AreaID { return a.chart.AreaAt(geo.Point(p)) }

// Place returns where things go in an area.
func (a *Atlas) Place(id board.AreaID) Place { return a.places[id] }

// Crossing returns where a route from one area to its neighbour leaves the
// first and enters the second. The points are the same, the middle of the
// border, except on the way round Africa, which leaves the board and comes back.
func (a *Atlas) Crossing(from, to board.AreaID) (out, in Point) {
	id := a.Board().Between(from, to)
	switch link := a.chart.Link; {
	case id == 0:
		out = a.places[from].Blocks.Lerp(a.places[to].Blocks, 0.5)
	case a.chart.Borders[id] != link:
		out = a.midpoints[id]
	case a.Board().Area(from).Key == link.A:
		return Point(link.Lines[0][0]), Point(link.Lines[0][1])
	default:
		return Point(link.Lines[0][1]), Point(link.Lines[0][0])
	}
	return out, out
}
