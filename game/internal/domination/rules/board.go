package rules

// A Board holds the fixed facts of the game. Nothing changes it after [Load].
type Board struct {
	Areas     []AreaFacts
	Nations   []NationFacts
	Cards     []CardFacts
	SoloCards []SoloFacts
	Techs     []TechFacts
	Years     []YearFacts
	Scenarios []Scenario
	Modes     []Mode
	Options   []Named
	Countries []Named
	Teams     [2]TeamFacts
	Types     [unitTypes]TypeFacts
	Limits    Limits

	// Areas by what is printed on them. StartAxis holds the eight that the Axis starts with.
	Coastal, Islands, Capitals, Buildings, UBoatAreas, Arctic, NoAir, Exchange, StartAxis AreaSet

	// Espionage and Enigma have steps of their own, and the solo Axis answers each V1 with a Radar.
	Espionage, Enigma, V1 Tech
	Rockets, Radars       TechSet

	// UBoat is the one kind of U-Boat, with its nation.
	UBoat Unit

	links     [maxAreas]AreaSet
	starBits  [2]AreaSet // the areas' stars, in binary
	startHome [Powers]AreaSet
	freeSetup []placement
	solo      soloRules
}

// Named is what everything in the data has: an id for files and actions, and a name for players.
// Reason says why, if some of the entry is our reconstruction.
type Named struct {
	ID, Name, Reason string
	The              bool // a sentence puts "the" before the name
}

func (n Named) id() string { return n.ID }

// Names returns the two ways in which a file may name the entry.
func (n Named) Names() (id, name string) { return n.ID, n.Name }

// Find returns the index of the entry with an id, or -1.
func Find[T interface{ id() string }](entries []T, id string) int {
	for i := range entries {
		if entries[i].id() == id {
			return i
		}
	}
	return -1
}

// TeamFacts describes the Axis or the Allies.
type TeamFacts struct {
	Named
	Threshold int
}

// AreaFacts describes an area (3.5).
type AreaFacts struct {
	Named
	Kind              string // land, island or coastal
	Stars             int
	Home              Nation
	Factory, Shipyard bool
	Land, Sea         AreaSet // its neighbours, by the kind of link
}

// A Role says how a nation takes part (3.2).
type Role uint8

// The roles.
const (
	Major Role = iota
	Partner
	Additional
	Neutral
)

// NationFacts describes a nation.
type NationFacts struct {
	Named
	Adjective string
	Role      Role
	Power     Power // itself, the power that it starts with, or the one that it joins
	Units     [unitTypes]int
	Homes     AreaSet
	Cards     CardSet // those of its colour

	JoinSteps, ThresholdRaise int
	Convoys                   bool // U-Boats hinder its Lend-Lease (11.2)
}

// An Operation is one of the three things that operation points buy.
type Operation uint8

// The operations.
const (
	Deploying Operation = iota
	Moving
	Destroying
	operations
)

// TypeFacts describes a type of unit (3.6).
type TypeFacts struct {
	Named
	Cost     [operations]int
	StandsIn AreaSet
	BuiltAt  AreaSet
	Advanced bool

	// The technologies that take 1 off a cost: anywhere, and only in a coastal area.
	cheaper, cheaperOnCoast [operations]TechSet
}

// TechFacts describes a technology (8.1).
type TechFacts struct {
	Named
	Branch                string
	Requires, RequiresOne TechSet
	AirLimit              int
	MinOps, Discards      int // of a rocket
	Shields               int
	Solo                  bool

	sameBranch TechSet
}

// An Effect is the kind of event on a card (7.0).
type Effect uint8

// The effects.
const (
	Bonus Effect = iota
	Penalty
	Boost
	Logistics
	Science
	Influence
	Peace
)

// An Icon is one free action of a Logistics event (7.2).
type Icon uint8

// The icons.
const (
	ArmyIcon Icon = iota
	FleetIcon
	AirIcon
	MoveIcon
	PuppetsIcon
	ResistanceIcon
	iconKinds
)

