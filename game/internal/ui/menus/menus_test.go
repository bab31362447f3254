package menus

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/odds"
	"triumph/game/internal/blocks/screens"
	"triumph/game/internal/config"
	"triumph/game/internal/match"
	"triumph/game/internal/match/matchtest"
	"triumph/game/internal/ui/front"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/kit/kittest"
)

type player struct {
	*kittest.Driver
	t     *testing.T
	menus *Menus
}

func open(t *testing.T) *player { return openWith(t, screens.Europe()) }

func openWith(t *testing.T, fronts ...*front.Front) *player {
	t.Helper()
	env := kittest.NewEnv(t)
	env.Change(func(c *config.Settings) { c.Coach = false })
	games := match.Games{blocks.Europe(), blocks.Pacific(), matchtest.Tiny{}}
	m, err := New(env, match.OpenLibrary(env.DataDir, games), fronts...)
	if err != nil {
		t.Fatal(err)
	}
	return &player{kittest.New(t, env, m.Title()), t, m}
}

func (s *player) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *player) write(name, text string) string {
	s.t.Helper()
	path := filepath.Join(s.t.TempDir(), name)
	s.check(os.WriteFile(path, []byte(text), 0o600))
	return path
}

// played returns a game after some decisions by computers, which humans then take over.
func (s *player) played(decisions int, humans ...string) *match.Match {
	s.t.Helper()
	seated := players{}
	for _, f := range s.Board.Factions() {
		seated[match.Side(f.ID)] = match.Player{Kind: match.Easy}
	}
	m, err := match.New(blocks.Europe(), match.Setup{Options: match.Options{Seed: 3}, Players: seated})
	s.check(err)
	for m.Actions() < decisions && !m.Over() {
		s.check(m.Step())
	}
	for _, key := range humans {
		m.SetPlayer(s.seat(m, key), match.Player{Kind: match.Human})
	}
	return m
}

var wholeGame *match.Match

// finished returns a copy of a game that is over.
func (s *player) finished() *match.Match {
	if wholeGame == nil {
		wholeGame = s.played(1 << 30)
	}
	path := filepath.Join(s.t.TempDir(), "over.triumph")
	s.check(wholeGame.WriteFile(path))
	m, err := s.menus.library.Load(path)
	s.check(err)
	return m
}

func (s *player) seat(m *match.Match, key string) match.Seat { return m.SeatNamed(key) }

func (s *player) top() kit.Screen { return s.Screens()[len(s.Screens())-1] }

func TestANewGameIsAsChosenAndItsSeatsAreRemembered(t *testing.T) {
	s := open(t)
	s.Click("New game", "scenario/1939", "Two players", "variant/territorial-straits", "Axis/Hard", "Allies/Human", "Allies/name")
	s.Type("Żofia/../雪")
	s.Click("seed")
	s.Type("x")
	if s.Says("whole number"); s.Has("Start") {
		t.Fatal("a bad seed can be started")
	}
	s.Key(kit.Backspace)
	s.Type("42")
	s.Click("Start")
	m := s.menus.Match()
	got := m.Setup()
	if got.Scenario != "1939" || got.Seed != 42 || got.Mode != match.TwoPlayer || !slices.Equal(got.Variants, []string{"territorial-straits"}) ||
		m.Player(s.seat(m, "axis")).Kind != match.Hard || m.Player(s.seat(m, "ussr")) != (match.Player{Name: "Żofia/../雪"}) {
		t.Fatalf("started %+v", got)
	}
	if c := s.Settings(); c.Scenario != "1939" || c.Axis != "hard" || c.West != "human" {
		t.Fatalf("remembered %+v", c)
	}
}

