package rules

// A Power is one of the seven nations that the seats run.
type Power uint8

// The powers, in decreasing order for ties (3.1).
const (
	Nobody Power = iota
	Germany
	Japan
	Italy
	USSR
	UK
	USA
	France
	powerCount
)

var powerIDs = []string{"", "germany", "japan", "italy", "ussr", "uk", "usa", "france"}

// An Ideology is a seat, and the powers that it runs (1.1).
type Ideology uint8

// The ideologies, in decreasing order for ties (3.1).
const (
	NoIdeology Ideology = iota
	Fascism
	Communism
	Democracy
	ideologyCount
)

var ideologyIDs = []string{"", "fascism", "communism", "democracy"}

// Ideologies lists the three.
var Ideologies = [...]Ideology{Fascism, Communism, Democracy}

var (
	ideologyOf = ByPower[Ideology]{0, Fascism, Fascism, Fascism, Communism, Democracy, Democracy, Democracy}
	powersOf   = ByIdeology[PowerSet]{0, 1<<Germany | 1<<Japan | 1<<Italy, 1 << USSR, 1<<UK | 1<<USA | 1<<France}
)

// Ideology returns the one that the power belongs to.
func (p Power) Ideology() Ideology { return ideologyOf[p] }

// Opposing returns the powers of the other two ideologies.
func (p Power) Opposing() PowerSet { return Everyone &^ p.Ideology().Powers() }

// Powers returns the ideology's powers, active or not.
func (i Ideology) Powers() PowerSet { return powersOf[i] }

// An Area is an index into [Board.Areas]. The first is 1.
type Area uint8

// NoArea stands for none.
const NoArea Area = 0

const areaCount = 128

// A Unit is an index into [State.Units]. It names one counter for as long as that is on the map.
type Unit uint8

// NoUnit stands for none or, as a loss, for the minor army.
const NoUnit Unit = 0

// unitsEach is how many places each power has in [State.Units].
const unitsEach = 32

// Power returns the unit's owner.
func (u Unit) Power() Power { return Power(u / unitsEach) }

// A Counter is a kind of unit or marker (2.4).
type Counter uint8

// The counters. Those from Army to StrategicUpgrade are constructed, and those to Logistics are units.
const (
	NoCounter Counter = iota
	Army
	Fortress
	Fleet
	Submarine
	AirForce
	Logistics
	TankUpgrade
	CarrierUpgrade
	StrategicUpgrade
	Flag
	IlDuce // Italy's special flag (12.1.3)
	Offensive
	Resource
	HomeFront
	CrisisMarker   // nobody's
	CivilWarMarker // nobody's: Civil War Resolution
	counterCount
)

var counterIDs = []string{
	"", "army", "fortress", "fleet", "submarine", "air", "logistics", "tank", "carrier", "strategic",
	"flag", "il-duce", "offensive", "resource", "home-front", "crisis", "civil-war-resolution",
}

// IsUnit reports whether the counter stands on the map.
func (c Counter) IsUnit() bool { return c >= Army && c <= Logistics }

// IsUpgrade reports whether the counter flips a unit.
func (c Counter) IsUpgrade() bool { return c >= TankUpgrade && c <= StrategicUpgrade }

// IsFlag reports whether the counter pays for a political action.
func (c Counter) IsFlag() bool { return c == Flag || c == IlDuce }

// Class returns a unit's class.
func (c Counter) Class() Class { return classOf[c] }

// Flips returns the unit that an upgrade turns over.
func (c Counter) Flips() Counter { return flips[c] }

var (
	classOf = ByCounter[Class]{
		Army: Land, Fortress: Land, Fleet: Naval, Submarine: Naval, AirForce: Air, Logistics: Depot,
	}
	flips = ByCounter[Counter]{TankUpgrade: Army, CarrierUpgrade: Fleet, StrategicUpgrade: AirForce}
)

// A Class is a group of units that share occupation limits, and fight each other.
type Class uint8

// The classes. Depot is the logistics unit's, which never fights.
const (
	NoClass Class = iota
	Land
	Naval
	Air
	Depot
	classCount
)

var classIDs = []string{"", "land", "naval", "air", "logistics"}

// A Pile is somewhere that a counter waits, off the map.
type Pile uint8

// The piles.
const (
	NoPile Pile = iota
	InCup
	InBox
	OnTrack
	InReserve
)

var pileIDs = []string{"", "cup", "box", "track", "reserve"}

// Commitment is how far a power's economy is geared to war (4.1).
type Commitment uint8

// The levels.
const (
	Civilian Commitment = iota
	Rearmament
	Mobilization
	TotalWar
	Exhaustion
	commitmentCount
)

var commitmentIDs = []string{"civilian", "rearmament", "mobilization", "total-war", "exhaustion"}

// Mobilized reports whether the level lets a power start a war (6.2).
func (c Commitment) Mobilized() bool { return c == Mobilization || c == TotalWar }

// Stability is how far a power has fallen toward collapse (5.5).
type Stability uint8

// The levels, best first. Collapsing lasts only until the collapse is resolved.
const (
	Steady Stability = iota
	Wavering
	Unstable
	Collapsing
)

var stabilityIDs = []string{"steady", "wavering", "unstable", "collapse"}

// A Posture is the Soviet Union's policy (12.3.2).
type Posture uint8

// The postures.
const (
	NoPosture Posture = iota
	MilitaryReforms
	PoliticalPurges
	CollectiveSecurity
	postureCount
)

var postureIDs = []string{"", "military-reforms", "political-purges", "collective-security"}

// A Phase is a part of a turn (3).
type Phase uint8

// The phases.
const (
	AdministrationPhase Phase = iota
	ActionPhase
	EndPhase
)

var phaseIDs = []string{"administration", "action", "end"}

// WarStatus is how far the world has gone (5.6.3).
type WarStatus uint8

// The levels, which never go back.
const (
	Peace WarStatus = iota
	LimitedWar
	GlobalWar
)

var warStatusIDs = []string{"peace", "limited-war", "global-war"}

// A Faction is a side of a civil war (11.2). In China the left is the Communists, and the right the Nationalists.
type Faction uint8

// The factions.
const (
	NoFaction Faction = iota
	Left
	Right
)

var factionIDs = []string{"", "left", "right"}

// Other returns the faction's opponent.
func (f Faction) Other() Faction { return Left + Right - f }

// ChinaStatus is where the Chinese Civil War stands (11.4).
type ChinaStatus uint8

// The statuses.
const (
	ChinaOver ChinaStatus = iota
	ChinaActive
	ChinaInactive
)

var chinaStatusIDs = []string{"over", "active", "inactive"}

// An Ending is the way that a game ended (1.6).
type Ending uint8

// The endings.
const (
	NotOver     Ending = iota
	Elimination        // every power of an ideology has surrendered
	Surrenders         // an ideology holds two Surrender markers
	WorldPeace         // nobody is belligerent, after Global War
	LatePeace          // nobody is belligerent at the end of a late turn
	LastTurn
)

var endingIDs = []string{"", "elimination", "surrenders", "world-peace", "late-peace", "last-turn"}

// ByPower is a table with a place for each power, and for [Nobody].
type ByPower[T any] [powerCount]T

// ByIdeology is a table with a place for each ideology.
type ByIdeology[T any] [ideologyCount]T

// ByArea is a table with a place for each area.
type ByArea[T any] [areaCount]T

// ByCounter is a table with a place for each kind of counter.
type ByCounter[T any] [counterCount]T

// ByFaction is a table with a place for each faction.
type ByFaction[T any] [Right + 1]T
