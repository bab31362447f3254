package tutor

import (
	"fmt"
	"strings"

	"triumph/game/internal/match"
	"triumph/game/internal/teach"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
)

// Lesson is the screen on which a lesson is played: a table, and the [seat.Guide] that leads through the steps.
type Lesson struct {
	// Progress, if it is set, is told of each step shown.
	Progress *teach.Progress

	env     *kit.Env
	session *teach.Session
	lay     func(*match.Match) seat.Screen
	leave   func()
	ending  func() seat.Note

	match *match.Match // that the table shows
	table seat.Screen
	help  help // with the present task
	back  int  // how many steps before the present one the player is reading
}

// readingLines is the length of the longest steps of the guide's opening.
const readingLines = 5

// help is how much of a task has been given away.
type help uint8

const (
	unaided help = iota
	hinted
	shown
)

// NewLesson returns the screen for a session, with a table from lay for each of
// its positions. Once the session is finished, ending says what shows.
func NewLesson(env *kit.Env, s *teach.Session, lay func(*match.Match) seat.Screen, leave func(), ending func() seat.Note) *Lesson {
	l := &Lesson{env: env, session: s, lay: lay, leave: leave, ending: ending}
	l.layTable()
	return l
}

// Table returns the table of the present position.
func (l *Lesson) Table() seat.Screen { return l.table }

// Seat implements [seat.Screen].
func (l *Lesson) Seat() *seat.Seat { return l.table.Seat() }

// Session returns the lesson in play.
func (l *Lesson) Session() *teach.Session { return l.session }

func (l *Lesson) layTable() {
	l.match = l.session.Match()
	l.table = l.lay(l.match)
	l.Seat().SetGuide(l)
}

// Build implements [kit.Screen].
func (l *Lesson) Build(b *kit.Builder) {
	if l.match != l.session.Match() {
		l.layTable()
	}
	l.table.Build(b)
	if l.match == l.session.Match() && !l.Seat().Busy() && l.back == 0 && l.session.RivalDue() {
		// Between builds, so that the table acts out each action before the next.
		b.Post(l.playRival)
	}
}

func (l *Lesson) playRival() {
	if l.check(l.session.Update()); !l.Seat().Busy() && l.session.RivalDue() {
		l.check(l.session.PlayRival())
	}
}

func (l *Lesson) check(err error) {
	if err != nil {
		l.env.Warn("The lesson cannot go on: " + err.Error())
	}
}

// Note implements [seat.Guide].
func (l *Lesson) Note(match.View, []match.Event) seat.Note {
	s := l.session
	l.check(s.Update())
	step, n := s.Step()
	if step == nil {
		return l.ending()
	}
	if l.Progress != nil {
		l.check(l.Progress.Cover(s.Lesson(), step))
	}
	if l.back > 0 && s.Earlier(l.back) != nil {
		note := l.noteFor(s.Earlier(l.back), n-l.back)
		note.Hold, note.Lines = true, readingLines
		note.Buttons = []kit.Button{l.backButton(), nextButton(note.Text, func() { l.back-- })}
		return note
	}
	l.back = 0
	note := l.noteFor(step, n)
	note.Hold, note.Actions, note.CloseUp = s.Reading() || s.RivalDue(), s.Asked(), s.Reading()
	if step.Task {
		l.setTask(&note, step)
		return note
	}
	l.help = unaided
	switch {
	case s.Reading():
		next := nextButton(step.Say, func() { l.check(s.Next()) })
		if s.Lesson().PlaysOn && n == len(s.Lesson().Steps) {
			next.Label = "Play"
		}
		note.Lines, note.Buttons = readingLines, []kit.Button{l.wayOut(), l.backButton(), next}
	case !note.Hold:
		note.Buttons = []kit.Button{l.backButton()}
	}
	return note
}

// noteFor returns what the nth step says and lights.
func (l *Lesson) noteFor(step *teach.Step, n int) seat.Note {
	first, count := l.session.Lesson().Part(n)
	note := seat.Note{
		Title: step.Title, Count: fmt.Sprintf("%d of %d", n-first+1, count), Text: step.Say, Rule: step.Rule,
		Only: !step.Task, Scene: step.Look, WholeMap: step.WholeMap,
	}
	for _, thing := range l.session.Things(step) {
		if control, ok := strings.CutPrefix(thing, "control "); ok {
			note.Targets = append(note.Targets, strings.Replace(control, "rules", "side/Rules", 1))
		} else {
			note.Things = append(note.Things, thing)
		}
	}
	return note
}

func nextButton(prompt string, do func()) kit.Button {
	return kit.Button{Name: "lesson/next", Label: "Next", Kind: render.ButtonMain, Prompt: prompt, OnClick: do}
}

func (l *Lesson) backButton() kit.Button {
	return kit.Button{
		Name: "lesson/back", Label: "Back", Tip: "Read the step before again. The game stays as it is.",
		Disabled: l.session.Earlier(l.back+1) == nil, OnClick: func() { l.back++ },
	}
}

// wayOut stands only beside Next, so that it never takes that button's place under the pointer.
func (l *Lesson) wayOut() kit.Button {
	out := kit.Button{Name: "lesson/quit", Label: "Leave", Kind: render.ButtonQuiet, Tip: "Leave the lesson.", OnClick: l.leave}
	if l.session.Lesson().PlaysOn {
		out.Name, out.Label, out.OnClick = "lesson/skip", "Skip all", l.session.Skip
		out.Tip = "Leave the guide, and play on from here by yourself."
	}
	return out
}

func (l *Lesson) setTask(note *seat.Note, step *teach.Step) {
	note.Title, note.Count = "Now on your own", ""
	again := kit.Button{Name: "lesson/again", Label: "Start again", OnClick: func() { l.check(l.session.Retry()) }}
	more := func(label string) kit.Button {
		return kit.Button{Name: "lesson/help", Label: label, Icon: render.SymbolHint, OnClick: func() { l.help++ }}
	}
	switch {
	case l.session.Failed():
		again.Label, again.Kind = "Try again", render.ButtonMain
		*note = seat.Note{Title: "Not this time", Text: step.Hint, Rule: step.Rule, Hold: true, Only: true, Buttons: []kit.Button{again}}
		l.help = max(l.help, hinted)
	case l.help == unaided:
		note.Buttons = []kit.Button{again, more("A clue")}
	case l.help == hinted:
		note.Text += "\n" + step.Hint
		note.Buttons = []kit.Button{again, more("Show me")}
	default:
		note.Text += "\n" + step.Hint
		note.Buttons = []kit.Button{again}
		if step.Talk != "" {
			note.Targets = []string{"talk"}
		} else if a, ok := l.session.Suggest(); ok {
			note.Actions = []string{a}
		}
	}
}

// Allow implements [seat.Guide].
func (l *Lesson) Allow(_ match.View, a string) string {
	switch step, _ := l.session.Step(); {
	case l.back > 0:
		return "You are reading an earlier note. Press Next to come back to the game."
	case l.session.Attempt(a):
		return ""
	case step == nil:
		return "This lesson is finished. Its note, beside the map, leads on."
	case l.session.Failed():
		return "This try is over. Press Try again, beside the map."
	case step.Talk != "":
		return "This step is only talk. Press Talk, as the note says."
	case l.session.Reading():
		return "There is nothing to play just yet. Read the note beside the map, and press Next."
	default:
		return "In a real game you could do that. For now, follow the note and the pink arrow."
	}
}
