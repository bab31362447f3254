package lessons_test

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/lessons"
	"triumph/game/internal/match"
	"triumph/game/internal/teach"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/scenario"
)

func pacificCourse(t *testing.T) *teach.Course {
	t.Helper()
	c, err := teach.Load(pacificFiles(t, "lessons"), lessons.Subject(blocks.Pacific()))
	must(t, err)
	return c
}

func TestThePacificsLessonsCanBeFinished(t *testing.T) {
	checkFinishing(t, pacificCourse(t), blocks.Pacific().Board())
}

func TestThePacificsStepsAreShortAndCiteItsBook(t *testing.T) {
	bk, _ := loadPacific(t)
	checkSteps(t, pacificCourse(t), bk)
}

func TestDoingNothingFailsThePacificsTasks(t *testing.T) { checkIdling(t, pacificCourse(t)) }

// at plays a lesson up to the step that says something, and returns the public view there.
func at(t *testing.T, l *teach.Lesson, says string) *rules.View {
	t.Helper()
	s := start(t, l)
	if playUntil(t, s, func(step *teach.Step) bool { return strings.Contains(step.Say, says) }); s.Finished() {
		t.Fatalf("no step of %s says %q", l.Key, says)
	}
	return blocks.Unwrap(s.Match().View(match.Public))
}

func TestThePacificsLessonsSayWhatIsSo(t *testing.T) {
	c, b := pacificCourse(t), blocks.Pacific().Board()
	japan, usa, soviets := b.FactionID("japan"), b.FactionID("usa"), b.FactionID("soviets")
	area := func(v *rules.View, key string) rules.Area { return v.Area(b.AreaID(key)) }
	china, partisans := c.Lesson("1-china"), c.Lesson("2-partisans")
	for _, claim := range []struct {
		lesson *teach.Lesson
		says   string
		holds  func(v *rules.View) bool
	}{
		{c.Guided, "added 2 POP and 2 RES", func(v *rules.View) bool {
			return v.Faction(japan).POP == 12 && v.Faction(japan).RES == 7 && area(v, "chungking").Control == usa
		}},
		{c.Guided, "Peiping is yours", func(v *rules.View) bool { return area(v, "peiping").Control == japan }},
		{c.Guided, "earned each rival a peace dividend", func(v *rules.View) bool {
			return v.Faction(japan).Dividends == 1 && v.Faction(usa).Dividends == 2 && v.Faction(soviets).Dividends == 2
		}},
		{china, "Control is now 5 and loyalty 2", func(v *rules.View) bool {
			return v.CivilWar(usa).Control == 5 && v.CivilWar(usa).Loyalty == 2
		}},
		{china, "all 6 of your own production", func(v *rules.View) bool { return v.Spending().Left == 6 }},
		{china, "Shansi is yours", func(v *rules.View) bool { return area(v, "shansi").Control == usa }},
		{partisans, "Arm the one in Shansi", func(v *rules.View) bool { return area(v, "peiping").Partisans == 2 }},
		{partisans, "gained 3 points", func(v *rules.View) bool { return v.Score(soviets).CivilWar == 5 }},
		{c.Lesson("3-islands"), "Saipan is yours", func(v *rules.View) bool { return v.Score(usa).Bases == 1 }},
		{c.Lesson("4-sneak-attack"), "Both fleets are sunk", func(v *rules.View) bool {
			return !slices.ContainsFunc(slices.Collect(v.BlocksIn(b.AreaID("hawaii"))), func(u rules.Block) bool {
				return u.Type == board.Fleet || !u.FaceUp
			})
		}},
	} {
		if !claim.holds(at(t, claim.lesson, claim.says)) {
			t.Errorf("%s says %q, which is not so", claim.lesson.Key, claim.says)
		}
	}
}

func TestThePacificsCoachCitesItsOwnBook(t *testing.T) {
	bk, b := loadPacific(t)
	notes, err := fs.ReadFile(pacificFiles(t, "lessons"), "coach.toml")
	must(t, err)
	for _, m := range regexp.MustCompile(`rule = "(.+)"`).FindAllSubmatch(notes, -1) {
		if bk.Passage(string(m[1])) == nil {
			t.Errorf("a note cites %s", m[1])
		}
	}
	sc, err := scenario.Parse(b, "test", []byte("turns = ['usa']\nunits = ['japan infantry 1 nanking']"))
	must(t, err)
	s, err := rules.NewAt(b, sc.Position, nil)
	must(t, err)
	alarms := lessons.Subject(blocks.Pacific()).Alarms(blocks.Wrap(new(s.View(s.Pending().Seat))))
	if len(alarms) != 1 || bk.Passage(alarms[0].Rule).Title != "Military victory" {
		t.Errorf("the alarms for Nanking are %+v", alarms)
	}
}

func TestAGuideSilencesOnlyItsOwnGamesNotes(t *testing.T) {
	p, err := teach.OpenProgress(t.TempDir())
	must(t, err)
	pacific := pacificCourse(t)
	for i := range pacific.Guided.Steps {
		must(t, p.Cover(pacific.Guided, &pacific.Guided.Steps[i]))
	}
	for c, want := range map[*teach.Course]bool{pacific: false, course(t): true} {
		m := start(t, c.Guided).Match()
		_, speaks := teach.NewCoach(c, p).Note("", m.View(m.Decider()), nil)
		if speaks != want {
			t.Errorf("at the first production of %s, the coach speaks: %v", m.Title(), speaks)
		}
	}
}
