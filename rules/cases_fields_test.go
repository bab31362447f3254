package rules_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"triumph/rules"
	"triumph/rules/board"
)

// differs compares "name=value" pairs with the fields of some structs, the
// first that has the name, and says where they differ. A dot reaches into a field.
func (p *play) differs(fields []string, records ...any) string {
	var differences []string
	for _, pair := range fields {
		name, want, _ := strings.Cut(pair, "=")
		value := findField(name, records)
		if !value.IsValid() || want == "" {
			p.failf("cannot check %q", pair)
		}
		if got := p.show(value); got != want {
			differences = append(differences, name+" is "+got)
		}
	}
	return strings.Join(differences, ", ")
}

func findField(path string, records []any) reflect.Value {
	for _, record := range records {
		value := reflect.ValueOf(record)
		for name := range strings.SplitSeq(strings.ReplaceAll(path, "-", ""), ".") {
			if value.IsValid() {
				value = value.FieldByNameFunc(func(field string) bool { return strings.EqualFold(field, name) })
			}
		}
		if value.IsValid() {
			return value
		}
	}
	return reflect.Value{}
}

// describe lists the fields of a struct that are set.
func (p *play) describe(record any) string {
	var parts []string
	value := reflect.ValueOf(record)
	for i := range value.NumField() {
		if f := value.Field(i); !f.IsZero() {
			parts = append(parts, strings.ToLower(value.Type().Field(i).Name)+"="+p.show(f))
		}
	}
	return strings.Join(parts, " ")
}

// show writes a value as cases do: ids by key, "-" for none, lists with commas and sets sorted.
func (p *play) show(value reflect.Value) string {
	switch v := value.Interface().(type) {
	case int, int16:
		return fmt.Sprint(v)
	case bool:
		return map[bool]string{true: "yes", false: "no"}[v]
	case rules.Range:
		if v.Min == v.Max {
			return fmt.Sprint(v.Min)
		}
		return fmt.Sprintf("%d..%d", v.Min, v.Max)
	}
	if value.IsZero() {
		return "-"
	}
	if all := value.MethodByName("All"); all.IsValid() {
		return strings.Join(slices.Sorted(slices.Values(each(slices.Collect(all.Call(nil)[0].Seq()), p.show))), ",")
	}
	if kind := value.Kind(); kind == reflect.Slice || kind == reflect.Array {
		var parts []string
		for _, item := range value.Seq2() {
			if !item.IsZero() {
				parts = append(parts, p.show(item))
			}
		}
		return strings.Join(parts, ",")
	}
	return p.key(value.Interface())
}

func (p *play) key(id any) string {
	switch id := id.(type) {
	case board.AreaID:
		return p.b.Area(id).Key
	case board.NationID:
		return p.b.Nation(id).Key
	case board.FactionID:
		return p.b.Faction(id).Key
	case board.PowerID:
		return p.b.Power(id).Key
	case board.CardID:
		return p.b.Card(id).Key
	case board.TechID:
		return p.b.Tech(id).Key
	case rules.BlockID:
		return p.labels[id]
	case rules.Blockade:
		return blockadeKeys[id]
	}
	return fmt.Sprint(id)
}
