package save

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"triumph/game/internal/disk"
)

// Shelf is the saves in a data folder: named ones in saves/, and one folder in
// autosaves/ for each game. No file on it is ever written twice, and nothing
// that a player types goes into a file's name.
type Shelf struct{ Dir string }

func (s Shelf) named() string { return filepath.Join(s.Dir, "saves") }

func (s Shelf) autosaves() string { return filepath.Join(s.Dir, "autosaves") }

// UniqueName returns a new file name, without an extension, that sorts by time.
func UniqueName() string {
	return time.Now().UTC().Format("2006-01-02-150405.000") + "-" + strings.ToLower(rand.Text()[:6])
}

// NewPath returns the path for a new named save.
func (s Shelf) NewPath() string { return filepath.Join(s.named(), UniqueName()+Extension) }

// Entry is one file on the shelf.
type Entry struct {
	About
	Path string
	Auto bool
	Err  error
}

// List returns the named saves, and the autosaves that no other continues, newest first.
func (s Shelf) List() []Entry {
	list := entriesIn(s.named())
	games, _ := os.ReadDir(s.autosaves())
	for _, game := range games {
		entries := entriesIn(filepath.Join(s.autosaves(), game.Name()))
		continued := map[string]bool{}
		for _, e := range entries {
			for _, name := range e.Earlier {
				continued[name] = true
			}
		}
		for _, e := range entries {
			if e.Auto = true; !continued[filepath.Base(e.Path)] {
				list = append(list, e)
			}
		}
	}
	slices.SortStableFunc(list, func(a, b Entry) int { return b.Saved.Compare(a.Saved) })
	return list
}

func entriesIn(dir string) []Entry {
	disk.Sweep(dir)
	files, _ := os.ReadDir(dir)
	var entries []Entry
	for _, f := range slices.Backward(files) {
		e := Entry{Path: filepath.Join(dir, f.Name())}
		info, err := os.Stat(e.Path)
		if err != nil || !info.Mode().IsRegular() || !HasExtension(f.Name()) {
			continue
		}
		if e.About, e.Err = peek(e.Path); e.Err != nil {
			e.Saved = info.ModTime()
		}
		// Another copy of the program may have just cleared it away.
		if !errors.Is(e.Err, fs.ErrNotExist) {
			entries = append(entries, e)
		}
	}
	return entries
}

// gameDir returns the folder of an autosave on this shelf, or "".
func (s Shelf) gameDir(path string) string {
	if abs, err := filepath.Abs(path); err == nil && filepath.Dir(filepath.Dir(abs)) == s.autosaves() {
		return filepath.Dir(abs)
	}
	return ""
}

// Older lists the other autosaves of an autosave's game that came before it, newest first.
func (s Shelf) Older(path string) []string {
	dir := s.gameDir(path)
	if dir == "" {
		return nil
	}
	var paths []string
	for _, e := range entriesIn(dir) {
		if filepath.Base(e.Path) < filepath.Base(path) {
			paths = append(paths, e.Path)
		}
	}
	return paths
}

// Delete removes a file on the shelf and, if it is an autosave, its earlier generations.
func (s Shelf) Delete(path string) error {
	if s.gameDir(path) == "" && filepath.Dir(path) != s.named() {
		return fmt.Errorf("%s is not in the folder of saves", path)
	}
	about, _ := peek(path)
	line := s.LineageOf(path, about)
	for _, name := range slices.Backward(line.names) {
		_ = os.Remove(filepath.Join(line.dir, name))
	}
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if line.dir != "" {
		_ = os.Remove(line.dir) // It stays if anything else is in it.
	}
	return nil
}
