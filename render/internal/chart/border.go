package chart

import (
	"cmp"
	"slices"

	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/rules/board"
)

// borderLines returns the visible lines of the borders that pass a test.
func (p *page) borderLines(test func(b *board.Border, x, y *board.Area) bool) []geo.Line {
	var out []geo.Line
	for _, b := range p.borders {
		if !p.IsLink(b.ID) && test(&b, p.area(b.A), p.area(b.B)) {
			out = append(out, p.visible(p.Borders[b.ID])...)
		}
	}
	return out
}

func (p *page) terrain(t board.Terrain) []geo.Line {
	return p.borderLines(func(b *board.Border, _, _ *board.Area) bool { return b.Terrain == t })
}

// seaBorders are drawn before the land, which hides the parts that run ashore.
func (p *page) seaBorders() {
	drawBorder(p.c, board.StraitsBorder, p.pen, p.terrain(board.StraitsBorder))
	drawBorder(p.c, board.OpenWater, p.pen, p.terrain(board.OpenWater))
	drawBorder(p.c, board.OpenWater, p.pen, p.borderLines(func(b *board.Border, x, y *board.Area) bool {
		return b.Terrain == anyTerrain && x.Kind != board.Land && y.Kind != board.Land
	}))
}

func (p *page) landBorders() {
	frontiers := p.borderLines(func(_ *board.Border, a, b *board.Area) bool {
		return !a.IsSea() && !b.IsSea() && a.Nation != b.Nation
	})
	p.c.Through(p.dry).Stroke(ink.Alpha(0.8), 1.15*p.pen, frontiers...)
	provinces := p.borderLines(func(b *board.Border, x, y *board.Area) bool {
		return b.Terrain == anyTerrain && x.Nation == y.Nation
	})
	drawBorder(p.c.Through(p.dry), board.Plains, p.pen, provinces)
	narrows := p.borderLines(func(b *board.Border, x, y *board.Area) bool {
		return b.Terrain == board.StraitsBorder && !x.IsSea() && !y.IsSea()
	})
	drawBorder(p.c.Through(p.dry), board.StraitsBorder, p.pen, narrows)
	for _, t := range [...]board.Terrain{
		board.Plains, board.River, board.Lake, board.Desert, board.Wilderness, board.Forest, board.Mountain,
	} {
		drawBorder(p.c, t, p.pen, p.terrain(t))
	}
}

// fronts draws a red band with teeth, wide enough for a border's terrain to show on top of it.
func (p *page) fronts() {
	for _, t := range [...]struct {
		terrain board.Terrain
		width   float64
	}{
		{anyTerrain, 4.5}, {board.Plains, 4.5}, {board.River, 7}, {board.Lake, 7}, {board.Desert, 8},
		{board.Forest, 10}, {board.Mountain, 10},
	} {
		p.front(t.width, p.borderLines(func(b *board.Border, _, _ *board.Area) bool {
			return b.Terrain == t.terrain && p.Holds.isFront(b.ID)
		}))
	}
}

func (p *page) front(width float64, front []geo.Line) {
	var teeth []geo.Line
	for _, l := range front {
		l = l.Thin(3 * p.pen)
		for d, n := 3*p.pen, 0; d < l.Length(); d, n = d+4.5*p.pen, n+1 {
			at, along := l.At(d)
			tip := at.Add(along.Perp().Mul(p.pen * (width/2 + 4) * float64(n%2*2-1)))
			teeth = append(teeth, geo.Line{at.Sub(along.Mul(4 * p.pen)), tip, at.Add(along.Mul(4 * p.pen))}.Clockwise())
		}
	}
	band := p.c.StrokeMask(width*p.pen, front...)
	p.c.Paint(frontRed.Alpha(0.6), band.Blurred(6*p.pen*p.Zoom))
	p.c.Fill(frontRed, teeth...)
	p.c.Paint(frontRed, band)
}

