package ai_test

import (
	"testing"

	"triumph/game/internal/ai"
	"triumph/game/internal/ai/arena"
	"triumph/rules"
	"triumph/rules/board"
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
