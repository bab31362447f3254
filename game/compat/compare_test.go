package compat

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// sentences are the fields whose wording may change.
var sentences = []string{"text", "prompt", "error", "reason"}

// lost names the first thing in a recorded value that a present one lacks or has changed. New
// fields, new items in lists and new wording are no loss.
func lost(recorded, present any) error {
	switch recorded := recorded.(type) {
	case map[string]any:
		return lostField(recorded, present, func(key string, recorded, present any) error {
			if slices.Contains(sentences, key) {
				return lostShape(recorded, present)
			}
			return lost(recorded, present)
		})
	case []any:
		return lostItem(recorded, present)
	}
	if recorded != present {
		return fmt.Errorf("was %v, is %.200s", recorded, fmt.Sprint(present))
	}
	return nil
}

// lostShape is lost for what an opponent decides: the fields and their types, not the values.
func lostShape(recorded, present any) error {
	if fields, ok := recorded.(map[string]any); ok {
		return lostField(fields, present, func(_ string, recorded, present any) error {
			return lostShape(recorded, present)
		})
	}
	if reflect.TypeOf(recorded) != reflect.TypeOf(present) {
		return fmt.Errorf("was a %T, is a %T", recorded, present)
	}
	return nil
}

func lostField(recorded map[string]any, present any, compare func(key string, recorded, present any) error) error {
	fields, ok := present.(map[string]any)
	if !ok {
		return fmt.Errorf("was an object, is a %T", present)
	}
	for _, key := range slices.Sorted(maps.Keys(recorded)) {
		value, ok := fields[key]
		if !ok {
			return fmt.Errorf("%s is missing", key)
		}
		if err := compare(key, recorded[key], value); err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
	}
	return nil
}

// lostItem wants the recorded items in their order, with any others between them.
func lostItem(recorded []any, present any) error {
	rest, ok := present.([]any)
	if !ok {
		return fmt.Errorf("was a list, is a %T", present)
	}
	for i, item := range recorded {
		if len(rest) == 0 {
			return fmt.Errorf("item %d is missing", i)
		}
		at := slices.IndexFunc(rest, func(other any) bool { return lost(item, other) == nil })
		if at < 0 {
			return fmt.Errorf("item %d: %w", i, lost(item, rest[0]))
		}
		rest = rest[at+1:]
	}
	return nil
}

func decode(t *testing.T, text string) (v any) {
	t.Helper()
	d := json.NewDecoder(strings.NewReader(text))
	d.UseNumber()
	if err := d.Decode(&v); err != nil {
		t.Fatalf("%.200q: %v", text, err)
	}
	return v
}

func TestAdditionsAndNewWordingPassAndRemovalsFail(t *testing.T) {
	const recorded = `{"n":1,"text":"a","list":[{"k":1},{"k":2}]}`
	for present, passes := range map[string]bool{
		`{"n":1,"text":"b","list":[{"k":1,"new":1},{"k":9},{"k":2}],"new":1}`: true,
		`{"m":1,"text":"a","list":[{"k":1},{"k":2}]}`:                         false,
		`{"n":2,"text":"a","list":[{"k":1},{"k":2}]}`:                         false,
		`{"n":"1","text":"a","list":[{"k":1},{"k":2}]}`:                       false,
		`{"n":1,"list":[{"k":1},{"k":2}]}`:                                    false,
		`{"n":1,"text":"a","list":[{"k":2},{"k":1}]}`:                         false,
		`{"n":1,"text":"a","list":[{"k":1}]}`:                                 false,
	} {
		if err := lost(decode(t, recorded), decode(t, present)); (err == nil) != passes {
			t.Errorf("%s: got %v", present, err)
		}
	}
}
