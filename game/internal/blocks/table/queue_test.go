package table

import (
	"slices"
	"testing"

	"triumph/game"
	"triumph/game/internal/blocks/table/pick"
	"triumph/rules"
)

const courting = `year = 1938
phase = "government"
order = ["axis", "west", "ussr"]
[axis]
hand = ["summer-q", "summer-f", "fall-n", "investment-34", "investment-26", "investment-01", "investment-02"]
[west]
hand = ["summer-g", "spring-l"]
[ussr]
hand = ["spring-j", "summer-k"]
`

// queue lines up plays by clicks.
func (p *player) queue(actions ...rules.Action) {
	p.TB.Helper()
	p.Lift()
	if !p.table.queues.mine().filling {
		p.Press("queue")
	}
	for _, a := range actions {
		tree, _ := p.table.Choices()
		for _, spot := range tree.PathTo(a) {
			p.Touch(spot)
		}
	}
}

func (p *player) actions(texts ...string) (actions []rules.Action) {
	for _, text := range texts {
		actions = append(actions, p.action(text))
	}
	return actions
}

func (p *player) inHand(faction, card string) bool {
	f := p.Board.FactionID(faction)
	return p.match.View(p.table.view.SeatOf(f)).Faction(f).Hand.Has(p.Board.CardID(card))
}

func TestQueuedPlaysAreMadeOneATurnBehindOneCurtain(t *testing.T) {
	p := sitAt(t, courting, everybody...)
	p.queue(p.actions("diplomacy summer-q austria", "factory investment-34", "factory investment-26", "industry",
		"vault heavy-tanks investment-01 investment-02")...)
	if p.CheckLayout(); p.match.Actions() > 0 {
		t.Fatal("queueing played something")
	}
	p.Click("card/summer-q/top")
	p.Says("That card is queued")
	p.Press("queue/play")
	p.Wait()
	if p.inHand("axis", "summer-q") || !p.inHand("axis", "investment-34") {
		t.Fatal("the first turn was not just the first play")
	}
	p.do("pass", "pass", "pass", "pass")
	if axis := p.match.View(rules.Public).Faction(p.Board.FactionID("axis")); axis.Raised != 1 || axis.VaultSize != 1 {
		t.Errorf("the Axis ends as %+v", axis)
	}
	if p.table.seat.Curtains() != 1 {
		t.Errorf("%d curtains", p.table.seat.Curtains())
	}
}

func TestAQueuedPlayStopsWhenARivalTouchesItsNeutral(t *testing.T) {
	p := sitAt(t, courting, everybody...)
	p.queue(p.actions("diplomacy summer-q austria", "diplomacy summer-f rumania", "diplomacy fall-n finland")...)
	p.Press("queue/play")
	p.Wait()
	p.do("pass", "diplomacy spring-j rumania", "pass", "pass")
	if p.inHand("axis", "fall-n") || !p.inHand("axis", "summer-f") || !p.Has("curtain") || p.Has("queued") {
		t.Fatalf("at %v the screen says %q", p, p.Text())
	}
	p.Click("curtain")
	p.Says("Held back. The USSR courts Rumania.")
	p.Click("queued/drop/1")
	if p.Has("queue/play") || p.table.choice.tree.PathTo(p.action("diplomacy summer-f rumania")) == nil {
		t.Error("the card did not come back to the hand")
	}
}

func TestAWaryQueueStopsAltogether(t *testing.T) {
	p := sitAt(t, courting, everybody...)
	p.queue(p.actions("diplomacy summer-q austria", "diplomacy summer-f rumania", "diplomacy fall-n finland")...)
	p.Press("queue/wary", "queue/play")
	p.Wait()
	p.do("pass", "diplomacy spring-j rumania")
	if !p.inHand("axis", "fall-n") || !p.inHand("axis", "summer-f") {
		t.Fatalf("at %v the screen says %q", p, p.Text())
	}
	p.Says("The Axis to act")
}

