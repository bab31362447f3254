package teach

import (
	"fmt"
	"io/fs"
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// note is a first-time note as coach.toml has it.
type note struct {
	Key, Title, Text, Rule string
	Lesson                 string
	// It is due at the player's first Decision of a kind, or at the first Event that fits.
	Decision, Event pattern
}

func (c *Course) loadNotes(files fs.FS, b *board.Board) error {
	var file struct{ Note []note }
	if err := decode(files, coachFile, &file); err != nil {
		return err
	}
	known := vocabularyOf(b, nil)
	for _, n := range file.Note {
		if err := known.check(n.Decision, n.Event); err != nil {
			return fmt.Errorf("note %q: %w", n.Key, err)
		}
		if n.Lesson != "" && c.Lesson(n.Lesson) == nil {
			return fmt.Errorf("note %q: there is no lesson %q", n.Key, n.Lesson)
		}
	}
	c.notes = file.Note
	return nil
}

// Advice is a note or a warning from the coach.
type Advice struct {
	Title, Text, Rule string
	Area              board.AreaID // where to look, or 0
	Lesson            *Lesson      // one on the subject that the player has yet to finish, or nil

	key  string
	year int // a warning may come again in another year; a note, with 0, never does
}

// Coach advises the players of one game, from their views alone.
type Coach struct {
	course   *Course
	progress *Progress
	pupils   map[rules.Seat]*pupil
	warned   map[string]int // the year in which each warning was last given
}

// pupil is what one seat has seen. It is kept apart, so that no note tells of another's secret.
type pupil struct {
	watched int             // events
	arisen  map[string]bool // the notes whose event has happened
}

// NewCoach returns a coach that gives only the notes that progress has no record of.
func NewCoach(c *Course, progress *Progress) *Coach {
	return &Coach{course: c, progress: progress, pupils: map[rules.Seat]*pupil{}, warned: map[string]int{}}
}

func (c *Coach) watch(v *rules.View, events []rules.Event) *pupil {
	if c.pupils[v.Seat()] == nil {
		// What happened before the coach came is no longer news.
		c.pupils[v.Seat()] = &pupil{watched: len(events), arisen: map[string]bool{}}
	}
	p := c.pupils[v.Seat()]
	for _, e := range events[min(p.watched, len(events)):] {
		words := eventWords(v.Board(), e)
		for _, n := range c.course.notes {
			if n.Event != "" && n.Event.matches(words) {
				p.arisen[n.Key] = true
			}
		}
	}
	p.watched = len(events)
	return p
}

// Note returns what the coach has to say, if anything, to the deciding player,
// who has seen the events. It says the same until that is given to Heard.
func (c *Coach) Note(v *rules.View, events []rules.Event) (Advice, bool) {
	d := v.Pending()
	if !v.Seat().Plays(d.Faction) {
		return Advice{}, false
	}
	p := c.watch(v, events)
	situation := []string{d.Kind.String(), v.Date().Phase.String()}
	if v.Faction(d.Faction).Enemies != 0 {
		situation = append(situation, atWar)
	}
	for _, n := range c.course.notes {
		due := p.arisen[n.Key] || n.Decision != "" && n.Decision.matches(situation)
		if due && !slices.Contains(c.progress.record.Notes, n.Key) {
			return Advice{Title: n.Title, Text: n.Text, Rule: n.Rule, Lesson: c.unfinished(n.Lesson), key: n.Key}, true
		}
	}
	return c.fresh(v, leaders(v))
}

// Warn returns a warning if an action is a classic blunder. Each is given once in a game year.
func (c *Coach) Warn(v *rules.View, a rules.Action) (Advice, bool) {
	if !v.Seat().Plays(v.Pending().Faction) {
		return Advice{}, false
	}
	return c.fresh(v, blunders(v, a))
}

func (c *Coach) fresh(v *rules.View, warnings []Advice) (Advice, bool) {
	for _, w := range warnings {
		w.key = fmt.Sprint(v.Pending().Faction, w.key)
		if w.year = v.Date().Year; c.warned[w.key] != w.year {
			return w, true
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
		c.warned[a.key] = a.year
		return nil
	}
	return c.progress.add(&c.progress.record.Notes, a.key)
}
