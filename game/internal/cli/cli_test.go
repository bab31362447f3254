package cli

import (
	"bytes"
	"errors"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/config/configtest"
	"triumph/game/internal/match"
	"triumph/game/internal/match/matchtest"
)

var games = match.Games{blocks.Europe(), matchtest.Tiny{}}

// terminal runs commands in a data folder of its own. DIR in a command line stands for that folder.
type terminal struct {
	t      *testing.T
	dir    string
	env    Env
	launch *Launch
}

func newTerminal(t *testing.T) *terminal {
	term := &terminal{t: t, dir: filepath.Join(t.TempDir(), "données à moi")}
	term.env = Env{Games: games, Defaults: configtest.Defaults(t), Window: func(l Launch) error {
		if term.launch = &l; l.Match != nil {
			return l.Match.Close()
		}
		return nil
	}}
	return term
}

func (term *terminal) write(name, text string) {
	term.t.Helper()
	if err := errors.Join(os.MkdirAll(term.dir, 0o755), os.WriteFile(filepath.Join(term.dir, name), []byte(text), 0o600)); err != nil {
		term.t.Fatal(err)
	}
}

func (term *terminal) run(line string, want int) (stdout, stderr string) {
	term.t.Helper()
	var out, errs bytes.Buffer
	env := term.env
	env.Args, env.Stdout, env.Stderr = []string{"--data-dir", term.dir}, &out, &errs
	for arg := range strings.FieldsSeq(line) {
		env.Args = append(env.Args, strings.Replace(arg, "DIR", term.dir, 1))
	}
	if status := Run(env); status != want {
		term.t.Fatalf("triumph %s: status %d, want %d\n%s", line, status, want, &errs)
	}
	return out.String(), errs.String()
}

func (term *terminal) says(text, pattern string) {
	term.t.Helper()
	if !regexp.MustCompile(pattern).MatchString(text) {
		term.t.Errorf("%.600q does not match %s", text, pattern)
	}
}

const randomSeats = " --axis random --west random --ussr random"

func TestEveryCommandHasHelpAndEveryFlagIsInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	term := newTerminal(t)
	for _, c := range commands() {
		help, _ := term.run(c.name+" --help", exitOK)
		if again, _ := term.run("help "+c.name, exitOK); again != help {
			t.Errorf("help %s differs from --help", c.name)
		}
		term.says(help, `(?s)Usage:\s+`+regexp.QuoteMeta(c.synopsis())+`.*--data-dir DIR`)
		for _, flag := range regexp.MustCompile(`(?m)^  (--\S+)`).FindAllStringSubmatch(help, -1) {
			term.says(string(manual), "`"+flag[1]+"[ `]")
		}
	}
}

func TestBadUsageAndBadInputHaveTheirOwnStatus(t *testing.T) {
	term := newTerminal(t)
	term.write("bad.toml", "\nyear = 1")
	for _, c := range []struct {
		line   string
		status int
		says   string
	}{
		{"replya", exitBadUsage, `did you mean "replay"`},
		{"--nope", exitBadUsage, `not defined: --nope`},
		{"sim", exitBadUsage, `--games N`},
		{"sim --games x", exitBadUsage, `invalid value "x" for --games`},
		{"sim --games 1 --jobs 0", exitBadUsage, `at least 1`},
		{"sim --games 1 --axis human", exitBadUsage, `only computers`},
		{"sim --games 1 --two-player --ussr easy", exitBadUsage, `--west sets west and ussr`},
		{"sim --games 1 --seed -1", exitBadUsage, `0 or more`},
		{"play --west wizard", exitBadUsage, `human, random, easy, normal, hard`},
		{"play --variant fog", exitBadUsage, `territorial-straits, britannia`},
		{"play x.triumph --seed 1", exitBadUsage, `for a new game`},
		{"play --game chess", exitBadUsage, `unknown game "chess"; allowed: europe, tiny`},
		{"play --game tiny --axis hard", exitBadUsage, `--axis: unknown side "axis"; allowed: north, east, south, west`},
		{"play --seat japan=hard", exitBadUsage, `allowed: axis, west, ussr`},
		{"play --seat hard", exitBadUsage, `SIDE=PLAYER`},
		{"play --seat axis=", exitBadUsage, `human, random, easy`},
		{"play --game tiny --seat east=hard:saint", exitBadUsage, `unknown personality "saint"; allowed: miser`},
		{"play --game tiny --seat east=easy:miser", exitBadUsage, `only normal and hard`},
		{"play --mode solo", exitBadUsage, `unknown mode "solo"; allowed: three-player, two-player`},
		{"play --mode three-player --two-player", exitBadUsage, `cannot be both`},
		{"play --game tiny --two-player", exitBadUsage, `allowed: four, teams`},
		{"play --game tiny --scenario 1936", exitBadUsage, `unknown scenario "1936"; .*1901`},
		{"play --game tiny --variant britannia", exitBadUsage, `allowed: calm`},
		{"sim --games 1 --game tiny --mode teams --seat south=easy", exitBadUsage, `--seat north sets north and south`},
		{"play x.triumph --game tiny", exitBadUsage, `for a new game`},
		{"replay", exitBadUsage, `needs SAVE`},
		{"version 2", exitBadUsage, `unexpected argument "2"`},
		{"replay DIR/none.triumph", exitBadInput, `cannot open .*none.triumph`},
		{"replay DIR", exitBadInput, `cannot read`},
		{"play DIR/bad.toml", exitBadInput, `not a saved game`},
		{"sim --games 9 --scenario DIR/bad.toml", exitBadInput, `^triumph: .*bad.toml:2: year: .*\n$`},
		{"sim --games 9 --save-dir DIR/bad.toml", exitBadInput, `--save-dir`},
		{"config --config DIR/none.toml", exitBadInput, `none.toml`},
	} {
		stdout, stderr := term.run(c.line, c.status)
		term.says(stderr, c.says)
		term.says(stdout, `^$`)
	}
}

