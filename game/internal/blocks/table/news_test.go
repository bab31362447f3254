package table

import (
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/blocks/table/uitest"
	"triumph/render"
	"triumph/rules"
)

// news returns all that the news says, scrolled away or not.
func (p *player) news() string {
	var text strings.Builder
	for _, span := range p.table.newsBox().Spans {
		text.WriteString(span.Text)
	}
	return text.String()
}

// reopened saves the match, and sits down to it again.
func (p *player) reopened() *player {
	p.TB.Helper()
	path := filepath.Join(p.TB.TempDir(), "saved.triumph")
	if err := p.match.WriteFile(path); err != nil {
		p.TB.Fatal(err)
	}
	m, err := game.OpenLibrary(p.TB.TempDir()).Load(path)
	if err != nil {
		p.TB.Fatal(err)
	}
	again := sitDown(p.TB, m)
	again.Wait()
	return again
}

func TestAGameOpensWithTheNewsThatItHadWhenSaved(t *testing.T) {
	for _, people := range [][]string{{"west"}, everybody} {
		p, rng, compared := sitAt(t, "war.toml", people...), rand.New(rand.NewPCG(1, 1)), map[rules.DecisionKind]bool{}
		for p.table.view.Date().Phase <= rules.SpringPhase && len(compared) < 4 {
			if kind := p.match.Pending().Kind; !compared[kind] && p.match.Actions() > 0 {
				again := p.reopened()
				if p.table.view.Seat() == again.table.view.Seat() && p.news() != again.news() {
					t.Fatalf("%v in public: before saving\n%s\nand after\n%s", p, p.news(), again.news())
				}
				p.Lift()
				again.Lift()
				if compared[kind] = p.news() != ""; p.news() != again.news() {
					t.Fatalf("%v: before saving\n%s\nand after\n%s", p, p.news(), again.news())
				}
				if !compared[kind] {
					delete(compared, kind)
				}
			}
			p.Play(p.choose(rng))
		}
		if len(compared) < 2 {
			t.Errorf("there was news only at %v", compared)
		}
	}
}

func TestTheNewsTellsTurnsInOrderAndEachLossOnce(t *testing.T) {
	p := sitAt(t, `year = 1941
season = "spring"
turns = [{ faction = "west", moves = 1 }, { faction = "axis", moves = 1 }, { faction = "ussr", moves = 1 }]
dice = [1, 6, 6, 6, 6, 6]
units = ["w: britain infantry 1 lorraine", "germany infantry 1 munich", "g: germany infantry 1 berlin", "ussr infantry 1 moscow"]
[axis]
declared_on = ["west"]
`, everybody...)
	p.do("move w munich", "done")
	for p.Has("fight-on") {
		p.Click("fight-on")
		p.Wait()
	}
	p.do("move g ruhr", "done")
	p.Lift()
	order := regexp.MustCompile(`(?s)West moves 1 block to Munich.*Battle for Munich.*West lost 1 CV.*Axis moves 1 block to the Ruhr`)
	if news := p.news(); !order.MatchString(news) || strings.Contains(news, "eliminated") || strings.Contains(news, "destroyed") {
		t.Errorf("the news is\n%s", news)
	}
}

func TestADividendWorthNothingIsToldToItsOwnerAlone(t *testing.T) {
	m, err := game.New(game.Setup{Scenario: "1939", Seed: 1})
	for err == nil && m.View(rules.Public).Date().Phase == rules.SetupPhase {
		err = m.Play(m.Suggest(game.Random))
	}
	if err != nil {
		t.Fatal(err)
	}
	p, zeros := sitDown(t, m), 0
	p.Wait()
	p.Lift()
	own := p.table.own()
	var chits []int
	for _, e := range p.table.events() {
		if e.Kind != rules.DividendDrawn {
			continue
		}
		if text := p.table.words.Event(e).Text; strings.Contains(text, "worth") != (e.Faction == own) {
			t.Errorf("the %s is told %q", p.Board.Faction(own).Name, text)
		}
		if e.Faction == own {
			chits = append(chits, e.Value)
		}
		if e.Faction == own && e.Value == 0 {
			zeros++
		}
	}
	if zeros == 0 {
		t.Fatalf("it drew %v", chits)
	}
	for _, seat := range p.table.match.Seats() { // as History tells it
		for _, line := range p.table.match.Log(seat) {
			if strings.Contains(line.Text, "dividend") && strings.Contains(line.Text, "worth") != seat.Plays(line.Side) {
				t.Errorf("seat %d is told %q", seat, line.Text)
			}
		}
	}
	for _, f := range p.Board.Factions() {
		p.Hover("faction/" + f.Key + "/vp")
		p.Advance(time.Second)
		if strings.Contains(p.Text(), "you drew are worth "+strconv.Itoa(chits[0])) != (f.ID == own) {
			t.Errorf("over the %s's score the screen says %q", f.Name, p.Text())
		}
	}
}

