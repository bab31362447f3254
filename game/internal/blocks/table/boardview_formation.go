package table

import (
	"cmp"
	"math"
	"slices"

	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// The measures of a formation, in blocks.
const (
	columnStep = 1.16
	rowStep    = 1.28
	// Closed up, a block shows its top and its pips over a like one in front; a hidden one only its top.
	closedStep, hiddenStep = 0.5, 0.38
	blockTop               = 0.2 // how far a block's top shows above its face
	rankGap                = 0.4
)

// kind is what blocks must share to close up behind each other. It holds only what is on show.
type kind struct {
	power  board.PowerID
	unit   board.UnitType
	facing render.Facing
}

func kindOf(u rules.Block) kind {
	item := face(u)
	return kind{item.Power, item.Type, item.Facing}
}

// post is a block's place in a column.
type post struct {
	id   rules.BlockID
	kind kind
}

// rank is one side's blocks in an area: columns, each from the back to the front.
type rank struct {
	faction board.FactionID
	columns [][]post
}

// formation is how the blocks in an area stand. Their order never changes with
// the zoom: from afar, like blocks only close up behind each other. A block that
// leaves keeps its post, so that the next click finds the others where they were.
type formation struct {
	ranks  []rank       // from the top down
	centre render.Point // in board units
	scale  float64      // of its blocks: less than 1 where they would not fit their area
}

// stand is a block's centre, in blocks from its formation's centre.
type stand struct {
	id rules.BlockID
	at render.Point
}

// newRank deals one side's blocks into columns, with like blocks together.
func newRank(blocks []rules.Block, width int) rank {
	blocks = slices.SortedFunc(slices.Values(blocks), func(a, b rules.Block) int {
		x, y := kindOf(a), kindOf(b)
		return cmp.Or(cmp.Compare(x.power, y.power), cmp.Compare(y.unit, x.unit), cmp.Compare(x.facing, y.facing),
			cmp.Compare(a.ID, b.ID))
	})
	var files [][]rules.Block
	for _, like := range runs(blocks, kindOf) {
		files = slices.AppendSeq(files, slices.Chunk(like, (len(blocks)+width-1)/width))
	}
	slices.SortStableFunc(files, func(a, b []rules.Block) int { return cmp.Compare(len(b), len(a)) })
	r := rank{faction: blocks[0].Faction, columns: make([][]post, min(width, len(files)))}
	for _, file := range files {
		shortest := 0
		for i, column := range r.columns {
			if len(column) < len(r.columns[shortest]) {
				shortest = i
			}
		}
		for _, u := range file {
			r.columns[shortest] = append(r.columns[shortest], post{u.ID, kindOf(u)})
		}
	}
	return r
}

// holds reports whether the formation has a post for each block, and a block for each rank.
func (f *formation) holds(sides [][]rules.Block) bool {
	return slices.EqualFunc(f.ranks, sides, func(r rank, side []rules.Block) bool {
		return !slices.ContainsFunc(side, func(u rules.Block) bool {
			mine := post{u.ID, kindOf(u)}
			return !slices.ContainsFunc(r.columns, func(column []post) bool { return slices.Contains(column, mine) })
		})
	})
}

// step is the way down a column from one block to the next. Open runs from 0, closed up, to 1.
func step(behind, ahead post, open float64) float64 {
	switch {
	case behind.kind != ahead.kind:
		return rowStep
	case behind.kind.unit == 0:
		return hiddenStep + (rowStep-hiddenStep)*open
	}
	return closedStep + (rowStep-closedStep)*open
}

func columnDepth(column []post, open float64) (depth float64) {
	for i := 1; i < len(column); i++ {
		depth += step(column[i-1], column[i], open)
	}
	return depth
}

// layout is a formation's shape, in blocks from its centre.
type layout struct {
	stands []stand
	size   render.Point
	fronts []float64 // the lines between the ranks
}

// lay works out where each block stands. Ranks are dressed by the line between them.
func (f *formation) lay(open float64) (l layout) {
	for n, r := range f.ranks {
		depth := 0.0
		for _, column := range r.columns {
			depth = max(depth, columnDepth(column, open))
		}
		if n > 0 {
			l.fronts = append(l.fronts, l.size.Y+rankGap/2)
			l.size.Y += rankGap
		}
		for i, column := range r.columns {
			at := render.Pt(columnStep*(float64(i)-float64(len(r.columns)-1)/2), l.size.Y+blockTop+0.5)
			if n == 0 {
				at.Y += depth - columnDepth(column, open)
			}
			for k, p := range column {
				if k > 0 {
					at.Y += step(column[k-1], p, open)
				}
				l.stands = append(l.stands, stand{p.id, at})
			}
		}
		l.size = render.Pt(max(l.size.X, columnStep*float64(len(r.columns))), l.size.Y+depth+1+blockTop)
	}
	for i := range l.stands {
		l.stands[i].at.Y -= l.size.Y / 2
	}
	for i := range l.fronts {
		l.fronts[i] -= l.size.Y / 2
	}
	return l
}

// blockSize is the side of the formation's blocks at a zoom.
func (f *formation) blockSize(zoom float64) float64 {
	return max(minBlock, math.Round(f.scale*blockSizeAt(zoom)))
}

// layAt opens the formation as far as the zoom and its area have room for.
func (f *formation) layAt(place render.Place, zoom float64) layout {
	const shutBelow, openAbove = 0.24, 0.5
	open := min(1, (zoom-shutBelow)/(openAbove-shutBelow))
	closed := f.lay(0)
	if open <= 0 {
		return closed
	}
	room := min(0.8*place.Bounds.H, 330) * zoom / f.blockSize(zoom)
	if full := f.lay(1).size.Y; full > max(room, closed.size.Y) {
		open = min(open, max(0, room-closed.size.Y)/(full-closed.size.Y))
	}
	return f.lay(open)
}

// ground finds the best places for formations on one map.
type ground struct {
	atlas *render.Atlas
	areas map[[2]int16]board.AreaID // what has been looked up, on a coarse grid
}

func (g *ground) areaAt(p render.Point) board.AreaID {
	const grain = 16
	key := [2]int16{int16(math.Round(p.X / grain)), int16(math.Round(p.Y / grain))}
	id, known := g.areas[key]
	if !known {
		id = g.atlas.AreaAt(render.Pt(float64(key[0]), float64(key[1])).Mul(grain))
		g.areas[key] = id
	}
	return id
}

// form tries a few widths and sizes, and returns the formation that best keeps within its area.
func (g *ground) form(area board.AreaID, sides [][]rules.Block) *formation {
	const crowdedScale, shrinkCost = 0.78, 4
	most := len(slices.MaxFunc(sides, func(a, b []rules.Block) int { return cmp.Compare(len(a), len(b)) }))
	narrowest := max(min(most, 2), int(math.Ceil(math.Sqrt(float64(most)))))
	best, least := &formation{}, math.Inf(1)
	for _, scale := range []float64{1, crowdedScale} {
		for width := min(most, narrowest+len(sides)); width >= narrowest; width-- {
			f := &formation{scale: scale}
			for _, side := range sides {
				f.ranks = append(f.ranks, newRank(side, width))
			}
			extra := shrinkCost * count(scale < 1)
			if cost := extra + g.site(area, f, least-extra); cost < least {
				best, least = f, cost
			}
		}
	}
	return best
}

// site moves a formation to its best place in an area, and returns the cost. It gives up on any above limit.
func (g *ground) site(area board.AreaID, f *formation, limit float64) (least float64) {
	const reach, stride = 5, 20
	place := g.atlas.Place(area)
	l, size := f.layAt(place, openingZoom), f.blockSize(openingZoom)/openingZoom
	if len(l.fronts) > 0 { // the battle's marker needs room too
		l.stands = append(l.stands, stand{at: render.Pt(l.size.X/2, l.fronts[len(l.fronts)-1])})
	}
	least = math.Inf(1)
	for i := range (2*reach + 1) * (2*reach + 1) {
		by := render.Pt(float64(i%(2*reach+1)-reach), float64(i/(2*reach+1)-reach)).Mul(stride)
		// A row reads better than a column, so height costs a little.
		centre, cost := place.Blocks.Add(by), by.Dist(render.Point{})/140+l.size.Y/4
		for k := 0; k < len(l.stands) && cost < min(least, limit); k++ {
			cost += g.cost(area, place, centre.Add(l.stands[k].at.Mul(size)))
		}
		if cost < min(least, limit) {
			f.centre, least = centre, cost
		}
	}
	return least
}

// cost is how badly a block would stand at a board point: over a border, or on its area's city or name.
func (g *ground) cost(area board.AreaID, place render.Place, at render.Point) (cost float64) {
	b := g.atlas.Board()
	for _, corner := range [...]render.Point{{X: -24, Y: -24}, {X: 24, Y: -24}, {X: -24, Y: 28}, {X: 24, Y: 28}} {
		switch under := g.areaAt(at.Add(corner)); {
		case under == area:
		case b.Area(under).IsSea() && !b.Area(area).IsSea():
			cost += 0.4
		case b.Area(under).City >= board.SubCapital && at.Dist(g.atlas.Place(under).City) < 80:
			cost += 3.2 // it would seem to stand in that capital
		default:
			cost += 1.6
		}
	}
	// Hard by a border it would seem to be one army with the blocks next door.
	for _, side := range [...]render.Point{{X: -52}, {X: 52}, {Y: -52}, {Y: 52}} {
		if near := g.areaAt(at.Add(side)); near != area && near != 0 && !b.Area(near).IsSea() {
			cost += 0.5
		}
	}
	if b.Area(area).City != board.NoCity && render.Around(place.City, 80, 84).Contains(at) {
		cost += 0.6 + 2*count(b.Area(area).City >= board.SubCapital)
	}
	if render.Around(place.Label, 150, 84).Contains(at) {
		cost += 0.4
	}
	return cost
}

// spaceOut nudges rectangles apart and keeps them within bounds, since from far
// out neighbouring areas are nearer together than their blocks are wide.
func spaceOut(rects []render.Rect, bounds render.Rect) {
	const rounds = 40
	for round, crowded := 0, true; crowded && round < rounds; round++ {
		crowded = false
		for i := range rects {
			for j := range i {
				crowded = part(&rects[i], &rects[j]) || crowded
			}
			r := &rects[i]
			r.X, r.Y = max(bounds.X, min(r.X, bounds.Right()-r.W)), max(bounds.Y, min(r.Y, bounds.Bottom()-r.H))
		}
	}
}

// part moves two rectangles off each other the shortest way, and reports whether it had to.
func part(p, q *render.Rect) bool {
	way := render.Pt(p.X-q.X+(p.W-q.W)/2, p.Y-q.Y+(p.H-q.H)/2)
	short := render.Pt((p.W+q.W)/2-math.Abs(way.X), (p.H+q.H)/2-math.Abs(way.Y))
	if short.X <= 0.5 || short.Y <= 0.5 {
		return false
	}
	push := render.Pt(0, math.Copysign(short.Y, way.Y)/2)
	if short.X < short.Y {
		push = render.Pt(math.Copysign(short.X, way.X)/2, 0)
	}
	*p, *q = p.Move(push), q.Move(push.Mul(-1))
	return true
}
