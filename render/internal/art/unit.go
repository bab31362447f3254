package art

import (
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
)

// silhouette is a unit seen from the side, on a grid 100 wide and 70 high.
type silhouette struct {
	body   string
	gaps   string  // cut out at every size
	detail string  // fine light lines, for large sizes
	spars  string  // dark lines: guns, masts, water
	water  float64 // how far down the sea begins on a block's label; 0 for none
}

const swell = "M 6 64 Q 12 60 17 64 Q 22 68 28 64 Q 34 60 39 64 Q 44 68 50 64 Q 56 60 61 64 Q 66 68 72 64 Q 78 60 83 64 Q 88 68 94 64"

var silhouettes = map[string]silhouette{
	"infantry": {
		body: "M 40 13 C 39 -2 59 -2 59 11 L 62 13.5 56.5 14 Q 57 20 52 20.5 L 45 19 44 14.5 38 15 " +
			"M 43 18 Q 52 19 55 24 L 53 42 37 41 Q 37 26 43 18 " +
			"M 31 23 Q 33 19 41 20 L 38 36 29 34 " +
			"M 44 37 L 53 37 65 48 Q 67 50 66 53 L 64 65 71 68 71 70 57 70 57.5 53 43 46 " +
			"M 37 38 L 48 42 40 56 Q 39 58 36 59 L 25 64 28 70 24 70 17 61 33 51 " +
			"M 50 22 L 57 29 68 25 70 30 56 36 46 29 " +
			"M 40 36 L 52 31.5 76 20.5 77.5 24 55 36 43 42",
		spars:  "M 74 23 L 92 14.5",
		detail: "M 43 14.6 L 57 13.6 M 41 21 L 38.4 34 M 46 25 Q 46 33 53 32",
	},
	"marine": {
		body: "M 30 13 C 29 -2 49 -2 49 11 L 52 13.5 46.5 14 Q 47 20 42 20.5 L 35 19 34 14.5 28 15 " +
			"M 33 18 Q 42 19 45 24 L 44 44 27 44 Q 27 26 33 18 R 20 22 10 15 " +
			"M 35 40 L 44 39 54 50 54 58 46 58 45 52 34 48 M 27 41 L 37 44 31 58 22 58 " +
			"M 40 22 L 52 24 58 12 63 14 56 31 38 29 M 46 16 L 80 4 81 8 48 22",
		spars: "M 80 22 L 80 50 M 72 31 L 88 31 M 68 43 Q 80 58 92 43 " + swell,
	},
	"snlf": {
		body: "M 30 13 C 29 -2 49 -2 49 11 L 52 13.5 46.5 14 Q 47 20 42 20.5 L 35 19 34 14.5 28 15 " +
			"M 33 18 Q 42 19 45 24 L 44 44 27 44 Q 27 26 33 18 " +
			"M 35 40 L 44 39 54 50 54 58 46 58 45 52 34 48 M 27 41 L 37 44 31 58 22 58 " +
			"M 40 22 L 62 26 62 32 38 29 M 64 3 L 94 3 94 25 64 25",
		gaps: "O 79 14 6", spars: "M 63 3 L 63 56 " + swell,
	},
	"militia": {
		body: "M 28 14 L 48 1 68 14 M 41 13 L 55 13 Q 55 22 48 22 Q 41 22 41 13 " +
			"M 40 22 L 56 22 61 48 35 48 R 38 47 8 23 R 50 47 8 23 M 54 23 L 72 34 70 39 54 32",
		spars: "M 72 8 L 72 69",
	},
	"tank": {
		body: "M 13 43 L 82 43 C 96 43 94 52 88 57 Q 83 63 76 63 L 20 63 Q 13 63 8 57 C 2 51 2 43 13 43 " +
			"M 4 41 L 9 31 72 31 92 41 M 27 29.5 L 29 19 Q 30 15 36 15 L 55 15 Q 62 16 66 22 L 66 29.5 R 36 10 13 6 R 62 19.5 10 7 R 70 21 26 3.8 R 93 19.8 6 6.2",
		gaps:   "O 22 54.5 5 O 35 54.5 5 O 48 54.5 5 O 61 54.5 5 O 74 54.5 5 O 11.5 50 3 O 85 50 3",
		detail: "M 14 35.5 L 30 35.5 M 34 20 L 52 20",
		spars:  "M 22 54.5 L 22.1 54.5 M 35 54.5 L 35.1 54.5 M 48 54.5 L 48.1 54.5 M 61 54.5 L 61.1 54.5 M 74 54.5 L 74.1 54.5",
	},
	"fortress": {
		body: "M 6 66 L 12 20 10 20 10 6 18 6 18 12 22 12 22 6 30 6 30 20 29 20 29.5 30 35 30 35 23 42 23 42 30 46.5 30 46.5 23 53.5 23 53.5 30 58 30 58 23 65 23 65 30 " +
			"70.5 30 71 20 70 20 70 6 78 6 78 12 82 12 82 6 90 6 90 20 88 20 94 66 59 66 59 52 C 59 39 41 39 41 52 L 41 66",
		gaps:   "R 18 27 4 12 R 78 27 4 12",
		detail: "M 12 20.5 L 29 20.5 M 71 20.5 L 88 20.5 M 30 33 L 32 65 M 70 33 L 68 65",
	},
	"air-force": {
		body: "M 50 1 Q 55 4 55.5 16 L 55 38 52 60 50 70 48 60 45 38 44.5 16 Q 45 4 50 1 " +
			"M 50 17 L 88 20 C 99 21 99 29 89 31.5 Q 70 36.5 50 37 Q 30 36.5 11 31.5 C 1 29 1 21 12 20 " +
			"M 50 56 L 64 60 C 69 62 68 67 63 67 L 37 67 C 32 67 31 62 36 60",
		detail: "O 79 26.5 3.2 O 21 26.5 3.2 M 48 24 Q 50 20 52 24 L 51.5 33 48.5 33 Z",
		spars:  "M 38 5.5 L 62 5.5",
	},
	"fleet": {
		body: "M 1 45 L 60 44 99 40 Q 94 48 92 57 L 7 57 Q 2 53 1 45 R 27 34 42 11 M 50 35 L 51 17 54 17 54 11 60 11 60 17 63 17 63 24 66 26 66 35 " +
			"M 36 35 L 35 20 44 18.5 45 35 M 70 44 L 71 36.5 80 36.5 82 44 M 14 45 L 16 38 25 38 26 45",
		spars:  "M 57 12 L 57 2 M 52 6.5 L 62 6.5 M 79 38.5 L 92 34 M 17 40 L 5 36 M 66 30 L 78 26 M 30 34 L 30 22 " + swell,
		detail: "M 10 49.5 L 88 48 M 54 21 L 61 21 M 36 24 L 44 23",
		water:  54,
	},
	// Ships must differ at a glance: a fleet is a peak, a carrier a table under a plane, and a submarine lies deep.
	"carrier": {
		body: "M 0 40 L 100 40 98 46 2 46 M 9 45 L 93 45 Q 87 51 86 59 L 13 59 Q 9 53 9 45 M 72 41 L 73 28 85 28 86 41 " +
			"M 8 20 L 4 8 11 8 17 16 50 9 Q 62 9 60 16 Q 46 24 10 24 M 30 16 L 44 14 33 32 26 32 M 33 14 L 28 2 34 2 45 12",
		gaps:   "R 18 48 12 3.4 R 36 48 12 3.4 R 54 48 12 3.4 R 72 48 10 3.4",
		spars:  "M 79 28 L 79 17 M 75 21 L 83 21 " + swell,
		detail: "M 76 33 L 82 33",
		water:  54,
	},
	"submarine": {
		body: "M 10 49 Q 26 39 50 39 L 84 39 C 103 39 103 59 84 59 L 50 59 Q 26 59 10 51 L 6 60 1 60 3 50 1 40 6 40 " +
			"M 48 40 L 50 25 66 25 68 40",
		spars:  "M 58 25 L 58 4 66 4",
		detail: "M 40 47 L 45 47 M 51 47 L 56 47 M 62 47 L 67 47 M 73 47 L 78 47",
		water:  14,
	},
	"bomber": {
		body: "M 50 2 Q 54 4 54 18 L 53.5 44 51.5 68 48.5 68 46.5 44 46 18 Q 46 4 50 2 M 50 20 L 97 27 Q 102 30 97 33 L 50 37 3 33 Q -2 30 3 27 " +
			"M 50 56 L 67 61 67 66 33 66 33 61 R 19 17 5 13 R 33 14 5 14 R 62 14 5 14 R 76 17 5 13",
		spars: "M 17 16 L 26 16 M 31 13 L 40 13 M 60 13 L 69 13 M 74 16 L 83 16",
	},
	"jet": {
		body: "M 50 0 Q 55 10 55 26 L 54 46 51.5 69 48.5 69 46 46 45 26 Q 45 10 50 0 M 50 20 L 91 42 91 49 50 39 9 49 9 42 " +
			"M 50 56 L 66 66 66 70 50 66 34 70 34 66 R 27 24 7 24 R 66 24 7 24",
	},
	"lorry": {
		body: "M 3 18 Q 3 11 10 11 L 56 11 56 40 3 40 R 3 42 94 9 M 59 19 L 74 19 79 32 94 34 96 43 59 43 O 22 56 10 O 80 56 10",
		gaps: "M 63 23 L 72 23 75 32 63 32 O 22 57 3.5 O 80 57 3.5", detail: "M 16 13 L 16 39 M 30 13 L 30 39 M 44 13 L 44 39",
	},
	"rockets": {
		body: "R 8 45 88 8 M 62 28 L 76 28 80 37 94 39 96 46 62 46 O 24 58 9 O 80 58 9 M 30 46 L 40 26 44 26 44 46 " +
			"M 3 39 L 66 12 68 16 5 43 M 2 32 L 55 9 57 13 4 36 M 68 8 L 84 1 94 0 87 6 70 12",
		gaps: "M 66 31 L 74 31 76 37 66 37 O 24 59 3 O 80 59 3",
	},
	"landing-ship": {
		body:  "M 2 36 L 72 36 78 28 82 28 78 55 8 55 M 80 50 L 99 56 99 60 78 55 R 8 24 18 13 R 13 16 7 9 R 38 28 26 6 R 45 22 12 7",
		spars: "M 56 25 L 68 25 M 81 30 L 96 55 " + swell,
	},
	"amphibian": {
		body:  "M 4 34 L 84 34 98 26 Q 96 50 80 58 L 16 58 Q 6 52 4 34 R 58 25 20 10 R 26 27 9 8 O 44 29 4 O 16 30 4",
		gaps:  "O 22 50 4 O 36 50 4 O 50 50 4 O 64 50 4 O 78 49 4",
		spars: "M 64 25 L 64 19 82 15 " + swell,
	},
	"convoy": {
		body:   "M 2 38 L 16 38 18 43 78 43 81 36 98 34 Q 93 46 92 57 L 10 57 Q 3 50 2 38 R 36 31 26 13 R 50 25 11 7 M 39 32 L 38 15 47 15 48 32 R 20 37 12 7 R 66 37 10 7",
		spars:  "M 25 38 L 25 14 M 25 33 L 12 23 M 73 38 L 73 12 M 73 32 L 87 21 " + swell,
		detail: "M 39 20 L 47 20 M 39 36 L 59 36 M 12 49 L 88 49",
		water:  54,
	},
}

// Unit is a unit type's silhouette, by its id in the board's data.
type Unit string

// Known reports whether there is a silhouette for the type.
func (u Unit) Known() bool { return silhouettes[string(u)].body != "" }

// Draw implements Drawing, in white.
func (u Unit) Draw(c canvas.Canvas, r geo.Rect) { u.Paint(c, r, white) }

// Paint draws the silhouette as large as fits r.
func (u Unit) Paint(c canvas.Canvas, r geo.Rect, ink canvas.Color) {
	k := min(r.W/100, r.H/70)
	c = c.At(r.Center().Sub(pt(50*k, 35*k)), k)
	s, pixel := silhouettes[string(u)], 1/c.Scale()
	Write(c, ink, holed(s.body, s.gaps))
	c.Stroke(ink, max(2.4, 0.8*pixel), geo.Path(s.spars)...)
	if pixel < 3.2 {
		c.Stroke(theme.Cream.Alpha(0.8), max(1.1, 0.6*pixel), geo.Path(s.detail)...)
	}
}
