package table

import (
	"cmp"
	"math"
	"slices"
	"time"

	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	minBlock, maxBlock = 26, 64
	spreadBlock        = 42
	spreadColumns      = 7
	// spreadDelay lets the pointer pass over a stack without opening it.
	spreadDelay = 120 * time.Millisecond
)

// spread is the stack that is laid open.
type spread struct {
	stack  string // its target's name
	since  time.Duration
	pinned bool
	reach  render.Rect // it stays open while the pointer is in here

	at     render.Point
	blocks []rules.Block // nil if the stack was not built this time
}

func blockName(id rules.BlockID) string { return "block/" + id.String() }

func stackName(b *board.Board, u rules.Block) string {
	return "stack/" + b.Area(u.Area).Key + "/" + b.Faction(u.Faction).Key
}

// face returns a block as a seat sees it.
func face(u rules.Block) render.Block {
	item := render.Block{Power: u.Power, Type: u.Type, CV: u.CV, Moved: u.Moved}
	switch {
	case u.FaceUp:
		item.Facing = render.FaceUp
	case u.Escaped && u.CV == 0:
		item.Facing = render.FaceDown
	case u.CV == 0:
		item.Facing, item.Type, item.CV, item.Seen = render.Hidden, u.Seen.Type, u.Seen.CV, u.Seen.Type != 0
	}
	return item
}

func byPlace(a, b rules.Block) int {
	return cmp.Or(cmp.Compare(a.Area, b.Area), cmp.Compare(a.Faction, b.Faction), cmp.Compare(a.Power, b.Power),
		cmp.Compare(a.Type, b.Type), cmp.Compare(a.ID, b.ID))
}

// runs splits a sorted list where its key changes.
func runs[T any, K comparable](list []T, key func(T) K) [][]T {
	var all [][]T
	for start, i := 0, 1; i <= len(list); i++ {
		if i == len(list) || key(list[i]) != key(list[start]) {
			all, start = append(all, list[start:i]), i
		}
	}
	return all
}

func (m *BoardView) blockSize() float64 {
	return math.Round(max(minBlock, min(0.93*render.SlotSize*m.camera.Zoom, maxBlock)))
}

// slots returns up to n places in an area for blocks that do not touch, in board units.
func (m *BoardView) slots(place render.Place, n int) []render.Point {
	apart := (m.blockSize() - 1) / m.camera.Zoom
	if apart > 1.35*render.SlotSize { // so far out, loose blocks would stray over borders
		n = 1
	}
	free := make([]render.Point, 0, n)
	for _, p := range place.Slots {
		near := func(q render.Point) bool { return max(math.Abs(p.X-q.X), math.Abs(p.Y-q.Y)) < apart }
		if len(free) < n && !slices.ContainsFunc(free, near) {
			free = append(free, p)
		}
	}
	return free
}

// arrange returns a slot for each of an area's blocks, or nil if there are too
// few. A block keeps its slot, so that the next click finds it where it was.
func (m *BoardView) arrange(place render.Place, blocks []rules.Block) []render.Point {
	free := m.slots(place, len(place.Slots))
	if len(free) < len(blocks) {
		return nil
	}
	points := make([]render.Point, len(blocks))
	var newcomers []int
	for i, u := range blocks {
		if at := slices.Index(free, m.placed[u.ID]); at >= 0 {
			points[i], free = m.placed[u.ID], slices.Delete(free, at, at+1)
		} else {
			newcomers = append(newcomers, i)
		}
	}
	// By id, since the order of their types would show on the public view; and
	// from west to east, so that each side's blocks stand together.
	slices.SortFunc(newcomers, func(i, j int) int {
		return cmp.Or(cmp.Compare(blocks[i].Faction, blocks[j].Faction), cmp.Compare(blocks[i].ID, blocks[j].ID))
	})
	free = free[:len(newcomers)]
	slices.SortFunc(free, func(p, q render.Point) int { return cmp.Or(cmp.Compare(p.X, q.X), cmp.Compare(p.Y, q.Y)) })
	for n, i := range newcomers {
		points[i] = free[n]
	}
	return points
}

func (m *BoardView) buildBlocks(b *kit.Builder, s *scene) {
	m.spread.blocks = nil
	slices.SortFunc(s.blocks, byPlace)
	var piles []pile
	for _, here := range runs(s.blocks, func(u rules.Block) board.AreaID { return u.Area }) {
		place := b.Atlas.Place(here[0].Area)
		if points := m.arrange(place, here); points != nil {
			for i := range here {
				piles = append(piles, pile{here[i : i+1], points[i], m.camera.Zoom >= playZoom})
			}
			continue
		}
		sides := runs(here, func(u rules.Block) board.FactionID { return u.Faction })
		step := (m.blockSize() + 10) / m.camera.Zoom
		for i, side := range sides {
			piles = append(piles, pile{blocks: side, at: place.Blocks.Add(render.Pt(step*(float64(i)-float64(len(sides)-1)/2), 0))})
		}
	}
	spaceOut(piles, m.blockSize(), m.camera)
	for _, p := range piles {
		m.buildPile(b, s, p.blocks, p.at)
	}
}

