package table

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/blocks/odds"
	"triumph/game/internal/blocks/table/uitest"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// assault is the Axis's turn at war with the West.
func assault(dice, units string) string {
	return "year = 1941\nseason = \"summer\"\nturns = [\"axis\"]\ndice = [" + dice + "]\nunits = [" + units + "]\n" +
		"[axis]\ndeclared_on = [\"west\"]\n"
}

func (p *player) fighter(label string) render.Rect {
	return p.Find("battle/" + p.labels[label].String()).Rect
}

func (p *player) fireAtTroops() {
	p.TB.Helper()
	legal := p.view().Legal(nil)
	i := slices.IndexFunc(legal, func(a rules.Action) bool { return a.Verb == rules.Fire && a.Class == board.GroundClass })
	if i < 0 {
		p.TB.Fatalf("nothing can fire at %v", p)
	}
	p.Play(legal[i])
}

func TestYourSideIsBelowAndNothingMovesWhenABlockFalls(t *testing.T) {
	text := assault("1, 6, 6", `"g1: germany tank 1 munich", "g2: germany infantry 2 munich", "f1: france air-force 1 lorraine",
		"f2: france infantry 2 lorraine", "f3: france fleet 1 paris"`)
	for person, below := range map[string][2]string{"axis": {"g2", "f2"}, "west": {"f2", "g2"}} {
		p := sitAt(t, text, "axis", "west")
		p.do("move g1 lorraine", "move g2 lorraine", "done")
		for _, f := range p.Board.Factions() {
			if seat := p.table.view.SeatOf(f.ID); f.Key != person {
				p.match.SetPlayer(seat, game.Player{Kind: game.Easy})
			}
		}
		p.table.seat.SetGuide(holder{})
		if p.Refresh(); p.fighter(below[0]).Y <= p.fighter(below[1]).Y {
			t.Errorf("the %s does not sit below", person)
		}
	}
	p := sitAt(t, assault("1, 6, 6, 6", `"g1: germany tank 1 munich", "g2: germany infantry 1 munich",
		"f1: france air-force 1 lorraine", "f2: france infantry 1 lorraine"`), "axis", "west")
	p.do("move g2 lorraine", "move g1 lorraine", "done")
	before := p.fighter("g2")
	p.fireAtTroops()
	p.do("hit g1")
	if p.fighter("g2") != before || !p.Has("dead/"+p.labels["g1"].String()) {
		t.Errorf("the infantry moved from %v to %v, and the dead are %v", before, p.fighter("g2"), p.Names("dead/"))
	}
}

func TestTheLandingTagIsUnderTheInvaders(t *testing.T) {
	p := sitAt(t, assault("1, 6, 6", `"g1: germany infantry 2 ruhr", "g2: germany infantry 2 london", "g3: germany infantry 2 london",
		"b1: britain fortress 1 london"`), "axis", "west")
	p.do("move g1 london", "done", "attack london")
	check := func(when string) {
		t.Helper()
		tags := slices.DeleteFunc(uitest.Items[render.Tag](p.Frame()), func(tag render.Tag) bool {
			return tag.Text != "landing"
		})
		if len(tags) != 1 || tags[0].At.X != p.fighter("g1").Center().X {
			t.Errorf("%s the tags are %+v, and the invader is at %v", when, tags, p.fighter("g1"))
		}
	}
	if p.match.Pending().Kind != rules.TakeHit {
		check("before the first shot")
		p.fireAtTroops()
	}
	if check("while a hit is placed"); p.match.Pending().Kind != rules.TakeHit {
		t.Errorf("no hit is being placed: %v", p)
	}
}

