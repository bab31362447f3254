package domination

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/scenario"
	"triumph/game/internal/match"
	"triumph/game/internal/match/matchtest"
)

const basic, arctic, freeSetup = scenario.Basic, scenario.Arctic, scenario.FreeSetup

// scramble deals afresh the cards that a seat cannot see. It does not use the engine's views.
func scramble(from match.State, seat match.Seat, rng *rand.Rand) (match.State, error) {
	if l, planted := from.(leaky); planted {
		other, err := scramble(l.state, seat, rng)
		return leaky{other.(*state), l.leak}, err
	}
	s, r := from.(*state).s, rules.Random(rng.Uint64())
	s.Reseed(rng.Uint64())
	var known rules.CardSet // what the seat's spy is looking at
	if s.Step == rules.Sabotaging && PowersOf(seat).Has(s.Actor) {
		known = s.Exposed()
	}
	piles := []*rules.Pile{&s.Deck}
	for p := range rules.Nobody {
		if hand := &s.Hands[p]; !PowersOf(seat).Has(p) {
			piles = append(piles, &hand.Held, &hand.Pack, &hand.Picked, &hand.Reserve, &s.Sides[p].Research, &s.Sides[p].Lent)
			hand.Memory.Packs[0] = r.Choose(s.Board.AllCards(), 4)
		}
	}
	for _, piles := range [][]*rules.Pile{piles, {&s.Solo.Undealt, &s.Solo.Dealt, &s.Solo.Retired}} {
		var pool rules.CardSet
		for _, pile := range piles {
			pool |= pile.Cards &^ known
		}
		for _, pile := range piles {
			drawn := r.Choose(pool, (pile.Cards &^ known).Len())
			pile.Cards, pool = pile.Cards&known|drawn, pool&^drawn
		}
	}
	return &state{s}, nil
}

func TestTheSuiteThatEveryGamePasses(t *testing.T) {
	levels := []match.Kind{match.Random, match.Easy, match.Hard}
	subject := matchtest.Subject{Game: Game{}, Scramble: scramble, Levels: levels}
	scenarios := []string{"total-war", "rise", "fall", "total-war", "rise", "total-war"}
	variants := [][]string{{arctic, freeSetup}, {basic}, nil, {arctic}, nil, nil}
	for i, mode := range info().Modes {
		options := match.Options{Scenario: scenarios[i], Mode: mode.Key, Variants: variants[i], Seed: uint64(i + 1)}
		subject.Options = append(subject.Options, options)
	}
	matchtest.Run(t, subject)
}

// leaky is a state whose views show something that they should not.
type leaky struct {
	*state
	leak func(s *rules.State, v *rules.View)
}

func (l leaky) View(seat match.Seat) match.View {
	v := l.state.View(seat)
	if seat != match.Public && seat != match.Referee {
		l.leak(&l.s, Unwrap(v))
	}
	return v
}

type leakyGame struct {
	Game
	leak func(s *rules.State, v *rules.View)
}

func (g leakyGame) New(o match.Options) (match.Start, error) {
	start, err := g.Game.New(o)
	start.State = leaky{start.State.(*state), g.leak}
	return start, err
}

func TestPlantedLeaksAreFound(t *testing.T) {
	for name, leak := range map[string]func(s *rules.State, v *rules.View){
		"a teammate's hand": func(s *rules.State, v *rules.View) {
			v.Hands[v.Seat.First().Mate()].Held = s.Hands[v.Seat.First().Mate()].Held
		},
		"the next pack": func(s *rules.State, v *rules.View) {
			v.Hands[v.Seat.First().After(3)].Pack = s.Hands[v.Seat.First().After(3)].Pack
		},
		"the deck": func(s *rules.State, v *rules.View) { v.Deck = s.Deck },
	} {
		err := matchtest.Subject{Game: leakyGame{leak: leak}, Scramble: scramble}.Check(match.Options{Seed: 1})
		if err == nil || !strings.Contains(err.Error(), "depends on a secret") {
			t.Errorf("%s: %.200v", name, err)
		}
	}
}

func TestBarredGamesAreRefusedByName(t *testing.T) {
	for want, o := range map[string]match.Options{
		basic:     {Scenario: "fall", Variants: []string{basic}},
		arctic:    {Scenario: "fall", Variants: []string{arctic}},
		"rise":    {Scenario: "rise", Mode: "solo"},
		freeSetup: {Mode: "solo", Variants: []string{freeSetup}},
	} {
		if _, err := match.New(Game{}, match.Setup{Options: o}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v", o, err)
		}
	}
}

func TestEveryLineIsASentence(t *testing.T) {
	for i, mode := range []string{"four", "two", "solo"} {
		setup := match.Setup{Options: match.Options{Mode: mode, Seed: uint64(i + 1)}, Players: map[match.Side]match.Player{}}
		for side := range info().All().Sides() {
			setup.Players[side] = match.Player{Kind: match.Normal}
		}
		m, err := match.New(Game{}, setup)
		if err != nil {
			t.Fatal(err)
		}
		sentence := func(text string) {
			whole := strings.ContainsAny(text[len(text)-1:], ".?") && !strings.ContainsAny(text, "{%")
			if !whole || strings.Contains(text, "  ") || strings.Contains(text, " .") || text[:1] != strings.ToUpper(text[:1]) {
				t.Errorf("%q", text)
			}
		}
		err = m.Run(t.Context(), func(p match.Played) error {
			sentence(p.View.Prompt().Text)
			sentence(p.Choice.Reason)
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		for _, seat := range []match.Seat{match.Public, match.Referee} {
			for _, line := range m.Game().Log(m.Events(seat, 0)) {
				sentence(line.Text)
			}
		}
	}
}

func TestAPositionFileIsAScenario(t *testing.T) {
	path := filepath.Join(t.TempDir(), "late.toml")
	if err := os.WriteFile(path, []byte("mode = 'two'\nseed = 7\nyear = 1944\nvariants = 'basic'"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ given, want match.Options }{
		{match.Options{}, match.Options{Mode: "two", Seed: 7, Variants: []string{basic}}},
		{
			match.Options{Mode: "four", Seed: 9, Variants: []string{arctic}},
			match.Options{Mode: "four", Seed: 9, Variants: []string{basic, arctic}},
		},
	} {
		c.given.Scenario, c.want.Scenario = path, path
		m, err := match.New(Game{}, match.Setup{Options: c.given})
		if err != nil {
			t.Fatal(err)
		}
		if got := m.Setup().Options; !reflect.DeepEqual(got, c.want) || m.Status().Date.Year != 1944 || m.Title() != "late" {
			t.Errorf("%q: %+v in %+v", m.Title(), got, m.Status().Date)
		}
	}
	_, err := match.New(Game{}, match.Setup{Options: match.Options{Scenario: "ris"}})
	if err == nil || !strings.Contains(err.Error(), "total-war, rise, fall or a file") {
		t.Error(err)
	}
}
