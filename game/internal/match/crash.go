package match

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"triumph/game/internal/disk"
	"triumph/game/internal/logfile"
	"triumph/game/internal/save"
	"triumph/game/internal/version"
)

// Logf adds a line to triumph.log in the library. A log that cannot be written
// is no reason to stop, so failures are dropped.
func (l *Library) Logf(format string, args ...any) { logfile.Printf(l.dir, format, args...) }

// Crash saves a match, which may be nil, and a report of a recovered panic. It
// returns what to tell the player. If the library cannot be written, it uses
// the system's temporary folder.
func (l *Library) Crash(m *Match, recovered any, stack []byte) string {
	name := save.UniqueName()
	report := fmt.Sprintf("Triumph %s, %s, %s/%s\n\npanic: %v\n\n%s", version.String(), runtime.Version(), runtime.GOOS,
		runtime.GOARCH, recovered, stack)
	text := fmt.Sprintf("Triumph met an internal error: %v.", recovered)
	if m != nil {
		path, err := writeSomewhere(l.shelf.NewPath(), func(path string) error {
			defer func() { _ = m.Close() }()
			g, err := m.snapshot("Saved after an error").unchecked()
			if err != nil {
				return err
			}
			return save.Write(path, g)
		})
		if err != nil {
			text += fmt.Sprintf(" The game could not be saved (%v).", err)
		} else {
			text += " The game is saved in " + path + "."
		}
	}
	path, err := writeSomewhere(filepath.Join(l.dir, "crashes", name+".txt"), func(path string) error {
		return disk.Write(path, []byte(report))
	})
	if err != nil {
		return text + "\n\n" + report
	}
	return text + " A report is in " + path + "."
}

func writeSomewhere(path string, write func(path string) error) (string, error) {
	if save.Guard(func() error { return write(path) }) == nil {
		return path, nil
	}
	path = filepath.Join(os.TempDir(), "triumph-"+filepath.Base(path))
	return path, save.Guard(func() error { return write(path) })
}
