package rules

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"unsafe"

	"triumph/assets"
	"triumph/rules/board"
)

func recordedGame(t *testing.T, o Options) State {
	t.Helper()
	b, err := board.Load(assets.Europe())
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(b, o, nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// eachLeaf visits every number and flag in a value; of an array, those of its second item.
func eachLeaf(path string, v reflect.Value, visit func(string, reflect.Value)) {
	switch v.Kind() {
	case reflect.Pointer:
	case reflect.Array:
		eachLeaf(path+"[1]", v.Index(1), visit)
	case reflect.Struct:
		fields := v.NumField()
		if v.Type().PkgPath() == reflect.TypeFor[board.Board]().PkgPath() {
			fields = 1 // the first word of a set
		}
		for i := range fields {
			eachLeaf(path+"."+v.Type().Field(i).Name, v.Field(i), visit)
		}
	default:
		visit(path, reflect.NewAt(v.Type(), unsafe.Pointer(v.UnsafeAddr())).Elem())
	}
}

func TestEveryFieldOfTheStateIsInItsRecord(t *testing.T) {
	s := recordedGame(t, Options{})
	start, leaves := s, 0
	eachLeaf("State", reflect.ValueOf(&s).Elem(), func(path string, leaf reflect.Value) {
		if strings.HasPrefix(path, "State.index.") || path == "State.agenda.depth" {
			return // derived
		}
		switch leaves++; {
		case leaf.CanInt():
			leaf.SetInt(leaf.Int() + 1)
		case leaf.CanUint():
			leaf.SetUint(leaf.Uint() ^ 2)
		default:
			leaf.SetBool(!leaf.Bool())
		}
		if s.Hash() == start.Hash() {
			t.Errorf("%s is not recorded", path)
		}
		s = start
	})
	if leaves < 100 {
		t.Errorf("only %d fields were found", leaves)
	}
}

func TestARecordRestoresTheSameState(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, o := range []Options{
		{Seed: 1}, {Seed: 2, Setup: "1939", TwoPlayer: true, Variants: []string{"territorial-straits"}},
	} {
		s := recordedGame(t, o)
		for over := false; !over; {
			if over = s.over(); over || rng.IntN(20) == 0 {
				record, _ := s.MarshalJSON()
				if again, err := Restore(s.b, record); err != nil || again != s {
					t.Fatalf("%v: %s", err, record)
				}
			}
			if legal := s.Legal(nil); !over {
				if err := s.Apply(legal[rng.IntN(len(legal))], nil); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}

func TestAFaultyRecordNamesItsKey(t *testing.T) {
	s := recordedGame(t, Options{})
	record, _ := s.MarshalJSON()
	for _, c := range []struct{ old, with, want string }{
		{`"year":1936`, `"year":1066`, "year: 1066 is not a whole number from 1936"},
		{`"year":1936`, `"year":1936,"weather":1`, "weather: unknown key"},
		{`"area":"london"`, `"area":"atlantis"`, `area: "atlantis" is unknown`},
		{`"agenda":[`, `"agenda":[null,`, "agenda: a step is missing"},
		{`"dice":"`, `"dice":"x`, "chance: dice: it is not 32 hexadecimal digits"},
		{`"order":[`, `"order":["axis",`, "order: it is not a list of up to 3"},
		{`"usa":{`, `"usa":[],"x":{`, "usa: it is not an object"},
		{`"phase":"setup"`, `"phase":1`, "phase: it is not a string"},
		{`"year":1936`, `"year":1936,"turn":{"surprise":1}`, "surprise: it is not true or false"},
		{`{`, `{{`, "not JSON"},
		{`{`, `{` + strings.Repeat(" ", maxRecord), "over the limit"},
	} {
		_, err := Restore(s.b, bytes.Replace(record, []byte(c.old), []byte(c.with), 1))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40s: got %v, want %s", c.with, err, c.want)
		}
	}
}

func TestAStateValueMarshalsLikeItsPointer(t *testing.T) {
	s := recordedGame(t, Options{})
	want, _ := json.Marshal(&s)
	got, err := json.Marshal(s)
	if err != nil || !bytes.Equal(got, want) {
		t.Errorf("a value gives %.40s (%v), and a pointer %.40s", got, err, want)
	}
	if _, err := json.Marshal(State{}); err != nil {
		t.Errorf("the zero State: %v", err)
	}
}
