package odds

import (
	"math"

	"triumph/rules"
	"triumph/rules/board"
)

// Force is CV by the [Slot] of each printed type. Fractions stand for blocks whose type is a guess.
type Force [board.Convoy]float64

// Ground returns the CV of fortresses, tanks and infantry.
func (f *Force) Ground() float64 { return f[board.Fortress] + f.Troops() }

// Troops returns the CV of tanks and infantry.
func (f *Force) Troops() float64 { return f[board.Tank] + f[board.Infantry] }

// Ships returns the CV of carriers, submarines and fleets.
func (f *Force) Ships() float64 { return f[board.Carrier] + f[board.Submarine] + f[board.Fleet] }

// Total returns all the CV.
func (f *Force) Total() float64 { return f.Ground() + f.Ships() + f[board.AirForce] }

// Add adds a multiple of another force.
func (f *Force) Add(g *Force, times float64) {
	for t := range f {
		f[t] += g[t] * times
	}
}

// Guns is the mean hits that one CV of each type scores on each class.
type Guns [board.Convoy][board.SubmarineClass + 1]float64

// GunsOf returns the guns of a side with these technologies.
func GunsOf(b *board.Board, techs board.TechSet, friendlyLand bool) Guns {
	var g Guns
	for t := board.Fortress; t < board.Convoy; t++ {
		for c := board.AirClass; c <= board.SubmarineClass; c++ {
			shot := rules.ShotOf(b, techs, t, c, friendlyLand)
			g[t][c] = float64(shot.Firepower*shot.DicePerCV) / 6
		}
	}
	return g
}

// AtGround returns the mean hits that a force would score on ground units.
func (g *Guns) AtGround(f *Force) float64 {
	hits := 0.0
	for t := board.Fortress; t < board.Convoy; t++ {
		hits += f[t] * g[t][board.GroundClass]
	}
	return hits
}

// Matchup is two sides' guns and order of fire. It estimates a battle in a
// fraction of a microsecond, by following mean hits in place of rolls.
type Matchup struct {
	Guns  [2]Guns // the attacker's, then the defender's
	first board.TypeSet
	// sneak gives the attacker a free volley; light is set on a board with marines and militia.
	sneak, light bool
}

// NewMatchup prepares for battles in the defender's land, or at sea.
func NewMatchup(b *board.Board, attack, defence board.TechSet, surprise bool) *Matchup {
	m := &Matchup{Guns: [2]Guns{GunsOf(b, attack, false), GunsOf(b, defence, true)}}
	for t := board.Fortress; t < board.Convoy; t++ {
		if rules.AttackerFirst(b, t, attack, defence, surprise) {
			m.first.Add(t)
		}
	}
	return m
}

// Sketch is an estimate of a battle.
type Sketch struct {
	Take float64  // as in Result
	Left [2]Force // the attacker's survivors, then the defender's
}

// tally follows one side through an estimate, by class.
type tally struct {
	start, left [board.SubmarineClass + 1]float64 // the hits that it can take
}

func (t *tally) share(c board.Class) float64 {
	if t.left[c] <= 0 {
		return 0
	}
	return t.left[c] / t.start[c]
}

var (
	landClasses = [board.Convoy]board.Class{
		0, board.GroundClass, board.AirClass, board.NavalClass, board.SubmarineClass, board.NavalClass, board.GroundClass, board.GroundClass,
	}
	seaClasses = [board.Convoy]board.Class{
		0, board.NavalClass, board.AirClass, board.NavalClass, board.SubmarineClass, board.NavalClass, board.NavalClass, board.NavalClass,
	}
)

func tallyOf(f *Force, sea bool) tally {
	var t tally
	t.start[board.AirClass], t.start[board.SubmarineClass] = f[board.AirForce], f[board.Submarine]
	t.start[board.NavalClass] = f[board.Fleet] + f[board.Carrier]*doubleHit
	if sea {
		t.start[board.NavalClass] += f.Troops() * doubleHit
	} else {
		t.start[board.GroundClass] = f.Ground()
	}
	t.left = t.start
	return t
}

// doubleHit is the hits that a CV of carriers or convoys can take, odd steps allowed for.
const doubleHit = 0.6

