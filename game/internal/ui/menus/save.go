package menus

import (
	"cmp"
	"strings"

	"triumph/game/internal/english"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/render"
)

// saveScreen asks for a name, and adds a save to the library.
type saveScreen struct {
	*Menus
	name    kit.Entry
	opened  bool
	written chan error // not nil while the file is being written
	problem string
}

const maxSaveName = 100

func (m *Menus) saveScreen() *saveScreen {
	s := &saveScreen{Menus: m}
	var who []string
	for _, at := range m.match.Humans() {
		who = append(who, cmp.Or(m.match.Player(at).Name, m.match.Info().SeatName(at)))
	}
	s.name.Text = cmp.Or(english.List(who), "Computers") + ", " + m.match.Status().Date.Text
	s.name.SelectAll()
	return s
}

func (s *saveScreen) Build(b *kit.Builder) {
	r := page.Titled(b, "Save the game", 600, 228+kit.ParagraphHeight(s.problem, render.Body, 600-2*page.Margin))
	foot := kit.CutBottom(&r, page.MainHeight)
	b.Paragraph(&r, "The game saves itself as you play. A named save keeps this moment too.", render.Body,
		render.InkPlain)
	kit.CutTop(&r, 12)
	b.Field(kit.CutTop(&r, 36), &s.name, kit.Field{Name: "name", Placeholder: "A name for this save", Max: maxSaveName})
	kit.CutTop(&r, kit.Gap)
	b.Paragraph(&r, s.problem, render.Body, render.InkWarning)
	if !s.opened {
		s.opened = true
		b.Focus("name")
	}
	name := strings.TrimSpace(s.name.Text)
	page.MainButton(b, &foot, kit.Button{Label: "Save", Disabled: name == "" || s.written != nil, OnClick: func() {
		write, written := s.library.Saving(s.match, name), make(chan error, 1)
		s.written = written
		go func() {
			written <- write()
			s.env.Wake()
		}()
	}})
	select {
	case err := <-s.written:
		s.finish(b, name, err)
	default:
	}
}

func (s *saveScreen) finish(b *kit.Builder, name string, err error) {
	if s.written = nil; err != nil {
		s.problem = "The game could not be saved: " + err.Error() + "."
		b.Again()
		return
	}
	b.Notify("Saved as “" + name + "”.")
	b.Pop()
}

// Close waits for a save that is under way, so that quitting cannot lose it.
func (s *saveScreen) Close() error {
	if s.written == nil {
		return nil
	}
	return <-s.written
}
