// Package poster draws small pictures in the manner of a 1930s travel poster:
// silhouettes against a flat sky. Cards and headlines show them.
package poster

import (
	"math"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
)

// Light is a poster's colours.
type Light struct {
	Sky, Horizon canvas.Color
	Far, Near    canvas.Color // the distance, and the silhouettes
	Beam         canvas.Color
}

func light(sky, horizon, far, near, beam uint32) Light {
	return Light{canvas.Hex(sky), canvas.Hex(horizon), canvas.Hex(far), canvas.Hex(near), canvas.Hex(beam)}
}

// The lights.
var (
	Dawn  = light(0x7fa9b5, 0xf6e2b0, 0x5f8590, 0x1d3140, 0xfffbe8)
	Noon  = light(0xd9a84e, 0xf8ebc0, 0xa9793a, 0x33261a, 0xfffbe8)
	Fire  = light(0x6e1712, 0xf0a245, 0x8c2c18, 0x1c0f0c, 0xffdf8e)
	Night = light(0x223a5c, 0x9dbbd0, 0x3b5877, 0x0f1826, 0xf4f0d8)
	Ash   = light(0x5c5a5c, 0xd8cdb6, 0x77706a, 0x211e1d, 0xfaf3df)
	Green = light(0x2c665c, 0xd3e8c4, 0x4f8674, 0x10292a, 0xf8fbe2)
)

// Sky is what fills the sky.
type Sky uint8

// The skies.
const (
	Rays Sky = iota
	Searchlights
	Signals // rings that spread from the subject
	Trails
	Smoke
)

// Ground is what the subject stands on.
type Ground uint8

// The grounds.
const (
	Hills Ground = iota
	Sea
	City
	Works
)

// Poster is one picture, as a drawing. It fills a rectangle of any shape.
type Poster struct {
	Light   Light
	Sky     Sky
	Ground  Ground
	Subject art.Picture
	Aloft   bool        // the subject is in the air
	Pale    bool        // the subject is drawn in the beam's colour
	Column  bool        // more of the subject follow it, where there is room
	Planes  art.Picture // a flight in the distance; may be nil
}

// A poster is laid out 100 high, with x = 0 in its middle.
const (
	height  = 100
	horizon = 76
)

// sheet is a poster being drawn.
type sheet struct {
	Poster
	c    canvas.Canvas
	half float64 // of its width
}

// Draw implements art.Drawing.
func (p Poster) Draw(c canvas.Canvas, r geo.Rect) {
	if r.W < 1 || r.H < 1 {
		return
	}
	k := r.H / height
	s := sheet{Poster: p, c: c.Within(r.Ring()).At(geo.Pt(r.Center().X, r.Y), k), half: r.W / k / 2}
	all := geo.R(-s.half, 0, 2*s.half, height)
	s.c.Fill(canvas.Down(geo.R(0, 0, 1, horizon), p.Light.Sky, p.Light.Horizon), all.Ring())
	[...]func(){Rays: s.rays, Searchlights: s.searchlights, Signals: s.signals, Trails: s.trails, Smoke: s.smoke}[p.Sky]()
	s.flight()
	[...]func(){Hills: s.hills, Sea: s.sea, City: s.city, Works: s.works}[p.Ground]()
	s.subject()
}

func wedge(from geo.Point, angle, spread float64) geo.Line {
	const reach = 600
	return geo.Line{from, from.Add(geo.Polar(reach, angle-spread)), from.Add(geo.Polar(reach, angle+spread))}
}

func (s *sheet) rays() {
	sun := geo.Pt(0, horizon-14)
	var rays []geo.Line
	for i := range 26 {
		rays = append(rays, wedge(sun, float64(i)*math.Pi/13, 0.055))
	}
	s.c.Fill(s.Light.Beam.Alpha(0.17), rays...)
	s.c.Fill(s.Light.Beam.Alpha(0.25), geo.Circle(sun, 52))
	s.c.Fill(s.Light.Beam.Alpha(0.55), geo.Circle(sun, 42))
}

func (s *sheet) searchlights() {
	for i, x := range []float64{-150, -95, -40, 35, 100, 160} {
		lean := 0.5 * float64(1-i%2*2)
		s.c.Fill(s.Light.Beam.Alpha(0.3), wedge(geo.Pt(x, horizon+12), -math.Pi/2+lean, 0.075))
	}
}

func (s *sheet) signals() {
	from := geo.Pt(0, 48)
	s.c.Fill(s.Light.Beam.Alpha(0.4), geo.Circle(from, 40))
	for radius := 52.0; radius < s.half+60; radius += 20 {
		s.c.Stroke(s.Light.Beam.Alpha(min(0.55, 30/radius)), 2.5, geo.Circle(from, radius).Closed())
	}
}

func (s *sheet) trails() {
	for i := -6; i <= 6; i++ {
		head := geo.Pt(float64(i)*34+20, 20+14*canvas.Hash(i, 3))
		s.c.Fill(s.Light.Beam.Alpha(0.5), geo.Line{head, head.Add(geo.Pt(-110, 62)), head.Add(geo.Pt(-104, 68))})
	}
}

