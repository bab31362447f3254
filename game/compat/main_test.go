// Package compat holds the program to what its releases did. The tests run it from outside, as a
// player or a script would, against test data that a release recorded. See docs/compatibility.md.
package compat

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"testing"

	"triumph/game/app"
)

var (
	program = flag.String("program", "", "test this executable, such as a release, instead of the present source")
	record  = flag.Bool("record", false, "rewrite the recorded answers of the tests that -run selects")
)

// asProgram, set in the environment, turns the test binary into the game.
const asProgram = "TRIUMPH_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) == "" {
		m.Run()
		return
	}
	defaults, err := os.ReadFile("../../config.toml")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(app.Main(os.Args[1:], defaults))
}

// triumph prepares a run with no display and an empty home folder.
func triumph(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	path := *program
	if path == "" {
		path = must(os.Executable())
	}
	home := t.TempDir()
	cmd := exec.CommandContext(t.Context(), path, args...)
	cmd.Env = append(os.Environ(), asProgram+"=1", "DISPLAY=", "HOME="+home, "XDG_CONFIG_HOME="+home, "AppData="+home)
	return cmd
}

type outcome struct {
	status         int
	stdout, stderr string
}

func run(t *testing.T, args ...string) outcome {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := triumph(t, args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return outcome{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}
