package rules_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/rulestest"
)

var secrecyEvery = flag.Int("secrecy-every", 30, "check secrecy at one decision in `n`, and at each kind's first few")

var (
	secrecyOnce   sync.Once
	secrecyStates []rules.State
)

// sampledStates returns decisions from the rule cases and from seeded games of every set-up.
func sampledStates(t *testing.T) []rules.State {
	t.Helper()
	secrecyOnce.Do(func() {
		const firstFew = 8
		rng := rand.New(rand.NewPCG(1, 1))
		type sort struct {
			kind     rules.DecisionKind
			faceDown bool
		}
		kinds := map[sort]int{}
		watch := func(s *rules.State) {
			kind := s.Pending().Kind
			key := sort{kind, hasFaceDownPlay(s)}
			if kinds[key]++; kind != 0 && (kinds[key] <= firstFew || rng.IntN(*secrecyEvery) == 0) {
				secrecyStates = append(secrecyStates, *s)
			}
		}
		for _, o := range []rules.Options{
			{}, {Setup: "1939", Seed: 1}, {TwoPlayer: true, Seed: 2}, {Setup: "1939", TwoPlayer: true, Seed: 3},
		} {
			playByVerb(t, europe, o, watch)
		}
		clear(kinds)
		for _, o := range []rules.Options{{Seed: 4}, {Setup: "rising-sun", Seed: 5}} {
			playByVerb(t, pacific, o, watch)
		}
		for range firstFew { // these have insurgents that could be taken for a technology
			b := pacific.board()
			s, err := rules.NewAt(b, *armedPacific(b, rules.Options{Setup: "1936"}, rng), nil)
			if err != nil {
				t.Fatal(err)
			}
			secrecyStates = append(secrecyStates, s)
		}
		for _, x := range []*theatre{europe, pacific} {
			clear(kinds)
			for _, c := range allCases(t, x) {
				playCase(t, c, watch)
			}
		}
	})
	if len(secrecyStates) == 0 {
		t.Fatal("no states were gathered")
	}
	return secrecyStates
}

// hasFaceDownPlay picks out the card plays that have most to hide, so that luck need not find them.
func hasFaceDownPlay(s *rules.State) bool {
	switch s.Pending().Kind {
	case rules.CommitCommand:
		v := s.View(rules.Public)
		return slices.ContainsFunc(v.TurnOrder(), func(f board.FactionID) bool {
			return v.Faction(f).CommittedSize > 0
		})
	case rules.Govern:
		return slices.ContainsFunc(s.Legal(nil), func(a rules.Action) bool { return a.Verb == rules.Factory })
	default:
		return false
	}
}

