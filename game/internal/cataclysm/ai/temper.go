package ai

import "triumph/game/internal/cataclysm/rules"

// A trait is something that a player may weigh more or less than usual.
type trait uint8

const (
	mobilizing  trait = iota
	earliness         // of mobilization
	prudence          // the fear of collapse
	courting          // the worth of diplomacy
	tact              // the cost of provocation
	secondFront       // the will to open one
	guarding
	staging
	deploying
	building // against offensives, in production
	caution  // the cost of its own losses
	loyalty  // the worth of an alliance
	maneuvering
	meddling // in civil wars
	thrift   // with actions that could augment
	wariness // of leaving an area to attack from it
	envy     // of the leader
	traitCount
)

// A temper gives each trait's weight, in percent above or below the usual one.
type temper [traitCount]int

// tempers holds Hard's for each ideology, fitted to the results of 1,000 games with random tempers.
// The other levels weigh everything as usual.
var tempers = rules.ByIdeology[temper]{
	rules.Fascism: {
		mobilizing: 80, earliness: 50, prudence: 60, tact: -20, staging: -45, deploying: -35, building: 100, loyalty: 40,
		meddling: -25, thrift: 50, wariness: -35, envy: 40,
	},
	rules.Communism: {
		mobilizing: 60, earliness: 50, prudence: 80, tact: -40, secondFront: 30, guarding: -20, staging: -30,
		deploying: -30, building: 70, caution: -35, maneuvering: -30,
	},
	rules.Democracy: {
		mobilizing: 50, prudence: 50, courting: -50, tact: -40, secondFront: 25, guarding: -35, building: 60, loyalty: 60,
	},
}

// weighed returns a value as this mind's temper sees it.
func (m *mind) weighed(t trait, value int) int { return scale(value, 100+m.temper[t]) }

// leaning returns what the temper adds to a value, if a whole step of the trait is worth so much.
func (m *mind) leaning(t trait, step int) int { return scale(step, m.temper[t]) }
