package lessons_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"triumph/assets"
	"triumph/game"
	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/lessons"
	"triumph/game/internal/book"
	"triumph/game/internal/match"
	"triumph/game/internal/teach"
	"triumph/rules/board"
)

var europe = lessons.Subject(blocks.Europe())

func course(t *testing.T) *teach.Course {
	t.Helper()
	c, err := teach.Load(assets.Lessons(), europe)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, l *teach.Lesson) *teach.Session {
	t.Helper()
	s, err := teach.Start(l)
	must(t, err)
	return s
}

// playUntil takes a session on as its steps ask, until stop says so or it is finished.
func playUntil(t *testing.T, s *teach.Session, stop func(*teach.Step) bool) {
	t.Helper()
	for range 500 {
		must(t, s.Update())
		step, n := s.Step()
		switch a, mine := s.Suggest(); {
		case step == nil || stop(step):
			return
		case s.Failed():
			t.Fatalf("step %d has failed:\n%s", n, logOf(s))
		case goOn(t, s, step):
		case !mine || !step.Task && len(s.Asked()) == 0 && len(s.Match().View(s.Match().Pending().Seat).Legal()) > 1:
			t.Fatalf("step %d asks for nothing that answers %s:\n%s", n, s.Match().Pending().Kind, logOf(s))
		default:
			play(t, s, a)
		}
	}
	t.Fatalf("the lesson does not end:\n%s", logOf(s))
}

func play(t *testing.T, s *teach.Session, a string) {
	t.Helper()
	if !s.Attempt(a) {
		t.Fatalf("the lesson refuses its own %q", a)
	}
	must(t, s.Match().Apply(a))
}

func logOf(s *teach.Session) string {
	var log strings.Builder
	for _, line := range s.Match().Log(match.Public) {
		log.WriteString(line.Text + "\n")
	}
	return log.String()
}

func isTask(s *teach.Step) bool { return s.Task }

func TestEveryLessonCanBeFinished(t *testing.T) {
	c := course(t)
	if len(c.Lessons) < 13 {
		t.Fatalf("there are only %d lessons", len(c.Lessons))
	}
	checkFinishing(t, c, game.Europe())
}

func checkFinishing(t *testing.T, c *teach.Course, b *board.Board) {
	t.Helper()
	for _, l := range append(c.Lessons, c.Guided) {
		t.Run(l.Key, func(t *testing.T) {
			s := start(t, l)
			playUntil(t, s, func(step *teach.Step) bool {
				for i, thing := range s.Things(step) {
					if !exists(b, thing) {
						t.Errorf("%q lights nothing", step.Show[i])
					}
				}
				return false
			})
			t.Log(logOf(s))
		})
	}
}

func TestStepsAreShortAndCiteTheBook(t *testing.T) {
	bk, _ := load(t)
	checkSteps(t, course(t), bk)
}

func checkSteps(t *testing.T, c *teach.Course, bk *book.Book) {
	t.Helper()
	sentenceEnd := regexp.MustCompile(`[.?!]( |$)`)
	for _, l := range append(c.Lessons, c.Guided) {
		for i, step := range l.Steps {
			if n := len(sentenceEnd.FindAllString(step.Say, -1)); n < 1 || n > 2 {
				t.Errorf("%s, step %d, has %d sentences", l.Key, i+1, n)
			}
			if bk.Passage(step.Rule) == nil {
				t.Errorf("%s, step %d, cites %q", l.Key, i+1, step.Rule)
			}
		}
		if l != c.Guided && !l.Steps[len(l.Steps)-1].Task {
			t.Errorf("%s does not end with a task", l.Key)
		}
	}
}

func TestTheGuideExplainsEachTermWhereItFirstUsesIt(t *testing.T) {
	steps := course(t).Guided.Steps
	for term, explained := range map[string]string{
		"IND": "industry (IND)", "POP": "population (POP)", "RES": "resources (RES)", "CV": "strength, or CV",
		"production": "your production: the", "neutral": "are neutral", "cadre": "called a cadre",
		"influence": "one influence gives", "satellite": "a satellite, which", "capital": "a capital: ",
		"dividend": "a peace dividend, a", "ommit": "commit a card of the season",
		"associate": "One influence makes an associate",
	} {
		i := slices.IndexFunc(steps, func(s teach.Step) bool { return strings.Contains(s.Say, term) })
		if i < 0 || !strings.Contains(steps[i].Say, explained) {
			t.Errorf("%q first comes up in step %d, which lacks %q", term, i+1, explained)
		}
	}
}

