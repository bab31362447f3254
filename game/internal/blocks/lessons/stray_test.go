package lessons_test

import (
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/lessons"
	"triumph/game/internal/teach"
)

// A fork is one of the player's decisions in a lesson, counted from 0, and what is played there.
type fork struct {
	decision int
	action   string
}

// walk follows a lesson's arrow, but for one fork. It returns the other forks that the steps allowed, and whether
// the lesson came to its end.
func walk(t *testing.T, subject teach.Subject, l *teach.Lesson, at fork) (forks []fork, ended bool) {
	t.Helper()
	s, decision := start(t, l), 0
	for range 500 {
		must(t, s.Update())
		step, _ := s.Step()
		switch a, mine := s.Suggest(); {
		case step == nil || step.Task: // a task can be tried again
			return forks, true
		case goOn(t, s, step):
		case !mine:
			return forks, false
		default:
			if at.action == "" {
				allowed := s.Asked()
				if allowed == nil {
					allowed = subject.Actions(s.Match().View(s.Match().Decider()))
				}
				for _, other := range allowed {
					if other != a {
						forks = append(forks, fork{decision, other})
					}
				}
			} else if at.decision == decision {
				a = at.action
			}
			play(t, s, a)
			decision++
		}
	}
	return forks, false
}

func TestNothingThatAStepAllowsStrandsThePlayer(t *testing.T) {
	pacific := lessons.Subject(blocks.Pacific())
	pacificCourse, err := teach.Load(pacificFiles(t, "lessons"), pacific)
	must(t, err)
	for subject, c := range map[teach.Subject]*teach.Course{europe: course(t), pacific: pacificCourse} {
		for _, l := range append(c.Lessons, c.Guided) {
			forks, _ := walk(t, subject, l, fork{})
			t.Logf("%s has %d forks", l.Title, len(forks))
			for _, f := range forks {
				if _, ended := walk(t, subject, l, f); !ended {
					t.Errorf("%s, %s: after %q at decision %d, it never ends", l.Title, l.Key, f.action, f.decision)
				}
			}
		}
	}
}

func TestTheGuideKnowsHowFarItLedAGame(t *testing.T) {
	guide := course(t).Guided
	for _, leftAt := range []string{"Your first war", "the end"} {
		s := start(t, guide)
		playUntil(t, s, func(step *teach.Step) bool { return step.Title == leftAt })
		m := s.Match()
		want := m.Actions()
		for !m.Over() {
			must(t, m.Apply(europe.Plainest(m.View(m.Decider()))))
		}
		if got := guide.Led(m); got != want {
			t.Errorf("left at %s, it led %d actions, not %d", leftAt, got, want)
		}
	}
}
