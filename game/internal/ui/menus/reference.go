package menus

import (
	"slices"
	"strings"

	"triumph/game/internal/english"
	"triumph/game/internal/ui/bookview"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/game/internal/ui/seat"
	"triumph/game/internal/version"
	"triumph/render"
)

// bookScreen is the rule book on a page of its own.
type bookScreen struct{ view bookview.View }

func (s *bookScreen) Build(b *kit.Builder) { s.view.Build(b, page.Titled(b, "Rule book", 1232, 1400)) }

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
	if _, showing := screens[len(screens)-1].(*keysScreen); showing {
		m.env.Pop()
		return
	}
	m.showKeys()
}

type keysScreen struct {
	*Menus
	scroll kit.Scroll
}

const keyRowHeight = 24

func (s *keysScreen) Build(b *kit.Builder) {
	atTable := s.game.Keys
	if atTable == nil {
		atTable = seat.Keys
	}
	anywhere := slices.Concat(seat.FocusKeys, keysEverywhere)
	height := page.CaptionSpace + max(keyRowHeight*float64(len(atTable)),
		keyRowHeight*float64(len(historyKeys)+len(anywhere))+page.CaptionSpace+kit.Pad)
	r := page.Titled(b, "Keys", 1080, height+100)
	b.Key("?", b.Pop)
	page.Fit(b, r, height, &s.scroll, func(r render.Rect) {
		columns := kit.Columns(r, 2, page.Margin)
		listKeys(b, &columns[0], "At the table", atTable)
		listKeys(b, &columns[1], "Looking back", historyKeys)
		listKeys(b, &columns[1], "Anywhere", anywhere)
	})
}

func listKeys(b *kit.Builder, r *render.Rect, title string, keys []seat.Shortcut) {
	page.Caption(b, r, title)
	for _, k := range keys {
		row := page.Middle(kit.CutTop(r, keyRowHeight), keyRowHeight-2)
		cell := kit.CutLeft(&row, 156)
		cell.W = min(cell.W-kit.Gap, max(28, render.SmallBold.Width(k.Keys)+20))
		b.Add(render.Panel{Rect: cell, Surface: render.Plate})
		b.Aligned(cell, k.Keys, render.SmallBold, render.InkGold, render.Center)
		b.Label(row, k.Does, render.Body, render.InkPlain)
	}
	kit.CutTop(r, kit.Pad)
}

type credit struct{ heading, text string }

type creditsScreen struct {
	*Menus
	scroll kit.Scroll
}

func (s *creditsScreen) credits() []credit {
	var games []string
	for _, f := range s.fronts {
		games = append(games, f.Credit+".")
	}
	return []credit{
		{english.Plural(len(games), "The board game"),
			strings.Join(games, " ") + " If you enjoy this program, buy the box."},
		{"This program", "Triumph is an unofficial adaptation. It is not made or endorsed by the designers or the " +
			"publishers, and uses none of their art or wording."},
		{"Map", "The coasts are drawn from Natural Earth, which is in the public domain."},
		{"Type", "STIX Two Text, by the STIX Fonts Project Authors, and the Go fonts, by Bigelow & Holmes."},
		{"Made with", "Go, Ebitengine, Oto, the Go image libraries and BurntSushi's TOML reader."},
	}
}

func (s *creditsScreen) Build(b *kit.Builder) {
	const width, textWidth, gap = 700, 590, 16
	height := 0.0
	for _, c := range s.credits() {
		height += render.Heading.LineHeight() + kit.ParagraphHeight(c.text, render.Prose, textWidth) + gap
	}
	r := page.Titled(b, "Credits", width, height+130)
	b.Aligned(kit.CutBottom(&r, 20), "Triumph "+version.String(), render.Small, render.InkMuted, render.Center)
	page.Fit(b, r, height, &s.scroll, func(r render.Rect) {
		r = kit.Centered(r, textWidth, r.H)
		for _, c := range s.credits() {
			page.CentredText(b, &r, c.heading, render.Heading, render.InkGold)
			page.CentredText(b, &r, c.text, render.Prose, render.InkPlain)
			kit.CutTop(&r, gap)
		}
	})
}
