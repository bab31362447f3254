package raider_test

import (
	"math/rand/v2"
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/game/internal/blocks/ai/raider"
	"triumph/rules"
)

var rush = raider.Script{
	Faction: "axis", Road: []string{"berlin", "konigsberg", "riga", "leningrad", "moscow"},
	March: 2, Strike: 3, Size: 12, Least: 2, Tanks: 2, Air: 1, Walls: 2,
}

func play(t *testing.T, script raider.Script, rivals string, games int) arena.Score {
	t.Helper()
	others, err := arena.Parse(rivals)
	if err != nil {
		t.Fatal(err)
	}
	m := arena.Match{
		Lone: arena.Raider(script, arena.Level(ai.Normal).Player()), Others: others.Player(),
		As: blocks.Europe().Board().FactionID(script.Faction), Options: rules.Options{Seed: 1}, Games: games,
	}
	table := m.Play(blocks.Europe(), func(*arena.Table) {})
	if len(table.Failures) > 0 {
		t.Fatalf("%v: %v", &script, table.Failures)
	}
	return table.Lone
}

func TestTheRushBeatsRivalsWhoDoNotSeeItComingAndNoOthers(t *testing.T) {
	const games, blind = 16, "normal:Vigilance=0.001,Wariness=0,Arms=0.2,Forts=0.3,Daring=0,Foes=0,Conquerors=0"
	if score := play(t, rush, blind, games); score.Rate() < 0.6 {
		t.Errorf("against the blind it won only %v", score)
	}
	if score := play(t, rush, "normal", games); score.Rate() > 0.3 {
		t.Errorf("against normal it won %v", score)
	}
}

func TestAnyScriptAimsAtTwoCapitalsAndPlaysToTheEnd(t *testing.T) {
	b, dice := blocks.Europe().Board(), rand.New(rand.NewPCG(1, 2))
	for i := range 12 {
		f := b.Factions()[i%len(b.Factions())].ID
		script, prizes := raider.Draw(b, f, dice).Vary(b, dice), 0
		for _, key := range script.Road {
			if of := b.Area(b.AreaID(key)).CapitalOf; of != 0 && of != f {
				prizes++
			}
		}
		if score := play(t, script, "easy", 1); prizes < rules.CapitalsToWin || score.Games != 1 {
			t.Errorf("%v has %d prizes, and finished %d games", &script, prizes, score.Games)
		}
	}
}