func TestDoingNothingFailsEveryTaskAndItCanBeTriedAgain(t *testing.T) { checkIdling(t, course(t)) }

func checkIdling(t *testing.T, c *teach.Course) {
	t.Helper()
	for _, l := range c.Lessons {
		t.Run(l.Key, func(t *testing.T) {
			s := start(t, l)
			playUntil(t, s, isTask)
			for i := 0; !s.Failed(); i++ {
				if s.Finished() || i > 100 {
					t.Fatalf("idling did not fail the task:\n%s", logOf(s))
				}
				if s.RivalDue() {
					must(t, s.PlayRival())
				} else if s.Match().Apply("done") != nil {
					must(t, s.Match().Apply("pass"))
				}
				must(t, s.Update())
			}
			must(t, s.Retry())
			playUntil(t, s, func(*teach.Step) bool { return false })
		})
	}
}

func TestAStepAllowsOnlyWhatItAsksAndFollowsAnUndo(t *testing.T) {
	s := start(t, course(t).Lesson("2-production"))
	done := "done"
	if s.Allows(done) {
		t.Error("a step to read allows an action")
	}
	must(t, s.Next())
	a, _ := s.Suggest()
	if s.Allows(done) || !s.Allows(a) {
		t.Errorf("step 2 allows done: %v, and its own action: %v", s.Allows(done), s.Allows(a))
	}
	play(t, s, a)
	must(t, s.Update())
	if _, n := s.Step(); n != 3 {
		t.Fatalf("after its action, step 2 led to %d", n)
	}
	must(t, s.Match().Undo())
	must(t, s.Update())
	if _, n := s.Step(); n != 2 || !s.Allows(a) {
		t.Errorf("after an undo the step is %d", n)
	}
}

func TestAFaultyLessonIsNamed(t *testing.T) {
	const opening = "title = 'A'\n[[step]]\nscenario = 's.toml'\nfaction = 'axis'\nsay = 'Go.'\n"
	for text, want := range map[string]string{
		opening + "do = ['move tank pariss']":        `a/lesson.toml: step 1: "move tank pariss" has the unknown word "pariss"`,
		opening + "shew = []":                        `unknown key "step.shew"`,
		opening + "task = true":                      "a task needs",
		opening + "[[step]]":                         "step 2: it says nothing",
		strings.Replace(opening, "axis", "rome", 1):  `"rome" is none`,
		strings.Replace(opening, "s.t", "gone.t", 1): "gone.toml",
		"title = 'A'":                                "a first step with a scenario",
	} {
		files := fstest.MapFS{"a/lesson.toml": {Data: []byte(text)}, "a/s.toml": {Data: []byte("year = 1937")}, "coach.toml": {}}
		if _, err := teach.Load(files, europe); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestProgressIsRemembered(t *testing.T) {
	c, dir := course(t), t.TempDir()
	p, err := teach.OpenProgress(dir)
	must(t, err)
	must(t, p.Finish(c.Lessons[1]))
	p, err = teach.OpenProgress(dir)
	must(t, err)
	if p.Finished(c.Lessons[0]) || !p.Finished(c.Lessons[1]) {
		t.Error("the wrong lessons are finished")
	}

	must(t, os.WriteFile(filepath.Join(dir, "progress.json"), []byte(`{"lessons": [`), 0o600))
	p, err = teach.OpenProgress(dir)
	if err == nil || !strings.Contains(err.Error(), "progress.json") || p.Finished(c.Lessons[1]) {
		t.Errorf("a damaged file gave %v", err)
	}
}

// exists reports whether a thing that a step lights is in the game.
func exists(b *board.Board, thing string) bool {
	switch kind, key, _ := strings.Cut(thing, " "); kind {
	case "area", "supply", "trade":
		return b.AreaID(key) != 0
	case "card":
		return b.CardID(key) != 0
	case "panel":
		return b.FactionID(key) != 0
	case "block":
		return regexp.MustCompile(`^u\d+$`).MatchString(key)
	default:
		return kind == "control"
	}
}

// goOn does what a step needs besides the player's actions, and reports whether there was any.
func goOn(t *testing.T, s *teach.Session, step *teach.Step) bool {
	t.Helper()
	switch {
	case s.Reading():
		must(t, s.Next())
	case step.Talk != "":
		message, _ := s.Message()
		must(t, s.Match().Say(message))
	case s.RivalDue():
		must(t, s.PlayRival())
	default:
		return false
	}
	return true
}
