package rules_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"triumph/game"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/rulestest"
)

// probe makes the slower checks: that Check agrees with Legal and Free, and that views and samples do.
func (g *fuzzed) probe(legal []rules.Action) error {
	s, b := &g.state, g.b
	listed := s.Free(slices.Clone(legal))
	v := s.View(s.Pending().Seat)
	if !slices.Equal(listed, v.Free(v.Legal(nil))) {
		return errors.New("the view lists other actions than the state")
	}
	for i, a := range listed {
		back, err := rules.ParseAction(b, a.Text(b))
		if r := s.Check(a); !r.OK() || err != nil || back != a || slices.Contains(listed[:i], a) {
			return fmt.Errorf("%q is listed, but is refused (%v), listed twice or does not parse", a.Text(b), r.Code)
		}
	}
	for _, a := range legal {
		if a.Verb != rules.Select {
			continue
		}
		moves := s.Moves(a.Block, nil)
		for i, move := range moves {
			if slices.Contains(moves[:i], move) {
				return fmt.Errorf("%q is listed twice", move.Text(b))
			}
		}
	}
	for range 100 {
		if err := g.probeAction(&v, g.mutate(listed), listed); err != nil {
			return err
		}
	}
	sample := v.Sample(g.rng)
	if err := sample.Validate(); err != nil {
		return fmt.Errorf("a sample: %w", err)
	}
	return g.probeRecord()
}

func (g *fuzzed) probeAction(v *rules.View, a rules.Action, listed []rules.Action) error {
	s, b := &g.state, g.b
	r := s.Check(a)
	if v.Check(a) != r {
		return fmt.Errorf("the view and the state disagree on %q", a.Text(b))
	}
	if !r.OK() {
		if after := *s; after.Apply(a, nil) == nil || after != *s || slices.Contains(listed, a) {
			return fmt.Errorf("%q is refused (%v), yet is listed or changes the game", a.Text(b), r.Code)
		}
		return nil
	}
	// Some actions have several spellings, of which Legal lists one.
	same := func(x rules.Action) bool {
		y := a
		if y.Verb == rules.Vault || y.Verb == rules.Insurgents || y.Verb == rules.Commit && y.Card2 != 0 {
			y.Card, y.Card2 = min(a.Card, a.Card2), max(a.Card, a.Card2)
		}
		if y.Verb == rules.Strike && y.Class == board.NavalClass {
			y.Class = 0
		}
		if y.Faction == 0 {
			y.Faction = x.Faction
		}
		return x == y || a.Verb == rules.Move && x.Route.End() == a.Route.End() && (a.Mode == 0 || a.Mode == x.Mode)
	}
	if a.Verb == rules.Move {
		listed = s.Moves(a.Block, nil)
	}
	if !slices.ContainsFunc(listed, same) {
		return fmt.Errorf("%q is allowed, but not listed", a.Text(b))
	}
	return nil
}

// mutate returns a listed action with one field changed, or a move along any route.
func (g *fuzzed) mutate(listed []rules.Action) rules.Action {
	b, rng := g.b, g.rng
	a, other := listed[rng.IntN(len(listed))], listed[rng.IntN(len(listed))]
	if a.Verb == rules.Select || a.Verb == rules.Move {
		return g.wander(a.Block)
	}
	if rng.IntN(3) == 0 {
		a = rules.Action{Verb: rules.Verb(1 + rng.IntN(int(rules.Kamikaze)))}
		return g.complete(a, other)
	}
	reroll(&a.Block, other.Block, 255, rng)
	reroll(&a.Area, other.Area, len(b.Areas()), rng)
	reroll(&a.Nation, other.Nation, len(b.Nations()), rng)
	reroll(&a.Faction, other.Faction, int(board.Neutral), rng)
	reroll(&a.Type, other.Type, int(board.Militia), rng)
	reroll(&a.Class, other.Class, int(board.ConvoyClass), rng)
	reroll(&a.Tech, other.Tech, len(b.Techs()), rng)
	reroll(&a.Card, other.Card, len(b.Cards()), rng)
	reroll(&a.Card2, other.Card, len(b.Cards()), rng)
	return a
}

