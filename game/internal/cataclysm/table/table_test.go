package table

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"triumph/game/internal/cataclysm"
	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/config"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules/board"
)

var games = flag.Int("games", 3, "how many whole games to play by clicks and keys")

// whim picks a kind of action at random, and then one of that kind, so that rare kinds are met.
func whim(r *rules.Random, legal []string) string {
	kinds := map[string][]string{}
	var order []string
	for _, action := range legal {
		words := strings.Fields(action)
		kind := words[0]
		if kind == "attempt" || kind == "attack" {
			kind += words[1]
		}
		if kinds[kind] == nil {
			order = append(order, kind)
		}
		kinds[kind] = append(kinds[kind], action)
	}
	kind := kinds[order[r.Below(len(order))]]
	return kind[r.Below(len(kind))]
}

// Every third game is played by keys alone.
func TestWholeGamesByClicksAndKeys(t *testing.T) {
	seats := [][]rules.Ideology{
		{rules.Fascism}, {rules.Democracy}, {rules.Communism}, rules.Ideologies[:], {rules.Fascism, rules.Democracy},
	}
	for i := range *games {
		t.Run(fmt.Sprint(i+1), func(t *testing.T) {
			p, r := sit(t, match.Options{Seed: uint64(i + 1)}, seats[i%len(seats)]...), rules.Random(i)
			p.keys = i%3 == 2
			met := map[rules.Step]int{}
			for !p.match.Over() && !t.Failed() {
				step := p.table.s.Pending().Step
				if met[step]++; met[step]%15 == 1 {
					p.checkSizes()
				}
				action := whim(&r, p.match.View(p.match.Decider()).Legal())
				if r.Below(3) == 0 {
					action = p.advice()
				}
				p.play(action)
			}
			p.CheckLayout()
			t.Log(p.table.s.Year, p.table.s.War, met)
		})
	}
}

// holding starts from a counter that a power has just drawn in the first turn, after edit has changed the position.
func holding(t *testing.T, power rules.Power, c rules.Counter, edit func(*rules.State)) *player {
	s := cataclysm.Board().New(1, nil)
	for s.Pending().Step != rules.Holding {
		s.Apply(s.Legal(nil)[0], nil)
	}
	s.Drawn, s.Barred = rules.Chit{Power: power, Counter: c}, power.Ideology()
	s.Agenda[slices.Index(s.Agenda[:], s.Pending())].Power = power
	if edit != nil {
		edit(&s)
	}
	s.Derive()
	return sit(t, match.Options{Scenario: "A test", Position: s}, rules.Ideologies[:]...)
}

func (p *player) refused(want string, names ...string) {
	p.t.Helper()
	p.Key(kit.Escape)
	p.Click(names...)
	if why := p.table.seat.Refusal(); !strings.Contains(why.Text, want) || p.Book.Passage(why.Rule) == nil {
		p.t.Errorf("%v: %+v", names, why)
	}
}

func TestWhatDoesNotGlowSaysWhy(t *testing.T) {
	p := holding(t, rules.Germany, rules.Flag, nil)
	p.refused("Germany has no interests in Spain", "area/spain")
	p.refused("Normandy belongs to France", "policy/diplomacy", "area/normandy")
	p.refused("mobilization or total war", "policy/declaration")
	p.refused("above steady", "policy/propaganda")

	p = holding(t, rules.Germany, rules.Offensive, nil)
	p.play("resolve")
	p.refused("Spain is out of reach", "area/spain")
	p.refused("only a mobilized Fascist power", "area/normandy")
	p.refused("at war", "use/build")
	p.play("deploy")
	p.refused("no way to Spain", "unit/germany-army/berlin", "area/spain")
	p.refused("not under this power's orders", "unit/ussr-army/ukraine")
}

func TestOddsAndProvocationShowBeforeAnyDie(t *testing.T) {
	p := holding(t, rules.Germany, rules.Flag, func(s *rules.State) { s.Powers[rules.Germany].Commitment = rules.Rearmament })
	dice := cataclysm.Board().Powers[rules.Germany].Effectiveness[rules.Rearmament]
	p.Click("area/denmark")
	if p.match.Actions() != 0 {
		t.Fatal("one click on a country rolled the dice")
	}
	p.Hover("desk/area/denmark")
	p.Advance(time.Second)
	p.Says(fmt.Sprint(dice, " dice"))
	p.Says("Success provokes")

	p = holding(t, rules.Japan, rules.Offensive, nil)
	p.play("resolve")
	p.Click("desk/area/hebei")
	// Three dice, with air superiority, against an empty country's one.
	for _, text := range []string{"Air superiority", "+1 die", "Win 67%", "Tie 15%", "Lose 17%", "You take it 67%"} {
		p.Says(text)
	}
}

