package menus

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"triumph/game"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	saveExtension = ".triumph"
	saveRowHeight = 68
	timeFormat    = "2 Jan 2006, 15:04"
)

type loadScreen struct {
	*Menus
	question
	saves   []game.Saved
	chosen  int
	players map[board.FactionID]game.Player // of the chosen save, as they will be
	view    *rules.View                     // what all may know of the chosen save, if it is sound
	scroll  kit.Scroll
}

func (m *Menus) loadScreen() *loadScreen {
	if m.match != nil {
		_ = m.match.Close() // list its latest autosave; a failure has been shown already
	}
	s := &loadScreen{Menus: m}
	s.list()
	return s
}

func (s *loadScreen) list() {
	s.saves, s.title.current = s.library.List(), false
	s.choose(s.chosen)
}

func (s *loadScreen) choose(i int) {
	if s.chosen = max(0, min(i, len(s.saves)-1)); len(s.saves) == 0 {
		return
	}
	saved := &s.saves[s.chosen]
	s.players = maps.Clone(saved.Players)
	// The list reads only the head of each file; damage further in shows now.
	var match *game.Match
	if match, saved.Err = s.library.Load(saved.Path); saved.Err == nil {
		s.view = match.View(rules.Public)
	}
}

// progress says how far a saved game has got.
func progress(s game.Saved) string {
	if s.Over {
		return fmt.Sprint("Finished in ", s.Year)
	}
	return words.Capital(words.When(rules.Date{Year: s.Year, Phase: s.Phase}))
}

func saveName(s game.Saved) string { return cmp.Or(s.Name, s.Title, filepath.Base(s.Path)) }

func savedAt(t time.Time) string { return t.Local().Format(timeFormat) }

func miniMap(r render.Rect, control map[board.AreaID]board.FactionID) render.MiniMap {
	m := render.MiniMap{Rect: r}
	for _, area := range slices.Sorted(maps.Keys(control)) {
		m.Control = append(m.Control, render.Holding{Area: area, Faction: control[area]})
	}
	return m
}

func (s *loadScreen) Build(b *kit.Builder) {
	r := page(b, "Load a game", 1120, 688)
	foot := kit.CutBottom(&r, mainHeight)
	kit.CutBottom(&r, 12)
	left := middle(foot, kit.ControlHeight)
	b.ButtonsLeft(&left, kit.Button{Label: "Open a file", Icon: render.SymbolSearch, OnClick: func() {
		b.Push(newFilePicker("Open a saved game", saveExtension, s.Open))
	}})
	if len(s.saves) == 0 {
		b.Panel(r, render.Well)
		nothingHere(b, r, render.SymbolSave, "No saved games yet. Every game saves itself as you play, and will be listed here.")
		return
	}
	saved := s.saves[s.chosen]
	b.ButtonsLeft(&left, kit.Button{Label: "Delete", Icon: render.SymbolTrash, OnClick: func() { s.askDelete(saved) }})
	details := kit.CutRight(&r, 448)
	kit.CutRight(&r, kit.Pad)
	s.buildList(b, r)
	if saved.Err == nil {
		s.details(b, details, saved)
		mainButton(b, &foot, kit.Button{Label: "Load", OnClick: func() { s.resume(saved) }})
	} else {
		caption(b, &details, "This save cannot be opened")
		fault := explainFault(saved.Path, saved.Err)
		b.Paragraph(&details, fault, render.Body, render.InkPlain)
		kit.CutTop(&details, kit.Pad)
		b.Paragraph(&details, saved.Path, render.Small, render.InkMuted)
		s.offerFallback(b, &foot, saved.Err)
	}
	s.build(b)
}

func (s *loadScreen) buildList(b *kit.Builder, r render.Rect) {
	b.Panel(r, render.Well)
	r = r.Inset(4)
	step := func(by int) func() {
		return func() {
			s.choose(s.chosen + by)
			top := float64(s.chosen) * saveRowHeight
			s.scroll.Offset = max(min(s.scroll.Offset, top), top+saveRowHeight-r.H)
		}
	}
	b.RepeatKey(kit.Down, step(1))
	b.RepeatKey(kit.Up, step(-1))
	b.Scroll("saves", r, &s.scroll, func(r render.Rect) float64 {
		for i, saved := range s.saves {
			row := kit.CutTop(&r, saveRowHeight)
			b.Row(kit.Target{Name: fmt.Sprint("save/", i), Label: saveName(saved), Rect: row, OnClick: func() { s.clickRow(b, i) }}, i == s.chosen)
			if b.Shows(row) {
				saveRow(b, row.Inset(6), saved)
			}
		}
		return float64(len(s.saves)) * saveRowHeight
	})
}

