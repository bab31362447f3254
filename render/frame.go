// Package render turns a list of things to show into pixels: the map, blocks,
// cards, dice, markers and widgets, in one theme. It decides nothing.
//
// A screen builds a [Frame], which is plain data, and a [Renderer] paints it.
// Everything but the Renderer works without a display: measuring text, the
// board's geometry ([Atlas]), the [Camera] and the parts of a card. Lengths are
// logical pixels; the frame's Scale turns them into device pixels.
//
// Fields named Fade run from 0, opaque, to 1, invisible.
package render

// Frame is everything on the screen, from back to front. Equal frames, by
// reflect.DeepEqual, give equal pixels once the Renderer has settled.
type Frame struct {
	Size       Point   // of the screen
	Scale      float64 // device pixels to a logical pixel; 0 means 1
	ColorBlind bool    // use the palette for colour-blind players
	Items      []Item
	// Atlas is the map and the colours of the game on show; nil means the Renderer's own.
	Atlas *Atlas
}

// Item is one thing to draw. Items are values of this package's types.
type Item interface {
	// Bounds is the room that the item takes, without its shadow or glow.
	Bounds() Rect
	draw(*painter)
}

// Add puts items in front of those already there.
func (f *Frame) Add(items ...Item) { f.Items = append(f.Items, items...) }

// Clip draws its items only within Rect. They keep their screen coordinates.
type Clip struct {
	Rect  Rect
	Items []Item
	Fade  float64
}

// Bounds implements Item.
func (c Clip) Bounds() Rect { return c.Rect }

// Walk visits every item in drawing order, those inside a Clip too, with the
// part of the screen that it is confined to.
func (f *Frame) Walk(visit func(item Item, clip Rect)) {
	walk(f.Items, R(0, 0, f.Size.X, f.Size.Y), visit)
}

func walk(items []Item, clip Rect, visit func(Item, Rect)) {
	for _, item := range items {
		visit(item, clip)
		if c, ok := item.(Clip); ok {
			walk(c.Items, clip.Intersect(c.Rect), visit)
		}
	}
}

// TextOf returns the line of text that an item shows: a Text itself, or the
// label of a Button, Tab, Checkbox, Field or Tag. The text is clipped unless
// its Box covers its Bounds.
func TextOf(item Item) (Text, bool) {
	if l, ok := item.(interface{ label() Text }); ok {
		t := l.label()
		return t, t.Text != ""
	}
	return Text{}, false
}
