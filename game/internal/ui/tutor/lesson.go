package tutor

import (
	"fmt"
	"strings"

	"triumph/game"
	"triumph/game/internal/blocks/table"
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/teach"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
)

// Lesson is the screen on which a lesson is played: a table, and the [table.Guide] that leads through the steps.
type Lesson struct {
	env     *kit.Env
	session *teach.Session
	links   table.Links
	ending  func() table.Note

	match *game.Match // that the table shows
	table *table.Table
	help  help // with the present task
}

// help is how much of a task has been given away.
type help uint8

const (
	unaided help = iota
	hinted
	shown
)

// NewLesson returns the screen for a session. Once that is finished, ending says what shows.
func NewLesson(env *kit.Env, s *teach.Session, links table.Links, ending func() table.Note) *Lesson {
	l := &Lesson{env: env, session: s, links: links, ending: ending}
	l.layTable()
	return l
}

// Table returns the table of the present position.
func (l *Lesson) Table() *table.Table { return l.table }

// Session returns the lesson in play.
func (l *Lesson) Session() *teach.Session { return l.session }

func (l *Lesson) layTable() {
	l.match = l.session.Match()
	l.table = table.NewTable(l.env, l.match, l.links)
	l.table.SetGuide(l)
}

// Build implements [kit.Screen].
func (l *Lesson) Build(b *kit.Builder) {
	if l.match != l.session.Match() {
		l.layTable()
	}
	l.table.Build(b)
	if l.match == l.session.Match() && !l.table.Busy() && l.session.RivalDue() {
		// Between builds, so that the table acts out each action before the next.
		b.Post(l.playRival)
	}
}

func (l *Lesson) playRival() {
	if l.check(l.session.Update()); !l.table.Busy() && l.session.RivalDue() {
		l.check(l.session.PlayRival())
	}
}

func (l *Lesson) check(err error) {
	if err != nil {
		l.env.Warn("The lesson cannot go on: " + err.Error())
	}
}

// Note implements [table.Guide].
func (l *Lesson) Note(*rules.View, []rules.Event) table.Note {
	s := l.session
	l.check(s.Update())
	step, n := s.Step()
	if step == nil {
		return l.ending()
	}
	note := table.Note{
		Title: fmt.Sprintf("Step %d of %d", n, len(s.Lesson().Steps)), Text: step.Say, Rule: step.Rule,
		Hold: s.Reading() || s.RivalDue(), Actions: s.Asked(), Only: !step.Task,
	}
	if n == 1 {
		note.Title = s.Lesson().Title
	}
	for _, key := range step.Look {
		note.Scene = append(note.Scene, l.env.Board.AreaID(key))
	}
	l.light(&note)
	note.CloseUp = s.Reading() && note.Spots != nil && note.Spots[0].Kind == pick.BlockSpot
	if !step.Task {
		l.help = unaided
	}
	switch {
	case step.Task:
		l.setTask(&note, step)
	case s.Reading():
		note.Buttons = []kit.Button{l.wayOut(), {
			Name: "lesson/next", Label: "Next", Kind: render.ButtonMain, Prompt: step.Say, OnClick: func() { l.check(s.Next()) },
		}}
	}
	return note
}

// wayOut stands only beside Next, so that it never takes that button's place under the pointer.
func (l *Lesson) wayOut() kit.Button {
	if l.session.Lesson().PlaysOn {
		return kit.Button{Name: "lesson/skip", Label: "Skip the guide", Kind: render.ButtonQuiet, Tip: "Play on from here by yourself.", OnClick: l.session.Skip}
	}
	return kit.Button{Name: "lesson/quit", Label: "Leave the lesson", Kind: render.ButtonQuiet, OnClick: l.links.Leave}
}

func (l *Lesson) light(note *table.Note) {
	for _, spot := range l.session.Spots() {
		switch {
		case spot.Area != 0:
			note.Spots = append(note.Spots, pick.Area(spot.Area))
		case spot.Block != 0:
			note.Spots = append(note.Spots, pick.Block(spot.Block))
		case spot.Control != "":
			note.Targets = append(note.Targets, strings.Replace(spot.Control, "rules", "side/Rules", 1))
		case spot.Panel != 0:
			note.Spots = append(note.Spots, pick.Faction(spot.Panel))
		case note.Actions == nil: // otherwise the part to click is lit
			note.Spots = append(note.Spots, pick.Card(spot.Card))
		}
	}
}

func (l *Lesson) setTask(note *table.Note, step *teach.Step) {
	note.Title = "Now on your own"
	again := kit.Button{Name: "lesson/again", Label: "Start again", OnClick: func() { l.check(l.session.Retry()) }}
	more := func(label string) kit.Button {
		return kit.Button{Name: "lesson/help", Label: label, Icon: render.SymbolHint, OnClick: func() { l.help++ }}
	}
	switch {
	case l.session.Failed():
		again.Label, again.Kind = "Try again", render.ButtonMain
		*note = table.Note{Title: "Not this time", Text: step.Hint, Rule: step.Rule, Hold: true, Only: true, Buttons: []kit.Button{again}}
		l.help = max(l.help, hinted)
	case l.help == unaided:
		note.Buttons = []kit.Button{again, more("A clue")}
	case l.help == hinted:
		note.Text += "\n" + step.Hint
		note.Buttons = []kit.Button{again, more("Show me")}
	default:
		note.Text += "\n" + step.Hint
		note.Buttons = []kit.Button{again}
		if a, ok := l.session.Suggest(); ok {
			note.Actions = []rules.Action{a}
		}
	}
}

// Allow implements [table.Guide].
func (l *Lesson) Allow(_ *rules.View, a rules.Action) string {
	switch step, _ := l.session.Step(); {
	case l.session.Attempt(a):
		return ""
	case step == nil:
		return "This lesson is finished. Its note, at the top left, leads on."
	case l.session.Failed():
		return "This try is over. Press Try again, at the top left."
	case l.session.Reading():
		return "There is nothing to play just yet. Read the note at the top left, and press Next."
	default:
		return "In a real game you could do that. For now, follow the note and the pink arrow."
	}
}