func reroll[T ~uint8](field *T, like T, last int, rng *rand.Rand) {
	switch pick := rng.IntN(3); {
	case *field == 0 || pick == 0:
	case pick == 1 && like != 0:
		*field = like
	default:
		*field = T(1 + rng.IntN(last))
	}
}

// complete gives a bare verb whichever fields make it well formed.
func (g *fuzzed) complete(a, like rules.Action) rules.Action {
	b, rng := g.b, g.rng
	area, nation := board.AreaID(1+rng.IntN(len(b.Areas()))), board.NationID(1+rng.IntN(len(b.Nations())))
	faction, card := board.FactionID(1+rng.IntN(4)), board.CardID(1+rng.IntN(len(b.Cards())))
	for _, x := range []rules.Action{
		{}, {Block: like.Block}, {Nation: nation}, {Faction: faction}, {Area: area}, {Card: card},
		{Block: like.Block, Area: area},
		{Card: card, Area: area}, {Block: like.Block, Class: board.NavalClass}, {Area: area, Faction: faction},
		{Type: board.UnitType(1 + rng.IntN(8)), Area: area}, {Deck: board.Deck(1 + rng.IntN(2))},
	} {
		if x.Verb = a.Verb; x.Text(b) != "?" {
			return x
		}
	}
	return a
}

func (g *fuzzed) wander(id rules.BlockID) rules.Action {
	v := g.state.View(rules.Public)
	a, at := rules.Action{Verb: rules.Move, Block: id, Mode: board.Mode(g.rng.IntN(4))}, v.Block(id).Area
	for i := range 1 + g.rng.IntN(4) {
		links := g.b.Area(at).Links
		at = links[g.rng.IntN(len(links))].To
		a.Route[i] = at
	}
	if a.Mode == 0 && g.rng.IntN(2) == 0 {
		a.Route = rules.RouteOf(at)
	}
	return a
}

// probeRecord checks that saving and loading changes nothing, and that no secret shows.
func (g *fuzzed) probeRecord() error {
	s := &g.state
	record, err := s.MarshalJSON()
	if err != nil {
		return err
	}
	if back, err := rules.Restore(g.b, record); err != nil || back != *s {
		return errors.Join(errors.New("saving and loading changes the game"), err)
	}
	seat := s.Pending().Seat
	if g.rng.IntN(3) == 0 {
		seat = otherSeat(s, g.rng)
	}
	twin, err := rulestest.Scramble(s, seat, g.rng)
	if err != nil {
		return fmt.Errorf("scrambling: %w", err)
	}
	if why := leak((*rules.State).View, s, &twin, seat, g.rng); why != "" {
		return fmt.Errorf("%s: %s", situation(s, seat), why)
	}
	return nil
}

// keep writes the game out as a save, just before its last action, and says where.
func (g *fuzzed) keep() string {
	if g.b != europe.board() {
		return g.keepRecord()
	}
	o := g.options
	m, err := game.New(game.Setup{
		Scenario: o.Setup, Position: g.position, Seed: o.Seed, TwoPlayer: o.TwoPlayer, Variants: o.Variants,
	})
	for i := 0; err == nil && i < len(g.actions)-1; i++ {
		err = m.Apply(g.actions[i])
	}
	path := filepath.Join(os.TempDir(), fmt.Sprintf("fuzz-%d.triumph", o.Seed))
	if err == nil {
		err = m.WriteFile(path)
	}
	if err != nil {
		return fmt.Sprintf("it could not be saved: %v", err)
	}
	return "saved as " + path
}

// keepRecord writes out the state's record, as it was left.
func (g *fuzzed) keepRecord() string {
	path := filepath.Join(os.TempDir(), fmt.Sprintf("fuzz-%d.json", g.options.Seed))
	record, err := g.state.MarshalJSON()
	if err == nil {
		err = os.WriteFile(path, record, 0o600)
	}
	if err != nil {
		return fmt.Sprintf("its record could not be kept: %v", err)
	}
	return "its record is in " + path
}
