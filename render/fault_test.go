package render

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/render/internal/theme"
	"triumph/rules/board"
)

// everything is an item of each kind, in r or as wide as it.
func everything(r Rect) []Item {
	at, points := r.Center(), []Point{{r.X, r.Y}, {r.X, r.Y}, r.Center(), {r.Right(), r.Y}}
	items := []Item{
		Map{Camera: europe.Fit(r), Glows: []AreaGlow{{1, GlowAttack}}}, MiniMap{Rect: r}, Backdrop{r}, Logo{r}, Rule{r},
		Dim{Rect: r}, Halo{r, GlowHint}, Clip{Rect: r}, Picture{Rect: r, Subject: BurningCity},
		Box{Rect: r, Radius: 99, Stroke: 2},
		Button{Rect: r, Label: oddText, Icon: SymbolUndo}, Tab{Rect: r}, Checkbox{Rect: r}, Slider{Rect: r},
		Field{Rect: r, Text: oddText, State: Focused}, Scrollbar{Rect: r}, Tag{At: at}, MapKey{at},
		Text{Box: r, Text: oddText, Halo: true}, Icon{Rect: r, Symbol: SymbolAtom}, UnitIcon{Rect: r, Type: board.Fleet},
		Line{}, Route{}, Line{Points: points, Dashed: true, Dots: true}, Route{Points: points, Dashed: true},
		Block{At: at, Size: r.W, Power: 2, Type: board.Convoy, CV: 9, Turn: 3.3, Lift: 1, Moved: true, Glow: GlowTarget},
		Block{At: at, Size: r.W, Power: 1, Type: board.Tank, CV: 2, Facing: Hidden, Seen: true, Mark: MarkCutOff},
		Stack{Top: Block{At: at, Size: r.W}, Count: 20}, Die{At: at, Size: r.W, Pips: 7, Outcome: Hit},
		Card{Rect: r}, Card{Rect: r, ID: 2, Showing: 1, Note: oddText}, Card{Rect: r, ID: 60},
		Card{Rect: r, ID: 70, Flip: 0.5}, Card{Rect: r, ID: 3, Idle: [3]bool{true}, Paired: [3]bool{true}},
		Card{Rect: r, Back: board.InvestmentDeck}, Card{Rect: r, Back: board.ActionDeck},
	}
	for s := Leather; s <= BlueBaize; s++ {
		items = append(items, Panel{Rect: r, Surface: s})
	}
	for shape, token := range []Token{{Unit: "fleet"}, {Symbol: SymbolAtom, Count: 3}, {}, {Unit: "tank"}} {
		token.At, token.Size, token.Shape, token.Side, token.Glow = at, r.W, TokenShape(shape), 2, GlowTarget
		items = append(items, token)
	}
	for kind := MarkerEmblem; kind <= MarkerNoSupply; kind++ {
		items = append(items, Marker{At: at, Size: r.W, Kind: kind, Faction: 1, Value: 2})
	}
	return items
}

func TestEverythingHasEveryKindOfItem(t *testing.T) {
	have := map[string]bool{}
	for _, item := range everything(Rect{}) {
		have[fmt.Sprintf("%T", item)] = true
	}
	files, _ := filepath.Glob("*.go") // the pattern is well formed
	drawn, found := regexp.MustCompile(`func \(\w+ ([A-Z]\w*)\) draw\(\w+ \*painter\)`), 0
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range drawn.FindAllSubmatch(source, -1) {
			if found++; !have["render."+string(match[1])] {
				t.Errorf("add a %s to everything, so that it is tried at every size", match[1])
			}
		}
	}
	if found < len(have) {
		t.Errorf("only %d of %d kinds were found in the source", found, len(have))
	}
}

// strict returns a function that paints items, and fails the test on any fault.
func strict(t *testing.T) func(scale float64, items ...Item) {
	needWindow(t)
	r, screen := renderer(t), ebiten.NewImage(64, 64)
	t.Cleanup(screen.Deallocate)
	return func(scale float64, items ...Item) {
		for _, item := range items {
			r.OnFault = func(err error) { t.Errorf("%+v at scale %v: %v", item, scale, err) }
			r.Draw(screen, &Frame{Size: Pt(64, 64), Scale: scale, Items: []Item{item}})
		}
		screen.At(0, 0) // sends what is queued to the graphics card
	}
}

func TestEveryItemPaintsAtEverySizeDownToNothing(t *testing.T) {
	paint := strict(t)
	for _, side := range []float64{-3, 0, 0.6, 1, 2, 3, 4, 6, 8, 10, 12, 16} {
		paint(1, everything(R(4, 4, side, side))...)
		paint(1, everything(R(4, 4, side, CardHeight))...)
		paint(2, everything(R(4, 4, CardWidth/2, side))...)
	}
}

// A card 8 px wide once left its picture no width.
func TestEveryCardPaintsHoweverLittleOfItShows(t *testing.T) {
	paint := strict(t)
	for _, card := range europe.Board().Cards() {
		// Each card takes a few of the widths, and each sort of card all of them.
		for width := float64(card.ID % 6); width <= 18; width += 6 {
			paint(1, Card{Rect: R(4, 4, CardWidth, CardHeight), ID: card.ID, Showing: width})
			paint(1, Card{Rect: R(4, 4, width, CardHeight), ID: card.ID})
		}
	}
}

func TestAFaultyItemIsLeftOutAndReportedOnce(t *testing.T) {
	r, faults := renderer(t), []error(nil)
	r.OnFault = func(err error) { faults = append(faults, err) }
	before, after := Box{Rect: R(0, 0, 20, 20)}, Box{Rect: R(30, 30, 20, 20), Ink: InkGold}
	faulty := Icon{Rect: R(10, 10, 30, 30), Symbol: 250}
	frame := func(items ...Item) Frame {
		return Frame{Size: Pt(60, 60), Items: []Item{Clip{Rect: R(0, 0, 60, 60), Items: items}}}
	}
	want := shot(t, r, frame(before, after))
	for range 2 {
		if !bytes.Equal(shot(t, r, frame(before, faulty, after)).Pix, want.Pix) {
			t.Error("the other items are not drawn as usual")
		}
	}
	if len(faults) != 1 || !strings.Contains(faults[0].Error(), "render.Icon") {
		t.Errorf("the faults are %v", faults)
	}
}

func TestAFaultPanicsUnlessSomebodyListens(t *testing.T) {
	needWindow(t)
	defer func() {
		if recover() == nil {
			t.Error("the fault went unnoticed")
		}
	}()
	shot(t, renderer(t), Frame{Size: Pt(60, 60), Items: []Item{Icon{Rect: R(10, 10, 30, 30), Symbol: 250}}})
}

func TestATileThatCannotBeBakedIsReportedAndTheMapSettles(t *testing.T) {
	needWindow(t)
	r, faults, screen := renderer(t), 0, ebiten.NewImage(100, 100)
	defer screen.Deallocate()
	r.OnFault = func(error) { faults++ }
	f := Frame{Size: Pt(100, 100), Items: []Item{Map{Camera: europe.Fit(R(0, 0, 100, 100))}}}
	settle(t, r, screen, func() {
		p := r.painter(screen, &f)
		p.palette = (*theme.Palette)(nil)
		p.paint()
	})
	if faults == 0 {
		t.Error("no fault was reported")
	}
}
