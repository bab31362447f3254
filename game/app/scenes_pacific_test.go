package app

import (
	"slices"
	"strings"
	"testing"

	"triumph/game"
	"triumph/game/internal/blocks"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/rules"
	"triumph/rules/scenario"
)

// pacificText is the fixed position, with its date, the faction that acts first, and pairs of text replaced.
func pacificText(date, first string, changes ...string) []byte {
	order := map[string]string{
		"japan": "'japan', 'usa', 'soviets'", "usa": "'usa', 'japan', 'soviets'", "soviets": "'soviets', 'japan', 'usa'",
	}
	date = strings.ReplaceAll(date, "axis", first) + "order = [" + order[first] + "]\n"
	return []byte(date + strings.NewReplacer(changes...).Replace(string(testdata("pacific.toml"))))
}

// pacificMatch starts from a position with people in some seats, and plays their actions.
func pacificMatch(tb testing.TB, text []byte, people []string, actions ...string) *game.Match {
	tb.Helper()
	b := blocks.Pacific().Board()
	sc := must(scenario.Parse(b, "pacific.toml", text))
	setup := match.Setup{Options: match.Options{Scenario: "Pacific 1941", Position: &sc.Position}}
	setup.Players = pacificPlayers(people...)
	m := (*game.Match)(must(match.New(blocks.Pacific(), setup)))
	for _, action := range actions {
		if err := m.Apply(must(sc.Labels.Action(b, action))); err != nil {
			tb.Fatalf("%s: %v", action, err)
		}
		for !m.Over() && m.Player(m.Pending().Seat).Kind != game.Human {
			if err := m.Step(); err != nil {
				tb.Fatal(err)
			}
		}
	}
	return m
}

func pacificPlayers(people ...string) map[match.Side]match.Player {
	seated := map[match.Side]match.Player{}
	for _, f := range blocks.Pacific().Board().Factions() {
		if seated[match.Side(f.ID)] = (match.Player{Kind: match.Easy}); slices.Contains(people, f.Key) {
			seated[match.Side(f.ID)] = match.Player{}
		}
	}
	return seated
}

// pacific sits down alone at the fixed position.
func pacific(date, as string, actions ...string) func(*stage) {
	return func(s *stage) { s.play(pacificMatch(s.tb, pacificText(date, as), []string{as}, actions...)) }
}

// pacificAt sits down as a faction, once computers have played a set-up to a kind of decision of its own or to the end.
func pacificAt(setup, as string, kind rules.DecisionKind) func(*stage) {
	return func(s *stage) {
		options := match.Options{Scenario: setup, Seed: 3}
		m := (*game.Match)(must(match.New(blocks.Pacific(), match.Setup{Options: options, Players: pacificPlayers()})))
		own := m.Board().FactionID(as)
		for !m.Over() && (m.Pending().Kind != kind || m.Pending().Faction != own) {
			if err := m.Step(); err != nil {
				s.tb.Fatal(err)
			}
		}
		m.SetPlayer(rules.Seat(match.SeatOf(match.Side(own))), game.Player{})
		s.play(m)
	}
}

var (
	pearlHarbor = []string{"sneak-attack usa", "move cv1 hawaii", "move cv2 hawaii", "move bb1 hawaii", "done"}
	guamLanding = []string{"declare-war usa", "move s1 guam", "move bb2 guam", "move a1 guam", "done", "done"}
)

var pacificScenes = []scene{
	{"pacific-title", clicks("game/Pacific")},
	{"pacific-new-game", clicks("game/Pacific", "New game")},
	{"pacific-new-game-two", clicks("game/Pacific", "New game", "scenario/rising-sun")},
	{"pacific-calculator", clicks("game/Pacific", "Battle calculator", "Attacker/add snlf", "field/Invasion")},
	{"pacific-set-up", pacificAt("1936", "japan", rules.PlaceCadres)},
	{"pacific-whole-board", then(pacific(inMovement, "japan"), clicks("fit"))},
	{"pacific-map-key", then(pacific(inMovement, "japan"), centreOn("guam"), clicks("key"))},
	{"pacific-production", then(pacific(inProduction, "usa"), clicks("china/usa", "side/Powers"), clicks("area/fukien"))},
	{"pacific-government", then(pacific(inGovernment, "soviets"), clicks("china/soviets", "side/Neutrals"),
		clicks("card/spring-h/top"))},
	{"pacific-wildcard", then(pacific(inGovernment, "soviets"), clicks("china/soviets"), hover("card/summer-h/top"))},
	{"pacific-red-tech", then(pacific(inGovernment, "soviets"), clicks("government", "red-tech/land-reform"))},
	{"pacific-militia", then(pacific(inMovement, "soviets"), clicks("china/soviets"), clicks("rising"),
		hover("china/soviets"))},
	{"pacific-war", then(pacific(inMovement, "japan"), clicks("declare", "choose/usa"))},
	{"pacific-sneak-attack", pacific(inMovement, "japan", pearlHarbor...)},
	{"pacific-landing", pacific(inMovement, "japan", guamLanding[:5]...)},
	{"pacific-sweeps", pacific(inMovement, "japan", "done")},
	{"pacific-sweep", then(pacific(inMovement, "japan", "done"), func(s *stage) {
		s.Click("fight-ticked")
		s.settle()
		s.Click("area/peiping")
		for range 8 {
			s.Advance(kit.TipDelay / 2)
		}
		s.frozen = true
	})},
	{"pacific-activism", pacificAt("rising-sun", "usa", rules.PlayActivism)},
	{"pacific-rising-sun", then(pacificAt("rising-sun", "usa", rules.Enlist), clicks("fit"))},
	{"pacific-end", pacificAt("1936", "japan", 0)},
	{"pacific-end-secrets", then(pacificAt("1936", "japan", 0), clicks("result/Secrets"))},
	{"pacific-end-two", pacificAt("rising-sun", "usa", 0)},
}
