package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
)

// mesh gathers triangles, in device pixels, for one call to the graphics card.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
}

func (m *mesh) vertex(at, src geo.Point, c canvas.Color) {
	m.vertices = append(m.vertices, ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(src.X), SrcY: float32(src.Y),
		ColorR: c.R, ColorG: c.G, ColorB: c.B, ColorA: c.A,
	})
}

func (m *mesh) quad(dst, src image.Rectangle, c canvas.Color) {
	m.movedQuad(dst, src, ebiten.GeoM{}, c)
}

// movedQuad draws src where place carries dst.
func (m *mesh) movedQuad(dst, src image.Rectangle, place ebiten.GeoM, c canvas.Color) {
	corner := func(r image.Rectangle, i int) geo.Point {
		return geo.Pt(float64(r.Min.X+i%2*r.Dx()), float64(r.Min.Y+i/2*r.Dy()))
	}
	n := uint32(len(m.vertices))
	for i := range 4 {
		at := corner(dst, i)
		m.vertex(geo.Pt(place.Apply(at.X, at.Y)), corner(src, i), c)
	}
	m.indices = append(m.indices, n, n+1, n+2, n+1, n+3, n+2)
}

// ribbon adds a line whose edges fade over one pixel, which smooths it far more
// cheaply than antialiasing does.
func (m *mesh) ribbon(l geo.Line, width float64, c canvas.Color) {
	inner := max(0, width/2-0.5)
	for i, p := range l {
		side := p.Sub(l[max(i-1, 0)]).Unit().Add(l[min(i+1, len(l)-1)].Sub(p).Unit()).Unit().Perp()
		n := uint32(len(m.vertices))
		for k, d := range [...]float64{-inner - 1, -inner, inner, inner + 1} {
			m.vertex(p.Add(side.Mul(d)), geo.Pt(2, 2), c.Alpha([...]float64{0, 1, 1, 0}[k]))
		}
		for k := n; i > 0 && k < n+3; k++ {
			m.indices = append(m.indices, k-4, k-3, k, k-3, k+1, k)
		}
	}
}

func (m *mesh) flush(dst, src *ebiten.Image) {
	m.flushWith(dst, src, ebiten.FilterNearest, ebiten.BlendSourceOver)
}

func (m *mesh) flushWith(dst, src *ebiten.Image, filter ebiten.Filter, blend ebiten.Blend) {
	if len(m.indices) > 0 {
		dst.DrawTriangles32(m.vertices, m.indices, src, &ebiten.DrawTrianglesOptions{Filter: filter, Blend: blend, DisableMipmaps: true})
	}
	m.clear()
}

func (m *mesh) clear() { m.vertices, m.indices = m.vertices[:0], m.indices[:0] }
