package poster

import (
	"math"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
)

// Treaties, whole and torn.
var (
	Treaty = art.Symbol{
		Lines: "M 13 21 L 4 21 4 2 18 2 18 11 M 7.5 6.5 L 14.5 6.5 M 7.5 10 L 14.5 10 M 7.5 13.5 L 11 13.5", Width: 1.4,
		Fill: "O 17.5 16 3.6 M 15.3 18 L 14.5 23.8 17.5 22 20.5 23.8 19.7 18",
	}
	TornTreaty = art.Symbol{
		Fill: "M 0 3.5 L 8.5 1.5 8 6 11 9 9 13 12 16.5 11 21 4 22.5 " +
			"M 15 1.5 L 24 3.5 20.5 22.5 12.8 21 15 17 12.6 13 15.5 9.5 13.3 6",
		Holes: "M 2.5 6.5 L 6.8 5.6 7 6.4 2.7 7.3 M 3.2 10 L 8.4 8.9 8.6 9.7 3.4 10.8 M 4 13.5 L 7.8 12.7 8 13.5 4.2 14.3 " +
			"M 16 5.8 L 21.5 6.8 21.4 7.6 15.9 6.6 M 16.8 9.6 L 20.9 10.3 20.8 11.1 16.7 10.4 O 17.7 17.6 1.9",
	}
)

// Wreath is a star in a wreath of laurel.
type Wreath struct{}

// Paint implements art.Picture.
func (Wreath) Paint(c canvas.Canvas, r geo.Rect, ink canvas.Color) {
	c = c.At(r.Center(), min(r.W, r.H)/100)
	leaf := geo.Path("M 0 0 Q 8 -7 19 0 Q 8 7 0 0")
	for _, side := range []float64{-1, 1} {
		for i := range 8 {
			angle := math.Pi/2 + side*(0.12+0.32*float64(i))
			for _, splay := range []float64{-0.5, 0.6} {
				c.At(geo.Polar(41, angle), 0.9).Turned(angle+side*(math.Pi/2+splay)).Fill(ink, leaf...)
			}
		}
	}
	art.Symbol{Fill: art.StarPath}.Paint(c, geo.Around(geo.Pt(0, -2), 48, 48), ink)
}
