package compat

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

// A pinnedCommand is a command line, and what it gave.
type pinnedCommand struct {
	Line   string `json:"line"` // $TMP is a folder that all the commands share
	Pin    string `json:"pin"`  // what must hold of the output; see lostOutput
	Status int    `json:"status"`
	Stdout string `json:"stdout,omitempty"`
}

func TestCommands(t *testing.T) {
	const path = "testdata/commands.json"
	var commands []pinnedCommand
	if err := json.Unmarshal(must(os.ReadFile(path)), &commands); err != nil {
		t.Fatal(err)
	}
	scratch := t.TempDir()
	for i, c := range commands {
		args := strings.Fields(c.Line)
		for i := range args {
			args[i] = strings.ReplaceAll(args[i], "$TMP", scratch)
		}
		got := run(t, args...)
		if *record {
			commands[i].Status, commands[i].Stdout = got.status, pinnedPart(c.Pin, got.stdout)
			continue
		}
		if got.status != c.Status {
			t.Errorf("triumph %s: the status was %d, is %d: %s", c.Line, c.Status, got.status, got.stderr)
		} else if err := lostOutput(t, c, got); err != nil {
			t.Errorf("triumph %s: %v", c.Line, err)
		}
	}
	if *record {
		write(t, path, append(must(json.MarshalIndent(commands, "", " ")), '\n'))
	}
}

// helpEntry finds the commands and flags that a help text lists.
var helpEntry = regexp.MustCompile(`(?m)^  (triumph [a-z]+|--[a-z-]+)`)

func pinnedPart(pin, stdout string) string {
	switch pin {
	case "help":
		return strings.Join(helpEntry.FindAllString(stdout, -1), "\n")
	case "prose":
		return ""
	}
	return stdout
}

func lostOutput(t *testing.T, c pinnedCommand, got outcome) error {
	switch c.Pin {
	case "json":
		return lostLines(t, c.Stdout, got.stdout, lost)
	case "fields":
		return lostLines(t, c.Stdout, got.stdout, lostShape)
	case "toml":
		return lost(decodeTOML(t, c.Stdout), decodeTOML(t, got.stdout))
	case "help":
		return lostEntry(c.Stdout, got.stdout)
	case "prose":
		return expect(got.stdout != "" && !strings.Contains(got.stderr, "warning"), "output and no warning", got)
	case "error":
		return expect(got.stdout == "" && got.stderr != "", "only an error", got)
	case "window": // All went well until a window was needed.
		return expect(strings.Contains(got.stderr, "display") && strings.Count(got.stderr, "\n") == 1, "no display", got)
	}
	return fmt.Errorf("unknown pin %q", c.Pin)
}

func expect(ok bool, what string, got outcome) error {
	if ok {
		return nil
	}
	return fmt.Errorf("want %s, got %.200q and %.200q", what, got.stdout, got.stderr)
}

func lostLines(t *testing.T, recorded, present string, compare func(recorded, present any) error) error {
	was, is := slices.Collect(strings.Lines(recorded)), slices.Collect(strings.Lines(present))
	if len(was) != len(is) {
		return fmt.Errorf("there were %d lines, and are %d", len(was), len(is))
	}
	for i := range was {
		if err := compare(decode(t, was[i]), decode(t, is[i])); err != nil {
			return fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	return nil
}

func lostEntry(recorded, help string) error {
	listed := helpEntry.FindAllString(help, -1)
	for entry := range strings.SplitSeq(recorded, "\n") {
		if !slices.Contains(listed, entry) {
			return fmt.Errorf("%s is no longer listed", strings.TrimSpace(entry))
		}
	}
	return nil
}

func decodeTOML(t *testing.T, text string) (table map[string]any) {
	t.Helper()
	if _, err := toml.Decode(text, &table); err != nil {
		t.Fatal(err)
	}
	return table
}

// Each form of a file, named like the clean one with a suffix, opens as the same game.
func TestEveryFormOfAFileOpensAsTheCleanOne(t *testing.T) {
	e := startEngine(t)
	views := func(cmd, field, path string) (all string) {
		if r := e.send(map[string]string{"cmd": cmd, field: path}); !r.OK {
			t.Errorf("%s: %s", path, r.Error)
			return ""
		}
		for _, faction := range []string{"axis", "west", "ussr"} {
			all += e.ask(`{"cmd":"view","faction":"` + faction + `"}`)
		}
		return all
	}
	for _, file := range []struct{ cmd, field, clean string }{
		{"new", "scenario", "testdata/scenarios/yellow.toml"},
		{"load", "path", "testdata/saves/opening.triumph"},
	} {
		want := views(file.cmd, file.field, file.clean)
		forms := must(filepath.Glob(strings.TrimSuffix(file.clean, filepath.Ext(file.clean)) + "-*"))
		if len(forms) == 0 {
			t.Errorf("%s has no other form", file.clean)
		}
		for _, form := range forms {
			if views(file.cmd, file.field, form) != want {
				t.Errorf("%s differs from %s", form, file.clean)
			}
		}
	}
}