// reserves gives Germany and Japan a flag each, and has Communism reserve the counter that it holds.
func reserves(t *testing.T) *player {
	return holding(t, rules.USSR, rules.Offensive, func(s *rules.State) {
		s.Powers[rules.Germany].Reserve, s.Powers[rules.Japan].Reserve = rules.Flag, rules.Flag
	})
}

func (p *player) asks(step rules.Step, power rules.Power) {
	p.t.Helper()
	if task := p.table.s.Pending(); task.Step != step || task.Power != power {
		p.t.Fatalf("%s is asked %q, and not %s %q", task.Power, task.Step, power, step)
	}
}

func (p *player) drew() bool {
	return slices.ContainsFunc(p.table.story.events, func(e rules.Event) bool { return e.Kind == rules.Drew })
}

func TestAQuietReserveIsNotAskedAbout(t *testing.T) {
	p := reserves(t)
	p.play("reject")
	if !p.drew() {
		t.Errorf("nothing was drawn: %s", p.Text())
	}
}

func TestTheInterruptButtonStopsTheDrawsAndOneAnswerServesTheSeat(t *testing.T) {
	p := reserves(t)
	p.Click("interrupt-by/germany", "interrupt-by/japan")
	p.play("reject")
	p.asks(rules.Interrupting, rules.Germany)
	p.Says("Japanese flag")
	p.play("pass")
	if !p.drew() {
		t.Errorf("Japan was asked as well: %s", p.Text())
	}
}

func TestAnotherReadyPowerCanBeChosenAtTheOnePrompt(t *testing.T) {
	p := reserves(t)
	p.Click("interrupt-by/germany")
	p.play("reject")
	p.Click("interrupt/japan")
	p.wait()
	p.asks(rules.Holding, rules.Japan)
	p.Click("undo")
	p.wait()
	p.asks(rules.Interrupting, rules.Germany)
}

func TestAHintToPassForOnePowerDoesNotPassForTheOthers(t *testing.T) {
	p := holding(t, rules.USSR, rules.Offensive, func(s *rules.State) {
		s.Powers[rules.UK].Reserve, s.Powers[rules.France].Reserve = rules.Offensive, rules.Army
		s.Powers[rules.France].Cup[rules.Army] = 0
	})
	p.Click("interrupt-by/uk")
	p.play("reject")
	p.asks(rules.Interrupting, rules.UK)
	p.Click("hint")
	p.Await("the hint", func() bool { return p.Has("hint/do") })
	p.Says("UK: Not now")
	p.Says("France: Interrupt")
	p.Click("use/pass")
	p.wait()
	p.asks(rules.Interrupting, rules.France)
}

func TestPlayNextInterruptsUnasked(t *testing.T) {
	p := reserves(t)
	p.Click("orders/japan", "menu/Play next")
	p.play("reject")
	p.asks(rules.Holding, rules.Japan)
}

func TestADrawWaitsForTheInterruptButton(t *testing.T) {
	p := reserves(t)
	p.Change(func(c *config.Settings) { c.AnimationSpeed = 1 })
	p.Click("use/reject", "dialog/yes")
	p.Click("interrupt-by/japan")
	p.wait()
	p.asks(rules.Interrupting, rules.Japan)
}

func TestTheMapDoesNotGiveTheDiceAway(t *testing.T) {
	p := holding(t, rules.Germany, rules.Flag, func(s *rules.State) {
		s.Powers[rules.Germany].Failed, s.Powers[rules.Germany].Failures = rules.Diplomacy, 6
	})
	p.Change(func(c *config.Settings) { c.AnimationSpeed = 1 })
	p.Click("policy/diplomacy", "desk/area/denmark")
	denmark := p.table.board.Area("denmark")
	if p.table.s.Controller(denmark) != rules.Germany || p.table.story.shown.holders[denmark] != rules.Nobody {
		t.Errorf("as the dice roll, Denmark shows as held by %q", p.table.story.shown.holders[denmark])
	}
	if strings.Contains(p.Text(), "scoring") || p.table.Untold() < len(p.table.story.events) {
		t.Errorf("as the dice roll, the log tells their score: %s", p.Text())
	}
	p.wait()
	if p.table.story.shown.holders[denmark] != rules.Germany {
		t.Error("the map did not catch up")
	}
}