func TestPlayersAreNamedInTheLogAndOnThePrompt(t *testing.T) {
	p := sitAt(t, courting, everybody...)
	p.do("diplomacy summer-q austria")
	p.Says("The Axis courts Austria")
	for i, name := range []string{"Anna", "Ben"} {
		p.match.SetPlayer(p.match.Seats()[i], game.Player{Name: name})
	}
	p.Refresh()
	p.Says("The Axis (Anna) courts Austria")
	p.Says("The West (Ben) is choosing")
	for text, want := range map[string]string{
		"Battle for Paris: the Axis attacks.":        "Battle for Paris: the Axis (Anna) attacks.",
		"The West declares war on the Axis at once.": "The West (Ben) declares war on the Axis at once.",
		"Axis trade is cut off.":                     "Axis trade is cut off.",
		"The Axis and Soviet cards cancel out.":      "The Axis and Soviet cards cancel out.",
		"The USSR passes.":                           "The USSR passes.",
	} {
		if got := p.table.match.Signed(text); got != want {
			t.Errorf("%q is signed %q", text, got)
		}
	}
}

func TestTheDefenderSeesTheDeclarationAndTheMovesBeforeTheBattle(t *testing.T) {
	p := sitAt(t, "paris.toml", everybody...)
	p.do("declare-war west", "move g1 paris", "move g4 paris")
	p.animate()
	p.Lingers = true
	p.do("done")
	p.Says("Everybody may look")
	p.CheckLayout()
	if p.where("g1") != "paris" || p.table.stage.blocks[p.labels["g1"]].Area != p.Board.AreaID("amsterdam") {
		t.Fatal("the replay does not start from before the turn")
	}
	var shown []rules.EventKind
	p.OnStep = func() { shown = append(shown, p.table.stage.beat().Kind) }
	p.Click("watch")
	p.Wait()
	shown = slices.DeleteFunc(slices.Compact(shown), func(k rules.EventKind) bool {
		return k != rules.WarDeclared && k != rules.BlockMoved && k != rules.BattleBegan
	})
	if want := []rules.EventKind{rules.WarDeclared, rules.BlockMoved, rules.BattleBegan}; !reflect.DeepEqual(shown, want) {
		t.Errorf("everybody was shown %v", shown)
	}
	if news := p.news(); !strings.Contains(news, "declares war") || !strings.Contains(news, "2 blocks to Paris") {
		t.Errorf("the news is %q", news)
	}
}

func (p *player) faces() (keys []string) {
	for _, name := range p.Names("shown/") {
		keys = append(keys, strings.TrimPrefix(name, "shown/"))
	}
	slices.Sort(keys)
	return keys
}

func TestCodeBreakShowsTheCardsAtOnce(t *testing.T) {
	for _, people := range [][]string{{"axis"}, everybody} {
		p := sitAt(t, strings.NewReplacer("investment-36", "spring-l", "investment-33", "investment-35").Replace(spies), people...)
		p.Lingers = true
		p.Try(p.action("spy investment-35 west"))
		if len(people) > 1 {
			p.do("pass") // the West has no Double Agent
			p.Says("See what your spy found")
			if p.faces() != nil {
				t.Fatal("the cards show to everybody")
			}
			p.Click("curtain")
		}
		p.Await("the cards", func() bool { return p.Has("cards/close") })
		if p.CheckLayout(); !slices.Equal(p.faces(), []string{"spring-l", "summer-g"}) {
			t.Fatalf("%d playing: the spy sees %q", len(people), p.faces())
		}
		if p.Click("cards/close"); len(people) > 1 && p.table.view.Seat() != rules.Public {
			t.Error("the spy's secrets stay on show")
		}
	}
}

func TestTheCardsJustBoughtAreSeenBeforeTheCurtainFalls(t *testing.T) {
	p := sitAt(t, producing, everybody...)
	p.Lingers = true
	p.do("buy action", "buy investment", "done")
	if p.CheckLayout(); len(p.faces()) != 2 || p.table.seat.Curtains() != 1 {
		t.Fatalf("after %d curtains the cards on show are %q", p.table.seat.Curtains(), p.faces())
	}
	p.Click("cards/close")
	p.Wait()
	faceUp := func(c render.Card) bool { return c.Back == 0 }
	if !p.Has("curtain") || slices.ContainsFunc(uitest.Items[render.Card](p.Frame()), faceUp) {
		t.Errorf("afterwards the screen says %q", p.Text())
	}
}

func TestTheBriefLogSumsUpARunOfMovesInALineThatOpens(t *testing.T) {
	p := sitAt(t, "front.toml", "axis")
	p.do("move b1 munich", "move b2 ruhr", "move b3 munich")
	if p.Says("The Axis moves 3 blocks to"); strings.Contains(p.Text(), "from Berlin") {
		t.Fatalf("the screen says %q", p.Text())
	}
	i := slices.IndexFunc(p.Names("log/"), func(name string) bool { return strings.HasSuffix(name, "/open") })
	p.Click(p.Names("log/")[i])
	p.Says("from Berlin to the Ruhr")
}

func TestNewsThatBeginsInMidBattleTellsTheBattleBeforeTheConquest(t *testing.T) {
	p := sitAt(t, assault("1, 1, 1", `"g1: germany tank 3 munich", "f1: france infantry 1 lorraine"`), "axis")
	p.do("move g1 lorraine", "done")
	if p.match.Pending().Kind == rules.CombatAction {
		p.fireAtTroops()
	}
	events := p.table.events()
	from := slices.IndexFunc(events, func(e rules.Event) bool { return e.Kind == rules.Fired })
	lines := p.table.words.News(events, from, p.table.view.SeatOf(p.Board.FactionID("west")))[0].Lines
	if len(lines) < 2 || !strings.HasPrefix(lines[0], "Battle for") || !strings.Contains(lines[1], "takes Lorraine") {
		t.Errorf("the news is %q", lines)
	}
}
