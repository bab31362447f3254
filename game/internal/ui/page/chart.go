package page

import (
	"fmt"
	"slices"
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
	Ends  bool                                // the last point is the end of the game, whatever its year
	Value func(year int, side match.Side) int // by index into Years
	Goal  int                                 // a level to mark, or 0
	Wars  []Mark
}

// Mark is a side's deed at a moment on a chart.
type Mark struct {
	Year float64 // 1939.5 is midway to 1940
	Side match.Side
	Text string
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
		b.Add(render.Line{Points: []render.Point{
			{X: plot.X, Y: y(c.Goal)}, {X: plot.Right() + 14, Y: y(c.Goal)},
		}, Width: 1,
			Ink: render.InkGold, Dashed: true})
	}
	for i, year := range c.Years {
		column := render.R(x(i)-20, plot.Y, 40, plot.H+24)
		b.Row(kit.Target{Name: fmt.Sprint(c.Title, "/", year), Rect: column, Tip: c.tip(i)}, false)
		b.Aligned(kit.CutBottom(&column, 18), c.name(i), render.Small, render.InkMuted, render.Center)
	}
	for n, war := range c.Wars {
		at := x(0) + (x(1)-x(0))*(war.Year-float64(c.Years[0]))/c.yearsApart()
		c.buildWar(b, n, render.R(min(at, plot.Right()+14), plot.Y, 0, plot.H))
	}
	var ends []render.Point
	for n := range c.Sides {
		side := match.Side(n + 1)
		line := render.Line{Ink: Ink(side), Dots: true, Width: 2.2}
		// Equal values lie side by side, so that no line hides another.
		apart := 2 * (float64(n) - float64(len(c.Sides)-1)/2)
		for i := range c.Years {
			line.Points = append(line.Points, render.Pt(x(i)+2*apart, y(c.Value(i, side))+apart))
		}
		b.Add(line)
		ends = append(ends, clearOf(line.Points[len(line.Points)-1], ends))
	}
	for n, at := range ends {
		b.Add(Roundel(match.Side(n+1), at, roundelSize))
	}
}

// yearsApart returns how many lie between two columns.
func (c Chart) yearsApart() float64 {
	if len(c.Years) < 2 {
		return 1
	}
	return float64(max(1, c.Years[1]-c.Years[0]))
}

const roundelSize = 18

// clearOf moves a roundel left until it hides none of the others.
func clearOf(at render.Point, others []render.Point) render.Point {
	for slices.ContainsFunc(others, func(other render.Point) bool { return other.Dist(at) < roundelSize }) {
		at.X--
	}
	return at
}

// buildWar marks a war on the upright line that r is. Those of one year hang at different heights.
func (c Chart) buildWar(b *kit.Builder, n int, r render.Rect) {
	const size = 16
	war, drop := c.Wars[n], 0.0
	for _, earlier := range c.Wars[:n] {
		if war.Year-earlier.Year < 0.5 {
			drop += size + 2
		}
	}
	sign := render.Around(render.Pt(r.X, r.Y-size/2+drop), size, size)
	b.Add(
		render.Line{Points: []render.Point{{X: r.X, Y: sign.Bottom() + 2}, {X: r.X, Y: r.Bottom()}}, Width: 1.2,
			Ink: Ink(war.Side), Dashed: true},
		render.Icon{Rect: sign, Symbol: render.SymbolWar, Ink: Ink(war.Side)})
	b.Tip(fmt.Sprint(c.Title, "/war/", n), sign.Inset(-3), war.Text)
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

func (c Chart) name(i int) string {
	if c.Ends && i == len(c.Years)-1 {
		return "End"
	}
	return strconv.Itoa(c.Years[i])
}

func (c Chart) tip(i int) string {
	tip := c.name(i)
	for n, side := range c.Sides {
		tip += fmt.Sprintf("\n%s: %d", side.Name, c.Value(i, match.Side(n+1)))
	}
	return tip
}
