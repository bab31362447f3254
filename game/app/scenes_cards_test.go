package app

import (
	"fmt"
	"strings"
	"time"

	"triumph/game"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
)

func axisHand(action, investment int) []string {
	return []string{"action_cards = 4\ninvestment_cards = 3", fmt.Sprintf("action_cards = %d\ninvestment_cards = %d", action, investment)}
}

// courting plays the first years of a game among computers, up to a person's turn with many cards in play.
func courting(s *stage) {
	m := must(game.New(game.Setup{Seed: 5, Players: players(game.Easy, game.Easy, game.Easy)}))
	for inPlay := 0; inPlay < 6 || m.Pending().Kind != rules.Govern || m.Pending().Faction != 1; {
		if err := m.Step(); err != nil {
			s.tb.Fatal(err)
		}
		inPlay = 0
		for _, f := range m.Board().Factions() {
			inPlay += m.View(rules.Public).Faction(f.ID).InPlay.Len()
		}
	}
	m.SetPlayer(m.Pending().Seat, game.Player{Name: "Anna"})
	s.play(m)
}

func alliedHands(s *stage) {
	text := warText("two_player = true\n"+inGovernment, `["axis", "west", "ussr"]`, `["west", "ussr", "axis"]`,
		"action_cards = 5", "action_cards = 11", "action_cards = 3", "action_cards = 9")
	s.play(atWar(s.tb, players(game.Easy, game.Human, game.Human), text))
}

func hoverCard(n int) func(*stage) { return func(s *stage) { s.Hover(s.Names("card/")[n]) } }

// until plays some actions and passes, and stops the clock some time into the first moment that shows a text.
func until(text string, into time.Duration, actions ...string) func(*stage) {
	return func(s *stage) {
		m := inPlay(s.menus)
		for _, action := range actions {
			if err := m.Apply(must(rules.ParseAction(m.Board(), action))); err != nil {
				s.tb.Fatal(err)
			}
		}
		s.Refresh()
		s.Await(text, func() bool {
			if s.Has("do/pass") && !s.Has("headline") {
				s.Key(kit.Enter)
			}
			return strings.Contains(s.Text(), text)
		})
		s.MoveTo(render.Pt(-1, -1))
		s.Advance(into)
		s.frozen = true
	}
}

var cardScenes = []scene{
	{"hand-of-30", war(position(inGovernment, axisHand(17, 13)...))},
	{"hand-of-30-held", then(war(position(inGovernment, axisHand(17, 13)...)), hoverCard(3))},
	{"hand-held-technology", then(war(position(inGovernment, axisHand(6, 6)...)), hoverCard(27))},
	{"allied-hands", alliedHands},
	{"cards-in-play", courting},
	{"government-table", then(courting, clicks("government"))},
	{"command", war(position("phase = 'summer'\n", axisHand(8, 3)...))},
	{"commands-shown", then(war(position("phase = 'summer'\n", axisHand(8, 3)...)), showCommands)},
	{"headline", then(war(position(inMovement)), until("EXTRA", time.Second, "declare-war ussr"))},
	{"front-page", then(war(position("phase = 'fall'\nturns = [{ faction = 'axis', moves = 8 }]\n")),
		until("The Morning Dispatch", time.Second, "done"))},
	{"one-capital-short", war(position(inProduction, "britain infantry 2 delhi", "germany infantry 2 delhi"))},
	{"old-battles", war(position(inMovement, twoFronts...), "done")},
	{"battle-won", then(war(position(inMovement, `"france fortress 3 lorraine", "france infantry 3`, `"france infantry 1`), landBattle...),
		fightUntil("remember"))},
}

func showCommands(s *stage) {
	s.Click(s.Names("card/summer")[0], "confirm")
	until("Commands for", 2*time.Second)(s)
}

func fightUntil(name string) func(*stage) {
	return func(s *stage) {
		s.Await(name, func() bool {
			for _, button := range []string{"fight-on", "do/pass"} {
				if s.Has(button) {
					s.Click(button)
				}
			}
			return s.Has(name)
		})
	}
}
