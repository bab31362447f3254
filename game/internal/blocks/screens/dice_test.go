package screens

import (
	"testing"

	"triumph/rules"
)

func TestDiceAreCountedAgainstExpectation(t *testing.T) {
	got := countDice([]rules.Event{
		{Kind: rules.Fired, Faction: 1, Value: 3, Dice: rules.Dice{1, 3, 6}},
		{Kind: rules.Bombed, Faction: 1, Value: 1, Dice: rules.Dice{1, 1, 1}},
		{Kind: rules.TurnOrderRolled, Dice: rules.Dice{1}},
	})
	l := got[1]
	if verdict, _ := l.verdict(); len(got) != 1 || l.dice != 6 || l.hits != 5 || l.faces != [6]int{4, 0, 1, 0, 0, 1} || percent(l.expected/6) != "33%" || verdict != "Very lucky" {
		t.Fatalf("got %+v", got)
	}
}
