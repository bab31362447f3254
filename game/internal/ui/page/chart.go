package page

import (
	"fmt"
	"strconv"

	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// Chart plots one number for each side, year by year.
type Chart struct {
	Title string
	Sides match.Items
	Years []int
	Value func(year int, side match.Side) int // by index into Years
	Goal  int                                 // a level to mark, or 0
}

const chartStep = 5

// Build draws the chart under its title.
func (c Chart) Build(b *kit.Builder, r render.Rect) {
	Caption(b, &r, c.Title)
	b.Panel(r, render.Well)
	if len(c.Years) == 0 {
		NothingHere(b, r, render.SymbolHourglass, "The game ended before its first New Year.")
		return
	}
	plot := render.R(r.X+40, r.Y+18, r.W-68, r.H-46)
	low, high := c.span()
	y := func(v int) float64 { return plot.Bottom() - plot.H*float64(v-low)/float64(high-low) }
	x := func(i int) float64 {
		return plot.X + 14 + (plot.W-14)*float64(i)/float64(max(1, len(c.Years)-1))
	}
	for v := low; v <= high; v += chartStep * (1 + (high-low)/chartStep*18/max(1, int(plot.H))) {
		b.Add(render.Box{Rect: render.R(plot.X, y(v), plot.W+14, 1), Fade: 0.9})
		b.Aligned(render.R(r.X, y(v)-8, 32, 16), strconv.Itoa(v), render.Small, render.InkMuted, render.Right)
	}
	if c.Goal != 0 {
		b.Add(render.Line{Points: []render.Point{{X: plot.X, Y: y(c.Goal)}, {X: plot.Right() + 14, Y: y(c.Goal)}}, Width: 1, Ink: render.InkGold, Dashed: true})
	}
	for i, year := range c.Years {
		column := render.R(x(i)-20, plot.Y, 40, plot.H+24)
		b.Row(kit.Target{Name: fmt.Sprint(c.Title, "/", year), Rect: column, Tip: c.tip(i)}, false)
		b.Aligned(kit.CutBottom(&column, 18), strconv.Itoa(year), render.Small, render.InkMuted, render.Center)
	}
	for n := range c.Sides {
		side := match.Side(n + 1)
		line := render.Line{Ink: Ink(side), Dots: true, Width: 2.2}
		// Equal values lie side by side, so that no line hides another.
		apart := 2 * (float64(n) - float64(len(c.Sides)-1)/2)
		for i := range c.Years {
			line.Points = append(line.Points, render.Pt(x(i)+2*apart, y(c.Value(i, side))+apart))
		}
		b.Add(line, Roundel(side, line.Points[len(line.Points)-1], 18))
	}
}

// span is the range of the upright axis, in whole steps.
func (c Chart) span() (low, high int) {
	high = max(chartStep, c.Goal)
	for i := range c.Years {
		for n := range c.Sides {
			for v := c.Value(i, match.Side(n+1)); v > high || v < low; {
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

func (c Chart) tip(i int) string {
	tip := strconv.Itoa(c.Years[i])
	for n, side := range c.Sides {
		tip += fmt.Sprintf("\n%s: %d", side.Name, c.Value(i, match.Side(n+1)))
	}
	return tip
}
