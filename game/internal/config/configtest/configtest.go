// Package configtest gives tests the settings that a new player has.
package configtest

import (
	"os"
	"path/filepath"
	"testing"

	"triumph/game/internal/config"
)

// Defaults returns the config.toml at the top of the module.
func Defaults(t testing.TB) []byte {
	t.Helper()
	dir, err := os.Getwd()
	for err == nil && dir != filepath.Dir(dir) {
		if data, err := os.ReadFile(filepath.Join(dir, "config.toml")); err == nil {
			return data
		}
		dir = filepath.Dir(dir)
	}
	t.Fatal("no config.toml above the test's folder")
	return nil
}

// Open returns the default settings, backed by a file in a temporary folder.
func Open(t testing.TB) *config.Store {
	t.Helper()
	store, err := config.Open(Defaults(t), filepath.Join(t.TempDir(), "config.toml"))
	if err != nil {
		t.Fatal(err)
	}
	return store
}
