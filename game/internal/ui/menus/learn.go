package menus

import (
	"strconv"

	"triumph/game/internal/match"
	"triumph/game/internal/teach"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/game/internal/ui/seat"
	"triumph/game/internal/ui/tutor"
	"triumph/render"
)

// school is the lessons, and how far the player has come with them.
type school struct {
	*teach.Course
	progress *teach.Progress
}

// openSchool loads the lessons when they are first needed. If it cannot, it says why and returns false.
func (m *Menus) openSchool() bool {
	if m.game.school != nil || m.game.Lessons == nil {
		return m.game.school != nil
	}
	course, err := m.game.Lessons()
	if err != nil {
		m.env.Warn(sentence(err))
		return false
	}
	if m.progress == nil {
		if m.progress, err = teach.OpenProgress(m.env.DataDir); err != nil {
			m.env.Warn(sentence(err))
		}
	}
	m.game.school = &school{course, m.progress}
	return true
}

// coached gives a game's table its coach.
func (m *Menus) coached(t seat.Screen) seat.Screen {
	if m.openSchool() {
		t.Seat().SetGuide(tutor.NewCoach(m.env, t.Seat(), teach.NewCoach(m.game.school.Course, m.game.school.progress), m.study))
	}
	return t
}

func (m *Menus) startSession(l *teach.Lesson) *teach.Session {
	session, err := teach.Start(l)
	if err != nil {
		m.env.Warn(sentence(err))
		return nil
	}
	return session
}

// learn starts the guided game. After its last step, the coach takes over.
func (m *Menus) learn() {
	if !m.openSchool() {
		return
	}
	if session := m.startSession(m.game.school.Guided); session != nil {
		m.guide(session)
	}
}

func (m *Menus) guide(session *teach.Session) {
	var screen *tutor.Lesson
	screen = tutor.NewLesson(m.env, session, m.layTable(m.links()), m.links().Leave, func() seat.Note {
		m.coached(screen.Table())
		m.env.Wake()
		return seat.Note{}
	})
	screen.Progress = m.progress
	m.sit(session.Match(), screen, false)
}

// resumeGuide goes on with a guided game that was left before its last step, and reports whether it could.
func (m *Menus) resumeGuide(played *match.Match) bool {
	if !m.openSchool() || !m.game.school.Guided.Began(played) {
		return false
	}
	session := teach.Resume(m.game.school.Guided, played)
	if session == nil {
		m.env.Notify("This game has left the guide's path, so you play on by yourself.")
		return false
	}
	if session.Finished() {
		return false
	}
	m.guide(session)
	return true
}

// study plays a lesson over whatever is showing, so a game in play waits beneath it.
func (m *Menus) study(l *teach.Lesson) {
	if session := m.startSession(l); session != nil {
		links := seat.Links{Settings: m.showSettings, Keys: m.showKeys, RuleBook: m.showBook, Leave: m.env.Pop}
		m.env.Push(tutor.NewLesson(m.env, session, m.layTable(links), m.env.Pop, m.lessonEnding(l)))
	}
}

func (m *Menus) lessonEnding(l *teach.Lesson) func() seat.Note {
	note := seat.Note{Title: "Well done", Text: l.Moral, Hold: true, Only: true}
	back := kit.Button{Name: "lesson/leave", Label: "All lessons", Kind: render.ButtonMain, OnClick: m.env.Pop}
	_, listed := m.env.Screens()[len(m.env.Screens())-1].(*lessonsScreen)
	if m.match != nil && !listed {
		back.Label = "Back to my game"
	}
	note.Buttons = []kit.Button{back}
	if next := m.game.school.After(l); next != nil && m.match == nil {
		note.Buttons[0].Kind = render.ButtonNormal
		note.Buttons = append(note.Buttons, kit.Button{
			Name: "lesson/following", Label: "Next lesson", Tip: next.Title, Kind: render.ButtonMain, OnClick: func() { m.env.Pop(); m.study(next) },
		})
	}
	return func() seat.Note {
		if err := m.game.school.progress.Finish(l); err != nil {
			m.env.Warn(sentence(err))
		}
		return note
	}
}

func (m *Menus) showLessons() {
	if m.openSchool() {
		m.env.Push(&lessonsScreen{Menus: m})
	}
}

// lessonsScreen lists the lessons, with those that are finished ticked.
type lessonsScreen struct {
	*Menus
	scroll kit.Scroll
}

const lessonRowHeight = 52

func (s *lessonsScreen) Build(b *kit.Builder) {
	r := page.Titled(b, "Lessons", 720, 190+lessonRowHeight*float64(len(s.game.school.Lessons)))
	foot := kit.CutBottom(&r, page.MainHeight)
	kit.CutBottom(&r, kit.Gap)
	var next *teach.Lesson
	b.Scroll("lessons", r, &s.scroll, func(r render.Rect) float64 {
		for i, l := range s.game.school.Lessons {
			if next == nil && !s.game.school.progress.Finished(l) {
				next = l
			}
			s.row(b, kit.CutTop(&r, lessonRowHeight), i+1, l, l == next)
		}
		return lessonRowHeight * float64(len(s.game.school.Lessons))
	})
	advice := "You have finished them all. Click one to play it again."
	if next != nil {
		advice = "Each takes a few minutes. Play them in any order."
		page.MainButton(b, &foot, kit.Button{Name: "lessons/start", Label: "Start the next lesson", OnClick: func() { s.study(next) }})
	}
	b.Label(foot, advice, render.Body, render.InkMuted)
}

func (s *lessonsScreen) row(b *kit.Builder, r render.Rect, number int, l *teach.Lesson, current bool) {
	b.Row(kit.Target{Name: "lesson/" + l.Key, Label: l.Title, Rect: r, OnClick: func() { s.study(l) }}, current)
	b.Aligned(kit.CutLeft(&r, 52), strconv.Itoa(number), render.Title, render.InkGold, render.Center)
	if mark := kit.CutRight(&r, 90); s.game.school.progress.Finished(l) {
		b.Add(render.Icon{Rect: kit.Centered(kit.CutLeft(&mark, 28), 18, 18), Symbol: render.SymbolCheck, Ink: render.InkGood})
		b.Label(mark, "Done", render.Bold, render.InkGood)
	}
	r = page.Middle(r, 40)
	b.Label(kit.CutTop(&r, 22), l.Title, render.Bold, render.InkPlain)
	b.Label(r, l.Summary, render.Small, render.InkMuted)
}

func (m *Menus) layTable(links seat.Links) func(*match.Match) seat.Screen {
	return func(played *match.Match) seat.Screen { return m.game.NewTable(m.env, played, links) }
}
