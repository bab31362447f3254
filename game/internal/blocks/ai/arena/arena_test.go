package arena_test

import (
	"strings"
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/rules"
)

func TestScoresHaveWilsonIntervals(t *testing.T) {
	if got := (arena.Score{Wins: 75, Games: 150}).String(); got != "50% (42-58)" {
		t.Errorf("got %s", got)
	}
}

func TestParseChangesAStyleOrSaysWhyNot(t *testing.T) {
	p, err := arena.Parse("hard:Arms=1.5,Search=0")
	if err != nil {
		t.Fatal(err)
	}
	if s := p("axis", 1); s.Arms != 1.5*ai.StyleOf(ai.Hard, "", "axis", 1).Arms || s.Search != 0 || s.Campaigning == 0 {
		t.Errorf("got %+v", s)
	}
	if p, err = arena.Parse("hard:japan.Search=0"); err != nil || p("japan", 1).Search != 0 || p("usa", 1).Search == 0 {
		t.Errorf("a factor for Japan is not for Japan alone: %v", err)
	}
	for text, cause := range map[string]string{
		"brutal": "brutal", "easy:Legs=2": "Legs", "easy:Arms=many": "many", "easy:Name=1": "Name", "easy:rome.Arms=2": "rome",
	} {
		if _, err := arena.Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestTheLoneSeatTakesEachFactionInTurnAndEveryWinIsCounted(t *testing.T) {
	b := blocks.Europe().Board()
	normal, _ := arena.Parse("normal")
	random, _ := arena.Parse("random")
	m := arena.Match{Lone: normal.Player(), Others: random.Player(), Games: 6, Options: rules.Options{Seed: 1}}
	table := m.Play(blocks.Europe(), func(*arena.Table) {})
	wins := 0.0
	for _, f := range b.Factions() {
		if wins += table.Faction[f.ID].Wins; table.LoneAs[f.ID].Games != 2 {
			t.Errorf("%s was the lone seat %d times", f.Key, table.LoneAs[f.ID].Games)
		}
	}
	if len(table.Failures) > 0 || wins < 5.99 || wins > 6.01 || table.Lone.Wins < 5 {
		t.Errorf("%.1f wins, %.1f of them normal's; failures %v", wins, table.Lone.Wins, table.Failures)
	}
}
