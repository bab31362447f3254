package render

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/rules/board"
)

// shot is a frame's settled picture, on a new screen.
func shot(t *testing.T, r *Renderer, f Frame) *image.RGBA {
	t.Helper()
	needWindow(t)
	scale := max(1, f.Scale)
	screen := ebiten.NewImage(int(f.Size.X*scale), int(f.Size.Y*scale))
	defer screen.Deallocate()
	return settle(t, r, screen, func() { r.Draw(screen, &f) })
}

// settle draws until the renderer settles, redrawing only when it asks, as a window does.
func settle(t *testing.T, r *Renderer, screen *ebiten.Image, draw func()) *image.RGBA {
	t.Helper()
	draw()
	for deadline := time.Now().Add(time.Minute); !r.Settled(); time.Sleep(time.Millisecond) {
		if r.Fresh() {
			draw()
		}
		if time.Now().After(deadline) {
			t.Fatal("the map never settled")
		}
	}
	out := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(out.Pix)
	return out
}

func renderer(t *testing.T) *Renderer {
	r := NewRenderer(europe)
	t.Cleanup(r.Close)
	return r
}

func tableAt(centre Point, zoom float64, control []Holding) Frame {
	m := Map{Camera: europe.Fit(R(0, 0, 400, 300)).LookAt(centre, zoom), Control: control, Limits: true}
	m.Glows = []AreaGlow{{europe.Board().AreaID("ruhr"), GlowAttack}}
	return Frame{Size: Pt(400, 300), Items: []Item{m, Block{At: Pt(200, 150), Size: 40, Power: 1, Type: board.Tank, CV: 2}}}
}

func TestChoicesStayBrightAndTheRestOfTheMapDarkens(t *testing.T) {
	r, ruhr := renderer(t), europe.Board().AreaID("ruhr")
	camera := europe.Fit(R(0, 0, 400, 300)).LookAt(Pt(1900, 1350), 0.6)
	lit := func(glows ...AreaGlow) (inside, outside int) {
		img := shot(t, r, Frame{Size: Pt(400, 300), Items: []Item{Map{Camera: camera, Control: opening(europe.Board()), Glows: glows}}})
		red := func(area string) int {
			p := camera.ToScreen(europe.Place(europe.Board().AreaID(area)).Blocks)
			return int(img.RGBAAt(int(p.X), int(p.Y)).R)
		}
		return red("ruhr"), red("berlin")
	}
	plainIn, plainOut := lit()
	in, out := lit(AreaGlow{ruhr, GlowTarget})
	if in <= plainIn || out > plainOut*85/100 || plainOut == 0 {
		t.Errorf("the choice went from %d to %d, and its neighbour from %d to %d", plainIn, in, plainOut, out)
	}
	if _, out := lit(AreaGlow{ruhr, GlowHover}); out != plainOut {
		t.Errorf("hovering took the neighbour from %d to %d", plainOut, out)
	}
}

func TestLandShowsBeforeAnyTileIsBaked(t *testing.T) {
	camera := europe.Fit(R(0, 0, 400, 300)).LookAt(europe.Place(europe.Board().AreaID("berlin")).Blocks, 0.6)
	screen := ebiten.NewImage(400, 300)
	defer screen.Deallocate()
	renderer(t).Draw(screen, &Frame{Size: Pt(400, 300), Items: []Item{Map{Camera: camera}}})
	if r, _, b, _ := screen.At(200, 150).RGBA(); r <= b {
		t.Errorf("Berlin is the colour of the sea: red %d, blue %d", r, b)
	}
}

func TestAnotherGamesMapNeverStandsInForThisOne(t *testing.T) {
	sweden, screen := europe.Board().AreaID("stockholm"), ebiten.NewImage(200, 200)
	defer screen.Deallocate()
	camera := europe.Fit(R(0, 0, 200, 200)).LookAt(europe.Place(sweden).Blocks, 0.6)
	firstPicture := func(before []Holding, edition int64) string {
		r := renderer(t)
		shot(t, r, Frame{Size: Pt(200, 200), Items: []Item{Map{Camera: camera, Control: before, Edition: 1}}})
		next := Map{Camera: camera, Influence: []Holding{{sweden, 1}}, Edition: edition}
		r.Draw(screen, &Frame{Size: Pt(200, 200), Items: []Item{next}})
		pixels := make([]byte, 4*200*200)
		screen.ReadPixels(pixels)
		return string(pixels)
	}
	west, ussr := []Holding{{sweden, 2}}, []Holding{{sweden, 3}}
	if firstPicture(west, 1) == firstPicture(ussr, 1) {
		t.Error("within one game, the last picture does not stand in")
	}
	if firstPicture(west, 2) != firstPicture(ussr, 2) {
		t.Error("the last game's map shows")
	}
}

