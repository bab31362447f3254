package chart

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/typeset"
)

// legible is the least height of a nation's lettering, in logical pixels.
// Smaller than that, its capital's label names the nation instead.
const legible = 7.5

// Letter is one capital of a nation's name, as a drawing half as high as its square.
type Letter struct {
	Text  string
	Angle float64
}

// Draw implements art.Drawing.
func (l Letter) Draw(c canvas.Canvas, r geo.Rect) {
	c.At(r.Center(), 1).Turned(l.Angle).Fill(ink.Alpha(0.42), capitals(r.H/2).Centred(l.Text, geo.Point{})...)
}

func capitals(height float64) typeset.Face {
	face := typeset.Face{Font: typeset.SerifBold, Size: 1}
	face.Size = height / face.CapHeight()
	return face
}

// PlacedLetter is a letter, with its centre and its height.
type PlacedLetter struct {
	Letter Letter
	At     geo.Point
	Height float64
}

// Square is what the letter is drawn in. It has few sizes, so that zooming bakes few sprites.
func (l PlacedLetter) Square() geo.Rect {
	side := 2 * math.Round(l.Height)
	return geo.Around(l.At, side, side)
}

// Bounds is about what the letter covers.
func (l PlacedLetter) Bounds() geo.Rect { return geo.Around(l.At, 1.15*l.Height, 1.15*l.Height) }

func (l PlacedLetter) zoomed(zoom float64) PlacedLetter {
	return PlacedLetter{l.Letter, l.At.Mul(zoom), l.Height * zoom}
}

// setting is one way to spread a nation's name over its land, in board units.
type setting struct {
	letters []PlacedLetter
	cost    float64 // how far it strays from the board's own
}

// name is the settings of one nation's name, best first.
type name struct {
	settings []setting
	reach    geo.Rect
}

// spell spaces text along a curve, with capitals of at most the given height.
func spell(text string, curve geo.Line, height float64) []PlacedLetter {
	face, letters := capitals(height).Shrink(text, curve.Length()*0.97), strings.Split(text, "")
	gap := curve.Length()
	for _, letter := range letters {
		gap -= face.Width(letter)
	}
	gap /= float64(max(1, len(letters)-1))
	out, d := make([]PlacedLetter, 0, len(letters)), 0.0
	for _, letter := range letters {
		w := face.Width(letter)
		at, _ := curve.At(d + w/2)
		before, _ := curve.At(d - w/2)
		after, _ := curve.At(d + 3*w/2)
		if letter != " " {
			out = append(out, PlacedLetter{Letter{letter, after.Sub(before).Angle()}, at, face.CapHeight()})
		}
		d += w + gap
	}
	return out
}

// setNames works out where each nation's name can go when pieces are in its way.
func (ch *Chart) setNames() []name {
	names := make([]name, len(ch.nationNames))
	for i, f := range ch.nationNames {
		n, curve := &names[i], f.Lines[0]
		for _, size := range [...]float64{1, 0.8, 0.62, 0.46} {
			span := curve.Length() * size
			part := spell(f.Text, curve.Cut((curve.Length()-span)/2, (curve.Length()+span)/2), f.Size*size)
			n.settings = append(n.settings, ch.shifts(f, part, 6*(1-size))...)
		}
		slices.SortStableFunc(n.settings, func(a, b setting) int { return cmp.Compare(a.cost, b.cost) })
		var centres geo.Line
		for _, s := range n.settings {
			for _, l := range s.letters {
				centres = append(centres, l.At)
			}
		}
		n.reach = geo.Bounds(centres).Inset(-f.Size)
	}
	return names
}

// shifts returns the letters as they are, and moved wherever they stay within the nation.
func (ch *Chart) shifts(f *geo.Feature, letters []PlacedLetter, cost float64) []setting {
	out := []setting{{letters, cost}}
	for y := -6.0; y <= 6; y++ {
		for x := -4.0; x <= 4; x++ {
			by := geo.Pt(x, 0.6*y).Mul(f.Size)
			abroad := func(l PlacedLetter) bool { return ch.abroad(f, l.At.Add(by)) }
			if by == (geo.Point{}) || slices.ContainsFunc(letters, abroad) {
				continue
			}
			moved := slices.Clone(letters)
			strays := 0.5 * by.Len() / f.Size
			for i := range moved {
				moved[i].At = moved[i].At.Add(by)
				// A frontier's trees and peaks would spoil a letter that touched it.
				for _, corner := range moved[i].Bounds().Inset(-4).Ring()[:4] {
					if ch.abroad(f, corner) {
						strays += 0.8
					}
				}
			}
			out = append(out, setting{moved, cost + strays})
		}
	}
	return out
}

func (ch *Chart) abroad(f *geo.Feature, p geo.Point) bool {
	return ch.nation(ch.area(ch.coarseAreaAt(p)).Nation).Key != f.Nation
}

// place returns the best setting that is legible and clear of what is taken, in logical pixels.
func (n name) place(zoom float64, taken []geo.Rect) []PlacedLetter {
	reach := geo.R(n.reach.X*zoom, n.reach.Y*zoom, n.reach.W*zoom, n.reach.H*zoom)
	var near []geo.Rect
	for _, r := range taken {
		if r.Overlaps(reach) {
			near = append(near, r)
		}
	}
	covered := func(l PlacedLetter) bool { return slices.ContainsFunc(near, l.zoomed(zoom).Bounds().Overlaps) }
	for _, s := range n.settings {
		if s.letters[0].Height*zoom >= 0.8*legible && !slices.ContainsFunc(s.letters, covered) {
			out := make([]PlacedLetter, len(s.letters))
			for i, l := range s.letters {
				out[i] = l.zoomed(zoom)
			}
			return out
		}
	}
	return nil
}
