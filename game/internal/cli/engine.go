package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"runtime/debug"
	"slices"
	"strings"

	"triumph/game/internal/match"
	"triumph/rules/textfile"
)

// maxLine is the longest request, in bytes.
const maxLine = 1 << 20

type request struct {
	Cmd       string   `json:"cmd"`
	Game      string   `json:"game"`
	Mode      string   `json:"mode"`
	Scenario  any      `json:"scenario"` // a year needs no quotes
	Seed      *uint64  `json:"seed"`
	TwoPlayer bool     `json:"two_player"`
	Variants  []string `json:"variants"`
	Action    string   `json:"action"`
	Faction   string   `json:"faction"`
	Since     uint32   `json:"since"`
	Level     string   `json:"level"`
	Path      string   `json:"path"`
	Message   string   `json:"message"`
	Reason    string   `json:"reason"`
}

// object is a JSON object in a reply.
type object map[string]any

// engine serves the line protocol of docs/protocol.md.
type engine struct {
	*run
	suggestion *match.Thought // for the present decision, if one was asked for
}

func (r *run) engine() error {
	e := &engine{run: r}
	in, out := bufio.NewReaderSize(r.Stdin, maxLine+len("\r\n")), json.NewEncoder(r.Stdout)
	out.SetEscapeHTML(false)
	for {
		line, err := in.ReadSlice('\n')
		var reply object
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
			reply = object{"ok": false, "error": "the line is over the limit of 1 MB"}
		case err != nil && !errors.Is(err, io.EOF):
			return err
		case len(line) == 0:
			return nil
		default:
			reply = e.answer(line)
		}
		if err := out.Encode(reply); err != nil {
			return err
		}
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = in.ReadSlice('\n')
		}
	}
}

func (e *engine) answer(line []byte) (reply object) {
	defer func() {
		if p := recover(); p != nil {
			reply = object{"ok": false, "error": e.library.Crash(e.match, p, debug.Stack())}
		}
	}()
	reply, err := e.serve(line)
	if reply == nil {
		reply = object{}
	}
	if reply["ok"] = err == nil; err != nil {
		reply["error"] = err.Error()
	}
	return reply
}

func (e *engine) serve(line []byte) (object, error) {
	q, err := parseRequest(line)
	if err != nil {
		return nil, err
	}
	handlers := map[string]func(*request) (object, error){
		"new": e.start, "legal": e.legal, "act": e.act, "view": e.view, "events": e.events,
		"suggest": e.suggest, "undo": e.undo, "save": e.save, "load": e.open,
		"say": e.say, "suggest_talk": e.suggestTalk, "talk": e.talk,
	}
	switch {
	case handlers[q.Cmd] == nil:
		return nil, fmt.Errorf("unknown cmd %.40q; %s", q.Cmd, textfile.Hint(q.Cmd, slices.Sorted(maps.Keys(handlers))))
	case e.match == nil && q.Cmd != "new" && q.Cmd != "load":
		return nil, errors.New(`there is no game yet; send "new" or "load" first`)
	case q.Path == "" && (q.Cmd == "save" || q.Cmd == "load"):
		return nil, fmt.Errorf(`%s needs a "path"`, q.Cmd)
	}
	return handlers[q.Cmd](q)
}

func parseRequest(line []byte) (*request, error) {
	line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
	if !bytes.HasPrefix(line, []byte("{")) {
		return nil, errors.New(`a request is a JSON object on one line, like {"cmd":"legal"}`)
	}
	var q request
	d := json.NewDecoder(bytes.NewReader(line))
	d.DisallowUnknownFields()
	err := d.Decode(&q)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fmt.Errorf("%q cannot be this %.60s", wrong.Field, wrong.Value)
	}
	if err != nil {
		return nil, fmt.Errorf("bad request: %.200s", strings.TrimPrefix(err.Error(), "json: "))
	}
	if d.InputOffset() < int64(len(line)) {
		return nil, errors.New("bad request: there is more on the line after its object")
	}
	return &q, nil
}

