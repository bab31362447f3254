package art

import (
	"math"
	"strconv"

	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/render/internal/typeset"
)

// Block is a painted wooden block.
type Block struct {
	Color     canvas.Color
	Unit      Unit // none shows bare wood
	CV, MaxCV int
	Turn      float64 // clockwise, in quarters
	Flat      bool    // lying down, so that it shows little thickness
	Escaped   bool
	Pile      int  // if more than one, it shows this count instead of a unit
	Known     bool // a pile has a label, as its blocks do
}

// A standing block is seen from the front, a little above and to the right.
// These are how far its top and its side show, in hundredths of its face.
const rise, lean = 20, 10

// Outline is the room that the whole block takes, given its face's.
func (b Block) Outline(face geo.Rect) geo.Rect {
	if b.Flat {
		return geo.R(face.X, face.Y, face.W+math.Round(face.W*0.03), face.H+math.Round(face.H*0.08))
	}
	top := math.Round(face.H * rise / 100)
	return geo.R(face.X, face.Y-top, face.W+math.Round(face.W*lean/100), face.H+top)
}

// Draw implements Drawing.
func (b Block) Draw(c canvas.Canvas, r geo.Rect) {
	c = c.At(r.Center(), r.W/100)
	pixel, front := 1/c.Scale(), c.Turned(b.Turn*math.Pi/2)
	face := geo.R(-50, -50, 100, 100)
	if b.Flat || b.Turn != 0 {
		b.lie(c, face)
	} else {
		b.stand(c, pixel)
	}
	front.Fill(b.grain(pixel), face.Rounded(5))
	front.Stroke(canvas.Gradient(pt(-30, -50), pt(30, 50), white.Alpha(0.5), white.Alpha(0.08), black.Alpha(0.3)),
		max(2.5, 0.8*pixel), face.Inset(max(1.2, 0.4*pixel)).Rounded(4))
	switch {
	case b.Pile > 1:
		b.count(c, r.W)
	case b.Unit != "":
		b.label(c, front, r.W)
	case b.Escaped:
		front.Stroke(white.Alpha(0.75), 6, geo.Path(ripples)...)
	}
}

const ripples = "M -30 -10 Q -20 -22 -10 -10 Q 0 2 10 -10 Q 20 -22 30 -10 M -30 14 Q -20 2 -10 14 Q 0 26 10 14 Q 20 2 30 14"

// lie draws the thickness beneath a block that lies flat, or is being turned in the hand.
func (b Block) lie(c canvas.Canvas, face geo.Rect) {
	under := c.At(pt(3, 8), 1).Turned(b.Turn * math.Pi / 2)
	under.Shadow(black.Alpha(0.55), 9, 4, face.Rounded(6))
	under.Fill(b.Color.Light(0.45), face.Rounded(6))
}

// standing is the outline of a standing block.
var standing = geo.XY(-50, -50, -50+lean, -50-rise, 50+lean, -50-rise, 50+lean, 50-rise, 50, 50, -50, 50).Closed()

// Rim is the light round a block, to be drawn behind it.
type Rim struct {
	Glow  theme.Glow
	Flat  bool
	Quiet bool // most blocks are lit at once, and must not run together
}

// Draw implements Drawing.
func (m Rim) Draw(c canvas.Canvas, r geo.Rect) {
	outline := standing.Map(func(p geo.Point) geo.Point { return r.Center().Add(p.Mul(r.W / 100)) })
	if m.Flat {
		outline = Block{Flat: true}.Outline(r).Rounded(2)
	}
	if m.Quiet && r.W < 24 { // a rim would swamp so small a block, so it stands on a strip of light
		c.Fill(black.Alpha(0.6), geo.R(r.X-2, r.Bottom()-2, r.W+5, 6).Rounded(1.5))
		c.Fill(m.Glow.Color, geo.R(r.X-2, r.Bottom()-2, r.W+5, 5).Rounded(1.5))
		return
	}
	width, blur := min(7, 4+r.W/14), 4.0
	if m.Quiet {
		width, blur = min(5.5, 2.2+r.W/16), min(3, r.W/16)
	}
	c.Paint(m.Glow.Color.Alpha(0.8), c.StrokeMask(width+blur/2, outline).Blurred(blur*c.Scale()))
	line := []geo.Line{outline}
	if !m.Quiet {
		c.Stroke(black.Alpha(0.5), width+1.6, outline)
	}
	if m.Glow.Dashed {
		line = outline.Dashes(3, 3+width)
	}
	c.Stroke(m.Glow.Color.Mix(white, 0.15), width, line...)
}

