// Package disk reads files within a limit and replaces them atomically.
package disk

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const tempPrefix = ".writing-"

// Read returns a file's contents, unless it is longer than limit bytes.
func Read(path string, limit int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, plain("open", path, err)
	}
	defer f.Close()
	tooBig := fmt.Errorf("%s: the file is over the limit of %d MB", path, limit>>20)
	if info, err := f.Stat(); err == nil && info.Size() > limit {
		return nil, tooBig
	}
	// A pipe or device tells no size, so the read is bounded as well.
	data, err := io.ReadAll(io.LimitReader(f, limit+1))
	if err != nil {
		return nil, plain("read", path, err)
	}
	if int64(len(data)) > limit {
		return nil, tooBig
	}
	return data, nil
}

// Write replaces a file, making its folder if need be. Whenever the program or
// the power stops, the file holds either all of the old data or all of the new.
func Write(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := replace(path, data); err != nil {
		return plain("write", path, err)
	}
	return nil
}

func replace(path string, data []byte) error {
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return errors.New("it is not an ordinary file")
		}
		mode = info.Mode().Perm()
	}
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	f, err := os.CreateTemp(dir, tempPrefix+"*")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_ = f.Chmod(mode) // Some file systems have no modes.
	_, err = f.Write(data)
	if err = cmp.Or(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	if err := os.Rename(f.Name(), path); err != nil {
		return err
	}
	// Windows cannot sync a folder, and does not need to.
	if d, err := os.Open(dir); err == nil {
		_ = cmp.Or(d.Sync(), d.Close())
	}
	return nil
}

// Sweep removes what killed programs left half written in a folder.
func Sweep(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, e := range entries {
		if !strings.HasPrefix(e.Name(), tempPrefix) {
			continue
		}
		// A fresh one may belong to another copy of the program.
		if info, err := e.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(dir, e.Name()))
		}
	}
}

// plain names the file that the player knows, not a temporary one.
func plain(verb, path string, err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	} else if e, ok := errors.AsType[*os.LinkError](err); ok {
		err = e.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}
