package game

import (
	"bytes"
	"regexp"
	"slices"
	"testing"

	"triumph/rules"
)

func TestTheTimelineShowsWhatASeatKnewThen(t *testing.T) {
	m := must(New(Setup{Seed: 5, Scenario: "1939"}))
	seat := m.Seats()[1]
	var then []Moment
	for range 25 {
		then = append(then, Moment{Pos: m.Actions(), View: m.View(seat), Events: m.Events(seat, 0)})
		advance(t, m, 31)
	}
	line := must(decode(encode(m))).Timeline()
	check(t, line.Check())
	for _, want := range then {
		got := line.At(want.Pos, seat)
		if got.Diverged || *got.View != *want.View || !slices.Equal(got.Events, want.Events) {
			t.Fatalf("position %d differs from what was seen then", want.Pos)
		}
		n := len(want.Events)
		if n > 0 && line.Find(seat, n-1) > want.Pos || want.Pos < line.Len() && line.Find(seat, n) <= want.Pos {
			t.Fatalf("event %d is found at %d, but was next after %d", n, line.Find(seat, n), want.Pos)
		}
	}
}

func TestStridesStopAtEachYearAndTurn(t *testing.T) {
	line := must(decode(finishedSave())).Timeline()
	year := 1939
	for pos := line.Next(0, ByYear); pos < line.Len(); pos = line.Next(pos, ByYear) {
		if got := line.At(pos, rules.Public).View.Date().Year; got != year {
			t.Fatalf("stopped in %d, want %d", got, year)
		}
		year++
	}
	var stops [ByYear + 1]int
	for by := ByAction; by <= ByYear; by++ {
		for pos := 0; pos < line.Len(); pos = line.Next(pos, by) {
			if stops[by]++; line.Prev(line.Next(pos, by), by) != pos {
				t.Fatalf("stride %d does not come back to %d", by, pos)
			}
		}
	}
	if stops[ByAction] <= stops[ByTurn] || stops[ByTurn] <= stops[ByYear] || stops[ByYear] < 2 {
		t.Errorf("stops by action, turn and year: %v", stops[1:])
	}
}

func TestPlayFromHereKeepsThePastAndChangesTheDice(t *testing.T) {
	old := must(decode(finishedSave()))
	line := old.Timeline()
	for _, pos := range []int{0, 301, line.Next(400, ByYear)} {
		m := must(line.PlayFrom(pos))
		seat := m.Seats()[0]
		if *m.View(seat) != *line.At(pos, seat).View || m.Actions() != pos || m.Hash() == must(line.PlayFrom(pos)).Hash() {
			t.Fatalf("from %d: the position changed, or the dice did not", pos)
		}
		advance(t, m, 200)
		check(t, must(decode(encode(m))).Timeline().Check())
	}
	if !slices.Equal(old.Events(rules.Referee, 0), must(decode(finishedSave())).Events(rules.Referee, 0)) {
		t.Error("the new games wrote into the old one's log")
	}
	if _, err := line.PlayFrom(line.Len()); err == nil {
		t.Error("a game was played on from its end")
	}
}

func TestASaveWhoseHistoryNoLongerReplaysOpensAndPlaysOn(t *testing.T) {
	m := must(New(Setup{Seed: 2, Scenario: "1939"}))
	advance(t, m, 600)
	data := encode(m)
	for name, broken := range map[string][]byte{
		"illegal actions": bytes.ReplaceAll(data, []byte("\n\"done\""), []byte("\n\"claim-bomb\"")),
		"unknown verbs":   bytes.ReplaceAll(data, []byte("\n\"step "), []byte("\n\"reinforce ")),
		"other outcomes":  regexp.MustCompile(`\n"place (tank|air-force) `).ReplaceAll(data, []byte("\n\"place infantry ")),
		"no actions":      regexp.MustCompile(`"actions":\[[^]]*]`).ReplaceAll(data, []byte(`"actions":[]`)),
		"bad seasons":     bytes.ReplaceAll(data, []byte(`,"state":{`), []byte(`,"state":{"gone":1,`)),
	} {
		t.Run(name, func(t *testing.T) {
			opened, err := decode(broken)
			check(t, err)
			line := opened.Timeline()
			if line.Check() == nil || opened.Hash() != m.Hash() || !slices.Equal(opened.Events(0, 0), m.Events(0, 0)) {
				t.Fatal("the history still replays, or the state or the log is lost")
			}
			diverged := line.Len() == 0
			for pos := 1; pos < line.Len(); pos += 20 {
				diverged = line.At(pos, rules.Public).Diverged || diverged
			}
			if !diverged {
				t.Error("the timeline does not say where it diverges")
			}
			advance(t, opened, 300)
			sameGame(t, must(decode(encode(opened))), opened)
		})
	}
}
