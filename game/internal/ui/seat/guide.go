package seat

import (
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// Guide is a lesson or a coach that looks over the player's shoulder.
type Guide interface {
	// Note returns what to show. It is asked at every build once the last event
	// has been acted out, with the view on show and all the events that its seat
	// has seen. After an undo there are fewer.
	Note(v match.View, events []match.Event) Note
	// Allow is asked before an action that the player clicked is played. Anything
	// that it returns is shown as the reason why not. Forced steps do not ask.
	Allow(v match.View, action string) string
}

// Note is a guide's box in the dock, and what it lights. The zero Note shows nothing.
type Note struct {
	Title, Text, Rule string
	Count             string // beside the title, like "2 of 9"
	Buttons           []kit.Button
	// Lines is room to keep for the text, so that the buttons stay under the pointer from one note to the next.
	Lines int
	// Hold stops the computer and forced steps while the note shows.
	Hold bool
	// Only says that nothing but what the note lights is to be clicked, so nothing else glows.
	Only bool
	// CloseUp zooms in on the things, for a look at pieces.
	CloseUp bool
	// WholeMap shows the whole board instead.
	WholeMap bool

	Actions []string // the table lights every click on the way to these
	// Things are lit by the table whether they can be clicked or not. Each is a kind and a key, like "area berlin".
	Things []string
	Scene  []string // the keys of areas to bring into view, unlit
	// Targets names controls to light, such as "side/Rules" or "undo".
	Targets []string
}

// SetGuide gives the seat a guide; nil takes it away.
func (s *Seat) SetGuide(g Guide) { s.guide, s.note = g, Note{} }

// Guide returns the guide, or nil.
func (s *Seat) Guide() Guide { return s.guide }

// Note returns the guide's note that is on show.
func (s *Seat) Note() Note { return s.note }

func (s *Seat) askGuide() {
	if s.guide == nil {
		return
	}
	before := s.note.Text
	s.note = s.guide.Note(s.view, s.Events())
	if s.note.Text != "" && s.note.Text != before {
		s.Folded = false
	}
}

func (s *Seat) buildHalos() {
	for _, name := range s.note.Targets {
		if target, ok := s.b.Find(name); ok && !s.watching() {
			s.b.Add(render.Halo{Rect: target.Rect, Glow: render.GlowHint})
		}
	}
}

// hint is the advice that the player asked for.
type hint struct {
	plan   *match.TurnPlan
	action string // its first, once it is ready
}

// Advise sets the computer to think about the pending decision, for the person whose it is.
func (s *Seat) Advise() *match.Thought { return s.wakeFor(s.match.Hint()) }

func (s *Seat) askHint() {
	s.PutHintAway()
	plan, env := s.match.PlanTurn(), s.b.Env
	s.hint.plan, s.Folded = plan, false
	go func() {
		<-plan.Done()
		env.Wake()
	}()
}

func (s *Seat) readHint() {
	if h := &s.hint; h.plan != nil && h.plan.Ready() && len(h.plan.Steps()) > 0 {
		h.action = h.plan.Steps()[0].Action
	}
}

// Hinted returns the action that the hint on show advises, if there is one.
func (s *Seat) Hinted() string { return s.hint.action }

// PutHintAway closes the hint.
func (s *Seat) PutHintAway() {
	if s.hint.plan != nil {
		s.hint.plan.Cancel()
	}
	s.hint = hint{}
}

// Pointed lists the actions that the table should point the way to: the hint's, or else the guide's.
func (s *Seat) Pointed() []string {
	if s.hint.action != "" {
		return []string{s.hint.action}
	}
	return s.note.Actions
}