// buildPile builds one block, or a stack of several, at a board point.
func (m *BoardView) buildPile(b *kit.Builder, s *scene, pile []rules.Block, at render.Point) {
	for _, u := range pile { // a hair off any slot for a stack, whose blocks have none to keep
		m.placed[u.ID] = at.Add(render.Pt(count(len(pile) > 1)/100, 0))
	}
	at, size := whole(m.camera.ToScreen(at)), m.blockSize()
	if !b.Shows(render.Around(at, size, size).Inset(-8)) {
		// A nation's name keeps clear of it even so, and does not hop as the map pans.
		b.Add(render.Stack{Top: render.Block{At: at, Size: size, Power: pile[0].Power, Facing: render.Hidden}, Count: len(pile)})
		return
	}
	m.taken = append(m.taken, render.Around(at, size, size))
	if len(pile) == 1 {
		buildBlock(b, s, pile[0], at, size)
		return
	}
	top := slices.MaxFunc(pile, func(x, y rules.Block) int { return cmp.Compare(x.CV, y.CV) })
	stack := render.Stack{Top: face(top), Count: len(pile)}
	stack.Top.At, stack.Top.Size = at, size
	known := true
	for _, u := range pile {
		stack.Strength += u.CV
		known = known && u.CV > 0
		stack.Top.Moved = stack.Top.Moved && u.Moved
		if u.ID != top.ID {
			stack.Under = append(stack.Under, u.Power)
		}
	}
	if !known {
		stack.Strength = 0
	}
	name := stackName(b.Board, top)
	t := kit.Target{Name: name, Rect: stack.Bounds().Inset(-2), DragThrough: true, OnClick: func() { m.pin(name) }}
	if s.stack != nil {
		s.stack(pile, &stack, &t)
	}
	hovered := b.Target(t) == render.Hovered
	b.Add(stack)
	if s.noSpread.Has(top.Area) {
		return
	}
	if hovered && m.spread.stack != name && !m.spread.pinned {
		m.spread = spread{stack: name, since: b.Now(), reach: t.Rect}
	}
	if m.spread.stack == name {
		m.spread.at, m.spread.blocks = at, pile
	}
}

func buildBlock(b *kit.Builder, s *scene, u rules.Block, at render.Point, size float64) {
	item := face(u)
	item.At, item.Size = at, size
	t := kit.Target{Name: blockName(u.ID), Rect: item.Bounds(), DragThrough: true}
	if s.block != nil {
		s.block(u, &item, &t)
	}
	b.Target(t)
	b.Add(item)
}

// pin holds a stack open, or shuts the one that is held.
func (m *BoardView) pin(name string) {
	m.spread = spread{stack: name, pinned: m.spread.stack != name || !m.spread.pinned, reach: m.spread.reach}
}

func (m *BoardView) buildSpread(b *kit.Builder, s *scene) {
	open := &m.spread
	if open.blocks == nil || !open.pinned && !open.reach.Contains(b.Pointer()) {
		*open = spread{}
		return
	}
	if wait := open.since + spreadDelay - b.Now(); wait > 0 && !open.pinned {
		b.WakeIn(wait)
		return
	}
	const pad, step = 8, spreadBlock + 6
	rows := (len(open.blocks) + spreadColumns - 1) / spreadColumns
	columns := (len(open.blocks) + rows - 1) / rows
	stack := render.Around(open.at, m.blockSize(), m.blockSize()).Inset(-3)
	r := render.Around(open.at, float64(columns*step+2*pad), float64(rows*step+2*pad))
	if r.Y = stack.Y - r.H; r.Y < m.camera.View.Y {
		r.Y = stack.Bottom()
	}
	r = kit.Within(r, m.camera.View)
	open.reach = r.Union(stack)
	if !open.pinned && !r.Contains(b.Pointer()) && !stack.Inset(-10).Contains(b.Pointer()) {
		*open = spread{}
		return
	}
	blocks := open.blocks
	b.Later(func() {
		b.Panel(r, render.Tooltip)
		for i, u := range blocks {
			at := render.Pt(r.X+pad+step*(float64(i%columns)+0.5), r.Y+pad+step*(float64(i/columns)+0.5))
			buildBlock(b, s, u, whole(at), spreadBlock)
		}
	})
}
