package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"triumph/game/internal/config"
	"triumph/game/internal/domination"
	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/scenario"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/kit/kittest"
	"triumph/game/internal/ui/seat"
	"triumph/render"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A player works a table with the mouse.
type player struct {
	*kittest.Driver
	t     *testing.T
	table *Table
	match *match.Match
}

// sit starts a game in which people have the seats of some sides, and the computer the rest.
func sit(t *testing.T, o match.Options, humans ...match.Side) *player {
	setup := match.Setup{Options: o, Players: map[match.Side]match.Player{}}
	for side := match.Side(1); side <= rules.Powers; side++ {
		if !slices.Contains(humans, side) {
			setup.Players[side] = match.Player{Kind: match.Normal}
		}
	}
	p := &player{t: t, match: must(match.New(domination.Game{}, setup))}
	env := kittest.NewEnv(t)
	must(Front().Load()).Use(env)
	env.Change(func(c *config.Settings) { c.AnimationSpeed, c.ComputerSpeed = 0, 0 })
	p.table = New(p.match, seat.Links{})
	p.Driver = kittest.New(t, env, p.table)
	p.wait()
	return p
}

// wait lets the game go on until a person is asked, and lifts the curtain.
func (p *player) wait() {
	p.Await("a person's turn", p.table.seat.Waiting)
	p.Advance(kit.EnterGuard)
	for _, name := range []string{"watch", "curtain"} {
		if p.Has(name) && !p.table.asked() {
			p.Click(name)
			p.wait()
		}
	}
}

// play makes an action's clicks, passing over any that the table has made for it.
func (p *player) play(action string) {
	p.t.Helper()
	before, s := p.match.Actions(), &p.table.view.State
	a := must(s.Board.Parse(action))
	if s.Mode.SharedHand && (a.Verb == rules.Spy || a.Verb == rules.Launch) {
		a.Target = s.HandOf(a.Target)
	}
	for i, at := range clicks(s, a) {
		if i < len(p.table.choice.Made) {
			continue
		}
		if parts := at.Parts(); parts[0] == "area" || parts[0] == "unit" {
			p.table.Look(parts[len(parts)-1])
			p.Refresh()
		}
		p.Click(string(at))
	}
	if p.table.seat.Asking() {
		p.Click("dialog/yes")
	}
	if p.match.Actions() == before {
		p.t.Fatalf("the clicks did not play %q: %s", action, p.table.seat.Refusal().Text)
	}
	p.wait()
}

// checkSizes checks the layout as larger text leaves it, and in the smallest window.
func (p *player) checkSizes() {
	p.t.Helper()
	for _, size := range []render.Point{{X: 1024, Y: 576}, {X: kit.MinWidth, Y: kit.MinHeight}} {
		p.Resize(size.X, size.Y, 1)
		p.CheckLayout()
	}
}

func (p *player) advice() string {
	thought := p.match.Hint()
	<-thought.Done()
	return thought.Action()
}

func TestWholeGamesByClicks(t *testing.T) {
	for i, game := range []struct {
		match.Options
		humans []match.Side
	}{
		{match.Options{Mode: "four", Variants: []string{"arctic", "free-setup"}}, []match.Side{2}},
		{match.Options{Mode: "three-axis"}, []match.Side{1}},
		{match.Options{Mode: "three-allies", Scenario: "rise"}, []match.Side{2}},
		{match.Options{Mode: "two", Scenario: "fall"}, []match.Side{1, 2}},
		{match.Options{Mode: "two-hands", Scenario: "rise", Variants: []string{"basic"}}, []match.Side{1}},
		{match.Options{Mode: "solo"}, []match.Side{2}},
	} {
		t.Run(game.Mode, func(t *testing.T) {
			game.Seed = uint64(i + 1)
			p, r, met := sit(t, game.Options, game.humans...), rules.Random(i), map[string]int{}
			for !p.match.Over() && !t.Failed() {
				step := p.table.view.Step.String()
				if met[step]++; met[step]%12 == 1 {
					p.checkSizes()
				}
				// The advice keeps the game going, and chance reaches what it would never do.
				legal := p.match.View(p.match.Decider()).Legal()
				action := legal[r.Below(len(legal))]
				if r.Below(3) == 0 {
					action = p.advice()
				}
				p.play(action)
			}
			p.CheckLayout()
		})
	}
}

