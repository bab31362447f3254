package render

import (
	"math"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
)

func (c Clip) draw(p *painter) {
	if p = p.faded(c.Fade); !p.shows(p.pixels(c.Rect), 0) {
		return
	}
	p = p.clipped(c.Rect)
	for _, item := range c.Items {
		p.item(item)
	}
}

func (t Text) draw(p *painter) { p.faded(t.Fade).text(t, p.ink(t.Ink, t.OnPaper)) }

// text draws t in the given colour. Plain letters are baked white and tinted,
// so that hovering bakes nothing.
func (p *painter) text(t Text, ink canvas.Color) {
	if t.Text == "" || !p.shows(p.pixels(R(0, t.Box.Center().Y-40, p.frame.Size.X+1, 80)), 0) {
		return
	}
	face, bounds := t.Style.face(), t.Bounds()
	caps := math.Round(face.CapHeight()*p.scale) / p.scale
	r := R(bounds.X, bounds.Center().Y-caps/2, bounds.W, caps)
	letters := art.Letters{Text: t.Text, Face: face, Ink: canvas.White}
	if t.Halo {
		letters.Halo = theme.Night.Alpha(0.9)
	}
	p.tinted(letters, r, face.Size*0.3+3, ink)
	if t.Underline {
		p.fill(R(r.X, r.Bottom()+2, r.W, 1), ink.Alpha(0.7))
	}
}

func (n Panel) draw(p *painter) {
	p = p.faded(n.Fade)
	margin := [...]float64{Plate: 4, Dialog: 22, Tooltip: 10, Paper: 7, BlueBaize: 0}[n.Surface]
	p.framed(art.Surface(n.Surface), n.Rect, margin, 20, art.Period, canvas.White)
	if n.Accent != InkPlain {
		Box{Rect: R(n.Rect.X+2, n.Rect.Y+3, 3, n.Rect.H-6), Ink: n.Accent, OnPaper: n.Surface == Paper, Radius: 1}.draw(p)
	}
}

func (b Box) draw(p *painter) {
	p.faded(b.Fade).box(b.Rect, b.Radius, b.Stroke, p.ink(b.Ink, b.OnPaper))
}

func (p *painter) box(r Rect, radius, stroke float64, c canvas.Color) {
	if radius <= 0 && stroke <= 0 {
		p.fill(r, c)
		return
	}
	radius = math.Floor(max(0, min(radius, r.W/2, r.H/2)))
	p.framed(art.Flat{Radius: radius, Stroke: stroke}, r, 0, max(radius, stroke)+1, 64, c)
}

func (r Rule) draw(p *painter) { p.put(art.Rule{}, r.Rect, 5) }

func (d Dim) draw(p *painter) { p.faded(d.Fade).fill(d.Rect, theme.Night.Alpha(0.62)) }

func (h Halo) draw(p *painter) { p.halo(h.Rect, 4, h.Glow) }

// haloMargin is how far a halo's light reaches.
const haloMargin = 10

func (p *painter) halo(r Rect, radius float64, g Glow) {
	if g == NoGlow {
		return
	}
	halo := art.Halo{Glow: p.palette.Glows[g], Radius: radius}
	if r.W*r.H < 300*300 {
		p.put(halo, r, haloMargin)
		return
	}
	halo.Glow.Dashed = false // dashes would not meet where the middle repeats
	p.framed(halo, r, haloMargin, 16, 128, canvas.White)
}

func (s State) is(t State) bool { return s&t != 0 }

// look is the button's body and the colour of its label.
func (b Button) look(p *theme.Palette) (body art.Button, ink canvas.Color) {
	body = art.Button{Body: art.ButtonPlain, Edge: theme.Night.Alpha(0.8), Sunk: b.State.is(Pressed)}
	ink = p.Inks[InkPlain].OnDark
	switch {
	case b.State.is(Disabled):
		body = art.Button{Body: art.ButtonDisabled, Edge: theme.Cream.Alpha(0.1), Flat: true}
		if b.Kind == ButtonQuiet {
			body = art.Button{}
		}
		return body, canvas.Hex(0x9c9180)
	case b.Kind == ButtonMain:
		body.Body, ink = art.ButtonBrass, theme.Night
	case b.Kind == ButtonDanger:
		body.Body, ink = art.ButtonDanger, theme.Cream
	case b.State.is(Selected):
		body.Body, body.Edge, body.Sunk, ink = art.ButtonChosen, theme.Brass, true, theme.BrassLit
	case b.Kind == ButtonQuiet && !b.State.is(Hovered|Pressed):
		return art.Button{}, ink
	}
	if b.State.is(Hovered) {
		body.Body, body.Edge = body.Body.Light(1.13), theme.BrassLit.Alpha(0.85)
	}
	return body, ink
}

func (b Button) draw(p *painter) {
	body, ink := b.look(p.palette)
	if body != (art.Button{}) {
		p.put(body, b.Rect, 4)
	}
	p.focus(b.Rect, b.State)
	label, size := b.label(), min(18, b.Rect.H-8)
	at := b.Rect.Center()
	if b.Label != "" {
		at.X = label.Bounds().X - iconRoom/2 - 2
	}
	p.icon(b.Icon, Around(at, size, size), ink)
	p.text(label, ink)
}

func (p *painter) focus(r Rect, s State) {
	if s.is(Focused) {
		p.box(r.Inset(-3), 6, 1.5, theme.BrassLit)
	}
}

