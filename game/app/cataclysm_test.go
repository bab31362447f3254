package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"triumph/game/internal/cataclysm"
	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/match"
)

// cataclysmAt sits down where computers have first played a game of Cataclysm to a decision that is wanted, or to
// its end if wanted is nil. The ideology that must decide is then a person's.
func cataclysmAt(wanted func(s *rules.State, legal []string) bool) func(*stage) {
	return func(s *stage) {
		for seed := range uint64(40) {
			setup := match.Setup{Options: match.Options{Seed: seed + 1}, Players: map[match.Side]match.Player{}}
			for side := range (cataclysm.Game{}).Info().All().Sides() {
				setup.Players[side] = match.Player{Kind: match.Easy}
			}
			m := must(match.New(cataclysm.Game{}, setup))
			for !m.Over() && (wanted == nil || !wanted(cataclysm.Unwrap(m.View(m.Decider())), m.View(m.Decider()).Legal())) {
				if err := m.Step(); err != nil {
					s.tb.Fatal(err)
				}
			}
			if !m.Over() || wanted == nil {
				m.SetPlayer(max(m.Decider(), m.Seats()[0]), match.Player{})
				s.menus.Play(m)
				s.settle()
				return
			}
		}
		s.tb.Fatal("no game came to such a decision")
	}
}

// asking wants a power's decision of one kind, in a year or later, that has an answer which starts so.
func asking(p rules.Power, step rules.Step, year int, answer string) func(*stage) {
	return cataclysmAt(func(s *rules.State, legal []string) bool {
		task := s.Pending()
		return task.Step == step && (p == rules.Nobody || task.Power == p) && s.Year >= year &&
			slices.ContainsFunc(legal, func(a string) bool { return strings.HasPrefix(a, answer) })
	})
}

// draftAttack clicks the first target, and then the first kind of operation if there is a choice.
func draftAttack(s *stage) {
	clickLit("desk/area/")(s)
	if len(s.Names("op/")) > 0 {
		clickLit("op/")(s)
	}
}

// untilItSays lets what is being acted out run on to a moment, and stops it there.
func untilItSays(text string) func(*stage) {
	return func(s *stage) {
		s.Await(text, func() bool {
			for _, name := range []string{"dialog/yes", "augment/0", "use/done"} {
				if s.Has(name) {
					s.Click(name)
				}
			}
			return strings.Contains(s.Text(), text)
		})
		s.frozen = true
	}
}

var cataclysmScenes = []scene{
	{"cataclysm-title", clicks("game/Cataclysm")},
	{"cataclysm-new-game", clicks("game/Cataclysm", "New game")},
	{"cataclysm-guide", clicks("game/Cataclysm", "Learn to play")},
	{"cataclysm-rule-book", clicks("game/Cataclysm", "Rule book", "book/open/4.0")},
	{"cataclysm-production", then(asking(rules.Germany, rules.Converting, 1935, ""), clicks("side/World"))},
	{"cataclysm-building", then(asking(rules.USA, rules.Building, 1939, ""), clicks("theater/World", "side/Cup"))},
	{"cataclysm-flag", then(asking(rules.Germany, rules.Holding, 1933, "attempt"), clicks("side/Cup"))},
	{"cataclysm-diplomacy", then(asking(rules.USSR, rules.Holding, 1935, "attempt diplomacy"), clicks("policy/diplomacy"))},
	{"cataclysm-interrupt", then(asking(rules.UK, rules.Interrupting, 1937, ""), clicks("overlay", "menu/Interests"))},
	{"cataclysm-attack", then(asking(rules.Japan, rules.Commanding, 1933, "attack land"), draftAttack)},
	{"cataclysm-dice", then(asking(rules.Germany, rules.Commanding, 1937, "attack land"), draftAttack,
		func(s *stage) { s.Click(s.Names("attack/")[0]) }, untilItSays("combat in"))},
	{"cataclysm-support", then(asking(rules.Nobody, rules.Supporting, 1941, ""), clicks("zoom-in", "zoom-in"))},
	{"cataclysm-deploy", then(asking(rules.UK, rules.Deploying, 1941, "move"), clickLit("desk/unit/"))},
	{"cataclysm-war", then(cataclysmAt(func(s *rules.State, legal []string) bool {
		return s.War == rules.GlobalWar && s.Belligerents().Len() > 4 && s.Pending().Step == rules.Commanding &&
			slices.ContainsFunc(legal, func(a string) bool { return strings.HasPrefix(a, "attack invasion") })
	}), clicks("side/World"))},
	{"cataclysm-end", cataclysmAt(nil)},
	{"cataclysm-chronicle", then(cataclysmAt(nil), clicks("result/Chronicle", "story/5"))},
}

func TestCataclysmsGuidedTurnIsFinishedByClickingWhatGlows(t *testing.T) {
	s := newStage(t, 1280, 720, 1)
	s.Click("game/Cataclysm", "Learn to play")
	over := func() bool { return strings.Contains(s.Text(), "The game is now yours") }
	clicked := s.followUntil(over)
	s.Advance(time.Second)
	if status := s.menus.Match().Status(); !over() || status.Date.Year != 1935 {
		t.Errorf("%d clicks led to %+v: %s", clicked, status, s.Text())
	}
}
