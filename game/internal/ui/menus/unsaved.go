package menus

import (
	"os"
	"path/filepath"
	"time"

	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/render"
)

// Quit ends the program, unless that would lose the game in play and the player thinks better of it.
func (m *Menus) Quit() {
	screens := m.env.Screens()
	if _, asked := screens[len(screens)-1].(*unsavedScreen); asked {
		m.env.Quit()
		return
	}
	m.unlessUnsaved(m.env.Quit)
}

// unlessUnsaved does something that ends the game in play, but asks first if that cannot be saved.
func (m *Menus) unlessUnsaved(do func()) {
	if m.match != nil {
		if err := m.match.Close(); err != nil {
			m.env.Push(&unsavedScreen{Menus: m, err: err, then: do})
			return
		}
	}
	do()
}

// unsavedScreen is the last chance for a game whose autosave fails.
type unsavedScreen struct {
	*Menus
	page.Question
	err  error
	then func()
}

func (s *unsavedScreen) Build(b *kit.Builder) {
	const width = 760
	text := sentence(s.err) + "\n\nIf you go on, all since its last good save is lost. " +
		"Go back and make room on the disk, or keep a copy elsewhere."
	r := page.Titled(b, "This game is not saved", width,
		170+kit.ParagraphHeight(text, render.Body, width-2*page.Margin))
	foot := kit.CutBottom(&r, page.MainHeight)
	b.Paragraph(&r, text, render.Body, render.InkPlain)
	page.MainButton(b, &foot, kit.Button{Label: "Keep a copy elsewhere", OnClick: s.keepCopy})
	foot = page.Middle(foot, kit.ControlHeight)
	b.ButtonsLeft(&foot, kit.Button{Label: "Go on without saving", Kind: render.ButtonDanger, OnClick: s.goOn})
	s.BuildDialog(b)
}

func (s *unsavedScreen) goOn() {
	s.env.Pop()
	s.then()
}

func (s *unsavedScreen) keepCopy() {
	path, err := s.KeepCopy()
	if err != nil {
		s.err = err
		return
	}
	goOn := kit.Button{Label: "Go on", Kind: render.ButtonMain, OnClick: s.goOn}
	s.Ask("A copy is kept", "Drop this file on the window to play on:\n"+path, goOn)
}

// KeepCopy writes the match in play to the home folder, or else the temporary one.
func (m *Menus) KeepCopy() (path string, err error) {
	folders := []string{os.TempDir()}
	if home, err := os.UserHomeDir(); err == nil {
		folders = []string{home, os.TempDir()}
	}
	for _, folder := range folders {
		path = filepath.Join(folder, time.Now().Format("triumph-2006-01-02-150405")+saveExtension)
		if err = m.match.WriteFile(path); err == nil {
			return path, nil
		}
	}
	return "", err
}

// CannotOpen says on the title screen why the game that the program was started with did not open.
func (m *Menus) CannotOpen(fault error) {
	m.env.Log.Warn(fault.Error())
	m.title.Tell("This game cannot be opened", sentence(fault))
}
