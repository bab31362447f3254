package chart

import (
	"cmp"
	"slices"

	"triumph/render/internal/geo"
	"triumph/rules/board"
)

// starredWishes are those of a region that scores: its whole label, and failing that its stars and signs
// alone. Both keep close to the region's pieces, since stars that stray seem to be a neighbour's.
func (ch *Chart) starredWishes(a *board.Area, whole Label, rank int, zoom float64) []wish {
	f, bare := ch.Areas[a.ID], whole
	bare.Text = ""
	wishes := []wish{{Placed: Placed{Label: whole, Area: a.ID}, rank: rank}, {Placed: Placed{Label: bare, Area: a.ID}}}
	if f.City != nil {
		wishes[0].capital, wishes[0].star = a.City, geo.Around(f.City.Mul(zoom), 2, 2)
	}
	for i := range wishes {
		w, h := wishes[i].Label.size()
		home := f.Label.Mul(zoom)
		var astray []geo.Rect
		for _, d := range near {
			at := home.Add(d)
			at.X = min(at.X, (ch.Size.X-11)*zoom-w/2)
			under := ch.coarseAreaAt(at.Mul(1 / zoom))
			// Open water and land that is out of play belong to nobody, so a name may lie there.
			free := under == 0 || ch.area(under).IsSea() && !a.IsSea()
			inside := under == a.ID || free && d.Len() <= 32
			if inside && !ch.usurps(a.ID, at.Mul(1/zoom)) {
				wishes[i].spots = append(wishes[i].spots, geo.Around(at, w, h))
			} else if inside || d.Len() <= 28 {
				astray = append(astray, geo.Around(at, w, h))
			}
		}
		// A name in a neighbour's place would name the neighbour's pieces, but the stars must go somewhere.
		if wishes[i].Label.Text == "" {
			wishes[i].spots = append(wishes[i].spots, astray...)
		}
	}
	return wishes
}

// grantStarsFirst grants the wishes in order, but starts again if names have crowded a region's stars out.
func (l *Labeller) grantStarsFirst() (taken []geo.Rect) {
	wishes := l.wishes
	for range 3 {
		taken = l.grant(wishes)
		var crowded []wish
		for _, w := range l.wishes {
			if w.Label.Text == "" && !l.settled(w.Area) {
				crowded = append(crowded, w)
			}
		}
		if crowded == nil {
			break
		}
		wishes = append(crowded, wishes...)
	}
	return taken
}

// usurps reports whether a board point is nearer to where another area's label belongs than to an area's own.
func (ch *Chart) usurps(own board.AreaID, p geo.Point) bool {
	reach := p.Sub(*ch.Areas[own].Label).Len()
	for _, a := range ch.areas {
		if d := p.Sub(*ch.Areas[a.ID].Label); d.X*d.X+d.Y*d.Y < reach*reach && a.ID != own && !ch.closed(a.ID) {
			return true
		}
	}
	return false
}

// near are the offsets that such a label may have, in logical pixels, nearest first.
var near = func() (out []geo.Point) {
	const step, radius = 4.0, 56.0
	for y := -radius; y <= radius; y += step {
		for x := -radius; x <= radius; x += step {
			if p := geo.Pt(x, y); p.Len() <= radius {
				out = append(out, p)
			}
		}
	}
	slices.SortStableFunc(out, func(p, q geo.Point) int { return cmp.Compare(p.Len(), q.Len()) })
	return out
}()
