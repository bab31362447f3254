// Package mapview is a map that the player can drag and zoom, for a game whose atlas comes from
// [render.LoadShapes]. The game draws the map and its pieces; this keeps the camera and answers the pointer.
package mapview

import (
	"math"

	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules/board"
)

const (
	zoomPerNotch = 1.2
	panStep      = 80
	// margin is how far inside the view an area's pieces must be to count as showing.
	margin = 24
)

// Keys lists the keys that every such map has.
var Keys = []seat.Shortcut{
	{Keys: "W, A, S, D, drag", Does: "Move the map"},
	{Keys: "+, -, wheel", Does: "Zoom"},
}

// View is the camera on a map. Its zero value is ready for use.
type View struct {
	Atlas  *render.Atlas
	Camera render.Camera
	// Moved says that the player has taken the camera. Clear it to give the camera back.
	Moved bool
}

// Place gives the map its room, and is called first in each build. Until the player
// moves the camera, home says where it stands, given one that shows the whole board.
func (v *View) Place(b *kit.Builder, atlas *render.Atlas, r render.Rect, home func(render.Camera) render.Camera) {
	v.Atlas, b.Atlas = atlas, atlas
	if !v.Moved || v.Camera.Zoom == 0 {
		v.Camera = home(atlas.Fit(r))
	} else if v.Camera.View != r {
		v.Camera.View = r
		v.Camera = v.Camera.ZoomAt(r.Center(), 1)
	}
}

// Steer moves the camera for the player.
func (v *View) Steer(c render.Camera) { v.Camera, v.Moved = c, true }

func (v *View) zoom(at render.Point, notches float64) {
	v.Steer(v.Camera.ZoomAt(at, math.Pow(zoomPerNotch, max(-3, min(notches, 3)))))
}

// At returns the middle of an area's pieces on the screen.
func (v *View) At(a board.AreaID) render.Point { return v.Camera.ToScreen(v.Atlas.Place(a).Blocks) }

// Shows reports whether an area's pieces are well in view.
func (v *View) Shows(a board.AreaID) bool { return v.Camera.View.Inset(margin).Contains(v.At(a)) }

// Reveal centres an area, unless it shows already.
func (v *View) Reveal(a board.AreaID) {
	if !v.Shows(a) {
		v.Steer(v.Camera.LookAt(v.Atlas.Place(a).Blocks, v.Camera.Zoom))
	}
}

// BuildSurface makes the map answer drags, the wheel and its keys. It goes beneath the areas' targets.
func (v *View) BuildSurface(b *kit.Builder) {
	b.Target(kit.Target{
		Name: "map", Rect: v.Camera.View, Solid: true,
		OnDrag:  func(d kit.Drag) { v.Steer(v.Camera.Pan(d.By)) },
		OnWheel: func(notches render.Point) { v.zoom(b.Pointer(), notches.Y) },
	})
	pans := map[kit.Key]render.Point{"W": {Y: panStep}, "S": {Y: -panStep}, "A": {X: panStep}, "D": {X: -panStep}}
	for key, by := range pans {
		b.RepeatKey(key, func() { v.Steer(v.Camera.Pan(by)) })
	}
	b.RepeatKey("+", v.zoomBy(1))
	b.RepeatKey("=", v.zoomBy(1))
	b.RepeatKey("-", v.zoomBy(-1))
}

func (v *View) zoomBy(notches float64) func() {
	return func() { v.zoom(v.Camera.View.Center(), notches) }
}

// ZoomButtons returns the buttons that zoom out and in.
func (v *View) ZoomButtons() []kit.Button {
	return []kit.Button{
		{Name: "zoom-out", Icon: render.SymbolMinus, Tip: "Zoom out (−)", OnClick: v.zoomBy(-2)},
		{Name: "zoom-in", Icon: render.SymbolPlus, Tip: "Zoom in (+)", OnClick: v.zoomBy(2)},
	}
}

// Area returns a target that has an area's shape, for the caller to complete and add.
func (v *View) Area(a board.AreaID, name, label string) kit.Target {
	place, camera, atlas := v.Atlas.Place(a), v.Camera, v.Atlas
	corner := camera.ToScreen(render.Pt(place.Bounds.X, place.Bounds.Y))
	return kit.Target{
		Name: name, Label: label, DragThrough: true,
		Rect:  render.R(corner.X, corner.Y, place.Bounds.W*camera.Zoom, place.Bounds.H*camera.Zoom),
		Shape: func(p render.Point) bool { return atlas.AreaAt(camera.ToBoard(p)) == a },
		Spot:  camera.ToScreen(place.Label),
	}
}

// Path is a way across the screen. It has a new leg wherever it leaves the map by a link.
type Path [][]render.Point

// Path returns the way through some areas.
func (v *View) Path(areas ...board.AreaID) Path {
	legs := Path{{v.At(areas[0])}}
	for i, a := range areas[1:] {
		if out, in := v.Atlas.Crossing(areas[i], a); out.Dist(in) > v.Atlas.Size().X/2 {
			legs[len(legs)-1] = append(legs[len(legs)-1], v.Camera.ToScreen(out))
			legs = append(legs, []render.Point{v.Camera.ToScreen(in)})
		}
		legs[len(legs)-1] = append(legs[len(legs)-1], v.At(a))
	}
	return legs
}

// Draw adds an arrow for each leg.
func (p Path) Draw(b *kit.Builder, look render.Route) {
	for _, look.Points = range p {
		b.Add(look)
	}
}

// Along returns the point that is a part of the way along.
func (p Path) Along(part float64) render.Point {
	length := 0.0
	for _, leg := range p {
		for i := range leg[1:] {
			length += leg[i].Dist(leg[i+1])
		}
	}
	left, at := part*length, p[0][0]
	for _, leg := range p {
		for i := range leg[1:] {
			step := leg[i].Dist(leg[i+1])
			if left < step {
				return leg[i].Lerp(leg[i+1], left/step)
			}
			left, at = left-step, leg[i+1]
		}
	}
	return at
}
