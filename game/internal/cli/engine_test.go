package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"triumph/game"
	"triumph/game/internal/match"
	"triumph/rules"
	"triumph/rules/textfile"
)

// TestMain lets the manual's script run this test binary as `triumph engine`.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == "engine" {
		os.Exit(Run(Env{Games: games, Args: []string{"engine", "--data-dir", os.Getenv("TRIUMPH_TEST_DIR")}, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}))
	}
	m.Run()
}

func TestTheManualsScriptPlaysAWholeGame(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" {
		t.Skip("python3 is not installed")
	}
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("TRIUMPH_TEST_DIR", t.TempDir())
	out, err := exec.CommandContext(t.Context(), "python3", "../../../docs/play_game.py", self, "4").CombinedOutput()
	var r match.Outcome
	if err != nil || json.Unmarshal(out, &r) != nil || r.Seed != 4 || len(r.Winners) == 0 || r.Decisions < 100 {
		t.Errorf("%v: %s", err, out)
	}
}

func TestTheEngineAnswersEveryLineAndGoesOn(t *testing.T) {
	term := newTerminal(t)
	term.write("s.toml", "phase = 'production'")
	path := func(name string) string { return textfile.Quote(filepath.Join(term.dir, name)) }
	script := [][2]string{
		{`{"cmd":"legal"}`, `no game yet`},
		{``, `a JSON object`},
		{`[1]`, `a JSON object`},
		{`{"cmd":`, `bad request`},
		{`{"cmd":"new"} {}`, `more on the line`},
		{`{"cmd":"nwe"}`, `unknown cmd .*act, events`},
		{`{"cmd":"new","sed":1}`, `unknown field .."?sed`},
		{`{"cmd":"new","seed":-1}`, `seed.. cannot be`},
		{`{"cmd":"new","variants":["fog"]}`, `unknown variant`},
		{strings.Repeat("x", 3*maxLine), `limit of 1 MB`},
		{"\ufeff" + `{"cmd":"new","scenario":1939,"two_player":true}` + "\r", `^{"ok":true}$`},
		{`{"cmd":"view","faction":"ussr"}`, `"seat":\["west","ussr"\],"setup":"1939"`},
		{`{"cmd":"new","scenario":` + path("s.toml") + `}`, `^{"ok":true}$`},
		{`{"cmd":"legal"}`, `"actions":\[.*"buy action".*"decision":"production","faction":"axis","free":\["disband u.*"rule":"7.22"`},
		{`{"cmd":"act","action":"build fleet munich"}`, `"error":".*Munich.*","ok":false,"rule":"\d`},
		{`{"cmd":"act","action":"build tank atlantis"}`, `unknown area.*"ok":false,"rule"`},
		{`{"cmd":"undo"}`, `nothing can be undone`},
		{`{"cmd":"act","action":"build tank berlin"}`, `"events":\[{"kind":"cadre-built".*"type":"tank".*"ok":true`},
		{`{"cmd":"events","faction":"west"}`, `"kind":"cadre-built"[^}]*"nationality":"germany","area":"berlin"`},
		{`{"cmd":"events","faction":"west","since":9999}`, `"events":\[\]`},
		{`{"cmd":"view","faction":"neutral"}`, `unknown faction`},
		{`{"cmd":"suggest","level":"human"}`, `unknown level`},
		{`{"cmd":"suggest","level":"easy"}`, `"action":"\w.*"reason":"\w`},
		{`{"cmd":"save"}`, `needs a ..?path`},
		{`{"cmd":"save","path":` + path("a.triumph") + `}`, `^{"ok":true}$`},
		{`{"cmd":"new"}`, `^{"ok":true}$`},
		{`{"cmd":"load","path":` + path("a.triumph") + `}`, `^{"ok":true}$`},
		{`{"cmd":"load","path":` + path("s.toml") + `}`, `not a saved game`},
		{`{"cmd":"undo"}`, `^{"ok":true}$`},
		{`{"cmd":"new","game":"chess"}`, `unknown game .*allowed: europe, tiny`},
		{`{"cmd":"new","game":"tiny","mode":"solo"}`, `unknown mode .*allowed: four, teams`},
		{`{"cmd":"new","game":"tiny","mode":"teams"}`, `^{"ok":true}$`},
		{`{"cmd":"legal"}`, `"actions":\["stake","done"\],"decision":"bid","faction":"north","free":\[\]`},
		{`{"cmd":"act","action":"fold"}`, `"code":"not-now".*"ok":false,"rule":"1"`},
		{`{"cmd":"act","action":"stake"}`, `"events":\[{"kind":"staked"`},
		{`{"cmd":"save","path":` + path("b.triumph") + `}`, `^{"ok":true}$`},
		{`{"cmd":"load","path":` + path("a.triumph") + `}`, `^{"ok":true}$`},
		{`{"cmd":"load","path":` + path("b.triumph") + `}`, `^{"ok":true}$`},
		{`{"cmd":"view","faction":"south"}`, `"seat":\["north","south"\],"stakes":\[1,0,0,0\]`},
		{`{"cmd":"view","faction":"east"}`, `"stakes":\[0,0,0,0\]`},
		{`{"cmd":"view","faction":"axis"}`, `allowed: public, north, east, south, west`},
	}
	term.converse(script)
}

