package table

import (
	"math"
	"slices"

	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules/board"
)

// meaning is what a glow stands for.
type meaning struct {
	glow render.Glow
	name string
}

var moveMeanings = []meaning{
	{render.GlowMove, "Move"}, {render.GlowStrategic, "Strategic"},
	{render.GlowAttack, "Attack"}, {render.GlowInvade, "Invade"},
}

var overlayMeanings = map[overlay][]meaning{
	supplyOverlay: {{render.GlowGood, "In supply"}, {render.GlowBad, "Cut off"}},
	tradeOverlay:  {{render.GlowGood, "Open to trade"}, {render.GlowWarning, "Only round Africa"}, {render.GlowBad, "Cut off"}},
	reachOverlay:  {{render.GlowBad, "A rival could get here next season"}},
}

const legendRow, swatch, legendGap = 24, 20, 6

// legendLines breaks meanings into lines of a width.
func legendLines(meanings []meaning, width float64) (lines [][]meaning) {
	left := 0.0
	for _, m := range meanings {
		w := swatch + math.Ceil(render.Small.Width(m.name))
		if w > left {
			lines, left = append(lines, nil), width
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], m)
		left -= w + legendGap
	}
	return lines
}

// buildLegend cuts room off the bottom of the dock to say what the glows on the map mean. The kinds
// of move show throughout a turn, so that the dock keeps still as blocks are picked up.
func (mp *mapPart) buildLegend(dock *render.Rect) {
	const margin = 6
	width := dock.W - 2*margin
	lines := legendLines(slices.DeleteFunc(slices.Clone(overlayMeanings[mp.overlay]), func(m meaning) bool {
		return m.glow == render.GlowWarning && !roundAfrica(mp.board)
	}), width)
	if mp.mover.mayMove() {
		lines = append(lines, legendLines(moveMeanings, width)...)
	}
	rows := len(lines)
	if mp.overlay != noOverlay {
		rows++
	}
	if rows == 0 {
		return
	}
	r := kit.CutBottom(dock, float64(rows)*legendRow+margin)
	mp.b.Panel(r, render.Leather)
	r = kit.Centered(r, width, r.H-margin)
	if mp.overlay != noOverlay {
		mp.buildOverlayHead(kit.CutTop(&r, legendRow))
	}
	for _, line := range lines {
		row := kit.CutTop(&r, legendRow)
		for _, m := range line {
			mp.b.Add(render.Halo{Rect: kit.Centered(kit.CutLeft(&row, swatch), 7, 7), Glow: m.glow})
			mp.write(&row, m.name, render.Small, render.InkPlain, legendGap)
		}
	}
}

// buildOverlayHead names the overlay, and offers the sides that it can be about.
func (mp *mapPart) buildOverlayHead(r render.Rect) {
	for _, button := range slices.Backward(mp.sideButtons()) {
		w := math.Ceil(render.SmallBold.Width(button.Label)) + 14
		mp.b.Button(kit.Centered(kit.CutRight(&r, w+2), w, legendRow-2), button)
	}
	mp.write(&r, overlayNames[mp.overlay], render.SmallBold, render.InkGold, kit.Pad)
	if mp.overlay == influenceOverlay {
		mp.write(&r, popSign+" 1 POP    "+resSign+" 1 RES", render.Small, render.InkPlain, 0)
	}
}

func (mp *mapPart) sideButtons() (buttons []kit.Button) {
	if mp.overlay != supplyOverlay && mp.overlay != tradeOverlay {
		return nil
	}
	for _, f := range mp.factions {
		buttons = append(buttons, kit.Button{
			Name: "overlay/" + f.Key, Label: f.Name, Selected: f.ID == mp.overlaySide(),
			Tip: "Show it for " + mp.words.Faction(f.ID) + ".", OnClick: func() { mp.side = f.ID },
		})
	}
	return buttons
}

