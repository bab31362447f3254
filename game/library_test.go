package game

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"triumph/game/internal/save"
	"triumph/game/internal/version"
	"triumph/rules"
)

// autosaved plays n actions, letting each autosave finish as a person would.
func autosaved(t testing.TB, lib *Library, m *Match, n int) *Match {
	t.Helper()
	lib.Autosave(m)
	for range n {
		m.inner().Wait()
		advance(t, m, 1)
	}
	check(t, m.Close())
	return m
}

func continued(t testing.TB, lib *Library) *Match {
	t.Helper()
	saved, ok := lib.Continue()
	if !ok {
		t.Fatal("there is no game to continue")
	}
	m, err := lib.Load(saved.Path)
	check(t, err)
	return m
}

func autosaveFiles(lib *Library) []string {
	return must(filepath.Glob(filepath.Join(lib.inner().Dir(), "autosaves", "*", "*"+save.Extension)))
}

func TestContinueResumesTheAutosaveAndKeepsAFewGenerations(t *testing.T) {
	lib := newLibrary(t)
	if _, ok := lib.Continue(); ok {
		t.Error("an empty library has a game")
	}
	m := autosaved(t, lib, must(New(Setup{Seed: 1})), 6)
	sameGame(t, continued(t, lib), m)
	m = autosaved(t, lib, continued(t, lib), 2)
	again := continued(t, lib)
	sameGame(t, again, m)
	if len(lib.List()) != 1 || len(autosaveFiles(lib)) != 4 || again.CanUndo() != m.CanUndo() {
		t.Errorf("listed %d games, in %d files", len(lib.List()), len(autosaveFiles(lib)))
	}
	if check(t, lib.Delete(lib.List()[0])); len(autosaveFiles(lib)) != 0 {
		t.Errorf("deleting left %v", autosaveFiles(lib))
	}
}

func TestNeitherANewGameNorASecondCopyOverwritesAnother(t *testing.T) {
	lib := newLibrary(t)
	autosaved(t, lib, must(New(Setup{Seed: 1})), 2)
	first, second := continued(t, lib), continued(t, lib)
	want := map[string]bool{
		autosaved(t, lib, first, 6).Hash():                             true,
		autosaved(t, OpenLibrary(lib.inner().Dir()), second, 9).Hash(): true,
		autosaved(t, lib, must(New(Setup{Seed: 2})), 5).Hash():         true,
	}
	for _, s := range lib.List() {
		delete(want, must(lib.Load(s.Path)).Hash())
	}
	if len(want) > 0 || len(lib.List()) != 3 {
		t.Errorf("%d of 3 games are lost, and %d listed", len(want), len(lib.List()))
	}
}

func TestComputersAutosaveAtEachSeasonAndAFinishedGameIsNotContinued(t *testing.T) {
	lib, m := newLibrary(t), fromScenario(t, "year = 1945\nphase = 'government'", players(Random, Random, Random))
	lib.Autosave(m)
	for m.View(0).Date().Phase != rules.SpringPhase {
		check(t, m.Step())
	}
	m.inner().Wait()
	sameGame(t, continued(t, lib), m)
	for !m.Over() {
		check(t, m.Step())
	}
	m.inner().Wait()
	if _, ok := lib.Continue(); ok || !lib.List()[0].Over {
		t.Error("a finished game is offered")
	}
}

func TestADamagedAutosaveIsLeftAloneAndTheLastGoodOneOffered(t *testing.T) {
	for _, keep := range []int{0, 3000} {
		lib := newLibrary(t)
		autosaved(t, lib, must(New(Setup{Seed: 1})), 5)
		path := lib.List()[0].Path
		check(t, os.Truncate(path, int64(keep)))
		_, err := lib.Load(path)
		damaged, ok := errors.AsType[*DamagedError](err)
		if !ok || !strings.Contains(err.Error(), path+" is damaged") {
			t.Fatalf("got %v", err)
		}
		m := must(lib.Load(damaged.Fallback))
		if m.Actions() != 4 {
			t.Errorf("the fallback has %d actions, want 4", m.Actions())
		}
		autosaved(t, lib, m, 6)
		if sameGame(t, continued(t, lib), m); len(must(os.ReadFile(path))) != keep {
			t.Error("the damaged file was touched")
		}
	}
}

