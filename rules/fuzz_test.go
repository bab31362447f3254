package rules_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"testing"

	"triumph/rules"
	"triumph/rules/board"
)

var (
	fuzzGames  = flag.Int("games", 40, "the fewest games that TestFuzzedGames plays")
	firstSeed  = flag.Uint64("first-seed", 1, "the seed of its first game")
	probeEvery = flag.Int("probe-every", 200, "make its slower checks at one decision in `n`")
)

// census counts the kinds of decision, action, event and victory that the games have reached.
type census map[fmt.Stringer]int

func (c census) note(v fmt.Stringer) bool {
	c[v]++
	return c[v] == 1
}

// fuzzed is one game being played and checked.
type fuzzed struct {
	b        *board.Board
	options  rules.Options
	position *rules.Position // nil for a game from set-up
	policy   *rules.Policy
	rng      *rand.Rand
	state    rules.State
	actions  []rules.Action
	reached  census
	seas     seaWatch
}

// newFuzzed spreads the seeds over the policies, the set-ups, two and three players, and the variants.
func newFuzzed(seed uint64, reached census) *fuzzed {
	rng, policies := rand.New(rand.NewPCG(seed, 3)), rules.Policies()
	g := &fuzzed{b: europe.board(), policy: policies[seed%uint64(len(policies))], rng: rng, reached: reached}
	g.options = rules.Options{Seed: seed, Setup: europe.board().Setups()[rng.IntN(2)].Key, TwoPlayer: rng.IntN(3) == 0}
	for _, v := range europe.board().Variants() {
		if rng.IntN(4) == 0 {
			g.options.Variants = append(g.options.Variants, v.Key)
		}
	}
	if rng.IntN(4) == 0 {
		g.position = midWar(g.options, rng)
	}
	return g
}

// midWar makes up a position with everybody at war, armed, and well on in research.
func midWar(o rules.Options, rng *rand.Rand) *rules.Position {
	b := europe.board()
	p := &rules.Position{Options: o, Year: 1940 + rng.IntN(4), Phase: rules.SpringPhase}
	techs := [][]string{
		{"precision-bombsight", "heavy-bombers", "heavy-tanks", "jets"},
		{"lsts", "naval-radar", "sonar", "air-defense-radar"},
		{"atomic-research-1", "atomic-research-2", "atomic-research-3", "atomic-research-4"},
	}
	rng.Shuffle(len(techs), func(i, j int) { techs[i], techs[j] = techs[j], techs[i] })
	for i, f := range b.Factions() {
		ind := 10 + rng.IntN(12)
		x := rules.FactionPosition{
			Faction: f.ID, IND: &ind, DealAction: 8, DealInvestment: 3, Dividends: []int{1, 1, 1, 2},
		}
		for _, g := range b.Factions()[i+1:] {
			if i == 0 || !o.TwoPlayer {
				x.DeclaredOn = append(x.DeclaredOn, g.ID)
			}
		}
		for n, key := range techs[i][:2+rng.IntN(3)] {
			if n < 2 {
				x.Revealed = append(x.Revealed, b.TechID(key))
			} else {
				x.Vault = append(x.Vault, b.TechID(key))
			}
		}
		p.Factions = append(p.Factions, x)
	}
	for _, n := range b.Nations() {
		if n.Rank == board.Minor && rng.IntN(2) == 0 {
			p.Nations = append(p.Nations, rules.NationPosition{
				Nation: n.ID, Faction: board.FactionID(1 + rng.IntN(3)), Influence: 2 + rng.IntN(2),
			})
		}
	}
	p.Units = armies(b, rng)
	return p
}

func armies(b *board.Board, rng *rand.Rand) (units []rules.UnitPosition) {
	for _, power := range b.Powers() {
		home := b.Nation(power.Nation)
		if home.Faction == 0 {
			continue
		}
		units = append(units, rules.UnitPosition{
			Placement: board.Placement{Area: home.Capital, Power: power.ID, Type: board.Fortress, CV: 3},
		})
		for t := board.AirForce; t < board.Convoy; t++ {
			areas := home.Areas
			if b.Unit(t).Ship {
				areas = areas.And(b.Regions().Coastal)
			}
			places := slices.Collect(areas.All())
			for range (power.Blocks(t) + 1) / 2 {
				at := board.Placement{
					Area: places[rng.IntN(len(places))], Power: power.ID, Type: t, CV: 1 + rng.IntN(power.MaxCV),
				}
				units = append(units, rules.UnitPosition{Placement: at})
			}
		}
	}
	return units
}

