package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/rules/board"
)

func (l Logo) draw(p *painter) { p.put(art.Logo{}, l.Rect, 24) }

// draw shows the middle of the board under a lamp, set up for a game.
func (b Backdrop) draw(p *painter) {
	if !p.shows(p.pixels(b.Rect), 0) {
		return
	}
	p = p.clipped(b.Rect)
	size := p.atlas.Size()
	zoom := max(b.Rect.W/(size.X*0.42), b.Rect.H/(size.Y*0.38))
	m := Map{Camera: p.atlas.Fit(b.Rect).LookAt(Pt(size.X*0.36, size.Y*0.475), zoom), Control: opening(p.atlas.Board())}
	m.sheet(p)
	for _, block := range armies(p.atlas, m.Camera) {
		block.draw(p)
	}
	p.stretched(art.Lamplight{}, image.Pt(320, 180), b.Rect, 1)
}

// armies stands the starting blocks on the board, the first faction's with their labels showing.
func armies(a *Atlas, c Camera) []Block {
	var out []Block
	types := [...]board.UnitType{board.Tank, board.Infantry, board.AirForce, board.Infantry, board.Fortress}
	for _, cadres := range a.Board().Setups()[0].Cadres {
		slots, power := a.Place(cadres.Area).Slots, a.Board().Power(cadres.Power)
		for _, slot := range slots[:min(len(slots), cadres.Count, 4)] {
			n := len(out)
			b := Block{At: c.ToScreen(slot), Size: math.Round(51 * c.Zoom), Power: power.ID, Type: types[n%len(types)], CV: power.MaxCV - n%3}
			if power.Faction != 1 {
				b.Facing = Hidden
			}
			out = append(out, b)
		}
	}
	return out
}

// stretched bakes a drawing at one size in device pixels, and scales it to fill r.
func (p *painter) stretched(d art.Drawing, size image.Point, r Rect, margin float64) {
	s, op := p.bake(d, size, margin), p.options(canvas.White)
	op.Filter = ebiten.FilterLinear
	op.GeoM.Translate(-float64(s.margin), -float64(s.margin))
	op.GeoM.Scale(r.W*p.scale/float64(size.X), r.H*p.scale/float64(size.Y))
	op.GeoM.Translate(r.X*p.scale, r.Y*p.scale)
	p.dst.DrawImage(s.image, &op)
}

// WindowIcon returns the program's icon in several sizes, for ebiten.SetWindowIcon.
func WindowIcon() []image.Image {
	var icons []image.Image
	for _, size := range [...]int{16, 32, 48, 128} {
		c, s := canvas.New(size, size), float64(size)
		art.Block{Color: theme.Standard.Blocks["red"], Unit: "tank", CV: 3, Flat: true}.Draw(c, geo.R(s*0.05, s*0.03, s*0.88, s*0.88))
		icons = append(icons, c.Image)
	}
	return icons
}