func TestALitAreaKeepsItsOwnersColourAndTheFrontIsDrawn(t *testing.T) {
	r, b := renderer(t), europe.Board()
	moscow := b.AreaID("moscow")
	m := Map{Camera: europe.Fit(R(0, 0, 300, 300)).LookAt(europe.Place(moscow).Blocks, 0.6), Control: opening(b)}
	picture := func() *image.RGBA { return shot(t, r, Frame{Size: Pt(300, 300), Items: []Item{m}}) }
	hue := func(img *image.RGBA) float64 { c := img.RGBAAt(150, 150); return float64(c.G) / float64(c.B) }
	plain := picture()
	for _, g := range []Glow{GlowMove, GlowStrategic, GlowAttack, GlowInvade, GlowGood, GlowBad} {
		m.Glows = []AreaGlow{{moscow, g}}
		if lit := picture(); math.Abs(hue(lit)-hue(plain)) > 0.02 || bytes.Equal(lit.Pix, plain.Pix) {
			t.Errorf("glow %d takes the hue from %.2f to %.2f, or does not show", g, hue(plain), hue(lit))
		}
	}
	next := b.Area(moscow).Links[0].To
	at, _ := europe.Crossing(moscow, next)
	m.Glows, m.Camera = nil, m.Camera.LookAt(at, 0.6)
	plain = picture()
	if m.Fronts = []Front{{moscow, next}}; bytes.Equal(picture().Pix, plain.Pix) {
		t.Error("the front does not show")
	}
}

func TestSettledPixelsDoNotDependOnWhatCameBefore(t *testing.T) {
	start, used := opening(europe.Board()), renderer(t)
	f := tableAt(Pt(1900, 1350), 0.6, start)
	neutral := shot(t, used, tableAt(Pt(1900, 1350), 0.6, nil))
	shot(t, used, tableAt(Pt(2100, 1300), 0.45, start))
	want := shot(t, renderer(t), f)
	if !bytes.Equal(shot(t, used, f).Pix, want.Pix) {
		t.Error("a used renderer draws the frame differently from a new one")
	}
	if bytes.Equal(neutral.Pix, want.Pix) {
		t.Error("control does not show")
	}
	if used.Fresh() {
		t.Error("a settled renderer asks to be drawn again")
	}
}

func TestCachesStayBounded(t *testing.T) {
	r := renderer(t)
	for i := range 40 {
		f := tableAt(Pt(600, 2400), 0.5+float64(i)/100, nil)
		f.Add(Logo{R(0, 0, 1500, 150+float64(i))})
		shot(t, r, f)
		if tiles, sprites := r.tiles.cache.Cost()/tileBytes, r.sprites.Cost(); tiles > spareTiles+14 || sprites > spareSprites+4<<20 {
			t.Fatalf("%d tiles and %d bytes of sprites are kept", tiles, sprites)
		}
	}
}

func TestLitAreasOutlastAPanButStayBounded(t *testing.T) {
	r, b := renderer(t), europe.Board()
	visit := func(areas ...string) int {
		for _, name := range areas {
			area := b.AreaID(name)
			camera := europe.Fit(R(0, 0, 100, 100)).LookAt(europe.Place(area).Blocks, 2)
			screen := ebiten.NewImage(100, 100)
			r.Draw(screen, &Frame{Size: Pt(100, 100), Items: []Item{Map{Camera: camera, Glows: []AreaGlow{{area, GlowTarget}}}}})
			screen.Deallocate()
		}
		return r.glows.Cost()
	}
	if kept := visit("leningrad", "moscow", "kiev", "paris", "berlin", "warsaw"); kept <= spareSprites+2<<20 {
		t.Errorf("only %d bytes of six large areas are kept", kept)
	}
	for _, a := range b.Areas()[:40] {
		if kept := visit(a.Key); kept > spareGlows+4<<20 {
			t.Fatalf("%d bytes of lit areas are kept", kept)
		}
	}
}

func TestLitAreasAreNotBakedAgainUntilAZoomEnds(t *testing.T) {
	r, screen := renderer(t), ebiten.NewImage(400, 300)
	defer screen.Deallocate()
	ruhr := europe.Place(europe.Board().AreaID("ruhr")).Blocks
	shot(t, r, tableAt(ruhr, 0.4, nil))
	before, closer := r.glows.Cost(), tableAt(ruhr, 1.2, nil)
	if r.Draw(screen, &closer); r.glows.Cost() != before {
		t.Error("a lit area is baked in the middle of a zoom")
	}
	if shot(t, r, closer); r.glows.Cost() <= before {
		t.Error("a lit area stays coarse after a zoom")
	}
}

