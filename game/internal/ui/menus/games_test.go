package menus

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/screens"
	"triumph/game/internal/match"
	"triumph/game/internal/match/matchtest"
	"triumph/game/internal/ui/front"
	"triumph/game/internal/ui/front/tinyfront"
	"triumph/game/internal/ui/kit"
)

func TestAGamesDataLoadsOnlyWhenItIsChosen(t *testing.T) {
	tiny, loads := *tinyfront.Front(), 0
	tiny.Load = func() (*front.Parts, error) {
		loads++
		return tinyfront.Front().Load()
	}
	s := openWith(t, screens.Europe(), &tiny)
	europe := s.Atlas
	if s.Says("contend for Europe"); loads != 0 {
		t.Fatal("a game that nobody chose is loaded")
	}
	s.Click("game/Tiny")
	if s.Says(tiny.Tagline); s.Frame().Atlas == europe || s.Has("Battle calculator") || s.Has("Lessons") {
		t.Fatal("Europe's map or tools still show")
	}
	s.CheckLayout()
	if s.Click("game/Europe", "game/Tiny", "game/Europe"); loads != 1 || s.Frame().Atlas != europe {
		t.Fatalf("it was loaded %d times, or its map stays", loads)
	}
	if open(t).Has("game/Europe") {
		t.Fatal("there is a choice of one game")
	}
}

func TestFourPlayAnotherGameBehindTheCurtainAndContinueIt(t *testing.T) {
	s := openWith(t, screens.Europe(), tinyfront.Front())
	s.Click("game/Tiny", "New game", "East/Human", "South/Human", "West/Human", "variant/calm", "seed")
	s.Type("5")
	s.CheckLayout()
	s.Click("Start")
	bid := func() {
		t.Helper()
		m := s.menus.Match()
		secret := m.View(m.Decider()).Prompt().Text
		if s.Await("the curtain", func() bool { return s.Has("curtain") }); strings.Contains(s.Text(), "staked") {
			t.Fatalf("before the curtain is lifted, it says %q", s.Text())
		}
		s.Click("curtain")
		s.Says(secret)
		s.Click("stake", "done")
	}
	for range 5 {
		bid()
	}
	hash := s.menus.Match().Hash()
	s.menus.leave()
	s.Refresh()
	s.Click("game/Europe")
	s.Says("Tiny, 1902 · North against East against South against West")
	if s.Click("Continue"); s.menus.Match().Hash() != hash {
		t.Fatal("another game goes on")
	}
	for !s.menus.Match().Over() {
		bid()
	}
	s.Await("the end screen", func() bool { return s.Has("Main menu") })
	s.Says("Victory for North")
	s.CheckLayout()
	s.Click("Look back over the game", "back/Year", "viewpoint/East")
	s.Says("1903")
	s.CheckLayout()
}

func TestEachGameHasItsOwnListOfSaves(t *testing.T) {
	s := openWith(t, screens.Europe(), tinyfront.Front())
	tiny, err := match.New(matchtest.Tiny{}, match.Setup{})
	s.check(err)
	s.check(s.menus.library.Save(tiny, "A tiny evening"))
	s.menus.Play(s.played(0, "axis"))
	europe := s.Atlas
	s.menus.showLoad()
	if s.Refresh(); strings.Contains(s.Text(), "tiny evening") {
		t.Fatal("it is listed among Europe's")
	}
	s.Click("game/Tiny")
	s.Says("A tiny evening")
	s.CheckLayout()
	if s.Click("Back"); s.Frame().Atlas != europe {
		t.Fatal("the game in play has lost its map")
	}
	s.menus.showLoad()
	s.Refresh()
	if s.Click("game/Tiny", "East/Hard", "Load"); s.Frame().Atlas == europe || s.menus.Match().Player(match.SeatOf(2)).Kind != match.Hard {
		t.Fatalf("loaded %+v", s.menus.Match().Setup())
	}
}

func TestASaveOfAGameWithNoTableSaysSo(t *testing.T) {
	s := open(t)
	tiny, err := match.New(matchtest.Tiny{}, match.Setup{})
	s.check(err)
	s.check(s.menus.library.Save(tiny, "From sim"))
	if s.Click("Load a game"); s.Has("Load") {
		t.Fatal("it is offered")
	}
	s.Says("cannot be played in the window")
}

