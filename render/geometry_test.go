package render

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestAreasAreFoundWhereTheirThingsStand(t *testing.T) {
	for _, a := range europe.Board().Areas() {
		place := europe.Place(a.ID)
		if len(place.Slots) < 4 {
			t.Errorf("%s has %d slots", a.Key, len(place.Slots))
		}
		for _, p := range append([]Point{place.Blocks}, place.Slots...) {
			if got := europe.AreaAt(p); got != a.ID {
				t.Errorf("%v, of %s, is in %q", p, a.Key, europe.Board().Area(got).Key)
			}
		}
	}
	for name, p := range map[string]Point{"Switzerland": {1785, 1686}, "off the board": {-1, 500}, "nowhere": {math.NaN(), 0}} {
		if got := europe.AreaAt(p); got != 0 {
			t.Errorf("%s is in area %d", name, got)
		}
	}
}

func TestCrossingsLieBetweenTheirAreas(t *testing.T) {
	for _, b := range europe.Board().Borders() {
		out, in := europe.Crossing(b.A, b.B)
		backOut, backIn := europe.Crossing(b.B, b.A)
		if !europe.Place(b.A).Bounds.Inset(-1).Contains(out) || !europe.Place(b.B).Bounds.Inset(-1).Contains(in) ||
			(out != in) != b.RoundAfrica || backOut != in || backIn != out {
			t.Errorf("border %d is crossed at %v and %v", b.ID, out, in)
		}
	}
}

func TestCameraKeepsTheBoardInView(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	c := europe.Fit(R(10, 100, 1000, 520))
	for range 2000 {
		at := Pt(random.Float64()*2000, random.Float64()*1000)
		switch random.IntN(4) {
		case 0:
			c = c.Pan(at.Sub(Pt(1000, 500)))
		case 1:
			c = c.ZoomAt(at, math.Exp(random.NormFloat64()))
		case 2:
			c = c.Resize(R(10, 100, 300+at.X, 300+at.Y))
		case 3:
			c = c.Show(Around(at, at.Y*5, 0))
		}
		sheet := R(c.Origin.X, c.Origin.Y, c.Board.X*c.Zoom, c.Board.Y*c.Zoom)
		shown := sheet.Intersect(c.View)
		if !(c.Zoom <= MaxZoom && c.Zoom >= c.MinZoom()) || shown.W < min(sheet.W, c.View.W)-0.01 || shown.H < min(sheet.H, c.View.H)-0.01 {
			t.Fatalf("the board has slipped: %+v", c)
		}
	}
	if c = c.Fit(); !c.View.Covers(R(c.Origin.X, c.Origin.Y, c.Board.X*c.Zoom, c.Board.Y*c.Zoom)) {
		t.Errorf("the fitted board juts out: %+v", c)
	}
}

func TestZoomHoldsThePointUnderThePointer(t *testing.T) {
	c, pointer := europe.Fit(R(0, 100, 1000, 520)).LookAt(Pt(2400, 1500), 0.5), Pt(300, 400)
	under := c.ToBoard(pointer)
	for _, factor := range []float64{1.07, 100, 0.4} {
		if c = c.ZoomAt(pointer, factor); c.ToScreen(under).Dist(pointer) > 1e-6 {
			t.Errorf("zooming by %v moved it to %v", factor, c.ToScreen(under))
		}
	}
}

func TestCardPartsTileTheCard(t *testing.T) {
	c := Card{Rect: R(10, 20, CardWidth, CardHeight)}
	for y, want := range map[float64]CardPart{20: CardTop, 84: CardBand, 147.9: CardBottom} {
		if got, ok := c.PartAt(Pt(50, y)); !ok || got != want {
			t.Errorf("at %v: part %d, want %d", y, got, want)
		}
	}
	if _, ok := c.PartAt(Pt(9, 84)); ok {
		t.Error("a point beside the card is in it")
	}
}

func TestWalkNarrowsTheClip(t *testing.T) {
	f := Frame{Size: Pt(100, 100)}
	f.Add(Clip{Rect: R(50, 0, 100, 60), Items: []Item{Clip{Rect: R(0, 40, 70, 70), Items: []Item{Button{Label: "Go"}}}}})
	var got Rect
	f.Walk(func(item Item, clip Rect) {
		if text, ok := TextOf(item); ok && text.Text == "Go" {
			got = clip
		}
	})
	if want := R(50, 40, 20, 20); got != want {
		t.Errorf("clip %v, want %v", got, want)
	}
}
