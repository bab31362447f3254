package art

import (
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
)

// A cutout is a unit's shape as a saw can follow it, on a grid 100 wide and 70 high.
type cutout struct {
	body  string
	cuts  string    // lines burnt into the face
	badge geo.Point // where the emblem goes
}

var cutouts = map[Unit]cutout{
	"tank": {
		body: "M 16 36 L 82 36 C 102 36 100 68 78 68 L 20 68 C -2 68 -4 36 16 36 M 8 40 L 13 28 78 28 90 40 " +
			"M 24 30 L 26 12 Q 27 5 35 5 L 54 5 Q 64 6 67 16 L 68 30 R 60 11 39 10",
		cuts:  "M 12 44 L 86 44 O 22 56 4.5 O 40 56 4.5 O 58 56 4.5 O 76 56 4.5",
		badge: pt(45, 25),
	},
	"fleet": {
		body: "M 0 42 L 62 42 100 35 Q 92 52 87 68 L 10 68 Q 2 58 0 42 R 20 30 52 14 M 23 32 L 21 12 37 9 39 32 " +
			"M 46 32 L 48 12 52 12 52 0 61 0 61 12 66 14 67 32 M 70 44 L 71 29 90 23 92 30 82 34 84 42",
		cuts:  "M 9 56 L 30 56 M 64 56 L 86 54",
		badge: pt(47, 50),
	},
	"air-force": {
		body: "M 50 0 Q 60 2 60 18 L 58 44 55 70 45 70 42 44 40 18 Q 40 2 50 0 " +
			"M 50 14 L 88 18 C 103 19 103 33 89 36 L 50 42 11 36 C -3 33 -3 19 12 18 " +
			"M 50 53 L 68 58 C 75 60 74 70 66 70 L 34 70 C 26 70 25 60 32 58",
		cuts:  "O 20 27 3.5 O 80 27 3.5",
		badge: pt(50, 28),
	},
	"submarine": {
		body: "M 12 48 Q 26 34 50 34 L 80 34 C 106 34 106 68 80 68 L 50 68 Q 26 68 12 56 L 9 68 0 68 0 36 9 36 " +
			"M 42 36 L 45 17 70 17 73 36 R 53 2 8 17 R 53 2 16 7",
		badge: pt(60, 50),
	},
	"militia": {
		body: "M 50 0 C 68 0 66 20 60 24 L 82 32 Q 86 44 66 44 L 76 70 57 70 50 58 43 70 24 70 34 44 " +
			"Q 14 44 18 32 L 40 24 C 34 20 32 0 50 0",
		badge: pt(50, 39),
	},
}

// Figure is a unit sawn out of painted wood, with its side's emblem.
type Figure struct {
	Color  canvas.Color
	Unit   Unit
	Emblem string
}

// Draw implements Drawing.
func (f Figure) Draw(c canvas.Canvas, r geo.Rect) {
	const depth = 8 // of the wood, which shows above and to the right
	k := min(r.W/(100+depth/2), r.H/(70+depth))
	c = c.At(r.Center().Sub(pt(50+depth/4, 35-depth/2).Mul(k)), k)
	face, pixel := solid(f.cutout().body), 1/c.Scale()
	var whole []geo.Line
	for back := 0.0; back <= depth; back += 2 {
		for _, ring := range face {
			whole = append(whole, ring.Map(func(p geo.Point) geo.Point { return p.Add(pt(back/2, -back)) }))
		}
	}
	c.Shadow(black.Alpha(0.55), 7, 7, whole...)
	c.Paint(black.Alpha(0.85), Spread(c.Mask(whole...), max(1.1, 1.6/pixel)))
	top := f.Color.Mix(white, 0.42)
	if legibleOn(f.Color) != legibleOn(black) {
		top = f.Color.Light(0.72)
	}
	c.Fill(top, whole...)
	f.paint(c, face)
}

func (f Figure) cutout() cutout {
	if shape, known := cutouts[f.Unit]; known {
		return shape
	}
	return cutout{body: silhouettes[string(f.Unit)].body, badge: pt(50, 45)}
}

// paint fills some of the grid with the figure's face.
func (f Figure) paint(c canvas.Canvas, face []geo.Line) {
	shape, pixel := f.cutout(), 1/c.Scale()
	c.Fill(Block{Color: f.Color}.grain(pixel), face...)
	c.Stroke(black.Alpha(0.42), max(2.2, 0.8*pixel), geo.Path(shape.cuts)...)
	emblems[f.Emblem].Paint(c, geo.Around(shape.badge, 29, 29), legibleOn(f.Color))
}

// Outline returns the figure's face, as wide as r.
func (f Figure) Outline(r geo.Rect) (rings []geo.Line) {
	for _, ring := range solid(f.cutout().body) {
		rings = append(rings, ring.Map(func(p geo.Point) geo.Point { return pt(r.X, r.Y).Add(p.Mul(r.W / 100)) }))
	}
	return rings
}

// FigureFace is the plank that a figure is sawn from, for a picture that gives it its own thickness.
type FigureFace struct{ Of Figure }

// Draw implements Drawing.
func (f FigureFace) Draw(c canvas.Canvas, r geo.Rect) {
	f.Of.paint(c.At(pt(r.X, r.Y), r.W/100), []geo.Line{geo.R(0, 0, 100, 70).Inset(-4).Ring()})
}
