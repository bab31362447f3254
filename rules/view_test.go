package rules_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"triumph/rules"
	"triumph/rules/board"
)

// The window and the opponents ask a view many things. Each answer must agree with the others, and with play.
func TestViewsAgreeWithPlay(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(8, 8))
	for _, s := range sampledStates(t) {
		for _, check := range []func(*rules.State, *rand.Rand) string{
			blocksDisagree, linesDisagree, actionsDisagree, onlookerActs,
		} {
			if why := check(&s, rng); why != "" {
				t.Fatalf("%s: %s", situation(&s, s.Pending().Seat), why)
			}
		}
	}
}

func blocksDisagree(s *rules.State, _ *rand.Rand) string {
	v, b := s.View(s.Pending().Seat), s.Board()
	var (
		occupied [board.Neutral + 1]board.AreaSet
		onMap    [board.MaxPowers + 1][board.Militia + 1]int
	)
	for block := range v.Blocks() {
		onMap[block.Power][block.Type]++
		if !block.Escaped &&
			(block.Power != b.Empire().Power || v.Nation(b.Empire().Nation).Status == rules.Satellite) {
			occupied[block.Faction].Add(block.Area)
		}
		if _, route := v.Trail(block.ID); block.Moved != (route.End() == block.Area) {
			return fmt.Sprintf("the trail of %v is %v", block.ID, route)
		}
	}
	for _, p := range b.Powers() {
		for typ := board.Fortress; typ <= board.Militia; typ++ {
			want := 0
			if v.Seat().Plays(p.Faction) {
				want = p.Blocks(typ) - onMap[p.ID][typ]
			}
			if v.InBox(p.ID, typ) != want || v.Occupied(p.Faction) != occupied[p.Faction] {
				return fmt.Sprintf("the box or the areas of %s do not match its blocks", p.Key)
			}
		}
	}
	return ""
}

// linesDisagree holds the two ways of tracing, a flood and a shortest path, against each other, and sums the tracks.
func linesDisagree(s *rules.State, rng *rand.Rand) string {
	v, b := s.View(rules.Public), s.Board()
	f := v.TurnOrder()[rng.IntN(len(v.TurnOrder()))]
	pop, res := 0, 0
	for _, a := range b.Areas() {
		if v.Area(a.ID).Yields == f {
			pop, res = pop+a.POP, res+a.RES+a.Oil*(b.Faction(f).OilValue-1)
		}
	}
	if tracks := v.Faction(f); tracks.POP != pop || tracks.RES != res {
		return fmt.Sprintf("the board gives faction %d POP %d and RES %d", f, pop, res)
	}
	land := slices.Collect(v.Territory(f).All())
	if len(land) == 0 {
		return ""
	}
	a := land[rng.IntN(len(land))]
	open, direct := v.Trade(f)
	if line := v.SupplyLine(f, a); (line.Cut == 0) != v.Supplied(f).Has(a) {
		return fmt.Sprintf("the supply line from %s is %+v", b.Area(a).Key, line)
	}
	if line := v.TradeRoute(f, a); (line.Cut == 0) != open.Has(a) || open.Has(a) && line.RoundAfrica == direct.Has(a) {
		return fmt.Sprintf("the trade route from %s is %+v", b.Area(a).Key, line)
	}
	return ""
}

func actionsDisagree(s *rules.State, rng *rand.Rand) string {
	v, a := s.View(s.Pending().Seat), chooseByVerb(s, rng)
	text := a.Text(s.Board())
	if read, err := rules.ParseAction(s.Board(), text); err != nil || read != a {
		return fmt.Sprintf("%q reads back as %+v, %v", text, read, err)
	}
	after, log := *s, rules.Events{}
	if err := after.Apply(a, &log); err != nil {
		return err.Error()
	}
	if !foretold(&v, a, log.List) {
		return fmt.Sprintf("the view does not foretell %q", text)
	}
	spoilt := a
	spoilt.Route[len(a.Route)-1], spoilt.Route[len(a.Route)-2] = 1, 0
	r := v.Check(spoilt)
	if r.Code != rules.Malformed || spoilt.Text(s.Board()) != "?" || v.Journey(spoilt) != (rules.Journey{}) {
		return fmt.Sprintf("%q with a gap in its route is answered %v", text, r)
	}
	return ""
}

// foretold reports whether the view's forecast for an action is what came of it.
func foretold(v *rules.View, a rules.Action, events []rules.Event) bool {
	f, block := v.Pending().Faction, v.Block(a.Block)
	proxy := block.Power == v.Board().Faction(f).Proxy.Power // it has none of its faction's technology
	switch a.Verb {
	case rules.Build:
		return events[0].Power == v.Builder(f, a.Type, a.Area)
	case rules.Move:
		j := v.Journey(a)
		opened := v.Turn().Intervening != 0 || v.Turn().Sneak != 0 // ways that a fresh turn would not have
		return j.Route == events[0].Route && (proxy || j.Strategic == (j.Points > v.Speed(f, block.Type, j.Mode))) &&
			(opened || v.Reach(a.Block, block.Type, false).Has(a.Route.End()))
	case rules.Rebase:
		return v.Journey(a).Route == events[0].Route
	case rules.Fire:
		shot := v.Shot(f, v.Fights(block.Type, block.Area), a.Class, block.Area)
		return proxy || events[0].Value == shot.Firepower &&
			slices.Index(append(events[0].Dice[:], 0), 0) == block.CV*shot.DicePerCV
	case rules.Commit:
		c := v.CommandFor(f, a.Card, a.Card2)
		return !slices.ContainsFunc(events, func(e rules.Event) bool {
			return e.Kind == rules.CommandShown && e.Faction == f &&
				(e.Turn != c.Kind || e.Count != c.Moves || e.Card != c.Card)
		})
	case rules.Reveal:
		cards := v.VaultCards(events[0].Faction, a.Tech)
		return slices.Contains(cards[:], events[0].Card) && slices.Contains(cards[:], events[0].Card2)
	default:
		return true
	}
}

func onlookerActs(s *rules.State, rng *rand.Rand) string {
	seat, a := otherSeat(s, rng), chooseByVerb(s, rng)
	v, referee := s.View(seat), s.View(rules.Referee)
	if v.Legal(v.Free(v.Moves(a.Block, nil))) != nil || v.Check(a).Code != rules.NotYourDecision {
		return fmt.Sprintf("seat %d is offered another's actions", seat)
	}
	if referee.For(seat) != v || v.For(rules.Public) != s.View(rules.Public) || v.For(rules.Referee) != v {
		return fmt.Sprintf("narrowing a view for seat %d gives another", seat)
	}
	return ""
}

// A seed fixes all chance: games are equal with the same one, and come apart with another.
func TestSeedsDecideChance(t *testing.T) {
	t.Parallel()
	ending := func(seed, reseed uint64) (last rules.View) {
		playByVerb(t, europe, rules.Options{Setup: "1939", Seed: seed}, func(s *rules.State) {
			if reseed != 0 && last == (rules.View{}) {
				s.Reseed(reseed)
			}
			last = s.View(rules.Referee)
		})
		return last
	}
	if first := ending(1, 0); first != ending(1, 1) || first == ending(1, 2) {
		t.Error("reseeding with the game's own seed must change nothing, and with another must change the game")
	}
}
