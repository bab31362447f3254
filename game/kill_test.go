package game

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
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
	for m.inner().Wait(); !m.Over(); m.inner().Wait() {
		_ = m.Apply(warlike(m))
		fmt.Println(m.Actions())
	}
	os.Exit(0)
}

// kill runs a victim for a while, and returns how many actions it had played.
func kill(t *testing.T, lib *Library, after time.Duration) int {
	child := exec.Command(must(os.Executable()))
	child.Env = append(os.Environ(), victimDir+"="+lib.inner().Dir())
	child.Stderr = os.Stderr
	lines := bufio.NewScanner(must(child.StdoutPipe()))
	check(t, child.Start())
	if !lines.Scan() {
		t.Fatal("the game did not continue:", child.Wait())
	}
	played := lines.Text()
	time.Sleep(after)
	_ = child.Process.Kill() // It may have finished its game.
	for lines.Scan() {
		played = lines.Text()
	}
	_ = child.Wait()
	return must(strconv.Atoi(played))
}

func TestAKillWhileSavingLosesAtMostTheLastDecision(t *testing.T) {
	rng, kills, lost := rand.New(rand.NewPCG(1, 2)), sized(12, 200), 0
	for seed := uint64(1); kills > 0; seed++ {
		lib, reference := newLibrary(t), must(New(Setup{Seed: seed}))
		advance(t, reference, 200)
		autosaved(t, lib, must(decode(encode(reference))), 1)
		for ; kills > 0; kills-- {
			played := kill(t, lib, time.Duration(rng.IntN(60_000))*time.Microsecond)
			if len(lib.List()) != 1 {
				t.Fatalf("one game is listed %d times", len(lib.List()))
			} else if lib.List()[0].Over {
				break
			}
			m := continued(t, lib)
			if played-m.Actions() > 1 {
				t.Fatalf("%d decisions are lost", played-m.Actions())
			}
			lost += max(played-m.Actions(), 0)
			advance(t, reference, m.Actions()-reference.Actions())
			sameGame(t, m, reference)
		}
	}
	t.Logf("%d kills lost the last decision", lost)
}
