package chart

import (
	"bytes"
	"image"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"triumph/assets"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/rules/board"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var (
	shapes = must(fs.ReadFile(assets.Europe(), "shapes.geojson"))
	style  = must(theme.ReadStyle(string(must(fs.ReadFile(assets.Europe(), "map.toml")))))
	europe = sync.OnceValue(func() *Chart { return must(New(shapes, style, must(board.Load(assets.Europe())))) })
)

// The shapes are tested as they are drawn and clicked, with their corners rounded.
func TestShapesTouchExactlyWhereTheBoardHasBorders(t *testing.T) {
	ch := europe()
	owner, touch := map[[2]geo.Point]board.AreaID{}, map[[2]board.AreaID]bool{}
	for _, a := range ch.Board.Areas() {
		for _, ring := range ch.Areas[a.ID].Lines {
			for i := 1; i < len(ring); i++ {
				// Neighbours run along a shared edge in opposite directions.
				if other := owner[[2]geo.Point{ring[i], ring[i-1]}]; other != 0 && other != a.ID {
					touch[[2]board.AreaID{other, a.ID}] = true
				}
				owner[[2]geo.Point{ring[i-1], ring[i]}] = a.ID
			}
		}
	}
	for _, a := range ch.Board.Areas() {
		for _, b := range ch.Board.Areas()[a.ID:] {
			id := ch.Board.Between(a.ID, b.ID)
			if got, want := touch[[2]board.AreaID{a.ID, b.ID}], id != 0 && !ch.IsLink(id); got != want {
				t.Errorf("%s and %s: touching is %v, want %v", a.Key, b.Key, got, want)
			}
		}
	}
}

func TestEveryPointIsInOneRegion(t *testing.T) {
	ch, random := europe(), rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		p, n := geo.Pt(random.Float64()*ch.Size.X, random.Float64()*ch.Size.Y), 0
		for _, f := range slices.Concat(ch.Areas, ch.Impassable) {
			if f.Bounds.Contains(p) && geo.Inside(f.Lines, p) {
				n++
			}
		}
		if n != 1 {
			t.Errorf("%v is in %d regions", p, n)
		}
	}
}

func TestBadShapesAreNamed(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{`"id":"berlin"`, `"id":"atlantis"`, `no area "atlantis"`},
		{`"layer":"area","id":"ruhr"`, `"layer":"other"`, `"ruhr" has no shape`},
		{`"layer":"link"`, `"layer":"other"`, `west-indian-ocean`},
		{`"type":"Polygon"`, `"type":"Blob"`, `unknown geometry "Blob"`},
		{`"bbox"`, `"box"`, `no bbox`},
	} {
		_, err := New(bytes.Replace(shapes, []byte(c.from), []byte(c.to), 1), style, europe().Board)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: got %v, want %s", c.to, err, c.want)
		}
	}
}

func opening(r image.Rectangle, zoom float64) *Tile {
	t := &Tile{Rect: r, Zoom: zoom, Scale: 1, Palette: &style.Standard}
	for _, a := range europe().Board.Areas() {
		if t.Holds.Areas[a.ID].Control = europe().Board.Nation(a.Nation).Faction; t.Holds.Areas[a.ID].Control == 0 && !a.IsSea() {
			t.Holds.Areas[a.ID].Influence = board.FactionID(a.Nation % 4)
		}
	}
	return t
}

func TestTilesMeetWithoutSeams(t *testing.T) {
	ch := europe()
	for _, zoom := range []float64{0.2, 0.6, 1.6} {
		for _, at := range []geo.Point{{X: 1750, Y: 1550}, {X: 2750, Y: 1150}, {X: 4250, Y: 20}} {
			corner := image.Pt(int(at.X*zoom), int(at.Y*zoom))
			whole := ch.Bake(opening(image.Rect(0, 0, 200, 200).Add(corner), zoom))
			tile := opening(image.Rect(70, 70, 130, 130).Add(corner), zoom)
			ch.Localize(tile)
			part, worst := ch.Bake(tile), 0
			for i, v := range part.Pix {
				d := int(v) - int(whole.Pix[whole.PixOffset(70, 70+i/part.Stride)+i%part.Stride])
				worst = max(worst, d, -d)
			}
			if worst > 8 {
				t.Errorf("zoom %v at %v: a pixel differs by %d with where its tile is cut", zoom, at, worst)
			}
		}
	}
}

func TestAChangeOfControlStalesOnlyNearbyTiles(t *testing.T) {
	ch := europe()
	for key, want := range map[string]bool{"paris": true, "moscow": false} {
		before := opening(image.Rect(1400, 1400, 1600, 1600), 1)
		after := *before
		after.Holds.Areas[ch.Board.AreaID(key)].Control = 1
		ch.Localize(before)
		ch.Localize(&after)
		if got := *before != after; got != want {
			t.Errorf("taking %s: stale is %v", key, got)
		}
	}
}

