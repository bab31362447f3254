package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/render/internal/chart"
	"triumph/rules/board"
)

// glowPixels is the most pixels that a lit area is baked with. A larger one is
// stretched, which a soft light can bear.
const glowPixels = 500 * 500

// glowMargin is how far a lit area's line may stray outside its bounds.
const glowMargin = 4

// light draws the glows. At dusk an area's first one brings it back to daylight.
func (m Map) light(p *painter, corner Point) {
	var lit [board.MaxAreas + 1]bool
	for _, g := range m.Glows {
		var lamp float32
		switch choice := p.palette.Glows[g.Glow].Choice || g.Glow == GlowWarning; {
		case p.dusk && choice && !lit[g.Area]:
			lamp, lit[g.Area] = 1.06/chart.Dusk, true
		case g.Glow == GlowHover && lit[g.Area]:
			lamp = 1.02
		}
		p.glow(g, lamp, corner, m.Camera.Zoom)
	}
}

// shine is the blend for a chart.Glow that is a lamp.
var shine = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor, BlendFactorDestinationRGB: ebiten.BlendFactorOneMinusSourceAlpha,
	BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
}

func (p *painter) glow(g AreaGlow, lamp float32, corner Point, zoom float64) {
	area := p.atlas.chart.Areas[g.Area]
	b := area.Bounds
	r := R(corner.X+b.X*zoom, corner.Y+b.Y*zoom, b.W*zoom, b.H*zoom)
	if g.Glow == NoGlow || !p.shows(p.pixels(r), glowMargin) {
		return
	}
	// Baking at a few fixed zooms keeps zooming smooth.
	step := math.Exp2(math.Ceil(math.Log2(zoom)*3) / 3)
	pen := min(1, math.Sqrt(glowPixels/(b.W*b.H))/(step*p.scale))
	size := image.Pt(max(1, p.px(b.W*step*pen)), max(1, p.px(b.H*step*pen)))
	blend := ebiten.BlendSourceOver
	if lamp > 0 {
		blend = shine
	}
	key := spriteKey{chart.Glow{Area: area, Style: p.palette.Glows[g.Glow], Inset: min(5, 0.6+6*step), Pen: pen, Lamp: lamp}, size, p.scale}
	q, ok := p.glows.Get(key)
	if !ok {
		picture := key.picture(p.px(glowMargin))
		q = newQuilt(picture)
		p.glows.Put(key, q, textureBytes(picture)+spriteOverhead)
	}
	var place ebiten.GeoM
	place.Translate(-float64(p.px(glowMargin)), -float64(p.px(glowMargin)))
	place.Scale(r.W*p.scale/float64(size.X), r.H*p.scale/float64(size.Y))
	place.Translate(r.X*p.scale, r.Y*p.scale)
	q.draw(p, place, blend)
}