// Icons counts free actions by their icon.
type Icons [iconKinds]uint8

// CardFacts describes a card (3.3).
type CardFacts struct {
	Named
	Colour  Nation
	Ops     int
	Tech    Tech
	Effect  Effect
	Value   int
	Country int // an index into [Board.Countries]
	Icons   Icons
}

// SoloFacts describes a solo card (13.0).
type SoloFacts struct {
	Named
	Year     int
	Orders   [Powers][]SoloOrder
	Sequence []Area
}

// A SoloOrder is one action on a solo card, with the type of unit to try first.
type SoloOrder struct {
	Operation Operation
	Type      UnitType
}

// YearFacts is a box of the round track (4.0).
type YearFacts struct {
	Year, Draw   int
	Extra, First Power
	Pass         int // 1 to the left, -1 to the right
	UBoats       int
	SoloCards    int
}

// A Scenario is where a game starts and how it ends (2.0, 12.0).
type Scenario struct {
	Named
	FirstYear, LastYear int
	ByPoints            bool
	Events, Joining     bool
	Options, Required   []string

	setup *setup
}

// A Mode says who runs which powers (10.0, 13.0).
type Mode struct {
	Named
	Seats      []PowerSet
	SharedHand bool
	Solo       bool
	Scenarios  []string // empty for all
	Barred     []string

	keep int
}

// Limits are the rules' small numbers.
type Limits struct {
	Stack             int
	StackCapital      int `toml:"stack_capital"`
	Air               int
	AirRange          int   `toml:"air_range"`
	UBoatsPerArea     int   `toml:"u_boats_per_area"`
	LendLeaseOps      []int `toml:"lend_lease_ops"`
	Resistance        int
	ResistancePerIcon int    `toml:"resistance_per_icon"`
	PuppetsPerIcon    int    `toml:"puppets_per_icon"`
	EspionageCards    [2]int `toml:"espionage_cards"`
}

type setup struct {
	draw   int
	units  []standing
	joined []Nation
	holder map[Nation]Power
	techs  [Powers]CardSet
}

type standing struct {
	unit Unit
	area Area
}

// A placement is one unit of the alternative set-up (11.3).
type placement struct {
	power  Power
	nation Nation
	only   UnitType // zero for any
	areas  AreaSet
}

type soloRules struct {
	threshold, discard, retire int
	homeOrder                  [Powers][]Area
}

// Links returns an area's neighbours, in play or not.
func (b *Board) Links(a Area) AreaSet { return b.links[a] }

// Next returns every area that is linked to one of the given areas.
func (b *Board) Next(areas AreaSet) AreaSet {
	var next AreaSet
	for ; areas != 0; areas &= areas - 1 {
		next |= b.links[areas.First()]
	}
	return next
}

// Spread returns the areas of within that a chain of such areas joins to one of from.
func (b *Board) Spread(from, within AreaSet) AreaSet {
	reached := from & within
	for edge := reached; edge != 0 && reached != within; reached |= edge {
		edge = b.Next(edge) & within &^ reached
	}
	return reached
}

// Stars adds up the stars of some areas.
func (b *Board) Stars(areas AreaSet) int {
	return (areas & b.starBits[0]).Len() + 2*(areas&b.starBits[1]).Len()
}

// StackLimit returns how many units an area holds (3.7).
func (b *Board) StackLimit(a Area) int {
	if b.Capitals.Has(a) {
		return b.Limits.StackCapital
	}
	return b.Limits.Stack
}

// AllCards returns the set of every card.
func (b *Board) AllCards() CardSet { return 1<<len(b.Cards) - 1 }

// AllAreas returns the set of every area.
func (b *Board) AllAreas() AreaSet { return 1<<len(b.Areas) - 1 }

// StartHomes returns the Home areas that a power starts with, its partner's included.
func (b *Board) StartHomes(p Power) AreaSet { return b.startHome[p] }
