// Package vista paints the title picture: a game in progress, seen across the
// table by lamplight.
package vista

import (
	"cmp"
	"image"
	"math"
	"slices"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/cards"
	"triumph/render/internal/chart"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
)

// shrink is the scene's units to a board unit: the pieces are larger than life,
// so that much of Europe shows between them.
const shrink = 0.42

// Paint returns the picture. It is composed for a shape of 16 to 9, and takes
// most of a second.
func Paint(ch *chart.Chart, palette *theme.Palette, size image.Point) *image.RGBA {
	c, w, h := canvas.New(size.X, size.Y), float64(size.X), float64(size.Y)
	unit := w / 1280 * 1.32
	l := newLens(vec{2170, 1480, 0}.mul(shrink), 950, -0.1, 0.74, geo.Pt(w*0.7, h*0.5), unit)
	ground(c, &l, ch, palette, unit)
	solids := pieces(ch, palette)
	slices.SortStableFunc(solids, func(a, b solid) int {
		if a.size.z < 2 && b.size.z < 2 {
			return 0
		}
		depth := func(s solid) float64 { return math.Copysign(1e6, 2-s.size.z) + vec{s.at.X, s.at.Y, 0}.dot(l.ahead) }
		return cmp.Compare(depth(b), depth(a))
	})
	for i, s := range solids {
		if s.size.z < 2 {
			s.shadow(c, &l, unit)
		} else if i == 0 || solids[i-1].size.z < 2 {
			for _, standing := range solids[i:] {
				standing.shadow(c, &l, unit)
			}
		}
		s.draw(c, &l, unit)
	}
	lamplight(c.Image)
	return c.Image
}

// sheet is part of the board, baked flat.
type sheet struct {
	image *image.RGBA
	tile  chart.Tile
}

func bake(ch *chart.Chart, palette *theme.Palette, r geo.Rect, zoom float64) *sheet {
	const logicalZoom = 0.5
	t := chart.Tile{Zoom: zoom, Scale: zoom / logicalZoom, Palette: palette, Lettered: true}
	t.Rect = image.Rect(int(r.X*zoom), int(r.Y*zoom), int(r.Right()*zoom), int(r.Bottom()*zoom))
	for _, a := range ch.Board.Areas() {
		t.Holds.Areas[a.ID].Control = ch.Board.Nation(a.Nation).Faction
	}
	return &sheet{ch.Bake(&t), t}
}

func (s *sheet) at(p vec) canvas.Color {
	return sample(s.image, p.x*s.tile.Zoom-float64(s.tile.Rect.Min.X), p.y*s.tile.Zoom-float64(s.tile.Rect.Min.Y))
}

// ground draws the board: sharp near the pieces, and out of focus beyond.
func ground(c canvas.Canvas, l *lens, ch *chart.Chart, palette *theme.Palette, unit float64) {
	focus := geo.R(1050, 560, 2150, 1850)
	near, far := bake(ch, palette, focus, min(unit*shrink*1.15, 1.1)), bake(ch, palette, geo.R(20, 20, 3600, 2600), 0.17)
	c.Fill(canvas.Shader(func(p geo.Point) canvas.Color {
		q := l.meet(p, vec{}, vec{z: 1}).mul(1 / shrink)
		switch sharp := canvas.Clamp(min(q.x-focus.X, q.y-focus.Y, focus.Right()-q.x, focus.Bottom()-q.y) / 260); sharp {
		case 0:
			return far.at(q)
		case 1:
			return near.at(q)
		default:
			return far.at(q).Mix(near.at(q), sharp)
		}
	}), geo.R(0, 0, float64(c.Image.Rect.Dx()), float64(c.Image.Rect.Dy())).Ring())
}

