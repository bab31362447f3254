package chart

import (
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/rules/board"
)

// gridStep is the board units to a cell of the grid.
const gridStep = 8

// grid is a coarse index of the areas.
type grid struct {
	w, h  int
	cells []cell
}

type cell struct {
	area  board.AreaID // that has most of it
	whole bool         // and all of it
}

func (ch *Chart) index() *grid {
	g := &grid{w: int(ch.Size.X / gridStep), h: int(ch.Size.Y / gridStep)}
	g.cells = make([]cell, g.w*g.h)
	c := canvas.New(g.w, g.h).At(geo.Point{}, 1.0/gridStep)
	for _, a := range ch.areas {
		m := c.Mask(ch.Areas[a.ID].Lines...)
		for i, v := range m.Pix {
			if v >= 128 && !ch.closed(a.ID) {
				g.cells[(m.Rect.Min.Y+i/m.Rect.Dx())*g.w+m.Rect.Min.X+i%m.Rect.Dx()] = cell{a.ID, v == 255}
			}
		}
	}
	return g
}

func (g *grid) at(p geo.Point) cell {
	if !geo.R(0, 0, float64(g.w*gridStep), float64(g.h*gridStep)).Contains(p) {
		return cell{}
	}
	return g.cells[int(p.Y/gridStep)*g.w+int(p.X/gridStep)]
}

// coarseAreaAt is a quick and rough AreaAt.
func (ch *Chart) coarseAreaAt(p geo.Point) board.AreaID { return ch.grid().at(p).area }

// AreaAt returns the area at a board point, or 0.
func (ch *Chart) AreaAt(p geo.Point) board.AreaID {
	if c := ch.grid().at(p); c.whole {
		return c.area
	}
	for _, a := range ch.areas {
		if f := ch.Areas[a.ID]; f.Bounds.Contains(p) && !ch.closed(a.ID) && geo.Inside(f.Lines, p) {
			return a.ID
		}
	}
	return 0
}
