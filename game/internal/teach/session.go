package teach

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"triumph/game/internal/match"
)

// Session is a lesson being played, on a real match.
type Session struct {
	lesson *Lesson
	match  *match.Match
	player match.Side
	labels Labels
	// followed is how many of the match's events the labels have been kept up with.
	followed int
	place
	// marks hold the place before each of the player's actions, to follow an undo.
	marks []mark
}

// place is how far a session has come.
type place struct {
	step   int
	todo   []pattern
	script []pattern  // what the rivals have yet to play
	cursor int        // the events before it have ended earlier steps
	began  match.Date // of the step
	heard  int        // entries of table talk before it
	failed bool
	// watched is set once all that a step only watches has happened. It then waits to be read.
	watched bool
}

type mark struct {
	actions int
	place
}

// Start begins a lesson.
func Start(l *Lesson) (*Session, error) {
	s := &Session{lesson: l}
	return s, s.enter(0)
}

// Resume takes a lesson up again on a match that was saved in the middle of it.
// It returns nil if playing the lesson's steps does not lead to that very position,
// and a finished session if the match has gone on for longer than they do.
func Resume(l *Lesson, m *match.Match) *Session {
	s, err := Start(l)
	for err == nil && !s.Finished() && s.match.Actions() < m.Actions() {
		switch a, mine := s.Suggest(); {
		case s.Reading():
			err = s.Next()
		case s.RivalDue():
			err = s.PlayRival()
		case mine && s.Attempt(a):
			err = s.match.Apply(a)
		default:
			return nil
		}
		err = errors.Join(err, s.Update())
	}
	if err != nil || !s.Finished() && s.match.Hash() != m.Hash() {
		return nil
	}
	s.match = m
	return s
}

// Led returns how many of a finished match's first actions were played under the lesson, and so were not the
// player's own choice.
func (l *Lesson) Led(m *match.Match) int {
	if m.Title() != l.Steps[0].position.Title {
		return 0
	}
	history := m.Timeline()
	s, err := Start(l)
	if err != nil {
		return 0
	}
	for err == nil && !s.Finished() {
		switch a := history.Action(s.match.Actions() + 1); {
		case s.Reading():
			err = s.Next()
		case s.RivalDue() && a == s.rivalAction(), s.mine() && s.Attempt(a):
			err = s.match.Apply(a)
		default:
			return s.match.Actions()
		}
		err = errors.Join(err, s.Update())
	}
	return s.match.Actions()
}

const guidedYears = 2

// Began reports whether a match seems to have begun as the lesson, and is still in the years that it leads.
func (l *Lesson) Began(m *match.Match) bool {
	return m.Title() == l.Steps[0].position.Title && len(m.Years()) <= guidedYears
}

// Lesson returns the lesson being played.
func (s *Session) Lesson() *Lesson { return s.lesson }

// Match returns the match. A step with a scenario brings a new one.
func (s *Session) Match() *match.Match { return s.match }

// Step returns the present step and its number from 1, or nil once the lesson is finished.
func (s *Session) Step() (*Step, int) {
	if s.Finished() {
		return nil, s.step
	}
	return &s.lesson.Steps[s.step], s.step + 1
}

// Earlier returns the step so many before the present one, to be read again. It
// is nil if that step was on another position.
func (s *Session) Earlier(back int) *Step {
	if back > s.step || s.Finished() {
		return nil
	}
	since := s.lesson.Steps[s.step-back+1 : s.step+1]
	if slices.ContainsFunc(since, func(step Step) bool { return step.position != nil }) {
		return nil
	}
	return &s.lesson.Steps[s.step-back]
}

// Finished reports whether every step is done.
func (s *Session) Finished() bool { return s.step == len(s.lesson.Steps) }

// Failed reports whether a task has gone wrong, and must be tried again.
func (s *Session) Failed() bool { return s.failed }

// Reading reports whether the session waits for Next.
func (s *Session) Reading() bool {
	step, _ := s.Step()
	return step != nil && (step.readOnly() || s.watched)
}

