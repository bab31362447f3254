package chart

import (
	"cmp"
	"math"

	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/rules/board"
)

// neutralTints are pale, and far from every faction's colour. Each has a
// stronger shade for the ribbon along its frontier.
var neutralTints = [...][2]canvas.Color{
	{canvas.Hex(0xf2e4b8), canvas.Hex(0xd2ae55)},
	{canvas.Hex(0xe4e3bb), canvas.Hex(0x9aad62)},
	{canvas.Hex(0xf2dfbe), canvas.Hex(0xd09c66)},
	{canvas.Hex(0xefe6cb), canvas.Hex(0xb3a078)},
	{canvas.Hex(0xdfe3c6), canvas.Hex(0x86ab8b)},
}

// tintNations gives neighbouring nations different tints, where it can.
func (ch *Chart) tintNations() []int {
	tints := make([]int, len(ch.nations)+1)
	for _, n := range ch.nations {
		var taken [len(neutralTints)]bool
		for id := range n.Frontier.All() {
			if other := ch.nation(ch.area(id).Nation); other.ID < n.ID && other.Faction == 0 {
				taken[tints[other.ID]] = true
			}
		}
		tint := int(n.ID)
		for range taken {
			if taken[tint%len(taken)] {
				tint++
			}
		}
		tints[n.ID] = tint % len(taken)
	}
	return tints
}

// rings returns the visible outlines of those of the areas that pass a test.
func (p *page) rings(areas board.AreaSet, test func(Hold) bool) []geo.Line {
	var out []geo.Line
	for id := range areas.All() {
		if test(p.Holds.Areas[id]) {
			out = append(out, p.visible(p.Areas[id])...)
		}
	}
	return out
}

// ashore is the dry land within the rings.
func (p *page) ashore(rings []geo.Line) *canvas.Mask { return p.c.Mask(rings...).Times(p.dry) }

// ribbon tints the inside of a mask's edge, as a colourist's brush did.
func (p *page) ribbon(m *canvas.Mask, c canvas.Color, pens float64) {
	p.c.Through(m).Paint(c, m.Rim(pens*p.pen*p.Zoom))
}

// held returns the visible outlines of all the areas that pass a test.
func (p *page) held(test func(Hold) bool) []geo.Line {
	var out []geo.Line
	for _, a := range p.areas {
		if test(p.Holds.Areas[a.ID]) {
			out = append(out, p.visible(p.Areas[a.ID])...)
		}
	}
	return out
}

// homeSeas hatches the seas where a rival may stop only at war, at each side's own slant.
func (p *page) homeSeas() {
	if p.Board == nil {
		return
	}
	for _, power := range p.Board.Powers() {
		if power.HomeSeas.Empty() || p.Holds.Areas[p.nation(power.Nation).Capital].Closed {
			continue
		}
		edge := p.Palette.Sides[power.Faction].Edge
		m := p.c.Mask(p.rings(power.HomeSeas, func(Hold) bool { return true })...)
		p.c.Paint(p.hatch(edge.Alpha(0.26), slant(power.Faction), 7, 1.3), m)
		p.ribbon(m, edge.Alpha(0.55), 5)
	}
}

// waters tints the water that belongs to land, or to a side. It goes beneath the land.
func (p *page) waters() {
	for _, a := range p.areas {
		side := p.Holds.Areas[a.ID].Control
		if a.Kind == board.Land || a.IsSea() && side == 0 {
			continue
		}
		m := p.c.Mask(p.visible(p.Areas[a.ID])...)
		if a.Kind == board.Straits {
			p.c.Paint(straitsWater.Alpha(0.5), m)
		}
		switch {
		case side == 0:
		case p.Board == nil:
			p.c.Paint(p.Palette.Sides[side].Wash.Alpha(0.35), m)
		case p.Board.Regions().Islets.Has(a.ID): // it has too little land to show whose it is
			p.c.Paint(p.Palette.Sides[side].Wash.Alpha(0.6), m)
		}
		if side != 0 {
			p.ribbon(m, p.Palette.Sides[side].Edge.Alpha(0.5), 5)
		}
	}
	for _, f := range p.Impassable {
		if p.Board == nil {
			m := p.c.Mask(p.visible(f)...)
			p.c.Paint(canvas.Hex(0x7d8a8c).Alpha(0.6), m)
			p.c.Paint(p.hatch(seaInk.Alpha(0.14), geo.Pt(1, 1).Unit(), 5, 1), m)
		}
	}
}

