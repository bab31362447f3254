package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"triumph/game/internal/talk"
)

const (
	mostActions  = MaxSize // bounds an "after" until the number of actions is known
	mostStanding = 999     // far above any real production or score
	mostTalk     = 20_000  // more than can be said in the longest game
	lastYear     = 9999
)

// Records takes the parts of a save that only its game can read.
type Records interface {
	State(record []byte) error
	Event(Event) error
}

// Decode reads the rest of a save whose [Head] is sound, and checks its structure.
func Decode(data []byte, about About, records Records) (*Game, error) {
	data, err := io.ReadAll(text(bytes.NewReader(data)))
	if err != nil {
		return nil, Damage(err)
	}
	r := &reader{d: json.NewDecoder(bytes.NewReader(data)), Game: Game{About: about}, records: records}
	if err := members(r.d, r.field); err != nil {
		return nil, Damage(located(err, data, r.d))
	}
	if r.State == nil {
		return nil, Damage(errors.New("it has no state"))
	}
	if err := within("take_backs", about.TakeBacks, 0, mostActions); err != nil {
		return nil, Damage(err)
	}
	return &r.Game, nil
}

// reader checks each item of a list as it comes, so that a bad file costs no
// more memory than a good one.
type reader struct {
	Game
	records Records
	d       *json.Decoder
	after   int // of the latest event
}

func (r *reader) field(name string) error {
	switch name {
	case "state":
		if err := r.d.Decode(&r.State); err != nil {
			return err
		}
		return r.records.State(r.State)
	case "plans":
		return r.d.Decode(&r.Plans)
	case "actions":
		return items(r.d, r.action)
	case "events":
		return items(r.d, r.event)
	case "seasons":
		return items(r.d, r.season)
	case "talk":
		return items(r.d, r.entry)
	case "years":
		return items(r.d, r.year)
	}
	return r.d.Decode(new(json.RawMessage))
}

func within(name string, n, low, high int) error {
	if n < low || n > high {
		return fmt.Errorf("%s is %d, outside %d to %d", name, n, low, high)
	}
	return nil
}

func (r *reader) action(text string) error {
	r.Actions = append(r.Actions, text)
	return nil
}

func (r *reader) entry(e talk.Entry) error {
	r.Talk = append(r.Talk, e)
	return within("the number of entries", len(r.Talk), 0, mostTalk)
}

func (r *reader) event(record json.RawMessage) error {
	stamp := struct {
		After int `json:"after"`
	}{}
	if err := json.Unmarshal(record, &stamp); err != nil {
		return err
	}
	after := cmp.Or(stamp.After, r.after)
	if err := within("after", after, r.after, mostActions); err != nil {
		return err
	}
	r.after = after
	return r.records.Event(Event{after, record})
}

func (r *reader) season(s Season) error {
	low, high := 0, 0
	if n := len(r.Seasons); n > 0 {
		low, high = r.Seasons[n-1].After+1, mostActions
	}
	if s.State == nil {
		return errors.New("it has no state")
	}
	r.Seasons = append(r.Seasons, s)
	return within("after", s.After, low, high)
}

func (r *reader) year(y Year) error {
	last := Year{Year: 1}
	if n := len(r.Years); n > 0 {
		last = r.Years[n-1]
	}
	err := cmp.Or(within("after", y.After, last.After, mostActions), within("the year", y.Year, last.Year, lastYear))
	for _, n := range y.Production {
		err = cmp.Or(err, within("production", n, 0, mostStanding))
	}
	for _, n := range y.VP {
		err = cmp.Or(err, within("vp", n, -mostStanding, mostStanding))
	}
	r.Years = append(r.Years, y)
	return err
}

var (
	errEmpty    = errors.New("it is empty")
	errNoSave   = errors.New("it does not begin like a save")
	errCutShort = errors.New("the file is cut short")
)

// members calls read for each key of an object; read must consume the value.
func members(d *json.Decoder, read func(name string) error) error {
	if t, err := d.Token(); errors.Is(err, io.EOF) {
		return errEmpty
	} else if t != json.Delim('{') {
		return errNoSave
	}
	for d.More() {
		t, err := d.Token()
		if err != nil {
			return cutShort(err)
		}
		name, _ := t.(string)
		if err := read(name); err != nil {
			return fmt.Errorf("%.40s: %w", name, cutShort(err))
		}
	}
	_, err := d.Token()
	return cutShort(err)
}

// items calls take for each item of a list. A null is an empty list.
func items[T any](d *json.Decoder, take func(T) error) error {
	if t, err := d.Token(); t == nil {
		return err
	} else if t != json.Delim('[') {
		return errors.New("it is not a list")
	}
	for n := 1; d.More(); n++ {
		var item T
		err := d.Decode(&item)
		if err == nil {
			err = take(item)
		}
		if err != nil {
			return fmt.Errorf("item %d: %w", n, err)
		}
	}
	_, err := d.Token()
	return err
}

func cutShort(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errCutShort
	}
	return err
}

// located adds to an error the line of the text at which a decoder met it.
func located(err error, text []byte, d *json.Decoder) error {
	if errors.Is(err, errEmpty) || errors.Is(err, errNoSave) || errors.Is(err, errCutShort) {
		return err
	}
	offset := d.InputOffset()
	if errors.As(err, new(*json.SyntaxError)) {
		// A decoder counts from the value that it is in, so the whole text is scanned again.
		if slip, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, new(json.RawMessage))); ok {
			offset, err = slip.Offset-1, slip
		}
	}
	return fmt.Errorf("line %d: %w", 1+bytes.Count(text[:max(offset, 0)], []byte("\n")), err)
}
