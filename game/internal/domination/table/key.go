package table

import (
	"triumph/game/internal/domination/rules"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// A sign is something drawn on the table, and what it means.
type sign struct {
	draw  func(at render.Point) render.Item
	means string
}

func symbolSign(s render.Symbol, ink render.Ink, means string) sign {
	return sign{func(at render.Point) render.Item {
		return render.Icon{Rect: render.Around(at, 16, 16), Symbol: s, Ink: ink}
	}, means}
}

func unitSign(kind rules.UnitType, means string) sign {
	return sign{func(at render.Point) render.Item { return piece(rules.UnitOf(0, kind), at, 30) }, means}
}

func markerSign(kind render.MarkerKind, means string) sign {
	return sign{func(at render.Point) render.Item {
		return render.Marker{At: at, Size: 20, Kind: kind, Faction: sideOf(0), Value: 2}
	}, means}
}

var signs = []sign{
	symbolSign(render.SymbolStar, render.InkGold, "A point, for whoever controls the area. Three make a Capital, which two units must take"),
	symbolSign(render.SymbolIndustry, render.InkPlain, "A factory builds Armies"),
	symbolSign(render.SymbolAnchor, render.InkPlain, "A shipyard builds Fleets"),
	symbolSign(render.SymbolTarget, render.InkPlain, "U-Boats may hunt here"),
	{func(at render.Point) render.Item { return damageMark(at) }, "Damaged: it builds nothing"},
	unitSign(rules.Army, "An Army, on land or a coast"),
	unitSign(rules.Fleet, "A Fleet, at sea or on a coast"),
	unitSign(rules.Air, "An Air Fleet"),
	unitSign(rules.UBoat, "A U-Boat"),
	{func(at render.Point) render.Item { return piece(rules.Partisan, at, 30) }, "Resistance: the Axis loses a point"},
	markerSign(render.MarkerNoSupply, "Out of supply"),
	markerSign(render.MarkerInfluence, "Points of Influence"),
	{func(at render.Point) render.Item { return onDark(linkMark(at, true)) }, "A land link: an Army goes first"},
	{func(at render.Point) render.Item { return onDark(linkMark(at, false)) }, "A sea link: a Fleet goes first"},
	symbolSign(render.SymbolDot, render.InkGold, "By a power's name: a saved OP"),
	symbolSign(render.SymbolFlask, render.InkGold, "A technology under way"),
	symbolSign(render.SymbolLock, render.InkGold, "A card put by for next year"),
	{func(at render.Point) render.Item { return emblem(0, at, 14) }, "Under the year: who plays first in each"},
}

func onDark(box render.Box) render.Box {
	box.OnPaper = false
	return box
}

// buildKey explains the signs of the map and of the top bar.
func (t *Table) buildKey(r render.Rect) {
	const indent = 36
	t.b.Scroll("key", r, &t.keyTab, func(room render.Rect) float64 {
		top := room.Y
		room.H = 10000
		for _, s := range signs {
			row := kit.CutTop(&room, max(26, kit.ParagraphHeight(s.means, render.Small, room.W-indent)))
			t.b.Add(s.draw(kit.CutLeft(&row, indent).Center().Sub(render.Pt(2, 0))))
			t.lines(row, render.Text{Text: s.means, Style: render.Small})
		}
		return room.Y - top
	})
}
