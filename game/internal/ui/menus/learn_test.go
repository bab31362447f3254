package menus

import (
	"slices"
	"strings"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/table"
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/table/uitest"
	"triumph/game/internal/config"
	"triumph/game/internal/match"
	"triumph/game/internal/teach"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/kit/kittest"
	"triumph/game/internal/ui/tutor"
	"triumph/render"
	"triumph/rules"
)

// pupil is a new player, who goes only by the screen.
type pupil struct {
	*player
	wrong int // clicks that were turned down
}

func enrol(t *testing.T) *pupil {
	t.Helper()
	return pupilOf(open(t))
}

func pupilOf(s *player) *pupil {
	s.Change(func(c *config.Settings) { c.Coach, c.AnimationSpeed, c.ComputerSpeed = true, 0, 0 })
	return &pupil{player: s}
}

func (p *pupil) lesson() *tutor.Lesson {
	top := p.top()
	if playing, ok := top.(*playScreen); ok {
		top = playing.table
	}
	return top.(*tutor.Lesson)
}

func (p *pupil) mouse() *uitest.Player {
	return &uitest.Player{Driver: p.Driver, TB: p.t, Table: p.lesson().Table().(*table.Table)}
}

// arrow returns the target that the guide's arrow points at.
func (p *pupil) arrow() (kit.Target, bool) {
	for _, r := range slices.Backward(uitest.Items[render.Route](p.Frame())) {
		if r.Glow == render.GlowHint && !r.Dashed {
			from, tip := r.Points[0], r.Points[1]
			return p.Layout().At(tip.Add(tip.Sub(from).Mul(8 / tip.Dist(from))))
		}
	}
	return kit.Target{}, false
}

// settle waits until the screen asks for a click.
func (p *pupil) settle() {
	p.t.Helper()
	p.MoveTo(render.Pt(1, 1))
	still := 0
	p.Await("the lesson", func() bool {
		if still++; p.Advance(time.Second) {
			still = 0
		}
		return still > 1 && !p.rivalDue()
	})
}

// click clicks what the arrow points at, or else Next.
func (p *pupil) click() {
	p.t.Helper()
	p.settle()
	if target, ok := p.arrow(); ok {
		p.Click(target.Name)
	} else {
		p.Click("lesson/next")
	}
	p.settle()
}

// blunder makes a legal play that the step does not ask for, and demands a kind refusal.
func (p *pupil) blunder() {
	p.t.Helper()
	mouse, session := p.mouse(), p.lesson().Session()
	m := mouse.Match()
	actions := pick.Actions(m.View(m.Pending().Seat))
	i := slices.IndexFunc(actions, func(a rules.Action) bool { return !session.Allows(a.Text(p.Board)) && a.Verb != rules.Disband })
	if i < 0 || m.Player(m.Pending().Seat).Kind != game.Human {
		return
	}
	tree, _ := mouse.Table.Choices()
	before, path := m.Actions(), tree.PathTo(actions[i])
	for n, spot := range path {
		if _, clicked := mouse.Table.Choices(); !p.Has("refusal") && (n >= len(clicked) || clicked[n] != spot) {
			mouse.Touch(spot)
		}
	}
	if m.Actions() != before {
		p.t.Fatalf("the lesson let %q through", actions[i].Text(p.Board))
	}
	if why := p.Find("refusal").Label; !strings.Contains(why, "note") {
		p.t.Fatalf("%q was answered with %q", actions[i].Text(p.Board), why)
	}
	p.wrong++
	p.Click("refusal/close")
}

// talk says what the step asks for, through the dialog.
func (p *pupil) talk() {
	p.t.Helper()
	message, _ := p.lesson().Session().Message()
	p.Click("talk", "talk/to/"+p.Board.Faction(p.Board.FactionID(message.To)).Name)
	topics := p.Names("talk/topic/")
	p.Click(topics[slices.IndexFunc(topics, func(name string) bool {
		return strings.Contains(strings.ToLower(name), string(message.Kind))
	})])
	if !p.Has("talk/say") {
		p.Click(p.Names("talk/term/")[0])
	}
	if p.Click("talk/say"); p.Has("talk/close") {
		p.Click("talk/close")
	}
}