func playByVerb(t *testing.T, x *theatre, o rules.Options, watch func(*rules.State)) {
	t.Helper()
	s, err := rules.New(x.board(), o, nil)
	for rng := rand.New(rand.NewPCG(o.Seed, 2)); err == nil && s.Pending().Kind != 0; {
		watch(&s)
		err = s.Apply(chooseByVerb(&s, rng), nil)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// chooseByVerb gives each verb the same chance, and seldom stops, so that games use cards and come to blows.
func chooseByVerb(s *rules.State, rng *rand.Rand) rules.Action {
	legal := s.Legal(nil)
	verbs := slices.Compact(slices.Sorted(slices.Values(each(legal,
		func(a rules.Action) rules.Verb { return a.Verb }))))
	verb := max(verbs[rng.IntN(len(verbs))], verbs[rng.IntN(min(2, len(verbs)))])
	legal = slices.DeleteFunc(legal, func(a rules.Action) bool { return a.Verb != verb })
	return legal[rng.IntN(len(legal))]
}

func seatsOf(s *rules.State) []rules.Seat {
	seats := []rules.Seat{rules.Public}
	v := s.View(rules.Public)
	for _, f := range slices.Sorted(slices.Values(v.TurnOrder())) {
		seats = append(seats, s.SeatOf(f))
	}
	return slices.Compact(seats)
}

// otherSeat picks a seat that is not deciding.
func otherSeat(s *rules.State, rng *rand.Rand) rules.Seat {
	seats := slices.DeleteFunc(seatsOf(s), func(seat rules.Seat) bool { return seat == s.Pending().Seat })
	return seats[rng.IntN(len(seats))]
}

func scrambled(t *testing.T, s *rules.State, seat rules.Seat, rng *rand.Rand, kinds ...rulestest.Secret) *rules.State {
	t.Helper()
	twin, err := rulestest.Scramble(s, seat, rng, kinds...)
	if err != nil {
		t.Fatalf("%s: %v", situation(s, seat), err)
	}
	return &twin
}

func situation(s *rules.State, seat rules.Seat) string {
	v := s.View(seat)
	return fmt.Sprintf("seat %d at %+v, %+v", seat, v.Date(), s.Pending())
}

type viewer func(*rules.State, rules.Seat) rules.View

// leak says what a seat could tell two states apart by, or "".
func leak(view viewer, s, twin *rules.State, seat rules.Seat, rng *rand.Rand) string {
	if view(s, seat) != view(twin, seat) {
		return "the views differ in " + rules.ViewDifference(view(s, seat), view(twin, seat))
	}
	if seat != s.Pending().Seat {
		return ""
	}
	v := s.View(seat)
	actions := s.Free(s.Legal(nil))
	if !slices.Equal(actions, twin.Free(twin.Legal(nil))) || !slices.Equal(actions, v.Free(v.Legal(nil))) {
		return "the legal actions differ"
	}
	for b := range v.Blocks() {
		if moves := s.Moves(b.ID, nil); !slices.Equal(moves, twin.Moves(b.ID, nil)) ||
			!slices.Equal(moves, v.Moves(b.ID, nil)) {
			return fmt.Sprintf("the moves of %v differ", b.ID)
		}
	}
	for _, a := range probes(&v, actions, rng) {
		if r := s.Check(a); r != twin.Check(a) || r != v.Check(a) {
			return fmt.Sprintf("%q is answered %+v, %+v and by the view %+v",
				a.Text(s.Board()), r, twin.Check(a), v.Check(a))
		}
	}
	return ""
}

// probes returns near misses of legal actions, and actions on any block, whose refusals might tell something.
func probes(v *rules.View, legal []rules.Action, rng *rand.Rand) []rules.Action {
	b, blocks := v.Board(), slices.Collect(v.Blocks())
	var out []rules.Action
	for range 40 {
		a := legal[rng.IntN(len(legal))]
		area := board.AreaID(1 + rng.IntN(len(b.Areas())))
		switch which := rng.IntN(4); {
		case which == 0 && a.Card != 0:
			a.Card = board.CardID(1 + rng.IntN(len(b.Cards())))
		case which == 1 && a.Area != 0:
			a.Area = area
		case which == 2 && a.Tech != 0:
			a.Tech = board.TechID(1 + rng.IntN(len(b.Techs())))
		case a.Nation != 0:
			a.Nation = board.NationID(1 + rng.IntN(len(b.Nations())))
		case a.Verb == rules.Select && which < 3:
			a.Verb, a.Route = rules.Move, rules.RouteOf(area)
		case a.Block != 0:
			a.Block = blocks[rng.IntN(len(blocks))].ID
		}
		out = append(out, a)
	}
	return out
}

func TestSecretsDoNotShow(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(3, 3))
	for _, s := range sampledStates(t) {
		for _, seat := range []rules.Seat{s.Pending().Seat, otherSeat(&s, rng)} {
			if why := leak((*rules.State).View, &s, scrambled(t, &s, seat, rng), seat, rng); why != "" {
				t.Fatalf("%s: %s", situation(&s, seat), why)
			}
		}
	}
}

// Each kind of secret in turn is planted in the view, and the check above must catch it.
func TestPlantedLeaksAreCaught(t *testing.T) {
	t.Parallel()
	for name, kind := range map[string]rulestest.Secret{
		"block types": rulestest.BlockTypes, "block strengths": rulestest.BlockStrengths, "vaults": rulestest.Vaults,
		"hands": rulestest.Hands, "commands": rulestest.Commands, "stacks": rulestest.Stacks,
		"dividends":       rulestest.Dividends,
		"cards set aside": rulestest.Intentions, "border tallies": rulestest.Intentions, "chance": rulestest.Chance,
		"insurgents": rulestest.Vaults, "free CV": rulestest.Intentions, "reinforcements": rulestest.Intentions,
		"kinds of pair": rulestest.Vaults, "Chinese regulars": rulestest.BlockTypes,
	} {
		rng := rand.New(rand.NewPCG(4, uint64(kind)))
		leaky := func(s *rules.State, seat rules.Seat) rules.View { return s.LeakyView(seat, name) }
		caught := slices.ContainsFunc(sampledStates(t), func(s rules.State) bool {
			seat := otherSeat(&s, rng)
			return leaky(&s, seat) != s.View(seat) &&
				leak(leaky, &s, scrambled(t, &s, seat, rng, kind), seat, rng) != ""
		})
		if !caught {
			t.Errorf("a leak of %s goes unnoticed", name)
		}
	}
}

// tellTale lists the events by which the rules themselves give a secret away.
var tellTale = []rules.EventKind{
	rules.BlockShown, rules.CommandShown, rules.CardDrawn, rules.ReactionDrawn, rules.DividendDrawn, rules.CardStolen,
	rules.SpySawBlock, rules.SpySawCard, rules.SpySawTech, rules.SupplyLost, rules.ControlChanged, rules.GameEnded,
	rules.PowerDefeated, rules.MinorDefeated, rules.CardDiscarded, rules.FactorySpent, rules.TechRevealed,
	rules.BlockTrapped,
	rules.SpySawInsurgents, rules.ActivismDrawn, rules.MilitiaRaised,
}

// After an action, who is asked what next, and all that a seat is told, must
// not depend on its rivals' secrets until the rules show one.
func TestPromptsDoNotDependOnSecrets(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(5, 5))
	for _, s := range sampledStates(t) {
		for _, seat := range []rules.Seat{s.Pending().Seat, otherSeat(&s, rng)} {
			twin := scrambled(t, &s, seat, rng, rulestest.BlockTypes, rulestest.BlockStrengths, rulestest.Vaults,
				rulestest.Hands, rulestest.Commands, rulestest.Stacks, rulestest.Dividends)
			for range 4 {
				a := chooseByVerb(&s, rng)
				if seat != s.Pending().Seat && !twin.Check(a).OK() {
					continue // a rival's choices do depend on its own secrets
				}
				if why := sequelLeak(seat, [2]rules.State{s, *twin}, [2]rules.Action{a, a}); why != "" {
					t.Fatalf("%s, after %q: %s", situation(&s, seat), a.Text(s.Board()), why)
				}
			}
		}
	}
}

