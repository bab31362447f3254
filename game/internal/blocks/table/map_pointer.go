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

// nextAsked returns the next click towards an action that a hint or a guide asks for.
func (mp *mapPart) nextAsked() pick.Spot {
	actions := mp.note.Actions
	if mp.hint.action.Verb != 0 {
		actions = []rules.Action{mp.hint.action}
	}
	for _, from := range []*pick.Node{mp.choice.here(), mp.choice.tree} {
		for _, a := range actions {
			if path := from.PathTo(a); path != nil {
				return path[0]
			}
		}
	}
	return pick.Spot{}
}

// buildPointer draws an arrow at the next click.
func (mp *mapPart) buildPointer() {
	spot := mp.nextAsked()
	if spot.Kind == 0 || mp.Busy() || mp.seat.Asking() {
		return
	}
	home := mp.spotArea(spot)
	target, ok := mp.b.FindFunc(func(c *kit.Target) bool {
		return c.Data == spot && (home == 0 || spot.Kind == pick.BlockSpot || c.Name == areaName(mp.board, home))
	})
	if !ok {
		return
	}
	r := target.Visible()
	if target.Shape != nil {
		if r, ok = mp.clearPatch(target); !ok {
			return
		}
	} else if spot.Kind == pick.ButtonSpot {
		mp.b.Add(render.Halo{Rect: r, Glow: render.GlowHint})
	}
	// It comes from above, except in the top strip, and where it would cover a staged play's words.
	tip, way := render.Pt(r.Center().X, r.Y-3), render.Pt(0.45, -0.9)
	if r.Y < mp.boardView.camera.View.Y+arrowLength {
		tip, way = render.Pt(r.Center().X, r.Bottom()+3), render.Pt(-0.45, 0.9)
	} else if spot.Kind == pick.ButtonSpot && mp.choice.staged() && r.Right()+arrowLength < mp.b.Bounds().W {
		tip, way = render.Pt(r.Right()+3, r.Center().Y), render.Pt(1, 0)
	}
	mp.b.Add(render.Route{Points: []render.Point{tip.Add(way.Mul(arrowLength)), tip}, Glow: render.GlowHint, Width: 8})
}

// clearPatch finds a little of an area that nothing covers, as near to its name as it can.
func (mp *mapPart) clearPatch(area kit.Target) (render.Rect, bool) {
	const step, rings, ways = 24, 16, 12
	for i := range rings * ways {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / ways)
		at := area.Spot.Add(render.Pt(cos, sin).Mul(float64(step * (i / ways))))
		covered := func(by render.Point) bool { top, _ := mp.b.At(at.Add(by)); return top.Name != area.Name }
		if !slices.ContainsFunc([]render.Point{{}, {X: -9, Y: -9}, {X: 9, Y: -9}, {Y: 9}}, covered) {
			return render.Around(at, 8, 8), true
		}
	}
	return render.Rect{}, false
}

// spotArea returns where on the map a spot is, or 0.
func (mp *mapPart) spotArea(s pick.Spot) board.AreaID {
	return max(s.Area, mp.view.Block(s.Block).Area, mp.board.Nation(s.Nation).Capital)
}

// framing is areas to bring into view, the most wanted first.
type framing struct {
	areas     []board.AreaID
	brief     bool    // the camera is to come back afterwards
	leastZoom float64 // it leaves out the last areas rather than go below this
	closeUp   bool    // blocks are to be looked at
	whole     bool    // all the board, in place of areas
}

// showSpots brings the spots that are on the map into view.
// If the player is to click, it stays near enough for blocks to stand apart.
func (mp *mapPart) showSpots(spots []pick.Spot, scene ...board.AreaID) {
	next := mp.nextAsked()
	f := framing{leastZoom: playZoom * count(next.Kind != 0)}
	for _, s := range slices.Insert(slices.Clone(spots), 0, next) {
		if area := mp.spotArea(s); area != 0 {
			f.areas = append(f.areas, area)
		}
	}
	f.areas = append(f.areas, scene...)
	f.closeUp = mp.note.CloseUp
	if mp.hint.action.Verb != 0 {
		f.brief, mp.hinting = true, true
		mp.boardView.leaveHome()
	}
	mp.boardView.framing = f
}

// returnFromHint brings the camera back once a hint is put away unplayed.
func (mp *mapPart) returnFromHint() {
	if mp.hinting && mp.hint.action.Verb == 0 && len(mp.choice.path) == 0 {
		mp.hinting = false
		mp.boardView.comeBack(mp.b)
	}
}

// frame glides to where the areas are in the clear, unless they are already.
func (m *BoardView) frame(b *kit.Builder, f framing) {
	c := m.camera
	if m.goal.Zoom != 0 {
		c = m.goal.Resize(c.View)
	}
	room := c.View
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