// stand draws the shadow, the top and the side of an upright block.
func (b Block) stand(c canvas.Canvas, pixel float64) {
	c.Shadow(black.Alpha(0.42), 8, 0, geo.XY(-46, 52, 20, -20, 78, -20, 82, 22, 54, 54))
	c.Shadow(black.Alpha(0.6), 5, 4, geo.R(-50, 30, 102, 21).Ring())
	c.Stroke(b.Color.Light(0.25).Alpha(0.9), max(2, 1.5*pixel), standing)
	c.Fill(b.Color.Light(0.52), standing)
	wood := b.grain(pixel)
	lit := canvas.Shader(func(p geo.Point) canvas.Color {
		return wood(pt(p.X, 3*p.Y+200)).Light(1.2).Mix(theme.Cream, 0.24)
	})
	c.Fill(lit, geo.XY(-49, -47, -50+lean, -50-rise, 50+lean, -50-rise, 49, -47))
}

// count is the face of a pile, which one block's silhouette would misname.
func (b Block) count(c canvas.Canvas, size float64) {
	text, ink := strconv.Itoa(b.Pile), white
	face := typeset.Face{Font: typeset.SerifBold, Size: max(64, 1800/size)}.Shrink(text, 66)
	if b.Known {
		ink = b.Color.Light(0.42)
		c.Fill(theme.Cream.Mix(b.Color, 0.06), geo.Circle(origin, 39))
	} else {
		c.Fill(black.Alpha(0.35), geo.Circle(origin, 39))
	}
	Centre(c, ink, face, text, origin)
}

// grain is paint thin enough for the wood to show through.
func (b Block) grain(pixel float64) canvas.Shader {
	fine := 1 / max(2.2, 1.3*pixel)
	seed := float64(b.Color.R * 97)
	return func(p geo.Point) canvas.Color {
		y := p.Y + 5*canvas.Noise(p.X/55+seed, p.Y/40) + p.X*0.06
		k := 0.15*canvas.Noise(p.X/70, y*fine+seed) + 0.12*canvas.Noise(p.X/120+9, y/11)
		return b.Color.Light(1.04+k-(p.X*0.4+p.Y)*0.0016).Mix(white, max(0, k*0.45))
	}
}

// label is the sticker. Its silhouette stays upright while the block turns.
func (b Block) label(upright, turned canvas.Canvas, size float64) {
	paper, ink := theme.Cream.Mix(b.Color, 0.1), b.Color.Light(0.5)
	if b.CV == 0 {
		turned.Fill(paper, geo.R(-38, -38, 76, 76).Rounded(5))
		b.Unit.Paint(upright, geo.R(-35, -30, 70, 60), ink)
		return
	}
	sticker, side := geo.R(-44, -19, 88, 63), size >= 48
	if side {
		sticker = geo.R(-38, -22, 76, 62)
	}
	shape := sticker.Rounded(5)
	upright = upright.At(geo.Point{}, 1-0.16*math.Abs(math.Sin(b.Turn*math.Pi)))
	upright.Stroke(black.Alpha(0.35), 1.4/upright.Scale(), shape)
	upright.Fill(canvas.Down(sticker, paper, paper.Light(0.93)), shape)
	if level := silhouettes[string(b.Unit)].water; level > 0 {
		sea := geo.R(sticker.X, sticker.Y+sticker.H*level/70, sticker.W, sticker.H)
		upright.Within(shape).Fill(hex(0x9cc8de), sea.Ring())
	}
	b.Unit.Paint(upright, sticker.Inset(1), ink)
	// The edge to the right has the next strength up, so a hit turns it away.
	for edge := -1; edge <= 2; edge++ {
		cv := (b.CV-1+edge+4)%4 + 1
		lit := canvas.Clamp(1 - math.Abs(float64(edge)+b.Turn))
		if cv <= max(b.MaxCV, b.CV) && (side || lit > 0) {
			pips(turned.Turned(float64(edge)*math.Pi/2), cv, lit, side)
		}
	}
}

