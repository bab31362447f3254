package rulestest

import (
	"maps"
	"slices"
	"strings"
)

// record is a JSON object of a state's save record, which leaves zero values out.
type record map[string]any

// at returns the object at a path, making it if it is missing.
func (r record) at(path ...string) record {
	for _, name := range path {
		next, ok := r[name].(map[string]any)
		if !ok {
			next = map[string]any{}
			r[name] = next
		}
		r = next
	}
	return r
}

// keys returns the members' names, sorted so that a seed always scrambles alike.
func (r record) keys() []string { return slices.Sorted(maps.Keys(r)) }

func (r record) text(name string) string {
	s, _ := r[name].(string)
	return s
}

func (r record) number(name string) int {
	if n, ok := r[name].(int); ok { // the scrambler has written it
		return n
	}
	n, _ := r[name].(float64)
	return int(n)
}

func (r record) list(name string) []any {
	items, _ := r[name].([]any)
	return items
}

// set returns a set's members, which the record writes with spaces between.
func (r record) set(name string) []string { return strings.Fields(r.text(name)) }

func (r record) has(name, member string) bool { return slices.Contains(r.set(name), member) }

func (r record) putSet(name string, members []string) { r[name] = strings.Join(members, " ") }

// replace puts with in the place of member, if the set has it. An empty with removes it.
func (r record) replace(name, member, with string) {
	members := r.set(name)
	if i := slices.Index(members, member); i >= 0 {
		members[i] = with
		r.putSet(name, members)
	}
}
