package render

import (
	"bytes"
	"image/color"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// framedBoard is a board with a panel beside it, and a dialog that lies across both.
func framedBoard(x float64, caption string) Frame {
	view := R(0, 0, 300, 300)
	return Frame{Size: Pt(400, 300), Items: []Item{
		Clip{Rect: view, Items: []Item{Map{Camera: europe.Fit(view).LookAt(Pt(x, 1350), 0.6)}, Block{At: Pt(x/10, 50), Size: 40, Power: 1}}},
		Panel{Rect: R(300, 0, 100, 300)},
		Panel{Rect: R(240, 100, 120, 80), Surface: Dialog, Fade: 0.5},
		Text{Box: R(310, 10, 80, 20), Text: caption},
	}}
}

func TestRedrawingGivesThePixelsOfDrawing(t *testing.T) {
	needWindow(t)
	r, fresh, screen := renderer(t), renderer(t), ebiten.NewImage(400, 300)
	defer screen.Deallocate()
	colourBlind, thumbnail, covered := framedBoard(2000, "two"), framedBoard(2000, "two"), framedBoard(2000, "two")
	colourBlind.ColorBlind = true
	thumbnail.Add(MiniMap{Rect: R(310, 200, 80, 60)})
	covered.Items[0] = Dim{Rect: R(0, 0, 300, 300)}
	for i, f := range []Frame{framedBoard(1900, "one"), framedBoard(1950, "one"), framedBoard(2000, "two"), colourBlind, thumbnail, covered, framedBoard(1900, "two")} {
		if got := settle(t, r, screen, func() { r.Redraw(screen, &f) }); !bytes.Equal(got.Pix, shot(t, fresh, f).Pix) {
			t.Errorf("frame %d is redrawn wrongly", i)
		}
	}
}

func TestRedrawingLeavesUnchangedPanelsAlone(t *testing.T) {
	needWindow(t)
	r, screen, other := renderer(t), ebiten.NewImage(400, 300), ebiten.NewImage(400, 300)
	defer screen.Deallocate()
	defer other.Deallocate()
	paintsPanel := func(on *ebiten.Image, f Frame) bool {
		mark := color.RGBA{G: 255, A: 255}
		on.Set(390, 290, mark)
		r.Redraw(on, &f)
		return on.At(390, 290) != mark
	}
	if !paintsPanel(screen, framedBoard(1900, "one")) || paintsPanel(screen, framedBoard(1901, "one")) {
		t.Error("the panel should be painted at first, and not for a pan")
	}
	if !paintsPanel(other, framedBoard(1902, "one")) {
		t.Error("a new screen is not painted whole")
	}
}

func TestSpritesStayBoundedWhileOnlyTheBoardChanges(t *testing.T) {
	needWindow(t)
	r, screen := renderer(t), ebiten.NewImage(400, 300)
	defer screen.Deallocate()
	for i := range 40 {
		f := framedBoard(1900, "one")
		board, _ := f.Items[0].(Clip)
		board.Items = append(board.Items, Logo{R(0, 0, 900, 150+float64(i))})
		f.Items[0] = board
		if r.Redraw(screen, &f); r.sprites.Cost() > 3*spareSprites {
			t.Fatalf("%d bytes of sprites are kept", r.sprites.Cost())
		}
	}
}