func TestAPeaceThatEndsTheGameSaysSo(t *testing.T) {
	for _, status := range []rules.WarStatus{rules.LimitedWar, rules.GlobalWar} {
		p := holding(t, rules.Germany, rules.Flag, func(s *rules.State) {
			s.Powers[rules.Germany].Enemies, s.Powers[rules.USSR].Enemies = rules.Only(rules.USSR), rules.Only(rules.Germany)
			s.War, s.InForce.StatusQuo, s.InForce.Demilitarized = status, false, false
		})
		const warning = "would end the game, and Democracy would win"
		p.Click("use/offer")
		offered := strings.Contains(p.Text(), warning)
		p.Click(p.Names("offer/")[0])
		p.wait()
		p.Click("use/accept")
		if final := status == rules.GlobalWar; offered != final || p.table.seat.Asking() != final {
			t.Errorf("in %s, the offer warns: %v; accepting it asks first: %v", status, offered, p.table.seat.Asking())
		}
	}
}

func TestWastingActionsAsksFirstUnlessTheSettingIsOff(t *testing.T) {
	for _, confirm := range []bool{true, false} {
		p := holding(t, rules.Germany, rules.Offensive, nil)
		p.Change(func(c *config.Settings) { c.Confirm = confirm })
		p.play("resolve")
		if p.Click("use/done"); p.table.seat.Asking() != confirm {
			t.Errorf("with confirm %v: %s", confirm, p.Text())
		}
	}
}

func TestOverlaysOutlineAPowersInterestsSupplyAndRange(t *testing.T) {
	p := holding(t, rules.Germany, rules.Flag, nil)
	outlined := func(key string) (found bool) {
		want := render.AreaGlow{Area: board.AreaID(p.table.board.Area(key)), Glow: render.GlowGood}
		p.Frame().Walk(func(item render.Item, _ render.Rect) {
			m, isMap := item.(render.Map)
			found = found || isMap && slices.Contains(m.Glows, want)
		})
		return found
	}
	for _, c := range []struct{ layer, power, in, out string }{
		{"Interests", "germany", "austria", "spain"}, {"Supply", "uk", "egypt", "berlin"},
		{"Range", "italy", "western-mediterranean", "north-sea"},
	} {
		p.Click("overlay", "menu/"+c.layer, "card/"+c.power)
		if !outlined(c.in) || outlined(c.out) {
			t.Errorf("%+v", c)
		}
	}
}

func TestAWaitingTableDrawsNothing(t *testing.T) {
	if p := holding(t, rules.Germany, rules.Flag, nil); p.Advance(time.Minute) {
		t.Error("the picture changed")
	}
}

func TestAreasTouchExactlyWhenTheyShareABorder(t *testing.T) {
	const step = 10
	b, size := cataclysm.Board(), atlas().Size()
	var touching, bordering rules.Links
	join := func(links *rules.Links, x, y rules.Area) { links[x], links[y] = links[x].With(y), links[y].With(x) }
	above := make([]rules.Area, int(size.X/step))
	for y := step / 2.0; y < size.Y; y += step {
		left := rules.NoArea
		for i := range above {
			here := rules.Area(atlas().AreaAt(render.Pt(step*(float64(i)+0.5), y)))
			for _, next := range [...]rules.Area{left, above[i]} {
				if here != rules.NoArea && next != rules.NoArea && next != here {
					join(&touching, here, next)
				}
			}
			left, above[i] = here, here
		}
	}
	for _, border := range b.Borders {
		if !border.Link {
			join(&bordering, border.A, border.B)
		}
	}
	for a := range b.All.All() {
		for other := range touching[a].Minus(bordering[a]).Or(bordering[a].Minus(touching[a])).All() {
			t.Errorf("%s and %s", b.Areas[a].ID, b.Areas[other].ID)
		}
	}
}
