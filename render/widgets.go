package render

import "math"

// Surface is what a Panel is made of. All are dark but Paper.
type Surface uint8

// The surfaces.
const (
	Leather   Surface = iota // a side panel or tray
	Wood                     // the table, the top strip
	Well                     // sunk into another panel: a list, a track, a slot
	Plate                    // raised on another panel: a row, a faction's summary
	Dialog                   // floating, brass-framed, with a shadow; keep 16 px clear inside
	Tooltip                  // small and floating; keep 8 px clear inside
	Paper                    // a light page; set OnPaper on what lies on it
	Baize                    // green cloth, for the battle board on land
	BlueBaize                // blue cloth, for the battle board at sea
)

// Panel is a textured background.
type Panel struct {
	Rect    Rect
	Surface Surface
	Accent  Ink // unless InkPlain, the colour of a stripe down the left edge
	Fade    float64
}

// Box is a flat rectangle: a bar, a highlight, a dividing rule.
type Box struct {
	Rect    Rect
	Ink     Ink
	OnPaper bool
	Radius  float64
	Stroke  float64 // the width of an outline drawn in place of the fill
	Fade    float64
}

// Rule is an ornamental brass line across the middle of Rect, to go under a title.
type Rule struct{ Rect Rect }

// Dim darkens what is behind it, as under a dialog.
type Dim struct {
	Rect Rect
	Fade float64
}

// Halo is a glowing outline round a rectangle.
type Halo struct {
	Rect Rect
	Glow Glow
}

// ButtonKind says how much a button asks to be pressed.
type ButtonKind uint8

// The kinds of button.
const (
	ButtonNormal ButtonKind = iota
	ButtonMain              // brass: the one that Enter presses
	ButtonQuiet             // no body until hovered
	ButtonDanger
)

// State is how a control stands. States combine with |.
type State uint8

// The states.
const (
	Hovered State = 1 << iota
	Pressed
	Selected // chosen, current or ticked
	Focused  // has the keyboard
	Disabled
)

// Button has a label, an icon, or both. It is usually 32 px high. Under 28 its
// label is small, and from 42 it is a serif heading, for a menu.
type Button struct {
	Rect  Rect
	Label string
	Icon  Symbol
	Kind  ButtonKind
	State State
}

const (
	buttonPad = 6  // the least room beside a label
	iconRoom  = 22 // what an icon adds to a label
)

// Width is a comfortable width for the button's label and icon, at its height.
func (b Button) Width() float64 {
	if b.Label == "" {
		return max(b.Rect.H, iconRoom)
	}
	return math.Ceil(b.style().Width(b.Label)+b.iconRoom()) + 4*buttonPad
}

func (b Button) style() Style {
	switch h := b.Rect.H; {
	case h >= 42:
		return Heading
	case h > 0 && h < 28:
		return SmallBold
	}
	return Bold
}

func (b Button) iconRoom() float64 {
	if b.Icon == NoSymbol {
		return 0
	}
	return iconRoom
}

func (b Button) label() Text {
	r := b.Rect
	box := R(r.X+buttonPad+b.iconRoom(), r.Y, r.W-2*buttonPad-b.iconRoom(), r.H)
	return Text{Box: box, Text: b.Label, Style: b.style(), Align: Center}
}

// Tab is one of a row of tabs; the current one is Selected.
type Tab struct {
	Rect  Rect
	Label string
	State State
}

func (t Tab) label() Text {
	return Text{Box: R(t.Rect.X+2, t.Rect.Y, t.Rect.W-4, t.Rect.H), Text: t.Label, Style: Bold, Align: Center}
}

// Checkbox is an 18 px box at the left of Rect, ticked when Selected. Its label
// starts 26 px in.
type Checkbox struct {
	Rect  Rect
	Label string
	Radio bool // round: one of several
	State State
}

func (c Checkbox) label() Text {
	return Text{Box: R(c.Rect.X+26, c.Rect.Y, c.Rect.W-26, c.Rect.H), Text: c.Label}
}

// Slider is a level track with a knob.
type Slider struct {
	Rect  Rect
	Value float64 // from 0 to 1
	State State
}

const knobRadius = 9

