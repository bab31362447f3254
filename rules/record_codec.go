package rules

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"
	"strings"

	"triumph/rules/board"
)

// form is how one type is written in a record and read back, as the values of
// encoding/json. One description serves both ways, so the two cannot drift apart.
type form[T any] struct {
	put func(T) any
	get func(any) (T, error)
}

// jsonObject is one JSON object being written or read. It keeps the first fault.
type jsonObject struct {
	members map[string]any
	reading bool
	err     error
}

func (h *jsonObject) fail(name string, err error) {
	if h.err == nil && err != nil {
		h.err = fmt.Errorf("%.40s: %w", name, err)
	}
}

// keep writes or reads one member. Zero values are left out.
func keep[T comparable](h *jsonObject, name string, value *T, f form[T]) {
	var zero T
	if !h.reading {
		if *value != zero {
			h.members[name] = f.put(*value)
		}
	} else if data, ok := h.members[name]; ok {
		delete(h.members, name)
		read, err := f.get(data)
		*value = read
		h.fail(name, err)
	}
}

// object is the form of a struct, whose members describe keeps.
func object[T any](describe func(*jsonObject, *T)) form[T] {
	put := func(value T) any {
		h := jsonObject{members: map[string]any{}}
		describe(&h, &value)
		return h.members
	}
	get := func(data any) (value T, err error) {
		members, ok := data.(map[string]any)
		if !ok {
			return value, errors.New("it is not an object")
		}
		h := jsonObject{members: members, reading: true}
		if describe(&h, &value); len(members) > 0 {
			h.fail(slices.Min(slices.Collect(maps.Keys(members))), errors.New("unknown key"))
		}
		return value, h.err
	}
	return form[T]{put, get}
}

// keepGroup gathers members under one name, and leaves it out if they are all zero.
func keepGroup(h *jsonObject, name string, describe func(*jsonObject)) {
	f := object(func(h *jsonObject, _ *struct{}) { describe(h) })
	if !h.reading {
		if members, _ := f.put(struct{}{}).(map[string]any); len(members) > 0 {
			h.members[name] = members
		}
	} else if data, ok := h.members[name]; ok {
		delete(h.members, name)
		_, err := f.get(data)
		h.fail(name, err)
	}
}

// keepTable keeps an array as an object, under the keys of its indexes.
func keepTable[T comparable](h *jsonObject, name string, values []T, keys []string, f form[T]) {
	keepGroup(h, name, func(h *jsonObject) {
		for i, key := range keys[:min(len(keys), len(values))] {
			if key != "" {
				keep(h, key, &values[i], f)
			}
		}
	})
}

// keepList keeps an array as a list, without the zeros at its end. Other zeros are null.
func keepList[T comparable](h *jsonObject, name string, values []T, f form[T]) {
	var zero T
	if !h.reading {
		for len(values) > 0 && values[len(values)-1] == zero {
			values = values[:len(values)-1]
		}
		items := make([]any, len(values))
		for i, value := range values {
			if value != zero {
				items[i] = f.put(value)
			}
		}
		if len(items) > 0 {
			h.members[name] = items
		}
		return
	}
	data, given := h.members[name]
	delete(h.members, name)
	items, ok := data.([]any)
	if given && !ok || len(items) > len(values) {
		h.fail(name, fmt.Errorf("it is not a list of up to %d", len(values)))
		return
	}
	for i, item := range items {
		if item != nil {
			value, err := f.get(item)
			values[i] = value
			h.fail(name, err)
		}
	}
}

func truth() form[bool] {
	get := func(data any) (bool, error) {
		if b, ok := data.(bool); ok {
			return b, nil
		}
		return false, errors.New("it is not true or false")
	}
	return form[bool]{func(b bool) any { return b }, get}
}

func number[T ~uint8 | ~int](low, high int) form[T] {
	get := func(data any) (T, error) {
		if n, ok := data.(float64); ok && n == math.Trunc(n) && n >= float64(low) && n <= float64(high) {
			return T(n), nil
		}
		return 0, fmt.Errorf("%.20s is not a whole number from %d to %d", fmt.Sprint(data), low, high)
	}
	return form[T]{func(n T) any { return int(n) }, get}
}

// text is the form of anything that is written as one string.
func text[T any](write func(T) string, read func(string) (T, error)) form[T] {
	get := func(data any) (value T, err error) {
		if s, ok := data.(string); ok {
			return read(s)
		}
		return value, errors.New("it is not a string")
	}
	return form[T]{func(value T) any { return write(value) }, get}
}

// vocabulary is the keys of one kind of id, by id. An empty key is no id.
type vocabulary[T ~uint8] []string

// keysByString lists the keys of a kind whose String gives "?" past its last value.
func keysByString[T interface {
	~uint8
	fmt.Stringer
}]() vocabulary[T] {
	keys := vocabulary[T]{""}
	for id := T(1); id != 0 && id.String() != "?"; id++ {
		keys = append(keys, id.String())
	}
	return keys
}

// keysOf lists the keys of the ids from 1 to n.
func keysOf[T ~uint8](n int, key func(T) string) vocabulary[T] {
	keys := make(vocabulary[T], n+1)
	for id := 1; id <= n; id++ {
		keys[id] = key(T(id))
	}
	return keys
}

func (v vocabulary[T]) key(id T) string { return keyOf(v, id) }

func (v vocabulary[T]) find(key string) (T, error) {
	if i := slices.Index(v, key); i >= 0 && key != "" {
		return T(i), nil
	}
	return 0, fmt.Errorf("%.40q is unknown, or cannot stand here", key)
}

func (v vocabulary[T]) one() form[T] { return text(v.key, v.find) }

func (v vocabulary[T]) set() form[board.Set[T]] { return setOf[T, board.Set[T]](v) }

// setOf is the form of a set: its members' keys, with spaces between.
func setOf[T ~uint8, S interface{ All() iter.Seq[T] }, P interface {
	*S
	Add(T)
}](v vocabulary[T]) form[S] {
	write := func(set S) string {
		var keys []string
		for id := range set.All() {
			keys = append(keys, v.key(id))
		}
		return strings.Join(keys, " ")
	}
	return text(write, func(keys string) (set S, err error) {
		for key := range strings.FieldsSeq(keys) {
			id, err := v.find(key)
			if err != nil {
				return set, err
			}
			P(&set).Add(id)
		}
		return set, nil
	})
}

// bitsOf is the form of a plain integer used as a set.
func bitsOf[B ~uint16, T ~uint8](v vocabulary[T]) form[B] {
	set := v.set()
	return form[B]{
		put: func(bits B) any { return set.put(board.Set[T](bits)) },
		get: func(data any) (B, error) {
			bits, err := set.get(data)
			return B(bits), err
		},
	}
}
