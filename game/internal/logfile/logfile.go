// Package logfile keeps triumph.log in a data folder. A log that cannot be
// written is no reason to stop, so failures are dropped.
package logfile

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
	"time"
)

// maxSize is the size at which the log is set aside and begun again.
const maxSize = 1 << 20

var (
	mu       sync.Mutex
	crashDir string // whose log the runtime holds open, if any
)

// Printf adds a line, with the time.
func Printf(dir, format string, args ...any) {
	mu.Lock()
	defer mu.Unlock()
	f, err := open(dir)
	if err != nil {
		return
	}
	defer f.Close()
	fmt.Fprintf(f, "%s %s\n", time.Now().Format(time.DateTime), fmt.Sprintf(format, args...))
}

// CatchCrashes copies to the log what Go prints for a fault that cannot be
// recovered, since a window often has no terminal.
func CatchCrashes(dir string) {
	mu.Lock()
	defer mu.Unlock()
	crashDir = dir
	if f, err := open(dir); err == nil {
		_ = f.Close()
	}
}

// open sets a full log aside, and returns the current one.
func open(dir string) (*os.File, error) {
	path := filepath.Join(dir, "triumph.log")
	info, err := os.Stat(path)
	if err == nil && info.Size() > maxSize {
		if dir == crashDir {
			_ = debug.SetCrashOutput(nil, debug.CrashOptions{}) // Windows cannot rename an open file.
		}
		_ = os.Rename(path, path+".old")
	}
	_ = os.MkdirAll(dir, 0o755)
	f, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err == nil && dir == crashDir {
		_ = debug.SetCrashOutput(f, debug.CrashOptions{})
	}
	return f, err
}
