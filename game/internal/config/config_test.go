package config_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"triumph/game/internal/config"
	"triumph/game/internal/config/configtest"
)

func open(t testing.TB, text string) *config.Store {
	t.Helper()
	path := filepath.Join(t.TempDir(), "Mes réglages.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	store, err := config.Open(configtest.Defaults(t), path)
	if err != nil {
		t.Fatal(err)
	}
	return store
}

func fileOf(t testing.TB, s *config.Store) string {
	t.Helper()
	data, err := os.ReadFile(s.Path())
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func utf16Of(text string, bigEndian bool) string {
	var data []byte
	for _, u := range utf16.Encode([]rune(text)) {
		if bigEndian {
			u = u<<8 | u>>8
		}
		data = append(data, byte(u), byte(u>>8))
	}
	return string(data)
}

func TestEverySettingHasItsDefaultInConfigTOMLAndARowInTheManual(t *testing.T) {
	printed := configtest.Open(t).Settings().TOML()
	if want := regexp.MustCompile(`(?m)^#.*\n`).ReplaceAllString(string(configtest.Defaults(t)), ""); "\n"+printed != want {
		t.Errorf("the settings are\n%s\nbut config.toml has\n%s", printed, want)
	}
	manual, err := os.ReadFile("../../../docs/settings.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range regexp.MustCompile(`(?m)^(\w+) = (.*)$`).FindAllStringSubmatch(printed, -1) {
		if row := "`" + m[1] + "` | `" + m[2] + "` |"; !strings.Contains(string(manual), row) {
			t.Errorf("docs/settings.md lacks %s", row)
		}
	}
}

func TestVariantsOfAFileGiveTheSameSettings(t *testing.T) {
	const clean = "# für mich\n[window]\nscale = 1.5\nfull_screen = true\n[new_game]\nwest = \"hard\"\n"
	want := configtest.Open(t).Settings()
	want.Scale, want.FullScreen, want.West = 1.5, true, "hard"
	for name, text := range map[string]string{
		"clean":        clean,
		"BOM":          "\ufeff" + clean,
		"CRLF":         strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":           strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":       utf16Of("\ufeff"+clean, false),
		"UTF-16 BE":    utf16Of("\ufeff"+clean, true),
		"UTF-16 bare":  utf16Of(clean, false),
		"Windows-1252": strings.ReplaceAll(clean, "ü", "\xfc"),
		"capitals":     strings.ToUpper(clean),
		"no quotes":    strings.ReplaceAll(clean, `"`, ""),
		"smart quotes": strings.ReplaceAll(clean, `"hard"`, "“hard”"),
		"spaced keys":  strings.ReplaceAll(clean, "_", " "),
		"dotted":       "window.scale='1.5'\nwindow.full-screen=yes\nnew_game = {west = 'Hard'}",
	} {
		if s := open(t, text); s.Settings() != want || s.Faults() != nil {
			t.Errorf("%s: got %+v, faults %v", name, s.Settings(), s.Faults())
		}
	}
}

func TestAWindowsPathIsReadAsItIsWritten(t *testing.T) {
	for written, want := range map[string]string{
		`"C:\Users\me\yellow.toml"`: `C:\Users\me\yellow.toml`,
		`"mine\new.TOML"`:           `mine\new.TOML`,
		`"\\host\temp\a.toml"`:      `\\host\temp\a.toml`,
		`"C:\\temp\\new.toml"`:      `C:\temp\new.toml`,
		`'C:\temp\new.toml'`:        `C:\temp\new.toml`,
		`"a \"b\".toml"`:            `a "b".toml`,
	} {
		if s := open(t, "[new_game]\nscenario = "+written); s.Settings().Scenario != want {
			t.Errorf("%s is read as %q, with %v", written, s.Settings().Scenario, s.Faults())
		}
	}
}

func TestAFaultNamesItsCauseAndLeavesTheDefault(t *testing.T) {
	for text, want := range map[string]string{
		"[sound]\nvolume = 101":             `:2: sound.volume: must be a whole number from 0 to 100, not "101"`,
		"[sound]\nvolume = 0.5":             `must be a whole number`,
		"[sound]\nvolme = 1":                `:2: sound.volme: unknown key; did you mean "volume"?`,
		"volume = 1":                        `:1: volume: this key belongs under [sound]`,
		"[graphics]\nx = 1":                 `allowed: window, play, sound, new_game`,
		"sound = false":                     `sound: must be a table`,
		"[window]\nscale = 1,5":             `written like 1.5, not "1,5"`,
		"[window]\nscale = nan":             `must be a number from 0.75 to 3`,
		"[play]\ncoach = [true]":            `must be true or false, not a list`,
		"[new_game]\naxis = 'me'":           `one of human, random, easy, normal, hard`,
		"[sound]\non = false\nON = true":    `:3: sound.ON: this key is also on line 2`,
		"[sound]\n\nvolume: 3\n":            `:3: cannot read "volume: 3"`,
		"a = " + strings.Repeat("[", 1e5):   `nested too deeply`,
		strings.Repeat("a.", 1e5) + "a = 1": `nested too deeply`,
		strings.Repeat("#\n", 1<<20):        `limit of 1 MB`,
		"PK\x03\x04\x00\x00":                `not plain text`,
	} {
		s := open(t, text)
		err := errors.Join(s.Faults()...)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), s.Path()) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
		if s.Settings() != s.Defaults() {
			t.Errorf("%.40q changed the settings", text)
		}
	}
	if s := open(t, "[sound]\nvolume = loud\non = false"); s.Settings().Sound || len(s.Faults()) != 1 {
		t.Errorf("one bad key spoiled its neighbour: %+v, %v", s.Settings(), s.Faults())
	}
}

