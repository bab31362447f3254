package teach_test

import (
	"strings"
	"testing"

	"triumph/game"
	"triumph/game/internal/teach"
	"triumph/rules"
	"triumph/rules/scenario"
)

func viewOf(t *testing.T, text string, actions ...string) *rules.View {
	t.Helper()
	sc, err := scenario.Parse(game.Europe(), "test", []byte(text))
	must(t, err)
	s, err := rules.NewAt(game.Europe(), sc.Position, nil)
	must(t, err)
	for _, text := range actions {
		a, err := sc.Labels.Action(game.Europe(), text)
		must(t, err)
		must(t, s.Apply(a, nil))
	}
	v := s.View(s.Pending().Seat)
	return &v
}

func newCoach(t *testing.T, dir string) *teach.Coach {
	t.Helper()
	p, err := teach.OpenProgress(dir)
	must(t, err)
	return teach.NewCoach(course(t), p)
}

func TestBlunders(t *testing.T) {
	const (
		westMoves = "turns = ['west']\n"
		axisMoves = "turns = ['axis']\n"
		atWar     = "\n[axis]\ndeclared_on = ['ussr']\n"
		poland    = "[nations]\npoland = {status = 'conquered', faction = 'axis'}\n"
		court     = "phase = 'government'\n"
	)
	for name, c := range map[string]struct {
		position, before, action, want string
	}{
		"empty capital":        {westMoves + "units = ['germany infantry 1 ruhr', 'france infantry 1 paris']", "", "done", "London is empty"},
		"garrisoned capital":   {westMoves + "units = ['germany infantry 1 ruhr', 'france infantry 1 paris', 'britain fortress 1 london']", "", "done", ""},
		"capital out of reach": {westMoves + "units = ['germany infantry 1 munich', 'france infantry 1 lorraine']", "", "done", ""},
		"cut off":              {axisMoves + "units = ['g: germany tank 2 lvov']" + atWar + poland, "move g land kiev>kharkov", "done", "Out of supply"},
		"on the frontier":      {axisMoves + "units = ['g: germany tank 2 lvov']" + atWar + poland, "move g kiev", "done", ""},
		"behind a spearhead":   {axisMoves + "units = ['g: germany tank 2 lvov', 'h: germany tank 2 lvov']" + atWar + poland, "move g land kiev>kharkov,move h kiev", "done", ""},
		"last command":         {court + atWar + "hand = ['spring-a', 'fall-a']", "", "diplomacy spring-a spain", "Keep a command"},
		"spare command":        {court + atWar + "hand = ['spring-a', 'spring-e']", "", "diplomacy spring-a spain", ""},
		"command at peace":     {court + "[axis]\nhand = ['spring-a']", "", "diplomacy spring-a spain", ""},
		"no action card":       {"phase = 'production'" + atWar + "hand = []", "", "done", "No command cards"},
		"action card bought":   {"phase = 'production'" + atWar + "hand = []", "buy action", "done", ""},
		"war without RES":      {axisMoves, "", "declare-war west", "Too few resources"},
		"war with enough RES":  {westMoves, "", "declare-war axis", ""},
	} {
		t.Run(name, func(t *testing.T) {
			v := viewOf(t, c.position, strings.FieldsFunc(c.before, func(r rune) bool { return r == ',' })...)
			a, err := rules.ParseAction(game.Europe(), c.action)
			must(t, err)
			coach := newCoach(t, t.TempDir())
			warning, _ := coach.Warn(v, a)
			if warning.Title != c.want {
				t.Fatalf("warned %q (%s), want %q", warning.Title, warning.Text, c.want)
			}
			if c.want == "" {
				return
			}
			must(t, coach.Heard(warning))
			if again, ok := coach.Warn(v, a); ok {
				t.Errorf("warned again in the same year: %s", again.Text)
			}
		})
	}
}

// notes returns the titles of all that a coach has to say, hearing each.
func notes(t *testing.T, coach *teach.Coach, v *rules.View, events ...rules.Event) string {
	t.Helper()
	var titles []string
	for n, ok := coach.Note(v, events); ok; n, ok = coach.Note(v, events) {
		titles = append(titles, n.Title)
		must(t, coach.Heard(n))
	}
	return strings.Join(titles, "; ")
}

func TestANoteIsGivenOnceAndOffersItsLesson(t *testing.T) {
	dir, v := t.TempDir(), viewOf(t, "phase = 'production'")
	coach := newCoach(t, dir)
	if n, _ := coach.Note(v, nil); n.Lesson == nil || n.Lesson.Key != "2-production" {
		t.Errorf("the note %q offers %v", n.Title, n.Lesson)
	}
	if got := notes(t, coach, v, rules.Event{Kind: rules.WarDeclared}); got != "Production; War" {
		t.Errorf("the notes are %q", got)
	}
	if got := notes(t, newCoach(t, dir), v); got != "" {
		t.Errorf("the next game repeats %q", got)
	}
}

func TestANoteTellsOnlyOfWhatItsPlayerHasJustSeen(t *testing.T) {
	coach, invasion := newCoach(t, t.TempDir()), rules.Event{Kind: rules.Invaded}
	axis, west := viewOf(t, "turns = ['axis']"), viewOf(t, "turns = ['west']")
	if got := notes(t, coach, west, invasion); got != "Movement" {
		t.Errorf("of what happened before it came, the coach says %q", got)
	}
	notes(t, coach, axis)
	if n, _ := coach.Note(axis, []rules.Event{invasion}); n.Title != "War at sea" {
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
