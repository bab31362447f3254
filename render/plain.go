package render

import (
	"image"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
)

func (b Backdrop) draw(p *painter) { Panel{Rect: b.Rect, Surface: Wood}.draw(p) }

func (l Logo) draw(p *painter) {
	Text{Box: l.Rect, Text: "TRIUMPH", Style: Display, Align: Center}.draw(p)
}

func (c Card) draw(p *painter) {
	Panel{Rect: c.Rect, Surface: Paper}.draw(p)
	if c.Back == 0 {
		Text{Box: c.Rect, Text: p.atlas.Board().Card(c.ID).Key, OnPaper: true, Style: Small}.draw(p)
	}
}

func windowIcon() []image.Image {
	c := canvas.New(64, 64)
	art.Block{Color: canvas.Hex(0xb5231c), Unit: "tank", CV: 3}.Draw(c, geo.R(4, 2, 54, 54))
	return []image.Image{c.Image}
}