// ValueAt is the value that puts the knob under p.
func (s Slider) ValueAt(p Point) float64 {
	return max(0, min(1, (p.X-s.Rect.X-knobRadius)/max(1, s.Rect.W-2*knobRadius)))
}

// Field is a box to type in. Text that is too long shows its end.
type Field struct {
	Rect        Rect
	Text        string
	Placeholder string // shown while Text is empty
	Back        int    // how many characters follow the caret, which shows when Focused
	State       State
}

func (f Field) label() Text {
	t := Text{Box: R(f.Rect.X+8, f.Rect.Y, f.Rect.W-16, f.Rect.H)}
	if f.Text == "" {
		t.Text, t.Ink = Body.Shorten(f.Placeholder, t.Box.W), InkMuted
		return t
	}
	t.Text, _ = f.shown(t.Box.W)
	return t
}

// shown is the most of the text round the caret that fits, and where in it the caret is.
func (f Field) shown(width float64) (text string, caret float64) {
	all := []rune(f.Text)
	at := max(0, min(len(all), len(all)-f.Back))
	from, to := at, at
	for from > 0 && Body.Width(string(all[from-1:to])) <= width {
		from--
	}
	for to < len(all) && Body.Width(string(all[from:to+1])) <= width {
		to++
	}
	return string(all[from:to]), Body.Width(string(all[from:at]))
}

// Scrollbar is an upright track, about 8 px wide, with a thumb.
type Scrollbar struct {
	Rect                 Rect
	Offset, Shown, Total float64 // how far down, how much shows, and how much there is
	State                State
}

// Thumb is the part that is dragged.
func (s Scrollbar) Thumb() Rect {
	if s.Total <= s.Shown {
		return s.Rect
	}
	h := min(s.Rect.H, max(24, s.Rect.H*s.Shown/s.Total))
	return R(s.Rect.X, s.Rect.Y+(s.Rect.H-h)*max(0, min(1, s.Offset/(s.Total-s.Shown))), s.Rect.W, h)
}

// Tag is a few words in a small dark pill, readable over anything: "2 of 3".
type Tag struct {
	At   Point // the centre
	Text string
	Ink  Ink
	Fade float64
}

// Bounds implements Item.
func (t Tag) Bounds() Rect { return Around(t.At, max(18, math.Ceil(SmallBold.Width(t.Text))+12), 18) }

func (t Tag) label() Text {
	return Text{Box: t.Bounds(), Text: t.Text, Style: SmallBold, Ink: t.Ink, Align: Center, Fade: t.Fade}
}

// Line joins points with straight strokes, as in a chart.
type Line struct {
	Points  []Point
	Width   float64 // 0 means 2
	Ink     Ink
	OnPaper bool
	Dashed  bool
	Dots    bool // mark each point
	Fade    float64
}

// Backdrop is the title picture of the frame's atlas. It fills Rect.
// Its left two fifths and its bottom edge are dark enough for light text.
type Backdrop struct{ Rect Rect }

// Logo is the game's name, as large as fits Rect; 4 wide to 1 high suits it.
type Logo struct{ Rect Rect }

// Bounds implements Item.
func (p Panel) Bounds() Rect { return p.Rect }

// Bounds implements Item.
func (b Box) Bounds() Rect { return b.Rect }

// Bounds implements Item.
func (r Rule) Bounds() Rect { return r.Rect }

// Bounds implements Item.
func (d Dim) Bounds() Rect { return d.Rect }

// Bounds implements Item.
func (h Halo) Bounds() Rect { return h.Rect }

// Bounds implements Item.
func (b Button) Bounds() Rect { return b.Rect }

// Bounds implements Item.
func (t Tab) Bounds() Rect { return t.Rect }

// Bounds implements Item.
func (c Checkbox) Bounds() Rect { return c.Rect }

// Bounds implements Item.
func (s Slider) Bounds() Rect { return s.Rect }

// Bounds implements Item.
func (f Field) Bounds() Rect { return f.Rect }

// Bounds implements Item.
func (s Scrollbar) Bounds() Rect { return s.Rect }

// Bounds implements Item.
func (l Line) Bounds() Rect { return span(l.Points).Inset(-max(l.Width, 2) / 2) }

// Bounds implements Item.
func (b Backdrop) Bounds() Rect { return b.Rect }

// Bounds implements Item.
func (l Logo) Bounds() Rect { return l.Rect }
