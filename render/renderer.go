package render

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/render/internal/chart"
	"triumph/render/internal/lru"
	"triumph/render/internal/theme"
)

const (
	// spareSprites is the bytes of sprites kept beyond those of the last frame, at scale 1.
	spareSprites = 4 << 20
	// spareGlows is likewise the bytes of lit areas, which are large and slow to bake.
	spareGlows = 20 << 20
	// spriteOverhead is what a sprite is taken to cost beyond its pixels.
	spriteOverhead = 1024
)

// Renderer paints frames. It keeps what it has drawn in bounded caches, and
// bakes the map in the background. Use it from Ebitengine's Update and Draw only.
type Renderer struct {
	// OnFault, if set, is told when something cannot be drawn, once for each cause.
	// That thing is left out, and the rest is drawn. If it is nil, drawing panics.
	OnFault func(error)

	faults   map[string]bool
	home     *Atlas // that it was made with
	atlas    *Atlas // of the last frame
	sprites  *lru.Cache[spriteKey, sprite]
	glows    *lru.Cache[glowKey, bakedGlow]
	mesh     mesh
	tiles    *tiles
	backdrop backdrop
	labeller *chart.Labeller
	shown    shown
}

// NewRenderer returns a renderer for frames of one atlas, and of any other that
// they name. It needs no display until Draw.
func NewRenderer(a *Atlas) *Renderer {
	return &Renderer{
		home:    a,
		atlas:   a,
		faults:  map[string]bool{},
		tiles:   newTiles(a.chart),
		sprites: lru.New[spriteKey](func(s sprite) { s.image.Deallocate() }),
		glows:   lru.New[glowKey](func(g bakedGlow) { g.image.Deallocate() }),
	}
}

// Draw paints the whole screen, which should be the frame's Size times its Scale.
func (r *Renderer) Draw(screen *ebiten.Image, f *Frame) {
	p := r.painter(screen, f)
	p.paint()
	r.sprites.Trim(p.spareSprites())
	r.shown = shown{screen: screen, frame: *f, sprites: r.sprites.Cost()}
}

func (r *Renderer) painter(screen *ebiten.Image, f *Frame) *painter {
	r.turnTo(cmp.Or(f.Atlas, r.home))
	palette := r.atlas.palette(f.ColorBlind)
	return &painter{Renderer: r, frame: f, dst: screen, scale: cmp.Or(f.Scale, 1), palette: palette, opacity: 1}
}

// turnTo lets go of all that was baked for another atlas.
func (r *Renderer) turnTo(a *Atlas) {
	if a == r.atlas {
		return
	}
	r.Close()
	r.tiles.cache.Clear()
	r.glows.Clear()
	r.sprites.Clear()
	r.atlas.chart.Rest()
	r.atlas, r.tiles, r.labeller = a, newTiles(a.chart), nil
}

func (p *painter) spareSprites() int { return int(spareSprites * max(1, p.scale*p.scale)) }

func (p *painter) paint() {
	p.shown = shown{} // a panic would leave the screen half painted
	p.tiles.begin(p.take)
	p.backdrop.collect(p.take)
	p.clear()
	for _, item := range p.frame.Items {
		p.item(item)
	}
	p.tiles.end()
	p.glows.Trim(spareGlows)
}

// clear blanks the screen, but for what the board is about to cover: without a
// graphics card, every pixel drawn twice shows in the frame rate.
func (p *painter) clear() {
	var covered image.Rectangle
	for _, item := range p.frame.Items {
		if c, ok := item.(Clip); ok && c.isBoard() && c.Fade == 0 {
			covered = p.pixels(c.Rect)
		}
	}
	for _, part := range around(p.dst.Bounds(), covered) {
		p.fillPixels(part, theme.Night)
	}
}

// Fresh reports whether more of the map has been baked since the last Draw, so
// that the same frame should be drawn again.
func (r *Renderer) Fresh() bool {
	return len(r.tiles.urgent) > 0 && r.tiles.bakery.Ready() || r.backdrop.wanting && len(r.backdrop.painted) > 0
}

// Settled reports whether the last Draw was final, with nothing still to bake.
// For a screenshot, draw until it is true.
func (r *Renderer) Settled() bool { return len(r.tiles.urgent) == 0 && !r.backdrop.wanting }

// Close stops the background work.
func (r *Renderer) Close() { r.tiles.bakery.Order(nil) }
