package chart

import (
	"image"
	"image/draw"
	"math"

	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/rules/board"
)

// Hold is who controls an area, and who has influence there.
type Hold struct {
	Control, Influence board.FactionID
	Closed             bool // out of play in this game
}

// Holds is what changes on the map as a game goes on.
type Holds struct {
	Areas  [board.MaxAreas + 1]Hold
	fronts [board.MaxBorders/64 + 1]uint64
}

// AddFront marks a border as part of the front.
func (h *Holds) AddFront(id board.BorderID) { h.fronts[id/64] |= 1 << (id % 64) }

func (h *Holds) isFront(id board.BorderID) bool { return h.fronts[id/64]>>(id%64)&1 != 0 }

// Tile says what to bake. Equal tiles give equal pixels.
type Tile struct {
	Rect    image.Rectangle // in device pixels from the board's top left corner
	Zoom    float64         // device pixels to a board unit
	Scale   float64         // device pixels to a logical pixel
	Palette *theme.Palette
	Holds   Holds
	// Lettered spells out the nations, for a picture that no Labeller will.
	Lettered bool
}

// Thumbnail is the logical zoom below which the map shows only who holds what. A very wide board has a lower one.
func (ch *Chart) Thumbnail() float64 { return min(0.1, 600/ch.Size.X) }

// bleed is how far beyond a tile something can be and still mark it, in logical pixels.
const bleed = 24

func (t *Tile) padded() image.Rectangle { return t.Rect.Inset(-int(bleed * t.Scale)) }

// reach is the part of the board that can mark the tile.
func (t *Tile) reach() geo.Rect {
	r := t.padded()
	return geo.R(float64(r.Min.X)/t.Zoom, float64(r.Min.Y)/t.Zoom, float64(r.Dx())/t.Zoom, float64(r.Dy())/t.Zoom)
}

// Localize forgets the holds that do not show in the tile, so that a change
// elsewhere leaves it equal.
func (ch *Chart) Localize(t *Tile) {
	reach := t.reach()
	for id, f := range ch.Areas {
		if !f.Bounds.Overlaps(reach) {
			t.Holds.Areas[id] = Hold{}
		}
	}
	for id, f := range ch.Borders {
		if t.Holds.isFront(board.BorderID(id)) && !f.Bounds.Inset(-1).Overlaps(reach) {
			t.Holds.fronts[id/64] &^= 1 << (id % 64)
		}
	}
}

// page is a tile being drawn. Its canvas is in board units.
type page struct {
	*Chart
	*Tile
	c     canvas.Canvas
	seen  geo.Rect
	px    float64 // board units to a logical pixel
	pen   float64 // board units to a pen's width, which grows slowly with the zoom
	dry   *canvas.Mask
	coast []geo.Line
}

// Bake draws a tile.
func (ch *Chart) Bake(t *Tile) *image.RGBA {
	padded := t.padded()
	p := &page{Chart: ch, Tile: t, seen: t.reach(), px: t.Scale / t.Zoom}
	p.pen = p.px * weight(1/p.px)
	p.c = canvas.New(padded.Dx(), padded.Dy()).At(geo.Pt(-float64(padded.Min.X), -float64(padded.Min.Y)), t.Zoom)
	p.coast = p.visible(ch.land...)
	p.dry = p.c.Mask(p.coast...).Over(p.c.Image.Rect)

	p.sea()
	p.homeSeas()
	p.waters()
	p.seaBorders()
	p.ground()
	p.washes()
	p.wastes()
	p.shade()
	p.shores()
	if 1/p.px >= ch.Thumbnail() {
		p.roughs()
		p.lettering()
		p.fronts()
		p.landBorders()
		p.cities()
	}
	p.ornaments()

	out := image.NewRGBA(image.Rectangle{Max: t.Rect.Size()})
	draw.Draw(out, out.Rect, p.c.Image, t.Rect.Min.Sub(padded.Min), draw.Src)
	return out
}

// weight is how heavy lines and symbols are at a logical zoom.
func weight(zoom float64) float64 { return min(1.75, 1.45*math.Pow(zoom, 0.42)) }

// visible returns those of the features' lines that can mark the tile, with no
// more points than the zoom can show.
func (p *page) visible(features ...*geo.Feature) []geo.Line {
	var out []geo.Line
	for _, f := range features {
		if !f.Bounds.Inset(-1).Overlaps(p.seen) {
			continue
		}
		for _, l := range f.Lines {
			if geo.Bounds(l).Inset(-1).Overlaps(p.seen) {
				out = append(out, l.Thin(0.6/p.Zoom))
			}
		}
	}
	return out
}

