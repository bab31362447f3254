package ai

import (
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"triumph/rules"
	"triumph/rules/scenario"
)

func readLeanings(t *testing.T, text string) (ls Leanings) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &ls); err != nil {
		t.Fatal(err)
	}
	return ls
}

func cue(name string) int { return slices.Index(CueNames[:], name) }

func stateAt(t *testing.T, text string) *rules.State {
	t.Helper()
	b := loadBoard(t)
	sc, err := scenario.Parse(b, "test.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	s, err := rules.NewAt(b, sc.Position, nil)
	if err != nil {
		t.Fatal(err)
	}
	return &s
}

// mindAt returns the mind of whoever must decide in a scenario.
func mindAt(t *testing.T, style *Style, text string) *mind {
	t.Helper()
	s := stateAt(t, text)
	return newMind(style, new(s.View(s.Pending().Seat)), 1, Plan{}, newBudget(t.Context(), workBudget))
}

func TestLeaningsBendOnlyTheirTraitsAndOnlySoFar(t *testing.T) {
	ls := readLeanings(t, `{"Arms": {"at-war": 1, "late": -0.5}, "Bomb": {"late": 40}}`)
	var cues Cues
	cues[cue("at-war")], cues[cue("late")] = 1, 0.5
	got, want := plainTraits(), plainTraits()
	ls.bend(&got, &cues)
	if want.Arms, want.Bomb = math.Exp(0.75), math.Exp(furthestLean); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestLeaningsAreWrittenAsTheyAreRead(t *testing.T) {
	for _, f := range loadBoard(t).Factions() {
		want := Schooled(f.Key).Leanings
		data, err := json.Marshal(want)
		if got := readLeanings(t, string(data)); err != nil || len(got) == 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v", f.Key, got, err)
		}
	}
	for text, culprit := range map[string]string{`{"Armz": {}}`: "Armz", `{"Arms": {"at-sea": 1}}`: "at-sea"} {
		if err := json.Unmarshal([]byte(text), new(Leanings)); err == nil || !strings.Contains(err.Error(), culprit) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestAStyleLeansWithItsPositionAndRemembersItInThePlan(t *testing.T) {
	const peace = `
year = 1941
season = "spring"
turns = [{ faction = "axis", moves = 4 }]
forces = "standard"
`
	style := Plain()
	style.Leanings = readLeanings(t, `{"Kills": {"at-war": 1}}`)
	for text, want := range map[string]float64{peace: 1, peace + `axis.declared_on = ["ussr"]`: math.E} {
		m := mindAt(t, &style, text)
		m.asStrategist().review()
		saved, err := json.Marshal(m.plan)
		if err != nil {
			t.Fatal(err)
		}
		later := mindAt(t, &style, text)
		if err := json.Unmarshal(saved, &later.plan); err != nil {
			t.Fatal(err)
		}
		later.asStrategist().lean(&later.plan.Campaigns[0])
		if m.style.Kills != want || later.style.Kills != want || style.Kills != 1 {
			t.Errorf("got %v, and %v from the saved plan; want %v", m.style.Kills, later.style.Kills, want)
		}
	}
}
