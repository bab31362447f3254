package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"

	"triumph/game/internal/disk"
	"triumph/game/internal/version"
)

// Write saves a game atomically.
func Write(path string, g *Game) error {
	data, err := Encode(g)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return disk.Write(path, data)
}

// Encode returns a save file, with one line for each action, event and state.
func Encode(g *Game) ([]byte, error) {
	w := &writer{}
	w.json = json.NewEncoder(&w.buf)
	w.json.SetEscapeHTML(false)
	w.buf.Grow(32*len(g.Actions) + 160*len(g.Events) + (len(g.State)+4000)*(len(g.Seasons)+1))

	fmt.Fprintf(&w.buf, `{"format":%q,"version":%d`, format, formatVersion(g.About.Game))
	if g.About.Game != FirstGame {
		w.field("game", g.About.Game)
	}
	w.field("program", version.String())
	w.field("about", g.About)
	w.field("state", g.State)
	w.field("plans", g.Plans)
	w.list("years", len(g.Years), func(i int) { w.value(g.Years[i]) })
	if len(g.Talk) > 0 {
		w.list("talk", len(g.Talk), func(i int) { w.value(g.Talk[i]) })
	}
	w.list("actions", len(g.Actions), func(i int) { w.value(g.Actions[i]) })
	w.events(g.Events)
	w.list("seasons", len(g.Seasons), func(i int) { w.season(g.Seasons[i]) })
	w.buf.WriteString("}\n")
	if w.buf.Len() > MaxSize {
		return nil, fmt.Errorf("the game is over the limit of %d MB", MaxSize>>20)
	}
	return w.buf.Bytes(), w.err
}

type writer struct {
	buf  bytes.Buffer
	json *json.Encoder
	err  error
}

func (w *writer) value(v any) {
	if err := w.json.Encode(v); err != nil {
		w.err = err
		return
	}
	w.buf.Truncate(w.buf.Len() - len("\n"))
}

func (w *writer) field(name string, v any) {
	fmt.Fprintf(&w.buf, ",\n%q:", name)
	w.value(v)
}

func (w *writer) list(name string, n int, item func(i int)) {
	fmt.Fprintf(&w.buf, ",\n%q:[", name)
	for i := range n {
		if i > 0 {
			w.buf.WriteByte(',')
		}
		w.buf.WriteByte('\n')
		item(i)
	}
	w.buf.WriteByte(']')
}

// events puts "after" at the head of each record where it differs from the one before.
func (w *writer) events(events []Event) {
	after := 0
	w.list("events", len(events), func(i int) {
		members, ok := bytes.CutPrefix(events[i].Record, []byte("{"))
		if !ok {
			w.err = cmp.Or(w.err, fmt.Errorf("the record of event %d is no JSON object", i+1))
		}
		w.buf.WriteByte('{')
		if events[i].After != after {
			after = events[i].After
			fmt.Fprintf(&w.buf, `"after":%d`, after)
			if len(members) > len("}") {
				w.buf.WriteByte(',')
			}
		}
		w.buf.Write(members)
	})
}

// season copies the record in as it is; the encoder would check it all again.
func (w *writer) season(s Season) {
	fmt.Fprintf(&w.buf, `{"after":%d,`, s.After)
	if s.FreshDice {
		w.buf.WriteString(`"fresh_dice":true,`)
	}
	w.buf.WriteString(`"state":`)
	w.buf.Write(s.State)
	w.buf.WriteByte('}')
}