func (t Tab) draw(p *painter) {
	ink, r := InkMuted, t.Rect
	p.fill(R(r.X, r.Bottom()-1, r.W, 1), theme.Brass.Alpha(0.3))
	switch {
	case t.State.is(Disabled):
		p = p.faded(0.4)
	case t.State.is(Selected):
		ink = InkGold
		p.box(r, 3, 0, theme.Brass.Alpha(0.14))
		p.fill(R(r.X, r.Bottom()-3, r.W, 3), theme.Brass)
	case t.State.is(Hovered):
		ink = InkPlain
		p.box(r, 3, 0, theme.Cream.Alpha(0.07))
	}
	p.focus(r.Inset(3), t.State)
	p.text(t.label(), p.ink(ink, false))
}

func (c Checkbox) draw(p *painter) {
	if c.State.is(Disabled) {
		p = p.faded(0.45)
	}
	box := R(c.Rect.X, c.Rect.Center().Y-9, 18, 18)
	p.put(art.Tick{Round: c.Radio, On: c.State.is(Selected), Lit: c.State.is(Hovered)}, box, 0)
	p.focus(box, c.State)
	c.label().draw(p)
}

func (s Slider) draw(p *painter) {
	if s.State.is(Disabled) {
		p = p.faded(0.55)
	}
	track := R(s.Rect.X, s.Rect.Center().Y-3, s.Rect.W, 6)
	knob := Pt(track.X+knobRadius+(track.W-2*knobRadius)*canvas.Clamp(s.Value), track.Center().Y)
	p.box(track.Inset(-1), 4, 0, theme.Brass.Alpha(0.3))
	p.box(track, 3, 0, theme.Night)
	p.box(R(track.X, track.Y, knob.X-track.X, track.H), 3, 0, theme.Brass)
	p.put(art.Knob{Lit: s.State.is(Hovered | Pressed | Focused)}, Around(knob, 2*knobRadius, 2*knobRadius), 4)
}

func (f Field) draw(p *painter) {
	Panel{Rect: f.Rect, Surface: Well}.draw(p)
	label, edge := f.label(), theme.Brass.Alpha(0.4)
	if f.State.is(Hovered | Focused) {
		edge = theme.Brass
	}
	p.box(f.Rect, 4, 1, edge)
	if f.State.is(Selected) && f.Text != "" {
		p.fill(label.Bounds().Inset(-2), art.ButtonChosen)
	}
	label.draw(p)
	if f.State.is(Focused) {
		_, caret := f.shown(label.Box.W)
		p.fill(R(label.Box.X+caret, f.Rect.Center().Y-9, 1.5, 18), theme.BrassLit)
	}
}

func (s Scrollbar) draw(p *painter) {
	thumb := theme.Brass.Light(0.72)
	if s.State.is(Hovered | Pressed) {
		thumb = theme.Brass
	}
	p.box(s.Rect, s.Rect.W/2, 0, theme.Night.Alpha(0.45))
	p.box(s.Thumb().Inset(1), s.Rect.W/2, 0, thumb)
}

func (t Tag) draw(p *painter) {
	p.faded(t.Fade).put(art.Pill{Edge: p.ink(t.Ink, false).Alpha(0.7)}, t.Bounds(), 4)
	t.label().draw(p)
}

func (i Icon) draw(p *painter) { p.faded(i.Fade).icon(i.Symbol, i.Rect, p.ink(i.Ink, i.OnPaper)) }

func (p *painter) icon(s Symbol, r Rect, ink canvas.Color) {
	if s != NoSymbol {
		p.tinted(symbols[s], r, 1, ink)
	}
}

func (l Line) draw(p *painter) {
	p = p.faded(l.Fade)
	ink, width := p.ink(l.Ink, l.OnPaper), l.Width
	if width <= 0 {
		width = 2
	}
	var strokes []geo.Line
	for i := 1; i < len(l.Points); i++ {
		if step := line(l.Points[i-1 : i+1]); l.Dashed {
			strokes = append(strokes, step.Dashes(3*width, 2*width)...)
		} else {
			strokes = append(strokes, step)
		}
	}
	p.stroke(ink, width, strokes...)
	for _, at := range l.Points {
		if d := 2*width + 3; l.Dots {
			p.tinted(art.Flat{Radius: d}, Around(at, d, d), 0, ink)
		}
	}
}

func (r Route) draw(p *painter) {
	path := line(r.Points).Thin(1).Spline(12)
	length := path.Length()
	if length < 2 {
		return
	}
	p = p.faded(r.Fade)
	ink, width := p.ink(r.Ink, false), r.Width
	if r.Glow != NoGlow {
		ink = p.palette.Glows[r.Glow].Color
	}
	if width <= 0 {
		width = 5
	}
	head, shaft := 2*width+8, path
	if !r.NoHead {
		shaft = path.Cut(0, max(1, length-head*0.7))
	}
	strokes := []geo.Line{shaft}
	if r.Dashed {
		strokes = shaft.Dashes(2.4*width, 1.3*width)
	}
	p.stroke(theme.Night.Alpha(0.8), width+2.6, strokes...)
	p.stroke(ink, width, strokes...)
	if !r.NoHead {
		base, _ := path.At(length - head)
		dir := path[len(path)-1].Sub(base).Unit()
		at := path[len(path)-1].Sub(dir.Mul(head / 2))
		p.warped(art.Arrowhead{Color: ink}, Around(Point(at), head, head), 3, 1, dir.Angle(), canvas.White)
	}
}
