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
	byProxy   bool
}

func pledgeOf(s *State, a Action) pledge {
	province := s.china().Has(s.b.Nation(a.Nation).Capital)
	return pledge{a.Nation, a.Faction, a.Verb == Intervene, a.Verb == Violate && province && s.hasProxy(s.turn.who)}
}

// holds reports whether a faction has an area, or a block in it, by more than its proxy.
func holds(s *State, f board.FactionID, a board.AreaID) bool {
	for id := range s.blocksOf(f, a).all() {
		if s.armOf(&s.units[id]) == mainArm {
			return true
		}
	}
	return s.areas[a].control == f && (!s.hasProxy(f) || !s.china().Has(a))
}

// keptBy reports whether a move, or with no route a block's staying put, keeps the pledge.
func (p pledge) keptBy(s *State, u *unit, mode board.Mode, route Route) bool {
	areas := route[:route.Len()]
	if by := s.armOf(u); by == neutralArm || !p.intervene && p.byProxy != (by == proxyArm) {
		return false
	}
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
			return holds(s, p.victim, a)
		}
		if e := s.b.Empire(); p.nation == e.Nation {
			return s.b.Power(e.Power).Empire.Or(s.b.Power(e.Power).HomeSeas).Has(a)
		}
		return s.b.Area(a).Nation == p.nation && s.areas[a].control == 0
	})
}

// everyRoute calls try with each chain of steps that a march could take from an area, at up to double speed.
func everyRoute(m *march, from board.AreaID, route Route, try func(Route) bool) bool {
	n := route.Len()
	for _, l := range m.g.s.b.Area(from).Links {
		if route[n] = l.To; !m.checkStep(from, l.To, route[:n]).OK() {
			continue
		}
		if try(route) || n+1 < 2*m.speed && everyRoute(m, l.To, route, try) {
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
	province := s.b.Nation(left[0].nation).Capital
	if (left[0].byProxy || left[0].intervene) && s.hasPartisans(g.who) && s.turn.commandsLeft() > 0 &&
		s.index.restive.And(g.mayRiseIn()).Has(province) {
		after := *s
		if after.rise(&Action{Verb: Militarize, Area: province}, nil); bruteForce(&after, left[1:]) {
			return true
		}
	}
	for id := range blocks.all() {
		for mode := board.ByLand; mode <= board.ByAir; mode++ {
			u, m := &s.units[id], march{g: g}
			if !g.checkMover(u).OK() || !m.plan(u, mode) {
				continue
			}
			if everyRoute(&m, u.area, Route{}, func(route Route) bool {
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
	compareWithBruteForce(t, b, smallPosition, choices)
}

func compareWithBruteForce(t *testing.T, b *board.Board, at func(*board.Board, *rand.Rand) Position, choices []Action) {
	t.Helper()
	verdicts := map[[2]bool]int{}
	for seed := range uint64(100) {
		rng := rand.New(rand.NewPCG(seed, 15))
		s, err := NewAt(b, at(b, rng), nil)
		if err != nil {
			t.Fatal(err)
		}
		var pledges []pledge
		for _, i := range rng.Perm(len(choices)) {
			a := choices[i]
			if !s.checkTerms(&a).OK() {
				continue
			}
			after, more := s, append(slices.Clip(pledges), pledgeOf(&s, a))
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

// smallPacificPosition gives one faction a few blocks and commands, round China and the way south.
func smallPacificPosition(b *board.Board, rng *rand.Rand) Position {
	japan, usa, soviets := b.FactionID("japan"), b.FactionID("usa"), b.FactionID("soviets")
	mover := board.FactionID(1 + rng.IntN(3))
	p := Position{
		Phase: SpringPhase, Turns: []Command{{Faction: mover, Moves: 1 + rng.IntN(4)}},
		Factions: []FactionPosition{
			{Faction: japan, DeclaredOn: []board.FactionID{usa, soviets}, DealAction: 1}, {Faction: usa},
		},
		Nations:   []NationPosition{{Nation: b.NationID("shansi"), Status: ArmedMinor, Faction: mover%3 + 1}},
		Partisans: []board.AreaID{b.AreaID("shansi"), b.AreaID("peiping"), b.AreaID("canton")}[rng.IntN(3):],
	}
	put := func(power string, t board.UnitType, areas ...string) {
		at := board.Placement{Area: b.AreaID(areas[rng.IntN(len(areas))]), Power: b.PowerID(power), Type: t, CV: 1}
		p.Units = append(p.Units, UnitPosition{Placement: at})
	}
	put("neutral", board.Fortress, "shansi")
	put("british-empire", board.Fleet, "coral-sea", "singapore")
	put("japan", board.Fleet, "tokyo", "truk", "formosa", "korea")
	put("japan", board.SNLF, "formosa", "jehol", "truk")
	put("japan", board.AirForce+board.UnitType(rng.IntN(2))*(board.Tank-board.AirForce), "jehol", "formosa", "hailar")
	put("us", board.Marine, "manila", "south-china-sea", "suchow")
	put("nationalist-china", board.Militia, "wuhan", "suchow", "fukien")
	put("nationalist-china", board.AirForce, "wuhan", "nanking")
	put("russia", board.Tank, "chita", "irkutsk", "sian")
	put("red-china", board.Militia, "sian", "wuhan")
	return p
}

// The same holds where a proxy, a rising or a strategic move may be the way to keep it (P15.4, P16.11).
func TestThePacificsLookAheadAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	b, err := board.Load(assets.Pacific())
	if err != nil {
		t.Fatal(err)
	}
	choices := []Action{{Verb: Intervene, Nation: b.NationID("shansi")}}
	for _, key := range []string{
		"british-empire", "vietnam", "mongolia", "shansi", "peiping", "tsingtao", "canton", "hainan", "inner-mongolia",
	} {
		choices = append(choices, Action{Verb: Violate, Nation: b.NationID(key)},
			Action{Verb: ForeignViolate, Nation: b.NationID(key)})
	}
	compareWithBruteForce(t, b, smallPacificPosition, choices)
}
