package app

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/blocks"
	"triumph/game/internal/match"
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
	pearlHarbor = []string{"sneak-attack usa", "move cv1 hawaii", "move cv2 hawaii", "move bb1 hawaii", "done", "done"}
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
	{"pacific-landing", then(pacific(inMovement, "japan", guamLanding...), fight(1))},
	{"pacific-battle-and-sweeps", pacific(inMovement, "japan", guamLanding[:5]...)},
	{"pacific-sweeps", pacific(inMovement, "japan", "done")},
	{"pacific-sweep", then(pacific(inMovement, "japan", "done"), func(s *stage) {
		s.Click("fight-ticked")
		s.settle()
		s.Click("area/peiping")
		s.Await("the first roll", func() bool { return strings.Contains(s.Text(), "fires…") })
		s.Await("its result", func() bool { return !strings.Contains(s.Text(), "fires…") })
		s.frozen = true
	})},
	{"pacific-activism", func(s *stage) {
		const text = "setup = 'rising-sun'\nphase = 'production'\norder = ['usa', 'japan']\n" +
			"draws = ['spring-h', 'spring-n']\nusa.loyalty = 2"
		s.play(pacificMatch(s.tb, []byte(text), []string{"usa"}, "done"))
	}},
	{"pacific-rising-sun", then(pacificAt("rising-sun", "usa", rules.Enlist), clicks("fit"))},
	{"pacific-end", pacificAt("1936", "japan", 0)},
	{"pacific-end-secrets", then(pacificAt("1936", "japan", 0), clicks("result/Secrets"))},
	{"pacific-end-chronicle", then(pacificAt("1936", "japan", 0), clicks("result/Chronicle", "story/4"))},
	{"pacific-history", then(pacificAt("1936", "japan", 0), clicks("Look back over the game", "back/Year", "back/Turn"))},
	{"pacific-end-two", pacificAt("rising-sun", "usa", 0)},
	{"pacific-headline", then(pacific(inMovement, "japan"), until("EXTRA", time.Second, "sneak-attack usa"))},
	{"pacific-front-page", then(pacific(strings.Replace(inMovement, "summer", "fall", 1), "japan"),
		until("The Pacific Courier", time.Second, "done", "done"))},
	{"pacific-trade", then(pacific(inMovement, "japan"), clicks("fit", "overlay", "menu/Trade"), hover("area/sumatra"))},
	{"pacific-talk", then(pacific(inMovement, "japan"), (*stage).quiet, clicks("talk", "talk/topic/Spheres"))},
	{"pacific-curtain", func(s *stage) {
		s.play(pacificMatch(s.tb, pacificText(inGovernment, "soviets"), []string{"japan", "usa", "soviets"}))
	}},
	{"pacific-advice", then(pacific(inProduction, "soviets"), func(s *stage) {
		s.Click("advice")
		s.Await("the advice", func() bool { return strings.Contains(s.Text(), "A plan for the year") })
	})},
	{"pacific-book", clicks("game/Pacific", "Rule book", "book/open/if you know europe")},
	{"pacific-book-china", clicks("game/Pacific", "Rule book", "book/open/16.0")},
	{"pacific-book-cards", clicks("game/Pacific", "Rule book", "book/open/4.0")},
	{"pacific-aid", func(s *stage) { s.Click("game/Pacific"); s.menus.ToggleAid(); s.Refresh(); s.Says("single islet") }},
	{"pacific-lessons", clicks("game/Pacific", "Lessons")},
	{"pacific-guide", readUntil("Each ringed area", "game/Pacific", "Learn to play")},
	{"pacific-lesson", clicks("game/Pacific", "Lessons", "lesson/2-partisans")},
	{"pacific-large-text", then(pacific(inGovernment, "soviets"), largeText)},
}

// european matches the names that belong to Europe's game alone.
var european = regexp.MustCompile(
	`\b(Axis|USSR|Germany?|Allies|Berlin|Moscow|London|Africa|Mediterranean|Morning Dispatch|Tragedy)\b`)

// checkNothingEuropean fails if a scene of the Pacific shows such a name, or has one in a tip.
func (s *stage) checkNothingEuropean() {
	s.tb.Helper()
	if s.Board != blocks.Pacific().Board() {
		return
	}
	text := s.Text()
	for _, target := range s.Layout().Targets {
		text += " " + target.Tip
	}
	if word := european.FindString(text); word != "" {
		s.tb.Errorf("%q is on the screen: %s", word, text)
	}
}
