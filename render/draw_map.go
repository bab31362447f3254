package render

import (
	"image"
	"slices"
	"strconv"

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
	p.tiles.turnTo(m.Edition)
	origin := m.sheet(p)
	p.table(p.tiles.extent(m.Camera.Zoom * p.scale).Add(origin))
	// Everything on the board is placed from the same whole pixel as its tiles.
	corner := Pt(float64(origin.X), float64(origin.Y)).Mul(1 / p.scale)
	m.light(p, corner)
	limits := m.limits(p.atlas)
	labels, letters := p.labels(m.Camera, limits, m.Tagged)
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
		level.Holds.Areas[h.Area].Control = h.Faction
	}
	for _, h := range m.Influence {
		level.Holds.Areas[h.Area].Influence = h.Faction
	}
	for id := range m.Closed.All() {
		level.Holds.Areas[id].Closed = true
	}
	for _, f := range m.Fronts {
		level.Holds.AddFront(p.atlas.chart.Between(f.A, f.B))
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

// limit is a border's limit, placed from the board's corner.
type limit struct {
	at    Point
	limit int
}

func (m Map) limits(a *Atlas) []limit {
	if !m.Limits || a.Board() == nil {
		return nil
	}
	var out []limit
	for _, b := range a.Board().Borders() {
		if b.Limit > 0 && !a.Board().Area(b.A).IsSea() && !a.Board().Area(b.B).IsSea() {
			out = append(out, limit{a.midpoints[b.ID].Mul(m.Camera.Zoom), b.Limit})
		}
	}
	return out
}

// labels places the map's labels clear of the pieces that stand on it.
func (p *painter) labels(c Camera, limits []limit, tagged []board.AreaID) ([]chart.Placed, []chart.PlacedLetter) {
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
			if it.Lift == 0 || it.Glow == GlowSelected { // the others are passing through
				r = it.outline().Inset(-1)
			}
			if it.Mark != NoMark {
				r.Y, r.H = r.Y-6, r.H+6
			}
		case Stack:
			if r = it.Bounds().Inset(-1); it.Count > 1 {
				r = r.Inset(-3)
			}
			if it.Count > 1 && it.Strength > 0 {
				r = r.Union(it.badge().Inset(-1))
			}
		case Line:
			r = it.Bounds().Inset(-6)
		case Token:
			if r = it.Bounds(); it.Count > 1 && !covered {
				blocked = append(blocked, geo.Rect(pill(it.countAt(r), "0").Move(c.Origin.Mul(-1))))
			}
		case Marker, Tag:
			r = it.Bounds()
		}
		if !r.Empty() && !covered {
			blocked = append(blocked, geo.Rect(r.Move(c.Origin.Mul(-1))))
		}
	})
	return p.labeller.Place(blocked, tagged...)
}

func (m MiniMap) draw(p *painter) {
	if p.shows(p.pixels(m.Rect), 0) {
		Map{Camera: p.atlas.Fit(m.Rect), Control: m.Control}.sheet(p.clipped(m.Rect))
	}
}

func (k MapKey) draw(p *painter) {
	Panel{Rect: k.Bounds(), Surface: Paper}.draw(p)
	p.put(chart.Key{Chart: p.atlas.chart}, k.Bounds(), 0)
}