// Land estimates one round on land. Landing is the CV of the attacker's troops that cannot fire.
func (m *Matchup) Land(attack, defence *Force, landing float64) Sketch {
	forces := [2]*Force{attack, defence}
	sides := [2]tally{tallyOf(attack, false), tallyOf(defence, false)}
	ashore := 1.0
	if landing > 0 {
		ashore = 1 - landing/attack.Troops()
	}
	if m.sneak {
		m.sneakFire(attack, &sides[defender])
	}
	m.round(forces, &sides, &landClasses, ashore)
	out := survivors(forces, &sides, &landClasses)
	if ground := attack.Ground(); ground > 0 {
		out.Take = Kill(sides[defender].start[board.GroundClass]-sides[defender].left[board.GroundClass], defence.Ground())
		if sides[attacker].left[board.GroundClass] < 2 {
			out.Take *= 1 - Kill(ground-sides[attacker].left[board.GroundClass], ground)
		}
	}
	return out
}

// Sea estimates a sea battle, fought to its end.
func (m *Matchup) Sea(attack, defence *Force) Sketch {
	const rounds = 4
	armed := [2]Force{*attack, *defence}
	sides := [2]tally{tallyOf(attack, true), tallyOf(defence, true)}
	for s := range armed {
		armed[s][board.Tank], armed[s][board.Infantry] = 0, 0
	}
	if m.sneak {
		m.sneakFire(attack, &sides[defender])
	}
	var afloat [2]float64
	for range rounds {
		m.round([2]*Force{&armed[attacker], &armed[defender]}, &sides, &seaClasses, 1)
		for s := range sides {
			armed[s][board.AirForce] = 0
			afloat[s] = max(0, sides[s].left[board.NavalClass]) + max(0, sides[s].left[board.SubmarineClass])
		}
		if afloat[attacker] == 0 || afloat[defender] == 0 {
			break
		}
	}
	out := survivors([2]*Force{attack, defence}, &sides, &seaClasses)
	if attack.Ships() > 0 {
		out.Take = Chance((afloat[attacker] - afloat[defender]) / math.Sqrt(1+0.5*(attack.Ships()+defence.Ships())))
	}
	return out
}

func (m *Matchup) round(forces [2]*Force, sides *[2]tally, classes *[board.Convoy]board.Class, ashore float64) {
	for t := board.Fortress; t < board.Convoy; t++ {
		if t == board.Tank && m.light {
			m.infantryStep(forces, sides, ashore)
			return
		}
		s := defender
		if m.first.Has(t) {
			s = attacker
		}
		for range 2 {
			if cv := forces[s][t]; cv > 0 {
				if s == attacker && t >= board.Tank {
					cv *= ashore
				}
				volley(&m.Guns[s][t], cv*sides[s].share(classes[t]), &sides[1-s])
			}
			s = 1 - s
		}
	}
}

// volley fires at the best class. A class with less than a CV is only perhaps
// there, and draws that part of the fire.
func volley(guns *[board.SubmarineClass + 1]float64, cv float64, target *tally) {
	best, next := board.GroundClass, board.GroundClass
	most := 0.0
	if target.start[board.GroundClass] > 0 {
		most = guns[board.GroundClass] * groundWeight
	}
	for _, c := range [...]board.Class{board.AirClass, board.NavalClass, board.SubmarineClass} {
		if target.left[c] > 0 && guns[c] > most {
			best, next, most = c, best, guns[c]
		}
	}
	part := min(1, target.start[best])
	if best == next {
		part = 1
	}
	target.left[best] -= cv * part * guns[best]
	target.left[next] -= cv * (1 - part) * guns[next]
}

func survivors(forces [2]*Force, sides *[2]tally, classes *[board.Convoy]board.Class) Sketch {
	var out Sketch
	for s, f := range forces {
		for t := board.Fortress; t < board.Convoy; t++ {
			if f[t] > 0 {
				out.Left[s][t] = f[t] * sides[s].share(classes[t])
			}
		}
	}
	return out
}

// Kill estimates the chance that fire with this mean scores at least cv hits.
func Kill(mean, cv float64) float64 {
	switch {
	case cv <= 0:
		return 1
	case mean <= 0:
		return 0
	}
	return Chance((mean - cv + 0.5) / math.Sqrt(0.68*mean))
}

// Chance approximates the normal distribution's integral up to z.
func Chance(z float64) float64 {
	x := z * (0.8 + 0.13*z*z)
	return 0.5 + 0.5*x/math.Sqrt(1+x*x)
}
