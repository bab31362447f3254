package art

import (
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
)

// Token is a plain piece. Its face is the first that it has of Unit, Symbol and Emblem.
type Token struct {
	Color             canvas.Color
	Round, Cube, Gilt bool
	Unit              Unit
	Symbol            Symbol
	Emblem            string
}

// Draw implements Drawing.
func (t Token) Draw(c canvas.Canvas, r geo.Rect) {
	on, ink, room := c.At(r.Center(), r.W/100), legibleOn(t.Color), 80.0
	switch {
	case t.Cube:
		cube(on, t.Color)
		return
	case t.Gilt:
		token(on, chit, theme.BrassLit)
		on.Fill(t.Color, geo.R(-37, -37, 74, 74).Rounded(6))
		room = 72
	case t.Round:
		token(on, disc, t.Color)
		on.Stroke(ink.Alpha(0.4), 2.5, geo.Circle(origin, 44))
		room = 72
	default:
		token(on, chit, t.Color)
		on.Stroke(ink.Alpha(0.4), 2.5, geo.R(-42, -42, 84, 84).Rounded(8))
	}
	picture := geo.Around(origin, 0.8*room, 0.8*room)
	switch {
	case t.Unit != "":
		t.Unit.Paint(on, geo.Around(origin, room, room), ink)
	case t.Symbol != Symbol{}:
		t.Symbol.Paint(on, picture, ink)
	default:
		emblems[t.Emblem].Paint(on, picture, ink)
	}
}

// cube is seen from above one corner, and lit from the left.
func cube(c canvas.Canvas, col canvas.Color) {
	outline := geo.XY(0, -50, 46, -27, 46, 27, 0, 50, -46, 27, -46, -27).Closed()
	c.Shadow(black.Alpha(0.5), 8, 8, outline)
	c.Fill(col.Light(0.62), outline)
	c.Fill(col, geo.XY(-46, -27, 0, -4, 0, 50, -46, 27))
	c.Fill(col.Mix(white, 0.38), geo.XY(0, -50, 46, -27, 0, -4, -46, -27))
	c.Stroke(black.Alpha(0.7), 1/c.Scale(), outline)
}

// legibleOn is the ink, light or dark, that reads best on a colour.
func legibleOn(ground canvas.Color) canvas.Color {
	if canvas.Contrast(ground, theme.Cream) < 2.6 {
		return theme.Sepia
	}
	return theme.Cream
}
