package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/render/internal/chart"
	"triumph/render/internal/theme"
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
			lamp, lit[g.Area] = 1.02/chart.Dusk, true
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

// glowKey is a lit area at any zoom.
type glowKey struct {
	AreaGlow
	lamp    float32
	palette *theme.Palette
	scale   float64
}

// bakedGlow is a lit area at one zoom.
type bakedGlow struct {
	quilt
	zoom float64
	size image.Point // without the margin
}

func (p *painter) glow(g AreaGlow, lamp float32, corner Point, zoom float64) {
	b := p.atlas.chart.Areas[g.Area].Bounds
	r := R(corner.X+b.X*zoom, corner.Y+b.Y*zoom, b.W*zoom, b.H*zoom)
	if g.Glow == NoGlow || !p.shows(p.pixels(r), glowMargin) {
		return
	}
	// Glows are baked at a few fixed zooms, and the old one serves for as long as the old tiles do.
	key, step := glowKey{g, lamp, p.palette, p.scale}, math.Exp2(math.Ceil(math.Log2(zoom)*3)/3)
	baked, ok := p.glows.Get(key)
	if !ok || baked.zoom != step && !p.tiles.zooming {
		baked = p.bakeGlow(key, step)
	}
	var place ebiten.GeoM
	place.Translate(-float64(p.px(glowMargin)), -float64(p.px(glowMargin)))
	place.Scale(r.W*p.scale/float64(baked.size.X), r.H*p.scale/float64(baked.size.Y))
	place.Translate(r.X*p.scale, r.Y*p.scale)
	blend := ebiten.BlendSourceOver
	if lamp > 0 {
		blend = shine
	}
	baked.draw(p, place, blend)
}

func (p *painter) bakeGlow(key glowKey, zoom float64) bakedGlow {
	area := p.atlas.chart.Areas[key.Area]
	b := area.Bounds
	pen := min(1, math.Sqrt(glowPixels/(b.W*b.H))/(zoom*p.scale))
	size := image.Pt(max(1, p.px(b.W*zoom*pen)), max(1, p.px(b.H*zoom*pen)))
	look := chart.Glow{Area: area, Style: p.palette.Glows[key.Glow], Inset: min(5, 0.6+6*zoom), Pen: pen, Lamp: key.lamp}
	picture := spriteKey{look, size, p.scale}.picture(p.px(glowMargin))
	baked := bakedGlow{newQuilt(picture), zoom, size}
	p.glows.Put(key, baked, textureBytes(picture)+spriteOverhead)
	return baked
}
