package textfile_test

import (
	"fmt"
	"strings"
	"testing"

	"triumph/rules/textfile"
)

// last returns the text of a file's last plain value.
func last(text string) (string, error) {
	v, err := textfile.Parse("f.toml", text)
	if err != nil {
		return "", err
	}
	for {
		items := v.Items()
		v = items[len(items)-1]
		fields, err := v.Fields()
		if err != nil {
			return v.Text()
		}
		v = fields[len(fields)-1]
	}
}

func checkValues(t *testing.T, prefix string, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if got, err := last(prefix + text); got != want || err != nil {
			t.Errorf("%s%s: got %q, %v; want %q", prefix, text, got, err, want)
		}
	}
}

func TestValidTOMLMeansWhatItsSpecificationSays(t *testing.T) {
	checkValues(t, "title = ", map[string]string{
		`0x20`: "32", `0o17`: "15", `0b1_01`: "5", `0xdead_BEEF`: "3735928559", `+1_0.2_5`: "10.25", `1e0_1`: "10",
		`"a\tb.toml"`:          "a\tb.toml",
		`"sc\u00e9nario.toml"`: "scénario.toml",
		`"“a” # b" # c`:        "“a” # b",
		"'a\u00a0b'":           "a\u00a0b",
		"\"\"\"a \\\n b\"\"\"": "a b",
		`'''It's war'''`:       "It's war",
		`1939-09-01`:           "1939-09-01",
	})
}

func TestBackslashesInTheScenariosPath(t *testing.T) {
	for _, key := range []string{"[new_game]\nscenario = ", `"New Game"."\u0053cenario" = `} {
		checkValues(t, key, map[string]string{
			`"sc\u00e9nario.toml"`:            "scénario.toml",
			`"C:\temp\new\bar.txt"`:           `C:\temp\new\bar.txt`,
			`"temp\new"`:                      `temp\new`,
			`"mine\users\u12.toml"`:           `mine\users\u12.toml`,
			`"mine\U0001F600\x41"`:            `mine\U0001F600\x41`,
			`"C:\uface\ubaad.toml"`:           `C:\uface\ubaad.toml`,
			`"C:\\games\\sc\u00e9nario.toml"`: `C:\games\scénario.toml`,
			`"C:\games\\new\a \"b\""`:         `C:\games\new\a "b"`,
			`"\\host\temp\uface"`:             `\\host\temp\uface`,
			`"\\\\host\\temp"`:                `\\host\temp`,
			`"""C:\temp\new"""`:               `C:\temp\new`,
			`'C:\\temp'`:                      `C:\\temp`,
			`“C:\temp\no. #1.toml”`:           `C:\temp\no. #1.toml`,
		})
	}
}

func TestWhatAWordProcessorTypes(t *testing.T) {
	checkValues(t, "", map[string]string{
		"a\u00a0=\u00a0\"y.toml\"\u00a0# b":       "y.toml",
		"\u3000[t]\u00a0\n\u00a0a =\u202f7\u00a0": "7",
		"a = [\u00a0'x',\u00a0'y'\u00a0]":         "y",
		"# pasted\n\ufeff[t]\na = \u200b'y'":      "y",
		`a = “Plan #2” # or “Plan #3”`:            "Plan #2",
		`a = „Plan #2“`:                           "Plan #2",
		`a = “Plan #2"`:                           "Plan #2",
		`a = ‘It’s #2’ # isn’t it`:                "It’s #2",
		`a = “The Allies’ “Plan B” #2”`:           "The Allies’ “Plan B” #2",
		`a = Operation “Sea Lion #2”`:             "Operation “Sea Lion #2”",
		`a = [“x”, “y, z]”]`:                      "y, z]",
		`a = { b = “y, z}” }`:                     "y, z}",
		`a = “unclosed # b`:                       "unclosed",
		`a = Rommel’s war # b`:                    "Rommel’s war",
		`a = "see C:\Users\me.toml"`:              `see C:\Users\me.toml`,
	})
}

func TestARefusalNamesItsCauseBriefly(t *testing.T) {
	var manyKeys strings.Builder
	for i := range 100_000 {
		fmt.Fprintf(&manyKeys, "k%d=1\n", i)
	}
	for text, want := range map[string]string{
		"\ntitle = 'It's war'":         "f.toml:2: cannot read \"title = 'It's war'\": an apostrophe",
		"a = ['the Allies' war', 'b']": "an apostrophe",
		`title = "Plan "B" fails"`:     "a quotation mark",
		`title = "Plan B”`:             "closes with a typographic",

		strings.Repeat("k", 50_000) + "=[" + strings.Repeat("1,", 50_000) + "]": "limit of 200 characters",
		"[" + strings.Repeat("k", 500_000) + "]":                                "limit of 200 characters",
		"k=[" + strings.Repeat("“,", 200_000) + "]":                             "limit of 10,000",
		strings.Repeat("[[k]]\n", 100_000):                                      "limit of 10,000",
		manyKeys.String():                                                       "limit of 10,000",
		"k=" + strings.Repeat("9", 500_000):                                     "f.toml:1: cannot read",
	} {
		if _, err := last(text); err == nil || !strings.Contains(err.Error(), want) || len(err.Error()) > 400 {
			t.Errorf("%.40q: got %.400v, want %s", text, err, want)
		}
	}
}