// follow plays on by the notes' buttons and the arrow alone, with a wrong play at each step.
func (p *pupil) follow() {
	p.t.Helper()
	tried := 0
	for range 600 {
		p.settle()
		step, n := p.lesson().Session().Step()
		if step == nil {
			return
		}
		if n != tried && !step.Task {
			tried = n
			p.CheckLayout()
			p.blunder()
			continue
		}
		target, pointed := p.arrow()
		switch {
		case p.Has("suggest") && !step.Task:
			p.t.Fatalf("step %d offers the computer's choice, which it may then refuse", n)
		case p.Has("cards/close"):
			p.Click("cards/close")
		case p.Has("dialog/yes") && step.Task: // a task warns of a risk, as a real game does
			p.Click("dialog/yes")
		case p.Has("lesson/next"):
			p.Click("lesson/next")
		case step.Talk != "":
			p.talk()
		case p.Has("lesson/help"):
			p.Click("lesson/help")
		case !pointed || target.OnClick == nil:
			p.t.Fatalf("step %d points at nothing to click (%q); the screen says %q", n, target.Name, p.Text())
		default:
			p.Click(target.Name)
		}
	}
	p.t.Fatalf("the lesson does not end; the screen says %q", p.Text())
}

func TestEveryLessonIsFinishedByClicks(t *testing.T) { enrol(t).takeEveryLesson() }

func (p *pupil) takeEveryLesson() {
	t := p.t
	t.Helper()
	p.Click("Lessons")
	p.CheckLayout()
	p.Click("lessons/start")
	for _, l := range p.menus.game.school.Lessons {
		p.Says(l.Title)
		p.wrong = 0
		p.follow()
		if p.Says("Well done"); p.wrong < 2 {
			t.Errorf("%s met only %d wrong plays", l.Key, p.wrong)
		}
		if p.Has("lesson/following") {
			p.Click("lesson/following")
		}
	}
	p.Click("lesson/leave")
	p.Says("You have finished them all")
	kept, err := teach.OpenProgress(p.DataDir)
	p.check(err)
	for _, l := range p.menus.game.school.Lessons {
		if !kept.Finished(l) {
			t.Errorf("%s is not remembered", l.Key)
		}
	}
}

func TestTheGuideIsFinishedByClicksAndPlaysOn(t *testing.T) {
	p := enrol(t)
	p.Click("Learn to play")
	p.follow()
	m := p.menus.Match()
	v := blocks.Unwrap(m.View(match.Public))
	west, axis := v.Faction(p.Board.FactionID("west")), v.Faction(p.Board.FactionID("axis"))
	if v.Date() != (rules.Date{Year: 1937, Phase: rules.FallPhase}) || p.wrong < 25 {
		t.Fatalf("the guide ended in %v, after %d wrong plays", v.Date(), p.wrong)
	}
	if lorraine := v.Area(p.Board.AreaID("lorraine")); west.Enemies == 0 || lorraine.Battle || axis.Production >= west.Production {
		t.Errorf("the war did not go as the guide says: %+v, and production is %d to %d", lorraine, west.Production, axis.Production)
	}
	if p.settle(); p.Has("coach/ok") {
		t.Errorf("the coach repeats the guide: %q", p.Text())
	}

	// A lesson opens from the game's menu, and the game waits beneath it.
	before := m.Hash()
	p.Click("Menu", "menu/Lessons", "lesson/1-blocks")
	p.follow()
	p.Click("lesson/leave", "Back")
	if p.menus.Match() != m || m.Hash() != before {
		t.Fatal("the game did not wait")
	}
	if p.mouse().Try(rules.Action{Verb: rules.Pass}); m.Hash() == before {
		t.Error("the player is not free to play")
	}
}

func TestNextStaysUnderThePointerThroughTheOpening(t *testing.T) {
	p := enrol(t)
	p.Click("Learn to play")
	first := p.Find("lesson/next").Rect
	for strings.Contains(p.Text(), "The big picture") {
		if next := p.Find("lesson/next").Rect; next != first {
			t.Fatalf("it has moved from %v to %v at %s", first, next, p.Text())
		}
		p.Click("lesson/next")
	}
}

