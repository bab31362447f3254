// Package odds works out how battles are likely to go, for the opponents and
// for the player's displays. [Of] follows every roll; [Matchup] is a quick
// approximation for weighing thousands of attacks. Nothing here is random or
// shared, so everything is safe for concurrent use.
//
// Both sides are taken to stand and fight: they aim as [Aim] says, give up
// steps as [Spare] says, and neither retreat nor escape unless they must.
// Nobody makes a suicide attack.
package odds

import (
	"triumph/rules"
	"triumph/rules/board"
)

// Field is where and how a battle is fought.
type Field uint8

// The fields.
const (
	Land     Field = iota // one round (12.22)
	Sea                   // to the end, with tanks and infantry as convoys (12.23)
	Invasion              // as Land, with all the attacker's ground units landing (12.61)
)

// MaxUnits is the most units that a side may have; any more are left out.
const MaxUnits = 40

// Unit is one block in a battle.
type Unit struct {
	Type    board.UnitType // as printed
	CV      int
	Landing bool // it invades, and so takes hits but does not fire
	Proxy   bool // it is Chinese, and so has no technology or first fire (P9.0, P12.3)
	Joins   int  // the rounds that pass before its BattleGroup joins a sea battle (12.71)
}

// Side is one side of a battle.
type Side struct {
	Units []Unit
	Techs board.TechSet
	Power board.PowerID // its great power, if that has naval advantages (P12.75)
}

// Battle is a battle about to be fought.
type Battle struct {
	Field              Field
	Attacker, Defender Side
	Surprise           bool // the attacker declared war this turn (15.22)
	Sneak              bool // and its aircraft and carriers first fire once unanswered (P15.24)
	AttackerOwns       bool // the land is friendly to the attacker, not the defender (9.0)
}

// Result is what to expect of one turn's fighting.
type Result struct {
	// Take is the chance that the attacker ends alone in the area, on land with
	// a ground unit. Defending aircraft and ships without troops must leave (12.52).
	Take float64
	// Repulse is the chance that the attacker has no ground unit left, or at sea no unit.
	Repulse float64
	// AttackerLoss and DefenderLoss are the mean CV lost to fire.
	AttackerLoss, DefenderLoss float64
}

// groundWeight is how many other hits one on troops is worth: only troops hold land.
const groundWeight = 2

// Aim returns the class, of those present, that a unit does most harm by firing
// at; 0 if it can hurt none.
func Aim(b *board.Board, techs board.TechSet, t board.UnitType, present board.Set[board.Class], friendlyLand bool) board.Class {
	var best board.Class
	most := 0
	for class := range present.All() {
		shot := rules.ShotOf(b, techs, t, class, friendlyLand)
		harm := shot.Firepower * shot.DicePerCV
		if class == board.GroundClass {
			harm *= groundWeight
		}
		if harm > most {
			best, most = class, harm
		}
	}
	return best
}

// Spare ranks the types for taking a hit among equals (12.44): the highest goes first.
func Spare(t board.UnitType) int {
	return [board.Militia + 1]int{
		board.Tank: 3, board.Infantry: 2, board.Fortress: 1, board.Marine: 3, board.SNLF: 3, board.Militia: 3,
		board.Fleet: 3, board.Carrier: 2, board.Convoy: 1,
	}[t]
}

// fightsAs returns the type that a block counts as on a field (11.22).
func fightsAs(b *board.Board, t board.UnitType, f Field) board.UnitType {
	if f == Sea && b.Unit(t).Class == board.GroundClass {
		return board.Convoy
	}
	return t
}
