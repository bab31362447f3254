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

// gameMenu is the game's menu, and the dialogs that it leads to.
type gameMenu struct{ *Seat }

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
		s.menu.playersItems(), []kit.MenuItem{history, book, Link("Lessons", render.SymbolHint, l.Lessons)}, tools,
		[]kit.MenuItem{
			{}, Link("Settings", render.SymbolSettings, l.Settings), Link("Keys", render.SymbolHelp, l.Keys),
			{}, Link("Leave the game", render.SymbolCross, l.Leave),
		})...)
}

func (gm *gameMenu) playersItems() []kit.MenuItem {
	players := Link("Players…", render.SymbolHuman, gm.askPlayers)
	players.Disabled = gm.options.SaveAs == nil || gm.note.Only // a lesson has its own
	back := Link("Take back my turn", render.SymbolUndo, gm.askTakeBack)
	back.Disabled = gm.match.LastTurn() == match.Public
	switch len(gm.Humans()) {
	case 0:
		return []kit.MenuItem{players}
	case 1:
		return []kit.MenuItem{back, players}
	}
	back.Label = "Take back a turn…"
	if gm.match.Game().Info().NoSecrets {
		return []kit.MenuItem{back, players}
	}
	hands := Link("Play with open hands…", render.SymbolEye, gm.askOpenHands)
	if gm.curtain.openHands {
		hands = Link("Hide our hands again", render.SymbolLock, func() { gm.setOpenHands(false) })
	}
	return []kit.MenuItem{back, players, hands}
}

func (gm *gameMenu) askTakeBack() {
	const counted = " The end screen counts how often this was done."
	if len(gm.Humans()) == 1 {
		gm.Ask("Take back your turn?", "The game goes back to before your last turn."+counted, "Take it back", gm.takeBack)
		return
	}
	text := "The game goes back to before the last turn of " + gm.Name(gm.match.LastTurn()) + "." + counted
	gm.askEverybody("Take back a turn?", text, "Take it back", gm.takeBack)
}

func (gm *gameMenu) takeBack() {
	if err := gm.match.TakeBack(); err != nil {
		gm.b.Warn(err.Error())
		return
	}
	gm.clicks, gm.curtain.visits = nil, nil
	gm.Hide()
	gm.show(Showing{Undone: true, TakenBack: true})
}

func (gm *gameMenu) askOpenHands() {
	const text = "For teaching: there is no curtain, and everybody sees the secrets of whoever is deciding."
	gm.askEverybody("Play with open hands?", text, "Open our hands", func() { gm.setOpenHands(true) })
}

func (gm *gameMenu) setOpenHands(open bool) {
	c := &gm.curtain
	c.openHands, c.visits, c.gathering, c.trusted = open, nil, false, match.Public
	c.markPublic(gm.match)
	gm.reshow()
}

// askEverybody is Ask, for what each person must agree to.
func (gm *gameMenu) askEverybody(title, text, yes string, do func()) {
	const rowHeight = 30
	var agreed match.Seat
	humans := gm.Humans()
	body := func(r render.Rect) {
		for _, seat := range humans {
			gm.b.Checkbox(kit.CutTop(&r, rowHeight), kit.Checkbox{
				Name: "agree/" + gm.sideKey(seat), Label: english.Capital(gm.Name(seat)) + ": I agree", On: agreed&seat != 0,
				OnChange: func(bool) { agreed ^= seat },
			})
		}
	}
	gm.Open(func() {
		buttons := gm.Answers(yes, do)
		buttons[1].Disabled = slices.ContainsFunc(humans, func(seat match.Seat) bool { return agreed&seat == 0 })
		gm.b.Dialog(kit.Dialog{
			Title: title, Text: text, Body: body, Height: rowHeight * float64(len(humans)), OnCancel: gm.Shut, Buttons: buttons,
		})
	})
}

func (gm *gameMenu) sideKey(seat match.Seat) string {
	return gm.match.Game().Info().Side(seat.First()).Key
}

// place is a row of the players' dialog.
type place struct {
	seat match.Seat
	kind match.Kind
	name kit.Entry
}

func (gm *gameMenu) askPlayers() {
	const rowHeight = kit.ControlHeight + kit.Gap
	var places []place
	for _, seat := range gm.match.Seats() {
		p := gm.match.Player(seat)
		places = append(places, place{seat: seat, kind: p.Kind, name: kit.Entry{Text: p.Name}})
	}
	body := func(r render.Rect) {
		for i := range places {
			row := kit.CutTop(&r, rowHeight)
			gm.buildPlace(kit.CutTop(&row, kit.ControlHeight), &places[i])
		}
	}
	gm.Open(func() {
		gm.b.Dialog(kit.Dialog{
			Title: "Players", Text: "Somebody can leave a seat to the computer, or take one over.", Width: 720,
			Body: body, Height: rowHeight * float64(len(places)), OnCancel: gm.Shut,
			Buttons: gm.Answers("Play on", func() { gm.reseat(places) }),
		})
	})
}

func (gm *gameMenu) buildPlace(r render.Rect, p *place) {
	name := "players/" + gm.sideKey(p.seat)
	gm.b.Label(kit.CutLeft(&r, 150), gm.match.Game().Info().SeatName(p.seat), render.Bold, sideInk(p.seat.First()))
	labels := make([]string, len(Kinds))
	for i, kind := range Kinds {
		labels[i] = english.Capital(kind.String())
	}
	gm.b.Choice(name, kit.CutLeft(&r, 320), labels, slices.Index(Kinds, p.kind), func(i int) { p.kind = Kinds[i] })
	kit.CutLeft(&r, kit.Gap)
	if p.kind == match.Human {
		gm.b.Field(r, &p.name, kit.Field{Name: name + "/name", Placeholder: "Name", Max: MaxName})
	}
}

func (gm *gameMenu) reseat(places []place) {
	before := gm.Humans()
	for _, place := range places {
		p := gm.match.Player(place.seat)
		if place.kind != p.Kind {
			p = match.Player{Kind: place.kind}
		}
		if p.Kind == match.Human {
			p.Name = strings.TrimSpace(place.name.Text)
		}
		gm.match.SetPlayer(place.seat, p)
	}
	if !slices.Equal(before, gm.Humans()) { // somebody new may be looking
		gm.clicks = nil
		gm.setOpenHands(gm.match.Game().Info().NoSecrets || gm.curtain.openHands && len(gm.Humans()) > 1)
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
