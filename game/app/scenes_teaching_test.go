package app

import (
	"strings"
	"time"

	"triumph/game"
	"triumph/game/internal/match"
)

// readUntil presses a lesson's Next until its note says something.
func readUntil(text string, first ...string) func(*stage) {
	return func(s *stage) {
		s.Click(first...)
		for s.settle(); !strings.Contains(s.Text(), text); s.settle() {
			s.Click("lesson/next")
			s.Advance(time.Second)
		}
	}
}

var teachingScenes = []scene{
	{"guide-opening", readUntil("three factions want Europe", "Learn to play")},
	{"guide-capitals", readUntil("conquest", "Learn to play")},
	{"guide-production", readUntil("Click the fortress", "Learn to play")},
	{"lesson-supply", readUntil("need a supply line", "Lessons", "lesson/8-supply")},
	{"challenges", clicks("Challenges", "challenge/sea-lion")},
	{"challenge-table", clicks("Challenges", "challenge/sea-lion", "challenge/start")},
	{"record", clicks("Your record")},
	{"debrief", debriefed},
	{"advice", then(war(position(inProduction)), func(s *stage) {
		s.Click("advice")
		s.Await("the advice", func() bool { return strings.Contains(s.Text(), "A plan for the year") })
	})},
	{"hint-plan", then(war(position(inProduction)), func(s *stage) {
		s.Click("hint")
		s.Await("the hint", func() bool { return s.Has("hint/finish") })
	})},
}

// debriefed looks back over a last year in which the Axis spent nothing.
func debriefed(s *stage) {
	m := atWar(s.tb, solo(), warText(inProduction, "year = 1941", "year = 1945"), "done")
	for !m.Over() {
		if err := m.Play(m.Suggest(game.Easy)); err != nil {
			s.tb.Fatal(err)
		}
	}
	s.menus.Play((*match.Match)(m))
	s.Await("the end", func() bool { return s.Has("Debrief") })
	s.Click("Debrief")
	s.Await("the debrief", func() bool { return len(s.Names("Chance to win")) > 0 })
}