func TestBackShowsEarlierStepsAndAWrongCardIsTurnedDownAtOnce(t *testing.T) {
	p := enrol(t)
	p.Click("Learn to play", "lesson/next", "lesson/back")
	p.Says("three factions want Europe")
	for i := 0; !strings.Contains(p.Text(), "Click the USA end") && i < 100; i++ {
		p.click()
	}
	before := p.menus.Match().Hash()
	p.Click("lesson/back", "lesson/back")
	p.Says("Your rivals produce next")
	p.click()
	p.click()
	p.Says("Click the USA end")

	mouse := p.mouse()
	tree, _ := mouse.Table.Choices()
	wrong := rules.Action{Verb: rules.Diplomacy, Card: p.Board.CardID("summer-j"), Nation: p.Board.NationID("sweden")}
	mouse.Touch(tree.PathTo(wrong)[0])
	if _, clicked := mouse.Table.Choices(); len(clicked) > 0 || !p.Has("refusal") || p.menus.Match().Hash() != before {
		t.Errorf("%v is selected, and the screen says %q", clicked, p.Text())
	}
}

func TestTheCoachOffersALessonOnce(t *testing.T) {
	p := enrol(t)
	p.Click("Learn to play", "lesson/skip")
	p.settle()
	p.Click("coach/lesson", "lesson/quit", "coach/lesson")
	p.follow()
	if p.Click("lesson/leave"); p.Has("coach/lesson") || !p.Has("coach/ok") {
		t.Errorf("the finished lesson is offered again, or the note has gone: %q", p.Text())
	}
}

func TestTheGuideGoesOnInAGameThatIsContinued(t *testing.T) {
	p := enrol(t)
	p.Click("Learn to play")
	for _, step := range []string{"called a cadre", "stiffen the border", "Fire with every block"} {
		for i := 0; !strings.Contains(p.Text(), step) && i < 200; i++ {
			p.click()
		}
		p.menus.leave()
		p.Refresh()
		p.Click("Continue")
		p.Says(step)
	}
	p.follow()
	p.mouse().Try(rules.Action{Verb: rules.Pass})
	p.menus.leave()
	p.Refresh()
	if p.Click("Continue"); p.Has("lesson/next") || strings.Contains(p.Text(), "guide") {
		t.Errorf("after the guide the game reopens with %q", p.Text())
	}
}

func TestTheGuideCanBeSkipped(t *testing.T) {
	p := enrol(t)
	p.Click("Learn to play", "lesson/skip")
	p.settle()
	if p.Click("coach/ok", "deck/action"); p.menus.Match().Actions() != 1 {
		t.Errorf("the player is not free to play; the screen says %q", p.Text())
	}
}

func TestALessonTakesADropOnANeutralForItsViolation(t *testing.T) {
	p := enrol(t)
	p.Click("Lessons", "lesson/9-war", "lesson/next")
	mouse := p.mouse()
	p.Click(mouse.Block(1))
	p.Click(mouse.Area(p.Board.AreaID("amsterdam")), "do/violate low-countries")
	p.settle()
	p.Says("The neutral has raised a fortress")
}

func TestAFailedTaskCanBeTriedAgain(t *testing.T) {
	p := enrol(t)
	p.Click("Lessons", "lesson/1-blocks")
	for !p.Has("lesson/help") {
		p.click()
	}
	p.Click("do/done", "dialog/yes")
	p.settle()
	p.Says("Not this time")
	p.Click("lesson/again")
	p.follow()
	p.Says("Well done")
}

func TestTheCoachCanBeTurnedOffAndWarningsStay(t *testing.T) {
	p := enrol(t)
	p.Change(func(c *config.Settings) { c.Confirm = true })
	p.menus.Open(p.write("open.toml", "turns = ['axis']\nunits = ['france infantry 1 lorraine', 'germany infantry 1 berlin', 'italy infantry 1 rome']"))
	p.Refresh()
	p.Click("Start")
	if p.Click("coach/off"); p.Settings().Coach || p.Has("coach/ok") {
		t.Error("the coach is still on")
	}
	p.Click("do/done")
	p.Says("The Ruhr is empty")
	for _, fault := range kittest.Faults(p.Frame()) {
		t.Error(fault)
	}
	if p.Click("dialog/no"); p.menus.Match().Actions() != 0 {
		t.Fatal("the move ended in spite of the warning")
	}
}

// rivalDue reports whether a lesson's rival has yet to play, which may show nothing, as when it discards.
func (p *pupil) rivalDue() bool {
	top := p.top()
	if playing, ok := top.(*playScreen); ok {
		top = playing.table
	}
	lesson, ok := top.(*tutor.Lesson)
	return ok && lesson.Session().RivalDue()
}
