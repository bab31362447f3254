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
	"triumph/rules/board"
)

// The scene is stageWidth units across, whatever span of the board it shows, and its pieces are larger than life.
const stageWidth, usualSpan = 903, 2150

// scene is a picture being painted.
type scene struct {
	*chart.Chart
	palette *theme.Palette
	centre  geo.Point
	shrink  float64 // the scene's units to a board unit
}

func point(at [2]float64) geo.Point { return geo.Pt(at[0], at[1]) }

func newScene(ch *chart.Chart, palette *theme.Palette) *scene {
	picture := &ch.Style.Picture
	s := &scene{ch, palette, ch.Size.Mul(0.5), stageWidth / cmp.Or(picture.Span, usualSpan)}
	if picture.Centre != nil {
		s.centre = point(*picture.Centre)
	}
	return s
}

// Paint returns the picture. It is composed for a shape of 16 to 9, and takes
// most of a second.
func Paint(ch *chart.Chart, palette *theme.Palette, size image.Point) *image.RGBA {
	c, w, h := canvas.New(size.X, size.Y), float64(size.X), float64(size.Y)
	unit, set := w/1280*1.32, newScene(ch, palette)
	l := newLens(vec{set.centre.X, set.centre.Y, 0}.mul(set.shrink), 950, -0.1, 0.74, geo.Pt(w*0.7, h*0.5), unit)
	set.ground(c, &l, unit)
	solids := slices.Concat(set.cards(), set.pieces(), set.dice())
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

func (s *scene) bake(r geo.Rect, zoom float64) *sheet {
	t := chart.Tile{Zoom: zoom, Scale: zoom * 0.84 / s.shrink, Palette: s.palette, Lettered: true}
	t.Rect = image.Rect(int(r.X*zoom), int(r.Y*zoom), int(r.Right()*zoom), int(r.Bottom()*zoom))
	const frame = 20 // left out, since the edge of a sheet stands for all that is beyond it
	t.Rect = t.Rect.Intersect(image.Rect(0, 0, int(s.Size.X*zoom), int(s.Size.Y*zoom)).Inset(int(frame * zoom)))
	if s.Board != nil {
		for _, a := range s.Board.Areas() {
			t.Holds.Areas[a.ID].Control = s.Board.Nation(a.Nation).Faction
		}
	}
	for side, areas := range s.Style.Picture.Holds {
		for _, key := range areas {
			t.Holds.Areas[s.AreaID(key)].Control = board.FactionID(s.Style.Side(side))
		}
	}
	return &sheet{s.Bake(&t), t}
}

func (s *sheet) at(p vec) canvas.Color {
	return sample(s.image, p.x*s.tile.Zoom-float64(s.tile.Rect.Min.X), p.y*s.tile.Zoom-float64(s.tile.Rect.Min.Y))
}

// ground draws the board: sharp near the pieces, and out of focus beyond.
func (s *scene) ground(c canvas.Canvas, l *lens, unit float64) {
	about := func(x, y, w, h float64) geo.Rect {
		return geo.R(s.centre.X+x/s.shrink, s.centre.Y+y/s.shrink, w/s.shrink, h/s.shrink)
	}
	focus := about(-470, -386, stageWidth, 777)
	near, far := s.bake(focus, min(unit*1.15, 2.6)*s.shrink), s.bake(about(-1200, -900, 2100, 1400), 0.4*s.shrink)
	c.Fill(canvas.Shader(func(p geo.Point) canvas.Color {
		q := l.meet(p, vec{}, vec{z: 1}).mul(1 / s.shrink)

		inside := min(q.x-focus.X, q.y-focus.Y, focus.Right()-q.x, focus.Bottom()-q.y)
		switch sharp := canvas.Clamp(inside * s.shrink / 110); sharp {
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

// cards lays out two backs and a face, on a board that has cards.
func (s *scene) cards() (out []solid) {
	picture := &s.Style.Picture
	if picture.Cards == nil || s.Board == nil {
		return nil
	}
	face := cards.Face{Chart: s.Chart, ID: s.Board.CardID(picture.Card)}
	for i, look := range []art.Drawing{cards.Back{Deck: 2}, cards.Back{Deck: 1}, face} {
		out = append(out, solid{
			at: point(*picture.Cards).Mul(s.shrink).Add(geo.Pt(-26, 12).Mul(float64(i))), turn: 0.25 - 0.3*float64(i),
			size: vec{92, 129, 1}, radius: 3, body: theme.Paper, top: reduced{look, 0.46},
		})
	}
	return out
}

func (s *scene) pieces() (out []solid) {
	for _, p := range s.Style.Picture.Pieces {
		wood := art.Block{Color: s.Style.Paint(s.palette, p.Colour)}
		label := art.Facet{Of: art.Block{Color: wood.Color, Unit: art.Unit(p.Unit), CV: p.CV, MaxCV: max(3, p.CV)}}
		piece := solid{
			at: point(p.At).Mul(s.shrink), turn: p.Turn, size: vec{58, 23, 58}, radius: 3, body: wood.Color,
			front: label, top: art.Facet{Of: wood}, side: art.Facet{Of: wood},
		}
		if p.Flat {
			piece.size, piece.front, piece.top = vec{54, 54, 9}, piece.top, label
		}
		if p.Figure {
			emblem := s.palette.Sides[s.Style.Side(p.Colour)].Emblem
			piece = figure(piece, art.Figure{Color: wood.Color, Unit: art.Unit(p.Unit), Emblem: emblem})
		}
		out = append(out, piece)
	}
	return out
}

func (s *scene) dice() (out []solid) {
	for i, at := range s.Style.Picture.Dice {
		die := art.Die{Body: theme.Cream, Ink: theme.Sepia}
		if i%2 == 1 {
			die = art.Die{Body: canvas.Hex(0xc4281c), Ink: canvas.White}
		}
		showing := func(pips int) art.Drawing { die.Pips = pips; return art.Facet{Of: die} }
		out = append(out, solid{
			at: point(at).Mul(s.shrink), turn: 0.35 - 1.05*float64(i), size: vec{29, 29, 29}, radius: 5, body: die.Body,
			top: showing(1 + i%2*2), front: showing(4 + i%2*2), side: showing(5),
		})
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
