package words

import (
	"strings"
	"testing"

	"triumph/rules"
	"triumph/rules/scenario"
)

// position returns the decider's view of a scenario after some actions, and a reader of more.
func position(t *testing.T, text string, actions ...string) (*rules.View, func(string) rules.Action) {
	t.Helper()
	b := europe(t)
	sc, err := scenario.Parse(b, "test", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	s, err := rules.NewAt(b, sc.Position, nil)
	if err != nil {
		t.Fatal(err)
	}
	action := func(text string) rules.Action {
		a, err := sc.Labels.Action(b, text)
		if err != nil {
			t.Fatal(err)
		}
		return a
	}
	for _, text := range actions {
		if err := s.Apply(action(text), nil); err != nil {
			t.Fatal(text, err)
		}
	}
	return new(s.View(s.Pending().Seat)), action
}

const front = `
turns = ['axis']
units = [
  'a: germany infantry 2 munich', 'b: germany infantry 2 munich', 'c: germany infantry 2 munich', 'tank: germany tank 2 berlin',
  'fleet: germany fleet 2 ruhr', 'germany tank 2 kharkov', 'germany submarine 1 north-atlantic-ocean',
  'france infantry 1 lorraine', 'britain fleet 1 north-sea', 'ussr infantry 1 kiev',
]
[axis]
declared_on = ['west', 'ussr']
revealed = ['sonar']
dividends = [2, 1]
`

func TestARefusedMoveNamesItsObstacle(t *testing.T) {
	v, action := position(t, front, "move a lorraine", "move b lorraine")
	for move, want := range map[string]Sentence{
		"move c lorraine":      {"Only 2 ground units may cross the river from Munich to Lorraine into or out of battle, and 2 have.", "11.52"},
		"move c vienna":        {"Vienna is neutral. To move there you must first violate the neutrality of Austria.", "15.4"},
		"move a paris":         {"This German infantry has already moved this turn.", "11.0"},
		"move fleet irish-sea": {"Enemy units hold the North Sea, and a fleet must stop there.", "11.0"},
	} {
		if got := Refusal(v, v.Check(action(move))); got != want {
			t.Errorf("%s: got %q, want %q", move, got, want)
		}
	}
}

func TestTipsShowHowANumberComesAbout(t *testing.T) {
	v, action := position(t, front)
	b := v.Board()
	axis, west := b.FactionID("axis"), b.FactionID("west")
	for want, tip := range map[string]Tip{
		"At war it is the lowest of IND 12, POP 12 and RES 7.":       Production(v, axis),
		"3 from 2 peace dividends\n−2 for declaring war twice":       Score(v, axis),
		"submarines on 1–3 (Sonar)":                                  AboutBlock(v, action("step fleet").Block),
		"The shortest line from Kharkov is cut at":                   Supply(v, axis, b.AreaID("kharkov")),
		"cut at the North Atlantic Ocean, which is held by the Axis": Trade(v, west, b.AreaID("ottawa")),
	} {
		if !strings.Contains(tip.String(), want) {
			t.Errorf("%q does not say %q", tip, want)
		}
	}
}