func TestFightOnRollsAColumnAtOnce(t *testing.T) {
	p := sitAt(t, assault("1, 6, 6, 6, 6, 6, 6, 6, 6",
		`"g1: germany tank 3 munich", "g2: germany tank 2 ruhr", "france infantry 3 lorraine"`), "axis")
	p.do("move g1 lorraine", "move g2 lorraine", "done")
	p.animate()
	var thrown []int
	p.OnStep = func() {
		rolling := slices.DeleteFunc(uitest.Items[render.Die](p.Frame()), func(d render.Die) bool {
			return d.Outcome != render.Rolling
		})
		if len(rolling) > 0 {
			thrown = append(thrown, len(rolling))
		}
	}
	p.Click("fight-on")
	p.Wait()
	if thrown = slices.Compact(thrown); !slices.Equal(thrown, []int{5, 2}) {
		t.Errorf("the dice came %v at a time", thrown)
	}
}

func TestFavourableOldBattlesAreTickedAlready(t *testing.T) {
	text := assault("", `"germany infantry 4 lorraine", "germany tank 4 lorraine", "france infantry 1 lorraine",
		"italy infantry 1 marseille", "france infantry 3 marseille", "france tank 3 marseille"`)
	for _, c := range []struct {
		clicks []string
		want   string
	}{{nil, "lorraine"}, {[]string{"old/lorraine", "old/marseille"}, "marseille"}} {
		p := sitAt(t, text, "axis")
		p.do("done")
		p.CheckLayout()
		p.Click(append(c.clicks, "fight-ticked")...)
		p.Wait()
		if began := sinceBattleBegan(p.table.events()); began == nil || p.Board.Area(began[0].Area).Key != c.want {
			t.Errorf("after %v the battle is %v", c.clicks, began)
		}
	}
}

func TestAWinIsAnnouncedBeforeRebasingAndTheAnswerIsRemembered(t *testing.T) {
	for button, want := range map[string]string{"return": "milan munich", "do/done": "lorraine marseille"} {
		p := sitAt(t, assault("1, 1", `"g1: germany air-force 1 munich", "g2: germany infantry 2 munich", "france infantry 1 lorraine",
			"g3: italy air-force 1 milan", "g4: italy infantry 2 milan", "france infantry 1 marseille"`), "axis")
		p.do("move g1 lorraine", "move g2 lorraine", "move g3 marseille", "move g4 marseille", "done")
		if p.match.Pending().Kind != rules.NextBattle {
			t.Fatal(p)
		}
		p.do("fight lorraine")
		p.fireAtTroops()
		p.Says("The Axis wins the battle")
		p.Click("remember", button)
		p.Wait()
		p.fireAtTroops()
		var where []string
		for u := range p.table.view.Blocks() {
			if u.Type == p.Board.UnitType("air-force") {
				where = append(where, p.Board.Area(u.Area).Key)
			}
		}
		if slices.Sort(where); p.match.Pending().Kind == rules.RebaseUnits || strings.Join(where, " ") != want {
			t.Errorf("after %s the aircraft are in %v, at %v", button, where, p)
		}
	}
}

func TestAClickEndsAHeadlineAndNothingElse(t *testing.T) {
	p := sitAt(t, assault("", `"g1: germany tank 4 konigsberg", "ussr infantry 1 leningrad", "germany fleet 2 berlin"`),
		"axis")
	p.animate()
	p.Try(p.action("declare-war ussr"))
	p.Advance(time.Second)
	p.Says("The Axis declares war on the USSR")
	if p.Advance(time.Second) {
		t.Error("a headline that lies still is drawn again")
	}
	p.CheckLayout()
	if p.Click("headline"); p.Has("headline") || p.table.seat.Skipping() {
		t.Errorf("the screen says %q", p.Text())
	}
}