func TestAFileThatCannotBeOpenedSaysWhy(t *testing.T) {
	good := finishedSave()
	newer := regexp.MustCompile(`"version":1,\s*"program":"[^"]*",\s*"about":{`).ReplaceAll(good, []byte(`"version":2,"program":"9.1.0","about":{"seats":4,`))
	for want, data := range map[string][]byte{
		"Triumph 9.1.0 in format version 2, but this is Triumph " + version.String(): newer,
		"over the limit of 32 MB":    make([]byte, save.MaxSize+1),
		"is empty":                   nil,
		"does not begin like a save": []byte("\x89PNG"),
		"lacks the format":           []byte(`{"name":"package"}`),
		"cut short":                  good[:len(good)/2],
		`unknown area "atlantis"`:    bytes.ReplaceAll(good, []byte(`"from":"`), []byte(`"from":"atlantis","x":"`)),
		"seats.axis: unknown player": bytes.Replace(good, []byte(`"human"`), []byte(`"genius"`), 1),
	} {
		path := filepath.Join(t.TempDir(), "x.triumph")
		check(t, os.WriteFile(path, data, 0o600))
		if _, err := newLibrary(t).Load(path); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAFolderThatCannotBeWrittenWarnsAndPlayGoesOn(t *testing.T) {
	lib, m := newLibrary(t), must(New(Setup{Seed: 1}))
	check(t, os.WriteFile(lib.inner().Dir(), nil, 0o600)) // A file in the way stops root too.
	lib.Autosave(m)
	advance(t, m, 3)
	if m.inner().Wait(); m.Warning() == nil || lib.Save(m, "x") == nil {
		t.Fatal("there is no warning")
	}
	check(t, os.Remove(lib.inner().Dir()))
	check(t, m.Close())
	sameGame(t, continued(t, lib), m)
}

func TestTypedNamesStayText(t *testing.T) {
	lib, m := newLibrary(t), must(New(Setup{Seed: 1}))
	names := []string{"../../up", `C:\con`, "", "", "日本語 عربى 🎲\u202e", "a\x00\n\"<b>%s", strings.Repeat("long ", 999)}
	for _, name := range names {
		m.SetPlayer(m.Seats()[1], Player{Hard, name})
		check(t, lib.Save(m, name))
	}
	list := lib.List()
	if len(list) != len(names) {
		t.Fatalf("%d saves of %d are listed", len(list), len(names))
	}
	for i, s := range list {
		want := Player{Hard, names[len(names)-1-i]}
		if s.Name != want.Name || s.Players[2] != want || must(lib.Load(s.Path)).Player(m.Seats()[1]) != want {
			t.Errorf("%q came back as %q", want.Name, s.Name)
		}
		if filepath.Dir(s.Path) != filepath.Join(lib.inner().Dir(), "saves") || s.Auto || s.Year != 1936 || s.Title != "Europe 1936" || s.Control[Europe().AreaID("paris")] != 2 {
			t.Errorf("listed as %+v", s)
		}
	}
}

func TestOnlyTheLibrarysOwnSavesAreEverDeleted(t *testing.T) {
	lib := newLibrary(t)
	autosaved(t, lib, must(New(Setup{Seed: 1})), 4)
	outside, path := filepath.Join(lib.inner().Dir(), "keep.triumph"), lib.List()[0].Path
	check(t, os.WriteFile(outside, nil, 0o600))
	check(t, os.WriteFile(path, bytes.Replace(must(os.ReadFile(path)), []byte(`"earlier":[`), []byte(`"earlier":["../../keep.triumph",`), 1), 0o600))
	autosaved(t, lib, continued(t, lib), 6)
	if lib.Delete(Saved{Path: outside}) == nil {
		t.Error("Delete took a file outside the saves")
	}
	if _, err := os.Stat(outside); err != nil {
		t.Error(err)
	}
}

func TestACrashSavesTheGameAndAReportAndSaysWhere(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	for _, writable := range []bool{true, false} {
		lib, m := newLibrary(t), must(New(Setup{Seed: 1}))
		if advance(t, m, 9); !writable {
			check(t, os.WriteFile(lib.inner().Dir(), nil, 0o600))
		}
		text := lib.Crash(m, "boom", []byte("the stack"))
		paths := regexp.MustCompile(`boom\. The game is saved in (.*)\. A report is in (.*)\.$`).FindStringSubmatch(text)
		if paths == nil {
			t.Fatal(text)
		}
		sameGame(t, must(lib.Load(paths[1])), m)
		if report := string(must(os.ReadFile(paths[2]))); !strings.Contains(report, "boom\n\nthe stack") {
			t.Errorf("the report is %q", report)
		}
	}
}
