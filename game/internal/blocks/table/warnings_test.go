package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"triumph/game/internal/blocks/table/uitest"
	"triumph/game/internal/config"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
)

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
			p := sitAt(t, c.position, everybody...)
			p.Lift()
			p.do(strings.FieldsFunc(c.before, func(r rune) bool { return r == ',' })...)
			var got string
			if all := blunders(p.view(), p.action(c.action)); all != nil {
				got = all[0].title
			}
			if got != c.want {
				t.Errorf("warned %q, want %q", got, c.want)
			}
		})
	}
}

// careful seats people who have asked for confirmations, and lifts the curtain.
func careful(t *testing.T, position string, people ...string) *player {
	t.Helper()
	p := sitAt(t, position, people...)
	p.Change(func(s *config.Settings) { s.Confirm, s.Coach = true, false })
	p.Lift()
	return p
}

// isAsked fails unless pressing a button brings a question with some words in it, and plays nothing.
func (p *player) isAsked(button, words string) {
	p.TB.Helper()
	before := p.match.Actions()
	p.Click(button)
	p.Says(words)
	p.CheckLayout()
	p.Click("dialog/no")
	if p.match.Actions() != before {
		p.TB.Fatalf("%s was played without an answer", button)
	}
}

func (p *player) gold(name string) bool {
	r := p.Find(name).Rect
	return slices.ContainsFunc(uitest.Items[render.Button](p.Frame()), func(b render.Button) bool {
		return b.Rect == r && b.Kind == render.ButtonMain
	})
}

const oldSiege = `year = 1940
season = "spring"
turns = [{ faction = "axis", moves = 4 }]
units = ["germany tank 4 paris", "germany infantry 4 paris", "france infantry 1 paris", "g: germany infantry 1 munich",
  "germany infantry 1 berlin", "germany infantry 1 ruhr", "italy infantry 1 rome"]
[axis]
declared_on = ["west"]
`

func TestADoubleClickOnEndMoveCostsNoBattle(t *testing.T) {
	p := careful(t, oldSiege, "axis")
	p.do("move g ruhr")
	p.DoubleClick("do/done")
	p.Wait()
	if kind := p.match.Pending().Kind; kind != rules.ChooseBattles {
		t.Fatalf("the double click led on to %v", kind)
	}
	p.isAsked("do/done", "not chosen to fight in Paris")
}

func TestWarningsComeWithTheCoachOffAndOnlyOnceAYear(t *testing.T) {
	p := careful(t, `year = 1940
season = "spring"
turns = [{ faction = "axis", moves = 4 }]
units = ["g: germany tank 2 lvov", "germany infantry 1 warsaw"]
[axis]
declared_on = ["ussr"]
[nations]
poland = { status = "conquered", faction = "axis" }
`, "axis")
	p.do("move g land kiev>kharkov")
	p.isAsked("do/done", "Kharkov have no supply line")
	p.Click("do/done", "dialog/yes")
	p.Wait()
	p.Click("Menu", "menu/Take back my turn", "dialog/yes")
	p.do("move g land kiev>kharkov")
	if p.Click("do/done"); p.Has("dialog/yes") {
		t.Errorf("asked again: %q", p.Text())
	}
}

func TestLeavingConqueredLandEmptyIsAskedAbout(t *testing.T) {
	p := careful(t, `year = 1941
season = "spring"
turns = [{ faction = "axis", moves = 1 }]
units = ["g: germany infantry 2 kiev", "h: germany infantry 1 berlin"]
[axis]
declared_on = ["ussr"]
[nations]
poland = { status = "conquered", faction = "axis" }
`, "axis")
	p.do("move h ruhr")
	if !p.gold("do/done") {
		t.Error("ending a harmless move is not gold")
	}
	p.Click("undo")
	p.do("move g lvov")
	if p.gold("do/done") {
		t.Error("giving Kiev away is gold")
	}
	p.isAsked("do/done", "You have left Kiev empty")
	p.Click("do/done", "dialog/yes")
	if kiev := p.match.View(rules.Public).Area(p.Board.AreaID("kiev")); kiev.Control != p.Board.FactionID("ussr") {
		t.Error("the warning was false")
	}
}

func TestEnterEndsProductionOnlyOnceItIsSpent(t *testing.T) {
	p := sitAt(t, producing, "axis")
	if p.Key(kit.Enter); p.gold("do/done") || p.match.Actions() > 0 {
		t.Fatal("Enter threw the production away")
	}
	p.Click("buy-split/3")
	if spent := p.view().Spending(); spent.ActionCards != 3 || spent.Left != 0 || !p.gold("do/done") {
		t.Fatalf("after dividing it: %+v", spent)
	}
	if p.Click("undo"); p.match.Actions() > 0 {
		t.Error("one undo did not take the click back")
	}
}

func TestAPassThatForcesDiscardsAsksFirst(t *testing.T) {
	p := sitAt(t, strings.Replace(spies, `["axis", "west", "ussr"]`, `["west", "ussr", "axis"]`, 1), everybody...)
	p.Change(func(s *config.Settings) { s.Confirm = true })
	p.do("pass")
	p.isAsked("do/pass", "The Axis would discard 5 cards")
	p.isAsked("pass-year", "The Axis would discard 5 cards")
}

func TestTheQuestionBeforeDiscardingNamesEveryCard(t *testing.T) {
	p := sitAt(t, spies, "axis")
	for p.match.Pending().Kind == rules.Govern {
		p.do("pass")
	}
	p.Click("suggest")
	p.Wait()
	cards := p.view().Faction(p.table.own()).Picked
	cards.Add(p.table.choice.last().Card)
	p.Says(fmt.Sprintf("Discard %d cards?", cards.Len()))
	said := ""
	for _, span := range p.table.staging.effect() {
		said += span.Text
	}
	if !strings.HasPrefix(said, fmt.Sprintf("Discard %d cards\n", cards.Len())) {
		t.Errorf("the question is %q", said)
	}
	for id := range cards.All() {
		if name := p.table.words.Card(id); !strings.Contains(said, name) || cards.Len() < 2 {
			t.Errorf("%q leaves out %s", said, name)
		}
	}
	p.CheckLayout()
}

func TestTheWarDialogSaysWhoFiresFirst(t *testing.T) {
	p := sitAt(t, "front.toml", "axis")
	p.Click("declare", "choose/west")
	p.Says("first within each type")
}

func TestTheDoubleAgentPromptSaysWhatItWouldReverse(t *testing.T) {
	for spy, want := range map[string]string{
		"spy investment-32 west london": "to look at Western blocks in London. A Double Agent would look at Axis blocks",
		"spy investment-38 west spain":  "to clear Western influence from Spain",
		"spy investment-31 west":        "A Double Agent would look into the Axis vault",
	} {
		p := sitAt(t, spies, everybody...)
		p.do(spy)
		p.Says(want)
		p.Lift()
		p.Says(want)
		p.CheckLayout()
	}
}

func TestLandIsNotSaidToBeLostWhenTheSameMoveTakesItsCapital(t *testing.T) {
	p := sitAt(t, "year = 1941\nseason = 'summer'\nturns = ['west']\nunits = ['b1: britain infantry 2 cyrenaica']\n"+
		"[axis]\ndeclared_on = ['west']\n", "west")
	p.do("move b1 tripoli")
	warning := p.table.warnings.landLost()
	p.do("done")
	if holder := p.view().Area(p.Board.AreaID("cyrenaica")).Control; warning != "" || holder != p.Board.FactionID("west") {
		t.Errorf("the warning is %q, and Cyrenaica goes to %q", warning, p.Board.Faction(holder).Name)
	}
}
