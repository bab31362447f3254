package table

import (
	"math"
	"slices"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	arrowLength = 46
	closeZoom   = 2 * playZoom
)

// beckoned returns the next click towards an action that a hint or a guide asks for.
func (t *Table) beckoned() pick.Spot {
	actions := t.note.Actions
	if t.hint.action.Verb != 0 {
		actions = []rules.Action{t.hint.action}
	}
	for _, from := range []*pick.Node{t.here(), t.choice.tree} {
		for _, a := range actions {
			if path := from.PathTo(a); path != nil {
				return path[0]
			}
		}
	}
	return pick.Spot{}
}

// buildBeckoning draws an arrow at the next click, or at the stack that hides it.
func (t *Table) buildBeckoning() {
	spot := t.beckoned()
	if spot.Kind == 0 || t.Busy() || t.dialog != nil {
		return
	}
	home := t.spotArea(spot)
	target, ok := t.b.FindFunc(func(c *kit.Target) bool {
		return c.Data == spot && (home == 0 || spot.Kind == pick.BlockSpot || c.Name == areaName(t.board, home))
	})
	if u := t.view.Block(spot.Block); !ok && u.ID != 0 {
		target, ok = t.b.Find(stackName(t.board, u))
	}
	if !ok {
		return
	}
	r := target.Visible()
	if target.Shape != nil {
		if r, ok = t.clearPatch(target); !ok {
			return
		}
	} else if spot.Kind == pick.ButtonSpot {
		t.b.Add(render.Halo{Rect: r, Glow: render.GlowHint})
	}
	// It comes from above, except in the top strip, and where it would cover a staged play's words.
	tip, way := render.Pt(r.Center().X, r.Y-3), render.Pt(0.45, -0.9)
	if r.Y < t.chart.camera.View.Y+arrowLength {
		tip, way = render.Pt(r.Center().X, r.Bottom()+3), render.Pt(-0.45, 0.9)
	} else if spot.Kind == pick.ButtonSpot && t.staged() && r.Right()+arrowLength < t.b.Bounds().W {
		tip, way = render.Pt(r.Right()+3, r.Center().Y), render.Pt(1, 0)
	}
	t.b.Add(render.Route{Points: []render.Point{tip.Add(way.Mul(arrowLength)), tip}, Glow: render.GlowHint, Width: 8})
}

// clearPatch finds a little of an area that nothing covers, as near to its name as it can.
func (t *Table) clearPatch(area kit.Target) (render.Rect, bool) {
	const step, rings, ways = 24, 16, 12
	for i := range rings * ways {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / ways)
		at := area.Spot.Add(render.Pt(cos, sin).Mul(float64(step * (i / ways))))
		covered := func(by render.Point) bool { top, _ := t.b.At(at.Add(by)); return top.Name != area.Name }
		if !slices.ContainsFunc([]render.Point{{}, {X: -9, Y: -9}, {X: 9, Y: -9}, {Y: 9}}, covered) {
			return render.Around(at, 8, 8), true
		}
	}
	return render.Rect{}, false
}

// unasked reports whether a button is for something that a guide would turn down.
func (t *Table) unasked(button kit.Button) bool {
	spot, ok := button.Data.(pick.Spot)
	return t.note.Only && (t.note.Hold || ok && !t.pointsAt(spot))
}

// turnBack drops the clicks that a guide has refused, and has the camera find the right one again.
func (t *Table) turnBack() {
	if t.note.Only {
		t.setPath(nil)
		t.pointed.beckoned = pick.Spot{}
	}
}

// spotArea returns where on the map a spot is, or 0.
func (t *Table) spotArea(s pick.Spot) board.AreaID {
	return max(s.Area, t.view.Block(s.Block).Area, t.board.Nation(s.Nation).Capital)
}

// framing is areas to bring into view, the most wanted first.
type framing struct {
	areas     []board.AreaID
	brief     bool    // the camera is to come back afterwards
	leastZoom float64 // it leaves out the last areas rather than go below this
	closeUp   bool    // blocks are to be looked at
}

// showSpots brings the spots that are on the map into view, beside the notes.
// If the player is to click, it stays near enough for blocks to stand apart.
func (t *Table) showSpots(spots []pick.Spot, scene ...board.AreaID) {
	next := t.beckoned()
	f := framing{leastZoom: playZoom * count(next.Kind != 0)}
	for _, s := range slices.Insert(slices.Clone(spots), 0, next) {
		if area := t.spotArea(s); area != 0 {
			f.areas = append(f.areas, area)
		}
	}
	f.areas = append(f.areas, scene...)
	f.closeUp = t.note.CloseUp
	t.chart.framing = f
}

// frame glides to where the areas are in the clear, unless they are already.
func (m *BoardView) frame(b *kit.Builder, f framing) {
	c := m.camera
	if m.goal.Zoom != 0 {
		c = m.goal.Resize(c.View)
	}
	room := c.View
	kit.CutLeft(&room, noteWidth)
	room = room.Inset(min(70, room.H/4))
	low := b.Atlas.Place(f.areas[0]).Blocks
	high, zoom, seen := low, max(playZoom, room.W/2200), c.Zoom >= f.leastZoom
	if f.closeUp {
		zoom, seen = closeZoom, false
	}
	for _, area := range f.areas {
		p := b.Atlas.Place(area).Blocks
		l, h := render.Pt(min(low.X, p.X), min(low.Y, p.Y)), render.Pt(max(high.X, p.X), max(high.Y, p.Y))
		fits := min(zoom, room.W/max(1, h.X-l.X), room.H/max(1, h.Y-l.Y))
		if fits >= f.leastZoom {
			low, high, zoom, seen = l, h, fits, seen && room.Contains(c.ToScreen(p))
		}
	}
	if !seen {
		m.glide(b, c.LookAt(low.Lerp(high, 0.5).Add(c.View.Center().Sub(room.Center()).Mul(1/zoom)), zoom))
	}
}
