package odds

import (
	"triumph/rules/board"
)

const (
	attacker = 0
	defender = 1

	// A battle with more outcomes than crowd is thinned to an even sample of them.
	crowd      = 6000
	negligible = 1e-6
	maxRounds  = 200
)

// strengths is the CV left to every unit of both sides.
type strengths [2][MaxUnits]uint8

type outcome struct {
	cv     strengths
	chance float64
}

// outcomes is a distribution that keeps its order, so that sums repeat exactly.
type outcomes struct {
	list  []outcome
	place map[strengths]int
}

func (o *outcomes) add(cv *strengths, chance float64) {
	if i, ok := o.place[*cv]; ok {
		o.list[i].chance += chance
		return
	}
	o.place[*cv] = len(o.list)
	o.list = append(o.list, outcome{*cv, chance})
}

// fight is a battle being worked out.
type fight struct {
	b        *board.Board
	field    Field
	sides    [2]Side
	friendly [2]bool
	surprise bool
	round    int
	now      []outcome
	next     outcomes
	result   Result
}

// Of works out a battle by following every roll. It is exact unless there are
// thousands of outcomes; then it follows an evenly spaced sample of them.
// Units of no type or strength, and fortresses at sea, are left out.
func Of(b *board.Board, battle Battle) Result {
	f := newFight(b, battle)
	for ; len(f.now) > 0; f.round++ {
		f.fightRound()
		f.settle()
	}
	return f.result
}

func newFight(b *board.Board, battle Battle) *fight {
	f := &fight{b: b, field: battle.Field, surprise: battle.Surprise, next: outcomes{place: map[strengths]int{}}}
	if battle.Field != Sea {
		f.friendly = [2]bool{battle.AttackerOwns, !battle.AttackerOwns}
	}
	start := outcome{chance: 1}
	for s, side := range [2]Side{battle.Attacker, battle.Defender} {
		f.sides[s] = f.muster(s, side)
		for i, u := range f.sides[s].Units {
			start.cv[s][i] = uint8(u.CV)
		}
	}
	f.now = []outcome{start}
	if battle.Sneak {
		f.sneakFire()
	}
	return f
}

func (f *fight) muster(s int, side Side) Side {
	const mostCV = 4
	out := Side{Techs: side.Techs, Power: side.Power}
	for _, u := range side.Units {
		if u.CV < 1 || !onBoard(f.b, u.Type) || len(out.Units) == MaxUnits ||
			u.Type == board.Fortress && f.field == Sea {
			continue
		}
		u.Type, u.CV = fightsAs(f.b, u.Type, f.field), min(u.CV, mostCV)
		u.Landing = s == attacker && (u.Landing || f.field == Invasion) &&
			SilentOnLanding(f.b, side.Techs, u.Type)
		if f.field != Sea || u.Joins < 0 {
			u.Joins = 0
		}
		out.Units = append(out.Units, u)
	}
	return out
}

// present reports whether a unit is in the line this round. Aircraft fight one round at sea (12.75).
func (f *fight) present(u *Unit) bool {
	return u.Joins == f.round || u.Joins < f.round && u.Type != board.AirForce
}

// fightRound has each step fire: the units with more advantages first, and the defender's among equals (12.3).
func (f *fight) fightRound() {
	for step := board.Fortress; step < board.Convoy; step++ {
		for advantages := mostAdvantages; advantages >= 0; advantages-- {
			f.fireStep(defender, step, advantages)
			f.fireStep(attacker, step, advantages)
		}
	}
}

func (f *fight) fireStep(s int, step board.UnitType, advantages int) {
	for i, u := range f.sides[s].Units {
		if f.b.Unit(u.Type).ActsWith != step || u.Landing || !f.present(&u) {
			continue
		}
		own := firstFire(f.b, step, &f.sides[s], &f.sides[1-s], f.surprise && s == attacker)
		if u.Proxy {
			own = 0
		}
		if own == advantages {
			f.fire(s, i)
		}
	}
}

// sneakFire is the free shot of the attacker's aircraft and carriers (P15.24).
func (f *fight) sneakFire() {
	for i, u := range f.sides[attacker].Units {
		if (u.Type == board.AirForce || u.Type == board.Carrier) && f.present(&u) {
			f.fire(attacker, i)
		}
	}
}

