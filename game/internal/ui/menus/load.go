package menus

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/front"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/render"
	"triumph/rules/board"
)

const (
	saveExtension = ".triumph"
	saveRowHeight = 68
	timeFormat    = "2 Jan 2006, 15:04"
)

// loadScreen lists the saves of one game at a time, since a picture has one map.
type loadScreen struct {
	*Menus
	page.Question
	from   string // the game that it was opened from
	saves  []match.Saved
	chosen int
	scroll kit.Scroll

	// Of the chosen save, if it is sound:
	seats   []match.Seat
	players players      // as they will be
	viewer  front.Viewer // what all may know
}

func (m *Menus) loadScreen() *loadScreen {
	if m.match != nil {
		_ = m.match.Close() // list its latest autosave; a failure has been shown already
	}
	s := &loadScreen{Menus: m, from: m.key()}
	s.list()
	return s
}

// Close goes back to the game that it was opened from.
func (s *loadScreen) Close() error { return s.use(s.from) }

// list takes the saves of the game in use. The first game also has those of games that the window lacks.
func (s *loadScreen) list() {
	s.saves = slices.DeleteFunc(s.library.List(), func(saved match.Saved) bool {
		return max(s.place(saved.Game), 0) != s.place(s.key())
	})
	s.title.current = false
	s.choose(s.chosen)
}

func (s *loadScreen) choose(i int) {
	s.chosen = max(0, min(i, len(s.saves)-1))
	if len(s.saves) == 0 || s.saves[s.chosen].Err != nil {
		return
	}
	// The list reads only the head of each file; damage further in shows now.
	saved := &s.saves[s.chosen]
	opened, err := s.library.Load(saved.Path)
	if err == nil && opened.Game().Key() != s.key() {
		err = errors.New(opened.Info().Name + " cannot be played in the window")
	}
	saved.Err = err
	if err == nil {
		s.seats, s.players, s.viewer = opened.Seats(), opened.Setup().Players, s.game.NewViewer()
		s.viewer.Show(opened.View(match.Public), nil)
	}
}

// reached says how far a saved game has got.
func reached(s match.Saved) string {
	if s.Over {
		return fmt.Sprint("Finished in ", s.Date.Year)
	}
	return english.Capital(s.Date.Text)
}

func saveName(s match.Saved) string { return cmp.Or(s.Name, s.Title, filepath.Base(s.Path)) }

func savedAt(t time.Time) string { return t.Local().Format(timeFormat) }

func (s *loadScreen) miniMap(r render.Rect, saved match.Saved) render.MiniMap {
	m := render.MiniMap{Rect: r}
	for i, side := range s.game.Game.Info().Sides {
		for _, key := range saved.Control[side.Key] {
			if area := s.game.Area(key); area != 0 {
				m.Control = append(m.Control, render.Holding{Area: area, Faction: board.FactionID(i + 1)})
			}
		}
	}
	return m
}

func (s *loadScreen) Build(b *kit.Builder) {
	open := page.Titled
	if s.key() != s.from {
		open = page.Alone
	}
	r := open(b, "Load a game", 1120, 688)
	foot := kit.CutBottom(&r, page.MainHeight)
	kit.CutBottom(&r, 12)
	left := page.Middle(foot, kit.ControlHeight)
	b.ButtonsLeft(&left, kit.Button{Label: "Open a file", Icon: render.SymbolSearch, OnClick: func() {
		b.Push(newFilePicker("Open a saved game", saveExtension, s.Open))
	}})
	var details render.Rect
	if len(s.saves) > 0 {
		details = kit.CutRight(&r, 448)
		kit.CutRight(&r, kit.Pad)
	}
	s.buildGames(b, &r)
	b.Panel(r, render.Well)
	if len(s.saves) == 0 {
		const none = "No saved games yet. Every game saves itself as you play, and will be listed here."
		page.NothingHere(b, r, render.SymbolSave, none)
		return
	}
	saved := s.saves[s.chosen]
	b.ButtonsLeft(&left, kit.Button{Label: "Delete", Icon: render.SymbolTrash, OnClick: func() { s.askDelete(saved) }})
	s.buildList(b, r.Inset(4))
	if saved.Err == nil {
		s.buildDetails(b, details, saved)
		page.MainButton(b, &foot, kit.Button{Label: "Load", OnClick: func() { s.resume(saved) }})
	} else {
		page.Caption(b, &details, "This save cannot be opened")
		b.Paragraph(&details, explainFault(saved.Path, saved.Err), render.Body, render.InkPlain)
		kit.CutTop(&details, kit.Pad)
		b.Paragraph(&details, saved.Path, render.Small, render.InkMuted)
		s.offerFallback(b, &foot, saved.Err)
	}
	s.BuildDialog(b)
}

