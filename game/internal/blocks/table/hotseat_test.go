package table

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/blocks/table/uitest"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// auditor looks at every build of the table, as somebody in the room would.
type auditor struct {
	*player
	looking rules.Seat // who has lifted the curtain; the others look away
	lifts   int
}

// Build implements kit.Screen.
func (a *auditor) Build(b *kit.Builder) {
	a.table.Build(b)
	d := a.match.Pending()
	if a.table.seat.Curtains() != a.lifts {
		a.looking, a.lifts = rules.Seat(a.table.seat.Trusted()), a.table.seat.Curtains()
	}
	if d.Seat != a.looking && !a.table.seat.Visiting() {
		a.looking = rules.Public
	}
}

// audit fails if the picture shows a block's face or a card that those looking may not see.
func (a *auditor) audit() {
	a.TB.Helper()
	if a.match.Over() {
		return
	}
	if seat := a.table.view.Seat(); seat != a.looking && seat != rules.Public {
		a.TB.Fatalf("%v: the table shows seat %d to %d", a.player, seat, a.looking)
	}
	hidden := func(u render.Block) bool {
		return u.Facing == render.Standing && !a.looking.Plays(a.Board.Power(u.Power).Faction)
	}
	for _, u := range uitest.Items[render.Block](a.Frame()) {
		if hidden(u) {
			a.TB.Fatalf("%v: seat %d sees %+v", a.player, a.looking, u)
		}
	}
	for _, s := range uitest.Items[render.Stack](a.Frame()) {
		if hidden(s.Top) {
			a.TB.Fatalf("%v: seat %d sees %+v", a.player, a.looking, s)
		}
	}
	var secret board.CardSet
	for _, seat := range a.match.Seats() {
		for f := range (seat &^ a.looking).Factions().All() {
			spied := a.match.View(a.looking).Faction(f).SeenCards
			secret = secret.Or(a.match.View(seat).Faction(f).Hand.Without(spied))
		}
	}
	for _, c := range uitest.Items[render.Card](a.Frame()) {
		if c.Back == 0 && secret.Has(c.ID) && c.ID != a.table.stage.beat().Card {
			a.TB.Fatalf("%v: seat %d sees %s", a.player, a.looking, a.Board.Card(c.ID).Key)
		}
	}
}

// playYear plays with every animation on, and audits the pictures as they go by.
func playYear(t *testing.T, p *player, year int) {
	a := &auditor{player: p}
	p.Replace(a)
	p.animate()
	p.OnStep = a.audit
	rng := rand.New(rand.NewPCG(7, 7))
	for p.Wait(); !p.match.Over() && p.table.view.Date().Year == year; p.Wait() {
		action, lifts, open := p.choose(rng), p.table.seat.Curtains(), p.table.inTheOpen()
		passes := action.Verb == rules.Pass && p.match.Pending().Kind != rules.PairMole
		p.Try(action)
		free := action.Verb >= rules.Disband
		if p.table.seat.Curtains() > lifts && !free && (open || passes) {
			t.Fatalf("%v: a needless curtain for %q", p, action.Text(p.Board))
		}
	}
}

func TestPeopleShareAScreenWithNoSecretShown(t *testing.T) {
	t.Run("three in 1936", func(t *testing.T) { playYear(t, sit(t, game.Setup{Seed: 3}, everybody...), 1936) })
	t.Run("three at war", func(t *testing.T) { playYear(t, sitAt(t, "war.toml", everybody...), 1942) })
	t.Run("two", func(t *testing.T) {
		p := sit(t, game.Setup{Seed: 3, Scenario: "1939", TwoPlayer: true}, everybody...)
		playYear(t, p, 1939)
	})
}

func TestTheAlliesShowBothHandsWithNoCurtainBetween(t *testing.T) {
	p := sitAt(t, `two_player = true
year = 1940
phase = "government"
order = ["west", "ussr", "axis"]
[west]
hand = ["summer-g"]
[ussr]
hand = ["spring-j"]
[axis]
hand = ["summer-q"]
`, everybody...)
	p.Click("curtain")
	if !p.Has("card/summer-g/top") || !p.Has("card/spring-j/top") || p.Has("card/summer-q/top") {
		t.Errorf("the cards on show: %q", p.Names("card/"))
	}
	if p.do("pass", "diplomacy spring-j rumania"); p.table.seat.Curtains() != 1 {
		t.Errorf("%d curtains", p.table.seat.Curtains())
	}
}

