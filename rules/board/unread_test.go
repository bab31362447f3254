package board

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/BurntSushi/toml"

	"triumph/assets"
)

func unreadKeys(t *testing.T, fsys fs.FS, name string) map[string]bool {
	t.Helper()
	meta, err := toml.DecodeFS(fsys, name, new(files))
	if err != nil {
		t.Fatal(err)
	}
	keys := map[string]bool{}
	for _, key := range meta.Undecoded() {
		keys[key.String()] = true
	}
	return keys
}

// Load passes over a key that it does not know, so a misspelt one would switch its rule off.
func TestEveryKeyOfTheBuiltInBoardsIsRead(t *testing.T) {
	typo := fstest.MapFS{"forces.toml": {Data: []byte(`unit_type = [{ id = "tank", need_supply = true }]`)}}
	if !unreadKeys(t, typo, "forces.toml")["unit_type.need_supply"] {
		t.Fatal("a planted typo is not found")
	}
	for game, fsys := range map[string]fs.FS{"europe": assets.Europe(), "pacific": assets.Pacific()} {
		for _, name := range fileNames {
			for key := range unreadKeys(t, fsys, name) {
				t.Errorf("%s/%s: the key %s is never read", game, name, key)
			}
		}
	}
}
