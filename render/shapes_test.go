package render

import (
	"fmt"
	"image"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"
	"weak"

	"triumph/rules/board"
)

// strip is the files of a map of n square islands in a row, each with a side of
// its own. The last two are linked to the first.
func strip(n int) (fstest.MapFS, []Region) {
	var features, sides []string
	var regions []Region
	add := func(properties, kind, coordinates string) {
		features = append(features, fmt.Sprintf(`{"properties":{%s},"geometry":{"type":%q,"coordinates":%s}}`,
			properties, kind, coordinates))
	}
	square := func(x, y, side int) string {
		return fmt.Sprintf("[[[%d,%d],[%d,%[2]d],[%[3]d,%d],[%[1]d,%[4]d],[%[1]d,%[2]d]]]", x, y, x+side, y+side)
	}
	for i := range n {
		x := 400 * i
		add(fmt.Sprintf(`"layer":"area","id":"a%d","label":[%d,90],"blocks":[%[2]d,200],"slots":[[%[2]d,200]]`, i, x+200),
			"Polygon", square(x, 0, 400))
		add(`"layer":"land"`, "Polygon", square(x+50, 50, 300))
		if i > 0 {
			add(fmt.Sprintf(`"layer":"border","a":"a%d","b":"a%d"`, i-1, i), "LineString",
				fmt.Sprintf("[[%d,0],[%[1]d,400]]", x))
		}
		if i >= n-2 {
			add(fmt.Sprintf(`"layer":"link","a":"a%d","b":"a0"`, i), "MultiPoint",
				fmt.Sprintf("[[%d,370],[30,%d]]", x+370, 30*i))
		}
		regions = append(regions, Region{Key: fmt.Sprint("a", i), Name: "Isle", Kind: board.Straits, Stars: 1})
		sides = append(sides, fmt.Sprintf("[[side]]\nid = 's%d'\nmarker = '#%02x40%02x'\n", i, 30*i, 250-30*i))
	}
	shapes := fmt.Sprintf(`{"bbox":[0,0,%d,400],"features":[%s]}`, 400*n, strings.Join(features, ","))
	return fstest.MapFS{"shapes.geojson": {Data: []byte(shapes)}, "map.toml": {Data: []byte(strings.Join(sides, ""))}}, regions
}

func loadStrip(t *testing.T, n int) *Atlas {
	t.Helper()
	a, err := LoadShapes(strip(n))
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestAMapFromShapesAloneShowsEachSideAndItsTokens(t *testing.T) {
	const n = 8
	a := loadStrip(t, n)
	m := Map{Camera: a.Fit(R(0, 0, 800, 100))}
	var tokens []Item
	for id := board.AreaID(1); id <= n; id++ {
		m.Control = append(m.Control, Holding{id, board.FactionID(id)})
		tokens = append(tokens, Token{At: m.Camera.ToScreen(a.Place(id).Blocks), Size: 20, Side: board.FactionID(id)})
	}
	img := shot(t, renderer(t), Frame{Size: Pt(800, 100), Atlas: a, Items: append([]Item{m}, tokens...)})
	for name, y := range map[string]int{"land": 72, "token": 50} {
		redness := func(x int) int { return int(img.RGBAAt(x, y).R) - int(img.RGBAAt(x, y).B) }
		for x := 150; x < 800; x += 100 {
			if redness(x) <= redness(x-100) {
				t.Errorf("the %s at %d is no redder than the last side's", name, x)
			}
		}
	}
}

func TestShapesAloneGiveBordersLinksAndClosedAreas(t *testing.T) {
	files, regions := strip(5)
	regions[2].Closed = true
	a, err := LoadShapes(files, regions)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		from, to board.AreaID
		out, in  Point
	}{{1, 2, Pt(400, 200), Pt(400, 200)}, {5, 1, Pt(1970, 370), Pt(30, 120)}, {1, 4, Pt(30, 90), Pt(1570, 370)}} {
		if out, in := a.Crossing(c.from, c.to); out != c.out || in != c.in {
			t.Errorf("from %d to %d by %v and %v", c.from, c.to, out, in)
		}
	}
	if open, closed := a.AreaAt(Pt(600, 200)), a.AreaAt(Pt(1000, 200)); open != 2 || closed != 0 {
		t.Errorf("the open area is %d, and the closed one %d", open, closed)
	}
}

func TestABadStyleIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"titel = 'x'":                                  "unknown key \"titel\"",
		"[[side]]\nid = 'a'":                           "no marker colour",
		"[[side]]\nmarker = 'black'":                   "not a colour",
		"[[side]]\nmarker = '#000000'\nemblem = 'eel'": "unknown emblem \"eel\"",
	} {
		files, regions := strip(4)
		files["map.toml"].Data = []byte(text)
		if _, err := LoadShapes(files, regions); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestShapesWithoutAStyleLookLikeEurope(t *testing.T) {
	files, regions := strip(4)
	delete(files, "map.toml")
	a, err := LoadShapes(files, regions)
	if err != nil || a.palette(false).Sides != europe.palette(false).Sides {
		t.Errorf("it does not: %v", err)
	}
}

func TestChangingGamesKeepsNothingOfTheLast(t *testing.T) {
	r := renderer(t)
	show := func(a *Atlas) *image.RGBA {
		m := Map{Camera: a.Fit(R(0, 0, 300, 200)).LookAt(Pt(600, 200), 1), Glows: []AreaGlow{{2, GlowTarget}}}
		return shot(t, r, Frame{Size: Pt(300, 200), Atlas: a, Items: []Item{m}})
	}
	other := loadStrip(t, 6)
	first := show(other)
	glows, left := r.glows.Cost(), loadStrip(t, 8)
	show(left)
	watched := weak.Make(left.chart)
	if again := show(other); string(again.Pix) != string(first.Pix) {
		t.Error("the map comes back different")
	}
	if r.glows.Cost() != glows {
		t.Errorf("lit areas went from %d to %d bytes", glows, r.glows.Cost())
	}
	for deadline := time.Now().Add(time.Minute); watched.Value() != nil; time.Sleep(10 * time.Millisecond) {
		if runtime.GC(); time.Now().After(deadline) {
			t.Fatal("the renderer still holds the map that it left")
		}
	}
}
