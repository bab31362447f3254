package app

import (
	"strings"
	"time"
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
	{"hint-plan", then(war(position(inProduction)), func(s *stage) {
		s.Click("hint")
		s.Await("the hint", func() bool { return s.Has("hint/finish") })
	})},
}
