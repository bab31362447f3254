// Package config holds the player's settings: the built-in defaults, overridden
// by a file that both the player and the window may edit.
package config

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triumph/rules/textfile"
)

// The largest size at which the window opens.
const (
	MaxWidth  = 7680
	MaxHeight = 4320
)

// Settings are the values in force. config.toml says what each one means.
type Settings struct {
	Scale         float64
	FullScreen    bool
	Width, Height int
	ColourBlind   bool

	AnimationSpeed float64
	ComputerSpeed  float64
	Confirm        bool
	Coach          bool
	Talk           bool

	Sound  bool
	Volume int

	Scenario         string
	Axis, West, USSR string
}

var players = []string{"human", "random", "easy", "normal", "hard"}

// tables binds every key to its field and its range, in the order of config.toml.
func (s *Settings) tables() []table {
	return []table{
		{"window", []setting{
			number("scale", &s.Scale, 0.75, 3),
			toggle("full_screen", &s.FullScreen),
			whole("width", &s.Width, 1280, MaxWidth),
			whole("height", &s.Height, 720, MaxHeight),
			toggle("colour_blind", &s.ColourBlind),
		}},
		{"play", []setting{
			number("animation_speed", &s.AnimationSpeed, 0, 8),
			number("computer_speed", &s.ComputerSpeed, 0, 8),
			toggle("confirm", &s.Confirm),
			toggle("coach", &s.Coach),
			toggle("talk", &s.Talk),
		}},
		{"sound", []setting{
			toggle("on", &s.Sound),
			whole("volume", &s.Volume, 0, 100),
		}},
		{"new_game", []setting{
			bind("scenario", &s.Scenario, textfile.Value.Text, quotePath),
			choice("axis", &s.Axis, players),
			choice("west", &s.West, players),
			choice("ussr", &s.USSR, players),
		}},
	}
}

type table struct {
	name     string
	settings []setting
}

type setting struct {
	key   string
	read  func(textfile.Value) error // leaves the field alone on an error
	write func() string
}

func bind[T any](key string, field *T, parse func(textfile.Value) (T, error), format func(T) string) setting {
	read := func(v textfile.Value) error {
		value, err := parse(v)
		if err == nil {
			*field = value
		}
		return err
	}
	return setting{key, read, func() string { return format(*field) }}
}

func toggle(key string, field *bool) setting {
	return bind(key, field, textfile.Value.Bool, strconv.FormatBool)
}

func whole(key string, field *int, low, high int) setting {
	return bind(key, field, func(v textfile.Value) (int, error) { return v.Int(low, high) }, strconv.Itoa)
}

func number(key string, field *float64, low, high float64) setting {
	return bind(key, field, func(v textfile.Value) (float64, error) { return v.Float(low, high) }, decimal)
}

// decimal writes one to three places, so that a slider leaves no tail of digits.
func decimal(n float64) string {
	return strings.TrimSuffix(strings.TrimSuffix(fmt.Sprintf("%.3f", n), "0"), "0")
}

// pathEscapes rewrites the escapes that a scenario's path takes for a backslash and a letter.
var pathEscapes = strings.NewReplacer(
	`\\`, `\\`, `\b`, `\u0008`, `\t`, `\u0009`, `\n`, `\u000a`, `\f`, `\u000c`, `\r`, `\u000d`,
)

func quotePath(path string) string { return pathEscapes.Replace(textfile.Quote(path)) }

func choice(key string, field *string, names []string) setting {
	return bind(key, field, func(v textfile.Value) (string, error) {
		i, err := v.Choice(names)
		return names[i], err
	}, textfile.Quote)
}

// TOML writes every setting, in a form that Open reads back.
func (s Settings) TOML() string {
	var parts []string
	for _, t := range s.tables() {
		text := "[" + t.name + "]\n"
		for _, k := range t.settings {
			text += k.key + " = " + k.write() + "\n"
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, "\n")
}

// override takes every good value from a file, and returns a fault for each bad one.
func (s *Settings) override(file textfile.Value) []error {
	fields, err := file.Fields()
	if err != nil {
		return []error{err}
	}
	tables := s.tables()
	names := make([]string, len(tables))
	for i, t := range tables {
		names[i] = t.name
	}
	var faults []error
	for _, f := range fields {
		if i, err := f.Which(names); err != nil {
			faults = append(faults, misplaced(f, tables, err))
		} else {
			faults = append(faults, tables[i].override(f, tables)...)
		}
	}
	return faults
}

func (t table) override(v textfile.Value, all []table) []error {
	fields, err := v.Fields()
	if err != nil {
		return []error{err}
	}
	var faults []error
	for _, f := range fields {
		if i, err := f.Which(t.keys()); err != nil {
			faults = append(faults, misplaced(f, all, err))
		} else {
			faults = append(faults, t.settings[i].read(f))
		}
	}
	return slices.DeleteFunc(faults, func(err error) bool { return err == nil })
}

func (t table) keys() []string {
	keys := make([]string, len(t.settings))
	for i, s := range t.settings {
		keys[i] = s.key
	}
	return keys
}

// misplaced improves the error for a good key under the wrong heading.
func misplaced(v textfile.Value, tables []table, unknown error) error {
	for _, t := range tables {
		if _, err := v.Which(t.keys()); err == nil {
			return v.Errorf("this key belongs under [%s]", t.name)
		}
	}
	return unknown
}