func TestAQueuedPlayThatTheRulesRefuseSpendsNothing(t *testing.T) {
	p := sitAt(t, courting, everybody...)
	p.Lift()
	short := play{actions: p.actions("factory investment-01", "industry")}
	p.table.queues.mine().plays = []play{short}
	p.Refresh()
	p.Press("queue/play")
	p.Wait()
	if p.match.Actions() > 0 || p.Has("refusal") || !p.Has("curtain") {
		t.Errorf("at %v the screen says %q", p, p.Text())
	}
}

// queueHand queues all that a person's hand allows: each factory that it pays for, and every card that names a neutral.
func (p *player) queueHand() {
	p.Lift()
	p.queue()
	for range rules.RisesPerYear - p.view().Faction(p.table.own()).Raised {
		if p.Has(raiseName) {
			p.Press(raiseName)
		}
	}
	for _, a := range p.view().Legal(nil) {
		if tree, _ := p.table.Choices(); a.Verb == rules.Diplomacy && tree.PathTo(a) != nil && len(tree.PathTo(a)) == 2 {
			p.queue(a)
		}
	}
}

// Nobody knows another's cards, so the queues run into each other as they would at a real table.
func TestThreePeoplePlayOutTheirHandsIn1936BehindTwelveCurtains(t *testing.T) {
	const mostCurtains, leastPlays = 12, 20
	for seed := range uint64(3) {
		m := atGovernment(t, seed+1)
		p, planned, plays := sitDown(t, m), map[rules.Seat]bool{}, 0
		for p.Wait(); p.table.view.Date().Phase == rules.GovernmentPhase; p.Wait() {
			d := m.Pending()
			switch {
			case d.Kind != rules.Govern:
				p.Play(p.view().Legal(nil)[0])
			case !planned[d.Seat]:
				planned[d.Seat] = true
				p.queueHand()
				p.Press("queue/play")
			case len(p.table.queues.of(d.Faction).plays) > 0: // it has stopped: look why, and go on
				p.Lift()
				if first := p.table.queues.mine().plays[0].actions[0]; !p.view().Check(first).OK() {
					p.Press("queued/drop/1")
				}
				p.Press(p.Names("queue/play")...)
			default:
				p.Play(rules.Action{Verb: rules.Pass})
			}
		}
		for _, e := range m.Events(rules.Public, 0) {
			if playsCard(e) {
				plays++
			}
		}
		t.Logf("seed %d: %d plays behind %d curtains", seed+1, plays, p.table.seat.Curtains())
		if p.table.seat.Curtains() > mostCurtains || plays < leastPlays {
			t.Fail()
		}
	}
}

// atGovernment returns a game of three people in which each has spent 1936's production on cards of both kinds in turn.
func atGovernment(t *testing.T, seed uint64) *game.Match {
	m, err := game.New(game.Setup{Seed: seed})
	for err == nil && m.Pending().Kind != rules.Govern {
		d := m.Pending()
		legal := m.View(d.Seat).Legal(nil)
		if buys := slices.DeleteFunc(slices.Clone(legal), func(a rules.Action) bool { return a.Verb != rules.Buy }); len(buys) > 0 {
			legal = buys[d.Count%len(buys):]
		}
		err = m.Apply(legal[0])
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestOneClickPassesToNextYearUnlessSomebodyCommits(t *testing.T) {
	p := sitAt(t, tie+"[ussr]\nhand = [\"fall-c\"]\n", everybody...)
	p.Click("pass-year")
	p.Wait()
	p.do("pass", "pass", "pass")
	if d := p.match.Pending(); p.table.view.Date().Phase != rules.SummerPhase || p.Board.Faction(d.Faction).Key != "ussr" {
		t.Fatalf("the Axis did not pass by itself: %v", p)
	}
	p.do("commit fall-c")
	if d := p.match.Pending(); p.Board.Faction(d.Faction).Key != "axis" || p.table.choice.tree.Of(pick.ButtonSpot) == nil {
		t.Errorf("the Axis was not asked after a commitment: %v", p)
	}
}