// alone draws one item on a small screen.
func alone(t *testing.T, r *Renderer, item Item) string {
	return string(shot(t, r, Frame{Size: Pt(112, 148), Items: []Item{item}}).Pix)
}

func TestHiddenThingsShowNothingOfThemselves(t *testing.T) {
	r := renderer(t)
	for _, facing := range []Facing{Hidden, FaceDown} {
		a := Block{At: Pt(50, 50), Size: 48, Power: 1, Type: board.Tank, CV: 4, Facing: facing, Turn: 0.5}
		b := a
		b.Type, b.CV, b.Turn = board.Fleet, 1, 0
		if alone(t, r, a) != alone(t, r, b) || alone(t, r, Stack{Top: a, Count: 3}) != alone(t, r, Stack{Top: b, Count: 3}) {
			t.Errorf("facing %d gives away the block", facing)
		}
	}
	box := R(10, 10, CardWidth, CardHeight)
	if alone(t, r, Card{Rect: box, ID: 1, Back: board.ActionDeck}) != alone(t, r, Card{Rect: box, ID: 9, Back: board.ActionDeck}) {
		t.Error("a card's back gives it away")
	}
}

func TestThingsThatDifferLookDifferent(t *testing.T) {
	at, items := Pt(50, 50), []Item{Box{}}
	for _, unit := range europe.Board().Units() {
		for cv := range 5 {
			items = append(items, Block{At: at, Size: 24, Power: 1, Type: unit.Type, CV: cv})
		}
	}
	for mark := MarkCutOff; mark <= MarkLanding; mark++ {
		items = append(items, Block{At: at, Size: 18, Power: 1, Type: board.Submarine, CV: 1, Mark: mark})
	}
	for _, power := range europe.Board().Powers() {
		items = append(items, Block{At: at, Size: 24, Power: power.ID, Facing: Hidden})
	}
	for card := range europe.Board().Deck(board.ActionDeck).All() {
		items = append(items, Card{Rect: R(10, 10, CardWidth, CardHeight), ID: card, Showing: CardIndex})
	}
	for s := SymbolCheck; s <= SymbolDot; s++ {
		items = append(items, Icon{Rect: Around(at, 14, 14), Symbol: s})
	}
	for n := range 18 {
		items = append(items, Die{At: at, Size: 30, Pips: 1 + n%6, Outcome: Outcome(n / 6)})
	}
	for kind := MarkerEmblem; kind <= MarkerNoSupply; kind++ {
		items = append(items, Marker{At: at, Size: 22, Kind: kind, Faction: 1, Value: 1})
	}
	r, seen := renderer(t), map[string]Item{}
	for _, item := range items {
		pixels := alone(t, r, item)
		if twin := seen[pixels]; twin != nil {
			t.Errorf("%+v looks like %+v", item, twin)
		}
		seen[pixels] = item
	}
}

func TestNothingDrawsOutsideItsClipWhateverItsSize(t *testing.T) {
	r, clip := renderer(t), R(20, 20, 60, 60)
	for _, scale := range []float64{1, 1.5} {
		for _, box := range []Rect{{}, {30, 30, -5, -5}, {30, 30, 1, 1}, {30, 30, 3, 200}, {-10, -10, 160, 290}} {
			t.Run(fmt.Sprint(scale, box), func(t *testing.T) {
				f := Frame{Size: Pt(100, 100), Scale: scale, ColorBlind: scale > 1}
				f.Add(Clip{Rect: clip, Items: everything(box)})
				img := shot(t, r, f)
				for i := range len(img.Pix) / 4 {
					x, y := i%img.Rect.Dx(), i/img.Rect.Dx()
					if !clip.Contains(Pt(float64(x), float64(y)).Mul(1/scale)) && img.RGBAAt(x, y) != img.RGBAAt(0, 0) {
						t.Fatalf("pixel %d, %d is drawn on", x, y)
					}
				}
			})
		}
	}
}

// opening is who controls what when a game begins.
func opening(b *board.Board) []Holding {
	var out []Holding
	for _, a := range b.Areas() {
		if f := b.Nation(a.Nation).Faction; f != 0 {
			out = append(out, Holding{a.ID, f})
		}
	}
	return out
}
