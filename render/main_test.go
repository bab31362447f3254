package render

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/assets"
	"triumph/rules/board"
)

var (
	europe *Atlas
	// errNoWindow is why tests cannot draw, or nil.
	errNoWindow error
)

// TestMain runs the tests inside a window on a display of their own, because
// Ebitengine draws only while its one game is running.
func TestMain(m *testing.M) {
	if err := runTests(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runTests(m *testing.M) error {
	b, err := board.Load(assets.Europe())
	if err != nil {
		return err
	}
	if europe, err = LoadAtlas(assets.Europe(), b); err != nil {
		return err
	}
	if errNoWindow = startDisplay(); errNoWindow == nil {
		return ebiten.RunGame(suite{m})
	}
	m.Run()
	return nil
}

// startDisplay starts an X server that ends when the tests let go of it.
func startDisplay() error {
	server := exec.Command("Xvfb", "-displayfd", "1", "-terminate", "5", "-nolisten", "tcp", "-screen", "0", "64x64x24")
	out, err := server.StdoutPipe()
	if err != nil {
		return err
	}
	if err := server.Start(); err != nil {
		return err
	}
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return err
	}
	return os.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
}

type suite struct{ m *testing.M }

func (suite) Layout(int, int) (int, int) { return 1, 1 }
func (suite) Draw(*ebiten.Image)         {}

func (s suite) Update() error {
	s.m.Run()
	return ebiten.Termination
}

func needWindow(t *testing.T) {
	t.Helper()
	switch {
	case errNoWindow != nil && os.Getenv("CI") != "":
		t.Fatal("no Xvfb: ", errNoWindow)
	case errNoWindow != nil:
		t.Skip("no Xvfb: ", errNoWindow)
	}
}
