package render

import (
	"image"
	"math"
	"math/bits"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
)

// painter draws one frame's items as sprites. Copies narrow its clip or opacity.
type painter struct {
	*Renderer
	frame   *Frame
	dst     *ebiten.Image
	scale   float64
	palette *theme.Palette
	opacity float64
	dusk    bool // the map is darkened
}

// sprite is a drawing baked at one size, with a margin for its shadow or glow.
type sprite struct {
	image  *ebiten.Image
	margin int
}

type spriteKey struct {
	drawing art.Drawing
	size    image.Point
	scale   float64
}

const (
	// maxSprite is the longest side of a sprite, in device pixels.
	maxSprite = 8000
	// sharedSprite is the most bytes of a sprite that shares a texture. Larger ones
	// would make the shared textures grow, and those never shrink.
	sharedSprite = 96 << 10
	// sharedSide is likewise its longest side: long lines of text pack badly.
	sharedSide = 500
)

func (p *painter) faded(fade float64) *painter {
	if fade == 0 {
		return p
	}
	q := *p
	q.opacity *= canvas.Clamp(1 - fade)
	return &q
}

func (p *painter) clipped(r Rect) *painter {
	q := *p
	q.dst = sub(p.dst, p.pixels(r))
	return &q
}

func sub(img *ebiten.Image, r image.Rectangle) *ebiten.Image {
	part, _ := img.SubImage(r).(*ebiten.Image)
	return part
}

// px is the nearest whole number of device pixels.
func (p *painter) px(v float64) int { return int(math.Floor(v*p.scale + 0.5)) }

// pixels snaps r's edges, so that rectangles that touch still do.
func (p *painter) pixels(r Rect) image.Rectangle {
	return image.Rectangle{Min: image.Pt(p.px(r.X), p.px(r.Y)), Max: image.Pt(p.px(r.Right()), p.px(r.Bottom()))}
}

// placed snaps r's corner and size, so that it keeps its size as it moves.
func (p *painter) placed(r Rect) image.Rectangle {
	at := image.Pt(p.px(r.X), p.px(r.Y))
	return image.Rectangle{Min: at, Max: at.Add(image.Pt(p.px(r.W), p.px(r.H)))}
}

func (p *painter) shows(box image.Rectangle, margin float64) bool {
	return p.opacity > 0 && !box.Empty() && box.Inset(-p.px(margin)).Overlaps(p.dst.Bounds())
}

// bake returns the drawing's sprite. A drawing must always have the same margin.
func (p *painter) bake(d art.Drawing, size image.Point, margin float64) sprite {
	key := spriteKey{d, size, p.scale}
	s, ok := p.sprites.Get(key)
	if !ok {
		s.margin = p.px(margin)
		picture := key.picture(s.margin)
		s.image = upload(picture)
		p.sprites.Put(key, s, textureBytes(picture)+spriteOverhead)
	}
	return s
}

// picture paints the drawing, within a margin of device pixels.
func (k spriteKey) picture(margin int) *image.RGBA {
	c := canvas.New(min(k.size.X+2*margin, maxSprite), min(k.size.Y+2*margin, maxSprite))
	k.drawing.Draw(c.At(geo.Pt(float64(margin), float64(margin)), k.scale), geo.R(0, 0, float64(k.size.X)/k.scale, float64(k.size.Y)/k.scale))
	return c.Image
}

func shared(src *image.RGBA) bool {
	return len(src.Pix) <= sharedSprite && max(src.Rect.Dx(), src.Rect.Dy()) <= sharedSide
}

// textureBytes is what a picture takes on the graphics card, where the sides of
// a texture are powers of two.
func textureBytes(src *image.RGBA) int {
	if shared(src) {
		return len(src.Pix)
	}
	return 4 << bits.Len(uint(src.Rect.Dx()-1)) << bits.Len(uint(src.Rect.Dy()-1))
}

