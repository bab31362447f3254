package menus

import (
	"fmt"
	"strconv"

	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules/board"
)

// chart plots one number for each faction, year by year.
type chart struct {
	title string
	years []int
	value func(year int, f board.FactionID) int // by index into years
	goal  int                                   // a level to mark, or 0
}

const chartStep = 5

func (c chart) build(b *kit.Builder, r render.Rect) {
	caption(b, &r, c.title)
	b.Panel(r, render.Well)
	if len(c.years) == 0 {
		nothingHere(b, r, render.SymbolHourglass, "The game ended before its first New Year.")
		return
	}
	plot := render.R(r.X+40, r.Y+18, r.W-68, r.H-46)
	low, high := c.span(b)
	y := func(v int) float64 { return plot.Bottom() - plot.H*float64(v-low)/float64(high-low) }
	x := func(i int) float64 {
		return plot.X + 14 + (plot.W-14)*float64(i)/float64(max(1, len(c.years)-1))
	}
	for v := low; v <= high; v += chartStep * (1 + (high-low)/45) {
		b.Add(render.Box{Rect: render.R(plot.X, y(v), plot.W+14, 1), Fade: 0.9})
		b.Aligned(render.R(r.X, y(v)-8, 32, 16), strconv.Itoa(v), render.Small, render.InkMuted, render.Right)
	}
	if c.goal != 0 {
		b.Add(render.Line{Points: []render.Point{{X: plot.X, Y: y(c.goal)}, {X: plot.Right() + 14, Y: y(c.goal)}}, Width: 1, Ink: render.InkGold, Dashed: true})
	}
	for i, year := range c.years {
		column := render.R(x(i)-20, plot.Y, 40, plot.H+24)
		b.Row(kit.Target{Name: fmt.Sprint(c.title, "/", year), Rect: column, Tip: c.tip(b, i)}, false)
		b.Aligned(kit.CutBottom(&column, 18), strconv.Itoa(year), render.Small, render.InkMuted, render.Center)
	}
	factions := b.Board.Factions()
	for n, f := range factions {
		line := render.Line{Ink: render.FactionInk(f.ID), Dots: true, Width: 2.2}
		// Equal values lie side by side, so that no line hides another.
		apart := 2 * (float64(n) - float64(len(factions)-1)/2)
		for i := range c.years {
			line.Points = append(line.Points, render.Pt(x(i)+2*apart, y(c.value(i, f.ID))+apart))
		}
		b.Add(line, render.Marker{At: line.Points[len(line.Points)-1], Size: 18, Kind: render.MarkerEmblem, Faction: f.ID})
	}
}

// span is the range of the upright axis, in whole steps.
func (c chart) span(b *kit.Builder) (low, high int) {
	high = max(chartStep, c.goal)
	for i := range c.years {
		for _, f := range b.Board.Factions() {
			for v := c.value(i, f.ID); v > high || v < low; {
				if v > high {
					high += chartStep
				} else {
					low -= chartStep
				}
			}
		}
	}
	return low, high
}

func (c chart) tip(b *kit.Builder, i int) string {
	tip := strconv.Itoa(c.years[i])
	for _, f := range b.Board.Factions() {
		tip += fmt.Sprintf("\n%s: %d", f.Name, c.value(i, f.ID))
	}
	return tip
}
