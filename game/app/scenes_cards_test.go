package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/blocks/table/uitest"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
)

func axisHand(action, investment int) []string {
	return []string{"action_cards = 4\ninvestment_cards = 3", fmt.Sprintf("action_cards = %d\ninvestment_cards = %d",
		action, investment)}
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
	{"calculator-filled", then(war(position(inMovement)), func(s *stage) { s.RightClick("area/lorraine") },
		clicks("menu/Odds of a battle here"))},
	{"end-you-win", endAs(true)},
	{"end-chronicle", then(endAs(false), clicks("result/Chronicle", "story/4"))},
	{"volley", then(war(position(inMovement), landBattle...), func(s *stage) {
		s.Await("a shot", func() bool { return s.Has("fight-on") })
		s.Click("fight-on")
		until("tanks fire, and score", 0)(s)
	})},
	{"old-battles", war(position(inMovement, twoFronts...), "done")},
	{"battle-won", then(war(position(inMovement, `"france fortress 3 lorraine", "france infantry 3`,
		`"france infantry 1`), landBattle...),
		fightUntil("remember"))},
}

var fought *game.Match

// foughtOut is a finished game with a declaration of war in it. Read it, but play a copy.
func foughtOut(tb testing.TB) *game.Match {
	if fought != nil {
		return fought
	}
	fought = atWar(tb, solo(), warText(inMovement), "declare-war ussr")
	fought.SetPlayer(fought.Pending().Seat, game.Player{Kind: game.Easy})
	for !fought.Over() {
		if err := fought.Step(); err != nil {
			tb.Fatal(err)
		}
	}
	return fought
}

// endAs ends a game with a person in the seat of a winner, or of a loser.
func endAs(winner bool) func(*stage) {
	return func(s *stage) {
		m := s.copyOf(foughtOut(s.tb))
		for _, seat := range m.Seats() {
			if m.View(rules.Public).Result().Winners.Has(seat.Factions().First()) == winner {
				m.SetPlayer(seat, game.Player{Name: "Anna"})
				break
			}
		}
		s.play(m)
		s.Says(map[bool]string{true: "You win", false: "You lose"}[winner])
	}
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

func TestTheEndMarksTheWarsAndItsTimeLapseRunsToTheEnd(t *testing.T) {
	s := newStage(t, kit.MinWidth, kit.MinHeight, 1)
	endAs(true)(s)
	s.Hover("Victory points/war/0")
	s.settle()
	s.Says("Summer 1941 The Axis declares war on the USSR")
	s.Click("result/Chronicle")
	if n := len(s.Names("story/")); n < 4 || n > 10 {
		t.Errorf("the chronicle has %d turning points", n)
	}
	control := func() []render.Holding {
		maps := uitest.Items[render.Map](s.Frame()) // the table's lies beneath
		return maps[len(maps)-1].Control
	}
	first := control()
	for range 60 {
		s.Advance(2 * time.Second)
	}
	if slices.Equal(first, control()) || s.Advance(time.Minute) {
		t.Error("the time-lapse has not changed the map and come to rest")
	}
}
