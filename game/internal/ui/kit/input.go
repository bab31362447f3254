// Package kit is the toolkit that every screen is made with. It needs no
// display and reads no clock.
//
// A [Screen] describes itself afresh to a [Builder], which collects what to
// draw and what can be clicked. A [Host] feeds [Input] to those targets, builds
// again, and reports whether the picture changed. A screen that is left alone is
// not built at all, unless it asked with [Builder.WakeIn] or [Env.Wake].
package kit

import (
	"time"

	"triumph/render"
)

// The smallest screen, in logical pixels, that a layout has to fit.
const (
	MinWidth  = 1280
	MinHeight = 720
)

// The smallest screen with text a quarter larger. A layout may fold panels away to fit it.
const (
	FoldedWidth  = 1024
	FoldedHeight = 576
)

// Buttons is a set of mouse buttons.
type Buttons uint8

// The mouse buttons.
const (
	LeftButton Buttons = 1 << iota
	RightButton
	MiddleButton
)

// Key names a key. Letters are capitals ("W"), other characters stand for
// themselves ("?", "+", "1"), and Control or Command is a prefix ("Ctrl+Z").
type Key string

// The keys that have no character.
const (
	Enter     Key = "Enter"
	Escape    Key = "Escape"
	Space     Key = "Space"
	Tab       Key = "Tab"
	Backspace Key = "Backspace"
	Delete    Key = "Delete"
	Left      Key = "Left"
	Right     Key = "Right"
	Up        Key = "Up"
	Down      Key = "Down"
	Home      Key = "Home"
	End       Key = "End"
	PageUp    Key = "PageUp"
	PageDown  Key = "PageDown"
)

// Stroke is one press of a key.
type Stroke struct {
	Key    Key
	Repeat bool // it comes from holding the key down
}

// Input is what the player did since the last Input.
type Input struct {
	Now   time.Duration // since the program started
	Size  render.Point  // of the screen, in logical pixels
	Scale float64       // device pixels to a logical pixel

	Pointer        render.Point
	Press, Release Buttons      // a button may be in both: it went down, then up
	Wheel          render.Point // in notches, with fractions; Y is positive away from the player

	Strokes []Stroke
	Held    []Key
	Shift   bool
	Text    string // characters typed
}

// Drag is one step of a drag.
type Drag struct {
	From, At render.Point // where it began and where it is
	By       render.Point // the movement since the last step
	// Start marks the first step and Done the last. Cancelled comes with Done
	// when Escape or a right click ended it.
	Start, Done, Cancelled bool
}
