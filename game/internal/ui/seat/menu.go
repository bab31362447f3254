package seat

import (
	"slices"
	"strings"

	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// MaxName is the most characters in a player's name.
const MaxName = 24

// Kinds are the players on offer. Random is for tests, so only a flag or the settings file chooses it.
var Kinds = []match.Kind{match.Human, match.Easy, match.Normal, match.Hard}

// Link returns a line of a menu that is disabled if it leads nowhere.
func Link(label string, icon render.Symbol, do func()) kit.MenuItem {
	return kit.MenuItem{Label: label, Icon: icon, Disabled: do == nil, OnClick: do}
}

// OpenMenu opens the game's menu, with a game's own tools in the middle.
func (s *Seat) OpenMenu(at render.Point, tools ...kit.MenuItem) {
	l := s.options.Links
	history := Link("History", render.SymbolHourglass, func() { l.History(s.view.Seat()) })
	book := Link("Rule book", render.SymbolBook, func() { l.RuleBook(s.view.Prompt().Rule) })
	history.Disabled, book.Disabled = l.History == nil, l.RuleBook == nil
	s.b.OpenMenu(at, slices.Concat(
		[]kit.MenuItem{Link("Save as…", render.SymbolSave, l.SaveAs), Link("Load…", render.SymbolPlay, l.Load), {}},
		s.playersItems(), []kit.MenuItem{history, book, Link("Lessons", render.SymbolHint, l.Lessons)}, tools,
		[]kit.MenuItem{
			{}, Link("Settings", render.SymbolSettings, l.Settings), Link("Keys", render.SymbolHelp, l.Keys),
			{}, Link("Leave the game", render.SymbolCross, l.Leave),
		})...)
}

func (s *Seat) playersItems() []kit.MenuItem {
	players := Link("Players…", render.SymbolHuman, s.askPlayers)
	players.Disabled = s.options.SaveAs == nil || s.note.Only // a lesson has its own
	back := Link("Take back my turn", render.SymbolUndo, s.askTakeBack)
	back.Disabled = s.match.LastTurn() == match.Public
	switch len(s.Humans()) {
	case 0:
		return []kit.MenuItem{players}
	case 1:
		return []kit.MenuItem{back, players}
	}
	back.Label = "Take back a turn…"
	hands := Link("Play with open hands…", render.SymbolEye, s.askOpenHands)
	if s.curtain.openHands {
		hands = Link("Hide our hands again", render.SymbolLock, func() { s.setOpenHands(false) })
	}
	return []kit.MenuItem{back, players, hands}
}

func (s *Seat) askTakeBack() {
	const counted = " The end screen counts how often this was done."
	if len(s.Humans()) == 1 {
		s.Ask("Take back your turn?", "The game goes back to before your last turn."+counted, "Take it back", s.takeBack)
		return
	}
	text := "The game goes back to before the last turn of " + s.Name(s.match.LastTurn()) + "." + counted
	s.askEverybody("Take back a turn?", text, "Take it back", s.takeBack)
}

func (s *Seat) takeBack() {
	if err := s.match.TakeBack(); err != nil {
		s.b.Warn(err.Error())
		return
	}
	s.clicks, s.curtain.visits = nil, nil
	s.Hide()
	s.show(Showing{Undone: true, TakenBack: true})
}

func (s *Seat) askOpenHands() {
	const text = "For teaching: there is no curtain, and everybody sees the secrets of whoever is deciding."
	s.askEverybody("Play with open hands?", text, "Open our hands", func() { s.setOpenHands(true) })
}

func (s *Seat) setOpenHands(open bool) {
	c := &s.curtain
	c.openHands, c.visits, c.gathering, c.trusted = open, nil, false, match.Public
	c.markPublic(s.match)
	s.reshow()
}

// askEverybody is Ask, for what each person must agree to.
func (s *Seat) askEverybody(title, text, yes string, do func()) {
	const rowHeight = 30
	var agreed match.Seat
	humans := s.Humans()
	body := func(r render.Rect) {
		for _, seat := range humans {
			s.b.Checkbox(kit.CutTop(&r, rowHeight), kit.Checkbox{
				Name: "agree/" + s.sideKey(seat), Label: english.Capital(s.Name(seat)) + ": I agree", On: agreed&seat != 0,
				OnChange: func(bool) { agreed ^= seat },
			})
		}
	}
	s.Open(func() {
		buttons := s.Answers(yes, do)
		buttons[1].Disabled = slices.ContainsFunc(humans, func(seat match.Seat) bool { return agreed&seat == 0 })
		s.b.Dialog(kit.Dialog{
			Title: title, Text: text, Body: body, Height: rowHeight * float64(len(humans)), OnCancel: s.Shut, Buttons: buttons,
		})
	})
}

func (s *Seat) sideKey(seat match.Seat) string { return s.match.Game().Info().Side(seat.First()).Key }

// place is a row of the players' dialog.
type place struct {
	seat match.Seat
	kind match.Kind
	name kit.Entry
}

func (s *Seat) askPlayers() {
	const rowHeight = kit.ControlHeight + kit.Gap
	var places []place
	for _, seat := range s.match.Seats() {
		p := s.match.Player(seat)
		places = append(places, place{seat: seat, kind: p.Kind, name: kit.Entry{Text: p.Name}})
	}
	body := func(r render.Rect) {
		for i := range places {
			row := kit.CutTop(&r, rowHeight)
			s.buildPlace(kit.CutTop(&row, kit.ControlHeight), &places[i])
		}
	}
	s.Open(func() {
		s.b.Dialog(kit.Dialog{
			Title: "Players", Text: "Somebody can leave a seat to the computer, or take one over.", Width: 720,
			Body: body, Height: rowHeight * float64(len(places)), OnCancel: s.Shut,
			Buttons: s.Answers("Play on", func() { s.reseat(places) }),
		})
	})
}

func (s *Seat) buildPlace(r render.Rect, p *place) {
	name := "players/" + s.sideKey(p.seat)
	s.b.Label(kit.CutLeft(&r, 150), s.match.Game().Info().SeatName(p.seat), render.Bold, sideInk(p.seat.First()))
	labels := make([]string, len(Kinds))
	for i, kind := range Kinds {
		labels[i] = english.Capital(kind.String())
	}
	s.b.Choice(name, kit.CutLeft(&r, 320), labels, slices.Index(Kinds, p.kind), func(i int) { p.kind = Kinds[i] })
	kit.CutLeft(&r, kit.Gap)
	if p.kind == match.Human {
		s.b.Field(r, &p.name, kit.Field{Name: name + "/name", Placeholder: "Name", Max: MaxName})
	}
}

func (s *Seat) reseat(places []place) {
	before := s.Humans()
	for _, place := range places {
		p := s.match.Player(place.seat)
		if place.kind != p.Kind {
			p = match.Player{Kind: place.kind}
		}
		if p.Kind == match.Human {
			p.Name = strings.TrimSpace(place.name.Text)
		}
		s.match.SetPlayer(place.seat, p)
	}
	if !slices.Equal(before, s.Humans()) { // somebody new may be looking
		s.clicks = nil
		s.setOpenHands(s.curtain.openHands && len(s.Humans()) > 1)
	}
}

// Shortcut is a key or gesture, and what it does.
type Shortcut struct{ Keys, Does string }

// Keys lists the keys that work at every table, for the keys page.
var Keys = []Shortcut{
	{"Enter", "Press the gold button"},
	{string(MainKey), "Press the main button, gold or not"},
	{"Esc, right-click", "Cancel what is selected"},
	{"Ctrl+Z, U", "Undo"},
	{"H, " + string(TalkKey), "Hint; table talk"},
	{"Space", "Skip the other players' moves"},
	{"P", "Pause the computer"},
	{"L", "Fold the side panel away"},
	{"1 to 4", "The side panel's pages"},
	{string(LiftKey), "Lift the curtain"},
	{"Hold " + string(HideKey), "Hide your secrets"},
	{"Ctrl+S", "Save as"},
}

// FocusKeys lists the keys that stand in for the mouse on every screen.
var FocusKeys = []Shortcut{
	{"Tab, Shift+Tab", "Focus the next or last lit thing or control"},
	{"Arrows", "Move the focus; with Shift, to anything"},
	{"Enter", "Choose what has the focus"},
	{string(kit.MenuKey), "Its menu, as with a right click"},
	{"F1, ?", "These keys"},
}
