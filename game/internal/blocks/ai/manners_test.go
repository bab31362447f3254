package ai_test

import (
	"strings"
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/scenario"
)

// watch shows every choice of some games among three normal, with the view that it was made from.
func watch(t *testing.T, games int, see func(v *rules.View, c ai.Choice)) {
	t.Helper()
	m := among(ai.Normal, ai.Normal, rules.Options{})
	for i := range games {
		g, _ := m.Game(europe(t), i)
		g.Watch = func(m arena.Move) { see(m.Before, m.Choice) }
		if _, err := g.Play(blocks.Europe()); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAWinterCardIsNeverSpentOnABattleAbroad(t *testing.T) {
	b := europe(t)
	for place, want := range map[string]rules.Verb{"konigsberg": rules.Pass, "odessa": rules.Commit} {
		sc, err := scenario.Parse(b, "winter.toml", []byte(strings.ReplaceAll(`
year = 1944
season = "winter"
units = [
  { nationality = "germany", type = "infantry", area = "PLACE", owner = true },
  "ussr infantry 3 PLACE", "ussr infantry 3 PLACE",
  "ussr fortress 3 moscow", "ussr fortress 3 leningrad", "ussr fortress 3 baku",
]
[ussr]
declared_on = ["axis"]
action_cards = 3`, "PLACE", place)))
		if err != nil {
			t.Fatal(err)
		}
		s, err := rules.NewAt(b, sc.Position, nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := choose(t, ai.Normal, &s, ai.Plan{}).Action; got.Verb != want {
			t.Errorf("with a battle in %s it played %s", place, got.Text(b))
		}
	}
}

func TestAThreatenedCapitalIsNeverLeftEmpty(t *testing.T) {
	b := europe(t)
	sc, err := scenario.Parse(b, "paris.toml", []byte(`
year = 1940
season = "summer"
turns = [{ faction = "west", moves = 5 }, "axis"]
units = [
  "germany tank 4 lorraine", "germany infantry 4 lorraine", "germany infantry 3 lorraine", "germany tank 3 ruhr",
  "germany infantry 4 ruhr", "france infantry 2 paris", "france infantry 1 paris", "britain infantry 1 london",
]
[axis]
declared_on = ["west"]`))
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range []ai.Level{ai.Easy, ai.Normal} {
		for seed := range uint64(8) {
			a := solve(t, b, sc.Position, b.FactionID("west"), ai.Question{Level: level, Seed: seed})
			if !a.meets(t, []string{"troops", "paris", "1"}) {
				t.Errorf("%v played %q", level, a.played)
			}
		}
	}
}

func TestANewSatelliteIsUsuallyHeldByGroundUnits(t *testing.T) {
	b, capitals, bare := europe(t), 0, 0
	watch(t, 35, func(v *rules.View, c ai.Choice) {
		a := c.Action
		if v.Pending().Kind != rules.Muster || a.Verb != rules.Place || b.Nation(b.Area(a.Area).Nation).Capital != a.Area {
			return
		}
		if capitals++; b.Unit(a.Type).Class != board.GroundClass {
			bare++
		}
	})
	if capitals < 50 || bare > capitals/6 {
		t.Errorf("%d of %d capitals got only aircraft or ships", bare, capitals)
	}
}
