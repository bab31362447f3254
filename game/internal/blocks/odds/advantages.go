package odds

import (
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// mostAdvantages is surprise, and either technology or optics.
const mostAdvantages = 2

func onBoard(b *board.Board, t board.UnitType) bool {
	return slices.ContainsFunc(b.Units(), func(u board.UnitKind) bool { return u.Type == t })
}

func (s *Side) techsOf(u *Unit) board.TechSet {
	if u.Proxy {
		return 0
	}
	return s.Techs
}

// ShotOf is [rules.ShotOf] with a power's own advantage for its fleets (P12.75).
func ShotOf(
	b *board.Board, p board.PowerID, techs board.TechSet, t board.UnitType, at board.Class, friendlyLand bool,
) rules.Shot {
	shot := rules.ShotOf(b, techs, t, at, friendlyLand)
	lance := b.Power(p).LongLance
	if lance != 0 && t == board.Fleet && (at == board.NavalClass || at == board.ConvoyClass) {
		shot.Firepower = lance
	}
	return shot
}

// SilentOnLanding reports whether a type cannot fire in the turn that it invades (12.61, P12.61).
func SilentOnLanding(b *board.Board, techs board.TechSet, t board.UnitType) bool {
	kind := b.Unit(t)
	return kind.NeedsSupply && !kind.InvasionAction && techs&b.TechsWith(board.InvasionAction) == 0
}

// firstFire counts a side's advantages in one step of a round (12.3, P12.75).
func firstFire(b *board.Board, step board.UnitType, own, other *Side, surprise bool) (advantages int) {
	hasTech := func(s *Side) bool { return rules.AttackerFirst(b, step, s.Techs, 0, false) }
	if surprise {
		advantages++
	}
	if hasTech(own) || step == board.Fleet && b.Power(own.Power).Optics && !hasTech(other) {
		advantages++
	}
	return advantages
}

// Slot returns where a type is counted in a [Force]. Marines and militia fire as tanks do, and are counted with them.
func Slot(t board.UnitType) board.UnitType {
	if t > board.Convoy {
		return board.Tank
	}
	return t
}

// MatchupOf is [NewMatchup] for a battle's sides, with their powers' advantages and any sneak attack.
// It ignores their units.
func MatchupOf(b *board.Board, battle *Battle) *Matchup {
	sides := [2]*Side{&battle.Attacker, &battle.Defender}
	m := NewMatchup(b, sides[attacker].Techs, sides[defender].Techs, battle.Surprise)
	m.sneak, m.light = battle.Sneak, onBoard(b, board.Militia)
	for s, side := range sides {
		shot := ShotOf(b, side.Power, side.Techs, board.Fleet, board.NavalClass, false)
		m.Guns[s][board.Fleet][board.NavalClass] = float64(shot.Firepower) / 6
	}
	m.first.Remove(board.Fleet)
	if firstFire(b, board.Fleet, sides[attacker], sides[defender], battle.Surprise) >
		firstFire(b, board.Fleet, sides[defender], sides[attacker], false) {
		m.first.Add(board.Fleet)
	}
	return m
}

// sneakFire is the free volley of the attacker's aircraft and carriers, which go for ships if there are any.
func (m *Matchup) sneakFire(attack *Force, target *tally) {
	for _, t := range [...]board.UnitType{board.AirForce, board.Carrier} {
		if guns := &m.Guns[attacker][t]; target.left[board.NavalClass] >= 1 {
			target.left[board.NavalClass] -= attack[t] * guns[board.NavalClass]
		} else {
			volley(guns, attack[t], target)
		}
	}
}

// infantryStep fires tanks and infantry together, where most of what is counted as tanks is marines and militia.
func (m *Matchup) infantryStep(forces [2]*Force, sides *[2]tally, ashore float64) {
	order, part := [2]int{defender, attacker}, [2]float64{attacker: ashore, defender: 1}
	if m.first.Has(board.Infantry) {
		order = [2]int{attacker, defender}
	}
	for _, s := range order {
		for t := board.Tank; t <= board.Infantry; t++ {
			if cv := forces[s][t] * part[s]; cv > 0 {
				volley(&m.Guns[s][t], cv*sides[s].share(board.GroundClass), &sides[1-s])
			}
		}
	}
}
