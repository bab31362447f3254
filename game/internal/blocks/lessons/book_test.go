package lessons_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"triumph/assets"
	"triumph/game/internal/blocks/lessons"
	"triumph/game/internal/book"
	"triumph/rules"
	"triumph/rules/board"
)

var update = flag.Bool("update", false, "rewrite the rulings in docs/rules.md from the book")

func load(t *testing.T) (*book.Book, *board.Board) {
	t.Helper()
	b, err := board.Load(assets.Europe())
	if err != nil {
		t.Fatal(err)
	}
	bk, err := lessons.Book(assets.Book(), b)
	if err != nil {
		t.Fatal(err)
	}
	return bk, b
}

func TestEveryPrintedRuleIsCoveredInOrder(t *testing.T) {
	bk, _ := load(t)
	checkNumbers(t, bk, "testdata/printed-numbers.txt", "19.0")
}

// checkNumbers requires the numbers in a file, and one that is our own, each with something to say.
func checkNumbers(t *testing.T, bk *book.Book, file, own string) {
	t.Helper()
	printed, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var ours []string
	for _, c := range bk.Chapters() {
		for _, p := range c.Passages {
			if len(p.Text()) < 30 {
				t.Errorf("%s says next to nothing: %q", p.Heading(), p.Text())
			}
			if strings.ContainsAny(p.Text(), "*[]{}") {
				t.Errorf("%s shows its markup: %q", p.Heading(), p.Text())
			}
			if p.Number != "" && p.Number != own {
				ours = append(ours, p.Number)
			}
		}
	}
	if want := strings.Fields(string(printed)); !slices.Equal(ours, want) {
		t.Errorf("the book's numbers are\n%v, want\n%v", ours, want)
	}
}

func TestPassage(t *testing.T) {
	bk, _ := load(t)
	for id, want := range map[string]string{"11.52": "11.52 Border limits", "11": "11.0 Movement", "\tCadre\n": "Cadre"} {
		if p := bk.Passage(id); p == nil || p.Heading() != want {
			t.Errorf("Passage(%q) = %v, want %s", id, p, want)
		}
	}
	if p := bk.Passage("11.99"); p != nil {
		t.Errorf("Passage(11.99) = %s", p.Heading())
	}
}

func TestTablesComeFromTheBoard(t *testing.T) {
	bk, _ := load(t)
	for rule, row := range map[string]string{
		"3.1":   "Infantry, land 2, sea 2, 1, 1, 3, 0",
		"11.52": "Plains, 3; River, 2; Forest, 2; Mountain, 1; Straits, 1; Coast, 1",
		"9.0":   "Sonar, Your fleets hit submarines on 1–3., 9",
		"5.2":   "Lorraine, French fortress (3 CV)",
		"17.0":  "Extra CV, 20, 8, 14",
		"2.4":   "Persia, 1, 4, 2",
		"2.11":  "Axis, Berlin, the Ruhr and Rome",
	} {
		if text := bk.Passage(rule).Text(); !strings.Contains(text, row) {
			t.Errorf("%s lacks the row %q:\n%s", rule, row, text)
		}
	}
}

func TestSearch(t *testing.T) {
	bk, _ := load(t)
	for query, want := range map[string]string{
		"BORDER limits": "11.52", "12.7": "12.7", "carrier strike": "12.74", "round africa": "14.24", "9": "9.0", "blockade": "14.2",
		"How to win": "strategy: how to win", "strategy": "strategy: how to win", "player aid": "player aid",
	} {
		if hits := bk.Search(query); len(hits) == 0 || hits[0].Passage.ID != want || hits[0].Snippet == "" {
			t.Errorf("Search(%q) does not lead with %s: %v", query, want, hits)
		}
	}
	for _, query := range []string{"", "  ", "zeppelin", "tank zeppelin"} {
		if hits := bk.Search(query); hits != nil {
			t.Errorf("Search(%q) found %d passages", query, len(hits))
		}
	}
}

