package ai

import (
	"fmt"
	"strings"
	"testing"

	"triumph/rules"
	"triumph/rules/board"
)

func TestTheCardKeptForASeasonFitsTheArmy(t *testing.T) {
	b := loadBoard(t)
	var hand []string
	for c := range b.Deck(board.ActionDeck).All() {
		if b.Card(c).Season == board.Summer {
			hand = append(hand, fmt.Sprintf("%q", b.Card(c).Key))
		}
	}
	kept := func(units string) int {
		t.Helper()
		m := mindAt(t, new(StyleOf(Normal, "builder", "axis", 1)), fmt.Sprintf(`
year = 1941
season = "spring"
turns = [{ faction = "axis", moves = 4 }]
units = [%s "ussr infantry 3 belorussia"]
[axis]
declared_on = ["ussr"]
hand = [%s]`, units, strings.Join(hand, ", ")))
		m.survey()
		return b.Card(m.reserves(board.Summer)[board.Summer].card).Command
	}
	corps := `"germany infantry 3 konigsberg", "germany infantry 3 berlin", "germany tank 3 berlin",`
	few, many := kept(corps), kept(strings.Repeat(corps, 7)+strings.Repeat(`"germany air-force 2 berlin",`, 6))
	if few == 0 || few >= many {
		t.Errorf("it keeps a card of %d moves for 3 blocks, and of %d for 27", few, many)
	}
}

func TestAFewMovesAreMadeByEmergencyCommand(t *testing.T) {
	b := loadBoard(t)
	strongest := func(s board.Season) (top board.CardID) {
		for c := range b.Deck(board.ActionDeck).All() {
			if b.Card(c).Season == s && b.Card(c).Command > b.Card(top).Command {
				top = c
			}
		}
		return top
	}
	text := fmt.Sprintf(`
year = 1941
phase = "fall"
units = ["ussr infantry 3 urals", "ussr infantry 3 gorky", "germany tank 3 belorussia", "germany infantry 3 belorussia"]
axis.declared_on = ["ussr"]
ussr.hand = [%q, %q]`, b.Card(strongest(board.Spring)).Key, b.Card(strongest(board.Fall)).Key)
	for frugal, want := range map[bool]rules.TurnKind{false: rules.FullTurn, true: rules.EmergencyTurn} {
		style := Plain()
		style.Frugal = frugal
		m := mindAt(t, &style, text)
		p := m.decide()
		if got := m.v.CommandFor(m.me, p.action.Card, 0).Kind; got != want {
			t.Errorf("frugal %v: got %v: %s", frugal, got, p.reason)
		}
	}
}