func (s *loadScreen) buildGames(b *kit.Builder, r *render.Rect) {
	if len(s.fronts) == 1 {
		return
	}
	row := kit.CutTop(r, 30)
	kit.CutTop(r, kit.Gap)
	row.W = min(row.W, 150*float64(len(s.fronts)))
	b.Tabs("game", row, s.gameNames(), s.place(s.key()), func(i int) {
		if s.turnTo(s.fronts[i].Game.Key()) {
			s.chosen, s.scroll = 0, kit.Scroll{}
			s.list()
		}
	})
}

func (s *loadScreen) buildList(b *kit.Builder, r render.Rect) {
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
			target := kit.Target{Name: fmt.Sprint("save/", i), Label: saveName(saved), Rect: row}
			target.OnClick = func() { s.clickRow(b, i) }
			b.Row(target, i == s.chosen)
			if b.Shows(row) {
				s.buildRow(b, row.Inset(6), saved)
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

func (s *loadScreen) buildRow(b *kit.Builder, r render.Rect, saved match.Saved) {
	picture := kit.CutLeft(&r, 90)
	kit.CutLeft(&r, 12)
	r = page.Middle(r, 42)
	head := kit.CutTop(&r, 22)
	b.Aligned(kit.CutRight(&head, 124), savedAt(saved.Time), render.Small, render.InkMuted, render.Right)
	if saved.Auto {
		b.Aligned(kit.CutRight(&r, 64), "Autosave", render.Small, render.InkMuted, render.Right)
	}
	b.Label(head, saveName(saved), render.Large, render.InkPlain)
	if saved.Err != nil || saved.Game != s.key() {
		b.Add(render.Icon{Rect: kit.Centered(picture, 28, 28), Symbol: render.SymbolWarning, Ink: render.InkWarning})
		note := "Cannot be opened"
		if errors.As(saved.Err, new(*match.DamagedError)) {
			note = "Damaged"
		}
		b.Label(r, note, render.Small, render.InkWarning)
		return
	}
	b.Add(s.miniMap(picture, saved))
	b.Label(r, progress(s.game.Game.Info(), saved), render.Small, render.InkGold)
}

func (s *loadScreen) buildDetails(b *kit.Builder, r render.Rect, saved match.Saved) {
	const rowHeight, wordsHeight = 44, 10 + 26 + 22 + 12 + page.CaptionSpace
	height := min(280, r.H-wordsHeight-rowHeight*float64(len(s.seats)))
	b.Add(s.miniMap(kit.Centered(kit.CutTop(&r, height), height*8/5, height), saved))
	kit.CutTop(&r, 10)
	b.Label(kit.CutTop(&r, 26), saveName(saved), render.Heading, render.InkGold)
	about := reached(saved)
	if saved.Name != "" {
		about = saved.Title + " · " + about
	}
	b.Label(kit.CutTop(&r, 22), about, render.Body, render.InkPlain)
	kit.CutTop(&r, 12)
	page.Caption(b, &r, "Who plays")
	for _, at := range s.seats {
		s.buildSeat(b, page.Middle(kit.CutTop(&r, rowHeight), 36), at)
	}
}

func (s *loadScreen) buildSeat(b *kit.Builder, r render.Rect, at match.Seat) {
	name, player := s.game.Game.Info().SeatName(at), s.players[at.First()]
	page.Emblem(b, &r, at.First(), 30)
	kindChoice(b, page.Middle(kit.CutRight(&r, 268), 30), name, player.Kind, func(k match.Kind) {
		player.Kind = k
		s.players[at.First()] = player
	})
	kit.CutRight(&r, kit.Gap)
	if player.Kind == match.Human && player.Name != "" {
		name += ": " + player.Name
	}
	b.Label(kit.CutTop(&r, 20), name, render.Bold, page.Ink(at.First()))
	var scores []string
	for side := range at.Sides() {
		scores = append(scores, s.viewer.Score(side).VP)
	}
	b.Label(r, strings.Join(scores, " and ")+" VP", render.Small, render.InkMuted)
}

func (s *loadScreen) resume(saved match.Saved) {
	opened := s.load(saved.Path)
	if opened == nil {
		return
	}
	for _, at := range opened.Seats() {
		opened.SetPlayer(at, s.players[at.First()])
	}
	s.Play(opened)
}

func (s *loadScreen) askDelete(saved match.Saved) {
	text := fmt.Sprintf("“%s”, saved on %s, will be gone for good.", saveName(saved), savedAt(saved.Time))
	s.Ask("Delete this save?", text, kit.Button{Label: "Delete it", Kind: render.ButtonDanger, OnClick: func() {
		if err := s.library.Delete(saved.Path); err != nil {
			s.env.Warn(sentence(err))
		}
		s.list()
	}})
}
