package app

import (
	"image"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
)

var smallest = image.Pt(kit.MinWidth, kit.MinHeight)

const briskPlay = "[play]\nanimation_speed = 0\ncomputer_speed = 0\ncoach = false\n"

func TestAYearByMouseIsSavedOnLeavingAndContinues(t *testing.T) {
	d := newDesktop(t, smallest)
	d.settings(briskPlay)
	p := d.start("program")
	for _, name := range []string{"New game", "West/Easy", "USSR/Easy", "seed"} {
		p.click(name)
	}
	d.do("xdotool", "type", "1936")
	p.await("the seed", justLook, func(s sight) bool { return strings.Contains(s.Text, "Seed 1936") })
	p.click("Start")

	clicks := 0
	for {
		s := p.await("something to click", nextClick, func(s sight) bool { return s.Target != "" || s.Year > 1936 })
		if s.Year > 1936 {
			break
		}
		if clicks++; clicks > 300 {
			t.Fatalf("1936 does not end; the screen says %q", s.Text)
		}
		p.click(s.Target)
	}
	t.Logf("1936 took %d clicks", clicks)
	if noise := p.interrupt(); noise != "" {
		t.Errorf("it wrote to the terminal: %s", noise)
	}

	library := game.OpenLibrary(d.dataDir)
	saved, _ := library.Continue()
	m := must(library.Load(saved.Path))
	if date := m.View(rules.Public).Date(); date.Year != 1937 || m.Setup().Seed != 1936 {
		t.Fatalf("the autosave is of %v with seed %d", date, m.Setup().Seed)
	}
	p = d.start("program")
	p.click("Continue")
	p.await("the game to go on", justLook, func(s sight) bool { return s.Actions >= m.Actions() })
}

func TestAWindowLeftAloneIsNotRepainted(t *testing.T) {
	d := newDesktop(t, smallest)
	d.settings(briskPlay)
	p := d.start("program", "play", "--seed", "1", "--west", "human", "--ussr", "human")
	// Each question takes a tick, so this waits for 80 ticks in a row with no painting.
	frames, quiet := 0, 0
	p.await("the painting to stop", justLook, func(s sight) bool {
		if quiet++; s.Frames != frames || !s.Settled {
			frames, quiet = s.Frames, 0
		}
		return quiet == 80
	})
}

func TestAPanicSavesTheGameAndSaysWhere(t *testing.T) {
	d := newDesktop(t, smallest)
	d.settings(briskPlay)
	p := d.start("program", "play", "--seed", "1")
	p.ask(plantBug)
	p.awaitText("Something went wrong")
	p.click("OK")
	p.click("Continue")
	p.await("the game", justLook, func(s sight) bool { return s.Year == 1936 })
	said := p.interrupt()
	reports := must(filepath.Glob(filepath.Join(d.dataDir, "crashes", "*")))
	if len(reports) != 1 || !strings.Contains(said, reports[0]) || !strings.Contains(string(must(os.ReadFile(reports[0]))), "a planted bug") {
		t.Fatalf("reports %q; it said %q", reports, said)
	}
}

func TestAFaultThatEndsTheProgramIsLogged(t *testing.T) {
	d := newDesktop(t, smallest)
	p := d.start("program")
	p.ask(plantBomb)
	if err := p.cmd.Wait(); err == nil {
		t.Fatal("it ended well")
	}
	if log := string(must(os.ReadFile(filepath.Join(d.dataDir, "triumph.log")))); !strings.Contains(log, "a planted bomb") {
		t.Fatalf("the log says %q", log)
	}
}

func TestAResizedWindowGrowsItsTextAndOpensAtThatSizeAgain(t *testing.T) {
	d := newDesktop(t, image.Pt(2000, 1200))
	d.settings("# mine\n")
	p := d.start("program")
	d.do("xdotool", "search", "--name", "^Triumph$", "windowmove", 0, 0, "windowsize", 1920, 1080)
	grown := func(s sight) bool { return s.Scale == 1.2 && s.Size.Dist(render.Pt(1600, 900)) < 0.01 }
	p.await("the larger layout", justLook, grown)
	p.interrupt()
	if s := d.start("program").ask(justLook); !grown(s) {
		t.Fatalf("it opened at %v, scale %v", s.Size, s.Scale)
	}
}

func TestHiDPI(t *testing.T) {
	d := newDesktop(t, smallest.Add(desktopMargin).Mul(2))
	need(t, "xprop")
	d.settings("")
	d.do("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192")
	p := d.start("program")
	p.click("Credits")
	if s := p.awaitText("Natural Earth"); s.Scale != 2 || s.Size != render.Pt(kit.MinWidth, kit.MinHeight) {
		t.Fatalf("the screen is %v at scale %v", s.Size, s.Scale)
	}
	d.do("xdotool", "key", "Escape")
	p.awaitText("New game")
}

func TestWithNoDisplayItSaysSoInOneLine(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems always have a display")
	}
	dir := t.TempDir()
	cmd := exec.Command(must(os.Executable()), "play", "--data-dir", dir)
	cmd.Env = append(os.Environ(), "DISPLAY=", roleVariable+"=program")
	out, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 1 || strings.Count(string(out), "\n") != 1 || !strings.Contains(string(out), "no display") {
		t.Errorf("status %d, output %q", cmd.ProcessState.ExitCode(), out)
	}
	if saves := game.OpenLibrary(dir).List(); len(saves) != 0 {
		t.Errorf("it left %d saves", len(saves))
	}
}

func TestTheScaleNeverLeavesTooLittleRoom(t *testing.T) {
	for _, c := range []struct {
		pixels       render.Point
		wanted, want float64
	}{
		{render.Pt(1280, 720), 1, 1}, {render.Pt(1280, 720), 3, 1}, {render.Pt(1280, 720), 0.75, 0.75},
		{render.Pt(3840, 2160), 2, 2}, {render.Pt(1920, 1080), 2, 1.5}, {render.Pt(1366, 690), 1, 0.9375}, {render.Pt(1, 1), 1, 1.0 / 32},
	} {
		if got := fitScale(c.pixels, render.Pt(kit.MinWidth, kit.MinHeight), c.wanted); got != c.want {
			t.Errorf("%v at %v: got %v, want %v", c.pixels, c.wanted, got, c.want)
		}
	}
}

func TestTheWheelIsSpreadOutButNotLost(t *testing.T) {
	var w wheel
	var total, most float64
	for tick := range 60 {
		var turn render.Point
		if tick == 0 || tick == 5 {
			turn.Y = 1.5
		}
		paid := w.step(turn, time.Duration(tick+1)*time.Second/60).Y
		total, most = total+paid, max(most, paid)
	}
	if math.Abs(total-3) > 1e-9 || most > 0.75 || w.owed != (render.Point{}) {
		t.Fatalf("paid %v in steps of up to %v, and still owes %v", total, most, w.owed)
	}
}
