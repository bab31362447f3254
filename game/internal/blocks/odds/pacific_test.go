package odds_test

import (
	"strings"
	"testing"

	"triumph/assets"
	"triumph/game/internal/blocks/odds"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/scenario"
)

// pacificClashes are attacks by the first so many blocks of a position, after any declaration.
var pacificClashes = map[string]struct {
	attacker, declaration, area string
	movers                      int
	units, rest                 string
}{
	"a sneak attack in port": {
		"japan", "sneak-attack usa", "manila", 4,
		"japan carrier 4 formosa, japan air-force 3 formosa, japan snlf 2 formosa, japan fleet 3 formosa, " +
			"us infantry 3 manila, us fleet 2 manila", "",
	},
	"Long Lance and optics, with a convoy": {
		"japan", "", "philippine-sea", 2,
		"japan fleet 3 saipan, japan carrier 2 saipan, us fleet 4 philippine-sea, us marine 2 philippine-sea",
		"japan.declared_on = 'usa'",
	},
	"radar against optics": {
		"usa", "", "marianas-sea", 2, "us fleet 3 manila, us carrier 2 manila, japan fleet 4 marianas-sea",
		"japan.declared_on = 'usa'\nusa.revealed = ['naval-radar', 'autocannons']",
	},
	"marines fire as they land, and infantry does not": {
		"usa", "", "saipan", 2, "us marine 2 caroline-sea, us infantry 3 marianas-sea, japan snlf 1 saipan",
		"japan.declared_on = 'usa'",
	},
	"unless it has AmphTracks": {
		"usa", "", "saipan", 2, "us marine 2 caroline-sea, us infantry 3 marianas-sea, japan snlf 2 saipan",
		"japan.declared_on = 'usa'\nusa.revealed = ['amphtracks']",
	},
	"China gives no surprise, and a proxy no technology": {
		"usa", "", "sian", 3,
		"nationalist-china militia 2 wuhan, nationalist-china air-force 2 wuhan, nationalist-china air-force 1 wuhan, " +
			"red-china militia 1 sian, red-china air-force 2 sian", "usa.revealed = ['jets']",
	},
}

func TestPacificAgreesWithTheEngine(t *testing.T) {
	b, err := board.Load(assets.Pacific())
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range pacificClashes {
		t.Run(name, func(t *testing.T) {
			text := "phase = 'summer'\nturns = ['" + c.attacker + "', 'soviets']\n" +
				"units = ['" + strings.ReplaceAll(c.units, ", ", "', '") + "']\n" + c.rest
			sc, err := scenario.Parse(b, "clash.toml", []byte(text))
			if err != nil {
				t.Fatal(err)
			}
			s, err := rules.NewAt(b, sc.Position, nil)
			if declaration, _ := rules.ParseAction(b, c.declaration); err == nil && c.declaration != "" {
				err = s.Apply(declaration, nil)
			}
			if err != nil {
				t.Fatal(err)
			}
			var moves []rules.Action
			for i := range c.movers {
				route := rules.RouteOf(b.AreaID(c.area))
				moves = append(moves, rules.Action{Verb: rules.Move, Block: rules.BlockID(i + 1), Route: route})
			}
			compare(t, s, b.AreaID(c.area), moves, *battles/10)
			checkEstimate(t, &s, b.AreaID(c.area), moves)
		})
	}
}

// checkEstimate holds the quick estimate of an attack near its forecast.
func checkEstimate(t *testing.T, s *rules.State, area board.AreaID, moves []rules.Action) {
	t.Helper()
	v := s.View(rules.Referee)
	forecast, _ := odds.Foresee(&v, s.Pending().Faction, area, moves...)
	var forces [2]odds.Force
	landing := 0.0
	for i, side := range []odds.Side{forecast.Battle.Attacker, forecast.Battle.Defender} {
		for _, u := range side.Units {
			if forces[i][odds.Slot(u.Type)] += float64(u.CV); u.Landing {
				landing += float64(u.CV)
			}
		}
	}
	m := odds.MatchupOf(s.Board(), &forecast.Battle)
	sketch := m.Land(&forces[0], &forces[1], landing)
	if forecast.Battle.Field == odds.Sea {
		sketch = m.Sea(&forces[0], &forces[1])
	}
	if !near(sketch.Take, forecast.Rounds[0].Take, 0.2) {
		t.Errorf("the estimate is %.2f, and the forecast %.2f", sketch.Take, forecast.Rounds[0].Take)
	}
}