func TestTheCalculatorOpensFromAnyAreaFilledIn(t *testing.T) {
	p := sitAt(t, assault("", `"g1: germany tank 4 munich", "germany infantry 3 munich", "germany fleet 2 ruhr",
		"france infantry 3 lorraine", "france tank 1 lorraine"`), "axis")
	var sizes [][2]int
	p.table.links.Odds = func(s Study) {
		sizes = append(sizes, [2]int{len(s.Battle.Attacker.Units), len(s.Battle.Defender.Units)})
	}
	for _, area := range []string{"lorraine", "munich"} {
		p.RightClick(p.area(area))
		p.Click("menu/Odds of a battle here")
	}
	p.Click(p.block("g1"))
	p.Hover(p.area("lorraine"))
	if p.Key("B"); !slices.Equal(sizes, [][2]int{{2, 2}, {0, 2}, {1, 2}}) {
		t.Errorf("the calculator was given sides of %v", sizes)
	}
}

func TestOddsGiveTheOutlookAndNoEmptyRange(t *testing.T) {
	p := sitAt(t, assault("", `"g1: germany infantry 4 munich", "france infantry 3 lorraine"`), "axis")
	p.Click(p.block("g1"))
	p.Hover(p.area("lorraine"))
	p.Advance(2 * time.Second)
	p.Says("In two rounds")
	if empty := regexp.MustCompile(`(\d+)–(\d+)%`).FindStringSubmatch(p.Text()); empty != nil && empty[1] == empty[2] {
		t.Errorf("the screen says %q", empty[0])
	}
}

func TestNoTipIsLeftOverTheDiceAndEnterFiresNothingWhileRetreating(t *testing.T) {
	p := sitAt(t, assault("6, 6, 6, 6", `"g1: germany tank 1 munich", "g2: germany infantry 1 munich",
		"f1: france infantry 1 lorraine"`), "axis")
	p.do("move g1 lorraine", "move g2 lorraine", "done")
	p.Click("battle/" + p.labels["f1"].String())
	p.Wait()
	if _, shown := p.tooltip(); shown || !p.Has("fight-on") {
		t.Errorf("after a shot the screen says %q", p.Text())
	}
	if p.Click("retreat"); p.Has("fight-on") {
		t.Error("the main button would fire")
	}
	p.Says("to retreat there")
	p.Click("cancel")
	p.Find("fight-on")
}

func TestTheOddsBeforeADeclarationAreThoseOfTheBattleThatFollows(t *testing.T) {
	for name, units := range map[string]string{
		"one goes round a full border": "'g1: germany infantry 1 ruhr', 'g2: germany infantry 1 ruhr', 'g3: germany infantry 1 ruhr'",
		"all come from further off":    "'g1: germany tank 2 berlin', 'g2: germany tank 2 berlin', 'g3: germany tank 2 berlin'",
	} {
		moves := either(strings.Contains(units, "berlin"), "2", "3")
		p := sitAt(t, "year = 1939\nseason = 'summer'\nturns = [{ faction = 'axis', moves = "+moves+" }]\nunits = ["+units+"]\n", "axis")
		p.Click(p.block("g1"), p.block("g2"), p.block("g3"), p.area("amsterdam"))
		promised := regexp.MustCompile(`Amsterdam this turn: (\d+%)`).FindStringSubmatch(p.Text())
		p.Click("confirm")
		p.Wait()
		got, _ := odds.Foresee(p.view(), p.Board.FactionID("axis"), p.Board.AreaID("amsterdam"))
		if promised == nil || promised[1] != chance(got) {
			t.Errorf("when %s, %q was promised, and the chance is %s", name, promised, chance(got))
		}
	}
}

func TestARaidIsGivenNoChanceOfTakingItsTarget(t *testing.T) {
	for attacker, told := range map[string]bool{"air-force": false, "tank": true} {
		p := sitAt(t, assault("6, 6, 6, 6", `"g1: germany `+attacker+` 2 munich", "france infantry 1 lorraine"`), "axis")
		p.do("move g1 lorraine", "done")
		if p.Says("One round"); strings.Contains(p.Text(), "chance was") != told {
			t.Errorf("of an attack by a lone %s the screen says %q", attacker, p.Text())
		}
	}
}
