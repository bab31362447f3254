package menus

import (
	"errors"
	"fmt"
	"slices"

	"triumph/game/internal/challenge"
	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/record"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/game/internal/ui/seat"
	"triumph/game/internal/ui/tutor"
	"triumph/render"
)

// challengesScreen lists the challenges with their best grades, beside the briefing of one.
type challengesScreen struct {
	*Menus
	list     []*challenge.Challenge
	record   record.Record
	chosen   *challenge.Challenge
	scroll   kit.Scroll
	briefing kit.Scroll
}

func (m *Menus) listChallenges() []*challenge.Challenge {
	if m.game.Challenges == nil {
		return nil
	}
	list, err := m.game.Challenges.List(m.env.DataDir)
	if err != nil {
		m.env.Warn(sentence(err))
	}
	return list
}

// showChallenges opens at one challenge; for nil, at the first that has no grade.
func (m *Menus) showChallenges(chosen *challenge.Challenge) {
	s := &challengesScreen{Menus: m, list: m.listChallenges(), record: m.readRecord()}
	at := slices.IndexFunc(s.list, func(c *challenge.Challenge) bool {
		best, _ := s.record.Best(c.ID)
		return chosen == nil && best == record.Failed || chosen != nil && c.Scenario == chosen.Scenario
	})
	if at < 0 && chosen != nil {
		s.list = slices.Insert(s.list, 0, chosen)
	}
	if len(s.list) > 0 {
		s.chosen = s.list[max(at, 0)]
		m.env.Push(s)
	}
}

const challengeRowHeight = 54

func (s *challengesScreen) Build(b *kit.Builder) {
	r := page.Titled(b, "Challenges", 1060, 620)
	list := kit.CutLeft(&r, 380)
	kit.CutLeft(&r, page.Margin)
	b.Panel(list, render.Well)
	b.Scroll("challenges", list.Inset(4), &s.scroll, func(r render.Rect) float64 {
		for _, c := range s.list {
			s.row(b, kit.CutTop(&r, challengeRowHeight), c)
		}
		return challengeRowHeight * float64(len(s.list))
	})

	c, foot := s.chosen, kit.CutBottom(&r, page.MainHeight)
	best, tries := s.record.Best(c.ID)
	page.MainButton(b, &foot, kit.Button{Name: "challenge/start", Label: "Start", OnClick: func() { s.startChallenge(c) }})
	if tries > 0 {
		b.Label(foot, "Tried "+english.Count(tries, "time"), render.Body, render.InkMuted)
	}
	kit.CutBottom(&r, kit.Gap)
	goals := slices.Clone(c.Goals)
	for i := range goals {
		goals[i].Met = goals[i].Grade <= best
	}
	b.Label(kit.CutTop(&r, 40), c.Title, render.Title, render.InkGold)
	brief(b, r, &s.briefing, c, goals)
}

func (s *challengesScreen) row(b *kit.Builder, r render.Rect, c *challenge.Challenge) {
	b.Row(kit.Target{Name: "challenge/" + c.ID, Label: c.Title, Rect: r, OnClick: func() { s.chosen = c }}, c == s.chosen)
	r = page.Middle(render.R(r.X+10, r.Y, r.W-20, r.H), 40)
	page.Emblem(b, &r, c.Side, 30)
	if best, _ := s.record.Best(c.ID); best != record.Failed {
		stars(b, kit.CutRight(&r, starsWidth), best)
	}
	b.Label(kit.CutTop(&r, 22), c.Title, render.Bold, render.InkPlain)
	b.Label(r, fmt.Sprintf("%s, %d", c.Game.Info().Side(c.Side).Name, c.Year), render.Small, render.InkMuted)
}

const starsWidth = 60

// stars shows a grade as one to three stars, which needs no colours to tell apart.
func stars(b *kit.Builder, r render.Rect, grade record.Grade) {
	for i, cell := range kit.Columns(r, int(record.Gold), 0) {
		star := render.Icon{Rect: kit.Centered(cell, cell.W-2, cell.W-2), Symbol: render.SymbolStar, Ink: render.InkGold}
		if i >= int(grade) {
			star.Ink, star.Fade = render.InkMuted, 0.75
		}
		b.Add(star)
	}
}

// brief fills r with a challenge's story, and its goals beneath.
func brief(b *kit.Builder, r render.Rect, scroll *kit.Scroll, c *challenge.Challenge, goals []challenge.Goal) {
	goalList(b, kit.CutBottom(&r, goalsHeight), c, goals)
	b.Scroll("briefing", r, scroll, func(r render.Rect) float64 {
		top := r.Y
		seats := fmt.Sprintf("%s, from %d, against %s opponents", c.Game.Info().Side(c.Side).Name, c.Year, c.Rivals)
		b.Paragraph(&r, seats, render.Body, render.InkMuted)
		kit.CutTop(&r, 12)
		b.Paragraph(&r, c.Briefing, render.Prose, render.InkPlain)
		return r.Y - top
	})
}

const (
	goalHeight  = 48
	goalsHeight = page.CaptionSpace + 3*goalHeight
)