// buildKey adds the key to the map, and the pieces that lie on it, above the dock's foot.
func (mp *mapPart) buildKey(foot render.Rect) {
	const rowHeight, columns = 28, 2
	own := mp.board.Faction(mp.own())
	marker := func(kind render.MarkerKind) func(render.Point) render.Item {
		return func(p render.Point) render.Item {
			return render.Marker{At: p, Size: 21, Kind: kind, Faction: own.ID, Value: 2}
		}
	}
	block := func(mark render.Mark) func(render.Point) render.Item {
		return func(p render.Point) render.Item {
			p = p.Add(render.Pt(0, 4))
			return render.Block{
				At: p, Size: 15, Power: own.GreatPower, Facing: render.Hidden, Mark: mark, Moved: mark == 0,
			}
		}
	}
	front := func(p render.Point) render.Item {
		teeth := render.Line{Width: 3.5, Ink: render.InkDanger, OnPaper: true}
		for i := range 9 {
			teeth.Points = append(teeth.Points, p.Add(render.Pt(float64(3*i-12), float64(i%2*8-4))))
		}
		return teeth
	}
	seen := func(p render.Point) render.Item {
		return render.Block{
			At: p, Size: 18, Power: own.GreatPower, Type: board.Tank, CV: 2, Facing: render.Hidden, Seen: true,
		}
	}
	rows := []keyRow{
		{"Influence (hatched)", marker(render.MarkerInfluence)}, {"Has moved", block(render.NoMark)},
		{"Battle", marker(render.MarkerBattle)}, {"Out of supply", block(render.MarkCutOff)},
		{"Blockade", marker(render.MarkerBlockade)}, {"Has just landed", block(render.MarkLanding)},
		{"The front", front}, {"Escaped submarine", block(render.MarkEscaped)}, {"As last seen", seen},
	}
	if roundAfrica(mp.board) {
		rows = append(rows, keyRow{"Black RES blockaded", marker(render.MarkerMedBlockade)})
	}
	rows = append(rows, pacificKey(mp.board)...)
	height := float64((len(rows)+1)/columns*rowHeight + 12)
	top := max(0, foot.Y-height-render.MapKeyHeight-4)
	key := render.MapKey{At: whole(render.Pt(foot.Center().X-render.MapKeyWidth/2, top))}
	sheet := render.R(key.At.X, key.Bounds().Bottom()+2, render.MapKeyWidth, height)
	mp.b.Add(key, render.Panel{Rect: sheet, Surface: render.Paper})
	for i, row := range rows {
		x, y := sheet.X+8+float64(i%columns)*sheet.W/columns, sheet.Y+6+float64(i/columns*rowHeight)
		words := render.Text{Box: render.R(x+30, y, sheet.W/columns-36, rowHeight), Text: row.text, Style: render.Small}
		words.OnPaper = true
		mp.b.Add(row.picture(render.Pt(x+14, y+rowHeight/2)), words)
	}
	mp.b.Target(kit.Target{Name: "map-key", Rect: sheet.Union(key.Bounds()), OnClick: func() { mp.showKey = false }})
}

// keyRow is a thing on the map, drawn about a point, and its name.
type keyRow struct {
	text    string
	picture func(render.Point) render.Item
}

// pacificKey lists partisans, home seas and the three sizes of islet, on a board that has them.
func pacificKey(b *board.Board) []keyRow {
	if b.Regions().Islets.Empty() {
		return nil
	}
	outline := func(corners int, turn float64) func(render.Point) render.Item {
		return func(p render.Point) render.Item {
			line := render.Line{Width: 1.5, OnPaper: true}
			for i := range corners + 1 {
				sin, cos := math.Sincos(2 * math.Pi * (float64(i) + turn) / float64(corners))
				line.Points = append(line.Points, p.Add(render.Pt(cos, sin).Mul(10)))
			}
			return line
		}
	}
	return []keyRow{
		{"Partisans", func(p render.Point) render.Item {
			return render.Marker{At: p, Size: 21, Kind: render.MarkerPartisan, Faction: partisanSide(b), Value: 2}
		}},
		{"Home sea (hatched)", func(p render.Point) render.Item {
			return render.Icon{Rect: render.Around(p, 18, 18), Symbol: render.SymbolLock, OnPaper: true}
		}},
		{"Base: any unit grows", outline(6, 0)}, {"Islet group", outline(4, 0.5)}, {"Single islet: 1 block", outline(24, 0)},
	}
}

// roundAfrica reports whether a board has a way for trade that carries no black RES (14.24).
func roundAfrica(b *board.Board) bool {
	return slices.ContainsFunc(b.Borders(), func(border board.Border) bool { return border.RoundAfrica })
}
