package art

import (
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
)

// The colours of buttons' bodies.
var (
	ButtonPlain    = hex(0x4a4037)
	ButtonBrass    = hex(0xdcb562)
	ButtonDanger   = theme.Oxblood
	ButtonChosen   = hex(0x5c4724)
	ButtonDisabled = hex(0x2e2925)
)

// Button is the body of a button.
type Button struct {
	Body, Edge canvas.Color
	Sunk, Flat bool
}

// Draw implements Drawing.
func (b Button) Draw(c canvas.Canvas, r geo.Rect) {
	shape, top, bottom := r.Rounded(4), b.Body.Light(1.14), b.Body.Light(0.84)
	switch {
	case b.Flat:
		top, bottom = b.Body, b.Body
	case b.Sunk:
		top, bottom = b.Body.Light(0.78), b.Body
	default:
		c.Shadow(black.Alpha(0.55), 2, 1.5, shape)
	}
	c.Fill(canvas.Down(r, top, bottom), shape)
	if !b.Flat && !b.Sunk {
		bevel(c, r.Inset(1), 3, 1, 0.22)
	}
	c.Stroke(b.Edge, 1, r.Inset(0.5).Rounded(3.5))
}

// Tick is a checkbox or a radio button.
type Tick struct{ Round, On, Lit bool }

// Draw implements Drawing.
func (t Tick) Draw(c canvas.Canvas, r geo.Rect) {
	radius, edge := 3.0, theme.Brass.Alpha(0.75)
	if t.Round {
		radius = r.W / 2
	}
	if t.Lit {
		edge = theme.BrassLit
	}
	c.Fill(theme.Night, r.Rounded(radius))
	c.Stroke(edge, 1.2, r.Inset(0.6).Rounded(radius))
	switch {
	case t.On && t.Round:
		c.Fill(brass(r), geo.Circle(r.Center(), r.W*0.28))
	case t.On:
		c.Fill(canvas.Down(r, theme.BrassLit, theme.Brass), r.Rounded(radius))
		square(c, r, 18).Stroke(theme.Sepia, 2.4, geo.XY(4.5, 9.5, 7.7, 12.7, 13.5, 5.5))
	}
}

// Knob is a slider's brass knob.
type Knob struct{ Lit bool }

// Draw implements Drawing.
func (k Knob) Draw(c canvas.Canvas, r geo.Rect) {
	disc := geo.Circle(r.Center(), r.W/2)
	c.Shadow(black.Alpha(0.6), 2, 1.5, disc)
	c.Fill(brass(r), disc)
	c.Fill(canvas.Down(r, theme.Brass.Light(0.85), theme.BrassLit), geo.Circle(r.Center(), r.W*0.3))
	if k.Lit {
		c.Fill(white.Alpha(0.25), disc)
	}
}

// Pill is the dark ground of a tag or a count.
type Pill struct{ Edge canvas.Color }

// Draw implements Drawing.
func (p Pill) Draw(c canvas.Canvas, r geo.Rect) {
	c.Shadow(black.Alpha(0.4), 2, 1, r.Rounded(r.H/2))
	c.Fill(theme.Well, r.Rounded(r.H/2))
	c.Stroke(p.Edge, 1, r.Inset(0.5).Rounded(r.H/2))
}

// Arrowhead points east, with its tip at the middle of r's right edge.
type Arrowhead struct{ Color canvas.Color }

// Draw implements Drawing.
func (a Arrowhead) Draw(c canvas.Canvas, r geo.Rect) {
	m := r.Center()
	head := geo.XY(r.X, r.Y, r.Right(), m.Y, r.X, r.Bottom(), r.X+r.W*0.2, m.Y).Closed()
	c.Stroke(theme.Night.Alpha(0.85), 2.6, head)
	c.Fill(a.Color, head)
}
