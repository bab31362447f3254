package odds_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"triumph/assets"
	"triumph/game/internal/blocks/odds"
	"triumph/rules"
	"triumph/rules/board"
)

var battles = flag.Int("battles", 20_000, "battles that the engine fights for each comparison")

func europe(t testing.TB) *board.Board {
	t.Helper()
	b, err := board.Load(assets.Europe())
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func side(units ...odds.Unit) odds.Side { return odds.Side{Units: units} }

func unit(t board.UnitType, cv int) odds.Unit { return odds.Unit{Type: t, CV: cv} }

func near(a, b, within float64) bool { return math.Abs(a-b) <= within }

func TestSmallBattlesByHand(t *testing.T) {
	b := europe(t)
	cadre := side(unit(board.Infantry, 1))
	for name, c := range map[string]struct {
		battle odds.Battle
		want   odds.Result
	}{
		"the defender fires first": {odds.Battle{Attacker: cadre, Defender: cadre}, odds.Result{Take: 0.25, Repulse: 0.5, AttackerLoss: 0.5, DefenderLoss: 0.25}},
		"surprise":                 {odds.Battle{Attacker: cadre, Defender: cadre, Surprise: true}, odds.Result{Take: 0.5, Repulse: 0.25, AttackerLoss: 0.25, DefenderLoss: 0.5}},
		"invaders hold fire":       {odds.Battle{Field: odds.Invasion, Attacker: cadre, Defender: cadre}, odds.Result{Repulse: 0.5, AttackerLoss: 0.5}},
		"fleets fight to the end": {
			odds.Battle{Field: odds.Sea, Attacker: side(unit(board.Fleet, 1)), Defender: side(unit(board.Fleet, 1))},
			odds.Result{Take: 1.0 / 3, Repulse: 2.0 / 3, AttackerLoss: 2.0 / 3, DefenderLoss: 1.0 / 3},
		},
		"convoys cannot fight": {odds.Battle{Field: odds.Sea, Attacker: cadre, Defender: cadre}, odds.Result{}},
		"nobody defends":       {odds.Battle{Attacker: cadre}, odds.Result{Take: 1}},
		"nonsense is left out": {odds.Battle{Attacker: side(unit(99, 2), unit(board.Tank, -1)), Defender: cadre}, odds.Result{Repulse: 1}},
	} {
		got, want := odds.Of(b, c.battle), c.want
		if !near(got.Take, want.Take, 1e-5) || !near(got.Repulse, want.Repulse, 1e-5) ||
			!near(got.AttackerLoss, want.AttackerLoss, 1e-5) || !near(got.DefenderLoss, want.DefenderLoss, 1e-5) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

// clash is an Axis attack on the West, from several areas into one.
type clash struct {
	area      string
	from      []string // one for each attacker
	attackers []odds.Unit
	defenders []odds.Unit
	techs     [2][]string
	peace     bool // the attack declares the war
}

var clashes = map[string]clash{
	"land": {
		area: "lorraine", from: []string{"munich", "munich", "munich", "ruhr"},
		attackers: []odds.Unit{unit(board.Infantry, 4), unit(board.Tank, 4), unit(board.AirForce, 3), unit(board.AirForce, 2)},
		defenders: []odds.Unit{unit(board.Fortress, 1), unit(board.Infantry, 2), unit(board.AirForce, 1)},
		techs:     [2][]string{{"heavy-tanks"}, {"air-defense-radar"}}, peace: true,
	},
	"sea": {
		area: "north-sea", from: []string{"ruhr", "ruhr", "ruhr", "ruhr", "baltic-sea"},
		attackers: []odds.Unit{unit(board.Fleet, 4), unit(board.Submarine, 3), unit(board.Carrier, 3), unit(board.AirForce, 2), unit(board.Fleet, 2)},
		defenders: []odds.Unit{unit(board.Fleet, 3), unit(board.Fleet, 3), unit(board.Infantry, 3), unit(board.Submarine, 1)},
		techs:     [2][]string{{"naval-radar"}, {"sonar"}},
	},
	"invasion": {
		area: "london", from: []string{"ruhr", "ruhr", "ruhr", "ruhr"},
		attackers: []odds.Unit{unit(board.Infantry, 2), unit(board.Fleet, 4), unit(board.AirForce, 4), unit(board.AirForce, 3)},
		defenders: []odds.Unit{unit(board.Infantry, 2)},
	},
}

// stage sets a clash up, and returns the game before the attackers move, and their moves.
func (c *clash) stage(t *testing.T, b *board.Board) (rules.State, []rules.Action) {
	t.Helper()
	axis, west := b.FactionID("axis"), b.FactionID("west")
	p := rules.Position{
		Phase: rules.SummerPhase, Stage: rules.MovementStage, Turns: []rules.Command{{Faction: axis, Moves: 8}, {Faction: west, Moves: 8}},
		Factions: []rules.FactionPosition{{Faction: axis}, {Faction: west}},
	}
	if !c.peace {
		p.Factions[0].DeclaredOn = []board.FactionID{west}
	}
	for i, keys := range c.techs {
		for _, key := range keys {
			p.Factions[i].Revealed = append(p.Factions[i].Revealed, b.TechID(key))
		}
	}
	place := func(power, area string, u odds.Unit) {
		p.Units = append(p.Units, rules.UnitPosition{Placement: board.Placement{Area: b.AreaID(area), Power: b.PowerID(power), Type: u.Type, CV: u.CV}})
	}
	var moves []rules.Action
	for i, u := range c.attackers {
		place("germany", c.from[i], u)
		moves = append(moves, rules.Action{Verb: rules.Move, Block: rules.BlockID(i + 1), Route: rules.RouteOf(b.AreaID(c.area))})
	}
	for _, u := range c.defenders {
		place(map[bool]string{true: "france", false: "britain"}[c.area == "lorraine"], c.area, u)
	}
	s, err := rules.NewAt(b, p, nil)
	if err == nil && c.peace {
		err = s.Apply(rules.Action{Verb: rules.DeclareWar, Faction: west}, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s, moves
}

// soldier ranks an action as package odds supposes that both sides do.
func soldier(v *rules.View, a rules.Action) int {
	d, block := v.Pending(), v.Block(a.Block)
	switch a.Verb {
	case rules.Fire:
		var present board.Set[board.Class]
		for enemy := range v.BlocksIn(d.Area) {
			if enemy.Faction != d.Faction && enemy.Fighting {
				present.Add(v.Board().Unit(v.Fights(enemy.Type, d.Area)).Class)
			}
		}
		friendly := v.Area(d.Area).Control == d.Faction
		if a.Class == odds.Aim(v.Board(), v.Faction(d.Faction).Revealed, block.Type, present, friendly) {
			return 5
		}
	case rules.Hit:
		return odds.Spare(v.Fights(block.Type, d.Area))
	case rules.Join:
		if from, _ := v.Trail(a.Block); !v.Board().Area(from).IsSea() {
			return 1
		}
	case rules.Hold, rules.Done, rules.Pass:
		return 1
	}
	return 0
}

// fightOut has the engine fight a battle, and returns how it went.
func fightOut(t *testing.T, s rules.State, area board.AreaID) (r odds.Result) {
	t.Helper()
	var log rules.Events
	var legal []rules.Action
	v, attacker := new(rules.View), s.Pending().Faction
	for a := (rules.Action{Verb: rules.Done}); ; {
		if err := s.Apply(a, &log); err != nil {
			t.Fatal(err)
		}
		if *v = s.View(rules.Referee); v.Turn().Faction != attacker {
			break
		}
		legal = s.Legal(legal[:0])
		a = legal[0]
		for _, other := range legal[1:] {
			if soldier(v, other) > soldier(v, a) {
				a = other
			}
		}
	}
	for _, e := range log.List {
		if e.Kind == rules.BlockHit && e.Faction == attacker {
			r.AttackerLoss += float64(e.Count)
		} else if e.Kind == rules.BlockHit {
			r.DefenderLoss += float64(e.Count)
		}
	}
	if held := v.Area(area).Occupants; !held.Has(attacker) {
		r.Repulse = 1
	} else if held.Len() == 1 {
		r.Take = 1
	}
	return r
}

func TestAgreesWithTheEngine(t *testing.T) {
	b := europe(t)
	for name, c := range clashes {
		t.Run(name, func(t *testing.T) {
			s, moves := c.stage(t, b)
			compare(t, s, b.AreaID(c.area), moves, *battles)
		})
	}
}

// compare holds the forecast of an attack to so many battles in the engine.
func compare(t *testing.T, s rules.State, area board.AreaID, moves []rules.Action, battles int) {
	t.Helper()
	v := s.View(rules.Referee)
	forecast, ok := odds.Foresee(&v, s.Pending().Faction, area, moves...)
	for _, move := range moves {
		if err := s.Apply(move, nil); err != nil || !ok {
			t.Fatal(move.Text(s.Board()), ok, err)
		}
	}
	var got odds.Result
	for seed := range uint64(battles) {
		s.Reseed(seed)
		r, n := fightOut(t, s, area), float64(battles)
		got = odds.Result{
			Take: got.Take + r.Take/n, Repulse: got.Repulse + r.Repulse/n,
			AttackerLoss: got.AttackerLoss + r.AttackerLoss/n, DefenderLoss: got.DefenderLoss + r.DefenderLoss/n,
		}
	}
	want, slack := forecast.Rounds[0], math.Sqrt(max(1, 20_000/float64(battles)))
	t.Logf("engine %.4f, calculator %.4f", got, want)
	if !near(got.Take, want.Take, 0.01*slack) || !near(got.Repulse, want.Repulse, 0.01*slack) ||
		!near(got.AttackerLoss, want.AttackerLoss, 0.07*slack) || !near(got.DefenderLoss, want.DefenderLoss, 0.07*slack) {
		t.Error("they differ")
	}
}

func TestOnlyHiddenBlocksGiveARange(t *testing.T) {
	b := europe(t)
	for name, c := range clashes {
		s, moves := c.stage(t, b)
		axis, area := b.FactionID("axis"), b.AreaID(c.area)
		all, own := s.View(rules.Referee), s.View(s.SeatOf(axis))
		truth, _ := odds.Foresee(&all, axis, area, moves...)
		f, _ := odds.Foresee(&own, axis, area, moves...)
		likely := f.Rounds[0].Take
		if f.Hidden != len(c.defenders) || f.Low > likely || likely > f.High || f.Low == f.High || truth.Low != truth.High {
			t.Errorf("%s: %d hidden, range %.2f to %.2f, seen whole %+v", name, f.Hidden, f.Low, f.High, truth)
		}
	}
}

func TestEstimatesAreNearTheExactOdds(t *testing.T) {
	b, dice := europe(t), rand.New(rand.NewPCG(1, 2))
	draw := func(n int, types ...board.UnitType) (s odds.Side, f odds.Force) {
		for i := range 1 + dice.IntN(n) {
			u := unit(types[dice.IntN(len(types))*min(i, 1)], 1+dice.IntN(4))
			s.Units, f[u.Type] = append(s.Units, u), f[u.Type]+float64(u.CV)
		}
		return s, f
	}
	const trials = 200
	var land, sea float64
	m := odds.NewMatchup(b, 0, 0, false)
	for range trials {
		att, a := draw(6, board.Infantry, board.Tank, board.AirForce)
		def, d := draw(3, board.Infantry, board.Tank, board.Fortress, board.AirForce)
		land += math.Abs(m.Land(&a, &d, 0).Take-odds.Of(b, odds.Battle{Attacker: att, Defender: def}).Take) / trials
		att, a = draw(3, board.Fleet, board.Submarine, board.Carrier)
		def, d = draw(3, board.Fleet, board.Submarine, board.Infantry)
		sea += math.Abs(m.Sea(&a, &d).Take-odds.Of(b, odds.Battle{Field: odds.Sea, Attacker: att, Defender: def}).Take) / trials
	}
	if t.Logf("mean error %.3f on land, %.3f at sea", land, sea); land > 0.04 || sea > 0.07 {
		t.Error("the estimates are too far out")
	}
}

func BenchmarkCrowdedBattle(b *testing.B) {
	var army odds.Side
	for t := board.AirForce; t < board.Convoy; t++ {
		army.Units = append(army.Units, unit(t, 4), unit(t, 3))
	}
	for name, field := range map[string]odds.Field{"land": odds.Land, "sea": odds.Sea} {
		b.Run(name, func(b *testing.B) {
			for board := europe(b); b.Loop(); {
				odds.Of(board, odds.Battle{Field: field, Attacker: army, Defender: army})
			}
		})
	}
}
