package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// shelve puts a file among a new library's saves.
func shelve(t *testing.T, name string, data []byte) (lib *Library, path string) {
	dir := t.TempDir()
	path = filepath.Join(dir, "saves", name)
	check(t, os.MkdirAll(filepath.Dir(path), 0o755))
	check(t, os.WriteFile(path, data, 0o600))
	return OpenLibrary(dir), path
}

func TestASaveAsPeopleKeepItIsListedAndLoadedLikeAnyOther(t *testing.T) {
	m := must(New(Setup{Seed: 1, Players: players(Human, Hard, Easy)}))
	advance(t, m, 5)
	clean := encode(m)
	var sorted map[string]json.RawMessage
	check(t, json.Unmarshal(clean, &sorted))
	lib, _ := shelve(t, "clean.triumph", clean)
	want := lib.List()[0]
	for name, data := range map[string][]byte{
		"SAVE.TRIUMPH":   clean,
		"bom.triumph":    append([]byte("\ufeff"), clean...),
		"crlf.Triumph":   bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n")),
		"utf-16.triumph": must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(clean)),
		"sorted.triumph": must(json.MarshalIndent(sorted, "", "  ")),
	} {
		t.Run(name, func(t *testing.T) {
			lib, path := shelve(t, name, data)
			if want.Path = path; !reflect.DeepEqual(lib.List(), []Saved{want}) {
				t.Fatalf("it is listed as %+v", lib.List())
			}
			if got := continued(t, lib); got.Hash() != m.Hash() || !reflect.DeepEqual(got.Setup(), m.Setup()) {
				t.Errorf("it opens as %+v", got.Setup())
			}
		})
	}
}

func TestASlipInASaveIsToldWithItsLine(t *testing.T) {
	m := must(New(Setup{Seed: 1}))
	advance(t, m, 5)
	clean := string(encode(m))
	for _, slip := range [][2]string{
		{`"title":`, `"title"`}, {`"version":1,`, `"version":1,,`}, {`"state":{`, `"state":{,`}, {`"plans":`, `plans:`},
		{"\n\"place ", "\n\"pl\"ace "}, {"\n\"place ", "\n7,\"place "}, {`"after":3,`, `"after":3 `},
		{`"after":3,`, `"after":"3",`}, {`"after":4,"kind":"`, `"after":4,"kind":"x`},
	} {
		line := 1 + strings.Count(clean[:strings.Index(clean, slip[0])+len(slip[0])], "\n")
		lib, path := shelve(t, "a.triumph", []byte(strings.Replace(clean, slip[0], slip[1], 1)))
		_, err := lib.Load(path)
		if err == nil || !strings.Contains(err.Error(), fmt.Sprintf(": line %d: ", line)) {
			t.Fatalf("%s, on line %d: got %v", slip[1], line, err)
		}
		if listed := lib.List()[0].Err; listed != nil && listed.Error() != err.Error() {
			t.Errorf("the list says %v, and loading %v", listed, err)
		}
	}
}

func TestASaveThatNamesNoKnownPlayerIsListedAsDamaged(t *testing.T) {
	lib, _ := shelve(t, "a.triumph", bytes.Replace(encode(must(New(Setup{}))), []byte(`"human"`), []byte(`"genius"`), 1))
	if err := lib.List()[0].Err; err == nil || !strings.Contains(err.Error(), "genius") {
		t.Errorf("got %v", err)
	}
}

func TestContinuePassesOverOldSavesOfAFinishedGame(t *testing.T) {
	lib, other := newLibrary(t), must(New(Setup{Seed: 9}))
	check(t, lib.Save(other, "another game"))
	m := autosaved(t, lib, fromScenario(t, "year = 1945\nphase = 'government'", nil), 1)
	check(t, lib.Save(m, "before the end"))
	early := lib.List()[0].Path
	m = must(lib.Load(early))
	lib.Autosave(m)
	playOut(t, m)
	check(t, m.Close())
	sameGame(t, continued(t, lib), other)

	again := autosaved(t, lib, must(lib.Load(early)), 1)
	sameGame(t, continued(t, lib), again)
}