func TestScenarioFiles(t *testing.T) {
	s := open(t)
	s.menus.Open(s.write("bad.toml", "units = ['germany tank 3 berlim']"))
	s.Refresh()
	s.Says("bad.toml")
	s.Says("berlim")
	s.CheckLayout()

	good := s.write("Good.TOML", "title = 'Late peace'\nyear = 1942\nphase = 'production'")
	s.Click("OK", "scenario/file", "path")
	s.Key("Ctrl+A")
	s.Type(filepath.Dir(good))
	s.Key(kit.Enter)
	s.Click("file/Good.TOML", "Start")
	if m := s.menus.Match(); m.Title() != "Late peace" || m.Status().Date.Year != 1942 {
		t.Fatalf("started %q", m.Title())
	}
}

func TestAScenarioFileKeepsItsOwnSeedAndOptions(t *testing.T) {
	s := open(t)
	s.menus.Open(s.write("duel.toml", "seed = 77\ntwo_player = true\nphase = 'production'"))
	s.Refresh()
	if s.Has("Two players") || !s.Has("Allies/Human") {
		t.Fatal("the file's two-player game is not in force")
	}
	if s.Click("Start"); s.menus.Match().Setup().Seed != 77 {
		t.Fatalf("started %+v", s.menus.Match().Setup())
	}
}

func TestAPageLiesOverTheGameThatItWasOpenedFrom(t *testing.T) {
	s := open(t)
	s.menus.Play(s.played(100, "axis", "west", "ussr"))
	s.Refresh()
	s.menus.showSettings()
	s.Refresh()
	if s.Says("Neutrals"); s.Has("map") {
		t.Fatal("the table beneath can be clicked")
	}
	if s.Resize(1600, 900, 1); strings.Contains(s.Text(), "Neutrals") {
		t.Fatal("the table shows at its old size")
	}
}

func TestSaveLoadWithNewSeatsAndDelete(t *testing.T) {
	s := open(t)
	m := s.played(100, "axis", "west", "ussr")
	s.menus.Play(m)
	s.Refresh()
	s.Key("Ctrl+S")
	s.Type("../Über den Rhein")
	s.Click("Save")
	s.Await("the save", func() bool { return strings.Contains(s.Text(), "Saved as") })
	s.menus.leave()
	s.Advance(time.Minute)
	s.Advance(time.Minute)

	s.Click("Load a game")
	named := func() string {
		i := slices.IndexFunc(s.Names("save/"), func(name string) bool { return s.Find(name).Label == "../Über den Rhein" })
		if i < 0 {
			return ""
		}
		return s.Names("save/")[i]
	}
	s.Click(named(), "USSR/Hard", "Load")
	loaded := s.menus.Match()
	if loaded == m || loaded.Actions() < m.Actions() || loaded.Player(s.seat(m, "ussr")).Kind != match.Hard || loaded.Player(s.seat(m, "west")).Kind != match.Human {
		t.Fatalf("loaded %+v", loaded.Setup())
	}

	s.menus.showLoad()
	s.Refresh()
	if s.Click(named(), named()); s.menus.Match() == loaded {
		t.Fatal("a double click loaded nothing")
	}
	s.menus.showLoad()
	s.Advance(time.Second)
	s.Click(named(), "Delete", "Cancel")
	s.Click(named(), "Delete", "Delete it")
	if named() != "" {
		t.Fatal("the save is still listed")
	}
}

func TestADamagedAutosaveOffersTheOneBefore(t *testing.T) {
	s := open(t)
	m := s.played(0)
	s.menus.library.Autosave(m)
	for m.Status().Date.Year < 1938 {
		s.check(m.Step())
		s.check(m.Close())
	}
	latest, _ := s.menus.library.Continue()
	s.check(os.Truncate(latest.Path, 100))
	s.menus.title.current = false
	s.Refresh()
	s.Click("Continue")
	s.Says("is damaged")
	s.CheckLayout()
	s.Click("Load the last good save")
	if got := s.menus.Match(); got == nil || got.Actions() == 0 {
		t.Fatal("no game goes on")
	}
	if info, err := os.Stat(latest.Path); err != nil || info.Size() != 100 {
		t.Fatalf("the damaged file was touched: %v", err)
	}
}