func TestManyFaultsGiveTheFirstFewAndACount(t *testing.T) {
	var text strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&text, "key%d = 1\n", i)
	}
	s := open(t, text.String()+"sound.volume = 3")
	if faults := s.Faults(); len(faults) != 6 || !strings.HasSuffix(faults[5].Error(), "and 4995 more faults") {
		t.Errorf("got %d faults: %.600v", len(faults), errors.Join(faults...))
	}
	if s.Settings().Volume != 3 {
		t.Error("the good key was lost")
	}
}

func TestAnyPathIsReadBackAsItWasSet(t *testing.T) {
	for _, path := range []string{`C:\uface\new.toml`, `\\host\temp\a`, "a\tb\nc\x7f.toml", `é "#1"\`} {
		s := open(t, "")
		if err := s.Update(func(s *config.Settings) { s.Scenario = path }); err != nil {
			t.Fatal(err)
		}
		if got := open(t, fileOf(t, s)).Settings().Scenario; got != path {
			t.Errorf("%q came back as %q", path, got)
		}
	}
}

func TestUpdateTouchesOnlyTheChangedKey(t *testing.T) {
	for before, want := range map[string]string{
		"":                                     "[sound]\nvolume = 5\n",
		"# mine":                               "# mine\n\n[sound]\nvolume = 5\n",
		"[Sound] # a\nVOLUME=9  # b\nzz = 1\n": "[Sound] # a\nVOLUME=5  # b\nzz = 1\n",
		"[sound] # a\non = true\n[play]\n":     "[sound] # a\nvolume = 5\non = true\n[play]\n",
		"[sound]\r\nvolume = loud # \xfc\r\n":  "[sound]\r\nvolume = 5 # \xfc\r\n",
		"sound = { on = true }":                "sound = { volume = 5, on = true }",
		"sound.on = true":                      "\"sound\".volume = 5\nsound.on = true",
		"x = '''\n[sound]\nvolume = 1'''":      "x = '''\n[sound]\nvolume = 1'''\n\n[sound]\nvolume = 5\n",

		utf16Of("\ufeff[sound]\r\nvolume = 1", false): utf16Of("\ufeff[sound]\r\nvolume = 5", false),
	} {
		s := open(t, before)
		if err := s.Update(func(s *config.Settings) { s.Volume = 5 }); err != nil {
			t.Errorf("%q: %v", before, err)
		}
		if got := fileOf(t, s); got != want {
			t.Errorf("%q became %q, want %q", before, got, want)
		}
	}
}

func TestUpdateNeverOverwritesAFileThatItCannotRead(t *testing.T) {
	const broken = "[sound\nvolume = 3 # mine\n"
	s := open(t, broken)
	err := s.Update(func(s *config.Settings) { s.Volume = 5 })
	if err == nil || fileOf(t, s) != broken || s.Settings().Volume != 5 {
		t.Errorf("error %v, file %q, volume %d", err, fileOf(t, s), s.Settings().Volume)
	}
}

func TestUpdateRefusesAValueOutOfRange(t *testing.T) {
	s := open(t, "")
	if err := s.Update(func(s *config.Settings) { s.Scale = 40 }); err == nil || s.Settings() != s.Defaults() {
		t.Errorf("error %v, settings %+v", err, s.Settings())
	}
}

func FuzzUpdate(f *testing.F) {
	f.Add("[sound] # a\non = true\n[[x]]\na = [1, {b = \"c\"}]\n")
	f.Add("sound = { volume = '''1''' }\nnew_game.scenario = C:\\a b")
	f.Fuzz(func(t *testing.T, text string) {
		s := open(t, text)
		faults := len(s.Faults())
		if s.Update(func(s *config.Settings) { s.Volume ^= 1 }) != nil {
			if fileOf(t, s) != text {
				t.Fatal("a failed update changed the file")
			}
			return
		}
		if again := open(t, fileOf(t, s)); again.Settings() != s.Settings() || len(again.Faults()) > faults {
			t.Fatalf("read back %+v with %v, want %+v", again.Settings(), again.Faults(), s.Settings())
		}
	})
}
