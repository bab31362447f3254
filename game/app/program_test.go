package app

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const patience = time.Minute

// desktop is an X server with nothing on it, and a player's data folder.
type desktop struct {
	tb      testing.TB
	x       *xServer
	dataDir string
	alsa    string // the file that lists the audio devices; there are none until a test writes it
}

func newDesktop(tb testing.TB, size image.Point, xArgs ...string) *desktop {
	tb.Helper()
	need(tb, "Xvfb", "xdotool")
	x, err := startX(size, xArgs...)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(x.stop)
	return &desktop{tb: tb, x: x, dataDir: filepath.Join(tb.TempDir(), "Données de jeu"), alsa: filepath.Join(tb.TempDir(), "alsa.conf")}
}

func (d *desktop) settings(text string) {
	d.tb.Helper()
	if err := os.MkdirAll(d.dataDir, 0o755); err != nil {
		d.tb.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(d.dataDir, "config.toml"), []byte(text), 0o600); err != nil {
		d.tb.Fatal(err)
	}
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.x.display, "ALSA_CONFIG_PATH="+d.alsa, "PULSE_SERVER=unix:"+d.alsa+".none")
	return cmd
}

func (d *desktop) do(name string, args ...any) {
	d.tb.Helper()
	text := make([]string, len(args))
	for i, arg := range args {
		text[i] = fmt.Sprint(arg)
	}
	if out, err := d.command(name, text...).CombinedOutput(); err != nil {
		d.tb.Fatalf("%s %v: %v\n%s", name, args, err, out)
	}
}

// program is a running process that answers questions about its window.
type program struct {
	*desktop
	cmd       *exec.Cmd
	questions io.WriteCloser
	answers   *json.Decoder
	stderr    bytes.Buffer
}

// start runs the test binary in a role, and waits for its first frame.
func (d *desktop) start(role string, args ...string) *program {
	d.tb.Helper()
	p := &program{desktop: d, cmd: d.command(must(os.Executable()), append(args, "--data-dir", d.dataDir)...)}
	p.cmd.Env = append(p.cmd.Env, roleVariable+"="+role)
	p.cmd.Stderr = &p.stderr
	p.questions, p.answers = must(p.cmd.StdinPipe()), json.NewDecoder(must(p.cmd.StdoutPipe()))
	if err := p.cmd.Start(); err != nil {
		d.tb.Fatal(err)
	}
	d.tb.Cleanup(func() { _ = p.cmd.Process.Kill(); _ = p.cmd.Wait() })
	p.await("the first frame", justLook, func(s sight) bool { return s.Frames > 0 })
	return p
}

func (p *program) ask(question string) (s sight) {
	p.tb.Helper()
	err := json.NewEncoder(p.questions).Encode(question)
	if err == nil {
		err = p.answers.Decode(&s)
	}
	if err != nil {
		p.tb.Fatalf("the program has gone (%v, %v):\n%s", err, p.cmd.Wait(), &p.stderr)
	}
	return s
}

func (p *program) await(what, question string, done func(sight) bool) sight {
	p.tb.Helper()
	for start := time.Now(); ; {
		s := p.ask(question)
		if done(s) {
			return s
		}
		if time.Since(start) > patience {
			p.tb.Fatalf("gave up waiting for %s; the screen says %q", what, s.Text)
		}
	}
}

func (p *program) awaitText(text string) sight {
	p.tb.Helper()
	return p.await(fmt.Sprintf("%q", text), justLook, func(s sight) bool { return strings.Contains(s.Text, text) })
}

// click moves the real pointer onto a target, follows it if it shifts, and clicks.
func (p *program) click(name string) {
	p.tb.Helper()
	found := func(s sight) bool { return s.Target == name }
	s := p.await(name, name, found)
	for s.At != s.Pointer {
		at := s.At
		p.do("xdotool", "search", "--name", "^Triumph$", "mousemove", "--window", "%1", at.X, at.Y)
		s = p.await("the pointer to reach "+name, name, func(s sight) bool { return found(s) && s.Pointer == at })
	}
	p.do("xdotool", "click", "--delay", 0, 1)
	p.await("the click on "+name, justLook, func(now sight) bool { return now.Releases > s.Releases })
}

// dismiss ends the program by asking no more questions.
func (p *program) dismiss() { _ = p.questions.Close() }

// interrupt ends the program as Ctrl+C does, and returns what it wrote to standard error.
func (p *program) interrupt() string {
	p.tb.Helper()
	if err := errors.Join(p.cmd.Process.Signal(os.Interrupt), p.cmd.Wait()); err != nil {
		p.tb.Fatalf("%v\n%s", err, &p.stderr)
	}
	return p.stderr.String()
}
