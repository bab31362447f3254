// Package tutor brings the lessons and the coach to the playing table.
package tutor

import (
	"triumph/game/internal/blocks/table"
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/config"
	"triumph/game/internal/teach"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
)

// Coach is the [table.Guide] of an ordinary game. It is silent while the setting is off.
type Coach struct {
	env   *kit.Env
	table *table.Table
	coach *teach.Coach
	study func(*teach.Lesson)

	// showing is the note on the screen, and playedOn the decision at which the player acted without putting it away.
	showing  *teach.Advice
	playedOn rules.DecisionKind
}

// NewCoach returns the coach for a table. It calls study when the player takes up a lesson that a note offers.
func NewCoach(env *kit.Env, t *table.Table, coach *teach.Coach, study func(*teach.Lesson)) *Coach {
	return &Coach{env: env, table: t, coach: coach, study: study}
}

// Note implements [table.Guide].
func (c *Coach) Note(v *rules.View, events []rules.Event) table.Note {
	if c.showing != nil && c.playedOn != 0 && c.playedOn != v.Pending().Kind {
		c.heard(*c.showing)
	}
	c.showing = nil
	if !c.env.Settings().Coach {
		return table.Note{}
	}
	advice, ok := c.coach.Note(v, events)
	if !ok {
		c.playedOn = 0
		return table.Note{}
	}
	c.showing = &advice
	note := table.Note{Title: advice.Title, Text: advice.Text, Rule: advice.Rule}
	if advice.Area != 0 {
		note.Spots = []pick.Spot{pick.Area(advice.Area)}
	}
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

// Allow implements [table.Guide]. It stops a blunder once, to ask whether the player means it.
func (c *Coach) Allow(v *rules.View, a rules.Action) string {
	if c.showing != nil {
		c.playedOn = v.Pending().Kind
	}
	if !c.env.Settings().Coach {
		return ""
	}
	warning, ok := c.coach.Warn(v, a)
	if !ok {
		return ""
	}
	c.heard(warning)
	c.table.Query(warning.Title, warning.Text, a)
	return warning.Text
}

func (c *Coach) heard(a teach.Advice) {
	c.showing, c.playedOn = nil, 0
	if err := c.coach.Heard(a); err != nil {
		c.env.Warn(err.Error())
	}
}

func (c *Coach) turnOff() {
	c.env.Change(func(s *config.Settings) { s.Coach = false })
	c.env.Notify("The coach is off. Settings can turn it on again.")
}