func TestFlagsOverrideTheFileWhichOverridesTheDefaults(t *testing.T) {
	term := newTerminal(t)
	term.write("config.toml", "[new_game]\nscenario = 1939\nwest = 'easy'\nussr = 'easy'")
	printed, _ := term.run("config", exitOK)
	term.says(printed, `(?s)^\[window].*scenario = "1939"\naxis = "human"\nwest = "easy"`)
	term.run("play --ussr hard --seed 5 --variant britannia", exitOK)
	s := term.launch.Match.Setup()
	if s.Scenario != "1939" || s.Seed != 5 || len(s.Variants) != 1 || s.Players[1].Kind != match.Human || s.Players[2].Kind != match.Easy || s.Players[3].Kind != match.Hard {
		t.Errorf("got %+v", s)
	}
	if _, ok := term.launch.Library.Continue(); !ok {
		t.Error("the game is not autosaved")
	}
}

func TestOnlyTheWindowStartsOnBadSettings(t *testing.T) {
	term := newTerminal(t)
	term.write("config.toml", "[sound]\nvolume = 900")
	stdout, stderr := term.run("config", exitBadInput)
	term.says(stdout+stderr, `^triumph: .*config.toml:2: sound.volume: .* 0 to 100`)
	if term.run("", exitOK); len(term.launch.Notices) != 1 || term.launch.Match != nil || term.launch.Settings.Settings().Volume != 70 {
		t.Errorf("got %+v", term.launch)
	}
}

func TestWithoutADisplayPlayLeavesNothingBehind(t *testing.T) {
	term := newTerminal(t)
	term.env.Display = func() error { return errors.New("no display") }
	_, stderr := term.run("play", exitBadInput)
	if _, err := os.Stat(term.dir); err == nil || stderr != "triumph: no display\n" {
		t.Errorf("the folder was made, or it said %q", stderr)
	}
}

func TestAPanicSavesTheGameAndSaysWhere(t *testing.T) {
	term := newTerminal(t)
	term.env.Window = func(Launch) error { panic("boom") }
	_, stderr := term.run("play", exitBadInput)
	term.says(stderr, `boom. The game is saved in .*\.triumph. A report is in `)
}

func TestSimIsRepeatableAndReplayAgreesWithIt(t *testing.T) {
	term := newTerminal(t)
	lines, progress := term.run("sim --games 5 --seed 11 --json --jobs 3 --save-dir DIR/out"+randomSeats, exitOK)
	term.says(progress, `5 of 5 games`)
	term.says(lines, `^{"seed":11,"winners":\["\w+".*"victory":"\w+","year":19\d\d,"decisions":\d+,"vp":{.*"wars":\d+,"battles":\d+,"invasions":\d+,"hash":"\w+"}\n{"seed":12,`)
	if alone, _ := term.run("sim --games 5 --seed 11 --json --jobs 1 --check"+randomSeats, exitOK); alone != lines {
		t.Errorf("one job gives\n%s\nbut three give\n%s", alone, lines)
	}
	if line, warning := term.run("replay DIR/out/13.triumph --json", exitOK); line != strings.SplitAfter(lines, "\n")[2] || warning != "" {
		t.Errorf("replay gives %s%s", line, warning)
	}
	log, _ := term.run("replay DIR/out/13.triumph", exitOK)
	term.says(log, `(?s)1936.*Spring 1937.*\bw[io]n`)

	term.run("DIR/out/13.triumph --west human", exitOK)
	if p := term.launch.Match.Setup().Players; p[1].Kind != match.Random || p[2].Kind != match.Human {
		t.Errorf("the seats are %v", p)
	}
	data, err := os.ReadFile(filepath.Join(term.dir, "out", "13.triumph"))
	if err != nil {
		t.Fatal(err)
	}
	term.write("old.triumph", strings.Replace(string(data), "\n\"pass\"", "\n\"claim-bomb\"", 1))
	again, warning := term.run("replay DIR/old.triumph", exitOK)
	if term.says(warning, `no longer replays: action \d+, "claim-bomb"`); again != log {
		t.Error("the log is lost")
	}
}

