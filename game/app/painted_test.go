package app

import (
	"flag"
	"fmt"
	"strings"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/config"
	"triumph/game/internal/ui/kit"
	"triumph/rules/board"
)

var paintEvery = flag.Int("paint-every", 0, "play a whole game in each mode, and paint every `n`th decision")

// modes are the ways to play, with the seats as people take them.
func modes() map[string]game.Setup {
	allies := players(game.Easy, game.Human, game.Human)
	var variants []string
	for _, v := range game.Europe().Variants() {
		variants = append(variants, v.Key)
	}
	return map[string]game.Setup{
		"solo":            {Seed: 1, Players: solo()},
		"hot-seat":        {Seed: 2, Players: hotSeat(), Scenario: "1939"},
		"allies":          {Seed: 3, Players: allies, TwoPlayer: true},
		"two-people":      {Seed: 4, Players: hotSeat(), TwoPlayer: true, Scenario: "1939"},
		"variants":        {Seed: 5, Players: players(game.Random, game.Random, game.Human), Variants: variants},
		"computers-alone": {Seed: 6, Players: players(game.Easy, game.Random, game.Easy), Scenario: "1939"},
	}
}

// decide makes the next decision as the easy computer would, whoever's it is.
func decide(tb testing.TB, m *game.Match) {
	tb.Helper()
	var err error
	if m.Player(m.Pending().Seat).Kind == game.Human {
		err = m.Apply(m.Suggest(game.Easy).Action())
	} else {
		err = m.Step()
	}
	if err != nil {
		tb.Fatal(err)
	}
}

// paintBothScales paints the smallest window, on a plain screen and a fine one.
func (s *stage) paintBothScales() {
	s.tb.Helper()
	for _, scale := range []float64{2, 1} {
		s.Resize(kit.MinWidth, kit.MinHeight, scale)
		s.glimpse()
	}
}

func (s *stage) liftCurtain() {
	for _, name := range []string{"secrets", "curtain"} {
		if s.Has(name) {
			s.Click(name)
		}
	}
}

func TestGamesInEveryModeArePainted(t *testing.T) {
	for name, setup := range modes() {
		t.Run(name, func(t *testing.T) {
			m := must(game.New(setup))
			if *paintEvery > 0 {
				paintWholeGame(t, m)
				return
			}
			for range 150 * setup.Seed {
				if !m.Over() {
					decide(t, m)
				}
			}
			s := newStage(t, kit.MinWidth, kit.MinHeight, 1)
			s.play(m)
			s.liftCurtain()
			s.settle()
			s.paintBothScales()
		})
	}
}

// paintWholeGame paints decisions in the middle of their animation, and every eighth of those at rest at both scales.
func paintWholeGame(t *testing.T, m *game.Match) {
	s := newStage(t, kit.MinWidth, kit.MinHeight, 1)
	s.Change(func(c *config.Settings) { c.Coach = true })
	s.play(m)
	for n := 0; !m.Over(); n++ {
		if decide(t, m); n%*paintEvery != 0 {
			continue
		}
		s.Advance(time.Duration(n%7) * 60 * time.Millisecond)
		s.glimpse()
		if n%(8**paintEvery) == 0 {
			s.settle()
			s.liftCurtain()
			s.paintBothScales()
		}
	}
	s.settle()
	s.paintBothScales()
	t.Logf("%d actions", m.Actions())
}

// wholeArmy is every German block but the fortresses, in Berlin.
func wholeArmy() string {
	b, units := game.Europe(), []string(nil)
	for _, kind := range b.Units() {
		for i := range b.Power(b.PowerID("germany")).Blocks(kind.Type) {
			if kind.Type != board.Fortress {
				units = append(units, fmt.Sprintf("'germany %s %d berlin'", kind.Key, 1+i%4))
			}
		}
	}
	return "units = [" + strings.Join(units, ", ") + "]\n"
}

func TestTheLargestHandsAndStacksArePainted(t *testing.T) {
	hands := func(axis, allies int) string {
		return fmt.Sprintf("[axis]\naction_cards = %d\ninvestment_cards = %[1]d\n"+
			"[west]\naction_cards = %d\n[ussr]\naction_cards = 0\ninvestment_cards = %[2]d\n", axis, allies)
	}
	allies := players(game.Normal, game.Human, game.Human)
	for name, c := range map[string]struct {
		seated map[board.FactionID]game.Player
		text   string
	}{
		"two big hands": {allies, string(testdata("two-big-hands.toml"))},
		"every card":    {solo(), inGovernment + "order = ['axis', 'west', 'ussr']\n" + hands(55, 0)},
		"every card, allied": {allies, "two_player = true\n" + inGovernment +
			"order = ['west', 'ussr', 'axis']\n" + hands(0, 55)},
		"every block": {solo(), inMovement + wholeArmy()},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, kit.MinWidth, kit.MinHeight, 1)
			s.play(atWar(t, c.seated, []byte(c.text)))
			s.paintBothScales()
			s.Key("F")
			s.settle()
			s.glimpse()
		})
	}
}
