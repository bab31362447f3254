package challenges

import (
	"fmt"
	"strings"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/challenge"
	"triumph/game/internal/match"
	"triumph/game/internal/record"
	"triumph/rules"
)

// judge looks at a match at the end of each season.
type judge struct {
	*terms
	match   *match.Match
	seat    match.Seat
	judged  int // events
	verdict *challenge.Verdict
}

func (j *judge) Verdict() *challenge.Verdict {
	events := j.match.Events(j.seat, 0)
	for j.judged = min(j.judged, len(events)); j.verdict == nil && j.judged < len(events); j.judged++ {
		if j.judged == 0 || blocks.Event(events[j.judged]).Kind != rules.PhaseBegan {
			continue
		}
		ended := blocks.Event(events[j.judged-1]).Date
		if ended.Phase < rules.SpringPhase {
			continue
		}
		timeline := j.match.Timeline()
		at := timeline.At(timeline.Find(j.seat, j.judged), j.seat)
		j.consider(standing{blocks.Unwrap(at.View), blocks.Events(at.Events), ended}, at.Pos)
	}
	if j.verdict == nil && j.match.Over() {
		j.consider(j.now(), j.match.Actions())
	}
	return j.verdict
}

func (j *judge) now() standing {
	v := blocks.Unwrap(j.match.View(j.seat))
	return standing{v, blocks.Events(j.match.Events(j.seat, 0)), v.Date()}
}

// consider gives the verdict if a standing decides the challenge.
func (j *judge) consider(s standing, pos int) {
	grade := record.Failed
	for grade < record.Gold && j.goals[grade].met(s) {
		grade++
	}
	result := s.view.Result()
	switch {
	case result.Winners.Has(j.faction):
		grade = max(grade, record.Bronze)
	case result.Victory != 0:
		grade = record.Failed
	case compareDates(s.date, j.deadline) < 0 && (!j.race || grade == record.Failed):
		return
	}
	goals := j.progress(&s)
	for i := range goals {
		goals[i].Met = goals[i].Grade <= grade
	}
	j.verdict = &challenge.Verdict{Grade: grade, When: words.When(s.date), Pos: pos, Goals: goals}
}

func (j *judge) Goals() []challenge.Goal { return j.progress(new(j.now())) }

// progress words the goals, and says how they stand if s is not nil.
func (t *terms) progress(s *standing) (goals []challenge.Goal) {
	for i, g := range t.goals {
		var texts []string
		for _, a := range g {
			text := a.text
			if s != nil && a.count != nil {
				text += fmt.Sprintf(" (now %d)", a.count(*s))
			}
			texts = append(texts, text)
		}
		goals = append(goals, challenge.Goal{
			Grade: record.Grade(i + 1), Text: strings.Join(texts, ", and "), Met: s != nil && g.met(*s),
		})
	}
	return goals
}
