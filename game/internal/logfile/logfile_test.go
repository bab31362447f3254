package logfile_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"triumph/game/internal/logfile"
)

func TestACrashGoesToTheCurrentLogAfterTheOldIsSetAside(t *testing.T) {
	const variable = "TRIUMPH_TEST_LOG_DIR"
	if dir := os.Getenv(variable); dir != "" {
		logfile.CatchCrashes(dir)
		logfile.Printf(dir, "%s", strings.Repeat("x", 1<<20))
		logfile.Printf(dir, "a fresh start")
		panic("a planted bomb")
	}
	dir := t.TempDir()
	cmd := exec.Command(os.Args[0], "-test.run", t.Name())
	cmd.Env = append(os.Environ(), variable+"="+dir)
	if cmd.Run() == nil {
		t.Fatal("it ended well")
	}
	current, _ := os.ReadFile(filepath.Join(dir, "triumph.log"))
	old, _ := os.ReadFile(filepath.Join(dir, "triumph.log.old"))
	if !strings.Contains(string(current), "a fresh start") || !strings.Contains(string(current), "a planted bomb") {
		t.Errorf("the log says %.200q", current)
	}
	if len(old) < 1<<20 || strings.Contains(string(old), "a planted bomb") {
		t.Errorf("the old log has %d bytes, or the crash", len(old))
	}
}
