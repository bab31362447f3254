package tutor

import (
	"triumph/game/internal/challenge"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
)

// Challenge is the [seat.Guide] of a challenge. It keeps the goal in view, and stops the game at the verdict.
type Challenge struct {
	Challenge *challenge.Challenge
	Judge     challenge.Judge
	Coach     seat.Guide // may be nil
	Brief     func()     // shows the goals
	Ended     func()     // is called once, when there is a verdict

	ended bool
}

// Note implements [seat.Guide].
func (c *Challenge) Note(v match.View, events []match.Event) seat.Note {
	if c.Judge.Verdict() != nil {
		if !c.ended {
			c.ended = true
			c.Ended()
		}
		return seat.Note{Hold: true}
	}
	if c.Coach != nil {
		if note := c.Coach.Note(v, events); note.Text != "" {
			return note
		}
	}
	return seat.Note{
		Text:    c.Challenge.Deadline + ", " + c.Challenge.Goals[0].Text + ".",
		Buttons: []kit.Button{{Name: "challenge/goals", Label: "Goals", OnClick: c.Brief}},
	}
}

// Allow implements [seat.Guide].
func (c *Challenge) Allow(v match.View, action string) string {
	if c.Coach == nil {
		return ""
	}
	return c.Coach.Allow(v, action)
}