func TestEveryLineOfTheTablesMenuLeadsSomewhereAndBack(t *testing.T) {
	s := open(t)
	s.menus.Play(s.played(100, "axis", "west", "ussr"))
	s.Refresh()
	for _, line := range []string{"Save as…", "Load…", "History", "Rule book", "Battle calculator", "Dice", "Settings", "Keys"} {
		if s.Click("Menu", "menu/"+line); len(s.Screens()) != 3 {
			t.Fatalf("%s opened nothing", line)
		}
		s.CheckLayout()
		if s.Key(kit.Escape); len(s.Screens()) != 2 {
			t.Fatalf("Escape does not leave %s", line)
		}
	}
}

func TestDamageBeyondASavesHeadShowsWhenItIsChosen(t *testing.T) {
	s := open(t)
	s.check(s.menus.library.Save(s.played(100), "Cut short"))
	path := s.menus.library.List()[0].Path
	info, err := os.Stat(path)
	s.check(err)
	s.check(os.Truncate(path, info.Size()-50))
	if s.Click("Load a game"); s.Has("Load") {
		t.Fatal("it is offered for loading")
	}
	s.Says("is damaged")
}

func TestDroppingABadFileLeavesTheGameInPlay(t *testing.T) {
	s := open(t)
	m := s.played(100, "axis", "west", "ussr")
	s.menus.Play(m)
	for _, path := range []string{s.write("photo.png", "\x89PNG"), t.TempDir(), filepath.Join(t.TempDir(), "gone")} {
		s.menus.Open(path)
		s.Refresh()
		s.Says("cannot be opened")
		s.CheckLayout()
		s.Click("OK")
	}
	if _, atTable := s.top().(*playScreen); !atTable || s.menus.Match() != m {
		t.Fatalf("now at %T", s.top())
	}
}

func TestAFailingAutosaveWarnsAndTheGameIsNotLostByLeaving(t *testing.T) {
	s := open(t)
	s.menus.library = match.OpenLibrary(s.write("not a folder", ""), match.Games{blocks.Europe()})
	m := s.played(100, "axis", "west", "ussr")
	s.menus.Play(m)
	s.Refresh()
	if m.Close() == nil {
		t.Fatal("the autosave did not fail")
	}
	s.Advance(2 * time.Second)
	s.Says("not being saved")

	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	s.menus.Quit()
	s.Advance(time.Minute)
	if s.CheckLayout(); s.Quitting() {
		t.Fatal("it quits with the game unsaved")
	}
	s.Click("Back", "Menu", "menu/Leave the game", "Keep a copy elsewhere", "Go on")
	copies, _ := filepath.Glob(filepath.Join(home, "*"+saveExtension))
	if len(copies) != 1 || s.menus.Match() != nil {
		t.Fatalf("kept %q, and is at %T", copies, s.top())
	}
	if kept, err := s.menus.library.Load(copies[0]); err != nil || kept.Hash() != m.Hash() {
		t.Fatalf("the copy is another game: %v", err)
	}
}

func TestSettingsReachTheFileAndSpareItsComments(t *testing.T) {
	s := open(t)
	s.check(os.WriteFile(s.Config.Path(), []byte("# mine\n"), 0o600))
	s.Click("Settings", "Animation/Off", "Colour-blind palette/On")
	knob := s.Find("Volume").Rect
	s.Drag(knob.Center(), knob.Center().Mul(2))
	text, err := os.ReadFile(s.Config.Path())
	s.check(err)
	for _, want := range []string{"# mine", "animation_speed = 0", "colour_blind = true", "volume = 100"} {
		if !strings.Contains(string(text), want) {
			t.Errorf("no %q in %s", want, text)
		}
	}
	if !s.Frame().ColorBlind {
		t.Error("the palette did not change")
	}
	if s.Click("Restore defaults"); s.Settings() != s.Config.Defaults() {
		t.Errorf("left %+v", s.Settings())
	}
}

