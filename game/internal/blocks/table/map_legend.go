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
	{render.GlowMove, "Move"}, {render.GlowStrategic, "Strategic move"}, {render.GlowAttack, "Attack"}, {render.GlowInvade, "Invade"},
}

var overlayMeanings = map[overlay][]meaning{
	supplyOverlay: {{render.GlowGood, "In supply"}, {render.GlowBad, "Cut off"}},
	tradeOverlay:  {{render.GlowGood, "Open to trade"}, {render.GlowWarning, "Only round Africa"}, {render.GlowBad, "Cut off"}},
	reachOverlay:  {{render.GlowBad, "A rival could get here next season"}},
}

// meanings lists the kinds of move that the selected blocks have, or else the overlay's tints.
func (mp *mapPart) meanings() []meaning {
	if !mp.mover.moving() || mp.choice.staged() {
		return overlayMeanings[mp.overlay]
	}
	lit := map[render.Glow]bool{}
	for area := range mp.mover.destinations().All() {
		lit[mp.mover.glowTo(area)] = true
	}
	return slices.DeleteFunc(slices.Clone(moveMeanings), func(m meaning) bool { return !lit[m.glow] })
}

// buildLegend says what the glows on the map mean, and offers the sides that an overlay can be about.
func (mp *mapPart) buildLegend(room render.Rect) {
	const swatch, gap, height = 26, 10, 30
	meanings, title, sides := mp.meanings(), "", mp.sideButtons()
	if mp.overlay != noOverlay && !mp.mover.moving() {
		title = overlayNames[mp.overlay]
	}
	if len(meanings) == 0 && title == "" {
		return
	}
	width := kit.Gap + math.Ceil(render.SmallBold.Width(title)) + gap*count(title != "")
	for _, m := range meanings {
		width += swatch + math.Ceil(render.Small.Width(m.name)) + gap
	}
	for _, button := range sides {
		width += button.Width(height-6) + 3
	}
	r := render.R(room.Right()-toolsWidth-width, room.Y+kit.Gap, width, height)
	mp.b.Add(render.Panel{Rect: r, Surface: render.Tooltip})
	mp.boardView.taken = append(mp.boardView.taken, r)
	kit.CutLeft(&r, kit.Gap)
	if title != "" {
		mp.write(&r, title, render.SmallBold, render.InkGold, gap)
	}
	for _, m := range meanings {
		mp.b.Add(render.Halo{Rect: kit.Centered(kit.CutLeft(&r, swatch), 10, 8), Glow: m.glow})
		mp.write(&r, m.name, render.Small, render.InkPlain, gap)
	}
	for _, button := range sides {
		w := button.Width(height - 6)
		mp.b.Button(render.R(kit.CutLeft(&r, w+3).X, r.Y+3, w, height-6), button)
	}
}

func (mp *mapPart) sideButtons() (buttons []kit.Button) {
	if mp.overlay != supplyOverlay && mp.overlay != tradeOverlay || mp.mover.moving() {
		return nil
	}
	for _, f := range mp.board.Factions() {
		buttons = append(buttons, kit.Button{
			Name: "overlay/" + f.Key, Label: f.Name, Selected: f.ID == mp.overlaySide(),
			Tip: "Show it for " + mp.words.Faction(f.ID) + ".", OnClick: func() { mp.side = f.ID },
		})
	}
	return buttons
}

// buildKey adds the key to the map, with the pieces that lie on it beneath.
func (mp *mapPart) buildKey(at render.Point) {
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
	rows := []struct {
		text    string
		picture func(render.Point) render.Item
	}{
		{"Influence (hatched)", marker(render.MarkerInfluence)}, {"Has moved", block(render.NoMark)},
		{"Battle", marker(render.MarkerBattle)}, {"Out of supply", block(render.MarkCutOff)},
		{"Blockade", marker(render.MarkerBlockade)}, {"Has just landed", block(render.MarkLanding)},
		{"Black RES blockaded", marker(render.MarkerMedBlockade)}, {"Escaped submarine", block(render.MarkEscaped)},
		{"The front", front}, {"As last seen", seen},
	}
	key := render.MapKey{At: at}
	sheet := render.R(at.X, key.Bounds().Bottom()+2, render.MapKeyWidth, float64((len(rows)+1)/columns*rowHeight+12))
	mp.b.Add(key, render.Panel{Rect: sheet, Surface: render.Paper})
	for i, row := range rows {
		x, y := sheet.X+8+float64(i%columns)*sheet.W/columns, sheet.Y+6+float64(i/columns*rowHeight)
		words := render.Text{Box: render.R(x+30, y, sheet.W/columns-36, rowHeight), Text: row.text, Style: render.Small}
		words.OnPaper = true
		mp.b.Add(row.picture(render.Pt(x+14, y+rowHeight/2)), words)
	}
	mp.b.Target(kit.Target{Name: "map-key", Rect: sheet.Union(key.Bounds()), OnClick: func() { mp.showKey = false }})
}