// Two choices that differ only in what is chosen face down must look alike to everybody else.
func TestSecretChoicesLookAlike(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(9, 9))
	compared := map[rules.Verb]bool{}
	for _, s := range sampledStates(t) {
		seat, first := otherSeat(&s, rng), map[rules.Action]rules.Action{}
		for _, a := range s.Legal(nil) {
			other, seen := first[faceDown(&s, a)]
			if !seen {
				first[faceDown(&s, a)] = a
			} else if !compared[a.Verb] || rng.IntN(4) == 0 {
				compared[a.Verb] = true
				if why := sequelLeak(seat, [2]rules.State{s, s}, [2]rules.Action{a, other}); why != "" {
					t.Fatalf("%s, after %q or %q: %s",
						situation(&s, seat), a.Text(s.Board()), other.Text(s.Board()), why)
				}
			}
		}
	}
	for _, verb := range []rules.Verb{
		rules.Place, rules.Build, rules.Commit, rules.Vault, rules.Factory, rules.Discard, rules.Select,
		rules.Insurgents,
	} {
		if !compared[verb] {
			t.Errorf("no two ways to %v were compared", verb)
		}
	}
}

// faceDown returns an action as the other players see it.
func faceDown(s *rules.State, a rules.Action) rules.Action {
	switch a.Verb {
	case rules.Place, rules.Build:
		a.Type = 0
	case rules.Commit:
		a.Card, a.Card2 = 0, min(a.Card2, 1)
	case rules.Insurgents:
		a = rules.Action{Verb: rules.Vault}
	case rules.Vault, rules.Factory, rules.Discard:
		if s.Pending().Kind != rules.PairMole { // its victim sees the pair (9.5)
			a.Tech, a.Card, a.Card2 = 0, 0, 0
		}
	case rules.Select:
		a.Block = 0
	case rules.Move:
		a.Mode = 0
	default:
	}
	return a
}

// sequelLeak plays an action in each of two games, and says what a seat could tell them apart by, or "".
func sequelLeak(seat rules.Seat, games [2]rules.State, actions [2]rules.Action) string {
	var told [2][]rules.Event
	for i := range games {
		var log rules.Events
		if err := games[i].Apply(actions[i], &log); err != nil {
			return err.Error()
		}
		for _, e := range log.List {
			if seen, ok := e.SeenBy(seat); ok {
				told[i] = append(told[i], seen)
			}
		}
		var end rules.Event // so that neither list is the start of the other
		if d := games[i].Pending(); d.Kind == rules.Withdraw || d.Kind == rules.RevealTech && d.Type == 0 {
			end.Kind = rules.BlockTrapped // having to leave shows that blocks have no ground support (12.52)
		}
		told[i] = append(told[i], end)
	}
	for i, e := range told[0] {
		switch other := told[1][i]; {
		case e.Kind == rules.GameEnded, e.Kind == rules.StackTaken && seat.Plays(e.Faction):
			return "" // its view gains what no event tells
		case e == other:
		case slices.Contains(tellTale, e.Kind) || slices.Contains(tellTale, other.Kind):
			return ""
		default:
			return fmt.Sprintf("it is told %+v or %+v", e, other)
		}
	}
	if one, other := games[0].View(seat), games[1].View(seat); one != other {
		return "the views then differ in " + rules.ViewDifference(one, other)
	}
	return ""
}

func TestSamplesFitTheirView(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(6, 6))
	for _, s := range sampledStates(t) {
		for _, seat := range []rules.Seat{s.Pending().Seat, otherSeat(&s, rng)} {
			v := s.View(seat)
			sample := v.Sample(rng)
			if err := sample.Validate(); err != nil {
				t.Fatalf("%s: %v", situation(&s, seat), err)
			}
			if why := leak((*rules.State).View, &s, &sample, seat, rng); why != "" {
				t.Fatalf("%s: %s", situation(&s, seat), why)
			}
		}
	}
}

// Samples must differ in each kind of secret, and not only in their dice.
func TestSamplesDiffer(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(7, 7))
	for _, name := range []string{
		"block types", "block strengths", "vaults", "hands", "commands", "stacks", "dividends", "chance", "insurgents",
	} {
		differ := slices.ContainsFunc(sampledStates(t), func(s rules.State) bool {
			v := s.View(s.Pending().Seat)
			one, other := v.Sample(rng), v.Sample(rng)
			return one.LeakyView(v.Seat(), name) != other.LeakyView(v.Seat(), name)
		})
		if !differ {
			t.Errorf("samples never differ in their %s", name)
		}
	}
}
