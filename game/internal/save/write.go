package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"

	"triumph/game/internal/disk"
	"triumph/game/internal/version"
	"triumph/rules"
	"triumph/rules/board"
)

// Write saves a game atomically. It refuses a state that [Read] would refuse, so
// that a fault in the rules never pushes out the last save that opens.
func Write(path string, g *Game) error {
	if err := Guard(g.State.Validate); err != nil {
		return fmt.Errorf("the game cannot be saved at this point, through a fault in Triumph: %w", err)
	}
	return WriteUnchecked(path, g)
}

// WriteUnchecked is [Write] for a crash report, where even a faulty state is worth having.
func WriteUnchecked(path string, g *Game) error {
	data, err := Encode(g)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return disk.Write(path, data)
}

// Encode returns a save file, with one line for each action, event and state.
func Encode(g *Game) ([]byte, error) {
	b, h := g.State.Board(), &g.History
	w := &writer{}
	w.json = json.NewEncoder(&w.buf)
	w.json.SetEscapeHTML(false)
	w.buf.Grow(32*len(h.Actions) + 160*len(h.Events) + 24_000*(len(h.Seasons)+1))

	fmt.Fprintf(&w.buf, `{"format":%q,"version":%d`, format, formatVersion)
	w.field("program", version.String())
	w.field("about", summarise(g))
	w.field("state", &g.State)
	w.field("plans", g.Plans)
	w.list("years", len(h.Years), func(i int) { w.value(yearOf(b, h.Years[i], h.yearEnds[i])) })
	w.list("actions", len(h.Actions), func(i int) { w.value(h.Actions[i]) })
	w.events(b, h)
	w.list("seasons", len(h.Seasons), func(i int) { w.season(h.Seasons[i]) })
	w.buf.WriteString("}\n")
	if w.buf.Len() > MaxSize {
		return nil, fmt.Errorf("the game is over the limit of %d MB", MaxSize>>20)
	}
	return w.buf.Bytes(), w.err
}

func summarise(g *Game) About {
	a, b, v := g.About, g.State.Board(), g.State.View(rules.Public)
	a.TwoPlayer, a.Variants = v.Options().TwoPlayer, v.Options().Variants
	a.Year, a.Phase, a.Over = v.Date().Year, v.Date().Phase.String(), v.Result().Victory != 0
	a.Control = map[string][]string{}
	for _, f := range b.Factions() {
		for area := range v.Territory(f.ID).All() {
			a.Control[f.Key] = append(a.Control[f.Key], b.Area(area).Key)
		}
	}
	return a
}

func yearOf(b *board.Board, y Year, after int) yearRecord {
	r := yearRecord{after, y.Year, map[string]int{}, map[string]int{}}
	for _, f := range b.Factions() {
		r.Production[f.Key], r.VP[f.Key] = y.Production[f.ID], y.VP[f.ID]
	}
	return r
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

func (w *writer) events(b *board.Board, h *History) {
	var (
		r     loggedEvent
		date  rules.Date
		after int
	)
	w.list("events", len(h.Events), func(i int) {
		e := &h.Events[i]
		r = loggedEvent{Event: EventOf(b, e)}
		for ; h.Ends[after] <= i; after++ {
			r.After = after + 1
		}
		if e.Date == date {
			r.Year, r.Phase = 0, ""
		}
		date = e.Date
		if e.Secrecy != rules.Open {
			privy := []string{}
			for f := range e.Privy.Factions().All() {
				privy = append(privy, b.Faction(f).Key)
			}
			if e.Secrecy == rules.Private {
				r.Private = &privy
			} else {
				r.Faces = &privy
			}
		}
		w.value(&r)
	})
}

// season copies the record in as it is; the encoder would check it all again.
func (w *writer) season(s *Season) {
	record, err := s.encoded()
	w.err = cmp.Or(w.err, err)
	fmt.Fprintf(&w.buf, `{"after":%d,`, s.Action)
	if s.FreshDice {
		w.buf.WriteString(`"fresh_dice":true,`)
	}
	w.buf.WriteString(`"state":`)
	w.buf.Write(record)
	w.buf.WriteByte('}')
}