func (g *fuzzed) play() (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	var log rules.Events
	if g.position != nil {
		g.state, err = rules.NewAt(g.b, *g.position, &log)
	} else {
		g.state, err = rules.New(g.b, g.options, &log)
	}
	var legal []rules.Action
	for s := &g.state; err == nil; err = g.step(legal, &log) {
		for _, e := range log.List {
			g.reached.note(e.Kind)
		}
		if s.Result().Victory != 0 {
			g.reached.note(s.Result().Victory)
			break
		}
		log.List, legal = log.List[:0], s.Legal(legal[:0])
	}
	return err
}

func (g *fuzzed) step(legal []rules.Action, log *rules.Events) error {
	s := &g.state
	if first := g.reached.note(s.Pending().Kind); first || g.rng.IntN(*probeEvery) == 0 {
		if err := g.probe(legal); err != nil {
			return err
		}
	}
	a := g.policy.Choose(s, legal, g.rng)
	if g.rng.IntN(150) == 0 {
		if free := s.Free(nil); len(free) > 0 {
			a = free[g.rng.IntN(len(free))]
		}
	}
	g.reached.note(a.Verb)
	g.actions = append(g.actions, a)
	if len(g.actions) > 50_000 {
		return errors.New("the game does not end")
	}
	g.seas.before(s, a)
	if err := s.Apply(a, log); err != nil {
		return err
	}
	if err := g.seas.after(s, log.List); err != nil {
		return err
	}
	return s.Validate()
}

// unreached lists the values of a kind that the census lacks.
func unreached[T interface {
	~uint8
	fmt.Stringer
}](c census, x *theatre, kind string) (missing []string) {
	for v := T(1); v.String() != "?"; v++ {
		rule := ""
		if cited, ok := any(v).(interface{ Rule() string }); ok {
			rule = cited.Rule()
		}
		if c[v] == 0 && !x.lacks(kind, v.String(), rule) {
			missing = append(missing, kind+" "+v.String())
		}
	}
	return missing
}

func (c census) missing(x *theatre) []string {
	return slices.Concat(unreached[rules.DecisionKind](c, x, "decision"), unreached[rules.Verb](c, x, "verb"),
		unreached[rules.EventKind](c, x, "event"), unreached[rules.Victory](c, x, "victory"))
}

// TestFuzzedGames plays whole games, checking the invariants after every action,
// and goes on until every kind of decision, action, event and victory has come up.
// For a long run: go test ./rules -run FuzzedGames -games 20000 -timeout 0 -v
func TestFuzzedGames(t *testing.T) {
	t.Parallel()
	fuzz(t, europe, newFuzzed)
}

func fuzz(t *testing.T, x *theatre, start func(seed uint64, reached census) *fuzzed) {
	t.Helper()
	const patience = 600 // games
	reached, faults, played := census{}, 0, 0
	// The Pacific's rarest kinds take hundreds of games, so only a long run looks for them all.
	thorough := x == europe || *fuzzGames >= patience
	for ; played < *fuzzGames || thorough && len(reached.missing(x)) > 0 && played < patience; played++ {
		g := start(*firstSeed+uint64(played), reached)
		if err := g.play(); err != nil {
			last := rules.Action{}
			if len(g.actions) > 0 {
				last = g.actions[len(g.actions)-1]
			}
			t.Errorf("seed %d (%s), action %d, %q: %v\n%s",
				g.options.Seed, g.policy.Name, len(g.actions), last.Text(g.b), err, g.keep())
			if faults++; faults == 5 {
				return
			}
		}
	}
	if missing := reached.missing(x); thorough && len(missing) > 0 {
		t.Errorf("never reached: %q", missing)
	}
	t.Logf("%d games, %d battles", played, reached[rules.BattleBegan])
}