func TestSpans(t *testing.T) {
	got := book.Spans("A **cadre** ([7.23]) has one [pip](CV).")
	want := []book.Span{
		{Text: "A "}, {Text: "cadre", Strong: true}, {Text: " ("}, {Text: "7.23", Link: "7.23"},
		{Text: ") has one "}, {Text: "pip", Link: "cv"}, {Text: "."},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	_, b := load(t)
	for text, want := range map[string]string{
		"# 1.0 Map\nSee [1.7].":    `1.0 Map links to "1.7"`,
		"# 1.0 Map\n{{weather}}":   `a.md:2: there is no table called "weather"`,
		"# 1.0 Map\n## 1.0 Again":  `a.md:2: a second passage is called "1.0"`,
		"## 1.1 Before a chapter":  "a.md:1: a file must start with a chapter heading",
		"Words before any heading": "a.md:1: a file must start with a chapter heading",
	} {
		_, err := lessons.Book(fstest.MapFS{"a.md": {Data: []byte(text)}}, b)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// The rulings are written once, in the book; the manual's list is made from them.
func TestTheManualListsEveryRuling(t *testing.T) {
	const page, heading = "../../../../docs/rules.md", "## Rulings\n"
	bk, _ := load(t)
	var list strings.Builder
	for _, c := range bk.Chapters() {
		title := fmt.Sprintf("\n### %s. %s\n\n", c.Number, c.Title)
		for _, p := range c.Passages {
			for _, b := range p.Blocks {
				if b.Kind == book.Ruling {
					fmt.Fprintf(&list, "%s- **%s.** %s\n", title, p.Heading(), b.Text())
					title = ""
				}
			}
		}
	}
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	opening, listed, _ := strings.Cut(string(text), heading)
	if *update {
		if err := os.WriteFile(page, []byte(opening+heading+list.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if listed != list.String() {
		t.Error("docs/rules.md is behind the book; run: go test ./game/internal/book -update")
	}
}

// citations lists the rules that every value of a kind cites.
func citations[T interface {
	~uint8
	fmt.Stringer
	Rule() string
}]() (cited []string) {
	for k := T(1); k.String() != "?"; k++ {
		cited = append(cited, k.Rule())
	}
	return cited
}

func engineCitations() []string {
	return slices.Concat(citations[rules.Code](), citations[rules.EventKind](), citations[rules.DecisionKind](),
		citations[rules.Victory]())
}

func TestEveryRuleThatTheEngineCitesOpens(t *testing.T) {
	bk, _ := load(t)
	for _, rule := range engineCitations() {
		if p := bk.Passage(rule); !strings.HasPrefix(rule, "P") && (p == nil || p.Number != rule) { // P is the Pacific's
			t.Errorf("%q opens no passage", rule)
		}
	}
}

// programFiles cite rules as literal text: in prompts, tips, faults in scenarios and the coach's alarms.
var programFiles = []string{
	"rules/*.go", "game/internal/blocks/words/*.go", "game/internal/blocks/lessons/*.go",
	"game/internal/blocks/table/*.go",
}

// literalRules lists the rule numbers that some of the project's files have in quotes.
func literalRules(t *testing.T, patterns ...string) (cited []string) {
	t.Helper()
	number := regexp.MustCompile(`"(P?1?\d\.\d{1,3})"`)
	for _, pattern := range patterns {
		names, _ := filepath.Glob("../../../../" + pattern)
		for _, name := range names {
			text, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			for _, m := range number.FindAllStringSubmatch(string(text), -1) {
				if !strings.HasSuffix(name, "_test.go") {
					cited = append(cited, m[1])
				}
			}
		}
	}
	if len(cited) < 300 {
		t.Errorf("only %d rule numbers were found, so the search has lost its way", len(cited))
	}
	return cited
}

func TestEveryRuleNumberInTheProgramOpens(t *testing.T) {
	bk, _ := load(t)
	for _, rule := range literalRules(t, append(programFiles, "assets/lessons/*.toml")...) {
		if !strings.HasPrefix(rule, "P") && bk.Passage(rule) == nil {
			t.Errorf("%s is cited, and opens no passage", rule)
		}
	}
}
