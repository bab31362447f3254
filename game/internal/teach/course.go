// Package teach is the lessons, the guided first year and the coach, without
// any display and for any game that is a [Subject]. docs/lessons.md describes their files.
package teach

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"triumph/game/internal/match"

	"github.com/BurntSushi/toml"
)

// Course is everything that the game teaches with.
type Course struct {
	Guided  *Lesson // leads through the first years, and then plays on
	Lessons []*Lesson
	notes   []note
	subject Subject
}

// Lesson is a run of steps on one or more positions.
type Lesson struct {
	Key     string `toml:"-"` // its folder's name
	Title   string
	Summary string
	Moral   string // said at the end
	Talks   bool   // table talk is on
	// PlaysOn is set for the guided game, whose match goes on when its steps are done or skipped.
	PlaysOn bool   `toml:"-"`
	Steps   []Step `toml:"step"`

	subject Subject
}

// Part returns the number of the first step under the same title as the nth, and how many are.
func (l *Lesson) Part(n int) (first, count int) {
	for i, step := range l.Steps {
		if step.Title == l.Steps[n-1].Title {
			first, count = cmp.Or(first, i+1), count+1
		}
	}
	return first, count
}

// Step is one thing to read, to do, or to solve.
type Step struct {
	// Scenario, if set, starts a new position, which the player plays as Faction.
	Scenario, Faction string

	Say  string
	Rule string
	Show []string // what to light, like "area berlin"
	Look []string // the keys of areas to bring into view, unlit

	WholeMap bool     `toml:"whole_map"`
	Title    string   // heads the steps from here on
	Covers   []string // the keys of the coach's notes that it makes needless

	Do     []pattern // the actions to play, in any order
	Allow  []pattern // others that may be played meanwhile
	Until  []pattern // the events that end the step
	Rivals []pattern // what the rivals play from here on, each after its faction
	Talk   pattern   // what the player must say: its kind, and to whom

	// A task lights nothing and allows everything. It is solved by its Until events,
	// and failed by an Avoid event or by the end of the phase.
	Task     bool
	Avoid    []pattern
	Hint     string
	Solution []pattern

	position *Position
	player   match.Side
}

func (s *Step) readOnly() bool { return len(s.Do)+len(s.Until)+len(s.Talk) == 0 }

const (
	guidedKey  = "guided"
	lessonFile = "lesson.toml"
	coachFile  = "coach.toml"
)

// Load reads every folder that has a lesson.toml, in the order of the numbers that begin their names.
func Load(files fs.FS, subject Subject) (*Course, error) {
	names, err := fs.Glob(files, "*/"+lessonFile)
	if err != nil {
		return nil, fmt.Errorf("lessons: %w", err)
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(number(a), number(b)) })
	c := &Course{subject: subject}
	for _, name := range names {
		l, err := loadLesson(files, subject, name)
		if err != nil {
			return nil, fmt.Errorf("lessons: %s: %w", name, err)
		}
		if l.Key == guidedKey {
			c.Guided, l.PlaysOn = l, true
		} else {
			c.Lessons = append(c.Lessons, l)
		}
	}
	if err := c.loadNotes(files); err != nil {
		return nil, fmt.Errorf("lessons: %s: %w", coachFile, err)
	}
	return c, nil
}

func number(name string) int {
	digits, _, _ := strings.Cut(name, "-")
	n, _ := strconv.Atoi(digits) // A name without one comes first.
	return n
}

// Lesson returns the lesson with a key, or nil.
func (c *Course) Lesson(key string) *Lesson {
	if i := slices.IndexFunc(c.Lessons, func(l *Lesson) bool { return l.Key == key }); i >= 0 {
		return c.Lessons[i]
	}
	return nil
}

// After returns the lesson that follows another, or nil.
func (c *Course) After(l *Lesson) *Lesson {
	if i := slices.Index(c.Lessons, l); i >= 0 && i+1 < len(c.Lessons) {
		return c.Lessons[i+1]
	}
	return nil
}

func decode(files fs.FS, name string, into any) error {
	meta, err := toml.DecodeFS(files, name, into)
	if err != nil {
		return err
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return fmt.Errorf("unknown key %q", unknown[0].String())
	}
	return nil
}

func loadLesson(files fs.FS, subject Subject, name string) (*Lesson, error) {
	l := &Lesson{Key: path.Dir(name), subject: subject}
	if err := decode(files, name, l); err != nil {
		return nil, err
	}
	if l.Title == "" || len(l.Steps) == 0 || l.Steps[0].Scenario == "" {
		return nil, errors.New("a lesson needs a title, and a first step with a scenario")
	}
	var labels Labels
	title := l.Title
	for i := range l.Steps {
		s := &l.Steps[i]
		title = cmp.Or(s.Title, title)
		s.Title = title
		if err := s.loadPosition(files, subject, l.Key); err != nil {
			return nil, fmt.Errorf("step %d: %w", i+1, err)
		}
		if s.position != nil && i > 0 && !l.Steps[i-1].readOnly() {
			return nil, fmt.Errorf("step %d: a new position must follow a step that is only read, or the player would not see the last one end", i+1)
		}
		if s.position != nil {
			labels = s.position.Labels
		}
		if err := s.check(vocabularyOf(subject, labels)); err != nil {
			return nil, fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	return l, nil
}

func (s *Step) loadPosition(files fs.FS, subject Subject, dir string) error {
	if s.Scenario == "" {
		return nil
	}
	player, err := subject.Game().Info().ParseSide(s.Faction)
	if err != nil {
		return fmt.Errorf("a step with a scenario needs the player's faction, and %q is none", s.Faction)
	}
	data, err := fs.ReadFile(files, path.Join(dir, s.Scenario))
	if err != nil {
		return err
	}
	position, err := subject.Position(s.Scenario, data)
	s.position, s.player = &position, player
	return err
}

func (s *Step) check(known vocabulary) error {
	switch {
	case s.Say == "":
		return errors.New("it says nothing")
	case s.Task && (s.position == nil || s.Talk == "" && (len(s.Until) == 0 || len(s.Solution) == 0) || s.Hint == ""):
		return errors.New("a task needs a scenario of its own, a hint, and either talk or until and solution")
	}
	for _, thing := range slices.Concat(s.Show, s.Look) {
		if err := known.check(pattern(thing)); err != nil {
			return err
		}
	}
	return known.check(slices.Concat(s.Do, s.Allow, s.Until, s.Rivals, s.Avoid, s.Solution, []pattern{s.Talk})...)
}