// pips draws a row along the top edge: bold when lit is 1, and faint when 0.
func pips(c canvas.Canvas, n int, lit float64, roomy bool) {
	radius, y := 9.4, -34.0
	if roomy {
		radius, y = 8, -35
	}
	radius, y = 2.2+(radius-2.2)*lit, -43+(y+43)*lit
	var dots, sockets []geo.Line
	for i := range n {
		at := pt((float64(i)-float64(n-1)/2)*(radius*2+4.4), y)
		dots, sockets = append(dots, geo.Circle(at, radius)), append(sockets, geo.Circle(at, radius+1.8))
	}
	c.Fill(black.Alpha(0.45*lit), sockets...)
	c.Fill(white.Alpha(0.55+0.45*lit), dots...)
}

// Note is a slip of paper on a hidden block that recalls what it was.
type Note struct {
	Unit Unit
	CV   int
}

// Draw implements Drawing.
func (n Note) Draw(c canvas.Canvas, r geo.Rect) {
	c = square(c, r, 100).At(pt(51, 52), 1).Turned(-0.14)
	slip := geo.XY(-39, -36, 39, -36, 39, 24, 28, 35, -39, 35)
	c.Shadow(black.Alpha(0.5), 4, 2, slip)
	c.Fill(hex(0xe6cf8e), slip)
	n.Unit.Paint(c, geo.R(-35, -16, 70, 48), theme.Sepia)
	for i := range n.CV {
		c.Fill(theme.Sepia, geo.Circle(pt((float64(i)-float64(n.CV-1)/2)*17, -25), 6.4))
	}
}

// Badge is a small disc with a symbol, pinned to a piece.
type Badge struct {
	Symbol      Symbol
	Ink, Ground canvas.Color
}

// Draw implements Drawing.
func (b Badge) Draw(c canvas.Canvas, r geo.Rect) {
	c.Fill(theme.Night.Alpha(0.8), geo.Circle(r.Center(), r.W/2+0.8))
	c.Fill(b.Ground, geo.Circle(r.Center(), r.W/2))
	b.Symbol.Paint(c, r.Inset(r.W*0.14), b.Ink)
}

// Die is a die seen from above.
type Die struct {
	Pips      int
	Body, Ink canvas.Color
	Burst     bool
}

// Draw implements Drawing.
func (d Die) Draw(c canvas.Canvas, r geo.Rect) {
	c = c.At(r.Center(), r.W/100)
	face := geo.R(-48, -48, 96, 96)
	if d.Burst {
		c.Shadow(hex(0xffb030).Alpha(0.8), 10, 0, geo.Circle(geo.Point{}, 58))
		c.Fill(hex(0xffd35a), geo.Star(geo.Point{}, 68, 50, 12))
	}
	c.Shadow(black.Alpha(0.6), 8, 7, face.Rounded(20))
	c.Fill(canvas.Gradient(pt(-40, -48), pt(40, 48), d.Body.Light(1.1), d.Body.Light(0.62)), face.Rounded(20))
	c.Fill(canvas.Gradient(pt(-40, -48), pt(40, 48), d.Body.Light(1.04), d.Body.Light(0.92)), geo.R(-43, -44, 85, 84).Rounded(22))
	d.facet(c, face)
}

func (d Die) facet(c canvas.Canvas, _ geo.Rect) {
	layout := [...]string{"", "4", "26", "246", "0268", "02468", "023568"}[max(0, min(d.Pips, 6))]
	for _, place := range layout {
		at := pt(float64((place-'0')%3-1)*23.5, float64((place-'0')/3-1)*23.5-1)
		c.Fill(white.Alpha(0.4), geo.Circle(at.Add(pt(0.6, 1.6)), 9.4))
		c.Fill(d.Ink, geo.Circle(at, 9.2))
	}
}

// Facet is one side of a block or die, with no edges or shadow of its own, for
// a picture in perspective.
type Facet struct {
	Of interface{ facet(canvas.Canvas, geo.Rect) }
}

// Draw implements Drawing.
func (f Facet) Draw(c canvas.Canvas, r geo.Rect) {
	k := max(r.W, r.H) / 100
	f.Of.facet(c.At(r.Center(), k), geo.Around(origin, r.W/k, r.H/k))
}

func (b Block) facet(c canvas.Canvas, r geo.Rect) {
	c.Fill(b.grain(1/c.Scale()), r.Inset(-4).Ring())
	if b.Unit != "" {
		b.label(c, c, r.W)
	}
}