func (p *page) washes() {
	for _, n := range p.nations {
		tint := p.tintOf(&n)
		m := p.ashore(p.rings(n.Areas, func(h Hold) bool { return h.Control == 0 }))
		p.c.Paint(tint[0], m)
		p.ribbon(m, tint[1].Alpha(0.7), 9)
	}
	for i := range p.Style.SideKeys {
		p.controlled(board.FactionID(i + 1))
		p.influenced(board.FactionID(i + 1))
	}
}

// tintOf returns a neutral's tints. An empire's are of its blocks' colour, so that it is one thing all over the map.
func (p *page) tintOf(n *board.Nation) [2]canvas.Color {
	if p.Board == nil || n.Power == 0 || n.Power != p.Board.Empire().Power {
		return neutralTints[p.tints[n.ID]]
	}
	paint := p.Palette.Blocks[p.Board.Power(n.Power).Colour]
	return [2]canvas.Color{paint.Mix(theme.Cream, 0.82), paint.Mix(theme.Cream, 0.35)}
}

func (p *page) controlled(f board.FactionID) {
	side := p.Palette.Sides[f]
	held := func(h Hold) bool { return h.Control == f }
	all := p.ashore(p.held(held))
	p.c.Paint(side.Wash, all)
	if p.Board != nil {
		p.shadeNations(f, held)
		p.shadeProxy(f, held)
	}
	p.ribbon(all, side.Edge.Alpha(0.46), 13)
	p.ribbon(all, side.Edge.Alpha(0.95), 3.4)
}

// shadeNations gives a faction's lesser powers a hint of their blocks' colour,
// and makes land that it has won paler than its own.
func (p *page) shadeNations(f board.FactionID, held func(Hold) bool) {
	for _, n := range p.nations {
		switch power := p.Board.Power(n.Power); {
		case power.Faction != f:
			p.c.Paint(parched.Alpha(0.16), p.ashore(p.rings(n.Areas, held)))
		case n.Power != p.Board.Faction(f).GreatPower:
			hint := p.Palette.Blocks[power.Colour].Mix(theme.Cream, 0.78).Alpha(0.45)
			p.c.Paint(hint, p.ashore(p.rings(n.Areas, held)))
		}
	}
}

// shadeProxy paints a faction's provinces in the colour of its side in the civil war, whose they are.
func (p *page) shadeProxy(f board.FactionID, held func(Hold) bool) {
	if f >= board.Neutral || p.Board.Faction(f).Proxy.Power == 0 {
		return
	}
	paint := p.Palette.Blocks[p.Board.Power(p.Board.Faction(f).Proxy.Power).Colour]
	p.c.Paint(paint.Mix(canvas.White, 0.7), p.ashore(p.rings(p.Board.Regions().China, held)))
}

func slant(f board.FactionID) geo.Point {
	return [...]geo.Point{{X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: 1, Y: -1}}[f%4].Unit()
}

// influenced hatches land, at a different slant for each faction.
func (p *page) influenced(f board.FactionID) {
	side := p.Palette.Sides[f]
	m := p.ashore(p.held(func(h Hold) bool { return h.Influence == f }))
	across := slant(f)
	p.c.Paint(side.Wash.Alpha(0.25), m)
	p.c.Paint(p.hatch(side.Edge.Alpha(0.42), across, 6, 1.5), m)
	p.ribbon(m, side.Edge.Alpha(0.4), 4)
}

