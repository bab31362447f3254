package textfile

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
)

// Value is a whole file, or one table, list or plain value in it.
type Value struct {
	file   string
	text   string
	places map[string]place

	name  string // the last part of the key
	key   string // as a reader would write it
	path  string // the index into places
	place place
	data  any
}

// Parse reads text from Decode. The file's name is for messages.
func Parse(file, text string) (Value, error) {
	s := scan(text)
	if s.err != nil {
		return Value{}, syntaxError(file, text, s.line, s.err.Error())
	}
	table := map[string]any{}
	if _, err := toml.Decode(s.mended.String(), &table); err != nil {
		if syntax, ok := errors.AsType[toml.ParseError](err); ok {
			return Value{}, syntaxError(file, text, syntax.Position.Line, syntax.Message)
		}
		return Value{}, fmt.Errorf("%s: %w", file, err)
	}
	return Value{file: file, text: text, places: s.places, data: table}, nil
}

func syntaxError(file, text string, line int, cause string) error {
	lines := strings.Split(text, "\n")
	n := min(max(line, 1), len(lines))
	return fmt.Errorf("%s:%d: cannot read %q: %.200s", file, n, shorten(strings.TrimSpace(lines[n-1])), cause)
}

// Quote writes text as a TOML string.
func Quote(text string) string {
	// Marshal fails only on types that TOML lacks.
	data, _ := toml.Marshal(text)
	return string(data)
}

// Name returns the last part of the value's key, as it was written.
func (v Value) Name() string { return v.name }

// Errorf returns an error that starts with the file, the line and the key.
func (v Value) Errorf(format string, args ...any) error {
	cause := fmt.Errorf(format, args...)
	if v.key == "" {
		return fmt.Errorf("%s: %w", v.file, cause)
	}
	return fmt.Errorf("%s:%d: %s: %w", v.file, v.place.line, shorten(v.key), cause)
}

func (v Value) want(what string) error {
	switch v.data.(type) {
	case map[string]any:
		return v.Errorf("must be %s, not a table", what)
	case []any, []map[string]any:
		return v.Errorf("must be %s, not a list", what)
	}
	return v.Errorf("must be %s, not %q", what, shorten(fmt.Sprint(v.data)))
}

func (v Value) child(step string, data any) Value {
	v.path, v.data = join(v.path, step), data
	if p, ok := v.places[v.path]; ok {
		v.place = p
	}
	return v
}

// Fields returns a table's values in the file's order. Two keys that differ
// only in spelling are an error.
func (v Value) Fields() ([]Value, error) {
	table, ok := v.data.(map[string]any)
	if !ok {
		return nil, v.want("a table")
	}
	fields := make([]Value, 0, len(table))
	for name, data := range table {
		f := v.child(name, data)
		f.name, f.key = name, strings.TrimPrefix(v.key+"."+name, ".")
		fields = append(fields, f)
	}
	slices.SortFunc(fields, func(a, b Value) int {
		return cmp.Or(a.place.start-b.place.start, strings.Compare(a.name, b.name))
	})
	lines := map[string]int{}
	for _, f := range fields {
		if line, twice := lines[Fold(f.name)]; twice {
			return nil, f.Errorf("this key is also on line %d", line)
		}
		lines[Fold(f.name)] = f.place.line
	}
	return fields, nil
}

// Items returns a list's values. Any other value is a list of one.
func (v Value) Items() []Value {
	var items []Value
	switch list := v.data.(type) {
	case []any:
		for i, data := range list {
			items = append(items, v.child(strconv.Itoa(i+1), data))
		}
	case []map[string]any:
		for i, data := range list {
			items = append(items, v.child(strconv.Itoa(i+1), data))
		}
	default:
		return []Value{v}
	}
	return items
}

// Text returns a string, or any other plain value as text.
func (v Value) Text() (string, error) {
	switch v.data.(type) {
	case map[string]any, []any, []map[string]any:
		return "", v.want("text")
	}
	return strings.TrimSpace(fmt.Sprint(v.data)), nil
}

// Choice returns the index of the name that the value spells.
func (v Value) Choice(names []string) (int, error) {
	text, _ := v.Text()
	if i := index(text, names); i >= 0 {
		return i, nil
	}
	return 0, v.want("one of " + strings.Join(names, ", "))
}

// Which returns the index of the name that the value's key spells.
func (v Value) Which(names []string) (int, error) {
	if i := index(v.name, names); i >= 0 {
		return i, nil
	}
	return 0, v.Errorf("unknown key; %s", Hint(v.name, names))
}

func index(name string, names []string) int {
	name = Fold(name)
	return slices.IndexFunc(names, func(n string) bool { return Fold(n) == name })
}

// Bool returns true or false, which may also be written yes and no, or on and off.
func (v Value) Bool() (bool, error) {
	i, err := v.Choice([]string{"false", "true", "no", "yes", "off", "on"})
	if err != nil {
		return false, v.want("true or false")
	}
	return i%2 == 1, nil
}

// Float returns a number from low to high.
func (v Value) Float(low, high float64) (float64, error) {
	text, _ := v.Text()
	if n, err := strconv.ParseFloat(text, 64); err == nil && n >= low && n <= high {
		return n, nil
	}
	return 0, v.want(fmt.Sprintf("a number from %v to %v, written like 1.5", low, high))
}

// Int returns a whole number from low to high.
func (v Value) Int(low, high int) (int, error) {
	n, err := v.Float(float64(low), float64(high))
	if err != nil || n != math.Trunc(n) {
		return 0, v.want(fmt.Sprintf("a whole number from %d to %d", low, high))
	}
	return int(n), nil
}

// With returns the text of a whole file with one key of one table set to a TOML
// value. Everything else, comments included, stays as it was.
func (v Value) With(table, key, value string) (string, error) {
	t, found, err := v.field(table)
	if err != nil {
		return "", err
	}
	if !found {
		text := strings.TrimRight(v.text, "\n")
		return strings.TrimLeft(fmt.Sprintf("%s\n\n[%s]\n%s = %s\n", text, table, key, value), "\n"), nil
	}
	old, found, err := t.field(key)
	splice := func(start, end int, with string) (string, error) { return v.text[:start] + with + v.text[end:], nil }
	switch p := t.place; {
	case err != nil:
		return "", err
	case found && (old.place.header || old.place.end == 0):
		return "", old.want("a plain value")
	case found:
		return splice(old.place.start, old.place.end, value)
	case p.header:
		return splice(p.end, p.end, "\n"+key+" = "+value)
	case p.end > 0: // table = { … }
		return splice(p.start+1, p.start+1, " "+key+" = "+value+",")
	}
	return splice(0, 0, Quote(t.name)+"."+key+" = "+value+"\n")
}

func (v Value) field(name string) (Value, bool, error) {
	fields, err := v.Fields()
	for _, f := range fields {
		if Fold(f.name) == Fold(name) {
			return f, true, nil
		}
	}
	return Value{}, false, err
}
