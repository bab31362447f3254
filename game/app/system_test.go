package app

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"triumph/game"
	"triumph/rules"
)

func TestTheWindowOpensWithinTheScreen(t *testing.T) {
	for _, c := range []struct {
		wanted, monitor image.Point
		scale           float64
		want            image.Point
	}{
		{smallest, image.Pt(1920, 1080), 1, smallest},
		{smallest, smallest, 1.5, image.Pt(1248, 624)},
		{smallest, image.Pt(1366, 768), 1, image.Pt(1280, 672)},
		{image.Pt(7680, 4320), image.Pt(1920, 1080), 1, image.Pt(1888, 984)},
		{smallest, image.Pt(1024, 600), 1, image.Pt(1024, 600)},
		{smallest, image.Point{}, 1, smallest},
	} {
		if got := openingSize(c.wanted, c.monitor, c.scale); got != c.want {
			t.Errorf("%v on %v at %v: got %v, want %v", c.wanted, c.monitor, c.scale, got, c.want)
		}
	}
}

func TestAFileThatCannotBeOpenedIsNamedInAWindow(t *testing.T) {
	d := newDesktop(t, smallest)
	d.settings("new_game.scenario = 'gone.toml'")
	damaged := filepath.Join(t.TempDir(), "torn.triumph")
	if err := os.WriteFile(damaged, []byte(`{"format":"triumph-save"`), 0o600); err != nil {
		t.Fatal(err)
	}
	for arg, name := range map[string]string{damaged: "torn.triumph", "play": "gone.toml"} {
		p := d.start("program", arg)
		p.awaitText("cannot be opened")
		p.awaitText(name)
		p.dismiss()
		_ = p.cmd.Wait()
		log := string(must(os.ReadFile(filepath.Join(d.dataDir, "triumph.log"))))
		said := p.stderr.String()
		if p.cmd.ProcessState.ExitCode() != 1 || strings.Count(said, name) != 1 || !strings.Contains(log, name) {
			t.Errorf("%v; it said %q and logged %q", p.cmd.ProcessState, said, log)
		}
	}
}

func TestAScenarioNamedAloneIsPlayedAndAShutdownKeepsACopyIfItCannotBeSaved(t *testing.T) {
	d, home := newDesktop(t, smallest), t.TempDir()
	t.Setenv("HOME", home)
	d.dataDir = filepath.Join("testdata", "war.toml", "no folder can be here")
	p := d.start("program", "testdata/war.toml")
	year := p.await("the game", justLook, func(s sight) bool { return s.Year > 1936 }).Year
	if err := p.cmd.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	_ = p.cmd.Wait()
	copies := must(filepath.Glob(filepath.Join(home, "*.triumph")))
	if len(copies) != 1 || !strings.Contains(p.stderr.String(), copies[0]) {
		t.Fatalf("the home folder has %q; it said %q", copies, &p.stderr)
	}
	if m := must(game.OpenLibrary(home).Load(copies[0])); m.View(rules.Public).Date().Year != year {
		t.Errorf("the copy is of %v", m.View(rules.Public).Date())
	}
}

func TestPasteAndQuitOnAGreekKeyboard(t *testing.T) {
	d := newDesktop(t, smallest)
	need(t, "setxkbmap", "xclip")
	d.do("setxkbmap", "gr")
	owner := d.command("xclip", "-selection", "clipboard", "-quiet")
	owner.Stdin = strings.NewReader(" 271828\r\n")
	if err := owner.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = owner.Process.Kill(); _ = owner.Wait() })
	p := d.start("program")
	p.click("New game")
	p.click("seed")
	const control, atV, atQ = 37, 55, 24 // X's codes for these places
	d.do("xdotool", "keydown", control, "key", atV)
	p.awaitText("Seed 271828")
	d.do("xdotool", "key", atQ)
	if err := p.cmd.Wait(); err != nil {
		t.Fatal(err, &p.stderr)
	}
}
