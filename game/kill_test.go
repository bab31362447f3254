package game

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

const victimDir = "TRIUMPH_TEST_VICTIM"

func TestMain(m *testing.M) {
	if dir := os.Getenv(victimDir); dir != "" {
		victim(OpenLibrary(dir))
	}
	m.Run()
}

// victim continues a game until it is killed, and prints how many actions it has
// played after each. It decides the moment that the last save is written, so it
// is nearly always saving.
func victim(lib *Library) {
	saved, _ := lib.Continue()
	m := must(lib.Load(saved.Path))
	lib.Autosave(m)
	for m.saver.Wait(); !m.Over(); m.saver.Wait() {
		_ = m.Apply(warlike(m))
		fmt.Println(m.Actions())
	}
	os.Exit(0)
}

func TestAKillWhileSavingLosesAtMostTheLastDecision(t *testing.T) {
	lib, rng, lost := newLibrary(t), rand.New(rand.NewPCG(1, 2)), 0
	reference := must(New(Setup{Seed: 4}))
	advance(t, reference, 200)
	autosaved(t, lib, must(decode(encode(reference))), 1)
	for range sized(12, 200) {
		child := exec.Command(must(os.Executable()))
		child.Env = append(os.Environ(), victimDir+"="+lib.dir)
		child.Stderr = os.Stderr
		lines := bufio.NewScanner(must(child.StdoutPipe()))
		check(t, child.Start())
		if !lines.Scan() {
			t.Fatal("the game did not continue:", child.Wait())
		}
		played := lines.Text()
		time.Sleep(time.Duration(rng.IntN(60_000)) * time.Microsecond)
		check(t, child.Process.Kill())
		for lines.Scan() {
			played = lines.Text()
		}
		_ = child.Wait() // It was killed.

		m := continued(t, lib)
		behind := must(strconv.Atoi(played)) - m.Actions()
		if behind > 1 {
			t.Fatalf("%d decisions are lost", behind)
		}
		lost += max(behind, 0)
		advance(t, reference, m.Actions()-reference.Actions())
		if sameGame(t, m, reference); len(lib.List()) != 1 {
			t.Fatalf("one game is listed %d times", len(lib.List()))
		}
	}
	halves := must(filepath.Glob(filepath.Join(lib.dir, "autosaves", "*", ".writing-*")))
	t.Logf("%d kills lost the last decision, and %d came with a file half written", lost, len(halves))
}