// Next leaves a step that waits to be read.
func (s *Session) Next() error {
	if !s.Reading() {
		return nil
	}
	return s.enter(s.step + 1)
}

// Skip leaves out the remaining steps.
func (s *Session) Skip() { s.step, s.marks = len(s.lesson.Steps), nil }

// Retry starts the present position afresh.
func (s *Session) Retry() error {
	i := min(s.step, len(s.lesson.Steps)-1)
	for s.lesson.Steps[i].position == nil {
		i--
	}
	return s.enter(i)
}

func (s *Session) enter(i int) error {
	if i == len(s.lesson.Steps) {
		s.step = i
		return nil
	}
	step := &s.lesson.Steps[i]
	if step.position != nil {
		if err := s.open(step); err != nil {
			return err
		}
	}
	s.place = place{
		step: i, todo: step.Do, script: slices.Concat(s.script, step.Rivals), cursor: s.cursor, began: s.match.Status().Date,
		heard: len(s.match.Ledger().Entries),
	}
	return nil
}

func (s *Session) open(step *Step) error {
	g, players := s.lesson.subject.Game(), map[match.Side]match.Player{}
	for side := range (g.Info().All() &^ match.SeatOf(step.player)).Sides() {
		players[side] = match.Player{Kind: match.Easy}
	}
	options := match.Options{Scenario: step.position.Title, Position: step.position.Start}
	m, err := match.New(g, match.Setup{Options: options, Players: players})
	if err != nil {
		return err
	}
	m.SetTalk(s.lesson.Talks)
	*s = Session{lesson: s.lesson, match: m, player: step.player, labels: maps.Clone(step.position.Labels)}
	return nil
}

func (s *Session) seat() match.Seat { return s.match.SeatOf(s.player) }

// mine reports whether the player decides, for any side of its seat.
func (s *Session) mine() bool { return s.match.Decider() == s.seat() }

func (s *Session) deciding() match.View { return s.match.View(s.match.Decider()) }

// words are the subject's words for an action, and the labels of the pieces that it names.
func (s *Session) words(action string) []string {
	words := s.lesson.subject.Words(s.deciding(), action)
	for label, key := range s.labels {
		if slices.Contains(words, key) {
			words = append(words, label)
		}
	}
	return words
}

// Allows reports whether the player may play a legal action at this step.
func (s *Session) Allows(a string) bool {
	step, _ := s.Step()
	switch {
	case step == nil || s.failed || s.Reading():
		return false
	case step.Task || step.Talk != "":
		return step.Task
	}
	asked := s.wanted(step)
	// A decision that the step did not foresee is left to the player.
	return firstMatch(asked, s.words(a)) >= 0 || len(s.matching(asked)) == 0
}

// wanted is what a step asks for or allows now. An ending waits for the actions written before it, which could
// never be played afterwards.
func (s *Session) wanted(step *Step) (now []pattern) {
	for i, p := range s.todo {
		if i == 0 || p != "done" && p != "pass" {
			now = append(now, p)
		}
	}
	return append(now, step.Allow...)
}

// matching lists the decider's legal actions that fit any of the patterns.
func (s *Session) matching(patterns []pattern) []string {
	if len(patterns) == 0 {
		return nil
	}
	var fit []string
	for _, a := range s.lesson.subject.Actions(s.deciding()) {
		if firstMatch(patterns, s.words(a)) >= 0 {
			fit = append(fit, a)
		}
	}
	return fit
}

// Attempt is told of an action that the player is about to play, and reports
// whether the step allows it. If it is not then played, Update forgets it.
func (s *Session) Attempt(a string) bool {
	if !s.Allows(a) {
		return false
	}
	s.marks = append(s.marks, mark{s.match.Actions(), s.place})
	if i := firstMatch(s.todo, s.words(a)); i >= 0 {
		s.todo = slices.Delete(slices.Clone(s.todo), i, i+1)
	}
	return true
}

