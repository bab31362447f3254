package table

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"triumph/assets"
	"triumph/game"
	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/lessons"
	"triumph/game/internal/blocks/table/uitest"
	"triumph/game/internal/book"
	"triumph/game/internal/config"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/scenario"
)

var (
	pacificAtlas = sync.OnceValues(func() (*render.Atlas, error) {
		return render.LoadAtlas(assets.Pacific(), blocks.Pacific().Board())
	})
	pacificBook = sync.OnceValues(func() (*book.Book, error) {
		files, _ := fs.Sub(assets.Pacific(), "book")
		return lessons.Book(files, blocks.Pacific().Board())
	})
	allThree = []string{"japan", "usa", "soviets"}
)

func turnToPacific(t testing.TB, env *kit.Env) {
	t.Helper()
	var err error
	env.Board = blocks.Pacific().Board()
	if env.Atlas, err = pacificAtlas(); err != nil {
		t.Fatal(err)
	}
	if env.Book, err = pacificBook(); err != nil {
		t.Fatal(err)
	}
}

// sitInPacific is sit, for the Pacific.
func sitInPacific(t testing.TB, o match.Options, people ...string) *player {
	t.Helper()
	setup := match.Setup{Options: o, Players: map[match.Side]match.Player{}}
	for _, f := range blocks.Pacific().Board().Factions() {
		if setup.Players[match.Side(f.ID)] = (match.Player{Kind: match.Easy}); slices.Contains(people, f.Key) {
			setup.Players[match.Side(f.ID)] = match.Player{}
		}
	}
	m, err := match.New(blocks.Pacific(), setup)
	if err != nil {
		t.Fatal(err)
	}
	return sitDown(t, (*game.Match)(m))
}

