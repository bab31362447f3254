package art

import (
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/render/internal/typeset"
)

// Token is a plain piece. Its face is the first that it has of Unit, Symbol, Text and Emblem.
type Token struct {
	Color           canvas.Color
	Round, Standing bool
	Unit            Unit
	Symbol          Symbol
	Text, Emblem    string
}

// Draw implements Drawing.
func (t Token) Draw(c canvas.Canvas, r geo.Rect) {
	on, ink, room := c.At(r.Center(), r.W/100), legibleOn(t.Color), 80.0
	switch {
	case t.Standing:
		Block{Color: t.Color}.Draw(c, r)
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
	case t.Text != "":
		Centre(on, ink, typeset.Face{Font: typeset.SerifBold, Size: 68}.Shrink(t.Text, room-6), t.Text, origin)
	default:
		emblems[t.Emblem].Paint(on, picture, ink)
	}
}

// legibleOn is the ink, light or dark, that reads best on a colour.
func legibleOn(ground canvas.Color) canvas.Color {
	if canvas.Contrast(ground, theme.Cream) < 2.6 {
		return theme.Sepia
	}
	return theme.Cream
}