func (s *loadScreen) clickRow(b *kit.Builder, i int) {
	if i != s.chosen {
		s.choose(i)
	} else if b.DoubleClick() && s.saves[i].Err == nil {
		s.resume(s.saves[i])
	}
}

func saveRow(b *kit.Builder, r render.Rect, saved game.Saved) {
	picture := kit.CutLeft(&r, 90)
	kit.CutLeft(&r, 12)
	r = middle(r, 42)
	head := kit.CutTop(&r, 22)
	b.Aligned(kit.CutRight(&head, 124), savedAt(saved.Time), render.Small, render.InkMuted, render.Right)
	if saved.Auto {
		b.Aligned(kit.CutRight(&r, 64), "Autosave", render.Small, render.InkMuted, render.Right)
	}
	b.Label(head, saveName(saved), render.Large, render.InkPlain)
	if saved.Err != nil {
		b.Add(render.Icon{Rect: kit.Centered(picture, 28, 28), Symbol: render.SymbolWarning, Ink: render.InkWarning})
		note := "Cannot be opened"
		if _, damaged := errors.AsType[*game.DamagedError](saved.Err); damaged {
			note = "Damaged"
		}
		b.Label(r, note, render.Small, render.InkWarning)
		return
	}
	b.Add(miniMap(picture, saved.Control))
	b.Label(r, progress(saved)+" · "+seating(b.Board, saved.Players, saved.TwoPlayer), render.Small, render.InkGold)
}

func (s *loadScreen) details(b *kit.Builder, r render.Rect, saved game.Saved) {
	b.Add(miniMap(kit.CutTop(&r, 280), saved.Control))
	kit.CutTop(&r, 10)
	b.Label(kit.CutTop(&r, 26), saveName(saved), render.Heading, render.InkGold)
	about := progress(saved)
	if saved.Name != "" {
		about = saved.Title + " · " + about
	}
	b.Label(kit.CutTop(&r, 22), about, render.Body, render.InkPlain)
	kit.CutTop(&r, 14)
	caption(b, &r, "Who plays")
	for _, at := range seatsOf(b.Board, saved.TwoPlayer) {
		row, player := middle(kit.CutTop(&r, 46), 36), s.players[at.id()]
		emblem(b, &row, at.id(), 30)
		kindChoice(b, middle(kit.CutRight(&row, 268), 30), at, player.Kind, func(k game.Kind) {
			s.players[at.id()] = game.Player{Kind: k, Name: player.Name}
		})
		kit.CutRight(&row, kit.Gap)
		name := at.name
		if player.Kind == game.Human && player.Name != "" {
			name += ": " + player.Name
		}
		b.Label(kit.CutTop(&row, 20), name, render.Bold, render.FactionInk(at.id()))
		var scores []string
		for _, f := range at.factions {
			scores = append(scores, words.Range(s.view.Score(f).Total))
		}
		b.Label(row, strings.Join(scores, " and ")+" VP", render.Small, render.InkMuted)
	}
}

func (s *loadScreen) resume(saved game.Saved) {
	match := s.load(saved.Path)
	if match == nil {
		return
	}
	for _, seat := range match.Seats() {
		match.SetPlayer(seat, s.players[seat.Factions().First()])
	}
	s.Play(match)
}

func (s *loadScreen) askDelete(saved game.Saved) {
	text := fmt.Sprintf("“%s”, saved on %s, will be gone for good.", saveName(saved), savedAt(saved.Time))
	s.ask("Delete this save?", text, kit.Button{Label: "Delete it", Kind: render.ButtonDanger, OnClick: func() {
		if err := s.library.Delete(saved); err != nil {
			s.env.Warn(sentence(err))
		}
		s.list()
	}})
}

func fallback(err error) string {
	if damaged, ok := errors.AsType[*game.DamagedError](err); ok {
		return damaged.Fallback
	}
	return ""
}

func explainFault(path string, err error) string {
	text := strings.Replace(sentence(err), path, "“"+filepath.Base(path)+"”", 1) + "\n\nThe file has been left as it is."
	if fallback(err) != "" {
		text += " An earlier autosave of the same game is sound, and you can go on from there."
	}
	return text
}

func (m *Menus) offerFallback(b *kit.Builder, r *render.Rect, err error) {
	if path := fallback(err); path != "" {
		mainButton(b, r, kit.Button{Label: "Load the last good save", OnClick: func() { m.Open(path) }})
	}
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
	r := page(b, "This save cannot be opened", width, 170+kit.ParagraphHeight(text, render.Body, width-2*pageMargin))
	foot := kit.CutBottom(&r, mainHeight)
	b.Paragraph(&r, text, render.Body, render.InkPlain)
	if s.offerFallback(b, &foot, s.err); fallback(s.err) == "" {
		mainButton(b, &foot, kit.Button{Label: "OK", OnClick: b.Pop})
	}
}