// sitAtPacific is sitAt, for the Pacific.
func sitAtPacific(t testing.TB, text string, people ...string) *player {
	t.Helper()
	sc, err := scenario.Parse(blocks.Pacific().Board(), "test.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	p := sitInPacific(t, match.Options{Position: &sc.Position}, people...)
	p.labels = sc.Labels
	p.Wait()
	return p
}

const (
	redGovernment = `year = 1938
phase = "government"
order = ["soviets", "japan", "usa"]
units = []
[soviets]
hand = ["spring-h", "summer-i", "summer-h", "fall-c", "investment-01", "investment-04", "investment-33", "investment-13"]
[japan]
hand = ["summer-l"]
`
	redMovement = `year = 1938
season = "summer"
turns = [{ faction = "soviets", moves = 5 }]
partisans = ["sian", "sian", "shansi", "wuhan"]
dice = [6, 1, 1]
units = ["r1: red-china militia 1 sian", "t1: russia tank 2 tashkent"]
[soviets]
insurgents = ["fukien"]
`
	sweep = `year = 1938
season = "summer"
turns = [{ faction = "japan", moves = 2 }]
partisans = ["jehol", "jehol"]
dice = [5, 5, 1, 6, 5, 5, 5]
units = ["j1: japan infantry 2 jehol", "j2: japan infantry 3 jehol"]
[soviets]
revealed = ["guerrilla-warfare"]
`
	pearlHarbor = `year = 1941
season = "fall"
turns = [{ faction = "japan", moves = 6 }]
dice = [1, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]
units = ["cv1: japan carrier 2 kwajalein", "cv2: japan carrier 3 kwajalein", "us fleet 3 hawaii", "us fortress 1 hawaii"]
`
	crowdedIslet = `year = 1940
season = "fall"
turns = [{ faction = "usa", moves = 2 }]
units = ["m1: us marine 1 hawaii", "us fortress 1 johnston-atoll"]
`
	marcoPoloBridge = `year = 1937
season = "summer"
turns = [{ faction = "japan", moves = 2 }]
units = ["j1: japan infantry 3 tsingtao", "nationalist-china militia 2 suchow"]
[nations]
tsingtao = { faction = "japan", status = "satellite" }
`
	warlord = `year = 1937
season = "summer"
turns = [{ faction = "usa", moves = 2 }]
units = ["n1: nationalist-china militia 2 wuhan"]
`
	enlistment = `setup = "rising-sun"
year = 1937
phase = "production"
order = ["usa", "japan"]
draws = ["spring-h"]
units = []
`
	insurrection = `setup = "rising-sun"
year = 1937
season = "summer"
turns = [{ faction = "usa", moves = 2 }]
units = []
[usa]
hand = ["summer-h", "spring-d"]
`
	reserves = "year = 1945\nunits = []\n"
)

func TestEveryPacificDecisionAndActionIsMadeByClicks(t *testing.T) {
	kinds, verbs := map[rules.DecisionKind]bool{}, map[rules.Verb]bool{}
	// Each step with a ! is first explored: all that is legal there must be within reach of clicks, and nothing else.
	for _, c := range []struct {
		position string
		script   []string
	}{
		{redGovernment, []string{
			"!partisan fall-c harbin", "diplomacy summer-l peiping", "insurgents spring-h summer-i shansi",
			"!spy investment-33 japan summer-l", "!partisan summer-l peiping",
			"research land-reform investment-01 investment-04", "factory investment-13", "loyalty",
		}},
		{redMovement, []string{"!militarize r1", "raise fukien", "militarize sian", "recruit", "!first"}},
		{sweep, []string{"done", "!suppress j1", "suppress j2", "done", "!suppress j2"}},
		{pearlHarbor, []string{
			"sneak-attack usa", "move cv1 hawaii", "move cv2 hawaii", "done", "until sneak-fire", "!kamikaze cv1 naval usa",
		}},
		{crowdedIslet, []string{"move m1 johnston-atoll", "done", "!hit m1"}},
		{warlord + "[japan]\ndeclared_on = ['usa']", []string{"violate changsha"}},
		{strings.Replace(warlord, "nationalist-china militia", "us infantry", 1) + "[japan]\ndeclared_on = ['usa']",
			[]string{"violate-foreign changsha"}},
		{enlistment, []string{"!build militia wuhan", "done", "!first"}},
		{insurrection, []string{"!raise wuhan summer-h"}},
		{reserves, []string{"until reinforcements", "!first"}},
	} {
		p := sitAtPacific(t, c.position, allThree...)
		for _, step := range c.script {
			p.table.seat.SetGuide(holder{})
			p.Wait()
			p.Lift()
			step, explored := strings.CutPrefix(step, "!")
			if explored {
				p.CheckLayout()
				p.mustEqualLegal("the clicks", p.explore())
			}
			if kind, ok := strings.CutPrefix(step, "until "); ok {
				p.playUntil(kind)
				continue
			}
			a := p.view().Legal(nil)[0]
			if step != "first" {
				a = p.action(step)
			}
			kinds[p.match.Pending().Kind], verbs[a.Verb] = true, true
			p.Play(a)
		}
	}
	for kind := rules.Reinforce; kind.String() != "?"; kind++ {
		if !kinds[kind] {
			t.Errorf("no %v decision was made", kind)
		}
	}
	for verb := rules.Loyalty; verb <= rules.Kamikaze; verb++ {
		if !verbs[verb] {
			t.Errorf("nobody clicked for %v", verb)
		}
	}
}

// playUntil makes each decision's last legal action, which is to pass or be done, until one of a kind is due.
func (p *player) playUntil(kind string) {
	p.TB.Helper()
	for p.match.Pending().Kind.String() != kind {
		legal := p.view().Legal(nil)
		if err := p.match.Apply(legal[len(legal)-1]); err != nil {
			p.TB.Fatal(err)
		}
	}
}

func TestWholePacificGamesByClicks(t *testing.T) {
	type sitting struct {
		match.Options
		people []string
	}
	games := []sitting{
		{match.Options{Seed: 1}, []string{"japan"}}, {match.Options{Seed: 2}, []string{"usa"}},
		{match.Options{Seed: 3}, []string{"soviets"}}, {match.Options{Seed: 4, Scenario: "rising-sun"}, allThree},
		{match.Options{Seed: 5}, allThree},
	}
	for i := range *moreGames {
		games = append(games, sitting{match.Options{Seed: uint64(100 + i)}, allThree})
	}
	for _, g := range games {
		t.Run(fmt.Sprint(g.Seed, g.people), func(t *testing.T) {
			p, rng := sitInPacific(t, g.Options, g.people...), rand.New(rand.NewPCG(g.Seed, 1))
			for p.Wait(); !p.match.Over(); p.Wait() {
				if p.Lift(); !p.table.Waiting() || !p.table.deciding() { // what was forced has passed
					continue
				}
				p.mustEqualLegal("the paths", leaves(p.table.choice.tree, actionSet{}))
				if p.CheckLayout(); *everyScreen {
					p.mustEqualLegal("the clicks", p.explore())
				}
				p.Play(p.choose(rng))
			}
			if p.Refresh(); p.results != 1 {
				t.Errorf("the end screen was called for %d times; the table says %q", p.results, p.Text())
			}
		})
	}
}

func TestTheCivilWarIsPlayedByKeysAlone(t *testing.T) {
	for position, script := range map[string][]string{
		redGovernment: {"research land-reform investment-01 investment-04", "pass", "insurgents spring-h summer-i shansi"},
		redMovement:   {"militarize r1", "raise fukien", "recruit"},
		insurrection:  {"raise wuhan summer-h"},
	} {
		p := sitAtPacific(t, position, allThree...)
		for _, text := range script {
			p.playByKeys(p.action(text))
			p.waitByKeys()
		}
	}
}

func TestAMoveThatViolatesAProxyIsAskedAbout(t *testing.T) {
	p := sitAtPacific(t, marcoPoloBridge, "japan")
	p.Change(func(s *config.Settings) { s.Confirm = true })
	p.Click(p.block("j1"))
	p.Click(p.area("suchow"))
	if p.Says("gains 1 loyalty"); p.where("j1") != "tsingtao" {
		t.Fatal("it moved before the answer")
	}
	if p.Click("dialog/yes"); p.where("j1") != "suchow" {
		t.Error("it did not move")
	}
}

func TestAProxyThatIsSentIntoANeutralViolatesItAndMarches(t *testing.T) {
	p := sitAtPacific(t, warlord, "usa")
	p.Click(p.block("n1"))
	p.Click(p.area("changsha"))
	p.Says("Nobody draws cards")
	p.Click("confirm")
	if p.Wait(); p.where("n1") != "changsha" {
		t.Errorf("it is in %s", p.where("n1"))
	}
}

func TestTickedSweepsAreMadeWithOneButton(t *testing.T) {
	p := sitAtPacific(t, sweep, "japan")
	p.do("done")
	p.Says("2 blocks against 2 partisans")
	p.Says("Make 1 sweep")
	p.Says("§17.4")
	p.Click("fight-ticked")
	p.Wait()
	p.Says("Sweep of Jehol")
}

func TestARisingAndItsBattleSpeakOfTheChinese(t *testing.T) {
	p := sitAtPacific(t, "turns = ['soviets']\npartisans = ['wuhan']\ndice = [6]\n"+
		"units = ['nationalist-china militia 1 wuhan', 'r1: red-china militia 2 sian']", "soviets")
	p.Click("rising")
	p.Click(p.area("wuhan"))
	p.Says("must fight the Nationalist blocks")
	p.Click("confirm")
	p.Wait()
	p.do("move r1 wuhan", "done")
	p.Wait()
	p.Says("your militia in Wuhan may fire")
}

func TestASignpostLeadsToWhereTheFreeCVAreSpent(t *testing.T) {
	p := sitAtPacific(t, "year = 1937\nphase = 'production'\norder = ['usa', 'japan', 'soviets']", "usa")
	p.Click("signpost/nanking")
	p.Click(p.area("fukien"))
	p.Says("a militia or fortress is free")
}

func TestRulesAreCitedByThePacificsNumbers(t *testing.T) {
	p := sitAtPacific(t, "year = 1937\nphase = 'production'\norder = ['japan', 'usa', 'soviets']", "japan")
	p.Says("§7.23") // Europe's 7.22
	p.Hover("china/usa")
	p.Advance(time.Second)
	p.Says("§16.2")
}

func TestRisingSunHasNoPlaceForTheSoviets(t *testing.T) {
	p := sitAtPacific(t, insurrection, "usa")
	if p.Has("faction/soviets") || p.Has("china/soviets") || !p.Has("china/usa") {
		t.Errorf("the table says %q", p.Text())
	}
	if !uitest.Items[render.Map](p.Frame())[0].Closed.Has(p.Board.AreaID("novosibirsk")) {
		t.Error("Russia is drawn as if it were in play")
	}
}
