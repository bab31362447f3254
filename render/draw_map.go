package render

import (
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/chart"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/rules/board"
)

func (m Map) draw(p *painter) {
	if !(m.Camera.Zoom > 0) || !p.shows(p.pixels(m.Camera.View), 0) {
		return
	}
	p = p.clipped(m.Camera.View)
	p.dusk = slices.ContainsFunc(m.Glows, func(g AreaGlow) bool { return p.palette.Glows[g.Glow].Choice })
	origin := m.sheet(p)
	p.table(p.tiles.extent(m.Camera.Zoom * p.scale).Add(origin))
	// Everything on the board is placed from the same whole pixel as its tiles.
	corner := Pt(float64(origin.X), float64(origin.Y)).Mul(1 / p.scale)
	m.light(p, corner)
	limits := m.limits(p.atlas)
	labels, letters := p.labels(m.Camera, limits)
	for _, l := range letters {
		p.put(l.Letter, Rect(l.Square()).Move(corner), 0)
	}
	for _, l := range labels {
		p.put(l.Label, Rect(l.Rect).Move(corner), 4)
	}
	for _, l := range limits {
		p.number(l.at.Add(corner), strconv.Itoa(l.limit), [...]canvas.Color{theme.Oxblood, theme.BrassDark, theme.Baize}[min(l.limit, 3)-1], canvas.White)
	}
}

// sheet draws the board's tiles, and returns the device pixel of its corner.
func (m Map) sheet(p *painter) image.Point {
	level := chart.Tile{Zoom: m.Camera.Zoom * p.scale, Scale: p.scale, Palette: p.palette}
	for _, h := range m.Control {
		level.Holds[h.Area].Control = h.Faction
	}
	for _, h := range m.Influence {
		level.Holds[h.Area].Influence = h.Faction
	}
	origin := image.Pt(p.px(m.Camera.Origin.X), p.px(m.Camera.Origin.Y))
	p.sheet(level, origin)
	return origin
}

// around returns the parts of outer that are outside inner.
func around(outer, inner image.Rectangle) [4]image.Rectangle {
	if inner = inner.Intersect(outer); inner.Empty() {
		return [4]image.Rectangle{outer}
	}
	return [...]image.Rectangle{
		image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y),
		image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y),
		image.Rect(outer.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y),
		image.Rect(inner.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y),
	}
}

// table draws the wood that shows round the board.
func (p *painter) table(sheet image.Rectangle) {
	all := R(0, 0, p.frame.Size.X, p.frame.Size.Y).Inset(-24)
	edge := R(float64(sheet.Min.X)/p.scale, float64(sheet.Min.Y)/p.scale, float64(sheet.Dx())/p.scale, float64(sheet.Dy())/p.scale)
	for _, part := range around(p.dst.Bounds(), sheet) {
		if part.Empty() {
			continue
		}
		q := *p
		q.dst = sub(p.dst, part)
		Panel{Rect: all, Surface: Wood}.draw(&q)
		q.framed(art.Mount{}, edge, 22, 24, 128, canvas.White)
	}
}

// glowPixels is the most pixels that a lit area is baked with. A larger one is
// stretched, which a soft light can bear.
const glowPixels = 500 * 500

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
	if g.Glow == NoGlow || !p.shows(p.pixels(r), 4) {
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
	p.stretched(chart.Glow{Area: area, Style: p.palette.Glows[g.Glow], Inset: min(5, 0.6+6*step), Pen: pen, Lamp: lamp}, size, r, 4, blend)
}

// limit is a border's limit, placed from the board's corner.
type limit struct {
	at    Point
	limit int
}

func (m Map) limits(a *Atlas) []limit {
	var out []limit
	for _, b := range a.Board().Borders() {
		if m.Limits && !a.Board().Area(b.A).IsSea() && !a.Board().Area(b.B).IsSea() {
			out = append(out, limit{a.midpoints[b.ID].Mul(m.Camera.Zoom), b.Limit})
		}
	}
	return out
}

// labels places the map's labels clear of the pieces that stand on it.
func (p *painter) labels(c Camera, limits []limit) ([]chart.Placed, []chart.PlacedLetter) {
	if p.labeller == nil || p.labeller.Zoom != c.Zoom {
		p.labeller = p.atlas.chart.Labeller(c.Zoom)
	}
	var blocked []geo.Rect
	for _, l := range limits {
		blocked = append(blocked, geo.Around(geo.Point(l.at), 16, 16))
	}
	covered := false
	p.frame.Walk(func(item Item, _ Rect) {
		var r Rect
		switch it := item.(type) {
		case Map:
			covered = false
		case Dim, Panel: // what lies on these is not on the map
			covered = true
		case Block:
			if it.Lift == 0 {
				r = it.Bounds().Inset(-1)
			}
		case Stack:
			if r = it.Bounds().Inset(-1); it.Count > 1 {
				r = r.Inset(-3)
			}
			if it.Count > 1 && it.Strength > 0 {
				r = r.Union(it.badge().Inset(-1))
			}
		case Marker, Tag:
			r = it.Bounds()
		}
		if !r.Empty() && !covered {
			blocked = append(blocked, geo.Rect(r.Move(c.Origin.Mul(-1))))
		}
	})
	return p.labeller.Place(blocked)
}

func (m MiniMap) draw(p *painter) {
	if p.shows(p.pixels(m.Rect), 0) {
		Map{Camera: p.atlas.Fit(m.Rect), Control: m.Control}.sheet(p.clipped(m.Rect))
	}
}

func (k MapKey) draw(p *painter) {
	Panel{Rect: k.Bounds(), Surface: Paper}.draw(p)
	p.put(chart.Key{}, k.Bounds(), 0)
}
