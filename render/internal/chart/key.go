package chart

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/render/internal/typeset"
	"triumph/rules/board"
)

// Key is the key to a map's symbols, as a drawing for a sheet 330 by 190.
type Key struct{ Chart *Chart }

// keyRow is a symbol, drawn about the origin, and what it means.
type keyRow struct {
	text string
	draw func(canvas.Canvas)
}

// Draw implements art.Drawing.
func (k Key) Draw(c canvas.Canvas, _ geo.Rect) {
	const top, depth, roomiest = 40, 137, 22
	heading := typeset.Face{Font: typeset.SerifBold, Size: 12, Tracking: 0.06}
	column := func(title string, left, indent float64, rows []keyRow) {
		art.Write(c, theme.Oxblood, heading.Outline(title, geo.Pt(left, 22)))
		for i, row := range rows {
			y := top + float64(i)*math.Floor(min(roomiest, depth/float64(max(1, len(rows)-1))))
			row.draw(c.At(geo.Pt(left+indent/2-4, y), 1))
			art.Write(c, ink, typeset.Face{Font: typeset.Sans, Size: 12}.Outline(row.text, geo.Pt(left+indent, y+4)))
		}
	}
	column("PLACES", 12, 27, k.places())
	column("BORDER LIMITS", 196, 48, k.borders())
}

var cityMeanings = [...]string{
	board.MainCapital: "Main capital, 3 POP", board.SubCapital: "Sub-capital, 2 POP",
	board.CapitalCity: "Capital city, 1 POP", board.PlainCity: "City, 1 POP", board.Town: "Town",
}

// places lists the symbols that the map has.
func (k Key) places() (rows []keyRow) {
	add := func(text string, has func(board.Area) bool, draw func(canvas.Canvas)) {
		if slices.ContainsFunc(k.Chart.areas, has) {
			rows = append(rows, keyRow{text, draw})
		}
	}
	for city := board.MainCapital; city >= board.Town; city-- {
		add(cityMeanings[city], func(a board.Area) bool { return a.City == city },
			func(c canvas.Canvas) { drawCity(c.At(geo.Point{}, 1.2), city) })
	}
	triangle := resource(geo.Pt(-5, 5), 10)
	add("Resource, 1 RES", func(a board.Area) bool { return a.RES > 0 }, func(c canvas.Canvas) { c.Fill(ink, triangle) })
	add(k.Chart.Style.RedResource, func(a board.Area) bool { return a.RedRES > 0 },
		func(c canvas.Canvas) { drawRed(c, triangle) })
	add(k.Chart.Style.Oil, func(a board.Area) bool { return a.Oil > 0 },
		func(c canvas.Canvas) { drawOil(c, geo.Point{}, 14) })
	add("Naval base", func(a board.Area) bool { return k.Chart.Board != nil && k.Chart.Board.Regions().Bases.Has(a.ID) },
		func(c canvas.Canvas) { drawBase(c, geo.Point{}, 14) })
	return rows
}

// borders lists the terrains that the map has, with their limits.
func (k Key) borders() (rows []keyRow) {
	for _, t := range [...]board.Terrain{
		board.Plains, board.River, board.Forest, board.Mountain, board.Desert, board.Lake, board.Wilderness,
		board.StraitsBorder, board.Coast, board.OpenWater,
	} {
		i := slices.IndexFunc(k.Chart.borders, func(b board.Border) bool { return b.Terrain == t })
		if i < 0 {
			continue
		}
		text := strings.ToUpper(t.String()[:1]) + t.String()[1:]
		if t != board.OpenWater {
			text += " " + strconv.Itoa(k.Chart.borders[i].Limit)
		}
		rows = append(rows, keyRow{text, func(c canvas.Canvas) { keySample(c, t) }})
	}
	return rows
}

func keySample(c canvas.Canvas, t board.Terrain) {
	sample, swatch := geo.Path("M -20 1 Q -10 -4 0 0 Q 10 4 20 -1"), geo.R(-20, -7, 40, 14).Ring()
	switch t {
	case board.Coast:
		c.Fill(Water, append(geo.XY(20, 7, -20, 7), sample[0]...))
		c.Stroke(ink, 1, sample...)
		return
	case board.StraitsBorder:
		c.Fill(shallows.Mix(straitsWater, 0.5), swatch)
	case board.OpenWater:
		c.Fill(Water, swatch)
	}
	drawBorder(c, t, 1.2, sample)
}
