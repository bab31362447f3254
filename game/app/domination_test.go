package app

import (
	"testing"
	"time"

	"triumph/game/internal/domination"
	"triumph/game/internal/domination/lessons"
	"triumph/game/internal/domination/rules"
	"triumph/game/internal/match"
	"triumph/render"
)

// world sits down to a game of Total Domination, after computers have played it up to a decision.
// The seats of some sides are then people's.
func world(o match.Options, year int, kind string, humans ...match.Side) func(*stage) {
	return func(s *stage) {
		setup := match.Setup{Options: o, Players: map[match.Side]match.Player{}}
		for side := range (domination.Game{}).Info().All().Sides() {
			setup.Players[side] = match.Player{Kind: match.Normal}
		}
		m := must(match.New(domination.Game{}, setup))
		for !m.Over() {
			status := m.Status()
			if status.Date.Year >= year && status.Pending.Kind == kind && status.Pending.Seat.Plays(humans[0]) {
				break
			}
			if err := m.Step(); err != nil {
				s.tb.Fatal(err)
			}
		}
		for _, seat := range m.Seats() {
			if seat&match.SeatOf(humans...) != 0 {
				m.SetPlayer(seat, match.Player{})
			}
		}
		s.menus.Play(m)
		s.settle()
	}
}

// clickLit clicks the first thing that glows, of those whose names start with a prefix.
func clickLit(prefix string) func(*stage) {
	return func(s *stage) {
		for _, name := range s.Names(prefix) {
			if s.Find(name).Data != nil {
				s.Click(name)
				return
			}
		}
		s.tb.Fatalf("no %s glows", prefix)
	}
}

// hoverOn points at the first thing whose name starts with a prefix.
func hoverOn(prefix string) func(*stage) {
	return func(s *stage) { s.Hover(s.Names(prefix)[0]) }
}

var (
	wholeWar = match.Options{Seed: 4}

	dominationScenes = []scene{
		{"domination-title", clicks("game/Total Domination")},
		{"domination-new-game", clicks("game/Total Domination", "New game")},
		{"domination-guide", clicks("game/Total Domination", "Learn to play")},
		{"domination-draft", world(wholeWar, 1939, "draft", 1)},
		{"domination-turn", then(world(wholeWar, 1942, "turn", 2), clicks("side/Tech"))},
		{"domination-move", then(world(wholeWar, 1941, "operations", 1), clickLit("unit/germany"), clicks("side/Cards"))},
		{"domination-close", then(world(match.Options{Scenario: "fall", Seed: 2}, 1943, "operations", 4),
			clicks("zoom-in", "zoom-in", "supply", "menu/German supply"))},
		{"domination-card", then(world(wholeWar, 1940, "turn", 3), clicks("side/Key"), hoverOn("develop/"))},
		{"domination-boards", then(world(wholeWar, 1942, "turn", 2), clicks("side/Tech", "boards"))},
		{"domination-europe", then(world(wholeWar, 1940, "operations", 1), clicks("europe"))},
		{"domination-logistics", world(wholeWar, 1939, "logistics", 1)},
		{"domination-solo", world(match.Options{Mode: "solo", Seed: 4}, 1941, "turn", 2)},
		{"domination-two", world(match.Options{Mode: "two", Variants: []string{"arctic"}, Seed: 4}, 1940, "draft", 1)},
		{"domination-curtain", world(wholeWar, 1940, "draft", 1, 2)},
		{"domination-end", world(wholeWar, 1946, "", 1)},
	}
)

func TestDominationsGuidedYearIsFinishedByClickingWhatGlows(t *testing.T) {
	s := newStage(t, 1280, 720, 1)
	s.Click("game/Total Domination", "Learn to play")
	clicked := s.followUntil(func() bool { return s.menus.Match().Status().Date.Year > 1939 })
	if status := s.menus.Match().Status(); status.Date.Year != 1940 || clicked > 34 {
		t.Errorf("%d clicks led to %+v: %s", clicked, status, s.Text())
	}
	s.settle()
	s.Says("The game is now yours")
	played := 0
	for _, e := range s.menus.Match().Events(match.Referee, 0) {
		if e := domination.Event(e); e.Kind == rules.Operated || e.Kind == rules.Developed || e.Kind == rules.Lent ||
			e.Kind == rules.EventPlayed {
			played++
		}
	}
	if played != 4+3*3 {
		t.Errorf("only %d cards were played, and the guide says that all were", played)
	}
}

func TestDominationsLessonsAreFinishedByClickingWhatGlows(t *testing.T) {
	for _, lesson := range must(lessons.Course()).Lessons {
		s := newStage(t, 1280, 720, 1)
		s.Click("game/Total Domination", "Lessons", "lesson/"+lesson.Key)
		s.followUntil(func() bool { return s.Has("lesson/leave") })
		s.Says(lesson.Moral)
	}
}

// followUntil does as a guide asks, and counts the clicks.
func (s *stage) followUntil(done func() bool) (clicked int) {
	for ; clicked < 60; clicked++ {
		s.Await("something to click", func() bool {
			s.Advance(time.Second)
			return done() || s.pointedAt() != ""
		})
		if done() {
			break
		}
		s.CheckLayout()
		s.Click(s.pointedAt())
	}
	return clicked
}

// pointedAt names what a guide asks to be clicked.
func (s *stage) pointedAt() string {
	for _, name := range []string{"dialog/yes", "lesson/next"} {
		if s.Has(name) {
			return name
		}
	}
	for _, item := range s.Frame().Items {
		if arrow, ok := item.(render.Route); ok && arrow.Glow == render.GlowHint {
			target, _ := s.Layout().At(arrow.Points[1])
			return target.Name
		}
	}
	if s.Has("lesson/help") {
		return "lesson/help"
	}
	return ""
}
