package table

import (
	"math"

	"triumph/render"
	"triumph/rules"
)

// stackRim is the room that a stack's lower blocks and its strength take beside it, in pixels.
const stackRim = 8

// pile is one block or a stack, and where it stands in board units.
type pile struct {
	blocks []rules.Block
	at     render.Point
	fixed  bool // it has a slot of its own
}

// spaceOut nudges piles apart, since from far out neighbouring areas are
// nearer together than a block is wide.
func spaceOut(piles []pile, size float64, c render.Camera) {
	const rounds = 24
	edge := size / 2 / c.Zoom
	for round, crowded := 0, true; crowded && round < rounds; round++ {
		crowded = false
		for i := range piles {
			for j := range i {
				crowded = part(&piles[i], &piles[j], size, c.Zoom) || crowded
			}
			if p := &piles[i]; !p.fixed {
				p.at = render.Pt(max(edge, min(p.at.X, c.Board.X-edge)), max(edge, min(p.at.Y, c.Board.Y-edge)))
			}
		}
	}
}

// part moves two piles off each other the shortest way, and reports whether it had to.
func part(p, q *pile, size, zoom float64) bool {
	movable := count(!p.fixed) + count(!q.fixed)
	apart, way := size+stackRim*count(len(p.blocks)+len(q.blocks) > 2), p.at.Sub(q.at).Mul(zoom)
	short := apart - max(math.Abs(way.X), math.Abs(way.Y))
	if short <= 1 || movable == 0 {
		return false
	}
	push := render.Pt(0, math.Copysign(short, way.Y))
	if math.Abs(way.X) > math.Abs(way.Y) {
		push = render.Pt(math.Copysign(short, way.X), 0)
	}
	p.at = p.at.Add(push.Mul(count(!p.fixed) / movable / zoom))
	q.at = q.at.Sub(push.Mul(count(!q.fixed) / movable / zoom))
	return true
}
