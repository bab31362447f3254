package lessons_test

import (
	"io/fs"
	"strings"
	"testing"

	"triumph/assets"
	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/lessons"
	"triumph/game/internal/book"
	"triumph/rules"
	"triumph/rules/board"
)

func pacificFiles(t *testing.T, dir string) fs.FS {
	t.Helper()
	files, err := fs.Sub(assets.Pacific(), dir)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func loadPacific(t *testing.T) (*book.Book, *board.Board) {
	t.Helper()
	b := blocks.Pacific().Board()
	bk, err := lessons.Book(pacificFiles(t, "book"), b)
	if err != nil {
		t.Fatal(err)
	}
	return bk, b
}

func TestThePacificsBookCoversEveryPrintedRuleInOrder(t *testing.T) {
	bk, _ := loadPacific(t)
	checkNumbers(t, bk, "testdata/pacific-numbers.txt", "")
	if first := bk.Chapters()[0].Title; first != "If you know Europe" {
		t.Errorf("the book opens with %q", first)
	}
}

func TestEveryRuleThatThePacificCitesOpens(t *testing.T) {
	bk, b := loadPacific(t)
	for _, rule := range append(engineCitations(), literalRules(t, programFiles...)...) {
		if own := b.Cite(rule); bk.Passage(own) == nil {
			t.Errorf("%s is cited as %s, which opens no passage", rule, own)
		}
	}
}

// A number that exists in both books may still be another rule.
func TestCitationsOpenTheSameSubjectAsInEurope(t *testing.T) {
	bk, b := loadPacific(t)
	for rule, want := range map[string]string{
		rules.DividendDrawn.Rule(): "Peace dividends", rules.Violated.Rule(): "Violating a neutral",
		rules.TechVaulted.Rule(): "The secret vault", rules.NotABlock.Rule(): "Convoys",
		rules.SecondSNLF.Rule(): "Marines and SNLFs", rules.MilitaryVictory.Rule(): "Military victory",
		rules.ChinaAtPeace.Rule(): "Foreign units", rules.ScienceTooEarly.Rule(): "Stand-in cards",
	} {
		if got := bk.Passage(b.Cite(rule)).Title; got != want {
			t.Errorf("%s opens %q, want %q", rule, got, want)
		}
	}
}

func TestThePacificsTablesComeFromTheBoard(t *testing.T) {
	bk, b := loadPacific(t)
	for rule, row := range map[string]string{
		"1.11":  "Desert, 1; Lake, 1, or 2 in Winter; Wilderness, 0",
		"1.41":  "Single, Christmas, Hong Kong, Johnston Atoll, Midway, Palmyra, Wake",
		"2.11":  "Production centre",
		"3.0":   "10 SNLFs",
		"5.3":   "Sian, Red Chinese fortress (2 CV)",
		"7.13":  "fleet, carrier, submarine, 1, 2, 3, 1942",
		"16.0":  "Peiping, neutral, 2, 2, 6",
		"12.42": "Militia, land 2, 0, 0, 2, 0",
	} {
		if text := bk.Passage(rule).Text(); !strings.Contains(text, row) {
			t.Errorf("%s lacks the row %q:\n%s", rule, row, text)
		}
	}
	for _, r := range b.Reconstructions() {
		if !strings.Contains(bk.Passage("Our reconstruction").Text(), r.Reason) {
			t.Errorf("the book does not say that %s is reconstructed", r.Subject)
		}
	}
}
