package rules

// A Board is the game's fixed facts. It never changes once it is loaded.
type Board struct {
	Areas       ByArea[AreaFacts]
	Borders     []Border
	Powers      ByPower[PowerFacts]
	Counters    ByCounter[CounterFacts] // of those that are constructed
	Commitments [commitmentCount]CommitmentFacts
	Postures    [postureCount]PostureFacts
	// Crises holds the peacetime table and then the wartime one, each in the order of its rolls.
	Crises  []Crisis
	Special SpecialFacts
	Setup   Setup

	// Adjacent is by any border but an air one (2.1). The others are by each kind of movement (7.2).
	Adjacent, ByLand, BySea, ByAir Links
	Straits                        Links

	All     AreaSet
	Seas    AreaSet // not the mixed areas
	Ground  AreaSet // land and mixed areas
	Water   AreaSet // seas and mixed areas
	Coastal AreaSet // mixed areas, and land next to a sea (2.2.1)
	China   AreaSet

	Restricted, Remote, Delay AreaSet
	NavalBases, AirBases      AreaSet
	Industrial                AreaSet // with a printed, permanent industrial resource

	areaIDs []string
}

// Named is the key of something, and what players call it.
type Named struct{ ID, Name string }

// AreaFacts is what the map prints in an area (2.2, 2.3).
type AreaFacts struct {
	Named
	Map    string // "europe" or "pacific", for the camera
	Covers string // the ground, in today's names

	Owner               Power // whose home area or colony it is
	Home, Capital       bool
	Industrial, Natural int
	Limited             LimitedResource
	Adverse             bool
	Resistance          int
	MinorArmy           bool
	Base                Base
	SpecialBase         string // the name of a British special naval base (12.2.2)
}

// A LimitedResource is collected once (2.3.7).
type LimitedResource struct {
	Printed    bool // it is there at the start
	Industrial bool
	NotFor     Power
}

// A Base is a sea's (2.3.2). It has no name if there is none.
type Base struct {
	Name       string
	Owner      Power
	Naval, Air bool
}

// A Border joins two areas. Its kind is land, coast, sea, strait, connector or air.
type Border struct {
	A, B Area
	Kind string
	Link bool // the two do not touch on the map
}

// PowerFacts is a power's status card.
type PowerFacts struct {
	Named
	Effectiveness, Limit   [commitmentCount]int
	Pool                   ByCounter[int]
	Flags, Offensives, Aid int
	Rivals                 PowerSet

	Capital Area
	Home    AreaSet
	Own     AreaSet // home areas and colonies
	Vital   AreaSet // home areas and resource colonies (5.5.1)
	across  AreaSet // one sea away from its own areas (5.1)
}

// CounterFacts describes something that is constructed (4.6).
type CounterFacts struct {
	Basic, Upgraded string // the names of its sides
	Cost            int
	Delayed         bool // it goes on the turn track
}

// CommitmentFacts is what a level of commitment gives and costs (4.1).
type CommitmentFacts struct {
	Builds     [2]int // the second's resources give the first's builds
	Actions    int
	HomeFront  int `toml:"home_front"`
	Tests      bool
	ToContinue int `toml:"to_continue"`
}

// PostureFacts holds a posture's modifiers and bans (12.3.2).
type PostureFacts struct {
	Stability, Propaganda, Diplomacy, Escalation int

	FlagTest           bool `toml:"flag_test"`
	Upgrades, Peaceful bool
}

// SpecialFacts holds the figures of the special rules (12).
type SpecialFacts struct {
	LongKnivesFlags, DuceDice, StatusQuoModifier int
	TradeResources, LendLeaseResources, BombYear int
	AbyssiniaDice                                [2]int
	Treaty                                       PowerSet
	TreatyForbids                                ByCounter[bool]

	RhinelandProvokes, AbyssiniaProvokes, TradeProvokes PowerSet

	Rhineland, AbyssiniaLostWith, Trade, LendLease, FirstFactory, Railroad Area
}

// A Crisis is a line of a crisis table (11.1).
type Crisis struct {
	Name    string
	Wartime bool
	Roll    [2]int
	Effects []Effect
}

// An Effect is a part of a crisis. crises.toml explains the words.
type Effect struct {
	Do       string
	Who      PowerSet
	Rank     string // "trailing" or "leading", in place of Who
	Only     string
	Policy   Policy
	Counter  Counter
	Ideology Ideology
	Table    []Area // by the sum of two dice, less 2
}

// Setup is the campaign's calendar (1.3).
type Setup struct {
	Named
	Years         []int // the first year of each turn
	PeaceEndsFrom int
	CrisisMarkers int
	start         *State
}

// Area returns the area with an id, or [NoArea].
func (b *Board) Area(id string) Area { return find[Area](b.areaIDs, id) }