// at starts from Germany's first turn, with its hand and the board changed by edit.
func at(t *testing.T, edit func(r *rules.Record), hand ...string) *player {
	b := domination.Board()
	s := must(b.New(rules.Settings{Scenario: "total-war", Mode: "four", Options: rules.Options{Advanced: true}}, nil))
	r := s.Record()
	r.Step, r.Turn.Power, r.Left, r.PassOn = "turn", "germany", 0, 0
	for id, power := range r.Powers {
		r.Deck.Cards = append(r.Deck.Cards, power.Pack.Cards...)
		r.Powers[id] = rules.PowerRecord{AllyDeck: power.AllyDeck}
	}
	r.Powers["germany"] = rules.PowerRecord{Hand: rules.PileRecord{Cards: hand}}
	uk := r.Powers["uk"]
	uk.Hand.Cards = []string{"overlord"}
	r.Powers["uk"] = uk
	edit(&r)
	used := slices.Concat(hand, r.Powers["germany"].Techs, []string{"overlord"})
	r.Deck.Cards = slices.DeleteFunc(r.Deck.Cards, func(id string) bool { return slices.Contains(used, id) })
	return sit(t, match.Options{Scenario: "A test", Position: must(b.Read(r))}, 1)
}

func TestWhatDoesNotGlowSaysWhy(t *testing.T) {
	launch := func(r *rules.Record) { r.Units["italy"] = []string{"italy-fleet"} }
	p := at(t, launch, "sickle-cut", "home-fleet", "luftwaffe")
	refused := func(want string, names ...string) {
		t.Helper()
		p.Key(kit.Escape)
		p.Click(names...)
		if why := p.table.seat.Refusal(); !strings.Contains(why.Text, want) || why.Rule == "" {
			t.Errorf("%v: %+v", names, why)
		}
	}
	refused("Only the UK", "event/home-fleet")
	refused("first needs Mechanization", "develop/luftwaffe")
	p.play("operate sickle-cut")
	refused("no supplied unit next to Romania", "unit/neutral-army/romania")
	refused("only by land, so an Army", "unit/italy-fleet/italy", "area/balkans")
	refused("only in a Home area of Germany", "deploy/germany-army", "area/libya")
	p.Key(kit.Escape)
	p.play("attack neutral-army poland")
	p.play("attack france-army france")
	refused("costs 2 OPs, and the card has 1 left", "unit/germany-army/germany")
}

func TestRarerActionsByClicks(t *testing.T) {
	arm := func(r *rules.Record) {
		germany := r.Powers["germany"]
		germany.Techs = []string{"mission-tactics", "katyusha"}
		r.Powers["germany"], r.Units["germany"] = germany, []string{"germany-air"}
	}
	for _, line := range [][]string{
		{"disband germany-army austria", "launch sickle-cut v2 uk"},
		{"strike sickle-cut germany-air germany romania", "attack neutral-army romania", "done"},
		{"event phoney-war", "strike phoney-war germany-air germany poland"},
		{"tactic wolf-packs ussr"},
		{"event axis-satellites", "move germany-army austria balkans", "puppet germany-army balkans"},
	} {
		p := at(t, arm, "sickle-cut", "phoney-war", "wolf-packs", "axis-satellites")
		for _, action := range line {
			p.play(action)
		}
	}
}

func TestTheCurtainHidesEveryPackAndFallsOnceAPick(t *testing.T) {
	p := sit(t, match.Options{Seed: 3}, 1, 2, 3, 4)
	picks := 0
	for p.table.view.Step == rules.Drafting {
		hand := p.table.view.Hand(p.table.view.Actor)
		cards, last := hand.Pack.Cards|hand.Held.Cards, p.table.view.Left == 1
		p.Click(p.Names("card/")[slices.IndexFunc(p.Names("card/"), func(name string) bool {
			return p.table.choice.IsLit(spot(name))
		})])
		if !last {
			continue
		}
		picks++
		for c := range (cards &^ p.table.view.Discards).All() {
			if strings.Contains(p.Text(), p.table.board.Cards[c].Name) {
				t.Errorf("%s shows with the curtain down", p.table.board.Cards[c].Name)
			}
		}
		p.wait()
	}
	if lifts := p.table.seat.Curtains(); picks != 12 || lifts != picks+1 {
		t.Errorf("%d picks and the first swap took %d curtains", picks, lifts)
	}
}

