package ai_test

import (
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/rules"
	"triumph/rules/board"
)

func europe(t testing.TB) *board.Board {
	t.Helper()
	return blocks.Europe().Board()
}

func ask(t *testing.T, q ai.Question) ai.Choice {
	t.Helper()
	c, err := ai.Choose(t.Context(), q)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// among returns a match of one level against another.
func among(lone, others ai.Level, options rules.Options) *arena.Match {
	options.Seed++ // 0 would be no seed
	return &arena.Match{Lone: arena.Level(lone).Player(), Others: arena.Level(others).Player(), Options: options}
}

// everyStart lists the ways to start a game.
var everyStart = []rules.Options{
	{Setup: "1936"},
	{Setup: "1939"},
	{Setup: "1936", TwoPlayer: true},
	{Setup: "1939", TwoPlayer: true},
}

func TestLevelsHaveKeys(t *testing.T) {
	for level := ai.Random; level <= ai.Hard; level++ {
		if got, err := ai.ParseLevel(level.String()); got != level || err != nil {
			t.Errorf("ParseLevel(%q) = %v, %v", level, got, err)
		}
	}
	if _, err := ai.ParseLevel("brutal"); err == nil {
		t.Error("an unknown level was accepted")
	}
}

func TestEveryGameEndsWithAReasonForEveryChoice(t *testing.T) {
	b := europe(t)
	for _, options := range everyStart {
		for _, levels := range [][2]ai.Level{{ai.Easy, ai.Easy}, {ai.Normal, ai.Normal}, {ai.Normal, ai.Random}} {
			m := among(levels[0], levels[1], options)
			for i := range 3 {
				g, _ := m.Game(b, i)
				g.Watch = func(c arena.Move) {
					if c.Reason == "" {
						t.Errorf("%s has no reason", c.Action.Text(b))
					}
				}
				if _, err := g.Play(blocks.Europe()); err != nil {
					t.Errorf("%+v, %v: %v", options, levels, err)
				}
			}
		}
	}
}

func TestOnlyTheDecidingSeatGetsAnAnswer(t *testing.T) {
	s, err := rules.New(europe(t), rules.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	public, own := s.View(rules.Public), s.View(s.Pending().Seat)
	if _, err := ai.Choose(t.Context(), ai.Question{Level: ai.Normal, View: &public}); err == nil {
		t.Error("an onlooker got an answer")
	}
	if _, err := ai.Choose(t.Context(), ai.Question{Level: ai.Hard + 1, View: &own}); err == nil {
		t.Error("a level that does not exist answered")
	}
}

func TestADamagedPlanStillGivesALegalAction(t *testing.T) {
	b, tried := europe(t), 0
	m := among(ai.Normal, ai.Normal, rules.Options{Setup: "1939"})
	g, _ := m.Game(b, 0)
	g.Watch = func(c arena.Move) {
		if len(c.Plan.Orders) == 0 || len(c.Plan.Orders) > 2 {
			return
		}
		tried++
		v := *c.Before
		plan := ai.Plan{For: c.Plan.For, Tries: -5, Failed: []string{"atlantis"}}
		faction := b.Faction(v.Pending().Faction).Key
		plan.Left = []ai.Footprint{{Block: 255, Area: "?"}}
		plan.Readings = []ai.Reading{
			{Faction: "axis", Builds: -7, Army: 1e300, Zeal: -4, Neglect: 9},
			{Faction: "west", Builds: 1 << 40},
		}
		plan.Campaigns = []ai.Campaign{
			{Faction: faction, Aim: ai.Conquest, Prizes: [2]string{"atlantis", "vienna"}, Strike: -1, Review: tried << 10},
		}
		for _, verb := range []string{"", "move", "step", "build", "declare-war", "violate"} {
			plan.Orders = append(
				plan.Orders,
				ai.Order{Verb: verb, Block: 250, What: "cavalry", Area: "atlantis", Via: "lemuria"},
			)
		}
		if _, err := ai.Choose(t.Context(), ai.Question{Level: ai.Normal, View: &v, Plan: plan}); err != nil {
			t.Errorf("%v: %v", v.Pending().Kind, err)
		}
	}
	if _, err := g.Play(blocks.Europe()); err != nil || tried < 10 {
		t.Errorf("tried %d plans: %v", tried, err)
	}
}

// seasonsHeld returns the seasons for which a hand has a command card.
func seasonsHeld(b *board.Board, hand board.CardSet) (seasons board.Set[board.Season]) {
	for c := range hand.And(b.Deck(board.ActionDeck)).All() {
		seasons.Add(b.Card(c).Season)
	}
	return seasons
}

func TestASeasonsOnlyCommandCardIsNeverDiscardedInWar(t *testing.T) {
	b := europe(t)
	axis, west := b.FactionID("axis"), b.FactionID("west")
	for seed := range uint64(30) {
		s, err := rules.NewAt(b, rules.Position{
			Options: rules.Options{Seed: seed},
			Year:    1941,
			Phase:   rules.GovernmentPhase,
			Factions: []rules.FactionPosition{
				{Faction: axis, DeclaredOn: []board.FactionID{west}, DealAction: 4, DealInvestment: 9},
			},
		}, nil)
		for err == nil && s.Pending().Kind == rules.Govern {
			err = s.Apply(rules.Action{Verb: rules.Pass}, nil)
		}
		if err != nil || s.Pending().Kind != rules.DiscardDown {
			t.Fatal(s.Pending().Kind, err)
		}
		v := s.View(s.SeatOf(axis))
		before := seasonsHeld(b, v.Faction(axis).Hand)
		for err == nil && s.Pending().Kind == rules.DiscardDown {
			err = s.Apply(choose(t, ai.Easy+ai.Level(seed%3), &s, ai.Plan{}).Action, nil)
		}
		if v = s.View(s.SeatOf(axis)); err != nil || seasonsHeld(b, v.Faction(axis).Hand) != before {
			t.Errorf("seed %d: a season lost its card: %v", seed, err)
		}
	}
}
