package kit

import (
	"cmp"
	"math"
	"slices"

	"triumph/render"
)

// Button is something to press.
type Button struct {
	Name  string // Label if empty
	Label string
	Icon  render.Symbol
	// Enter presses the last render.ButtonMain, once it has shown for EnterGuard.
	// A change of Name, Label or Prompt makes any button a new one, which ignores
	// the second half of a double click.
	Kind     render.ButtonKind
	Prompt   string
	Key      Key // a shortcut
	Tip      string
	Data     any
	Selected bool
	Disabled bool
	OnClick  func()
}

// Width is a comfortable width for the button at a height.
func (t Button) Width(height float64) float64 {
	return render.Button{Rect: render.Rect{H: height}, Label: t.Label, Icon: t.Icon}.Width()
}

// Button adds a button.
func (b *Builder) Button(r render.Rect, t Button) {
	name := cmp.Or(t.Name, t.Label)
	click := b.clicking(t.OnClick)
	meaning := name + "\x00" + t.Label + "\x00" + t.Prompt
	state := b.Target(Target{
		Name: name, Label: t.Label, Rect: r, Tip: t.Tip, Data: t.Data, Disabled: t.Disabled, OnClick: click,
		control: true, meaning: meaning,
	})
	b.Add(render.Button{Rect: r, Label: t.Label, Icon: t.Icon, Kind: t.Kind, State: state | selected(t.Selected)})
	if t.Disabled {
		return
	}
	if t.Key != "" {
		b.Key(t.Key, click)
	}
	if t.Kind == render.ButtonMain {
		b.layout.main = mainButton{name: name, prompt: meaning, press: click}
	}
}

func (b *Builder) clicking(do func()) func() {
	return func() {
		b.Play(CueClick)
		if do != nil {
			do()
		}
	}
}

func selected(is bool) render.State {
	if is {
		return render.Selected
	}
	return 0
}

// ButtonsLeft cuts room for a row of buttons off the left of r.
func (b *Builder) ButtonsLeft(r *render.Rect, buttons ...Button) {
	for _, t := range buttons {
		b.Button(CutLeft(r, t.Width(r.H)), t)
		CutLeft(r, Gap)
	}
}

// ButtonsRight cuts room for a row of buttons off the right of r. The last is rightmost.
func (b *Builder) ButtonsRight(r *render.Rect, buttons ...Button) {
	for _, t := range slices.Backward(buttons) {
		b.Button(CutRight(r, t.Width(r.H)), t)
		CutRight(r, Gap)
	}
}

// Row adds a line of a list, lit when it is hovered or current. Draw its words after it.
func (b *Builder) Row(t Target, current bool) {
	t.control = t.Data == nil
	switch state := b.Target(t); {
	case current:
		b.Add(render.Box{Rect: t.Rect, Ink: render.InkGold, OnPaper: b.OnPaper, Radius: 3, Fade: 0.8})
	case state&render.Hovered != 0:
		b.Add(render.Box{Rect: t.Rect, OnPaper: b.OnPaper, Radius: 3, Fade: 0.91})
	}
}

// Tabs adds a row of tabs, each named name/label.
func (b *Builder) Tabs(name string, r render.Rect, labels []string, current int, choose func(int)) {
	for i, cell := range share(r, labels, 0) {
		state := b.Target(Target{
			Name: name + "/" + labels[i], Label: labels[i], Rect: cell, control: true,
			OnClick: b.clicking(func() { choose(i) }),
		})
		b.Add(render.Tab{Rect: cell, Label: labels[i], State: state | selected(i == current)})
	}
}

// Choice adds a row of buttons of which one is chosen, each named name/label.
func (b *Builder) Choice(name string, r render.Rect, labels []string, current int, choose func(int)) {
	for i, cell := range share(r, labels, 4) {
		b.Button(cell, Button{Name: name + "/" + labels[i], Label: labels[i], Selected: i == current, OnClick: func() { choose(i) }})
	}
}

// share gives the labels equal widths if they all fit so, and otherwise each
// its own width and an equal part of what is left.
func share(r render.Rect, labels []string, gap float64) []render.Rect {
	equal := Columns(r, len(labels), gap)
	if !slices.ContainsFunc(labels, func(label string) bool { return render.Bold.Width(label)+Pad > equal[0].W }) {
		return equal
	}
	spare := r.W + gap
	for _, label := range labels {
		spare -= render.Bold.Width(label) + gap
	}
	cells, x := make([]render.Rect, len(labels)), r.X
	for i, label := range labels {
		w := render.Bold.Width(label) + spare/float64(len(labels))
		cells[i] = render.R(math.Round(x), r.Y, math.Round(x+w)-math.Round(x), r.H)
		x += w + gap
	}
	return cells
}

// Checkbox is a box to tick.
type Checkbox struct {
	Name     string // Label if empty
	Label    string
	Tip      string
	On       bool
	Radio    bool
	Disabled bool
	OnChange func(on bool)
}

// Checkbox adds a checkbox with its label.
func (b *Builder) Checkbox(r render.Rect, c Checkbox) {
	state := b.Target(Target{
		Name: cmp.Or(c.Name, c.Label), Label: c.Label, Rect: r, Tip: c.Tip, Disabled: c.Disabled, control: true,
		OnClick: b.clicking(func() { c.OnChange(!c.On) }),
	})
	b.Add(render.Checkbox{Rect: r, Label: c.Label, Radio: c.Radio, State: state | selected(c.On)})
}

// Slider is a value from 0 to 1 to drag.
type Slider struct {
	Name     string
	Value    float64
	Disabled bool
	OnChange func(value float64)
	OnDone   func() // the knob was let go; may be nil
}

// nudge is how far an arrow key moves a slider.
const nudge = 0.1

// Slider adds a slider.
func (b *Builder) Slider(r render.Rect, s Slider) {
	item := render.Slider{Rect: r, Value: s.Value}
	set := func(value float64, done bool) {
		s.OnChange(value)
		if done && s.OnDone != nil {
			s.OnDone()
		}
	}
	item.State = b.Target(Target{
		Name: s.Name, Rect: r, Disabled: s.Disabled, instant: true, control: true,
		OnDrag:  func(d Drag) { set(item.ValueAt(d.At), d.Done) },
		onNudge: func(way float64) { set(max(0, min(s.Value+way*nudge, 1)), true) },
	})
	b.Add(item)
}
