package render

import (
	"bytes"
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/render/internal/canvas"
)

// patchSize is the side of the squares that a quilt is cut into.
const patchSize = 16

// quilt is a picture to be stretched, cut into patches. Most of a lit area is
// empty or of one colour, and without a graphics card smoothing those pixels too
// would halve the frame rate.
type quilt struct {
	image          *ebiten.Image
	plain, figured []image.Rectangle
}

func newQuilt(picture *image.RGBA) quilt {
	q, all := quilt{image: upload(picture)}, picture.Rect
	for y := 0; y < all.Dy(); y += patchSize {
		for x := 0; x < all.Dx(); x += patchSize {
			patch := image.Rect(x, y, x+patchSize, y+patchSize).Intersect(all)
			// Smoothing reads one pixel beyond the patch.
			switch {
			case !oneColour(picture, patch.Inset(-1).Intersect(all)):
				q.figured = sew(q.figured, patch)
			case picture.RGBAAt(x, y) != color.RGBA{}:
				q.plain = sew(q.plain, patch)
			}
		}
	}
	return q
}

func oneColour(picture *image.RGBA, r image.Rectangle) bool {
	row := func(y int) []byte { return picture.Pix[picture.PixOffset(r.Min.X, y):][:4*r.Dx()] }
	top := row(r.Min.Y)
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		if !bytes.Equal(row(y), top) {
			return false
		}
	}
	return bytes.Equal(top[4:], top[:len(top)-4])
}

// sew adds a patch, as part of the last if that is just to its left.
func sew(patches []image.Rectangle, patch image.Rectangle) []image.Rectangle {
	if n := len(patches) - 1; n >= 0 && patches[n].Max == image.Pt(patch.Min.X, patch.Max.Y) {
		patches[n].Max = patch.Max
		return patches
	}
	return append(patches, patch)
}

// draw paints the quilt where place carries its pixels.
func (q quilt) draw(p *painter, place ebiten.GeoM, blend ebiten.Blend) {
	lay := func(patches []image.Rectangle, filter ebiten.Filter) {
		for _, patch := range patches {
			p.mesh.movedQuad(patch, patch, place, canvas.White.Alpha(p.opacity))
		}
		p.mesh.flushWith(p.dst, q.image, filter, blend)
	}
	lay(q.plain, ebiten.FilterNearest)
	lay(q.figured, ebiten.FilterLinear)
}