// hatch is lines a gap apart and a width wide, both in pens.
func (p *page) hatch(c canvas.Color, across geo.Point, gap, width float64) canvas.Shader {
	return func(q geo.Point) canvas.Color {
		t := (q.X*across.X + q.Y*across.Y) / (gap * p.pen)
		off := math.Abs(t-math.Floor(t)-0.5) * gap
		return c.Alpha(canvas.Clamp((width/2-off)*p.pen*p.Zoom + 0.5))
	}
}

var wasteTints = map[string]canvas.Color{
	"desert": canvas.Hex(0xd6c39b), "ice": canvas.Hex(0xe9e8dc), "tundra": canvas.Hex(0xc6c4ae), "marsh": canvas.Hex(0xbac4a6),
}

func wasteTint(terrain string) canvas.Color { return cmp.Or(wasteTints[terrain], canvas.Hex(0xc6b797)) }

// wastes draws the land that is out of play: drab, and stippled.
func (p *page) wastes() {
	closed := p.ashore(p.held(func(h Hold) bool { return h.Closed }))
	p.c.Paint(wasteTint("tundra"), closed)
	p.c.Paint(p.hatch(ink.Alpha(0.12), slant(1), 5, 1), closed)
	for _, f := range p.Impassable {
		m := p.ashore(p.visible(f))
		p.c.Paint(wasteTint(f.Terrain), m)
		p.ribbon(m, ink.Alpha(0.2), 6)
		if m.Rect.Empty() || f.Terrain == "ice" {
			continue
		}
		if f.Terrain == "marsh" {
			p.c.Through(m).Stroke(canvas.Hex(0x3f6b5c).Alpha(0.8), 0.7*p.pen, p.scatter(f.Bounds, 10, reeds)...)
		} else {
			p.c.Through(m).Fill(ink.Alpha(0.24), p.scatter(f.Bounds, 5, speck)...)
		}
		p.c.Through(p.dry).Stroke(ink.Alpha(0.55), 0.8*p.pen, p.near(p.visible(f))...)
	}
}

// roughs strews the rough regions with peaks.
func (p *page) roughs() {
	for i, r := range p.regions {
		if f := p.Areas[i+1]; r.Rough && f.Bounds.Overlaps(p.seen) {
			p.c.Through(p.ashore(p.visible(f))).Stroke(ink.Alpha(0.34), 0.8*p.pen, p.scatter(f.Bounds, 13, crag)...)
		}
	}
}

var (
	crag  = geo.Path("M -3.4 1.8 L 0 -2.2 3.4 1.8 M 0 -2.2 L 0.8 1")
	reeds = geo.Path("M -3 0 L 3 0 M 0 0 L 0 -3 M -1.2 0 L -2 -2.2 M 1.2 0 L 2 -2.2")
	speck = geo.Path("R -0.5 -0.5 1 1")
)

// scatter repeats a mark over part of the board, about gap pens apart.
func (p *page) scatter(over geo.Rect, gap float64, mark []geo.Line) []geo.Line {
	var out []geo.Line
	step := gap * p.pen
	for j := int(max(over.Y, p.seen.Y) / step); float64(j)*step < min(over.Bottom(), p.seen.Bottom()); j++ {
		for i := int(max(over.X, p.seen.X) / step); float64(i)*step < min(over.Right(), p.seen.Right()); i++ {
			at := geo.Pt(float64(i)+float64(j%2)/2+0.3*canvas.Hash(i, j), float64(j)+0.3*canvas.Hash(j, i+7)).Mul(step)
			out = append(out, stamp(mark, at, p.pen)...)
		}
	}
	return out
}

func stamp(mark []geo.Line, at geo.Point, size float64) []geo.Line {
	out := make([]geo.Line, len(mark))
	for i, l := range mark {
		out[i] = l.Map(func(q geo.Point) geo.Point { return at.Add(q.Mul(size)) })
	}
	return out
}
