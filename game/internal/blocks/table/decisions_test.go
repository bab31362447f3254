package table

import (
	"testing"

	"triumph/game"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/seat"
	"triumph/rules"
)

const (
	spies = `year = 1940
phase = "government"
order = ["axis", "west", "ussr"]
[nations]
spain = { faction = "west", influence = 1 }
austria = { faction = "axis", influence = 2 }
[axis]
hand = ["investment-31", "investment-32", "investment-38", "investment-33", "investment-01", "investment-02", "investment-03",
  "investment-21", "investment-04", "summer-q", "summer-i", "spring-e"]
[west]
hand = ["investment-36", "summer-g"]
revealed = ["sonar"]
vault = ["heavy-tanks"]
[ussr]
hand = []
`
	tie = `year = 1940
season = "spring"
order = ["axis", "west", "ussr"]
[axis]
hand = ["spring-e"]
[west]
hand = ["summer-e"]
`
	protectorate = `year = 1939
season = "spring"
turns = [{ faction = "axis", moves = 4 }]
units = ["g1: germany tank 3 berlin"]
[nations]
poland = { faction = "west", influence = 2 }
`
	threeWay = `year = 1942
season = "spring"
turns = [{ faction = "axis", moves = 4 }]
dice = [1, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]
units = ["g1: germany tank 3 berlin", "g2: germany air-force 2 berlin", "g3: germany infantry 2 warsaw", "g4: germany infantry 2 munich",
  "s1: ussr infantry 2 warsaw", "s2: ussr tank 2 warsaw", "w1: britain infantry 2 warsaw", "w2: britain air-force 1 warsaw",
  "france infantry 1 munich"]
[nations]
poland = { faction = "axis", status = "conquered" }
[axis]
declared_on = ["west", "ussr"]
vault = ["jets"]
[west]
declared_on = ["ussr"]
`
	atSea = `year = 1942
season = "spring"
turns = [{ faction = "axis", moves = 6 }]
dice = [6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]
units = ["u1x: germany submarine 2 ruhr", "air: germany air-force 1 ruhr", "cv: germany carrier 1 berlin", "germany infantry 1 copenhagen",
  "w1: britain fleet 1 north-sea"]
[nations]
denmark = { faction = "axis", status = "conquered" }
[axis]
declared_on = ["west"]
`
)

// holder is a guide that stops forced steps, so that every decision shows.
type holder struct{}

func (holder) Note(match.View, []match.Event) seat.Note { return seat.Note{Hold: true} }
func (holder) Allow(match.View, string) string          { return "" }

func TestEveryKindOfDecisionIsMadeByClicks(t *testing.T) {
	seen := map[rules.DecisionKind]bool{}
	walk := func(p *player, script ...string) {
		t.Helper()
		p.TB = t
		for i := 0; ; i++ {
			p.table.seat.SetGuide(holder{})
			p.Wait()
			p.Lift()
			if kind := p.match.Pending().Kind; !seen[kind] || kind == rules.CombatAction || kind == rules.AimSpy {
				seen[kind] = true
				p.CheckLayout()
				p.mustEqualLegal("the clicks", p.explore())
			}
			if i == len(script) {
				return
			}
			if script[i] == "first" {
				p.Play(p.view().Legal(nil)[0])
			} else {
				p.do(script[i])
			}
		}
	}
	until := func(p *player, kind rules.DecisionKind) {
		t.Helper()
		p.table.seat.SetGuide(holder{})
		for !p.match.Over() && p.match.Pending().Kind != kind {
			if err := p.match.Play(p.match.Suggest(game.Easy)); err != nil {
				t.Fatal(err)
			}
		}
		walk(p, "first")
	}
	short := sit(t, game.Setup{Scenario: "1939", TwoPlayer: true, Seed: 1}, everybody...)
	for _, kind := range []rules.DecisionKind{rules.PlaceCadres, rules.AddStrength, rules.OpenDiplomacy, rules.NameActiveAlly, rules.Produce, rules.CommitCommand} {
		until(short, kind)
	}
	until(sitAt(t, "war.toml", everybody...), rules.PlaceArrivals)
	walk(sitAt(t, spies, everybody...), "spy investment-32 west london", "double-agent", "first", "pass", "spy investment-31 west", "pass",
		"first", "pass", "diplomacy summer-q austria", "pass", "pass", "first", "first")
	walk(sitAt(t, tie, everybody...), "commit spring-e", "commit summer-e", "first")
	walk(sitAt(t, protectorate, everybody...), "violate poland", "pass", "declare-war west")
	walk(sitAt(t, threeWay, everybody...), "move g1 warsaw", "move g2 warsaw", "done", "attack warsaw", "attack munich", "done", "fight warsaw",
		"target ussr", "target west", "pass", "first", "first", "first", "first", "first", "first", "first", "first")
	until(sitAt(t, "war.toml", everybody...), rules.TakeHit)
	walk(sitAt(t, atSea, everybody...), "move u1x north-sea", "move air north-sea", "move cv north-sea", "done", "first", "first", "first", "first", "first", "first", "first")
	for kind := rules.DecisionKind(1); kind < rules.Reinforce; kind++ { // the rest are the Pacific's
		if !seen[kind] {
			t.Errorf("no %v decision came up", kind)
		}
	}
}
