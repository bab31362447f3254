package vista

import (
	"image"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
)

// lamp is the direction of the light.
var lamp = vec{-0.6, 0.16, 0.75}.unit()

// solid is a box with rounded edges, standing on the board.
type solid struct {
	at               geo.Point
	turn             float64
	size             vec // width, thickness and height
	radius           float64
	body             canvas.Color
	front, top, side art.Drawing
	cut              []geo.Line // if set, the shape on its front that it is sawn to
}

// frontFace is the front's place among a solid's faces.
const frontFace = 3

// face is one side of a solid, by its top left corner and its edges.
type face struct {
	corner, across, down vec
	drawing              art.Drawing
}

func (s *solid) faces() []face {
	right, back := heading(s.turn)
	w, d, down := right.mul(s.size.x), back.mul(s.size.y), vec{z: -s.size.z}
	far := vec{s.at.X, s.at.Y, s.size.z}.sub(w.add(d).mul(0.5))
	return []face{
		{far.add(w), w.mul(-1), down, nil},
		{far, d, down, s.side},
		{far.add(w).add(d), d.mul(-1), down, s.side},
		{far.add(d), w, down, s.front},
		{far, w, d, s.top},
	}
}

func (f face) extent() geo.Rect {
	return geo.R(0, 0, f.across.dot(f.across.unit()), f.down.dot(f.down.unit()))
}

// outline carries a line on the face into the picture, clockwise.
func (f face) outline(l geo.Line, project func(vec) geo.Point) geo.Line {
	across, down := f.across.unit(), f.down.unit()
	return l.Map(func(p geo.Point) geo.Point { return project(f.corner.add(across.mul(p.X)).add(down.mul(p.Y))) }).Clockwise()
}

// shadow darkens the board beside and beneath the solid.
func (s *solid) shadow(c canvas.Canvas, l *lens, unit float64) {
	for _, pass := range [...]struct{ reach, blur, dark float64 }{{1.1, 7, 0.42}, {0.1, 4, 0.6}} {
		cast := func(p vec) geo.Point {
			p = p.sub(lamp.mul(pass.reach * p.z / lamp.z))
			return l.project(vec{p.x, p.y, 0})
		}
		rings := s.sawn(cast)
		if s.cut == nil {
			for _, f := range s.faces() {
				rings = append(rings, f.outline(f.extent().Ring(), cast))
			}
		}
		c.Shadow(canvas.Hex(0x140a04).Alpha(pass.dark), pass.blur*unit, 0, rings...)
	}
}

func (s *solid) draw(c canvas.Canvas, l *lens, unit float64) {
	if s.cut != nil {
		s.drawFigure(c, l, unit)
		return
	}
	var shown []face
	var body []geo.Line
	for _, f := range s.faces() {
		if f.across.cross(f.down).dot(l.eye.sub(f.corner)) > 0 {
			shown, body = append(shown, f), append(body, f.outline(f.extent().Ring(), l.project))
		}
	}
	// Blurring and sharpening the outline wears its corners round.
	worn := c.Mask(body...).Blurred(s.radius * unit).Shape(func(v float64) float64 { return (v-0.5)*s.radius*unit*1.2 + 0.5 })
	c = c.Through(worn)
	c.Paint(s.body.Light(0.7), worn)
	for _, f := range shown {
		s.drawFace(c, l, f, unit)
	}
	top := shown[len(shown)-1]
	edge := c.StrokeMask(0.9*unit, top.outline(top.extent().Inset(0.4).Rounded(s.radius), l.project))
	c.Paint(canvas.White.Alpha(0.4), edge.Blurred(unit))
}

func (s *solid) drawFace(c canvas.Canvas, l *lens, f face, unit float64) {
	r, k := f.extent(), 1.7*unit
	across, down := f.across.unit(), f.down.unit()
	normal := across.cross(down)
	light, sheen := 0.86+0.2*normal.dot(lamp), 0.16*normal.z*min(1, s.size.z/20)
	skin := s.skin(f.drawing, r, k)
	c.Fill(canvas.Shader(func(p geo.Point) canvas.Color {
		q := l.meet(p, f.corner, normal).sub(f.corner)
		// An upright face darkens towards the board.
		return sample(skin, q.dot(across)*k, q.dot(down)*k).Light(light*(1+0.1*q.z/(s.size.z+20))).Mix(canvas.White, sheen)
	}), f.outline(r.Rounded(s.radius/2), l.project))
}

func (s *solid) skin(d art.Drawing, r geo.Rect, k float64) *image.RGBA {
	c := canvas.New(int(r.W*k)+2, int(r.H*k)+2).At(geo.Point{}, k)
	c.Fill(s.body, r.Inset(-2).Ring())
	if d != nil {
		d.Draw(c, r)
	}
	return c.Image
}