func goalList(b *kit.Builder, r render.Rect, c *challenge.Challenge, goals []challenge.Goal) {
	page.Caption(b, &r, c.Deadline)
	for _, goal := range goals {
		row := kit.CutTop(&r, goalHeight)
		row.H -= 4
		b.Add(render.Panel{Rect: row, Surface: render.Plate})
		kit.CutLeft(&row, 10)
		stars(b, kit.CutLeft(&row, starsWidth), goal.Grade)
		kit.CutLeft(&row, 10)
		b.Label(kit.CutLeft(&row, 64), english.Capital(goal.Grade.String()), render.Bold, render.InkGold)
		mark := kit.Centered(kit.CutRight(&row, 40), 20, 20)
		if goal.Met {
			b.Add(render.Icon{Rect: mark, Symbol: render.SymbolCheck, Ink: render.InkGood})
		}
		text := english.Capital(goal.Text)
		if goal.Grade > record.Bronze {
			text = "And " + goal.Text
		}
		b.Tip("goal/"+goal.Grade.String(), row, text)
		b.Label(row, text, render.Body, render.InkPlain)
	}
}

func (m *Menus) startChallenge(c *challenge.Challenge) {
	played, err := match.New(c.Game, c.Setup(match.Human, match.NewSeed()))
	if err != nil {
		m.env.Warn(sentence(err))
		return
	}
	m.Play(played)
}

// challengeOf returns the challenge that a scenario of the game in use is, or nil.
func (m *Menus) challengeOf(scenario string) *challenge.Challenge {
	if m.game.Challenges == nil {
		return nil
	}
	c, err := m.game.Challenges.Open(scenario)
	if errors.As(err, new(challenge.GoalError)) {
		m.env.Warn("This is no challenge, but an ordinary game. " + sentence(err))
	}
	return c
}

// playChallenge sits down to a match if it is a challenge that has yet to be decided, and reports whether it did.
func (m *Menus) playChallenge(played *match.Match) bool {
	c := m.challengeOf(played.Setup().Scenario)
	if c == nil {
		return false
	}
	if !c.Seated(played) {
		m.env.Notify("With these players it is an ordinary game. Start it from Challenges to earn a grade.")
		return false
	}
	s := &verdictScreen{Menus: m, challenge: c, judge: c.NewJudge(played), played: played}
	if s.judge.Verdict() != nil {
		s.keep()
		return false
	}
	links := m.links()
	links.Result = func() {
		if s.left {
			m.showResult()
		}
	}
	s.table = m.coached(m.game.NewTable(m.env, played, links))
	s.coach = s.table.Seat().Guide()
	s.table.Seat().SetGuide(&tutor.Challenge{
		Challenge: c, Judge: s.judge, Coach: s.coach, Brief: s.showGoals,
		Ended: func() {
			s.keep()
			m.env.Post(func() { m.env.Push(s) })
		},
	})
	m.sit(played, s.table, false)
	if played.Actions() == 0 {
		m.env.Notify(c.Deadline + ", " + c.Goals[0].Text + ".")
	}
	return true
}

// verdictScreen ends a challenge.
type verdictScreen struct {
	*Menus
	challenge *challenge.Challenge
	judge     challenge.Judge
	played    *match.Match
	table     seat.Screen
	coach     seat.Guide
	left      bool // the player has gone on with the game
}

func (s *verdictScreen) showGoals() {
	goals, scroll := s.judge.Goals(), &kit.Scroll{}
	s.env.Push(kit.ScreenFunc(func(b *kit.Builder) {
		brief(b, page.Titled(b, s.challenge.Title, 700, 480), scroll, s.challenge, goals)
	}))
}

func (s *verdictScreen) Build(b *kit.Builder) {
	verdict := s.judge.Verdict()
	r := page.Sheet(b, 700, 400)
	title := english.Capital(verdict.Grade.String())
	if verdict.Grade == record.Failed {
		title = "Not this time"
	}
	b.Aligned(kit.CutTop(&r, 52), title, render.Display, render.InkGold, render.Center)
	stars(b, kit.Centered(kit.CutTop(&r, 44), 108, 36), verdict.Grade)
	b.Aligned(kit.CutTop(&r, 28), s.challenge.Title+", "+verdict.When, render.Flourish, render.InkPlain, render.Center)

	foot := kit.CutBottom(&r, page.MainHeight)
	goalList(b, kit.CutBottom(&r, goalsHeight+kit.Gap), s.challenge, verdict.Goals)
	page.MainButton(b, &foot, kit.Button{Label: "All challenges", OnClick: func() {
		s.unlessUnsaved(func() {
			s.leave()
			s.showChallenges(nil)
		})
	}})
	foot = page.Middle(foot, kit.ControlHeight)
	goOn := kit.Button{Name: "challenge/on", Label: "Play on", Key: kit.Escape, OnClick: s.goOn}
	if s.played.Over() {
		goOn.Label = "See the result"
	}
	b.ButtonsRight(&foot, goOn, kit.Button{Label: "Try again", OnClick: func() { s.startChallenge(s.challenge) }})
}

func (s *verdictScreen) goOn() {
	s.left = true
	s.env.Pop()
	s.table.Seat().SetGuide(s.coach)
	if s.played.Over() {
		s.showResult()
	}
}