// scan calls row for each row of the tile, with its pixels, how dry each is,
// and the fields' values there.
func (p *page) scan(fields []*field, row func(y int, pix, dry []uint8, v [][]float32)) {
	pad, v := p.Rect.Min.X-p.padded().Min.X, make([][]float32, len(fields))
	for i := range v {
		v[i] = make([]float32, p.Rect.Dx())
	}
	for y := range p.Rect.Dy() {
		for i, f := range fields {
			f.line(v[i], geo.Pt(float64(p.Rect.Min.X)+0.5, float64(p.Rect.Min.Y+y)+0.5).Mul(1/p.Zoom), 1/p.Zoom)
		}
		row(p.Rect.Min.Y+y, p.c.Image.Pix[p.c.Image.PixOffset(pad, pad+y):], p.dry.Row(pad, pad+y)[:p.Rect.Dx()], v)
	}
}

// The colours of the page.
var (
	Water    = canvas.Hex(0x83a6a8)
	shallows = canvas.Hex(0xc6d7c6)
	deeps    = canvas.Hex(0x537d8d)
	seaInk   = canvas.Hex(0x16394d)
	ink      = theme.Sepia
	parched  = canvas.Hex(0xf3e8c9)
)

// depths is the sea's colour at each quarter unit from the shore: paler
// inshore, and ringed with an engraver's water lines.
func (p *page) depths() (table [1024]canvas.Color) {
	for i := range table {
		d := float64(i) / 4
		c := Water.Mix(shallows, 0.62*math.Exp(-d/16)+0.38*math.Exp(-d/75))
		for n, ring := range [...]float64{8, 17, 28, 42} {
			near := canvas.Clamp(1 - math.Abs(d-ring)/(0.95*p.px))
			c = c.Mix(seaInk, near*(0.15-0.032*float64(n))*canvas.Clamp(1.5-p.px/4))
		}
		table[i] = c
	}
	return table
}

func (p *page) sea() {
	r, table := p.relief(), p.depths()
	p.scan([]*field{r.offshore, r.ocean}, func(_ int, pix, _ []uint8, v [][]float32) {
		for x, d := range v[0] {
			c := table[min(int(d*4), len(table)-1)]
			if deep := v[1][x]; deep > 0 {
				c = c.Mix(deeps, float64(deep*least(0.72, 0.2+d/110)))
			}
			pix[4*x], pix[4*x+1], pix[4*x+2], pix[4*x+3] = uint8(c.R*255), uint8(c.G*255), uint8(c.B*255), 255
		}
	})
}

func (p *page) ground() {
	p.c.Shadow(seaInk.Alpha(0.4), 2.5*p.pen, 1.3*p.pen, p.coast...)
	p.c.Paint(parched, p.dry)
}

// shade lays the hills, the woods and the grain of the paper over the colours.
func (p *page) shade() {
	r, coarse := p.relief(), max(1, int(p.Scale))
	p.scan([]*field{r.light, r.woods, r.stain}, func(y int, pix, dry []uint8, v [][]float32) {
		fibres := r.grain[y/coarse%grainSize*grainSize:]
		for x, cover := range dry {
			land, grain := float32(cover)/255, fibres[(p.Rect.Min.X+x)/coarse%grainSize]
			hill, green, stain := land*v[0][x]*0.19, land*v[1][x]*0.15, v[2][x]
			k := 1 + grain + hill
			for i, f := range [...]float32{k + 0.025*stain - green, k - 0.005 + 0.04*stain - 0.35*green, k - 0.025 + 0.075*stain - 1.1*green} {
				pix[4*x+i] = uint8(least(255, float32(pix[4*x+i])*f))
			}
		}
	})
}

func (p *page) shores() {
	lakes := p.visible(p.lakes...)
	p.c.Fill(shallows.Mix(Water, 0.4), lakes...)
	p.c.Stroke(seaInk.Alpha(0.6), 0.7*p.pen, lakes...)
	p.c.Stroke(ink.Mix(seaInk, 0.4).Alpha(0.85), 0.9*p.pen, p.near(p.coast)...)
}

// near cuts away the stretches of long lines that are beyond the tile.
func (p *page) near(all []geo.Line) []geo.Line {
	var out []geo.Line
	for _, l := range all {
		start := 0
		for i := 1; i <= len(l); i++ {
			if i < len(l) && geo.Bounds(l[i-1:i+1]).Inset(-1).Overlaps(p.seen) {
				continue
			}
			if i-start > 1 {
				out = append(out, l[start:i])
			}
			start = i
		}
	}
	return out
}
