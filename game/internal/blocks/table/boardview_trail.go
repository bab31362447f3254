package table

import (
	"math"

	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// trail returns the screen points of a way through some areas. It is in two
// pieces if the way leaves the board and comes back.
func (m *BoardView) trail(b *kit.Builder, areas []board.AreaID) [][]render.Point {
	pieces := [][]render.Point{{m.anchor(b, areas[0])}}
	for i, to := range areas[1:] {
		out, in := b.Atlas.Crossing(areas[i], to)
		last := &pieces[len(pieces)-1]
		*last = append(*last, m.camera.ToScreen(out))
		if out != in {
			pieces = append(pieces, []render.Point{m.camera.ToScreen(in)})
			last = &pieces[len(pieces)-1]
		}
		if i+2 < len(areas) {
			next, _ := b.Atlas.Crossing(to, areas[i+2])
			*last = append(*last, m.camera.ToScreen(through(b.Atlas, to, in, next)))
		} else {
			*last = append(*last, m.anchor(b, to))
		}
	}
	return pieces
}

// through returns a point inside an area that is near the straight way between two of its borders.
func through(atlas *render.Atlas, area board.AreaID, in, out render.Point) render.Point {
	middle, heart := in.Lerp(out, 0.5), atlas.Place(area).Blocks
	for part := 0.2; part < 1; part += 0.2 {
		if p := middle.Lerp(heart, part); atlas.AreaAt(p) == area {
			return p
		}
	}
	return heart
}

// drawTrail draws a way through some areas in the given style.
func (m *BoardView) drawTrail(b *kit.Builder, areas []board.AreaID, style render.Route) {
	if len(areas) < 2 {
		return
	}
	pieces := m.trail(b, areas)
	if last := pieces[len(pieces)-1]; !style.NoHead {
		last[len(last)-1] = shortOf(last[len(last)-2], m.armyIn(b, areas[len(areas)-1]))
	}
	for _, style.Points = range pieces {
		b.Add(style)
	}
}

// visited lists a route's areas, with the one that it starts from.
func visited(from board.AreaID, route rules.Route) []board.AreaID {
	return append([]board.AreaID{from}, route[:route.Len()]...)
}

// drawMove draws an arrow from a block itself. It stops short of the blocks where it ends.
func (m *BoardView) drawMove(b *kit.Builder, u rules.Block, route rules.Route, style render.Route) {
	pieces := m.trail(b, visited(u.Area, route))
	first, last := pieces[0], pieces[len(pieces)-1]
	first[0] = m.camera.ToScreen(m.placed[u.ID])
	first[0] = short(first[1], first[0], m.blockSize()/2)
	last[len(last)-1] = shortOf(last[len(last)-2], m.armyIn(b, route.End()))
	for _, style.Points = range pieces {
		b.Add(style)
		for _, at := range style.Points {
			m.inSight = append(m.inSight, render.Around(at, 64, 44)) // with room for a tag
		}
	}
}

// short returns the point some way short of the end of a stroke, but past its middle.
func short(from, to render.Point, by float64) render.Point {
	return to.Lerp(from, min(0.5, by/max(1, from.Dist(to))))
}

// shortOf returns where a stroke towards the middle of some blocks meets their edge.
func shortOf(from render.Point, blocks render.Rect) render.Point {
	way := from.Sub(blocks.Center())
	inside := min(blocks.W/2/max(1, math.Abs(way.X)), blocks.H/2/max(1, math.Abs(way.Y)))
	return blocks.Center().Add(way.Mul(min(0.7, inside)))
}
