package record_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"triumph/game/internal/record"
)

func TestEachEndingCountsOnceAndADamagedOneCostsNoOther(t *testing.T) {
	dir := t.TempDir()
	game := record.Result{When: time.Now(), Game: "europe", Side: "west", Level: "easy", TakeBacks: 2}
	won, challenge := game, game
	won.Won, challenge.Challenge, challenge.Grade = true, "sea-lion", record.Silver
	for _, end := range []struct {
		name string
		record.Result
	}{{"a", game}, {"a", game}, {"b", won}, {"../c", challenge}} {
		if err := record.Add(dir, end.name, end.Result); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(filepath.Join(dir, "record", "torn.json"), []byte(`{"game":`), 0o600); err != nil {
		t.Fatal(err)
	}
	r, err := record.Read(dir)
	if err == nil || !strings.Contains(err.Error(), "torn.json") {
		t.Errorf("the damaged file gave %v", err)
	}
	if got, want := r.Tally("europe", "west", "easy"), (record.Tally{Played: 2, Won: 1, TakeBacks: 4}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if best, tries := r.Best("sea-lion"); best != record.Silver || tries != 1 {
		t.Errorf("the challenge has %v after %d tries", best, tries)
	}
}

func TestSuggest(t *testing.T) {
	win := func(side, level string) record.Result {
		return record.Result{Game: "europe", Side: side, Level: level, Won: true}
	}
	grade := func(id string, g record.Grade) record.Result { return record.Result{Challenge: id, Grade: g} }
	for i, c := range []struct {
		record record.Record
		want   record.Suggestion
	}{
		{nil, record.Suggestion{Side: "west", Level: "easy"}},
		{record.Record{win("west", "easy")}, record.Suggestion{Challenge: "a"}},
		{record.Record{grade("a", record.Bronze), win("west", "easy")}, record.Suggestion{Challenge: "b"}},
		{record.Record{win("west", "hard"), grade("a", 0)}, record.Suggestion{Side: "axis", Level: "easy"}},
		{
			record.Record{win("west", "hard"), win("axis", "easy"), grade("a", 0)},
			record.Suggestion{Side: "axis", Level: "normal"},
		},
		{
			record.Record{win("west", "hard"), win("axis", "hard"), grade("a", record.Gold), grade("b", record.Gold)},
			record.Suggestion{},
		},
	} {
		if got := c.record.Suggest("europe", []string{"west", "axis"}, []string{"a", "b"}); got != c.want {
			t.Errorf("case %d: got %+v, want %+v", i, got, c.want)
		}
	}
}
