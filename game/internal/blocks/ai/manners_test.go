package ai_test

import (
	"testing"

	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/scenario"
)

// watch shows every choice of some games among three normal, with the true position.
func watch(t *testing.T, games int, see func(v *rules.View, c ai.Choice)) {
	t.Helper()
	m := arena.Match{Lone: arena.Level(ai.Normal), Others: arena.Level(ai.Normal)}
	for i := range games {
		g, _ := m.Game(europe(t), i)
		g.Watch = func(s *rules.State, c ai.Choice, _ []rules.Event) {
			v := s.View(rules.Referee)
			see(&v, c)
		}
		if _, err := g.Play(europe(t)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAWinterCardIsNeverSpentOnABattleAbroad(t *testing.T) {
	b, tempted := europe(t), 0
	home := b.Nation(b.NationID("ussr")).Areas
	watch(t, 25, func(v *rules.View, c ai.Choice) {
		if v.Date().Phase != rules.WinterPhase || v.Pending().Kind != rules.CommitCommand {
			return
		}
		var battles board.AreaSet
		for a := range v.Occupied(v.Pending().Faction).All() {
			if v.Area(a).Battle {
				battles.Add(a)
			}
		}
		if battles.Empty() || battles.Meets(home) {
			return
		}
		if tempted++; c.Reason == "There is a battle to finish." {
			t.Errorf("in %d it committed a card for a battle that Winter does not allow", v.Date().Year)
		}
	})
	if tempted == 0 {
		t.Error("no Winter had a battle abroad")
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
			if a := solve(t, b, sc.Position, b.FactionID("west"), level, seed); !a.meets(t, []string{"troops", "paris", "1"}) {
				t.Errorf("%v played %q", level, a.played)
			}
		}
	}
}

func TestANewSatelliteIsUsuallyHeldByGroundUnits(t *testing.T) {
	b, capitals, bare := europe(t), 0, 0
	watch(t, 25, func(v *rules.View, c ai.Choice) {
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
