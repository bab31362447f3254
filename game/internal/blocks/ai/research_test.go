package ai

import (
	"testing"

	"triumph/rules"
)

func TestHardKeepsTheLastStageOfTheBombFromItsRivals(t *testing.T) {
	const text = `
year = 1943
phase = "government"
order = ["west", "axis", "ussr"]
forces = "standard"
axis.revealed = ["atomic-research-1", "atomic-research-2"]
west.hand = ["investment-17", "investment-08", "investment-02", "investment-01"]
`
	spent := func(style Style) bool {
		s := stateAt(t, text)
		for s.Pending().Kind == rules.Govern {
			c, err := style.Choose(t.Context(), Question{View: new(s.View(s.Pending().Seat))})
			if err != nil {
				t.Fatal(err)
			}
			if err := s.Apply(c.Action, nil); err != nil {
				t.Fatal(err)
			}
		}
		b, v := loadBoard(t), s.View(rules.Referee)
		return !v.Faction(b.FactionID("west")).Hand.Has(b.CardID("investment-17"))
	}
	hard := StyleOf(Hard, "builder", "west", 1)
	careless := hard
	careless.Veto, careless.Leanings = 1, nil
	if spent(hard) || !spent(careless) {
		t.Errorf("hard spends it: %v; without the veto: %v", spent(hard), spent(careless))
	}
}
