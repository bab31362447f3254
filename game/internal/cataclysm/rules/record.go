package rules

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Record is a state or an event as plain data, for JSON. Its keys are the fields' names in snake case.
// Things are named by their ids, a set is a list, a table is an object, and whatever is zero is left out.
type Record = map[string]any

const randomKey = "random"

// Record returns the state as plain data.
func (s *State) Record() Record {
	r := s.Board.encode(reflect.ValueOf(s).Elem()).(Record)
	if s.chance.random != 0 {
		r[randomKey] = strconv.FormatUint(uint64(s.chance.random), 10)
	}
	return r
}

// Read is the reverse of [State.Record], for a record that has been through JSON.
func (b *Board) Read(r Record) (State, error) {
	s := State{Board: b}
	if seed, ok := r[randomKey]; ok {
		random, err := strconv.ParseUint(fmt.Sprint(seed), 10, 64)
		if err != nil {
			return State{}, fmt.Errorf("%s: %w", randomKey, err)
		}
		s.Reseed(random)
		r = maps.Clone(r)
		delete(r, randomKey)
	}
	if err := b.decode(r, reflect.ValueOf(&s).Elem()); err != nil {
		return State{}, err
	}
	s.Derive()
	return s, s.Validate()
}

// RecordEvent returns an event as plain data.
func (b *Board) RecordEvent(e Event) Record { return b.encode(reflect.ValueOf(e)).(Record) }

// ReadEvent is the reverse of [Board.RecordEvent].
func (b *Board) ReadEvent(r Record) (Event, error) {
	var e Event
	if err := b.decode(r, reflect.ValueOf(&e).Elem()); err != nil {
		return Event{}, err
	}
	// The events whose N is an index.
	bound, indexed := map[Kind]int{
		CrisisRolled: len(b.Crises), Attempted: len(postureIDs), Tested: len(stabilityIDs), Steadied: len(stabilityIDs),
		Escalated: len(commitmentIDs), WarSpread: len(warStatusIDs), ArmisticeOffered: len(ideologyIDs),
		MarkerTaken: len(ideologyIDs), ChinaChanged: len(chinaStatusIDs), ChinaFought: len(factionIDs),
		GameEnded: len(endingIDs),
	}[e.Kind]
	if e.Kind == noKind || min(e.N, e.M) < 0 || indexed && (e.N >= bound || e.M >= len(ideologyIDs)) {
		return Event{}, errors.New("an event has no kind, or a number out of range")
	}
	return e, nil
}

func snakeCase(name string) string {
	var key strings.Builder
	for i, r := range name {
		if i > 0 && unicode.IsUpper(r) && unicode.IsLower(rune(name[i-1])) {
			key.WriteByte('_')
		}
		key.WriteRune(unicode.ToLower(r))
	}
	return key.String()
}

// idsOf returns a value's vocabulary, if it has one.
func (b *Board) idsOf(v reflect.Value) []string {
	if named, ok := v.Interface().(vocabulary); ok {
		return named.ids(b)
	}
	return nil
}

// parts yields a struct's fields, or an array's places, by their keys.
func (b *Board) parts(v reflect.Value, visit func(key string, part reflect.Value)) {
	if v.Kind() == reflect.Struct {
		for field, part := range v.Fields() {
			if field.IsExported() && part.Kind() != reflect.Pointer {
				visit(snakeCase(field.Name), part)
			}
		}
		return
	}
	ids := b.idsOf(v)
	for i := range v.Len() {
		switch {
		case i >= len(ids):
			visit(strconv.Itoa(i), v.Index(i))
		case ids[i] == "":
			visit("none", v.Index(i))
		default:
			visit(ids[i], v.Index(i))
		}
	}
}

// asSet returns the members of any kind of set, as if they were areas.
func asSet(v reflect.Value) (AreaSet, bool) {
	switch set := v.Interface().(type) {
	case AreaSet:
		return set, true
	case PowerSet, Marks:
		return AreaSet{low: v.Uint()}, true
	}
	return AreaSet{}, false
}

func (b *Board) encode(v reflect.Value) any {
	ids := b.idsOf(v)
	if set, ok := asSet(v); ok {
		members := []string{}
		for member := range set.All() {
			members = append(members, ids[member])
		}
		return members
	}
	switch {
	case v.Kind() == reflect.Struct || v.Kind() == reflect.Array:
		r := Record{}
		b.parts(v, func(key string, part reflect.Value) {
			if !part.IsZero() {
				r[key] = b.encode(part)
			}
		})
		return r
	case ids != nil:
		return ids[v.Uint()]
	}
	return v.Interface()
}

func (b *Board) decode(data any, v reflect.Value) error {
	ids := b.idsOf(v)
	_, isSet := asSet(v)
	switch data := data.(type) {
	case Record:
		if !isSet && (v.Kind() == reflect.Struct || v.Kind() == reflect.Array) {
			return b.decodeParts(data, v)
		}
	case []any:
		if isSet {
			return decodeSet(data, ids, v)
		}
	case string:
		if i := slices.Index(ids, data); i >= 0 && v.CanUint() && !isSet {
			v.SetUint(uint64(i))
			return nil
		}
	case bool:
		if v.Kind() == reflect.Bool {
			v.SetBool(data)
			return nil
		}
	case float64:
		if ids == nil && decodeNumber(data, v) {
			return nil
		}
	}
	return fmt.Errorf("%.40q is not a %s", fmt.Sprint(data), v.Type().Name())
}

func decodeNumber(number float64, v reflect.Value) bool {
	switch n := int64(number); {
	case float64(n) != number:
		return false
	case v.CanInt() && !v.OverflowInt(n):
		v.SetInt(n)
	case v.CanUint() && n >= 0 && !v.OverflowUint(uint64(n)):
		v.SetUint(uint64(n))
	default:
		return false
	}
	return true
}

func decodeSet(members []any, ids []string, v reflect.Value) error {
	var set AreaSet
	for _, member := range members {
		id, _ := member.(string)
		if id == "" || !slices.Contains(ids, id) {
			return fmt.Errorf("%.40q cannot be in a %s", fmt.Sprint(member), v.Type().Name())
		}
		set = set.With(find[Area](ids, id))
	}
	if v.CanUint() {
		v.SetUint(set.low)
	} else {
		v.Set(reflect.ValueOf(set))
	}
	return nil
}

func (b *Board) decodeParts(r Record, v reflect.Value) (err error) {
	unknown := maps.Clone(r)
	b.parts(v, func(key string, part reflect.Value) {
		data, given := r[key]
		if delete(unknown, key); given && err == nil {
			if err = b.decode(data, part); err != nil {
				err = fmt.Errorf("%s: %w", key, err)
			}
		}
	})
	if len(unknown) > 0 && err == nil {
		return fmt.Errorf("unknown key %.40q", slices.Min(slices.Collect(maps.Keys(unknown))))
	}
	return err
}