func (s *sheet) smoke() {
	for n, x := range []float64{-135, -70, 55, 125} {
		var puffs []geo.Line
		for i := range 12 {
			rise := float64(i)
			at := geo.Pt(x+rise*rise*0.35+3*canvas.Hash(i, n), horizon-rise*7)
			puffs = append(puffs, geo.Circle(at, 4+rise*1.3))
		}
		s.c.Fill(s.Light.Near.Alpha(0.3), puffs...)
	}
}

// flight draws aircraft, which are seen from above, heading right.
func (s *sheet) flight() {
	if s.Planes == nil {
		return
	}
	for _, at := range []geo.Point{{X: -92, Y: 18}, {X: -64, Y: 30}, {X: -116, Y: 36}, {X: 74, Y: 17}, {X: 104, Y: 31}} {
		s.Planes.Paint(s.c.At(at, 1).Turned(1.2), geo.Around(geo.Point{}, 25, 25), s.Light.Near.Alpha(0.8))
	}
}

// land fills everything below a line.
func (s *sheet) land(ink canvas.Color, top func(x float64) float64) {
	ring := geo.Line{geo.Pt(s.half+2, height), geo.Pt(-s.half-2, height)}
	for x := -s.half - 2; x < s.half+4; x += 2 {
		ring = append(ring, geo.Pt(x, top(x)))
	}
	s.c.Fill(ink, ring)
}

func (s *sheet) foreground() {
	s.land(s.Light.Near, func(x float64) float64 { return 90 + 1.5*canvas.Noise(x/14, 9) })
}

func (s *sheet) hills() {
	s.land(s.Light.Far.Alpha(0.55), func(x float64) float64 { return horizon - 6 + 11*canvas.Cloud(x/45+40, 1) })
	s.land(s.Light.Far, func(x float64) float64 { return horizon + 5 + 5*canvas.Noise(x/50+40, 5) })
	s.foreground()
}

func (s *sheet) sea() {
	for i, depth := range []float64{0, 0.3, 0.6, 0.9} {
		n := float64(i)
		s.land(s.Light.Far.Mix(s.Light.Near, depth), func(x float64) float64 {
			return horizon - 4 + 7*n + 0.9*n*math.Abs(math.Sin(x/(4+2*n)+n))
		})
	}
}

func (s *sheet) city() {
	for i := -int(s.half/13) - 1; float64(i)*13 < s.half; i++ {
		x, top := float64(i)*13, horizon-6+9*canvas.Hash(i, 7)
		s.c.Fill(s.Light.Far, geo.R(x, top, 13.3, height).Ring())
		switch (i + 700) % 7 {
		case 2:
			s.c.Fill(s.Light.Far, geo.XY(x+2, top+1, x+6.5, top-26, x+11, top+1))
		case 5:
			s.c.Fill(s.Light.Far, geo.Circle(geo.Pt(x+6.5, top-1), 8))
			s.c.Fill(s.Light.Far, geo.R(x+5.8, top-15, 1.4, 8).Ring())
		case 0, 3:
			s.c.Fill(s.Light.Far, geo.XY(x, top+0.5, x+6.5, top-6, x+13.3, top+0.5))
		}
		for _, window := range []geo.Point{{X: 3, Y: 5}, {X: 8, Y: 5}, {X: 3, Y: 12}, {X: 8, Y: 12}} {
			if canvas.Hash(i*13+int(window.X), int(window.Y)) > 0.1 {
				s.c.Fill(s.Light.Beam.Alpha(0.6), geo.R(x+window.X, top+window.Y, 2, 3.4).Ring())
			}
		}
	}
	s.foreground()
}

func (s *sheet) works() {
	for i := -int(s.half/44) - 1; float64(i)*44 < s.half; i++ {
		side := 46 + 8*canvas.Hash(i, 2)
		art.Factory.Paint(s.c, geo.R(float64(i)*44, 95-side, side, side), s.Light.Far)
	}
	s.foreground()
}

func (s *sheet) subject() {
	if s.Subject == nil {
		return
	}
	ink := s.Light.Near
	if s.Pale {
		ink = s.Light.Beam
	}
	width := min(104, 1.8*s.half)
	place := func(x, scale float64) geo.Rect {
		if s.Aloft {
			return geo.Around(geo.Pt(x, 46), width*scale, 70*scale)
		}
		h := 0.7 * width * scale
		return geo.R(x-width*scale/2, 96-8*(1-scale)-h, width*scale, h)
	}
	if s.Column && s.half > 110 {
		for _, x := range []float64{-98, 98} {
			s.Subject.Paint(s.c, place(x, 0.6), ink)
		}
	}
	if s.Pale {
		s.Subject.Paint(s.c.At(geo.Pt(1.5, 1.5), 1), place(0, 1), s.Light.Near.Alpha(0.7))
	}
	s.Subject.Paint(s.c, place(0, 1), ink)
}
