package teach

import (
	"fmt"
	"io/fs"
	"slices"

	"triumph/game/internal/match"
)

// note is a first-time note as coach.toml has it.
type note struct {
	Key, Title, Text, Rule string
	Lesson                 string
	// It is due at the player's first Decision of a kind, or at the first Event that fits.
	Decision, Event pattern
}

func (c *Course) loadNotes(files fs.FS) error {
	var file struct{ Note []note }
	if err := decode(files, coachFile, &file); err != nil {
		return err
	}
	known := vocabularyOf(c.subject, nil)
	for _, n := range file.Note {
		if err := known.check(n.Decision, n.Event); err != nil {
			return fmt.Errorf("note %q: %w", n.Key, err)
		}
		if n.Lesson != "" && c.Lesson(n.Lesson) == nil {
			return fmt.Errorf("note %q: there is no lesson %q", n.Key, n.Lesson)
		}
	}
	c.notes = file.Note
	for _, l := range append(slices.Clip(c.Lessons), c.Guided) {
		if err := c.checkCovers(l); err != nil {
			return err
		}
	}
	return nil
}

func (c *Course) checkCovers(l *Lesson) error {
	if l == nil {
		return nil
	}
	for _, step := range l.Steps {
		for _, key := range step.Covers {
			if !slices.ContainsFunc(c.notes, func(n note) bool { return n.Key == key }) {
				return fmt.Errorf("%s covers %q, which is no note", l.Key, key)
			}
		}
	}
	return nil
}

// Advice is a note or an alarm from the coach.
type Advice struct {
	Title, Text, Rule string
	Key               string  // tells it from the others
	Lesson            *Lesson // one on the subject that the player has yet to finish, or nil

	year   int    // an alarm may come again in another year; a note, with 0, never does
	player string // whom a note is for
}

// Coach advises the players of one game, from their views alone.
type Coach struct {
	course   *Course
	progress *Progress
	pupils   map[match.Seat]*pupil
	warned   map[string]int // the year in which each alarm was last given
}

// pupil is what one seat has seen. It is kept apart, so that no note tells of another's secret.
type pupil struct {
	watched int             // events
	arisen  map[string]bool // the notes whose event has happened
}

// NewCoach returns a coach that gives each player only the notes that progress has no record of.
func NewCoach(c *Course, progress *Progress) *Coach {
	return &Coach{course: c, progress: progress, pupils: map[match.Seat]*pupil{}, warned: map[string]int{}}
}

func (c *Coach) watch(seat match.Seat, events []match.Event) *pupil {
	if c.pupils[seat] == nil {
		// What happened before the coach came is no longer news.
		c.pupils[seat] = &pupil{watched: len(events), arisen: map[string]bool{}}
	}
	p := c.pupils[seat]
	for _, e := range events[min(p.watched, len(events)):] {
		words := e.Words()
		for _, n := range c.course.notes {
			if n.Event != "" && n.Event.matches(words) {
				p.arisen[n.Key] = true
			}
		}
	}
	p.watched = len(events)
	return p
}

// Note returns what the coach has to say, if anything, to the deciding player, who has
// a name, perhaps empty, and has seen the events. It says the same until that is given to Heard.
func (c *Coach) Note(player string, v match.View, events []match.Event) (Advice, bool) {
	subject, status := c.course.subject, v.Status()
	if !v.Seat().Plays(status.Pending.Side) {
		return Advice{}, false
	}
	p, situation := c.watch(v.Seat(), events), subject.Situation(v)
	for _, n := range c.course.notes {
		due, key := p.arisen[n.Key] || n.Decision != "" && n.Decision.matches(situation), recordKey(subject, n.Key)
		if due && !c.progress.hasRead(player, key) {
			return Advice{Title: n.Title, Text: n.Text, Rule: n.Rule, Key: key, Lesson: c.unfinished(n.Lesson), player: player}, true
		}
	}
	for _, alarm := range subject.Alarms(v) {
		alarm.Key, alarm.year = fmt.Sprint(v.Seat(), alarm.Key), status.Date.Year
		if c.warned[alarm.Key] != alarm.year {
			return alarm, true
		}
	}
	return Advice{}, false
}

func (c *Coach) unfinished(key string) *Lesson {
	if l := c.course.Lesson(key); l != nil && !c.progress.Finished(l) {
		return l
	}
	return nil
}

// Heard records that the player has read a piece of advice.
func (c *Coach) Heard(a Advice) error {
	if a.year != 0 {
		c.warned[a.Key] = a.year
		return nil
	}
	return c.progress.read(a.player, a.Key)
}
