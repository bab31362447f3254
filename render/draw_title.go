package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/chart"
	"triumph/render/internal/theme"
	"triumph/render/internal/vista"
)

func (l Logo) draw(p *painter) {
	p.put(art.Logo{Sides: [3]theme.Side(p.atlas.palette(false).Sides[1:])}, l.Rect, 24)
}

// backdrop is the title picture, which is painted in the background.
type backdrop struct {
	image   *ebiten.Image
	have    vistaKey
	coming  vistaKey
	painted chan chart.Picture // nil unless one is being painted
	wanting bool               // the last frame lacked the picture that it asked for
}

type vistaKey struct {
	size    image.Point
	palette *theme.Palette
}

// collect takes in a finished picture.
func (b *backdrop) collect(take func(chart.Picture) *ebiten.Image) {
	b.wanting = false
	select {
	case picture := <-b.painted:
		img := take(picture)
		if b.image != nil {
			b.image.Deallocate()
		}
		b.image = img
		b.have, b.painted = b.coming, nil
	default:
	}
}

// vistaSize picks from a few sizes, so that resizing the window seldom repaints.
func vistaSize(box image.Point) image.Point {
	w := 2560
	switch need := max(box.X, box.Y*16/9); {
	case need <= 1280:
		w = 1280
	case need <= 2000:
		w = 1820 // the widest whose texture is 1024 high, and so half the size
	}
	return image.Pt(w, w*9/16)
}

func (b Backdrop) draw(p *painter) {
	box := p.pixels(b.Rect)
	if !p.shows(box, 0) {
		return
	}
	v, want := &p.backdrop, vistaKey{vistaSize(box.Size()), p.atlas.palette(p.frame.ColorBlind)}
	if v.wanting = v.have != want; v.wanting && v.painted == nil {
		painted, ch := make(chan chart.Picture, 1), p.atlas.chart
		v.painted, v.coming = painted, want
		go func() {
			painted <- chart.Develop(func() *image.RGBA { return vista.Paint(ch, want.palette, want.size) })
		}()
	}
	if v.image == nil {
		p.fill(b.Rect, theme.Well)
		return
	}
	size, op := v.have.size, p.options(canvas.White)
	k := max(float64(box.Dx())/float64(size.X), float64(box.Dy())/float64(size.Y))
	if k != 1 {
		op.Filter = ebiten.FilterLinear
	}
	op.GeoM.Scale(k, k)
	op.GeoM.Translate(float64(box.Min.X), float64(box.Max.Y)-k*float64(size.Y))
	sub(p.dst, box).DrawImage(v.image, &op)
}

// WindowIcon returns the program's icon in several sizes, for ebiten.SetWindowIcon.
func WindowIcon() []image.Image {
	var icons []image.Image
	for _, size := range [...]int{16, 32, 48, 128} {
		icons = append(icons, art.ProgramIcon(size))
	}
	return icons
}
