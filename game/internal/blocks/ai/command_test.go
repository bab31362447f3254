package ai

import (
	"fmt"
	"strings"
	"testing"

	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/scenario"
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
		sc, err := scenario.Parse(b, "army.toml", fmt.Appendf(nil, `
year = 1941
season = "spring"
turns = [{ faction = "axis", moves = 4 }]
units = [%s "ussr infantry 3 belorussia"]
[axis]
declared_on = ["ussr"]
hand = [%s]`, units, strings.Join(hand, ", ")))
		if err != nil {
			t.Fatal(err)
		}
		s, err := rules.NewAt(b, sc.Position, nil)
		if err != nil {
			t.Fatal(err)
		}
		v, style := s.View(s.Pending().Seat), StyleOf(Normal, "builder", "axis", 1)
		m := newMind(&style, &v, 1, Plan{}, newBudget(t.Context(), workBudget))
		m.survey()
		return b.Card(m.reserves(board.Summer)[board.Summer].card).Command
	}
	corps := `"germany infantry 3 konigsberg", "germany infantry 3 berlin", "germany tank 3 berlin",`
	few, many := kept(corps), kept(strings.Repeat(corps, 7)+strings.Repeat(`"germany air-force 2 berlin",`, 6))
	if few == 0 || few >= many {
		t.Errorf("it keeps a card of %d moves for 3 blocks, and of %d for 27", few, many)
	}
}
