package menus

import (
	"slices"

	"triumph/game/internal/blocks/table"
	"triumph/game/internal/ui/bookview"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/game/internal/version"
	"triumph/render"
)

// bookScreen is the rule book on a page of its own.
type bookScreen struct{ view bookview.View }

func (s *bookScreen) Build(b *kit.Builder) { s.view.Build(b, page(b, "Rule book", 1232, 1400)) }

var keysEverywhere = []seat.Shortcut{
	{Keys: "F2", Does: "The player aid"},
	{Keys: "F11", Does: "Full screen on or off"},
	{Keys: "F9", Does: "Sound on or off"},
	{Keys: "Ctrl+Q", Does: "Save and quit"},
	{Keys: "Ctrl+F", Does: "Search the rule book"},
}

// ToggleKeys shows the keys over whatever is showing, or puts them away.
func (m *Menus) ToggleKeys() {
	screens := m.env.Screens()
	if _, showing := screens[len(screens)-1].(keysScreen); showing {
		m.env.Pop()
		return
	}
	m.showKeys()
}

type keysScreen struct{}

func (keysScreen) Build(b *kit.Builder) {
	const rowHeight = 26
	others := len(historyKeys) + len(keysEverywhere) + len(seat.FocusKeys)
	r := page(b, "Keys", 1080, max(float64(len(table.Keys))*rowHeight, float64(others)*rowHeight+captionSpace+kit.Pad)+captionSpace+100)
	b.Key("?", b.Pop)
	list := func(r *render.Rect, title string, keys []seat.Shortcut) {
		caption(b, r, title)
		for _, k := range keys {
			row := middle(kit.CutTop(r, rowHeight), 24)
			cell := kit.CutLeft(&row, 170)
			cell.W = min(cell.W-kit.Gap, max(28, render.SmallBold.Width(k.Keys)+20))
			b.Add(render.Panel{Rect: cell, Surface: render.Plate})
			b.Aligned(cell, k.Keys, render.SmallBold, render.InkGold, render.Center)
			b.Label(row, k.Does, render.Body, render.InkPlain)
		}
		kit.CutTop(r, kit.Pad)
	}
	columns := kit.Columns(r, 2, pageMargin)
	list(&columns[0], "At the table", table.Keys)
	list(&columns[1], "Looking back", historyKeys)
	list(&columns[1], "Anywhere", slices.Concat(seat.FocusKeys, keysEverywhere))
}

var credits = []struct{ heading, text string }{
	{"The board game", "Triumph & Tragedy was designed by Craig Besinque and is published by GMT Games. If you enjoy this program, buy the box."},
	{"This program", "Triumph is an unofficial adaptation of the second edition. It is not made or endorsed by the designer or the publisher, and uses none of their art or wording."},
	{"Map", "The coasts are drawn from Natural Earth, which is in the public domain."},
	{"Type", "STIX Two Text, by the STIX Fonts Project Authors, and the Go fonts, by Bigelow & Holmes."},
	{"Made with", "Go, Ebitengine, Oto, the Go image libraries and BurntSushi's TOML reader."},
}

func buildCredits(b *kit.Builder) {
	r := page(b, "Credits", 700, 560)
	b.Aligned(kit.CutBottom(&r, 20), "Triumph "+version.String(), render.Small, render.InkMuted, render.Center)
	r = kit.Centered(r, r.W-60, r.H-kit.Pad)
	for _, c := range credits {
		centredText(b, &r, c.heading, render.Heading, render.InkGold)
		centredText(b, &r, c.text, render.Prose, render.InkPlain)
		kit.CutTop(&r, 18)
	}
}