func TestLabelsKeepClearAndThinOut(t *testing.T) {
	ch, fewer := europe(), 0
	for _, zoom := range []float64{0.17, 0.3, 0.55, 1.6} {
		var taken []geo.Rect
		for _, f := range ch.Areas[1:] {
			taken = append(taken, geo.Around(f.Slots[0].Mul(zoom), max(24, 54*zoom), max(24, 54*zoom)))
		}
		placed, letters := ch.Labeller(zoom).Place(taken)
		for _, l := range placed {
			if slices.ContainsFunc(taken, l.Rect.Overlaps) || l.Label.Face.Size < 12 {
				t.Errorf("zoom %v: %q is covered or too small", zoom, l.Label.Text)
			}
			taken = append(taken, l.Rect)
		}
		for _, l := range letters {
			if slices.ContainsFunc(taken, l.Bounds().Overlaps) {
				t.Errorf("zoom %v: the %s at %v is covered", zoom, l.Letter.Text, l.At)
			}
		}
		if len(placed) < max(fewer, 20) || zoom > 1 && len(placed) != len(ch.Board.Areas()) {
			t.Errorf("zoom %v has %d labels, and the zoom before it %d", zoom, len(placed), fewer)
		}
		fewer = len(placed)
	}
}

func TestEveryNationIsSpeltOutBesideAMarker(t *testing.T) {
	ch := europe()
	for _, zoom := range []float64{0.6, 1, 1.6} {
		var markers []geo.Rect
		for _, n := range ch.Board.Nations() {
			markers = append(markers, geo.Around(ch.Areas[n.Capital].Blocks.Mul(zoom), 44*zoom, 44*zoom))
		}
		_, letters := ch.Labeller(zoom).Place(markers)
		var all strings.Builder
		for _, l := range letters {
			all.WriteString(l.Letter.Text)
		}
		for _, f := range ch.nationNames {
			if !strings.Contains(all.String(), strings.ReplaceAll(f.Text, " ", "")) {
				t.Errorf("zoom %v leaves out %s", zoom, f.Text)
			}
		}
	}
}

func TestAPanicWhileBakingReachesTheCollector(t *testing.T) {
	b := Bakery{Chart: europe()}
	tile := opening(image.Rect(0, 0, 8, 8), 1)
	tile.Palette = nil
	b.Order([]Tile{*tile})
	for !b.Ready() {
		time.Sleep(time.Millisecond)
	}
	defer func() {
		if report, _ := recover().(string); !strings.Contains(report, "(*Chart).Bake") {
			t.Errorf("got %q, want the baker's stack", report)
		}
	}()
	b.Collect()[0].Picture.Take()
}

func BenchmarkBakeTile(b *testing.B) {
	tile := opening(image.Rect(1024, 512, 1536, 1024), 0.55)
	europe().relief()
	for b.Loop() {
		europe().Bake(tile)
	}
}

// BenchmarkPlaceNames is the work of one frame of a zoom, with two blocks in every area.
func BenchmarkPlaceNames(b *testing.B) {
	const zoom = 0.55
	ch := europe()
	var blocks []geo.Rect
	for _, f := range ch.Areas[1:] {
		blocks = append(blocks, geo.Around(f.Slots[0].Mul(zoom), 30, 30), geo.Around(f.Slots[1].Mul(zoom), 30, 30))
	}
	ch.names()
	for b.Loop() {
		ch.Labeller(zoom).Place(blocks)
	}
}

func BenchmarkSurvey(b *testing.B) {
	ch := europe()
	for b.Loop() {
		ch.survey()
	}
}

func TestACapitalUnderBlocksHasItsStarByItsNameAndATaggedAreaHasNoLabel(t *testing.T) {
	const zoom = 0.3
	ch := europe()
	berlin := ch.Board.AreaID("berlin")
	army := geo.Around(ch.Areas[berlin].City.Mul(zoom), 60, 40)
	labeller := ch.Labeller(zoom)
	labelOf := func(blocked []geo.Rect, tagged ...board.AreaID) Label {
		placed, _ := labeller.Place(blocked, tagged...)
		for _, p := range placed {
			if p.Area == berlin {
				return p.Label
			}
		}
		return Label{}
	}
	if l := labelOf([]geo.Rect{army}); l.Star != board.MainCapital {
		t.Errorf("under an army it is %+v", l)
	}
	if l := labelOf(nil); l.Text != "BERLIN" || l.Star != board.NoCity {
		t.Errorf("in the clear it is %+v", l)
	}
	if l := labelOf([]geo.Rect{geo.R(army.Center().X, army.Y, army.W, army.H)}); l.Text != "BERLIN" || l.Star != board.NoCity {
		t.Errorf("half in view, it has a second star: %+v", l)
	}
	left, right := geo.R(army.X, army.Y, army.W/2-2, army.H), geo.R(army.Center().X+2, army.Y, army.W/2, army.H)
	if l := labelOf([]geo.Rect{left, right}); l.Star != board.MainCapital {
		t.Errorf("under two blocks it is %+v", l)
	}
	if l := labelOf(nil, berlin); l.Text != "" {
		t.Errorf("tagged, it is %+v", l)
	}
}
