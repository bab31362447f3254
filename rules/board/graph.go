package board

import "math/bits"

// Graph holds every area's neighbours across one kind of border, side by side, for fast floods.
type Graph struct{ next [256]AreaSet }

// Graphs has a graph for each of an [Area]'s sets of neighbours.
type Graphs struct{ Adjacent, ByLand, BySea, ShortSea, Shore Graph }

// Graphs returns the board's graphs.
func (b *Board) Graphs() *Graphs { return &b.graphs }

// Of returns one area's neighbours.
func (g *Graph) Of(a AreaID) AreaSet { return g.next[a] }

// Around returns the neighbours of any of the areas.
func (g *Graph) Around(areas AreaSet) (next AreaSet) {
	for i, w := range [...]uint64{areas.a, areas.b, areas.c} {
		for ; w != 0; w &= w - 1 {
			next = next.Or(g.next[uint8(i<<6+bits.TrailingZeros64(w))])
		}
	}
	return next
}

// Spread floods from some areas, going on only from those in through.
// It returns every area reached, the first and the last of each line included.
func (g *Graph) Spread(from, through AreaSet) AreaSet {
	reached := from
	for !from.Empty() {
		next := g.Around(from)
		from, reached = next.Without(reached).And(through), reached.Or(next)
	}
	return reached
}

func (l *loader) drawGraphs() {
	g := &l.graphs
	for _, a := range l.Areas() {
		g.Adjacent.next[a.ID], g.ByLand.next[a.ID], g.BySea.next[a.ID] = a.Adjacent, a.ByLand, a.BySea
		g.ShortSea.next[a.ID], g.Shore.next[a.ID] = a.ShortSea, a.Shore
	}
}