func TestAPictureIsTheSameWhateverOthersHide(t *testing.T) {
	position := func(unit, card, tech string) string {
		return `year = 1940
phase = "government"
order = ["axis", "west", "ussr"]
units = ["germany tank 2 berlin", "britain ` + unit + ` london", "britain infantry 2 london", "france ` + unit + ` paris"]
[axis]
hand = ["summer-q"]
[west]
hand = ["` + card + `"]
vault = ["` + tech + `"]
`
	}
	one, other := sitAt(t, position("fleet 3", "summer-g", "jets"), everybody...), sitAt(t, position("tank 1", "spring-l", "sonar"), everybody...)
	for i, step := range []func(p *player){
		func(*player) {},
		func(p *player) { p.Click("curtain") },
		func(p *player) { p.Click("side/Powers"); p.Hover(p.area("london")) },
		func(p *player) { p.Click("overlay", "menu/Rivals' reach"); p.Hover("faction/west/vp") },
		func(p *player) { p.do("diplomacy summer-q austria"); p.Click("side/Log") },
	} {
		for _, p := range []*player{one, other} {
			step(p)
			p.Advance(2 * time.Second)
		}
		if !reflect.DeepEqual(one.Frame(), other.Frame()) {
			t.Fatalf("after step %d the pictures differ:\n%s\n%s", i, one.Text(), other.Text())
		}
	}
	one.Click("curtain")
	if other.Click("curtain"); reflect.DeepEqual(one.Frame(), other.Frame()) {
		t.Error("the West cannot tell its own secrets apart")
	}
}

func TestNoKeyLiftsTheCurtainAndOneHidesSecrets(t *testing.T) {
	p := sitAt(t, spies, everybody...)
	p.Advance(time.Second)
	p.Says("The Axis to act")
	p.Says("look away")
	p.Says("Pass without looking")
	if p.Key(kit.Enter, kit.Space); !p.Has("curtain") || p.match.Actions() > 0 {
		t.Fatal("a key got past the curtain")
	}
	p.Click("curtain")
	if p.Hold(seat.HideKey); p.Names("card/") != nil {
		t.Error("cards show while the key is held")
	}
	if p.Hold(); p.Names("card/") == nil {
		t.Error("the cards did not come back")
	}
}

func TestTheBattleForParisTakesThreeClicksASideAndNoCurtain(t *testing.T) {
	p := sitAt(t, "paris.toml", everybody...)
	p.do("declare-war west", "move g1 paris", "move g5 paris", "move g3 paris", "move g4 paris", "done")
	clicks, curtains := map[board.FactionID]int{}, p.table.seat.Curtains()
	for ; p.match.View(rules.Public).Battle().Area != 0; p.Wait() {
		d := p.match.Pending()
		clicks[d.Faction] += p.counted(func() {
			if d.Kind == rules.RebaseUnits {
				p.do("rebase g4 amsterdam")
			} else {
				p.Press("fight-on")
			}
		})
	}
	if len(clicks) != 2 || p.table.seat.Curtains() != curtains {
		t.Errorf("clicks %v, and %d curtains", clicks, p.table.seat.Curtains()-curtains)
	}
	for f, n := range clicks {
		if n > 3 {
			t.Errorf("%s clicked %d times", p.Board.Faction(f).Name, n)
		}
	}
}

func TestABattleOpensOnThePublicViewAndNoOneClickShowsSecrets(t *testing.T) {
	p := sitAt(t, strings.Replace(dogfight, `vault = ["jets"]`, `revealed = ["jets"]`, 1), everybody...)
	p.do("move g1 lorraine", "move g2 lorraine", "done")
	public := func() bool { return p.table.view.Seat() == rules.Public }
	if d := p.match.Pending(); p.Board.Faction(d.Faction).Key != "axis" || !public() {
		t.Fatalf("at %v the view is seat %d's", p, p.table.view.Seat())
	}
	if p.Click("secrets", "menu/The Axis"); !public() {
		t.Error("one click showed the secrets")
	}
	if p.CheckLayout(); !p.Has("curtain") {
		t.Fatal("no curtain came down")
	}
	if p.Click("curtain"); public() {
		t.Error("the curtain did not lift")
	}
	if p.Click("hide"); !public() {
		t.Error("the secrets were not hidden again")
	}
}

func TestAStandingPassStopsWhenANeutralIsCourted(t *testing.T) {
	p := sitAt(t, strings.Replace(spies, "spain = ", "rumania = ", 1), everybody...)
	p.do("diplomacy summer-q austria")
	p.Click("standing-pass", "pass/neutral", "dialog/yes")
	p.Wait()
	p.do("diplomacy spring-e austria")
	if !p.table.deciding() || p.table.seat.Curtains() != 2 {
		t.Fatalf("the West did not pass by itself: %v, %d curtains", p, p.table.seat.Curtains())
	}
	p.do("spy investment-38 west rumania", "pass")
	if d := p.match.Pending(); d.Kind != rules.Govern || p.Board.Faction(d.Faction).Key != "west" {
		t.Errorf("the West was not asked after the coup: %v", p)
	}
}

