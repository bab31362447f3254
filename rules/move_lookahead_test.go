package rules

import (
	"math/rand/v2"
	"slices"
	"testing"

	"triumph/assets"
	"triumph/rules/board"
)

// pledge is one declaration's demand, judged without the look-ahead's code.
type pledge struct {
	nation    board.NationID
	victim    board.FactionID
	intervene bool
}

// keptBy reports whether a move, or with no route a block's staying put, keeps the pledge.
func (p pledge) keptBy(s *State, u *unit, mode board.Mode, route Route) bool {
	areas := route[:route.Len()]
	if len(areas) == 0 {
		return p.victim != 0 && s.b.Area(u.area).IsSea() && s.index.occupied[p.victim].Has(u.area)
	}
	if p.intervene && !s.isGround(u) {
		return false
	}
	if p.intervene || mode != board.ByLand || !s.isGround(u) {
		areas = areas[len(areas)-1:]
	}
	return slices.ContainsFunc(areas, func(a board.AreaID) bool {
		if p.victim != 0 {
			return s.areas[a].control == p.victim || s.index.occupied[p.victim].Has(a)
		}
		return s.b.Area(a).Nation == p.nation && s.areas[a].control == 0
	})
}

// everyRoute calls try with each chain of up to three borders from an area.
func everyRoute(b *board.Board, from board.AreaID, route Route, try func(Route) bool) bool {
	n := route.Len()
	for _, l := range b.Area(from).Links {
		if route[n] = l.To; try(route) || n < 2 && everyRoute(b, l.To, route, try) {
			return true
		}
	}
	return false
}

// bruteForce plays every move that keeps the first pledge still open, and so on until all are kept.
func bruteForce(s *State, open []pledge) bool {
	blocks := s.index.blocks[s.turn.who]
	left := slices.Clone(open)
	for id := range blocks.all() {
		left = slices.DeleteFunc(left, func(p pledge) bool { return p.keptBy(s, &s.units[id], 0, Route{}) })
	}
	if len(left) == 0 {
		return true
	}
	g := s.moverFront(s.stanceOf(s.turn.who))
	for id := range blocks.all() {
		for mode := board.ByLand; mode <= board.ByAir; mode++ {
			u, m := &s.units[id], march{g: g}
			if !g.checkMover(u).OK() || !m.plan(u, mode) {
				continue
			}
			if everyRoute(s.b, u.area, Route{}, func(route Route) bool {
				if !left[0].keptBy(s, u, mode, route) {
					return false
				}
				if _, r := m.follow(route); !r.OK() {
					return false
				}
				rest := slices.DeleteFunc(slices.Clone(open), func(p pledge) bool {
					return p.keptBy(s, u, mode, route)
				})
				after := *s
				after.move(&Action{Verb: Move, Block: id, Mode: mode, Route: route}, nil)
				return bruteForce(&after, rest)
			}) {
				return true
			}
		}
	}
	return false
}

// smallPosition gives the Axis a few blocks and commands, among neutrals and two rivals.
func smallPosition(b *board.Board, rng *rand.Rand) Position {
	axis, west, ussr := b.FactionID("axis"), b.FactionID("west"), b.FactionID("ussr")
	p := Position{
		Phase: SpringPhase, Turns: []Command{{Faction: axis, Moves: 1 + rng.IntN(4)}},
		Factions: []FactionPosition{
			{Faction: axis, DeclaredOn: []board.FactionID{ussr}}, {Faction: west, DealAction: 1},
		},
		Nations: []NationPosition{{Nation: b.NationID("poland"), Status: ArmedMinor, Faction: ussr}},
	}
	put := func(power string, t board.UnitType, areas ...string) {
		at := board.Placement{Area: b.AreaID(areas[rng.IntN(len(areas))]), Power: b.PowerID(power), Type: t, CV: 1}
		p.Units = append(p.Units, UnitPosition{Placement: at})
	}
	put("neutral", board.Fortress, "warsaw")
	put("britain", board.Fleet, "north-sea", "london")
	put("france", board.Infantry, "lorraine", "marseille")
	put("ussr", board.Infantry, "berlin", "munich", "kiev")
	for range 2 + rng.IntN(3) {
		switch t := board.AirForce + board.UnitType(rng.IntN(6)); {
		case b.Unit(t).Ship && t != board.Carrier:
			put("germany", t, "ruhr", "north-sea", "baltic-sea")
		case t == board.AirForce:
			put("germany", t, "ruhr", "munich", "berlin")
		default:
			put("germany", board.Tank+board.UnitType(rng.IntN(2)), "ruhr", "munich", "berlin", "milan", "baltic-sea")
		}
	}
	return p
}

// Each declaration is allowed just if brute force can keep it along with the earlier ones (15.21).
func TestLookAheadAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	b, err := board.Load(assets.Europe())
	if err != nil {
		t.Fatal(err)
	}
	choices := []Action{
		{Verb: DeclareWar, Faction: b.FactionID("west")},
		{Verb: Intervene, Nation: b.NationID("poland")}, {Verb: Partition, Nation: b.NationID("poland")},
	}
	for _, key := range []string{
		"austria", "czechoslovakia", "denmark", "low-countries", "norway", "sweden", "yugoslavia", "hungary",
	} {
		choices = append(choices, Action{Verb: Violate, Nation: b.NationID(key)})
	}
	verdicts := map[[2]bool]int{}
	for seed := range uint64(100) {
		rng := rand.New(rand.NewPCG(seed, 15))
		s, err := NewAt(b, smallPosition(b, rng), nil)
		if err != nil {
			t.Fatal(err)
		}
		var pledges []pledge
		for _, i := range rng.Perm(len(choices)) {
			a := choices[i]
			if !s.checkTerms(&a).OK() {
				continue
			}
			after, more := s, append(slices.Clip(pledges), pledge{a.Nation, a.Faction, a.Verb == Intervene})
			after.declare(&a, nil)
			possible := bruteForce(&after, more)
			if allowed := s.Check(a).OK(); allowed != possible || slices.Contains(s.Legal(nil), a) != possible {
				t.Fatalf("seed %d: after %v, %q is allowed: %v; possible: %v",
					seed, pledges, a.Text(b), allowed, possible)
			}
			if verdicts[[2]bool{possible, len(pledges) > 1}]++; possible {
				pledges = more
				_ = s.Apply(a, nil) // it has just been checked
			}
		}
	}
	if len(verdicts) < 4 {
		t.Errorf("the positions are too alike: %v", verdicts)
	}
}
