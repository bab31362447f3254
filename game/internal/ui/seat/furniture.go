package seat

import (
	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// BuildMenuButton cuts room off the right of a strip for the button that opens the game's menu.
func (s *Seat) BuildMenuButton(r *render.Rect) {
	at := kit.Centered(kit.CutRight(r, 38), 32, 32)
	s.b.Button(at, kit.Button{Name: "menu", Icon: render.SymbolMenu, Tip: "Menu", OnClick: func() {
		s.OpenMenu(render.Pt(at.Right()-240, at.Bottom()+4))
	}})
}

// PlayedBy says who has a seat, as a line of a tip. It is empty for a person with no name.
func (s *Seat) PlayedBy(seat match.Seat) string {
	switch player := s.match.Player(seat); {
	case player.Kind != match.Human:
		return "Played by the computer (" + player.Kind.String() + ").\n"
	case player.Name != "":
		return "Played by " + player.Name + ".\n"
	}
	return ""
}

// Player names who has a seat, in a word or two.
func (s *Seat) Player(seat match.Seat) string {
	switch player := s.match.Player(seat); {
	case player.Kind != match.Human:
		return english.Capital(player.Kind.String())
	case player.Name != "":
		return player.Name
	case len(s.Humans()) > 1:
		return "A player"
	}
	return "You"
}

// Pointing reports whether a hint or a guide asks for a click that the table should point at.
func (s *Seat) Pointing() bool { return len(s.Pointed()) > 0 && !s.Asking() }
