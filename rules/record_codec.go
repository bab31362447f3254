package rules

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"triumph/rules/board"
)

// form is how one type is written in a record, and read back from the values of
// encoding/json. One description serves both ways, so the two cannot drift apart.
// Forms are plain values, and passed by their own types, so that writing allocates little.
type form[T any] interface {
	put(*jsonObject, *T)
	get(any) (T, error)
}

// jsonObject is a record being written, or one of its objects being read. It keeps the first fault.
type jsonObject struct {
	jsonWriter
	members map[string]any // still to be read
	reading bool
	err     error
}

func (h *jsonObject) fail(name string, err error) {
	if h.err == nil && err != nil {
		h.err = fmt.Errorf("%.40s: %w", name, err)
	}
}

// keep writes or reads one member. Zero values are left out.
func keep[T comparable, F form[T]](h *jsonObject, name string, value *T, f F) {
	var zero T
	if !h.reading {
		if *value != zero {
			h.member(name)
			f.put(h, value)
			h.comma()
		}
	} else if data, ok := h.members[name]; ok {
		delete(h.members, name)
		read, err := f.get(data)
		*value = read
		h.fail(name, err)
	}
}

// objectForm is the form of a struct, whose members it keeps.
type objectForm[T any] func(*jsonObject, *T)

func object[T any](describe func(*jsonObject, *T)) objectForm[T] { return describe }

func (describe objectForm[T]) put(h *jsonObject, value *T) {
	first := h.beginObject()
	describe(h, value)
	h.endObject(first)
}

func (describe objectForm[T]) get(data any) (value T, err error) {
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

// keepGroup gathers members under one name, and leaves it out if they are all zero.
func keepGroup(h *jsonObject, name string, describe func(*jsonObject)) {
	if !h.reading {
		h.member(name)
		first := h.beginObject()
		describe(h)
		if h.endObject(first) {
			h.comma()
		} else {
			h.dropMember()
		}
	} else if data, ok := h.members[name]; ok {
		delete(h.members, name)
		_, err := object(func(h *jsonObject, _ *struct{}) { describe(h) }).get(data)
		h.fail(name, err)
	}
}

// keepTable keeps an array as an object, under the keys of its indexes.
func keepTable[T comparable, F form[T]](h *jsonObject, name string, values []T, keys []string, f F) {
	keepGroup(h, name, func(h *jsonObject) {
		for i, key := range keys[:min(len(keys), len(values))] {
			if key != "" {
				keep(h, key, &values[i], f)
			}
		}
	})
}

// keepList keeps an array as a list, without the zeros at its end. Other zeros are null.
func keepList[T comparable, F form[T]](h *jsonObject, name string, values []T, f F) {
	if !h.reading {
		putList(h, name, values, f)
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

func putList[T comparable, F form[T]](h *jsonObject, name string, values []T, f F) {
	var zero T
	for len(values) > 0 && values[len(values)-1] == zero {
		values = values[:len(values)-1]
	}
	if len(values) == 0 {
		return
	}
	h.member(name)
	h.text = append(h.text, '[')
	for i := range values {
		if values[i] == zero {
			h.text = append(h.text, "null"...)
		} else {
			f.put(h, &values[i])
		}
		h.comma()
	}
	h.closeWith(']')
	h.comma()
}

type truthForm struct{}

func truth() truthForm { return truthForm{} }

func (truthForm) put(h *jsonObject, b *bool) { h.text = strconv.AppendBool(h.text, *b) }

func (truthForm) get(data any) (bool, error) {
	if b, ok := data.(bool); ok {
		return b, nil
	}
	return false, errors.New("it is not true or false")
}

type numberForm[T ~uint8 | ~int] struct{ low, high int }

func number[T ~uint8 | ~int](low, high int) numberForm[T] { return numberForm[T]{low, high} }

func (numberForm[T]) put(h *jsonObject, n *T) { h.text = strconv.AppendInt(h.text, int64(*n), 10) }

func (f numberForm[T]) get(data any) (T, error) {
	if n, ok := data.(float64); ok && n == math.Trunc(n) && n >= float64(f.low) && n <= float64(f.high) {
		return T(n), nil
	}
	return 0, fmt.Errorf("%.20s is not a whole number from %d to %d", fmt.Sprint(data), f.low, f.high)
}

// textForm is the form of anything that is written as one string.
type textForm[T any] struct {
	write func(T) string
	read  func(string) (T, error)
}

func text[T any](write func(T) string, read func(string) (T, error)) textForm[T] {
	return textForm[T]{write, read}
}

func (f textForm[T]) put(h *jsonObject, value *T) { h.quote(f.write(*value)) }

func (f textForm[T]) get(data any) (T, error) { return getText(data, f.read) }

func getText[T any](data any, read func(string) (T, error)) (value T, err error) {
	if s, ok := data.(string); ok {
		return read(s)
	}
	return value, errors.New("it is not a string")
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

// idForm is the form of one id: its key.
type idForm[T ~uint8] struct{ keys vocabulary[T] }

func (v vocabulary[T]) one() idForm[T] { return idForm[T]{v} }

func (f idForm[T]) put(h *jsonObject, id *T) { h.quote(f.keys.key(*id)) }

func (f idForm[T]) get(data any) (T, error) { return getText(data, f.keys.find) }

// join writes a set: its members' keys, with spaces between.
func (v vocabulary[T]) join(ids iter.Seq[T]) string {
	var keys []byte
	for id := range ids {
		keys = append(append(keys, ' '), v.key(id)...)
	}
	return string(keys[min(1, len(keys)):])
}

// split is the reverse of join.
func (v vocabulary[T]) split(keys string, add func(T)) error {
	for key := range strings.FieldsSeq(keys) {
		id, err := v.find(key)
		if err != nil {
			return err
		}
		add(id)
	}
	return nil
}

// setOf is the form of a set of many words.
func setOf[T ~uint8, S interface{ All() iter.Seq[T] }, P interface {
	*S
	Add(T)
}](v vocabulary[T]) textForm[S] {
	return text(func(set S) string { return v.join(set.All()) }, func(keys string) (set S, err error) {
		err = v.split(keys, P(&set).Add)
		return set, err
	})
}

// bitsForm is the form of a set that is one integer.
type bitsForm[B ~uint16 | ~uint64, T ~uint8] struct{ keys vocabulary[T] }

func (v vocabulary[T]) set() bitsForm[board.Set[T], T] { return bitsOf[board.Set[T]](v) }

func bitsOf[B ~uint16 | ~uint64, T ~uint8](v vocabulary[T]) bitsForm[B, T] { return bitsForm[B, T]{v} }

func (f bitsForm[B, T]) put(h *jsonObject, bits *B) {
	h.scratch = h.scratch[:0]
	for id := range board.Set[T](*bits).All() {
		h.scratch = append(append(h.scratch, ' '), f.keys.key(id)...)
	}
	h.quote(string(h.scratch[1:])) // An empty set is never written.
}

func (f bitsForm[B, T]) get(data any) (B, error) {
	return getText(data, func(keys string) (B, error) {
		var set board.Set[T]
		err := f.keys.split(keys, set.Add)
		return B(set), err
	})
}