func TestSimReportsWinsAndFailures(t *testing.T) {
	term := newTerminal(t)
	report, _ := term.run("sim --games 4 --scenario 1939 --two-player --axis random --west random", exitOK)
	term.says(report, `(?s)^4 games of Europe 1939.*Axis +random +\d .*Allies +random +\d +[\d.]+% +[\d.]+% to [\d.]+%.*hegemony.*battles`)

	term.write("x", "")
	if err := os.Mkdir(filepath.Join(term.dir, "2.triumph"), 0o755); err != nil {
		t.Fatal(err)
	}
	lines, stderr := term.run("sim --games 3 --json --save-dir DIR"+randomSeats, exitBadInput)
	term.says(lines, `^{"seed":1,.*\n{"error":".*","seed":2}\n{"seed":3,`)
	term.says(stderr, `(?s)seed 2: .*1 of 3 games failed`)
}

func TestAFailedGameIsSavedAsItStoodBeforeTheFault(t *testing.T) {
	random := match.Player{Kind: match.Random}
	for want, fail := range map[string]func() error{
		"action 50: broken":      func() error { return errors.New("broken") },
		"action 50: panic: boom": func() error { panic("boom") },
	} {
		s := &sim{failureDir: t.TempDir(), check: func(m *match.Match) error {
			if m.Actions() == 50 {
				return fail()
			}
			return nil
		}}
		s.rules, s.setup.Players = games[0], map[match.Side]match.Player{1: random, 2: random, 3: random}
		path := filepath.Join(s.failureDir, "7.triumph")
		if err := s.play(7).err; err == nil || !strings.HasPrefix(err.Error(), want) || !strings.HasSuffix(err.Error(), path) {
			t.Errorf("got %v, want %s", err, want)
		}
		if m, err := match.OpenLibrary(t.TempDir(), games).Load(path); err != nil || m.Actions() != 49 {
			t.Errorf("the save does not open after action 49: %v", err)
		}
	}
}

func TestWilsonIntervals(t *testing.T) {
	for _, c := range [][4]float64{{81, 263, 0.2553, 0.3662}, {0, 20, 0, 0.1611}, {1, 29, 0.0061, 0.1718}} {
		if low, high := wilson(int(c[0]), int(c[1])); math.Abs(low-c[2]) > 1e-4 || math.Abs(high-c[3]) > 1e-4 {
			t.Errorf("%v: got %.4f to %.4f", c, low, high)
		}
	}
}

func TestAnotherGamePlaysInSimAndReplay(t *testing.T) {
	term := newTerminal(t)
	line, _ := term.run("sim --game Tiny --games 1 --check --json --save-dir DIR --seat east=hard:miser --variant calm", exitOK)
	term.says(line, `^{"game":"tiny","seed":1,"winners":\["\w+".*"year":1903,.*"vp":{"east":0,.*"coins":\d+,"hash":"\w+"}\n$`)
	if again, _ := term.run("replay --json DIR/1.triumph", exitOK); again != line {
		t.Errorf("replay gives %s", again)
	}
	report, _ := term.run("sim --game tiny --games 2 --mode teams --seat east=easy", exitOK)
	term.says(report, `(?s)^2 games of Tiny 1901.*North and South +normal.*East and West +easy.*towns +2.*coins staked`)

	term.run("play DIR/1.triumph --seat south=human", exitOK)
	if p := term.launch.Match.Setup().Players; p[2].Personality != "miser" || p[3].Kind != match.Human {
		t.Errorf("the seats are %v", p)
	}
	term.env.HasTable = func(game string) bool { return game != "tiny" }
	_, stderr := term.run("play --game tiny", exitBadInput)
	term.says(stderr, `Tiny cannot be played in the window`)
}