func TestAStandingPassStopsAtAnyCourtshipUnlessToldNotTo(t *testing.T) {
	p := sitAt(t, spies, everybody...)
	p.do("diplomacy summer-q austria")
	p.Click("standing-pass", "dialog/yes")
	p.Wait()
	p.do("diplomacy spring-e austria")
	if d := p.match.Pending(); p.Board.Faction(d.Faction).Key != "west" {
		t.Errorf("the West was not asked: %v", p)
	}
}

// The example game's 1936, with its cards. The West and the USSR sit out nine of the Axis's plays.
func TestThreePeoplePlayTheExample1936WithFewCurtains(t *testing.T) {
	setUp := sit(t, game.Setup{Seed: 1}, everybody...)
	for setUp.Wait(); setUp.match.Pending().Kind == rules.PlaceCadres; setUp.Wait() {
		setUp.Click("curtain", "suggest")
		setUp.Wait()
		setUp.Click("end-setup")
	}
	p := sitAt(t, `year = 1936
dice = [4]
draws = ["investment-34", "investment-26", "investment-05", "investment-06", "investment-07", "investment-08", "investment-41",
  "investment-36", "investment-31", "investment-20", "investment-35", "investment-17", "investment-39", "investment-01", "investment-02"]
[west]
hand = ["summer-g", "spring-l"]
action_cards = 6
[ussr]
hand = ["spring-j", "summer-k"]
action_cards = 4
[axis]
hand = ["summer-q", "fall-c", "summer-m", "spring-e", "fall-n", "summer-f", "spring-f", "summer-i", "summer-u", "spring-i"]
action_cards = 4
`, everybody...)
	script := func(text string) { p.do(strings.Split(text, ", ")...) }
	buy := func(n int) string { return strings.Repeat("buy investment, ", n) }
	script(buy(5) + "build infantry paris, done, " + buy(4) + "buy action, build tank kharkov, done, " + buy(6) + "done")
	script("factory investment-34, factory investment-26, industry, factory investment-08, factory investment-41, factory investment-36, industry")
	script("factory investment-20, factory investment-35, industry")
	for range 2 {
		p.Click("standing-pass", "pass/neutral", "pass/more", "pass/more", "pass/more", "pass/more", "pass/more", "pass/more", "dialog/yes")
		p.Wait()
	}
	script("factory investment-17, factory investment-39, industry, vault heavy-tanks investment-01 investment-02, diplomacy summer-q austria")
	script("diplomacy fall-c low-countries, diplomacy summer-m norway, diplomacy spring-e austria, diplomacy fall-n finland")
	script("diplomacy summer-f rumania, diplomacy spring-f rumania, diplomacy summer-g low-countries, diplomacy spring-j rumania")
	script("diplomacy summer-i austria, diplomacy spring-l usa, spy investment-31 axis, pass, pass, diplomacy summer-u usa")
	script("pass, pass, diplomacy spring-i norway, pass, pass, pass, place infantry vienna")
	p.Play(p.view().Legal(nil)[0]) // the West's discard
	script("pass, pass, pass, pass, commit summer-k, pass, pass")
	for p.table.view.Date().Year == 1936 {
		p.do(either(p.match.Pending().Kind == rules.MoveBlocks, "done", "pass"))
	}
	total := setUp.table.seat.Curtains() + p.table.seat.Curtains()
	if t.Logf("%d curtains", total); total > 25 {
		t.Fail()
	}
}

func TestNothingOfTheNextPersonsComesWhereTheMainButtonWas(t *testing.T) {
	p := sitAt(t, tie, everybody...)
	p.Click("curtain")
	at := p.Find("do/pass").Rect.Center()
	p.Key(seat.MainKey)
	p.Advance(time.Second)
	p.ClickAt(at)
	if p.Key(seat.MainKey); p.match.Actions() != 1 || !p.Has("curtain") {
		t.Errorf("after %d actions the screen says %q", p.match.Actions(), p.Text())
	}
}

func TestOnePassTooManyLiftsNoCurtain(t *testing.T) {
	p := sitAt(t, "year = 1938\nseason = 'summer'\n[axis]\nhand = ['summer-h']\n[west]\naction_cards = 2\n[ussr]\naction_cards = 2\n",
		everybody...)
	p.do("commit summer-h")
	pass := p.Find("do/pass").Rect
	p.do("pass", "pass")
	p.Wait()
	if lift := p.Find("curtain").Rect; p.Has("do/pass") || lift.Overlaps(pass) {
		t.Errorf("the pass was at %v, and now the curtain lifts at %v", pass, lift)
	}
}