func (e *engine) start(q *request) (object, error) {
	g, err := e.Games.Find(q.Game)
	if err != nil {
		return nil, err
	}
	setup := match.Setup{Options: match.Options{Variants: q.Variants}}
	if setup.Mode, err = modeOf(g.Info(), q.Mode, q.TwoPlayer); err != nil {
		return nil, err
	}
	if q.Scenario != nil {
		setup.Scenario = fmt.Sprint(q.Scenario)
	}
	return nil, e.adopt(newMatch(g, setup, q.Seed, 1))
}

func (e *engine) open(q *request) (object, error) { return nil, e.adopt(e.load(q.Path)) }

// adopt turns to another match. After an error the old match goes on.
func (e *engine) adopt(m *match.Match, err error) error {
	if err != nil {
		return err
	}
	m.SetTalk(true) // Nothing is said unless the client says it.
	e.match, e.suggestion = m, nil
	return nil
}

func (e *engine) save(q *request) (object, error) { return nil, e.match.WriteFile(q.Path) }

func (e *engine) undo(*request) (object, error) {
	e.suggestion = nil
	return nil, e.match.Undo()
}

func (e *engine) legal(*request) (object, error) {
	m := e.match
	if m.Over() {
		return object{"over": true, "result": m.Outcome()}, nil
	}
	d, free := m.Pending(), []string{}
	v := m.View(d.Seat)
	if lister, ok := v.(match.FreeLister); ok {
		free = append(free, lister.Free()...)
	}
	return object{
		"faction": m.Info().Side(d.Side).Key, "decision": d.Kind, "rule": d.Rule, "prompt": v.Prompt().Text,
		"actions": v.Legal(), "free": free,
	}, nil
}

func (e *engine) act(q *request) (object, error) {
	m, seat := e.match, e.match.Decider()
	action, err := m.View(seat).Check(q.Action)
	if refusal, ok := errors.AsType[*match.Refusal](err); ok {
		return object{"code": refusal.Code, "rule": refusal.Rule}, err
	} else if err != nil {
		return nil, err
	}
	seen, heard := len(m.Events(seat, 0)), len(m.Ledger().Entries)
	// Following a suggestion keeps the opponent's plan, so that it plays as it does in sim.
	if e.suggestion != nil && e.suggestion.Action() == action {
		err = m.Play(e.suggestion)
	} else {
		err = m.Apply(action)
	}
	e.suggestion = nil
	reply := object{"events": describe(m.Events(seat, seen))}
	if ended := e.entries(heard); len(ended) > 0 {
		reply["talk"] = ended
	}
	return reply, err
}

// level returns the computer that a request asks for.
func (q *request) level(info *match.Info) (match.Kind, error) {
	kind, err := match.ParseKind(cmp.Or(q.Level, info.DefaultLevel().String()))
	if err != nil || kind == match.Human {
		return 0, fmt.Errorf("unknown level %.40q; allowed: random, easy, normal, hard", q.Level)
	}
	_, err = info.ResolvePlayer(match.Player{Kind: kind})
	return kind, err
}

func (e *engine) suggest(q *request) (object, error) {
	kind, err := q.level(e.match.Info())
	if err != nil {
		return nil, err
	}
	t := e.match.Suggest(kind)
	if t == nil {
		return nil, errors.New("the game is over")
	}
	if t.Err() != nil {
		e.library.Logf("%v", t.Err())
	}
	e.suggestion = t
	return object{"action": t.Action(), "reason": t.Reason()}, nil
}

// seat returns the seat of the faction that a request names, which may be "public".
func (e *engine) seat(q *request) (match.Seat, error) {
	side, err := append(match.Items{{Key: "public"}}, e.match.Info().Sides...).Find("faction", q.Faction)
	return e.match.SeatOf(match.Side(side)), err
}

func (e *engine) view(q *request) (object, error) {
	seat, err := e.seat(q)
	if err != nil {
		return nil, err
	}
	return object{"view": e.match.View(seat).Describe()}, nil
}

func (e *engine) events(q *request) (object, error) {
	seat, err := e.seat(q)
	if err != nil {
		return nil, err
	}
	return object{"events": describe(e.match.Events(seat, int(q.Since)))}, nil
}

func describe(events []match.Event) []any {
	list := make([]any, len(events))
	for i, e := range events {
		list[i] = e.Describe()
	}
	return list
}
