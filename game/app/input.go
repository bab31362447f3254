package app

import (
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"triumph/game/internal/ui/kit"
	"triumph/render"
)

const (
	repeatDelay = 400 * time.Millisecond
	repeatEvery = 40 * time.Millisecond
)

var mouseButtons = map[ebiten.MouseButton]kit.Buttons{
	ebiten.MouseButtonLeft:   kit.LeftButton,
	ebiten.MouseButtonRight:  kit.RightButton,
	ebiten.MouseButtonMiddle: kit.MiddleButton,
}

// devices turns Ebitengine's mouse and keyboard into plain input.
type devices struct {
	wheel     wheel
	down      kit.Buttons
	keys      []ebiten.Key // scratch
	repeating ebiten.Key
	repeatAt  time.Duration // 0 if no key repeats
}

func (d *devices) read(in *kit.Input) {
	x, y := ebiten.CursorPositionF()
	in.Pointer = render.Pt(x/in.Scale, y/in.Scale)
	var down kit.Buttons
	for button, bit := range mouseButtons {
		if inpututil.IsMouseButtonJustPressed(button) {
			in.Press |= bit
		}
		if inpututil.IsMouseButtonJustReleased(button) {
			in.Release |= bit
		}
		if ebiten.IsMouseButtonPressed(button) {
			down |= bit
		}
	}
	// A release is missed if the window loses the focus in mid-drag.
	in.Release |= d.down &^ down
	d.down = (d.down | in.Press) &^ in.Release
	in.Wheel = d.wheel.step(render.Pt(ebiten.Wheel()), in.Now)
	d.readKeys(in)
}

func (d *devices) readKeys(in *kit.Input) {
	in.Shift = ebiten.IsKeyPressed(ebiten.KeyShift)
	in.Text = string(ebiten.AppendInputChars(nil))
	layout := keyboard(ebiten.KeyName)
	// Some systems report AltGr, which types characters, as Control and Alt.
	control := ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
	control = control && !ebiten.IsKeyPressed(ebiten.KeyAlt)
	d.keys = inpututil.AppendPressedKeys(d.keys[:0])
	for _, key := range d.keys {
		if name := layout.held(key); name != "" && !control {
			in.Held = append(in.Held, name)
		}
	}
	switch {
	case !slices.Contains(d.keys, d.repeating):
		d.repeatAt = 0
	case d.repeatAt != 0 && in.Now >= d.repeatAt:
		d.repeatAt = in.Now + repeatEvery
		in.Strokes = append(in.Strokes, kit.Stroke{Key: layout.struck(d.repeating, control, in.Shift), Repeat: true})
	}
	d.keys = inpututil.AppendJustPressedKeys(d.keys[:0])
	for _, key := range d.keys {
		if name := layout.struck(key, control, in.Shift); name != "" {
			d.repeating, d.repeatAt = key, in.Now+repeatDelay
			in.Strokes = append(in.Strokes, kit.Stroke{Key: name})
		}
	}
}

// wheel spreads each notch, and a trackpad's bursts, over a few frames.
type wheel struct {
	owed render.Point
	last time.Duration
}

const (
	wheelEase = 40 * time.Millisecond // the time in which most of a turn is paid out
	wheelMost = 12                    // notches owed; more would run on after the hand stops
	wheelRest = 0.02                  // notches too few to spread
)

func (w *wheel) step(turn render.Point, now time.Duration) render.Point {
	share := 1 - math.Exp(-float64(now-w.last)/float64(wheelEase))
	w.last = now
	pay := func(owed *float64, turn float64) float64 {
		if *owed*turn < 0 {
			*owed = 0 // turning back takes effect at once
		}
		*owed = max(-wheelMost, min(*owed+turn, wheelMost))
		paid := *owed * share
		if math.Abs(*owed-paid) < wheelRest {
			paid = *owed
		}
		*owed -= paid
		return paid
	}
	return render.Pt(pay(&w.owed.X, turn.X), pay(&w.owed.Y, turn.Y))
}
