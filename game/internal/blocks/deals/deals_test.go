package deals_test

import (
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/deals"
	"triumph/game/internal/talk"
	"triumph/rules"
	"triumph/rules/scenario"
)

const china = `year = 1939
partisans = ["wuhan", "sian", "canton"]
units = ["japan infantry 3 formosa", "japan fleet 4 formosa", "nationalist-china militia 2 wuhan", "red-china militia 2 sian",
  "us infantry 1 manila"]
`

func TestWhatBreaksADealInThePacific(t *testing.T) {
	b := blocks.Pacific().Board()
	turn := func(faction string) string { return "phase = 'summer'\nturns = ['" + faction + "']\n" + china }
	atWar := turn("japan") + "japan.declared_on = 'usa'"
	cards := "phase = 'government'\norder = ['soviets', 'usa', 'japan']\n" + china + "soviets.hand = ['summer-t']"
	truce := func(from, to string) talk.Message { return talk.Message{Kind: talk.Truce, From: from, To: to} }
	canton := talk.Message{Kind: talk.Sphere, From: "usa", To: "soviets", Mine: "canton", Yours: "kansu"}
	for _, c := range []struct {
		position, action string
		offer            talk.Message
		breaks           bool
	}{
		{turn("japan"), "sneak-attack usa", truce("japan", "usa"), true},
		{turn("japan"), "sneak-attack usa", truce("japan", "soviets"), false},
		{turn("japan"), "move u1 sea east-china-sea>fukien", truce("japan", "usa"), true},
		{turn("japan"), "move u1 sea east-china-sea>fukien", truce("japan", "soviets"), false},
		{turn("japan"), "move u1 sea east-china-sea>okinawa", truce("japan", "usa"), false},
		{atWar, "violate british-empire", truce("japan", "usa"), true},
		{turn("usa"), "move u3 land sian", truce("usa", "soviets"), true},
		{turn("soviets"), "militarize wuhan", truce("usa", "soviets"), true},
		{turn("soviets"), "militarize sian", truce("usa", "soviets"), false},
		{turn("soviets"), "recruit", truce("usa", "soviets"), false},
		{turn("soviets"), "violate canton", canton, true},
		{cards, "partisan summer-t canton", canton, true},
		{cards, "partisan summer-t canton", truce("usa", "soviets"), false},
	} {
		sc, err := scenario.Parse(b, "deal.toml", []byte(c.position))
		if err != nil {
			t.Fatal(err)
		}
		s, err := rules.NewAt(b, sc.Position, nil)
		if err != nil {
			t.Fatal(err)
		}
		v := s.View(s.Pending().Seat)
		a, err := rules.ParseAction(b, c.action)
		if err != nil || !v.Check(a).OK() {
			t.Fatalf("%s: %v, %v", c.action, err, v.Check(a))
		}
		if got := deals.Breaks(&v, a, &talk.Deal{Offer: c.offer}); got != c.breaks {
			t.Errorf("%s, against %+v: a breach is %v", c.action, c.offer, got)
		}
	}
}
