package rules

import (
	"encoding/json"
	"slices"
	"strings"
)

// jsonWriter writes a record as encoding/json would write it from maps, with
// each object's members in order of name, but without building the maps.
// Every value is followed by a comma, which the end of its object or list replaces.
type jsonWriter struct {
	text    []byte
	open    []jsonMember // of the objects not yet ended, outermost first
	scratch []byte
}

type jsonMember struct {
	name       string
	start, end int // in the text
}

// member begins a member of the innermost object.
func (w *jsonWriter) member(name string) {
	w.open = append(w.open, jsonMember{name: name, start: len(w.text)})
	w.quote(name)
	w.text = append(w.text, ':')
}

func (w *jsonWriter) quote(s string) {
	for i := range len(s) {
		if c := s[i]; c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			escaped, _ := json.Marshal(s) // A string always marshals.
			w.text = append(w.text, escaped...)
			return
		}
	}
	w.text = append(append(append(w.text, '"'), s...), '"')
}

func (w *jsonWriter) comma() { w.text = append(w.text, ',') }

// closeWith ends an object or a list.
func (w *jsonWriter) closeWith(bracket byte) {
	if last := len(w.text) - 1; w.text[last] == ',' {
		w.text = w.text[:last]
	}
	w.text = append(w.text, bracket)
}

// beginObject returns what endObject needs.
func (w *jsonWriter) beginObject() (first int) {
	w.text = append(w.text, '{')
	return len(w.open)
}

// endObject puts the members in order, and reports whether there were any.
func (w *jsonWriter) endObject(first int) bool {
	members := w.open[first:]
	w.open = w.open[:first]
	if len(members) > 1 {
		start, end := members[0].start, len(w.text)
		for i := range slices.Backward(members) {
			members[i].end, end = end, members[i].start
		}
		slices.SortFunc(members, func(a, b jsonMember) int { return strings.Compare(a.name, b.name) })
		w.scratch = slices.Grow(w.scratch[:0], len(w.text)-start)
		for _, m := range members {
			w.scratch = append(w.scratch, w.text[m.start:m.end]...)
		}
		copy(w.text[start:], w.scratch)
	}
	w.closeWith('}')
	return len(members) > 0
}

// dropMember takes back the member last begun.
func (w *jsonWriter) dropMember() {
	last := len(w.open) - 1
	w.text, w.open = w.text[:w.open[last].start], w.open[:last]
}