func TestASaveWithAByteOrderMarkKeepsItsPlayers(t *testing.T) {
	s := open(t)
	data, err := s.played(0, "axis").Encode()
	s.check(err)
	s.check(os.MkdirAll(filepath.Join(s.DataDir, "saves"), 0o755))
	s.check(os.WriteFile(filepath.Join(s.DataDir, "saves", "BOM.TRIUMPH"), append([]byte("\ufeff"), data...), 0o600))
	s.Click("Load a game")
	s.Says("Axis against two computers")
	s.Click("West/Hard", "Load")
	if p := s.menus.Match().Setup().Players; p[1].Kind != match.Human || p[2].Kind != match.Hard || p[3].Kind != match.Easy {
		t.Fatalf("the players are %v", p)
	}
}

func TestRivalsAreNeverDescribedAsATeam(t *testing.T) {
	info, easy := blocks.Europe().Info(), match.Player{Kind: match.Easy}
	for want, who := range map[string]players{
		"Ann (Axis) against West against the computer": {1: {Name: "Ann"}, 3: easy},
		"Axis against West against USSR":               {},
		"West against two computers":                   {1: easy, 3: easy},
		"Watching three computers":                     {1: easy, 2: easy, 3: easy},
	} {
		if got := seating(info, info.Modes[0].Seats, who); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTeammatesAreNeverDescribedAsRivals(t *testing.T) {
	info, easy := *matchtest.Tiny{}.Info(), match.Player{Kind: match.Easy}
	info.Teams = info.Modes[1].Seats
	for want, who := range map[string]players{
		"North and a computer against two computers":  {2: easy, 3: easy, 4: easy},
		"North and South against East and a computer": {4: easy},
	} {
		if got := seating(&info, info.Modes[0].Seats, who); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNamesAndPersonalitiesAreRemembered(t *testing.T) {
	s := openWith(t, tinyfront.Front())
	s.Click("New game", "South/Hard", "South/personality", "menu/Miser", "North/name")
	s.Type("Żofia")
	s.Click("Start")
	s.menus.leave()
	s.Refresh()
	s.Click("New game", "Start")
	want := players{1: {Name: "Żofia"}, 3: {Kind: match.Hard, Personality: "miser"}}
	if got := s.menus.Match().Setup().Players; got[1] != want[1] || got[3] != want[3] || got[2].Personality != "" {
		t.Fatalf("the players are %v", got)
	}
}

func TestAGameStartsByKeysAlone(t *testing.T) {
	s := openWith(t, screens.Europe(), tinyfront.Front())
	s.Choose("game/Tiny", "game/Europe", "New game", "scenario/1939", "West/Hard", "variant/britannia", "Table talk", "Start")
	m := s.menus.Match()
	if got := m.Setup(); got.Scenario != "1939" || got.Players[2].Kind != match.Hard || len(got.Variants) != 1 || m.Talks() {
		t.Fatalf("started %+v", got)
	}
}

// everyMenu opens each screen over a finished game.
var everyMenu = map[string]func(*Menus){
	"title": (*Menus).leave, "new game": (*Menus).showNewGame, "load": (*Menus).showLoad, "save": (*Menus).showSave,
	"settings": (*Menus).showSettings, "keys": (*Menus).showKeys, "lessons": (*Menus).showLessons, "aid": (*Menus).ToggleAid,
	"result": (*Menus).showResult, "book": func(m *Menus) { m.showBook("") },
	"history":    func(m *Menus) { m.showHistory(match.Public) },
	"credits":    func(m *Menus) { m.env.Push(&creditsScreen{Menus: m}) },
	"calculator": func(m *Menus) { m.env.Push(m.game.Tools[0].Open()) },
	"files":      func(m *Menus) { m.env.Push(newFilePicker("Open", saveExtension, nil)) },
}

func TestEveryMenuFitsWithLargeTextAndHasEachControlOnTheKeys(t *testing.T) {
	for name, show := range everyMenu {
		t.Run(name, func(t *testing.T) {
			s := openWith(t, screens.Europe(), tinyfront.Front())
			s.check(s.menus.library.Save(s.played(0), "Unfinished"))
			s.menus.Play(s.finished())
			show(s.menus)
			s.Resize(1024, 576, 1.25)
			s.CheckLayout()
			stops := map[string]bool{}
			for _, stop := range s.Layout().Stops() {
				stops[stop.Name] = true
			}
			for _, target := range s.Layout().Targets {
				if clickable(target) && !stops[target.Name] {
					t.Errorf("Tab never reaches %q", target.Name)
				}
			}
		})
	}
}

// clickable leaves out the map, which has the arrow keys, and what is scrolled out of sight.
func clickable(t kit.Target) bool {
	return t.OnClick != nil && t.Name != "" && t.Name != "map" && !t.Disabled && !t.DragThrough && !t.Visible().Empty()
}