// followUndo goes back to where the session was before any action that is no longer in the match.
func (s *Session) followUndo() {
	for n := len(s.marks); n > 0 && s.marks[n-1].actions >= s.match.Actions(); n-- {
		s.place, s.marks = s.marks[n-1].place, s.marks[:n-1]
	}
}

// Update catches up with the match: it follows an undo, moves on from a step
// that is done, and judges a task.
func (s *Session) Update() error {
	s.followUndo()
	events := s.match.Events(s.seat(), 0)
	s.followed = min(s.followed, len(events))
	s.lesson.subject.Follow(s.labels, events[s.followed:])
	s.followed = len(events)
	step, _ := s.Step()
	if step == nil || s.Reading() || s.failed {
		return nil
	}
	events = events[min(s.cursor, len(events)):]
	end, ok := s.reached(step.Until, events)
	spoilt := slices.ContainsFunc(events[:end], func(e match.Event) bool {
		return firstMatch(step.Avoid, e.Words()) >= 0
	})
	if ok && s.spoken(step) && len(s.todo) == 0 && !spoilt {
		s.cursor += end
		if s.watched = len(step.Do)+len(step.Allow)+len(step.Talk) == 0 && !step.Task; s.watched {
			return nil
		}
		return s.enter(s.step + 1)
	}
	s.failed = step.Task && (spoilt || s.match.Over() || s.match.Status().Date != s.began)
	return nil
}

// reached reports whether each pattern has an event of its own, and how many events that took.
func (s *Session) reached(wanted []pattern, events []match.Event) (int, bool) {
	wanted = slices.Clone(wanted)
	n := 0
	for ; n < len(events) && len(wanted) > 0; n++ {
		if i := firstMatch(wanted, events[n].Words()); i >= 0 {
			wanted = slices.Delete(wanted, i, i+1)
		}
	}
	return n, len(wanted) == 0
}

// RivalDue reports whether the lesson waits for PlayRival. Rivals stand still while the player reads.
func (s *Session) RivalDue() bool {
	step, _ := s.Step()
	return step != nil && !s.Reading() && !s.failed && !s.match.Over() && !s.mine()
}

// PlayRival plays one action for a rival: the first of its script that is
// legal, or else the least that the rules allow.
func (s *Session) PlayRival() error { return s.match.Apply(s.rivalAction()) }

func (s *Session) rivalAction() string {
	key := s.match.Info().Side(s.match.Pending().Side).Key + " "
	for i, line := range s.script {
		if action, ours := strings.CutPrefix(string(line), key); ours {
			if fit := s.matching([]pattern{pattern(action)}); fit != nil {
				s.script = slices.Delete(slices.Clone(s.script), i, i+1)
				return fit[0]
			}
		}
	}
	return s.lesson.subject.Plainest(s.deciding())
}

// Suggest returns an action that takes the player through the present step,
// following a task's solution as far as it still can. It is false if it is not the player's turn.
func (s *Session) Suggest() (string, bool) {
	step, _ := s.Step()
	if step == nil || s.Reading() || s.failed || !s.mine() {
		return "", false
	}
	for _, p := range slices.Concat(s.todo, step.Solution, step.Allow) {
		if fit := s.matching([]pattern{p}); fit != nil {
			return fit[0], true
		}
	}
	return s.lesson.subject.Plainest(s.deciding()), true
}

// Asked returns the legal actions that the step still asks for. A task asks for none.
func (s *Session) Asked() []string {
	step, _ := s.Step()
	if step == nil || step.Task || !s.mine() {
		return nil
	}
	return s.matching(s.wanted(step))
}

// Things returns what a step of the present position lights: each is a kind and a key,
// with a piece's key for its label.
func (s *Session) Things(step *Step) []string {
	things := make([]string, len(step.Show))
	for i, thing := range step.Show {
		kind, key, _ := strings.Cut(thing, " ")
		things[i] = kind + " " + key
		if piece, labelled := s.labels[key]; labelled && kind != "area" {
			things[i] = kind + " " + piece
		}
	}
	return things
}
