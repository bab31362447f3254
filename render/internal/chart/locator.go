package chart

import (
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/rules/board"
)

// outline is the land with few points, for small pictures.
func (ch *Chart) outline() []geo.Line {
	var out []geo.Line
	for _, l := range lines(ch.land) {
		if l = l.Thin(6); len(l) > 4 {
			out = append(out, l)
		}
	}
	return out
}

// Sketch is the bare land and sea, as a drawing quick enough to show before any tile is baked.
type Sketch struct{ Chart *Chart }

// Draw implements art.Drawing.
func (s Sketch) Draw(c canvas.Canvas, r geo.Rect) {
	c.Fill(Water, r.Ring())
	c.At(geo.Point{}, r.W/s.Chart.Size.X).Fill(parched.Light(0.92), s.Chart.rough()...)
}

// Locator fills r with a small map that picks out one nation, centred in focus.
func (ch *Chart) Locator(c canvas.Canvas, r, focus geo.Rect, id board.NationID, col canvas.Color) {
	nation := ch.Board.Nation(id)
	seat := ch.Areas[nation.Capital].Bounds
	var rings, core []geo.Line
	for a := range nation.Areas.All() {
		// Far islands would make the homeland tiny.
		if rings = append(rings, ch.Areas[a].Lines...); ch.Areas[a].Bounds.Overlaps(seat.Inset(-350)) {
			core = append(core, ch.Areas[a].Lines...)
		}
	}
	b := geo.Bounds(core...)
	k := min(focus.W/b.W, focus.H/b.H, focus.H/210)
	if b.X < 1 {
		// A nation that runs off the board is only a sliver of coast.
		k *= 2
	}
	at := focus.Center().Sub(b.Center().Mul(k))
	at.X = min(at.X, r.X)
	c = c.Within(r.Ring())
	c.Fill(shallows.Mix(Water, 0.3), r.Ring())
	m := c.At(at, k)
	dry := m.Mask(ch.rough()...).Over(c.Image.Rect)
	c.Paint(seaInk.Alpha(0.55), dry.Blurred(1.5*c.Scale()))
	c.Paint(parched, dry)
	own := m.Mask(rings...).Times(dry)
	c.Paint(ink.Alpha(0.6), own.Blurred(2*c.Scale()))
	c.Paint(col, own)
}
