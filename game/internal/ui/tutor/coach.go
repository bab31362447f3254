// Package tutor brings the lessons and the coach to the playing table.
package tutor

import (
	"triumph/game/internal/config"
	"triumph/game/internal/match"
	"triumph/game/internal/teach"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
)

// Coach is the [seat.Guide] of an ordinary game. It is silent while the setting is off.
type Coach struct {
	env   *kit.Env
	seat  *seat.Seat
	coach *teach.Coach
	study func(*teach.Lesson)

	// showing is the note on the screen, and playedOn the decision at which the player acted without putting it away.
	showing  *teach.Advice
	playedOn string
}

// NewCoach returns the coach for a seat. It calls study when the player takes up a lesson that a note offers.
func NewCoach(env *kit.Env, s *seat.Seat, coach *teach.Coach, study func(*teach.Lesson)) *Coach {
	return &Coach{env: env, seat: s, coach: coach, study: study}
}

// Note implements [seat.Guide].
func (c *Coach) Note(v match.View, events []match.Event) seat.Note {
	if c.showing != nil && c.playedOn != "" && c.playedOn != v.Status().Pending.Kind {
		c.heard(*c.showing)
	}
	c.showing = nil
	if !c.env.Settings().Coach {
		return seat.Note{}
	}
	advice, ok := c.coach.Note(c.seat.Pupil(), v, events)
	if !ok {
		c.playedOn = ""
		return seat.Note{}
	}
	c.showing = &advice
	note := seat.Note{Title: advice.Title, Text: advice.Text, Rule: advice.Rule}
	note.Buttons = []kit.Button{{Name: "coach/off", Label: "Coach off", Kind: render.ButtonQuiet, OnClick: c.turnOff}}
	if l := advice.Lesson; l != nil {
		note.Buttons = append(note.Buttons, kit.Button{
			Name: "coach/lesson", Label: "Lesson", OnClick: func() { c.study(l) },
			Tip: l.Title + ": a few minutes' practice. Your game waits here.",
		})
	}
	note.Buttons = append(note.Buttons, kit.Button{Name: "coach/ok", Label: "Got it", OnClick: func() { c.heard(advice) }})
	return note
}

// Allow implements [seat.Guide]. A note that the player acts under has been read.
func (c *Coach) Allow(v match.View, _ string) string {
	if c.showing != nil {
		c.playedOn = v.Status().Pending.Kind
	}
	return ""
}

func (c *Coach) heard(a teach.Advice) {
	c.showing, c.playedOn = nil, ""
	if err := c.coach.Heard(a); err != nil {
		c.env.Warn(err.Error())
	}
}

func (c *Coach) turnOff() {
	c.env.Change(func(s *config.Settings) { s.Coach = false })
	c.env.Notify("The coach is off. Settings can turn it on again.")
}
