package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"sort"

	"triumph/game/internal/disk"
	"triumph/game/internal/version"
	"triumph/rules"
	"triumph/rules/board"
)

// Read opens a save and checks its structure.
func Read(b *board.Board, path string) (*Game, error) {
	data, err := disk.Read(path, MaxSize)
	if err != nil {
		return nil, err
	}
	g, err := Decode(b, data)
	if err != nil && !IsDamage(err) {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return g, err
}

// peek reads no more of a save than its About.
func peek(path string) (About, error) {
	f, err := os.Open(path)
	if err != nil {
		return About{}, err
	}
	defer f.Close()
	return readAbout(io.LimitReader(f, MaxSize))
}

var errEnough = errors.New("enough has been read")

func readAbout(r io.Reader) (About, error) {
	var (
		kind, program string
		number        int
		raw           json.RawMessage
		about         About
	)
	d := json.NewDecoder(r)
	fields := map[string]any{"format": &kind, "version": &number, "program": &program, "about": &raw}
	err := members(d, func(name string) error {
		into := fields[name]
		if into == nil {
			return skip(d)
		}
		delete(fields, name)
		if err := d.Decode(into); err != nil || len(fields) > 0 {
			return err
		}
		return errEnough
	})
	switch {
	case kind == format && number > formatVersion:
		return about, fmt.Errorf("it was saved by Triumph %.60s in format version %d, but this is Triumph %s, which reads up to version %d; please upgrade",
			cmp.Or(program, "(unknown)"), number, version.String(), formatVersion)
	case err != nil && !errors.Is(err, errEnough):
		return about, Damage(err)
	case kind != format || number < 1 || raw == nil:
		return about, Damage(errors.New("it lacks the format, version or about of a save"))
	}
	if err := json.Unmarshal(raw, &about); err != nil {
		return About{}, Damage(fmt.Errorf("about: %w", err))
	}
	return about, nil
}

// Decode reads a save file's contents.
func Decode(b *board.Board, data []byte) (*Game, error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	about, err := readAbout(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	r := &reader{b: b, d: json.NewDecoder(bytes.NewReader(data)), Game: Game{About: about}}
	if err := members(r.d, r.field); err != nil {
		return nil, Damage(err)
	}
	if r.finish(); r.err != nil {
		return nil, Damage(r.err)
	}
	return &r.Game, nil
}

// reader checks each item of a list as it comes, so that a bad file costs no
// more memory than a good one.
type reader struct {
	Game
	checker
	b      *board.Board
	d      *json.Decoder
	afters []int // of each event
}

func (r *reader) field(name string) error {
	switch name {
	case "state":
		var raw json.RawMessage
		err := r.d.Decode(&raw)
		if err == nil {
			r.State, err = rules.Restore(r.b, raw)
		}
		return err
	case "plans":
		return r.d.Decode(&r.Plans)
	case "actions":
		return r.d.Decode(&r.History.Actions)
	case "events":
		return items(r, r.event)
	case "seasons":
		return items(r, r.season)
	case "years":
		return items(r, r.year)
	}
	return skip(r.d)
}

// mostActions bounds an "after" until the number of actions is known.
const mostActions = MaxSize

func (r *reader) event(record *loggedEvent) {
	e, after := record.event(r.b, &r.checker), 0
	if n := len(r.afters); n > 0 {
		after = r.afters[n-1]
		if e.Date == (rules.Date{}) {
			e.Date = r.History.Events[n-1].Date
		}
	}
	r.checkYear(e.Date.Year)
	if e.Date.Phase == 0 {
		r.fail("it has no phase")
	}
	if record.Faces != nil {
		e.Secrecy, e.Privy = rules.FacesHidden, r.seat(*record.Faces)
	}
	if record.Private != nil {
		e.Secrecy, e.Privy = rules.Private, r.seat(*record.Private)
	}
	r.afters = append(r.afters, r.within("after", cmp.Or(record.After, after), after, mostActions))
	r.History.Events = append(r.History.Events, e)
}

func (r *reader) seat(factions []string) rules.Seat {
	var set board.FactionSet
	for _, key := range factions {
		set.Add(find(&r.checker, "faction", key, r.b.FactionID))
	}
	return rules.Seat(set) & rules.Referee
}

func (r *reader) checkYear(year int) {
	longest := r.b.Setups()[0]
	r.within("the year", year, longest.FirstYear, longest.LastYear+1)
}

func (r *reader) season(record *seasonRecord) {
	low, high := 0, 0
	if n := len(r.History.Seasons); n > 0 {
		low, high = r.History.Seasons[n-1].Action+1, mostActions
	}
	if record.State == nil {
		r.fail("it has no state")
	}
	season := &Season{Action: r.within("after", record.After, low, high), FreshDice: record.FreshDice, record: record.State}
	r.History.Seasons = append(r.History.Seasons, season)
}

func (r *reader) year(record *yearRecord) {
	h, y := &r.History, Year{Year: record.Year}
	r.checkYear(y.Year)
	for _, f := range r.b.Factions() {
		y.Production[f.ID] = r.within("production", record.Production[f.Key], 0, mostInEvent)
		y.VP[f.ID] = r.within("vp", record.VP[f.Key], -mostInEvent, mostInEvent)
	}
	if n := len(h.Years); n > 0 {
		r.within("after", record.After, h.yearEnds[n-1], mostActions)
		r.within("the year", y.Year, h.Years[n-1].Year, y.Year)
	}
	h.Years, h.yearEnds = append(h.Years, y), append(h.yearEnds, record.After)
}

// finish ties the lists together. If actions are missing, what followed them
// counts as following the last, so that the log is still whole.
func (r *reader) finish() {
	h := &r.History
	if r.State.Board() == nil {
		r.fail("it has no state")
		return
	}
	r.within("take_backs", r.About.TakeBacks, 0, mostActions)
	last := len(h.Actions)
	h.Ends = make([]int, last+1)
	for n := range last {
		h.Ends[n] = sort.SearchInts(r.afters, n+1)
	}
	h.Ends[last] = len(h.Events)
	for i := range h.yearEnds {
		h.yearEnds[i] = min(h.yearEnds[i], last)
	}
	*h = h.Until(last)
	if len(h.Seasons) == 0 {
		h.Seasons = []*Season{{record: json.RawMessage("null")}}
	}
}

// members calls read for each key of an object; read must consume the value.
func members(d *json.Decoder, read func(name string) error) error {
	if t, err := d.Token(); errors.Is(err, io.EOF) {
		return errors.New("it is empty")
	} else if t != json.Delim('{') {
		return errors.New("it does not begin like a save")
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

func items[T any](r *reader, take func(*T)) error {
	if t, err := r.d.Token(); t != json.Delim('[') {
		return cmp.Or(err, errors.New("it is not a list"))
	}
	var item, zero T
	for n := 1; r.d.More(); n++ {
		item = zero
		if err := r.d.Decode(&item); err != nil {
			return fmt.Errorf("item %d: %w", n, err)
		}
		if take(&item); r.err != nil {
			return fmt.Errorf("item %d: %w", n, r.err)
		}
	}
	_, err := r.d.Token()
	return err
}

func skip(d *json.Decoder) error { return d.Decode(new(json.RawMessage)) }

func cutShort(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the file is cut short")
	}
	return err
}
