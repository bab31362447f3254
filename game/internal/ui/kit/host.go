package kit

import (
	"math"
	"reflect"
	"slices"
	"time"

	"triumph/render"
)

const (
	// EnterGuard is how long a new main button ignores Enter.
	EnterGuard = 300 * time.Millisecond
	// TipDelay is how long the pointer rests before a tooltip shows.
	TipDelay = 350 * time.Millisecond

	never     = time.Duration(math.MaxInt64)
	maxPasses = 4 // builds for one picture
)

// Host runs the screens of an Env.
type Host struct {
	lookedAt time.Duration // when input was read before this step

	env    *Env
	in     Input
	layout *Layout
	shown  render.Frame

	wakeAt time.Duration
	again  bool

	hover    string
	hoverAt  time.Duration
	tipUsed  bool // the hovered target has been clicked, so its tooltip would only be in the way
	tipWaits bool // the pointer has not moved since a click or a key, so it is asking about nothing
	press    press
	clicked  click
	focus    string // the field that has the keyboard
	prompt   string // identifies the main button
	promptAt time.Duration
	menu     *menu
	ring     ring
}

// NewHost returns a host for env, to which a screen must be pushed before Step.
func NewHost(env *Env) *Host {
	return &Host{env: env, layout: &Layout{}}
}

// Layout is the screen as last built.
func (h *Host) Layout() *Layout { return h.layout }

// Smallest is the least room that the screens are to be given. It is less for a player who has asked for larger text.
func (h *Host) Smallest() render.Point {
	if h.env.Settings().Scale > 1 {
		return render.Pt(FoldedWidth, FoldedHeight)
	}
	return render.Pt(MinWidth, MinHeight)
}

// Hand reports whether the pointer is over something to click.
func (h *Host) Hand() bool {
	t, ok := h.layout.Find(h.hover)
	return ok && !t.Disabled && !t.Solid && t.OnClick != nil && t.Shape == nil
}

// Step acts on the input and reports whether the picture has changed.
func (h *Host) Step(in Input) (changed bool) {
	last := h.in
	h.in, h.lookedAt = in, last.Now
	if !h.env.woken.Swap(false) && in.Now < h.wakeAt && idle(last, in) {
		return false
	}
	posted := h.env.takePosted()
	for _, do := range posted {
		do()
	}
	// Input goes to the screen that the player saw, unless that is out of date.
	if len(posted) > 0 || in.Size != last.Size {
		h.build()
	}
	h.pointer(in.Pointer.Sub(last.Pointer))
	h.keyboard()
	h.build()
	changed = !reflect.DeepEqual(h.shown, h.layout.Frame)
	h.shown = h.layout.Frame
	return changed
}

func idle(last, in Input) bool {
	return in.Size == last.Size && in.Scale == last.Scale && in.Pointer == last.Pointer &&
		in.Press|in.Release == 0 && in.Wheel == render.Point{} &&
		len(in.Strokes) == 0 && in.Text == "" && in.Shift == last.Shift && slices.Equal(in.Held, last.Held)
}

// run calls a screen's callback and builds again, so that no later event of
// the same step meets a stale target.
func (h *Host) run(do func()) {
	if do != nil {
		do()
		h.build()
	}
}

func (h *Host) build() {
	h.findHover()
	for range maxPasses {
		h.again, h.wakeAt = false, never
		depth := len(h.env.stack)
		h.buildOnce()
		moved := h.followRing()
		if !h.findHover() && !moved && !h.again && depth == len(h.env.stack) {
			break
		}
	}
	if prompt := h.layout.main.prompt; prompt != h.prompt {
		h.prompt, h.promptAt = prompt, h.in.Now
	}
	if _, ok := h.focused(); !ok {
		h.focus = ""
	}
}

func (h *Host) buildOnce() {
	l := &Layout{Frame: render.Frame{Size: h.in.Size, Scale: h.in.Scale, ColorBlind: h.env.Settings().ColourBlind}}
	l.Frame.Atlas = h.env.Atlas
	l.Frame.Items = make([]render.Item, 0, len(h.layout.Frame.Items))
	l.Targets = make([]Target, 0, len(h.layout.Targets))
	b := &Builder{Env: h.env, host: h, layout: l, items: &l.Frame.Items}
	b.clip = b.Bounds()
	b.buildTop()
	for len(b.later) > 0 { // each may add more
		build := b.later[0]
		b.later, b.OnPaper = b.later[1:], false
		build()
	}
	b.OnPaper = false
	b.buildMenu()
	b.buildNotices()
	b.buildRing()
	b.buildTip()
	h.layout = l
}

// findHover reports whether the pointer is over something new.
func (h *Host) findHover() bool {
	t, _ := h.layout.At(h.point())
	if t.Name == h.hover {
		return false
	}
	h.hover, h.hoverAt, h.tipUsed = t.Name, h.in.Now, false
	return true
}
