package vista

import (
	"image"
	"math"

	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
)

// vec is a point in board units, with z the height above the board.
type vec struct{ x, y, z float64 }

func (a vec) add(b vec) vec     { return vec{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a vec) sub(b vec) vec     { return a.add(b.mul(-1)) }
func (a vec) mul(k float64) vec { return vec{a.x * k, a.y * k, a.z * k} }
func (a vec) dot(b vec) float64 { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a vec) unit() vec         { return a.mul(1 / math.Sqrt(a.dot(a))) }
func (a vec) cross(b vec) vec {
	return vec{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x}
}

// heading returns the level directions to the right of and towards someone who
// has turned by an angle from facing north.
func heading(angle float64) (right, back vec) {
	sin, cos := math.Sincos(angle)
	return vec{cos, sin, 0}, vec{-sin, cos, 0}
}

// lens projects the table on to a picture.
type lens struct {
	eye, right, down, ahead vec
	centre                  geo.Point
	focal                   float64
}

func newLens(target vec, distance, turn, tilt float64, centre geo.Point, zoom float64) lens {
	right, back := heading(turn)
	sin, cos := math.Sincos(tilt)
	ahead := back.mul(-cos).add(vec{z: -sin})
	return lens{target.sub(ahead.mul(distance)), right, back.mul(sin).add(vec{z: -cos}), ahead, centre, zoom * distance}
}

func (l *lens) project(p vec) geo.Point {
	p = p.sub(l.eye)
	return l.centre.Add(geo.Pt(p.dot(l.right), p.dot(l.down)).Mul(l.focal / p.dot(l.ahead)))
}

// meet is where the ray through a point of the picture meets a plane.
func (l *lens) meet(p geo.Point, on, normal vec) vec {
	ray := l.ahead.mul(l.focal).add(l.right.mul(p.X - l.centre.X)).add(l.down.mul(p.Y - l.centre.Y))
	return l.eye.add(ray.mul(on.sub(l.eye).dot(normal) / ray.dot(normal)))
}

// sample reads an image between its pixels, keeping within its edges.
func sample(img *image.RGBA, x, y float64) canvas.Color {
	i, j := max(0, min(int(x-0.5), img.Rect.Dx()-2)), max(0, min(int(y-0.5), img.Rect.Dy()-2))
	u, v := float32(canvas.Clamp(x-0.5-float64(i))), float32(canvas.Clamp(y-0.5-float64(j)))
	top, bottom := img.Pix[img.PixOffset(i, j):][:8], img.Pix[img.PixOffset(i, j+1):][:8]
	mix := func(k int) float32 {
		return ((float32(top[k])*(1-u)+float32(top[k+4])*u)*(1-v) + (float32(bottom[k])*(1-u)+float32(bottom[k+4])*u)*v) / 255
	}
	return canvas.Color{R: mix(0), G: mix(1), B: mix(2), A: 1}
}
