package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/blocks/table/uitest"
	"triumph/game/internal/config"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/kit/kittest"
	"triumph/game/internal/ui/menus"
	"triumph/render"
	"triumph/rules/board"
	"triumph/rules/scenario"
)

// stage is the whole program but its window.
type stage struct {
	*kittest.Driver
	tb      testing.TB
	menus   *menus.Menus
	library *game.Library
	frozen  bool // in the middle of an animation, to be looked at
}

func newStage(tb testing.TB, width, height, scale float64) *stage {
	tb.Helper()
	env := kittest.NewEnv(tb)
	env.Change(func(c *config.Settings) { c.Coach = false })
	s := &stage{tb: tb, library: game.OpenLibrary(env.DataDir)}
	s.menus = must(menus.New(env, match.OpenLibrary(env.DataDir, games()), fronts()...))
	s.Driver = kittest.New(tb, env, s.menus.Title())
	s.Resize(width, height, scale)
	return s
}

// inPlay returns the match at the table, in the released API's terms.
func inPlay(m *menus.Menus) *game.Match { return (*game.Match)(m.Match()) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// players seats the factions in order.
func players(kinds ...game.Kind) map[board.FactionID]game.Player {
	seated := map[board.FactionID]game.Player{}
	for i, f := range game.Europe().Factions() {
		seated[f.ID] = game.Player{Kind: kinds[i]}
	}
	return seated
}

func solo() map[board.FactionID]game.Player { return players(game.Human, game.Easy, game.Easy) }

func hotSeat() map[board.FactionID]game.Player {
	seated := players(game.Human, game.Human, game.Human)
	for i, f := range game.Europe().Factions() {
		seated[f.ID] = game.Player{Name: []string{"Anna", "Ben", "Chloé"}[i]}
	}
	return seated
}

const (
	inProduction = "phase = 'production'\n"
	inGovernment = "phase = 'government'\n"
	inMovement   = "phase = 'summer'\nturns = [{ faction = 'axis', moves = 8 }]\n"
)

// warText is the fixed position, with its date and with pairs of old and new text replaced.
func warText(date string, changes ...string) []byte {
	return []byte(date + strings.NewReplacer(changes...).Replace(string(testdata("war.toml"))))
}

func testdata(name string) []byte { return must(os.ReadFile(filepath.Join("testdata", name))) }

// atWar starts from a scenario, and plays the human's actions.
func atWar(tb testing.TB, seated map[board.FactionID]game.Player, text []byte, actions ...string) *game.Match {
	tb.Helper()
	sc := must(scenario.Parse(game.Europe(), "war.toml", text))
	m := must(game.New(game.Setup{Scenario: "Europe 1941", Position: &sc.Position, Players: seated}))
	for _, action := range actions {
		if err := m.Apply(must(sc.Labels.Action(m.Board(), action))); err != nil {
			tb.Fatalf("%s: %v", action, err)
		}
		for !m.Over() && m.Player(m.Pending().Seat).Kind != game.Human {
			if err := m.Step(); err != nil {
				tb.Fatal(err)
			}
		}
	}
	return m
}

// finished is a whole game among computers. Read it, but play a copy.
var finished = sync.OnceValue(func() *game.Match {
	m := must(game.New(game.Setup{Seed: 3, Players: players(game.Easy, game.Easy, game.Easy)}))
	for !m.Over() {
		if err := m.Step(); err != nil {
			panic(err)
		}
	}
	return m
})

func (s *stage) copyOf(m *game.Match) *game.Match {
	s.tb.Helper()
	path := filepath.Join(s.tb.TempDir(), "copy.triumph")
	if err := m.WriteFile(path); err != nil {
		s.tb.Fatal(err)
	}
	return must(s.library.Load(path))
}

// settle lets every animation end.
func (s *stage) settle() {
	if s.frozen {
		s.Refresh()
		return
	}
	for range 12 {
		s.Advance(time.Second)
	}
}

func (s *stage) play(m *game.Match) {
	s.menus.Play((*match.Match)(m))
	s.settle()
}

func (s *stage) end() {
	s.play(s.copyOf(finished()))
	s.Find("Main menu")
}

// shelve fills the library with saves of every sort.
func (s *stage) shelve() {
	s.tb.Helper()
	damaged := filepath.Join(s.DataDir, "saves", "damaged.triumph")
	for _, err := range []error{
		s.library.Save(finished(), "Three computers"),
		os.WriteFile(damaged, []byte(`{"format":`), 0o600),
		os.Chtimes(damaged, time.Time{}, time.Now().Add(-time.Hour)),
		s.library.Save(must(game.New(game.Setup{Scenario: "1939", Seed: 1, TwoPlayer: true, Players: solo()})), "The short game"),
		s.library.Save(atWar(s.tb, hotSeat(), warText(inMovement)), "Thursday evening, before the attack on France"),
	} {
		if err != nil {
			s.tb.Fatal(err)
		}
	}
}

func clicks(names ...string) func(*stage) { return func(s *stage) { s.Click(names...) } }

func war(text func() []byte, actions ...string) func(*stage) {
	return func(s *stage) { s.play(atWar(s.tb, solo(), text(), actions...)) }
}

func position(date string, changes ...string) func() []byte {
	return func() []byte { return warText(date, changes...) }
}

func then(steps ...func(*stage)) func(*stage) {
	return func(s *stage) {
		for _, step := range steps {
			step(s)
			s.settle()
		}
	}
}

func keys(pressed ...kit.Key) func(*stage) { return func(s *stage) { s.Key(pressed...) } }

// zoomOn turns the wheel over an area.
func zoomOn(area string, notches float64) func(*stage) {
	return func(s *stage) {
		s.Hover("area/" + area)
		s.Wheel(0, notches)
	}
}

func crowd(n int) string {
	var units strings.Builder
	for i := range n {
		fmt.Fprintf(&units, "'germany %s %d berlin', ", []string{"infantry", "air-force", "infantry", "submarine", "tank", "fleet"}[i%6], 1+i%4)
	}
	return units.String()
}

// scenes are every screen in a telling state. The layout test and the gallery show them all.
var scenes = slices.Concat(mainScenes, cardScenes, teachingScenes, talkScenes, dominationScenes, cataclysmScenes,
	seatScenes, pacificScenes)

type scene struct {
	name  string
	reach func(*stage)
}

var mainScenes = []scene{
	{"title", func(s *stage) { s.play(atWar(s.tb, solo(), warText(inMovement))); s.PopTo(1) }},
	{"title-first-run", clicks()},
	{"new-game", clicks("New game")},
	{"new-game-two-player", clicks("New game", "Two players", "scenario/1939", "Allies/Human")},
	{"scenario-file", clicks("New game", "scenario/file", "file/testdata")},
	{"load", then((*stage).shelve, clicks("Load a game"))},
	{"load-damaged", then((*stage).shelve, clicks("Load a game", "save/3"))},
	{"load-empty", clicks("Load a game")},
	{"settings", clicks("Settings")},
	{"keys", clicks("Keys")},
	{"credits", clicks("Credits")},
	{"rule-book", clicks("Rule book", "book/open/12.0", "book/open/12.4")},
	{"rule-book-strategy", clicks("Rule book", "book/open/strategy: how to win")},
	{"rule-book-block", clicks("Rule book", "book/open/3.0")},
	{"rule-book-card", clicks("Rule book", "book/open/4.0")},
	{"rule-book-panel", clicks("Rule book", "book/open/1.0", "book/open/1.4")},
	{"rule-book-battle", clicks("Rule book", "book/open/12.0", "book/open/12.3")},
	{"rule-book-supply", func(s *stage) { s.Click("Rule book", "book/search"); s.Type("14.1"); s.Key(kit.Enter) }},
	{"rule-book-aid", func(s *stage) { s.menus.ToggleAid(); s.Refresh(); s.Says("Easy to forget") }},
	{"rule-book-search", func(s *stage) { s.Click("Rule book", "book/search"); s.Type("river"); s.Key(kit.Enter) }},
	{"calculator", clicks("Battle calculator", "Defender/add fortress", "Defender/add air-force", "Attacker/heavy-tanks")},
	{"set-up", func(s *stage) { s.play(must(game.New(game.Setup{Seed: 1, Players: solo()}))) }},
	{"production", then(war(position(inProduction), "buy action"), zoomOn("munich", 1), clicks("side/Rules", "area/munich"))},
	{"government", then(war(position(inGovernment, "action_cards = 4\ninvestment_cards = 3", "action_cards = 12\ninvestment_cards = 8")), clicks("side/Neutrals"))},
	{"table", then(war(position(inGovernment, twoFronts...)), clicks("side/Powers"))},
	{"movement", then(war(position(inMovement), "move g1 lorraine"), zoomOn("munich", 2), pickUp("warsaw", board.Tank), hover("area/munich"))},
	{"crowd", then(war(position(inMovement, "# more", crowd(17))), zoomOn("berlin", 4))},
	{"whole-board", then(war(position(inMovement, twoFronts...)), clicks("fit"))},
	{"late-war", then(lateWar, clicks("fit"))},
	{"late-war-east", then(lateWar, centreOn("lvov"), pickUp("warsaw", board.Tank), hover("area/kiev"))},
	{"late-war-close", then(lateWar, centreOn("paris"), zoomOn("paris", 2), hover("area/london"), glance("area/paris"))},
	{"supply", then(lateWar, clicks("fit", "overlay", "menu/Supply"), hover("area/stalingrad"))},
	{"trade", then(lateWar, clicks("fit", "overlay", "menu/Trade", "overlay/west"), hover("area/delhi"))},
	{"map-key", then(lateWar, clicks("key"))},
	{"influence", then(war(position(inGovernment)), clicks("fit", "overlay", "menu/Influence"))},
	{"land-battle", then(war(position(inMovement), landBattle...), fight(2))},
	{"sea-battle", then(war(position(inMovement), seaBattle...), fight(1))},
	{"three-way-battle", then(war(position(inMovement, threeWay...), landBattle...), fight(4))},
	{"curtain", func(s *stage) { s.play(atWar(s.tb, hotSeat(), warText(inGovernment))) }},
	{"save", then(war(position(inMovement)), keys("Ctrl+S"))},
	{"lessons", clicks("Lessons")},
	{"learn-to-play", then(clicks("Learn to play"))},
	{"end", (*stage).end},
	{"end-board", then((*stage).end, clicks("result/The board"))},
	{"end-secrets", then((*stage).end, clicks("result/Secrets"))},
	{"end-dice", then((*stage).end, clicks("result/Dice"))},
	{"history", then((*stage).end, clicks("Look back over the game", "back/Year", "back/Turn", "back/Turn"))},
	{"history-hand", then((*stage).end, clicks("Look back over the game", "back/Year", "back/Year", "back/Year", "on/Turn", "on/Turn", "on/Turn", "viewpoint/West", "side/West"))},
}

var (
	landBattle = []string{"move g1 lorraine", "move g2 lorraine", "move g4 lorraine", "move g5 lorraine", "move g6 lorraine", "done"}
	seaBattle  = []string{"move n1 north-sea", "move n2 north-sea", "move n3 north-sea", "done"}
	twoFronts  = []string{
		"declared_on = []", "declared_on = ['axis']", "action_cards = 4\ninvestment_cards = 3", "action_cards = 7\ninvestment_cards = 4",
		"# more", "'germany tank 3 lorraine', 'germany infantry 2 lorraine', 'ussr tank 3 warsaw', 'ussr infantry 3 warsaw', 'italy infantry 3 venice',",
	}
	threeWay = []string{"declared_on = []", "declared_on = ['axis', 'west']", "# more", "'ussr infantry 3 lorraine', 'ussr tank 2 lorraine',"}
)

func lateWar(s *stage) {
	s.play(atWar(s.tb, solo(), append([]byte(inMovement), testdata("late-war.toml")...)))
}

// centreOn drags the map with the middle button until an area is in the middle.
func centreOn(area string) func(*stage) {
	return func(s *stage) {
		c := uitest.Items[render.Map](s.Frame())[0].Camera
		s.MoveTo(c.View.Center())
		s.Step(kit.Input{Press: kit.MiddleButton})
		s.MoveTo(c.View.Center().Mul(2).Sub(c.ToScreen(s.Atlas.Place(s.Board.AreaID(area)).Blocks)))
		s.Step(kit.Input{Release: kit.MiddleButton})
	}
}

// glance stops the clock as a target's tip first shows.
func glance(name string) func(*stage) {
	return func(s *stage) {
		s.Hover(name)
		s.Advance(kit.TipDelay)
		s.frozen = true
	}
}

func hover(name string) func(*stage) { return func(s *stage) { s.Hover(name) } }

// pickUp selects one of the deciding player's blocks.
func pickUp(area string, t board.UnitType) func(*stage) {
	return func(s *stage) {
		m := inPlay(s.menus)
		for u := range m.View(m.Pending().Seat).BlocksIn(s.Board.AreaID(area)) {
			if u.Type == t {
				s.Click("block/" + u.ID.String())
				return
			}
		}
		s.tb.Fatalf("no such block in %s", area)
	}
}

// fight plays a battle's next decisions at the table, so that its dice show.
func fight(decisions int) func(*stage) {
	return func(s *stage) {
		for range decisions {
			s.Await("a decision", func() bool { return s.Has("hint") })
			s.Click("hint")
			s.Await("the hint", func() bool { return s.Has("hint/do") })
			s.Click("hint/do")
			s.settle()
		}
		s.Await("a decision", func() bool { return s.Has("hint") })
		s.MoveTo(render.Pt(-1, -1))
	}
}

func TestEveryScreenFits(t *testing.T) {
	for _, scene := range scenes {
		t.Run(scene.name, func(t *testing.T) {
			s := newStage(t, kit.MinWidth, kit.MinHeight, 1)
			scene.reach(s)
			s.checkNothingEuropean()
			// The smallest window, the same on a HiDPI screen, 4K at scales 2 and 1, and larger text.
			for _, size := range [][3]float64{{1280, 720, 1}, {1280, 720, 2}, {1920, 1080, 2}, {3840, 2160, 1}, {1024, 576, 1.25}} {
				s.Resize(size[0], size[1], size[2])
				s.settle()
				s.CheckLayout()
				s.checkWhole()
			}
		})
	}
}

// checkWhole fails if a label has been cut short, or a card is too small or too covered for its names.
func (s *stage) checkWhole() {
	s.tb.Helper()
	// A list may abridge the names of saves and what a search has found, which show whole beside it.
	abridges := strings.Contains(s.tb.Name(), "rule-book") || strings.Contains(s.tb.Name(), "load")
	s.Frame().Walk(func(item render.Item, _ render.Rect) {
		switch it := item.(type) {
		case render.Text:
			if strings.HasSuffix(it.Text, "…") && !abridges {
				s.tb.Errorf("at %v, %q is cut short", s.Frame().Size, it.Text)
			}
		case render.Card:
			if it.Back == 0 && (it.Showing != 0 || it.Rect.W < render.SmallCardWidth) {
				s.tb.Errorf("at %v, a card's names are cut: %+v", s.Frame().Size, it)
			}
		}
	})
}