// upload copies a picture to the graphics card. A large one goes in strips,
// because Ebitengine keeps some thirty buffers as large as the pieces it is given.
func upload(src *image.RGBA) *ebiten.Image {
	if shared(src) {
		return ebiten.NewImageFromImage(src)
	}
	img := ebiten.NewImageWithOptions(src.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	rows := max(1, sharedSprite/src.Stride)
	for y := 0; y < src.Rect.Dy(); y += rows {
		end := min(y+rows, src.Rect.Dy())
		sub(img, image.Rect(0, y, src.Rect.Dx(), end)).WritePixels(src.Pix[y*src.Stride : end*src.Stride])
	}
	return img
}

func (p *painter) options(tint canvas.Color) ebiten.DrawImageOptions {
	var op ebiten.DrawImageOptions
	a := tint.A * float32(p.opacity)
	op.ColorScale.Scale(tint.R*a, tint.G*a, tint.B*a, a)
	op.DisableMipmaps = true
	return op
}

// put draws a drawing in r.
func (p *painter) put(d art.Drawing, r Rect, margin float64) { p.tinted(d, r, margin, canvas.White) }

// tinted draws a drawing in r, multiplied by a colour.
func (p *painter) tinted(d art.Drawing, r Rect, margin float64, tint canvas.Color) {
	box := p.placed(r)
	if !p.shows(box, margin) {
		return
	}
	s, op := p.bake(d, box.Size(), margin), p.options(tint)
	op.GeoM.Translate(float64(box.Min.X-s.margin), float64(box.Min.Y-s.margin))
	p.dst.DrawImage(s.image, &op)
}

// warped draws a drawing in r, scaled and turned about the centre.
func (p *painter) warped(d art.Drawing, r Rect, margin, zoom, angle float64, tint canvas.Color) {
	if zoom == 1 && angle == 0 {
		p.tinted(d, r, margin, tint)
		return
	}
	box := p.placed(r)
	if !p.shows(box, margin+max(r.W, r.H)/2) {
		return
	}
	s, op := p.bake(d, box.Size(), margin), p.options(tint)
	op.Filter = ebiten.FilterLinear
	op.GeoM.Translate(-float64(s.image.Bounds().Dx())/2, -float64(s.image.Bounds().Dy())/2)
	op.GeoM.Scale(zoom, zoom)
	op.GeoM.Rotate(angle)
	op.GeoM.Translate(r.Center().X*p.scale, r.Center().Y*p.scale)
	p.dst.DrawImage(s.image, &op)
}

// framed draws a drawing of any size from one sprite: its edges, edge pixels
// wide, and a middle that repeats every period.
func (p *painter) framed(d art.Drawing, r Rect, margin, edge, period float64, tint canvas.Color) {
	box := p.pixels(r)
	if !p.shows(box, margin) {
		return
	}
	rim, step := p.px(edge), p.px(period)
	s := p.bake(d, image.Pt(2*rim+step, 2*rim+step), margin)
	box = box.Inset(-s.margin)
	columns := slice(box.Min.X, box.Max.X, rim+s.margin, step, p.dst.Bounds().Min.X, p.dst.Bounds().Max.X)
	for _, y := range slice(box.Min.Y, box.Max.Y, rim+s.margin, step, p.dst.Bounds().Min.Y, p.dst.Bounds().Max.Y) {
		for _, x := range columns {
			p.mesh.quad(image.Rect(x.to, y.to, x.to+x.n, y.to+y.n), image.Rect(x.from, y.from, x.from+x.n, y.from+y.n), tint.Alpha(p.opacity))
		}
	}
	p.mesh.flush(p.dst, s.image)
}

// run copies n pixels from a sprite to the screen, along one axis.
type run struct{ from, to, n int }

// slice covers lo to hi with a sprite's two rims and as many of its middle as
// show between first and last.
func slice(lo, hi, rim, step, first, last int) []run {
	head := min(rim, (hi-lo)/2)
	tail := min(rim, hi-lo-head)
	runs := []run{{0, lo, head}, {2*rim + step - tail, hi - tail, tail}}
	for at := lo + head + max(0, (first-lo-head)/step)*step; at < min(hi-tail, last); at += step {
		runs = append(runs, run{rim, at, min(step, hi-tail-at)})
	}
	return runs
}

// fill paints a flat rectangle.
func (p *painter) fill(r Rect, c canvas.Color) { p.fillPixels(p.pixels(r), c) }

func (p *painter) fillPixels(box image.Rectangle, c canvas.Color) {
	if !box.Empty() {
		p.mesh.quad(box, image.Rect(1, 1, 2, 2), c.Alpha(p.opacity))
		p.mesh.flush(p.dst, p.white())
	}
}

// white is a plain texture for meshes that are coloured by their vertices.
func (p *painter) white() *ebiten.Image { return p.bake(art.Flat{}, image.Pt(4, 4), 0).image }

// stroke paints a smooth line.
func (p *painter) stroke(c canvas.Color, width float64, lines ...geo.Line) {
	for _, l := range lines {
		p.mesh.ribbon(l.Map(func(q geo.Point) geo.Point { return q.Mul(p.scale) }), width*p.scale, c.Alpha(p.opacity))
	}
	p.mesh.flush(p.dst, p.white())
}

func (p *painter) ink(i Ink, onPaper bool) canvas.Color {
	var shades theme.Ink
	switch {
	case i > sideInks:
		shades = p.palette.Sides[i-sideInks].Ink
	case i >= InkAxis && i <= InkUSSR:
		shades = p.palette.Sides[1+i-InkAxis].Ink
	default:
		shades = p.palette.Inks[i]
	}
	if onPaper {
		return shades.OnPaper
	}
	return shades.OnDark
}
