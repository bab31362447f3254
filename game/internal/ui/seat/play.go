package seat

import (
	"errors"
	"slices"
	"time"

	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// refusalStay is how long the answer to a click that did nothing shows.
const refusalStay = 8 * time.Second

type refusal struct {
	match.Line
	until time.Duration
}

// Play plays an action that the player clicked, and reports whether the guide and the rules let it through.
func (s *Seat) Play(action string) bool {
	s.BeginClick()
	return s.PlayMore(action)
}

// BeginRun starts a run of actions that Undo takes back together.
func (s *Seat) BeginRun() { s.clicks = append(s.clicks, 0) }

// BeginClick is BeginRun for a click, which also puts the news away.
func (s *Seat) BeginClick() {
	s.BeginRun()
	if !slices.Contains(s.options.Sequels, s.pending().Kind) {
		s.PutNewsAway()
		s.chatter.read = s.chatter.told
	}
}

// PlayMore plays another action for the same click.
func (s *Seat) PlayMore(action string) bool {
	if s.guide != nil {
		if why := s.guide.Allow(s.view, action); why != "" {
			s.Refuse(match.Line{Text: why})
			return false
		}
	}
	played := false
	s.MindPromises(action, func() { played = s.Apply(action) })
	return played
}

// Apply plays a step that is forced or was ordered, without asking the guide.
func (s *Seat) Apply(action string) bool {
	due, err := s.pending().Seat, s.match.Apply(action)
	var refused *match.Refusal
	switch {
	case errors.As(err, &refused):
		// The reason is for the deciding seat's eyes, unless the decision is public.
		if s.view.Seat() == due || s.table.InTheOpen() {
			s.Refuse(match.Line{Text: refused.Text, Rule: refused.Rule})
		}
	case err != nil:
		s.b.Warn(err.Error())
	case !s.match.CanUndo():
		s.clicks = nil
	case len(s.clicks) > 0:
		s.clicks[len(s.clicks)-1]++
	}
	if s.HotSeat() && s.pending().Seat != due {
		s.b.Blur() // or else another Enter would answer for the next person
	}
	s.refresh()
	return err == nil
}

// Refuse says why a click did nothing. An empty line takes the last reason away.
func (s *Seat) Refuse(why match.Line) {
	s.refusal = refusal{}
	if why.Text != "" {
		s.refusal, s.Folded = refusal{why, s.b.Now() + refusalStay}, false
		s.b.Play(kit.CueRefuse)
	}
}

// Refusal returns the reason that is on show, if any.
func (s *Seat) Refusal() match.Line { return s.refusal.Line }

// CanUndo reports whether the person at the screen may undo.
func (s *Seat) CanUndo() bool {
	return s.match.CanUndo() && (s.Deciding() || s.InPublic() && s.table.InTheOpen())
}

// Undo takes back the last click that did anything, and all that followed from it.
func (s *Seat) Undo() {
	n := 0
	for n == 0 && len(s.clicks) > 0 {
		n, s.clicks = s.clicks[len(s.clicks)-1], s.clicks[:len(s.clicks)-1]
	}
	for range max(n, 1) {
		if s.match.Undo() != nil {
			break
		}
	}
	s.show(Showing{Undone: true})
}

// UndoWhile takes back actions while the deciding seat's view calls for more, as far as undo goes.
func (s *Seat) UndoWhile(more func(match.View) bool) {
	for more(s.match.View(s.pending().Seat)) {
		if s.match.Undo() != nil {
			break
		}
	}
	s.clicks = nil
	s.show(Showing{Undone: true})
}

// Ask puts a question with two answers.
func (s *Seat) Ask(title, text, yes string, do func()) {
	s.Open(func() {
		s.b.Dialog(kit.Dialog{Title: title, Text: text, OnCancel: s.Shut, Buttons: s.Answers(yes, do)})
	})
}

// Answers returns a dialog's two buttons, which both shut it.
func (s *Seat) Answers(yes string, do func()) []kit.Button {
	return []kit.Button{
		{Name: "dialog/no", Label: "Go back", OnClick: s.Shut},
		{Name: "dialog/yes", Label: yes, Kind: render.ButtonMain, OnClick: func() { s.Shut(); do() }},
	}
}

// Open has a dialog built on top of everything, until Shut or until the viewer changes.
func (s *Seat) Open(dialog func()) { s.dialog = dialog }

// Shut closes the dialog.
func (s *Seat) Shut() { s.dialog = nil }

// Asking reports whether a dialog is open.
func (s *Seat) Asking() bool { return s.dialog != nil }
