package rules_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"triumph/rules"
)

// statement is one instruction of a case; testdata/README.md lists them.
type statement struct {
	where string // file and line
	words []string
}

func (s statement) String() string { return s.where + ": " + strings.Join(s.words, " ") }

// ruleCase is a position, some play and what must come of it.
type ruleCase struct {
	theatre    *theatre
	ids        []string // of the checklist
	title      string
	statements []statement
}

// TestCases plays every case in testdata/cases. Run one rule's cases with
// -run 'Cases/.*/11.52-a'.
func TestCases(t *testing.T) { playCases(t, europe) }

// TestPacificCases does the same for testdata/pacific/cases.
func TestPacificCases(t *testing.T) { playCases(t, pacific) }

func playCases(t *testing.T, x *theatre) {
	t.Helper()
	for _, file := range caseFiles(t, x) {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txt"), func(t *testing.T) {
			t.Parallel()
			for _, c := range readCases(t, x, file) {
				t.Run(strings.Join(c.ids, ",")+" "+c.title, func(t *testing.T) { playCase(t, c, nil) })
			}
		})
	}
}

// TestChecklistIsCovered fails when a line of the checklist has no case, or a
// case names a line that does not exist.
func TestChecklistIsCovered(t *testing.T) {
	for name, x := range theatres {
		t.Run(name, func(t *testing.T) { checkCoverage(t, x) })
	}
}

func checkCoverage(t *testing.T, x *theatre) {
	t.Helper()
	cases := map[string]int{}
	for _, line := range fileLines(t, x.data+"/checklist.md") {
		if item, ok := strings.CutPrefix(line, "- "); ok {
			id, _, _ := strings.Cut(item, ":")
			cases[id] = strings.Count(item, "(as Europe)") // Europe's cases cover these
		}
	}
	if len(cases) == 0 {
		t.Fatal("the checklist is empty")
	}
	for _, c := range allCases(t, x) {
		for _, id := range c.ids {
			if _, ok := cases[id]; !ok {
				t.Errorf("%s: %s is not on the checklist", c.statements[0].where, id)
			}
			cases[id]++
		}
	}
	for id, n := range cases {
		if n == 0 {
			t.Errorf("%s has no case", id)
		}
	}
}

// TestEveryEventAndRefusalIsExpected fails when no case looks for some kind of event, or meets some refusal.
func TestEveryEventAndRefusalIsExpected(t *testing.T) {
	t.Parallel()
	// These two cannot be written as a case; TestViewsAgreeWithPlay meets them.
	expected := map[string]bool{"refuse malformed": true, "refuse not-your-decision": true}
	for _, c := range allCases(t, europe, pacific) {
		for _, s := range c.statements {
			words := s.words
			if words[0] == "as" {
				words = words[2:]
			}
			if len(words) > 1 {
				expected[words[0]+" "+words[1]] = true
			}
			if words[0] == "saw" && len(words) > 2 && words[1] != "0" {
				expected["saw "+words[2]] = true
			}
		}
	}
	for k := rules.EventKind(1); k.String() != "?"; k++ {
		if !expected["saw "+k.String()] && !expected["then "+k.String()] || k.Rule() == "" {
			t.Errorf("the event %v has no case or no rule", k)
		}
	}
	for c := rules.Code(1); c.String() != "?"; c++ {
		if !expected["refuse "+c.String()] || c.Rule() == "" {
			t.Errorf("the refusal %v has no case or no rule", c)
		}
	}
}

func caseFiles(t *testing.T, x *theatre) []string {
	t.Helper()
	files, err := filepath.Glob(x.data + "/cases/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no case files: %v", err)
	}
	return files
}

func allCases(t *testing.T, of ...*theatre) []ruleCase {
	t.Helper()
	var all []ruleCase
	for _, x := range of {
		for _, file := range caseFiles(t, x) {
			all = append(all, readCases(t, x, file)...)
		}
	}
	return all
}

func fileLines(t *testing.T, file string) []string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n")
}

// readCases returns a file's cases, one for each branch of those that have branches.
func readCases(t *testing.T, x *theatre, file string) []ruleCase {
	t.Helper()
	var (
		cases    []ruleCase
		trunk    ruleCase
		branched bool
	)
	for i, line := range fileLines(t, file) {
		where := fmt.Sprintf("%s:%d", file, i+1)
		line, _, _ = strings.Cut(line, "#")
		switch line = strings.TrimSpace(line); {
		case line == "":
		case strings.HasPrefix(line, "== "):
			ids, title, _ := strings.Cut(line[3:], ": ")
			cases, branched = append(cases, ruleCase{theatre: x, ids: strings.Fields(ids), title: title}), false
		case len(cases) == 0:
			t.Fatalf("%s: a statement before the first case", where)
		case strings.HasPrefix(line, "-- "):
			if !branched {
				trunk, cases, branched = cases[len(cases)-1], cases[:len(cases)-1], true
			}
			cases = append(cases, ruleCase{x, trunk.ids, trunk.title + ", " + line[3:], slices.Clone(trunk.statements)})
		default:
			c := &cases[len(cases)-1]
			for part := range strings.SplitSeq(line, ";") {
				c.statements = append(c.statements, statement{where, strings.Fields(part)})
			}
		}
	}
	return cases
}