var (
	frontRed     = canvas.Hex(0xa8170f)
	straitsWater = canvas.Hex(0x8cc2b2)
	riverBlue    = canvas.Hex(0x2b72ad)

	tree      = geo.Path("M 0 -4.6 L 2 -1.2 1.2 -1.2 3 2 0.5 2 0.5 3.2 -0.5 3.2 -0.5 2 -3 2 -1.2 -1.2 -2 -1.2 Z")
	treeLight = geo.Path("M 0 -4.6 L 0 2 -3 2 -1.2 -1.2 -2 -1.2 Z")
	peak      = geo.Path("M -5 3 L -2.2 -1.4 -1.5 -1.5 0 -4.6 2 -1.2 2.8 -0.8 5 3")
	peakShade = geo.Path("M 0 -4.6 L 2 -1.2 2.8 -0.8 5 3 0.8 3 -0.2 0.8 0.5 -1")
)

func dashed(all []geo.Line, on, off float64) []geo.Line {
	var out []geo.Line
	for _, l := range all {
		out = append(out, l.Dashes(on, off)...)
	}
	return out
}

// drawBorder draws lines in the manner of their terrain.
func drawBorder(c canvas.Canvas, t board.Terrain, pen float64, all []geo.Line) {
	switch t {
	case board.OpenWater:
		c.Stroke(canvas.White.Alpha(0.22), 2.8*pen, all...)
		c.Stroke(seaInk.Alpha(0.72), 1.1*pen, all...)
	case board.StraitsBorder:
		c.Stroke(seaInk.Alpha(0.9), 1.6*pen, dashed(all, 0.2*pen, 3.2*pen)...)
	case board.River:
		c.Stroke(canvas.Hex(0xe6f3f5).Alpha(0.85), 3.6*pen, all...)
		c.Stroke(riverBlue, 2*pen, all...)
	case board.Lake:
		c.Stroke(canvas.Hex(0xe6f3f5), 4.4*pen, all...)
		c.Stroke(riverBlue, 1.8*pen, dashed(all, 3*pen, 3.2*pen)...)
	case board.Desert:
		c.Stroke(canvas.Hex(0xf0cf7a), 4.6*pen, all...)
		c.Stroke(canvas.Hex(0x7a4e12), 2*pen, dashed(all, 0.2*pen, 3.6*pen)...)
	case board.Wilderness:
		c.Stroke(canvas.Hex(0x1f2a1c), 4.2*pen, all...)
		c.Stroke(canvas.Hex(0xd9d2a8), 1.1*pen, dashed(all, 2.4*pen, 2.8*pen)...)
	case board.Forest:
		c.Stroke(canvas.Hex(0x2f5a2e).Alpha(0.8), pen, all...)
		for _, m := range marks(all, 5.6*pen, 1.5*pen) {
			at := c.At(m.at, pen*m.size)
			at.Stroke(parched.Alpha(0.55), 1.1, tree...)
			at.Fill(canvas.Hex(0x24502c), tree...)
			at.Fill(canvas.Hex(0x4c8442), treeLight...)
		}
	case board.Mountain:
		c.Stroke(canvas.Hex(0x5d4028).Alpha(0.7), pen, all...)
		for _, m := range marks(all, 6.8*pen, 1.1*pen) {
			at := c.At(m.at, pen*m.size)
			at.Fill(canvas.Hex(0xf7ecd2), peak...)
			at.Fill(canvas.Hex(0x86613c), peakShade...)
			at.Stroke(canvas.Hex(0x47301c), 0.7, peak...)
		}
	default:
		c.Stroke(ink.Alpha(0.75), 1.05*pen, dashed(all, 3.6*pen, 2.6*pen)...)
	}
}

type mark struct {
	at   geo.Point
	size float64
}

// marks spaces symbols along the lines, a little unevenly, farthest first.
func marks(all []geo.Line, gap, stagger float64) []mark {
	var out []mark
	for _, l := range all {
		// Following every wiggle would heap the symbols up.
		l = l.Thin(gap * 0.7)
		length := l.Length()
		n := max(1, int(length/gap+0.5))
		for i := range n {
			at, dir := l.At((float64(i) + 0.5) * length / float64(n))
			at = at.Add(dir.Perp().Mul(stagger * float64(i%2*2-1)))
			out = append(out, mark{at, 1 + 0.17*canvas.Hash(i, n)})
		}
	}
	slices.SortStableFunc(out, func(a, b mark) int { return cmp.Compare(a.at.Y, b.at.Y) })
	return out
}