// lamplight warms the middle of the picture and lets the rest fall into the dark.
func lamplight(img *image.RGBA) {
	w, h := img.Rect.Dx(), img.Rect.Dy()
	fall := func(t float64) float64 { t = canvas.Clamp(t); return 1 - t*t*(3-2*t) }
	for j := range h {
		y := (float64(j)/float64(h) - 0.52) / 0.74
		floor := 0.22 + 0.78*fall((float64(j)/float64(h)-0.86)/0.1)
		for i := range w {
			x := (float64(i)/float64(w) - 0.72) / 0.5
			lit, pix := fall((math.Sqrt(x*x+y*y)-0.3)/0.75)*floor, img.Pix[img.PixOffset(i, j):][:3]
			dither := 0.5 + 0.5*canvas.Hash(i, j)
			for k, gain := range [...]float64{0.15 + 0.91*lit, 0.125 + 0.87*lit, 0.115 + 0.75*lit} {
				pix[k] = uint8(min(255, float64(pix[k])*gain+dither))
			}
		}
	}
}

// army is the blocks in the picture. Those with no unit have their backs to us.
var army = [...]struct {
	x, y, turn float64
	colour     string
	unit       art.Unit
	cv         int
}{
	{1930, 1330, -0.12, "gray", "air-force", 3}, {2160, 1300, 0.05, "gray", "infantry", 4}, {2040, 1570, -0.05, "gray", "tank", 4},
	{1690, 1590, -0.42, "light-blue", "fortress", 3}, {1720, 1830, -0.25, "light-blue", "", 0},
	{1660, 940, -0.3, "dark-blue", "fleet", 4}, {1860, 800, -0.2, "dark-blue", "carrier", 2},
	{2700, 1330, 0.2, "red", "tank", 3}, {2730, 1040, 0.15, "red", "", 0}, {2640, 1600, 0.25, "red", "infantry", 2},
	{2170, 1990, 0.1, "tan", "submarine", 3},
}

func pieces(ch *chart.Chart, palette *theme.Palette) []solid {
	var out []solid
	for i, look := range []art.Drawing{cards.Back{Deck: 2}, cards.Back{Deck: 1}, cards.Face{Chart: ch, ID: 8}} {
		at := geo.Pt(2690, 1960).Mul(shrink).Add(geo.Pt(-26, 12).Mul(float64(i)))
		out = append(out, solid{at: at, turn: 0.25 - 0.3*float64(i), size: vec{92, 129, 1}, radius: 3, body: theme.Paper, top: reduced{look, 0.46}})
	}
	for _, b := range army {
		wood := art.Block{Color: palette.Blocks[b.colour]}
		labelled := art.Block{Color: wood.Color, Unit: b.unit, CV: b.cv, MaxCV: max(3, b.cv)}
		out = append(out, solid{at: geo.Pt(b.x, b.y).Mul(shrink), turn: b.turn, size: vec{58, 23, 58}, radius: 3, body: wood.Color,
			front: art.Facet{Of: labelled}, top: art.Facet{Of: wood}, side: art.Facet{Of: wood}})
	}
	for i, at := range []geo.Point{{X: 1830, Y: 2080}, {X: 1985, Y: 2130}} {
		die := art.Die{Body: theme.Cream, Ink: theme.Sepia}
		if i == 1 {
			die = art.Die{Body: canvas.Hex(0xc4281c), Ink: canvas.White}
		}
		showing := func(pips int) art.Drawing { die.Pips = pips; return art.Facet{Of: die} }
		out = append(out, solid{at: at.Mul(shrink), turn: 0.35 - 1.05*float64(i), size: vec{29, 29, 29}, radius: 5, body: die.Body,
			top: showing(1 + 2*i), front: showing(4 + 2*i), side: showing(5)})
	}
	return out
}

// reduced is a drawing laid out large and printed small.
type reduced struct {
	art.Drawing
	by float64
}

func (s reduced) Draw(c canvas.Canvas, r geo.Rect) {
	s.Drawing.Draw(c.At(geo.Point{}, s.by), geo.R(0, 0, r.W/s.by, r.H/s.by))
}
