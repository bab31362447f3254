package board

// FactionID names one side of the game.
type FactionID uint8

// Neutral stands for the armed minors where a faction is called for, as the
// owner of their fortresses (15.42).
const Neutral FactionID = MaxFactions + 1

// Faction is one side of the game.
type Faction struct {
	ID               FactionID
	Key, Name        string
	GreatPower       PowerID
	MainCapital      AreaID
	Capitals         AreaSet // its MainCapital and SubCapitals
	FactoryCosts     []int   // the first applies at the start (7.32)
	HandLimit        int
	EmergencyCommand int
	WinterTurn       bool

	Redeploys       bool    // has a Winter turn of strategic moves (P10.42)
	SneakAttack     bool    // once in a game (P15.24)
	DeclarationCost int     // VP lost for each war that it declares
	OilValue        int     // RES from each oil resource (P1.13)
	Bases           AreaSet // those that begin as its own (P18.1)
	Proxy           Proxy
}

// PowerID names the nationality of a block (3.11).
type PowerID uint8

// Power is a nationality and its share of the box.
type Power struct {
	ID        PowerID
	Key, Name string
	Nation    NationID // 0 for the neutrals
	Faction   FactionID
	MaxCV     int // of its strongest type; see Max
	Colour    string
	Empire    AreaSet // its home territory and colonies
	HomeSeas  AreaSet // where a rival may stop only at war (P2.41)

	// Naval advantages (P12.75): its fleets' naval firepower, that of its kamikaze, and first fire for its fleets.
	LongLance, Kamikaze int
	Optics              bool

	blocks, most [typeEnd]int
}

// Max returns the greatest strength of one type (3.12).
func (p *Power) Max(t UnitType) int { return p.most[t] }

// Blocks returns how many blocks of one type the box holds (3.0).
func (p *Power) Blocks(t UnitType) int { return p.blocks[t] }

// UnitType is the type of a unit (3.2).
type UnitType uint8

// The unit types. Convoy is no block, but a ground unit at sea. Only the Pacific has those after it.
const (
	Fortress UnitType = iota + 1
	AirForce
	Carrier
	Submarine
	Fleet
	Tank
	Infantry
	Convoy
	Marine
	SNLF
	Militia

	typeEnd
)

var unitKeys = []string{
	"", "fortress", "air-force", "carrier", "submarine", "fleet", "tank", "infantry", "convoy",
	"marine", "snlf", "militia",
}

// String returns the type's key.
func (t UnitType) String() string { return keyOf(unitKeys, t) }

// Class is what a shot is aimed at (12.41).
type Class uint8

// The target classes.
const (
	AirClass Class = iota + 1
	NavalClass
	GroundClass
	SubmarineClass
	ConvoyClass // where convoys are a target of their own, at naval firepower (P12.72)
)

var classKeys = []string{"", "air", "naval", "ground", "submarine", "convoy"}

// String returns the class's key.
func (c Class) String() string { return keyOf(classKeys, c) }

// Mode is a kind of movement (11.0).
type Mode uint8

// The kinds of movement.
const (
	ByLand Mode = iota + 1
	BySea
	ByAir
)

var modeKeys = []string{"", "land", "sea", "air"}

// String returns the mode's key.
func (m Mode) String() string { return keyOf(modeKeys, m) }

// UnitKind holds the printed values of a unit type, before any technology.
type UnitKind struct {
	Type          UnitType
	Key, Name     string
	Class         Class
	CVPerHit      int
	Strike        int  // firepower of a strike and retreat (12.74); 0 if it has none
	Ship          bool // lies only in coastal land, and moves by land only along the shore
	Rebases       bool // an air, naval or submarine ("ANS") unit
	PassesEnemies bool
	Escapes       bool
	NeedsSupply   bool

	ActsWith         UnitType // the type in whose step of a round it acts; mostly its own (P3.14)
	InvasionAction   bool     // acts in the turn that it lands (P12.61)
	IslandFort       bool     // in Regions.Islands it is built, supplied and limited like a fortress (P3.244)
	BuildsUnsupplied bool     // even under Switches.BuildsNeedSupply

	speed     [ByAir + 1]int
	firepower [ConvoyClass + 1]int
}

// Speed returns the movement points in one mode; 0 if the type cannot use it.
func (u *UnitKind) Speed(m Mode) int { return u.speed[m] }

// Firepower returns the highest die that hits a class (12.42).
func (u *UnitKind) Firepower(c Class) int { return u.firepower[c] }

func keyOf[T ~uint8](keys []string, v T) string {
	if int(v) >= len(keys) {
		return "?"
	}
	return keys[v]
}
