package render

import (
	"image"
	"iter"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/render/internal/canvas"
	"triumph/render/internal/chart"
	"triumph/render/internal/lru"
)

const (
	tileSize  = 512 // device pixels
	tileBytes = 4 * tileSize * tileSize
	// spareTiles is how many tiles are kept beyond those that the last frame used.
	spareTiles = 12
	// coarseZoom is the zoom of the level that stands in for tiles not yet baked.
	coarseZoom = 0.2
)

// tiles is the baked map. A tile is kept by its place, so that after control
// changes the old one shows until the new one is ready.
type tiles struct {
	bakery *chart.Bakery
	cache  *lru.Cache[chart.Tile, *tile]
	// urgent and later are what this frame has found missing.
	urgent, later []chart.Tile
	whole         chart.Tile // the last level that filled the view
	zooming       bool       // another zoom stands in for the level last drawn
	edition       int64      // of the map being drawn
}

type tile struct {
	image   *ebiten.Image
	holds   chart.Holds
	edition int64 // of the last map that it was right for
}

func newTiles(ch *chart.Chart) *tiles {
	return &tiles{bakery: &chart.Bakery{Chart: ch}, cache: lru.New[chart.Tile](func(t *tile) { t.image.Deallocate() })}
}

// turnTo disowns what is being baked for another edition of the map.
func (ts *tiles) turnTo(edition int64) {
	if edition != ts.edition {
		ts.bakery.Order(nil)
		ts.edition, ts.bakery = edition, &chart.Bakery{Chart: ts.bakery.Chart}
	}
}

// keyOf drops the holds, except of thumbnails, several of which may show at once.
func (ts *tiles) keyOf(t chart.Tile) chart.Tile {
	if t.Zoom/t.Scale >= ts.bakery.Chart.Thumbnail() {
		t.Holds = chart.Holds{}
	}
	return t
}

// begin takes in what has been baked.
func (ts *tiles) begin(take func(chart.Picture) *ebiten.Image) {
	ts.urgent, ts.later = ts.urgent[:0], ts.later[:0]
	for _, b := range ts.bakery.Collect() {
		ts.cache.Put(ts.keyOf(b.Tile), &tile{take(b.Picture), b.Tile.Holds, ts.edition}, tileBytes)
	}
}

// end orders what is missing, and drops what has not been used for longest.
func (ts *tiles) end() {
	ts.bakery.Order(slices.Concat(ts.urgent, ts.later))
	ts.cache.Trim(spareTiles * tileBytes)
}

// get returns the tile's picture, perhaps out of date or nil, and in those
// cases adds it to the orders.
func (ts *tiles) get(t chart.Tile, orders *[]chart.Tile) *ebiten.Image {
	ts.bakery.Chart.Localize(&t)
	have, ok := ts.cache.Get(ts.keyOf(t))
	if !ok || have.holds != t.Holds {
		*orders = append(*orders, t)
	} else {
		have.edition = ts.edition
	}
	if !ok || have.edition != ts.edition {
		return nil
	}
	return have.image
}

// extent is the whole board at a zoom, in device pixels.
func (ts *tiles) extent(zoom float64) image.Rectangle {
	size := ts.bakery.Chart.Size
	return image.Rect(0, 0, int(math.Round(size.X*zoom)), int(math.Round(size.Y*zoom)))
}

// over yields the tiles of a level that meet a rectangle of its pixels.
func (ts *tiles) over(level chart.Tile, r image.Rectangle) iter.Seq[chart.Tile] {
	extent := ts.extent(level.Zoom)
	r = r.Intersect(extent)
	return func(yield func(chart.Tile) bool) {
		for y := r.Min.Y / tileSize * tileSize; y < r.Max.Y; y += tileSize {
			for x := r.Min.X / tileSize * tileSize; x < r.Max.X; x += tileSize {
				level.Rect = image.Rect(x, y, x+tileSize, y+tileSize).Intersect(extent)
				if !yield(level) {
					return
				}
			}
		}
	}
}

// sheet draws a level of the board with its corner at origin.
func (p *painter) sheet(level chart.Tile, origin image.Point) {
	ts, view := p.tiles, p.dst.Bounds().Sub(origin)
	coarse := chart.Tile{Zoom: coarseZoom, Scale: 1, Palette: level.Palette, Holds: level.Holds}
	whole := true
	for t := range ts.over(level, view) {
		if img := ts.get(t, &ts.urgent); img != nil {
			p.tile(img, t, level.Zoom, origin)
			continue
		}
		whole = false
		gap := *p
		gap.dst = sub(p.dst, t.Rect.Add(origin))
		gap.sketch(ts.extent(level.Zoom).Add(origin))
		gap.standIn(coarse, level.Zoom, origin)
		if ts.whole.Zoom != level.Zoom {
			gap.standIn(ts.whole, level.Zoom, origin)
		}
	}
	ts.zooming = !whole && ts.whole.Zoom != level.Zoom
	if level.Zoom/level.Scale < ts.bakery.Chart.Thumbnail() {
		return
	}
	if whole {
		ts.whole = level
	}
	for t := range ts.over(coarse, ts.extent(coarseZoom)) {
		ts.get(t, &ts.later)
	}
	for t := range ts.over(level, view.Inset(-tileSize/3)) {
		if !t.Rect.Overlaps(view) {
			ts.get(t, &ts.later)
		}
	}
}

// sketch draws the bare land and sea, over the board's device pixels.
func (p *painter) sketch(board image.Rectangle) {
	const zoom = 0.17
	s, op := p.bake(chart.Sketch{Chart: p.atlas.chart}, p.tiles.extent(zoom).Size(), 0), p.options(p.daylight())
	op.Filter = ebiten.FilterLinear
	op.GeoM.Scale(float64(board.Dx())/float64(s.image.Bounds().Dx()), float64(board.Dy())/float64(s.image.Bounds().Dy()))
	op.GeoM.Translate(float64(board.Min.X), float64(board.Min.Y))
	p.dst.DrawImage(s.image, &op)
}

// daylight is the tint of the map.
func (p *painter) daylight() canvas.Color {
	if p.dusk {
		return canvas.White.Light(chart.Dusk)
	}
	return canvas.White
}

// standIn draws whatever is baked of another level, scaled to zoom.
func (p *painter) standIn(level chart.Tile, zoom float64, origin image.Point) {
	r, k := p.dst.Bounds().Sub(origin), level.Zoom/zoom
	r = image.Rect(int(float64(r.Min.X)*k), int(float64(r.Min.Y)*k), int(float64(r.Max.X)*k)+1, int(float64(r.Max.Y)*k)+1)
	for t := range p.tiles.over(level, r) {
		if have, ok := p.tiles.cache.Get(p.tiles.keyOf(t)); ok && have.edition == p.tiles.edition {
			p.tile(have.image, t, zoom, origin)
		}
	}
}

func (p *painter) tile(img *ebiten.Image, t chart.Tile, zoom float64, origin image.Point) {
	op := p.options(p.daylight())
	op.GeoM.Translate(float64(t.Rect.Min.X), float64(t.Rect.Min.Y))
	switch {
	case zoom != t.Zoom:
		op.GeoM.Scale(zoom/t.Zoom, zoom/t.Zoom)
		op.Filter = ebiten.FilterLinear
	case p.opacity == 1:
		op.Blend = ebiten.BlendCopy
	}
	op.GeoM.Translate(float64(origin.X), float64(origin.Y))
	p.dst.DrawImage(img, &op)
}