func TestEuropeIsOneClickAwayAndBack(t *testing.T) {
	p := at(t, func(*rules.Record) {}, "sickle-cut")
	w := &p.table.world
	whole := w.Camera
	p.Click("europe")
	for _, id := range []string{"atlantic", "denmark", "moscow", "libya"} {
		if !w.Shows(idOf(rules.Area(rules.Find(p.table.board.Areas, id)))) || w.Camera.Zoom < 1.5*whole.Zoom {
			t.Errorf("%s is not close up: %+v", id, w.Camera)
		}
	}
	if p.Key("E"); w.Camera != whole {
		t.Errorf("the camera came back to %+v", w.Camera)
	}
}

func TestTheSoloPlayerIsShownAreasTakenAndNotPoints(t *testing.T) {
	file := must(scenario.Parse(domination.Board(), "solo.toml", []byte(`mode = "solo"
turn = "uk"
units = { italy = "uk-fleet", manchuria = "ussr-army", nanking = "ussr-army" }
uk = { cards = "overlord" }`)))
	p := sit(t, match.Options{Position: must(file.Start(domination.Board(), nil))}, 2)
	if text := strings.Join(strings.Fields(p.Text()), " "); !strings.Contains(text, " 2 Allies of 4 areas") {
		t.Error(text)
	}
}

func TestAPassSaysWhatBecomesOfTheCards(t *testing.T) {
	for want, edit := range map[string]func(r *rules.Record){
		"reserve 1 card, and must discard 2":        func(*rules.Record) {},
		"3 cards will go unused":                    func(r *rules.Record) { r.Year = 1945 },
		"discard 1 card, and Japan plays on with 2": func(r *rules.Record) { r.Mode = "two" },
	} {
		p := at(t, edit, "sickle-cut", "home-fleet", "luftwaffe")
		p.Click("use/pass")
		p.Says(want)
	}
}

func TestNoPointIsSaidToBeSavedFromTheLastCard(t *testing.T) {
	p := at(t, func(*rules.Record) {}, "sickle-cut")
	p.play("operate sickle-cut")
	p.Click("use/done")
	if p.Says("7 OPs, which will be lost"); strings.Contains(p.Text(), "saving") {
		t.Error(p.Text())
	}
}

func TestAWaitingTableDrawsNothing(t *testing.T) {
	p := at(t, func(*rules.Record) {}, "sickle-cut")
	if p.Advance(time.Minute) {
		t.Error("the picture changed")
	}
}

func TestEveryCardsWordsFitIt(t *testing.T) {
	p := at(t, func(*rules.Record) {}, "sickle-cut")
	p.Push(kit.ScreenFunc(func(b *kit.Builder) {
		p.table.b = b
		for c := range p.table.board.AllCards().All() {
			r := render.R(float64(c%15)*(cardWidth+4), float64(c/15)*(cardHeight+4), cardWidth, cardHeight)
			p.table.drawCard(r, c, 0)
		}
	}))
	p.Resize(1920, 1080, 1)
	p.CheckLayout()
}

func TestEveryRuleCitedIsInTheBook(t *testing.T) {
	book := must(Front().Load()).Book
	for r := rules.Malformed; r <= rules.NotNearest; r++ {
		if book.Passage(r.Rule()) == nil {
			t.Errorf("%s cites %s", r.Code(), r.Rule())
		}
	}
}

func TestAreasTouchExactlyWhenTheyAreLinked(t *testing.T) {
	b, atlas := domination.Board(), Atlas(true)
	var touching [64]rules.AreaSet
	const step = 12
	for x := step / 2.0; x < atlas.Size().X-step; x += step {
		for y := step / 2.0; y < atlas.Size().Y-step; y += step {
			here := atlas.AreaAt(render.Pt(x, y))
			for _, next := range []render.Point{{X: x + step, Y: y}, {X: x, Y: y + step}} {
				if there := atlas.AreaAt(next); here != 0 && there != 0 && here != there {
					touching[here-1] |= rules.Only(rules.Area(there - 1))
					touching[there-1] |= rules.Only(rules.Area(here - 1))
				}
			}
		}
	}
	for a := range b.AllAreas().All() {
		for other := range (b.Links(a) ^ touching[a]).All() {
			if out, in := atlas.Crossing(idOf(a), idOf(other)); !b.Links(a).Has(other) || out == in {
				t.Errorf("%s and %s", b.Areas[a].ID, b.Areas[other].ID)
			}
		}
	}
}