func TestTheCalculator(t *testing.T) {
	s := open(t)
	s.Click("Battle calculator", "Attacker/clear")
	s.Says("at least one block")
	// One infantry step against another: the defender fires first, and each hits on 1 to 3.
	s.Click("Attacker/add infantry", "Attacker/0/less", "Attacker/0/less", "Defender/0/less", "Defender/0/less")
	s.Says("Area taken 25%")
	s.Says("wiped out 50%")
	s.Click("Attacker/rocket-artillery")
	s.Says("Area taken 50%")
	s.Click("field/Sea battle")
	if s.Says("Attacker wins"); s.Has("Defender/add fortress") {
		t.Fatal("a fortress can go to sea")
	}
	s.Click("field/Land battle")
	s.Says("Area taken 50%")
	for range odds.MaxUnits - 1 {
		s.Click("Attacker/add fleet")
	}
	if s.CheckLayout(); s.Has("Attacker/add fleet") {
		t.Fatal("more blocks can be added than the odds allow for")
	}
}

func TestTheEndScreenLeadsToEveryViewpoint(t *testing.T) {
	s := open(t)
	m := s.finished()
	s.menus.Play(m)
	s.Await("the end screen", func() bool { return s.Has("Main menu") })
	s.Says(m.Info().Side(m.Status().Result.Winners.First()).Name)
	s.Says("no take-backs")
	s.Click("Look back over the game")
	if s.Has("Play from here") {
		t.Fatal("a finished game can be played on")
	}
	s.Click("back/Year", "viewpoint/West")
	if h := s.top().(*historyScreen); h.moment.View.Seat() != s.seat(m, "west") {
		t.Fatalf("seen by %v", h.moment.View.Seat())
	}
	s.Click("Back", "Main menu")
	if s.menus.Match() != nil || s.Has("Continue") {
		t.Fatal("the finished game is still in play")
	}
}

func TestHistory(t *testing.T) {
	s := open(t)
	m := s.played(500, "axis", "west", "ussr")
	s.menus.Play(m)
	s.menus.showHistory(s.seat(m, "axis"))
	s.Refresh()
	h := s.top().(*historyScreen)
	if s.Has("viewpoint/All") {
		t.Fatal("a game in play offers everybody's secrets")
	}
	s.Key(kit.Home, kit.PageDown, kit.PageDown)
	s.Says("1937")
	before := len(h.moment.Events)
	if s.Type("."); len(h.moment.Events) <= before {
		t.Fatal("a step showed nothing new")
	}

	s.Click("side/West")
	if len(s.Names("card/")) > 0 || len(s.Names("forces/")) != 1 {
		t.Fatalf("the Axis sees the West's %q", s.Names(""))
	}
	if s.Click("side/Axis"); len(s.Names("card/")) != blocks.Unwrap(h.moment.View).Faction(s.Board.FactionID("axis")).HandSize {
		t.Fatalf("the Axis sees its cards %q", s.Names("card/"))
	}

	s.Click("side/Log", "log/side", "menu/West", "log/search")
	s.Type("PLACES")
	s.Hover("log")
	s.Wheel(0, 100)
	if s.Click("log/0"); !strings.Contains(s.Find("log/0").Label, "West places") || h.moment.View.Status().Date.Year != 1936 {
		t.Fatalf("%q led to %v", s.Find("log/0").Label, h.moment.View.Status().Date)
	}
	s.Click("Export the log", "OK")
	logs, err := filepath.Glob(filepath.Join(s.DataDir, "logs", "*"))
	s.check(err)
	text, err := os.ReadFile(logs[0])
	s.check(err)
	if log := string(text); !strings.Contains(log, "West places") || strings.Contains(log, "Axis places") || strings.Contains(log, "infantry") {
		t.Fatalf("exported %s", log)
	}

	pos := h.moment.Pos
	s.Click("Play from here", "Play")
	if got := s.menus.Match(); got == m || got.Actions() != pos {
		t.Fatalf("playing from %d, not %d", got.Actions(), pos)
	}
}