func (f *fight) fire(s, i int) {
	t, techs := f.sides[s].Units[i].Type, f.sides[s].techsOf(&f.sides[s].Units[i])
	for _, o := range f.now {
		class := Aim(f.b, techs, t, f.classes(&o.cv, 1-s), f.friendly[s])
		if o.cv[s][i] == 0 || class == 0 {
			f.next.add(&o.cv, o.chance)
			continue
		}
		shot := ShotOf(f.b, f.sides[s].Power, techs, t, class, f.friendly[s])
		dice, p := int(o.cv[s][i])*shot.DicePerCV, float64(shot.Firepower)/6
		for range dice {
			o.chance *= 1 - p
		}
		for hits := 0; hits <= dice; hits++ {
			f.next.add(&o.cv, o.chance)
			o.chance *= p / (1 - p) * float64(dice-hits) / float64(hits+1)
			f.hit(&o.cv, 1-s, class)
		}
	}
	f.now, f.next.list = thin(f.next.list), f.now[:0]
	clear(f.next.place)
}

func (f *fight) classes(cv *strengths, s int) board.Set[board.Class] {
	var set board.Set[board.Class]
	for i := range f.sides[s].Units {
		if u := &f.sides[s].Units[i]; cv[s][i] > 0 && f.present(u) {
			set.Add(f.b.Unit(u.Type).Class)
		}
	}
	return set
}

// hit takes one hit from the strongest unit of a class (12.44).
func (f *fight) hit(cv *strengths, s int, class board.Class) {
	victim, most := -1, 0
	for i := range f.sides[s].Units {
		u := &f.sides[s].Units[i]
		if rank := int(cv[s][i])*8 + Spare(u.Type); cv[s][i] > 0 && rank > most && f.b.Unit(u.Type).Class == class && f.present(u) {
			victim, most = i, rank
		}
	}
	if victim >= 0 {
		cv[s][victim] -= min(cv[s][victim], uint8(f.b.Unit(f.sides[s].Units[victim].Type).CVPerHit))
	}
}

// thin keeps the likely outcomes, and lets every so many unlikely ones stand for their neighbours.
func thin(list []outcome) []outcome {
	if len(list) <= crowd {
		return list
	}
	total := 0.0
	for i := range list {
		total += list[i].chance
	}
	step := total / crowd
	kept, owed := list[:0], step/2
	for _, o := range list {
		if o.chance < step {
			if owed += o.chance; owed < step {
				continue
			}
			owed, o.chance = owed-step, step
		}
		kept = append(kept, o)
	}
	return kept
}

// settle counts the outcomes in which the battle is over, and keeps the rest for another round.
func (f *fight) settle() {
	open, going := f.now[:0], 0.0
	for _, o := range f.now {
		going += o.chance
	}
	for _, o := range f.now {
		holdsA, armedA := f.standing(&o.cv, attacker)
		holdsD, armedD := f.standing(&o.cv, defender)
		if f.field == Sea && holdsA && holdsD && (armedA || armedD) && going > negligible && f.round < maxRounds {
			open = append(open, o)
			continue
		}
		if !holdsA {
			f.result.Repulse += o.chance
		} else if !holdsD {
			f.result.Take += o.chance
		}
		f.result.AttackerLoss += o.chance * f.lost(&o.cv, attacker)
		f.result.DefenderLoss += o.chance * f.lost(&o.cv, defender)
	}
	f.now = open
}

// standing reports whether a side can hold the area after this round, and whether it can still fire.
func (f *fight) standing(cv *strengths, s int) (holds, armed bool) {
	for i, u := range f.sides[s].Units {
		if cv[s][i] == 0 || u.Type == board.AirForce && u.Joins <= f.round {
			continue
		}
		holds = holds || f.field == Sea || f.b.Unit(u.Type).Class == board.GroundClass
		armed = armed || u.Type != board.Convoy
	}
	return holds, armed
}

func (f *fight) lost(cv *strengths, s int) float64 {
	lost := 0
	for i, u := range f.sides[s].Units {
		lost += u.CV - int(cv[s][i])
	}
	return float64(lost)
}
