package ai

import "triumph/game/internal/cataclysm/rules"

// whole is certainty, in the finer steps that a battle's chances need.
const whole = 1000

// A forecast is how an operation is likely to go. Its figures are out of whole.
type forecast struct {
	held      int    // the attacker holds the field
	lost      [2]int // by side: losses in the main combat, after any retreat
	lostInAir [2]int
	disasters [2]int
	excess    int // losses due from the defender that no unit takes
}

// fightOut adds one combat, which happens with some chance, to a forecast.
func (f *forecast) fightOut(throws [2]rules.Throw, forces [2]rules.Force, class rules.Class, chance int) {
	o := rules.Compare(throws)
	steps := [2]int{forces[0].Steps(), forces[1].Steps()}
	share := func(ways int) int { return chance * ways / o.Of }
	for side := range steps {
		f.lost[side] += share(o.Ties) * min(steps[side], 1)
		for due, ways := range o.Losses[side] {
			taken := min(due, steps[side])
			// A side retreats to save a loss, unless it is an army that can hold its ground.
			stands := class == rules.Land && rules.Side(side) == rules.Defender && due < steps[side]
			if due > 0 && due <= steps[side] && !stands {
				taken--
			}
			f.lost[side] += share(ways) * taken
			if due > steps[side] && steps[side] > 0 {
				f.disasters[side] += share(ways)
			}
			if rules.Side(side) == rules.Defender && !stands {
				f.held, f.excess = f.held+share(ways), f.excess+share(ways)*max(due-steps[side], 1)
			}
		}
	}
	if class != rules.Air && steps[rules.Defender] <= 1 && steps[rules.Attacker] != 1 {
		f.held += share(o.Ties)
	}
}

// foresee works out a battle with some augmentation. The loser of an air combat is taken to leave.
func foresee(b rules.Battle, class rules.Class, augment int) (f forecast) {
	b.Air[rules.Attacker][rules.FromAugmentation], b.Main[rules.Attacker][rules.FromAugmentation] = int8(augment), int8(augment)
	if !b.HasAir || class == rules.Air {
		f.fightOut(b.Main, b.Forces, class, whole)
		return f
	}
	var air forecast
	air.fightOut(b.Air, b.Aircraft, rules.Air, whole)
	o := rules.Compare(b.Air)
	f.lostInAir = air.lost
	f.fightOut(b.Main, b.Forces, class, whole*o.Ties/o.Of)
	for _, side := range [...]rules.Side{rules.Attacker, rules.Defender} {
		b.Main[side][rules.AirSuperiority], b.Main[side.Other()][rules.AirSuperiority] = 1, 0
		f.fightOut(b.Main, b.Forces, class, whole*o.Wins(side).Ways/o.Of)
	}
	return f
}

// A venture is an operation, with what it may win and must pay.
type venture struct {
	op       rules.OpKind
	area     rules.Area
	defender rules.Power
	atomic   bool
	battle   rules.Battle
	prize    int // for holding the field
}

func (m *mind) prize(op rules.OpKind, a rules.Area) int {
	switch {
	case op.Class() == rules.Land:
		return m.transfer(a, m.p)
	case op == rules.BaseCapture && m.s.Areas[a].Base != rules.Nobody:
		return 12 * m.turns
	case op == rules.BaseCapture:
		return 4 * m.turns
	case op == rules.NavalOp && m.s.Board.Seas.Has(a):
		return 20 // the sea is open again
	}
	return 0
}

var mainUnits = [...]rules.Counter{rules.Land: rules.Army, rules.Naval: rules.Fleet, rules.Air: rules.AirForce}

// outcome values a venture with some augmentation, and gives its chance of success in percent.
func (m *mind) outcome(v *venture, augment int) (value, odds int) {
	class := v.op.Class()
	f := foresee(v.battle, class, augment)
	step, air, rivalry := stepValues[mainUnits[class]], stepValues[rules.AirForce], 15
	if v.defender != rules.Nobody {
		rivalry = 50 - m.stake(v.defender)
	}
	value = f.held * v.prize
	value += scale(f.lost[rules.Defender]*step+f.lostInAir[rules.Defender]*air, rivalry)
	value -= m.weighed(caution, f.lost[rules.Attacker]*step+f.lostInAir[rules.Attacker]*air)
	if class != rules.Air {
		value += f.disasters[rules.Defender]*m.flagValue(m.p) - f.disasters[rules.Attacker]*(m.testCost(m.p)+10)
	}
	if v.defender != rules.Nobody {
		test := -scale(m.testCost(v.defender), m.stake(v.defender))
		if class != rules.Air {
			value += f.disasters[rules.Defender] * test
		}
		if v.atomic {
			value += f.excess * (test + 5)
		}
		if industrial, natural := m.s.Resources(v.area); v.op == rules.Bombing && m.turns > 0 {
			value += scale(min(f.excess, f.held*(industrial+natural))*(2*resourceValue+8*industrial), rivalry)
		}
	}
	return value / whole, f.held * 100 / whole
}

// bestAugment returns the value and odds of a venture with the best use of some spare actions, each worth a price.
func (m *mind) bestAugment(v *venture, spare, price int) (value, odds int) {
	value, odds = m.outcome(v, 0)
	for n := 1; n <= spare; n++ {
		if more, better := m.outcome(v, n); more-n*price > value {
			value, odds = more-n*price, better
		}
	}
	return value, odds
}

// underWay returns the operation that has been declared, as both sides will support it.
func (m *mind) underWay() venture {
	op := &m.s.Operation
	return venture{
		op: op.Kind, area: op.Target, defender: op.Primary[rules.Defender], atomic: op.Atomic,
		battle: m.s.SupportedBattle(), prize: m.prize(op.Kind, op.Target),
	}
}
