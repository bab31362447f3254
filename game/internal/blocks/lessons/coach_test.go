package lessons_test

import (
	"strings"
	"testing"

	"triumph/game"
	"triumph/game/internal/blocks"
	"triumph/game/internal/match"
	"triumph/game/internal/teach"
	"triumph/rules"
	"triumph/rules/scenario"
)

func viewOf(t *testing.T, text string) match.View {
	t.Helper()
	sc, err := scenario.Parse(game.Europe(), "test", []byte(text))
	must(t, err)
	s, err := rules.NewAt(game.Europe(), sc.Position, nil)
	must(t, err)
	v := s.View(s.Pending().Seat)
	return blocks.Wrap(&v)
}

func newCoach(t *testing.T, dir string) *teach.Coach {
	t.Helper()
	p, err := teach.OpenProgress(dir)
	must(t, err)
	return teach.NewCoach(course(t), p)
}

// notes returns the titles of all that a coach has to say, hearing each.
func notes(t *testing.T, coach *teach.Coach, v match.View, events ...rules.Event) string {
	t.Helper()
	var titles []string
	for n, ok := coach.Note("", v, wrap(events...)); ok; n, ok = coach.Note("", v, wrap(events...)) {
		titles = append(titles, n.Title)
		must(t, coach.Heard(n))
	}
	return strings.Join(titles, "; ")
}

func TestANoteIsGivenOnceAndOffersItsLesson(t *testing.T) {
	dir, v := t.TempDir(), viewOf(t, "phase = 'production'")
	coach := newCoach(t, dir)
	if n, _ := coach.Note("", v, nil); n.Lesson == nil || n.Lesson.Key != "2-production" {
		t.Errorf("the note %q offers %v", n.Title, n.Lesson)
	}
	if got := notes(t, coach, v, rules.Event{Kind: rules.WarDeclared}); got != "Production; War" {
		t.Errorf("the notes are %q", got)
	}
	if got := notes(t, newCoach(t, dir), v); got != "" {
		t.Errorf("the next game repeats %q", got)
	}
}

func TestTheOpeningDiplomacyIsNotTakenForPlacingBlocks(t *testing.T) {
	s, err := match.New(blocks.Europe(), match.Setup{Options: match.Options{Scenario: "1939"}})
	must(t, err)
	for blocks.Unwrap(s.View(s.Decider())).Pending().Kind != rules.OpenDiplomacy {
		must(t, s.Apply(europe.Plainest(s.View(s.Decider()))))
	}
	if got := notes(t, newCoach(t, t.TempDir()), s.View(s.Decider())); strings.Contains(got, "starting army") {
		t.Errorf("the notes are %q", got)
	}
}

func TestANoteTellsOnlyOfWhatItsPlayerHasJustSeen(t *testing.T) {
	coach, invasion := newCoach(t, t.TempDir()), rules.Event{Kind: rules.Invaded}
	axis, west := viewOf(t, "turns = ['axis']"), viewOf(t, "turns = ['west']")
	if got := notes(t, coach, west, invasion); got != "Movement" {
		t.Errorf("of what happened before it came, the coach says %q", got)
	}
	notes(t, coach, axis)
	if n, _ := coach.Note("", axis, wrap(invasion)); n.Title != "War at sea" {
		t.Errorf("the invader is told %q", n.Title)
	}
	if got := notes(t, coach, west, invasion); got != "" {
		t.Errorf("the next player is told %q", got)
	}
}

func TestARivalCloseToWinning(t *testing.T) {
	const westMoves = "year = 1943\nturns = ['west']\n"
	for position, want := range map[string]bool{
		"": false,
		"[nations]\nfrance = {status = 'conquered', faction = 'axis'}\n[axis]\ndeclared_on = ['west']": true,
		"[axis]\nrevealed = ['atomic-research-1', 'atomic-research-2', 'atomic-research-3']":           true,
		"[axis]\nrevealed = ['atomic-research-1']":                                                     false,
		"[axis]\nind = 20\ndividends = [0, 0, 0, 0, 0, 0, 0]\n[nations]\npoland = {faction = 'axis', influence = 1}\n" +
			"spain = {faction = 'axis', influence = 1}\nturkey = {faction = 'axis', influence = 1}\naustria = {faction = 'axis', influence = 1}": true,
	} {
		got := notes(t, newCoach(t, t.TempDir()), viewOf(t, westMoves+position))
		if strings.Contains(got, "The Axis is close to winning") != want {
			t.Errorf("%s\ngives %q", position, got)
		}
	}
}

func wrap(events ...rules.Event) []match.Event { return blocks.WrapEvents(game.Europe(), events) }

func TestEachPlayerIsCoachedApart(t *testing.T) {
	dir, v := t.TempDir(), viewOf(t, "phase = 'production'")
	coach := newCoach(t, dir)
	note, _ := coach.Note("Anna", v, nil)
	must(t, coach.Heard(note))
	coach = newCoach(t, dir)
	for player, want := range map[string]bool{"Anna": false, "Boris": true, "": true} {
		if _, told := coach.Note(player, v, nil); told != want {
			t.Errorf("%q is told of production: %v", player, told)
		}
	}
}
