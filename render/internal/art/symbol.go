package art

import (
	"cmp"

	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
)

// Symbol is a small picture in one colour, as paths on a 24 by 24 grid.
type Symbol struct {
	Fill, Holes string
	Lines       string
	Width       float64 // of the lines; 0 means 2
}

// Draw implements Drawing, in white.
func (s Symbol) Draw(c canvas.Canvas, r geo.Rect) { s.Paint(c, r, white) }

// Paint draws the symbol as large as fits r.
func (s Symbol) Paint(c canvas.Canvas, r geo.Rect, ink canvas.Color) {
	c = square(c, r, 24)
	c.Fill(ink, holed(s.Fill, s.Holes)...)
	c.Stroke(ink, cmp.Or(s.Width, 2), geo.Path(s.Lines)...)
}

// StarPath is a five-pointed star.
const StarPath = "M 12 1.2 L 14.9 8.9 23 9.2 16.6 14.3 18.8 22.2 12 17.7 5.2 22.2 7.4 14.3 1 9.2 9.1 8.9"

// The symbols that cards and markers share with the icons.
var (
	Factory = Symbol{Fill: "M 1.5 21.5 L 2.8 2.5 6.4 2.5 7 12.5 12 8.5 12 12.5 17.2 8.5 17.2 12.5 22.5 8.5 22.5 21.5", Holes: "R 8 15.5 2.6 3 R 12.6 15.5 2.6 3 R 17.2 15.5 2.6 3"}
	Atom    = Symbol{Fill: "O 12 12 2.2", Width: 1.3, Lines: "M 1 12 C 1 6.5 23 6.5 23 12 C 23 17.5 1 17.5 1 12 " +
		"M 6.5 2.5 C 11.3 -0.3 22.3 18.8 17.5 21.5 C 12.7 24.3 1.7 5.2 6.5 2.5 M 17.5 2.5 C 12.7 -0.3 1.7 18.8 6.5 21.5 C 11.3 24.3 22.3 5.2 17.5 2.5"}
	Flask = Symbol{Lines: "M 8.5 2.5 L 15.5 2.5 M 10 3 L 10 9 4 19.5 Q 3.2 21.5 5.5 21.5 L 18.5 21.5 Q 20.8 21.5 20 19.5 L 14 9 14 3", Fill: "M 7 14.5 L 17 14.5 20 21.5 4 21.5", Width: 1.7}
	Dove  = Symbol{Fill: "M 23.5 9.5 L 21 10.6 C 21 17 15 19.5 9.5 18.5 L 4.5 22 0.5 17 Q 6 16.5 8.5 14.2 C 4 12.5 2.5 7 3.2 2.5 Q 8 7.5 14.5 9.8 C 15.5 6 20 6 21 8.4 " +
		"M 9 5.2 Q 9.5 2.5 11 1 Q 12 5 14.2 7 L 13.7 8.2"}
	Swords = Symbol{Fill: "M 2 2 L 6.3 2.8 18 15.5 15.5 18 2.8 6.3 M 22 2 L 17.7 2.8 6 15.5 8.5 18 21.2 6.3", Lines: "M 14 19.8 L 19.8 14 M 17 17 L 21.3 21.3 M 10 19.8 L 4.2 14 M 7 17 L 2.7 21.3"}
	Rifles = Symbol{
		Fill: "M 12 0.5 L 13.2 3.6 16.4 3.7 13.9 5.7 14.7 8.9 12 7.1 9.3 8.9 10.1 5.7 7.6 3.7 10.8 3.6 " +
			"M 2.5 19.5 L 9.5 14.5 11 16.3 5.5 22.8 M 21.5 19.5 L 14.5 14.5 13 16.3 18.5 22.8",
		Lines: "M 8 17.2 L 21 6.5 M 16 17.2 L 3 6.5", Width: 1.9,
	}
	Flag   = Symbol{Lines: "M 4.5 2.5 L 4.5 22", Fill: "M 5 3.5 C 11 0 15 7 22 3.5 L 22 13.5 C 15 17 11 10 5 13.5"}
	Anchor = Symbol{Lines: "O 12 4.3 2.2 M 12 7 L 12 21 M 8 9.8 L 16 9.8 M 4 15.5 C 6 23 18 23 20 15.5", Fill: "M 2.6 12 L 7.6 15.6 1.8 18 M 21.4 12 L 16.4 15.6 22.2 18"}
	Target = Symbol{Lines: "O 12 12 7.5 M 12 1.5 L 12 7.5 M 12 16.5 L 12 22.5 M 1.5 12 L 7.5 12 M 16.5 12 L 22.5 12", Fill: "O 12 12 1.6", Width: 1.8}
	Sprout = Symbol{Lines: "M 11.5 22 Q 11 15 14 10", Fill: "M 12 13 C 11 5 17 2 23 2.5 C 23 9 19 14 12 13 M 11 16 C 5 17 1.5 13 1 7.5 C 7 7 11.5 10 11 16"}
	Sun    = Symbol{Fill: "O 12 12 5.2", Lines: "M 12 1.5 L 12 4 M 12 20 L 12 22.5 M 1.5 12 L 4 12 M 20 12 L 22.5 12 M 4.6 4.6 L 6.3 6.3 M 17.7 17.7 L 19.4 19.4 M 4.6 19.4 L 6.3 17.7 M 17.7 6.3 L 19.4 4.6"}
	Leaf   = Symbol{Fill: "M 12 0.8 L 14.5 5.5 17 4.5 16 11 19.5 7.8 20 10 23 9.6 21.6 14 22.6 15 17 18.6 17.4 20.4 12 19 6.6 20.4 7 18.6 1.4 15 2.4 14 1 9.6 4 10 4.5 7.8 8 11 7 4.5 9.5 5.5", Lines: "M 12 18 L 12 23", Width: 1.6}
)