// converse sends the engine each request of a script, whose reply must match its pattern.
func (term *terminal) converse(script [][2]string) {
	term.t.Helper()
	var requests []string
	for _, step := range script {
		requests = append(requests, step[0])
	}
	term.env.Stdin = strings.NewReader(strings.Join(requests, "\n"))
	out, _ := term.run("engine", exitOK)
	replies := strings.Split(strings.TrimSpace(out), "\n")
	if len(replies) != len(script) {
		term.t.Fatalf("%d replies to %d requests", len(replies), len(script))
	}
	for i, step := range script {
		term.says(replies[i], step[1])
	}
}

func newEngine(t testing.TB) *engine {
	return &engine{run: &run{Env: Env{Games: games}, library: match.OpenLibrary(t.TempDir(), games)}}
}

func (e *engine) ask(t *testing.T, format string, args ...any) object {
	t.Helper()
	reply, err := e.serve(fmt.Appendf(nil, format, args...))
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

func TestAViewHidesARivalsFacesAndHand(t *testing.T) {
	e := newEngine(t)
	e.ask(t, `{"cmd":"new"}`)
	for e.match.Pending().Kind != rules.Produce.String() {
		e.ask(t, `{"cmd":"act","action":%q}`, e.ask(t, `{"cmd":"suggest","level":"random"}`)["action"])
	}
	var view struct {
		Blocks   []object
		Factions map[string]object
	}
	text, _ := json.Marshal(e.ask(t, `{"cmd":"view","faction":"ussr"}`)["view"])
	if err := json.Unmarshal(text, &view); err != nil || len(view.Blocks) == 0 || len(view.Factions) == 0 {
		t.Fatalf("%v: %s", err, text)
	}
	for _, block := range view.Blocks {
		if (block["type"] != nil) != (block["faction"] == "ussr") {
			t.Errorf("the USSR sees %v", block)
		}
	}
	for key, f := range view.Factions {
		if (f["hand"] != nil) != (key == "ussr") {
			t.Errorf("the USSR sees %v of %s", f, key)
		}
	}
}

func TestFollowingSuggestionsPlaysTheSameGameAsSim(t *testing.T) {
	for start, flags := range map[string]string{
		`"scenario":"1939"`: "--scenario 1939 --axis easy --west easy --ussr easy",
		`"game":"tiny"`:     "--game tiny",
	} {
		e := newEngine(t)
		e.ask(t, `{"cmd":"new","seed":9,%s}`, start)
		for !e.match.Over() {
			e.ask(t, `{"cmd":"act","action":%q}`, e.ask(t, `{"cmd":"suggest","level":"easy"}`)["action"])
		}
		want, _ := newTerminal(t).run("sim --games 1 --seed 9 --json "+flags, exitOK)
		if got, _ := json.Marshal(e.ask(t, `{"cmd":"legal"}`)["result"]); string(got)+"\n" != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzAction(f *testing.F) {
	for _, text := range []string{"move u1 land ruhr>lorraine", "spy investment-50 west albania", "commit spring-a fall-b", "fire u3 ground west", "place tank berlin"} {
		f.Add(text)
	}
	m, err := game.New(game.Setup{Position: &rules.Position{Phase: rules.GovernmentPhase}})
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, text string) {
		a, err := rules.ParseAction(m.Board(), text)
		if err != nil {
			return
		}
		if again, err := rules.ParseAction(m.Board(), a.Text(m.Board())); err != nil || again != a {
			t.Fatalf("%q is written %q, which reads as %v, %v", text, a.Text(m.Board()), again, err)
		}
		_ = m.View(m.Pending().Seat).Check(a) // It must not panic.
	})
}

func TestTalkInTheProtocol(t *testing.T) {
	term := newTerminal(t)
	term.write("s.toml", "year = 1939\nturns = ['axis']\nunits = ['germany tank 3 ruhr']")
	script := [][2]string{
		{`{"cmd":"new","scenario":` + textfile.Quote(filepath.Join(term.dir, "s.toml")) + `}`, `"ok":true`},
		{`{"cmd":"talk"}`, `^{"deals":\[\],"ok":true,"talk":\[\]}$`},
		{`{"cmd":"say","message":"truce west 1941"}`, `unknown faction .*axis, west, ussr`},
		{`{"cmd":"say","faction":"axis"}`, `the message is empty`},
		{`{"cmd":"say","faction":"axis","message":"Truce  WEST 1941","reason":"Peace."}`, `"message":"truce west 1941","reason":"Peace."`},
		{`{"cmd":"suggest_talk","faction":"west","level":"random"}`, `"messages":\["(accept|refuse) axis".*"reasons":\["\w`},
		{`{"cmd":"suggest_talk","faction":"west","level":"normal"}`, `"attitudes":{"axis":{"mood":"\w+".*"(accept|refuse) axis"`},
		{`{"cmd":"talk","since":1}`, `"state":"open".*"talk":\[\]`},
		{`{"cmd":"say","faction":"west","message":"accept axis"}`, `"ok":true`},
		{`{"cmd":"act","action":"declare-war west"}`, `"talk":\[{"year":1939,"deal":1,"end":"broken","breaker":"axis"`},
		{`{"cmd":"new","game":"tiny"}`, `"ok":true`},
		{`{"cmd":"say","faction":"north","message":"truce east 1902"}`, `Tiny has no table talk`},
	}
	term.converse(script)

	silent, _ := term.run("sim --games 1 --json --scenario 1939"+randomSeats, exitOK)
	talking, _ := term.run("sim --games 1 --json --scenario 1939 --talk"+randomSeats, exitOK)
	term.says(talking, `"offers":\d+,"deals":\d+,"deals_kept":\d+,"deals_broken":\d+,"hash"`)
	term.says(silent, `"invasions":\d+,"hash"`)
}
