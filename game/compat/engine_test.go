package compat

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// engine is a running `triumph engine`.
type engine struct {
	t       *testing.T
	in      io.Writer
	out     *bufio.Reader
	scratch string // stands for $TMP in a request
}

func startEngine(t *testing.T) *engine {
	t.Helper()
	cmd := triumph(t, "engine")
	in, out := must(cmd.StdinPipe()), must(cmd.StdoutPipe())
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // The end of the test has killed it.
	return &engine{t: t, in: in, out: bufio.NewReader(out), scratch: filepath.ToSlash(t.TempDir())}
}

func (e *engine) ask(request string) string {
	e.t.Helper()
	must(io.WriteString(e.in, strings.ReplaceAll(request, "$TMP", e.scratch)+"\n"))
	reply, err := e.out.ReadString('\n')
	if err != nil {
		e.t.Fatalf("%s: %v", request, err)
	}
	return strings.TrimSpace(reply)
}

type reply struct {
	OK            bool
	Error, Action string
}

func (e *engine) send(request map[string]string) (r reply) {
	e.t.Helper()
	if err := json.Unmarshal([]byte(e.ask(string(must(json.Marshal(request))))), &r); err != nil {
		e.t.Fatal(err)
	}
	return r
}

func (e *engine) act(action string) reply {
	return e.send(map[string]string{"cmd": "act", "action": action})
}

// In a transcript, "> " begins a request and "< " its reply; "~ " begins a reply of which only
// the fields are pinned. Any other line is an action that must be accepted.
func TestTranscripts(t *testing.T) {
	paths := must(filepath.Glob("testdata/*/*.transcript"))
	if len(paths) == 0 {
		t.Fatal("there are no transcripts")
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".transcript"), func(t *testing.T) {
			lines := strings.Split(strings.TrimSpace(string(must(os.ReadFile(path)))), "\n")
			if *record {
				write(t, path, []byte(strings.Join(startEngine(t).rerecord(lines), "\n")+"\n"))
				return
			}
			startEngine(t).follow(path, lines)
		})
	}
}

func (e *engine) follow(path string, lines []string) {
	var answer string
	for i, line := range lines {
		var err error
		switch mark, rest, _ := strings.Cut(line, " "); mark {
		case ">":
			answer = e.ask(rest)
		case "<":
			err = lost(decode(e.t, rest), decode(e.t, answer))
		case "~":
			err = lostShape(decode(e.t, rest), decode(e.t, answer))
		default:
			if r := e.act(line); !r.OK {
				e.t.Fatalf("%s:%d: %q is refused: %s", path, i+1, line, r.Error)
			}
		}
		if err != nil {
			e.t.Fatalf("%s:%d: the reply to %s: %v", path, i+1, lines[i-1][2:], err)
		}
	}
}

// rerecord takes the replies afresh. From an action that has become illegal, it plays at random.
func (e *engine) rerecord(lines []string) []string {
	var answer string
	for i, line := range lines {
		switch mark, rest, _ := strings.Cut(line, " "); mark {
		case ">":
			answer = e.ask(rest)
		case "<", "~":
			lines[i] = mark + " " + answer
		default:
			if !e.act(line).OK {
				return append(lines[:i], e.playOut()...)
			}
		}
	}
	return lines
}

func (e *engine) playOut() (lines []string) {
	const legal = `{"cmd":"legal"}`
	for {
		suggestion := e.send(map[string]string{"cmd": "suggest", "level": "random"})
		if !suggestion.OK || !e.act(suggestion.Action).OK {
			return append(lines, "> "+legal, "< "+e.ask(legal))
		}
		lines = append(lines, suggestion.Action)
	}
}
