package render

import (
	"reflect"

	"github.com/hajimehoshi/ebiten/v2"
)

// shown is what the last drawing left on the screen.
type shown struct {
	screen  *ebiten.Image
	frame   Frame
	sprites int // what the sprites cost when they were last trimmed
}

// Redraw is Draw for a screen that nothing else has touched since the last
// drawing, whose frame has not been altered either. If only the board has
// changed, the panels round it are left as they are.
func (r *Renderer) Redraw(screen *ebiten.Image, f *Frame) {
	p, last := r.painter(screen, f), r.shown
	board, alone := changedBoard(&last.frame, f)
	// Trimming now would drop the panels' sprites, so it waits for a whole drawing.
	if !alone || screen != last.screen || r.sprites.Cost() > last.sprites+p.spareSprites()/8 {
		r.Draw(screen, f)
		return
	}
	p.clipped(board).paint()
	last.frame = *f
	r.shown = last
}

// changedBoard returns the board's rectangle, if nothing outside it can differ.
func changedBoard(was, now *Frame) (board Rect, alone bool) {
	if was.Size != now.Size || was.Scale != now.Scale || was.ColorBlind != now.ColorBlind ||
		was.Atlas != now.Atlas || len(was.Items) != len(now.Items) {
		return board, false
	}
	for i, item := range now.Items {
		old, _ := was.Items[i].(Clip)
		if c, ok := item.(Clip); ok && c.isBoard() && c.Rect == old.Rect && board.Empty() {
			board = c.Rect
		} else if !reflect.DeepEqual(item, was.Items[i]) {
			return board, false
		}
	}
	// These are baked in the background, so they change while their items do not.
	baked := 0
	now.Walk(func(item Item, _ Rect) {
		switch item.(type) {
		case Map, MiniMap, Backdrop:
			baked++
		}
	})
	return board, !board.Empty() && baked == 1
}

// isBoard reports whether the clip begins with a map that fills it.
func (c Clip) isBoard() bool {
	if len(c.Items) == 0 {
		return false
	}
	m, ok := c.Items[0].(Map)
	return ok && m.Camera.Zoom > 0 && m.Camera.View == c.Rect
}
