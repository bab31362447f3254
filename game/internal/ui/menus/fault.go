package menus

import (
	"path/filepath"
	"strings"

	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/render"
)

func explainFault(path string, err error) string {
	text := strings.Replace(sentence(err), path, "“"+filepath.Base(path)+"”",
		1) + "\n\nThe file has been left as it is."
	if match.Fallback(err) != "" {
		text += " An earlier autosave of the same game is sound, and you can go on from there."
	}
	return text
}

// offerFallback reports whether there is an earlier autosave to offer.
func (m *Menus) offerFallback(b *kit.Builder, r *render.Rect, err error) bool {
	path := match.Fallback(err)
	if path != "" {
		page.MainButton(b, r, kit.Button{Label: "Load the last good save", OnClick: func() { m.Open(path) }})
	}
	return path != ""
}

// faultScreen says why a save did not open.
type faultScreen struct {
	*Menus
	path string
	err  error
}

func (s faultScreen) Build(b *kit.Builder) {
	const width = 760
	text := explainFault(s.path, s.err)
	height := 170 + kit.ParagraphHeight(text, render.Body, width-2*page.Margin)
	r := page.Titled(b, "This save cannot be opened", width, height)
	foot := kit.CutBottom(&r, page.MainHeight)
	b.Paragraph(&r, text, render.Body, render.InkPlain)
	if !s.offerFallback(b, &foot, s.err) {
		page.MainButton(b, &foot, kit.Button{Label: "OK", OnClick: b.Pop})
	}
}
